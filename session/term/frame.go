package term

import (
	"cmp"
	"slices"
	"sync"
	"time"
	"unicode/utf8"
)

// cell is a glyph in the low 24 bits and a Style above. The zero cell is blank.
type cell uint32

// A glyph is a rune, or one of these.
const (
	// tail is the right half of a wide glyph.
	tail = utf8.MaxRune + 1 + iota
	// unknown is what a terminal may be showing, and equals nothing drawn.
	unknown
	// firstOfClusters and up stand for the entries of frame.clusters.
	firstOfClusters
)

func cellOf(glyph rune, style Style) cell { return cell(glyph) | cell(style)<<24 }

func (c cell) glyph() rune  { return rune(c & 0xFFFFFF) }
func (c cell) style() Style { return Style(c >> 24) }

// frame is one picture of the drawn area.
type frame struct {
	size     Size
	cells    []cell
	clusters []string // the glyphs that take more than one rune
	pens     *pens
	ascii    bool
	occasion int // of the bell
	clipped  bool
	until    time.Time // when it goes out of date, if set
}

// scratch holds the frames in use, so a session keeps only a packed one.
var scratch = sync.Pool{New: func() any { return new(frame) }}

func (f *frame) reset(size Size, pens *pens, ascii bool) {
	n := size.Width * size.Height
	cells := slices.Grow(f.cells[:0], n)[:n]
	clear(cells)
	*f = frame{size: size, cells: cells, pens: pens, ascii: ascii}
}

func (f *frame) row(y int) []cell { return f.cells[y*f.size.Width:][:f.size.Width] }

// claim returns cells to draw on, and blanks any wide glyph that they half cover.
func claim(row []cell, x, width int) []cell {
	if row[x].glyph() == tail {
		row[x-1] = 0
	}
	if end := x + width; end < len(row) && row[end].glyph() == tail {
		row[end] = 0
	}
	return row[x : x+width]
}

func (f *frame) cellFor(glyph rune, style Style) cell {
	if glyph == ' ' && !f.pens.marksBlanks[style] {
		return 0
	}
	if f.ascii && glyph >= utf8.RuneSelf {
		glyph = cmp.Or(asciiFor[glyph], glyph)
	}
	return cellOf(glyph, style)
}

// put draws one cluster.
func (f *frame) put(row []cell, x int, cluster string, width int, style Style) {
	glyph, n := utf8.DecodeRuneInString(cluster)
	if n < len(cluster) {
		glyph = firstOfClusters + rune(len(f.clusters))
		f.clusters = append(f.clusters, cluster)
	}
	cells := claim(row, x, width)
	cells[0] = f.cellFor(glyph, style)
	if width == 2 {
		cells[1] = cellOf(tail, style)
	}
}

// putNarrow draws text that has a cell for each rune.
func (f *frame) putNarrow(row []cell, x int, text string, width int, style Style) {
	if width == 0 {
		return
	}
	cells := claim(row, x, width)
	for _, glyph := range text {
		cells[0], cells = f.cellFor(glyph, style), cells[1:]
	}
}

// doubtClusters makes f's cells comparable with those of next, where the same
// number may stand for another cluster.
func (f *frame) doubtClusters(next *frame) {
	if !slices.Equal(f.clusters, next.clusters) {
		for i, c := range f.cells {
			n := int(c.glyph() - firstOfClusters)
			if n >= 0 && (n >= len(next.clusters) || f.clusters[n] != next.clusters[n]) {
				f.cells[i] = unknown
			}
		}
	}
}
