package tui

import (
	"fmt"
	"slices"

	"charm.land/lipgloss/v2"

	"undercup/lobby"
	"undercup/session/term"
	"undercup/session/tui/look"
)

const (
	// cardWidth holds a mark and the longest name, and two fit on a phone.
	cardWidth     = 20
	mostCardWidth = 26
)

// card is a heat in the bracket. Its round and number count from 0.
type card struct {
	lobby.Heat
	view          *lobby.TournamentView
	round, number int
}

func cardHeight(round []lobby.Heat) (height int) {
	for _, heat := range round {
		height = max(height, len(heat.Entrants)+2)
	}
	return height
}

func (k card) draw(c term.Canvas, chosen bool) {
	border, style := lipgloss.RoundedBorder(), look.Dim
	if chosen {
		border, style = lipgloss.DoubleBorder(), look.Accent
	}
	inside := c.Box(border, style)
	if c.Width() >= cardWidth+2 {
		inside = inside.Inset(1, 0)
	}
	c.Text(2, 0, look.Bold, " "+k.title(c.Width()-6)+" ")
	c.Spans(2, c.Height()-1, k.state())
	seats := span(0, len(k.Entrants)-1)
	if k.Result != nil {
		slices.SortStableFunc(seats, func(a, b int) int { return k.Result.Places[a] - k.Result.Places[b] })
	}
	for y, seat := range seats[:min(len(seats), inside.Height())] {
		k.drawSeat(inside.Rows(y, 1), seat)
	}
}

// title names the round and the table or, short of room, the one that the
// headline does not.
func (k card) title(room int) string {
	round := roundName(k.view, k.round)
	whole := fmt.Sprint(round, look.Dot, "table ", k.number+1)
	switch {
	case isFinal(k.view, k.round):
		return round
	case term.Width(whole) <= room:
		return whole
	case k.round == len(k.view.Rounds)-1:
		return fmt.Sprint("Table ", k.number+1)
	}
	return round
}

func (k card) state() term.Span {
	switch {
	case k.round == len(k.view.Rounds):
		return look.Dim.Of(" to come ")
	case k.Result == nil:
		return look.Other.Of(" playing ")
	case len(k.Result.RollOff) > 0:
		return look.Dim.Of(" by roll-off ")
	}
	return term.Span{}
}

func (k card) drawSeat(row term.Canvas, seat int) {
	entrant := k.Entrants[seat]
	if entrant == lobby.NoEntrant {
		row.Text(2, 0, look.Dim, fmt.Sprint("table ", seat+1, "'s winner"))
		return
	}
	mark, style := k.mark(seat)
	if entrant == k.view.You {
		style = look.Accent
	}
	x := row.Spans(0, 0, mark, style.Of(" "+k.view.Entrants[entrant].Name))
	tag := entrantTag(k.view, entrant)
	if k.Result != nil && k.Result.Forfeits[seat] {
		tag = "absent"
	}
	if x+1+len(tag) <= row.Width() {
		row.Text(x+1, 0, look.Dim, tag)
	}
}

// mark says how a seat did, and gives the style of its name.
func (k card) mark(seat int) (term.Span, term.Style) {
	switch result := k.Result; {
	case result == nil:
		return look.Plain.Of(" "), look.Plain
	case result.Forfeits[seat]:
		return look.Dim.Of("×"), look.Dim
	case result.Places[seat] == 1:
		return look.Good.Of("★"), look.Good
	default:
		return look.Dim.Of(fmt.Sprint(result.Places[seat])), look.Dim
	}
}
