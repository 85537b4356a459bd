package lobby

import (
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
func ParsePace(typed string) (Pace, error) { return suggest.OneOf("pace", typed, Paces, NormalPace) }
