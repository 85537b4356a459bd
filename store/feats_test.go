package store

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/rules"
	"undercup/rules/liars"
	"undercup/rules/poker"
	"undercup/rules/rulestest"
)

func TestFeats(t *testing.T) {
	bluff := func(seat rules.Seat, held bool) rules.Feat {
		return rules.Feat{Seat: seat, Kind: rules.Bluff, CameOff: held}
	}
	call := func(seat rules.Seat, right bool) rules.Feat {
		return rules.Feat{Seat: seat, Kind: rules.Call, CameOff: right}
	}
	for _, c := range []struct {
		game        *rules.Game
		dice, moves string
		want        []rules.Feat
	}{
		{liars.Game, "22333 44455", "bid 1 2, bid 1 4, bid 2 6, bid 3 6, liar", []rules.Feat{bluff(0, true), bluff(1, false), call(0, true)}},
		{liars.Game, "22333 14455", "bid 4 3, liar", []rules.Feat{call(1, false)}},
		{poker.Game, "12346 66666", "raise 2, fold", []rules.Feat{bluff(0, true)}},
		{poker.Game, "12346 66666", "raise 2, call", []rules.Feat{call(1, true), bluff(0, false)}},
		{poker.Game, "12346 66666", "raise 2, raise 4, call", []rules.Feat{call(0, false)}},
		{poker.Game, "66666 12346", "raise 2, fold", nil},
		{poker.Game, "12346 66666", "check, check", nil},
	} {
		options, err := c.game.Resolve("", nil)
		require.NoError(t, err)
		match := rules.NewMatch(c.game, options, 2, &rulestest.Rigged{Faces: "61" + c.dice})
		cups := []rules.Dice{match.View(0).Dice, match.View(1).Dice}
		for text := range strings.SplitSeq(c.moves, ",") {
			move, err := c.game.ReadMove(text)
			require.NoError(t, err)
			require.NoError(t, match.Apply(match.Turn(), move))
		}
		assert.Equal(t, c.want, c.game.Feats(match.View(rules.Nobody).Last(), cups), c.moves)
	}
}
