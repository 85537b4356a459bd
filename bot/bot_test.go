package bot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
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

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func TestParseLevel(t *testing.T) {
	for typed, want := range map[string]bot.Level{"": bot.Normal, "easy": bot.Easy, " HARD\r": bot.Hard} {
		level, err := bot.ParseLevel(typed)
		require.NoError(t, err)
		assert.Equal(t, want, level)
	}
	_, err := bot.ParseLevel("hrad")
	require.EqualError(t, err, `unknown level "hrad": did you mean hard?`)
	_, err = bot.ParseLevel("grandmaster")
	require.EqualError(t, err, `unknown level "grandmaster": choose easy, normal or hard`)
}

func TestNamesFitATable(t *testing.T) {
	assert.GreaterOrEqual(t, len(slices.Compact(slices.Sorted(slices.Values(bot.Names)))), rules.MostSeats)
	for _, name := range bot.Names {
		assert.Regexp(t, `^[A-Z][a-z]{1,9}$`, name)
	}
}

// One move in four is a random one, so that the bots also meet positions that they would never make.
func TestEveryLevelPlaysLegallyUnderAnyRules(t *testing.T) {
	for _, game := range games.All {
		for _, level := range bot.Levels {
			t.Run(fmt.Sprint(game.Name, "/", level), func(t *testing.T) {
				for seed := range 21 {
					random := seeded(seed)
					options, seats := rulestest.Options(game, random), rules.FewestSeats+seed%7
					match := rules.NewMatch(game, options, seats, rulestest.Dice{Rand: random})
					for !match.Over() && match.Seq() < 120 {
						play := rulestest.Play(match, random)
						if random.IntN(4) > 0 {
							move, ok := bot.Choose(level, match.View(play.Seat), random)
							if !ok {
								require.NotEqual(t, match.Turn(), play.Seat, "no move on turn under %v", options)
								continue
							}
							play.Move = move
						}
						require.NoError(t, match.Apply(play.Seat, play.Move), "%v under %v", play.Move, options)
					}
				}
			})
		}
	}
}

func TestNoMoveWithoutALegalOne(t *testing.T) {
	table := rulestest.Sit(t, liars.Game, "", 3, "")
	for _, seat := range []rules.Seat{1, rules.Nobody} {
		_, ok := bot.Choose(bot.Hard, table.View(seat), seeded(1))
		assert.False(t, ok)
	}
}

func TestChoiceIgnoresTheOthersHiddenDice(t *testing.T) {
	cases := []struct {
		game   *rules.Game
		before string // the dice of an earlier round
		moves  []string
	}{
		{game: liars.Game, moves: []string{"bid 3 4"}},
		{game: liars.Game, before: "1234523456", moves: []string{"bid 9 6", "liar", "bid 2 3"}},
		{game: poker.Game, moves: []string{"raise 5"}},
	}
	for _, c := range cases {
		for _, level := range bot.Levels {
			choices := func(hidden string) (moves []rules.Move) {
				if c.before != "" {
					hidden = hidden[1:] // seat 0 has lost a die
				}
				table := rulestest.Sit(t, c.game, "", 2, c.before+hidden+"23446")
				table.Play(c.moves...)
				view := table.View(1)
				require.ElementsMatch(t, rules.Dice{2, 3, 4, 4, 6}, view.Dice)
				for seed := range 20 {
					move, ok := bot.Choose(level, view, seeded(seed))
					require.True(t, ok)
					moves = append(moves, move)
				}
				return moves
			}
			want := choices("44444")
			for _, hidden := range []string{"11111", "23356", "66652"} {
				assert.Equal(t, want, choices(hidden), "%s %s against %s", level, c.game.Name, hidden)
			}
		}
	}
}
