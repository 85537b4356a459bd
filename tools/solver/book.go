package main

import (
	"os"
	"slices"
	"strings"

	"undercup/bot/liarsbot/book"
	"undercup/rules"
)

const (
	bookSteps = 1000
	// bookTremble makes the solver meet blunders, so that the book punishes them.
	bookTremble = 0.0005
	// leastShare is the rarest move that is worth an entry.
	leastShare = 0.01
)

type bookCommand struct {
	File string `arg:"" help:"Where to write the book."`
}

func (c bookCommand) Run() error {
	var entries []string
	for _, options := range lastRounds() {
		r := newRound(options, 1, 1)
		for step := 1; step <= bookSteps; step++ {
			r.improve(step, bookTremble)
		}
		for seat := range rules.Seat(2) {
			for cup := range r.cups[seat] {
				entries = append(entries, r.entries(r.root, seat, cup)...)
			}
		}
	}
	slices.Sort(entries)
	return os.WriteFile(c.File, []byte(strings.Join(entries, "")), 0o644)
}

// entries writes how a seat plays a cup from a node on, whatever the other seat bids.
func (r *round) entries(n *node, seat rules.Seat, cup int) (entries []string) {
	policy := average(n, nil)
	for i, move := range n.moves {
		if n.seat == seat {
			share := policy[i*len(r.cups[seat])+cup]
			if share < leastShare {
				continue
			}
			entries = append(entries, book.Entry(r.view(n, cup), book.Choice{Move: move, Share: share}))
		}
		if n.results[i] == nil {
			entries = append(entries, r.entries(r.after(n, i), seat, cup)...)
		}
	}
	return entries
}
