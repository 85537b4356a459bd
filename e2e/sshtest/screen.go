package sshtest

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/stretchr/testify/require"
)

// Keys, as a terminal sends them.
const (
	Enter     = "\r"
	Tab       = "\t"
	Escape    = "\x1b"
	Backspace = "\x7f"
	CtrlC     = "\x03"
	Up        = "\x1b[A"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
	Left      = "\x1b[D"
)

// Screen is a session with a PTY, shown on a terminal emulator.
type Screen struct {
	*Session
	emulator *vt.Emulator
}

// Screen starts a command, or the lobby if it is empty, on an xterm-256color.
func (c *Client) Screen(t testing.TB, command string, width, height int) *Screen {
	t.Helper()
	return c.ScreenAs(t, "xterm-256color", command, width, height)
}

// ScreenAs is Screen with a chosen TERM.
func (c *Client) ScreenAs(t testing.TB, term, command string, width, height int) *Screen {
	t.Helper()
	s := &Screen{c.session(t), vt.NewEmulator(width, height)}
	// Nobody reads the emulator's answers to queries, so they must not block.
	s.emulator.InputPipe().(io.Closer).Close()
	require.NoError(t, s.ssh.RequestPty(term, height, width, nil))
	s.start(command, s.emulator)
	return s
}

// Press sends each key, or run of text, in a packet of its own.
func (s *Screen) Press(keys ...string) {
	s.t.Helper()
	for _, key := range keys {
		_, err := io.WriteString(s, key)
		require.NoError(s.t, err, "pressing %q", key)
	}
}

// Resize changes the window and tells the server.
func (s *Screen) Resize(width, height int) {
	s.t.Helper()
	s.change(func() { s.emulator.Resize(width, height) })
	require.NoError(s.t, s.ssh.WindowChange(height, width))
}

// Text is what the screen shows now, without colours.
func (s *Screen) Text() (text string) {
	s.Inspect(func(e *vt.Emulator) { text = e.String() })
	return text
}

// Inspect lends the emulator, for a look at its cells and modes.
func (s *Screen) Inspect(look func(*vt.Emulator)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	look(s.emulator)
}

// WaitFor waits until the screen shows any of the texts, and returns it.
func (s *Screen) WaitFor(texts ...string) string {
	s.t.Helper()
	return s.WaitUntil(strings.Join(texts, " or "), func(screen string) bool {
		return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(screen, text) })
	})
}

// WaitUntil waits for a screen that ready accepts, and returns it.
func (s *Screen) WaitUntil(what string, ready func(screen string) bool) (screen string) {
	s.t.Helper()
	if !s.await(s.Timeout, func() bool { screen = s.emulator.String(); return ready(screen) }) {
		s.t.Fatalf("the screen never showed %s:\n%s", what, screen)
	}
	return screen
}
