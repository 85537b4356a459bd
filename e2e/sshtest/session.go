package sshtest

import (
	"bytes"
	"io"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
)

// Session is a running command: what Lines and Screen have in common.
type Session struct {
	// Timeout is how long each wait lasts. It starts as Patience.
	Timeout time.Duration

	t     testing.TB
	ssh   *ssh.Session
	stdin io.WriteCloser

	mu             sync.Mutex
	changed        *sync.Cond
	stdout, stderr bytes.Buffer
	ended          bool
	status         int
}

func (c *Client) session(t testing.TB) *Session {
	t.Helper()
	session, err := c.NewSession()
	require.NoError(t, err)
	s := &Session{Timeout: Patience, t: t, ssh: session}
	s.changed = sync.NewCond(&s.mu)
	s.stdin, err = session.StdinPipe()
	require.NoError(t, err)
	t.Cleanup(s.Close)
	return s
}

// start runs the command, and copies all that it prints to echo.
func (s *Session) start(command string, echo io.Writer) {
	s.t.Helper()
	s.ssh.Stdout = waker{s, io.MultiWriter(&s.stdout, echo)}
	s.ssh.Stderr = waker{s, io.MultiWriter(&s.stderr, echo)}
	require.NoError(s.t, start(s.ssh, command))
	go func() {
		status := exitStatus(s.ssh.Wait())
		s.change(func() { s.ended, s.status = true, status })
	}()
}

type waker struct {
	session *Session
	to      io.Writer
}

func (w waker) Write(p []byte) (n int, err error) {
	w.session.change(func() { n, err = w.to.Write(p) })
	return n, err
}

func (s *Session) change(apply func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	apply()
	s.changed.Broadcast()
}

// await tries ready, under the lock, after each change. It gives up when the
// time is out or the session has ended.
func (s *Session) await(timeout time.Duration, ready func() bool) bool {
	late := false
	defer time.AfterFunc(timeout, func() { s.change(func() { late = true }) }).Stop()
	s.mu.Lock()
	defer s.mu.Unlock()
	for !ready() {
		if late || s.ended {
			return false
		}
		s.changed.Wait()
	}
	return true
}

// Write sends bytes as they are.
func (s *Session) Write(p []byte) (int, error) { return s.stdin.Write(p) }

// CloseInput sends the end of input.
func (s *Session) CloseInput() { s.stdin.Close() }

// Close closes the channel, and leaves the connection open.
func (s *Session) Close() { s.ssh.Close() }

// Raw is every byte of standard output so far.
func (s *Session) Raw() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.stdout.String()
}

// Stderr is every byte of standard error so far.
func (s *Session) Stderr() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.stderr.String()
}

// Wait waits for the session to end, and returns its exit status or Dropped.
func (s *Session) Wait() int {
	s.t.Helper()
	if !s.await(s.Timeout, func() bool { return s.ended }) {
		s.t.Fatalf("the session did not end; it printed:\n%q\n%s", s.Raw(), s.Stderr())
	}
	return s.status
}
