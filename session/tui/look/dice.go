package look

import (
	"charm.land/lipgloss/v2"

	"undercup/rules"
	"undercup/session/term"
)

// Die is a die as it is drawn. Face 0 is one that cannot be seen.
type Die struct {
	Face rules.Face
	// Lit makes it stand out.
	Lit bool
	// Borrowed is a die of the second colour. It also has hollow pips and a
	// double border, or brackets when small.
	Borrowed bool
}

// Dice returns plain dice with these faces.
func Dice(faces rules.Dice) []Die {
	dice := make([]Die, len(faces))
	for i, face := range faces {
		dice[i].Face = face
	}
	return dice
}

// The heights at which dice have pips. Anything lower shows digits.
const (
	BigDice    = 5
	MediumDice = 3
)

// pips has a 3×3 grid for each face, read like a page.
var pips = [...]string{"         ", "    *    ", "*       *", "*   *   *", "* *   * *", "* * * * *", "* ** ** *"}

// Tray draws dice side by side in the middle of c, as large as fits there.
func Tray(c term.Canvas, dice ...Die) {
	width, height, draw := 3, 1, Die.drawSmall
	switch n := len(dice); {
	case c.Height() >= BigDice && c.Width() >= 10*n-1:
		width, height, draw = 9, BigDice, Die.drawBig
	case c.Height() >= MediumDice && c.Width() >= 8*n-1:
		width, height, draw = 7, MediumDice, Die.drawMedium
	case c.Height() >= MediumDice && c.Width() >= 6*n-1:
		width, height, draw = 5, MediumDice, Die.drawMedium
	}
	c = c.Middle((width+1)*len(dice)-1, height)
	for i, die := range dice {
		draw(die, c.Sub((width+1)*i, 0, width, height))
	}
}

func (d Die) drawBig(c term.Canvas) {
	border, edge := lipgloss.RoundedBorder(), Plain
	if d.Borrowed {
		border, edge = lipgloss.DoubleBorder(), Other
	}
	pip := edge
	if d.Lit {
		pip = SolidAccent
	}
	d.drawPips(c.Box(border, edge), pip)
}

func (d Die) drawMedium(c term.Canvas) { d.drawPips(c, d.solid()) }

func (d Die) drawSmall(c term.Canvas) {
	left, right := " ", " "
	if d.Borrowed {
		left, right = "(", ")"
	}
	c.Text(0, 0, d.solid(), left+d.digit()+right)
}

func (d Die) solid() term.Style {
	switch {
	case d.Lit:
		return SolidAccent
	case d.Borrowed:
		return SolidOther
	}
	return Solid
}

func (d Die) drawPips(c term.Canvas, style term.Style) {
	c.Fill(style, " ")
	pip := "●"
	if d.Borrowed {
		pip = "○"
	}
	middle := c.Width() / 2
	for i, mark := range pips[d.Face] {
		if mark == '*' {
			c.Text(middle+(i%3-1)*(middle-1), i/3, style, pip)
		}
	}
	if d.Face == 0 {
		c.Text(middle, 1, style, "?")
	}
}

func (d Die) digit() string { return "?123456"[d.Face : d.Face+1] }

var padded = [...]string{" ■ ", " 1 ", " 2 ", " 3 ", " 4 ", " 5 ", " 6 "}

// Row draws dice on one line from x, y, pitch columns each (2 or 3), and returns
// the column after them. A die that cannot be seen is a block.
func Row(c term.Canvas, x, y, pitch int, dice ...Die) int {
	for _, die := range dice {
		style, text := Plain, padded[die.Face]
		if die.Lit && die.Face != 0 {
			style = SolidAccent
		}
		if pitch == 2 {
			text = text[1 : len(text)-1]
		}
		c.Text(x, y, style, text)
		x += pitch
	}
	return x
}
