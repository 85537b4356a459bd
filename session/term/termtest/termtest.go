// Package termtest shows screens on a terminal emulator, for tests.
package termtest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/vt"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/session/term"
)

var update = flag.Bool("update", false, "write the golden screens instead of comparing with them")

// Sizes are the usual window, a phone and a large window.
var Sizes = []term.Size{{Width: 80, Height: 24}, {Width: 40, Height: 16}, {Width: 200, Height: 50}}

// Show returns an emulator of this size that shows one frame. The test fails
// if any text was cut off.
func Show(t testing.TB, size term.Size, look term.Look, draw func(term.Canvas)) *vt.Emulator {
	t.Helper()
	emulator := vt.NewEmulator(size.Width, size.Height)
	screen := term.NewScreen(emulator, term.Terminal{Name: "xterm-256color", Size: size})
	_, err := screen.Show(look, draw)
	require.NoError(t, err)
	assert.False(t, screen.Clipped(), "text is cut off at %v:\n%s", size, Text(emulator))
	return emulator
}

// Text returns what an emulator shows, without spaces at the ends of lines.
func Text(emulator *vt.Emulator) string {
	var text strings.Builder
	for line := range strings.SplitSeq(emulator.String(), "\n") {
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}

// Golden compares a screen at each of Sizes with testdata/NAME.golden, which
// `go test -update` writes.
func Golden(t testing.TB, name string, look term.Look, draw func(term.Canvas)) {
	t.Helper()
	var got strings.Builder
	for _, size := range Sizes {
		fmt.Fprintf(&got, "==== %d×%d\n%s", size.Width, size.Height, Text(Show(t, size, look, draw)))
	}
	path := filepath.Join("testdata", name+".golden")
	if *update {
		require.NoError(t, os.MkdirAll("testdata", 0o755))
		require.NoError(t, os.WriteFile(path, []byte(got.String()), 0o644))
	}
	want, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, string(want), got.String())
}

var namedKeys = map[string]rune{
	"enter": tea.KeyEnter, "esc": tea.KeyEscape, "tab": tea.KeyTab, "backspace": tea.KeyBackspace,
	"delete": tea.KeyDelete, "up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight,
	"home": tea.KeyHome, "end": tea.KeyEnd, "pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown,
}

// Keys returns key presses: one for a name such as "enter" or "up", and one
// for each character of anything else.
func Keys(names ...string) (keys []tea.KeyPressMsg) {
	for _, name := range names {
		if code, ok := namedKeys[name]; ok {
			keys = append(keys, tea.KeyPressMsg{Code: code})
			continue
		}
		for _, r := range name {
			keys = append(keys, tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
	return keys
}
