package rules

import "strings"

// Face is what a die shows, 1 to 6. It is signed so that JSON writes Dice as
// numbers, not as bytes.
type Face int8

// Faces is the number of sides of a die.
const Faces = 6

// Dice are the faces of several dice.
type Dice []Face

// String writes the faces with spaces between: "2 3 3 6".
func (d Dice) String() string {
	var text strings.Builder
	for i, face := range d {
		if i > 0 {
			text.WriteByte(' ')
		}
		text.WriteByte('0' + byte(face))
	}
	return text.String()
}

// Roller is where a game's dice come from.
type Roller interface{ Roll() Face }

// Lot is one die of a roll-off.
type Lot struct {
	Seat Seat `json:"seat"`
	Face Face `json:"face"`
}

// RollOff has each seat roll one die, and tied seats roll again, until one is
// highest. It also returns the dice of each pass.
func RollOff(dice Roller, seats []Seat) (winner Seat, passes [][]Lot) {
	for len(seats) > 1 {
		var pass []Lot
		var highest []Seat
		var best Face
		for _, seat := range seats {
			face := dice.Roll()
			pass = append(pass, Lot{seat, face})
			if face > best {
				best, highest = face, nil
			}
			if face == best {
				highest = append(highest, seat)
			}
		}
		passes, seats = append(passes, pass), highest
	}
	return seats[0], passes
}
