package lobby_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/liars"
)

func TestABotMakesOneLateMoveAndTakesTheSeatAfterTwo(t *testing.T) {
	inClub(t, func(c *club) {
		idle, busy := c.pair()
		seat := idle.table().You
		assert.Equal(c, time.Now().Add(30*time.Second), idle.table().Deadline)
		c.pass(29 * time.Second)
		assert.Zero(c, idle.table().Game.Seq)
		c.pass(time.Second)
		assert.Equal(c, 1, idle.table().Game.Seq)
		assert.False(c, idle.table().Seats[seat].StandIn)

		c.playUntil(func() bool { return idle.table().Seats[seat].StandIn }, busy)
		moves := 0
		for _, round := range append(idle.table().Game.Rounds, &rules.Round{Moves: idle.table().Game.Moves}) {
			for _, play := range round.Moves {
				if play.Seat == seat {
					moves++
				}
			}
		}
		assert.Equal(c, 2, moves)
		idle.Back()
		assert.False(c, busy.table().Seats[seat].StandIn)
	})
}

func TestTheClockWaitsForTheReveal(t *testing.T) {
	inClub(t, func(c *club) {
		first, second := c.pair()
		require.NoError(c, first.move(bid(1, 2)))
		require.NoError(c, second.move(liar))
		view := first.table()
		assert.True(c, view.RevealUntil.After(time.Now()))
		assert.Equal(c, view.RevealUntil.Add(30*time.Second), view.Deadline)
	})
}

func TestAMinuteAwayBringsAStandInUntilTheOwnerIsBack(t *testing.T) {
	inClub(t, func(c *club) {
		ana, guest := c.enter("a"), c.enter("")
		c.seat(setupWith(func(s *lobby.Setup) { s.Turn = 0 }), ana, guest)
		token, name := guest.Token(), guest.name()
		guest.Close()
		c.pass(59 * time.Second)
		assert.Equal(c, lobby.SeatView{Name: name, Away: true}, ana.table().Seats[1])
		require.ErrorContains(c, c.enter("").Rename(name), "taken")
		c.pass(time.Second)
		assert.True(c, ana.table().Seats[1].StandIn)

		back := c.enter("some key")
		require.ErrorContains(c, back.Resume("x"+string(token)), "holds no seat")
		require.NoError(c, back.Resume(string(token)))
		assert.Equal(c, lobby.SeatView{Name: name}, ana.table().Seats[1])
		assert.Equal(c, name, back.name())
		require.NoError(c, back.Leave())
		assert.False(c, c.HoldsToken(string(token)))
	})
}

func TestAnEmptyTablePausesForADay(t *testing.T) {
	inClub(t, func(c *club) {
		ana := c.enter("a")
		require.NoError(c, ana.New(setupWith(func(s *lobby.Setup) { s.Bots = 2 })))
		seq := ana.table().Game.Seq
		ana.Close()
		c.pass(23 * time.Hour)
		ana = c.enter("a")
		require.NoError(c, ana.Resume(""))
		assert.Equal(c, seq, ana.table().Game.Seq)

		ana.Close()
		c.pass(24 * time.Hour)
		assert.Zero(c, c.storedTables())
		assert.False(c, c.HoldsSeat("a"))
		assert.Len(c, c.finished(), 1, "the record is kept")
	})
}

func TestBotsLeavePeopleTwoSecondsBeforeCallingOutOfTurn(t *testing.T) {
	inClub(t, func(c *club) {
		ana, bo := c.enter("a"), c.enter("b")
		require.NoError(c, ana.New(setupWith(func(s *lobby.Setup) {
			s.Options, s.Pace = rules.Options{"challenge": "anyone", "rounds": "100"}, lobby.InstantPace
		})))
		require.NoError(c, bo.Join(ana.code()))
		require.NoError(c, ana.AddBot(""))
		require.NoError(c, ana.Start())
		for ana.table().Game.Turn != 0 {
			require.NoError(c, bo.move(bid(bo.table().Game.Detail.(liars.Bidding).Standing.Quantity+1, 2)))
		}
		game := ana.table().Game
		require.NoError(c, ana.move(bid(game.Detail.(liars.Bidding).InPlay, 1)))
		c.pass(1999 * time.Millisecond)
		assert.Len(c, ana.table().Game.Rounds, len(game.Rounds))
		c.pass(time.Millisecond)
		last := ana.table().Game.Rounds[len(game.Rounds)]
		assert.Equal(c, rules.Seat(2), last.Detail.(liars.Reveal).Caller)
	})
}
