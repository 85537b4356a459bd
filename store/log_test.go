package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/lobby"
)

// traces counts how often a text is in the database and its log.
func traces(t *testing.T, dir, text string) (n int) {
	for _, name := range []string{FileName, FileName + "-wal"} {
		file, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		n += bytes.Count(file, []byte(text))
	}
	return n
}

// holdSnapshot reads as a backup does: for a long time, from another connection.
func holdSnapshot(t *testing.T, dir string) (release func()) {
	db := connect(filepath.Join(dir, FileName), reading)
	tx, err := db.Begin()
	require.NoError(t, err)
	require.NoError(t, tx.QueryRow(`SELECT count(*) FROM accounts`).Scan(new(int)))
	return func() {
		require.NoError(t, tx.Rollback())
		require.NoError(t, db.Close())
	}
}

func TestWhoeverIsForgottenIsSoonGoneFromTheFiles(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		s := open(t, dir)
		// Enough of them to free whole pages.
		var leavers []lobby.Sitter
		for i := range 200 {
			leavers = append(leavers, join(t, s, fmt.Sprint("leaver", i)))
			table := liveTable(lobby.Code(fmt.Sprint("TABLE", i)), inOrder(t, leavers[i], robot(bot.Easy)), 0)
			save(t, s, table)
		}
		finish(t, s, inOrder(t, leavers[0], join(t, s, "stayer")))
		for i, leaver := range leavers {
			require.NoError(t, s.Commit(lobby.Change{Code: lobby.Code(fmt.Sprint("TABLE", i)), Drop: true}))
			require.NoError(t, s.Forget(leaver.Owner.Account))
		}

		release := holdSnapshot(t, dir)
		time.Sleep(sweepLag)
		synctest.Wait()
		release()
		assert.NotZero(t, traces(t, dir, "leaver"), "a backup puts it off")

		time.Sleep(sweepLag)
		synctest.Wait()
		assert.Zero(t, traces(t, dir, "leaver"))
		assert.NotZero(t, traces(t, dir, "stayer"))
		assert.Nil(t, s.sweeper.timer)
	})
}

func TestALogThatGrewDuringABackupShrinksAgain(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	table := someTable(t, "AAAAAA", 0)
	logAfter := func(megabytes int) int64 {
		for i := range megabytes {
			table.Sitters[0].Seed = strings.Repeat(fmt.Sprint(i%10), 1<<20)
			save(t, s, table)
		}
		log, err := os.Stat(filepath.Join(dir, FileName+"-wal"))
		require.NoError(t, err)
		return log.Size()
	}
	const usual = int64(8 << 20)
	assert.LessOrEqual(t, logAfter(10), usual)
	release := holdSnapshot(t, dir)
	assert.Greater(t, logAfter(10), usual)
	release()
	assert.LessOrEqual(t, logAfter(2), usual)
}
