package player

import (
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/plain"
)

var bots = []string{"Marlow", "Isolde"}

func TestNamesInAnyScriptAreRead(t *testing.T) {
	for typed, want := range map[string]string{
		"ana": "ana", "  Ana   Maria \r\n": "Ana Maria", "Zoe\u0308": "Zoë", "ＡＮＡ": "ANA", "李": "李",
		"Наташа": "Наташа", "ليلى": "ليلى", "प्रिया": "प्रिया", "🎲": "🎲", "o'neil": "o'neil", "007": "007",
		"abbot": "abbot", "Marlowe": "Marlowe", "young": "young", "sixteen-letters!": "sixteen-letters!",
	} {
		name, err := ReadName(typed, bots)
		require.NoError(t, err, typed)
		assert.Equal(t, want, name)
	}
}

func TestBadNamesAreRefusedWithTheCause(t *testing.T) {
	for cause, names := range map[string][]string{
		"2 to 16": {"", " ", "a", "seventeen-letters", "一二三四五六七八九", strings.Repeat("a", 5000)},
		"visible": {
			"a\x1b[31mb", "a\nb", "a\u202eb", "a\u200bb", "a\u200db", "\u3164\u3164", "\u2800\u2800", "a\xffb",
			"ab" + strings.Repeat("\u0336", 9),
		},
		"start": {"--json", "\u0301ab"},
		"pass for": {
			"Marlow", "MARLOW", "marl0w", "Mar1ow", "M\u0430rlow", "\u041cARLOW", "rnarlow", "Márlow", "Mar low", "Marlow.",
			"Marlow 2", "isolde", "lsolde", "bot", "B0T", "b.o.t", "bot7", "x bot", "ana (bot)", "ana-bot", "ADMIN",
			"adm1n", "the server", "undercup", "You", "ｙｏｕ",
		},
	} {
		for _, typed := range names {
			_, err := ReadName(typed, bots)
			assert.ErrorContains(t, err, cause, "%q", typed)
		}
	}
}

func TestFoldingIgnoresCaseWidthAndSpacing(t *testing.T) {
	for name, want := range map[string]string{
		"Ana": "ana", "ＡＮＡ": "ana", " Ana  Maria": "ana maria", "Straße": "strasse", "ΟΔΟΣ": "οδοσ", "οδος": "οδοσ",
		"ZOE\u0308": "zoë", "می\u200cنا": "مینا",
	} {
		assert.Equal(t, want, FoldName(name))
	}
}

func TestEveryMadeUpWordMakesAValidName(t *testing.T) {
	for i := range max(len(adjectives), len(animals)) {
		adjective, animal := adjectives[i%len(adjectives)], animals[i%len(animals)]
		assert.LessOrEqual(t, max(len(adjective), len(animal)), 6)
		_, err := ReadName(adjective+"-"+animal+"999", bots)
		require.NoError(t, err)
	}
}

func TestAHundredThousandPlayersFindAFreeName(t *testing.T) {
	taken := map[string]bool{}
	for seed := range 100_000 {
		attempt := 0
		for taken[MadeUpName(strconv.Itoa(seed), attempt)] {
			attempt++
		}
		require.Less(t, attempt, 6)
		taken[MadeUpName(strconv.Itoa(seed), attempt)] = true
	}
}

func FuzzReadName(f *testing.F) {
	for _, seed := range []string{"ana", "李", "a\u202eb", "Zoe\u0308", "¨a"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := ReadName(typed, bots)
		if err != nil {
			return
		}
		require.Equal(t, plain.Line(name), name)
		require.LessOrEqual(t, ansi.StringWidth(name), WidestName)
		again, err := ReadName(name, bots)
		require.NoError(t, err)
		require.Equal(t, name, again)
	})
}
