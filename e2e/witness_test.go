package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"undercup/e2e/sshtest"
	"undercup/rules"
)

// witness plays at random in line mode, and keeps every state that it is shown.
type witness struct {
	key   *sshtest.Key
	lines *sshtest.Lines
	seen  []witnessed
}

type witnessed struct {
	Type, Table, ID, Phase, Token, Commitment string
	Seq, You, Turn                            int
	Dice                                      rules.Dice
	Moves                                     []rules.Play
	Legal                                     []string
	Last                                      *rules.Round
}

func (w *witness) latest() witnessed { return w.seen[len(w.seen)-1] }

func (w *witness) sit(t *testing.T, server *sshtest.Server, command string) {
	w.lines = server.Dial(t, w.key).Lines(t, command+" --json")
	require.True(t, w.see(), "%s: %s", command, w.lines.Stderr())
}

// see waits for the next state, and returns false if the session ends first.
func (w *witness) see() bool {
	for {
		line, ok := w.lines.TryNext(sshtest.Patience)
		if !ok {
			return false
		}
		var state witnessed
		if json.Unmarshal([]byte(line), &state) == nil && state.Type == "state" {
			w.seen = append(w.seen, state)
			return true
		}
	}
}

func (w *witness) finish() {
	w.playUntil(func() bool { return w.latest().Phase == "over" })
}

// playUntil answers each state, until it is done or the session ends.
func (w *witness) playUntil(done func() bool) {
	var answered string
	for ok := true; ok && !done(); ok = w.see() {
		state := w.latest()
		moment := fmt.Sprint(state.ID, state.Phase, state.Seq)
		switch {
		case moment == answered:
		case state.Phase == "over":
			fmt.Fprintln(w.lines, "rematch")
		case len(state.Legal) > 0 && state.Turn == state.You:
			fmt.Fprintf(w.lines, "#%d %s\n", state.Seq, state.Legal[rand.IntN(len(state.Legal))])
		}
		answered = moment
	}
}
