package lobby_test

import (
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/lobby"
	"undercup/rules/liars"
)

func TestQuickPlayStartsAtOnceOnAnEmptyServer(t *testing.T) {
	inClub(t, func(c *club) {
		ana := c.enter("a")
		require.NoError(c, ana.Play(liars.Game))
		view := ana.table()
		assert.Equal(c, lobby.Playing, view.Phase)
		assert.Len(c, view.Seats, 4)
		assert.False(c, view.Rated)
	})
}

func TestQuickPlayWaitsTenSecondsAndRatesTwoKeys(t *testing.T) {
	inClub(t, func(c *club) {
		ana, bo, cy, dropper := c.enterFrom("a", 1), c.enterFrom("b", 2), c.enterFrom("c", 1), c.enter("")
		for _, p := range []person{ana, bo, dropper, cy} {
			require.NoError(c, p.Play(liars.Game))
		}
		dropper.Close()
		require.ErrorContains(c, ana.AddBot(""), "quick play")
		c.pass(9 * time.Second)
		assert.Equal(c, lobby.Waiting, ana.table().Phase)
		c.pass(time.Second)
		assert.True(c, ana.table().Rated)
		assert.True(c, ana.table().Seats[3].Bot())
		require.ErrorContains(c, ana.Stop(), "rated")

		cy.Close()
		c.finish(ana, bo)
		seats := c.finished()[0].Sitters
		assert.Equal(c, seats[0].Household, seats[2].Household)
		assert.NotEqual(c, seats[0].Household, seats[1].Household)
		assert.Equal(c, []bool{false, false, true}, []bool{seats[0].Forfeit, seats[1].Forfeit, seats[2].Forfeit})
	})
}

func TestAGameThatAnAdminCutsShortIsKeptButNotRated(t *testing.T) {
	inClub(t, func(c *club) {
		ana, bo := c.enter("a"), c.enter("b")
		require.NoError(c, ana.Play(liars.Game))
		require.NoError(c, bo.Play(liars.Game))
		c.pass(10 * time.Second)
		require.True(c, ana.table().Rated)
		require.NoError(c, c.CloseRoom(ana.code()))
		assert.False(c, c.finished()[0].Rated)
	})
}

func TestAQuickTableThatAFullDiskKeptStillExpires(t *testing.T) {
	inClub(t, func(c *club) {
		ana, bo := c.enter("a"), c.enter("b")
		require.NoError(c, ana.Play(liars.Game))
		c.fillDiskAfter(1)
		require.NoError(c, ana.Leave())
		require.ErrorIs(c, bo.Play(liars.Game), errDiskFull)
		c.fillDisk(false)
		c.pass(25 * time.Hour)
		assert.Zero(c, c.storedTables())
	})
}

func TestACrowdFillsQuickTablesOfSix(t *testing.T) {
	inClub(t, func(c *club) {
		var people []person
		for range 60 {
			people = append(people, c.enter(""))
		}
		var sitting sync.WaitGroup
		for _, p := range people {
			sitting.Go(func() { assert.NoError(c, p.Play(liars.Game)) })
		}
		sitting.Wait()
		for _, p := range people {
			assert.Equal(c, lobby.Playing, p.table().Phase)
		}
		assert.Equal(c, 10, c.storedTables())
	})
}
