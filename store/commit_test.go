//go:build unix

package store

import (
	"fmt"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules/liars"
)

func cpuTime(b *testing.B) time.Duration {
	var used syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &used))
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// BenchmarkMove stores whole games of six at some tables at once, and reports
// each move's share of the processor time, the system's too.
func BenchmarkMove(b *testing.B) {
	for _, tables := range []int{1, 16} {
		b.Run(fmt.Sprint(tables, "-tables"), func(b *testing.B) {
			s := open(b, b.TempDir())
			game := playOut(b, liars.Game, 1, join(b, s, "ana"), join(b, s, "jo"), join(b, s, "li"), guest("kim"), robot(bot.Easy), robot(bot.Easy))
			b.ReportAllocs()
			b.ResetTimer()
			before := cpuTime(b)
			var all sync.WaitGroup
			for table := range tables {
				all.Go(func() {
					for n := range (b.N + table) / tables {
						assert.NoError(b, s.Commit(nthChange(lobby.Code(fmt.Sprint("TABLE", table)), game, n)))
					}
				})
			}
			all.Wait()
			b.ReportMetric(float64(cpuTime(b)-before)/float64(b.N), "cpu-ns/op")
		})
	}
}

// nthChange is a move of a table that plays one game again and again.
func nthChange(code lobby.Code, game *lobby.Finished, n int) lobby.Change {
	moves := game.Script.Moves
	change := move(code, n%len(moves), moves[n%len(moves)])
	switch change.Move.Seq {
	case 0:
		change.ClearMoves, change.Table = true, new(liveTable(code, game, 0).SavedTable)
	case len(moves) - 1:
		change.Finished = new(*game)
		change.Finished.Script.ID = fmt.Sprint(code, "-", n)
	}
	return change
}
