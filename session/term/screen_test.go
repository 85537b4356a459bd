package term

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var testLook = Look{Palette: NewPalette([]lipgloss.Style{
	{},
	lipgloss.NewStyle().Bold(true),
	lipgloss.NewStyle().Foreground(lipgloss.Color("208")),
	lipgloss.NewStyle().Foreground(lipgloss.Color("32")).Reverse(true),
	lipgloss.NewStyle().Background(lipgloss.Color("22")).Faint(true),
})}

func terminalOf(size Size) Terminal { return Terminal{Name: "xterm-256color", Size: size} }

// sent returns what each of the frames sends, on one screen.
func sent(t *testing.T, terminal Terminal, look Look, frames ...func(Canvas)) (writes []string) {
	t.Helper()
	var out bytes.Buffer
	screen := NewScreen(&out, terminal)
	for _, draw := range frames {
		_, err := screen.Show(look, draw)
		require.NoError(t, err)
		writes = append(writes, out.String())
		out.Reset()
	}
	return writes
}

func text(style Style, text string) func(Canvas) {
	return func(c Canvas) { c.Text(0, 0, style, text) }
}

func emulate(size Size, output string) *vt.Emulator {
	emulator := vt.NewEmulator(size.Width, size.Height)
	_, _ = emulator.WriteString(output)
	return emulator
}

var pieces = []string{"a", "word", " ", "        ", "●─", "中文", "مرحبا", "e\u0301", "o\u0308", "👩‍👩‍👧", "🇬🇧", "❤️", "🎲", "\x1b[2J", "\u202e", "\u0301"}

func TestChangesAddUpToTheWholeFrame(t *testing.T) {
	type stroke struct {
		x, y, width int
		style       Style
		text        string
	}
	strokes := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) stroke {
		return stroke{
			rapid.IntRange(0, 39).Draw(t, "x"), rapid.IntRange(13, 15).Draw(t, "y"), rapid.IntRange(1, 120).Draw(t, "width"),
			Style(rapid.IntRange(0, 4).Draw(t, "style")),
			strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 12).Draw(t, "text"), ""),
		}
	}), 0, 8)
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]Size{{40, 16}, {124, 16}}).Draw(t, "size")
		emulator := vt.NewEmulator(size.Width, size.Height)
		screen := NewScreen(emulator, terminalOf(size))
		var kept []stroke
		for _, added := range rapid.SliceOfN(strokes, 1, 5).Draw(t, "frames") {
			kept = append(kept[len(kept)/2:], added...)
			draw := func(c Canvas) {
				for _, s := range kept {
					c.Sub(s.x, s.y, s.width, 1).Text(0, 0, s.style, s.text)
				}
			}
			whole := vt.NewEmulator(size.Width, size.Height)
			_, _ = screen.Show(testLook, draw)
			_, _ = NewScreen(whole, terminalOf(size)).Show(testLook, draw)
			require.Equal(t, visible(whole), visible(emulator))
		}
	})
}

// visible describes each cell that is not blank. The ink of a space is not seen.
func visible(emulator *vt.Emulator) map[Size]string {
	cells := map[Size]string{}
	for y := range emulator.Height() {
		for x := range emulator.Width() {
			c := emulator.CellAt(x, y)
			if c.Content != " " || c.Style.Bg != nil || strings.Contains(c.Style.String(), "7") {
				cells[Size{x, y}] = c.Style.String() + c.Content
			}
		}
	}
	return cells
}

func TestOnlyChangesAreSent(t *testing.T) {
	writes := sent(t, terminalOf(usualSize), testLook,
		text(0, "bid 4 × 5s and more"), text(0, "bid 4 × 5s and more"), text(0, "bid 4 × 6s and more"), text(0, "bid 4 × 6s"), text(1, "b"))
	assert.Equal(t, []string{"", "\x1b[9G6", "s \x1b[K", "\x1b[G\x1b[1mb\x1b[K"}, writes[1:])
}

