package limit

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Rate is a limit that allows Amount at once, and refills evenly over Per.
type Rate struct {
	Name   Name
	Amount int
	Per    time.Duration
	Reason string // what a refusal says
}

// Limiter returns a full bucket for one holder.
func (r Rate) Limiter() *rate.Limiter {
	return rate.NewLimiter(rate.Limit(float64(r.Amount)/r.Per.Seconds()), r.Amount)
}

// Refuse counts a refusal by this rate and returns it.
func (r Rate) Refuse() error { return r.Name.Refuse(r.Reason) }

// Budget holds a Rate for each address. It is safe for concurrent use.
type Budget struct {
	rate    Rate
	mu      sync.Mutex
	buckets map[Address]*rate.Limiter
	sweepAt int
}

func NewBudget(r Rate) *Budget {
	return &Budget{rate: r, buckets: map[Address]*rate.Limiter{}}
}

// Take spends one, or refuses.
func (b *Budget) Take(a Address) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.bucket(a).Allow() {
		return b.rate.Refuse()
	}
	return nil
}

// Check refuses when nothing is left, and spends nothing.
func (b *Budget) Check(a Address) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if bucket, ok := b.buckets[a]; ok && bucket.Tokens() < 1 {
		return b.rate.Refuse()
	}
	return nil
}

// Charge spends n after the fact, into debt if need be.
func (b *Budget) Charge(a Address, n int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.bucket(a).ReserveN(time.Now(), min(n, b.rate.Amount))
}

func (b *Budget) bucket(a Address) *rate.Limiter {
	if bucket, ok := b.buckets[a]; ok {
		return bucket
	}
	// A full bucket is the same as none, so passers-by do not pile up.
	if len(b.buckets) >= b.sweepAt {
		maps.DeleteFunc(b.buckets, func(_ Address, l *rate.Limiter) bool {
			return l.Tokens() >= float64(b.rate.Amount)
		})
		b.sweepAt = 2*len(b.buckets) + 64
	}
	b.buckets[a] = b.rate.Limiter()
	return b.buckets[a]
}
