package poker

import (
	"errors"
	"fmt"

	"undercup/rules"
)

// Betting is the public state of a round, and the Detail of its views.
type Betting struct {
	House House `json:"-"`
	// Open is empty until the second betting round.
	Open rules.Dice `json:"open"`
	// Pot is all that has been paid in, the bets of this betting round too.
	Pot int `json:"pot"`
	// Highest is the bid to match. Each betting round starts at 0: the ante is no bid.
	Highest int        `json:"-"`
	Lead    rules.Seat `json:"-"`
	Stakes  []Stake    `json:"-"`
}

// Stake is one seat's part in a round. It is zero for a seat that is out.
type Stake struct {
	Dealt, Folded bool
	// Neighbour is whose colour the seat's last two dice are.
	Neighbour rules.Seat
	// Points is what the seat has not yet paid in, and Paid what it has.
	Points, Paid int
	// Bet, Acted and Raised are about this betting round alone.
	Bet           int
	Acted, Raised bool
}

// Live reports whether the seat can still win the round.
func (s Stake) Live() bool { return s.Dealt && !s.Folded }

func (s Stake) AllIn() bool { return s.Live() && s.Points == 0 }

// CanBet reports whether the seat is live and has points left.
func (s Stake) CanBet() bool { return s.Live() && s.Points > 0 }

func (Betting) Game() *rules.Game { return Game }

// Hand returns the best that a seat's dice make with the open dice so far.
func (b Betting) Hand(held rules.Dice) Hand { return b.House.Best(held, b.Open) }

// ToCall returns what a call would cost a seat.
func (b Betting) ToCall(seat rules.Seat) int {
	stake := b.Stakes[seat]
	return min(b.Highest-stake.Bet, stake.Points)
}

// RaiseRange returns what a seat may raise to on its turn, or false if it may
// not raise. The most puts it all in.
func (b Betting) RaiseRange(seat rules.Seat) (least, most int, ok bool) {
	stake := b.Stakes[seat]
	least, most = b.Highest+1, stake.Bet+stake.Points
	return least, most, stake.Live() && !stake.Raised && least <= most
}

// Seats lists the seats whose stakes pass a test, such as Stake.Live.
func (b Betting) Seats(test func(Stake) bool) []rules.Seat {
	seats := make([]rules.Seat, 0, len(b.Stakes))
	for seat, stake := range b.Stakes {
		if test(stake) {
			seats = append(seats, rules.Seat(seat))
		}
	}
	return seats
}

// next returns the first seat with a decision to make, clockwise from the given
// one, or Nobody when the betting round is over.
func (b Betting) next(from rules.Seat) rules.Seat {
	contested := len(b.Seats(Stake.CanBet)) > 1
	for i := range rules.Seat(len(b.Stakes)) {
		seat := (from + i) % rules.Seat(len(b.Stakes))
		if stake := b.Stakes[seat]; stake.CanBet() && (stake.Bet < b.Highest || !stake.Acted && contested) {
			return seat
		}
	}
	return rules.Nobody
}

func (b Betting) legal(seat rules.Seat) []rules.Move {
	moves := []rules.Move{{Verb: Check}}
	if b.ToCall(seat) > 0 {
		moves = []rules.Move{{Verb: Call}, {Verb: Fold}}
	}
	if least, most, ok := b.RaiseRange(seat); ok {
		moves = append(moves, RaiseTo(least))
		if most > least {
			moves = append(moves, RaiseTo(most))
		}
	}
	return moves
}

var errNothingToMatch = errors.New("there is nothing to match: check or raise")

// check says why the seat on turn may not make a move, if it may not.
func (b Betting) check(seat rules.Seat, move rules.Move) error {
	switch toCall := b.ToCall(seat); {
	case move.Verb == Raise:
		return b.checkRaise(seat, int(move.N))
	case move.Verb == Check && toCall > 0:
		return fmt.Errorf("there is a bid of %d to match: call for %d, or fold", b.Highest, toCall)
	case move.Verb != Check && toCall == 0:
		return errNothingToMatch
	}
	return nil
}

func (b Betting) checkRaise(seat rules.Seat, to int) error {
	switch least, most, ok := b.RaiseRange(seat); {
	case b.Stakes[seat].Raised:
		return fmt.Errorf("you may raise only once in a betting round: call the bid of %d, or fold", b.Highest)
	case !ok:
		return fmt.Errorf("a raise takes at least %d and you have %d: call or fold", least, most)
	case least == most && to != most:
		return fmt.Errorf("you can raise only to %d (all in)", most)
	case to < least || to > most:
		return fmt.Errorf("raise to a whole number from %d to %d (all in)", least, most)
	}
	return nil
}
