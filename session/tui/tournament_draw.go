package tui

import (
	"slices"
	"time"

	"undercup/lobby"
	"undercup/rules"
	"undercup/session/invite"
	"undercup/session/term"
	"undercup/session/tui/look"
	"undercup/session/tui/table/board"
)

func (t *tournament) draw(c term.Canvas) {
	view := t.view()
	if look.Narrow(c) || view.Phase != lobby.Waiting {
		c = t.drawTalkBelow(c)
	}
	switch view.Phase {
	case lobby.Waiting:
		t.drawEntry(c)
		return
	case lobby.Over:
		c = drawChampion(c, view)
	default:
		c = drawHeadlines(c, t.headline(c))
	}
	if t.onBracket() {
		t.bracket.draw(c, view)
	} else {
		t.drawStandings(c)
	}
}

// drawHeadlines returns the room below them.
func drawHeadlines(c term.Canvas, lines ...term.Span) term.Canvas {
	gap := 1
	if look.Narrow(c) {
		gap = 0
	}
	y := gap
	for _, line := range lines {
		y = look.Centre(look.Margins(c), y, line)
	}
	return c.Rows(y+gap, c.Height())
}

// drawEntry is laid out like a table's waiting room.
func (t *tournament) drawEntry(c term.Canvas) {
	const listWidth = 36
	view := t.view()
	c = drawHeadlines(c, look.Plain.Of("Friends join with"), look.Accent.Of(invite.Join(t.Host, view.Code)),
		look.Dim.Of(planSummary(view.Plan)), look.Bold.Of(awaited(view)))
	if !look.Narrow(c) {
		c = column(c, hallWidth).Rows(0, max(len(view.Entrants), 12)+2)
		t.drawTalk(look.Panel(c.Sub(listWidth, 0, c.Width(), c.Height()), "Talk"))
		c = look.Panel(c.Sub(0, 0, listWidth, c.Height()), "Entrants")
	}
	t.drawEntrants(c, func(term.Canvas, int) {})
}

func (t *tournament) headline(c term.Canvas) term.Span {
	if table := t.seat.view; playing(table) && table.Game.Turn == table.You {
		return board.YourTurn
	}
	view := t.view()
	left := max(time.Until(view.NextAt), 0)
	if left > 0 {
		c.Until(view.NextAt.Add(-(left - 1).Truncate(time.Second)))
	}
	return look.Bold.Of(progress(view, left))
}

// drawChampion returns the room below. Dice stand on each side, if they fit.
func drawChampion(c term.Canvas, view *lobby.TournamentView) term.Canvas {
	const dieWidth = 8
	banner := look.SolidAccent.Of(" ★ " + champions(view) + " ★ ")
	lines := []term.Span{banner}
	if yours := yourPlace(view); yours != "" {
		lines = append(lines, look.Plain.Of(yours))
	}
	if look.Narrow(c) {
		return drawHeadlines(c, lines...)
	}
	stage, middle := c.Rows(1, look.MediumDice), max(term.Width(banner.Text), 24)+2
	for y, line := range lines {
		stage.Centre(y+2-len(lines), line)
	}
	dice := slices.Repeat([]look.Die{{Face: rules.Faces, Lit: true}}, min((c.Width()-middle)/2/dieWidth, 2))
	side := len(dice) * dieWidth
	stage = stage.Middle(middle+2*side, look.MediumDice)
	look.Tray(stage.Sub(0, 0, side, look.MediumDice), dice...)
	look.Tray(stage.Sub(side+middle+1, 0, side, look.MediumDice), dice...)
	return c.Rows(look.MediumDice+2, c.Height())
}
