package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"undercup/bot/liarsbot"
	"undercup/rules"
	"undercup/rules/liars"
)

// keenness is how strongly reader expects its rival to favour the move most likely to be right.
const keenness = 20

// reader plays heads-up. It weighs each hand that its rival may hold, supposing
// that the rival picks moves by a softmax over their chance of being right, and
// looks two of its own moves ahead. It never hides its own hand.
func reader(view rules.View, _ *rand.Rand) (rules.Move, bool) {
	bidding := view.Detail.(liars.Bidding)
	r := reading{bidding: bidding, dice: view.Dice, cups: liarsbot.Cups(bidding.InPlay - len(view.Dice)), endings: map[liars.Bid][]float64{}}
	var weights []float64
	for _, cup := range r.cups {
		weights = append(weights, cup.Chance)
	}
	var standing liars.Bid
	for _, play := range view.Moves {
		if play.Seat != view.You {
			weights = product(weights, r.answers(standing)[slices.Index(r.moves(standing), play.Move)])
		}
		standing = liars.BidOf(play.Move)
	}
	move, _ := r.decide(standing, weights, r.lookAhead)
	return move, true
}

// reading is one decision. Its values are +1 for a round won and −1 for one
// lost, summed over the weights of the rival's cups.
type reading struct {
	bidding liars.Bidding
	dice    rules.Dice
	cups    []liarsbot.Cup
	endings map[liars.Bid][]float64
}

func (r reading) decide(standing liars.Bid, weights []float64, value func(liars.Bid, []float64) float64) (rules.Move, float64) {
	choice, most := callLiar, math.Inf(-1)
	for _, move := range r.moves(standing) {
		var worth float64
		if move == callLiar {
			worth = -dot(weights, r.truth(standing))
		} else {
			worth = value(liars.BidOf(move), weights)
		}
		if worth > most {
			choice, most = move, worth
		}
	}
	return choice, most
}

// lookAhead is the value of a bid, with one more move of its own to follow.
func (r reading) lookAhead(bid liars.Bid, weights []float64) (value float64) {
	answers, negligible := r.answers(bid), sum(weights)/500
	for i, move := range r.moves(bid) {
		switch {
		case move == callLiar:
			value += dot(product(weights, answers[i]), r.truth(bid))
		case dot(weights, answers[i]) > negligible:
			_, worth := r.decide(liars.BidOf(move), product(weights, answers[i]), r.lastBid)
			value += worth
		}
	}
	return value
}

// lastBid is the value of a bid, if reader then calls any raise.
func (r reading) lastBid(bid liars.Bid, weights []float64) float64 {
	if r.endings[bid] == nil {
		ending, answers := make([]float64, len(r.cups)), r.answers(bid)
		for i, move := range r.moves(bid) {
			called, sign := liars.BidOf(move), -1.0
			if move == callLiar {
				called, sign = bid, 1
			}
			for cup, truth := range r.truth(called) {
				ending[cup] += sign * truth * answers[i][cup]
			}
		}
		r.endings[bid] = ending
	}
	return dot(weights, r.endings[bid])
}

// The arena plays one game at a time, so these tables need no lock.
var (
	knownMoves   = map[liars.Bidding][]rules.Move{}
	knownAnswers = map[question][][]float64{}
	knownTruths  = map[question][]float64{}
)

// question is a standing bid, put to a cup of so many dice.
type question struct {
	bidding liars.Bidding
	dice    int
}

func (r reading) at(standing liars.Bid) question {
	bidding := r.bidding
	bidding.Standing, bidding.Bidder = standing, rules.Nobody
	return question{bidding, len(r.cups[0].Dice)}
}

func (r reading) moves(standing liars.Bid) []rules.Move {
	bidding := r.at(standing).bidding
	if _, ok := knownMoves[bidding]; !ok {
		knownMoves[bidding] = bidding.Raises()
		if bidding.Opened() {
			knownMoves[bidding] = append(knownMoves[bidding], callLiar)
		}
	}
	return knownMoves[bidding]
}

// truth is +1 for each of the rival's cups that makes a bid hold, and −1 for the rest.
func (r reading) truth(bid liars.Bid) []float64 {
	bid.Quantity -= r.bidding.Count(r.dice, bid.Face)
	q := r.at(bid)
	if knownTruths[q] == nil {
		for _, cup := range r.cups {
			knownTruths[q] = append(knownTruths[q], math.Copysign(1, float64(r.bidding.Count(cup.Dice, bid.Face)-bid.Quantity)))
		}
	}
	return knownTruths[q]
}

// answers is the chance that the rival answers a bid with each move, by move and then by cup.
func (r reading) answers(standing liars.Bid) [][]float64 {
	q := r.at(standing)
	if knownAnswers[q] != nil {
		return knownAnswers[q]
	}
	moves := r.moves(standing)
	answers := make([][]float64, len(moves))
	for _, cup := range r.cups {
		view := rules.View{Sight: rules.Sight{Dice: cup.Dice, Detail: q.bidding}}
		var appeals []float64
		for _, move := range moves {
			right := 1 - liarsbot.Chance(view, standing)
			if move != callLiar {
				right = liarsbot.Chance(view, liars.BidOf(move))
			}
			appeals = append(appeals, math.Exp(keenness*right))
		}
		total := sum(appeals)
		for i, appeal := range appeals {
			answers[i] = append(answers[i], appeal/total)
		}
	}
	knownAnswers[q] = answers
	return answers
}

func sum(a []float64) (total float64) {
	for _, x := range a {
		total += x
	}
	return total
}

func dot(a, b []float64) (total float64) {
	for i, x := range a {
		total += x * b[i]
	}
	return total
}

func product(a, b []float64) []float64 {
	c := make([]float64, len(a))
	for i, x := range a {
		c[i] = x * b[i]
	}
	return c
}
