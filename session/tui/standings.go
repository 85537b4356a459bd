package tui

import (
	"cmp"
	"slices"
	"strconv"

	"undercup/lobby"
	"undercup/session/term"
	"undercup/session/tui/look"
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
	const width, tagX = 42, 4 + nameWidth + 1
	view, order := t.view(), ranked(t.view())
	if !look.Narrow(c) {
		c = look.Panel(column(c, width+4).Rows(0, max(len(order), 8)+2), "")
	}
	t.entrants.DrawRows(c, len(order), func(row term.Canvas, i int, style term.Style) {
		entrant, number := view.Entrants[order[i]], i+1
		if view.Phase != lobby.Waiting {
			number = entrant.Place
		}
		if style == look.Plain {
			style = entrantStyle(view, order[i])
		}
		row.Sub(0, 0, 2, 1).Right(0, look.Dim.Of(strconv.Itoa(number)))
		row.Text(4, 0, style, entrant.Name)
		row.Text(tagX, 0, look.Dim, entrantTag(view, order[i]))
		if view.Phase != lobby.Waiting && view.Plan.Format == lobby.Points {
			row.Right(0, look.Bold.Of(strconv.Itoa(entrant.Points)), look.Dim.Of(" pts "))
		} else if entrant.Out {
			row.Right(0, look.Dim.Of("out "))
		}
	})
}

func entrantStyle(view *lobby.TournamentView, i int) term.Style {
	switch {
	case i == view.You:
		return look.Accent
	case view.Entrants[i].Out, view.Entrants[i].Gone:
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
	case entrant.Gone:
		return "left"
	case entrant.Away:
		return "away"
	case i == view.Host && view.Phase == lobby.Waiting:
		return "host"
	}
	return ""
}
