package main

import (
	"fmt"
	"time"
)

// sessionCost is what clients cost who log in, sit still, and then press keys.
type sessionCost struct {
	kib, loginMillis, idlePercent, keyMillis, keyBytes float64
}

const keysASecond = 100

// measureSessions ends the server.
func (b bench) measureSessions(s *server, command string, idle time.Duration) (cost sessionCost, err error) {
	c, n := newCrowd(s), wholeTables(b.scaled(600))
	defer c.leave()
	if command != "" {
		if err := c.greet(); err != nil {
			return cost, err
		}
	}
	empty := s.usage()
	if err := c.add(n, 1, visit{command: command, window: usual}); err != nil {
		return cost, err
	}
	time.Sleep(b.brief / 30) // Others hear of a login a little later.
	full := s.usage()
	cost.loginMillis = (full.cpuMillis - empty.cpuMillis) / float64(n)

	time.Sleep(idle)
	rested, bytes := s.usage(), c.bytes.Load()
	if idle > 0 {
		cost.idlePercent = (rested.cpuMillis - full.cpuMillis) / idle.Seconds() / 10
	}

	keys := max(int(keysASecond*b.brief.Seconds()/6), 1)
	if err := pressArrows(c.clients[len(c.clients)-n:], keys); err != nil {
		return cost, err
	}
	end := s.usage()
	cost.keyMillis = (end.cpuMillis - rested.cpuMillis) / float64(keys)
	cost.keyBytes = float64(c.bytes.Load()-bytes) / float64(keys)
	cost.kib = (end.residentKiB - empty.residentKiB) / float64(n)
	return cost, nil
}

// pressArrows goes round the clients, a table apart, with up and down in turn.
func pressArrows(clients []*client, keys int) error {
	pressedAt := map[*client]time.Time{}
	tick := time.Tick(time.Second / keysASecond)
	for i := range keys {
		c := clients[i*(seats+1)%len(clients)]
		pressedAt[c] = <-tick
		c.press([]string{"\x1b[A", "\x1b[B"}[i/len(clients)%2])
	}
	for c, at := range pressedAt {
		if !eventually(func() bool { return c.lastHeard().After(at) }) {
			return fmt.Errorf("client %d had no answer to a key", c.number)
		}
	}
	return nil
}
