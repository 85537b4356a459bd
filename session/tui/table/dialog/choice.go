package dialog

import (
	tea "charm.land/bubbletea/v2"

	"undercup/session/term"
	"undercup/session/tui/look"
)

// Choice asks for one of a list, which must not be empty.
type Choice struct {
	Title  string
	Items  []look.Item
	Choose func(i int) error
	Menu   look.Menu
}

func (d *Choice) Update(msg tea.Msg) (done bool, err error) {
	switch keyName(msg) {
	case "":
	case "esc", "q":
		return true, nil
	case "enter":
		return true, d.Choose(d.Menu.Cursor)
	default:
		d.Menu.Update(msg.(tea.KeyPressMsg), len(d.Items))
	}
	return false, nil
}

func (d *Choice) Covers() bool { return true }

func (d *Choice) Keys() []look.Key {
	return []look.Key{{Name: "↑↓", Does: "move"}, {Name: "enter", Does: "choose"}, back}
}

func (d *Choice) Draw(c term.Canvas) term.Canvas {
	d.Menu.Draw(look.Dialog(c, d.Title, 36, len(d.Items)), d.Items)
	return c.Rows(0, 0)
}
