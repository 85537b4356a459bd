package lobby

import (
	"errors"
	"log/slog"
	"runtime/debug"
	"time"

	"golang.org/x/time/rate"

	"undercup/bot"
	"undercup/limit"
)

// room is what a table and a tournament both are: a place with a code, a host
// and members. All its methods but base run on the room's own goroutine.
type room interface {
	base() *roomBase

	join(*Visitor) error
	watch(*Visitor) error
	// resume connects a visitor to what an owner holds here, taking it over.
	resume(*Visitor, Owner) error
	// detach lets a visitor go, and keeps what they hold.
	detach(*Visitor)
	leave(*Visitor) error
	// giveUp leaves for an owner, connected or not.
	giveUp(Owner) error
	held(Owner) Held
	rename(Owner, string) error

	start(*Visitor) error
	addBot(*Visitor, bot.Level) error
	remove(v *Visitor, name string) error
	// shut ends the room for good.
	shut(why string) error

	// nextWake is when tick has work, or zero for never.
	nextWake() time.Time
	tick(now time.Time)
	// publish sends out new views if anything has changed.
	publish()
	// evict sends everyone away, once the room is closed. It may be called twice.
	evict(why string)
}

// quietly closes a room without a word, as a heat does when its round is over.
const quietly = "-"

var errClosed = errors.New("that table has closed")

// roomBase is a room's goroutine, and the inbox through which it is reached.
type roomBase struct {
	lobby *Lobby
	code  Code
	inbox chan func()
	done  chan struct{}

	// The rest belongs to the room's goroutine.

	// address pays for the room's stored games. It is lost in a restart.
	address limit.Address
	company company
	talk    talk
	// gallery is the watchers.
	gallery     *relay
	galleryChat *rate.Limiter
	// stale is set when the views that were sent out are out of date.
	stale bool
	// emptySince is when the last member disconnected, and zero while one is here.
	emptySince time.Time
	// closing is what to tell everyone as the room closes.
	closing string
}

// init readies the base of room r.
func (b *roomBase) init(r room, l *Lobby, code Code, address limit.Address) {
	*b = roomBase{
		lobby: l, code: code, address: address, inbox: make(chan func()), done: make(chan struct{}),
		company: company{room: r, people: map[Owner]*presence{}}, gallery: newRelay(l.crew, galleryRest),
		galleryChat: galleryRate.Limiter(),
	}
}

func (b *roomBase) base() *roomBase { return b }

// How long a room with nobody connected is kept.
const (
	keepUnfinished = 24 * time.Hour
	keepFinished   = time.Hour
	// retryStore is the wait after the store has refused the room's own change.
	retryStore = 5 * time.Second
	// restartGrace is how long clocks wait for people after a restart.
	restartGrace = 2 * time.Minute
)

// run is a room's goroutine.
func run(r room) {
	b := r.base()
	defer close(b.done)
	defer func() {
		if fault := recover(); fault != nil {
			slog.Error("a table failed and was set aside", "fault", fault, "stack", string(debug.Stack()))
			_ = b.lobby.store.SetAside(b.code, errors.New("its goroutine panicked"))
			b.closing = "This table hit a fault in the server and had to close. Sorry."
		}
		if b.closing != "" {
			r.evict(b.closing)
			b.lobby.rooms.remove(b.code)
		}
	}()
	b.company.changed()
	timer := time.NewTimer(0)
	defer timer.Stop()
	for b.closing == "" {
		r.publish()
		if at := r.nextWake(); at.IsZero() {
			timer.Stop()
		} else {
			timer.Reset(time.Until(at))
		}
		select {
		case call := <-b.inbox:
			call()
		case <-timer.C:
			r.tick(time.Now())
		case <-b.lobby.crew.stopping:
			return
		}
	}
}

// ask runs a call on a room's goroutine. When it returns, the mailboxes of the
// room's members show what the call did.
func ask(r room, call func() error) error {
	b := r.base()
	answer := make(chan error, 1)
	select {
	case b.inbox <- func() {
		err := call()
		r.publish()
		if b.closing != "" {
			r.evict(b.closing)
		}
		answer <- err
	}:
	case <-b.lobby.crew.stopping:
		return ErrStopping
	case <-b.done:
		return errClosed
	}
	select {
	case err := <-answer:
		return err
	case <-b.done:
		if len(answer) > 0 {
			return <-answer
		}
		return errClosed
	}
}

// tell is ask for a caller that must not wait, such as a table calling upwards.
func tell(r room, call func()) {
	r.base().lobby.crew.start(func() {
		_ = ask(r, func() error { call(); return nil })
	})
}

// commit stores a change to the room.
func (b *roomBase) commit(change Change) error {
	change.Code = b.code
	if err := b.lobby.store.Commit(change); err != nil {
		return &storeError{err}
	}
	return nil
}

// storeError is a refusal because the change could not be kept.
type storeError struct{ cause error }

func (e *storeError) Error() string {
	return "nothing changed, as it could not be saved: " + e.cause.Error()
}
func (e *storeError) Unwrap() error { return e.cause }

// announce adds the room's own news to its talk.
func (b *roomBase) announce(text string) {
	b.talk.add("", text)
	b.stale = true
}

// noteCompany records whether any member is connected.
func (b *roomBase) noteCompany(company bool) {
	if company == b.emptySince.IsZero() {
		return
	}
	b.emptySince = time.Time{}
	if !company {
		b.emptySince = time.Now()
	}
	b.lobby.rooms.setEmptySince(b.code, b.emptySince)
}

// expiry is when an empty room closes, and zero while it has company.
func (b *roomBase) expiry(phase Phase) time.Time {
	switch {
	case b.emptySince.IsZero():
		return time.Time{}
	case phase == Over:
		return b.emptySince.Add(keepFinished)
	}
	return b.emptySince.Add(keepUnfinished)
}
