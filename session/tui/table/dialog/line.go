package dialog

import (
	tea "charm.land/bubbletea/v2"

	"undercup/session/term"
	"undercup/session/tui/look"
)

// Line asks for a line of text. What is refused or put aside stays in the box.
type Line struct {
	Label  string
	Input  look.Input
	Submit func(text string) error
}

func (l *Line) Update(msg tea.Msg) (done bool, err error) {
	switch keyName(msg) {
	case "esc":
		return true, nil
	case "enter":
		if err := l.Submit(l.Input.Value()); err != nil {
			return false, err
		}
		l.Input.SetValue("")
		return true, nil
	}
	return false, l.Input.Update(msg)
}

func (l *Line) Covers() bool { return false }

func (l *Line) Keys() []look.Key {
	return []look.Key{{Name: "enter", Does: "send"}, back}
}

func (l *Line) Draw(c term.Canvas) term.Canvas {
	l.Input.Draw(look.Margins(c).Rows(c.Height()-1, 1), l.Label)
	return c.Rows(0, c.Height()-1)
}
