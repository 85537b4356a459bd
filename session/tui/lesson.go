package tui

import (
	"errors"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/liars"
	"undercup/session/term"
	"undercup/session/tui/look"
	"undercup/session/tui/table/board"
)

const (
	pupil rules.Seat = iota
	tutor
)

// lessonDice are the roll-off, the pupil's cup and the tutor's.
var lessonDice = rules.Dice{2, 6, 1, 2, 5, 5, 6, 2, 3, 4, 5, 6}

// beat is one thing that the lesson teaches.
type beat struct {
	// tutor is the move that the tutor makes first, if any.
	tutor rules.Move
	text  string
	// wants is the pupil's move that ends the beat. Without one, Enter does.
	wants rules.Move
	nudge string
}

var beats = []beat{
	{text: "These five dice are yours alone to see. " + bot.Names[0] + " hides five more. You will both bid on all ten."},
	{
		tutor: liars.Bid{Quantity: 2, Face: 4}.Move(),
		text:  "That claims that at least two of the ten dice show a 4. Now you must bid higher, or call it a lie.",
	},
	{
		text:  "You hold two 5s, and 1s are wild, so that makes three. Press ↑ for 3 × 5s, then Enter to bid.",
		wants: liars.Bid{Quantity: 3, Face: 5}.Move(), nudge: "you could, in a real game. Here, bid 3 × 5s",
	},
	{
		tutor: liars.Bid{Quantity: 6, Face: 6}.Move(),
		text:  "Six 6s? You hold two, with your wild 1. That needs four more from five dice. Press l to call Liar.",
		wants: rules.Move{Verb: liars.Liar}, nudge: "that is even less likely. Press l",
	},
	{text: "Caught! Had the bid held, you would have lost the die. The last seat with dice wins. That is the whole game."},
}

// lesson is a guided hand, played by the real rules on the real board.
type lesson struct {
	*model
	match *rules.Match
	board board.Board
	beat  int
}

// loaded dice show the same faces over and over.
type loaded struct{ rolled int }

func (l *loaded) Roll() rules.Face {
	l.rolled++
	return lessonDice[(l.rolled-1)%len(lessonDice)]
}

func (m *model) openLesson() error {
	m.endOffer()
	match := rules.NewMatch(liars.Game, lobby.NewSetup(liars.Game).Options, 2, &loaded{})
	m.open(&lesson{model: m, match: match, board: board.New(liars.Game)})
	return nil
}

func (l *lesson) header() (title, status string) {
	return "Learn to play", fmt.Sprintf("%d of %d", l.beat+1, len(beats))
}

func (l *lesson) actions() (actions []action) {
	switch {
	case l.beat == len(beats)-1:
		return []action{key("enter", "play for real", func() error { return l.quickPlay(liars.Game) })}
	case beats[l.beat].wants == rules.Move{}:
		return []action{key("enter", "go on", l.advance)}
	}
	for _, key := range l.board.Keys() {
		actions = append(actions, action{Key: key})
	}
	return actions
}

func (l *lesson) press(key tea.KeyPressMsg) error {
	move, err := l.board.Press(key)
	if move == (rules.Move{}) {
		return err
	}
	if beat := beats[l.beat]; move != beat.wants {
		return errors.New(beat.nudge)
	}
	if err := l.match.Apply(pupil, move); err != nil {
		return err
	}
	return l.advance()
}

func (l *lesson) advance() (err error) {
	l.beat++
	beat := beats[l.beat]
	if beat.tutor != (rules.Move{}) {
		err = l.match.Apply(tutor, beat.tutor)
	}
	// A board that has seen nothing offers no moves.
	if l.board = board.New(liars.Game); beat.wants != (rules.Move{}) {
		l.board.See(l.match.View(pupil))
	}
	return err
}

func (l *lesson) draw(c term.Canvas) {
	text := beats[l.beat].text
	if look.Narrow(c) {
		c = drawHelp(c, 3, look.Other.Of(text))
	} else {
		c = c.Middle(c.Width(), roomyHeight)
		look.Centre(look.Panel(column(c.Rows(c.Height()-4, 4), pageWidth-8), ""), 0, look.Other.Of(text))
		c = c.Rows(0, c.Height()-4)
	}
	view := l.match.View(pupil)
	l.board.Draw(c, board.Scene{
		View: view, Reveal: view.Last() != nil,
		Sitters: []board.Sitter{pupil: {Name: l.Visitor.Account().Name}, tutor: {Name: bot.Names[0], Bot: true}},
	})
}
