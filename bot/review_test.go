package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/rules/liars"
	"undercup/rules/poker"
	"undercup/rules/rulestest"
)

func TestReviewMarksABlunderAndNotBadLuck(t *testing.T) {
	table := rulestest.Sit(t, liars.Game, "", 2, "44444"+"22335"+"66666"+"2233")
	var views []rules.View
	var moves []rules.Move
	for _, bid := range []string{"bid 2 2", "bid 5 6"} {
		if table.Turn() == 1 {
			table.Play("bid 1 2")
		}
		table.Play(bid)
		views, moves = append(views, table.View(1)), append(moves, rules.Move{Verb: liars.Liar})
		table.Play("liar")
	}
	require.Equal(t, []int{5, 3}, table.Stock(), "both calls lose")

	verdicts := bot.Review(views, moves)
	require.Len(t, verdicts, 2)
	assert.True(t, verdicts[0].Costly, "it held the two 2s itself")
	assert.Equal(t, liars.Claim, verdicts[0].Hard.Verb)
	assert.Greater(t, verdicts[0].Cost, 1.0)
	assert.Equal(t, bot.Verdict{Seq: 4, Round: 2, Made: moves[1], Hard: moves[1]}, verdicts[1])
}

func TestReviewSkipsOnlyLeaveAndStop(t *testing.T) {
	view := rulestest.Sit(t, poker.Game, "", 2, "").View(0)
	raise := rules.Move{Verb: "raise", N: 7}
	verdicts := bot.Review([]rules.View{view, view, view}, []rules.Move{{Verb: rules.Leave}, raise, {Verb: rules.Stop}})
	require.Len(t, verdicts, 1)
	assert.Equal(t, raise, verdicts[0].Made)
}

func TestReviewOfAnyGameIsSteadyAndMarksFew(t *testing.T) {
	for _, game := range games.All {
		for seed := range 12 {
			random := seeded(seed)
			match := rules.NewMatch(game, rulestest.Options(game, random), rulestest.Seats(random), rulestest.Dice{Rand: random})
			var views []rules.View
			var moves []rules.Move
			for !match.Over() && len(moves) < 15 {
				play := rulestest.Play(match, random)
				if play.Seat == 0 {
					views, moves = append(views, match.View(0)), append(moves, play.Move)
				}
				require.NoError(t, match.Apply(play.Seat, play.Move))
			}
			verdicts, marks := bot.Review(views, moves), 0
			require.Equal(t, verdicts, bot.Review(views, moves))
			for _, verdict := range verdicts {
				assert.GreaterOrEqual(t, verdict.Cost, 0.0)
				if verdict.Costly {
					marks++
					assert.NotEqual(t, verdict.Made, verdict.Hard)
				}
			}
			assert.LessOrEqual(t, marks, 3)
		}
	}
}
