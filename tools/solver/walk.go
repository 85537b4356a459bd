package main

import (
	"slices"

	"undercup/rules"
)

// walk works out what a round is worth to one seat, for all cups at once.
type walk struct {
	*round
	seat rules.Seat
	// rival gives the other seat's chance of each move, by move and then by cup.
	// reach is how likely each of its cups is to have come so far.
	rival func(n *node, reach []float64) []float64
	// choose makes the seat's own choice: from what each move is worth to each
	// cup, it gives what the node is worth.
	choose func(n *node, worths [][]float64) []float64
}

func (w walk) value() (value float64) {
	var reach []float64
	for _, cup := range w.cups[1-w.seat] {
		reach = append(reach, cup.Chance)
	}
	for i, worth := range w.node(w.root, reach) {
		value += w.cups[w.seat][i].Chance * worth
	}
	return value
}

func (w walk) node(n *node, reach []float64) []float64 {
	if n.seat == w.seat {
		worths := make([][]float64, len(n.moves))
		for move := range n.moves {
			worths[move] = w.move(n, move, reach)
		}
		return w.choose(n, worths)
	}
	worth, onward := make([]float64, len(w.cups[w.seat])), make([]float64, len(reach))
	policy := w.rival(n, reach)
	for move := range n.moves {
		for cup := range reach {
			onward[cup] = reach[cup] * policy[move*len(reach)+cup]
		}
		if slices.Max(onward) > 0 {
			for cup, part := range w.move(n, move, onward) {
				worth[cup] += part
			}
		}
	}
	return worth
}

func (w walk) move(n *node, move int, reach []float64) []float64 {
	if n.results[move] == nil {
		return w.node(w.after(n, move), reach)
	}
	worth := make([]float64, len(w.cups[w.seat]))
	for cup, results := range n.results[move][w.seat] {
		for other, result := range results {
			worth[cup] += reach[other] * result
		}
	}
	return worth
}

// bestResponse is exactly the most that a seat can make against a policy.
func (r *round) bestResponse(seat rules.Seat, policy func(n *node, reach []float64) []float64) float64 {
	return walk{r, seat, policy, func(_ *node, worths [][]float64) []float64 {
		best := worths[0]
		for _, worth := range worths[1:] {
			for cup := range best {
				best[cup] = max(best[cup], worth[cup])
			}
		}
		return best
	}}.value()
}
