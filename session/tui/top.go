package tui

import (
	"fmt"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"undercup/rules"
	"undercup/rules/games"
	"undercup/session/term"
	"undercup/session/tui/look"
	"undercup/store"
)

// leaders lists the best rated players of a game.
type leaders struct {
	*model
	game   *rules.Game
	byGame map[*rules.Game][]store.Standing
	menu   look.Menu
}

func (m *model) openTop() error {
	l := &leaders{model: m, byGame: map[*rules.Game][]store.Standing{}}
	err := l.show(games.All[0])
	if err == nil {
		m.open(l)
	}
	return err
}

func (l *leaders) show(game *rules.Game) error {
	if _, read := l.byGame[game]; !read {
		top, err := l.Store.Top(game, store.Ranks)
		if err != nil {
			return err
		}
		l.byGame[game] = top
	}
	l.game, l.menu = game, look.Menu{}
	return nil
}

func (l *leaders) header() (title, status string) { return "Top players", "" }

func (l *leaders) actions() []action {
	if len(l.byGame[l.game]) == 0 {
		return []action{gameKeys}
	}
	return []action{moveKeys, gameKeys}
}

func (l *leaders) press(key tea.KeyPressMsg) error {
	if by := sideways(key); by != 0 {
		return l.show(next(games.All, l.game, by))
	}
	l.menu.Update(key, len(l.byGame[l.game]))
	return nil
}

func (l *leaders) draw(c term.Canvas) {
	top, narrow := l.byGame[l.game], look.Narrow(c)
	c = framed(drawGameTabs(c, l.game))
	if len(top) == 0 {
		drawEmpty(c, fmt.Sprintf("Nobody is listed yet. Meet %d other players with keys in quick play, and the top is yours.", store.RivalsToList))
		return
	}
	if chosen := top[l.menu.Cursor]; narrow {
		c = drawHelp(c, 1, look.Dim.Of("bluffs held "+share(chosen.Bluffs)+look.Dot+"calls right "+share(chosen.Calls)))
	}
	drawRank(c.Sub(2, 0, c.Width()-3, 1), look.Dim, narrow, "#", "name", "rating", "won", "bluffs held", "calls right")
	l.menu.DrawRows(c.Rows(1, c.Height()), len(top), func(row term.Canvas, i int, style term.Style) {
		s := top[i]
		if style == look.Plain && s.Name == l.Visitor.Account().Name {
			style = look.Good
		}
		drawRank(row, style, narrow, strconv.Itoa(s.Rank), s.Name, strconv.Itoa(s.Rating), share(s.Games), share(s.Bluffs), share(s.Calls))
	})
}

func drawRank(row term.Canvas, style term.Style, narrow bool, rank, name string, figures ...string) {
	ends := []int{28, 35, 49, 63}
	if narrow {
		ends = ends[:2]
	}
	row.Sub(0, 0, 3, 1).Right(0, style.Of(rank))
	row.Text(5, 0, style, name)
	for i, end := range ends {
		row.Sub(0, 0, end, 1).Right(0, style.Of(figures[i]))
	}
}

func share(score store.Score) string {
	if score.Of == 0 {
		return "–"
	}
	return strconv.Itoa((100*score.Won+score.Of/2)/score.Of) + "%"
}

// drawEmpty says why a list has nothing in it.
func drawEmpty(c term.Canvas, why string) {
	c = c.Middle(44, c.Height())
	look.Centre(c, (c.Height()-term.Height(why, c.Width()))/2, look.Dim.Of(why))
}
