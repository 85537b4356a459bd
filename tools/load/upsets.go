package main

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

// printHeldKey asks a slow link for far more frames than it carries, and times
// how long the screen goes on changing after the last key.
func (b bench) printHeldKey(out io.Writer) error {
	s, err := b.startUndercup()
	if err != nil {
		return err
	}
	c := newCrowd(s)
	defer c.leave()
	if err := c.add(1, 1, visit{command: "new --bots 5 --turn off", window: usual, slow: true}); err != nil {
		return err
	}
	const repeat = time.Second / 30
	player, held := c.clients[0], b.brief/3
	for range held / repeat {
		time.Sleep(repeat)
		player.press("?") // opens and closes the rules
	}
	released := time.Now()
	eventually(func() bool { return time.Since(player.lastHeard()) > time.Second })
	fmt.Fprintf(out, "\nheld key: after %v of whole screens on the slow link, the last came %.1f s after the last key\n",
		held.Round(time.Second), player.lastHeard().Sub(released).Seconds())
	return nil
}

// printRestart has every player come back at the same instant.
func (b bench) printRestart(out io.Writer) error {
	s, err := b.startUndercup()
	if err != nil {
		return err
	}
	c := newCrowd(s)
	defer c.leave()
	if err := c.greet(); err != nil {
		return err
	}
	if err := seat(b.players, quickPlay)(c); err != nil {
		return err
	}
	c.resting.Store(true)
	stopped := time.Now()
	if err := s.restart(); err != nil {
		return err
	}
	started := time.Now()
	c.hangUp()

	players, back := c.clients[1:], newCrowd(s)
	defer back.hangUp()
	for _, was := range players {
		back.clients = append(back.clients, &client{visit: visit{window: usual}, crowd: back, number: was.number, key: was.key})
	}
	var logins sync.WaitGroup
	var retries atomic.Int64
	for _, player := range back.clients {
		logins.Go(func() {
			for player.connect() != nil && time.Since(started) < 6*patience {
				retries.Add(1)
				time.Sleep(time.Second)
			}
		})
	}
	logins.Wait()
	took, seated := time.Since(started), 0
	for _, player := range back.clients {
		player.mu.Lock()
		if player.seen.table != "" {
			seated++
		}
		player.mu.Unlock()
	}
	fmt.Fprintf(out, "\nrestart: %.1f s to stop and start; %.1f s later %d of %d were back in their seats, after %d second tries; peak %.0f MiB\n",
		started.Sub(stopped).Seconds(), took.Seconds(), seated, len(players), retries.Load(), s.usage().peakKiB/1024)
	return nil
}
