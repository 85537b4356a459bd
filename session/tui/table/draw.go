package table

import (
	"strconv"
	"strings"
	"time"

	"undercup/lobby"
	"undercup/rules"
	"undercup/session/term"
	"undercup/session/tui/look"
	"undercup/session/tui/table/board"
)

// From this height the line above the footer is kept free, so that a notice or
// the chat box moves nothing.
const roomyHeight = 22

// Draw draws the whole page.
func (m *Model) Draw(c term.Canvas) {
	now := time.Now()
	m.expire(c, now)
	// The body comes first: the other two tell of talk that it had no room for.
	m.drawBody(c.Inset(0, 1), now)
	m.drawHeader(c, now)
	look.Footer(c, m.footer(make([]look.Key, 0, mostKeys), look.Narrow(c), now)...)
}

func (m *Model) drawHeader(c term.Canvas, now time.Time) {
	narrow := look.Narrow(c)
	switch {
	case narrow && m.chat.flash(c, now):
	case !m.onBoard(now):
		look.Header(c, m.Title(), m.roomStatus())
	case narrow:
		m.drawPhoneHeader(c, m.gameStatus(now))
	default:
		look.Header(c, m.Title(), m.gameStatus(now))
	}
}

// drawPhoneHeader has the round for a title, and as much of the rest as fits.
func (m *Model) drawPhoneHeader(c term.Canvas, status string) {
	round, status, _ := strings.Cut(status, look.Dot)
	room, tally := c.Width()-c.Text(0, 0, look.Accent, round)-2, ""
	if m.view.Game.Options.On(rules.Sips) {
		tally = "  sips↓"
	}
	if term.Width(status)+term.Width(tally) > room {
		status, _, _ = strings.Cut(status, look.Dot)
	}
	c.Right(0, look.Dim.Of(status), look.Dim.Of(tally))
}

func (m *Model) drawBody(page term.Canvas, now time.Time) {
	body := m.currentNotice(now).Draw(page)
	if m.yourTurn(now) {
		page.Ring(m.turns)
	}
	if m.dialog != nil {
		if body = m.drawDialog(body, now); body.Height() == 0 {
			return
		}
	}
	if page.Height() >= roomyHeight {
		body = body.Rows(0, page.Height()-1)
	}
	switch {
	case m.onBoard(now):
		m.drawGame(body, now)
	case m.view.Phase == lobby.Over:
		m.drawResult(body)
	default:
		m.drawWaiting(body, now)
	}
}

// Title names the game and the table.
func (m *Model) Title() string { return m.view.Setup.Game.Title + look.Dot + string(m.view.Code) }

func (m *Model) roomStatus() string {
	switch view := m.view; {
	case view.Watchers > 0:
		return strconv.Itoa(view.Watchers) + " watching"
	case view.Quick:
		return "quick play"
	case view.Tournament != "":
		return "tournament"
	case view.Setup.Public:
		return "public"
	}
	return "private"
}

func (m *Model) currentNotice(now time.Time) look.Notice {
	switch {
	case now.Before(m.problem.until):
		return m.problem.Notice
	case now.Before(m.news.until):
		return m.news.Notice
	case m.stoodIn():
		return look.News("A bot plays until you press a key.")
	case m.dialog != nil:
	case m.view.Queued:
		return look.News("You play next game, if a seat is free.")
	case !m.seated():
		return look.News("You are watching.")
	case m.view.Phase != lobby.Playing || m.reveal.showing(now) || !m.view.Game.Standings[m.view.You].Out:
	case m.view.Tournament != "":
		return look.News("You are out. Press b for the bracket.")
	default:
		return look.News("You are out, and watching.")
	}
	return look.Notice{}
}

// drawDialog returns the room that is left for the table. A dialog that hides
// the table still says when it is your turn.
func (m *Model) drawDialog(c term.Canvas, now time.Time) term.Canvas {
	phoneChat := m.dialog == m.talk.Box() && look.Narrow(c)
	if !phoneChat && !m.dialog.Covers() {
		return m.dialog.Draw(c)
	}
	if m.yourTurn(now) {
		clock, _ := countdown(m.view.Deadline, now)
		c.Centre(c.Height()-1, board.YourTurn, look.Plain.Of(" "+clock))
	}
	rest := m.dialog.Draw(c.Rows(0, c.Height()-1))
	if phoneChat {
		m.chat.draw(rest)
	}
	return c.Rows(0, 0)
}
