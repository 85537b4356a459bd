package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"undercup/lobby"
	"undercup/rules"
	"undercup/session/tui/look"
	"undercup/session/tui/table"
)

// resultTime is how long a heat's result stays, after its last reveal.
const resultTime = 5 * time.Second

// seat is the table on show. In a tournament that may lag behind the lobby, so
// that a heat's end can be read.
type seat struct {
	table *table.Model
	view  *lobby.TableView
	// readBy is when a finished heat gives way to the bracket, or to another heat.
	readBy time.Time
}

func (m *model) followTable() {
	for _, missed := range m.news.Missed {
		if m.seat.view != nil && missed.GameID == m.seat.view.GameID {
			m.showTable(missed)
		}
	}
	next, shown := m.news.Table, m.seat.view
	switch {
	case next != nil && (shown == nil || next.GameID == shown.GameID || playing(next) || !m.reading()):
		m.showTable(next)
	case shown != nil && !m.reading():
		m.dropTable()
	}
}

// reading reports whether a heat's end is still to be left on show.
func (m *model) reading() bool { return m.news.Tournament != nil && time.Now().Before(m.seat.readBy) }

func (m *model) dropTable() {
	talking := m.seat.table.Talking()
	if m.seat.view.You != rules.Nobody && m.seat.view.Phase != lobby.Waiting {
		m.endOffer()
	}
	// Only a replay makes sense without the table that it was opened from.
	if m.seat = (seat{}); len(m.stack) > 0 {
		if _, replaying := m.stack[0].(*replay); !replaying {
			m.stack = nil
		}
	}
	switch {
	case talking && m.news.Tournament != nil:
		m.dialog = m.talkBox()
	case talking:
		m.dialog = unsent{}
	}
}

// playing reports whether the person has a seat in a game that is under way.
func playing(view *lobby.TableView) bool {
	return view != nil && view.Phase == lobby.Playing && view.You != rules.Nobody
}

func (m *model) showTable(view *lobby.TableView) {
	was := m.seat.view
	if view == was {
		return
	}
	if was == nil {
		m.seat.table, was = table.New(m.Visitor, m.Host, m.talk), &lobby.TableView{}
	}
	m.seat.view = view
	m.seat.table.Show(view)

	// Nothing stays in front of a new table or game, or a turn that has come.
	newGame := view.GameID != was.GameID
	if view.Code != was.Code || playing(view) && (newGame || view.Game.Turn == view.You && view.Game.Seq != was.Game.Seq) {
		if m.talking() {
			m.seat.table.OpenTalk()
		}
		m.stack, m.seat.readBy = nil, time.Time{}
		if m.boxed() { // The rest of a name would be read as moves.
			m.notice = look.News("The game has begun.")
		} else {
			m.dialog = nil
		}
	}
	if view.Tournament != "" && view.Phase == lobby.Over && (newGame || was.Phase != lobby.Over) {
		wait := max(time.Until(view.RevealUntil), 0) + resultTime
		m.seat.readBy = time.Now().Add(wait)
		m.after(wait, func() {
			if m.news.Table != nil && m.news.Table.GameID == view.GameID {
				m.Visitor.Unwatch()
			}
		})
	}
}

func (m *model) inputAtTable(msg tea.Msg) {
	if key, _ := msg.(tea.KeyPressMsg); key.Text == "q" && m.seat.view.You == rules.Nobody {
		m.seat.readBy = time.Time{}
	}
	m.later(m.seat.table.Update(msg))
}

// after does some work later, on the model's loop.
func (m *model) after(wait time.Duration, work then) {
	m.later(func() tea.Msg {
		select {
		case <-time.After(wait):
			return work
		case <-m.ctx.Done():
			return nil
		}
	})
}
