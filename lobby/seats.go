package lobby

import (
	"fmt"
	"slices"
	"time"

	"undercup/rules"
)

const (
	// namedWatchers is how many watchers are announced by name.
	namedWatchers = 4
	// recountAfter batches changes to the number of watchers.
	recountAfter = time.Second
)

func (t *table) join(v *Visitor) error {
	switch {
	case t.tournament != nil:
		return t.watch(v)
	case t.phase() != Waiting:
		t.queue = append(t.queue, v)
		err := t.watch(v)
		if err != nil {
			t.dequeue(v)
		}
		return err
	case t.full():
		return fmt.Errorf("table %s is full, with %d seats: you can follow it with watch %s, or find a game with play",
			t.code, len(t.saved.Sitters), t.code)
	}
	member, err := t.company.admit(v)
	if err != nil {
		return err
	}
	next, opening := t.draft(), len(t.saved.Sitters) == 0
	next.Sitters = append(next.Sitters, Sitter{Member: member})
	if opening {
		t.fillWithBots(next, 1+next.Setup.Bots)
	}
	if err := t.save(next, Change{}); err != nil {
		return err
	}
	if err := t.company.welcome(v, member.Owner); err != nil {
		return err
	}
	if !opening {
		t.announce(member.Name + " sits down.")
	}
	t.startIfFull()
	t.awaitQuickStart()
	return nil
}

func (t *table) fillWithBots(next *SavedTable, seats int) {
	for len(next.Sitters) < seats {
		next.Sitters = append(next.Sitters, Sitter{Member: t.lobby.newBot(next.Setup.Level, next.members())})
	}
}

func (t *table) watch(v *Visitor) error {
	if err := t.company.addWatcher(v); err != nil {
		return err
	}
	if t.gallery.size() <= namedWatchers {
		t.announce(v.Account().Name + " is watching.")
	}
	t.recount()
	t.publish()
	t.gallery.offer(t.showWatcher(t.view()), v)
	return nil
}

func (t *table) recount() {
	if t.recountAt.IsZero() {
		t.recountAt = time.Now().Add(recountAfter)
	}
}

func (t *table) resume(v *Visitor, owner Owner) error {
	paused := t.paused()
	if err := t.company.connect(v, owner); err != nil {
		return err
	}
	t.dequeue(v)
	if paused {
		t.openTurn()
	}
	t.welcomeBack(t.saved.seat(owner))
	t.endGraceIfAllBack()
	t.awaitQuickStart()
	return nil
}

func (t *table) detach(v *Visitor) {
	t.dequeue(v)
	owner, member := t.company.disconnect(v)
	switch {
	case !member:
		t.recount()
	case t.saved.Quick && t.phase() == Waiting:
		// Strangers should not be dealt in with someone who has already gone.
		_ = t.giveUp(owner)
	default:
		t.startIfAllReady()
	}
}

func (t *table) giveUp(owner Owner) error {
	seat := t.saved.seat(owner)
	if seat == rules.Nobody {
		return nil
	}
	return t.vacate(seat, "leaves")
}

// vacate empties a seat, or leaves it to a bot while its game runs. The table
// hears how its owner went.
func (t *table) vacate(seat rules.Seat, how string) error {
	next, name := t.draft(), t.saved.Sitters[seat].Name
	next.Sitters[seat].Gone = true
	var err error
	switch {
	case t.phase() == Waiting:
		next.Sitters = slices.Delete(next.Sitters, int(seat), int(seat)+1)
		err = t.save(next, Change{})
	case t.phase() == Playing && t.match.In(seat):
		next.Sitters[seat].Forfeit = true
		err = t.apply(next, seat, rules.Move{Verb: rules.Leave})
	default:
		err = t.save(next, Change{})
	}
	if err != nil {
		return err
	}
	t.announce(name + " " + how + ".")
	if len(t.company.people) == 0 && t.tournament == nil {
		// If this cannot be stored, the table expires instead.
		_ = t.shut("Everyone has left, so the table has closed.")
		return nil
	}
	t.startIfAllReady()
	return nil
}
