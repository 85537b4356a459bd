package lobby

import (
	"maps"
	"slices"
	"sync"
	"time"
)

// A relay wakes relayBatch visitors at a time, a thousand a second, so that a
// crowd that only looks on never takes the CPU from those who play.
const (
	relayBatch  = 4
	relayStride = 4 * time.Millisecond

	galleryRest = 100 * time.Millisecond
	hallRest    = time.Second
)

// relay carries the latest news to an audience of any size, on a goroutine of
// its own that runs only while there is news.
type relay struct {
	crew *crew
	// rest is the pause after each pass, in which news is batched.
	rest time.Duration

	mu       sync.Mutex
	audience map[*Visitor]bool
	// deliver hands the latest news to one visitor.
	deliver        func(*Visitor)
	fresh, running bool
}

func newRelay(crew *crew, rest time.Duration) *relay {
	return &relay{crew: crew, rest: rest, audience: map[*Visitor]bool{}}
}

func (r *relay) add(v *Visitor) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.audience[v] = true
}

// remove reports whether the visitor was there. Nothing reaches them after it.
func (r *relay) remove(v *Visitor) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	was := r.audience[v]
	delete(r.audience, v)
	return was
}

func (r *relay) size() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.audience)
}

func (r *relay) members() []*Visitor {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Keys(r.audience))
}

// post replaces the news. Those named get it at once.
func (r *relay) post(deliver func(*Visitor), first ...*Visitor) {
	r.mu.Lock()
	r.deliver, r.fresh = deliver, true
	if !r.running && len(r.audience) > 0 {
		r.running = true
		r.crew.start(r.run)
	}
	r.mu.Unlock()
	r.send(first)
}

// offer gives a newcomer the news, without waking the others for it.
func (r *relay) offer(deliver func(*Visitor), v *Visitor) {
	r.mu.Lock()
	r.deliver = deliver
	r.mu.Unlock()
	r.send([]*Visitor{v})
}

// flush gives everyone the news at once, when the next must not replace it.
func (r *relay) flush() { r.send(r.members()) }

func (r *relay) send(visitors []*Visitor) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, v := range visitors {
		if r.audience[v] && r.deliver != nil {
			r.deliver(v)
		}
	}
}

func (r *relay) run() {
	for r.claim() {
		for batch := range slices.Chunk(r.members(), relayBatch) {
			r.send(batch)
			if !r.pause(relayStride) {
				return
			}
		}
		if !r.pause(r.rest) {
			return
		}
	}
}

// claim reports whether there is news for another pass.
func (r *relay) claim() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.running, r.fresh = r.fresh, false
	return r.running
}

func (r *relay) pause(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-r.crew.stopping:
		return false
	}
}
