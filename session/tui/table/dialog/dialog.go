// Package dialog holds what takes over the keys for a while: a text box, a
// question, a list to choose from, a page to read. While one is open, no key
// reaches the game.
package dialog

import (
	tea "charm.land/bubbletea/v2"

	"undercup/session/term"
	"undercup/session/tui/look"
)

// Dialog is open until its Update says that it is done.
type Dialog interface {
	// Update takes a key or a paste. An error is for the person to read.
	Update(tea.Msg) (done bool, err error)
	Keys() []look.Key
	// Covers reports whether it needs all the room, and not just a line or two.
	Covers() bool
	// Draw takes what it needs from the foot of c, and returns the room above.
	Draw(c term.Canvas) term.Canvas
}

// back stands on the right, as on every other screen.
var back = look.Key{Name: "esc", Does: "back", Aside: true}

func keyName(msg tea.Msg) string {
	if key, ok := msg.(tea.KeyPressMsg); ok {
		return key.String()
	}
	return ""
}
