package liarsbot

import (
	"math"

	"undercup/rules"
)

// bidStyle is one way of picking a raise: each is picked in proportion to its appeal.
type bidStyle struct {
	usual float64 // the share of a stranger's bids that are made this way
	lens  lens
	// aim is the chance that it likes a bid to have, and care how much that matters.
	aim, care float64
	fondness  float64 // for each die that it holds of the face
	creep     float64 // against each step above the least quantity
	lowest    float64 // against each place down the list of raises
	acesLast  float64 // against bids on 1s
	loyalty   float64 // for the standing bid's face
	blind     bool    // it bids as if it held an average cup: a pure bluff
}

var bidStyles = [...]bidStyle{
	// The safest bid.
	{usual: 0.08, aim: 1, care: 600, lowest: 2.5},
	{usual: 0.04, aim: 1, care: 600, lowest: 2.5, acesLast: 15},
	{usual: 0.04, lens: credulous, aim: 1, care: 600, lowest: 2.5},
	// A safe bid.
	{usual: 0.10, aim: 1, care: 15, creep: 0.3},
	{usual: 0.10, lens: shrewd, aim: 1, care: 12, creep: 0.3, fondness: 0.3},
	// The face that it holds most of.
	{usual: 0.12, aim: 1, care: 3, fondness: 2.5, creep: 3},
	// As high as seems safe, or higher.
	{usual: 0.06, aim: 1, care: 25, fondness: 0.5, creep: -1.5},
	{usual: 0.06, aim: 0.85, care: 12, fondness: 1.5},
	{usual: 0.08, lens: shrewd, aim: 0.7, care: 8, fondness: 1},
	{usual: 0.06, aim: 0.5, care: 8, fondness: 1},
	// Whatever it holds.
	{usual: 0.04, creep: 3, loyalty: 4},
	{usual: 0.08, creep: 2, acesLast: 1},
	{usual: 0.08, aim: 0.7, care: 5, blind: true},
	{usual: 0.06},
}

// appeal is the weight of one of a dilemma's raises, to a seat that holds count towards it.
func (s *bidStyle) appeal(d *dilemma, place, count int) float64 {
	raise := d.raises[place]
	if s.blind {
		count = (d.held*d.sides[raise.Face] + rules.Faces/2) / rules.Faces
	}
	score := s.fondness*float64(count) - s.creep*float64(raise.jump) - s.lowest*float64(min(place, 24))
	score -= s.care * math.Abs(d.chance(s.lens, raise.Bid, count)-s.aim)
	if raise.Face == 1 {
		score -= s.acesLast
	}
	if raise.Face == d.Standing.Face {
		score += s.loyalty
	}
	return roughExp(score)
}

// roughExp is within 7% of math.Exp from −700 to 700, and many times as fast: it
// writes the power of two straight into a float's exponent.
func roughExp(x float64) float64 {
	return math.Float64frombits(uint64(int64((x*math.Log2E + 1023) * (1 << 52))))
}

// likelihood is the chance that a hand picks the raise at a place.
func (s *bidStyle) likelihood(d *dilemma, h hand, picked int) float64 {
	var total float64
	for place, raise := range d.raises {
		total += s.appeal(d, place, int(h[raise.Face]))
	}
	return s.appeal(d, picked, int(h[d.raises[picked].Face])) / total
}

// addPicks adds, for each raise and each hand, share times the chance that the
// hand picks that raise. A raise whose picks are nil is passed over.
func (s *bidStyle) addPicks(picks [][]float64, d *dilemma, hands []hand, share float64) {
	// An appeal depends on one face alone, so it is worked out once for all hands.
	appeals := make([][mostInCup + 1]float64, len(d.raises))
	var byFace [rules.Faces + 1][mostInCup + 1]float64
	for place, raise := range d.raises {
		for count := range d.held + 1 {
			appeals[place][count] = s.appeal(d, place, count)
			byFace[raise.Face][count] += appeals[place][count]
		}
	}
	var scales [mostCups]float64
	for i := range hands {
		h := &hands[i]
		scales[i] = share / (byFace[1][h[1]] + byFace[2][h[2]] + byFace[3][h[3]] + byFace[4][h[4]] + byFace[5][h[5]] + byFace[6][h[6]])
	}
	for place, pick := range picks {
		appeal, face := &appeals[place], d.raises[place].Face
		for i := range pick {
			pick[i] += scales[i] * appeal[hands[i][face]]
		}
	}
}
