package server

import "time"

// keyExchangeBytes is more than a version line, and less than any client sends
// to begin a key exchange.
const keyExchangeBytes = 128

func (c *connection) silent() bool { return c.received.Load() < keyExchangeBytes }

// look runs on the connection's one timer, and sets it again.
func (c *connection) look() {
	var next time.Duration
	if waited, waiting := c.server.gate.waited(c); waiting {
		next = c.limitLogin(waited)
	} else if !c.closed.Load() {
		next = c.keepAlive()
	}
	c.lookAgainIn(next)
}

func (c *connection) lookAgainIn(next time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.closed.Load() {
		c.watch.Reset(next)
	}
}

func (c *connection) limitLogin(waited time.Duration) (next time.Duration) {
	patience := c.server.patience
	if c.silent() || waited >= patience.login {
		c.drop(loginTimeLimit)
	}
	return min(patience.login-waited, patience.quiet)
}

// keepAlive asks a quiet client for an answer. That keeps routers and proxies
// from forgetting the connection, and finds out a client that has vanished.
func (c *connection) keepAlive() (next time.Duration) {
	if next = c.untilKeepalive(); next > 0 {
		return next
	}
	c.mu.Lock()
	peer := c.peer
	c.mu.Unlock()
	defer time.AfterFunc(c.server.patience.stall, c.dropStalled).Stop()
	if _, _, err := peer.SendRequest("keepalive@openssh.com", true, nil); err != nil {
		c.hangUp()
	}
	return c.untilKeepalive()
}

// untilKeepalive rounds down to a beat that all connections share, so that an
// idle server wakes once for many.
func (c *connection) untilKeepalive() time.Duration {
	quiet := c.server.patience.quiet
	beat := quiet / 16
	return (c.heard.Load().Sub(c.server.born) + quiet).Truncate(beat) - time.Since(c.server.born)
}

func (c *connection) dropStalled() { c.drop(stallLimit) }
