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
	"undercup/rules/rulestest"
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

// scripted is a game of two that is stopped after some moves. Seat 0 leads.
func scripted(t *testing.T, game *rules.Game, dice string, sitters []lobby.Sitter, moves ...string) *lobby.Finished {
	finished := playOut(t, game, 1, sitters...)
	match := rules.NewMatch(game, finished.Script.Options, 2, &rulestest.Rigged{Faces: "61" + dice})
	for _, text := range append(moves, "stop") {
		var move rules.Move
		require.NoError(t, move.UnmarshalText([]byte(text)))
		require.NoError(t, match.Apply(match.Turn(), move))
	}
	finished.End = match.View(rules.Nobody)
	return finished
}

func TestBluffsAndCallsAreTallied(t *testing.T) {
	s := open(t, t.TempDir())
	two := []lobby.Sitter{join(t, s, "ana"), join(t, s, "jo")}
	finish(t, s, scripted(t, liars.Game, "22333 44455  22333 4445", two,
		"bid 1 2", "bid 1 4", "bid 2 6", "bid 3 6", "liar", // ana's bluff holds, and jo's is caught
		"bid 2 3", "liar")) // ana calls a true bid
	assert.Equal(t, Tally{Games: Score{0, 1}, Bluffs: Score{1, 1}, Calls: Score{1, 2}, Bots: map[bot.Level]Score{}}, standing(t, s, two[0]).Tally)
	assert.Equal(t, Tally{Games: Score{0, 1}, Bluffs: Score{0, 1}, Bots: map[bot.Level]Score{}}, standing(t, s, two[1]).Tally)
}

func TestPokerCallsAreTallied(t *testing.T) {
	s := open(t, t.TempDir())
	two := []lobby.Sitter{join(t, s, "ana"), join(t, s, "jo")}
	finish(t, s, scripted(t, poker.Game, "12346 66666  66666 12346", two, "raise 2", "call", "raise 2", "fold"))
	finish(t, s, scripted(t, poker.Game, "66666 12346", two, "raise 2", "call"))
	assert.Equal(t, Score{}, standing(t, s, two[0]).Calls)
	assert.Equal(t, Score{1, 2}, standing(t, s, two[1]).Calls)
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
