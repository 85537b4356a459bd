package table

import (
	"strconv"
	"time"

	"undercup/lobby"
	"undercup/session/term"
)

// expire has the screen drawn again when time alone is next to change it.
func (m *Model) expire(c term.Canvas, now time.Time) {
	_, tick := countdown(m.deadline(now), now)
	for _, at := range [...]time.Time{tick, m.news.until, m.problem.until, m.reveal.lift, m.reveal.verdict, m.reveal.end} {
		if at.After(now) {
			c.Until(at)
		}
	}
}

// deadline is what this screen counts down to, if anything.
func (m *Model) deadline(now time.Time) time.Time {
	switch {
	case m.view.Phase == lobby.Waiting:
		return m.view.StartsAt
	case m.yourTurn(now):
		return m.view.Deadline
	}
	return time.Time{}
}

// hurryTime is the last of a countdown, when every second shows.
const hurryTime = 10 * time.Second

// countdown writes the time left, and says when that will next read otherwise.
func countdown(deadline, now time.Time) (text string, tick time.Time) {
	left := deadline.Sub(now)
	step, unit, suffix := time.Second, time.Second, "s"
	switch {
	case left <= 0:
		return "", time.Time{}
	case left > time.Minute:
		step, unit, suffix = time.Minute, time.Minute, "m"
	case left > hurryTime:
		step = 5 * time.Second
	}
	below := (left - 1).Truncate(step)
	return strconv.Itoa(int((below+step)/unit)) + suffix, deadline.Add(-below)
}
