package board

import (
	"undercup/session/term"
	"undercup/session/tui/look"
)

// stage is what is under the seats, from the top down.
type stage struct {
	story term.Span
	// tray draws the dice that matter most, in whatever height is left.
	tray    func(term.Canvas)
	caption []term.Span
	prompt  prompt
	hint    term.Span
	// optionalHint is set on a hint that a small screen can do without.
	optionalHint bool
}

// prompt is the line on which a move is made.
type prompt struct {
	yourTurn bool
	// idle stands where "Your turn" does when it is not.
	idle    string
	choices []term.Span
	// width keeps the line in one place while its choices change.
	width int
}

const yourTurn = " Your turn "

func (p prompt) draw(c term.Canvas, scene Scene) {
	const clockWidth = len(" 30s ")
	lead := len(yourTurn) + clockWidth
	c = c.Middle(lead+max(p.width, term.SpansWidth(p.choices...)), 1)
	c.Spans(lead, 0, p.choices...)
	if !p.yourTurn {
		c.Sub(0, 0, lead-1, 1).Right(0, look.Dim.Of(p.idle))
		return
	}
	c.Text(0, 0, look.SolidAccent, yourTurn)
	style := look.Plain
	if scene.Hurry {
		style = look.Bad
	}
	c.Sub(0, 0, lead-1, 1).Right(0, style.Of(scene.Clock))
}

func (s stage) draw(c term.Canvas, scene Scene) {
	if sips := scene.sips(); sips != "" {
		s.caption = []term.Span{look.SolidAccent.Of(sips)}
	}
	story := term.Height(s.story.Text, c.Width())
	hint := term.Height(s.hint.Text, c.Width())
	prompt := min(len(s.prompt.choices), 1)
	caption := min(len(s.caption), 1)
	if roomy := c.Height() >= fullStageHeight-1; roomy && story <= 2 && hint <= 1 {
		story, caption, prompt, hint = 2, 1, 1, 1
		c = c.Middle(c.Width(), fullStageHeight+1)
		if c.Height() >= fullStageHeight {
			c = c.Rows(1, c.Height())
		}
	} else if s.optionalHint {
		hint = 0
	}

	// Short of room, the prompt comes first and the dice last: the seats show them too.
	room := c.Height() - prompt
	grant := func(want int) int {
		if want > room {
			return 0
		}
		room -= want
		return want
	}
	hint, story, caption = grant(hint), grant(story), grant(caption)
	tray := grant(min(room, look.BigDice))
	gap := grant(1)

	y := 0
	part := func(height int, draw func(term.Canvas)) {
		if height > 0 && draw != nil {
			draw(c.Rows(y, height))
		}
		y += height
	}
	part(story, func(c term.Canvas) { c.WrapCentre(0, s.story.Style, s.story.Text) })
	part(tray, s.tray)
	part(caption, func(c term.Canvas) { c.Centre(0, s.caption...) })
	part(gap, nil)
	part(prompt, func(c term.Canvas) { s.prompt.draw(c, scene) })
	part(hint, func(c term.Canvas) { c.WrapCentre(0, s.hint.Style, s.hint.Text) })
}
