package server

import (
	"bufio"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"undercup/limit"
)

// connection is one client's socket, as the SSH library reads and writes it.
type connection struct {
	net.Conn
	server *Server
	// input spares a system call for each byte of the client's version line.
	// Larger reads pass it by.
	input    *bufio.Reader
	address  limit.Address
	reached  netip.AddrPort
	requests *rate.Limiter

	received  atomic.Int64 // bytes
	heard     atomic.Pointer[time.Time]
	checkedAt int64 // the count of received bytes at the last catchUp
	writing   sync.Mutex
	loggedIn  atomic.Bool
	closed    atomic.Bool

	mu       sync.Mutex
	watch    *time.Timer
	peer     gossh.Conn // set by the first channel
	channels []*channel
}

func newConnection(s *Server, socket net.Conn) *connection {
	c := &connection{Conn: socket, server: s, input: bufio.NewReaderSize(socket, 256), requests: requestRate.Limiter()}
	c.mu.Lock()
	c.watch = time.AfterFunc(s.patience.greeting, c.look)
	c.mu.Unlock()
	if !s.gate.arrive(c) {
		c.hangUp()
	}
	return c
}

func (c *connection) Read(p []byte) (int, error) {
	if received := c.received.Load(); received-c.checkedAt >= mostUnreadBytes/2 {
		c.checkedAt = received
		c.catchUp()
	}
	n, err := c.input.Read(p)
	if c.received.Add(int64(n)) > mostLoginBytes && !c.loggedIn.Load() {
		c.drop(loginSizeLimit)
		return 0, net.ErrClosed
	}
	c.heard.Store(new(time.Now()))
	return n, err
}

func (c *connection) Write(p []byte) (int, error) {
	c.writing.Lock()
	defer c.writing.Unlock()
	return c.Conn.Write(p)
}

func (c *connection) Close() error {
	c.closed.Store(true)
	c.mu.Lock()
	c.watch.Stop()
	c.mu.Unlock()
	c.server.gate.leave(c)
	return c.Conn.Close()
}

func (c *connection) hangUp() { _ = c.Close() }

// drop hangs up on a client that cannot be told why. Scanners cause most of
// these, so they are counted but kept out of the usual log.
func (c *connection) drop(name limit.Name) {
	if !c.closed.Swap(true) {
		slog.Debug("connection closed", "from", c.RemoteAddr(), "reason", name.Refuse("dropped"))
	}
	c.hangUp()
}

func (c *connection) countRequest() {
	if !c.requests.Allow() {
		c.drop(requestRate.Name)
	}
}

func (c *connection) openChannels() []*channel {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.channels)
}
