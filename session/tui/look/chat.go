package look

import "undercup/session/term"

// Said is a line of chat. One with no name is news from the server, which
// nobody can pass for: people's lines start with a name and a colon, and go on
// indented.
type Said struct{ Name, Text string }

const chatIndent = 2

// lines yields each row of a message, with the column where its text starts.
func (s Said) lines(width int, yield func(row, x int, text string)) (rows int) {
	x := 0
	if s.Name != "" {
		x = term.Width(s.Name) + len(": ")
	}
	for rest := s.Text; rest != "" || rows == 0; rows, x = rows+1, chatIndent {
		var line string
		// A name may leave no room for the first word.
		if word, _ := term.CutLine(rest, width-chatIndent); rows > 0 || fitsAfter(word, width-x) {
			line, rest = term.CutLine(rest, width-x)
		}
		yield(rows, x, line)
	}
	return rows
}

func fitsAfter(line string, room int) bool {
	for cluster, width := range term.Clusters(line) {
		if cluster == " " {
			break
		}
		room -= width
	}
	return room >= 0
}

// Height returns how many rows the line takes at this width.
func (s Said) Height(width int) int { return s.lines(width, func(int, int, string) {}) }

// Chat fills c with the latest of the lines, which come oldest first.
func Chat(c term.Canvas, chat []Said) {
	first, rows := len(chat), 0
	for ; first > 0 && rows < c.Height(); first-- {
		rows += chat[first-1].Height(c.Width())
	}
	y := min(c.Height()-rows, 0)
	for _, said := range chat[first:] {
		style := Plain
		if said.Name == "" {
			style = Dim
		} else if y >= 0 {
			c.Spans(0, y, Other.Of(said.Name), Other.Of(":"))
		}
		y += said.lines(c.Width(), func(row, x int, text string) {
			if y+row >= 0 {
				c.Text(x, y+row, style, text)
			}
		})
	}
}
