package term

// packed is the frame that a terminal shows, kept until the next. Most of a
// frame is runs of one cell, so this takes a quarter of the memory.
type packed struct {
	// runs has a cell for itself, or a count of more of the cell before.
	runs     []cell
	clusters []string
}

// repeat and the glyphs above it are counts.
const repeat = 0xF00000

// keep spoils f, as it packs the cells where they lie.
func (p *packed) keep(f *frame) {
	runs := f.cells[:0]
	for start := 0; start < len(f.cells); {
		first, end := f.cells[start], start+1
		for end < len(f.cells) && f.cells[end] == first {
			end++
		}
		if runs = append(runs, first); end > start+1 {
			runs = append(runs, cell(repeat+end-start-1))
		}
		start = end
	}
	if len(runs) > cap(p.runs) {
		p.runs = nil // or append would double it
	}
	p.runs, p.clusters = append(p.runs[:0], runs...), f.clusters
}

// unpack fills a blank frame of the size that was kept.
func (p *packed) unpack(f *frame) {
	f.clusters = p.clusters
	at := 0
	for _, c := range p.runs {
		if c.glyph() < repeat {
			f.cells[at] = c
			at++
			continue
		}
		end := at + int(c-repeat)
		if before := f.cells[at-1]; before != 0 {
			for i := at; i < end; i++ {
				f.cells[i] = before
			}
		}
		at = end
	}
}
