package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/rules"
)

func TestAStoredMoveHasOneSpelling(t *testing.T) {
	var move rules.Move
	require.NoError(t, move.UnmarshalText([]byte("bid 4 5")))
	assert.Equal(t, rules.Move{Verb: "bid", N: 4, Face: 5}, move)
	for _, text := range []string{"", "bid x", "bid 4 5 6", "bid 04 5", "liar "} {
		assert.ErrorContains(t, move.UnmarshalText([]byte(text)), "is not a move", text)
	}
}
