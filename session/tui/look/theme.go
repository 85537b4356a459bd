// Package look is what all screens share: the themes, and the parts that
// screens are made of. Colour is never the only sign of anything.
package look

import (
	"image/color"

	"charm.land/lipgloss/v2"

	"undercup/player"
	"undercup/session/term"
)

// The styles. Each theme gives them its own colours.
const (
	Plain term.Style = iota
	Bold
	Dim
	// Accent is for titles, keys and whatever wants the eye.
	Accent
	Good
	Bad
	// Other is a second colour: other people, and a neighbour's dice.
	Other
	// The rest are solid, and stand out without colour too.
	Solid
	SolidAccent
	SolidOther
)

// inks are a theme's colours. A nil one is the terminal's own.
type inks struct{ accent, good, bad, other color.Color }

func ink(index uint8) color.Color { return lipgloss.ANSIColor(index) }

var palettes = map[player.Theme]*term.Palette{
	player.AnyTheme:   inks{ink(166), ink(29), ink(161), ink(32)}.palette(),
	player.DarkTheme:  inks{ink(214), ink(78), ink(203), ink(75)}.palette(),
	player.LightTheme: inks{ink(130), ink(28), ink(160), ink(25)}.palette(),
	player.NoColour:   inks{}.palette(),
}

func (i inks) palette() *term.Palette {
	plain := lipgloss.NewStyle()
	solid := plain.Reverse(true)
	return term.NewPalette([]lipgloss.Style{
		Plain:       plain,
		Bold:        plain.Bold(true),
		Dim:         plain.Faint(true),
		Accent:      plain.Foreground(i.accent).Bold(true),
		Good:        plain.Foreground(i.good).Bold(true),
		Bad:         plain.Foreground(i.bad).Bold(true),
		Other:       plain.Foreground(i.other),
		Solid:       solid,
		SolidAccent: solid.Foreground(i.accent),
		SolidOther:  solid.Foreground(i.other),
	})
}

// Of returns the look that a person's settings ask for.
func Of(settings player.Settings) term.Look {
	palette, ok := palettes[settings.Theme]
	if !ok {
		palette = palettes[player.AnyTheme]
	}
	return term.Look{Palette: palette, ASCII: settings.ASCII, Silent: settings.Silent}
}
