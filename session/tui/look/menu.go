package look

import (
	tea "charm.land/bubbletea/v2"

	"undercup/session/term"
)

// Item is a row of a menu.
type Item struct {
	Label string
	// Hint follows the label where there is room.
	Hint string
}

// Menu is a cursor in a list that scrolls. The list is its owner's, and may
// change between calls.
type Menu struct {
	Cursor int
	top    int
}

// Update moves the cursor among count rows, and reports whether the key was one
// that does so.
func (m *Menu) Update(key tea.KeyPressMsg, count int) bool {
	const page = 8
	last := max(count-1, 0)
	switch key.String() {
	case "up":
		m.Cursor = (m.Cursor + last) % (last + 1)
	case "down":
		m.Cursor = (m.Cursor + 1) % (last + 1)
	case "pgup":
		m.Cursor = max(m.Cursor-page, 0)
	case "pgdown":
		m.Cursor = min(m.Cursor+page, last)
	case "home":
		m.Cursor = 0
	case "end":
		m.Cursor = last
	default:
		return false
	}
	return true
}

// Draw draws items one to a row, with their hints in a column.
func (m *Menu) Draw(c term.Canvas, items []Item) {
	labels, hints := 0, 0
	for _, item := range items {
		labels, hints = max(labels, term.Width(item.Label)), max(hints, term.Width(item.Hint))
	}
	m.DrawRows(c, len(items), func(row term.Canvas, i int, style term.Style) {
		row.Text(0, 0, style, items[i].Label)
		if labels+2+hints <= row.Width() {
			row.Text(labels+2, 0, Dim, items[i].Hint)
		}
	})
}

// DrawRows draws the pointer, and has draw fill in each row that is in sight.
// It keeps two columns on the left, and one on the right for arrows to more.
func (m *Menu) DrawRows(c term.Canvas, count int, draw func(row term.Canvas, i int, style term.Style)) {
	m.Cursor = max(min(m.Cursor, count-1), 0)
	m.top = max(min(m.top, m.Cursor, count-c.Height()), m.Cursor-c.Height()+1, 0)
	for y := range min(c.Height(), count) {
		style := Plain
		if m.top+y == m.Cursor {
			style = Accent
			c.Text(0, y, style, Pointer)
		}
		draw(c.Sub(2, y, c.Width()-3, 1), m.top+y, style)
	}
	drawMore(c, m.top, count)
}

// drawMore marks the sides on which there are rows out of sight.
func drawMore(c term.Canvas, top, count int) {
	if top > 0 {
		c.Right(0, Accent.Of("↑"))
	}
	if top+c.Height() < count {
		c.Right(c.Height()-1, Accent.Of("↓"))
	}
}
