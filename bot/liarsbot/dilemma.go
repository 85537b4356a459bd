package liarsbot

import (
	"slices"

	"undercup/rules"
	"undercup/rules/liars"
)

// lens is a way of taking the other seats' bids.
type lens int

const (
	deaf      lens = iota // bids say nothing of the dice
	shrewd                // the bolder the bid, the more it says
	credulous             // whoever bids a face holds an extra die of it
	lenses
)

// dilemma is a position as the seat on turn may see it, whatever it holds.
type dilemma struct {
	position
	held   int // dice in its cup
	raises []raise
	// credit is how many dice of each face, beyond the average, it thinks the others hold.
	credit [lenses][rules.Faces + 1]float64
	// safest is the chance of the least bid on each face, by how many of that face it holds.
	safest [lenses][rules.Faces + 1][mostInCup + 1]float64
}

func newDilemma(p position, seat rules.Seat, made liars.Bid) *dilemma {
	d := &dilemma{position: p, held: p.dice[seat], raises: p.raises(made)}
	for other := p.next(seat); other != seat; other = p.next(other) {
		for face := rules.Face(1); face <= rules.Faces; face++ {
			if quantity := p.claimed[other][face]; quantity > 0 {
				// A bid of the average is worth 0.7 of a die, if the cup has room for it.
				boldness := float64(quantity) - p.fair(face)
				room := float64(p.dice[other]*(rules.Faces-p.sides[face])) / rules.Faces
				d.credit[shrewd][face] += min(0.8*room, max(0.3, 0.7+0.35*boldness))
				d.credit[credulous][face]++
			}
		}
	}
	for _, raise := range d.raises {
		if raise.jump > 0 {
			continue
		}
		for lens := range lenses {
			for count := range d.held + 1 {
				d.safest[lens][raise.Face][count] = d.chance(lens, raise.Bid, count)
			}
		}
	}
	return d
}

// chance is how likely a bid seems to a seat that holds count towards it.
func (d *dilemma) chance(lens lens, bid liars.Bid, count int) float64 {
	unseen, need := d.InPlay-d.held, bid.Quantity-count
	if need > unseen {
		return 0
	}
	credit, sides := d.credit[lens][bid.Face], d.sides[bid.Face]
	whole := int(credit)
	low, high := atLeast(sides, unseen, need-whole), atLeast(sides, unseen, need-whole-1)
	return low + (credit-float64(whole))*(high-low)
}

// place finds a bid among the raises.
func (d *dilemma) place(bid liars.Bid) int {
	return slices.IndexFunc(d.raises, func(r raise) bool { return r.Bid == bid })
}
