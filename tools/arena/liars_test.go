package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A few games cannot prove a target, but they do catch a bot that has fallen well short of it.
func TestLiarsRowsAreNearTheirTargets(t *testing.T) {
	for _, row := range liarsRows {
		if row.target == 0 || strings.Contains(row.name, "held out") {
			continue
		}
		score, err := row.play(16, 1)
		require.NoError(t, err)
		_, high := score.interval()
		assert.Greater(t, high, row.target, row.name)
	}
}

func TestInterval(t *testing.T) {
	low, high := score{games: 100, wins: 90}.interval()
	assert.InDelta(t, 0.8256, low, 1e-4)
	assert.InDelta(t, 0.9448, high, 1e-4)
}
