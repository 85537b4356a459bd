package lobby

import (
	"errors"
	"log/slog"
	"runtime/debug"
	"time"
)

var errClosed = errors.New("that table has closed")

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
		if b.lobby.crew.stopped() {
			return ErrStopping
		}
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
