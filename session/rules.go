package session

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"undercup/rules"
	"undercup/rules/games"
)

const proseWidth = 78

type rulesCommand struct{ gameArgument }

// rulebook is a game's declaration, for JSON.
type rulebook struct {
	Game    string       `json:"game"`
	Title   string       `json:"title"`
	HowTo   []string     `json:"how_to"`
	Hands   []rules.Hand `json:"hands,omitempty"`
	Moves   []entry      `json:"moves"`
	Options []ruleOption `json:"options"`
	Presets []rulePreset `json:"presets"`
}

type ruleOption struct {
	Name    string   `json:"name"`
	Help    string   `json:"help"`
	Default string   `json:"default"`
	Values  []string `json:"values,omitempty"`
	Range   []int    `json:"range,omitempty"`
}

type rulePreset struct {
	Name    string        `json:"name"`
	Help    string        `json:"help"`
	Options rules.Options `json:"options,omitempty"`
}

func (c *rulesCommand) run(v *visit) error {
	game, err := games.Find(c.Game)
	if err != nil {
		return err
	}
	standard, err := game.Resolve("", nil)
	if err != nil {
		return err
	}
	book := rulebook{Game: game.Name, Title: game.Title, HowTo: game.HowTo, Hands: game.Hands(standard)}
	lines := []string{game.Title, "", ansi.Wordwrap(strings.Join(game.HowTo, "\n\n"), proseWidth, "")}
	if book.Hands != nil {
		lines = append(lines, "", "Hands, best first:")
	}
	for _, hand := range book.Hands {
		lines = append(lines, "  "+hand.Name+"\t"+hand.Meaning)
	}
	lines = append(lines, "", "Moves:")
	for _, action := range game.Actions {
		book.Moves = append(book.Moves, entry{Usage: action.Usage(), Help: action.Help})
	}
	lines = append(append(lines, entryLines(book.Moves)...), "", "House rules, for "+v.ssh("new "+game.Name)+":")
	for _, option := range game.Options {
		o := ruleOption{Name: option.Name, Help: option.Help, Default: option.Default, Values: option.Values()}
		if option.Choices == nil {
			o.Range = []int{option.Least, option.Most}
		}
		book.Options = append(book.Options, o)
		lines = append(lines, "  "+optionUsage(option)+": "+option.Help+" ("+option.Default+")")
		for _, choice := range option.Choices {
			lines = append(lines, "      "+choice.Value+"\t"+choice.Meaning)
		}
	}
	lines = append(lines, "", "Presets, for --preset:")
	for _, preset := range game.Presets {
		book.Presets = append(book.Presets, rulePreset(preset))
		lines = append(lines, "  "+preset.Name+"\t"+preset.Help+" ("+cmp.Or(strings.Join(game.Changes(nil, preset.Options), ", "), "the defaults")+")")
	}
	return v.print(book, append(lines, "", "Once a game is over its record shows every roll, hidden ones too.")...)
}
