package lobby

import "time"

// earliest returns the first of some times, where zero is never.
func earliest(times ...time.Time) (first time.Time) {
	for _, at := range times {
		if !at.IsZero() && (first.IsZero() || at.Before(first)) {
			first = at
		}
	}
	return first
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// due reports whether a time, where zero is never, has come.
func due(at, now time.Time) bool { return !at.IsZero() && !at.After(now) }
