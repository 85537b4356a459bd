package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"undercup/session/term"
	"undercup/session/tui/look"
	"undercup/session/tui/table/dialog"
)

// screen is a page. The root draws its first and last lines, notices and dialogs.
type screen interface {
	header() (title, status string)
	// actions are the keys that work now, in the footer's order.
	actions() []action
	// press takes the keys that are no action's, such as arrows.
	press(tea.KeyPressMsg) error
	draw(term.Canvas)
}

// pasteTaker is a screen that has a box for pasted text. Others ignore it.
type pasteTaker interface {
	boxFor(paste tea.Msg) dialog.Dialog
}

// action is a key in the footer. One that does nothing stands for keys that
// the screen's press takes.
type action struct {
	look.Key
	do func() error
}

func key(name, does string, do func() error) action {
	return action{look.Key{Name: name, Does: does}, do}
}

// minor ranks a key among those to drop from a short footer, the highest first.
func (a action) minor(rank int) action {
	a.Minor = rank
	return a
}

func (a action) aside() action {
	a.Aside = true
	return a
}

var (
	moveKeys   = key("↑↓", "move", nil).minor(5)
	scrollKeys = key("↑↓", "scroll", nil).minor(5)
	backKey    = look.Key{Name: "esc", Does: "back", Aside: true}
)

// top returns the screen in sight, or nil for the table.
func (m *model) top() screen {
	switch {
	case len(m.stack) > 0:
		return m.stack[len(m.stack)-1]
	case m.seat.table != nil && m.boxed():
		return &page{title: m.seat.table.Title()}
	case m.seat.table != nil:
		return nil
	}
	return m.base
}

func (m *model) open(s screen) { m.stack = append(m.stack, s) }

func (m *model) back() { m.stack = slices.Delete(m.stack, max(len(m.stack)-1, 0), len(m.stack)) }

// ask returns an action's work that opens a dialog.
func (m *model) ask(d func() dialog.Dialog) func() error {
	return func() error {
		m.dialog = d()
		return nil
	}
}

func (m *model) press(s screen, key tea.KeyPressMsg) error {
	name := key.String()
	if len(m.stack) > 0 && (name == "esc" || name == "q") {
		m.back()
		return nil
	}
	for _, action := range s.actions() {
		if action.Name == name && action.do != nil {
			return action.do()
		}
	}
	return s.press(key)
}

func (m *model) footer(s screen) (keys []look.Key) {
	if m.dialog != nil {
		return m.dialog.Keys()
	}
	for _, action := range s.actions() {
		keys = append(keys, action.Key)
	}
	if len(m.stack) > 0 {
		keys = append(keys, backKey)
	}
	return keys
}

// From this height the line above the footer is kept free, so that a notice or
// the chat box moves nothing.
const roomyHeight = 22

func (m *model) drawPage(c term.Canvas, s screen) {
	title, status := s.header()
	look.Header(c, title, status)
	page := c.Inset(0, 1)
	body := m.notice.Draw(page)
	if m.dialog != nil {
		body = m.dialog.Draw(body)
	}
	if page.Height() >= roomyHeight {
		body = body.Rows(0, page.Height()-1)
	}
	switch {
	case body.Height() == 0:
	case m.talking() && look.Narrow(c):
		m.drawTalk(body)
	default:
		s.draw(body)
	}
	// The footer comes last: only drawing tells whether there is more to scroll to.
	look.Footer(c, m.footer(s)...)
}

// column is the part of c that is a good width to read, in its middle.
func column(c term.Canvas, width int) term.Canvas { return look.Margins(c).Middle(width, c.Height()) }

// sheet is a panel with at most this much room in it. A phone has no room for
// a border.
func sheet(c term.Canvas, width, height int) term.Canvas {
	if look.Narrow(c) {
		return c
	}
	return look.Panel(look.Margins(c).Middle(width+6, height+4), "").Inset(1, 1)
}

// drawHelp puts text on the last rows of c, and returns the room above.
func drawHelp(c term.Canvas, rows int, help term.Span) term.Canvas {
	rows = max(rows, term.Height(help.Text, c.Width()))
	c.Wrap(c.Height()-rows, help.Style, help.Text)
	return c.Rows(0, c.Height()-rows-1)
}
