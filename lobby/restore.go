package lobby

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"undercup/limit"
)

// restore brings back every table and tournament in the store, each game by
// replaying its moves.
func (l *Lobby) restore() error {
	tables, saved, err := l.store.Load()
	if err != nil {
		return err
	}
	var rooms []room
	tournaments := map[Code]*tournament{}
	for _, s := range saved {
		t := newTournament(l, s, limit.Address{})
		t.company.sync(s.Entrants)
		l.rooms.addFreely(t, tournamentWeight)
		tournaments[s.Code], rooms = t, append(rooms, t)
	}
	for _, live := range tables {
		t, weight := newTable(l, live.SavedTable, limit.Address{}), 1
		t.tournament = tournaments[live.Tournament]
		if live.Tournament != "" && !t.isHeat() {
			// The server stopped between opening or closing this table and saying so.
			if err := t.commit(Change{Drop: true}); err != nil {
				slog.Warn("a spent tournament table could not be removed", "error", err)
			}
			continue
		}
		if err := t.restore(live); err != nil {
			slog.Error("a game cannot be replayed, and is set aside", "table", live.Code, "error", err)
			if err := l.store.SetAside(live.Code, err); err != nil {
				slog.Warn("it could not be set aside", "error", err)
			}
			continue
		}
		if t.tournament != nil {
			t.tournament.heats[t.code], weight = t, 0
		}
		l.rooms.addFreely(t, weight)
		rooms = append(rooms, t)
	}
	for _, r := range rooms {
		r.base().awaitReturn()
		l.crew.start(func() { run(r) })
	}
	for _, t := range tournaments {
		tell(t, t.review)
	}
	return nil
}

// isHeat reports whether the table is in its tournament's latest round.
func (t *table) isHeat() bool {
	return t.tournament != nil && slices.ContainsFunc(t.tournament.saved.round(), func(heat Heat) bool { return heat.Table == t.code })
}

func (t *table) restore(live LiveTable) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("replaying it failed: %v", fault)
		}
	}()
	if _, err := live.Setup.checked(); err != nil {
		return err
	}
	if live.Deal != nil {
		if len(live.Deal.Seeds) != len(live.Sitters) {
			return errors.New("its seats and seeds do not match")
		}
		if err := t.replay(live.Moves); err != nil {
			return err
		}
	}
	t.company.sync(live.members())
	t.openTurn()
	return nil
}

// awaitReturn gives everyone the grace that follows a restart.
func (b *roomBase) awaitReturn() {
	b.graceUntil = time.Now().Add(restartGrace)
	for _, p := range b.company.people {
		p.awaySince = b.graceUntil.Add(-awayLimit)
	}
}
