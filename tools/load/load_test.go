//go:build linux

package main

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/e2e/sshtest"
)

// The clients read the real screens, so a change to those may blind them.
func TestClientsPlayAndSeeEveryMove(t *testing.T) {
	binary, err := sshtest.Build()
	require.NoError(t, err)
	for name, v := range map[string]visit{
		"liars":     quickPlay,
		"poker":     {command: "play poker", window: usual},
		"mexico":    {command: "play mexico", window: window{200, 50}},
		"line mode": {command: "play --json"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := bench{undercup: binary, folder: t.TempDir()}
			cost, err := b.measureGames(2*time.Second, func(c *crowd) error {
				c.every = reaction
				return seat(seats, v)(c)
			})
			require.NoError(t, err)
			assert.Positive(t, cost.moves)
			assert.Positive(t, cost.moveBytes)
			assert.Zero(t, cost.lost+cost.unasked+cost.drops)
		})
	}
}
