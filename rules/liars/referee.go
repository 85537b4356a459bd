package liars

import (
	"errors"
	"slices"

	"undercup/rules"
)

// Reveal is the Detail of a finished round.
type Reveal struct {
	// Bidding is how the round stood at the call.
	Bidding
	Caller rules.Seat
	Call   rules.Verb
	// Found is how many dice counted towards the bid.
	Found int
}

// Right reports whether the caller was right.
func (r Reveal) Right() bool {
	if r.Call == Spot {
		return r.Found == r.Standing.Quantity
	}
	return r.Found < r.Standing.Quantity
}

type referee struct {
	sheet   *rules.Sheet
	bidding Bidding
	cups    []rules.Dice
	turn    rules.Seat
	// fell marks the seats that have been down to one die.
	fell []bool
}

func deal(sheet *rules.Sheet, options rules.Options, first rules.Seat) rules.Referee {
	r := &referee{sheet: sheet, bidding: Bidding{House: HouseOf(options)}, fell: make([]bool, len(sheet.Stock))}
	sheet.ByLosses = r.bidding.House.Rounds > 0
	r.shake(first, false)
	return r
}

// shake starts a round.
func (r *referee) shake(opener rules.Seat, palifico bool) {
	r.turn = opener
	r.bidding = Bidding{House: r.bidding.House, Palifico: palifico, Bidder: rules.Nobody}
	r.cups = make([]rules.Dice, len(r.sheet.Stock))
	for _, seat := range r.sheet.SeatsIn() {
		r.cups[seat] = r.sheet.Roll(r.sheet.Stock[seat])
		slices.Sort(r.cups[seat])
		r.bidding.InPlay += len(r.cups[seat])
	}
}

func (r *referee) Turn() rules.Seat { return r.turn }

func (r *referee) Show(seat rules.Seat) rules.Sight {
	sight := rules.Sight{Detail: r.bidding}
	if seat != rules.Nobody {
		sight.Dice = r.cups[seat]
	}
	return sight
}

func (r *referee) Legal(seat rules.Seat) []rules.Move {
	var moves []rules.Move
	if seat == r.turn {
		moves = r.bidding.Raises()
	}
	for _, call := range []rules.Verb{Liar, Spot} {
		if r.checkCall(seat, call) == nil {
			moves = append(moves, rules.Move{Verb: call})
		}
	}
	return moves
}

var (
	errNoBid        = errors.New("there is no bid to call yet: the opener must bid")
	errOwnBid       = errors.New("you cannot call your own bid")
	errNoSpot       = errors.New("this table plays without spot")
	errPalificoSpot = errors.New("there is no spot in a palifico round")
)

func (r *referee) checkCall(seat rules.Seat, call rules.Verb) error {
	b := r.bidding
	switch {
	case call == Spot && b.House.Spot == SpotOff:
		return errNoSpot
	case seat != r.turn && (call == Spot || !b.House.Anyone):
		return rules.ErrNotTurn
	case !b.Opened():
		return errNoBid
	case seat == b.Bidder:
		return errOwnBid
	case call == Spot && !b.MaySpot():
		return errPalificoSpot
	}
	return nil
}

func (r *referee) Apply(seat rules.Seat, move rules.Move) error {
	if move.Verb != Claim {
		if err := r.checkCall(seat, move.Verb); err != nil {
			return err
		}
		r.sheet.Record(rules.Play{Seat: seat, Move: move})
		r.reveal(seat, move.Verb)
		return nil
	}
	if seat != r.turn {
		return rules.ErrNotTurn
	}
	if err := r.bidding.Check(BidOf(move)); err != nil {
		return err
	}
	r.sheet.Record(rules.Play{Seat: seat, Move: move})
	r.bidding.Standing, r.bidding.Bidder = BidOf(move), seat
	r.turn = r.sheet.Next(seat)
	return nil
}

// reveal lifts the cups, settles the call and goes on to the next round.
func (r *referee) reveal(caller rules.Seat, call rules.Verb) {
	sheet, house := r.sheet, r.bidding.House
	reveal := Reveal{Bidding: r.bidding, Caller: caller, Call: call}
	reveal.Found = r.bidding.Count(slices.Concat(r.cups...), r.bidding.Standing.Face)

	opener := caller
	var losers []rules.Seat
	switch {
	case !reveal.Right():
		losers = []rules.Seat{caller}
	case call == Liar:
		opener, losers = reveal.Bidder, []rules.Seat{reveal.Bidder}
	case house.Spot == SpotRegain:
		sheet.Stock[caller] = min(sheet.Stock[caller]+1, house.Dice)
	default:
		for seat := sheet.Next(caller); seat != caller; seat = sheet.Next(seat) {
			losers = append(losers, seat)
		}
	}
	if house.Rounds == 0 {
		for _, seat := range losers {
			sheet.Stock[seat]--
		}
		sheet.Eliminate()
	}
	sheet.EndRound(rules.Round{Dice: r.cups, Losers: losers, Detail: reveal})

	if len(sheet.SeatsIn()) == 1 || sheet.Rounds() == house.Rounds {
		sheet.End()
		return
	}
	if fallen := r.firstFalls(losers); house.Palifico && len(fallen) > 0 && len(sheet.SeatsIn()) >= 3 {
		r.shake(fallen[0], true)
		return
	}
	if !sheet.In(opener) {
		opener = sheet.Next(opener)
	}
	r.shake(opener, false)
}

// firstFalls notes and returns the losers that are down to one die for the first time.
func (r *referee) firstFalls(losers []rules.Seat) (fallen []rules.Seat) {
	for _, seat := range losers {
		if r.sheet.Stock[seat] == 1 && !r.fell[seat] {
			r.fell[seat] = true
			fallen = append(fallen, seat)
		}
	}
	return fallen
}
