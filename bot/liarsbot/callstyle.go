package liarsbot

import (
	"math"
	"sync"
)

// A seat is taken to call when its doubt passes some threshold. Doubt is the
// chance that the standing bid is false, less either a half or the chance of
// its safest raise. Each of those through each lens makes a gauge, which is
// read in notches from −1 to 1.
const (
	gauges  = 2 * int(lenses)
	notches = 81
)

// doubts reads each gauge for a hand.
func (d *dilemma) doubts(h *hand) (readings [gauges]int) {
	notch := func(doubt float64) int { return int((doubt+1)*(notches-1)/2 + 0.999) }
	for lens := range lenses {
		lie, safe := 1-d.chance(lens, d.Standing, int(h[d.Standing.Face])), &d.safest[lens]
		safest := 0.0
		for face := 1; face < len(h); face++ {
			if chance := safe[face][h[face]]; chance > safest {
				safest = chance
			}
		}
		readings[2*lens], readings[2*lens+1] = notch(lie-safest), notch(2*lie-1)
	}
	return readings
}

// callStyle is one threshold on one gauge.
type callStyle struct {
	usual float64 // how likely a stranger is to call this way
	gauge int
	calls [notches]float64
}

// callStyles has thresholds from −0.7 to 0.7, each sharp and blurred, and the
// nearer to 0 the more usual. None is ever quite certain to call, or not to.
var callStyles = sync.OnceValue(func() (styles []callStyle) {
	usualLens := [lenses]float64{deaf: 0.45, shrewd: 0.35, credulous: 0.2}
	for gauge := range gauges {
		for _, blur := range []float64{0.01, 0.12} {
			for step := -7; step <= 7; step++ {
				threshold := float64(step) / 10
				style := callStyle{usual: usualLens[gauge/2] / (1 + 25*threshold*threshold), gauge: gauge}
				for notch := range notches {
					doubt := (float64(notch)-0.5)*2/(notches-1) - 1
					style.calls[notch] = 0.005 + 0.97/(1+math.Exp((threshold-doubt)/blur))
				}
				styles = append(styles, style)
			}
		}
	}
	return styles
})

// temper is a blend of call styles: each gauge's part in the chance of a call, by notch.
type temper [gauges][notches]float64

// blend mixes the call styles by their weights.
func blend(weights []float64) *temper {
	t, total, styles := new(temper), sum(weights), callStyles()
	for i, weight := range weights {
		if share := weight / total; share > 1e-4 {
			curve := &t[styles[i].gauge]
			for notch := range curve {
				curve[notch] += share * styles[i].calls[notch]
			}
		}
	}
	return t
}

// calls is the chance that a hand calls the standing bid.
func (t *temper) calls(d *dilemma, h *hand) (chance float64) {
	switch {
	case !d.Opened():
		return 0
	case len(d.raises) == 0:
		return 1
	}
	for gauge, notch := range d.doubts(h) {
		chance += t[gauge][notch]
	}
	return chance
}
