package table

import (
	"undercup/rules"
	"undercup/session/term"
	"undercup/session/tui/look"
)

// room lays out a table between games: lines above, a list with the chat beside
// it, and notes below.
type room struct {
	above []term.Span
	// detail goes under the lines above, if there is room after all the rest.
	detail term.Span
	title  string
	rows   int
	list   func(term.Canvas)
	// notes come in order of need: those that do not fit are left out.
	notes []term.Span
}

const (
	listWidth = 48
	roomWidth = 100
	nameWidth = 16
)

func (m *Model) drawRoom(c term.Canvas, r room) {
	narrow, height := look.Narrow(c), r.rows
	if !narrow {
		c, height = c.Middle(roomWidth, 24), max(r.rows, rules.MostSeats)+2
	}
	gap := 0
	if c.Height() >= height+10 {
		gap = 1
	}
	y := drawNotes(look.Margins(c).Rows(gap, c.Height()-height-gap), r.above, 0) + gap
	// What is spare goes to a line above the notes, and then to the detail.
	spare := c.Height() - y - gap - height - notesHeight(r.notes, look.Margins(c).Width())
	if gap > 0 && spare > 1 {
		y += drawNotes(look.Margins(c).Rows(y, spare-1), []term.Span{r.detail}, 0)
	}
	y += gap
	if list := c.Rows(y, height); narrow {
		r.list(list)
	} else {
		r.list(look.Panel(list.Sub(0, 0, listWidth, height), r.title))
		m.chat.draw(look.Panel(list.Sub(listWidth, 0, list.Width(), height), "Talk"))
	}
	below := look.Margins(c).Rows(y+height+min(max(spare, 0), 1), c.Height())
	drawNotes(below, r.notes, max(min(below.Height()-2*len(r.notes), 1), 0))
}

func notesHeight(notes []term.Span, width int) (rows int) {
	for _, note := range notes {
		rows += term.Height(note.Text, width)
	}
	return rows
}

// drawNotes draws each note that fits, and returns the rows used.
func drawNotes(c term.Canvas, notes []term.Span, gap int) (y int) {
	for _, note := range notes {
		if note.Text != "" && y+term.Height(note.Text, c.Width()) <= c.Height() {
			y = look.Centre(c, y, note) + gap
		}
	}
	return y
}

// drawName draws a seat's name, and returns the column after it.
func (m *Model) drawName(c term.Canvas, x, y int, seat rules.Seat) int {
	style := look.Plain
	if seat == m.view.You {
		style = look.Accent
	}
	return c.Text(x, y, style, m.view.Seats[seat].Name)
}

// tag says what there is to know of who is in a seat.
func (m *Model) tag(seat rules.Seat) string {
	switch sitter := m.view.Seats[seat]; {
	case sitter.Bot():
		return string(sitter.Level) + " bot"
	case sitter.Gone:
		return "left"
	case sitter.Away:
		return "away"
	case seat == m.view.Host && seat == m.view.You:
		return "you, host"
	case seat == m.view.Host:
		return "host"
	case seat == m.view.You:
		return "you"
	}
	return ""
}
