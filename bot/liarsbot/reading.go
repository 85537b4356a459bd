package liarsbot

import (
	"undercup/rules"
	"undercup/rules/liars"
)

// These bound the work of a decision.
const (
	// movesHeard of a round, the latest, are read for what they give away.
	movesHeard  = 16
	stylesHeard = 8
	// Looking ahead costs more than hearing, so it makes do with less.
	stylesPlanned = 4
	handsPlanned  = 56
)

// reading is all that the hard bot makes of a view.
type reading struct {
	position
	you  rules.Seat
	hand hand
	// left is the rival who answers its bid. The rest are only a tally of each face.
	left   *rival
	rest   [rules.Faces + 1]tally
	rivals int
}

func read(view rules.View) *reading {
	var dice [rules.MostSeats]int
	for seat, standing := range view.Standings {
		dice[seat] = standing.Stock
	}
	p := opening(view.Detail.(liars.Bidding), dice)
	habits := learn(view)
	var rivals [rules.MostSeats]*rival
	for seat := p.next(view.You); seat != view.You; seat = p.next(seat) {
		rivals[seat] = newRival(p, seat, habits[seat])
	}
	for i, play := range view.Moves {
		if play.Move.Verb != liars.Claim {
			continue
		}
		if play.Seat != view.You && len(view.Moves)-i <= movesHeard {
			rivals[play.Seat].hear(p, liars.BidOf(play.Move))
		}
		p = p.after(play.Seat, liars.BidOf(play.Move))
	}

	r := &reading{position: p, you: view.You, hand: handOf(p.Bidding, view.Dice), left: rivals[p.next(view.You)], rivals: 1}
	r.left.keepStyles(stylesPlanned)
	r.left.keepHands(handsPlanned)
	for face := range r.rest {
		r.rest[face] = tally{1}
	}
	for seat := p.next(r.left.seat); seat != view.You; seat = p.next(seat) {
		r.rivals++
		for face := rules.Face(1); face <= rules.Faces; face++ {
			r.rest[face] = r.rest[face].with(rivals[seat], face)
		}
	}
	return r
}

// truth is the chance that a bid holds, by how many the left rival holds towards it.
func (r *reading) truth(bid liars.Bid) (truth [mostInCup + 1]float64) {
	for count := range truth {
		truth[count] = r.rest[bid.Face].atLeast(bid.Quantity - int(r.hand[bid.Face]) - count)
	}
	return truth
}

// holds is the chance that a bid holds, summed over weights for the left rival's hands.
func (r *reading) holds(bid liars.Bid, weights []float64) (chance float64) {
	truth := r.truth(bid)
	for i, weight := range weights {
		chance += weight * truth[r.left.hands[i][bid.Face]]
	}
	return chance
}
