package server

import (
	"io"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// input is a channel's standard input.
//
// The SSH library queues up to 2 MB that nobody has read, which takes 100 MB
// if it comes a byte at a time, and has no setting for it. So the socket is
// not read further while a channel lags. That slows a flood without losing any
// of it, and costs an ordinary session no goroutine and no buffer.
type input struct {
	channel  gossh.Channel // set before accepted is
	accepted atomic.Bool
	// mu allows one reader at a time: the library wakes only one at the end.
	mu    sync.Mutex
	steps atomic.Int64 // odd during a Read
	ended atomic.Bool

	// emptyAt is the connection's count of bytes when nothing was last unread.
	emptyAt int64
	stderr  sync.Once
}

func (in *input) Read(p []byte) (int, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.steps.Add(1)
	defer in.steps.Add(1)
	n, err := in.channel.Read(p)
	if err != nil {
		in.ended.Store(true)
	}
	return n, err
}

// catchUp waits until what the client has sent is dealt with.
func (c *connection) catchUp() {
	// Requests pile up behind an answer that the client does not take.
	c.writing.Lock()
	received := c.received.Load()
	c.writing.Unlock()

	for _, ch := range c.openChannels() {
		if in := &ch.input; received-in.emptyAt >= mostUnreadBytes {
			if in.accepted.Load() {
				in.stderr.Do(func() { go discard(in.channel.Stderr()) })
			}
			c.awaitReader(in)
			in.emptyAt = received
		}
	}
}

// awaitReader returns when a Read has blocked, for then nothing is unread.
func (c *connection) awaitReader(in *input) {
	steps, moved := in.steps.Load(), time.Now()
	for !in.ended.Load() && !c.closed.Load() {
		time.Sleep(glance)
		switch now := in.steps.Load(); {
		case now != steps:
			steps, moved = now, time.Now()
		case steps%2 == 1:
			return
		case time.Since(moved) >= c.server.patience.stall:
			c.drop(unreadLimit)
		}
	}
}

func discard(r io.Reader) { _, _ = io.Copy(io.Discard, r) }
