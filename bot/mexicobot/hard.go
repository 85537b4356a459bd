package mexicobot

import (
	"math/rand/v2"

	"undercup/rules"
	"undercup/rules/mexico"
)

// Hard computes its choice. Against one seat it makes the one that most often
// wins the game. Against more, it makes the one that leaves it the most lives,
// against the others' average, at the end of the round.
func Hard(view rules.View, _ *rand.Rand) (rules.Move, bool) {
	again, choice := alternative(view)
	if !choice {
		return again, true
	}
	worth := crowdWorth
	if isDuel(view) {
		worth = duelWorth
	}
	if kept, rolled := worth(view); rolled > kept {
		return again, true
	}
	return keep, true
}

// Judge returns Hard's move, and the lives that the move made was expected to
// lose beside it.
func Judge(view rules.View, made rules.Move) (best rules.Move, cost float64) {
	if best, _ = Hard(view, nil); best == made {
		return best, 0
	}
	kept, rolled := crowdWorth(view)
	if best == keep {
		return best, max(0, kept-rolled)
	}
	return best, max(0, rolled-kept)
}

// rivals lists the other seats that are still in.
func rivals(view rules.View) (seats []rules.Seat) {
	for seat, standing := range view.Standings {
		if !standing.Out && rules.Seat(seat) != view.You {
			seats = append(seats, rules.Seat(seat))
		}
	}
	return seats
}

// isDuel reports whether the round is between a leader and one follower, with
// no trace of a seat that went out during it.
func isDuel(view rules.View) bool {
	r := view.Detail.(mexico.Rolling)
	others := rivals(view)
	return len(others) == 1 && (r.Lead == view.You || r.Lead == others[0] && r.Previous == r.Cups[r.Lead].Score())
}
