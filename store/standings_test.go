package store

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/liars"
	"undercup/rules/poker"
	"undercup/rules/record"
)

func standing(t *testing.T, s *Store, of lobby.Sitter) Standing {
	profile, err := s.Profile(of.Owner.Account)
	require.NoError(t, err)
	require.Len(t, profile.Standings, 1)
	return profile.Standings[0]
}

func TestWhoMovesARating(t *testing.T) {
	// One newcomer beats another; or beats two; or is beaten by two.
	const same, up, down, upTwice, downTwice = 1000, 1138, 927, 1276, 855
	for name, c := range map[string]struct {
		change func(game *lobby.Finished)
		want   [3]int
	}{
		"three accounts": {func(*lobby.Finished) {}, [3]int{upTwice, 1065, downTwice}},
		"not quick play": {func(g *lobby.Finished) { g.Rated = false }, [3]int{same, same, same}},
		"a forfeit":      {func(g *lobby.Finished) { g.Sitters[1].Forfeit = true }, [3]int{downTwice, upTwice, 1065}},
		"two together":   {func(g *lobby.Finished) { g.Sitters[2].Household = g.Sitters[1].Household }, [3]int{up, up, downTwice}},
		"all at one": {func(g *lobby.Finished) {
			g.Sitters[1].Household, g.Sitters[2].Household, g.Sitters[4].Household = 1, 1, 1
		}, [3]int{same, same, same}},
		"one against two": {func(g *lobby.Finished) { g.Sitters[2].Household = g.Sitters[4].Household }, [3]int{upTwice, down, down}},
	} {
		t.Run(name, func(t *testing.T) {
			s := open(t, t.TempDir())
			ana, jo, li := join(t, s, "ana"), join(t, s, "jo"), join(t, s, "li")
			game := inOrder(t, robot(bot.Hard), ana, jo, guest("kim"), li)
			c.change(game)
			finish(t, s, game)
			assert.Equal(t, c.want, [3]int{standing(t, s, ana).Rating, standing(t, s, jo).Rating, standing(t, s, li).Rating})
		})
	}
}

func TestTopListsThoseWhoHaveMetFiveOthers(t *testing.T) {
	s := open(t, t.TempDir())
	ana, jo := join(t, s, "ana"), join(t, s, "jo")
	names := func(game *rules.Game) (names []string) {
		top, err := s.Top(game, 10)
		require.NoError(t, err)
		for _, row := range top {
			names = append(names, fmt.Sprint(row.Rank, " ", row.Name))
		}
		return names
	}
	for range 6 {
		finish(t, s, inOrder(t, jo, ana))
	}
	for i := range 3 {
		finish(t, s, inOrder(t, jo, ana, join(t, s, fmt.Sprint("rival", i))))
	}
	puppet := join(t, s, "puppet")
	puppet.Household = ana.Household
	finish(t, s, inOrder(t, ana, puppet))
	assert.Empty(t, names(liars.Game))
	assert.Equal(t, 1, standing(t, s, ana).ToMeet)
	assert.Zero(t, standing(t, s, ana).Rank)

	finish(t, s, inOrder(t, jo, ana, join(t, s, "fifth")))
	assert.Equal(t, []string{"1 jo", "2 ana"}, names(liars.Game))
	assert.Equal(t, 2, standing(t, s, ana).Rank)
	assert.Empty(t, names(poker.Game))

	require.NoError(t, s.Forget(jo.Owner.Account))
	assert.Equal(t, []string{"1 ana"}, names(liars.Game))
}

func TestBluffsAndCallsAreTallied(t *testing.T) {
	for _, kind := range []*rules.Game{liars.Game, poker.Game} {
		s := open(t, t.TempDir())
		ana, jo := join(t, s, "ana"), join(t, s, "jo")
		jo.Forfeit = true
		game := playOut(t, kind, 3, jo, ana, robot(bot.Easy))
		finish(t, s, game)

		// Each round's feats, from the cups as a replay lifts them.
		want, judged := map[rules.FeatKind]Score{}, 0
		var before record.Step
		for step, err := range game.Script.Steps() {
			require.NoError(t, err)
			if len(step.Rounds) > judged {
				for _, feat := range kind.Feats(step.Rounds[judged], []rules.Dice{before.Views[0].Dice, before.Views[1].Dice, before.Views[2].Dice}) {
					if feat.Seat == 1 {
						want[feat.Kind] = want[feat.Kind].plus(oneTry(feat.CameOff))
					}
				}
			}
			before, judged = step, len(step.Rounds)
		}
		require.NotEmpty(t, want)
		assert.Equal(t, []Score{want[rules.Bluff], want[rules.Call]}, []Score{standing(t, s, ana).Bluffs, standing(t, s, ana).Calls})
		assert.Equal(t, []Score{{}, {}}, []Score{standing(t, s, jo).Bluffs, standing(t, s, jo).Calls})
	}
}

func TestTheRecordAgainstEachBotLevel(t *testing.T) {
	s := open(t, t.TempDir())
	ana := join(t, s, "ana")
	finish(t, s, inOrder(t, robot(bot.Hard), ana, robot(bot.Easy), robot(bot.Hard)))
	finish(t, s, inOrder(t, ana, robot(bot.Hard)))
	left := ana
	left.Forfeit = true
	finish(t, s, inOrder(t, left, robot(bot.Easy)))

	got := standing(t, s, ana)
	assert.Equal(t, map[bot.Level]Score{bot.Easy: {1, 2}, bot.Hard: {1, 2}}, got.Bots)
	assert.Equal(t, "1 of 3", got.Games.String())
	assert.Zero(t, got.RatedGames)
}
