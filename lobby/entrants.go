package lobby

import (
	"fmt"
	"slices"
)

func (t *tournament) join(v *Visitor) error {
	if t.saved.phase() != Waiting {
		v.notify("This tournament has already begun, so you are watching.")
		return t.watch(v)
	}
	if len(t.saved.Entrants) == MostEntrants {
		return fmt.Errorf("the tournament is full, with %d entrants: you can follow it with watch %s", MostEntrants, t.code)
	}
	member, err := t.company.admit(v)
	if err != nil {
		return err
	}
	next := t.draft()
	next.Entrants = append(next.Entrants, member)
	if err := t.save(next); err != nil {
		return err
	}
	return t.company.welcome(v, member.Owner)
}

func (t *tournament) watch(v *Visitor) error {
	if err := t.company.addWatcher(v); err != nil {
		return err
	}
	view := t.view()
	t.gallery.offer(func(v *Visitor) { v.showTournament(t, view) }, v)
	return nil
}

func (t *tournament) resume(v *Visitor, owner Owner) error {
	if err := t.company.connect(v, owner); err != nil {
		return err
	}
	t.usher(owner)
	t.scheduleRound()
	return nil
}

func (t *tournament) detach(v *Visitor) {
	t.company.disconnect(v)
	// The tournament goes first, so that it cannot seat the visitor again.
	if heat, ok := v.innermost().(*table); ok {
		_ = ask(heat, func() error { heat.detach(v); return nil })
	}
}

func (t *tournament) giveUp(owner Owner) error {
	if i := indexOf(t.saved.Entrants, owner); i >= 0 {
		return t.withdraw(i)
	}
	return nil
}

// withdraw takes an entrant out. Once the tournament has begun, their results stay.
func (t *tournament) withdraw(entrant int) error {
	next, owner := t.draft(), t.saved.Entrants[entrant].Owner
	v := t.company.visitor(owner)
	next.Entrants[entrant].Gone = true
	if next.phase() == Waiting {
		next.Entrants = slices.Delete(next.Entrants, entrant, entrant+1)
	}
	if err := t.save(next); err != nil {
		return err
	}
	if heat := t.heatOf(entrant); heat != nil {
		// If this cannot be stored, the seat is played as that of anyone who is away.
		_ = ask(heat, func() error { return heat.giveUp(owner) })
	}
	if v != nil {
		t.detach(v)
	}
	if len(t.company.people) == 0 {
		// If this cannot be stored, the tournament expires instead.
		_ = t.shut("Everyone has left, so the tournament has closed.")
	}
	return nil
}

func (t *tournament) held(owner Owner) Held {
	held := Held{Code: t.code, Connected: t.company.visitor(owner) != nil}
	held.Playing = t.saved.phase() == Playing && slices.Contains(t.saved.contenders(), indexOf(t.saved.Entrants, owner))
	return held
}

func (t *tournament) rename(owner Owner, name string) error {
	i := indexOf(t.saved.Entrants, owner)
	if i < 0 {
		return nil
	}
	next := t.draft()
	next.Entrants[i].Name = name
	if err := t.save(next); err != nil {
		return err
	}
	if heat := t.heatOf(i); heat != nil {
		_ = ask(heat, func() error { return heat.rename(owner, name) }) // or else the next heat has it
	}
	return nil
}
