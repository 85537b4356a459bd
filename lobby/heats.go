package lobby

import (
	"errors"
	"slices"
	"time"

	"undercup/rules"
)

// heatOver closes a heat. Those who follow its tournament need not be told.
const heatOver = "This round of the tournament is over."

// review brings a running tournament up to date with its tables and its clock.
// It may be called at any time.
func (t *tournament) review() {
	now := time.Now()
	if t.saved.phase() == Playing && !now.Before(t.retryAt) && t.advance(t.draft(), due(t.nextAt, now)) != nil {
		t.retryAt = now.Add(retryStore)
	}
}

// advance collects results, starts a new round if asked, and opens each table
// that is missing. A heat whose table was lost is played again.
func (t *tournament) advance(next *SavedTournament, newRound bool) error {
	if newRound && !next.decided() {
		next.Rounds = append(next.Rounds, next.draw(t.lobby.random.generator()))
	}
	var opened []*table
	var err error
	round := next.round()
	for i := 0; i < len(round) && err == nil; i++ {
		heat := &round[i]
		if heat.Result != nil || t.collect(heat) {
			continue
		}
		var table *table
		if table, err = t.openHeat(next, heat); err == nil {
			opened = append(opened, table)
		}
	}
	if err == nil {
		next.Over = next.decided()
		err = t.save(next)
	}
	// People are taken to their new tables before the old ones close.
	defer t.closeHeats(t.saved.round())
	if err != nil {
		return err
	}
	if newRound {
		t.nextAt = time.Time{}
	}
	t.scheduleRound()
	t.publish()
	for i, entrant := range t.saved.Entrants {
		if newRound && len(opened) > 0 || slices.Contains(opened, t.heatOf(i)) {
			t.usher(entrant.Owner)
		}
	}
	return nil
}

// collect fills in a heat's result if it has one, and reports whether its table is there.
func (t *tournament) collect(heat *Heat) bool {
	table := t.heats[heat.Table]
	return table != nil && !errors.Is(ask(table, func() error {
		heat.Result = table.result(t.saved.Plan.Format == Knockout)
		return nil
	}), errClosed)
}

// result is nil until the game is over. A roll-off goes on from the game's own
// dice, so it is the same after a restart.
func (t *table) result(oneWinner bool) *Result {
	if t.phase() != Over {
		return nil
	}
	result := &Result{}
	for _, sitter := range t.saved.Sitters {
		result.Forfeits = append(result.Forfeits, sitter.Forfeit)
	}
	end := t.match.View(rules.Nobody)
	result.Places = rules.PlaceLast(end.Places, result.Forfeits)
	if winners := rules.Winners(result.Places); oneWinner && len(winners) > 1 {
		// Replaying winds the dice back to the end of the game, however often this is asked.
		if err := t.replay(end.AllMoves()); err != nil {
			panic(err)
		}
		var winner rules.Seat
		winner, result.RollOff = rules.RollOff(t.dice, winners)
		for _, seat := range winners {
			if seat != winner {
				result.Places[seat] = 2
			}
		}
	}
	return result
}

// openHeat deals a heat's game. A bot stands in at once for whoever is not here.
func (t *tournament) openHeat(next *SavedTournament, heat *Heat) (*table, error) {
	l := t.lobby
	saved := SavedTable{Setup: next.Plan.Round(len(next.Rounds) - 1), Tournament: t.code}
	for _, entrant := range heat.Entrants {
		member := next.Entrants[entrant]
		member.Gone = false
		saved.Sitters = append(saved.Sitters, Sitter{Member: member, StandIn: member.stays() && t.company.visitor(member.Owner) == nil})
	}
	for {
		saved.Code = l.random.code()
		table := newTable(l, saved, t.address)
		table.tournament = t
		if !l.rooms.addFreely(table, 0) {
			continue
		}
		l.crew.start(func() { run(table) })
		t.heats[saved.Code], heat.Table = table, saved.Code
		return table, ask(table, table.deal)
	}
}

// closeHeats closes every table but those of a round.
func (t *tournament) closeHeats(keep []Heat) {
	for code, table := range t.heats {
		if !slices.ContainsFunc(keep, func(heat Heat) bool { return heat.Table == code }) {
			delete(t.heats, code)
			_ = ask(table, func() error {
				// A heat that stays in the store has no tournament, and goes at the next start.
				table.closing = heatOver
				return table.shut(heatOver)
			})
		}
	}
}

// scheduleRound sets the time of the next round once this one is over. After a
// restart it waits for people to come back.
func (t *tournament) scheduleRound() {
	if t.saved.Over || !t.saved.roundOver() {
		return
	}
	at := time.Now().Add(pausesAt[t.saved.Plan.Round(0).Pace].heats)
	if slices.ContainsFunc(t.saved.contenders(), func(entrant int) bool {
		member := t.saved.Entrants[entrant]
		return member.stays() && t.company.visitor(member.Owner) == nil
	}) {
		at = latest(at, t.graceUntil)
	}
	t.nextAt, t.stale = earliest(t.nextAt, at), true
}
