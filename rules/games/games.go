// Package games is the list of games.
package games

import (
	"strings"

	"undercup/rules"
	"undercup/rules/liars"
	"undercup/rules/mexico"
	"undercup/rules/poker"
	"undercup/suggest"
)

// All is every game, the default first.
var All = []*rules.Game{
	liars.Game,
	poker.Game,
	mexico.Game,
}

func init() {
	for _, game := range All {
		game.Among = All
	}
}

// Find returns the game with a typed name, or the default for no name.
func Find(name string) (*rules.Game, error) {
	name = strings.ToLower(strings.TrimSpace(name))
	var names []string
	for _, game := range All {
		if game.Name == name || name == "" {
			return game, nil
		}
		names = append(names, game.Name)
	}
	return nil, suggest.Unknown("game", name, names)
}
