package board

import (
	"strconv"

	"undercup/rules"
	"undercup/session/term"
	"undercup/session/tui/look"
)

const (
	tagWidth    = len(" away")
	tallyWidth  = 3
	longName    = 12
	numberWidth = len("1000")
	// leastDetail is what a phone leaves beside the longest name and a tally.
	leastDetail = 19
)

// seatList is a row for each seat: a marker, the name, the game's own detail
// and perhaps a tally.
type seatList struct {
	detail func(c term.Canvas, seat rules.Seat)
	// detailWidth is what detail would like. It must manage with leastDetail.
	detailWidth int
	// heading names a number at the start of detail, which is numberWidth wide.
	heading string
	// byLosses shows the rounds lost, which decide this game.
	byLosses bool
}

func (l seatList) tallyName(scene *Scene) string {
	switch {
	case scene.View.Options.On(rules.Sips):
		return "sips"
	case l.byLosses:
		return "lost"
	}
	return ""
}

func (l seatList) tallyWidth(scene *Scene) int {
	if l.tallyName(scene) == "" {
		return 0
	}
	return tallyWidth
}

func (l seatList) width(scene *Scene) int {
	return 2 + longestName(scene) + tagWidth + 1 + l.detailWidth + l.tallyWidth(scene)
}

func longestName(scene *Scene) (width int) {
	for _, sitter := range scene.Sitters {
		width = max(width, term.Width(sitter.Name))
	}
	return width
}

// draw returns the column where the detail starts.
func (l seatList) draw(c term.Canvas, scene *Scene, pitch int) int {
	tally, longest := l.tallyWidth(scene), longestName(scene)
	// What is spare goes to a space after the marker, and then to the tags. Beside
	// long names the detail comes first: a bot's name is short, so its tag fits.
	detail := min(l.detailWidth, leastDetail)
	if longest > longName {
		detail = l.detailWidth
	}
	spare := max(c.Width()-(1+longest+1+detail+tally), 0)
	nameX := 1 + min(spare, 1)
	detailX := nameX + longest + min(spare+1-nameX, tagWidth) + 1
	for i := range scene.Sitters {
		seat, row := rules.Seat(i), c.Rows(i*pitch, 1)
		row.Spans(0, 0, marker(scene, seat))
		drawName(row.Sub(nameX, 0, detailX-nameX-1, 1), scene, seat)
		l.detail(row.Sub(detailX, 0, row.Width()-detailX-tally, 1), seat)
		if tally > 0 {
			row.Right(0, tallyOf(scene, seat))
		}
	}
	return detailX
}

func tallyOf(scene *Scene, seat rules.Seat) term.Span {
	switch lost := scene.standing(seat).Lost; {
	case lost == 0:
		return look.Dim.Of("0")
	case scene.reached(Judged) && scene.lost(seat):
		return look.SolidAccent.Of(strconv.Itoa(lost))
	default:
		return look.Accent.Of(strconv.Itoa(lost))
	}
}

func marker(scene *Scene, seat rules.Seat) term.Span {
	switch {
	case scene.reached(Judged) && scene.lost(seat):
		return look.Bad.Of("×")
	case scene.revealed() == nil && seat == scene.View.Turn:
		return look.Plain.Of(look.Pointer)
	case scene.Sitters[seat].Away:
		return look.Dim.Of("…")
	}
	return term.Span{}
}

func drawName(c term.Canvas, scene *Scene, seat rules.Seat) {
	sitter, standing := scene.Sitters[seat], scene.standing(seat)
	style, tag := look.Plain, ""
	switch {
	case seat == scene.View.You:
		style, tag = look.Accent, "you"
	case standing.Left:
		tag = "left"
	case sitter.Bot:
		tag = "bot"
	case sitter.Away:
		tag = "away"
	}
	if x := c.Text(0, 0, style, sitter.Name) + 1; x+len(tag) <= c.Width() {
		c.Text(x, 0, look.Dim, tag)
	} else if seat == scene.View.You {
		c.Fill(look.Plain, " ")
		c.Text(0, 0, style, tag)
	}
}
