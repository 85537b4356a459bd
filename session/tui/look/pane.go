package look

import (
	tea "charm.land/bubbletea/v2"

	"undercup/session/term"
)

// Paragraph is wrapped text. An empty one is a blank line.
type Paragraph struct {
	Style term.Style
	Text  string
	// Label stands before the first line, and the text starts in column Indent.
	// Where that would leave the text little room, the label has its own line.
	Label  term.Span
	Indent int
}

// Heading is a paragraph that heads those after it.
func Heading(text string) Paragraph { return Paragraph{Style: Accent, Text: text} }

// layout returns where the text starts, and the rows of the whole paragraph.
func (p Paragraph) layout(width int) (x, y, height int) {
	x = p.Indent
	if p.Text != "" && 2*x > width {
		x, y = 2, min(len(p.Label.Text), 1)
	}
	return x, y, y + max(term.Height(p.Text, width-x), 1)
}

// Pane is text that scrolls.
type Pane struct {
	top, page int
	scrolls   bool
}

// Scrolls reports whether the last Draw left some of the text out of sight.
func (p *Pane) Scrolls() bool { return p.scrolls }

// Update scrolls, and reports whether the key was one that does so.
func (p *Pane) Update(key tea.KeyPressMsg) bool {
	switch key.String() {
	case "up":
		p.top--
	case "down":
		p.top++
	case "pgup":
		p.top -= p.page
	case "pgdown", "space":
		p.top += p.page
	case "home":
		p.top = 0
	case "end":
		p.top = 1 << 20 // Draw brings it back to the last page.
	default:
		return false
	}
	return true
}

// moreWidth is kept on the right for arrows to more.
const moreWidth = 2

// PaneHeight returns how many rows a pane of this width needs for all of text.
func PaneHeight(text []Paragraph, width int) (rows int) {
	for _, paragraph := range text {
		_, _, height := paragraph.layout(width - moreWidth)
		rows += height
	}
	return rows
}

// Draw draws the part of the text that is in sight.
func (p *Pane) Draw(c term.Canvas, text []Paragraph) {
	width, rows := c.Width()-moreWidth, PaneHeight(text, c.Width())
	p.top, p.page = max(min(p.top, rows-c.Height()), 0), max(c.Height()-1, 1)
	p.scrolls = rows > c.Height()
	draw := func(x, y int, span term.Span) {
		if y >= 0 && y < c.Height() {
			c.Spans(x, y, span)
		}
	}
	top := -p.top
	for _, paragraph := range text {
		x, y, height := paragraph.layout(width)
		draw(0, top, paragraph.Label)
		for i, line := range term.Lines(paragraph.Text, width-x) {
			draw(x, top+y+i, paragraph.Style.Of(line))
		}
		top += height
	}
	drawMore(c, p.top, rows)
}
