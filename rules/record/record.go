// Package record turns a finished game into a record that anyone can check,
// and checks one. docs/fair-dice.md says what that proves.
package record

import (
	"errors"

	"undercup/rules"
)

// Format numbers the layout of a Record.
const Format = 1

// Record is a finished game, as `record ID` prints it.
type Record struct {
	Format     int           `json:"format"`
	ID         string        `json:"id"`
	Game       string        `json:"game"`
	Options    rules.Options `json:"options"`
	Seats      []Seat        `json:"seats"`
	Commitment string        `json:"commitment"`
	Secret     rules.Secret  `json:"secret"`
	Seeds      []string      `json:"seeds"`
	// Rolls is every die drawn, in order.
	Rolls   rules.Dice     `json:"rolls"`
	Rounds  []*rules.Round `json:"rounds"`
	Places  []int          `json:"places"`
	Winners []rules.Seat   `json:"winners"`
}

// Seat is who sat in one seat.
type Seat struct {
	Name string `json:"name"`
	Bot  bool   `json:"bot"`
}

// ErrUnfinished refuses a record of a game that may still be in play.
var ErrUnfinished = errors.New("the moves end before the game does")

// Record replays the script, which must reach the end of the game.
func (s Script) Record() (*Record, error) {
	dice := &tape{from: s.dice()}
	match, err := s.play(dice, s.Moves)
	if err != nil {
		return nil, err
	}
	if !match.Over() {
		return nil, ErrUnfinished
	}
	end := match.View(rules.Nobody)
	return &Record{
		Format: Format, ID: s.ID, Game: s.Game.Name, Options: s.Options, Seats: s.Seats,
		Commitment: s.Secret.Commitment(), Secret: s.Secret, Seeds: s.Seeds,
		Rolls: dice.rolls, Rounds: end.Rounds, Places: end.Places, Winners: rules.Winners(end.Places),
	}, nil
}

// tape keeps each die that is drawn.
type tape struct {
	from  rules.Roller
	rolls rules.Dice
}

func (t *tape) Roll() rules.Face {
	face := t.from.Roll()
	t.rolls = append(t.rolls, face)
	return face
}
