package tui

import (
	tea "charm.land/bubbletea/v2"

	"undercup/lobby"
	"undercup/session/term"
	"undercup/session/tui/look"
	"undercup/session/tui/table"
	"undercup/session/tui/table/dialog"
)

func (m *model) talkBox() dialog.Dialog { return m.talk.Box() }

func (m *model) talking() bool { return m.dialog == m.talk.Box() }

// said is the talk of the room that would hear this person.
func (m *model) said() []lobby.Line {
	switch {
	case m.news.Table != nil:
		return m.news.Table.Talk
	case m.news.Tournament != nil:
		return m.news.Tournament.Talk
	}
	return m.hall().Talk
}

func (m *model) talkKeys() []action {
	return []action{key("m", "mute", m.mute).minor(8).aside(), key("t", "talk", m.ask(m.talkBox)).minor(2).aside()}
}

func (m *model) mute() (err error) {
	m.dialog, err = m.talk.MuteList(m.said(), m.Visitor.Account().Name)
	return err
}

func (m *model) drawTalk(c term.Canvas) {
	if said := m.said(); len(said) > 0 {
		look.Chat(c, table.Said(nil, said))
	} else if c.Height() > 0 {
		c.Text(0, 0, look.Dim, "Nothing said yet.")
	}
}

// drawTalkBelow puts the talk, if there is any, at the foot of c, and returns
// the room above. A phone has room for the last message alone.
func (m *model) drawTalkBelow(c term.Canvas) term.Canvas {
	said, rows := table.Said(nil, m.said()), 3
	if len(said) == 0 {
		return c
	}
	if look.Narrow(c) {
		rows = min(rows, said[len(said)-1].Height(c.Width()))
	}
	look.Chat(column(c.Rows(c.Height()-rows, rows), pageWidth), said)
	return c.Rows(0, c.Height()-rows)
}

// unsent takes the rest of a message whose room has gone, so that it is neither
// said to the whole lobby nor read as commands.
type unsent struct{}

func (unsent) Update(msg tea.Msg) (done bool, err error) {
	key, _ := msg.(tea.KeyPressMsg)
	return key.Code == tea.KeyEnter || key.Code == tea.KeyEscape, nil
}

func (unsent) Keys() []look.Key { return []look.Key{backKey} }

func (unsent) Covers() bool { return true }

func (unsent) Draw(c term.Canvas) term.Canvas {
	drawEmpty(c, "You are back in the lobby, so your message was not sent.")
	return c.Rows(0, 0)
}
