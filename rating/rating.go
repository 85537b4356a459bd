// Package rating rates players of a game for many, by the Bradley–Terry update
// with full pairing: Algorithm 1 of Weng and Lin, "A Bayesian Approximation
// Method for Online Ranking", JMLR 12 (2011).
package rating

import (
	"cmp"
	"math"
)

// The paper's constants.
const (
	firstMu    = 25.0
	firstSigma = firstMu / 3
	beta       = firstMu / 6
	kappa      = 0.0001
)

// Skill is a belief about a player: a mean and how unsure it is.
type Skill struct {
	Mu    float64 `json:"mu"`
	Sigma float64 `json:"sigma"`
}

// Newcomer is the skill of someone who has not been rated.
var Newcomer = Skill{Mu: firstMu, Sigma: firstSigma}

// Points is the rating that people see: a level that the player is almost
// surely above, scaled so that a newcomer has 1000.
func (s Skill) Points() int { return int(math.Round(1000 + 40*(s.Mu-3*s.Sigma))) }

// Result is how a player of some skill placed, from 1.
type Result struct {
	Skill Skill
	Place int
}

// Against returns the player's skill after a game with these rivals.
func (r Result) Against(rivals []Result) Skill {
	me := r.Skill
	var omega, delta float64
	for _, rival := range rivals {
		c := math.Sqrt(me.Sigma*me.Sigma + rival.Skill.Sigma*rival.Skill.Sigma + 2*beta*beta)
		expected := 1 / (1 + math.Exp((rival.Skill.Mu-me.Mu)/c))
		score := float64(1+cmp.Compare(rival.Place, r.Place)) / 2
		omega += me.Sigma * me.Sigma / c * (score - expected)
		gamma := me.Sigma / c
		delta += gamma * gamma * gamma * expected * (1 - expected)
	}
	return Skill{Mu: me.Mu + omega, Sigma: me.Sigma * math.Sqrt(max(1-delta, kappa))}
}
