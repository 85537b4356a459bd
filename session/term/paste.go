package term

import (
	"bytes"
	"strings"

	tea "charm.land/bubbletea/v2"

	"undercup/limit"
)

const (
	pasteLimit limit.Name = "paste-size"
	mostPasted            = 8 << 10
)

// LongPasteMsg comes instead of a [tea.PasteMsg] that was too long to keep.
type LongPasteMsg struct{ Err error }

// paste is a block of text on its way in.
type paste struct {
	// bracketed is false where the terminal does not mark pastes. Such a paste
	// is known by its shape, and ends when the input falls quiet.
	bracketed bool
	text      []byte
	tooLong   bool
}

func (p *paste) add(text []byte) {
	if p.tooLong = p.tooLong || len(p.text)+len(text) > mostPasted; p.tooLong {
		p.text = nil
		return
	}
	p.text = append(p.text, text...)
}

func (p *paste) message() tea.Msg {
	if p.tooLong {
		return LongPasteMsg{pasteLimit.Refuse("That paste is too long: paste a shorter piece.")}
	}
	return tea.PasteMsg{Content: strings.ToValidUTF8(string(p.text), "")}
}

// looksPasted reports whether input that came all at once is several lines of
// text. Fast fingers manage "45\r", but not that.
func looksPasted(burst []byte) bool {
	isKey := func(r rune) bool { return r < ' ' && r != '\r' && r != '\n' && r != '\t' }
	return bytes.ContainsAny(bytes.TrimSpace(burst), "\r\n") && !bytes.ContainsFunc(burst, isKey)
}
