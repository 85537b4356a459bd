package line

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/plain"
	"undercup/rules/games"
	"undercup/rules/liars"
)

func readAll(ctx context.Context, typed string) (lines []input) {
	for line := range readLines(ctx, strings.NewReader(typed)) {
		lines = append(lines, line)
	}
	return lines
}

func TestEachSpellingIsTheSameBid(t *testing.T) {
	for _, typed := range []string{
		"bid 4 5\n", "BID 4 5\r\n", "  bid   4\t5  \r", "4 5", "4x5\n", "4 × 5s\n", "Four 5s\n", "\ufeffbid 4 5\n", "\n\r\n \nbid 4 5\n\n",
	} {
		lines := readAll(t.Context(), typed)
		require.Len(t, lines, 1, "%q", typed)
		o, err := parse(lines[0].text, liars.Game)
		require.NoError(t, err, "%q", typed)
		assert.Equal(t, "bid 4 5", o.move.String(), "%q", typed)
		assert.Equal(t, anySeq, o.seq)
	}
}

func TestSeqAndTextAreKeptApart(t *testing.T) {
	o, err := parse("#12 Say No Way #3", liars.Game)
	require.NoError(t, err)
	assert.Equal(t, 12, o.seq)
	assert.Equal(t, "say", o.word.name)
	assert.Equal(t, "No Way #3", o.text)
}

func TestARefusedLineSaysWhatToType(t *testing.T) {
	for typed, want := range map[string]string{
		"lair":               "did you mean liar?",
		"remach":             "did you mean rematch?",
		"xyzzy":              "the moves are bid, liar and spot",
		"bid 4":              "type it as: bid QUANTITY FACE",
		"leave now":          "type it as: leave",
		"say":                "type it as: say TEXT",
		"#12":                "#SEQ LINE",
		"#-1 liar":           "#SEQ LINE",
		"#99999999999999 ok": "#SEQ LINE",
	} {
		_, err := parse(typed, liars.Game)
		assert.ErrorContains(t, err, want, typed)
	}
}

func TestALongLineIsRefusedWholeAndTheNextIsRead(t *testing.T) {
	longest := "say " + strings.Repeat("x", longestLine-4)
	lines := readAll(t.Context(), longest+"\r\n"+longest+"x\r\n"+strings.Repeat("liar ", 100_000)+"\nliar")
	require.Len(t, lines, 4)
	assert.Equal(t, input{text: longest}, lines[0])
	require.ErrorContains(t, lines[1].err, "at most 4096 bytes")
	require.ErrorContains(t, lines[2].err, "at most 4096 bytes")
	assert.Equal(t, input{text: "liar"}, lines[3])
}

func TestCtrlCEndsTheInput(t *testing.T) {
	assert.Equal(t, []input{{text: "look"}}, readAll(t.Context(), "look\rlea\x03ve\r"))
}

func TestLinesThatComeTooFastAreSlowedAndNotDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		assert.Len(t, readAll(t.Context(), strings.Repeat("look\r\n", 1500)), 1500)
		assert.Zero(t, time.Since(began))
		assert.Len(t, readAll(t.Context(), strings.Repeat("look\r\n", 5000)), 5000)
		assert.InDelta(t, 3, time.Since(began).Seconds(), 0.01)
	})
}

func FuzzLine(f *testing.F) {
	for _, seed := range []string{
		"bid 4 5\n", "#3 four 5s\r\n", "raise to 10", "ROLL\rkeep", "\ufeffsay \x1b[31mhi\u202e", "set dice 3", "#\n# #", "bid 99999999999 7", "\xff\xfe",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, line := range readAll(t.Context(), typed) {
			require.NotContains(t, line.text, "\x1b")
			for _, game := range games.All {
				o, err := parse(line.text, game)
				if err != nil {
					require.NotEmpty(t, plain.Line(err.Error()))
					require.NotContains(t, err.Error(), "\n")
				} else if o.word == nil {
					require.Contains(t, game.Verbs(), string(o.move.Verb))
				}
			}
		}
	})
}
