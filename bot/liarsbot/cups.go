package liarsbot

import (
	"slices"
	"sync"

	"undercup/rules"
	"undercup/rules/liars"
)

// Cup is one way that a seat's dice may have fallen.
type Cup struct {
	Dice   rules.Dice // in rising order
	Chance float64
}

// Cups lists every different cup of 1 to 6 dice. The list is shared: do not change it.
func Cups(dice int) []Cup { return allCups()[dice] }

var allCups = sync.OnceValue(func() (cups [mostInCup + 1][]Cup) {
	cups[0] = []Cup{{Chance: 1}}
	for n := 1; n <= mostInCup; n++ {
		for _, smaller := range cups[n-1] {
			for face := rules.Face(1); face <= rules.Faces; face++ {
				if n > 1 && face < smaller.Dice[n-2] {
					continue
				}
				dice := append(slices.Clone(smaller.Dice), face)
				alike := n - slices.Index(dice, face)
				cups[n] = append(cups[n], Cup{dice, smaller.Chance * float64(n) / float64(alike*rules.Faces)})
			}
		}
	}
	return cups
})

// hand is how many of a cup's dice count towards a bid, by face.
type hand [rules.Faces + 1]uint8

func handOf(bidding liars.Bidding, dice rules.Dice) (h hand) {
	for _, die := range dice {
		h[die]++
	}
	if bidding.Wild() {
		for face := 2; face <= rules.Faces; face++ {
			h[face] += h[1]
		}
	}
	return h
}
