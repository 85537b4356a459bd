package lobby

import (
	"errors"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"undercup/player"
)

var errVisitOver = errors.New("your connection has closed")

// Visitor is one connection's way into the lobby. It is safe for concurrent
// use. A call returns once what it did is stored and the mailbox shows it, and
// its error is a sentence for the person.
type Visitor struct {
	lobby         *Lobby
	hangup        func()
	changed       chan struct{}
	chat, changes *rate.Limiter
	// moving has room for one change of place at a time.
	moving chan struct{}

	// These two belong to the register.
	registered string
	silenced   bool

	mu          sync.Mutex
	origin      player.Origin
	account     player.Account
	token       Token
	table       *table
	tournament  *tournament
	mail        Update
	unread      bool // mail.Table has not been taken
	muted       []string
	closed      bool
	hangupTimer *time.Timer
}

// Enter lets a connection in. An origin with no key is a guest. hangup closes
// the socket of a session that has been ended and does not go.
func (l *Lobby) Enter(origin player.Origin, hangup func()) (*Visitor, error) {
	v := &Visitor{
		lobby: l, hangup: hangup, origin: origin,
		changed: make(chan struct{}, 1), moving: make(chan struct{}, 1),
		chat: chatRate.Limiter(), changes: changeRate.Limiter(),
	}
	if err := v.Reload(); err != nil {
		return nil, err
	}
	if l.crew.stopped() {
		v.Close()
		return nil, ErrStopping
	}
	return v, nil
}

// Close ends the visit as a dropped connection does: a seat is kept.
func (v *Visitor) Close() {
	v.mu.Lock()
	v.closed = true
	if v.hangupTimer != nil {
		v.hangupTimer.Stop()
	}
	v.mu.Unlock()
	v.depart()
	v.lobby.hall.lookers.remove(v)
	v.lobby.people.leave(v)
	v.lobby.hall.peopleChanged()
}

func (v *Visitor) isClosed() bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.closed
}

// depart takes the visitor out of their rooms, and keeps what they hold.
func (v *Visitor) depart() {
	for _, r := range v.rooms() {
		_ = ask(r, func() error { r.detach(v); return nil })
	}
}

// rooms returns where the visitor is: a tournament, then a table, if any.
func (v *Visitor) rooms() (rooms []room) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.tournament != nil {
		rooms = append(rooms, v.tournament)
	}
	if v.table != nil {
		rooms = append(rooms, v.table)
	}
	return rooms
}

// innermost returns the visitor's table, or else their tournament, or nil.
func (v *Visitor) innermost() room {
	if rooms := v.rooms(); len(rooms) > 0 {
		return rooms[len(rooms)-1]
	}
	return nil
}

// outermost returns the visitor's tournament, or else their table, or nil.
func (v *Visitor) outermost() room {
	if rooms := v.rooms(); len(rooms) > 0 {
		return rooms[0]
	}
	return nil
}

// arrive notes that the visitor is in a room, unless they have closed. The
// room calls it.
func (v *Visitor) arrive(r room) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.closed {
		return false
	}
	switch r := r.(type) {
	case *tournament:
		v.tournament = r
	case *table:
		if before := v.table; before != nil && before != r {
			tell(before, func() {
				if v.innermost() != room(before) {
					before.detach(v)
				}
			})
		}
		v.table = r
	}
	return true
}

// exit notes that the visitor is no longer in a room, and tells them why if
// there is a reason. The room calls it.
func (v *Visitor) exit(r room, why string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	switch r {
	case room(v.table):
		v.table = nil
		v.replaceTable(nil)
	case room(v.tournament):
		v.tournament, v.mail.Tournament = nil, nil
	default:
		return
	}
	if why != "" && (why != heatOver || v.tournament == nil) {
		v.mail.Notices = appendRecent(v.mail.Notices, why, mostMissed)
	}
	v.wake()
}

// alone waits for any other change of place, so that two at once cannot seat
// one visitor twice. It returns what ends this one.
func (v *Visitor) alone() (done func()) {
	v.moving <- struct{}{}
	return func() { <-v.moving }
}

// slow makes a visitor who changes things too fast wait.
func (v *Visitor) slow() { time.Sleep(v.changes.Reserve().Delay()) }
