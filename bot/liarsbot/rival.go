package liarsbot

import (
	"slices"

	"undercup/rules"
	"undercup/rules/liars"
)

// rival is what is believed of another seat: how it plays, and what it holds.
type rival struct {
	seat   rules.Seat
	shares [len(bidStyles)]float64
	temper *temper
	// weights is the chance of each of the hands.
	hands   []hand
	weights []float64
}

func newRival(p position, seat rules.Seat, h habits) *rival {
	cups := Cups(p.dice[seat])
	r := &rival{seat: seat, shares: h.shares(), temper: blend(h.calls), hands: make([]hand, len(cups)), weights: make([]float64, len(cups))}
	for i, cup := range cups {
		r.hands[i], r.weights[i] = handOf(p.Bidding, cup.Dice), cup.Chance
	}
	r.keepStyles(stylesHeard)
	return r
}

// hear weighs each hand by how likely it was to make a bid, and not to call.
func (r *rival) hear(p position, bid liars.Bid) {
	d := newDilemma(p, r.seat, bid)
	picks, picked := make([][]float64, len(d.raises)), make([]float64, len(r.hands))
	picks[d.place(bid)] = picked
	r.addPicks(picks, d)
	for i := range r.hands {
		r.weights[i] *= picked[i] * (1 - r.temper.calls(d, &r.hands[i]))
	}
	scale(r.weights, 1/sum(r.weights))
}

func (r *rival) addPicks(picks [][]float64, d *dilemma) {
	for i, share := range r.shares {
		if share > 0 {
			bidStyles[i].addPicks(picks, d, r.hands, share)
		}
	}
}

// keepStyles drops all but the n styles with the greatest shares, and the last,
// which bids at random and so sees that no bid is ever ruled out.
func (r *rival) keepStyles(n int) {
	shares := r.shares[:len(r.shares)-1]
	const rare = 0.015
	least := max(rare, slices.Sorted(slices.Values(shares))[len(shares)-n])
	for i, share := range shares {
		if share < least {
			shares[i] = 0
		}
	}
	scale(r.shares[:], 1/sum(r.shares[:]))
}

// keepHands thins the hands to about n. A hand that weighs less than 1/n hands
// its weight on to the next such hand, which is much like it, until there is
// enough to keep.
func (r *rival) keepHands(n int) {
	if len(r.hands) <= n/2 {
		return
	}
	kept, grain := 0, 1/float64(n)
	carried := grain / 2
	for i, weight := range r.weights {
		if weight < grain {
			if carried += weight; carried < grain {
				continue
			}
			weight, carried = grain, carried-grain
		}
		r.hands[kept], r.weights[kept] = r.hands[i], weight
		kept++
	}
	r.hands, r.weights = r.hands[:kept], r.weights[:kept]
	scale(r.weights, 1/sum(r.weights))
}

// tally is the chance of each number of dice that count towards a face.
type tally []float64

// with adds a rival's dice to a tally.
func (t tally) with(r *rival, face rules.Face) tally {
	var held [mostInCup + 1]float64
	for i, weight := range r.weights {
		held[r.hands[i][face]] += weight
	}
	both := make(tally, len(t)+mostInCup)
	for n, chance := range t {
		for count, weight := range held {
			both[n+count] += chance * weight
		}
	}
	return both
}

func (t tally) atLeast(need int) float64 { return sum(t[min(max(need, 0), len(t)):]) }

func sum(a []float64) (total float64) {
	for _, x := range a {
		total += x
	}
	return total
}

func dot(a, b []float64) (total float64) {
	for i, x := range a {
		total += x * b[i]
	}
	return total
}

func scale(a []float64, by float64) {
	for i := range a {
		a[i] *= by
	}
}
