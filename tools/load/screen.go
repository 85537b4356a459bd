package main

import (
	"bytes"

	"github.com/charmbracelet/x/ansi"
)

type window struct{ width, height int }

var usual = window{80, 24}

// screen is as much of a terminal as reading undercup takes. A whole emulator
// for each client would cost more than the server does.
type screen struct {
	window
	parser *ansi.Parser
	// cells has a byte for each: ASCII, or one of those below.
	cells []byte
	x, y  int
}

const (
	pointer = '^'
	times   = '*'
	other   = '~'
)

func newScreen(size window) *screen {
	s := &screen{window: size, parser: new(ansi.Parser), cells: bytes.Repeat([]byte{' '}, size.width*size.height)}
	s.parser.SetParamsSize(16)
	s.parser.SetHandler(ansi.Handler{Print: s.print, Execute: s.control, HandleCsi: s.sequence})
	return s
}

func (s *screen) Write(p []byte) (int, error) {
	for _, b := range p {
		s.parser.Advance(b)
	}
	return len(p), nil
}

// rest is the row from the cursor on.
func (s *screen) rest() []byte {
	return s.row(min(max(s.y, 0), s.height-1))[min(max(s.x, 0), s.width-1):]
}

func (s *screen) row(y int) []byte { return s.cells[y*s.width:][:s.width] }

func (s *screen) print(r rune) {
	switch {
	case r == '▸':
		r = pointer
	case r == '×':
		r = times
	case r > ansi.DEL:
		r = other
	}
	s.rest()[0] = byte(r)
	s.x++
}

func (s *screen) control(b byte) {
	switch b {
	case '\b':
		s.x--
	case '\r':
		s.x = 0
	case '\n':
		s.y++
	}
}

func (s *screen) sequence(command ansi.Cmd, params ansi.Params) {
	n, _, _ := params.Param(0, 1)
	switch command.Final() {
	case 'A':
		s.y -= n
	case 'B':
		s.y += n
	case 'C':
		s.x += n
	case 'D':
		s.x -= n
	case 'G':
		s.x = n - 1
	case 'H':
		column, _, _ := params.Param(1, 1)
		s.x, s.y = column-1, n-1
	case 'X':
		blank(s.rest()[:min(n, len(s.rest()))])
	case 'K':
		if mode, _, _ := params.Param(0, 0); mode == 0 {
			blank(s.rest())
		} else {
			blank(s.row(s.y)[:s.x+1])
		}
	case 'J':
		blank(s.cells)
	}
}

func blank(cells []byte) {
	for i := range cells {
		cells[i] = ' '
	}
}
