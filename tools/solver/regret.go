package main

import "undercup/rules"

// solve plays the round against itself until its value to the opener is known
// to within a gap, and returns the bounds. They are exact: each is a best
// response to the other seat's average play.
func (r *round) solve(gap float64) (low, high float64) {
	const batch = 50
	for step := 1; ; step++ {
		r.improve(step, 0)
		if step%batch != 0 {
			continue
		}
		if low, high = -r.bestResponse(1, average), r.bestResponse(0, average); high-low <= gap {
			return low, high
		}
	}
}

// improve is one step of counterfactual regret minimisation (CFR+) for each
// seat. Its rival makes every move with at least the chance tremble.
func (r *round) improve(step int, tremble float64) {
	rival := func(n *node, reach []float64) []float64 {
		policy := shares(n, n.regrets)
		for i, share := range policy {
			// Later steps are wiser, and count for more.
			n.played[i] += float64(step*step) * reach[i%len(reach)] * share
			policy[i] = max(share, tremble)
		}
		return policy
	}
	for seat := range rules.Seat(2) {
		walk{r, seat, rival, regret}.value()
	}
}

// regret plays by the regrets so far, and adds what each move would have gained.
func regret(n *node, worths [][]float64) []float64 {
	policy, worth := shares(n, n.regrets), make([]float64, len(worths[0]))
	for cup := range worth {
		for move := range worths {
			worth[cup] += policy[move*len(worth)+cup] * worths[move][cup]
		}
		for move := range worths {
			regret := &n.regrets[move*len(worth)+cup]
			*regret = max(0, *regret+worths[move][cup]-worth[cup])
		}
	}
	return worth
}

// average is the play of all the steps together, which tends to an equilibrium.
func average(n *node, _ []float64) []float64 { return shares(n, n.played) }

// shares scales weights to add up to 1 for each cup. A cup with none makes the
// last move, a call, which keeps the walked tree small.
func shares(n *node, weights []float64) []float64 {
	policy, cups := make([]float64, len(weights)), len(weights)/len(n.moves)
	for cup := range cups {
		var total float64
		for i := cup; i < len(weights); i += cups {
			total += weights[i]
		}
		if total == 0 {
			policy[len(policy)-cups+cup] = 1
			continue
		}
		for i := cup; i < len(weights); i += cups {
			policy[i] = weights[i] / total
		}
	}
	return policy
}
