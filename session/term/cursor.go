package term

import (
	"strconv"
	"unicode/utf8"
)

// lost is the cursor's column or row when terminals may disagree about it.
const lost = -1

// cursor writes the shortest sequences that it knows to out. Its coordinates
// are those of the drawn area, whose corner is at left, top in the window.
type cursor struct {
	out       []byte
	left, top int
	x, y      int
	style     Style
	pens      *pens
}

// csi writes a control sequence with one number, whose default is 1.
func (c *cursor) csi(n int, final byte) {
	c.out = append(c.out, "\x1b["...)
	if n != 1 {
		c.out = strconv.AppendInt(c.out, int64(n), 10)
	}
	c.out = append(c.out, final)
}

func (c *cursor) moveTo(x, y int) {
	switch {
	case y == c.y && x == c.x:
	case y == c.y && c.x != lost && x > c.x:
		c.csi(x-c.x, 'C')
	case y == c.y && c.x != lost && c.x-x <= 3:
		c.out = append(c.out, "\b\b\b"[:c.x-x]...)
	case y == c.y:
		c.csi(c.left+x+1, 'G')
	case c.y != lost && y == c.y+1 && c.left+x == 0:
		c.out = append(c.out, "\r\n"...)
	case c.y != lost && y > c.y && x == c.x:
		c.csi(y-c.y, 'B')
	case c.y != lost && y == c.y+1 && c.top+y >= 9: // shorter than a row of two digits
		c.out = append(c.out, "\r\n"...)
		c.csi(c.left+x, 'C')
	default:
		c.csi(c.top+y+1, ';')
		c.out = append(strconv.AppendInt(c.out, int64(c.left+x+1), 10), 'H')
	}
	c.x, c.y = x, y
}

func (c *cursor) use(style Style) {
	c.out = append(c.out, c.pens.change[c.style][style]...)
	c.style = style
}

// useBlank makes sure that a space or an erasure leaves no mark.
func (c *cursor) useBlank() {
	if c.pens.marksBlanks[c.style] {
		c.use(0)
	}
}

// skipTo moves to x in row, which the terminal already shows up to there. A
// short gap is cheaper to write again than to jump.
func (c *cursor) skipTo(x, y int, row []cell) {
	const jump = len("\x1b[2C")
	if y == c.y && c.x != lost && x > c.x && x-c.x < jump {
		for ; c.x < x; c.x++ {
			next := row[c.x]
			if next == 0 && !c.pens.marksBlanks[c.style] {
				next = cellOf(' ', c.style)
			}
			if next == 0 || next.style() != c.style || next.glyph() >= utf8.RuneSelf {
				break
			}
			c.out = append(c.out, byte(next.glyph()))
		}
	}
	c.moveTo(x, y)
}

// erase blanks n cells from the cursor on.
func (c *cursor) erase(n int) {
	if n > len("\x1b[5X\x1b[") {
		c.csi(n, 'X')
		return
	}
	for range n {
		c.out = append(c.out, ' ')
	}
	c.x += n
}
