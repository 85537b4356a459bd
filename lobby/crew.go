package lobby

import "sync"

// crew is the lobby's goroutines.
type crew struct {
	mu       sync.RWMutex
	running  sync.WaitGroup
	stopping chan struct{}
}

// start runs work in a goroutine, unless the lobby is stopping.
func (c *crew) start(work func()) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	if !c.stopped() {
		c.running.Go(work)
	}
}

func (c *crew) stopped() bool {
	select {
	case <-c.stopping:
		return true
	default:
		return false
	}
}

func (c *crew) stop() {
	c.mu.Lock()
	if !c.stopped() {
		close(c.stopping)
	}
	c.mu.Unlock()
	c.running.Wait()
}
