package tui

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/session/tui/look"
	"undercup/session/tui/table/dialog"
)

// hall is the lobby's front page.
type hall struct {
	*model
	menu look.Menu
}

// door is a row of the hall's menu, which its key opens from anywhere in it.
type door struct {
	key, label, help string
	enter            func(*model) error
}

var doors = slices.Concat(gameDoors(), []door{
	{"n", "New table", "Your own rules, for friends and bots", opens(newTableForm)},
	{"j", "Join by code", "A table, a tournament, or your old seat", func(m *model) error { return m.ask(m.codeBox)() }},
	{"w", "Public tables", "Join or watch, and see who is here", opens(newTables)},
	{"o", "New tournament", "A knockout or a series, for 4 to 64", opens(newPlanForm)},
	{"l", "Learn to play", "One guided hand, in about a minute", (*model).openLesson},
	{"?", "Rules", "How each game is played", opens(newRulebook)},
	{"p", "Top players", "The best rated at each game", (*model).openTop},
	{"g", "Your games", "Replays, with a coach, and records", (*model).openGames},
	{"y", "Your profile", "Your name, your ratings and your keys", (*model).openMe},
	{"s", "Settings", "Theme, ASCII, bell and motion", opens(newSettings)},
})

func gameDoors() (doors []door) {
	for i, game := range games.All {
		doors = append(doors, door{strconv.Itoa(i + 1), "Quick play" + look.Dot + game.Title, game.Blurb, func(m *model) error { return m.quickPlay(game) }})
	}
	return doors
}

func opens(build func(*model) screen) func(*model) error {
	return func(m *model) error {
		m.open(build(m))
		return nil
	}
}

func (m *model) quickPlay(game *rules.Game) error {
	return m.sit(func() error { return m.Visitor.Play(game) })
}

// hall returns the live lobby, or an empty one while it is not looked at.
func (m *model) hall() *lobby.HallView {
	if m.news.Hall == nil {
		return &lobby.HallView{}
	}
	return m.news.Hall
}

func (h *hall) header() (title, status string) {
	return "dice games of bluff", h.online()
}

func (m *model) online() string { return strconv.Itoa(max(m.hall().Online, 1)) + " online" }

func (h *hall) actions() []action {
	does := "open"
	if h.menu.Cursor < len(games.All) {
		does = "play"
	}
	return slices.Concat(
		[]action{moveKeys, key("enter", does, h.enter)},
		h.talkKeys(),
		[]action{key("q", "quit", h.quit).aside()},
	)
}

func (h *hall) press(key tea.KeyPressMsg) error {
	if i := slices.IndexFunc(doors, func(d door) bool { return d.key == key.Text }); i >= 0 {
		h.menu.Cursor = i
		return h.enter()
	}
	h.menu.Update(key, len(doors))
	return nil
}

func (h *hall) enter() error {
	if h.menu.Cursor < len(games.All) {
		h.endOffer()
	}
	return doors[h.menu.Cursor].enter(h.model)
}

// endOffer stops offering the lesson, once it has been taken or passed over.
func (m *model) endOffer() {
	if settings := m.Visitor.Account().Settings; !settings.Taught {
		settings.Taught = true
		_ = m.Visitor.SetSettings(settings) // At worst it is offered again.
	}
}

func (m *model) quit() error {
	m.later(tea.Quit)
	return nil
}

// boxFor keeps a pasted code or token out of the chat.
func (h *hall) boxFor(msg tea.Msg) dialog.Dialog {
	paste, _ := msg.(tea.PasteMsg)
	if words := strings.Fields(paste.Content); len(words) == 1 || slices.Contains(words, "ssh") {
		return h.codeBox()
	}
	return h.talkBox()
}
