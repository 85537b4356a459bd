package look

import (
	"charm.land/lipgloss/v2"

	"undercup/session/term"
)

const (
	brand = "undercup"
	// Dot stands between the parts of a line.
	Dot = " · "
	// Pointer marks the chosen row, and the seat on turn.
	Pointer = "▸"
)

// Narrow reports whether c is too narrow for two columns or for margins.
func Narrow(c term.Canvas) bool { return c.Width() < 76 }

// Header draws the first line: the title on the left and the status on the
// right. Short of room, it drops the product's name, and then the status.
func Header(c term.Canvas, title, status string) {
	c = Margins(c)
	room := c.Width() - term.Width(title)
	if need := term.Width(status) + 2; need <= room {
		c.Right(0, Dim.Of(status))
		room -= need
	}
	switch {
	case title == "":
		c.Text(0, 0, Accent, brand)
	case room >= term.Width(brand+Dot):
		c.Spans(0, 0, Accent.Of(brand), Dim.Of(Dot), Bold.Of(title))
	default:
		c.Text(0, 0, Accent, title)
	}
}

// Margins returns c without a column on each side, unless it is narrow.
func Margins(c term.Canvas) term.Canvas {
	if Narrow(c) {
		return c
	}
	return c.Inset(1, 0)
}

// PanelMargin is the width that a panel's borders and padding take.
const PanelMargin = 4

// Panel draws a box with a title, which may be empty, and returns the room in it.
func Panel(c term.Canvas, title string) term.Canvas {
	inside := c.Box(lipgloss.RoundedBorder(), Dim)
	if title != "" {
		c.Inset(2, 0).Spans(0, 0, Plain.Of(" "), Bold.Of(title), Plain.Of(" "))
	}
	return inside.Inset(1, 0)
}

// Dialog clears the middle of c for a panel with this much room in it.
func Dialog(c term.Canvas, title string, width, height int) term.Canvas {
	c = c.Middle(width+PanelMargin, height+2)
	c.Fill(Plain, " ")
	return Panel(c, title)
}
