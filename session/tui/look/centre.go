package look

import (
	"strings"

	"undercup/session/term"
)

// Centre draws text in the middle of c from row y, and returns the row after.
// Its lines are of even length, so that no last word stands alone.
func Centre(c term.Canvas, y int, text term.Span) int {
	width := c.Width()
	if height := term.Height(text.Text, width); height > 1 {
		width = evenWidth(text.Text, height, width)
	}
	for _, line := range term.Lines(text.Text, width) {
		c.Centre(y, text.Style.Of(line))
		y++
	}
	return y
}

// evenWidth is the least width that takes no more lines, and splits no word.
func evenWidth(text string, height, most int) int {
	width := term.Width(text) / height
	for word := range strings.FieldsSeq(text) {
		width = max(width, term.Width(word))
	}
	for width < most && term.Height(text, width) > height {
		width++
	}
	return min(width, most)
}
