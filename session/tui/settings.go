package tui

import (
	"undercup/player"
	"undercup/rules"
	"undercup/session/term"
	"undercup/session/tui/look"
)

const previewHeight = look.MediumDice + 1

var (
	themes        = []player.Theme{player.AnyTheme, player.DarkTheme, player.LightTheme, player.NoColour}
	themeMeanings = map[player.Theme]rules.Choice{
		player.AnyTheme:   {Value: "any", Meaning: "Colours that read on dark and light backgrounds"},
		player.DarkTheme:  {Value: "dark", Meaning: "Brighter colours, for a dark background"},
		player.LightTheme: {Value: "light", Meaning: "Deeper colours, for a light background"},
		player.NoColour:   {Value: "no colour", Meaning: "Only bold, faint and reverse"},
	}
)

// newSettings keeps each change at once, so the whole screen is its preview.
func newSettings(m *model) screen {
	fields := func() []field {
		settings := m.Visitor.Account().Settings
		bell := !settings.Silent
		fields := []field{
			choice("Theme", &settings.Theme, themes, func(theme player.Theme) rules.Choice { return themeMeanings[theme] }),
			toggle("Plain ASCII", &settings.ASCII, "Rounded borders and round pips", "Only plain characters, for a terminal or font with no others"),
			toggle("Bell", &bell, "No sound at all", "The terminal's bell rings when your turn comes"),
			toggle("Less motion", &settings.LessMotion, "A reveal builds up: the call, the dice, the verdict", "A reveal is shown whole, at once"),
		}
		for i := range fields {
			fields[i] = fields[i].then(func() error {
				settings.Silent = !bell
				return m.Visitor.SetSettings(settings)
			})
		}
		return fields
	}
	return &form{title: "Settings", fields: fields, preview: drawPreview, submit: key("enter", "done", func() error {
		m.back()
		return nil
	})}
}

func drawPreview(c term.Canvas) {
	look.Tray(c.Rows(0, look.MediumDice), look.Die{Face: 2}, look.Die{Face: 5, Lit: true}, look.Die{Face: 6}, look.Die{Face: 3, Borrowed: true})
	gap := look.Plain.Of("  ")
	c.Centre(look.MediumDice, look.Accent.Of("you"), gap, look.Other.Of("others"), gap, look.Good.Of("won"), gap, look.Bad.Of("× lost"), gap, look.Dim.Of("out"))
}
