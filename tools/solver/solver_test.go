package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"undercup/rules"
)

func TestSolverReachesThePublishedValues(t *testing.T) {
	for _, p := range publishedValues[:2] {
		low, high := p.solve()
		assert.InDelta(t, p.value, low, tolerance, "%+v", p)
		assert.InDelta(t, p.value, high, tolerance, "%+v", p)
	}
}

// Narrowing the rounds of three dice to the tolerance is left to the values command.
func TestSolverBoundsARoundOfUnevenCups(t *testing.T) {
	low, high := newRound(rules.Options{"aces": "never"}, 1, 2).solve(0.05)
	assert.InDelta(t, -5.0/54, (low+high)/2, (high-low)/2)
}

func TestHardIsAllButUnexploitableAtOneDieEach(t *testing.T) {
	for _, options := range []rules.Options{nil, {"wild": "off"}, {"aces": "low", "raise": "strict", "spot": "others"}} {
		values, responses := exploit(options)
		for seat := range values {
			assert.InDelta(t, values[seat], responses[seat], 0.01, "seat %d under %v", seat, options)
		}
	}
}

func TestBestResponsePunishesARivalWhoAlwaysCalls(t *testing.T) {
	alwaysCall := func(n *node, _ []float64) []float64 { return shares(n, make([]float64, len(n.played))) }
	assert.InDelta(t, 1, newRound(nil, 1, 1).bestResponse(0, alwaysCall), 1e-9)
}
