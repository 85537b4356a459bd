package lobby_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/rules/liars"
)

func TestEveryGamePlaysToARecordThatMatchesItsCommitment(t *testing.T) {
	for _, game := range games.All {
		inClub(t, func(c *club) {
			ana, setup := c.enter("a"), lobby.NewSetup(game)
			setup.Bots, setup.Wait = 2, true
			require.NoError(c, ana.New(setup))
			require.NoError(c, ana.Seed("  my\x1b[31m seed\n"))
			promised := ana.table().Commitment
			require.NoError(c, ana.Start())
			assert.Equal(c, promised, ana.table().Commitment)
			require.ErrorContains(c, ana.Seed("late"), "already fixed")
			c.finish(ana)

			end := ana.table()
			record, err := c.finished()[0].Script.Record()
			require.NoError(c, err)
			assert.Equal(c, promised, record.Commitment)
			assert.Equal(c, []string{"my seed", "", ""}, record.Seeds)
			assert.Equal(c, end.Game.Places, record.Places)
			assert.Equal(c, promised, end.Played)
			assert.NotEqual(c, promised, end.Commitment)
			assert.Empty(c, end.Seats[0].Seed)
		})
	}
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	inClub(t, func(c *club) {
		first, second := c.pair()
		watcher := c.enter("")
		require.NoError(c, watcher.Watch(first.code()))
		require.NoError(c, first.move(bid(2, 3)))
		before := second.table()

		require.ErrorIs(c, first.move(bid(3, 3)), rules.ErrNotTurn)
		require.ErrorContains(c, second.move(bid(2, 2)), "does not beat")
		require.ErrorIs(c, second.Move(before.GameID, 0, liar), lobby.ErrLate)
		require.ErrorIs(c, second.Move("another", 1, liar), lobby.ErrLate)
		require.ErrorContains(c, second.move(rules.Move{Verb: rules.Stop}), "not a move")
		require.ErrorContains(c, watcher.move(liar), "watching")
		assert.Same(c, before, second.table())
	})
}

func TestNobodySeesAMoveBeforeItIsStored(t *testing.T) {
	inClub(t, func(c *club) {
		first, second := c.pair()
		var seen []int
		c.store.committing = func(lobby.Change) {
			seen = append(seen, first.Take().Table.Game.Seq, second.Take().Table.Game.Seq)
		}
		require.NoError(c, first.move(bid(2, 3)))
		assert.Equal(c, []int{0, 0}, seen)
		assert.Equal(c, 1, second.table().Game.Seq)
	})
}

func TestSetupsAreChecked(t *testing.T) {
	for want, edit := range map[string]func(*lobby.Setup){
		"--seats is from 2 to 8":  func(s *lobby.Setup) { s.Seats = 9 },
		"--bots is from 0 to 7":   func(s *lobby.Setup) { s.Bots = 8 },
		"leaves you no seat":      func(s *lobby.Setup) { s.Seats, s.Bots = 3, 3 },
		"--turn is from 1s to 1h": func(s *lobby.Setup) { s.Turn = time.Millisecond },
		"did you mean fast":       func(s *lobby.Setup) { s.Pace = "fats" },
		"--dice":                  func(s *lobby.Setup) { s.Options = rules.Options{"dice": "9"} },
	} {
		inClub(t, func(c *club) {
			require.ErrorContains(c, c.enter("").New(setupWith(edit)), want)
			assert.Zero(c, c.storedTables())
		})
	}
}

func TestATableStartsWhenFullOnlyIfAskedTo(t *testing.T) {
	inClub(t, func(c *club) {
		for _, wait := range []bool{false, true} {
			ana, bo := c.enter(""), c.enter("")
			require.NoError(c, ana.New(setupWith(func(s *lobby.Setup) { s.Seats, s.Wait = 2, wait })))
			require.ErrorContains(c, ana.Start(), "needs 2 players")
			require.NoError(c, bo.Join(" "+strings.ToLower(ana.code())))
			assert.Equal(c, wait, ana.table().Phase == lobby.Waiting)
			if wait {
				require.ErrorContains(c, c.enter("").Join(ana.code()), "watch "+ana.code())
				require.ErrorContains(c, bo.Start(), "only the host")
			}
		}
	})
}

func TestOnlyPublicCodesAreSuggested(t *testing.T) {
	inClub(t, func(c *club) {
		for _, public := range []bool{false, true} {
			ana := c.enter("")
			require.NoError(c, ana.New(setupWith(func(s *lobby.Setup) { s.Public = public })))
			err := c.enter("").Join(ana.code()[:5] + "0")
			require.Error(c, err)
			assert.Equal(c, public, strings.Contains(err.Error(), ana.code()))
		}
	})
}

