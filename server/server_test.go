package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"undercup/e2e/sshtest"
	"undercup/limit"
	"undercup/player"
	"undercup/session"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// fakeHouse has a command for each way that a session can behave.
type fakeHouse struct {
	seated player.Key
	banned limit.Address
	spewed atomic.Int64
	ended  chan string // the commands of sessions that have ended
}

type visitor struct {
	player.Origin
	User, Host string
}

func (h *fakeHouse) Serve(ctx context.Context, c session.Client) int {
	defer func() {
		select {
		case h.ended <- c.Command:
		default:
		}
	}()
	switch c.Command {
	case "who":
		_ = json.NewEncoder(c.Stream).Encode(visitor{c.Origin, c.User, c.Host})
	case "fail":
		fmt.Fprint(c.Stderr, "no")
		return 3
	case "panic":
		panic("on purpose")
	case "count":
		n, _ := io.Copy(io.Discard, c.Stream)
		fmt.Fprint(c.Stream, n)
	case "deaf":
		fmt.Fprintln(c.Stream, "ready")
		<-ctx.Done()
		fmt.Fprintln(c.Stream, "goodbye")
	case "leave-reader":
		go discard(c.Stream)
	case "spew", "spew-and-kick":
		if c.Command == "spew-and-kick" {
			defer time.AfterFunc(soon, c.Hangup).Stop()
		}
		for err := error(nil); err == nil; {
			_, err = c.Stream.Write(make([]byte, 4000))
			h.spewed.Add(4000)
		}
	case "sizes":
		for size := c.Terminal.Size; ctx.Err() == nil; {
			fmt.Fprintf(c.Stream, "%s %d by %d\r\n", c.Terminal.Name, size.Width, size.Height)
			select {
			case size = <-c.Terminal.Resized:
			case <-ctx.Done():
			}
		}
	default:
		fmt.Fprintln(c.Stream, "ready")
		_, _ = io.Copy(c.Stream, c.Stream)
	}
	return 0
}

func (h *fakeHouse) Banned(who player.Origin) error {
	if who.Address == h.banned {
		return errors.New("you are banned")
	}
	return nil
}

func (h *fakeHouse) HoldsSeat(key player.Key) bool { return key == h.seated }
func (h *fakeHouse) Resumes(command string) bool   { return command == "resume TOKEN" }

// soon stands in for a deadline that a test waits out.
const soon = 200 * time.Millisecond

// rig is a server on loopback, which a test may adjust before it starts.
type rig struct {
	*Server
	t       testing.TB
	house   *fakeHouse
	address string
}

func newRig(t testing.TB, config Config) *rig {
	t.Helper()
	if config.HostKey == nil {
		config.HostKey = sshtest.NewKey().Signer
	}
	if config.Access == nil {
		config.Access = access(t, "", "")
	}
	if config.MaxSessions == 0 {
		config.MaxSessions = 1000
	}
	if config.MaxPerAddress == 0 {
		config.MaxPerAddress = 150
	}
	house := &fakeHouse{ended: make(chan string, 100)}
	s, err := New(config, house)
	require.NoError(t, err)
	return &rig{Server: s, t: t, house: house}
}

func (r *rig) start() *rig {
	r.t.Helper()
	l, err := Listen("--listen", "127.0.0.1:0")
	require.NoError(r.t, err)
	r.address = l.Addr().String()
	served := make(chan error)
	go func() { served <- r.Serve(l) }()
	r.t.Cleanup(func() {
		l.Close()
		assert.NoError(r.t, <-served)
		r.Close()
		r.awaitEmpty()
	})
	return r
}

func start(t testing.TB) *rig { return newRig(t, Config{}).start() }

func (r *rig) dial(key *sshtest.Key) *sshtest.Client {
	r.t.Helper()
	return sshtest.Dialer{Key: key}.Dial(r.t, r.address)
}

// socket connects and says nothing.
func (r *rig) socket(from string) net.Conn {
	r.t.Helper()
	socket, err := sshtest.Dialer{From: from}.Socket(r.address)
	require.NoError(r.t, err)
	require.NoError(r.t, socket.SetDeadline(time.Now().Add(sshtest.Patience)))
	r.t.Cleanup(func() { socket.Close() })
	return socket
}

// sit holds a session open.
func (r *rig) sit(client *sshtest.Client, command string) *sshtest.Lines {
	r.t.Helper()
	lines := client.Lines(r.t, command)
	lines.WaitFor("ready")
	return lines
}

func (r *rig) who(client *sshtest.Client) (v visitor) {
	r.t.Helper()
	client.Lines(r.t, "who").NextJSON(&v)
	return v
}

func (r *rig) awaitEnd(command string) {
	r.t.Helper()
	for deadline := time.After(sshtest.Patience); ; {
		select {
		case ended := <-r.house.ended:
			if ended == command {
				return
			}
		case <-deadline:
			r.t.Fatalf("the session %q did not end", command)
		}
	}
}

func (r *rig) eventually(done func() bool) {
	r.t.Helper()
	require.Eventually(r.t, done, sshtest.Patience, time.Millisecond)
}

func (r *rig) awaitEmpty() {
	r.t.Helper()
	g := r.gate
	r.eventually(func() bool {
		g.mu.Lock()
		defer g.mu.Unlock()
		return g.sessions+len(g.visits)+len(g.waiting)+len(g.waitingAt)+len(g.sessionsAt)+len(g.returns) == 0
	})
}

func echoes(t *testing.T, lines *sshtest.Lines) {
	t.Helper()
	lines.Send("still here")
	assert.Equal(t, "still here", lines.Next())
}

func writeFile(t testing.TB, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "keys")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func access(t testing.TB, adminsFile, membersFile string) *Access {
	t.Helper()
	a, err := ReadAccess(adminsFile, membersFile)
	require.NoError(t, err)
	return a
}

func TestCloseLetsSessionsSayGoodbyeAndWaitsForNoStalledClient(t *testing.T) {
	t.Parallel()
	r := start(t)
	polite := r.sit(r.dial(nil), "deaf")
	stalled := r.freezable()
	stalled.startAndFreeze(t, "spew")
	r.socket("")

	r.Close()

	assert.Equal(t, "goodbye", polite.Next())
	assert.Equal(t, 0, polite.Wait())
	r.awaitEmpty()
	_, err := sshtest.Dialer{}.Connect(r.address)
	assert.Error(t, err)
}

func BenchmarkLogin(b *testing.B) {
	r, key := start(b), sshtest.NewKey()
	for i := 0; b.Loop(); i++ {
		client, err := sshtest.Dialer{Key: key, From: fmt.Sprintf("127.0.1.%d", i%250+1)}.Connect(r.address)
		require.NoError(b, err)
		client.Run(b, "who")
		client.Close()
	}
}
