package main

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"

	"undercup/rules"
	"undercup/rules/liars"
)

func (s *screen) shows(text string) bool { return bytes.Contains(s.cells, []byte(text)) }

// sight takes the pointer's row for the turn.
func (s *screen) sight() sight {
	// The header is "undercup · GAME · CODE".
	_, header, _ := bytes.Cut(s.cells, []byte("undercup ~ "))
	_, code, found := bytes.Cut(header[:min(len(header), 24)], []byte(" ~ "))
	if !found || len(code) < 6 {
		return sight{}
	}
	seen := sight{table: string(code[:6]), turn: revealing}
	if at := bytes.IndexByte(s.cells, pointer); at >= 0 {
		seen.turn, seen.yours = at/s.width, s.shows("Your turn")
		seen.turn += s.height * s.extraRolls()
	} else {
		seen.over = s.shows("r rematch")
	}
	return seen
}

// extraRolls tells apart the turns that one seat has in a row in Mexico.
func (s *screen) extraRolls() int {
	n := bytes.Count(s.cells, []byte(" tied "))
	if s.shows("free roll") {
		n += seats + 1
	}
	if at := bytes.Index(s.cells, []byte(" times running")); at > 0 {
		n += int(s.cells[at-1])
	}
	return n
}

func (s *screen) move() string {
	switch {
	case s.shows("Mexico ~"):
		return "\r"
	case s.shows("Poker ~"):
		return s.bet()
	}
	move := s.hand().choose()
	if move.Verb == liars.Liar {
		return "l"
	}
	bid := liars.BidOf(move)
	return strconv.Itoa(bid.Quantity) + strconv.Itoa(int(bid.Face)) + "\r"
}

// bet pays no heed to the dice. It folds to half the bets, and raises one time in six.
func (s *screen) bet() string {
	switch luck := rand.N(6); {
	case luck == 0:
		return "r\r"
	case luck <= 3 && s.shows("f fold"):
		return "f"
	}
	return "c"
}

var (
	diceInPlay = regexp.MustCompile(`(\d+) dice`)
	ownDice    = regexp.MustCompile(` you +((?:\d  )*\d)`)
	shownBid   = regexp.MustCompile(`(\d+) \* (\d)s`)
)

// hand reads a turn at Liar's Dice.
func (s *screen) hand() (h hand) {
	if match := diceInPlay.FindSubmatch(s.cells); match != nil {
		h.inPlay, _ = strconv.Atoi(string(match[1]))
	}
	own := bytes.IndexByte(s.cells, pointer) / s.width
	row := s.row(own)
	if bid := shownBid.FindIndex(row); bid != nil {
		row = row[:bid[0]]
	}
	if match := ownDice.FindSubmatch(row); match != nil {
		for digit := range bytes.FieldsSeq(match[1]) {
			h.dice = append(h.dice, rules.Face(digit[0]-'0'))
		}
	}
	// Play goes down the seats, so the oldest bids are below your own row.
	var above, below []liars.Bid
	for y := 0; y < s.height && !bytes.Contains(s.row(y), []byte("commitment")); y++ {
		match := shownBid.FindSubmatch(s.row(y))
		if match == nil || y == own {
			continue
		}
		bid := liars.Bid{Face: rules.Face(match[2][0] - '0')}
		if bid.Quantity, _ = strconv.Atoi(string(match[1])); y < own {
			above = append(above, bid)
		} else {
			below = append(below, bid)
		}
	}
	h.bids = slices.Concat(below, above)
	return h
}
