package session

import (
	"slices"
	"strings"
	"sync"

	"github.com/alecthomas/kong"

	"undercup/rules/games"
	"undercup/session/invite"
)

type helpCommand struct {
	Command []string `arg:"" optional:"" help:"The command to explain"`
}

// manual is one command's help, as kong's model of it gives it.
type manual struct {
	Name      string  `json:"name"`
	Usage     string  `json:"usage"`
	Help      string  `json:"help"`
	Arguments []entry `json:"arguments"`
	Options   []entry `json:"options"`
}

type entry struct {
	Usage string `json:"usage"`
	Help  string `json:"help"`
	// Group is the game that a house rule belongs to.
	Group string `json:"group,omitempty"`
}

var manuals = sync.OnceValue(func() map[string]manual {
	all := map[string]manual{}
	for _, c := range commands {
		all[c.name] = manualOf(c)
	}
	return all
})

func manualOf(c command) manual {
	m := manual{Name: c.name, Usage: c.name, Help: c.help, Arguments: []entry{}}
	p := c.newParser()
	model := p.Model
	for _, argument := range model.Positional {
		name := strings.ToUpper(argument.Name)
		m.Arguments = append(m.Arguments, entry{Usage: name, Help: argument.Help})
		if !argument.Required {
			name = "[" + name + "]"
		}
		m.Usage += " " + name
	}
	for _, flag := range slices.DeleteFunc(model.Flags, func(f *kong.Flag) bool { return f.Hidden }) {
		m.Options = append(m.Options, entry{Usage: strings.TrimSpace("--" + flag.Name + " " + flag.PlaceHolder), Help: flag.Help})
	}
	if _, ok := p.grammar.(hasHouseRules); ok {
		for _, game := range games.All {
			m.Options = append(m.Options, houseRuleEntries(game)...)
		}
	}
	return m
}

func (h *helpCommand) run(v *visit) error {
	topic := strings.ToLower(strings.Join(h.Command, " "))
	var listed []manual
	for _, c := range commands {
		if topic == "" && (v.Origin.Admin || !c.forAdmins()) || strings.HasPrefix(c.name, topic+" ") {
			listed = append(listed, manuals()[c.name])
		}
	}
	if listed != nil {
		return v.print(map[string][]manual{"commands": listed}, overview(v.Host, listed)...)
	}
	c, _, err := findCommand(h.Command)
	if err != nil {
		return err
	}
	m := manuals()[c.name]
	lines := []string{m.Help + ".", "", "  " + v.ssh(m.Usage) + " [options]", ""}
	return v.print(m, append(lines, entryLines(slices.Concat(m.Arguments, m.Options))...)...)
}

func overview(host string, listed []manual) []string {
	lines := []string{
		"undercup: dice games of bluff.", "",
		"  " + invite.Screen(host, "play"), "",
	}
	for _, m := range listed {
		lines = append(lines, "  "+m.Usage+"\t"+m.Help)
	}
	return append(lines, "",
		"GAME is "+gameNames()+". Every command takes --json, --guest and --help.",
		"With ssh -t a table opens the full screen. Without, you play by typing lines.")
}

func entryLines(entries []entry) []string {
	var lines []string
	group := ""
	for _, e := range entries {
		if e.Group != group {
			group = e.Group
			lines = append(lines, "", "House rules of "+group+":")
		}
		lines = append(lines, "  "+e.Usage+"\t"+e.Help)
	}
	return lines
}
