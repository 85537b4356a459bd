package store

import (
	"sync"
	"time"
)

const (
	// sweepLag lets one sweep take all that expires close together. Reads
	// already leave out what has expired.
	sweepLag = 10 * time.Minute
	// sweepSize is the most games that one write deletes, so moves do not wait long.
	sweepSize = 100
)

// sweeper has a timer running only while something is due to expire.
type sweeper struct {
	mu      sync.Mutex
	timer   *time.Timer
	due     time.Time
	stopped bool
}

// sweepAt sees that a sweep follows an expiry, unless it is the zero time.
func (s *Store) sweepAt(expiry time.Time) {
	w := &s.sweeper
	w.mu.Lock()
	defer w.mu.Unlock()
	if expiry.IsZero() || w.stopped || w.timer != nil && !expiry.Before(w.due) {
		return
	}
	if w.timer != nil {
		w.timer.Stop()
	}
	w.due, w.timer = expiry, time.AfterFunc(time.Until(expiry)+sweepLag, s.sweep)
}

func (w *sweeper) stop() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.stopped = true; w.timer != nil {
		w.timer.Stop()
	}
}

// planSweep looks up what expires first.
func (s *Store) planSweep() error {
	var first time.Time
	err := s.reads.query(`SELECT min(expires) FROM (
		SELECT min(expires) AS expires FROM games WHERE expires IS NOT NULL UNION ALL SELECT min(expires) FROM bans)`).one(nil, unix{&first})
	s.sweepAt(first)
	return err
}

// sweep deletes the practice games and address bans that have expired, and
// then what the log still has of anything deleted.
func (s *Store) sweep() {
	s.sweeper.mu.Lock()
	s.sweeper.timer = nil
	s.sweeper.mu.Unlock()
	err := s.changeBans(func(tx *statements) error { return tx.exec(`DELETE FROM bans WHERE expires <= ?`, now()) })
	for swept := sweepSize; err == nil && swept == sweepSize; {
		err = s.write(func(tx *statements) (err error) {
			swept, err = sweepGames(tx)
			return err
		})
	}
	if err != nil || s.writer.emptyLog() != nil || s.planSweep() != nil {
		s.sweepAt(time.Now())
	}
}

func sweepGames(tx *statements) (swept int, err error) {
	const expired = `(SELECT number FROM games WHERE expires <= ? ORDER BY expires LIMIT ?)`
	at := now()
	err = tx.exec(`DELETE FROM history WHERE (account, game) IN (SELECT account, game FROM seats WHERE game IN `+expired+`)`, at, sweepSize)
	if err == nil {
		err = tx.query(`DELETE FROM games WHERE number IN `+expired+` RETURNING 1`, at, sweepSize).each(func() { swept++ }, new(int))
	}
	return swept, err
}
