package main

import (
	"bytes"
	"encoding/json"
	"fmt"

	"undercup/rules"
	"undercup/rules/liars"
)

// lines reads a table of Liar's Dice in line mode, as JSON.
type lines struct {
	unread []byte
	state  state
}

type state struct {
	Type, Table string
	Seq         int
	Dice        rules.Dice
	Seats       []struct{ Stock int }
	Moves       []struct{ Move string }
	Legal       []string
}

func (l *lines) Write(p []byte) (int, error) {
	l.unread = append(l.unread, p...)
	for {
		line, rest, whole := bytes.Cut(l.unread, []byte("\n"))
		if !whole {
			return len(p), nil
		}
		var next state
		if l.unread = rest; json.Unmarshal(line, &next) == nil && next.Type == "state" {
			l.state = next
		}
	}
}

func (l *lines) sight() sight {
	return sight{table: l.state.Table, turn: l.state.Seq, yours: len(l.state.Legal) > 0}
}

func (l *lines) move() string {
	h := hand{dice: l.state.Dice}
	for _, seat := range l.state.Seats {
		h.inPlay += seat.Stock
	}
	for _, play := range l.state.Moves {
		var bid liars.Bid
		_, _ = fmt.Sscanf(play.Move, "bid %d %d", &bid.Quantity, &bid.Face)
		h.bids = append(h.bids, bid)
	}
	return h.choose().String() + "\n"
}
