package server

import (
	"net"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	gossh "golang.org/x/crypto/ssh"

	"undercup/e2e/sshtest"
)

// freezer is a client that can stop reading its socket, as when its lid closes.
type freezer struct {
	*sshtest.Client
	socket *freezerSocket
}

type freezerSocket struct {
	net.Conn
	frozen atomic.Bool
	thawed chan struct{}
}

func (s *freezerSocket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	if s.frozen.Load() {
		<-s.thawed
	}
	return n, err
}

func (r *rig) freezable() freezer {
	socket := &freezerSocket{Conn: r.socket(""), thawed: make(chan struct{})}
	r.t.Cleanup(func() { close(socket.thawed) })
	client, err := sshtest.Handshake(socket, sshtest.Dialer{}.Config())
	require.NoError(r.t, err)
	return freezer{client, socket}
}

func (f freezer) startAndFreeze(t *testing.T, command string) {
	startUnread(t, f.Client, command)
	f.socket.frozen.Store(true)
}

// startUnread starts a command whose output nobody takes from the SSH window.
func startUnread(t *testing.T, client *sshtest.Client, command string) gossh.Channel {
	channel, requests, err := client.OpenChannel("session", nil)
	require.NoError(t, err)
	go gossh.DiscardRequests(requests)
	_, err = channel.SendRequest("exec", true, gossh.Marshal(struct{ Command string }{command}))
	require.NoError(t, err)
	return channel
}

func impatient(t *testing.T) *rig {
	r := newRig(t, Config{})
	r.patience.stall = 5 * soon
	return r
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	t.Parallel()
	r := impatient(t).start()
	bystander := r.sit(r.dial(nil), "")
	r.freezable().startAndFreeze(t, "spew")
	startUnread(t, r.dial(nil), "spew")
	echoes(t, bystander)
	r.awaitEnd("spew")
	r.awaitEnd("spew")
	echoes(t, bystander)
}

func TestHangupFreesASessionFromAStalledClient(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	r.patience.stall = time.Hour
	r.start().freezable().startAndFreeze(t, "spew-and-kick")
	r.awaitEmpty()
}

func TestLittleIsQueuedForASlowLink(t *testing.T) {
	t.Parallel()
	r := start(t)
	client := r.freezable()
	session, err := client.NewSession()
	require.NoError(t, err)
	require.NoError(t, client.socket.Conn.(*net.TCPConn).SetReadBuffer(32<<10))
	client.socket.frozen.Store(true)
	go session.Start("spew-and-kick") //nolint:errcheck // its answer is never read
	r.awaitEnd("spew-and-kick")
	assert.Less(t, r.house.spewed.Load(), int64(128<<10), "all but 16 KiB of this is the client's own buffer")
}

func TestKeepalivesKeepTheIdleAndDropTheVanished(t *testing.T) {
	t.Parallel()
	r := impatient(t)
	r.patience.quiet = soon / 4
	r.start()
	idle := r.sit(r.dial(nil), "")
	c := r.gate.connections()[0]
	before := c.received.Load()

	r.freezable().startAndFreeze(t, "deaf")
	r.awaitEnd("deaf")

	assert.Greater(t, c.received.Load(), before, "the idle client has answered keepalives")
	echoes(t, idle)
}

func TestAClientThatNeverClosesItsChannelIsDropped(t *testing.T) {
	t.Parallel()
	r := impatient(t).start()
	client := r.freezable()
	channel := startUnread(t, client.Client, "count")
	client.socket.frozen.Store(true)
	require.NoError(t, channel.CloseWrite())
	r.awaitEmpty()
}

func TestLargeInputIsSlowedButNotLost(t *testing.T) {
	t.Parallel()
	client := start(t).dial(nil)
	input := strings.Repeat("x", 3<<20)
	assert.Equal(t, "3145728", client.RunWithInput(t, "count", input).Stdout)
	assert.Equal(t, 3, client.RunWithInput(t, "fail", input).Status)
	assert.Equal(t, "ready\n"+input[:1<<20], client.RunWithInput(t, "", input[:1<<20]).Stdout)
}

func heapBytes() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestInputThatNobodyReadsIsBounded(t *testing.T) {
	r := impatient(t).start()
	channel := startUnread(t, r.dial(nil), "deaf")
	c := r.gate.connections()[0]
	for err := error(nil); err == nil; {
		_, err = channel.Write([]byte("x"))
	}
	r.awaitEmpty()
	assert.Less(t, c.received.Load(), int64(2*mostUnreadBytes))
}

func TestInputOnStandardErrorIsThrownAway(t *testing.T) {
	r := start(t)
	channel := startUnread(t, r.dial(nil), "count")
	c, before := r.gate.connections()[0], heapBytes()
	const packets, leastPacketBytes = 40_000, 36
	for range packets {
		_, err := channel.Stderr().Write([]byte("x"))
		require.NoError(t, err)
	}
	r.eventually(func() bool { return c.received.Load() >= packets*leastPacketBytes })
	assert.Less(t, heapBytes()-before, 500_000, "kept, these packets would take 2 MB")
}
