package rules

import (
	"cmp"
	"slices"
)

// Sheet is the bookkeeping that all games share: stock, who is out, the moves
// and the rounds. A [Referee] writes on it.
type Sheet struct {
	// Stock is each seat's dice, points or lives. The referee changes it.
	Stock []int
	// ByLosses places seats by fewest rounds lost, not by stock.
	ByLosses bool
	// Dice is the one source of the game's dice.
	Dice Roller

	opening []int // the stock as the round began
	lost    []int
	left    []bool
	outAt   []int // the elimination that put each seat out, from 1
	outs    int
	moves   []Play
	rounds  []*Round
	over    bool
}

// NewSheet starts a sheet with each seat's stock.
func NewSheet(stock []int, dice Roller) *Sheet {
	n := len(stock)
	return &Sheet{
		Stock: stock, Dice: dice, opening: slices.Clone(stock),
		lost: make([]int, n), left: make([]bool, n), outAt: make([]int, n),
	}
}

// Roll draws n dice.
func (s *Sheet) Roll(n int) Dice {
	dice := make(Dice, n)
	for i := range dice {
		dice[i] = s.Dice.Roll()
	}
	return dice
}

// In reports whether a seat is still in the game.
func (s *Sheet) In(seat Seat) bool { return s.outAt[seat] == 0 }

// SeatsIn returns the seats still in, in rising order.
func (s *Sheet) SeatsIn() []Seat {
	seats := make([]Seat, 0, len(s.Stock))
	for seat := range Seat(len(s.Stock)) {
		if s.In(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Next returns the first seat still in, clockwise after the given one.
func (s *Sheet) Next(seat Seat) Seat {
	for {
		if seat = (seat + 1) % Seat(len(s.Stock)); s.In(seat) {
			return seat
		}
	}
}

// Eliminate puts out, at one moment, every seat that has no stock.
func (s *Sheet) Eliminate() {
	s.outs++
	for _, seat := range s.SeatsIn() {
		if s.Stock[seat] == 0 {
			s.outAt[seat] = s.outs
		}
	}
}

// Record notes a move that the referee has accepted.
func (s *Sheet) Record(play Play) { s.moves = append(s.moves, play) }

// Rounds counts the finished rounds.
func (s *Sheet) Rounds() int { return len(s.rounds) }

// EndRound files a round, filling in its number, moves and change.
func (s *Sheet) EndRound(round Round) {
	round.Number, round.Moves = len(s.rounds)+1, s.moves
	if round.Dice == nil {
		round.Dice = make([]Dice, len(s.Stock))
	}
	round.Change = make([]int, len(s.Stock))
	for seat, stock := range s.Stock {
		round.Change[seat] = stock - s.opening[seat]
	}
	for _, seat := range round.Losers {
		s.lost[seat]++
	}
	copy(s.opening, s.Stock)
	s.rounds, s.moves = append(s.rounds, &round), nil
}

// End ends the game, after its last round has been filed.
func (s *Sheet) End() { s.over = true }

// void undoes the round in hand and ends the game.
func (s *Sheet) void() {
	copy(s.Stock, s.opening)
	for seat, stock := range s.Stock {
		if stock > 0 {
			s.outAt[seat] = 0
		}
	}
	s.EndRound(Round{Void: true})
	s.End()
}

func (s *Sheet) standings() []Standing {
	standings := make([]Standing, len(s.Stock))
	for seat, stock := range s.Stock {
		standings[seat] = Standing{Stock: stock, Lost: s.lost[seat], Out: !s.In(Seat(seat)), Left: s.left[seat]}
	}
	return standings
}

func (s *Sheet) places() []int {
	places := Rank(len(s.Stock), func(a, b int) int {
		if s.ByLosses {
			return cmp.Compare(s.lost[b], s.lost[a])
		}
		return cmp.Or(cmp.Compare(s.Stock[a], s.Stock[b]), cmp.Compare(s.outAt[a], s.outAt[b]))
	})
	return PlaceLast(places, s.left)
}
