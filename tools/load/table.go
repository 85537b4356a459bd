package main

import (
	"maps"
	"math/rand/v2"
	"time"
)

const (
	seats = 6
	// reaction is longer than the full screen's guard against a late key.
	reaction = 400 * time.Millisecond
	// headStart is the most moves that a table hurries through at first, so
	// that tables which began together are not all in their first round.
	headStart = 10
)

// sight is what a client makes of its display.
type sight struct {
	table string
	// turn changes with every move, and is the same for all at a table.
	turn        int
	yours, over bool
}

// revealing is the turn on a screen that shows nobody's.
const revealing = -1

// table paces the clients at one table, and times their moves. Its crowd's
// lock guards it.
type table struct {
	seated map[*client]bool
	due    time.Time

	// The last move was made on this turn, and is yet to reach the awaited.
	turn      int
	pressedAt time.Time
	awaited   map[*client]bool
}

func (c *crowd) table(code string) *table {
	if c.tables[code] == nil {
		behind := rand.N(headStart * c.every)
		c.tables[code] = &table{seated: map[*client]bool{}, due: time.Now().Add(c.every - behind)}
	}
	return c.tables[code]
}

// react needs c.mu.
func (c *client) react(was sight) {
	crowd, now := c.crowd, c.seen
	crowd.mu.Lock()
	defer crowd.mu.Unlock()
	t := crowd.table(was.table)
	if t.awaited[c] && now.turn != was.turn && now.turn != t.turn {
		if delete(t.awaited, c); len(t.awaited) == 0 {
			crowd.tally.delays = append(crowd.tally.delays, c.heardAt.Sub(t.pressedAt))
			if now.turn == revealing {
				crowd.tally.reveals++
			}
		}
	}
	delete(t.seated, c)
	t = crowd.table(now.table)
	t.seated[c] = true

	switch {
	case now.yours:
		// A table that waited out a reveal catches up, so it keeps its rate.
		wait := time.Until(t.due) + rand.N(crowd.every/2) - crowd.every/4
		time.AfterFunc(max(wait, reaction), func() { c.move(now) })
	case now.over && !was.over:
		time.AfterFunc(reaction, func() { c.press("r") })
	}
}

func (c *client) move(on sight) {
	c.mu.Lock()
	defer c.mu.Unlock()
	crowd := c.crowd
	if c.seen != on || crowd.resting.Load() {
		return
	}
	keys := c.display.move()
	crowd.mu.Lock()
	t := crowd.table(on.table)
	t.due, t.turn, t.awaited, t.pressedAt = t.due.Add(crowd.every), on.turn, maps.Clone(t.seated), time.Now()
	crowd.tally.pressed++
	crowd.mu.Unlock()
	c.press(keys)
	if crowd.chatty {
		time.AfterFunc(reaction/4, c.chat)
	}
}

var remarks = []string{"no way", "you always say that", "I have a good feeling about this one", "hmm"}

func (c *client) chat() { c.press("t" + remarks[rand.N(len(remarks))] + "\r") }
