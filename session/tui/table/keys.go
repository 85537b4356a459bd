package table

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"undercup/lobby"
	"undercup/session/term"
	"undercup/session/tui/look"
	"undercup/session/tui/table/board"
)

// mostKeys is room for a footer that takes no allocation.
const mostKeys = 12

// action is a key of the table's own, and what it does.
type action struct {
	look.Key
	do func(*Model) (tea.Cmd, error)
}

func (m *Model) handle(msg tea.Msg) (tea.Cmd, error) {
	switch msg.(type) {
	case tea.KeyPressMsg:
	case tea.PasteMsg, term.LongPasteMsg:
		if m.dialog == nil {
			m.dialog = m.talk.Box()
		}
	default:
		return nil, nil
	}
	m.news, m.problem = notice{}, notice{}
	if m.stoodIn() {
		m.visitor.Back()
	}
	if m.dialog == nil {
		return m.press(msg.(tea.KeyPressMsg))
	}
	done, err := m.dialog.Update(msg)
	if done {
		// An Enter too many must not make a move.
		if key, _ := msg.(tea.KeyPressMsg); key.Code == tea.KeyEnter {
			m.guardUntil = time.Now().Add(guardTime)
		}
		m.dialog = nil
	}
	return nil, err
}

func (m *Model) stoodIn() bool {
	return m.view.Phase == lobby.Playing && m.seated() && m.view.Seats[m.view.You].StandIn
}

func (m *Model) press(key tea.KeyPressMsg) (tea.Cmd, error) {
	if len(key.Text) == 1 { // Caps Lock changes nothing.
		key = tea.KeyPressMsg{Code: key.Code, Text: strings.ToLower(key.Text)}
	}
	now, name := time.Now(), key.String()
	for _, action := range m.actions(now) {
		if action.Name == name {
			return action.do(m)
		}
	}
	if text, ok := reactionFor(name); ok {
		return nil, m.visitor.Say(text)
	}
	if m.view.Phase == lobby.Playing && !m.reveal.showing(now) {
		return nil, m.play(key)
	}
	return nil, nil
}

// actions are the table's keys that work now, in the footer's order.
func (m *Model) actions(now time.Time) []*action {
	view := m.view
	actions := make([]*action, 0, mostKeys)
	offer := func(offered bool, a *action) {
		if offered {
			actions = append(actions, a)
		}
	}
	playing := m.onBoard(now)
	between := !playing && view.Tournament == "" && m.seated()
	hosting := between && view.Hosting()
	_, ranked := m.board.(board.Ranked)

	offer(m.reveal.showing(now), hurryReveal)
	offer(between && view.Phase == lobby.Over && !view.Seats[view.You].Ready, askRematch)
	offer(hosting, startGame)
	offer(hosting && !view.Quick && len(view.Seats) < view.Setup.Capacity(), addBot)
	offer(hosting && !view.Quick && len(view.Seats) > 1, removeSeat)
	offer(hosting && !view.Quick, editRules)
	offer(between && view.Phase == lobby.Waiting, rename)
	offer(!playing && view.Phase == lobby.Over, review)
	offer(between, setSeed)
	offer(view.Tournament != "", showBracket)
	offer(view.Phase == lobby.Playing && m.coaching(), toggleCoach)
	offer(playing && ranked, showLadder)
	offer(view.Phase == lobby.Playing && view.Hosting() && !view.Rated, stopGame)
	offer(m.seated() && m.visitor.Token() != "", showToken)
	// The rules panel lists these actions, so it cannot be declared with them.
	showRules := &action{look.Key{Name: "?", Does: "rules", Minor: 1, Aside: true}, func(m *Model) (tea.Cmd, error) {
		m.dialog = m.rulesPage()
		return nil, nil
	}}
	return append(actions, muteSomeone, openTalk, showRules, leaveTable)
}

// footer appends the keys of the last line.
func (m *Model) footer(keys []look.Key, narrow bool, now time.Time) []look.Key {
	if m.dialog != nil {
		return m.dialog.Keys()
	}
	if m.view.Phase == lobby.Playing && !m.reveal.showing(now) {
		keys = append(keys, m.board.Keys()...)
	}
	for _, action := range m.actions(now) {
		key := action.Key
		if narrow && m.chat.unread && action == openTalk {
			key.Does, key.Minor = "talk•", 1
		}
		// The rules panel lists the rare keys. Here they would come and go with
		// the room that each turn leaves.
		if key.Minor < rare || !m.onBoard(now) {
			keys = append(keys, key)
		}
	}
	return keys
}
