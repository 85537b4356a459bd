package mexico

import (
	"slices"

	"undercup/rules"
)

// Result is the Detail of a finished round.
type Result struct {
	// Rolling is how the round stood after its last move.
	Rolling
	// Loser lost a life for the worst score, Score. It is Nobody if the round
	// was cut short, or fewer than two seats had a score.
	Loser rules.Seat
	Score Score
	// LoserOut is set if that life was its last.
	LoserOut bool
}

type referee struct {
	Rolling
	sheet *rules.Sheet
	lives []int // as the round began
	again int   // the last throw's
}

func deal(sheet *rules.Sheet, options rules.Options, first rules.Seat) rules.Referee {
	r := &referee{sheet: sheet, Rolling: Rolling{House: HouseOf(options)}}
	r.start(first)
	return r
}

// start begins a round.
func (r *referee) start(lead rules.Seat) {
	r.Rolling = Rolling{
		House: r.House, Lead: lead, Cups: make([]Cup, len(r.sheet.Stock)),
		Queue: []rules.Seat{lead}, Allowed: r.House.Rolls, MustRoll: true,
	}
	for seat := r.sheet.Next(lead); seat != lead; seat = r.sheet.Next(seat) {
		r.Queue = append(r.Queue, seat)
	}
	r.lives = slices.Clone(r.sheet.Stock)
}

func (r *referee) Turn() rules.Seat { return r.Queue[0] }

func (r *referee) Show(rules.Seat) rules.Sight { return rules.Sight{Detail: r.snapshot()} }

func (r *referee) Legal(seat rules.Seat) (moves []rules.Move) {
	for _, verb := range []rules.Verb{Roll, Keep, Reroll} {
		if seat == r.Turn() && r.check(verb) == nil {
			moves = append(moves, rules.Move{Verb: verb})
		}
	}
	return moves
}

func (r *referee) Apply(seat rules.Seat, move rules.Move) error {
	if seat != r.Turn() {
		return rules.ErrNotTurn
	}
	if err := r.check(move.Verb); err != nil {
		return err
	}
	play, throw := rules.Play{Seat: seat, Move: move}, Throw{Score: r.Cups[seat].Score()}
	if move.Verb != Keep {
		throw = r.throw(seat, move.Verb == Reroll)
		play.Dice = r.Cups[seat].Dice
	}
	cutShort := len(r.sheet.SeatsIn()) == 1 || throw.Score == Mexico && r.House.MexicoEnds
	loser := rules.Nobody
	if cutShort {
		r.Queue = nil
	} else if move.Verb == Keep || !r.hasChoice(seat) {
		if r.passTurn(seat); len(r.Queue) == 0 {
			loser, throw.Tied = r.judge()
		}
	}
	play.Detail = throw
	r.sheet.Record(play)
	if len(r.Queue) == 0 {
		r.finish(loser)
	}
	return nil
}

func (r *referee) passTurn(seat rules.Seat) {
	if r.Tied == nil {
		r.Previous = r.Cups[seat].Score()
		if seat == r.Lead {
			r.Allowed = r.Used
		}
	}
	r.Used, r.MustRoll = 0, true
	r.Queue = slices.DeleteFunc(r.Queue, func(other rules.Seat) bool { return other == seat || !r.sheet.In(other) })
}

// judge finds the worst score once all have rolled, or starts a tie-break.
func (r *referee) judge() (loser rules.Seat, tied []rules.Seat) {
	if r.scorers() < 2 {
		return rules.Nobody, nil
	}
	r.Tied = nil
	worst, _ := r.Danger()
	if len(worst) == 1 {
		return worst[0], nil
	}
	r.Tied, r.Queue, r.Allowed, r.Previous = worst, slices.Clone(worst), 1, NoScore
	return rules.Nobody, worst
}

// finish takes the loser's life and goes on to the next round.
func (r *referee) finish(loser rules.Seat) {
	sheet := r.sheet
	result := Result{Rolling: r.snapshot(), Loser: loser}
	if loser != rules.Nobody {
		result.Score = r.Cups[loser].Score()
		result.LoserOut = r.takeLife(loser) != nil
	}
	round := rules.Round{Detail: result}
	for seat, cup := range r.Cups {
		round.Dice = append(round.Dice, cup.Dice)
		if sheet.Stock[seat] < r.lives[seat] {
			round.Losers = append(round.Losers, rules.Seat(seat))
		}
	}
	sheet.EndRound(round)
	if len(sheet.SeatsIn()) == 1 {
		sheet.End()
		return
	}
	r.start(sheet.Next(r.Lead))
}
