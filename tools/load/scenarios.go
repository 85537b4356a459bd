package main

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"regexp"
	"time"
)

// scenario is a way to play, besides that of the targets.
type scenario struct {
	name   string
	gather func(*crowd) error
}

func (b bench) allScenarios() []scenario {
	players := b.scaled(1000)
	return []scenario{
		{"liars", seat(players, quickPlay)},
		{"poker", seat(players, visit{command: "play poker", window: usual})},
		{"mexico", seat(players, visit{command: "play mexico", window: usual})},
		{"200x50", seat(players, visit{command: "play", window: window{200, 50}})},
		{"line mode", seat(players, visit{command: "play --json"})},
		{"chat", func(c *crowd) error {
			c.chatty = true
			return seat(players, quickPlay)(c)
		}},
		{"busy lobby", func(c *crowd) error { return busyLobby(c, players) }},
		{"one table", func(c *crowd) error { return watched(c, 0) }},
		{"watchers", func(c *crowd) error { return watched(c, players) }},
		{"tournament", tournament},
		{"hard bots", func(c *crowd) error {
			return c.add(b.scaled(500), seats, visit{command: "new --bots 5 --level hard", window: usual, plays: true})
		}},
		{"slow link", func(c *crowd) error {
			n := wholeTables(b.scaled(120))
			return c.add(n, n, visit{command: "play", window: usual, slow: true, plays: true})
		}},
	}
}

// busyLobby has as many in the lobby as at tables, and a line said there each second.
func busyLobby(c *crowd, players int) error {
	if err := c.add(players, seats, visit{window: usual}); err != nil {
		return err
	}
	talkers := c.clients[1:]
	go func() {
		for i := 0; !c.resting.Load(); i++ {
			talkers[i%len(talkers)].chat()
			time.Sleep(time.Second)
		}
	}()
	return seat(players, quickPlay)(c)
}

// watched is one table that plays as fast as it can.
func watched(c *crowd, watchers int) error {
	c.every = reaction
	if err := seat(seats, quickPlay)(c); err != nil {
		return err
	}
	return c.add(watchers, seats, visit{command: "watch " + c.clients[1].code(), window: usual})
}

// tournament has games so short that its rounds follow each other within a run.
func tournament(c *crowd) error {
	c.every = time.Second
	entrant := visit{command: "tournament new --dice 1", window: usual, plays: true}
	if err := c.add(1, 1, entrant); err != nil {
		return err
	}
	host := c.clients[1]
	entrant.command = "tournament join " + host.code()
	defer host.press("s")
	return c.add(63, seats, entrant)
}

func (b bench) printScenarios(out io.Writer, chosen *regexp.Regexp) error {
	fmt.Fprintln(out, gamesHeader)
	for _, s := range b.allScenarios() {
		if chosen.MatchString(s.name) {
			cost, err := b.measureGames(b.brief, s.gather)
			if err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
			cost.print(out, s.name)
		}
	}
	var errHeld, errRestart error
	if chosen.MatchString("held key") {
		errHeld = b.printHeldKey(out)
	}
	if chosen.MatchString("restart") {
		errRestart = b.printRestart(out)
	}
	return cmp.Or(errHeld, errRestart)
}

const gamesHeader = `| Run | Sessions | Moves | Moves a round | CPU ms a move | Bytes a move | Of a core | Peak MiB | Median ms | p99 ms | Dropped, lost |
|---|---|---|---|---|---|---|---|---|---|---|`

func (g gameCost) print(out io.Writer, name string) {
	// The clients count rounds by the reveals that follow their own moves.
	aRound := fmt.Sprintf("%.1f", g.movesARound)
	if g.unasked > g.moves/10 || math.IsInf(g.movesARound, 0) {
		aRound = ""
	}
	fmt.Fprintf(out, "| %s | %d | %d | %s | %.2f | %.0f | %.1f%% | %.0f | %.1f | %.1f | %d, %d |\n", name, g.sessions, g.moves,
		aRound, g.moveMillis, g.moveBytes, g.corePercent, g.peakMiB, millis(g.median), millis(g.p99), g.drops, g.lost)
}
