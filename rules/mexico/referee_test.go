package mexico_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/rules"
	"undercup/rules/mexico"
	"undercup/rules/rulestest"
)

func rolls(n int) string { return strings.Repeat("roll ", n) }

func TestScoresFromWorstToBest(t *testing.T) {
	var scores []mexico.Score
	for high := rules.Face(1); high <= rules.Faces; high++ {
		for low := rules.Face(1); low <= high; low++ {
			require.Equal(t, mexico.ScoreOf(high, low), mexico.ScoreOf(low, high))
			scores = append(scores, mexico.ScoreOf(high, low))
		}
	}
	slices.Sort(scores)
	assert.Equal(t, []mexico.Score{mexico.Mexico, 22, 31, 32, 33, 41, 42, 43, 44, 51, 52, 53, 54, 55, 61, 62, 63, 64, 65, 66, 100}, scores)
}

func TestOneRound(t *testing.T) {
	for name, c := range map[string]struct {
		flags, dice, moves string
		lives              []int
		told               string
	}{
		"the lowest loses":          {"", "46 22 11", rolls(3), []int{6, 5, 6}, "bo loses a life: 22 is the lowest score."},
		"or the highest":            {"--loser highest", "46 22 11", rolls(3), []int{6, 6, 5}, "100 is the highest score."},
		"a match is rolled again":   {"", "43 34 43 65 54", rolls(5), []int{5, 6, 6}, "43 is the lowest"},
		"a Mexico costs the rest":   {"", "43 12 54", rolls(3), []int{4, 6, 5}, "ana loses a life"},
		"no score follows Mexico":   {"", "21 21 54", rolls(3), []int{5, 5, 4}, "ana and bo roll a Mexico each, so nobody loses"},
		"one score cannot lose":     {"", "21 22", rolls(2), []int{6, 5}, "ana takes a life from all others with a Mexico"},
		"a Mexico can end a round":  {"--mexico end", "43 12", rolls(2), []int{5, 6, 5}, "nobody loses for the lowest score"},
		"a tie is rolled off":       {"", "31 65 31 66 66 52 53", rolls(7), []int{5, 6, 6}, "52 is the lowest score of the tie-break."},
		"only the tied can lose":    {"", "31 32 31 66 65", rolls(5), []int{6, 6, 5}, "cy loses a life"},
		"a Mexico in a tie-break":   {"", "31 32 31 21 66", rolls(5), []int{6, 5, 4}, "cy loses a life"},
		"a tie for the highest":     {"--loser highest", "65 31 65 41 42", rolls(5), []int{6, 6, 5}, "cy loses a life"},
		"a tie-break is one roll":   {"--rolls 2 --reroll on", "54 31 54 65 54 31 41 42", strings.Repeat("roll roll keep ", 3) + rolls(2), []int{5, 6, 6}, "41 is the lowest"},
		"a Mexico ends a tie-break": {"--mexico end", "31 32 31 21", rolls(4), []int{6, 5, 5}, "nobody loses"},
		"no roll follows Mexico":    {"--rolls 3 --reroll on", "21 43 54", "roll roll keep roll keep", []int{6, 4, 5}, "43 is the lowest"},
		"a penalty":                 {"--penalty 31,32", "32 22", rolls(2), []int{5, 5}, "bo loses a life"},
		"a match is no penalty":     {"--penalty 31", "31 31 41", rolls(3), []int{4, 6}, "ana loses a life"},
		"out, so no score":          {"--lives 1 --penalty 31", "31 54 65", rolls(3), []int{0, 0, 1}, "bo is out of lives"},
		"the last seat wins":        {"--lives 1 --penalty 31", "31", rolls(1), []int{0, 1}, "ana is out on a penalty"},
		"a Mexico wins at once":     {"--lives 1", "65 21", rolls(2), []int{0, 1, 0}, "bo takes a life"},
		"the last roll stands":      {"--rolls 3", "65 64 31 41", rolls(4) + "keep", []int{5, 6}, "31 is the lowest"},
		"the leader sets the rolls": {
			"--rolls 3", "31 54 66 43 65", "roll roll keep roll roll roll keep", []int{6, 5, 6}, "43 is the lowest",
		},
		"a match uses no roll":   {"--rolls 2", "31 54 54 41 65", rolls(5), []int{5, 6}, "54 is the lowest"},
		"a reroll costs a life":  {"--reroll on", "43 31 65", "roll keep roll reroll", []int{5, 5}, "43 is the lowest"},
		"a reroll can match":     {"--reroll on", "43 31 43 22", "roll keep roll reroll roll", []int{6, 4}, "22 is the lowest"},
		"a last life cannot pay": {"--reroll on --lives 1", "43 31", rolls(2), []int{1, 0}, "bo is out of lives"},
		"a reroll sets no limit": {"--reroll on", "31 54 43", "roll reroll roll keep", []int{5, 5}, "43 is the lowest"},
	} {
		t.Run(name, func(t *testing.T) {
			table := rulestest.Sit(t, mexico.Game, c.flags, len(c.lives), c.dice)
			table.Play(strings.Fields(c.moves)...)
			require.Equal(t, 1, table.Rounds())
			assert.Empty(t, table.Watch().Moves)
			assert.Equal(t, c.lives, table.Stock())
			assert.Contains(t, table.Outcome(), c.told)
			if !table.Over() {
				assert.Equal(t, rules.Seat(1), table.Turn(), "the lead passes")
			}
		})
	}
}

