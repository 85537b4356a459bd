package liarsbot

import (
	"undercup/rules"
	"undercup/rules/liars"
)

// position is what everyone knows of a round.
type position struct {
	liars.Bidding
	dice [rules.MostSeats]int
	// sides is how many sides of a die count towards each face.
	sides [rules.Faces + 1]int
	// claimed is the greatest quantity that each seat has bid of each face.
	claimed [rules.MostSeats][rules.Faces + 1]int8
}

// opening is the position before the first bid of a round.
func opening(bidding liars.Bidding, dice [rules.MostSeats]int) position {
	bidding.Standing, bidding.Bidder = liars.Bid{}, rules.Nobody
	p := position{Bidding: bidding, dice: dice}
	for face := rules.Face(1); face <= rules.Faces; face++ {
		p.sides[face] = sides(bidding, face)
	}
	return p
}

func (p position) after(seat rules.Seat, bid liars.Bid) position {
	p.Standing, p.Bidder = bid, seat
	p.claimed[seat][bid.Face] = int8(bid.Quantity)
	return p
}

// next returns the first seat with dice, clockwise after the given one.
func (p *position) next(seat rules.Seat) rules.Seat {
	for {
		if seat = (seat + 1) % rules.MostSeats; p.dice[seat] > 0 {
			return seat
		}
	}
}

// fair is how many of the dice in play count towards a face, on average.
func (p *position) fair(face rules.Face) float64 {
	return float64(p.InPlay*p.sides[face]) / rules.Faces
}

// raise is a bid that may be made now.
type raise struct {
	liars.Bid
	// jump is how far it is above the least quantity of its face.
	jump int
}

// raises lists the bids worth a thought, by quantity and then by face: those
// from well below the average to a little above, the two least of each face,
// and also, if it is one, the bid that was made.
func (p *position) raises(made liars.Bid) []raise {
	var least, most [rules.Faces + 1]int
	count := 0
	for face := rules.Face(1); face <= rules.Faces; face++ {
		if quantity, ok := p.Least(face); ok {
			least[face], most[face] = quantity, min(p.InPlay, max(quantity+1, int(p.fair(face)+1.7)))
			count += most[face] - quantity + 1
		}
	}
	raises := make([]raise, 0, count+1)
	for quantity := 1; quantity <= p.InPlay; quantity++ {
		for face := rules.Face(1); face <= rules.Faces; face++ {
			bid, jump := liars.Bid{Quantity: quantity, Face: face}, quantity-least[face]
			if jump >= 0 && quantity <= most[face] && (jump < 2 || most[face]-quantity < 6) || bid == made {
				raises = append(raises, raise{bid, jump})
			}
		}
	}
	return raises
}
