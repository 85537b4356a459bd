package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"undercup/rules"
)

const (
	// mostMarks is how many decisions of a game are marked as costly.
	mostMarks = 3
	// slightCost is too small a loss to be worth a mark.
	slightCost = 0.1
)

// Verdict is the coach's word on one decision.
type Verdict struct {
	// Seq and Round are those of the view that the decision was made in.
	Seq, Round int
	Made       rules.Move
	// Hard is what the hard bot would have done. It is the zero Move where it
	// would have kept quiet, out of turn.
	Hard rules.Move
	// Cost is how much more of the game's stock Made was expected to lose than
	// Hard. It is 0 in a game whose bot puts no price on moves.
	Cost float64
	// Costly marks the few decisions that cost the most.
	Costly bool
}

// Review judges one seat's decisions on what it could know then: moves[i] was
// made in views[i]. It gives a verdict on each, in order, but for Leave and
// Stop. The same game always gets the same review.
func Review(views []rules.View, moves []rules.Move) []Verdict {
	var verdicts []Verdict
	for i, view := range views {
		if verb := moves[i].Verb; verb != rules.Leave && verb != rules.Stop {
			verdicts = append(verdicts, judge(view, moves[i]))
		}
	}
	markCostliest(verdicts)
	return verdicts
}

func judge(view rules.View, made rules.Move) Verdict {
	verdict := Verdict{Seq: view.Seq, Round: view.Round, Made: made}
	if player := players[view.Game]; player.judge != nil {
		verdict.Hard, verdict.Cost = player.judge(view, made)
	} else if move, ok := player.hard(view, rand.New(rand.NewPCG(uint64(view.Seq), 0))); ok {
		verdict.Hard = move
	}
	return verdict
}

func markCostliest(verdicts []Verdict) {
	var costly []*Verdict
	for i := range verdicts {
		if verdicts[i].Cost >= slightCost {
			costly = append(costly, &verdicts[i])
		}
	}
	slices.SortStableFunc(costly, func(a, b *Verdict) int { return cmp.Compare(b.Cost, a.Cost) })
	for _, verdict := range costly[:min(len(costly), mostMarks)] {
		verdict.Costly = true
	}
}
