package poker_test

import (
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/rules"
	"undercup/rules/poker"
	"undercup/rules/rulestest"
)

var fullLadder = poker.Ladder{SmallStraight: true, TwoPair: true, Pair: true}

func ladder(i int) poker.Ladder {
	return poker.Ladder{SmallStraight: i&1 > 0, TwoPair: i&2 > 0, Pair: i&4 > 0}
}

func dice(faces string) rules.Dice {
	return rules.NewSheet(nil, &rulestest.Rigged{Faces: faces}).Roll(len(faces))
}

func everyRoll() iter.Seq[rules.Dice] {
	return func(yield func(rules.Dice) bool) {
		for n := range 7776 {
			roll := make(rules.Dice, poker.HandDice)
			for i := range roll {
				roll[i], n = rules.Face(n%6+1), n/6
			}
			if !yield(roll) {
				return
			}
		}
	}
}

func TestEveryRollIsCountedAsInTheRules(t *testing.T) {
	counts := map[string]int{}
	for roll := range everyRoll() {
		counts[fullLadder.Best(roll, nil).Kind.String()]++
	}
	assert.Equal(t, map[string]int{
		"Five of a Kind": 6, "Straight Flush": 48, "Full House Flush": 30, "Full House": 270, "Four of a Kind": 150,
		"Straight": 192, "Small Straight": 960, "Triple Flush": 120, "Two Pair Flush": 360, "Triple": 1080,
		"Two Pair": 1440, "Pair Flush": 1152, "Pair": 1728, "High Die": 240,
	}, counts)
}

func TestEachExampleIsOfItsKind(t *testing.T) {
	for _, kind := range fullLadder.Kinds() {
		assert.Equal(t, kind, fullLadder.Best(kind.Example(), nil).Kind)
	}
	assert.Len(t, poker.Ladder{}.Kinds(), 11)
}

func TestHandsBestFirst(t *testing.T) {
	var before int
	for i, c := range []struct{ faces, name string }{
		{"11111", "Five of a Kind (1s)"},
		{"45623", "Straight Flush (2 to 6)"},
		{"12345", "Straight Flush (1 to 5)"},
		{"11122", "Full House Flush (1s over 2s)"},
		{"13313", "Full House (3s over 1s)"},
		{"22626", "Full House (2s over 6s)"},
		{"66665", "Four of a Kind (6s)"},
		{"23415", "Straight (1 to 5)"},
		{"23455", "Small Straight (2 to 5)"},
		{"12346", "Small Straight (1 to 4)"},
		{"12344", "Small Straight (1 to 4)"},
		{"11123", "Triple Flush (1s)"},
		{"11266", "Two Pair Flush (6s and 1s)"},
		{"55644", "Two Pair Flush (5s and 4s)"},
		{"16626", "Triple (6s)"},
		{"11626", "Two Pair (6s and 1s)"},
		{"11256", "Pair Flush (1s)"},
		{"14656", "Pair (6s)"},
		{"23656", "Pair (6s)"},
		{"12456", "High Die (6)"},
		{"12356", "High Die (6)"},
	} {
		hand := fullLadder.Best(dice(c.faces), nil)
		assert.Equal(t, c.name, hand.String())
		assert.True(t, i == 0 || hand.Strength() < before, "%s is below the hand before", c.faces)
		before = hand.Strength()
	}
}

func TestOptionalHandsSwitchOffInEveryCombination(t *testing.T) {
	for i := range 8 {
		for roll := range everyRoll() {
			if want, got := bruteForce(ladder(i), roll, nil), ladder(i).Best(roll, nil); want != got.Strength() {
				t.Fatalf("%+v: %v is not %v", ladder(i), roll, got)
			}
		}
	}
}

func TestOpenDiceAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sheet := rules.NewSheet(nil, rulestest.Dice{Rand: random})
	for i := range 4000 {
		held, open := sheet.Roll(poker.HandDice), sheet.Roll(2+random.IntN(4))
		hand := ladder(i).Best(held, open)
		require.Equal(t, bruteForce(ladder(i), held, open), hand.Strength(), "%+v: %v and %v is not %v", ladder(i), held, open, hand)

		pool := coloured(held, open)
		for _, die := range hand.Dice {
			at := slices.Index(pool, die)
			require.GreaterOrEqual(t, at, 0, "%v and %v do not hold %v", held, open, hand.Dice)
			pool = slices.Delete(pool, at, at+1)
		}
	}
}

func TestOpenDiceAreNoPartOfAFlush(t *testing.T) {
	assert.Equal(t, poker.Triple, fullLadder.Best(dice("12356"), dice("66")).Kind)
	assert.Equal(t, poker.Straight, fullLadder.Best(dice("12346"), dice("15")).Kind)
}
