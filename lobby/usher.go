package lobby

import (
	"errors"
	"slices"
)

// heatOf returns an entrant's table in the latest round, or nil.
func (t *tournament) heatOf(entrant int) *table {
	for _, heat := range t.saved.round() {
		if slices.Contains(heat.Entrants, entrant) {
			return t.heats[heat.Table]
		}
	}
	return nil
}

// usher takes an entrant to their table, or to one to watch if they have none.
func (t *tournament) usher(owner Owner) {
	v := t.company.visitor(owner)
	if v == nil {
		return
	}
	if heat := t.heatOf(indexOf(t.saved.Entrants, owner)); heat != nil {
		_ = ask(heat, func() error { return heat.resume(v, owner) })
		return
	}
	for _, heat := range t.saved.round() {
		if table := t.heats[heat.Table]; heat.Result == nil && table != nil {
			_ = ask(table, func() error { return table.watch(v) })
			return
		}
	}
}

// watchHeat shows a heat to an entrant who is not playing, or to a watcher. An
// entrant's own heat takes them back to their seat.
func (t *tournament) watchHeat(v *Visitor, heat *table) error {
	owner, member := t.company.ownerOf(v)
	own := t.heatOf(indexOf(t.saved.Entrants, owner))
	if member && own == heat {
		return ask(heat, func() error { return heat.resume(v, owner) })
	}
	if member && own != nil {
		var playing bool
		_ = ask(own, func() error { playing = own.playing(v); return nil })
		if playing {
			return errors.New("you are still in your own game: watch another once you are out")
		}
	}
	return ask(heat, func() error { return heat.watch(v) })
}
