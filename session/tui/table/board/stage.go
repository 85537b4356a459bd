package board

import (
	"strings"

	"undercup/session/term"
	"undercup/session/tui/look"
)

// stage is what is under the seats, from the top down.
type stage struct {
	story term.Span
	// shortStory stands in for a story that there is no room for.
	shortStory string
	caption    []term.Span
	prompt     prompt
	hint       term.Span
	// optionalHint is set on a hint that a small screen can do without.
	optionalHint bool
	// flush is set where no border stands between the seats and the stage.
	flush bool
}

// draw gives drawTray, for the dice that matter most, whatever height is left.
func (s *stage) draw(c term.Canvas, scene *Scene, drawTray func(term.Canvas)) {
	last := func(c term.Canvas) { s.prompt.draw(c, scene) }
	prompt := min(len(s.prompt.choices), 1)
	if sips := scene.sips(); sips != "" {
		prompt, last = 1, func(c term.Canvas) { c.Centre(0, look.SolidAccent.Of(sips)) }
	}
	if s.shortStory != "" && term.Height(s.story.Text, c.Width()) > c.Height()-prompt {
		s.story.Text = s.shortStory + " Press ? for the rest."
	}
	told := term.Height(s.story.Text, c.Width())
	if told == 2 {
		s.story.Text = breakAtColon(s.story.Text, c.Width())
	}
	story := told
	hint := term.Height(s.hint.Text, c.Width())
	caption := min(len(s.caption), 1)
	if c.Height() >= tightStageHeight && story <= 2 && hint <= 1 {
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
	part(story, func(c term.Canvas) {
		top := 0
		if s.flush { // A spare row sets the story off from the seats.
			top = story - told
		}
		look.Centre(c, top, s.story)
	})
	part(tray, drawTray)
	part(caption, func(c term.Canvas) { c.Centre(0, s.caption...) })
	part(gap, nil)
	part(prompt, last)
	part(hint, func(c term.Canvas) { look.Centre(c, 0, s.hint) })
}

// breakAtColon gives a verdict and its reason a line each, if they fit.
func breakAtColon(story string, width int) string {
	verdict, reason, found := strings.Cut(story, ": ")
	if !found || term.Width(verdict) >= width || term.Width(reason) > width {
		return story
	}
	return verdict + ":\n" + reason
}
