package tui

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/lobby"
	"undercup/player"
	"undercup/session/term"
	"undercup/store"
)

// wire gives a config a terminal, and returns its keyboard and what it was sent.
func wire(t *testing.T, config *Config) (keys io.Writer, sent *bytes.Buffer) {
	in, keyboard := io.Pipe()
	t.Cleanup(func() { _ = keyboard.Close() })
	sent = &bytes.Buffer{}
	config.Stream = struct {
		io.Reader
		io.Writer
	}{in, sent}
	config.Terminal = &term.Terminal{Name: "xterm-256color"}
	return keyboard, sent
}

func TestARefusalOpensNoScreen(t *testing.T) {
	inHouse(t, func(h *house) {
		config, refusal := h.config(h.visitor(guest)), errors.New("no")
		_, sent := wire(h.T, &config)
		config.Open = func() error { return refusal }
		require.ErrorIs(h, Run(h.Context(), config), refusal)
		config.Open, config.Replay = nil, "nosuchgame"
		require.ErrorIs(h, Run(h.Context(), config), store.ErrNoGame)
		assert.Empty(h, sent.String())
	})
}

func TestAGuestsWayBackIsOnTheNormalScreen(t *testing.T) {
	inHouse(t, func(h *house) {
		config := h.config(h.visitor(guest))
		keys, sent := wire(h.T, &config)
		ended := make(chan error)
		go func() { ended <- Run(h.Context(), config) }()
		_, _ = io.WriteString(keys, "\r")
		synctest.Wait()
		token := config.Visitor.Token()
		h.lobby.Close()
		require.ErrorIs(h, <-ended, lobby.ErrStopping)

		// Parts alternate: the full screen, then the normal one.
		parts := strings.Split(strings.ReplaceAll(sent.String(), ansi.ResetModeAltScreenSaveCursor, ansi.SetModeAltScreenSaveCursor), ansi.SetModeAltScreenSaveCursor)[1:]
		require.Len(h, parts, 4)
		for i, part := range parts {
			assert.Equal(h, i%2 == 1, strings.Contains(part, "ssh -t -p 2222 play.example.com resume "+string(token)), "part %d", i)
		}
	})
}

// BenchmarkFirstScreen is a login's work here: from a visitor to the lobby's bytes.
func BenchmarkFirstScreen(b *testing.B) {
	kept, err := store.Open(b.TempDir())
	require.NoError(b, err)
	defer kept.Close()
	l, err := lobby.Open(lobby.Config{Store: kept})
	require.NoError(b, err)
	defer l.Close()
	visitor, err := l.Enter(player.Origin{}, nil)
	require.NoError(b, err)
	sent := 0
	for b.Loop() {
		m, _ := newModel(b.Context(), Config{Visitor: visitor, Store: kept})
		sent, _ = term.NewScreen(io.Discard, term.Terminal{Name: "xterm-256color"}).Show(m.Look(), m.Draw)
	}
	b.ReportMetric(float64(sent), "bytes")
}
