package liars_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/rules"
	"undercup/rules/liars"
	"undercup/rules/rulestest"
)

func TestWhatBeatsABid(t *testing.T) {
	for _, c := range []struct{ flags, after, legal, illegal string }{
		{"", "", "1 1,1 2,10 6", "0 2,11 2,1 0,1 7"},
		{"", "4 3", "4 4,4 5,4 6,5 2,5 3,6 6,2 1", "3 6,4 2,4 3,1 1"},
		{"", "7 5", "4 1,5 1", "3 1"},
		{"", "4 1", "5 1,9 2,9 6,10 2", "4 1,8 6,5 2"},
		{"--preset classic", "4 3", "4 4,5 3,6 6", "5 2,2 1,5 1,3 6"},
		{"--raise strict", "4 3", "2 1,4 4,5 3", "5 2,1 1"},
		{"--raise strict", "2 1", "3 1,5 2", "4 6"},
		{"--aces perudo", "", "1 2", "1 1,5 1"},
		{"--aces perudo", "3 2", "2 1", "1 1"},
		{"--aces perudo --raise strict", "2 2", "1 1,3 2", "1 6"},
		{"--aces low", "4 3", "5 1,4 4", "4 1,2 1"},
		{"--aces low", "4 1", "4 2,5 1", "3 6"},
		{"--aces never", "", "1 2", "1 1"},
		{"--aces never", "4 3", "5 2", "2 1,10 1"},
		{"--wild off", "4 3", "5 1,4 4", "4 1,2 1"},
		{"--wild off", "4 1", "4 2", "3 6"},
		{"--dice 2", "", "4 6", "5 2"},
	} {
		t.Run(c.flags+" after "+c.after, func(t *testing.T) {
			try := func(bid string) (listed []string, err error) {
				table := rulestest.Sit(t, liars.Game, c.flags, 2, "")
				if c.after != "" {
					table.Play(c.after)
				}
				return table.Moves(), table.Try(table.Turn(), bid)
			}
			for bid := range strings.SplitSeq(c.legal, ",") {
				listed, err := try(bid)
				require.NoError(t, err, bid)
				assert.Contains(t, listed, "bid "+bid)
			}
			for bid := range strings.SplitSeq(c.illegal, ",") {
				listed, err := try(bid)
				require.Error(t, err, bid)
				assert.NotContains(t, listed, "bid "+bid)
			}
		})
	}
}

func TestARefusalSaysWhy(t *testing.T) {
	for _, c := range []struct {
		flags, after string
		seat         rules.Seat
		line, why    string
	}{
		{"", "", 0, "liar", "the opener must bid"},
		{"", "", 1, "2 3", "not your turn"},
		{"", "", 0, "16 3", "from 1 to 15"},
		{"", "", 0, "bid 2", "type it as: bid QUANTITY FACE"},
		{"", "2 3", 1, "2 2", "2 × 2s does not beat 2 × 3s: raise the face or the quantity"},
		{"", "7 5", 1, "3 1", "bid at least 4 × 1s"},
		{"", "2 3", 1, "lair", "did you mean liar?"},
		{"", "2 3", 1, "spot", "plays without spot"},
		{"", "2 3", 2, "liar", "not your turn"},
		{"--preset classic", "2 3", 1, "3 2", "the face may not fall"},
		{"--challenge anyone", "2 3", 0, "liar", "your own bid"},
		{"--challenge anyone --spot regain", "2 3", 2, "spot", "not your turn"},
	} {
		table := rulestest.Sit(t, liars.Game, c.flags, 3, "")
		if c.after != "" {
			table.Play(c.after)
		}
		assert.ErrorContains(t, table.Try(c.seat, c.line), c.why)
	}
}

func TestTheHighestBidLeavesOnlyTheCall(t *testing.T) {
	table := rulestest.Sit(t, liars.Game, "--dice 1", 2, "")
	table.Play("2 1")
	assert.Equal(t, []string{"liar"}, table.Moves())
	assert.Equal(t, "Type liar.", liars.Game.Tell.Choice(table.View(1)))
}

func TestLeastRaiseKeepsOffWildOnes(t *testing.T) {
	for after, want := range map[string]string{"4 3": "bid 4 4", "4 6": "bid 5 2", "2 1": "bid 3 1", "10 6": "bid 5 1"} {
		table := rulestest.Sit(t, liars.Game, "", 2, "")
		table.Play(after)
		least, ok := table.Watch().Detail.(liars.Bidding).LeastRaise()
		require.True(t, ok)
		assert.Equal(t, want, least.Move().String())
	}
}

func TestSpellingsOfABid(t *testing.T) {
	for _, line := range []string{
		"bid 4 5", "4 5", "4x5", "4 X 5", "4×5s", "four 5s", "Four 5's", "four fives", "  BID   4\t5\r\n", "bid four 5s", "bid 4x5",
	} {
		move, err := liars.Game.ReadMove(line)
		require.NoError(t, err, line)
		assert.Equal(t, "bid 4 5", move.String(), line)
	}
	for line, want := range map[string]string{"six sixes": "bid 6 6", "two aces": "bid 2 1", "LIAR": "liar", "Liar!": "liar"} {
		move, err := liars.Game.ReadMove(line)
		require.NoError(t, err, line)
		assert.Equal(t, want, move.String())
	}
	for _, line := range []string{"", "45", "bid", "bid 4 5 6", "many 5s", "liar 4", "99999999999 5"} {
		_, err := liars.Game.ReadMove(line)
		assert.Error(t, err, line)
	}
}
