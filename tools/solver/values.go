package main

import (
	"errors"
	"fmt"

	"undercup/rules"
)

// tolerance is how near the solver must come to a published value.
const tolerance = 0.001

// published is the value of a round to its opener, as given with thomasahle/snyd.
type published struct {
	option, choice string
	opener, other  int
	value          float64
}

var publishedValues = []published{
	{"wild", "off", 1, 1, -1.0 / 9},
	{"aces", "never", 1, 1, -7.0 / 327},
	{"aces", "never", 2, 1, 7.0 / 27},
	{"aces", "never", 1, 2, -5.0 / 54},
	{"wild", "off", 2, 1, 0.275},
	{"wild", "off", 1, 2, -22.0 / 81},
}

func (p published) solve() (low, high float64) {
	return newRound(rules.Options{p.option: p.choice}, p.opener, p.other).solve(tolerance / 2)
}

type valuesCommand struct{}

func (valuesCommand) Run() (err error) {
	fmt.Println("| Options | Dice | Published | Solved, at least | At most |\n|---|---|---|---|---|")
	for _, p := range publishedValues {
		low, high := p.solve()
		fmt.Printf("| `--%s %s` | %d v %d | %.4f | %.4f | %.4f |\n", p.option, p.choice, p.opener, p.other, p.value, low, high)
		if low < p.value-tolerance || high > p.value+tolerance {
			err = errors.New("a solved value is not the published one")
		}
	}
	return err
}
