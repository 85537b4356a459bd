package term

import (
	"time"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
)

// Canvas is a rectangle of the frame being drawn, with 0, 0 at its top left.
// Nothing drawn on it lands outside it, and no control character passes. It
// must not be kept after Draw returns.
type Canvas struct {
	frame               *frame
	x, y, width, height int
}

func (c Canvas) Width() int  { return c.width }
func (c Canvas) Height() int { return c.height }

// Sub returns the part of that rectangle which lies inside c.
func (c Canvas) Sub(x, y, width, height int) Canvas {
	left, top := min(max(x, 0), c.width), min(max(y, 0), c.height)
	right, bottom := min(x+width, c.width), min(y+height, c.height)
	return Canvas{c.frame, c.x + left, c.y + top, max(right-left, 0), max(bottom-top, 0)}
}

// Rows returns height whole rows, from y down.
func (c Canvas) Rows(y, height int) Canvas { return c.Sub(0, y, c.width, height) }

// Inset returns c without dx columns on each side and dy rows above and below.
func (c Canvas) Inset(dx, dy int) Canvas { return c.Sub(dx, dy, c.width-2*dx, c.height-2*dy) }

// Middle returns a rectangle of at most this size in the middle of c.
func (c Canvas) Middle(width, height int) Canvas {
	return c.Sub((c.width-width)/2, (c.height-height)/2, width, height)
}

// Text draws text from x, y and returns the column after it. Text that does
// not fit ends in an ellipsis.
func (c Canvas) Text(x, y int, style Style, text string) int {
	if y < 0 || y >= c.height || x < 0 {
		c.frame.clipped = c.frame.clipped || text != ""
		return x
	}
	row := c.frame.row(c.y + y)
	if width, ok := narrowWidth(text); ok && x+width <= c.width {
		c.frame.putNarrow(row, c.x+x, text, width, style)
		return x + width
	}
	for cluster, width := range Clusters(text) {
		if x+width > c.width {
			c.frame.clipped = true
			if c.width > 0 {
				c.frame.put(row, c.x+c.width-1, "…", 1, style)
			}
			return c.width
		}
		if width > 0 {
			c.frame.put(row, c.x+x, cluster, width, style)
			x += width
		}
	}
	return x
}

// Spans draws spans side by side from x, y and returns the column after them.
func (c Canvas) Spans(x, y int, spans ...Span) int {
	for _, span := range spans {
		x = c.Text(x, y, span.Style, span.Text)
	}
	return x
}

// Centre draws spans in the middle of row y.
func (c Canvas) Centre(y int, spans ...Span) {
	c.Spans(max(c.width-SpansWidth(spans...), 0)/2, y, spans...)
}

// Right draws spans at the end of row y, and returns the column they start in.
func (c Canvas) Right(y int, spans ...Span) int {
	x := max(c.width-SpansWidth(spans...), 0)
	c.Spans(x, y, spans...)
	return x
}

// Wrap draws text over as many rows as it needs, and returns the row after.
func (c Canvas) Wrap(y int, style Style, text string) int {
	for _, line := range Lines(text, c.width) {
		c.Text(0, y, style, line)
		y++
	}
	return y
}

// WrapCentre is Wrap with each line in the middle of its row.
func (c Canvas) WrapCentre(y int, style Style, text string) int {
	for _, line := range Lines(text, c.width) {
		c.Centre(y, style.Of(line))
		y++
	}
	return y
}

// Fill covers c with a rune that is one cell wide.
func (c Canvas) Fill(style Style, glyph string) {
	if c.width == 0 {
		return
	}
	r, _ := utf8.DecodeRuneInString(glyph)
	filling := c.frame.cellFor(r, style)
	for y := range c.height {
		cells := claim(c.frame.row(c.y+y), c.x, c.width)
		for x := range cells {
			cells[x] = filling
		}
	}
}

// Box draws a border just inside c, and returns what the border encloses.
func (c Canvas) Box(border lipgloss.Border, style Style) Canvas {
	right, bottom := c.width-1, c.height-1
	c.Rows(0, 1).Fill(style, border.Top)
	c.Rows(bottom, 1).Fill(style, border.Bottom)
	c.Sub(0, 0, 1, c.height).Fill(style, border.Left)
	c.Sub(right, 0, 1, c.height).Fill(style, border.Right)
	c.Text(0, 0, style, border.TopLeft)
	c.Text(right, 0, style, border.TopRight)
	c.Text(0, bottom, style, border.BottomLeft)
	c.Text(right, bottom, style, border.BottomRight)
	return c.Inset(1, 1)
}

// Ring sounds the bell with this frame, unless it was last rung for the same
// occasion. Occasions are numbers other than 0, such as the number of a turn.
func (c Canvas) Ring(occasion int) { c.frame.occasion = occasion }

// Until says that time alone changes this frame then. It is drawn again at the
// earliest such time, so nothing runs while nothing happens.
func (c Canvas) Until(at time.Time) {
	if f := c.frame; f.until.IsZero() || at.Before(f.until) {
		f.until = at
	}
}