func TestAnyTextKeepsTheBorderInPlace(t *testing.T) {
	for _, piece := range pieces {
		for _, lead := range []string{"", "x"} {
			output := sent(t, terminalOf(usualSize), testLook, func(c Canvas) {
				c.Sub(0, 0, 12, 3).Box(lipgloss.RoundedBorder(), 0).Text(0, 0, 0, lead+strings.Repeat(piece, 20))
			})[0]
			assert.Equal(t, "│", emulate(usualSize, output).CellAt(11, 1).Content, "%q", piece)
		}
	}
}

func TestCursorIsPlacedAfreshAfterADoubtfulGlyph(t *testing.T) {
	assert.Contains(t, sent(t, terminalOf(usualSize), testLook, text(0, "❤️|"))[0], "❤️\x1b[3G|")
}

func TestControlCharactersNeverPass(t *testing.T) {
	output := sent(t, terminalOf(usualSize), testLook, text(0, ""), text(0, "a\x1b[2J\a\r\n\u009b\u202e\xffb"))[1]
	assert.Equal(t, "\x1b[;1Ha[2Jb", output)
}

func TestPlainASCII(t *testing.T) {
	output := sent(t, terminalOf(usualSize), Look{Palette: testLook.Palette, ASCII: true}, text(0, "╭─╮ ● 4 × 5s ▸ ↑↓"))[0]
	assert.Equal(t, "+-+ o 4 x 5s > ^v", ansi.Strip(output))
}

func TestColourFollowsTheClientsTerm(t *testing.T) {
	for name, want := range map[string]string{"xterm-256color": "\x1b[38;5;208mx", "xterm": "\x1b[91mx", "vt100": "Hx", "/etc/passwd": "\x1b[91mx", "": "Hx"} {
		assert.Contains(t, sent(t, Terminal{Name: name}, testLook, text(2, "x"))[0], want, name)
	}
}

func TestSizesAreClamped(t *testing.T) {
	for window, want := range map[Size]Size{{0, 0}: {80, 24}, {65535, 65535}: {120, 36}, {-1, 30}: {80, 30}, {40, 16}: {40, 16}} {
		var got Size
		sent(t, terminalOf(window), testLook, func(c Canvas) { got = Size{c.Width(), c.Height()} })
		assert.Equal(t, want, got)
	}
	assert.Contains(t, sent(t, terminalOf(Size{200, 50}), testLook, text(0, "x"))[0], "\x1b[8;41Hx")
	assert.Contains(t, sent(t, terminalOf(Size{39, 16}), testLook, text(0, "x"))[0], "larger")
	assert.NotEmpty(t, sent(t, terminalOf(Size{1, 1}), testLook, text(0, "x"))[0])
}

func TestBellRingsOnceAnOccasion(t *testing.T) {
	ring := func(occasion int) func(Canvas) { return func(c Canvas) { c.Ring(occasion) } }
	frames := []func(Canvas){ring(0), ring(1), ring(0), ring(1), ring(2)}
	assert.Equal(t, []string{"\a", "", "", "\a"}, sent(t, Terminal{}, testLook, frames...)[1:])
	assert.Equal(t, []string{"", "", "", ""}, sent(t, Terminal{}, Look{Palette: testLook.Palette, Silent: true}, frames...)[1:])
}

func TestCutTextIsMarked(t *testing.T) {
	screen := NewScreen(io.Discard, Terminal{})
	_, _ = screen.Show(testLook, text(0, strings.Repeat("x", 80)))
	assert.False(t, screen.Clipped())
	_, _ = screen.Show(testLook, text(0, strings.Repeat("x", 81)))
	assert.True(t, screen.Clipped())
}

func TestLines(t *testing.T) {
	for text, want := range map[string][]string{
		"one two three": {"one two", "three"},
		"abcdefghij k":  {"abcdefg", "hij k"},
		"a\n\nb":        {"a", "", "b"},
		"中文中文中文":        {"中文中", "文中文"},
	} {
		var got []string
		for _, line := range Lines(text, 7) {
			got = append(got, line)
		}
		assert.Equal(t, want, got)
	}
}
