package tui

import (
	"slices"

	"undercup/session/term"
	"undercup/session/tui/look"
)

const (
	formWidth  = 72
	labelWidth = 15
)

func (f *form) draw(c term.Canvas) {
	fields := f.fields()
	help := look.Plain.Of(look.Sentence(f.current(fields).meaning))
	if problem := f.current(fields).problem; problem != "" {
		help = look.Bad.Of(look.Sentence(problem))
	}
	rows, helpRows, previewRows := len(fields), 3, 0
	split := slices.IndexFunc(fields, func(f field) bool { return f.breaks })
	if !look.Narrow(c) {
		helpRows = 2
		if longer := max(split, len(fields)-split); split > 0 && longer+helpRows+5 <= c.Height() {
			rows = longer
		}
	}
	if f.preview != nil {
		previewRows = previewHeight + 1
	}
	c = drawHelp(sheet(c, formWidth, previewRows+rows+1+helpRows), helpRows, help)
	if previewRows > 0 && c.Height() >= previewRows+rows {
		f.preview(c.Rows(0, previewHeight))
		c = c.Rows(previewRows, c.Height())
	}
	if rows < len(fields) && c.Width() >= formWidth {
		f.drawColumns(c, fields, split)
		return
	}
	f.menu.DrawRows(c, len(fields), func(row term.Canvas, i int, style term.Style) {
		fields[i].draw(row, style, i == f.menu.Cursor)
	})
}

func (f *form) drawColumns(c term.Canvas, fields []field, split int) {
	for i, field := range fields {
		row, style := c.Sub(0, i, c.Width()/2+1, 1), look.Plain
		if i >= split {
			row = c.Sub(c.Width()/2+1, i-split, c.Width(), 1)
		}
		if i == f.menu.Cursor {
			style = look.Accent
			row.Text(0, 0, style, look.Pointer)
		}
		field.draw(row.Sub(2, 0, row.Width(), 1), style, i == f.menu.Cursor)
	}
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