func TestARoundExplainsItself(t *testing.T) {
	table := rulestest.Sit(t, mexico.Game, "--rolls 2 --reroll on --penalty 31", 4, "31 43 34 43 11 12 22 22 43")
	for _, step := range []struct{ choice, move, told string }{
		{"Type roll.", "roll", "ana rolls 31, a penalty: that costs a life."},
		{"Type keep to stand on 31, or roll (1 roll left).", "roll", "ana rolls 43."},
		{"Type keep to stand on 43, or reroll for a life.", "keep", "ana keeps 43."},
		{"The score to beat is 43. Type roll.", "roll", "bo rolls 43, the same as the seat before: a free roll again."},
		{"The score to beat is 43. Type roll.", "roll", "bo rolls 43, 2 times running: a free roll again."},
		{"The score to beat is 43. Type roll.", "roll", "bo rolls 100, two 1s."},
		{"The score to beat is 43. Type keep to stand on 100, or roll (1 roll left).", "keep", "bo keeps 100."},
		{"The score to beat is 43. Type roll.", "roll", "cy rolls 21: Mexico! All others lose a life."},
		{"The score to beat is 43. Type roll.", "roll", "di rolls 22."},
		{"The score to beat is 43. Type keep to stand on 22, or roll (1 roll left).", "roll", "di rolls 22."},
		{
			"The score to beat is 43. Type keep to stand on 22, or reroll for a life.", "reroll",
			"di pays a life to roll 43. ana and di tie, and roll once more each.",
		},
	} {
		assert.Equal(t, step.choice, mexico.Game.Tell.Choice(table.View(table.Turn())))
		table.Play(step.move)
		assert.Equal(t, step.told, table.Told())
	}
	assert.Equal(t, "tie-break", mexico.Game.Tell.Summary(table.Watch()))
}

func TestRefusals(t *testing.T) {
	table := rulestest.Sit(t, mexico.Game, "--rolls 2 --reroll on", 2, "43 54")
	require.ErrorContains(t, table.Try(0, "keep"), "no score")
	require.ErrorIs(t, table.Try(1, "roll"), rules.ErrNotTurn)
	table.Play("roll")
	require.ErrorContains(t, table.Try(0, "reroll"), "roll for free")
	table.Play("roll")
	require.ErrorContains(t, table.Try(0, "roll"), "no free roll left")
	require.ErrorContains(t, rulestest.Sit(t, mexico.Game, "", 2, "").Try(0, "reroll"), "without paid rerolls")
}

func TestTheLeadPassesOverASeatThatIsOut(t *testing.T) {
	table := rulestest.Sit(t, mexico.Game, "--lives 1", 3, "43 22 65")
	table.Play("roll", "roll", "roll")
	assert.Equal(t, rules.Seat(2), table.Turn())
}

func TestManyLivesLostAreOneSip(t *testing.T) {
	table := rulestest.Sit(t, mexico.Game, "--penalty 31", 3, "31 21 65")
	table.Play("roll", "roll", "roll")
	assert.Equal(t, rules.Standing{Stock: 3, Lost: 1}, table.Watch().Standings[0])
}

func TestStopBringsBackASeatThatWentOutInTheVoidRound(t *testing.T) {
	table := rulestest.Sit(t, mexico.Game, "--lives 1 --penalty 31", 3, "31")
	table.Play("roll")
	require.NoError(t, table.Apply(1, rules.Move{Verb: rules.Stop}))
	assert.Equal(t, []int{1, 1, 1}, table.Watch().Places)
}

func TestAGameEndsWithExactlyOneSeat(t *testing.T) {
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 0))
		match := rules.NewMatch(mexico.Game, rulestest.Options(mexico.Game, random), rulestest.Seats(random), rulestest.Dice{Rand: random})
		for !match.Over() {
			play := rulestest.Play(match, random)
			require.NoError(t, match.Apply(play.Seat, play.Move))
		}
		end := match.View(rules.Nobody)
		require.Len(t, slices.DeleteFunc(end.Standings, func(s rules.Standing) bool { return s.Stock == 0 }), 1, "seed %d", seed)
		require.Len(t, rules.Winners(end.Places), 1, "seed %d", seed)
	}
}
