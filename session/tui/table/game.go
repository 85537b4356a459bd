package table

import (
	"errors"
	"time"

	tea "charm.land/bubbletea/v2"

	"undercup/lobby"
	"undercup/rules"
	"undercup/session/term"
	"undercup/session/tui/table/board"
)

// guardTime covers a key that was on its way when the screen changed.
const guardTime = 250 * time.Millisecond

var errGuarded = errors.New("the table just changed: look, then press again")

// follow takes in a view of a game, after the view before.
func (m *Model) follow(was *lobby.TableView) {
	view, game, now := m.view, m.view.Game, time.Now()
	m.sitters = m.sitters[:0]
	for _, seat := range view.Seats {
		m.sitters = append(m.sitters, board.Sitter{Name: seat.Name, Bot: seat.Bot(), Away: seat.Away || seat.StandIn})
	}
	fresh := view.GameID != was.GameID || view.You != was.You
	if fresh {
		m.board, m.reveal = board.New(game.Game), reveal{}
	}
	newRound := fresh || len(game.Rounds) != len(was.Game.Rounds)
	if last := game.Last(); newRound && last != nil && !last.Void && view.RevealUntil.After(now) {
		if !fresh && was.Game.Round == last.Number {
			m.status, m.held = board.Scene{View: was.Game}.Status(), was.Game.Dice
		} else {
			m.status, m.held = board.Scene{View: game, Reveal: true}.Status(), nil
		}
		m.reveal = newReveal(now, view.RevealUntil, m.visitor.Account().Settings.LessMotion)
	}
	// "It is not your turn" must not outlast the round, or stand beside "Your turn".
	turnCame := m.seated() && game.Turn == view.You && (newRound || was.Game.Turn != view.You)
	if (newRound || turnCame) && m.dialog == nil {
		m.problem = notice{}
	}
	if game.Over() {
		return
	}
	if m.board.See(game) && !fresh {
		m.guardUntil = now.Add(guardTime)
	}
	if turnCame {
		m.turns++
	}
}

// onBoard is true from a game's start to the end of its last reveal.
func (m *Model) onBoard(now time.Time) bool {
	return m.view.Phase == lobby.Playing || m.reveal.showing(now)
}

// yourTurn is false during a reveal, when no clock runs and the next round's
// dice are not yet on show.
func (m *Model) yourTurn(now time.Time) bool {
	return m.view.Phase == lobby.Playing && m.seated() && m.view.Game.Turn == m.view.You && !m.reveal.showing(now)
}

// play gives a key to the board, and makes the move that comes of it.
func (m *Model) play(key tea.KeyPressMsg) error {
	move, err := m.board.Press(key)
	switch now := time.Now(); {
	case move == rules.Move{}:
		return err
	case now.Before(m.guardUntil), now.Before(m.reveal.end.Add(guardTime)):
		return errGuarded
	}
	return m.visitor.Move(m.view.GameID, m.view.Game.Seq, move)
}

func (m *Model) scene(now time.Time) board.Scene {
	scene := board.Scene{
		View: m.view.Game, Sitters: m.sitters, Chat: m.chat.draw, Commitment: m.commitment(),
		Reveal: m.reveal.showing(now), Beat: m.reveal.beat(now), Held: m.held,
	}
	deadline := m.deadline(now)
	scene.Clock, _ = countdown(deadline, now)
	scene.Hurry = deadline.Sub(now) <= hurryTime
	return scene
}

// commitment is that of the game on the board.
func (m *Model) commitment() string {
	if m.view.Phase == lobby.Over {
		return m.view.Played
	}
	return m.view.Commitment
}

func (m *Model) drawGame(c term.Canvas, now time.Time) {
	if coached, ok := m.board.(board.Coached); ok {
		coached.ShowOdds(m.odds && m.coaching())
	}
	m.board.Draw(c, m.scene(now))
}

func (m *Model) coaching() bool {
	_, coached := m.board.(board.Coached)
	return coached && m.view.Setup.Coach && !m.view.Rated && m.view.Game.Dice != nil
}

// gameStatus holds the round's status still through its reveal.
func (m *Model) gameStatus(now time.Time) string {
	if m.reveal.showing(now) {
		return m.status
	}
	return board.Scene{View: m.view.Game}.Status()
}
