package session

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"undercup/limit"
	"undercup/lobby"
	"undercup/plain"
	"undercup/player"
)

func (c command) forAdmins() bool { return strings.HasPrefix(c.name, "admin ") }

// adminOnly guards an admin's command, and logs who ran it.
type adminOnly struct {
	name string
	runner
}

func (a adminOnly) run(v *visit) error {
	if !v.Origin.Admin {
		return errors.New("only the keys in this server's --admins file may do that: ask its host")
	}
	err := a.runner.run(v)
	about := ""
	switch c := a.runner.(type) { // never the text of an announcement, which is talk
	case interface{ name() string }:
		about = c.name()
	case *closeCommand:
		about = c.Code
	}
	slog.Info(a.name, "by", v.Origin.Key, "about", plain.Line(about), "done", err == nil)
	return err
}

type whoCommand struct{}

type presence struct {
	Name    string        `json:"name"`
	Key     player.Key    `json:"key,omitempty"`
	Address limit.Address `json:"address"`
	At      lobby.Code    `json:"at,omitempty"`
}

func (*whoCommand) run(v *visit) error {
	online := []presence{}
	lines := []string{"AT\tADDRESS\tKEY\tNAME"}
	for _, p := range v.lobby.Who() {
		online = append(online, presence{p.Name, p.Origin.Key, p.Origin.Address, p.At})
		lines = append(lines, fmt.Sprintf("%s\t%s\t%s\t%s", cmp.Or(p.At, "lobby"), p.Origin.Address, cmp.Or(p.Origin.Key, "guest"), p.Name))
	}
	return v.print(map[string][]presence{"online": online}, append(lines, "", fmt.Sprint(len(online), " online."))...)
}

type kickCommand struct{ nameArgument }

func (c *kickCommand) run(v *visit) error {
	return v.doneUnless(v.lobby.Kick(c.name(), "an admin disconnected you"), c.name()+" is disconnected.")
}

type muteCommand struct{ nameArgument }

func (c *muteCommand) run(v *visit) error {
	return v.doneUnless(v.lobby.Silence(c.name(), true), c.name()+" cannot talk, until admin unmute or a restart.")
}

type unmuteCommand struct{ nameArgument }

func (c *unmuteCommand) run(v *visit) error {
	return v.doneUnless(v.lobby.Silence(c.name(), false), c.name()+" can talk again.")
}

type closeCommand struct{ codeArgument }

func (c *closeCommand) run(v *visit) error {
	return v.doneUnless(v.lobby.CloseRoom(c.Code), strings.ToUpper(c.Code)+" is closed.")
}

type announceCommand struct {
	Text []string `arg:"" help:"What to tell everyone; put -- before it if a word starts with a dash"`
}

func (c *announceCommand) run(v *visit) error {
	return v.doneUnless(v.lobby.Announce(strings.Join(c.Text, " ")), "Everyone online has been told.")
}
