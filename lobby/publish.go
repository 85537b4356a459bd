package lobby

import (
	"slices"
	"strings"

	"undercup/rules"
)

// publish cuts one view for each seat, and one for all watchers.
func (t *table) publish() {
	if !t.stale {
		return
	}
	t.stale = false
	t.list(t.newListing())
	if len(t.saved.Sitters) == 0 {
		return
	}
	shared := t.view()
	for i, sitter := range t.saved.Sitters {
		if v := t.company.visitor(sitter.Owner); v != nil && sitter.stays() {
			view := *shared
			view.You = rules.Seat(i)
			if t.match != nil {
				view.Game = t.match.View(view.You)
			}
			v.showTable(t, &view)
		}
	}
	if shared.Watchers > 0 {
		t.gallery.post(t.showWatcher(shared))
	}
}

// showWatcher returns what hands a view to any one watcher, from any goroutine.
func (t *table) showWatcher(view *TableView) func(*Visitor) {
	queue, queued := slices.Clone(t.queue), *view
	queued.Queued = true
	return func(v *Visitor) {
		if slices.Contains(queue, v) {
			v.showTable(t, &queued)
		} else {
			v.showTable(t, view)
		}
	}
}

// view is the table as nobody in particular sees it.
func (t *table) view() *TableView {
	saved := &t.saved
	view := &TableView{
		Code: t.code, Setup: saved.Setup, Phase: t.phase(), Quick: saved.Quick, Tournament: saved.Tournament,
		You: rules.Nobody, Host: saved.seat(saved.Host), Seats: make([]SeatView, len(saved.Sitters)),
		Watchers: t.gallery.size(), Games: saved.Games, Commitment: saved.Secret.Commitment(),
		StartsAt: t.startsAt, Deadline: t.deadline(), Talk: t.talk.recent(),
	}
	for i, sitter := range saved.Sitters {
		seat := SeatView{Name: sitter.Name, Level: sitter.Level, Gone: sitter.Gone, Seed: sitter.Seed, Wins: sitter.Wins}
		if p := t.company.people[sitter.Owner]; p != nil && sitter.stays() {
			seat.Away, seat.Ready, seat.StandIn = p.visitor == nil, p.ready, sitter.StandIn && view.Phase == Playing
		}
		view.Seats[i] = seat
	}
	if deal := saved.Deal; t.match != nil {
		view.GameID, view.Rated, view.Practice = deal.ID, deal.Rated, deal.Practice
		view.Game, view.RevealUntil = t.match.View(rules.Nobody), t.revealUntil
		if t.match.Over() {
			view.Played = deal.Secret.Commitment()
		}
	}
	return view
}

// newListing is zero for a table that is private, or has nobody connected.
func (t *table) newListing() Listing {
	setup := t.saved.Setup
	if !setup.Public || t.paused() {
		return Listing{}
	}
	listing := Listing{
		Code: t.code, Game: setup.Game, Phase: t.phase(), Rules: strings.Join(setup.Game.Changes(nil, setup.Options), ", "),
		Capacity: setup.Capacity(), Quick: t.saved.Quick, People: len(t.company.people),
	}
	for _, sitter := range t.saved.Sitters {
		if sitter.isBot() {
			listing.Bots++
		} else if sitter.Owner == t.saved.Host {
			listing.Host = sitter.Name
		}
	}
	return listing
}

func (t *table) list(listing Listing) {
	if listing != t.listing {
		t.listing = listing
		t.lobby.hall.list(t.code, listing)
	}
}
