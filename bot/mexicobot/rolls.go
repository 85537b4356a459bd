package mexicobot

import (
	"cmp"
	"slices"

	"undercup/rules"
	"undercup/rules/mexico"
)

// roll is one of the things that two dice can show.
type roll struct {
	score   mexico.Score
	penalty int // the lives that it costs
	// chance is by the rank of the previous seat's score, which is rolled again.
	chance [ranks]float64
}

// rank numbers the scores from 1, the one nearest to losing first. Mexico is no
// score, and has rank 0.
type rank int

const noScore rank = 0

const ranks = 21

// rolls holds every roll at its rank.
type rolls [ranks]roll

func rollsUnder(house mexico.House) *rolls {
	var all rolls
	list := all[:0]
	for high := rules.Face(1); high <= rules.Faces; high++ {
		for low := rules.Face(1); low <= high; low++ {
			roll := roll{score: mexico.ScoreOf(high, low)}
			roll.chance[noScore] = float64(1+min(high-low, 1)) / (rules.Faces * rules.Faces)
			if slices.Contains(house.Penalties, roll.score) {
				roll.penalty = 1
			}
			list = append(list, roll)
		}
	}
	order := func(r roll) int {
		if r.score == mexico.Mexico {
			return -2 * int(mexico.Hundred)
		}
		return house.Safety(r.score)
	}
	slices.SortFunc(list, func(a, b roll) int { return cmp.Compare(order(a), order(b)) })
	for previous := noScore + 1; previous < ranks; previous++ {
		for score := range rank(ranks) {
			if score != previous {
				all[score].chance[previous] = all[score].chance[noScore] / (1 - all[previous].chance[noScore])
			}
		}
	}
	return &all
}

func (r *rolls) rankOf(score mexico.Score) rank {
	return rank(max(0, slices.IndexFunc(r[:], func(roll roll) bool { return roll.score == score })))
}
