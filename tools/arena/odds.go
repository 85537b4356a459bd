package main

import (
	"math/rand/v2"

	"undercup/bot/liarsbot"
	"undercup/rules"
	"undercup/rules/liars"
)

var callLiar = rules.Move{Verb: liars.Liar}

// odds makes the raise that is most likely true, the lowest if tied, and calls
// when the standing bid is more likely false than that raise is true.
type odds struct {
	shift float64 // added to the chance that the standing bid is false
	slips float64 // the share of its moves that are random
}

func (o odds) choose(view rules.View, random *rand.Rand) (rules.Move, bool) {
	if random.Float64() < o.slips {
		return view.Legal[random.IntN(len(view.Legal))], true
	}
	bidding := view.Detail.(liars.Bidding)
	chance := func(bid liars.Bid) float64 { return liarsbot.Chance(view, bid) }
	raise, ok := best(bidding, chance)
	if !ok || bidding.Opened() && 1-chance(bidding.Standing)+o.shift > chance(raise) {
		return callLiar, true
	}
	return raise.Move(), true
}

// best returns the raise that scores highest, the lowest if tied, or false if no raise is left.
func best(bidding liars.Bidding, score func(liars.Bid) float64) (raise liars.Bid, ok bool) {
	var most float64
	for _, move := range bidding.Raises() {
		bid := liars.BidOf(move)
		if points := score(bid); !ok || points > most {
			raise, most, ok = bid, points, true
		}
	}
	return raise, ok
}
