package lobby

import (
	"slices"
)

// reseat edits a draft for the next game: those who left go, as do those who
// are away from quick play, and watchers who asked for a seat take the free
// ones. It returns those watchers, to be connected once the draft is saved.
func (t *table) reseat(next *SavedTable) map[Owner]*Visitor {
	next.Deal = nil
	next.Sitters = slices.DeleteFunc(next.Sitters, func(s Sitter) bool {
		return s.Gone || next.Quick && !s.isBot() && t.company.visitor(s.Owner) == nil
	})
	newcomers := map[Owner]*Visitor{}
	for _, v := range t.queue {
		if len(next.Sitters) >= next.Setup.Capacity() {
			break
		}
		if member, err := t.company.admit(v); err != nil {
			v.notify("You could not be dealt in: " + err.Error() + ".")
		} else {
			next.Sitters = append(next.Sitters, Sitter{Member: member})
			newcomers[member.Owner] = v
		}
	}
	for i := range next.Sitters {
		next.Sitters[i].StandIn, next.Sitters[i].Forfeit = next.Sitters[i].StandIn && t.tournament != nil, false
	}
	return newcomers
}

// saveBetweenGames saves a draft from reseat, which ends the last game's showing.
func (t *table) saveBetweenGames(next *SavedTable, newcomers map[Owner]*Visitor) error {
	if err := t.save(next, Change{ClearMoves: t.match != nil}); err != nil {
		return err
	}
	if t.match != nil {
		t.gallery.flush()
	}
	t.match = nil
	for _, sitter := range t.saved.Sitters {
		if v := newcomers[sitter.Owner]; v != nil {
			t.dequeue(v)
			if t.company.connect(v, sitter.Owner) == nil {
				t.announce(sitter.Name + " sits down.")
			}
		}
	}
	return nil
}

func (t *table) dequeue(v *Visitor) {
	t.queue = slices.DeleteFunc(t.queue, func(other *Visitor) bool { return other == v })
}
