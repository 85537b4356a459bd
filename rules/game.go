// Package rules says what a game is: its options, its moves and what each seat
// may see. A game is a function of its options, its dice and its moves, so
// playing, restoring, replaying and verifying are all a [Match].
package rules

import "strconv"

// Every game seats this many.
const (
	FewestSeats = 2
	MostSeats   = 8
)

// Game describes one kind of game. Each is declared once, in its own package.
type Game struct {
	Name  string // as typed: "liars"
	Title string // as shown: "Liar's Dice"
	Blurb string // one short line for a menu
	// HowTo teaches the game, a paragraph each.
	HowTo []string
	Unit  Unit
	// Ladder, if set, lists the hands that are played, best first.
	Ladder func(Options) []Hand

	Actions []Action
	// Spelling, if set, reads the other ways that people write a move. It gets
	// a line in lower case with single spaces.
	Spelling func(line string) (Move, bool)

	Options []*Option
	// Presets start with "standard".
	Presets []Preset
	Clashes []Clash
	// Among is the list of games, which fills it in, so that a house rule typed
	// for the wrong game can be named as another's.
	Among []*Game

	// Stock is the dice, points or lives that each seat starts with.
	Stock func(Options) int
	// Deal starts the first round.
	Deal func(sheet *Sheet, options Options, first Seat) Referee
	Tell Narrator
	// Feats, if set, finds the bluffs and calls of a round that was not void.
	// It is asked once the game is over, so cups has every seat's dice, shown or not.
	Feats func(round *Round, cups []Dice) []Feat
}

// Referee runs one game, and is the only holder of its hidden dice. It writes
// what happens on its [Sheet], and is not called once the game is over.
type Referee interface {
	Turn() Seat
	// Legal is asked only of a seat that is still in.
	Legal(Seat) []Move
	// Apply makes a move for a seat that is still in, or says why not and
	// changes nothing.
	Apply(Seat, Move) error
	// Show returns what a seat, or Nobody, may see. It shares nothing that the
	// referee will change.
	Show(Seat) Sight
}

// Unit is what a game's stock is counted in.
type Unit struct{ One, Many string }

// Count spells out an amount: "1 die", "3 dice".
func (u Unit) Count(n int) string {
	if n == 1 {
		return "1 " + u.One
	}
	return strconv.Itoa(n) + " " + u.Many
}

// Hand is a rung of a game's ranking of hands.
type Hand struct {
	Name    string `json:"name"`
	Meaning string `json:"meaning"`
}

// Hands is the Ladder, or nil for a game without one.
func (g *Game) Hands(options Options) []Hand {
	if g.Ladder == nil {
		return nil
	}
	return g.Ladder(options)
}
