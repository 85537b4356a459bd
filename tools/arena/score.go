package main

import (
	"math"
	"slices"
	"time"
)

// score is how a row's hero did.
type score struct {
	games int
	wins  float64         // a shared win counts as its share
	times []time.Duration // of each decision
}

func (s score) rate() float64 { return s.wins / float64(s.games) }

// interval is Wilson's 95% interval for the rate.
func (s score) interval() (low, high float64) {
	const z = 1.96
	n, p := float64(s.games), s.rate()
	middle, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return (middle - spread) / (1 + z*z/n), (middle + spread) / (1 + z*z/n)
}

func (s score) meanTime() time.Duration {
	var sum time.Duration
	for _, took := range s.times {
		sum += took
	}
	return sum / time.Duration(max(len(s.times), 1))
}

func (s score) p99Time() time.Duration {
	if len(s.times) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(s.times))[len(s.times)*99/100]
}
