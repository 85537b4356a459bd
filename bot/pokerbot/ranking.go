package pokerbot

import (
	"cmp"
	"slices"
	"sync"

	"undercup/rules"
	"undercup/rules/poker"
)

// throw is some dice in rising order, and the chance of rolling them in any order.
type throw struct {
	dice   rules.Dice
	chance float64
}

func throws(n int) []throw {
	if n == 0 {
		return []throw{{chance: 1}}
	}
	var all []throw
	for _, fewer := range throws(n - 1) {
		for face := slices.Max(append(rules.Dice{1}, fewer.dice...)); face <= rules.Faces; face++ {
			dice := append(slices.Clip(fewer.dice), face)
			alike := n - slices.Index(dice, face)
			all = append(all, throw{dice, fewer.chance / rules.Faces * float64(n) / float64(alike)})
		}
	}
	return all
}

// cups is the 1,176 different cups that a seat can hold, and cupIndex finds one.
var cups, cupIndex = func() (cups []throw, index map[[poker.HandDice]rules.Face]int) {
	index = map[[poker.HandDice]rules.Face]int{}
	for _, own := range throws(poker.OwnDice) {
		for _, passed := range throws(poker.HandDice - poker.OwnDice) {
			dice := slices.Concat(own.dice, passed.dice)
			index[[poker.HandDice]rules.Face(dice)] = len(cups)
			cups = append(cups, throw{dice, own.chance * passed.chance})
		}
	}
	return cups, index
}()

// steps is how finely cups are ranked.
const steps = 256

// ranking orders the cups, given the open dice so far.
type ranking struct {
	// step is the share of all cups that each one beats, in steps.
	step []uint8
	// promise, while open dice are still to come, is the chance that a cup at
	// each step ends up beating a random one.
	promise []float64
}

// strength is the share of all cups that the dice beat, from 0 to 1.
func (r *ranking) strength(dice rules.Dice) float64 {
	return (float64(r.step[cupIndex[[poker.HandDice]rules.Face(dice)]]) + 0.5) / steps
}

// rankings holds those that have been needed. There are 3,680, of 1.2 KB each.
var rankings sync.Map

type rankingKey struct {
	ladder poker.Ladder
	toCome int
	open   string
}

func rankingOf(house poker.House, open rules.Dice) *ranking {
	key := rankingKey{house.Ladder, house.Open - len(open), open.String()}
	if known, ok := rankings.Load(key); ok {
		return known.(*ranking)
	}
	var r *ranking
	if key.toCome > 0 {
		r = rankByPromise(house)
	} else {
		r = rankBy(func(cup int) float64 { return float64(house.Best(cups[cup].dice, open).Strength()) })
	}
	rankings.Store(key, r)
	return r
}

func rankByPromise(house poker.House) *ranking {
	promise := make([]float64, len(cups))
	for _, open := range throws(house.Open) {
		for cup, step := range rankingOf(house, open.dice).step {
			promise[cup] += open.chance * (float64(step) + 0.5) / steps
		}
	}
	r := rankBy(func(cup int) float64 { return promise[cup] })
	r.promise = make([]float64, steps)
	for cup, step := range r.step {
		r.promise[step] = promise[cup]
	}
	for step := range steps {
		if r.promise[step] == 0 {
			r.promise[step] = max(slices.Min(promise), r.promise[max(step-1, 0)])
		}
	}
	return r
}

// rankBy counts a tie as half a win.
func rankBy(worth func(cup int) float64) *ranking {
	worths, order := make([]float64, len(cups)), make([]int, len(cups))
	for cup := range cups {
		worths[cup], order[cup] = worth(cup), cup
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(worths[a], worths[b]) })
	r := &ranking{step: make([]uint8, len(cups))}
	for below := 0.0; len(order) > 0; {
		equal, share := 0, 0.0
		for ; equal < len(order) && worths[order[equal]] == worths[order[0]]; equal++ {
			share += cups[order[equal]].chance
		}
		for _, cup := range order[:equal] {
			r.step[cup] = uint8((below + share/2) * steps)
		}
		below, order = below+share, order[equal:]
	}
	return r
}

// Strength is the share of all hands that a seat's own beats, from 0 to 1.
func Strength(view rules.View) float64 {
	b := view.Detail.(poker.Betting)
	return rankingOf(b.House, b.Open).strength(view.Dice)
}
