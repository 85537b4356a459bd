package lobby

import (
	"slices"

	"undercup/limit"
	"undercup/rules"
)

// table is one table. All but its tournament belongs to its goroutine.
type table struct {
	roomBase
	// tournament is set at a heat.
	tournament *tournament

	// saved is the table as stored, except that stand-ins come and go in it at
	// once and are stored with the next change.
	saved SavedTable
	// stored is the seats as the store has them.
	stored []Sitter
	// match is nil while the table waits.
	match *rules.Match
	dice  rules.Roller

	// queue is the watchers who want a seat at the rematch.
	queue   []*Visitor
	listing Listing

	clocks
}

func newTable(l *Lobby, saved SavedTable, address limit.Address) *table {
	t := &table{saved: saved, stored: slices.Clone(saved.Sitters)}
	t.init(t, l, saved.Code, address)
	t.company.borrowed = saved.Tournament != ""
	if saved.Secret == (rules.Secret{}) {
		t.saved.Secret = l.random.secret()
	}
	return t
}

func (t *table) phase() Phase {
	switch {
	case t.match == nil:
		return Waiting
	case t.match.Over():
		return Over
	}
	return Playing
}

func (t *table) full() bool { return len(t.saved.Sitters) >= t.saved.Setup.Capacity() }

func (s *SavedTable) members() []Member {
	members := make([]Member, len(s.Sitters))
	for i, sitter := range s.Sitters {
		members[i] = sitter.Member
	}
	return members
}

// seat returns an owner's seat, or Nobody.
func (s *SavedTable) seat(owner Owner) rules.Seat {
	return rules.Seat(slices.IndexFunc(s.Sitters, func(s Sitter) bool { return s.stays() && s.Owner == owner }))
}

// seatOf returns a visitor's seat, or Nobody.
func (t *table) seatOf(v *Visitor) rules.Seat {
	owner, _ := t.company.ownerOf(v)
	return t.saved.seat(owner)
}

// playing reports whether a visitor is still in a game here.
func (t *table) playing(v *Visitor) bool {
	owner, _ := t.company.ownerOf(v)
	return t.held(owner).Playing
}

// draft returns a copy of the table to edit and then save.
func (t *table) draft() *SavedTable {
	next := t.saved
	next.Sitters = slices.Clone(next.Sitters)
	return &next
}

// save stores a draft, along with the rest of a change, and only then makes it
// the table.
func (t *table) save(next *SavedTable, change Change) error {
	host := t.saved.Host
	if t.saved.Tournament == "" {
		next.Host = t.company.chooseHost(host, next.members())
	}
	change.Table = next
	err := t.commit(change)
	if err == nil {
		t.saved, t.stored = *next, slices.Clone(next.Sitters)
	}
	t.company.sync(t.saved.members())
	t.company.announceHost(host, t.saved.Host)
	return err
}

func (t *table) held(owner Owner) Held {
	seat := t.saved.seat(owner)
	return Held{
		Code: t.code, Connected: t.company.visitor(owner) != nil,
		Playing: seat != rules.Nobody && t.phase() == Playing && t.match.In(seat),
	}
}

func (t *table) rename(owner Owner, name string) error {
	seat := t.saved.seat(owner)
	if seat == rules.Nobody {
		return nil
	}
	next := t.draft()
	was := next.Sitters[seat].Name
	next.Sitters[seat].Name = name
	err := t.save(next, Change{})
	if err == nil {
		t.announce(was + " is now " + name + ".")
	}
	return err
}

// shut closes the table. A game in play is stopped first, so that its record is kept.
func (t *table) shut(why string) error {
	if t.phase() == Playing {
		next := t.draft()
		// People who were still playing are not rated on half a game.
		if t.company.anyHere() {
			next.Deal = new(*next.Deal)
			next.Deal.Rated = false
		}
		if err := t.apply(next, max(0, next.seat(next.Host)), rules.Move{Verb: rules.Stop}); err != nil {
			return err
		}
	}
	return t.roomBase.shut(why)
}

func (t *table) evict(why string) {
	t.company.dismiss(why)
	t.list(Listing{})
	if t.tournament != nil && t.phase() != Over {
		tell(t.tournament, t.tournament.review)
	}
}
