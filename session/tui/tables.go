package tui

import (
	"cmp"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"undercup/lobby"
	"undercup/session/term"
	"undercup/session/tui/look"
)

const noTables = "No public tables just now.\nPress n, and turn Public on."

// tables lists the public tables, and who is online.
type tables struct {
	*model
	menu look.Menu
	// chosen keeps the cursor on its table while the list changes.
	chosen lobby.Code
}

func newTables(m *model) screen { return &tables{model: m} }

func (t *tables) header() (title, status string) {
	if hall := t.hall(); hall.Public > len(hall.Tables) {
		return "Public tables", fmt.Sprint(len(hall.Tables), " of ", hall.Public)
	}
	return "Public tables", t.online()
}

func (t *tables) current() (lobby.Listing, bool) {
	listed := t.hall().Tables
	if len(listed) == 0 {
		return lobby.Listing{}, false
	}
	if i := slices.IndexFunc(listed, func(l lobby.Listing) bool { return l.Code == t.chosen }); i >= 0 {
		t.menu.Cursor = i
	}
	listing := listed[min(t.menu.Cursor, len(listed)-1)]
	t.chosen = listing.Code
	return listing, true
}

func (t *tables) actions() []action {
	create := key("n", "new table", func() error { return opens(newTableForm)(t.model) }).minor(1)
	listing, ok := t.current()
	if !ok {
		return []action{create}
	}
	visit := func(call func(string) error) func() error {
		return func() error { return t.sit(func() error { return call(string(listing.Code)) }) }
	}
	return []action{moveKeys, key("enter", "join", visit(t.Visitor.Join)), key("w", "watch", visit(t.Visitor.Watch)), create}
}

func (t *tables) press(key tea.KeyPressMsg) error {
	if t.menu.Update(key, len(t.hall().Tables)) {
		t.chosen = ""
	}
	return nil
}

func (t *tables) draw(c term.Canvas) {
	hall := t.hall()
	c = framed(c)
	drawNames(c.Rows(0, 2), hall)
	c = c.Rows(3, c.Height())
	listing, ok := t.current()
	if !ok {
		drawEmpty(c, noTables)
		return
	}
	about := cmp.Or(listing.Rules, "standard rules")
	if listing.Host != "" {
		about = listing.Host + " hosts" + look.Dot + about
	}
	t.menu.DrawRows(drawHelp(c, 2, look.Dim.Of(about)), len(hall.Tables), func(row term.Canvas, i int, style term.Style) {
		drawListing(row, hall.Tables[i], style)
	})
}

func drawListing(row term.Canvas, listing lobby.Listing, style term.Style) {
	const gameX, seatsX, stateX, hostX = 8, 21, 26, 36
	row.Text(0, 0, style, string(listing.Code))
	row.Text(gameX, 0, style, listing.Game.Title)
	row.Text(seatsX, 0, look.Plain, fmt.Sprintf("%d/%d", listing.People+listing.Bots, listing.Capacity))
	switch {
	case listing.Open():
		row.Text(stateX, 0, look.Good, "open")
	case listing.Phase == lobby.Waiting:
		row.Text(stateX, 0, look.Dim, "full")
	default:
		row.Text(stateX, 0, look.Dim, string(listing.Phase))
	}
	if row.Width() >= hostX+nameWidth {
		row.Text(hostX, 0, look.Dim, cmp.Or(listing.Host, "quick play"))
	}
}

// nameWidth is that of the longest name.
const nameWidth = 16

// drawNames draws as many of those online as fit, and counts the rest.
func drawNames(c term.Canvas, hall *lobby.HallView) {
	const countWidth = len("+99999")
	x, y, shown := c.Text(0, 0, look.Dim, "Here: "), 0, 0
	for _, name := range hall.Names {
		need := term.Width(name)
		if y < c.Height()-1 && x+need > c.Width() {
			x, y = 0, y+1
		}
		if y == c.Height()-1 && shown+1 < hall.Online {
			need += 2 + countWidth
		}
		if x+need > c.Width() {
			break
		}
		x, shown = c.Text(x, y, look.Other, name)+2, shown+1
	}
	if more := hall.Online - shown; more > 0 {
		c.Text(min(x, c.Width()-countWidth), y, look.Dim, fmt.Sprint("+", more))
	}
}