func TestRematchWaitsForEveryoneStillThereAndDealsInJoiners(t *testing.T) {
	inClub(t, func(c *club) {
		ana, bo := c.pair()
		joiner, watcher := c.enter(""), c.enter("")
		require.NoError(c, joiner.Join(ana.code()))
		require.NoError(c, watcher.Watch(ana.code()))
		assert.True(c, joiner.table().Queued)
		assert.Nil(c, joiner.table().Game.Dice)
		assert.Empty(c, joiner.Token())
		c.finish(ana, bo)

		winner := rules.Winners(ana.table().Game.Places)[0]
		require.NoError(c, ana.Rematch())
		assert.Equal(c, lobby.Over, ana.table().Phase)
		require.NoError(c, bo.Rematch())
		c.pass(time.Second)
		view := joiner.table()
		assert.Equal(c, lobby.Playing, view.Phase)
		assert.Equal(c, rules.Seat(2), view.You)
		assert.Len(c, view.Game.Dice, 5)
		assert.Equal(c, 1, view.Seats[winner].Wins)
		assert.NotEmpty(c, joiner.Token())
		assert.Equal(c, rules.Nobody, watcher.table().You)
	})
}

func TestASlowReaderStillGetsTheEndOfTheLastGame(t *testing.T) {
	inClub(t, func(c *club) {
		ana, bo := c.enter("a"), c.enter("b")
		c.seat(lobby.NewSetup(liars.Game), ana, bo)
		first := bo.table().GameID
		require.NoError(c, ana.Stop())
		require.NoError(c, ana.Start())
		update := bo.Take()
		require.Len(c, update.Missed, 1)
		assert.Equal(c, first, update.Missed[0].GameID)
		assert.Equal(c, lobby.Over, update.Missed[0].Phase)
		assert.Empty(c, bo.Take().Missed)
	})
}

func TestHosting(t *testing.T) {
	inClub(t, func(c *club) {
		ana, bo, cy := c.enter("a"), c.enter("b"), c.enter("c")
		c.seat(lobby.NewSetup(liars.Game), ana, bo, cy)
		code := ana.code()
		require.ErrorContains(c, ana.AddBot(""), "in play")
		require.ErrorContains(c, bo.Stop(), "only the host")
		require.ErrorContains(c, bo.Remove(cy.name()), "only the host")

		require.NoError(c, ana.Remove(strings.ToUpper(cy.name())))
		update := cy.Take()
		assert.Nil(c, update.Table)
		assert.Equal(c, []string{"The host removed you."}, update.Notices)
		require.ErrorContains(c, cy.Join(code), "removed you")
		require.NoError(c, ana.Stop())
		assert.Equal(c, []int{1, 1, 3}, bo.table().Game.Places)

		require.NoError(c, ana.ChangeSetup(setupWith(func(s *lobby.Setup) { s.Options, s.Turn = rules.Options{"dice": "3"}, 0 })))
		assert.Contains(c, bo.heard(), ana.name()+" changed the rules: dice 3, turn off.")
		require.NoError(c, ana.AddBot(bot.Easy))
		added := bo.table().Seats[2]
		assert.Equal(c, bot.Easy, added.Level)
		require.NoError(c, ana.Remove(added.Name))
		assert.Len(c, bo.table().Seats, 2)

		require.NoError(c, ana.Leave())
		assert.True(c, bo.table().Hosting())
		require.NoError(c, bo.Leave())
		assert.Zero(c, c.storedTables())
		require.ErrorContains(c, ana.Join(code), "no table")
	})
}

func TestAHostWhoStaysAwayIsReplaced(t *testing.T) {
	inClub(t, func(c *club) {
		ana, bo := c.enter("a"), c.enter("b")
		require.NoError(c, ana.New(lobby.NewSetup(liars.Game)))
		require.NoError(c, bo.Join(ana.code()))
		ana.Close()
		c.pass(59 * time.Second)
		assert.False(c, bo.table().Hosting())
		c.pass(time.Second)
		assert.True(c, bo.table().Hosting())
	})
}

func TestALeaverPlacesLastAndTheGameGoesOn(t *testing.T) {
	inClub(t, func(c *club) {
		leaver, stayer := c.pair()
		require.NoError(c, leaver.Leave())
		c.finish(stayer)
		view := stayer.table()
		assert.Equal(c, 1, view.Game.Places[view.You])
		assert.True(c, c.finished()[0].Sitters[1-view.You].Forfeit)
		require.ErrorContains(c, stayer.Rematch(), "needs 2 players")
		assert.Equal(c, lobby.Waiting, stayer.table().Phase)
	})
}

func TestAPanicEndsOneTableAlone(t *testing.T) {
	inClub(t, func(c *club) {
		c.config.Dice = func(secret rules.Secret, seeds []string) rules.Roller {
			if seeds[0] == "boom" {
				panic("no dice")
			}
			return rules.NewStream(secret, seeds)
		}
		c.restart()
		ana, bo := c.pair()
		cy := c.enter("c")
		require.NoError(c, cy.New(setupWith(func(s *lobby.Setup) { s.Bots, s.Wait = 1, true })))
		require.NoError(c, cy.Seed("boom"))
		require.Error(c, cy.Start())
		assert.Nil(c, cy.table())
		require.NoError(c, cy.Play(liars.Game))
		c.finish(ana, bo)
	})
}
