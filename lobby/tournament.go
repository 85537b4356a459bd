package lobby

import (
	"slices"
	"time"

	"undercup/limit"
)

// tournament is one tournament. It belongs to its goroutine.
type tournament struct {
	roomBase
	saved SavedTournament
	// heats are the tables of the latest round.
	heats map[Code]*table
	// nextAt is when the next round starts.
	nextAt time.Time
}

func newTournament(l *Lobby, saved SavedTournament, address limit.Address) *tournament {
	t := &tournament{saved: saved, heats: map[Code]*table{}}
	t.init(t, l, saved.Code, address)
	return t
}

func (s *SavedTournament) phase() Phase {
	switch {
	case s.Over:
		return Over
	case len(s.Rounds) == 0:
		return Waiting
	}
	return Playing
}

// draft returns a copy of the tournament to edit and then save. Only the latest
// round may be edited.
func (t *tournament) draft() *SavedTournament {
	next := t.saved
	next.Entrants, next.Rounds = slices.Clone(next.Entrants), slices.Clone(next.Rounds)
	if last := len(next.Rounds) - 1; last >= 0 {
		next.Rounds[last] = slices.Clone(next.Rounds[last])
	}
	return &next
}

// save stores a draft, and only then makes it the tournament.
func (t *tournament) save(next *SavedTournament) error {
	host := t.saved.Host
	next.Host = t.company.chooseHost(host, next.Entrants)
	err := t.commit(Change{Tournament: next})
	if err == nil {
		t.saved = *next
	}
	t.company.sync(t.saved.Entrants)
	if t.needsHost() {
		t.company.announceHost(host, t.saved.Host)
	}
	return err
}

// needsHost is false once the tournament has begun, as it then runs itself.
func (t *tournament) needsHost() bool { return t.saved.phase() == Waiting }

func (t *tournament) evict(why string) {
	t.closeHeats(nil)
	t.company.dismiss(why)
}

func (t *tournament) nextWake() time.Time {
	work := t.nextAt
	if t.saved.phase() != Playing {
		work = t.expiry(t.saved.phase())
	}
	if work = latest(work, t.retryAt); !t.needsHost() {
		return work
	}
	return earliest(work, t.company.hostLapsesAt(t.saved.Host))
}

func (t *tournament) tick(now time.Time) {
	if t.needsHost() {
		t.saved.Host = t.company.passLapsedHost(t.saved.Host, t.saved.Entrants)
	}
	if now.Before(t.retryAt) {
		return
	}
	t.retryAt = time.Time{}
	if t.saved.phase() == Playing {
		t.review()
	} else if due(t.expiry(t.saved.phase()), now) {
		_ = t.shut("Nobody came back, so the tournament has closed.")
	}
}

func (t *tournament) publish() {
	if !t.stale {
		return
	}
	t.stale = false
	shared := t.view()
	for i, entrant := range t.saved.Entrants {
		if v := t.company.visitor(entrant.Owner); v != nil && entrant.stays() {
			view := *shared
			view.You = i
			v.showTournament(t, &view)
		}
	}
	t.gallery.post(func(v *Visitor) { v.showTournament(t, shared) })
}

func (t *tournament) view() *TournamentView {
	saved := &t.saved
	view := &TournamentView{
		Code: t.code, Plan: saved.Plan, Phase: saved.phase(), You: NoEntrant, Host: indexOf(saved.Entrants, saved.Host),
		Entrants: saved.standings(), Rounds: saved.Rounds, NextAt: t.nextAt, Talk: t.talk.recent(),
	}
	for i, entrant := range saved.Entrants {
		view.Entrants[i].Away = entrant.stays() && t.company.visitor(entrant.Owner) == nil
	}
	return view
}
