package table

import (
	"slices"
	"time"

	"undercup/lobby"
	"undercup/rules"
	"undercup/session/invite"
	"undercup/session/term"
	"undercup/session/tui/look"
	"undercup/session/tui/table/dialog"
)

// RulesText teaches a game, and says what each of these house rules means.
func RulesText(game *rules.Game, options rules.Options) []look.Paragraph {
	text := []look.Paragraph{look.Heading("How to play")}
	for _, paragraph := range game.HowTo {
		text = append(text, look.Paragraph{Text: paragraph}, look.Paragraph{})
	}
	heading := "House rules"
	if preset := game.PresetOf(options); preset != nil {
		heading += ": the " + preset.Name + " preset"
	}
	text = append(text, look.Heading(heading))
	var house []look.Paragraph
	for _, option := range game.Options {
		if value, applies := options[option.Name]; applies {
			style := look.Bold
			if value != option.Default {
				style = look.Accent
			}
			house = append(house, look.Paragraph{Label: style.Of(option.Label + ": " + value), Text: option.Meaning(value)})
		}
	}
	return append(text, aligned(house)...)
}

// aligned starts each paragraph's text in one column, after the longest label.
func aligned(text []look.Paragraph) []look.Paragraph {
	indent := 0
	for _, paragraph := range text {
		indent = max(indent, term.Width(paragraph.Label.Text)+2)
	}
	for i := range text {
		text[i].Indent = indent
	}
	return text
}

func (m *Model) rulesPage() dialog.Dialog {
	setup := m.view.Setup
	return &dialog.Reader{Title: setup.Game.Title, Key: "?", Text: slices.Concat(
		m.lastRoundText(), RulesText(setup.Game, setup.Options), m.keysText(), m.fairDiceText(),
	)}
}

func (m *Model) lastRoundText() []look.Paragraph {
	last := m.view.Game.Last()
	if last == nil {
		return nil
	}
	return []look.Paragraph{look.Heading("Last round"), {Text: m.view.Game.Game.TellOutcome(last, m.view.Names())}, {}}
}

func (m *Model) keysText() []look.Paragraph {
	var keys []look.Paragraph
	add := func(name, does string) { keys = append(keys, look.Paragraph{Label: look.Bold.Of(name), Text: does}) }
	if m.view.Phase == lobby.Playing {
		for _, key := range m.board.Keys() {
			add(key.Name, key.Does)
		}
	}
	for _, action := range m.actions(time.Now()) {
		add(action.Name, action.Does)
	}
	for _, reaction := range reactions {
		add(reaction.Name, "say “"+reaction.Does+"”")
	}
	add("ctrl-c", "disconnect, and keep your seat")
	return slices.Concat([]look.Paragraph{{}, look.Heading("Keys")}, aligned(keys), []look.Paragraph{
		{}, look.Heading("Invite"), {Text: invite.Join(m.host, m.view.Code)},
	})
}

func (m *Model) fairDiceText() []look.Paragraph {
	text := []look.Paragraph{
		{}, look.Heading("Fair dice"),
		{Text: "The dice are fixed before the first move, by a secret and the seats' seeds. " +
			"The server cannot have chosen them if your own fresh seed was the last change to seeds or seats. " +
			"This cannot prove that the host does not look."},
		{},
		{Text: "The secret is published when the game is over, so the record then shows every roll, folded hands included. " +
			"Its commitment is:"},
		{Style: look.Other, Text: m.view.Commitment},
	}
	var seeds []look.Paragraph
	for _, seat := range m.view.Seats {
		if seat.Seed != "" {
			seeds = append(seeds, look.Paragraph{Label: look.Bold.Of(seat.Name), Style: look.Other, Text: seat.Seed})
		}
	}
	if seeds == nil {
		return text
	}
	return slices.Concat(text, []look.Paragraph{{}, look.Heading("Seeds")}, aligned(seeds))
}
