package term

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// asciiFor holds every glyph that screens draw with, and its plain stand-in.
var asciiFor = func() map[rune]rune {
	table := map[rune]rune{}
	for plain, glyphs := range map[rune]string{
		'-': "─–—−┄", '=': "━═", '|': "│║┆", '+': "╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝", '#': "┃┏┓┗┛■█▄▀",
		'o': "●", '*': "♥★◆•", '.': "·…○□♡░", 'x': "×", '\'': "‘’", '"': "“”",
		'<': "‹←◂«", '>': "›→▸»", '^': "↑▴", 'v': "↓▾",
	} {
		for _, glyph := range glyphs {
			table[glyph] = plain
		}
	}
	return table
}()

// narrow reports whether r is printable and one cell wide on every terminal.
func narrow(r rune) bool {
	switch {
	case r < 0x300:
		return r >= ' ' && r < ansi.DEL || r > 0xA0 && r != 0xAD
	case r >= 0x2500 && r <= 0x25CF, r >= 0x400 && r <= 0x47F: // boxes and shapes; Cyrillic
		return true
	}
	_, ours := asciiFor[r]
	return ours
}

// narrowWidth returns the width of text if all its runes are narrow. Nearly all
// text is, and need not be cut into clusters.
func narrowWidth(text string) (cells int, ok bool) {
	for _, r := range text {
		if (r < ' ' || r >= ansi.DEL) && !narrow(r) {
			return 0, false
		}
		cells++
	}
	return cells, true
}

// wide reports whether r is two cells wide on every terminal: common Chinese
// characters, kana and Hangul.
func wide(r rune) bool {
	return r >= 0x4E00 && r <= 0x9FA5 || r >= 0x3041 && r <= 0x3096 || r >= 0x30A1 && r <= 0x30FA || r >= 0xAC00 && r <= 0xD7A3
}

// firstCluster returns what a reader sees as the first character of text, and
// its width. The width is 0 for what must not reach a terminal.
func firstCluster(text string) (cluster string, width int) {
	r, n := utf8.DecodeRuneInString(text)
	if narrow(r) {
		if next, size := utf8.DecodeRuneInString(text[n:]); size == 0 || narrow(next) {
			return text[:n], 1
		}
	}
	if unprintable(r) {
		return text[:n], 0
	}
	cluster, width = ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
	if unicode.IsMark(r) || strings.ContainsFunc(cluster, unprintable) {
		return cluster, 0
	}
	return cluster, min(width, 2)
}

func unprintable(r rune) bool {
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Clusters yields each character of text, as a reader sees them, and its width.
func Clusters(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for rest := text; rest != ""; {
			cluster, width := firstCluster(rest)
			if !yield(cluster, width) {
				return
			}
			rest = rest[len(cluster):]
		}
	}
}

// Width returns how many cells text takes on a Canvas.
func Width(text string) (cells int) {
	if cells, ok := narrowWidth(text); ok {
		return cells
	}
	for _, width := range Clusters(text) {
		cells += width
	}
	return cells
}

// SpansWidth returns how many cells the spans take, side by side.
func SpansWidth(spans ...Span) (cells int) {
	for _, span := range spans {
		cells += Width(span.Text)
	}
	return cells
}
