// Package liars is Liar's Dice.
package liars

import "undercup/rules"

// The moves.
const (
	Claim rules.Verb = "bid"
	Liar  rules.Verb = "liar"
	Spot  rules.Verb = "spot"
)

var dieUnit = rules.Unit{One: "die", Many: "dice"}

var Game = &rules.Game{
	Name:  "liars",
	Title: "Liar's Dice",
	Blurb: "Bid on everyone's dice, and call the bluff",
	HowTo: []string{
		"Everyone rolls in secret. A bid such as 4 × 5s claims that at least four of all the dice at the table show a 5.",
		"On your turn, raise the bid or call Liar. A call lifts every cup: if the bid holds, the caller loses a die. If not, the bidder does.",
		"The loser opens the next round. The last seat with dice wins.",
	},
	Unit: dieUnit,
	Actions: []rules.Action{
		{Verb: Claim, Numbers: []string{"QUANTITY", "FACE"}, Help: "Claim that at least this many dice show this face"},
		{Verb: Liar, Help: "Call the standing bid a lie"},
		{Verb: Spot, Help: "Claim that the standing bid is exact, where the house rules allow it"},
	},
	Spelling: readBid,
	Options:  options,
	Presets:  presets,
	Clashes:  clashes,
	Stock:    func(o rules.Options) int { return o.Number(diceOption) },
	Deal:     deal,
	Tell:     narrator{},
	Feats:    feats,
}
