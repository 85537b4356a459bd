package lobby

import (
	"errors"
	"time"

	"undercup/bot"
	"undercup/metrics"
	"undercup/rules"
)

var errNoTable = errors.New("you are not at a table")

// Move makes a game move. It names the game and the seq that it answers, so
// that a late one never lands on a later turn.
func (v *Visitor) Move(gameID string, seq int, move rules.Move) error {
	began := time.Now()
	err := v.atTable(func(t *table) error { return t.move(v, gameID, seq, move) })
	if err == nil {
		metrics.MoveSeconds.Observe(time.Since(began).Seconds())
	}
	return err
}

// Back takes the seat back from a stand-in.
func (v *Visitor) Back() {
	_ = v.atTable(func(t *table) error {
		if seat := t.seatOf(v); seat != rules.Nobody {
			t.welcomeBack(seat)
		}
		return nil
	})
}

// Rematch asks for another game, which starts when everyone still there has asked.
func (v *Visitor) Rematch() error { return v.atTable(func(t *table) error { return t.rematch(v) }) }

// Stop ends an unrated game where it stands. It is for the host.
func (v *Visitor) Stop() error { return v.atTable(func(t *table) error { return t.stop(v) }) }

// Seed adds the visitor's own randomness to the next game's dice.
func (v *Visitor) Seed(typed string) error {
	seed, err := readText(typed, LongestSeed, seedLength)
	if err != nil {
		return err
	}
	v.slow()
	return v.atTable(func(t *table) error { return t.seed(v, seed) })
}

// ChangeSetup changes the rules between games. It is for the host.
func (v *Visitor) ChangeSetup(setup Setup) error {
	// Bots is only how the table began.
	setup.Bots = 0
	setup, err := setup.checked()
	if err != nil {
		return err
	}
	v.slow()
	return v.atTable(func(t *table) error { return t.changeSetup(v, setup) })
}

// Start begins the game, or the tournament. It is for the host.
func (v *Visitor) Start() error { return v.inRoom(func(r room) error { return r.start(v) }) }

// AddBot seats a bot: of the table's own level, if none is given. It is for the host.
func (v *Visitor) AddBot(level bot.Level) error {
	v.slow()
	return v.inRoom(func(r room) error { return r.addBot(v, level) })
}

// Remove sends away a bot, a person or a watcher. It is for the host.
func (v *Visitor) Remove(name string) error {
	v.slow()
	return v.inRoom(func(r room) error { return r.remove(v, name) })
}

// Leave gives up the seat, or the place in a tournament, or stops watching.
func (v *Visitor) Leave() error {
	return v.inRoom(func(r room) error {
		if owner, member := r.base().company.ownerOf(v); member {
			return r.giveUp(owner)
		}
		r.detach(v)
		return nil
	})
}

func (v *Visitor) inRoom(call func(room) error) error {
	r := v.outermost()
	if r == nil {
		return errNoTable
	}
	return ask(r, func() error { return call(r) })
}

func (v *Visitor) atTable(call func(*table) error) error {
	t, ok := v.innermost().(*table)
	if !ok {
		return errNoTable
	}
	return ask(t, func() error { return call(t) })
}
