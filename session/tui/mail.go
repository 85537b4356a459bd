package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"undercup/session/invite"
	"undercup/session/term"
	"undercup/session/tui/look"
)

// readMail takes what the lobby has for this person, and goes where it says.
func (m *model) readMail() {
	m.take()
	if looking := m.inHall(); looking != m.looking {
		m.looking = looking
		m.Visitor.Look(looking)
		m.take()
	}
}

func (m *model) take() {
	if m.news = m.Visitor.Take(); m.news.Ended != nil {
		m.later(tea.Quit)
	}
	m.followTable()
	m.followBase()
	if len(m.news.Notices) > 0 {
		m.announce(m.news.Notices)
	}
	if token := m.Visitor.Token(); token != m.token && m.news.Ended == nil {
		if m.token = token; token != "" {
			m.later(term.Print(m.wayBack()))
		}
	}
}

func (m *model) followBase() {
	_, inHall := m.base.(*hall)
	_, inTournament := m.base.(*tournament)
	switch {
	case m.news.Tournament != nil:
		if !inTournament {
			m.base = newTournament(m)
		}
	case inTournament:
		if m.talking() {
			m.dialog = unsent{}
		}
		m.base, m.stack = nil, nil
		m.followBase()
	case m.seat.table != nil:
		m.base = nil
	case !inHall:
		m.base = &hall{model: m}
	}
}

func (m *model) inHall() bool {
	switch m.top().(type) {
	case *hall, *tables:
		return true
	}
	return false
}

func (m *model) announce(notices []string) {
	var sentences []string
	for _, notice := range notices {
		sentences = append(sentences, look.Sentence(notice))
	}
	m.tell(look.News(strings.Join(sentences, " ")))
}

// tell gives a notice to whatever is in sight.
func (m *model) tell(notice look.Notice) {
	if m.top() == nil {
		m.seat.table.Notify(notice)
	} else {
		m.notice = notice
	}
}

func (m *model) wayBack() string {
	return "To come back to your seat: " + invite.Resume(m.Host, m.token)
}
