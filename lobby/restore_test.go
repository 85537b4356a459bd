package lobby_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/liars"
)

func TestTablesComeBackAndClocksWaitTwoMinutes(t *testing.T) {
	inClub(t, func(c *club) {
		first, second := c.pair()
		require.NoError(c, first.move(bid(2, 3)))
		guest := c.enter("")
		require.NoError(c, guest.New(lobby.NewSetup(liars.Game)))
		token, waiting, before := guest.Token(), guest.table(), first.table()
		assert.NotContains(c, string(c.store.tables[waiting.Code]), string(token))

		c.restart()
		require.ErrorIs(c, second.Take().Ended, lobby.ErrStopping)
		guest, first = c.enter(""), c.enter(first.Origin().Key)
		require.NoError(c, guest.Resume(string(token)))
		assert.Equal(c, waiting.Code, guest.table().Code)
		assert.Equal(c, waiting.Commitment, guest.table().Commitment)
		require.NoError(c, first.Resume(""))
		assert.Equal(c, before.Game, first.table().Game)

		c.pass(119 * time.Second)
		assert.Equal(c, 1, first.table().Game.Seq)
		c.pass(3 * time.Second)
		assert.Equal(c, 2, first.table().Game.Seq)
	})
}

func TestAGameThatCannotBeReplayedIsSetAsideAlone(t *testing.T) {
	for name, damage := range map[string]func(*lobby.LiveTable){
		"an illegal move": func(table *lobby.LiveTable) { table.Moves = []rules.Play{{Move: liar}} },
		"a bad setup":     func(table *lobby.LiveTable) { table.Setup.Pace = "glacial" },
		"a lost seed":     func(table *lobby.LiveTable) { table.Deal.Seeds = table.Deal.Seeds[1:] },
	} {
		inClub(t, func(c *club) {
			c.pair()
			cy := c.enter("c")
			require.NoError(c, cy.New(setupWith(func(s *lobby.Setup) { s.Bots = 1 })))
			broken := cy.table().Code
			c.Close()

			var table lobby.LiveTable
			require.NoError(c, json.Unmarshal(c.store.tables[broken], &table.SavedTable))
			damage(&table)
			require.NoError(c, c.store.Commit(lobby.Change{Code: broken, Table: &table.SavedTable}))
			c.store.moves[broken] = table.Moves
			c.open()
			assert.Equal(c, []lobby.Code{broken}, c.store.aside, name)
			assert.False(c, c.HoldsSeat("c"))
			assert.True(c, c.HoldsSeat("a"))
		})
	}
}

func TestAFullDiskRefusesMovesLosesNothingAndRecovers(t *testing.T) {
	inClub(t, func(c *club) {
		first, second := c.pair()
		require.NoError(c, first.move(bid(2, 3)))
		before := second.table().Game

		c.fillDisk(true)
		require.ErrorIs(c, second.move(liar), errDiskFull)
		require.ErrorIs(c, second.Leave(), errDiskFull)
		require.ErrorIs(c, c.enter("c").New(lobby.NewSetup(liars.Game)), errDiskFull)
		c.pass(10 * time.Minute)
		assert.Equal(c, before, second.table().Game)
		assert.False(c, second.table().Seats[before.You].StandIn)
		assert.Contains(c, first.heard()[len(first.heard())-1], "cannot save moves")
		assert.False(c, c.HoldsSeat("c"))

		c.fillDisk(false)
		c.finish(first, second)
	})
}
