package table

import (
	"time"

	"undercup/session/tui/table/board"
)

// reveal is when each beat of the last round's reveal begins, and when it ends.
type reveal struct{ lift, verdict, end time.Time }

// newReveal gives the build-up under a third of the time, and the rest to reading.
func newReveal(now, end time.Time, lessMotion bool) reveal {
	if lessMotion {
		return reveal{now, now, end}
	}
	beat := end.Sub(now) / 7
	return reveal{now.Add(beat), now.Add(2 * beat), end}
}

func (r reveal) showing(now time.Time) bool { return now.Before(r.end) }

func (r reveal) beat(now time.Time) board.Beat {
	switch {
	case now.Before(r.lift):
		return board.Called
	case now.Before(r.verdict):
		return board.Lifted
	}
	return board.Judged
}

// hurry goes to the verdict or, from there, to the end.
func (r *reveal) hurry(now time.Time) {
	if r.beat(now) == board.Judged {
		r.end = now
	}
	r.lift, r.verdict = now, now
}
