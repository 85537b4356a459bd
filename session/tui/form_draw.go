package tui

import (
	"undercup/session/term"
	"undercup/session/tui/look"
)

const (
	formWidth  = 72
	labelWidth = 15
	// columnRows holds the longest game's rules, so that the form stays put
	// when the game is changed.
	columnRows = 9
)

func (f *form) draw(c term.Canvas) {
	fields := f.fields()
	rows, helpRows, previewRows := len(fields), 3, 0
	split := secondColumn(fields)
	height := 1 + max(split, len(fields)-split, columnRows)
	columns := split > 0 && c.Width() >= formWidth+8 && height+1+helpRows+4 <= c.Height()
	if columns {
		rows = height
	}
	if f.preview != nil {
		previewRows = previewHeight + 1
	}
	c = f.current(fields).explain(sheet(c, formWidth, previewRows+rows+1+helpRows), helpRows)
	if previewRows > 0 && c.Height() >= previewRows+rows {
		f.preview(c.Rows(0, previewHeight))
		c = c.Rows(previewRows, c.Height())
	}
	if columns {
		f.drawColumns(c, fields, split)
		return
	}
	f.menu.DrawRows(c, len(fields), func(row term.Canvas, i int, style term.Style) {
		fields[i].draw(row, style, i == f.menu.Cursor)
	})
}

// explain puts on the last rows of c what there is to choose from, if that
// fits, and what the value means. It returns the room above.
func (f field) explain(c term.Canvas, rows int) term.Canvas {
	help := look.Plain.Of(look.Sentence(f.meaning))
	if f.problem != "" {
		help = look.Bad.Of(look.Sentence(f.problem))
	}
	var chips []term.Span
	width := 0
	for _, value := range f.choices {
		style := look.Dim
		if value == f.value {
			style = look.SolidAccent
		}
		chips, width = append(chips, style.Of(" "+value+" ")), width+term.Width(value)+2
	}
	if chips == nil || width > c.Width() || term.Height(help.Text, c.Width()) >= rows {
		return drawHelp(c, rows, help)
	}
	c.Spans(0, c.Height()-rows, chips...)
	drawHelp(c, rows-1, help)
	return c.Rows(0, c.Height()-rows-1)
}

func (f *form) drawColumns(c term.Canvas, fields []field, split int) {
	left, right := c.Sub(0, 0, c.Width()/2+1, c.Height()), c.Sub(c.Width()/2+1, 0, c.Width(), c.Height())
	left.Text(2, 0, look.Dim, f.heading)
	right.Text(2, 0, look.Dim, fields[split].heads)
	for i, field := range fields {
		row, style := left.Rows(1+i, 1), look.Plain
		if i >= split {
			row = right.Rows(1+i-split, 1)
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
	} else if f.unusual {
		row.Text(x+1, 0, look.Other, "*")
	}
}
