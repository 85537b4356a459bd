package liars

import (
	"fmt"

	"undercup/rules"
)

// Bidding is the public state of a round, and the Detail of its views.
type Bidding struct {
	House House `json:"-"`
	// InPlay counts the dice under all cups.
	InPlay   int  `json:"-"`
	Palifico bool `json:"palifico,omitempty"`
	// Standing is the bid to beat. Before the first, Bidder is Nobody.
	Standing Bid        `json:"-"`
	Bidder   rules.Seat `json:"-"`
}

func (Bidding) Game() *rules.Game { return Game }

// Opened reports whether anyone has bid.
func (b Bidding) Opened() bool { return b.Standing != Bid{} }

// Wild reports whether 1s are wild in this round.
func (b Bidding) Wild() bool { return b.House.Wild && !b.Palifico }

// MaySpot reports whether the seat on turn may call the bid exact.
func (b Bidding) MaySpot() bool { return b.Opened() && b.House.Spot != SpotOff && !b.Palifico }

// Counts reports whether a die counts towards a bid on a face.
func (b Bidding) Counts(die, face rules.Face) bool { return die == face || die == 1 && b.Wild() }

// Count returns how many of the dice count towards a bid on a face.
func (b Bidding) Count(dice rules.Dice, face rules.Face) int {
	n := 0
	for _, die := range dice {
		if b.Counts(die, face) {
			n++
		}
	}
	return n
}

// Least returns the least quantity of a face that may be bid now, or false if
// none may. Every quantity from there up to the dice in play may be bid too.
func (b Bidding) Least(face rules.Face) (int, bool) {
	least, barred := b.least(face)
	return least, barred == "" && least <= b.InPlay
}

// least is the rule of raising: the least quantity of a face, or why that face
// is barred.
func (b Bidding) least(face rules.Face) (quantity int, barred string) {
	standing, aces := b.Standing, b.House.Aces
	halving := b.Wild() && (aces == AcesHalf || aces == AcesPerudo)
	switch {
	case face == 1 && b.Wild() && aces == AcesNever:
		return 0, "nobody may bid on 1s at this table"
	case face == 1 && b.Wild() && aces == AcesPerudo && !b.Opened():
		return 0, "nobody may open on 1s at this table"
	case !b.Opened():
		return 1, ""
	case face == standing.Face:
		return standing.Quantity + 1, ""
	case b.Palifico:
		return 0, "the face cannot change in a palifico round"
	case halving && face == 1:
		return (standing.Quantity + 1) / 2, ""
	case halving && standing.Face == 1:
		return 2*standing.Quantity + 1, ""
	case face > standing.Face:
		return standing.Quantity, ""
	case b.House.Strict:
		return 0, "the face may not fall at this table"
	}
	return standing.Quantity + 1, ""
}

// Raises lists every bid that may be made now, by quantity and then by face.
func (b Bidding) Raises() []rules.Move {
	var least [rules.Faces + 1]int
	count := 0
	for face := rules.Face(1); face <= rules.Faces; face++ {
		if quantity, ok := b.Least(face); ok {
			least[face] = quantity
			count += b.InPlay - quantity + 1
		}
	}
	// There is room left for the two calls.
	moves := make([]rules.Move, 0, count+2)
	for quantity := 1; quantity <= b.InPlay; quantity++ {
		for face, from := range least {
			if from > 0 && quantity >= from {
				moves = append(moves, Bid{quantity, rules.Face(face)}.Move())
			}
		}
	}
	return moves
}

// LeastRaise returns the smallest step up from the standing bid, or false if
// there is none. It is on wild 1s only when it must be, as those are twice as
// hard to hold.
func (b Bidding) LeastRaise() (Bid, bool) {
	faces := []rules.Face{1, 2, 3, 4, 5, 6}
	if b.Wild() && b.Standing.Face != 1 {
		faces = faces[1:]
	}
	var best Bid
	for _, face := range faces {
		if quantity, ok := b.Least(face); ok && (best == Bid{} || quantity < best.Quantity) {
			best = Bid{quantity, face}
		}
	}
	if best != (Bid{}) {
		return best, true
	}
	quantity, ok := b.Least(1)
	return Bid{quantity, 1}, ok
}

// Check says why a bid may not be made now, if it may not.
func (b Bidding) Check(bid Bid) error {
	if bid.Face < 1 || bid.Face > rules.Faces {
		return fmt.Errorf("a die has no face %d: bid on 1 to 6", bid.Face)
	}
	if bid.Quantity < 1 || bid.Quantity > b.InPlay {
		return fmt.Errorf("bid a quantity from 1 to %d, the dice in play", b.InPlay)
	}
	least, barred := b.least(bid.Face)
	switch {
	case barred != "":
		return fmt.Errorf("%v is not allowed: %s", bid, barred)
	case bid.Quantity >= least:
		return nil
	case least <= b.InPlay && b.Wild() && (bid.Face == 1) != (b.Standing.Face == 1):
		return fmt.Errorf("%v does not beat %v: bid at least %v", bid, b.Standing, Bid{least, bid.Face})
	}
	return fmt.Errorf("%v does not beat %v: raise the face or the quantity", bid, b.Standing)
}
