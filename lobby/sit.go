package lobby

import (
	"fmt"

	"undercup/plain"
	"undercup/suggest"
)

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
	defer v.alone()()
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
	defer v.alone()()
	r, err := v.find(typedCode)
	if err != nil {
		return err
	}
	if err := v.Reload(); err != nil {
		return err
	}
	if owner := v.owner(); v.lobby.rooms.heldBy(owner) == r {
		if err := ask(r, func() error { return v.checkFree(r, owner) }); err != nil {
			return err
		}
		return v.goBack(r, owner)
	}
	if err := v.stand(); err != nil {
		return err
	}
	return ask(r, func() error { return r.join(v) })
}

// Watch follows a table or a tournament. An entrant keeps their place while
// they watch one of its heats.
func (v *Visitor) Watch(typedCode string) error {
	defer v.alone()()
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
