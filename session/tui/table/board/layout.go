package board

import (
	"fmt"

	"undercup/session/term"
	"undercup/session/tui/look"
)

const (
	// From this width the chat has a column of its own, top to bottom.
	wideWidth       = 110
	chatColumnWidth = 36
	leastChatWidth  = 22
	// A tight stage has a fixed place for everything, and a full one a margin too.
	tightStageHeight = 10
	fullStageHeight  = 11
)

// compose lays out what every game has: the seats, the chat and a stage.
func compose(c term.Canvas, scene *Scene, seats seatList, stage *stage, drawTray func(term.Canvas)) {
	rows := len(scene.Sitters)
	if look.Narrow(c) {
		seats.draw(c.Rows(0, rows), scene, 1)
		c = c.Rows(rows, c.Height())
		if spare := c.Height() - tightStageHeight; spare > 0 && scene.Chat != nil {
			scene.Chat(c.Rows(tightStageHeight, spare))
			c = c.Rows(0, tightStageHeight)
		}
		stage.flush = true
		stage.draw(c, scene, drawTray)
		return
	}

	chat := scene.Chat
	if c.Width() >= wideWidth && chat != nil {
		width := c.Width() - chatColumnWidth
		chat(look.Panel(c.Sub(width, 0, chatColumnWidth, c.Height()), "Talk"))
		c, chat = c.Sub(0, 0, width, c.Height()), nil
	}
	// The seats take the room that the stage can spare: first a line between
	// them, then a line above and below.
	spare, pitch := c.Height()-fullStageHeight-2, 1
	if spare < rows {
		spare = rows
	} else if spare >= 2*rows+1 {
		pitch = 2
	}
	used := pitch*(rows-1) + 1
	top := c.Rows(0, min(spare, max(used+2, 6))+2)
	if width := min(seats.width(scene)+4, top.Width()-leastChatWidth); chat != nil {
		chat(look.Panel(top.Sub(width, 0, top.Width(), top.Height()), "Talk"))
		top = top.Sub(0, 0, width, top.Height())
	}
	inside := look.Panel(top, "").Middle(seats.width(scene), used)
	if tally := seats.tallyName(scene); tally != "" {
		top.Middle(inside.Width()+2, top.Height()).Right(0, look.Accent.Of(" "+tally+" "))
	}
	if scene.Commitment != "" {
		top.Inset(2, 0).Right(top.Height()-1, look.Dim.Of(fmt.Sprintf(" commitment %.12s… ", scene.Commitment)))
	}
	if x := seats.draw(inside, scene, pitch); seats.heading != "" {
		top.Middle(inside.Width(), top.Height()).Sub(0, 0, x+numberWidth+1, 1).Right(0, look.Dim.Of(" "+seats.heading+" "))
	}
	stage.draw(c.Rows(top.Height(), c.Height()).Inset(1, 0), scene, drawTray)
}
