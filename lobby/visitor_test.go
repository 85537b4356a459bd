package lobby_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/lobby"
	"undercup/player"
	"undercup/rules/liars"
)

func TestAnAccountHoldsOneSeat(t *testing.T) {
	inClub(t, func(c *club) {
		first, second := c.enter("a"), c.enter("a")
		assert.Equal(c, first.name(), second.name())
		assert.Empty(c, c.store.accounts, "a visit alone stores nothing")
		require.NoError(c, first.New(lobby.NewSetup(liars.Game)))
		code := first.code()

		var held *lobby.HeldError
		require.ErrorAs(c, second.Join(code), &held)
		assert.True(c, held.Connected)
		require.NoError(c, second.BecomeGuest())
		require.NoError(c, second.Join(code))
		assert.NotEqual(c, first.name(), second.name())
		require.NoError(c, first.Start())

		third := c.enter("a")
		dice := first.table().Game.Dice
		require.NoError(c, third.Resume(""))
		assert.Equal(c, dice, third.table().Game.Dice)
		require.ErrorIs(c, first.Take().Ended, lobby.ErrTakenOver)
		first.Close()
		assert.False(c, second.table().Seats[0].Away)

		third.Close()
		require.ErrorAs(c, c.enter("a").Play(liars.Game), &held)
		assert.Equal(c, lobby.Held{Code: lobby.Code(code), Playing: true}, held.Held)
	})
}

func TestASeatWithNoGameIsGivenUpForANewOne(t *testing.T) {
	inClub(t, func(c *club) {
		ana := c.enter("a")
		require.NoError(c, ana.New(lobby.NewSetup(liars.Game)))
		ana.Close()
		require.NoError(c, c.enter("a").New(lobby.NewSetup(liars.Game)))
		assert.Equal(c, 1, c.storedTables())
	})
}

func TestNamesAreUniqueWhateverTheirCase(t *testing.T) {
	inClub(t, func(c *club) {
		ana, guest := c.enter("a"), c.enter("")
		require.NoError(c, ana.New(lobby.NewSetup(liars.Game)))
		require.NoError(c, ana.Rename("Ana"))
		assert.Equal(c, "Ana", ana.table().Seats[0].Name)
		require.NoError(c, guest.Rename("Bo"))
		require.ErrorContains(c, ana.Rename("BO"), "the name BO is taken: try another")
		require.NoError(c, ana.Leave())
		ana.Close()
		require.ErrorContains(c, guest.Rename("ANA"), "taken")
		assert.Equal(c, "Bo", guest.name())
		require.Error(c, guest.Rename("marlow"))
	})
}

func TestAVisitorIsNeverWithoutAName(t *testing.T) {
	inClub(t, func(c *club) {
		ana := c.enter("a")
		c.store.with(func() { c.store.unreadable = assert.AnError })
		require.ErrorIs(c, ana.BecomeGuest(), assert.AnError)
		assert.NotEmpty(c, ana.name())
	})
}

func TestTalk(t *testing.T) {
	inClub(t, func(c *club) {
		ana, bo := c.pair()
		require.NoError(c, ana.Say("no\x1b[2J\u202e way\r\nat all"))
		assert.Contains(c, bo.heard(), "no way at all")
		require.NoError(c, ana.Say(strings.Repeat("骰", 300)))
		require.ErrorContains(c, ana.Say(strings.Repeat("骰", 301)), "chat-length")

		assert.True(c, bo.Mute(strings.ToUpper(ana.name())))
		assert.NotContains(c, bo.heard(), "no way at all")
		assert.Contains(c, ana.heard(), "no way at all")
		assert.False(c, bo.Mute(ana.name()))

		for range 8 {
			require.NoError(c, ana.Say("ha"))
		}
		require.ErrorContains(c, ana.Say("ha"), "chat-rate")
		require.NoError(c, c.Silence(bo.name(), true))
		require.ErrorContains(c, c.enter(bo.Origin().Key).Say("hi"), "muted")
	})
}

func TestTheHallIsSentOnlyToThoseWhoLookAndInBatches(t *testing.T) {
	inClub(t, func(c *club) {
		looker, other := c.enter(""), c.enter("")
		looker.Look(true)
		assert.Equal(c, 2, looker.Take().Hall.Online)
		<-looker.Changed()

		wakes := 0
		for range 100 {
			require.NoError(c, c.enter("").New(setupWith(func(s *lobby.Setup) { s.Public = true })))
			c.pass(20 * time.Millisecond)
			select {
			case <-looker.Changed():
				wakes++
			default:
			}
		}
		require.NoError(c, c.enter("").New(lobby.NewSetup(liars.Game)))
		c.pass(2 * time.Second)
		assert.LessOrEqual(c, wakes, 3)
		assert.Equal(c, 100, looker.Take().Hall.Public)
		assert.Empty(c, other.Changed())

		require.NoError(c, looker.Say("anyone for poker?"))
		assert.Equal(c, "anyone for poker?", looker.Take().Hall.Talk[0].Text)
	})
}

func TestAKickHangsUpOnAStalledClient(t *testing.T) {
	inClub(t, func(c *club) {
		hungUp := make(chan struct{})
		v, err := c.Enter(player.Origin{}, func() { close(hungUp) })
		require.NoError(c, err)
		require.NoError(c, c.Kick(v.Account().Name, "an admin kicked you"))
		require.EqualError(c, v.Take().Ended, "an admin kicked you")
		<-hungUp
	})
}
