package mexico

import (
	"errors"
	"slices"

	"undercup/rules"
)

// Throw is the Detail of a move.
type Throw struct {
	// Score is what was rolled, which may be Mexico, or what was kept.
	Score Score
	// Again counts the rolls in a row that had the same score as the seat before.
	// Each is rolled again for free.
	Again int
	// Penalty marks a score that cost the roller a life.
	Penalty bool
	// Out are the seats that the roll left without a life.
	Out []rules.Seat
	// Tied are the seats that, after this move, go to a tie-break.
	Tied []rules.Seat
}

func (Throw) Game() *rules.Game { return Game }

var (
	errMustRoll  = errors.New("you have no score to stand on: roll")
	errNoRolls   = errors.New("you have no free roll left: keep, or pay a life to reroll")
	errFreeRoll  = errors.New("there is no need to pay: you can roll for free")
	errNoRerolls = errors.New("this table plays without paid rerolls")
)

// check says why the seat on turn may not make a move, if it may not. A seat
// with no choice left is no longer on turn.
func (r *referee) check(verb rules.Verb) error {
	free := r.MustRoll || r.RollsLeft() > 0
	switch {
	case verb == Keep && r.MustRoll:
		return errMustRoll
	case verb == Roll && !free:
		return errNoRolls
	case verb == Reroll && !r.House.Reroll:
		return errNoRerolls
	case verb == Reroll && free:
		return errFreeRoll
	}
	return nil
}

// throw rolls for the seat on turn, and takes the lives that the roll costs.
func (r *referee) throw(seat rules.Seat, paid bool) Throw {
	cup := &r.Cups[seat]
	if paid {
		cup.Rerolled = true
		r.sheet.Stock[seat]--
	}
	dice := r.sheet.Roll(2)
	cup.Dice = rules.Dice{slices.Max(dice), slices.Min(dice)}
	throw := Throw{Score: ScoreOf(dice[0], dice[1])}
	if r.Tied == nil {
		cup.Scores = nil
	}
	if r.MustRoll = throw.Score == r.Previous; r.MustRoll {
		r.again++
		throw.Again = r.again
		return throw
	}
	r.again = 0
	if !cup.Rerolled || r.Tied != nil {
		r.Used++
	}

	if throw.Score == Mexico {
		cup.Mexico, cup.Scores = true, nil
		throw.Out = r.takeLife(slices.DeleteFunc(r.sheet.SeatsIn(), func(other rules.Seat) bool { return other == seat })...)
		return throw
	}
	cup.Scores = append(slices.Clip(cup.Scores), throw.Score)
	if throw.Penalty = slices.Contains(r.House.Penalties, throw.Score); throw.Penalty {
		throw.Out = r.takeLife(seat)
	}
	return throw
}

// hasChoice reports whether a seat that has just rolled stays on turn.
func (r *referee) hasChoice(seat rules.Seat) bool {
	cup := r.Cups[seat]
	mayPay := r.House.Reroll && !cup.Rerolled && r.sheet.Stock[seat] >= 2 && r.Tied == nil
	return r.MustRoll || cup.Score() != NoScore && (r.RollsLeft() > 0 || mayPay)
}

// takeLife takes one from each seat at one moment, and returns those put out.
func (r *referee) takeLife(seats ...rules.Seat) (out []rules.Seat) {
	for _, seat := range seats {
		if r.sheet.Stock[seat]--; r.sheet.Stock[seat] == 0 {
			out = append(out, seat)
			r.Cups[seat].Scores = nil
		}
	}
	r.sheet.Eliminate()
	return out
}
