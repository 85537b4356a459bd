package pokerbot

// bands is how many equal bands of strength an opponent's hand is sorted into.
const bands = 32

// curve has a figure for each band of strength, the weakest first.
type curve [bands]float64

func curveOf(f func(strength float64) float64) (c curve) {
	for band := range c {
		c[band] = f((float64(band) + 0.5) / bands)
	}
	return c
}

var flat = curveOf(func(float64) float64 { return 1 })

func (c *curve) dot(d *curve) (sum float64) {
	for band := range c {
		sum += c[band] * d[band]
	}
	return sum
}

// weigh multiplies by the chance of a thing, or by that of its not happening.
func (c *curve) weigh(chance *curve, happened bool) {
	for band, p := range chance {
		if !happened {
			p = 1 - p
		}
		c[band] *= p
	}
}

// above is the chance of acting on a hand, for someone who means to above a
// threshold but is neither exact nor unfailing.
func above(threshold float64) curve {
	const lapse = 0.015
	blur := 0.05 + 0.25*clamp(1-threshold)
	return curveOf(func(strength float64) float64 {
		return lapse + (1-2*lapse)*clamp(0.5+(strength-threshold)/blur)
	})
}

// A calling habit is when a seat stays in against a bid.
type calling struct {
	// It calls with a strength above base, plus slope times the pressure.
	base, slope float64
	prior       float64
}

var callings = [...]calling{
	{base: -1, prior: 0.08},
	{base: 0, slope: 0.5, prior: 0.15},
	{base: 0.5, prior: 0.1},
	{base: 0.1, slope: 0.75, prior: 0.27},
	{base: 0.35, slope: 0.6, prior: 0.27},
	{base: 0.7, slope: 0.27, prior: 0.11},
	{base: 2, prior: 0.02},
}

// calls takes the pressure of a bid: the part of the pot that is still to match.
func (c calling) calls(pressure float64) curve { return above(c.base + c.slope*pressure) }

// size sorts raises by how many pots they add.
type size int

const (
	modest size = iota
	large
	huge
	sizes
)

func sizeOf(by, pot int) size {
	switch pots := float64(by) / float64(max(pot, smallestPot)); {
	case pots <= 1.25:
		return modest
	case pots <= 5:
		return large
	}
	return huge
}

// A raising habit is when a seat raises, and by how much.
type raising struct {
	opens, reraises curve
	sizes           [sizes]curve
	prior           float64
}

// raisings is each temper with each way of sizing a raise.
var raisings = func() (all []raising) {
	for _, temper := range []struct{ opens, reraises, bluffs, prior float64 }{
		{opens: -1, reraises: -1, prior: 0.05},
		{opens: 0.35, reraises: 0.65, bluffs: 0.2, prior: 0.1},
		{opens: 0.55, reraises: 0.85, prior: 0.22},
		{opens: 0.6, reraises: 0.85, bluffs: 0.25, prior: 0.25},
		{opens: 0.8, reraises: 0.93, prior: 0.2},
		{opens: 0.8, reraises: 0.93, bluffs: 0.15, prior: 0.1},
		{opens: 2, reraises: 2, prior: 0.08},
	} {
		habit := raising{opens: above(temper.opens), reraises: above(temper.reraises)}
		for band := range bands {
			habit.opens[band] += temper.bluffs * (1 - habit.opens[band])
			habit.reraises[band] += temper.bluffs / 4 * (1 - habit.reraises[band])
		}
		habit.sizes, habit.prior = sizedByStrength(), temper.prior*0.45
		all = append(all, habit)
		for usual, prior := range [sizes]float64{modest: 0.3, large: 0.18, huge: 0.07} {
			habit.sizes, habit.prior = sizedAlike(size(usual)), temper.prior*prior
			all = append(all, habit)
		}
	}
	return all
}()

// sizedByStrength is the habit of raising more with a better hand.
func sizedByStrength() (chances [sizes]curve) {
	chances[huge] = curveOf(func(s float64) float64 { return 0.01 + 0.5*clamp((s-0.8)/0.2) })
	chances[large] = curveOf(func(s float64) float64 { return 0.08 + 0.37*clamp((s-0.5)/0.3) })
	for band := range bands {
		chances[modest][band] = 1 - chances[large][band] - chances[huge][band]
	}
	return chances
}

// sizedAlike is the habit of raising by much the same with any hand.
func sizedAlike(usual size) (chances [sizes]curve) {
	for s := range sizes {
		chance := 0.02
		switch s {
		case usual:
			chance = 0.8
		case usual - 1, usual + 1:
			chance = 0.1
		}
		chances[s] = curveOf(func(float64) float64 { return chance })
	}
	return chances
}

func (r *raising) raises(facingBid bool) *curve {
	if facingBid {
		return &r.reraises
	}
	return &r.opens
}
