// Package term is the wire between a screen and a real terminal: bounded key
// input, and output of only what changed since the last frame.
package term

// Size is a window's size in cells.
type Size struct{ Width, Height int }

// Terminal is what a client's SSH requests said about its PTY.
type Terminal struct {
	// Name is the client's TERM. It is untrusted, and only ever compared.
	Name string
	// Size is the first size, and Resized holds the latest after it. Both are
	// as the client sent them: they may be zero or huge.
	Size    Size
	Resized <-chan Size
}

var (
	// leastSize is a phone. Below it the window is asked to grow.
	leastSize = Size{40, 16}
	// usualSize stands in for a side that the client gave as zero.
	usualSize = Size{80, 24}
	// mostDrawn bounds a frame's memory. A larger window has it in the middle.
	mostDrawn = Size{120, 36}
	// mostSize is larger than any real window.
	mostSize = Size{1000, 500}
)

func (s Size) clamped() Size {
	if s.Width <= 0 {
		s.Width = usualSize.Width
	}
	if s.Height <= 0 {
		s.Height = usualSize.Height
	}
	return s.within(mostSize)
}

func (s Size) within(most Size) Size {
	return Size{min(s.Width, most.Width), min(s.Height, most.Height)}
}

func (s Size) playable() bool { return leastSize.within(s) == leastSize }
