package bot

import "undercup/suggest"

// Level is how well a bot plays.
type Level string

const (
	Easy   Level = "easy"
	Normal Level = "normal"
	Hard   Level = "hard"
)

// Levels lists the levels, the weakest first.
var Levels = []Level{Easy, Normal, Hard}

// ParseLevel reads a typed level. No level at all is Normal.
func ParseLevel(typed string) (Level, error) { return suggest.OneOf("level", typed, Levels, Normal) }
