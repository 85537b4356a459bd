package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/session/term"
	"undercup/session/tui/look"
	"undercup/session/tui/table"
	"undercup/session/tui/table/board"
)

// rulebook has a page for each game.
type rulebook struct {
	*model
	game *rules.Game
	pane look.Pane
}

var gameKeys = key("←→", "game", nil)

func newRulebook(m *model) screen { return &rulebook{model: m, game: games.All[0]} }

func (r *rulebook) header() (title, status string) { return "Rules", "" }

func (r *rulebook) actions() []action {
	return withScroll(&r.pane, gameKeys, key("enter", "play", func() error { return r.quickPlay(r.game) }))
}

func (r *rulebook) press(key tea.KeyPressMsg) error {
	if by := sideways(key); by != 0 {
		r.game, r.pane = next(games.All, r.game, by), look.Pane{}
	}
	r.pane.Update(key)
	return nil
}

func (r *rulebook) draw(c term.Canvas) {
	options := lobby.NewSetup(r.game).Options
	text := table.RulesText(r.game, options)
	if ranked, ok := board.New(r.game).(board.Ranked); ok {
		text = slices.Concat(text, []look.Paragraph{{}, look.Heading("Hands, best first")}, ranked.Ladder(options))
	}
	text = append(text, look.Paragraph{}, look.Heading("Presets"))
	for _, preset := range r.game.Presets {
		text = append(text, look.Paragraph{Label: look.Bold.Of(preset.Name), Text: preset.Help, Indent: 10})
	}
	r.pane.Draw(framed(drawGameTabs(c, r.game)), text)
}

// sideways is 1 for the right arrow, -1 for the left, and otherwise 0.
func sideways(key tea.KeyPressMsg) int {
	switch key.Code {
	case tea.KeyRight:
		return 1
	case tea.KeyLeft:
		return -1
	}
	return 0
}

// drawGameTabs names the games on the first row, and returns the room below.
func drawGameTabs(c term.Canvas, chosen *rules.Game) term.Canvas {
	var tabs []term.Span
	for _, game := range games.All {
		style := look.Dim
		if game == chosen {
			style = look.SolidAccent
		}
		tabs = append(tabs, style.Of(" "+game.Title+" "))
	}
	c.Centre(0, tabs...)
	return c.Rows(1, c.Height())
}
