package liarsbot

import (
	"math/rand/v2"

	"undercup/rules"
	"undercup/rules/liars"
)

// Easy bids hopefully, takes no hint from the others, and is slow to call.
func Easy(view rules.View, random *rand.Rand) (rules.Move, bool) {
	return casual{haze: 0.3, patience: 0.15, bluffs: 0.1, boldness: 0.5, pounce: 0.03}.choose(view, random)
}

// Normal plays the odds, takes some hint from the others' bids, and bluffs.
func Normal(view rules.View, random *rand.Rand) (rules.Move, bool) {
	return casual{haze: 0.04, patience: 0.05, trust: 0.8, bluffs: 0.15, boldness: 0.15, pounce: 0.15}.choose(view, random)
}

// casual is a way of playing from the odds of the bid in hand, with no plan.
type casual struct {
	haze     float64 // how far it misjudges a chance
	patience float64 // how much worse a raise must look than a call before it calls
	trust    float64 // the chance it gives that a bidder has one die of the face beyond the odds
	bluffs   float64 // how often it bids as if it held one more of some face
	boldness float64 // how much of a safe bid's chance it gives up to bid higher
	pounce   float64 // it calls out of turn on a bid less likely than this
}

var (
	callLiar = rules.Move{Verb: liars.Liar}
	callSpot = rules.Move{Verb: liars.Spot}
)

func (c casual) choose(view rules.View, random *rand.Rand) (rules.Move, bool) {
	bidding := view.Detail.(liars.Bidding)
	if view.Turn != view.You {
		return callLiar, c.chance(view, bidding.Standing) < c.pounce
	}
	best, most := c.raise(view, random)
	if !bidding.Opened() {
		return best, true
	}
	holds := c.chance(view, bidding.Standing)
	if worth := 1 - holds - c.patience + c.haze*random.NormFloat64(); holds < 1 && worth > most || holds == 0 || most < 0 {
		best, most = callLiar, 1-holds
	}
	oneMore := liars.Bid{Quantity: bidding.Standing.Quantity + 1, Face: bidding.Standing.Face}
	if bidding.MaySpot() && holds-c.chance(view, oneMore)-c.patience > most {
		best = callSpot
	}
	return best, true
}

// raise returns the bid that it likes best and how safe that seems, or a
// negative chance if no bid is left.
func (c casual) raise(view rules.View, random *rand.Rand) (best rules.Move, chance float64) {
	bidding := view.Detail.(liars.Bidding)
	var feigned rules.Face
	if random.Float64() < c.bluffs {
		feigned = rules.Face(2 + random.IntN(rules.Faces-1))
	}
	chance, most := -1.0, -1.0
	for face := rules.Face(1); face <= rules.Faces; face++ {
		least, ok := bidding.Least(face)
		if !ok {
			continue
		}
		// Nobody opens with one 2 among thirty dice.
		fair := bidding.InPlay * sides(bidding, face) / rules.Faces
		bid := liars.Bid{Quantity: max(least, fair*2/3), Face: face}
		for c.chance(view, liars.Bid{Quantity: bid.Quantity + 1, Face: face}) > 1-c.boldness {
			bid.Quantity++
		}
		safe := c.chance(view, bid)
		if face == feigned && safe > 0 {
			safe = c.chance(view, liars.Bid{Quantity: bid.Quantity - 1, Face: face})
		}
		held := float64(bidding.Count(view.Dice, face)) / float64(len(view.Dice))
		appeal := safe * (1 + held/4 + c.haze*random.Float64())
		if face == 1 && bidding.Wild() {
			// A bid on 1s is a way out of trouble, not a first choice.
			appeal *= 0.75
		}
		if appeal > most {
			best, chance, most = bid.Move(), safe, appeal
		}
	}
	return best, chance
}

// chance is Chance, raised for a face that another seat has bid.
func (c casual) chance(view rules.View, bid liars.Bid) float64 {
	chance := Chance(view, bid)
	for _, play := range view.Moves {
		if play.Seat != view.You && play.Move.Face == bid.Face && chance > 0 {
			return chance + c.trust*(Chance(view, liars.Bid{Quantity: bid.Quantity - 1, Face: bid.Face})-chance)
		}
	}
	return chance
}
