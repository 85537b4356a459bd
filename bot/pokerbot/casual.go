// Package pokerbot plays Dice Poker.
package pokerbot

import (
	"math"
	"math/rand/v2"

	"undercup/rules"
	"undercup/rules/poker"
)

var (
	check = rules.Move{Verb: poker.Check}
	call  = rules.Move{Verb: poker.Call}
	fold  = rules.Move{Verb: poker.Fold}
)

// Easy bets little, and only on what it holds, and is too curious to fold.
func Easy(view rules.View, random *rand.Rand) (rules.Move, bool) {
	return casual{haze: 0.3, bets: 0.9, size: 0.4, respect: 0.02, bluffs: 0.03}.choose(view, random), true
}

// Normal bets its good hands, calls by the odds of the pot, and bluffs a little.
func Normal(view rules.View, random *rand.Rand) (rules.Move, bool) {
	return casual{haze: 0.04, bets: 0.6, size: 1.5, respect: 0.75, bluffs: 0.12}.choose(view, random), true
}

// casual is a way of playing from the hand alone, with no memory and no plan.
type casual struct {
	haze    float64 // how far it misjudges a hand
	bets    float64 // the chance of winning at which it raises
	size    float64 // its usual raise, in pots
	respect float64 // how far a large bid persuades it that the bidder is strong
	bluffs  float64 // how often it opens the bidding on a poor hand
}

func (c casual) choose(view rules.View, random *rand.Rand) rules.Move {
	b := view.Detail.(poker.Betting)
	toCall, pot := float64(b.ToCall(view.You)), float64(max(b.Pot, smallestPot))
	// It takes the others to hold nothing below a floor, which rises with the bid.
	floor := c.respect * math.Sqrt(toCall/pot)
	strength := Strength(view)
	strength += c.haze * random.NormFloat64() * 2 * math.Sqrt(strength*(1-strength))
	rivals := float64(len(b.Seats(poker.Stake.Live)) - 1)
	chance := math.Pow(clamp((strength-floor)/(1-floor)), (1+rivals)/2)

	bluff := toCall == 0 && random.Float64() < c.bluffs/rivals
	if least, most, ok := usefulRaises(b, view.You); ok && (bluff || chance > c.bets+toCall/pot*(1-c.bets)) {
		by := c.size * (0.5 + random.Float64()) * pot
		return poker.RaiseTo(min(max(b.Highest+int(by), least), most))
	}
	switch {
	case toCall == 0:
		return check
	case chance > toCall/(pot+toCall):
		return call
	}
	return fold
}

// smallestPot gives bids a scale at a table with no ante.
const smallestPot = 2

// usefulRaises is the seat's range of raises, up to the most that anyone can match.
func usefulRaises(b poker.Betting, you rules.Seat) (least, most int, ok bool) {
	least, most, ok = b.RaiseRange(you)
	matchable := 0
	for _, seat := range b.Seats(poker.Stake.CanBet) {
		if seat != you {
			matchable = max(matchable, b.Stakes[seat].Bet+b.Stakes[seat].Points)
		}
	}
	return least, min(most, matchable), ok && least <= matchable
}

func clamp(x float64) float64 { return min(max(x, 0), 1) }
