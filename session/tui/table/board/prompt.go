package board

import (
	tea "charm.land/bubbletea/v2"

	"undercup/session/term"
	"undercup/session/tui/look"
)

// prompt is the line on which a move is made.
type prompt struct {
	yourTurn bool
	// idle stands where "Your turn" does when it is not.
	idle    string
	choices []term.Span
	// width keeps the line in one place while its choices change.
	width int
}

// YourTurn is on screen exactly when it is.
var YourTurn = look.SolidAccent.Of(" Your turn ")

func (p prompt) draw(c term.Canvas, scene *Scene) {
	const clockWidth = len(" 0:30 ")
	lead := len(YourTurn.Text) + clockWidth
	c = c.Middle(lead+max(p.width, term.SpansWidth(p.choices...)), 1)
	c.Spans(lead, 0, p.choices...)
	if !p.yourTurn {
		c.Sub(0, 0, lead-1, 1).Right(0, look.Dim.Of(p.idle))
		return
	}
	if scene.Clock == "" {
		c.Sub(0, 0, lead-2, 1).Right(0, YourTurn)
		return
	}
	c.Spans(0, 0, YourTurn)
	style := look.Plain
	if scene.Hurry {
		style = look.Bad
	}
	c.Sub(0, 0, lead-1, 1).Right(0, style.Of(scene.Clock))
}

// picker frames a choice: with arrows, or as a box while digits are typed.
func picker(choice, typed string) string {
	if typed != "" {
		return "[ " + choice + " ]"
	}
	return "‹ " + choice + " ›"
}

// typeDigit edits a number of at most so many digits. One more starts afresh.
func typeDigit(typed string, key tea.KeyPressMsg, most int) string {
	switch {
	case key.Code == tea.KeyEscape:
		return ""
	case key.Code == tea.KeyBackspace:
		return typed[:max(len(typed)-1, 0)]
	case len(key.Text) != 1 || key.Text < "0" || key.Text > "9":
		return typed
	case len(typed) == most:
		return key.Text
	}
	return typed + key.Text
}
