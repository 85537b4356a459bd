package lobby

import (
	"errors"
	"fmt"

	"undercup/plain"
	"undercup/player"
	"undercup/suggest"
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

// New opens a table, with the visitor as its host.
func (v *Visitor) New(setup Setup) error {
	setup, err := setup.checked()
	if err != nil {
		return err
	}
	return v.host(1, func(code Code) room {
		return newTable(v.lobby, SavedTable{Code: code, Setup: setup}, v.Origin().Address)
	})
}

// NewTournament opens a tournament, with the visitor as its host and first entrant.
func (v *Visitor) NewTournament(plan Plan) error {
	plan, err := plan.checked()
	if err != nil {
		return err
	}
	return v.host(tournamentWeight, func(code Code) room {
		return newTournament(v.lobby, SavedTournament{Code: code, Plan: plan}, v.Origin().Address)
	})
}

func (v *Visitor) host(weight int, build func(Code) room) error {
	if err := v.stand(); err != nil {
		return err
	}
	r, err := v.lobby.open(v.Origin().Address, weight, build)
	if err != nil {
		return err
	}
	return ask(r, func() error {
		err := r.join(v)
		if err != nil {
			r.base().closing = "The table could not be opened."
		}
		return err
	})
}

// Join takes a seat at a table, or a place in a tournament. Once it has begun,
// joining watches.
func (v *Visitor) Join(typedCode string) error {
	r, err := v.find(typedCode)
	if err != nil {
		return err
	}
	if held, ok := v.Held(); ok && held.Code == r.base().code && !held.Connected {
		return v.Resume("")
	}
	if err := v.stand(); err != nil {
		return err
	}
	return ask(r, func() error { return r.join(v) })
}

// Watch follows a table or a tournament. An entrant keeps their place while
// they watch one of its heats.
func (v *Visitor) Watch(typedCode string) error {
	r, err := v.find(typedCode)
	if err != nil {
		return err
	}
	v.slow()
	if t, ok := v.outermost().(*tournament); ok {
		if heat, ok := r.(*table); ok && heat.tournament == t {
			return ask(t, func() error { return t.watchHeat(v, heat) })
		}
	}
	v.depart()
	return ask(r, func() error { return r.watch(v) })
}

// Unwatch stops watching a table, and keeps a place in a tournament.
func (v *Visitor) Unwatch() {
	_ = v.atTable(func(t *table) error {
		if !t.playing(v) {
			t.detach(v)
		}
		return nil
	})
}

// Resume goes back to a seat or a place: a token's, or with none, the key's. If
// it has a connection, that one is ended.
func (v *Visitor) Resume(typedToken string) error {
	l, token := v.lobby, readToken(typedToken)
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
	v.depart()
	if token != "" {
		// The seat is a guest's, whatever key this terminal has.
		if v.Origin().Key != "" {
			if err := v.BecomeGuest(); err != nil {
				return err
			}
		}
		v.setToken(token)
	}
	return ask(r, func() error { return r.resume(v, owner) })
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
	if held, ok := v.Held(); ok {
		here := v.outermost() != nil && v.outermost().base().code == held.Code
		if held.Playing || held.Connected && !here {
			return &HeldError{held}
		}
		if err := v.Abandon(); err != nil {
			return err
		}
	}
	v.depart()
	return nil
}

func (v *Visitor) find(typedCode string) (room, error) {
	l, address := v.lobby, v.Origin().Address
	if err := l.guesses.Check(address); err != nil {
		return nil, err
	}
	r := l.rooms.find(readCode(typedCode))
	if r == nil {
		l.guesses.Charge(address, 1)
		return nil, l.unknownCode(typedCode)
	}
	return r, nil
}

// unknownCode suggests only public codes, since a private one is a key to its table.
func (l *Lobby) unknownCode(typed string) error {
	var public []string
	for _, listing := range l.Hall().Tables {
		public = append(public, string(listing.Code))
	}
	typed = plain.Line(string(readCode(typed)))
	if code, ok := suggest.Nearest(typed, public); ok {
		return fmt.Errorf("no table has the code %.20q: did you mean %s?", typed, code)
	}
	return fmt.Errorf("no table has the code %.20q: check its %d characters, or see tables for public ones", typed, codeLength)
}
