package term

import (
	"iter"
	"strings"
)

// Lines yields text as numbered lines of at most width cells. It breaks at
// new lines and spaces, and inside a word only when that is wider than a line.
// Unlike ansi.Wrap it copies nothing, so it can run on every frame.
func Lines(text string, width int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for i, rest := 0, text; rest != ""; i++ {
			var line string
			if line, rest = CutLine(rest, width); !yield(i, line) {
				return
			}
		}
	}
}

// Height returns how many lines text takes at this width.
func Height(text string, width int) (lines int) {
	for range Lines(text, width) {
		lines++
	}
	return lines
}

// CutLine returns the first of text's [Lines], and the text that is left.
func CutLine(text string, width int) (line, rest string) {
	if len(text) <= width && !strings.Contains(text, "\n") {
		return text, "" // No glyph has more cells than bytes.
	}
	at, used, space := 0, 0, 0
	for cluster, cells := range Clusters(text) {
		switch cluster {
		case "\n":
			return text[:at], text[at+1:]
		case " ":
			space = at
		}
		if used += cells; used > width && at > 0 {
			if space > 0 {
				at = space
			}
			return strings.TrimRight(text[:at], " "), strings.TrimLeft(text[at:], " ")
		}
		at += len(cluster)
	}
	return text, ""
}
