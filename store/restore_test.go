package store

import (
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules/games"
)

// BenchmarkRestore starts with 2,000 tables of six, of every game, each one
// move from its end: the most that they could have to replay.
func BenchmarkRestore(b *testing.B) {
	const tables = 2000
	dir := b.TempDir()
	s, err := Open(dir)
	require.NoError(b, err)
	var all sync.WaitGroup
	for i := range tables {
		all.Go(func() {
			sitters := []lobby.Sitter{robot(bot.Easy)}
			for seat := range 5 {
				sitters = append(sitters, join(b, s, fmt.Sprint("player", i, "-", seat)))
			}
			game := playOut(b, games.All[i%len(games.All)], uint64(i), sitters...)
			save(b, s, liveTable(lobby.Code(fmt.Sprintf("T%05d", i)), game, len(game.Script.Moves)-1))
		})
	}
	all.Wait()
	moves := count(b, s, "moves")
	require.NoError(b, s.Close())

	for b.Loop() {
		s, err := Open(dir)
		require.NoError(b, err)
		l, err := lobby.Open(lobby.Config{Store: s})
		require.NoError(b, err)
		b.StopTimer()
		assert.True(b, l.HoldsSeat(origin(fmt.Sprint("player", tables-1, "-0")).Key))
		assert.Equal(b, tables, count(b, s, "live"))
		l.Close()
		require.NoError(b, s.Close())
		b.StartTimer()
	}
	b.ReportMetric(float64(moves), "moves")
}
