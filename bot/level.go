package bot

import (
	"slices"
	"strings"

	"undercup/suggest"
)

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
func ParseLevel(typed string) (Level, error) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	if typed == "" {
		return Normal, nil
	}
	if slices.Contains(Levels, Level(typed)) {
		return Level(typed), nil
	}
	var names []string
	for _, level := range Levels {
		names = append(names, string(level))
	}
	return "", suggest.Unknown("level", typed, names)
}
