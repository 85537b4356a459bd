package look

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"undercup/limit"
	"undercup/plain"
	"undercup/session/term"
)

const inputLimit limit.Name = "input-size"

const mostInput = 1000

// Input is a box for one line of text. It holds more than its owner may accept,
// so that a long text is refused whole and can be shortened, and is never cut.
type Input struct {
	Placeholder string
	// Most, if set, is the most characters that the owner accepts. A count
	// shows as the text nears it.
	Most int

	before, after string // the cursor
}

// Value returns the text without spaces around it.
func (in *Input) Value() string { return strings.TrimSpace(in.before + in.after) }

// SetValue replaces the text, and puts the cursor at its end.
func (in *Input) SetValue(text string) { in.before, in.after = plain.Line(text), "" }

// Update takes a key or a paste, and says why if there is no room for it. Enter,
// Esc and the like are the owner's to handle.
func (in *Input) Update(msg tea.Msg) error {
	switch msg := msg.(type) {
	case term.LongPasteMsg:
		return msg.Err
	case tea.PasteMsg:
		return in.insert(plain.Line(msg.Content))
	case tea.KeyPressMsg:
		if msg.Text != "" && !strings.ContainsFunc(msg.Text, unicode.IsControl) {
			return in.insert(msg.Text)
		}
		in.edit(msg.String())
	}
	return nil
}

func (in *Input) length() int {
	return utf8.RuneCountInString(in.before) + utf8.RuneCountInString(in.after)
}

func (in *Input) insert(text string) error {
	if in.length()+utf8.RuneCountInString(text) > mostInput {
		return inputLimit.Refuse("That is too long for this box: use a shorter text.")
	}
	in.before += text
	return nil
}

func (in *Input) edit(key string) {
	last := ""
	for cluster := range term.Clusters(in.before) {
		last = cluster
	}
	next := in.underCursor()
	switch key {
	case "left":
		in.before, in.after = strings.TrimSuffix(in.before, last), last+in.after
	case "right":
		in.before, in.after = in.before+next, in.after[len(next):]
	case "home", "ctrl+a":
		in.before, in.after = "", in.before+in.after
	case "end", "ctrl+e":
		in.before, in.after = in.before+in.after, ""
	case "backspace":
		in.before = strings.TrimSuffix(in.before, last)
	case "delete", "ctrl+d":
		in.after = in.after[len(next):]
	case "ctrl+u":
		in.before = ""
	case "ctrl+k":
		in.after = ""
	case "ctrl+w", "alt+backspace":
		in.before = in.before[:strings.LastIndex(strings.TrimRight(in.before, " "), " ")+1]
	}
}

func (in *Input) underCursor() string {
	for cluster := range term.Clusters(in.after) {
		return cluster
	}
	return ""
}

// Draw draws a label and the text on the first row of c, scrolled so that the
// cursor is in sight.
func (in *Input) Draw(c term.Canvas, label string) {
	left, right := c.Spans(0, 0, Accent.Of(label), Accent.Of(" › ")), c.Width()
	if n := in.length(); in.Most > 0 && 5*n >= 4*in.Most {
		style := Dim
		if n > in.Most {
			style = Bad
		}
		right = c.Right(0, style.Of(" "+strconv.Itoa(n)+"/"+strconv.Itoa(in.Most)))
	}
	c = c.Sub(left, 0, right-left, 1)

	before, cursor := in.before, in.underCursor()
	after := in.after[len(cursor):]
	if in.length() == 0 && term.Width(in.Placeholder) < c.Width() {
		c.Text(1, 0, Dim, in.Placeholder)
	}
	over := term.Width(before) + 2 - c.Width()
	for cluster, width := range term.Clusters(in.before) {
		if over <= 0 {
			break
		}
		before, over = before[len(cluster):], over-width
	}
	if term.Width(cursor) == 0 {
		cursor = " "
	}
	x := c.Spans(0, 0, Plain.Of(before), Solid.Of(cursor))
	for cluster, width := range term.Clusters(after) {
		if x+width > c.Width() {
			break
		}
		x = c.Text(x, 0, Plain, cluster)
	}
}
