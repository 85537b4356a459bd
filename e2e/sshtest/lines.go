package sshtest

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Lines is a session with no terminal.
type Lines struct {
	*Session
	taken int // bytes of standard output
}

// Lines starts a command in line mode.
func (c *Client) Lines(t testing.TB, command string) *Lines {
	t.Helper()
	l := &Lines{Session: c.session(t)}
	l.start(command, io.Discard)
	return l
}

// Send types a line.
func (l *Lines) Send(line string) {
	l.t.Helper()
	_, err := io.WriteString(l, line+"\n")
	require.NoError(l.t, err, "sending %q; standard error: %s", line, l.Stderr())
}

// TryNext returns the next line, or false if none comes in time or the session ends.
func (l *Lines) TryNext(timeout time.Duration) (line string, ok bool) {
	ok = l.await(timeout, func() bool {
		text, _, found := bytes.Cut(l.stdout.Bytes()[l.taken:], []byte("\n"))
		if found {
			line, l.taken = string(text), l.taken+len(text)+1
		}
		return found
	})
	return line, ok
}

// Next returns the next line.
func (l *Lines) Next() string {
	l.t.Helper()
	return l.WaitFor("")
}

// NextJSON decodes the next line into value.
func (l *Lines) NextJSON(value any) {
	l.t.Helper()
	line := l.Next()
	require.NoError(l.t, json.Unmarshal([]byte(line), value), line)
}

// WaitFor skips to the next line that holds text, and returns it.
func (l *Lines) WaitFor(text string) string {
	l.t.Helper()
	for deadline := time.Now().Add(l.Timeout); ; {
		line, ok := l.TryNext(time.Until(deadline))
		if !ok {
			printed := l.Raw()
			l.t.Fatalf("no line with %q came; the last were:\n%s\n%s", text, printed[max(0, len(printed)-4000):], l.Stderr())
		}
		if strings.Contains(line, text) {
			return line
		}
	}
}
