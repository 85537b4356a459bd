package dialog

import (
	tea "charm.land/bubbletea/v2"

	"undercup/session/term"
	"undercup/session/tui/look"
)

// Reader shows a page of text.
type Reader struct {
	Title string
	Text  []look.Paragraph
	// Key opened it, and closes it too.
	Key  string
	pane look.Pane
}

func (r *Reader) Update(msg tea.Msg) (done bool, err error) {
	switch keyName(msg) {
	case "":
	case "esc", "q", "enter", r.Key:
		return true, nil
	default:
		r.pane.Update(msg.(tea.KeyPressMsg))
	}
	return false, nil
}

func (r *Reader) Covers() bool { return true }

func (r *Reader) Keys() []look.Key {
	if !r.pane.Scrolls() {
		return []look.Key{back}
	}
	return []look.Key{{Name: "↑↓", Does: "scroll"}, back}
}

func (r *Reader) Draw(c term.Canvas) term.Canvas {
	width := c.Width() - look.PanelMargin
	r.pane.Draw(look.Dialog(c, r.Title, width, look.PaneHeight(r.Text, width)), r.Text)
	return c.Rows(0, 0)
}
