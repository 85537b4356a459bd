package liarsbot

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"undercup/rules/liars"
	"undercup/rules/rulestest"
)

func TestChance(t *testing.T) {
	for _, c := range []struct {
		flags string
		bid   liars.Bid
		want  float64
	}{
		{"", liars.Bid{Quantity: 2, Face: 5}, 1},
		{"", liars.Bid{Quantity: 3, Face: 5}, 5.0 / 9},
		{"", liars.Bid{Quantity: 4, Face: 5}, 1.0 / 9},
		{"", liars.Bid{Quantity: 4, Face: 6}, 0},
		{"", liars.Bid{Quantity: 2, Face: 1}, 11.0 / 36},
		{"--wild off", liars.Bid{Quantity: 3, Face: 5}, 1.0 / 36},
	} {
		view := rulestest.Sit(t, liars.Game, "--dice 2 "+c.flags, 2, "15"+"55").View(0)
		assert.InDelta(t, c.want, Chance(view, c.bid), 1e-12, "%v %s", c.bid, c.flags)
	}
}

func TestCupsCoverEveryRoll(t *testing.T) {
	for i, count := range []int{6, 21, 56, 126, 252, mostCups} {
		var total float64
		for _, cup := range Cups(i + 1) {
			total += cup.Chance
		}
		assert.Len(t, Cups(i+1), count)
		assert.InDelta(t, 1, total, 1e-12)
	}
}
