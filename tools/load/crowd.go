package main

import (
	"cmp"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

// crowd is all the clients of one server.
type crowd struct {
	server  *server
	clients []*client
	// every is the time from one move at a table to the next.
	every time.Duration
	// chatty players say a line after each move.
	chatty bool

	readers      sync.WaitGroup
	bytes, drops atomic.Int64
	resting      atomic.Bool

	mu     sync.Mutex
	tables map[string]*table
	tally  tally
}

// tally is what the players have done and seen.
type tally struct {
	pressed, reveals int
	// delays has an entry for each move that has reached all its seats.
	delays []time.Duration
}

func newCrowd(s *server) *crowd {
	return &crowd{server: s, every: 5 * time.Second, tables: map[string]*table{}}
}

// add connects n more clients, so many at a time.
func (c *crowd) add(n, atOnce int, v visit) error {
	for range n {
		key, err := newKey()
		if err != nil {
			return err
		}
		c.clients = append(c.clients, &client{visit: v, crowd: c, number: len(c.clients), key: key})
	}
	errs, slots := make([]error, n), make(chan struct{}, atOnce)
	var logins sync.WaitGroup
	for i, client := range c.clients[len(c.clients)-n:] {
		slots <- struct{}{}
		logins.Go(func() {
			errs[i] = client.connect()
			<-slots
		})
	}
	logins.Wait()
	return cmp.Or(errs...)
}

// greet puts someone in the lobby, as quick play gives bots to a person who is
// alone. They open the rules, where the lobby's news does not reach them.
func (c *crowd) greet() error {
	err := c.add(1, 1, visit{window: usual})
	if err == nil {
		c.clients[0].press("?")
	}
	return err
}

func (c *crowd) counted() tally {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.tally
}

// leave ends the server and the clients.
func (c *crowd) leave() {
	c.resting.Store(true)
	c.server.stop(os.Kill)
	c.hangUp()
}

func (c *crowd) hangUp() {
	for _, client := range c.clients {
		if client.socket != nil {
			_ = client.socket.Close()
		}
	}
	c.readers.Wait()
}
