package store

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules/liars"
)

func someTable(t testing.TB, code lobby.Code, moves int) lobby.LiveTable {
	return liveTable(code, playOut(t, liars.Game, 1, guest("kim"), robot(bot.Easy), robot(bot.Easy)), moves)
}

func loadTables(t *testing.T, s *Store) []lobby.LiveTable {
	tables, _, err := s.Load()
	require.NoError(t, err)
	return tables
}

func TestWhatIsLiveComesBack(t *testing.T) {
	dir := t.TempDir()
	s, err := Open(dir)
	require.NoError(t, err)
	playing, rematch := someTable(t, "AAAAAA", 5), someTable(t, "BBBBBB", 3)
	tournament := lobby.SavedTournament{Code: "TTTTTT", Plan: lobby.NewPlan(lobby.Points), Entrants: []lobby.Member{guest("kim").Member}}
	for _, table := range []lobby.LiveTable{playing, rematch, someTable(t, "CCCCCC", 2)} {
		save(t, s, table)
	}
	rematch.Deal, rematch.Moves = nil, nil
	require.NoError(t, s.Commit(lobby.Change{Code: "BBBBBB", ClearMoves: true, Table: &rematch.SavedTable}))
	require.NoError(t, s.Commit(lobby.Change{Code: "CCCCCC", Drop: true}))
	require.NoError(t, s.Commit(lobby.Change{Code: "TTTTTT", Tournament: &tournament}))
	require.NoError(t, s.Close())
	require.ErrorIs(t, s.Commit(lobby.Change{}), errClosed)

	tables, tournaments, err := open(t, dir).Load()
	require.NoError(t, err)
	assert.Equal(t, []lobby.LiveTable{playing, rematch}, tables)
	assert.Equal(t, []lobby.SavedTournament{tournament}, tournaments)
}

func TestATableThatCannotBeReadIsSetAside(t *testing.T) {
	for _, damage := range []string{
		`UPDATE live SET saved = substr(saved, 1, 50) WHERE code = 'BADBAD'`,
		`UPDATE live SET saved = replace(saved, 'liars', 'chess') WHERE code = 'BADBAD'`,
		`UPDATE moves SET move = 'bid x' WHERE code = 'BADBAD' AND seq = 2`,
		`DELETE FROM moves WHERE code = 'BADBAD' AND seq = 1`,
	} {
		s := open(t, t.TempDir())
		good := someTable(t, "GOOD22", 3)
		save(t, s, someTable(t, "BADBAD", 3))
		save(t, s, good)
		run(t, s, damage)
		assert.Equal(t, []lobby.LiveTable{good}, loadTables(t, s), damage)
		assert.Equal(t, []int{1, 3}, []int{count(t, s, "set_aside"), count(t, s, "moves")})

		require.NoError(t, s.SetAside(good.Code, errors.New("an illegal move")))
		assert.Empty(t, loadTables(t, s))
		assert.Equal(t, 1, count(t, s, "set_aside WHERE json_array_length(moves) = 3 AND why = 'an illegal move'"))
	}
}

func TestWritesShareACommitAndFailAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, t.TempDir())
		first := someTable(t, "BADBAD", 1)
		save(t, s, first)
		framesBefore := logFrames(t, s)

		// The others queue while the writer is held up.
		var all sync.WaitGroup
		release := make(chan struct{})
		all.Go(func() { assert.NoError(t, s.write(func(*statements) error { <-release; return nil })) })
		for i := range 21 {
			synctest.Wait()
			all.Go(func() {
				if i != 10 {
					assert.NoError(t, s.Commit(move(lobby.Code(fmt.Sprint("T", i)), 0, first.Moves[0])))
					return
				}
				twice := move(first.Code, 0, first.Moves[0])
				twice.Table = &lobby.SavedTable{Code: first.Code, Setup: first.Setup}
				assert.ErrorIs(t, s.Commit(twice), errNotWritten)
			})
		}
		synctest.Wait()
		close(release)
		all.Wait()

		assert.Equal(t, 21, count(t, s, "moves"))
		assert.Equal(t, []lobby.LiveTable{first}, loadTables(t, s), "no part of the bad change stays")
		assert.Equal(t, framesBefore+1, logFrames(t, s), "twenty moves cost one page")
	})
}

func TestAPatientWriteWaitsOnlyOnABusyServer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, t.TempDir())
		play, seq := someTable(t, "BADBAD", 1).Moves[0], 0
		start := func(patient bool) <-chan time.Duration {
			change, took, began := move("TABLE", seq, play), make(chan time.Duration, 1), time.Now()
			change.Patient, seq = patient, seq+1
			go func() {
				assert.NoError(t, s.Commit(change))
				took <- time.Since(began)
			}()
			synctest.Wait()
			return took
		}
		time.Sleep(time.Second)
		assert.Zero(t, <-start(true))

		framesBefore := logFrames(t, s)
		first, second := start(true), start(true)
		assert.Equal(t, commitGap, <-first)
		assert.Equal(t, commitGap, <-second)
		assert.Equal(t, framesBefore+1, logFrames(t, s), "they share a commit")

		patient := start(true)
		assert.Zero(t, <-start(false))
		assert.Zero(t, <-patient, "it goes with one that cannot wait")
	})
}

// logFrames counts the pages written to the write-ahead log.
func logFrames(t *testing.T, s *Store) (frames int) {
	require.NoError(t, s.writer.tx.query(`PRAGMA wal_checkpoint(NOOP)`).one(nil, new(int), &frames, new(int)))
	return frames
}

func TestAPanicInAWriteIsItsCallersAlone(t *testing.T) {
	s := open(t, t.TempDir())
	join(t, s, "ana")
	assert.Panics(t, func() {
		_ = s.write(func(tx *statements) error { panic(tx.exec(`DELETE FROM accounts`)) })
	})
	join(t, s, "jo")
	assert.Equal(t, 2, count(t, s, "accounts"))
}

func TestCommitsWaitForTheDisk(t *testing.T) {
	s := open(t, t.TempDir())
	var journal string
	var synchronous int
	require.NoError(t, s.writer.tx.query(`SELECT * FROM pragma_journal_mode, pragma_synchronous`).one(nil, &journal, &synchronous))
	assert.Equal(t, "wal", journal)
	assert.Equal(t, 2, synchronous, "FULL")
	var flushesDrive bool
	require.NoError(t, s.writer.tx.query(`PRAGMA fullfsync`).one(nil, &flushesDrive))
	assert.True(t, flushesDrive)
}
