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
