package rules

import (
	"errors"
	"fmt"
	"slices"
)

// Reasons to refuse a move in any game.
var (
	ErrOver    = errors.New("the game is over")
	ErrOut     = errors.New("you are out of this game")
	ErrNotTurn = errors.New("it is not your turn")
)

// Match is one game in play. It is not safe for concurrent use: only its views
// leave the goroutine that owns it.
type Match struct {
	game    *Game
	options Options
	sheet   *Sheet
	referee Referee
	first   Seat
	seq     int
}

// NewMatch rolls off for the lead and deals. The options come from [Game.Resolve].
func NewMatch(game *Game, options Options, seats int, dice Roller) *Match {
	sheet := NewSheet(slices.Repeat([]int{game.Stock(options)}, seats), dice)
	first, _ := RollOff(dice, sheet.SeatsIn())
	return &Match{game: game, options: options, sheet: sheet, first: first, referee: game.Deal(sheet, options, first)}
}

// Replay makes each of the moves in turn.
func (m *Match) Replay(plays []Play) error {
	for _, play := range plays {
		if err := m.Apply(play.Seat, play.Move); err != nil {
			return fmt.Errorf("move %d (seat %d, %.40q) is illegal: %w", m.seq+1, play.Seat, play.Move, err)
		}
	}
	return nil
}

// Apply makes a move, or says why not and changes nothing.
func (m *Match) Apply(seat Seat, move Move) error {
	if err := m.apply(seat, move); err != nil {
		return err
	}
	m.seq++
	return nil
}

func (m *Match) apply(seat Seat, move Move) error {
	switch {
	case m.Over():
		return ErrOver
	case seat < 0 || int(seat) >= len(m.sheet.Stock):
		return errors.New("there is no such seat")
	case move == Move{Verb: Stop}:
		m.sheet.Record(Play{Seat: seat, Move: move})
		m.sheet.void()
		return nil
	case !m.sheet.In(seat):
		return ErrOut
	case move == Move{Verb: Leave}:
		if m.sheet.left[seat] {
			return errors.New("that seat has already been left")
		}
		m.sheet.Record(Play{Seat: seat, Move: move})
		m.sheet.left[seat] = true
		return nil
	}
	if err := m.game.admits(move); err != nil {
		return err
	}
	return m.referee.Apply(seat, move)
}

func (m *Match) Over() bool { return m.sheet.over }

// Seq counts the moves made.
func (m *Match) Seq() int { return m.seq }

// Rounds counts the finished rounds.
func (m *Match) Rounds() int { return m.sheet.Rounds() }

// In reports whether a seat is still in the game.
func (m *Match) In(seat Seat) bool { return m.sheet.In(seat) }

// Turn returns the seat to move, or Nobody once the game is over.
func (m *Match) Turn() Seat {
	if m.Over() {
		return Nobody
	}
	return m.referee.Turn()
}

// Legal returns every game move that a seat may make now.
func (m *Match) Legal(seat Seat) []Move {
	if m.Over() || seat == Nobody || !m.sheet.In(seat) {
		return nil
	}
	return m.referee.Legal(seat)
}

// View cuts what a seat, or Nobody, may see. It is the only way out for the
// game's state.
func (m *Match) View(seat Seat) View {
	sheet := m.sheet
	view := View{
		Game: m.game, Options: m.options, Seq: m.seq, Round: sheet.Rounds(),
		You: seat, Turn: m.Turn(), First: m.first, Standings: sheet.standings(),
		Moves: slices.Clip(sheet.moves), Rounds: slices.Clip(sheet.rounds), Legal: m.Legal(seat),
	}
	if m.Over() {
		view.Places = sheet.places()
	} else {
		view.Round++
		view.Sight = m.referee.Show(seat)
	}
	return view
}
