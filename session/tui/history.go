package tui

import (
	"cmp"
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"undercup/session/term"
	"undercup/session/tui/look"
	"undercup/session/tui/table/dialog"
	"undercup/store"
)

// history lists a player's finished games, a page at a time.
type history struct {
	*model
	store.History
	menu look.Menu
}

func (m *model) openGames() error {
	h := &history{model: m}
	err := h.turnTo(1)
	if err == nil {
		m.open(h)
	}
	return err
}

func (h *history) turnTo(page int) error {
	id := h.Visitor.Account().ID
	if id == 0 {
		return nil
	}
	games, err := h.Store.Games(id, page)
	if err == nil {
		h.History, h.menu = games, look.Menu{}
	}
	return err
}

func (h *history) paged() bool { return h.More || h.Page > 1 }

func (h *history) header() (title, status string) {
	if h.paged() {
		status = fmt.Sprint("page ", h.Page)
	}
	return "Your games", status
}

func (h *history) actions() []action {
	byID := key("j", "by id", h.ask(h.idBox)).minor(3)
	if len(h.Games) == 0 {
		return []action{byID}
	}
	id := h.Games[h.menu.Cursor].ID
	actions := []action{
		moveKeys, key("enter", "replay", func() error { return h.openReplay(id) }),
		key("d", "record", func() error { return h.openRecord(id) }).minor(1), byID,
	}
	if h.paged() {
		actions = append(actions, key("←→", "page", nil).minor(2))
	}
	return actions
}

func (h *history) press(key tea.KeyPressMsg) error {
	if by := sideways(key); by > 0 && h.More || by < 0 && h.Page > 1 {
		return h.turnTo(h.Page + by)
	}
	h.menu.Update(key, len(h.Games))
	return nil
}

func (h *history) idBox() dialog.Dialog {
	return &box{
		title: "Replay a game", does: "replay", Line: dialog.Line{Label: "id", Submit: h.openReplay},
		help: "Type the id of any finished game. It is shown when the game ends.",
	}
}

func (h *history) draw(c term.Canvas) {
	c = framed(c)
	switch {
	case h.Visitor.Origin().Key == "":
		drawEmpty(c, "A guest has no list of games. Connect with an SSH key to keep one, or press j to replay a game by its id.")
	case len(h.Games) == 0:
		drawEmpty(c, "You have finished no game yet.")
	default:
		c = drawHelp(c, 2, look.Dim.Of(company(h.Games[h.menu.Cursor])))
		h.menu.DrawRows(c, len(h.Games), func(row term.Canvas, i int, style term.Style) { drawPlayed(row, h.Games[i], style) })
	}
}

func drawPlayed(row term.Canvas, game store.Played, style term.Style) {
	layout := "2 Jan"
	if row.Width() > 60 {
		layout = "2 Jan 2006 15:04 UTC"
		row.Right(0, look.Dim.Of(game.ID))
	}
	x := len(layout) + 1
	row.Sub(0, 0, x, 1).Right(0, look.Dim.Of(game.Ended.UTC().Format(layout)))
	row.Text(x+2, 0, style, gameTitle(game.Game))
	if game.Place() == 1 {
		style = look.Good
	}
	row.Text(x+15, 0, style, fmt.Sprintf("%s of %d", look.Ordinal(game.Place()), len(game.Seats)))
	if game.RatingChange != nil {
		row.Text(x+25, 0, look.Other, fmt.Sprintf("%+d", *game.RatingChange))
	}
}

func company(game store.Played) string {
	var others []string
	for seat, other := range game.Seats {
		if seat != game.You {
			others = append(others, seatName(other.Name, other.Level != ""))
		}
	}
	text := count(game.Rounds, "round") + " with " + strings.Join(others, ", ")
	if !game.KeptUntil.IsZero() {
		text += ". " + keptForADay
	}
	return text
}

const (
	keptForADay = "Practice: kept for a day."
	nameless    = "(nameless)"
)

func seatName(name string, bot bool) string {
	if bot {
		return name + " (bot)"
	}
	return cmp.Or(name, nameless)
}
