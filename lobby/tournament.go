package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"undercup/bot"
	"undercup/limit"
)

// tournament is one tournament. It belongs to its goroutine.
type tournament struct {
	roomBase
	saved SavedTournament
	// heats are the tables of the latest round.
	heats map[Code]*table
	// nextAt is when the next round starts, and retryAt when to try the store again.
	nextAt, retryAt time.Time
	// graceUntil is how long a round waits for people after a restart.
	graceUntil time.Time
}

var errUnderWay = errors.New("the tournament has already begun")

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
	t.company.announceHost(host, t.saved.Host)
	return err
}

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
	return t.company.connect(v, member.Owner)
}

func (t *tournament) watch(v *Visitor) error {
	if err := t.company.checkWelcome(v); err != nil {
		return err
	}
	if !v.arrive(t) {
		return errClosed
	}
	t.gallery.add(v)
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

func (t *tournament) leave(v *Visitor) error {
	if owner, member := t.company.ownerOf(v); member {
		return t.giveUp(owner)
	}
	t.detach(v)
	return nil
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
	if heat := t.heatOf(entrant); heat != nil {
		if err := ask(heat, func() error { return heat.giveUp(owner) }); err != nil && !errors.Is(err, errClosed) {
			return err
		}
	}
	if err := t.save(next); err != nil {
		return err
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
	return t.save(next)
}

func (t *tournament) start(v *Visitor) error {
	if err := t.checkArranger(v, "start the tournament"); err != nil {
		return err
	}
	if err := t.lobby.keptGames.Check(t.address); err != nil {
		return err
	}
	next := t.draft()
	for len(next.Entrants) < next.Plan.Fill {
		next.Entrants = append(next.Entrants, t.lobby.newBot(next.Plan.Round(0).Level, next.Entrants))
	}
	if n := len(next.Entrants); n < FewestEntrants {
		return fmt.Errorf("a tournament needs %d entrants and has %d: add bots, or invite people with the code %s", FewestEntrants, n, t.code)
	}
	return t.advance(next, true)
}

func (t *tournament) checkArranger(v *Visitor, action string) error {
	if t.saved.phase() != Waiting {
		return errUnderWay
	}
	return t.company.checkHost(v, t.saved.Host, action)
}

func (t *tournament) addBot(v *Visitor, level bot.Level) error {
	if err := t.checkArranger(v, "add a bot"); err != nil {
		return err
	}
	if len(t.saved.Entrants) == MostEntrants {
		return fmt.Errorf("all %d places are taken", MostEntrants)
	}
	next := t.draft()
	next.Entrants = append(next.Entrants, t.lobby.newBot(cmp.Or(level, next.Plan.Round(0).Level), next.Entrants))
	return t.save(next)
}

func (t *tournament) remove(v *Visitor, name string) error {
	if err := t.checkArranger(v, "remove someone"); err != nil {
		return err
	}
	i, err := findNamed(t.saved.Entrants, name)
	if err != nil {
		return err
	}
	owner := t.saved.Entrants[i].Owner
	if owner == t.saved.Host {
		return errOwnName
	}
	removed := t.company.visitor(owner)
	if err := t.withdraw(i); err != nil {
		return err
	}
	t.company.expel(name, removed)
	return nil
}

func (t *tournament) shut(why string) error {
	if err := t.commit(Change{Drop: true}); err != nil {
		t.retryAt = time.Now().Add(retryStore)
		return err
	}
	t.closing = why
	return nil
}

func (t *tournament) evict(why string) {
	t.company.dismiss(why)
	t.closeHeats(nil)
}

func (t *tournament) nextWake() time.Time {
	work := t.nextAt
	if t.saved.phase() != Playing {
		work = t.expiry(t.saved.phase())
	}
	return earliest(latest(work, t.retryAt), t.company.hostLapsesAt(t.saved.Host))
}

func (t *tournament) tick(now time.Time) {
	t.saved.Host = t.company.passLapsedHost(t.saved.Host, t.saved.Entrants)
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
