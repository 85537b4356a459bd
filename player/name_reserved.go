package player

import (
	"slices"
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
)

var (
	// officialWords may be no word of a name.
	officialWords = []string{"bot", "admin", "administrator", "moderator", "server", "system", "undercup"}
	// screenWords stand where a name would, so may not be the whole of one.
	screenWords = []string{"you", "nobody", "everyone", "host", "guest", "away", "stand-in", "forgotten"}
)

// passesFor reports whether a name looks like a reserved one, numbered or not,
// or like a word of the server's own.
func passesFor(name string, reserved []string) bool {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	return looksLike(name, slices.Concat(reserved, officialWords, screenWords)) ||
		slices.ContainsFunc(words, func(word string) bool { return looksLike(word, officialWords) })
}

func looksLike(text string, names []string) bool {
	whole, unnumbered := outline(text), outline(strings.TrimRightFunc(text, unicode.IsDigit))
	return slices.ContainsFunc(names, func(name string) bool {
		name = outline(name)
		return name == whole || name == unnumbered
	})
}

// outline is equal for texts that look alike (Unicode's UTS #39), in any case
// and whatever their accents and punctuation.
func outline(text string) string {
	// Capitals and small letters each have look-alikes of their own.
	skeleton := confusables.Skeleton(FoldName(confusables.Skeleton(text)))
	return strings.Map(func(r rune) rune {
		switch {
		case r == 'i': // its capital is taken for an l
			return 'l'
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return r
		}
		return -1
	}, skeleton)
}
