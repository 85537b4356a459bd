package server

import (
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"undercup/limit"
	"undercup/metrics"
	"undercup/player"
)

// gate counts connections and sessions. A connection either runs a session or
// is waiting to. The two are capped apart, so scanners take no player's place.
type gate struct {
	maxSessions, maxPerAddress, maxWaiting int
	arrivals                               *limit.Budget

	mu         sync.Mutex
	closed     bool
	visits     map[*connection]*visit
	waiting    map[*connection]*visit
	waitingAt  tally[limit.Address]
	sessions   int
	sessionsAt tally[limit.Address]
	returns    tally[player.Key]
}

// visit is what the gate knows of one connection.
type visit struct {
	address  limit.Address // zero until the connection is let in
	refused  bool
	sessions int
	since    time.Time // when it last began to wait
}

// tally counts by key, and forgets the keys that reach zero.
type tally[K comparable] map[K]int

func (t tally[K]) add(key K, n int) {
	if t[key] += n; t[key] == 0 {
		delete(t, key)
	}
}

func newGate(config Config) *gate {
	return &gate{
		maxSessions:   config.MaxSessions,
		maxPerAddress: config.MaxPerAddress,
		maxWaiting:    min(max(config.MaxSessions/4, leastWaiting), 1024),
		arrivals:      limit.NewBudget(connectionRate(config.MaxPerAddress)),
		visits:        map[*connection]*visit{},
		waiting:       map[*connection]*visit{},
		waitingAt:     tally[limit.Address]{},
		sessionsAt:    tally[limit.Address]{},
		returns:       tally[player.Key]{},
	}
}

// arrive reports false once the gate is shut.
func (g *gate) arrive(c *connection) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.visits[c] = &visit{}
	g.startWaiting(c)
	return !g.closed
}

func (g *gate) leave(c *connection) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.stopWaiting(c)
	delete(g.visits, c)
}

// pass is how far a session may go beyond the caps.
type pass int

const (
	noPass   pass = iota
	seatPass      // into a full server
	adminPass
)

// startSession takes a place for a session, and returns how to give it back.
func (g *gate) startSession(c *connection, who player.Origin, p pass) (end func(), err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	returns := 0
	switch full := g.sessions >= g.maxSessions; {
	case p == adminPass:
	case g.sessionsAt[who.Address] >= g.maxPerAddress:
		return nil, perAddressLimit.Refuse(fmt.Sprintf("your address already has %d sessions open: close one and try again", g.maxPerAddress))
	case full && (p == noPass || g.returns[who.Key] >= mostReturns):
		return nil, sessionsLimit.Refuse("the server is full: try again in a few minutes")
	case full && who.Key != "": // a guest's return ends the session before it
		returns = 1
	}
	count := func(n int) {
		g.sessions += n
		g.sessionsAt.add(who.Address, n)
		g.returns.add(who.Key, n*returns)
		metrics.Sessions.Add(float64(n))
		if v := g.visits[c]; v != nil {
			g.stopWaiting(c)
			if v.sessions += n; v.sessions == 0 {
				g.startWaiting(c)
			}
		}
	}
	count(1)
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		count(-1)
	}, nil
}

func (g *gate) connections() []*connection {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Collect(maps.Keys(g.visits))
}

// shut lets nobody else in, and returns those who are.
func (g *gate) shut() []*connection {
	g.mu.Lock()
	g.closed = true
	g.mu.Unlock()
	return g.connections()
}

func (g *gate) openSessions() int {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.sessions
}
