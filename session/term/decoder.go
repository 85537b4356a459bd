package term

import (
	"bytes"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

const (
	// burstGap is the silence that ends a burst of input: it tells Esc from
	// the start of an arrow key, and ends a paste that has no brackets.
	burstGap = 50 * time.Millisecond
	// stallGap is the silence after which a sequence or a bracketed paste is
	// taken to have no end.
	stallGap = 2 * time.Second
	// mostSequence is how much is kept of a sequence. No key is nearly as long.
	mostSequence = 64
)

// decoder turns a client's bytes into key presses and pastes, in bounded memory.
type decoder struct {
	pending []byte
	inBurst bool // pending is the start of a burst, and not yet looked at
	paste   *paste
	afterCR bool
}

// feed takes the next bytes. more says that the rest of the burst is likely
// to be waiting.
func (d *decoder) feed(chunk []byte, more bool) []tea.Msg {
	if len(chunk) == 1 && chunk[0] == ansi.ETX {
		*d = decoder{} // Ctrl-C gets through whatever was left open.
	}
	d.pending = append(d.pending, chunk...)
	if d.paste == nil && looksPasted(d.pending) {
		d.paste = &paste{}
	}
	if d.inBurst = more && d.paste == nil && len(d.pending) <= mostPasted; d.inBurst {
		return nil
	}
	return d.decode()
}

// patience is how long to wait for more bytes before calling quiet, or 0 when
// nothing is waiting for them.
func (d *decoder) patience() time.Duration {
	switch {
	case d.paste != nil && d.paste.bracketed:
		return stallGap
	case d.paste != nil, d.inBurst, d.atEscape():
		return burstGap
	case len(d.pending) > 0:
		return stallGap
	}
	return 0
}

// quiet settles what was waiting for bytes that did not come.
func (d *decoder) quiet() (msgs []tea.Msg) {
	switch {
	case d.inBurst:
		d.inBurst = false
		return d.decode()
	case d.paste != nil:
		d.paste.add(d.pending)
		msgs = append(msgs, d.paste.message())
	case d.atEscape():
		msgs = append(msgs, tea.KeyPressMsg{Code: tea.KeyEscape})
	}
	*d = decoder{}
	return msgs
}

func (d *decoder) atEscape() bool { return len(d.pending) == 1 && d.pending[0] == ansi.ESC }

func (d *decoder) decode() (msgs []tea.Msg) {
	rest := d.pending
	for len(rest) > 0 {
		read := d.readKey
		if d.paste != nil {
			read = d.readPaste
		}
		n, msg := read(rest)
		if n == 0 {
			break
		}
		if rest = rest[n:]; msg != nil {
			msgs = append(msgs, msg)
		}
	}
	if len(rest) > mostSequence {
		// The first bytes say what kind it is, and the last may begin its end.
		rest = append(rest[:mostSequence], rest[len(rest)-1])
	}
	d.pending = append([]byte(nil), rest...)
	return msgs
}

func (d *decoder) readKey(b []byte) (int, tea.Msg) {
	n := sequenceLength(b)
	if n == 0 || n > mostSequence {
		return n, nil
	}
	endsCRLF := d.afterCR && b[0] == '\n'
	d.afterCR = b[0] == '\r'
	if string(b[:n]) == ansi.BracketedPasteStart {
		d.paste = &paste{bracketed: true}
	} else if key, ok := keyOf(b[:n]); ok && !endsCRLF {
		return n, key
	}
	return n, nil
}

func (d *decoder) readPaste(b []byte) (int, tea.Msg) {
	const end = ansi.BracketedPasteEnd
	text, _, ended := bytes.Cut(b, []byte(end))
	if !ended {
		text = b[:max(0, len(b)-len(end)+1)] // The rest may be half of the end mark.
	}
	d.paste.add(text)
	if !ended {
		return len(text), nil
	}
	msg := d.paste.message()
	d.paste = nil
	return len(text) + len(end), msg
}
