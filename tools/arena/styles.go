package main

import (
	"math/rand/v2"

	"undercup/bot/liarsbot"
	"undercup/rules"
	"undercup/rules/liars"
)

// timid makes the least raise on the face it holds most of, never bluffs, and
// calls only a bid that is very unlikely or that leaves it no fair raise.
func timid(view rules.View, _ *rand.Rand) (rules.Move, bool) {
	bidding := view.Detail.(liars.Bidding)
	raise, ok := best(bidding, func(bid liars.Bid) float64 {
		return liarsbot.Chance(view, bid) + 0.05*float64(bidding.Count(view.Dice, bid.Face))
	})
	holds := liarsbot.Chance(view, bidding.Standing)
	return callOr(raise, !ok || bidding.Opened() && (holds < 0.2 || holds < 0.5 && liarsbot.Chance(view, raise) < 0.2))
}

// trusting plays the odds, but credits the others with one more die of each face that they bid.
func trusting(view rules.View, _ *rand.Rand) (rules.Move, bool) {
	bidding := view.Detail.(liars.Bidding)
	var claimed [rules.Faces + 1]int
	for _, play := range view.Moves {
		if play.Seat != view.You {
			claimed[play.Move.Face] = 1
		}
	}
	chance := func(bid liars.Bid) float64 {
		if liarsbot.Chance(view, bid) == 0 {
			return 0
		}
		return liarsbot.Chance(view, liars.Bid{Quantity: bid.Quantity - claimed[bid.Face], Face: bid.Face})
	}
	raise, ok := best(bidding, chance)
	return callOr(raise, !ok || bidding.Opened() && 1-chance(bidding.Standing) > chance(raise))
}

// wild bids as high as it dares, a third of the time on a face picked at
// random, and calls on a whim that grows with its doubt.
func wild(view rules.View, random *rand.Rand) (rules.Move, bool) {
	bidding := view.Detail.(liars.Bidding)
	dare, fancy := 0.3+0.4*random.Float64(), rules.Face(1+random.IntN(3*rules.Faces))
	raise, ok := best(bidding, func(bid liars.Bid) float64 {
		chance := liarsbot.Chance(view, bid)
		if bid.Face == fancy && chance > 0 {
			return 100 - float64(bid.Quantity)
		}
		if chance >= dare {
			return float64(bid.Quantity) + chance
		}
		return chance
	})
	return callOr(raise, !ok || bidding.Opened() && liarsbot.Chance(view, bidding.Standing) < 0.15+0.35*random.Float64())
}

// suspicious calls any bid that is not well above evens. Its own raises are
// safe ones, picked with a little chance.
func suspicious(view rules.View, random *rand.Rand) (rules.Move, bool) {
	bidding := view.Detail.(liars.Bidding)
	raise, ok := best(bidding, func(bid liars.Bid) float64 { return liarsbot.Chance(view, bid) + 0.1*random.Float64() })
	return callOr(raise, !ok || bidding.Opened() && liarsbot.Chance(view, bidding.Standing) < 0.6)
}

func callOr(raise liars.Bid, call bool) (rules.Move, bool) {
	if call {
		return callLiar, true
	}
	return raise.Move(), true
}
