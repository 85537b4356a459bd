package tui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"undercup/lobby"
	"undercup/session/tui/look"
	"undercup/session/tui/table"
	"undercup/session/tui/table/dialog"
)

// tournament is a tournament's own screen: its waiting room, and then its
// tables and its standings.
type tournament struct {
	*model
	// flipped shows the other page than the format's own.
	flipped  bool
	entrants look.Menu
	bracket  bracket
}

func newTournament(m *model) *tournament {
	view := m.news.Tournament
	return &tournament{model: m, entrants: look.Menu{Cursor: max(slices.Index(ranked(view), view.You), 0)}}
}

func (t *tournament) view() *lobby.TournamentView { return t.news.Tournament }

func (t *tournament) onBracket() bool {
	return t.view().Phase != lobby.Waiting && t.flipped != (t.view().Plan.Format == lobby.Knockout)
}

func (t *tournament) header() (title, status string) {
	return "Tournament" + look.Dot + string(t.view().Code), string(t.view().Plan.Format)
}

func (t *tournament) actions() []action {
	view := t.view()
	actions := []action{moveKeys}
	if t.onBracket() {
		actions[0].Name = "↑↓←→"
	}
	switch {
	case view.Phase != lobby.Waiting:
		if heat := t.chosenHeat(); heat != nil && heat.Result == nil {
			actions = append(actions, key("enter", "watch", func() error { return t.watch(heat) }))
		}
		other := "tables"
		if t.onBracket() {
			other = "standings"
		}
		actions = append(actions, key("tab", other, t.flip).minor(1))
	case view.You != lobby.NoEntrant && view.You == view.Host:
		actions = append(actions, key("s", "start", t.Visitor.Start), key("b", "bot", t.ask(t.botChoice)).minor(1))
		if chosen := min(t.entrants.Cursor, len(view.Entrants)-1); chosen != view.You {
			actions = append(actions, key("x", "remove", t.ask(func() dialog.Dialog { return t.removal(view.Entrants[chosen].Name) })).minor(2))
		}
	}
	if view.Phase == lobby.Waiting && view.You != lobby.NoEntrant {
		actions = append(actions, key("n", "name", t.ask(t.nameBox)).minor(2))
	}
	actions = append(actions, t.talkKeys()...)
	actions = append(actions, key("?", "rules", t.openRules).minor(4).aside())
	if t.seat.table != nil {
		return actions
	}
	return append(actions, key("q", "leave", t.leave).minor(1).aside())
}

func (t *tournament) press(key tea.KeyPressMsg) error {
	if t.onBracket() {
		t.bracket.press(key, t.view())
	} else {
		t.entrants.Update(key, len(t.view().Entrants))
	}
	return nil
}

func (t *tournament) boxFor(tea.Msg) dialog.Dialog { return t.talkBox() }

func (t *tournament) flip() error {
	t.flipped = !t.flipped
	return nil
}

// chosenHeat is the one under the cursor, or the latest of the entrant under it.
func (t *tournament) chosenHeat() *lobby.Heat {
	view := t.view()
	if t.onBracket() {
		return t.bracket.chosen(view)
	}
	return heatOf(view, ranked(view)[min(t.entrants.Cursor, len(view.Entrants)-1)])
}

// heatOf returns an entrant's heat in the latest round, or nil.
func heatOf(view *lobby.TournamentView, entrant int) *lobby.Heat {
	if len(view.Rounds) == 0 {
		return nil
	}
	return heatIn(view.Rounds[len(view.Rounds)-1], entrant)
}

func heatIn(round []lobby.Heat, entrant int) *lobby.Heat {
	if i := heatIndex(round, entrant); i >= 0 {
		return &round[i]
	}
	return nil
}

func heatIndex(round []lobby.Heat, entrant int) int {
	return slices.IndexFunc(round, func(h lobby.Heat) bool { return slices.Contains(h.Entrants, entrant) })
}

func (t *tournament) openRules() error {
	t.open(&page{title: "Tournament rules", text: planText(t.view().Plan)})
	return nil
}

func (t *tournament) watch(heat *lobby.Heat) error {
	t.stack, t.seat.readBy = nil, time.Time{}
	if t.seat.view != nil && t.seat.view.Code == heat.Table {
		return nil
	}
	return t.Visitor.Watch(string(heat.Table))
}

func (t *tournament) botChoice() dialog.Dialog {
	return table.BotChoice(t.view().Plan.Round(0).Level, t.Visitor.AddBot)
}

func (t *tournament) removal(name string) dialog.Dialog {
	return dialog.Question{Text: "Remove " + name + "?", Yes: func() error { return t.Visitor.Remove(name) }}
}

func (t *tournament) leave() error {
	if view := t.view(); view.Phase != lobby.Playing || view.You == lobby.NoEntrant || view.Entrants[view.You].Out {
		return t.Visitor.Leave()
	}
	t.dialog = dialog.Question{Text: "Leave the tournament? You give up your place in it.", Yes: t.Visitor.Leave}
	return nil
}
