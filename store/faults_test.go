package store

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/lobby"
)

func TestADiskThatTakesNoWritesLosesNothing(t *testing.T) {
	for want, pragmas := range map[error][2]string{
		ErrDiskFull:   {`PRAGMA max_page_count = 1`, `PRAGMA max_page_count = 1000000`},
		ErrDiskBroken: {`PRAGMA query_only = ON`, `PRAGMA query_only = OFF`},
	} {
		var log bytes.Buffer
		defer slog.SetDefault(slog.Default())
		slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
		s := open(t, t.TempDir())
		kept, large := someTable(t, "AAAAAA", 3), someTable(t, "BBBBBB", 1)
		large.Sitters[0].Seed = strings.Repeat("x", 100_000)
		change := lobby.Change{Code: large.Code, Table: &large.SavedTable, Move: move("", 0, large.Moves[0]).Move}
		save(t, s, kept)

		require.NoError(t, s.writer.tx.exec(pragmas[0]))
		for range 20 {
			require.ErrorIs(t, s.Commit(change), want)
		}
		assert.Equal(t, []lobby.LiveTable{kept}, loadTables(t, s))

		require.NoError(t, s.writer.tx.exec(pragmas[1]))
		require.NoError(t, s.Commit(change))
		assert.Equal(t, []lobby.LiveTable{kept, large}, loadTables(t, s))
		assert.Equal(t, 2, strings.Count(log.String(), "\n"), "one line for the fault, and one for its end")
	}
}

// stopped returns the folder of a server that was stopped after running some SQL.
func stopped(t *testing.T, sql string) string {
	dir := t.TempDir()
	s, err := Open(dir)
	require.NoError(t, err)
	join(t, s, "ana")
	save(t, s, someTable(t, "AAAAAA", 3))
	run(t, s, sql)
	require.NoError(t, s.Close())
	return dir
}

// scribble overwrites the start of a table's first page.
func scribble(t *testing.T, file []byte, table string) []byte {
	var page, size int
	require.NoError(t, open(t, t.TempDir()).reads.query(`SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?`, table).one(nil, &page, &size))
	copy(file[(page-1)*size:], bytes.Repeat([]byte{0xff}, 64))
	return file
}

func rewrite(t *testing.T, dir string, change func([]byte) []byte) []byte {
	path := filepath.Join(dir, FileName)
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	file = change(file)
	require.NoError(t, os.WriteFile(path, file, 0o600))
	return file
}

func TestABadDatabaseStopsTheStartAndIsLeftAlone(t *testing.T) {
	same := func(file []byte) []byte { return file }
	for name, c := range map[string]struct {
		sql    string
		change func([]byte) []byte
		cause  string
	}{
		"newer":       {`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`, same, "from a newer undercup"},
		"foreign":     {`DROP TABLE goose_db_version`, same, "no undercup version"},
		"lost column": {`ALTER TABLE games DROP COLUMN rounds`, same, "lacks games.rounds"},
		"lost index":  {`DROP INDEX keys_by_account`, same, "lacks keys_by_account"},
		"emptied":     {`SELECT 1`, func([]byte) []byte { return []byte{} }, "damaged (the file is empty)"},
		"text":        {`SELECT 1`, func([]byte) []byte { return []byte("some notes\n") }, "damaged"},
		"one byte":    {`SELECT 1`, func([]byte) []byte { return []byte("\n") }, "damaged"},
		"cut short":   {`SELECT 1`, func(file []byte) []byte { return file[:len(file)/2] }, "damaged"},
		"bad moves":   {`SELECT 1`, func(file []byte) []byte { return scribble(t, file, "moves") }, "damaged"},
		"bad tables":  {`SELECT 1`, func(file []byte) []byte { return scribble(t, file, "live") }, "damaged"},
	} {
		dir := stopped(t, c.sql)
		before := rewrite(t, dir, c.change)
		for range 2 {
			_, err := Open(dir)
			require.ErrorContains(t, err, c.cause, name)
		}
		assert.Equal(t, before, rewrite(t, dir, same), name)
	}
}

func TestALogWithoutItsDatabaseIsKept(t *testing.T) {
	log := filepath.Join(t.TempDir(), FileName+"-wal")
	require.NoError(t, os.WriteFile(log, []byte("the latest moves"), 0o600))
	_, err := Open(filepath.Dir(log))
	require.ErrorContains(t, err, "it is missing")
	assert.FileExists(t, log)
}

func TestOnlyOneServerHoldsAFolder(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	_, err := Open(dir)
	require.ErrorContains(t, err, "another server is using")
	join(t, s, "ana")
}

func assertPrivate(t *testing.T, dir string) {
	files, err := filepath.Glob(filepath.Join(dir, "*"))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, path := range append(files, dir) {
		info, err := os.Stat(path)
		require.NoError(t, err)
		assert.Zero(t, info.Mode().Perm()&0o077, path)
	}
}

func TestAFolderOfAnyNameIsForItsOwnerAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	dir := filepath.Join("file:my data", "100%25 #1?vfs=x&mode=ro 骰")
	require.NoError(t, os.MkdirAll(dir, 0o755))
	join(t, open(t, dir), "ana")
	assert.FileExists(t, filepath.Join(dir, FileName+"-wal"))
	assertPrivate(t, dir)

	keyPath, _ := hostKey(t)
	require.NoError(t, Backup(dir, keyPath, dir+" copy"))
	assert.Equal(t, "ana", accountName(t, open(t, dir+" copy"), "ana"))

	_, err := Open(filepath.Join(dir, lockName))
	assert.ErrorContains(t, err, "--data")
}
