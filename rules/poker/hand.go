package poker

import (
	"fmt"

	"undercup/rules"
)

// A seat holds OwnDice of its own colour, then the rest of a neighbour's.
const (
	HandDice = 5
	OwnDice  = 3
)

// Colour is whose a die is.
type Colour int8

const (
	Own Colour = iota
	Neighbours
	// Colourless dice are the open ones.
	Colourless
)

// Die is one die of a hand.
type Die struct {
	Face   rules.Face
	Colour Colour
}

// Hand is the best five of a seat's dice and the open ones.
type Hand struct {
	Kind Kind
	// Dice are in the order that settles ties: the combination, then the others
	// from the highest down.
	Dice [HandDice]Die
	// Combined is how many of the Dice make the combination.
	Combined int
}

// Strength is greater for a better hand, and equal for identical ones.
func (h Hand) Strength() int {
	strength := int(h.Kind)
	for _, die := range h.Dice {
		strength = strength*(rules.Faces+1) + int(die.Face)
	}
	return strength
}

// String names the hand: "Full House (5s over 2s)".
func (h Hand) String() string {
	first := h.Dice[0].Face
	switch h.Kind {
	case HighDie:
		return fmt.Sprintf("%v (%d)", h.Kind, first)
	case TwoPair, TwoPairFlush:
		return fmt.Sprintf("%v (%ds and %ds)", h.Kind, first, h.Dice[2].Face)
	case FullHouse, FullHouseFlush:
		return fmt.Sprintf("%v (%ds over %ds)", h.Kind, first, h.Dice[3].Face)
	case SmallStraight, Straight, StraightFlush:
		return fmt.Sprintf("%v (%d to %d)", h.Kind, h.Dice[h.Combined-1].Face, first)
	default:
		return fmt.Sprintf("%v (%ds)", h.Kind, first)
	}
}
