// Package liarsbot plays Liar's Dice.
package liarsbot

import (
	"undercup/rules"
	"undercup/rules/liars"
)

const (
	mostInCup = 6
	mostCups  = 462 // different cups of that many dice
	mostDice  = mostInCup * rules.MostSeats
)

// Chance is how likely a bid is to be true, from the seat's own dice alone.
// The view is of a game that is not over.
func Chance(view rules.View, bid liars.Bid) float64 {
	bidding := view.Detail.(liars.Bidding)
	return atLeast(sides(bidding, bid.Face), bidding.InPlay-len(view.Dice), bid.Quantity-bidding.Count(view.Dice, bid.Face))
}

// sides is how many sides of a die count towards a bid on a face.
func sides(bidding liars.Bidding, face rules.Face) int {
	if face != 1 && bidding.Wild() {
		return 2
	}
	return 1
}

// atLeast is the chance that need or more of the dice land on given sides.
func atLeast(sides, dice, need int) float64 {
	if need > dice {
		return 0
	}
	return tails[sides-1][dice][max(need, 0)]
}

var tails = func() (tails [2][mostDice + 1][mostDice + 1]float64) {
	for i := range tails {
		tail, hit := &tails[i], float64(i+1)/rules.Faces
		tail[0][0] = 1
		for dice := 1; dice <= mostDice; dice++ {
			tail[dice][0] = 1
			for need := 1; need <= dice; need++ {
				tail[dice][need] = hit*tail[dice-1][need-1] + (1-hit)*tail[dice-1][need]
			}
		}
	}
	return tails
}()
