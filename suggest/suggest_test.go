package suggest_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"undercup/suggest"
)

var known = []string{"liars", "poker", "mexico"}

func TestNearest(t *testing.T) {
	for typed, want := range map[string]string{
		"pokre": "poker", "LIAR": "liars", "mex": "mexico", "chess": "", "x": "", "": "", strings.Repeat("p", 1<<20): "",
	} {
		got, ok := suggest.Nearest(typed, known)
		assert.Equal(t, want, got)
		assert.Equal(t, want != "", ok)
	}
}

func TestUnknownQuotesLittleAndSafely(t *testing.T) {
	for typed, want := range map[string]string{
		"pokr":                   `unknown game "pokr": did you mean poker?`,
		"\x1b[2J":                `unknown game "\x1b[2J": choose liars, poker or mexico`,
		strings.Repeat("z", 500): `unknown game "` + strings.Repeat("z", 40) + `": choose liars, poker or mexico`,
	} {
		assert.EqualError(t, suggest.Unknown("game", typed, known), want)
	}
}

func TestList(t *testing.T) {
	for n, want := range []string{"", "liars", "liars and poker", "liars, poker and mexico"} {
		assert.Equal(t, want, suggest.List(known[:n], "and"))
	}
}
