package table

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"undercup/lobby"
	"undercup/rules"
	"undercup/session/invite"
	"undercup/session/term"
	"undercup/session/tui/look"
)

func (m *Model) drawWaiting(c term.Canvas, now time.Time) {
	view := m.view
	r := room{
		above: []term.Span{look.Accent.Of(invite.Join(m.host, view.Code))},
		title: fmt.Sprintf("Seats %d of %d", len(view.Seats), view.Setup.Capacity()),
		rows:  len(view.Seats), list: m.drawSeats,
		notes: []term.Span{
			look.Bold.Of(m.awaited(now)),
			look.Plain.Of(houseSummary(view.Setup)),
			look.Dim.Of("commitment " + view.Commitment),
		},
	}
	if look.Narrow(c) {
		r.notes[2].Text = fmt.Sprintf("commitment %.24s…", view.Commitment)
	}
	if !look.Narrow(c) || c.Height()-r.rows > 8 {
		r.above = append([]term.Span{look.Plain.Of("Friends join with")}, r.above...)
	}
	m.drawRoom(c, r)
}

// awaited says what the table is waiting for.
func (m *Model) awaited(now time.Time) string {
	view := m.view
	switch clock, _ := countdown(view.StartsAt, now); {
	case clock != "":
		return "Looking for players: starts in " + clock
	case view.Quick || view.Tournament != "":
		return "About to start"
	case view.Hosting() && len(view.Seats) < rules.FewestSeats:
		return "Invite a friend, or press b for a bot"
	case view.Setup.StartsWhenFull() && view.Games == 0 && len(view.Seats) < view.Setup.Capacity():
		return fmt.Sprintf("Starts when all %d seats are taken", view.Setup.Capacity())
	case view.Hosting():
		return "Press s to start"
	case view.Host != rules.Nobody:
		return "Waiting for " + view.Seats[view.Host].Name + " to start"
	}
	return "Waiting for players"
}

// HouseRules lists those that are not standard, by the form's labels.
func HouseRules(game *rules.Game, options rules.Options) string {
	var changes []string
	for _, option := range game.Changed(nil, options) {
		changes = append(changes, option.Label+": "+options[option.Name])
	}
	return cmp.Or(strings.Join(changes, look.Dot), "Standard rules")
}

func houseSummary(setup lobby.Setup) string {
	house := HouseRules(setup.Game, setup.Options)
	if setup.Turn == 0 {
		return house + look.Dot + "no clock"
	}
	return house + look.Dot + lobby.Brief(setup.Turn) + " a turn"
}

func (m *Model) drawSeats(c term.Canvas) {
	const tagX, seedX = nameWidth + 1, nameWidth + 1 + len("normal bot  ")
	for y := range min(m.view.Setup.Capacity(), c.Height()) {
		if y >= len(m.view.Seats) {
			c.Text(0, y, look.Dim, "· free")
			continue
		}
		seat := rules.Seat(y)
		m.drawName(c, 0, y, seat)
		c.Text(tagX, y, look.Dim, m.tag(seat))
		// The rules panel has every seed in full.
		if seed := m.view.Seats[y].Seed; seedX+term.Width("seed "+seed) > c.Width() {
			c.Text(seedX, y, look.Dim, "seed: see ?")
		} else if seed != "" {
			c.Spans(seedX, y, look.Dim.Of("seed "), look.Other.Of(seed))
		}
	}
}
