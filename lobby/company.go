package lobby

import (
	"errors"
	"slices"
	"time"
)

// awayLimit is how long someone may be away before a bot plays their seat, or
// another person takes over as host.
const awayLimit = time.Minute

// ErrTakenOver ends a connection whose seat another connection has taken.
var ErrTakenOver = errors.New("your seat was taken over from another terminal: resume takes it back")

var errHeld = errors.New("you have just taken a seat on another terminal")

// presence is what a room knows of a person, beyond what is stored.
type presence struct {
	name      string
	visitor   *Visitor // nil while away
	awaySince time.Time

	// ready has asked for a rematch.
	ready bool
	// missed counts the clocks that ran out in a row. acted has moved in this game.
	missed int
	acted  bool
}

// company is the people who have a place in a room. It belongs to the room's goroutine.
type company struct {
	room   room
	people map[Owner]*presence
	// borrowed is set at a heat, whose people hold their place in the tournament.
	borrowed bool
	// barred holds the keys and folded names that the host removed.
	barred []string
}

// admit gives a visitor their one place. The room then stores them, or syncs to undo it.
func (c *company) admit(v *Visitor) (Member, error) {
	if err := c.checkWelcome(v); err != nil {
		return Member{}, err
	}
	member, err := v.enrol()
	if err != nil {
		return member, err
	}
	if !c.room.base().lobby.rooms.hold(member.Owner, c.room) {
		return member, errHeld
	}
	c.add(member)
	return member, nil
}

func (c *company) add(member Member) {
	l := c.room.base().lobby
	c.people[member.Owner] = &presence{name: member.Name, awaySince: time.Now()}
	l.people.reserve(member.Name, 1)
	if !c.borrowed {
		l.rooms.hold(member.Owner, c.room)
	}
}

// sync makes the company match the stored members.
func (c *company) sync(members []Member) {
	l := c.room.base().lobby
	for owner, p := range c.people {
		i := slices.IndexFunc(members, func(m Member) bool { return m.Owner == owner && m.stays() })
		if i >= 0 && members[i].Name == p.name {
			continue
		}
		l.people.reserve(p.name, -1)
		if i >= 0 {
			p.name = members[i].Name
			l.people.reserve(p.name, 1)
			continue
		}
		delete(c.people, owner)
		l.rooms.release(owner, c.room)
		if p.visitor != nil {
			p.visitor.exit(c.room, "")
		}
	}
	for _, member := range members {
		if member.stays() && c.people[member.Owner] == nil {
			c.add(member)
		}
	}
	c.changed()
}

// connect puts a visitor in an owner's place, and ends whoever was in it.
func (c *company) connect(v *Visitor, owner Owner) error {
	p, b := c.people[owner], c.room.base()
	if p == nil {
		return errors.New("that seat has been given up")
	}
	if !v.arrive(c.room) {
		return errVisitOver
	}
	if old := p.visitor; old != nil && old != v {
		old.end(ErrTakenOver)
		old.exit(c.room, "")
	}
	// After a pause for everyone, the others get their time to come back.
	if !c.anyHere() {
		for _, other := range c.people {
			other.awaySince = latest(other.awaySince, time.Now())
		}
	}
	p.visitor = v
	if !c.borrowed {
		v.adoptName(p.name)
	}
	b.gallery.remove(v)
	if !b.address.IsValid() {
		b.address = v.Origin().Address
	}
	c.changed()
	return nil
}

// welcome connects someone who has just been admitted and stored. If they have
// dropped meanwhile, they never learnt of their place, and it is given up.
func (c *company) welcome(v *Visitor, owner Owner) error {
	err := c.connect(v, owner)
	if err != nil {
		_ = c.room.giveUp(owner) // or else it is kept, as for anyone who is away
	}
	return err
}

func (c *company) addWatcher(v *Visitor) error {
	if err := c.checkWelcome(v); err != nil {
		return err
	}
	if !v.arrive(c.room) {
		return errVisitOver
	}
	c.room.base().gallery.add(v)
	return nil
}

// disconnect lets a member or a watcher go. It returns a member's owner.
func (c *company) disconnect(v *Visitor) (owner Owner, member bool) {
	c.room.base().gallery.remove(v)
	v.exit(c.room, "")
	if owner, member = c.ownerOf(v); member {
		c.people[owner].visitor, c.people[owner].awaySince = nil, time.Now()
		c.changed()
	}
	return owner, member
}

// dismiss sends everyone away from a room that has closed.
func (c *company) dismiss(why string) {
	for _, p := range c.people {
		if p.visitor != nil {
			p.visitor.exit(c.room, why)
		}
	}
	c.sync(nil)
	gallery := c.room.base().gallery
	gallery.flush()
	for _, v := range gallery.members() {
		gallery.remove(v)
		v.exit(c.room, why)
	}
}

func (c *company) changed() {
	b := c.room.base()
	b.stale = true
	b.noteCompany(c.anyHere())
}

func (c *company) ownerOf(v *Visitor) (Owner, bool) {
	for owner, p := range c.people {
		if p.visitor == v {
			return owner, true
		}
	}
	return Owner{}, false
}

// visitor returns an owner's connection, or nil.
func (c *company) visitor(owner Owner) *Visitor {
	if p := c.people[owner]; p != nil {
		return p.visitor
	}
	return nil
}

func (c *company) anyHere() bool {
	for _, p := range c.people {
		if p.visitor != nil {
			return true
		}
	}
	return false
}

// lapsesAt is when someone will have been away too long, and zero if they are here.
func (c *company) lapsesAt(owner Owner) time.Time {
	if p := c.people[owner]; p != nil && p.visitor == nil {
		return p.awaySince.Add(awayLimit)
	}
	return time.Time{}
}
