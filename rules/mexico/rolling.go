package mexico

import (
	"cmp"
	"slices"

	"undercup/rules"
)

// Rolling is the state of a round, and the Detail of its views. Nothing in
// Mexico is hidden.
type Rolling struct {
	House House      `json:"-"`
	Lead  rules.Seat `json:"-"`
	Cups  []Cup      `json:"-"`
	// Queue is the seat on turn, then those yet to roll.
	Queue []rules.Seat `json:"-"`
	// Tied are the seats of the tie-break in hand, or nil.
	Tied []rules.Seat `json:"tied,omitempty"`
	// Allowed is how often a seat may roll for free: at first the house's
	// figure, then as often as the leader did, and once in a tie-break.
	Allowed int `json:"-"`
	// Used counts the free rolls of the seat on turn.
	Used int `json:"-"`
	// Previous is the score of the seat before, which is rolled again if matched.
	Previous Score `json:"-"`
	// MustRoll is set when the seat on turn has no score to keep.
	MustRoll bool `json:"-"`
}

// Cup is how one seat stands in a round.
type Cup struct {
	// Dice are its last roll, the higher die first, or nil.
	Dice rules.Dice
	// Scores are its score, then one from each tie-break. They are empty if it
	// has yet to roll, rolled a Mexico or is out.
	Scores []Score
	Mexico bool
	// Rerolled is set once it has paid to roll again.
	Rerolled bool
}

// Score returns the seat's latest score, or NoScore.
func (c Cup) Score() Score {
	if len(c.Scores) == 0 {
		return NoScore
	}
	return c.Scores[len(c.Scores)-1]
}

func (Rolling) Game() *rules.Game { return Game }

// RollsLeft counts the free rolls that the seat on turn still has.
func (r Rolling) RollsLeft() int { return r.Allowed - r.Used }

// Danger returns the seats with the worst score of those that have finished
// rolling, and that score, which is the one to beat. Before any has, it returns
// no seats and NoScore.
func (r Rolling) Danger() (seats []rules.Seat, toBeat Score) {
	var worst []Score
	for i := range rules.Seat(len(r.Cups)) {
		seat := (r.Lead + i) % rules.Seat(len(r.Cups))
		cup := r.Cups[seat]
		if cup.Score() == NoScore || slices.Contains(r.Queue, seat) || r.Tied != nil && !slices.Contains(r.Tied, seat) {
			continue
		}
		order := slices.CompareFunc(cup.Scores, worst, func(a, b Score) int { return cmp.Compare(r.House.Safety(a), r.House.Safety(b)) })
		if worst == nil || order < 0 {
			seats, worst, toBeat = []rules.Seat{seat}, cup.Scores, cup.Score()
		} else if order == 0 {
			seats = append(seats, seat)
		}
	}
	return seats, toBeat
}

// scorers counts the seats that have a score.
func (r Rolling) scorers() int {
	n := 0
	for _, cup := range r.Cups {
		if cup.Score() != NoScore {
			n++
		}
	}
	return n
}

// snapshot copies what the referee changes in place.
func (r Rolling) snapshot() Rolling {
	r.Cups, r.Queue = slices.Clone(r.Cups), slices.Clone(r.Queue)
	return r
}
