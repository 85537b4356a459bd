package poker

import (
	"slices"

	"undercup/rules"
)

// Wager is the Detail of a move.
type Wager struct {
	// Paid is what the move put into a pot of Pot, with ToCall to match.
	Paid, Pot, ToCall int
	// Sets marks the raise that opens the bidding of a betting round.
	Sets  bool
	AllIn bool
	// Opened are the open dice, if this move ended the first betting round.
	Opened rules.Dice
}

func (Wager) Game() *rules.Game { return Game }

type referee struct {
	sheet   *rules.Sheet
	betting Betting
	cups    []rules.Dice
	turn    rules.Seat
}

func deal(sheet *rules.Sheet, options rules.Options, first rules.Seat) rules.Referee {
	r := &referee{sheet: sheet, betting: Betting{House: HouseOf(options)}}
	r.shake(first)
	return r
}

// shake starts a round.
func (r *referee) shake(lead rules.Seat) {
	sheet, house := r.sheet, r.betting.House
	r.betting = Betting{House: house, Open: rules.Dice{}, Lead: lead, Stakes: make([]Stake, len(sheet.Stock))}
	r.cups = make([]rules.Dice, len(sheet.Stock))
	for _, seat := range sheet.SeatsIn() {
		// Dice pass to the right, so they come from the next seat clockwise.
		r.betting.Stakes[seat] = Stake{Dealt: true, Neighbour: sheet.Next(seat), Points: sheet.Stock[seat]}
		r.pay(seat, min(house.Ante, sheet.Stock[seat]))
		cup := sheet.Roll(HandDice)
		slices.Sort(cup[:OwnDice])
		slices.Sort(cup[OwnDice:])
		r.cups[seat] = cup
	}
	// The antes alone may leave nobody to bet against.
	if r.turn, _ = r.advance(lead); r.turn == rules.Nobody {
		r.finish()
	}
}

func (r *referee) pay(seat rules.Seat, points int) {
	stake := &r.betting.Stakes[seat]
	stake.Points -= points
	stake.Paid += points
	r.betting.Pot += points
	r.sheet.Stock[seat] = stake.Points
}

func (r *referee) Turn() rules.Seat { return r.turn }

func (r *referee) Show(seat rules.Seat) rules.Sight {
	betting := r.betting
	betting.Stakes = slices.Clone(betting.Stakes)
	sight := rules.Sight{Detail: betting, Bets: make([]int, len(betting.Stakes))}
	for i, stake := range betting.Stakes {
		sight.Bets[i] = stake.Bet
	}
	if seat != rules.Nobody {
		sight.Dice = r.cups[seat]
	}
	return sight
}

func (r *referee) Legal(seat rules.Seat) []rules.Move {
	if seat != r.turn {
		return nil
	}
	return r.betting.legal(seat)
}

func (r *referee) Apply(seat rules.Seat, move rules.Move) error {
	if seat != r.turn {
		return rules.ErrNotTurn
	}
	if err := r.betting.check(seat, move); err != nil {
		return err
	}
	wager := r.bet(seat, move)
	r.turn, wager.Opened = r.advance(seat)
	r.sheet.Record(rules.Play{Seat: seat, Move: move, Detail: wager})
	if r.turn == rules.Nobody {
		r.finish()
	}
	return nil
}

func (r *referee) bet(seat rules.Seat, move rules.Move) Wager {
	b, stake := &r.betting, &r.betting.Stakes[seat]
	wager := Wager{Pot: b.Pot, ToCall: b.ToCall(seat)}
	switch move.Verb {
	case Fold:
		stake.Folded = true
	case Call:
		wager.Paid = wager.ToCall
	case Raise:
		wager.Sets, wager.Paid = b.Highest == 0, int(move.N)-stake.Bet
		b.Highest, stake.Raised = int(move.N), true
	}
	r.pay(seat, wager.Paid)
	stake.Bet += wager.Paid
	stake.Acted, wager.AllIn = true, stake.AllIn()
	return wager
}

// advance finds who is to move, clockwise from a seat, or Nobody when all
// betting is done. It rolls the open dice if their time has come.
func (r *referee) advance(from rules.Seat) (turn rules.Seat, opened rules.Dice) {
	b := &r.betting
	turn = b.next(from)
	if turn != rules.Nobody || len(b.Open) == b.House.Open || len(b.Seats(Stake.Live)) == 1 {
		return turn, nil
	}
	b.Open, b.Highest = r.sheet.Roll(b.House.Open), 0
	slices.Sort(b.Open)
	for seat := range b.Stakes {
		stake := &b.Stakes[seat]
		stake.Bet, stake.Acted, stake.Raised = 0, false, false
	}
	return b.next(b.Lead), b.Open
}

// finish pays out the pots and goes on to the next round.
func (r *referee) finish() {
	sheet := r.sheet
	round := settle(r.betting, r.cups, sheet)
	sheet.Eliminate()
	sheet.EndRound(round)
	if len(sheet.SeatsIn()) == 1 || sheet.Rounds() == r.betting.House.Rounds {
		sheet.End()
		return
	}
	r.shake(sheet.Next(r.betting.Lead))
}
