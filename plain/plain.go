// Package plain keeps what users type as text, whatever terminal or log it reaches.
package plain

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

// mostMarks is enough for any script, and too few to spill over other lines.
const mostMarks = 4

// Line returns text as one line, without escape codes, control or bidi
// characters, and with single spaces between its words.
func Line(text string) string {
	marks := 0
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			marks = 0
			return ' '
		case unicode.IsMark(r) || unicode.Is(unicode.Join_Control, r):
			if marks++; marks > mostMarks {
				return -1
			}
		case unicode.In(r, unicode.Cc, unicode.Cf):
			return -1
		default:
			marks = 0
		}
		return r
	}, ansi.Strip(strings.ToValidUTF8(text, "")))
	return strings.Join(strings.Fields(norm.NFC.String(text)), " ")
}
