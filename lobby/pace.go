package lobby

import (
	"cmp"
	"strings"
	"time"

	"undercup/suggest"
)

// Pace sets the pauses that let people follow a game.
type Pace string

const (
	NormalPace  Pace = "normal"
	FastPace    Pace = "fast"
	InstantPace Pace = "instant"
)

// Paces lists the paces, the default first.
var Paces = []Pace{NormalPace, FastPace, InstantPace}

type pauses struct {
	bot    time.Duration // before a bot moves
	reveal time.Duration // after a round
	heats  time.Duration // between the rounds of a tournament
}

var pausesAt = map[Pace]pauses{
	NormalPace:  {bot: 1400 * time.Millisecond, reveal: 6 * time.Second, heats: 15 * time.Second},
	FastPace:    {bot: 500 * time.Millisecond, reveal: 3 * time.Second, heats: 6 * time.Second},
	InstantPace: {},
}

// ParsePace reads a typed pace. Nothing is the default.
func ParsePace(typed string) (Pace, error) { return oneOf("pace", typed, Paces) }

func oneOf[T ~string](kind, typed string, values []T) (T, error) {
	typed = cmp.Or(strings.ToLower(strings.TrimSpace(typed)), string(values[0]))
	var known []string
	for _, value := range values {
		if string(value) == typed {
			return value, nil
		}
		known = append(known, string(value))
	}
	return "", suggest.Unknown(kind, typed, known)
}
