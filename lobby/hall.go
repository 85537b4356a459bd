package lobby

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"
)

// How much of a busy lobby a view shows.
const (
	listedTables = 100
	listedNames  = 40
	// listingLife is how long the sorted list of a busy lobby is used again.
	listingLife = 500 * time.Millisecond
)

// hall is the live lobby: who is online, the public tables, and talk.
type hall struct {
	people  *register
	lookers *relay

	mu       sync.Mutex
	listings map[Code]Listing
	talk     talk
	// view is the last one cut, and nil once anything has changed.
	view *HallView
	// sorted is the top of listings as of sortedAt. unsorted says it is behind.
	sorted   []Listing
	sortedAt time.Time
	unsorted bool
}

func newHall(crew *crew, people *register) *hall {
	return &hall{people: people, lookers: newRelay(crew, hallRest), listings: map[Code]Listing{}}
}

// Hall returns the lobby as it is now.
func (l *Lobby) Hall() *HallView { return l.hall.current() }

// Look keeps the visitor's Update.Hall live, or stops doing so.
func (v *Visitor) Look(on bool) {
	h := v.lobby.hall
	if on {
		h.lookers.add(v)
		h.lookers.offer(h.deliver, v)
	}
	// Close may have come first, and will not come again.
	if (!on || v.isClosed()) && h.lookers.remove(v) {
		v.post(func(u *Update) { u.Hall = nil })
	}
}

// change edits the hall, and tells those who look. Those named hear at once.
func (h *hall) change(edit func(), first ...*Visitor) {
	h.mu.Lock()
	edit()
	h.view = nil
	h.mu.Unlock()
	h.lookers.post(h.deliver, first...)
}

func (h *hall) peopleChanged() { h.change(func() {}) }

func (h *hall) say(v *Visitor, text string) {
	name := v.Account().Name
	h.change(func() { h.talk.add(name, text) }, v)
}

// list shows a table, or hides it if the listing is zero.
func (h *hall) list(code Code, listing Listing) {
	h.change(func() {
		h.listings[code], h.unsorted = listing, true
		if listing == (Listing{}) {
			delete(h.listings, code)
		}
	})
}

func (h *hall) deliver(v *Visitor) {
	view := h.current()
	v.post(func(u *Update) { u.Hall = view })
}

func (h *hall) current() *HallView {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.unsorted && (len(h.listings) <= listedTables || time.Since(h.sortedAt) >= listingLife) {
		all := slices.SortedFunc(maps.Values(h.listings), compareListings)
		h.sorted = slices.Clone(all[:min(len(all), listedTables)])
		h.sortedAt, h.unsorted, h.view = time.Now(), false, nil
	}
	if h.view == nil {
		h.view = &HallView{Tables: h.sorted, Public: len(h.listings), Talk: h.talk.recent()}
		h.view.Online, h.view.Names = h.people.newest(listedNames)
	}
	return h.view
}

func compareListings(a, b Listing) int {
	if a.Open() != b.Open() {
		if a.Open() {
			return -1
		}
		return 1
	}
	return cmp.Or(cmp.Compare(b.People, a.People), cmp.Compare(a.Code, b.Code))
}
