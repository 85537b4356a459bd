package session

import (
	"errors"
	"fmt"

	"undercup/limit"
	"undercup/player"
	"undercup/rules"
	"undercup/store"
)

var (
	keyUnit     = rules.Unit{One: "key", Many: "keys"}
	addressUnit = rules.Unit{One: "address", Many: "addresses"}
)

type banCommand struct {
	nameArgument
	Address bool `help:"Also ban a key holder's address for a day, with all who share it"`
}

// run spares a key holder's address unless asked, since an office shares one.
// A guest has nothing else to be known by.
func (c *banCommand) run(v *visit) error {
	var online []player.Origin
	for _, p := range v.lobby.Who() {
		if !sameName(p.Name, c.name()) {
			continue
		}
		if p.Origin.Admin {
			return errors.New("that is an admin, whom no ban keeps out: first take their key out of the --admins file")
		}
		if p.Origin.Key != "" && !c.Address {
			p.Origin.Address = limit.Address{}
		}
		online = append(online, p.Origin)
	}
	ban, err := v.store.Ban(c.name(), online)
	if err != nil {
		return err
	}
	_ = v.lobby.Kick(c.name(), "an admin banned you") // they need not be online

	lines := []string{"Banned " + tellBan(ban) + "."}
	if ban.Addresses > 0 {
		lines = append(lines, fmt.Sprintf("For %.0f hours nobody but an admin can connect from there, so think of an office. admin unban lifts it.", store.AddressBan.Hours()))
	} else if c.Address {
		lines = append(lines, "An address is known only while its owner is online.")
	}
	return v.print(ban, lines...)
}

type unbanCommand struct{ nameArgument }

func (c *unbanCommand) run(v *visit) error {
	ban, err := v.store.Unban(c.name())
	if err != nil {
		return err
	}
	return v.print(ban, "Unbanned "+tellBan(ban)+".")
}

func tellBan(ban store.Ban) string {
	return keyUnit.Count(ban.Keys) + " and " + addressUnit.Count(ban.Addresses)
}
