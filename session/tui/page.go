package tui

import (
	tea "charm.land/bubbletea/v2"

	"undercup/session/term"
	"undercup/session/tui/look"
)

const pageWidth = 76

// page is a screen of text.
type page struct {
	title, status string
	text          []look.Paragraph
	keys          []action
	pane          look.Pane
}

func (p *page) header() (title, status string) { return p.title, p.status }

func (p *page) actions() []action { return withScroll(&p.pane, p.keys...) }

// withScroll puts the arrows before other keys, if there is anything to scroll.
func withScroll(pane *look.Pane, keys ...action) []action {
	if !pane.Scrolls() {
		return keys
	}
	return append([]action{scrollKeys}, keys...)
}

func (p *page) press(key tea.KeyPressMsg) error {
	p.pane.Update(key)
	return nil
}

func (p *page) draw(c term.Canvas) { p.pane.Draw(framed(c), p.text) }

// framed is the room for a long text or list.
func framed(c term.Canvas) term.Canvas {
	if look.Narrow(c) {
		return c
	}
	return look.Panel(column(c, pageWidth+4), "")
}

// fact is a paragraph with a label beside it.
func fact(label, text string) look.Paragraph {
	const indent = 18
	return look.Paragraph{Label: look.Dim.Of(label), Text: text, Indent: indent}
}
