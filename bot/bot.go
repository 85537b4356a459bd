// Package bot is the computer players. A bot has no memory: its move is a
// function of its own view and its randomness, so it knows only what a person
// in its seat could.
package bot

import (
	"math/rand/v2"

	"undercup/rules"
)

// Names are what bots are called at a table.
var Names = []string{
	"Marlow", "Bonny", "Silver", "Quill", "Tansy", "Jasper", "Odile", "Rook",
	"Maud", "Fennick", "Isolde", "Barnaby", "Vesper", "Corvin", "Hattie", "Pym",
}

// Choose picks a move for the seat whose view this is. On turn there always is
// one. Out of turn there is one only if the bot may call and wants to.
func Choose(level Level, view rules.View, random *rand.Rand) (move rules.Move, ok bool) {
	if len(view.Legal) == 0 {
		return rules.Move{}, false
	}
	return players[view.Game].at(level)(view, random)
}
