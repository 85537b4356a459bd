package lobby

import (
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
	// graceUntil is how long clocks wait for people after a restart.
	graceUntil time.Time
	// retryAt is when to try the store again unasked, after it has failed.
	retryAt time.Time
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

// commit stores a change to the room.
func (b *roomBase) commit(change Change) error {
	change.Code = b.code
	if err := b.lobby.store.Commit(change); err != nil {
		return &storeError{err}
	}
	return nil
}

// shut takes the room out of the store, and only then closes it.
func (b *roomBase) shut(why string) error {
	if err := b.commit(Change{Drop: true}); err != nil {
		b.retryAt = time.Now().Add(retryStore)
		return err
	}
	b.closing = why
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
