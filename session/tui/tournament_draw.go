package tui

import (
	"fmt"
	"slices"
	"strings"

	"undercup/lobby"
	"undercup/rules"
	"undercup/session/invite"
	"undercup/session/term"
	"undercup/session/tui/look"
	"undercup/session/tui/table/board"
	"undercup/suggest"
)

const talkRows = 3

func (t *tournament) draw(c term.Canvas) {
	view := t.view()
	if !look.Narrow(c) && len(t.said()) > 0 {
		t.drawTalk(column(c.Rows(c.Height()-talkRows, talkRows), pageWidth))
		c = c.Rows(0, c.Height()-talkRows)
	}
	y, gap := 0, 0
	if !look.Narrow(c) {
		y, gap = 1, 1
	}
	if gap > 0 && view.Phase == lobby.Over {
		look.Tray(c.Rows(0, look.MediumDice), slices.Repeat([]look.Die{{Face: rules.Faces, Lit: true}}, 5)...)
		y = look.MediumDice + 1
	}
	for _, line := range t.headlines() {
		y = look.Margins(c).WrapCentre(y, line.Style, line.Text)
	}
	if c = c.Rows(y+gap, c.Height()); t.onBracket() {
		t.bracket.draw(c, view)
	} else {
		t.drawStandings(c)
	}
}

func (t *tournament) headlines() []term.Span {
	view := t.view()
	switch view.Phase {
	case lobby.Waiting:
		return []term.Span{
			look.Plain.Of("Friends join with"), look.Accent.Of(invite.Join(t.Host, view.Code)),
			look.Dim.Of(planSummary(view.Plan)), look.Bold.Of(awaited(view)),
		}
	case lobby.Over:
		return []term.Span{look.SolidAccent.Of(" ★ " + champions(view) + " ★ ")}
	}
	if table := t.seat.view; playing(table) && table.Game.Turn == table.You {
		return []term.Span{board.YourTurn}
	}
	return []term.Span{look.Bold.Of(progress(view))}
}

func progress(view *lobby.TournamentView) string {
	round, between := len(view.Rounds), !view.NextAt.IsZero()
	if between {
		round++
	}
	text := fmt.Sprint("Round ", round)
	if view.Plan.Format == lobby.Points {
		text += fmt.Sprint(" of ", len(view.Plan.Series))
	}
	if between {
		text += " is next"
	}
	switch {
	case view.Plan.Format == lobby.Points, view.You == lobby.NoEntrant:
	case view.Entrants[view.You].Out:
		return text + look.Dot + "you are out"
	case between:
		return text + look.Dot + "you are through"
	}
	return text + look.Dot + view.Plan.Round(round-1).Game.Title
}

func planSummary(plan lobby.Plan) string {
	what := count(len(plan.Series), "game")
	if first := plan.Series[0]; len(plan.Series) == 1 {
		what = strings.Join(append([]string{first.Game.Title}, first.Game.Changes(nil, first.Options)...), ", ")
	}
	return fmt.Sprint(what, look.Dot, "tables of ", plan.TableSize)
}

func awaited(view *lobby.TournamentView) string {
	entered := fmt.Sprint(len(view.Entrants), " entered", look.Dot)
	if view.Plan.Fill > len(view.Entrants) {
		entered = fmt.Sprint(len(view.Entrants), " entered, bots to ", view.Plan.Fill, look.Dot)
	}
	switch missing := lobby.FewestEntrants - max(len(view.Entrants), view.Plan.Fill); {
	case missing > 0:
		return entered + fmt.Sprint("needs ", missing, " more")
	case view.You != lobby.NoEntrant && view.You == view.Host:
		return entered + "press s to start"
	}
	return entered + "the host starts"
}

func champions(view *lobby.TournamentView) string {
	var names []string
	for _, entrant := range view.Entrants {
		if entrant.Place == 1 {
			names = append(names, entrant.Name)
		}
	}
	switch {
	case len(names) == 0:
		return "Nobody is champion"
	case len(names) == 1:
		return names[0] + " is champion"
	case len(names) > 2:
		return fmt.Sprint(len(names), " share the title")
	}
	return suggest.List(names, "and") + " share the title"
}
