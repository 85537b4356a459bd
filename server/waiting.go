package server

import (
	"time"

	"undercup/limit"
)

const (
	leastWaiting          = 256
	leastWaitingAtAddress = 16
)

// letIn decides, before any cryptography, whether a connection may log in.
func (g *gate) letIn(c *connection, address limit.Address) error {
	err := g.arrivals.Take(address)
	g.mu.Lock()
	defer g.mu.Unlock()
	if err == nil && g.waitingAt[address] >= max(g.maxPerAddress, leastWaitingAtAddress) {
		err = loginsLimit.Refuse("too many connections from your address are logging in: try again in a minute")
	}
	if v := g.waiting[c]; v != nil {
		g.stopWaiting(c)
		v.address, v.refused = address, err != nil
		g.startWaiting(c)
	}
	return err
}

func (g *gate) startWaiting(c *connection) {
	v := g.visits[c]
	v.since = time.Now()
	g.waiting[c] = v
	if !v.refused {
		g.waitingAt.add(v.address, 1)
	}
}

func (g *gate) stopWaiting(c *connection) {
	if v := g.waiting[c]; v != nil && !v.refused {
		g.waitingAt.add(v.address, -1)
	}
	delete(g.waiting, c)
}

// waited is how long a connection has gone without a session.
func (g *gate) waited(c *connection) (_ time.Duration, waiting bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if v := g.waiting[c]; v != nil {
		return time.Since(v.since), true
	}
	return 0, false
}

// makeRoom returns once one more connection may wait.
func (g *gate) makeRoom() {
	for {
		switch idler, crowded := g.idler(); {
		case !crowded:
			return
		case idler != nil:
			idler.drop(waitingLimit)
		default:
			time.Sleep(glance)
		}
	}
}

// idler picks whom to turn out of a crowd. Of those who have had their chance,
// it is the oldest at the address with the most waiting.
func (g *gate) idler() (idler *connection, crowded bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.waiting) < g.maxWaiting {
		return nil, false
	}
	now, most, oldest := time.Now(), 0, time.Duration(0)
	for c, v := range g.waiting {
		if v.refused {
			return c, true
		}
		age, chance := now.Sub(v.since), c.server.patience.crowded
		if c.silent() {
			chance /= 5
		}
		if n := g.waitingAt[v.address]; age >= chance && (n > most || n == most && age > oldest) {
			idler, most, oldest = c, n, age
		}
	}
	return idler, true
}
