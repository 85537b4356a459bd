package lobby

import (
	"errors"
	"fmt"

	"undercup/player"
)

// Held is the seat, or the place in a tournament, that someone holds.
type Held struct {
	Code               Code
	Connected, Playing bool
}

// HeldError refuses a second seat to an account.
type HeldError struct{ Held }

func (e *HeldError) Error() string {
	if e.Connected {
		return fmt.Sprintf("you already have a seat at %s, on another terminal: take it over with resume, or add --guest to play here as well", e.Code)
	}
	return fmt.Sprintf("you already have a seat in the game at %s: go back to it with resume (and leave, to give it up), or add --guest", e.Code)
}

// Held returns what the visitor's account holds, if anything.
func (v *Visitor) Held() (held Held, ok bool) {
	owner := v.owner()
	r := v.lobby.rooms.heldBy(owner)
	if r == nil {
		return Held{}, false
	}
	err := ask(r, func() error { held = r.held(owner); return nil })
	return held, err == nil
}

// HoldsSeat reports whether a key's account holds a seat or a place.
func (l *Lobby) HoldsSeat(key player.Key) bool {
	account, err := l.store.Account(key)
	return err == nil && l.rooms.heldBy(Owner{Account: account.ID}) != nil
}

// HoldsToken reports whether a typed token holds a seat or a place.
func (l *Lobby) HoldsToken(typed string) bool {
	return l.rooms.heldBy(readToken(typed).owner()) != nil
}

// Resume goes back to a seat or a place: a token's, or with none, the key's. If
// it has a connection, that one is ended.
func (v *Visitor) Resume(typedToken string) error {
	defer v.alone()()
	l, token := v.lobby, readToken(typedToken)
	if err := v.Reload(); err != nil {
		return err
	}
	owner := v.owner()
	if token != "" {
		if err := l.guesses.Check(v.Origin().Address); err != nil {
			return err
		}
		owner = token.owner()
	}
	r := l.rooms.heldBy(owner)
	switch {
	case r == nil && token != "":
		l.guesses.Charge(v.Origin().Address, 1)
		return errors.New("that token holds no seat: it is mistyped, or the seat was left or its table has closed. Start again with play")
	case r == nil && v.Origin().Key == "":
		return errors.New("a guest needs the token that was printed on sitting down: resume TOKEN")
	case r == nil:
		return errors.New("you hold no seat: start a game with play or new")
	}
	if owner != v.owner() {
		// The seat is a guest's, whatever key or seat this terminal has.
		if err := v.setKeyAside(); err != nil {
			return err
		}
		v.setToken(token)
	}
	return v.goBack(r, owner)
}

// goBack connects the visitor to a place of their own.
func (v *Visitor) goBack(r room, owner Owner) error {
	if v.outermost() != r {
		v.depart()
	}
	return ask(r, func() error { return r.resume(v, owner) })
}

// checkFree refuses a place that another terminal is using. It runs on the room's goroutine.
func (v *Visitor) checkFree(r room, owner Owner) error {
	if other := r.base().company.visitor(owner); other != nil && other != v {
		return &HeldError{r.held(owner)}
	}
	return nil
}

// Abandon gives up what the visitor's account holds, without going there.
func (v *Visitor) Abandon() error {
	owner := v.owner()
	if r := v.lobby.rooms.heldBy(owner); r != nil {
		return ask(r, func() error { return r.giveUp(owner) })
	}
	return nil
}

// stand readies the visitor to take a new seat. An old one is given up if it
// has no game in play and no other connection.
func (v *Visitor) stand() error {
	v.slow()
	if err := v.Reload(); err != nil {
		return err
	}
	owner := v.owner()
	if r := v.lobby.rooms.heldBy(owner); r != nil {
		// In one call, so that no game can start between the check and the leaving.
		err := ask(r, func() error {
			if held := r.held(owner); held.Playing {
				return &HeldError{held}
			}
			if err := v.checkFree(r, owner); err != nil {
				return err
			}
			return r.giveUp(owner)
		})
		if err != nil && !errors.Is(err, errClosed) {
			return err
		}
	}
	v.depart()
	return nil
}
