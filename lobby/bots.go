package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"undercup/bot"
	"undercup/rules"
)

// offTurnBots returns the seats whose bots may call out of turn. A stand-in
// does not: it only keeps the game moving.
func (t *table) offTurnBots() (seats []rules.Seat) {
	for i, sitter := range t.saved.Sitters {
		if seat := rules.Seat(i); !sitter.stays() && seat != t.match.Turn() && len(t.match.Legal(seat)) > 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}

// thought is one bot's question.
type thought struct {
	level bot.Level
	view  rules.View
}

// think has bots choose for some seats, off the table's goroutine. The first
// that wants to move does, if the game is still where it was.
func (t *table) think(seats ...rules.Seat) {
	var thoughts []thought
	for _, seat := range seats {
		thoughts = append(thoughts, thought{cmp.Or(t.saved.Sitters[seat].Level, bot.Normal), t.match.View(seat)})
	}
	gameID, seq := t.saved.Deal.ID, t.match.Seq()
	t.thinking = true
	t.lobby.crew.start(func() {
		play, fault := t.lobby.choose(thoughts)
		_ = ask(t, func() error {
			if fault != nil {
				panic(fault)
			}
			t.thinking = false
			if play.Seat != rules.Nobody && t.stillAt(gameID, seq) {
				t.playFor(play.Seat, play.Move)
			}
			return nil
		})
	})
}

// choose waits for a share of the CPU, and asks each bot in turn. A bot's panic
// comes back as a fault, to end its table alone.
func (l *Lobby) choose(thoughts []thought) (play rules.Play, fault error) {
	l.thinking <- struct{}{}
	defer func() {
		<-l.thinking
		if cause := recover(); cause != nil {
			fault = fmt.Errorf("a bot failed: %v\n%s", cause, debug.Stack())
		}
	}()
	random := l.random.generator()
	for _, thought := range thoughts {
		if move, ok := bot.Choose(thought.level, thought.view, random); ok {
			return rules.Play{Seat: thought.view.You, Move: move}, nil
		}
	}
	return rules.Play{Seat: rules.Nobody}, nil
}

// playFor makes a bot's move: in its own seat, as a stand-in, or for someone
// whose clock ran out.
func (t *table) playFor(seat rules.Seat, move rules.Move) {
	sitter := t.saved.Sitters[seat]
	late := !sitter.byBot()
	if t.paused() || late && !due(t.deadline(), time.Now()) {
		return // the seat's owner came back, or everyone left, while the bot thought
	}
	p := t.company.people[sitter.Owner]
	if late {
		p.missed++
	}
	err := t.play(seat, move)
	if _, unsaved := errors.AsType[*storeError](err); err != nil && !unsaved {
		panic(fmt.Errorf("a bot's move was refused: %w", err))
	}
	switch {
	case !late:
	case err != nil:
		p.missed--
	case p.missed >= missesAllowed:
		t.standIn(seat)
	default:
		t.announce(sitter.Name + " ran out of time, so a bot made that move.")
	}
}
