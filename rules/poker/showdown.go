package poker

import (
	"slices"

	"undercup/rules"
)

// Showdown is the Detail of a finished round.
type Showdown struct {
	// Betting is how the round stood before the pots were paid out.
	Betting
	// Hands has the zero Hand for a seat that did not show.
	Hands []Hand
	// Pots are the main pot, then the side pots.
	Pots []Pot
	// Returned is each seat's points that nobody matched.
	Returned []int
}

// Shown reports whether hands were shown, which they are not if all but one folded.
func (s Showdown) Shown() bool { return len(s.Pots[0].Seats) > 1 }

// Pot is the main pot or a side pot, and how it was won.
type Pot struct {
	Points int
	// Seats could win it.
	Seats  []rules.Seat
	Winner rules.Seat
	// RunnerUp had the best of the other hands, or is Nobody if there was none.
	RunnerUp rules.Seat
	// RollOff has the dice of each pass, if the best hands were identical.
	RollOff [][]rules.Lot
}

// settle shows the live hands, pays out the pots and returns the round.
func settle(b Betting, cups []rules.Dice, sheet *rules.Sheet) rules.Round {
	showdown := Showdown{Betting: b, Hands: make([]Hand, len(cups))}
	showdown.Pots, showdown.Returned = b.split()
	round := rules.Round{Dice: make([]rules.Dice, len(cups)), Open: b.Open}
	if showdown.Shown() {
		round.Losers = b.Seats(Stake.Live)
		for _, seat := range round.Losers {
			round.Dice[seat], showdown.Hands[seat] = cups[seat], b.Hand(cups[seat])
		}
	}
	for i := range showdown.Pots {
		pot := &showdown.Pots[i]
		pot.decide(showdown.Hands, sheet.Dice)
		sheet.Stock[pot.Winner] += pot.Points
		if len(pot.Seats) > 1 {
			round.Losers = slices.DeleteFunc(round.Losers, func(seat rules.Seat) bool { return seat == pot.Winner })
		}
	}
	for seat, points := range showdown.Returned {
		sheet.Stock[seat] += points
	}
	round.Detail = showdown
	return round
}

// split cuts what was paid in into pots, one for each amount that a live seat
// paid, after giving back what nobody matched.
func (b Betting) split() (pots []Pot, returned []int) {
	paid := make([]int, len(b.Stakes))
	for seat, stake := range b.Stakes {
		paid[seat] = stake.Paid
	}
	matched := slices.Sorted(slices.Values(paid))[len(paid)-2]
	returned = make([]int, len(paid))
	for seat := range paid {
		returned[seat] = max(paid[seat]-matched, 0)
		paid[seat] -= returned[seat]
	}
	for seats := b.Seats(Stake.Live); len(seats) > 0; {
		pot, share := Pot{Seats: slices.Clone(seats)}, matched
		for _, seat := range seats {
			share = min(share, paid[seat])
		}
		for seat := range paid {
			part := min(paid[seat], share)
			pot.Points += part
			paid[seat] -= part
		}
		pots = append(pots, pot)
		seats = slices.DeleteFunc(seats, func(seat rules.Seat) bool { return paid[seat] == 0 })
	}
	return pots, returned
}

func (p *Pot) decide(hands []Hand, dice rules.Roller) {
	p.Winner, p.RollOff = rules.RollOff(dice, strongest(hands, p.Seats))
	p.RunnerUp = rules.Nobody
	if others := slices.DeleteFunc(slices.Clone(p.Seats), func(seat rules.Seat) bool { return seat == p.Winner }); len(others) > 0 {
		p.RunnerUp = strongest(hands, others)[0]
	}
}

func strongest(hands []Hand, seats []rules.Seat) (best []rules.Seat) {
	most := 0
	for _, seat := range seats {
		strength := hands[seat].Strength()
		if strength > most {
			most, best = strength, nil
		}
		if strength == most {
			best = append(best, seat)
		}
	}
	return best
}
