package table

import (
	"context"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"undercup/lobby"
)

// alarm wakes the model when time alone is next to change the screen. Unlike
// tea.Tick it can be called off, so nothing runs while nothing happens.
type alarm struct {
	ctx    context.Context
	at     time.Time
	cancel func()
}

type alarmMsg struct{}

func (a *alarm) set(at time.Time) tea.Cmd {
	if at.Equal(a.at) {
		return nil
	}
	if a.cancel != nil {
		a.cancel()
	}
	if a.at, a.cancel = at, nil; at.IsZero() {
		return nil
	}
	ctx, cancel := context.WithDeadline(a.ctx, at)
	a.cancel = cancel
	return func() tea.Msg {
		if <-ctx.Done(); ctx.Err() == context.Canceled {
			return nil
		}
		return alarmMsg{}
	}
}

func (m *Model) setAlarm() tea.Cmd {
	now := time.Now()
	_, tick := countdown(m.deadline(now), now)
	var next time.Time
	for _, at := range []time.Time{tick, m.news.until, m.problem.until, m.reveal.lift, m.reveal.verdict, m.reveal.end} {
		if at.After(now) && (next.IsZero() || at.Before(next)) {
			next = at
		}
	}
	return m.alarm.set(next)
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
