package look

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"undercup/session/term"
)

// Notice is a passing word to the person. The zero Notice says nothing.
type Notice struct {
	text  string
	style term.Style
}

// News is a notice that something happened.
func News(text string) Notice { return Notice{text, Good} }

// Problem is a notice of why something was refused, or no notice for nil.
func Problem(err error) Notice {
	if err == nil {
		return Notice{}
	}
	return Notice{"! " + Sentence(err.Error()), Bad}
}

// Draw puts the notice at the foot of c, over whatever is there, and returns
// the room above it.
func (n Notice) Draw(c term.Canvas) term.Canvas {
	height := term.Height(n.text, Margins(c).Width())
	foot := c.Rows(c.Height()-height, height)
	foot.Fill(Plain, " ")
	Centre(Margins(foot), 0, n.style.Of(n.text))
	return c.Rows(0, c.Height()-height)
}

// Sentence gives text a capital letter and a full stop.
func Sentence(text string) string {
	first, n := utf8.DecodeRuneInString(text)
	if n == 0 {
		return ""
	}
	if !strings.ContainsAny(text[len(text)-1:], ".!?") {
		text += "."
	}
	return string(unicode.ToUpper(first)) + text[n:]
}
