package main

import (
	"errors"
	"slices"
	"time"
)

// gameCost is what a crowd at play costs.
type gameCost struct {
	sessions, moves, drops int
	// lost moves were pressed, and did not reach every seat.
	lost int
	// unasked moves were stored, and made by a bot or a clock.
	unasked                            int
	movesARound, moveMillis, moveBytes float64
	kib, peakMiB, corePercent          float64
	median, p99                        time.Duration
}

// measureGames starts a server, has gather bring the crowd, and then watches it play.
func (b bench) measureGames(length time.Duration, gather func(*crowd) error) (cost gameCost, err error) {
	s, err := b.startUndercup()
	if err != nil {
		return cost, err
	}
	c := newCrowd(s)
	defer c.leave()
	if err := c.greet(); err != nil {
		return cost, err
	}
	empty := s.usage()
	if err := gather(c); err != nil {
		return cost, err
	}
	time.Sleep(b.brief / 4) // for the head starts

	movesBefore, errBefore := s.moves()
	before, tallyBefore, bytes := s.usage(), c.counted(), c.bytes.Load()
	time.Sleep(length)
	after, tallyAfter, bytes := s.usage(), c.counted(), c.bytes.Load()-bytes
	movesAfter, errAfter := s.moves()

	c.resting.Store(true)
	eventually(func() bool { t := c.counted(); return len(t.delays) == t.pressed })
	all := c.counted()
	stored, errStored := s.moves()
	if err := errors.Join(errBefore, errAfter, errStored); err != nil {
		return cost, err
	}
	delays := slices.Sorted(slices.Values(all.delays[len(tallyBefore.delays):]))
	if len(delays) == 0 {
		return cost, errors.New("no move was made: give the run more time or more players")
	}
	sessions, moves, cpu := len(c.clients)-1, movesAfter-movesBefore, after.cpuMillis-before.cpuMillis
	return gameCost{
		sessions: sessions, moves: moves, drops: int(c.drops.Load()),
		lost: all.pressed - min(len(all.delays), stored), unasked: max(stored-all.pressed, 0),
		movesARound: float64(tallyAfter.pressed-tallyBefore.pressed) / float64(tallyAfter.reveals-tallyBefore.reveals),
		moveMillis:  cpu / float64(moves), moveBytes: float64(bytes) / float64(moves),
		kib: (after.peakKiB - empty.residentKiB) / float64(sessions), peakMiB: after.peakKiB / 1024,
		corePercent: cpu / length.Seconds() / 10,
		median:      delays[len(delays)/2], p99: delays[len(delays)*99/100],
	}, nil
}

// seat fills tables of six by quick play.
func seat(players int, v visit) func(*crowd) error {
	v.plays = true
	return func(c *crowd) error { return c.add(wholeTables(players), seats, v) }
}

var quickPlay = visit{command: "play", window: usual}

func millis(d time.Duration) float64 { return d.Seconds() * 1000 }
