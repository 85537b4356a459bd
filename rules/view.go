package rules

// Seat numbers the seats from 0. Play goes in rising order.
type Seat int

// Nobody is the seat of a watcher, and the turn of a game that is over.
const Nobody Seat = -1

// Play is a move that was made.
type Play struct {
	Seat Seat `json:"seat"`
	Move Move `json:"move"`
	// Dice are what the move rolled in the open.
	Dice Dice `json:"dice,omitempty"`
	// Detail is what else the game's narrator and board need to tell it.
	Detail Detail `json:"-"`
}

// Round is a finished round. It is shared, and never changed.
type Round struct {
	Number int    `json:"round"`
	Moves  []Play `json:"moves"`
	// Dice is nil for a seat that did not show.
	Dice []Dice `json:"dice"`
	// Open are the dice that were rolled for all to use.
	Open Dice `json:"open,omitempty"`
	// Change is each seat's change of stock over the round.
	Change []int `json:"change"`
	// Losers lost a die, a hand or a life: with sips on, one sip each.
	Losers []Seat `json:"losers,omitempty"`
	// Void is set on a round that was stopped. It has no Detail.
	Void   bool   `json:"void,omitempty"`
	Detail Detail `json:"-"`
}

// Detail is a value of a game's own type, for its narrator, board and bot.
// Whatever is in it is public.
type Detail interface{ Game() *Game }

// Sight is the part of a view that differs from game to game.
type Sight struct {
	// Dice are this seat's own hidden dice.
	Dice Dice
	// Bets is what each seat has bet, in a game with betting.
	Bets []int
	// Detail's JSON fields join those of line mode's state.
	Detail Detail
}

// View is all that one seat may know. It has no field for another seat's
// hidden dice, and nothing in it changes once it is cut.
type View struct {
	Game    *Game
	Options Options
	// Seq counts the moves made, and Round the rounds, from 1.
	Seq, Round int
	You, Turn  Seat
	// First won the roll-off to start.
	First     Seat
	Standings []Standing
	// Sight is empty once the game is over.
	Sight
	// Moves are this round's so far, and Rounds are the finished ones.
	Moves  []Play
	Rounds []*Round
	// Legal is every game move that this seat may make now.
	Legal []Move
	// Places is each seat's place from 1, and nil until the game is over.
	Places []int
}

// Standing is how one seat stands.
type Standing struct {
	Stock int
	// Lost counts the rounds that the seat lost, which is also its sips.
	Lost      int
	Out, Left bool
}

func (v View) Over() bool { return v.Places != nil }

// Last returns the round before, or nil.
func (v View) Last() *Round {
	if len(v.Rounds) == 0 {
		return nil
	}
	return v.Rounds[len(v.Rounds)-1]
}

// AllMoves returns every move of the game so far.
func (v View) AllMoves() []Play {
	moves := make([]Play, 0, v.Seq)
	for _, round := range v.Rounds {
		moves = append(moves, round.Moves...)
	}
	return append(moves, v.Moves...)
}

// Winners returns the seats in first place.
func Winners(places []int) []Seat {
	winners := []Seat{}
	for seat, place := range places {
		if place == 1 {
			winners = append(winners, Seat(seat))
		}
	}
	return winners
}
