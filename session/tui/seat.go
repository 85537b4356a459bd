package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"undercup/lobby"
	"undercup/rules"
	"undercup/session/tui/table"
)

// resultTime is how long a heat's result stays, after its last reveal.
const resultTime = 5 * time.Second

// seat is the table on show. In a tournament that may lag behind the lobby, so
// that a heat's end can be read.
type seat struct {
	table *table.Model
	view  *lobby.TableView
	// ended is the last heat that was seen to end, and readBy when it has been read.
	ended  string
	readBy time.Time
}

func (m *model) followTable() {
	for _, missed := range m.news.Missed {
		if m.seat.view != nil && missed.GameID == m.seat.view.GameID {
			m.showTable(missed)
		}
	}
	next, shown := m.news.Table, m.seat.view
	reading := shown != nil && shown.GameID == m.seat.ended && time.Now().Before(m.seat.readBy) && m.news.Tournament != nil
	switch {
	case reading && !playing(next) && (next == nil || next.Code != shown.Code):
	case next != nil && (reading || !finishedHeat(next) || next.GameID != m.seat.ended):
		m.showTable(next)
	case shown != nil:
		m.seat.table, m.seat.view, m.stack = nil, nil, nil
	}
}

// playing reports whether the person has a seat in a game that is under way.
func playing(view *lobby.TableView) bool {
	return view != nil && view.Phase == lobby.Playing && view.You != rules.Nobody
}

func finishedHeat(view *lobby.TableView) bool {
	return view.Tournament != "" && view.Phase == lobby.Over
}

func (m *model) showTable(view *lobby.TableView) {
	was := m.seat.view
	if view == was {
		return
	}
	if was == nil {
		m.seat.table = table.New(m.ctx, m.Visitor, m.Host, m.talk)
	}
	// Nothing stays in front of a game that has begun, or a turn that has come.
	if was == nil || playing(view) && (view.GameID != was.GameID || view.Game.Turn == view.You && was.Game.Seq != view.Game.Seq) {
		m.stack, m.dialog = nil, nil
	}
	if finishedHeat(view) && view.GameID != m.seat.ended {
		wait := max(time.Until(view.RevealUntil), 0) + resultTime
		m.seat.ended, m.seat.readBy = view.GameID, time.Now().Add(wait)
		m.after(wait, func() {})
	}
	m.seat.view = view
	m.later(m.seat.table.Show(view))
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
