// Package mexico is Mexico.
package mexico

import "undercup/rules"

// The moves.
const (
	Roll   rules.Verb = "roll"
	Keep   rules.Verb = "keep"
	Reroll rules.Verb = "reroll"
)

var Game = &rules.Game{
	Name:  "mexico",
	Title: "Mexico",
	Blurb: "Two dice in the open, and do not be lowest",
	HowTo: []string{
		"Each seat in turn rolls two dice, in the open. The higher die is the tens, so 6 and 4 is 64. Two 1s are 100, the best score. The same score as the seat before is rolled again, for free.",
		"21 is Mexico: every other seat loses a life at once.",
		"When all have rolled, the lowest score loses a life; tied seats roll again. The last seat with a life wins.",
	},
	Unit: rules.Unit{One: "life", Many: "lives"},
	Actions: []rules.Action{
		{Verb: Roll, Help: "Roll the two dice"},
		{Verb: Keep, Help: "Stand on your last roll, where the house rules give you a choice"},
		{Verb: Reroll, Help: "Pay a life to roll again, where the house rules allow it"},
	},
	Options: options,
	Presets: presets,
	Stock:   func(o rules.Options) int { return o.Number(livesOption) },
	Deal:    deal,
	Tell:    narrator{},
}
