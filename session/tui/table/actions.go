package table

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules"
	"undercup/session/invite"
	"undercup/session/tui/look"
	"undercup/session/tui/table/board"
	"undercup/session/tui/table/dialog"
)

// rare is the rank of keys that the footer leaves out during a game.
const rare = 9

var (
	hurryReveal = &action{look.Key{Name: "enter", Does: "go on"}, calls(func(m *Model) error { m.reveal.hurry(time.Now()); return nil })}
	askRematch  = &action{look.Key{Name: "r", Does: "rematch"}, calls(func(m *Model) error { return m.visitor.Rematch() })}
	startGame   = &action{look.Key{Name: "s", Does: "start"}, calls(func(m *Model) error { return m.visitor.Start() })}
	addBot      = &action{look.Key{Name: "b", Does: "bot", Minor: 1}, opens((*Model).botChoice)}
	removeSeat  = &action{look.Key{Name: "x", Does: "remove", Minor: 5}, opens((*Model).removalChoice)}
	editRules   = &action{look.Key{Name: "e", Does: "edit", Minor: 3}, sends(func(m *Model) tea.Msg { return EditRulesMsg{m.view.Setup} })}
	rename      = &action{look.Key{Name: "n", Does: "name", Minor: 3}, sends(func(*Model) tea.Msg { return RenameMsg{} })}
	review      = &action{look.Key{Name: "v", Does: "review", Minor: 4}, sends(func(m *Model) tea.Msg { return ReplayMsg{m.view.GameID} })}
	setSeed     = &action{look.Key{Name: "d", Does: "seed", Minor: 6}, opens((*Model).seedBox)}

	showBracket = &action{look.Key{Name: "b", Does: "bracket", Minor: 4, Aside: true}, sends(func(*Model) tea.Msg { return BracketMsg{} })}
	toggleCoach = &action{look.Key{Name: "c", Does: "coach", Minor: 5, Aside: true}, calls(func(m *Model) error { m.odds = !m.odds; return nil })}
	showLadder  = &action{look.Key{Name: "h", Does: "hands", Minor: 3, Aside: true}, opens((*Model).ladderPage)}
	stopGame    = &action{look.Key{Name: "x", Does: "stop the game", Minor: rare, Aside: true}, opens((*Model).stopQuestion)}
	showToken   = &action{look.Key{Name: "i", Does: "way back", Minor: rare, Aside: true}, opens((*Model).tokenPage)}
	muteSomeone = &action{look.Key{Name: "m", Does: "mute", Minor: rare, Aside: true}, (*Model).mute}
	openTalk    = &action{look.Key{Name: "t", Does: "talk", Minor: 3, Aside: true}, opens(func(m *Model) dialog.Dialog { return m.talk.Box() })}
	leaveTable  = &action{look.Key{Name: "q", Does: "leave", Minor: 1, Aside: true}, calls((*Model).leave)}
)

func calls(call func(*Model) error) func(*Model) (tea.Cmd, error) {
	return func(m *Model) (tea.Cmd, error) { return nil, call(m) }
}

func opens(open func(*Model) dialog.Dialog) func(*Model) (tea.Cmd, error) {
	return calls(func(m *Model) error {
		m.dialog = open(m)
		return nil
	})
}

func sends(message func(*Model) tea.Msg) func(*Model) (tea.Cmd, error) {
	return func(m *Model) (tea.Cmd, error) {
		msg := message(m)
		return func() tea.Msg { return msg }, nil
	}
}

// BotChoice asks how well a new bot should play, starting from the usual level.
func BotChoice(usual bot.Level, add func(bot.Level) error) dialog.Dialog {
	choice := &dialog.Choice{Title: "Add a bot", Choose: func(i int) error { return add(bot.Levels[i]) }}
	for _, level := range bot.Levels {
		choice.Items = append(choice.Items, look.Item{Label: string(level)})
	}
	choice.Menu.Cursor = slices.Index(bot.Levels, usual)
	return choice
}

func (m *Model) botChoice() dialog.Dialog { return BotChoice(m.view.Setup.Level, m.visitor.AddBot) }

func (m *Model) removalChoice() dialog.Dialog {
	var items []look.Item
	for i, seat := range slices.Backward(m.view.Seats) {
		if rules.Seat(i) != m.view.You {
			items = append(items, look.Item{Label: seat.Name, Hint: m.tag(rules.Seat(i))})
		}
	}
	return &dialog.Choice{Title: "Remove from the table", Items: items, Choose: func(i int) error { return m.visitor.Remove(items[i].Label) }}
}

func (m *Model) seedBox() dialog.Dialog {
	box := &dialog.Line{Label: "seed", Input: look.Input{Most: lobby.LongestSeed, Placeholder: "any text; it stirs the dice"}, Submit: m.visitor.Seed}
	box.Input.SetValue(m.view.Seats[m.view.You].Seed)
	return box
}

func (m *Model) ladderPage() dialog.Dialog {
	return &dialog.Reader{Title: "Hands, best first", Key: "h", Text: m.board.(board.Ranked).Ladder(m.view.Game.Options)}
}

func (m *Model) tokenPage() dialog.Dialog {
	return &dialog.Reader{Title: "Your way back", Key: "i", Text: []look.Paragraph{
		{Text: "If your connection drops, this brings you back to your seat:"}, {},
		{Style: look.Accent, Text: invite.Resume(m.host, m.visitor.Token())}, {},
		{Text: "Anyone who has it can take the seat, so keep it out of screenshots."},
	}}
}

func (m *Model) stopQuestion() dialog.Dialog {
	return dialog.Question{Text: "Stop the game for everyone? The places stand as they are.", Yes: m.visitor.Stop}
}

func (m *Model) mute() (_ tea.Cmd, err error) {
	m.dialog, err = m.talk.MuteList(m.view.Talk, m.visitor.Account().Name)
	return nil, err
}

func (m *Model) leave() error {
	view := m.view
	switch {
	case view.Tournament != "" && !m.seated():
		m.visitor.Unwatch()
	case view.Tournament != "":
		m.dialog = dialog.Question{Text: "Leave the tournament? You give up your place in it.", Yes: m.visitor.Leave}
	case view.Phase == lobby.Playing && m.seated() && !view.Game.Standings[view.You].Out:
		m.dialog = dialog.Question{Text: "Leave the game? A bot plays on, and you place last.", Yes: m.visitor.Leave}
	default:
		return m.visitor.Leave()
	}
	return nil
}
