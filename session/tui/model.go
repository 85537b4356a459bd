package tui

import (
	"context"
	"strings"

	tea "charm.land/bubbletea/v2"

	"undercup/lobby"
	"undercup/session/term"
	"undercup/session/tui/look"
	"undercup/session/tui/table"
	"undercup/session/tui/table/dialog"
)

// model is the root. The lobby decides where the person is: at a table, in a
// tournament, or else in the hall. The screens that they open stack on that.
type model struct {
	Config
	ctx  context.Context
	news lobby.Update
	// token is a guest's, once it has been printed.
	token lobby.Token

	seat  seat
	base  screen // nil at a table that is no heat
	stack []screen
	// looking is set while the hall is in sight, and so is kept live.
	looking bool

	dialog dialog.Dialog
	notice look.Notice
	talk   *table.Talk
	cmds   []tea.Cmd
}

// then is a message that carries its own work, to be done on the model's loop.
type then func()

func (m *model) Init() tea.Cmd { return m.flush() }

func (m *model) Changed() <-chan struct{} { return m.Visitor.Changed() }

func (m *model) Look() term.Look { return look.Of(m.Visitor.Account().Settings) }

func (m *model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg, tea.PasteMsg, term.LongPasteMsg:
		m.input(msg)
	case then:
		msg()
	case table.EditRulesMsg:
		m.open(newRulesForm(m, msg.Setup))
	case table.RenameMsg:
		m.dialog = m.nameBox()
	case table.ReplayMsg:
		if err := m.openReplay(msg.ID); err != nil {
			m.tell(look.Problem(err))
		}
	case table.BracketMsg:
		if m.news.Tournament != nil {
			m.open(newTournament(m))
		}
	}
	m.readMail()
	return m.flush()
}

func (m *model) later(cmd tea.Cmd) {
	if cmd != nil {
		m.cmds = append(m.cmds, cmd)
	}
}

func (m *model) flush() tea.Cmd {
	cmds := m.cmds
	m.cmds = nil
	return tea.Batch(cmds...)
}

func (m *model) input(msg tea.Msg) {
	if _, halted := m.dialog.(unsent); !halted {
		m.notice = look.Notice{}
	}
	top := m.top()
	key, isKey := msg.(tea.KeyPressMsg)
	switch {
	case top == nil:
		m.inputAtTable(msg)
	case m.dialog != nil:
		// One that is done may have opened the next.
		open := m.dialog
		m.dialog = nil
		done, err := open.Update(msg)
		if !done {
			m.dialog = open
		}
		m.refuse(err)
	case isKey:
		if len(key.Text) == 1 { // Caps Lock changes nothing.
			key = tea.KeyPressMsg{Code: key.Code, Text: strings.ToLower(key.Text)}
		}
		m.refuse(m.press(top, key))
	default:
		if pasted, ok := top.(pasteTaker); ok {
			m.dialog = pasted.boxFor(msg)
			m.input(msg)
		}
	}
}

func (m *model) refuse(err error) {
	if err != nil {
		m.notice = look.Problem(err)
	}
}

func (m *model) Draw(c term.Canvas) {
	if top := m.top(); top != nil {
		m.drawPage(c, top)
	} else {
		m.seat.table.Draw(c)
	}
}
