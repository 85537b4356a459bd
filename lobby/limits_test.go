package lobby_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/limit"
	"undercup/lobby"
	"undercup/player"
	"undercup/rules"
	"undercup/rules/liars"
	"undercup/rules/mexico"
)

func requireLimit(c *club, name limit.Name, err error) {
	c.Helper()
	var refusal *limit.Error
	require.ErrorAs(c, err, &refusal)
	assert.Equal(c, name, refusal.Limit)
}

func TestAtAnAddressesLimitOfTablesItsLongestAbandonedCloses(t *testing.T) {
	inClub(t, func(c *club) {
		var hosts []person
		for range 200 {
			hosts = append(hosts, c.enterFrom("", 1))
			require.NoError(c, hosts[len(hosts)-1].New(lobby.NewSetup(liars.Game)))
		}
		late := c.enterFrom("", 1)
		requireLimit(c, "tables-per-address", late.New(lobby.NewSetup(liars.Game)))
		require.NoError(c, c.enterFrom("", 2).New(lobby.NewSetup(liars.Game)))

		older, newer := hosts[7].Token(), hosts[3].Token()
		hosts[7].Close()
		c.pass(time.Second)
		hosts[3].Close()
		require.NoError(c, late.New(lobby.NewSetup(liars.Game)))
		assert.False(c, c.HoldsToken(string(older)))
		assert.True(c, c.HoldsToken(string(newer)))
	})
}

func TestGuessesAndNewAccountsAreLimitedForEachAddress(t *testing.T) {
	inClub(t, func(c *club) {
		guesser := c.enterFrom("", 1)
		for i := range 200 {
			require.ErrorContains(c, guesser.Join("000000"), "no table")
			require.NoError(c, c.enterFrom(player.Key(fmt.Sprint(i)), 1).Rename(fmt.Sprint("player", i)))
		}
		requireLimit(c, "code-guesses", guesser.Join("000000"))
		requireLimit(c, "code-guesses", guesser.Resume("00000000000000000000"))
		requireLimit(c, "new-accounts", c.enterFrom("one more", 1).New(lobby.NewSetup(liars.Game)))
		require.NoError(c, c.enterFrom("elsewhere", 2).New(lobby.NewSetup(liars.Game)))
	})
}

func TestAtTheLimitOfAllTablesTheLongestAbandonedCloses(t *testing.T) {
	inClub(t, func(c *club) {
		// A tournament counts as 32 tables.
		for range 10_000 / 32 {
			require.NoError(c, c.enter("").NewTournament(lobby.NewPlan(lobby.Knockout)))
		}
		open := func(p person) error { return p.New(lobby.NewSetup(liars.Game)) }
		var hosts []person
		for i := range 10_000 % 32 {
			hosts = append(hosts, c.enter(""))
			require.NoError(c, open(hosts[i]))
		}
		requireLimit(c, "max-tables", open(c.enter("")))

		older, newer := hosts[7].Token(), hosts[3].Token()
		hosts[7].Close()
		c.pass(time.Second)
		hosts[3].Close()
		require.NoError(c, open(c.enter("")))
		assert.False(c, c.HoldsToken(string(older)))
		assert.True(c, c.HoldsToken(string(newer)))

		require.NoError(c, c.enter("").Resume(string(newer)))
		requireLimit(c, "max-tables", open(c.enter("")))
	})
}

func TestWatchersShareOneRateOfTalkThatSparesThePlayers(t *testing.T) {
	inClub(t, func(c *club) {
		ana, bo := c.pair()
		heckle := func() error {
			watcher := c.enter("")
			require.NoError(c, watcher.Watch(ana.code()))
			return watcher.Say("call it!")
		}
		for range 20 {
			require.NoError(c, heckle())
		}
		requireLimit(c, "watcher-chat-rate", heckle())
		require.NoError(c, ana.Say("hush"))
		assert.Contains(c, bo.heard(), "hush")
		c.pass(time.Second)
		require.NoError(c, heckle())
	})
}

// stuckDice settle the roll-off between two seats, and then show only 4s.
type stuckDice struct{ rolled bool }

func (d *stuckDice) Roll() rules.Face {
	if d.rolled {
		return 4
	}
	d.rolled = true
	return 6
}

func TestAGameWithoutEndIsStopped(t *testing.T) {
	inClub(t, func(c *club) {
		c.config.Dice = func(rules.Secret, []string) rules.Roller { return &stuckDice{} }
		c.restart()
		// In Mexico, a seat that matches the score before it must roll again.
		ana, bo := c.enter("a"), c.enter("b")
		c.seat(lobby.NewSetup(mexico.Game), ana, bo)
		c.finish(ana, bo)

		moves := c.finished()[0].Script.Moves
		require.Len(c, moves, 10_001)
		assert.Equal(c, rules.Stop, moves[10_000].Move.Verb)
		assert.Equal(c, []int{1, 1}, ana.table().Game.Places)
		assert.Contains(c, strings.Join(bo.heard(), " "), "limit: game-length")
	})
}

func TestAnAddressStoresOnlySoManyGames(t *testing.T) {
	for name, kind := range map[limit.Name]struct {
		pace, otherPace lobby.Pace
		bytes           int
	}{
		"stored-games":    {lobby.NormalPace, lobby.InstantPace, 20 << 20},
		"stored-practice": {lobby.InstantPace, lobby.NormalPace, 1 << 30},
	} {
		inClub(t, func(c *club) {
			start := func(p person, pace lobby.Pace) error {
				require.NoError(c, p.New(setupWith(func(s *lobby.Setup) { s.Bots, s.Wait, s.Pace = 1, true, pace })))
				return p.Start()
			}
			ana := c.enterFrom("a", 1)
			c.SpendStorage(ana.Origin().Address, kind.pace == lobby.InstantPace, kind.bytes-100)
			require.NoError(c, start(ana, kind.pace))
			require.NoError(c, ana.Stop())

			requireLimit(c, name, ana.Start())
			requireLimit(c, name, start(c.enterFrom("b", 1), kind.pace))
			require.NoError(c, start(c.enterFrom("c", 1), kind.otherPace))
			require.NoError(c, start(c.enterFrom("d", 2), kind.pace))
			organiser, plan := c.enterFrom("e", 1), lobby.NewPlan(lobby.Knockout)
			plan.Fill = 4
			require.NoError(c, organiser.NewTournament(plan))
			requireLimit(c, name, organiser.Start())
			if kind.pace == lobby.NormalPace {
				requireLimit(c, name, c.enterFrom("f", 1).Play(liars.Game))
			}
			c.pass(time.Minute)
			require.NoError(c, ana.Start())
		})
	}
}

func TestSeedsAreShortAndChangesAreSlowed(t *testing.T) {
	inClub(t, func(c *club) {
		ana := c.enter("a")
		require.NoError(c, ana.New(lobby.NewSetup(liars.Game)))
		requireLimit(c, "seed-length", ana.Seed(strings.Repeat("骰", 65)))
		began := time.Now()
		for range 200 {
			require.NoError(c, ana.Seed(strings.Repeat("骰", 64)))
		}
		assert.InDelta(c, 2, time.Since(began).Seconds(), 0.1)
	})
}
