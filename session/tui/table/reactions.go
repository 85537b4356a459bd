package table

import (
	"undercup/session/term"
	"undercup/session/tui/look"
)

// reactions are said with one key each.
var reactions = []look.Key{
	{Name: "!", Does: "No way!"}, {Name: "+", Does: "Nice one."}, {Name: "-", Does: "Ouch."},
	{Name: ".", Does: "Hmm…"}, {Name: ")", Does: "Ha!"}, {Name: "g", Does: "Good game."},
}

func reactionFor(key string) (text string, ok bool) {
	for _, reaction := range reactions {
		if reaction.Name == key {
			return reaction.Does, true
		}
	}
	return "", false
}

const reactionWidth = len("g Good game.  ")

// drawReactions lists the reactions at the foot of c if that leaves so many rows,
// and returns the room above them.
func drawReactions(c term.Canvas, keep int) term.Canvas {
	columns := max((c.Width()+2)/reactionWidth, 1)
	rows := (len(reactions) + columns - 1) / columns
	top := c.Height() - rows
	if top < keep {
		return c
	}
	for i, reaction := range reactions {
		c.Spans(i/rows*reactionWidth, top+i%rows, look.Bold.Of(reaction.Name), look.Dim.Of(" "), look.Dim.Of(reaction.Does))
	}
	return c.Rows(0, top)
}
