package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"undercup/lobby"
	"undercup/session/term"
	"undercup/session/tui/look"
)

// bracket shows each heat as a card, round below round.
type bracket struct {
	// round and heat are the cursor, which each new round draws to itself.
	round, heat int
	begun       int
	// across is how many cards the last frame had side by side, and top its
	// first row of them.
	across, top int
}

// shownRounds is the rounds so far, and the final once it is the next.
func shownRounds(view *lobby.TournamentView) [][]lobby.Heat {
	if view.Phase != lobby.Playing || !isFinal(view, len(view.Rounds)) {
		return view.Rounds
	}
	var final lobby.Heat
	for _, heat := range view.Rounds[len(view.Rounds)-1] {
		if heat.Result == nil {
			final.Entrants = append(final.Entrants, lobby.NoEntrant)
		} else {
			final.Entrants = append(final.Entrants, winnerOf(heat))
		}
	}
	return append(slices.Clip(view.Rounds), []lobby.Heat{final})
}

// winnerOf returns who goes on from a finished heat, or NoEntrant.
func winnerOf(heat lobby.Heat) int {
	if seat := slices.Index(heat.Result.Places, 1); seat >= 0 && !heat.Result.Forfeits[seat] {
		return heat.Entrants[seat]
	}
	return lobby.NoEntrant
}

// chosen returns the heat under the cursor, or nil if that is yet to come.
func (b *bracket) chosen(view *lobby.TournamentView) *lobby.Heat {
	if b.follow(view); b.round == len(view.Rounds) {
		return nil
	}
	return &view.Rounds[b.round][b.heat]
}

func (b *bracket) follow(view *lobby.TournamentView) {
	if b.begun != len(view.Rounds) || b.round >= len(shownRounds(view)) {
		b.begun, b.round = len(view.Rounds), len(view.Rounds)-1
		b.heat = max(heatIndex(view.Rounds[b.round], view.You), 0)
	}
}

// cardRow is some heats of one round, side by side.
type cardRow struct{ round, first, count int }

// rows also returns the one that holds the cursor.
func (b *bracket) rows(rounds [][]lobby.Heat) (rows []cardRow, at int) {
	across := max(b.across, 1)
	for round, heats := range rounds {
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
	b.follow(view)
	rows, at := b.rows(shownRounds(view))
	column, menu := b.heat-rows[at].first+sideways(key), look.Menu{Cursor: at}
	menu.Update(key, len(rows))
	row := rows[menu.Cursor]
	b.round, b.heat = row.round, row.first+min(max(column, 0), row.count-1)
}

func (b *bracket) draw(c term.Canvas, view *lobby.TournamentView) {
	b.follow(view)
	rounds := shownRounds(view)
	widest, height, linkedHeight := 0, 0, -1
	for _, heats := range rounds {
		widest, height = max(widest, len(heats)), max(height, cardHeight(heats))
		linkedHeight += cardHeight(heats) + 1
	}
	b.across = min(c.Width()/cardWidth, widest, 4)
	width := min(c.Width()/b.across, mostCardWidth)
	rows, at := b.rows(rounds)
	fit := max(c.Height()/height, 1)
	linked := view.Plan.Format == lobby.Knockout && len(rows) == len(rounds) && linkedHeight <= c.Height()
	if linked {
		fit = len(rows)
	}
	b.top = max(min(b.top, at, len(rows)-fit), at-fit+1, 0)
	y, left := 0, func(row cardRow) int { return (c.Width() - row.count*width) / 2 }
	for i, row := range rows[b.top:min(b.top+fit, len(rows))] {
		if linked && i > 0 {
			drawLink(c.Rows(y, 1), middles(left(rows[i-1]), width, rows[i-1].count), middles(left(row), width, row.count))
			y++
		}
		heats := rounds[row.round]
		for n := row.first; n < row.first+row.count; n++ {
			place := c.Sub(left(row)+(n-row.first)*width, y, width, cardHeight(heats))
			card{heats[n], view, row.round, n}.draw(place, row.round == b.round && n == b.heat)
		}
		y += cardHeight(heats)
	}
	if b.top > 0 {
		c.Right(0, look.Accent.Of("↑"))
	}
	if b.top+fit < len(rows) {
		c.Right(min(y, c.Height())-1, look.Accent.Of("↓"))
	}
}

func middles(left, width, cards int) (columns []int) {
	for i := range cards {
		columns = append(columns, left+i*width+width/2)
	}
	return columns
}

// drawLink joins the columns of one round's cards to those of the next, which
// has fewer.
func drawLink(row term.Canvas, above, below []int) {
	first, last := above[0], above[len(above)-1]
	for x := first; x <= last; x++ {
		glyph := "─"
		switch up, down := slices.Contains(above, x), slices.Contains(below, x); {
		case x == first:
			glyph = "╰"
		case x == last:
			glyph = "╯"
		case up && down:
			glyph = "┼"
		case up:
			glyph = "┴"
		case down:
			glyph = "┬"
		}
		row.Text(x, 0, look.Dim, glyph)
	}
}
