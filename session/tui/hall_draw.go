package tui

import (
	"undercup/player"
	"undercup/rules/games"
	"undercup/session/term"
	"undercup/session/tui/look"
)

const (
	hallWidth  = 100
	menuWidth  = 35
	titleWidth = 74
	offerText  = "New here? Press l for a guided hand."
)

var (
	titleDice = []look.Die{{Face: 5}, {Face: 1, Lit: true}, {Face: 5}}
	wordmark  = [...]string{
		"▄  ▄ ▄▄▄   ▄▄█  ▄▄  ▄ ▄▄  ▄▄▄ ▄  ▄ ▄▄▄",
		"█  █ █  █ █  █ █▀▀▀ █▀   █    █  █ █  █",
		" ▀▀▀ ▀  ▀  ▀▀▀  ▀▀▀ ▀     ▀▀▀  ▀▀▀ █▀▀",
	}
)

func (h *hall) draw(c term.Canvas) {
	account := h.Visitor.Account()
	if look.Narrow(c) || c.Height() < 18 {
		h.drawSmall(c.Middle(48, len(doors)+6), account)
		return
	}
	c = column(c, hallWidth).Middle(hallWidth, look.BigDice+len(doors)+10)
	gap := min(max(c.Height()-look.BigDice-len(doors)-3, 0), 1)
	h.drawTitle(c.Rows(0, look.BigDice).Middle(titleWidth, look.BigDice), account)
	c = c.Rows(look.BigDice+gap, c.Height())
	c.Spans(2, c.Height()-1, h.hint(account))
	c = c.Rows(0, c.Height()-1)
	menu := look.Panel(c.Sub(0, 0, menuWidth, c.Height()), "")
	h.drawMenu(menu.Middle(menu.Width(), len(doors)))

	c = c.Sub(menuWidth, 0, c.Width(), c.Height())
	top := c.Height() / 2
	h.drawTables(look.Panel(c.Rows(0, top), "Public tables"))
	talk := look.Panel(c.Rows(top, c.Height()), "Talk")
	drawNames(talk.Rows(0, 1), h.hall())
	h.drawTalk(talk.Rows(1, talk.Height()))
}

func (h *hall) drawTitle(c term.Canvas, account player.Account) {
	const diceWidth = 29
	look.Tray(c.Sub(0, 0, diceWidth, c.Height()), titleDice...)
	c = c.Sub(diceWidth+3, 1, c.Width(), c.Height())
	if account.Settings.ASCII {
		c.Text(0, 1, look.Accent, "U N D E R C U P")
	} else {
		for y, line := range wordmark {
			c.Text(0, y, look.Accent, line)
		}
	}
	c.Spans(0, 3, h.identity(account)...)
}

func (h *hall) drawSmall(c term.Canvas, account player.Account) {
	// There is no room for both, and what people say matters more.
	if len(h.said()) > 0 {
		c = h.drawTalkBelow(c)
	} else {
		look.Tray(c.Rows(0, look.MediumDice), titleDice...)
		c = c.Rows(look.MediumDice, c.Height())
	}
	c.Centre(0, h.identity(account)...)
	c = c.Rows(1, c.Height())
	hint := h.hint(account)
	rows := max(term.Height(hint.Text, c.Width()), 1)
	look.Centre(c, c.Height()-rows, hint)
	h.drawMenu(c.Rows(0, c.Height()-rows))
}

// identity is the person's name, and which of their keys the client offered.
func (m *model) identity(account player.Account) []term.Span {
	how := "guest"
	if key := m.Visitor.Origin().Key; key != "" {
		how = "key " + shortKey(key)
	}
	return []term.Span{look.Bold.Of(account.Name), look.Dim.Of(look.Dot + how)}
}

func shortKey(key player.Key) string {
	const enough = len("SHA256:") + 6
	return string(key[:min(len(key), enough)])
}

func (h *hall) drawMenu(c term.Canvas) {
	h.menu.DrawRows(c, len(doors), func(row term.Canvas, i int, style term.Style) {
		if style == look.Plain && i < len(games.All) {
			style = look.Bold
		}
		row.Text(0, 0, style, doors[i].label)
		row.Right(0, look.Dim.Of(doors[i].key), look.Plain.Of(" "))
	})
}

// hint explains the row under the cursor, or offers the lesson beside Quick play.
func (h *hall) hint(account player.Account) term.Span {
	if !account.Settings.Taught && h.menu.Cursor == 0 {
		return look.Good.Of(offerText)
	}
	return look.Dim.Of(doors[h.menu.Cursor].help)
}

func (h *hall) drawTables(c term.Canvas) {
	listed := h.hall().Tables
	if len(listed) == 0 {
		drawEmpty(c, noTables)
	}
	for y, listing := range listed[:min(len(listed), c.Height())] {
		drawListing(c.Rows(y, 1), listing, look.Plain)
	}
}
