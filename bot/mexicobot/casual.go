// Package mexicobot plays Mexico. Its one choice is whether to keep a score.
package mexicobot

import (
	"math/rand/v2"
	"slices"

	"undercup/rules"
	"undercup/rules/mexico"
)

var keep = rules.Move{Verb: mexico.Keep}

// Easy goes by feel, and never pays to roll again.
func Easy(view rules.View, random *rand.Rand) (rules.Move, bool) {
	return casual(view, 0.15+0.7*random.Float64(), 1), true
}

// Normal rolls again when that is more likely than not to help, and pays for it
// only when it very likely saves the round.
func Normal(view rules.View, _ *rand.Rand) (rules.Move, bool) {
	return casual(view, 0.5, 0.75), true
}

// casual keeps a safe score. With any other it rolls again if the chance of
// improving is above freeOdds, or pays if that of getting safe is above paidOdds.
func casual(view rules.View, freeOdds, paidOdds float64) rules.Move {
	again, choice := alternative(view)
	if !choice {
		return again
	}
	r := view.Detail.(mexico.Rolling)
	score, last := r.Cups[view.You].Score(), len(r.Queue) == 1
	_, toBeat := r.Danger()
	doomed := last && r.House.Safety(score) < r.House.Safety(toBeat)
	switch {
	case toBeat == mexico.NoScore && last, toBeat != mexico.NoScore && r.House.Safety(score) > r.House.Safety(toBeat):
		return keep
	case again.Verb == mexico.Roll && (doomed || chanceToBeat(r.House, score) > freeOdds):
		return again
	case again.Verb == mexico.Reroll && doomed && chanceToBeat(r.House, toBeat) > paidOdds:
		return again
	}
	return keep
}

// alternative returns the move that rolls, and whether keeping is allowed too.
func alternative(view rules.View) (again rules.Move, choice bool) {
	i := slices.IndexFunc(view.Legal, func(move rules.Move) bool { return move != keep })
	return view.Legal[i], len(view.Legal) > 1
}

func chanceToBeat(house mexico.House, score mexico.Score) (chance float64) {
	for _, roll := range rollsUnder(house) {
		if roll.score == mexico.Mexico || roll.penalty == 0 && house.Safety(roll.score) > house.Safety(score) {
			chance += roll.chance[noScore]
		}
	}
	return chance
}
