package pokerbot

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/rules"
	"undercup/rules/poker"
	"undercup/rules/rulestest"
)

// Cups, best first.
const (
	five   = "66666 "
	triple = "14446 "
	high   = "12356 "
)

func hard(table rulestest.Table) rules.Move {
	move, _ := Hard(table.View(table.Turn()), rand.New(rand.NewPCG(1, 1)))
	return move
}

func TestStrengthIsTheShareOfRollsBeaten(t *testing.T) {
	// Of 7,776 rolls, 4,560 are below any Triple, 540 are a lower one, and 117 are three 4s with lower spares
	// or, counting half, the same.
	table := rulestest.Sit(t, poker.Game, "", 3, five+triple+high)
	assert.InDelta(t, 1, Strength(table.View(0)), 1.0/steps)
	assert.InDelta(t, (4560+540+117.0)/7776, Strength(table.View(1)), 1.0/steps)
	assert.InDelta(t, 60.0/7776, Strength(table.View(2)), 1.0/steps)
}

func TestEveryLevelPlaysLegallyUnderEveryRule(t *testing.T) {
	levels := []func(rules.View, *rand.Rand) (rules.Move, bool){Easy, Normal, Hard}
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		match := rules.NewMatch(poker.Game, rulestest.Options(poker.Game, random), rulestest.Seats(random), rulestest.Dice{Rand: random})
		for !match.Over() && match.Seq() < 200 {
			view := match.View(match.Turn())
			// Random moves give the bots odd histories to read.
			move := rulestest.Play(match, random).Move
			if random.IntN(10) > 0 {
				move, _ = levels[random.IntN(len(levels))](view, random)
			}
			require.NoError(t, match.Apply(view.You, move), "seed %d", seed)
		}
	}
}

func TestHardLearnsFromShowdowns(t *testing.T) {
	// Seat 0 bets big six times, on poor hands or on great ones, and then once more.
	after := func(shown string) rules.Verb {
		table := rulestest.Sit(t, poker.Game, "--points 1000 --rounds 0", 2, strings.Repeat(shown+triple, 7))
		for range 3 {
			table.Play("raise 8", "call", "check", "raise 8", "call")
		}
		table.Play("raise 8")
		return hard(table).Verb
	}
	assert.NotEqual(t, poker.Fold, after(high))
	assert.Equal(t, poker.Fold, after(five))
}

func TestHardBluffsOnlyASeatThatFolds(t *testing.T) {
	after := func(answer string) rules.Verb {
		table := rulestest.Sit(t, poker.Game, "--points 1000 --rounds 0", 2, strings.Repeat(high+triple, 5))
		for range 2 {
			table.Play("raise 4", answer, "check", "raise 4", answer)
		}
		return hard(table).Verb
	}
	assert.Equal(t, poker.Raise, after("fold"))
	assert.Equal(t, poker.Check, after("call"))
}

func TestHardMindsTheStandings(t *testing.T) {
	// In the last round seat 0 is 20 ahead or behind, with a fair hand, and faces a big bid.
	after := func(first string) rules.Verb {
		table := rulestest.Sit(t, poker.Game, "--rounds 2", 2, first+triple+high)
		table.Play("raise 9", "call", "raise 30")
		return hard(table).Verb
	}
	assert.Equal(t, poker.Fold, after(five+high))
	assert.NotEqual(t, poker.Fold, after(high+five))
}

func TestJudgePricesFoldingTheBestHand(t *testing.T) {
	table := rulestest.Sit(t, poker.Game, "", 2, high+five)
	table.Play("raise 10")
	best, cost := Judge(table.View(1), fold)
	assert.NotEqual(t, fold, best)
	assert.Greater(t, cost, 11.0)
}

// Seven opponents, each with a full memory of two betting rounds, are the most to read.
func BenchmarkHardAtItsSlowest(b *testing.B) {
	table := rulestest.Sit(b, poker.Game, "--open 3 --rounds 100", 8, "")
	for table.Rounds() < memory {
		table.Play("raise 1", "call", "call", "call", "call", "call", "call", "call")
	}
	for b.Loop() {
		hard(table)
	}
}
