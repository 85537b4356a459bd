package table

import (
	"slices"
	"time"

	"undercup/lobby"
	"undercup/session/term"
	"undercup/session/tui/look"
)

// flashTime is how long a message stands in for the header.
const flashTime = 5 * time.Second

// chat is a table's talk, and what of it has been seen.
type chat struct {
	lines []look.Said
	// latest is the last thing that someone else said. Until it is drawn among
	// the lines it is unread, and at first it flashes in the header.
	latest     lobby.Line
	unread     bool
	flashUntil time.Time
}

// hear takes in the talk so far. What was said before you arrived does not flash.
func (h *chat) hear(talk []lobby.Line, you string, arriving bool) {
	h.lines = Said(h.lines[:0], talk)
	var latest lobby.Line
	for _, line := range talk {
		if line.Name != "" && line.Name != you {
			latest = line
		}
	}
	switch {
	case latest == h.latest:
	case arriving:
		h.unread, h.flashUntil = latest.Name != "", time.Time{}
	case latest.N > h.latest.N:
		h.unread, h.flashUntil = true, time.Now().Add(flashTime)
	default: // Its speaker was muted, or it has scrolled away.
		h.unread = false
	}
	h.latest = latest
}

// draw draws the talk and, until someone speaks, the ways to start.
func (h *chat) draw(c term.Canvas) {
	const newsRows = 2
	if !slices.ContainsFunc(h.lines, func(said look.Said) bool { return said.Name != "" }) {
		c = drawReactions(c, min(len(h.lines), 1)*newsRows)
	}
	look.Chat(c, h.lines)
	// A row or two may hold only the end of a message.
	if c.Height() > newsRows {
		h.unread = false
	}
}

// flash draws an unread message on the first row of c, and reports whether it did.
func (h *chat) flash(c term.Canvas, now time.Time) bool {
	if !h.unread || !now.Before(h.flashUntil) {
		return false
	}
	c.Until(h.flashUntil)
	x := c.Spans(0, 0, look.Other.Of(h.latest.Name), look.Other.Of(": "))
	start, rest := term.CutLine(h.latest.Text, c.Width()-x-1)
	if x = c.Text(x, 0, look.Plain, start); rest != "" {
		c.Text(x, 0, look.Dim, "…")
	}
	return true
}
