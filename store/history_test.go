package store

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/rules/liars"
)

func TestAFinishedGameComesBackAsItWasPlayed(t *testing.T) {
	s := open(t, t.TempDir())
	ana, kim := join(t, s, "ana"), guest("kim")
	ana.Seed, kim.Seed = `'); DROP TABLE games; -- "é"`, "骰子"
	for _, kind := range games.All {
		for seed := range uint64(5) {
			played := playOut(t, kind, seed, ana, robot(bot.Hard), kim)
			game, err := s.Game(" " + strings.ToUpper(finish(t, s, played)) + "\r\n")
			require.NoError(t, err)
			assert.Equal(t, played.Script, game.Script)
			assert.Zero(t, game.KeptUntil)
			assert.Less(t, len(packMoves(game.Moves)), 32+3*len(game.Moves))
		}
	}
	_, err := s.Game("nothing")
	assert.ErrorIs(t, err, ErrNoGame)
}

func TestHistoryIsPagedWithTheLatestFirst(t *testing.T) {
	s := open(t, t.TempDir())
	ana, jo := join(t, s, "ana"), join(t, s, "jo")
	first := finish(t, s, inOrder(t, robot(bot.Easy), ana, jo))
	var last string
	for range PageSize {
		last = finish(t, s, inOrder(t, ana, guest("kim")))
	}

	page, err := s.Games(ana.Owner.Account, 1)
	require.NoError(t, err)
	require.Len(t, page.Games, PageSize)
	assert.True(t, page.More)
	assert.Equal(t, last, page.Games[0].ID)
	assert.Nil(t, page.Games[0].RatingChange)

	page, err = s.Games(ana.Owner.Account, 2)
	require.NoError(t, err)
	require.Len(t, page.Games, 1)
	assert.False(t, page.More)
	game := page.Games[0]
	assert.Equal(t, first, game.ID)
	assert.Equal(t, []Seat{{"Marlow", bot.Easy, 1}, {"ana", "", 2}, {"jo", "", 3}}, game.Seats)
	assert.Equal(t, 2, game.Place())
	assert.Equal(t, new(138), game.RatingChange)

	page, err = s.Games(ana.Owner.Account, int(^uint(0)>>1))
	require.NoError(t, err)
	assert.Empty(t, page.Games)
}

func TestPracticeGamesAreKeptForADay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		s, err := Open(dir)
		require.NoError(t, err)
		ana := join(t, s, "ana")
		kept := finish(t, s, inOrder(t, ana, robot(bot.Easy)))
		practise := func() string {
			game := inOrder(t, ana, robot(bot.Easy))
			game.Practice = true
			return finish(t, s, game)
		}
		for range sweepSize {
			practise()
		}
		id := practise()
		game, err := s.Game(id)
		require.NoError(t, err)
		assert.Equal(t, time.Now().Add(24*time.Hour).UTC(), game.KeptUntil)
		require.NoError(t, s.Close())

		s = open(t, dir)
		time.Sleep(time.Hour)
		practise()
		time.Sleep(23 * time.Hour)
		_, err = s.Game(id)
		require.ErrorIs(t, err, ErrNoGame)
		page, err := s.Games(ana.Owner.Account, 1)
		require.NoError(t, err)
		assert.Len(t, page.Games, 2)

		time.Sleep(sweepLag + time.Second)
		assert.Equal(t, 2, count(t, s, "games"))
		time.Sleep(time.Hour)
		assert.Equal(t, []int{1, 2, 1}, []int{count(t, s, "games"), count(t, s, "seats"), count(t, s, "history")})
		_, err = s.Game(kept)
		require.NoError(t, err)
		assert.Nil(t, s.sweeper.timer, "nothing is left to wake for")
	})
}

func TestAForgottenPlayerLeavesNamelessSeats(t *testing.T) {
	s := open(t, t.TempDir())
	jo, ana := join(t, s, "jo"), join(t, s, "ana")
	before, inPlay := finish(t, s, inOrder(t, ana, jo)), inOrder(t, ana, jo)
	require.NoError(t, s.Forget(ana.Owner.Account))
	newAna := join(t, s, "ana")
	require.NotEqual(t, ana.Owner, newAna.Owner)

	for _, id := range []string{before, finish(t, s, inPlay)} {
		game, err := s.Game(id)
		require.NoError(t, err)
		assert.Equal(t, []string{"", "jo"}, []string{game.Seats[0].Name, game.Seats[1].Name})
		_, err = game.Record()
		require.NoError(t, err)
	}
	assert.Equal(t, []int{2, 1, 2}, []int{count(t, s, "keys"), count(t, s, "standings"), count(t, s, "history")})
	assert.ErrorIs(t, s.Forget(ana.Owner.Account), ErrNoAccount)
}

func FuzzUnpackMoves(f *testing.F) {
	f.Add(packMoves(playOut(f, liars.Game, 1, guest("a"), guest("b")).Script.Moves))
	f.Add(packMoves([]rules.Play{{Seat: rules.MostSeats - 1, Move: rules.Move{Verb: "raise", N: 1 << 30}}}))
	f.Add([]byte("bid\n\x08\x80"))
	f.Fuzz(func(t *testing.T, packed []byte) {
		if plays, err := unpackMoves(packed); err == nil {
			again, err := unpackMoves(packMoves(plays))
			require.NoError(t, err)
			require.Equal(t, plays, again)
		}
	})
}
