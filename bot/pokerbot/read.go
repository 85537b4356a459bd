package pokerbot

import (
	"slices"

	"undercup/rules"
	"undercup/rules/poker"
)

// memory is how many past rounds an opponent is judged on.
const memory = 16

// evidence is how likely one seat's moves in one betting round were, for each
// habit and each strength of hand.
type evidence struct {
	raising []curve
	calling [len(callings)]curve
}

// gather starts afresh from what is believed of the seat's hand, and weighs its moves.
func (e *evidence) gather(seat rules.Seat, plays []rules.Play, hand *curve) {
	e.raising = slices.Grow(e.raising[:0], len(raisings))
	for range raisings {
		e.raising = append(e.raising, *hand)
	}
	for i := range e.calling {
		e.calling[i] = flat
	}
	raised := false
	for _, play := range plays {
		wager, ok := play.Detail.(poker.Wager)
		if !ok || play.Seat != seat {
			continue
		}
		verb := play.Move.Verb
		if !raised && (verb != poker.Call || !wager.AllIn) {
			raised = verb == poker.Raise
			for i := range raisings {
				e.raising[i].weigh(raisings[i].raises(wager.ToCall > 0), raised)
				if raised {
					e.raising[i].weigh(&raisings[i].sizes[sizeOf(wager.Paid-wager.ToCall, wager.Pot+wager.ToCall)], true)
				}
			}
		}
		if verb == poker.Call || verb == poker.Fold {
			for i, habit := range callings {
				e.calling[i].weigh(new(habit.calls(pressure(wager.ToCall, wager.Pot))), verb == poker.Call)
			}
		}
	}
}

func pressure(toCall, pot int) float64 { return float64(toCall) / float64(max(pot, 1)) }

// read is what is believed of one opponent: a weight for each pair of habits,
// and the evidence of the betting round in hand.
type read struct {
	seat   rules.Seat
	habits [][len(callings)]float64
	evidence
}

// readSeat learns a seat's habits from the game so far, best from the hands
// that it showed, and then reads its moves in this round by them.
func readSeat(view rules.View, seat rules.Seat) *read {
	r := &read{seat: seat, habits: make([][len(callings)]float64, len(raisings))}
	for i := range raisings {
		for j, habit := range callings {
			r.habits[i][j] = raisings[i].prior * habit.prior
		}
	}
	b := view.Detail.(poker.Betting)
	for _, round := range view.Rounds[max(0, len(view.Rounds)-memory):] {
		first, second := bettingRounds(round.Moves)
		r.learn(first, shown(b.House, nil, round.Dice[seat]))
		if len(second) > 0 {
			r.learn(second, shown(b.House, round.Open, round.Dice[seat]))
		}
	}
	first, second := bettingRounds(view.Moves)
	r.gather(seat, first, &flat)
	if len(b.Open) > 0 {
		hand := regroup(r.hand(), rankingOf(b.House, nil), rankingOf(b.House, b.Open))
		r.gather(seat, second, &hand)
	}
	return r
}

func (r *read) learn(plays []rules.Play, hand *curve) {
	r.gather(r.seat, plays, hand)
	for i := range r.habits {
		for j := range callings {
			r.habits[i][j] *= r.raising[i].dot(&r.calling[j]) / bands
		}
	}
}

// hand weighs each band of strength that the seat may hold.
func (r *read) hand() (hand curve) {
	for i := range r.habits {
		for j, weight := range r.habits[i] {
			for band := range hand {
				hand[band] += weight * r.raising[i][band] * r.calling[j][band]
			}
		}
	}
	return hand
}

// bettingRounds cuts a round's moves where the open dice were rolled.
func bettingRounds(plays []rules.Play) (first, second []rules.Play) {
	for i, play := range plays {
		if wager, ok := play.Detail.(poker.Wager); ok && wager.Opened != nil {
			return plays[:i+1], plays[i+1:]
		}
	}
	return plays, nil
}

// shown is the band of a hand that was shown, or every band for one that was not.
func shown(house poker.House, open, dice rules.Dice) *curve {
	if dice == nil {
		return &flat
	}
	var hand curve
	hand[int(rankingOf(house, open).strength(dice)*bands)] = bands
	return &hand
}

// regroup carries a belief about a hand over the roll of the open dice.
func regroup(hand curve, before, after *ranking) (regrouped curve) {
	total := hand.dot(&flat)
	for cup := range cups {
		regrouped[int(after.step[cup])*bands/steps] += cups[cup].chance * hand[int(before.step[cup])*bands/steps] / total
	}
	return regrouped
}

// answer is how a seat meets a move: the weights of the hands that it folds,
// stays in with, and raises with. All three together add up to 1.
type answer struct{ folds, stays, raises curve }

// answer predicts the seat's next move, with toCall to match in a pot.
func (r *read) answer(toCall, pot int, mayRaise bool) (a answer) {
	var calls [len(callings)]curve
	for j, habit := range callings {
		if calls[j] = flat; toCall > 0 {
			calls[j] = habit.calls(pressure(toCall, pot))
		}
	}
	var total float64
	for i := range r.habits {
		raises := raisings[i].raises(toCall > 0)
		for band := range bands {
			var held, called float64
			for j, weight := range r.habits[i] {
				weight *= r.raising[i][band] * r.calling[j][band]
				held += weight
				called += weight * calls[j][band]
			}
			raise := 0.0
			if mayRaise {
				// Nobody raises a bid that they would not even call.
				raise = raises[band] * called
			}
			a.raises[band] += raise
			a.stays[band] += called - raise
			a.folds[band] += held - called
			total += held
		}
	}
	for band := range bands {
		a.folds[band] /= total
		a.stays[band] /= total
		a.raises[band] /= total
	}
	return a
}
