package lobby

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"undercup/metrics"
	"undercup/rules"
)

// ErrLate refuses a move that answers an earlier state of the game.
var ErrLate = errors.New("too late: the game has moved on")

// move is a person's move.
func (t *table) move(v *Visitor, gameID string, seq int, move rules.Move) error {
	seat := t.seatOf(v)
	switch {
	case seat == rules.Nobody:
		return errNoSeat
	case t.phase() == Waiting:
		return errors.New("the game has not started")
	case t.phase() == Over:
		return rules.ErrOver
	case move.Verb == rules.Leave || move.Verb == rules.Stop:
		return fmt.Errorf("%s is a command, not a move", move.Verb)
	}
	t.welcomeBack(seat)
	if !t.stillAt(gameID, seq) {
		return ErrLate
	}
	p := t.company.people[t.saved.Sitters[seat].Owner]
	p.missed, p.acted = 0, true
	return t.play(seat, move)
}

func (t *table) stillAt(gameID string, seq int) bool {
	return t.phase() == Playing && gameID == t.saved.Deal.ID && seq == t.match.Seq()
}

// play makes a game move, and stops a game that has run too long.
func (t *table) play(seat rules.Seat, move rules.Move) error {
	if err := t.apply(t.draft(), seat, move); err != nil {
		return err
	}
	if t.phase() == Playing && t.match.Seq() >= longestGame && t.apply(t.draft(), seat, rules.Move{Verb: rules.Stop}) == nil {
		t.announce(gameLength.Refuse(fmt.Sprintf("The game was stopped at %d moves", longestGame)).Error())
	}
	return nil
}

// apply is the one way that a game moves on: the rules take the move, the store
// keeps it with any edits in the draft, and only then is it shown.
func (t *table) apply(next *SavedTable, seat rules.Seat, move rules.Move) error {
	seq, rounds := t.match.Seq(), t.match.Rounds()
	var wasIn [rules.MostSeats]bool
	for i := range next.Sitters {
		wasIn[i] = t.match.In(rules.Seat(i))
	}
	if err := t.match.Apply(seat, move); err != nil {
		return err
	}
	for i := range next.Sitters {
		if ended := t.match.Over() || !t.match.In(rules.Seat(i)); wasIn[i] && ended && t.absent(next.Sitters[i]) {
			next.Sitters[i].Forfeit = true
		}
	}

	change := Change{Move: &SavedMove{Seq: seq, Seat: seat, Move: move}, Patient: t.saved.Setup.Pace != InstantPace}
	if t.match.Over() {
		change.Finished = t.finish(next)
	}
	var err error
	if change.Finished == nil && slices.Equal(next.Sitters, t.stored) {
		err = t.commit(change)
	} else {
		err = t.save(next, change)
	}
	if err != nil {
		t.undo(seq)
		return err
	}

	metrics.Moves.Inc()
	t.stale, t.troubled = true, false
	if t.match.Rounds() > rounds {
		t.revealUntil = time.Now().Add(t.pauses().reveal)
	}
	if move.Verb != rules.Leave {
		t.openTurn()
	}
	if done := change.Finished; done != nil {
		t.lobby.storedGames(done.Practice).Charge(t.address, storedSize(len(done.Sitters), seq))
		if t.tournament != nil {
			tell(t.tournament, t.tournament.review)
		}
	}
	return nil
}

// undo goes back to the last move that was stored. Nobody's clock runs out
// because of it.
func (t *table) undo(seq int) {
	if err := t.replay(t.match.View(rules.Nobody).AllMoves()[:seq]); err != nil {
		panic(err)
	}
	t.retryAt, t.stale = time.Now().Add(retryStore), true
	t.openTurn()
	if !t.troubled {
		t.troubled = true
		t.announce("The server cannot save moves just now. Nothing is lost, and play goes on when it can.")
	}
}

// absent reports whether a seat's owner is not the one playing it.
func (t *table) absent(sitter Sitter) bool {
	p := t.company.people[sitter.Owner]
	return p != nil && (sitter.StandIn || t.paused() || p.missed > 0 && !p.acted)
}
