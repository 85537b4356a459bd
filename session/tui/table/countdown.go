package table

import (
	"fmt"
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
// Seconds are written 0:06, because beside a bid 6s are sixes.
func countdown(deadline, now time.Time) (text string, tick time.Time) {
	left := deadline.Sub(now)
	step := time.Second
	switch {
	case left <= 0:
		return "", time.Time{}
	case left > time.Minute:
		step = time.Minute
	case left > hurryTime:
		step = 5 * time.Second
	}
	below := (left - 1).Truncate(step)
	if shown := below + step; shown < time.Minute {
		text = fmt.Sprintf("0:%02d", shown/time.Second)
	} else {
		text = fmt.Sprintf("%dm", shown/time.Minute)
	}
	return text, deadline.Add(-below)
}
