package plain_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/plain"
)

var lines = map[string]string{
	"  no \t way\r\n":                   "no way",
	"one\ntwo\u2028three":               "one two three",
	"\x1b[31mred\x1b[0m":                "red",
	"\x1b]0;title\ahello":               "hello",
	"bell\a and \u009b2J":               "bell and 2J",
	"ab\u202ecd\u200b":                  "abcd",
	"bad\xffbyte":                       "badbyte",
	"cafe\u0301":                        "café",
	"cafe\u200b\u0301":                  "café",
	"x" + strings.Repeat("\u0336", 100): "x\u0336\u0336\u0336\u0336",
	"नमस्ते 小林 👩‍👩‍👧":                   "नमस्ते 小林 👩‍👩‍👧",
}

func TestLine(t *testing.T) {
	for typed, want := range lines {
		assert.Equal(t, want, plain.Line(typed), "%q", typed)
	}
}

func FuzzLine(f *testing.F) {
	for typed := range lines {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		line := plain.Line(typed)
		require.True(t, utf8.ValidString(line))
		require.False(t, strings.ContainsFunc(line, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }))
	})
}
