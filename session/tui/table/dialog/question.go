package dialog

import (
	tea "charm.land/bubbletea/v2"

	"undercup/session/term"
	"undercup/session/tui/look"
)

// Question asks before something that cannot be undone. Only y is a yes.
type Question struct {
	Text string
	Yes  func() error
}

func (q Question) Update(msg tea.Msg) (done bool, err error) {
	switch keyName(msg) {
	case "y", "Y":
		return true, q.Yes()
	case "n", "N", "esc", "enter":
		return true, nil
	}
	return false, nil
}

func (q Question) Covers() bool { return false }

func (q Question) Keys() []look.Key {
	return []look.Key{{Name: "y", Does: "yes"}, {Name: "n", Does: "no"}}
}

func (q Question) Draw(c term.Canvas) term.Canvas {
	top := c.Height() - term.Height(q.Text, c.Width())
	look.Centre(c, top, look.Accent.Of(q.Text))
	return c.Rows(0, top)
}
