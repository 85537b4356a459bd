package liarsbot

import (
	"undercup/rules"
	"undercup/rules/liars"
)

// Where the search stops, it guesses what the rest of the round is worth.
const (
	outbid  = -0.2 // heads-up, facing a raise that is true
	overbid = 0.6  // heads-up, facing a raise that is false
	passed  = 0.85 // of a gain, once the bidding has moved on round the table
)

// unlikely is the chance below which a raise is not worth planning for.
const unlikely = 0.01

// search prices moves in dice: losing one is −1, and a rival losing one is a
// gain that the other rivals share. Prices are summed over weights for the left
// rival's hands.
type search struct {
	*reading
	gain    float64
	answers map[liars.Bid]*answer
}

// answer is how each of the left rival's hands answers a bid.
type answer struct {
	// called is the price of being called, times its chance.
	called []float64
	raises []raise
	picks  [][]float64
	// rough is the whole price of the bid, with only a guess at what follows a raise.
	rough []float64
}

func newSearch(r *reading) *search {
	return &search{reading: r, gain: 1 / float64(r.rivals), answers: map[liars.Bid]*answer{}}
}

func (s *search) price(move rules.Move) float64 {
	weights, bid := s.left.weights, liars.BidOf(move)
	switch {
	case move == callLiar:
		return s.call(s.Standing, weights)
	case move == callSpot:
		return s.spot()
	case s.rivals > 1:
		return s.passOn(bid)
	}
	return s.duel(bid)
}

func (s *search) call(bid liars.Bid, weights []float64) float64 {
	return s.gain*sum(weights) - (1+s.gain)*s.holds(bid, weights)
}

func (s *search) spot() float64 {
	oneMore := liars.Bid{Quantity: s.Standing.Quantity + 1, Face: s.Standing.Face}
	exact := s.holds(s.Standing, s.left.weights) - s.holds(oneMore, s.left.weights)
	prize := 1.0
	if s.House.Spot == liars.SpotRegain && s.dice[s.you] == s.House.Dice {
		prize = 0
	}
	return exact*prize - (1 - exact)
}

// passOn prices a bid among three or more, by whether the left rival calls it.
func (s *search) passOn(bid liars.Bid) (price float64) {
	d := newDilemma(s.after(s.you, bid), s.left.seat, liars.Bid{})
	truth := s.truth(bid)
	for i, weight := range s.left.weights {
		h := &s.left.hands[i]
		calls, holds := s.left.temper.calls(d, h), truth[h[bid.Face]]
		if s.House.Anyone {
			// Any of the others may know a false bid for what it is.
			calls += (1 - calls) * (1 - holds) / 2
		}
		price += weight * (calls*(holds*(1+s.gain)-1) + (1-calls)*passed*s.gain)
	}
	return price
}

// duel prices a bid heads-up: the rival's answer, and the best move after that.
func (s *search) duel(bid liars.Bid) float64 {
	a := s.answer(bid)
	price := dot(s.left.weights, a.called)
	var room [mostCups]float64
	weights := room[:len(s.left.weights)]
	for place, raise := range a.raises {
		for i, weight := range s.left.weights {
			weights[i] = weight * a.picks[place][i]
		}
		best, mass := s.call(raise.Bid, weights), sum(weights)
		if mass < unlikely {
			price += max(best, outbid*mass)
			continue
		}
		then := s.after(s.left.seat, raise.Bid)
		for _, next := range then.raises(liars.Bid{}) {
			if s.worthTrying(next) {
				best = max(best, dot(weights, s.answer(next.Bid).rough))
			}
		}
		price += best
	}
	return price
}

// worthTrying rules out a jump to a bid that has next to no chance.
func (s *search) worthTrying(r raise) bool {
	chance := atLeast(s.sides[r.Face], s.InPlay-s.dice[s.you], r.Quantity-int(s.hand[r.Face])-1)
	return chance > 0.25 || r.jump == 0 && chance > 0.02
}

func (s *search) answer(bid liars.Bid) *answer {
	if a := s.answers[bid]; a != nil {
		return a
	}
	d := newDilemma(s.after(s.you, bid), s.left.seat, liars.Bid{})
	hands := s.left.hands
	block := make([]float64, (len(d.raises)+2)*len(hands))
	cut := func(row int) []float64 { return block[row*len(hands):][:len(hands)] }
	a := &answer{called: cut(0), rough: cut(1), raises: d.raises, picks: make([][]float64, len(d.raises))}
	for place := range a.picks {
		a.picks[place] = cut(2 + place)
	}
	s.left.addPicks(a.picks, d)

	var stays [mostCups]float64
	truth := s.truth(bid)
	for i := range hands {
		calls := s.left.temper.calls(d, &hands[i])
		a.called[i], stays[i] = calls*(2*truth[hands[i][bid.Face]]-1), 1-calls
	}
	copy(a.rough, a.called)
	for place, raise := range a.raises {
		truth, pick := s.truth(raise.Bid), a.picks[place]
		for i := range pick {
			pick[i] *= stays[i]
			a.rough[i] += pick[i] * (overbid + truth[hands[i][raise.Face]]*(outbid-overbid))
		}
	}
	s.answers[bid] = a
	return a
}
