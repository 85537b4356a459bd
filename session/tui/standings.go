package tui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"undercup/lobby"
	"undercup/session/term"
	"undercup/session/tui/look"
)

// The columns of a list of entrants.
const (
	entrantX    = 4
	tagX        = entrantX + nameWidth + 1
	scoresX     = tagX + len("host ")
	scoreWidth  = len(" G12")
	pointsWidth = len("  points ")
)

// ranked lists the entrants by place, and before the start as they came.
func ranked(view *lobby.TournamentView) []int {
	order := span(0, len(view.Entrants)-1)
	if view.Phase != lobby.Waiting {
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(view.Entrants[a].Place, view.Entrants[b].Place) })
	}
	return order
}

func (t *tournament) drawStandings(c term.Canvas) {
	view := t.view()
	if view.Plan.Format == lobby.Points {
		t.drawPoints(standingsPanel(c, scoresX+len(view.Plan.Series)*scoreWidth+pointsWidth, 1+len(view.Entrants)))
		return
	}
	t.drawEntrants(standingsPanel(c, scoresX+len("  out in round 1 "), len(view.Entrants)), func(row term.Canvas, i int) {
		fate := fate(view, i)
		if scoresX+len(fate.Text)+1 > row.Width() {
			fate.Text, _, _ = strings.Cut(fate.Text, " ")
		}
		row.Right(0, fate, look.Plain.Of(" "))
	})
}

// standingsPanel is the room for a menu whose rows are this wide.
func standingsPanel(c term.Canvas, width, rows int) term.Canvas {
	if look.Narrow(c) {
		return c
	}
	const menuAndBorder = 3 + 4
	return look.Panel(column(c, width+menuAndBorder).Rows(0, rows+2), "Standings")
}

// drawPoints has a column for each game that there is room for, up to the latest.
func (t *tournament) drawPoints(c term.Canvas) {
	view, head := t.view(), c.Sub(2, 0, c.Width()-3, 1)
	columns := min((head.Width()-scoresX-pointsWidth)/scoreWidth, len(view.Plan.Series))
	first := max(len(view.Rounds)-columns, 0)
	drawRow := func(row term.Canvas, total term.Span, cell func(round int) string) {
		for i := range columns {
			row.Sub(scoresX+i*scoreWidth, 0, scoreWidth, 1).Right(0, look.Dim.Of(cell(first+i)))
		}
		row.Right(0, total, look.Plain.Of(" "))
	}
	drawRow(head, look.Dim.Of("points"), func(round int) string { return "G" + strconv.Itoa(round+1) })
	t.drawEntrants(c.Rows(1, c.Height()), func(row term.Canvas, i int) {
		drawRow(row, look.Bold.Of(strconv.Itoa(view.Entrants[i].Points)), func(round int) string { return score(view, round, i) })
	})
}

// drawEntrants lists who has entered, and has more fill in the rest of each row.
func (t *tournament) drawEntrants(c term.Canvas, more func(row term.Canvas, entrant int)) {
	view, order := t.view(), ranked(t.view())
	t.entrants.DrawRows(c, len(order), func(row term.Canvas, i int, _ term.Style) {
		entrant, number := view.Entrants[order[i]], strconv.Itoa(i+1)
		if view.Phase != lobby.Waiting {
			number = place(view, entrant)
		}
		row.Sub(0, 0, 2, 1).Right(0, look.Dim.Of(number))
		row.Text(entrantX, 0, entrantStyle(view, order[i]), entrant.Name)
		row.Text(tagX, 0, look.Dim, entrantTag(view, order[i]))
		more(row, order[i])
	})
}

// place is blank for as long as it would only say that many are level.
func place(view *lobby.TournamentView, entrant lobby.EntrantView) string {
	if view.Phase == lobby.Over || entrant.Out || entrant.Points > 0 {
		return strconv.Itoa(entrant.Place)
	}
	return ""
}

func score(view *lobby.TournamentView, round, entrant int) string {
	if round < len(view.Rounds) {
		if heat := heatIn(view.Rounds[round], entrant); heat != nil && heat.Result != nil {
			return strconv.Itoa(view.Plan.Score(heat.Result, slices.Index(heat.Entrants, entrant)))
		}
	}
	return "·"
}

// fate says how far someone has come in a knockout.
func fate(view *lobby.TournamentView, entrant int) term.Span {
	for round, heats := range slices.Backward(view.Rounds) {
		switch heat := heatIn(heats, entrant); {
		case heat == nil:
		case view.Phase == lobby.Over && view.Entrants[entrant].Place == 1:
			return look.Good.Of("champion")
		case heat.Result == nil:
			return look.Other.Of("playing")
		case heat.Result.Forfeits[slices.Index(heat.Entrants, entrant)]:
			return look.Dim.Of("absent")
		case !view.Entrants[entrant].Out:
			return look.Good.Of("through")
		case isFinal(view, round):
			return look.Dim.Of("finalist")
		default:
			return look.Dim.Of("out in " + strings.ToLower(roundName(view, round)))
		}
	}
	return term.Span{}
}

func entrantStyle(view *lobby.TournamentView, i int) term.Style {
	switch entrant := view.Entrants[i]; {
	case i == view.You:
		return look.Accent
	case view.Phase == lobby.Over && entrant.Place == 1:
		return look.Good
	case view.Phase != lobby.Over && (entrant.Out || entrant.Gone):
		return look.Dim
	}
	return look.Plain
}

func entrantTag(view *lobby.TournamentView, i int) string {
	switch entrant := view.Entrants[i]; {
	case i == view.You:
		return "you"
	case entrant.Level != "":
		return "bot"
	case view.Phase == lobby.Over: // Going home is no part of the result.
	case entrant.Gone:
		return "left"
	case entrant.Away:
		return "away"
	case i == view.Host && view.Phase == lobby.Waiting:
		return "host"
	}
	return ""
}
