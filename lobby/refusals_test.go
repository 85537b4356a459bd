package lobby_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/liars"
)

func TestRefusalsAtATable(t *testing.T) {
	inClub(t, func(c *club) {
		host, bo, cy := c.enter("a"), c.enter("b"), c.enter("c")
		seats := func(n int) lobby.Setup { return setupWith(func(s *lobby.Setup) { s.Seats, s.Wait = n, true }) }
		require.NoError(c, host.New(seats(3)))
		code := host.code()
		require.NoError(c, bo.Join(code))
		require.NoError(c, cy.Join(code))

		require.ErrorContains(c, bo.ChangeSetup(seats(4)), "only the host")
		require.ErrorContains(c, bo.AddBot(""), "only the host")
		require.ErrorContains(c, host.ChangeSetup(seats(2)), "too few for the 3")
		require.ErrorContains(c, host.AddBot(""), "all 3 seats are taken")
		require.ErrorContains(c, host.Remove(host.name()), "that is you")
		require.ErrorContains(c, host.Rematch(), "no game yet")
		require.ErrorContains(c, host.move(liar), "not started")
		require.ErrorContains(c, host.Say(" \a"), "nothing to say")
		require.ErrorContains(c, c.enter("b").New(seats(2)), "on another terminal")
		require.ErrorContains(c, c.enter("").Resume(""), "needs the token")
		require.NoError(c, host.Remove(cy.name()))
		require.NoError(c, cy.Rename("somebody else"))
		require.ErrorContains(c, cy.Join(code), "removed you")

		// A second deal would show the same dice again.
		require.NoError(c, host.Start())
		require.ErrorContains(c, host.Start(), "in play")
		require.ErrorContains(c, host.Rematch(), "in play")
		require.NoError(c, host.Stop())
		require.ErrorIs(c, host.move(liar), rules.ErrOver)
	})
}

func TestRefusalsInATournament(t *testing.T) {
	inClub(t, func(c *club) {
		people := c.enterTournament(lobby.NewPlan(lobby.Knockout), 3)
		host, bo, cy := people[0], people[1], people[2]
		code := string(host.tournament().Code)
		require.ErrorContains(c, bo.AddBot(""), "only the host")
		require.ErrorContains(c, bo.Remove(cy.name()), "only the host")
		require.ErrorContains(c, host.Remove(host.name()), "that is you")
		require.NoError(c, host.Remove(cy.name()))
		require.ErrorContains(c, cy.Join(code), "removed you")
		require.ErrorContains(c, cy.Watch(code), "removed you")
		gone := c.enter("")
		gone.Close()
		require.ErrorContains(c, gone.Watch(code), "connection has closed")

		for range lobby.MostEntrants - 2 {
			require.NoError(c, host.AddBot("easy"))
		}
		require.ErrorContains(c, host.AddBot(""), "all 64 places are taken")
		require.ErrorContains(c, c.enter("").Join(code), "the tournament is full")

		require.NoError(c, host.Start())
		c.finish(host)
		require.ErrorContains(c, host.Rematch(), "no rematches")
		require.ErrorContains(c, host.Seed("again"), "no further game")
	})
}

func TestPlansAreChecked(t *testing.T) {
	for want, edit := range map[string]func(*lobby.Plan){
		"a knockout plays one game": func(p *lobby.Plan) { p.Format = lobby.Knockout },
		"from 1 to 12 games":        func(p *lobby.Plan) { p.Series = slices.Repeat(p.Series[:1], 13) },
		"between 4 and 64":          func(p *lobby.Plan) { p.Fill = 65 },
		"seats from 2 to 8":         func(p *lobby.Plan) { p.TableSize = 1 },
		"needs a turn clock":        func(p *lobby.Plan) { p.Series[1].Turn = 0 },
	} {
		inClub(t, func(c *club) {
			plan := lobby.NewPlan(lobby.Points)
			edit(&plan)
			require.ErrorContains(c, c.enter("").NewTournament(plan), want)
		})
	}
}

func TestAnAdminIsToldOfACommandThatReachesNobody(t *testing.T) {
	inClub(t, func(c *club) {
		ana := c.enter("a")
		require.NoError(c, ana.New(lobby.NewSetup(liars.Game)))
		require.ErrorContains(c, c.Kick("nobody", "go"), "is online")
		require.ErrorContains(c, c.Announce(" "), "nothing to announce")
		assert.Empty(c, ana.Take().Notices)
	})
}
