package term

import (
	"slices"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// paint writes what turns shown into next. It spoils shown.
func (c *cursor) paint(shown, next *frame) {
	shown.doubtClusters(next)
	for y := range next.size.Height {
		if old, row := shown.row(y), next.row(y); !slices.Equal(old, row) {
			c.paintRow(y, old, row, next.clusters)
		}
	}
}

func (c *cursor) paintRow(y int, old, row []cell, clusters []string) {
	for x := 0; x < len(row); {
		if old[x] == row[x] || row[x].glyph() == tail {
			x++
			continue
		}
		if row[x] == 0 {
			x = c.paintBlanks(x, y, old, row)
		} else {
			if style := row[x].style(); c.pens.marksBlanks[c.style] && !c.pens.marksBlanks[style] {
				c.use(style) // now, so that spaces can cross the gap
			}
			c.skipTo(x, y, row)
			x = c.paintGlyph(old, row, clusters)
		}
		if c.x >= len(row) {
			c.x = lost
		}
	}
}

// paintBlanks clears the run of blanks at x, and returns its end.
func (c *cursor) paintBlanks(x, y int, old, row []cell) int {
	end, dirty := x, 0
	for ; end < len(row) && row[end] == 0; end++ {
		if old[end] != 0 {
			dirty = end + 1 - x
		}
	}
	c.useBlank()
	switch {
	case end == len(row) && dirty > len(ansi.EraseLineRight):
		c.skipTo(x, y, row)
		c.out = append(c.out, ansi.EraseLineRight...)
	case dirty > len(ansi.EraseLineLeft)+1 && slices.Max(row[:end]) == 0:
		c.moveTo(end-1, y)
		c.out = append(c.out, ansi.EraseLineLeft...)
	default:
		c.skipTo(x, y, row)
		c.erase(dirty)
	}
	return end
}

// paintGlyph writes the glyph at the cursor, and returns the column after it.
func (c *cursor) paintGlyph(old, row []cell, clusters []string) int {
	x, glyph := c.x, row[c.x].glyph()
	end := x + 1
	if end < len(row) && row[end].glyph() == tail {
		end++
	}
	c.use(row[x].style())
	if narrow(glyph) || wide(glyph) {
		c.out, c.x = utf8.AppendRune(c.out, glyph), end
		return end
	}
	// Terminals disagree on the width of the rest. In case this one draws it
	// narrower, clear its cells first; in case it draws each rune of it wide,
	// paint again what that covers; and either way, do not trust the cursor.
	c.csi(end-x, 'X')
	runes := 1
	if glyph >= firstOfClusters {
		cluster := clusters[glyph-firstOfClusters]
		c.out, runes = append(c.out, cluster...), utf8.RuneCountInString(cluster)
	} else {
		c.out = utf8.AppendRune(c.out, glyph)
	}
	for spill := end; spill < min(x+2*runes, len(row)); spill++ {
		old[spill] = unknown
	}
	c.x = lost
	return end
}
