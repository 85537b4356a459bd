package lobby_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/lobby"
	"undercup/player"
	"undercup/rules"
	"undercup/rules/games"
)

func (p person) tournament() *lobby.TournamentView {
	synctest.Wait()
	return p.Take().Tournament
}

func (c *club) enterTournament(plan lobby.Plan, count int) (people []person) {
	for i := range count {
		people = append(people, c.enter(player.Key(fmt.Sprint("key", i))))
		if i == 0 {
			require.NoError(c, people[0].NewTournament(plan))
		} else {
			require.NoError(c, people[i].Join(string(people[0].tournament().Code)))
		}
	}
	return people
}

func (c *club) finishTournament(people ...person) *lobby.TournamentView {
	c.playUntil(func() bool { return people[0].tournament().Phase == lobby.Over }, people...)
	return people[0].tournament()
}

func champions(view *lobby.TournamentView) (entrants []int) {
	for i, entrant := range view.Entrants {
		if entrant.Place == 1 {
			entrants = append(entrants, i)
		}
	}
	return entrants
}

func TestAKnockoutSendsOnWinnersAndNeverAbsentees(t *testing.T) {
	inClub(t, func(c *club) {
		people := c.enterTournament(lobby.NewPlan(lobby.Knockout), 16)
		people[15].Close() // never shows; 14 stays connected and never moves
		require.ErrorContains(c, people[1].Start(), "only the host")
		require.NoError(c, people[0].Start())
		assert.Len(c, people[0].table().Game.Dice, 3)
		require.NoError(c, people[13].Leave())
		people = people[:13]
		c.playUntil(func() bool { return people[0].table().Game.Round > 2 }, people...)

		c.restart()
		for i, p := range people {
			people[i] = c.enter(p.Origin().Key)
			require.NoError(c, people[i].Resume(""))
		}
		view := c.finishTournament(people...)
		require.Len(c, view.Rounds, 2)
		var winners []int
		for _, heat := range view.Rounds[0] {
			winners = append(winners, heat.Entrants[rules.Winners(heat.Result.Places)[0]])
		}
		final := view.Rounds[1][0]
		assert.ElementsMatch(c, winners, final.Entrants)
		assert.Less(c, slices.Max(final.Entrants), 13)
		for seat, entrant := range final.Entrants {
			assert.Equal(c, final.Result.Places[seat], view.Entrants[entrant].Place)
		}
		for _, absentee := range view.Entrants[13:] {
			assert.Equal(c, 14, absentee.Place)
		}
		c.pass(time.Second)
		for _, p := range people {
			assert.Equal(c, final.Table, p.table().Code, "everyone is at the final")
			p.Close()
		}
		c.pass(time.Hour)
		assert.Zero(c, c.storedTables())
		assert.Empty(c, c.store.tournaments)
	})
}

func TestAKnockoutOfAnySizeHasOneChampion(t *testing.T) {
	for _, size := range []struct{ entrants, table int }{{4, 4}, {5, 4}, {7, 2}, {17, 8}, {64, 4}} {
		inClub(t, func(c *club) {
			plan := lobby.NewPlan(lobby.Knockout)
			plan.Fill, plan.TableSize = size.entrants, size.table
			// One round, and so a shared win at any table of three or more.
			plan.Series[0].Options = rules.Options{"rounds": "1"}
			host := c.enterTournament(plan, 1)[0]
			require.NoError(c, host.Start())
			view := c.finishTournament(host)
			assert.Len(c, view.Entrants, size.entrants)
			assert.Len(c, champions(view), 1)
			for _, heat := range slices.Concat(view.Rounds...) {
				assert.Len(c, rules.Winners(heat.Result.Places), 1)
				assert.Equal(c, len(heat.Entrants) > 2, heat.Result.RollOff != nil)
			}
		})
	}
}

func TestASeriesScoresByPlace(t *testing.T) {
	inClub(t, func(c *club) {
		people := c.enterTournament(lobby.NewPlan(lobby.Points), 3)
		require.ErrorContains(c, people[0].Start(), "needs 4 entrants")
		require.NoError(c, people[0].AddBot(""))
		people[2].Close()
		require.NoError(c, people[0].Start())
		view := c.finishTournament(people[:2]...)

		require.Len(c, view.Rounds, len(games.All))
		points := make([]int, 4)
		for _, heat := range slices.Concat(view.Rounds...) {
			for seat, entrant := range heat.Entrants {
				if entrant != 2 {
					points[entrant] += 5 - heat.Result.Places[seat]
				}
			}
		}
		for i, entrant := range view.Entrants {
			assert.Equal(c, points[i], entrant.Points)
			assert.Equal(c, points[i] == slices.Max(points), entrant.Place == 1)
		}
	})
}

func TestANewHostIsAnnouncedOnlyBeforeATournamentBegins(t *testing.T) {
	inClub(t, func(c *club) {
		people := c.enterTournament(lobby.NewPlan(lobby.Knockout), 5)
		people[0].Close()
		c.pass(time.Minute)
		require.NoError(c, people[1].Start())
		require.NoError(c, people[1].Leave())
		people[2].Close()
		talk := c.finishTournament(people[3:]...).Talk
		require.NoError(c, people[3].Leave())
		assert.Equal(c, talk, people[4].tournament().Talk)
		assert.Equal(c, []lobby.Line{{N: 1, Text: people[1].name() + " is the host now."}}, talk)
	})
}

func TestAnEntrantWatchesOtherHeatsOnlyOnceOut(t *testing.T) {
	inClub(t, func(c *club) {
		plan := lobby.NewPlan(lobby.Knockout)
		plan.Fill = 8
		host := c.enterTournament(plan, 1)[0]
		require.NoError(c, host.Start())
		own, heats := host.table().Code, host.tournament().Rounds[0]
		other := heats[slices.IndexFunc(heats, func(h lobby.Heat) bool { return h.Table != own })].Table
		require.ErrorContains(c, host.Watch(string(other)), "still in your own game")

		c.finish(host)
		require.NoError(c, host.Watch(string(other)))
		assert.Equal(c, rules.Nobody, host.table().You)
		host.Unwatch()
		assert.Nil(c, host.table())
		assert.Len(c, champions(c.finishTournament(host)), 1)
	})
}

func TestATournamentOutlastsAFullDiskAndAClosedHeat(t *testing.T) {
	inClub(t, func(c *club) {
		plan := lobby.NewPlan(lobby.Knockout)
		plan.Fill = 8
		host := c.enterTournament(plan, 1)[0]
		require.NoError(c, host.Start())
		require.NoError(c, c.CloseRoom(host.code()))
		c.playUntil(func() bool { return !host.tournament().NextAt.IsZero() }, host)
		c.fillDisk(true)
		c.pass(time.Minute)
		assert.Len(c, host.tournament().Rounds, 1)
		c.fillDisk(false)
		assert.Len(c, champions(c.finishTournament(host)), 1)
	})
}
