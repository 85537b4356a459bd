package look

import (
	"slices"

	"undercup/session/term"
)

// Key is a key that works now, and what it does.
type Key struct {
	Name, Does string
	// Minor orders what is dropped when the line is short: the highest first,
	// and of equals the last.
	Minor int
	// Aside puts it on the right, where it stays put while other keys come and go.
	Aside bool
}

const keyGap = 2

func (k Key) width() int { return term.Width(k.Name) + 1 + term.Width(k.Does) + keyGap }

func (k Key) draw(c term.Canvas, x int) int {
	return c.Text(c.Text(x, 0, Bold, k.Name)+1, 0, Dim, k.Does) + keyGap
}

// Footer draws keys on the last line of c.
func Footer(c term.Canvas, keys ...Key) {
	c = Margins(c).Rows(c.Height()-1, 1)
	keys = fitting(keys, c.Width()+keyGap)
	left, right := 0, c.Width()+keyGap
	for _, key := range keys {
		if key.Aside {
			right -= key.width()
		}
	}
	for _, key := range keys {
		if key.Aside {
			right = key.draw(c, right)
		} else {
			left = key.draw(c, left)
		}
	}
}

func fitting(keys []Key, room int) []Key {
	need, least := 0, 0
	for i, key := range keys {
		if need += key.width(); key.Minor >= keys[least].Minor {
			least = i
		}
	}
	if need <= room {
		return keys
	}
	return fitting(slices.Concat(keys[:least], keys[least+1:]), room)
}
