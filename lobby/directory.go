package lobby

import (
	"errors"
	"sync"
	"time"

	"undercup/limit"
	"undercup/metrics"
)

// directory finds rooms: by their code, and by who holds a place in them.
type directory struct {
	mu      sync.Mutex
	entries map[Code]*entry
	holders map[Owner]room
	// weights is how many tables each address has open, and total all of them.
	weights map[limit.Address]int
	total   int
}

type entry struct {
	room       room
	address    limit.Address
	weight     int
	emptySince time.Time
}

func newDirectory() *directory {
	return &directory{entries: map[Code]*entry{}, holders: map[Owner]room{}, weights: map[limit.Address]int{}}
}

// open gives a new room a code, counts it against an address and starts its
// goroutine. At a limit, the room that has been empty longest makes way.
func (l *Lobby) open(address limit.Address, weight int, build func(Code) room) (room, error) {
	for {
		r := build(l.random.code())
		added, victim, refusal := l.rooms.add(r, address, weight)
		switch {
		case added:
			l.crew.start(func() { run(r) })
			return r, nil
		case victim != nil:
			if err := makeWay(victim); err != nil {
				return nil, err
			}
		case refusal != nil:
			return nil, refusal
		}
	}
}

// makeWay closes a room if it is still empty.
func makeWay(r room) error {
	b, closed := r.base(), false
	err := ask(r, func() error {
		if b.emptySince.IsZero() {
			return nil
		}
		err := r.shut("This table was closed to make room for others.")
		closed = err == nil
		return err
	})
	if closed || errors.Is(err, errClosed) {
		<-b.done
		return nil
	}
	return err
}

// add enters a room, unless its code is taken or a limit is met. At a limit it
// returns the room to close first, or else the refusal.
func (d *directory) add(r room, address limit.Address, weight int) (added bool, victim room, refusal error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case d.weights[address]+weight > tablesPerAddress:
		if victim = d.longestEmpty(func(e *entry) bool { return e.address == address }); victim == nil {
			refusal = addressTables.Refuse("your address has too many tables open: finish or leave one")
		}
		return false, victim, refusal
	case d.total+weight > mostTables:
		if victim = d.longestEmpty(func(*entry) bool { return true }); victim == nil {
			refusal = tablesInAll.Refuse("every table is in use: join one, or try again in a few minutes")
		}
		return false, victim, refusal
	}
	return d.enter(r, address, weight), nil, nil
}

// addFreely enters a room that no limit may refuse: a heat, or a restored room.
func (d *directory) addFreely(r room, weight int) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.enter(r, limit.Address{}, weight)
}

func (d *directory) enter(r room, address limit.Address, weight int) bool {
	code := r.base().code
	if d.entries[code] != nil {
		return false
	}
	d.entries[code] = &entry{room: r, address: address, weight: weight, emptySince: r.base().emptySince}
	d.weights[address] += weight
	d.total += weight
	metrics.Tables.Inc()
	return true
}

func (d *directory) longestEmpty(among func(*entry) bool) room {
	var oldest entry
	for _, e := range d.entries {
		if e.weight > 0 && !e.emptySince.IsZero() && among(e) && (oldest.room == nil || e.emptySince.Before(oldest.emptySince)) {
			oldest = *e
		}
	}
	return oldest.room
}

func (d *directory) remove(code Code) {
	d.mu.Lock()
	defer d.mu.Unlock()
	e := d.entries[code]
	delete(d.entries, code)
	d.total -= e.weight
	if d.weights[e.address] -= e.weight; d.weights[e.address] == 0 {
		delete(d.weights, e.address)
	}
	metrics.Tables.Dec()
}

func (d *directory) setEmptySince(code Code, since time.Time) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if e := d.entries[code]; e != nil {
		e.emptySince = since
	}
}

// find returns nil for an unknown code.
func (d *directory) find(code Code) room {
	d.mu.Lock()
	defer d.mu.Unlock()
	if e := d.entries[code]; e != nil {
		return e.room
	}
	return nil
}

// heldBy returns the room where an owner holds a place, or nil.
func (d *directory) heldBy(owner Owner) room {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.holders[owner]
}

// hold gives an owner their one place, unless they already have it.
func (d *directory) hold(owner Owner, r room) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.holders[owner] != nil {
		return false
	}
	d.holders[owner] = r
	return true
}

func (d *directory) release(owner Owner, r room) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.holders[owner] == r {
		delete(d.holders, owner)
	}
}
