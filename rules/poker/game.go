// Package poker is Dice Poker.
package poker

import (
	"regexp"
	"strconv"

	"undercup/rules"
)

// The moves.
const (
	Check rules.Verb = "check"
	Call  rules.Verb = "call"
	Raise rules.Verb = "raise"
	Fold  rules.Verb = "fold"
)

var Game = &rules.Game{
	Name:  "poker",
	Title: "Dice Poker",
	Blurb: "Bet on five hidden dice in two colours",
	HowTo: []string{
		"Everyone antes and rolls five dice in secret: three of their own colour and two of a neighbour's. Dice that match within one colour make a flush, which is worth more.",
		"On your turn, check, call, fold or raise the bid. You may raise once in a betting round, and must match the highest bid to stay in.",
		"The best hand still in takes the pot. If all others fold, it is not shown. The seat with the most points at the end wins.",
	},
	Unit:   rules.Unit{One: "point", Many: "points"},
	Ladder: ladder,
	Actions: []rules.Action{
		{Verb: Check, Help: "Stay in, when there is nothing to match"},
		{Verb: Call, Help: "Match the highest bid, or go all in if you cannot"},
		{Verb: Raise, Numbers: []string{"POINTS"}, Help: "Set or raise the bid to this many points"},
		{Verb: Fold, Help: "Give up the hand, unseen"},
	},
	Spelling: readRaise,
	Options:  options,
	Presets:  presets,
	Clashes:  clashes,
	Stock:    func(o rules.Options) int { return o.Number(pointsOption) },
	Deal:     deal,
	Tell:     narrator{},
	Feats:    feats,
}

func ladder(options rules.Options) (hands []rules.Hand) {
	for _, kind := range HouseOf(options).Kinds() {
		hands = append(hands, rules.Hand{Name: kind.String(), Meaning: kind.Meaning()})
	}
	return hands
}

// RaiseTo is the move that sets the bid to so many points.
func RaiseTo(points int) rules.Move { return rules.Move{Verb: Raise, N: int32(points)} }

var spokenRaise = regexp.MustCompile(`^(?:(?:raise|bet|bid)(?: to)?(?: (.*)|(\d+))?|all[ -]?in)$`)

// readRaise reads "raise 10", "raise to 10" and "bet 10". A raise without a
// number becomes a raise to 0, so that the referee answers with the range.
func readRaise(line string) (rules.Move, bool) {
	parts := spokenRaise.FindStringSubmatch(line)
	if parts == nil {
		return rules.Move{}, false
	}
	points, err := strconv.ParseInt(parts[1]+parts[2], 10, 32)
	if err != nil {
		return RaiseTo(0), true
	}
	return RaiseTo(int(points)), true
}
