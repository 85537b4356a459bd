package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

func migrations(db *sql.DB) (*goose.Provider, error) {
	files, err := fs.Sub(migrationFiles, "migrations")
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectSQLite3, db, files)
}

func migrate(db *sql.DB) error {
	provider, err := migrations(db)
	if err == nil {
		_, err = provider.Up(context.Background())
	}
	return err
}

// inspect checks a database's schema and then its content, and writes nothing.
func inspect(path string, checkContent func(*sql.DB) error) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	// SQLite would take it for a new one, and delete its log.
	if info.Size() == 0 {
		return damaged("the file is empty")
	}
	db := connect(path, reading)
	defer db.Close()
	if err := checkSchema(db); err != nil {
		return err
	}
	return checkContent(db)
}

// checkSchema compares a database with a new one of the same version.
func checkSchema(db *sql.DB) error {
	found, err := columns(db)
	if err != nil {
		return err
	}
	var version int64
	if db.QueryRow(`SELECT max(version_id) FROM goose_db_version`).Scan(&version) != nil {
		return damaged("it has no undercup version")
	}
	model := connect(":memory:", "")
	defer model.Close()
	model.SetMaxOpenConns(1)
	provider, err := migrations(model)
	if err != nil {
		return err
	}
	if known := int64(len(provider.ListSources())); version > known {
		return fmt.Errorf("it is from a newer undercup (format %d, and this one knows %d): upgrade undercup, or restore a backup", version, known)
	}
	if _, err := provider.UpTo(context.Background(), version); err != nil {
		return err
	}
	wanted, err := columns(model)
	for column := range wanted {
		if !found[column] {
			return damaged("it lacks " + column)
		}
	}
	return err
}

// columns returns the names of all tables' columns, and of all indexes.
func columns(db *sql.DB) (map[string]bool, error) {
	names := map[string]bool{}
	var name string
	return names, (&statements{on: db}).query(`
		SELECT concat_ws('.', s.name, c.name) FROM sqlite_schema s LEFT JOIN pragma_table_info(s.name) c`).
		each(func() { names[name] = true }, &name)
}

// checkLive takes no longer however many games have been played.
func checkLive(db *sql.DB) error {
	return check(db, `SELECT * FROM pragma_quick_check('live') UNION SELECT * FROM pragma_quick_check('moves')`)
}

func checkAll(db *sql.DB) error {
	return check(db, `SELECT * FROM pragma_integrity_check
		UNION SELECT 'a row of ' || "table" || ' is missing from ' || parent FROM pragma_foreign_key_check`)
}

// check runs a query that lists faults, or says "ok".
func check(db *sql.DB, query string) error {
	var fault string
	err := db.QueryRow(`WITH found (fault) AS (` + query + `) SELECT coalesce(min(fault), '') FROM found WHERE fault != 'ok'`).Scan(&fault)
	if err == nil && fault != "" {
		return damaged(fmt.Sprintf("%.200s", strings.Join(strings.Fields(fault), " ")))
	}
	return err
}
