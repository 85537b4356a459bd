package lobby

import (
	"time"

	"undercup/rules"
)

const (
	// missesAllowed is how many clocks in a row run out before a bot takes the seat.
	missesAllowed = 2
	// offTurnPause is the head start that people get on a call out of turn.
	offTurnPause = 2 * time.Second
)

// clocks are a table's times. A zero time is never.
type clocks struct {
	startsAt    time.Time // of quick play
	turnAt      time.Time // when the turn opens
	revealUntil time.Time
	offTurnAt   time.Time // when bots may call out of turn
	recountAt   time.Time // of watchers

	// thinking is set while a bot chooses a move.
	thinking bool
	// troubled is set once the table has said that moves cannot be stored.
	troubled bool
}

func (t *table) resetClocks() {
	t.startsAt, t.revealUntil, t.graceUntil = time.Time{}, time.Time{}, time.Time{}
	t.turnAt, t.offTurnAt = time.Now(), time.Time{}
}

// openTurn starts the turn's clock, once the reveal has been seen.
func (t *table) openTurn() {
	t.turnAt, t.offTurnAt = latest(time.Now(), t.revealUntil), time.Time{}
	if t.phase() == Playing && len(t.offTurnBots()) > 0 {
		t.offTurnAt = t.turnAt.Add(offTurnPause)
	}
}

// paused reports whether the game waits for any of its people to come back.
func (t *table) paused() bool { return t.saved.Tournament == "" && !t.company.anyHere() }

// pauses are those of the table's pace, hurried once only bots are left playing.
func (t *table) pauses() pauses {
	pace := t.saved.Setup.Pace
	if pace != NormalPace || t.phase() != Playing {
		return pausesAt[pace]
	}
	for i, sitter := range t.saved.Sitters {
		if t.match.In(rules.Seat(i)) && t.company.visitor(sitter.Owner) != nil {
			return pausesAt[pace]
		}
	}
	return pauses{bot: pausesAt[FastPace].bot, reveal: (pausesAt[FastPace].reveal + pausesAt[pace].reveal) / 2}
}

// byBot reports whether a bot plays the seat.
func (s Sitter) byBot() bool { return !s.stays() || s.StandIn }

// deadline is when the clock of the person on turn runs out.
func (t *table) deadline() time.Time {
	if t.phase() != Playing || t.paused() || t.saved.Setup.Turn == 0 || t.saved.Sitters[t.match.Turn()].byBot() {
		return time.Time{}
	}
	return latest(t.turnAt, t.graceUntil).Add(t.saved.Setup.Turn)
}

// botMovesAt is when a bot moves for the seat on turn.
func (t *table) botMovesAt() time.Time {
	if t.saved.Sitters[t.match.Turn()].byBot() {
		return t.turnAt.Add(t.pauses().bot)
	}
	return t.deadline()
}

func (t *table) nextWake() time.Time {
	var work time.Time
	if t.tournament == nil {
		work = t.expiry(t.phase())
	}
	switch {
	case t.paused():
	case t.phase() == Waiting:
		work = t.startsAt
	case t.phase() == Playing:
		if !t.thinking {
			work = earliest(t.botMovesAt(), t.offTurnAt)
		}
		for _, sitter := range t.saved.Sitters {
			if !sitter.byBot() {
				work = earliest(work, t.company.lapsesAt(sitter.Owner))
			}
		}
	}
	if !work.IsZero() {
		work = latest(work, t.retryAt)
	}
	return earliest(work, t.recountAt, t.company.hostLapsesAt(t.saved.Host))
}

func (t *table) tick(now time.Time) {
	if due(t.recountAt, now) {
		t.recountAt, t.stale = time.Time{}, true
	}
	t.saved.Host = t.company.passLapsedHost(t.saved.Host, t.saved.members())
	switch {
	case now.Before(t.retryAt):
	case t.paused():
		if due(t.expiry(t.phase()), now) {
			_ = t.shut("Nobody came back, so the table has closed.")
		}
	case t.phase() == Waiting && due(t.startsAt, now):
		t.startsAt = now.Add(quickWait)
		t.startOrSay()
	case t.phase() == Playing:
		t.tickGame(now)
	}
}

func (t *table) tickGame(now time.Time) {
	for i, sitter := range t.saved.Sitters {
		if !sitter.byBot() && due(t.company.lapsesAt(sitter.Owner), now) {
			t.standIn(rules.Seat(i))
		}
	}
	switch {
	case t.thinking:
	case due(t.botMovesAt(), now):
		t.think(t.match.Turn())
	case due(t.offTurnAt, now):
		t.offTurnAt = time.Time{}
		t.think(t.offTurnBots()...)
	}
}

func (t *table) standIn(seat rules.Seat) {
	sitter := &t.saved.Sitters[seat]
	sitter.StandIn, t.stale = true, true
	if t.phase() == Playing && t.match.In(seat) {
		t.announce("A bot plays for " + sitter.Name + " until they are back.")
	}
}

// welcomeBack gives a seat back to its owner.
func (t *table) welcomeBack(seat rules.Seat) {
	sitter := &t.saved.Sitters[seat]
	if !sitter.StandIn {
		return
	}
	sitter.StandIn = false
	t.company.people[sitter.Owner].missed = 0
	t.announce(sitter.Name + " is back.")
	if t.phase() == Playing && t.match.Turn() == seat {
		t.openTurn()
	}
}

// endGraceIfAllBack lets the clocks run as soon as nobody is awaited.
func (t *table) endGraceIfAllBack() {
	if t.phase() != Playing || !time.Now().Before(t.graceUntil) {
		return
	}
	for i, sitter := range t.saved.Sitters {
		if !sitter.byBot() && t.match.In(rules.Seat(i)) && t.company.visitor(sitter.Owner) == nil {
			return
		}
	}
	t.graceUntil = time.Now()
}
