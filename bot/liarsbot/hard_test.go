package liarsbot

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/rules"
	"undercup/rules/liars"
	"undercup/rules/rulestest"
)

func share(view rules.View, wanted func(rules.Move) bool) (total float64) {
	for _, choice := range Mix(view) {
		if wanted(choice.Move) {
			total += choice.Share
		}
	}
	return total
}

func TestHardLearnsWhomToBelieve(t *testing.T) {
	// Six times over seat 0 opens with three 6s, holding the same cup. Then it does so again.
	belief := func(cup string) float64 {
		table := rulestest.Sit(t, liars.Game, "--rounds 20", 2, strings.Repeat(cup+"22334", 7))
		for range 6 {
			table.Play("bid 3 6", "bid 4 2", "bid 10 5", "liar")
		}
		table.Play("bid 3 6")
		r := read(table.View(1))
		return r.holds(r.Standing, r.left.weights)
	}
	assert.Greater(t, belief("66645"), belief("23455")+0.15)
}

func TestHardBluffsAndVaries(t *testing.T) {
	view := rulestest.Sit(t, liars.Game, "", 2, "22335").View(0)
	assert.Greater(t, share(view, func(m rules.Move) bool { return m.Face == 4 || m.Face == 6 }), 0.05)
	for _, choice := range Mix(view) {
		assert.Less(t, choice.Share, 0.5)
	}
}

func TestHardCallsSpotWhenItPays(t *testing.T) {
	table := rulestest.Sit(t, liars.Game, "--dice 2 --spot others", 2, "66"+"66")
	table.Play("bid 1 6", "bid 2 6", "bid 3 6", "bid 4 6")
	assert.Greater(t, share(table.View(0), func(m rules.Move) bool { return m == callSpot }), 0.01)

	table = rulestest.Sit(t, liars.Game, "--dice 2 --spot others", 2, "66"+"23")
	table.Play("bid 4 6")
	assert.Less(t, share(table.View(1), func(m rules.Move) bool { return m == callSpot }), 0.001)
}

func TestOutOfTurnOnlyAHopelessBidIsCalled(t *testing.T) {
	for _, level := range []func(rules.View, *rand.Rand) (rules.Move, bool){Easy, Normal, Hard} {
		for bid, want := range map[string]bool{"bid 4 6": false, "bid 11 6": true} {
			table := rulestest.Sit(t, liars.Game, "--challenge anyone", 3, "66666"+"66666"+"22334")
			table.Play(bid)
			_, ok := level(table.View(2), rand.New(rand.NewPCG(1, 1)))
			assert.Equal(t, want, ok, bid)
		}
	}
}

func TestRoughExp(t *testing.T) {
	for x := -700.0; x <= 700; x += 0.37 {
		require.InEpsilon(t, math.Exp(x), roughExp(x), 0.07)
	}
}

// BenchmarkHard plays whole games of hard against itself, and reports the time of a decision.
func BenchmarkHard(b *testing.B) {
	for _, c := range []struct {
		name, flags string
		seats       int
	}{{"2 seats", "", 2}, {"2 seats, 6 dice, 100 rounds", "--dice 6 --rounds 100", 2}, {"8 seats, 6 dice, 100 rounds", "--dice 6 --rounds 100", 8}} {
		b.Run(c.name, func(b *testing.B) {
			options, err := rulestest.Resolve(liars.Game, c.flags)
			require.NoError(b, err)
			random := rand.New(rand.NewPCG(1, 1))
			var match *rules.Match
			for b.Loop() {
				if match == nil || match.Over() {
					match = rules.NewMatch(liars.Game, options, c.seats, rulestest.Dice{Rand: random})
				}
				move, _ := Hard(match.View(match.Turn()), random)
				require.NoError(b, match.Apply(match.Turn(), move))
			}
		})
	}
}
