package liarsbot

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"undercup/bot/liarsbot/book"
	"undercup/rules"
	"undercup/rules/liars"
)

// whim is the difference in price at which a move is made e times less often.
const whim = 0.04

// Hard reads the others' dice from their bids and their habits from the
// reveals, looks ahead, and varies its play so as not to be read in turn.
func Hard(view rules.View, random *rand.Rand) (rules.Move, bool) {
	if view.Turn != view.You {
		return callLiar, pounces(view)
	}
	mix, lot := Mix(view), random.Float64()
	for _, choice := range mix[1:] {
		if lot -= choice.Share; lot < 0 {
			return choice.Move, true
		}
	}
	return mix[0].Move, true
}

// pounces calls out of turn only when all but sure: by waiting it risks nothing.
func pounces(view rules.View) bool {
	if Chance(view, view.Detail.(liars.Bidding).Standing) > 0.1 {
		return false
	}
	r := read(view)
	return r.holds(r.Standing, r.left.weights) < 0.03
}

// Mix is exactly how Hard plays on its turn. The shares add up to 1.
func Mix(view rules.View) []book.Choice {
	if mix := book.Find(view); mix != nil {
		return mix
	}
	return newSearch(read(view)).mix()
}

// mix favours the best move, but gives those nearly as good their share.
func (s *search) mix() []book.Choice {
	moves := s.candidates()
	weights := make([]float64, len(moves))
	for i, move := range moves {
		weights[i] = s.price(move)
	}
	best := slices.Max(weights)
	for i, price := range weights {
		weights[i] = math.Exp((price - best) / (whim * s.gain))
	}
	scale(weights, 1/sum(weights))
	mix := make([]book.Choice, len(moves))
	for i, move := range moves {
		mix[i] = book.Choice{Move: move, Share: weights[i]}
	}
	return mix
}

func (s *search) candidates() (moves []rules.Move) {
	for _, raise := range s.raises(liars.Bid{}) {
		if s.worthTrying(raise) {
			moves = append(moves, raise.Move())
		}
	}
	if s.Opened() {
		moves = append(moves, callLiar)
	}
	if s.MaySpot() {
		moves = append(moves, callSpot)
	}
	return moves
}

// Judge returns what Hard would most likely have done, and how many more dice
// the move made was expected to lose. Keeping quiet is the zero Move.
func Judge(view rules.View, made rules.Move) (best rules.Move, cost float64) {
	s := newSearch(read(view))
	if view.Turn != view.You {
		if pounces(view) {
			return callLiar, 0
		}
		return rules.Move{}, max(0, -s.price(made))
	}
	mix := book.Find(view)
	byTheBook := slices.ContainsFunc(mix, func(c book.Choice) bool { return c.Move == made })
	if mix == nil {
		mix = s.mix()
	}
	best = slices.MaxFunc(mix, func(a, b book.Choice) int { return cmp.Compare(a.Share, b.Share) }).Move
	if byTheBook {
		return best, 0
	}
	return best, max(0, s.price(best)-s.price(made))
}
