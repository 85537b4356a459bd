package lobby

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"undercup/player"
)

// hostLapsesAt is when an absent host's role passes on, and zero if it does not.
func (c *company) hostLapsesAt(host Owner) time.Time {
	if !c.anyHere() {
		return time.Time{}
	}
	return c.lapsesAt(host)
}

// chooseHost keeps the host while they stay and have not lapsed. Otherwise it
// picks the first member who is here, or failing that the first who stays.
func (c *company) chooseHost(host Owner, members []Member) Owner {
	members = slices.DeleteFunc(slices.Clone(members), func(m Member) bool { return !m.stays() })
	if indexOf(members, host) >= 0 && !due(c.hostLapsesAt(host), time.Now()) {
		return host
	}
	if len(members) == 0 {
		return Owner{}
	}
	return members[max(0, slices.IndexFunc(members, func(m Member) bool { return c.visitor(m.Owner) != nil }))].Owner
}

// passLapsedHost returns who is the host now.
func (c *company) passLapsedHost(host Owner, members []Member) Owner {
	if !due(c.hostLapsesAt(host), time.Now()) {
		return host
	}
	next := c.chooseHost(host, members)
	c.announceHost(host, next)
	return next
}

// announceHost tells the room if the role has passed on.
func (c *company) announceHost(was, now Owner) {
	if p := c.people[now]; p != nil && was != now && was != (Owner{}) {
		c.room.base().announce(p.name + " is the host now.")
	}
}

func (c *company) checkHost(v *Visitor, host Owner, action string) error {
	p := c.people[host]
	switch {
	case p == nil:
		return fmt.Errorf("there is no host here to %s", action)
	case p.visitor != v:
		return fmt.Errorf("only the host, %s, can %s", p.name, action)
	}
	return nil
}

// expel tells someone whom the host removed, and keeps them from coming straight back.
func (c *company) expel(name string, v *Visitor) {
	c.barred = appendRecent(c.barred, player.FoldName(name), mostBarred)
	if v == nil {
		return
	}
	v.notify("The host removed you.")
	if key := v.Origin().Key; key != "" {
		c.barred = appendRecent(c.barred, string(key), mostBarred)
	}
}

func (c *company) checkWelcome(v *Visitor) error {
	if slices.Contains(c.barred, player.FoldName(v.Account().Name)) || slices.Contains(c.barred, string(v.Origin().Key)) {
		return errors.New("the host has removed you from this table: start your own with new")
	}
	return nil
}
