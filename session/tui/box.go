package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"undercup/lobby"
	"undercup/session/term"
	"undercup/session/tui/look"
	"undercup/session/tui/table/dialog"
)

// box asks for a line of text, and explains it.
type box struct {
	dialog.Line
	title, help string
	// does is what Enter does.
	does string
	// problem stands right under the box, where the eye is.
	problem look.Notice
}

func (b *box) Update(msg tea.Msg) (done bool, err error) {
	done, err = b.Line.Update(msg)
	b.problem = look.Problem(err)
	return done, nil
}

func (b *box) Covers() bool { return true }

func (b *box) Keys() []look.Key { return []look.Key{{Name: "enter", Does: b.does}, backKey} }

func (b *box) Draw(c term.Canvas) term.Canvas {
	width := min(56, c.Width()-4)
	height := term.Height(b.help, width) + 2
	inside := look.Dialog(c, b.title, width, height)
	b.Input.Draw(inside.Rows(inside.Wrap(0, look.Plain, b.help)+1, 1), b.Label)
	const problemRows = 3
	b.problem.Draw(c.Rows(0, (c.Height()+height+2)/2+problemRows))
	return c.Rows(0, 0)
}

func (m *model) boxed() bool {
	_, boxed := m.dialog.(*box)
	return boxed
}

func (m *model) codeBox() dialog.Dialog {
	return &box{
		title: "Join", does: "go", Line: dialog.Line{Label: "code", Submit: m.enterCode},
		help: "Type the code of a table or a tournament, or a guest's token. A whole invitation can be pasted. " +
			"To look on without a seat, put watch before the code.",
	}
}

func (m *model) enterCode(typed string) error {
	words := strings.Fields(strings.ToLower(typed))
	if len(words) == 0 {
		return nil
	}
	code, call := words[len(words)-1], m.Visitor.Join
	if lobby.IsToken(code) {
		call = m.Visitor.Resume
	} else if len(words) > 1 && words[len(words)-2] == "watch" {
		call = m.Visitor.Watch
	}
	return m.sit(func() error { return call(code) })
}
