package lobby

import (
	"errors"
	"sync"
	"time"

	"undercup/rules"
)

// Quick play starts when quickSeats have come, or after quickWait with bots up
// to quickFill seats.
const (
	quickSeats = 6
	quickFill  = 4
	quickWait  = 10 * time.Second
)

// errBegun sends someone who was too late for a quick table on to the next.
var errBegun = errors.New("that table has begun")

// quickQueue is the table that is filling, for each game.
type quickQueue struct {
	mu      sync.Mutex
	filling map[*rules.Game]*table
}

// Play joins the people who are waiting to play a game.
func (v *Visitor) Play(game *rules.Game) error {
	defer v.alone()()
	// Whoever opens the table pays for its games, and must not strand the others.
	if err := v.lobby.keptGames.Check(v.Origin().Address); err != nil {
		return err
	}
	if err := v.stand(); err != nil {
		return err
	}
	var missed *table
	for {
		t, err := v.lobby.quickTable(v, game, missed)
		if err != nil {
			return err
		}
		err = ask(t, func() error { return t.joinQuick(v) })
		if !errors.Is(err, errBegun) && !errors.Is(err, errClosed) {
			return err
		}
		missed = t
	}
}

// quickTable returns the table that is filling, or opens one.
func (l *Lobby) quickTable(v *Visitor, game *rules.Game, missed *table) (*table, error) {
	q := &l.quick
	q.mu.Lock()
	defer q.mu.Unlock()
	if t := q.filling[game]; t != nil && t != missed {
		return t, nil
	}
	setup := NewSetup(game)
	setup.Seats, setup.Public = quickSeats, true
	address := v.Origin().Address
	r, err := l.open(address, 1, func(code Code) room {
		return newTable(l, SavedTable{Code: code, Setup: setup, Quick: true}, address)
	})
	if err != nil {
		return nil, err
	}
	if q.filling == nil {
		q.filling = map[*rules.Game]*table{}
	}
	q.filling[game] = r.(*table)
	return q.filling[game], nil
}

func (t *table) joinQuick(v *Visitor) error {
	if t.phase() != Waiting || t.full() {
		return errBegun
	}
	err := t.join(v)
	if err != nil && len(t.saved.Sitters) == 0 {
		// If this cannot be stored, the table waits for the next person, or expires.
		_ = t.shut("The table could not be opened.")
	}
	return err
}

// awaitQuickStart starts the wait for more people, which is none if nobody else
// is online.
func (t *table) awaitQuickStart() {
	if !t.saved.Quick || t.phase() != Waiting || !t.startsAt.IsZero() {
		return
	}
	t.startsAt = time.Now().Add(quickWait)
	if online, _ := t.lobby.people.newest(0); online <= 1 && len(t.saved.Sitters) == 1 {
		t.startOrSay()
	}
}
