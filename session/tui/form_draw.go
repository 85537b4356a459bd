package tui

import (
	"undercup/session/term"
	"undercup/session/tui/look"
)

const (
	formWidth  = 70
	labelWidth = 16
)

func (f *form) draw(c term.Canvas) {
	fields := f.fields()
	help := look.Plain.Of(look.Sentence(f.current(fields).meaning))
	if problem := f.current(fields).problem; problem != "" {
		help = look.Bad.Of(look.Sentence(problem))
	}
	helpRows, previewRows := 2, 0
	if look.Narrow(c) {
		helpRows = 3
	}
	if f.preview != nil {
		previewRows = previewHeight + 1
	}
	c = drawHelp(sheet(c, "", formWidth, previewRows+max(len(fields), 4)+1+helpRows), helpRows, help)
	if previewRows > 0 && c.Height() >= previewRows+len(fields) {
		f.preview(c.Rows(0, previewHeight))
		c = c.Rows(previewRows, c.Height())
	}
	f.menu.DrawRows(c, len(fields), func(row term.Canvas, i int, style term.Style) {
		fields[i].draw(row, style, i == f.menu.Cursor)
	})
}

func (f field) draw(row term.Canvas, style term.Style, chosen bool) {
	value, left, right := look.Bold.Of(f.value), "  ", ""
	switch {
	case f.step == nil:
		value.Style = look.Dim
	case chosen:
		value.Style, left, right = style, "‹ ", " ›"
	}
	row.Text(0, 0, style, f.label)
	x := row.Spans(labelWidth, 0, style.Of(left), value, style.Of(right))
	if f.problem != "" {
		row.Text(x+1, 0, look.Bad, "!")
	}
}
