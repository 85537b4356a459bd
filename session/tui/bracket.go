package tui

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"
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

// bracket shows each heat as a card, round below round.
type bracket struct {
	// round and heat are the cursor, which each new round draws to itself.
	round, heat int
	rounds      int
	// across is how many cards the last frame had side by side, and top its
	// first row of them.
	across, top int
}

func (b *bracket) chosen(view *lobby.TournamentView) *lobby.Heat {
	if len(view.Rounds) == 0 {
		return nil
	}
	if b.rounds != len(view.Rounds) {
		b.rounds, b.round = len(view.Rounds), len(view.Rounds)-1
		b.heat = max(slices.IndexFunc(view.Rounds[b.round], func(h lobby.Heat) bool { return slices.Contains(h.Entrants, view.You) }), 0)
	}
	if len(view.Rounds[b.round]) == 0 {
		return nil
	}
	return &view.Rounds[b.round][b.heat]
}

// cardRow is some heats of one round, side by side.
type cardRow struct{ round, first, count int }

// rows also returns the one that holds the cursor.
func (b *bracket) rows(view *lobby.TournamentView) (rows []cardRow, at int) {
	across := max(b.across, 1)
	for round, heats := range view.Rounds {
		for first := 0; first < len(heats); first += across {
			if round == b.round && first <= b.heat {
				at = len(rows)
			}
			rows = append(rows, cardRow{round, first, min(across, len(heats)-first)})
		}
	}
	return rows, at
}

func (b *bracket) press(key tea.KeyPressMsg, view *lobby.TournamentView) {
	if b.chosen(view) == nil {
		return
	}
	rows, at := b.rows(view)
	column, menu := b.heat-rows[at].first+sideways(key), look.Menu{Cursor: at}
	menu.Update(key, len(rows))
	row := rows[menu.Cursor]
	b.round, b.heat = row.round, row.first+min(max(column, 0), row.count-1)
}

func (b *bracket) draw(c term.Canvas, view *lobby.TournamentView) {
	if b.chosen(view) == nil {
		return
	}
	widest, height := 0, 0
	for _, heats := range view.Rounds {
		widest, height = max(widest, len(heats)), max(height, cardHeight(heats))
	}
	b.across = min(c.Width()/cardWidth, widest, 4)
	width := min(c.Width()/b.across, mostCardWidth)
	rows, at := b.rows(view)
	fit := max(c.Height()/height, 1)
	b.top = max(min(b.top, at, len(rows)-fit), at-fit+1, 0)
	for y, row := range rows[b.top:min(b.top+fit, len(rows))] {
		strip := c.Rows(y*height, cardHeight(view.Rounds[row.round])).Middle(row.count*width, height)
		for i := range row.count {
			b.drawCard(strip.Sub(i*width, 0, width, height), view, row.round, row.first+i)
		}
	}
	if b.top > 0 {
		c.Right(0, look.Accent.Of("↑"))
	}
	if b.top+fit < len(rows) {
		c.Right(min(fit*height, c.Height())-1, look.Accent.Of("↓"))
	}
}

func cardHeight(round []lobby.Heat) (height int) {
	for _, heat := range round {
		height = max(height, len(heat.Entrants)+2)
	}
	return height
}

func (b *bracket) drawCard(c term.Canvas, view *lobby.TournamentView, round, number int) {
	heat := view.Rounds[round][number]
	title := fmt.Sprintf(" Round %d%s%d ", round+1, look.Dot, number+1)
	if len(view.Rounds[round]) == 1 && view.Plan.Format == lobby.Knockout {
		title = " Final "
	}
	border, style := lipgloss.RoundedBorder(), look.Dim
	if round == b.round && number == b.heat {
		border, style = lipgloss.DoubleBorder(), look.Accent
	}
	inside := c.Box(border, style)
	c.Text(2, 0, look.Bold, title)
	if heat.Result == nil {
		c.Text(2, c.Height()-1, look.Other, " playing ")
	} else if len(heat.Result.RollOff) > 0 {
		c.Text(2, c.Height()-1, look.Dim, " by roll-off ")
	}
	seats := span(0, len(heat.Entrants)-1)
	if result := heat.Result; result != nil {
		slices.SortStableFunc(seats, func(a, b int) int { return result.Places[a] - result.Places[b] })
	}
	for y, seat := range seats[:min(len(seats), inside.Height())] {
		entrant := heat.Entrants[seat]
		mark, style := heatMark(heat, seat)
		if entrant == view.You {
			style = look.Accent
		}
		x := inside.Spans(0, y, mark, style.Of(" "+view.Entrants[entrant].Name))
		if tag := " " + entrantTag(view, entrant); x+len(tag) <= inside.Width() {
			inside.Text(x, y, look.Dim, tag)
		}
	}
}

// heatMark says how a seat did, and gives the style of its name.
func heatMark(heat lobby.Heat, seat int) (term.Span, term.Style) {
	switch result := heat.Result; {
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
