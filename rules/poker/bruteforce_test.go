package poker_test

import (
	"cmp"
	"math/bits"
	"slices"

	"undercup/rules"
	"undercup/rules/poker"
)

func coloured(held, open rules.Dice) (all []poker.Die) {
	for i, face := range slices.Concat(held, open) {
		colour := poker.Colourless
		if i < poker.OwnDice {
			colour = poker.Own
		} else if i < poker.HandDice {
			colour = poker.Neighbours
		}
		all = append(all, poker.Die{Face: face, Colour: colour})
	}
	return all
}

// bruteForce tries every five of the dice.
func bruteForce(ladder poker.Ladder, held, open rules.Dice) (best int) {
	all := coloured(held, open)
	for chosen := range uint(1) << len(all) {
		if bits.OnesCount(chosen) != poker.HandDice {
			continue
		}
		var five []poker.Die
		for i, die := range all {
			if chosen>>i&1 == 1 {
				five = append(five, die)
			}
		}
		slices.SortStableFunc(five, func(a, b poker.Die) int { return cmp.Compare(b.Face, a.Face) })
		best = max(best, bestOrder(ladder, [poker.HandDice]poker.Die(five)))
	}
	return best
}

// bestOrder tries each part of five falling dice as the combination, the rest
// following it.
func bestOrder(ladder poker.Ladder, five [poker.HandDice]poker.Die) (best int) {
	for part := range uint(1) << poker.HandDice {
		var hand poker.Hand
		in, out := hand.Dice[:0], hand.Dice[bits.OnesCount(part):][:0]
		for i, die := range five {
			if part>>i&1 == 1 {
				in = append(in, die)
			} else {
				out = append(out, die)
			}
		}
		if len(in) == poker.HandDice && in[1].Face != in[2].Face && alike(in[2:]) {
			copy(hand.Dice[:], slices.Concat(in[2:], in[:2]))
		}
		if hand.Kind = kindOf(in); hand.Kind != 0 && ladder.Has(hand.Kind) {
			best = max(best, hand.Strength())
		}
	}
	return best
}

// kindOf says what the dice make, using them all.
func kindOf(d []poker.Die) poker.Kind {
	row := len(d) >= 4
	for i := range d {
		row = row && d[i].Face == d[0].Face-rules.Face(i)
	}
	either := func(flush bool, flushed, mixed poker.Kind) poker.Kind {
		if flush {
			return flushed
		}
		return mixed
	}
	switch n := len(d); {
	case n == 1:
		return poker.HighDie
	case n == 2 && alike(d):
		return either(oneColour(d), poker.PairFlush, poker.Pair)
	case n == 3 && alike(d):
		return either(oneColour(d), poker.TripleFlush, poker.Triple)
	case n == 4 && alike(d):
		return poker.FourOfAKind
	case n == 4 && alike(d[:2]) && alike(d[2:]):
		return either(oneColour(d[:2]) && oneColour(d[2:]), poker.TwoPairFlush, poker.TwoPair)
	case n == 4 && row:
		return poker.SmallStraight
	case n == 5 && alike(d):
		return poker.FiveOfAKind
	case n == 5 && alike(d[:3]) && alike(d[3:]):
		return either(oneColour(d[:3]) && oneColour(d[3:]), poker.FullHouseFlush, poker.FullHouse)
	case n == 5 && row:
		return either(oneColour(d[:3]) && oneColour(d[3:]) || oneColour(d[:2]) && oneColour(d[2:]), poker.StraightFlush, poker.Straight)
	}
	return 0
}

func alike(dice []poker.Die) bool {
	return !slices.ContainsFunc(dice, func(d poker.Die) bool { return d.Face != dice[0].Face })
}

func oneColour(dice []poker.Die) bool {
	return !slices.ContainsFunc(dice, func(d poker.Die) bool { return d.Colour != dice[0].Colour || d.Colour == poker.Colourless })
}
