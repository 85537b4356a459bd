// Package board draws a game in play, and turns keys into its moves. It knows
// only the rules, so a live table, a replay and a lesson look alike.
package board

import (
	tea "charm.land/bubbletea/v2"

	"undercup/rules"
	"undercup/rules/liars"
	"undercup/rules/mexico"
	"undercup/rules/poker"
	"undercup/session/term"
	"undercup/session/tui/look"
)

// Board is one game's part of the screen. One that has not been told to See a
// view only draws, and offers no moves.
type Board interface {
	// See moves the board on to a view of a game in play. It reports whether
	// what a move would answer, such as the standing bid, has changed.
	See(rules.View) (changed bool)
	// Press takes a key. It returns the move that the key makes, or why it
	// makes none, or neither if it only moved the picker or means nothing here.
	Press(tea.KeyPressMsg) (rules.Move, error)
	// Keys are the keys that work now.
	Keys() []look.Key
	// Draw fills the room between a page's header and footer.
	Draw(term.Canvas, Scene)
}

var boards = map[*rules.Game]func() Board{
	liars.Game:  func() Board { return &liarsBoard{} },
	poker.Game:  func() Board { return &pokerBoard{} },
	mexico.Game: func() Board { return &mexicoBoard{} },
}

// New returns a board for a game.
func New(game *rules.Game) Board { return boards[game]() }

// Coached is a Board that can show the odds.
type Coached interface{ ShowOdds(bool) }

// Ranked is a Board whose game has a ladder of hands to look up.
type Ranked interface {
	Ladder(rules.Options) []look.Paragraph
}
