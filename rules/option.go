package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"undercup/suggest"
)

// Option is one house rule. This declaration drives its flag, its row in the
// new-table form, the rules panel and JSON.
type Option struct {
	Name    string // the flag, without dashes
	Label   string // for a form: "Bids on 1s"
	Help    string
	Default string

	// Choices are the values of a choice. A form also offers them for an option
	// with a Read of its own.
	Choices []Choice
	// Least and Most bound an option without Choices, which is a whole number.
	Least, Most int
	// Read, if set, checks a typed value and returns its one spelling.
	Read func(typed string) (string, error)
}

// Choice is one value of an option, and what it means at the table.
type Choice struct{ Value, Meaning string }

// The values of an option that is a switch.
const (
	On  = "on"
	Off = "off"
)

// Sips belongs to every game.
var Sips = &Option{
	Name: "sips", Label: "Sips", Default: Off, Help: "Keep a tally of sips, of any drink",
	Choices: []Choice{
		{Off, "No tally of sips"},
		{On, "A loss is one sip of any drink, alcoholic or not, and never more than one a round"},
	},
}

// Values lists the option's choices.
func (o *Option) Values() []string {
	var values []string
	for _, choice := range o.Choices {
		values = append(values, choice.Value)
	}
	return values
}

// Meaning says what a value means at the table.
func (o *Option) Meaning(value string) string {
	if i := slices.Index(o.Values(), value); i >= 0 {
		return o.Choices[i].Meaning
	}
	return o.Help
}

func (o *Option) read(typed string) (string, error) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	switch {
	case o.Read != nil:
		return o.Read(typed)
	case o.Choices == nil:
		n, err := strconv.Atoi(typed)
		if err != nil || n < o.Least || n > o.Most {
			return "", fmt.Errorf("%.40q is not a whole number from %d to %d", typed, o.Least, o.Most)
		}
		return strconv.Itoa(n), nil
	case !slices.Contains(o.Values(), typed):
		return "", suggest.Unknown("value", typed, o.Values())
	}
	return typed, nil
}

// Options holds values by option name, spelled as on the command line. Those
// from [Game.Resolve] are complete, and are never changed.
type Options map[string]string

// Number returns the value of an option that is a whole number.
func (o Options) Number(option *Option) int {
	n, _ := strconv.Atoi(o[option.Name])
	return n
}

// On reports whether a switch is on.
func (o Options) On(option *Option) bool { return o[option.Name] == On }

// Value returns an option's value, or nothing if the option does not apply.
func (o Options) Value(option *Option) string { return o[option.Name] }
