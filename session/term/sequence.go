package term

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// sequenceLength says how many bytes the first key or terminal reply in b
// takes, or 0 if its end has not come yet. Ultraviolet's decoder cannot tell:
// it reads the rest of a split or over-long reply as typed keys.
func sequenceLength(b []byte) int {
	switch {
	case b[0] == ansi.CSI:
		return csiLength(b, 1)
	case b[0] != ansi.ESC:
		return runeLength(b)
	case len(b) == 1:
		return 0
	}
	switch b[1] {
	case '[', 'O':
		return csiLength(b, 2)
	case ']', 'P', '_', '^', 'X':
		return stringLength(b)
	}
	if b[1] < ' ' || b[1] >= utf8.RuneSelf {
		return 1
	}
	return 2 // Alt and a key
}

func runeLength(b []byte) int {
	if !utf8.FullRune(b) {
		return 0
	}
	_, n := utf8.DecodeRune(b)
	return n
}

func csiLength(b []byte, start int) int {
	for i := start; i < len(b); i++ {
		n := i + 1
		switch {
		case b[i] == '$' && i > start && len(bytes.Trim(b[start:i], "0123456789")) == 0:
			// rxvt ends a shifted key so.
		case b[i] >= ' ' && b[i] <= '?':
			continue
		case b[i] < ' ' || b[i] > '~':
			return i
		case i == start && b[i] == 'M' && b[start-1] != 'O':
			n += 3 // an X10 mouse report
		case i == start && b[i] == '[':
			n++ // a function key on the Linux console
		}
		if n > len(b) {
			return 0
		}
		return n
	}
	return 0
}

func stringLength(b []byte) int {
	for i := 2; i < len(b); i++ {
		switch {
		case b[i] == ansi.BEL:
			return i + 1
		case b[i] == ansi.ESC && i+1 == len(b):
			return 0
		case b[i] == ansi.ESC && b[i+1] == '\\':
			return i + 2
		case b[i] < ' ':
			return i
		}
	}
	return 0
}

// keyOf returns the key that one whole sequence stands for, if it is a key.
func keyOf(sequence []byte) (key tea.KeyPressMsg, ok bool) {
	// A Windows key record ends in '_', and may ask for 65,535 repeats.
	if len(sequence) > 1 && bytes.HasSuffix(sequence, []byte("_")) || !utf8.Valid(sequence) {
		return key, false
	}
	// The decoder is known to panic on some input. That input is no key.
	defer func() { _ = recover() }()
	var decoder uv.EventDecoder
	_, event := decoder.Decode(sequence)
	press, ok := event.(uv.KeyPressEvent)
	switch key = tea.KeyPressMsg(press); {
	case key.Code == tea.KeyKpEnter, key.Code == 'j' && key.Mod == tea.ModCtrl:
		key = tea.KeyPressMsg{Code: tea.KeyEnter}
	case key.Code == 'h' && key.Mod == tea.ModCtrl:
		key = tea.KeyPressMsg{Code: tea.KeyBackspace}
	}
	// A kitty sequence may carry any text at all.
	return key, ok && !strings.ContainsFunc(key.Text, unicode.IsControl)
}
