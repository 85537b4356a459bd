package pokerbot

import (
	"math"
	"math/rand/v2"
	"slices"

	"undercup/rules"
	"undercup/rules/poker"
)

// Hard reads each opponent's hand from its bids and its habits, and makes the
// move that does most for its chance of winning the match. It bluffs where it
// expects a fold, and varies between moves that are close.
func Hard(view rules.View, random *rand.Rand) (rules.Move, bool) {
	return studyOf(view).best(random), true
}

// Judge returns Hard's move, and the points that the move made was expected to
// lose beside it.
func Judge(view rules.View, made rules.Move) (best rules.Move, cost float64) {
	s := studyOf(view)
	best = s.best(rand.New(rand.NewPCG(uint64(view.Seq), 0)))
	points := func(gain float64) float64 { return gain }
	return best, max(0, s.expect(best, points)-s.expect(made, points))
}

// study is all that Hard makes of one view.
type study struct {
	poker.Betting
	you       rules.Seat
	standings standings
	// beats is the chance of winning a showdown against each band of strength.
	beats curve
	reads []*read
}

func studyOf(view rules.View) *study {
	s := &study{Betting: view.Detail.(poker.Betting), you: view.You, standings: standingsOf(view)}
	ranking := rankingOf(s.House, s.Open)
	mine := ranking.strength(view.Dice)
	s.beats = curveOf(func(theirs float64) float64 {
		if ranking.promise == nil {
			return clamp(0.5 + (mine-theirs)*bands)
		}
		p, q := ranking.promise[int(mine*steps)], ranking.promise[int(theirs*steps)]
		return p * (1 - q) / (p*(1-q) + q*(1-p))
	})
	for _, seat := range s.Seats(poker.Stake.Live) {
		if seat != s.you {
			s.reads = append(s.reads, readSeat(view, seat))
		}
	}
	return s
}

func (s *study) best(random *rand.Rand) (best rules.Move) {
	// Moves within a small part of the pot of each other are a toss-up.
	pot := float64(max(s.Pot, smallestPot))
	whim := 0.04 * (s.standings.worth(pot/2) - s.standings.worth(-pot/2))
	most := math.Inf(-1)
	for _, move := range s.candidates() {
		if worth := s.expect(move, s.standings.worth) + whim*random.Float64(); worth > most {
			best, most = move, worth
		}
	}
	return best
}

func (s *study) candidates() []rules.Move {
	moves := []rules.Move{check}
	if s.ToCall(s.you) > 0 {
		moves = []rules.Move{fold, call}
	}
	least, most, ok := usefulRaises(s.Betting, s.you)
	if !ok {
		return moves
	}
	stake := s.Stakes[s.you]
	// This bid, called once and won, puts the match out of reach.
	decisive := int(s.standings.safe()-s.standings.mine) - (stake.Paid - stake.Bet)
	bids := []int{decisive, most}
	for _, halves := range []int{1, 2, 4, 8, 16} {
		bids = append(bids, s.Highest+halves*max(s.Pot+s.ToCall(s.you), smallestPot)/2)
	}
	for _, bid := range bids {
		if move := poker.RaiseTo(min(max(bid, least), most)); !slices.Contains(moves, move) {
			moves = append(moves, move)
		}
	}
	return moves
}

// expect averages the worth of what a move gains, over how the others answer.
func (s *study) expect(move rules.Move, worth func(gain float64) float64) float64 {
	mine := s.Stakes[s.you]
	if move == fold {
		return worth(-float64(mine.Paid))
	}
	bid := max(s.Highest, int(move.N))
	extra := min(bid-mine.Bet, mine.Points)
	risked := mine.Paid + extra

	// wins lists the ways to take the pot, by which opponents stay in.
	type win struct{ chance, gain float64 }
	wins := []win{{chance: 1}}
	for seat, stake := range s.Stakes {
		if rules.Seat(seat) != s.you {
			wins[0].gain += float64(min(stake.Paid, risked))
		}
	}
	matched := 0
	for _, read := range s.reads {
		stake := s.Stakes[read.seat]
		toCall := min(bid-stake.Bet, stake.Points)
		folds, beaten := s.against(read, toCall, s.Pot+extra-(bid-stake.Bet-toCall))
		gain := float64(min(stake.Paid+toCall, risked) - min(stake.Paid, risked))
		matched = max(matched, stake.Paid+toCall)
		for i := range wins {
			wins = append(wins, win{wins[i].chance * beaten, wins[i].gain + gain})
			wins[i].chance *= folds
		}
	}
	sum, lost := 0.0, 1.0
	for _, win := range wins {
		sum += win.chance * worth(win.gain)
		lost -= win.chance
	}
	return sum + lost*worth(-float64(min(risked, matched)))
}

// against returns the chances that an opponent folds, and that it stays in and loses.
func (s *study) against(read *read, toCall, pot int) (folds, beaten float64) {
	stake := s.Stakes[read.seat]
	toMove := toCall > 0 || !stake.Acted
	a := read.answer(toCall, pot, toMove && !stake.Raised && stake.Points > toCall)
	beaten = a.stays.dot(&s.beats)
	// A raise is called only by a hand that stands up to it.
	const standsUp = 0.4
	if wins := a.raises.dot(&s.beats); wins > standsUp*a.raises.dot(&flat) {
		beaten += wins
	}
	return a.folds.dot(&flat), beaten
}
