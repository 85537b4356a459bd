package store

import (
	"database/sql"
	"net/url"
	"path/filepath"
)

// lockMillis is how long to wait for a lock that another connection holds.
const lockMillis = "5000"

// The ways to connect. Caches are small, since the system keeps the file's pages too.
const (
	// Without fullfsync, a commit on macOS may wait in the drive's cache. With
	// secure_delete(FAST), pages that are freed whole would keep their rows.
	writing = "mode=rw&_journal_mode=WAL&_synchronous=FULL&_pragma=fullfsync(ON)&_foreign_keys=on&_busy_timeout=" + lockMillis +
		"&_pragma=cache_size(-2048)&_pragma=temp_store(MEMORY)&_pragma=secure_delete(ON)&_pragma=journal_size_limit(8388608)"
	reading = "mode=ro&_pragma=cache_size(-512)&_busy_timeout=" + lockMillis
	// drafting is for a file that is thrown away unless it is finished.
	drafting = "mode=rw&_journal_mode=MEMORY&_synchronous=OFF&_pragma=secure_delete(ON)"
)

func connect(path, way string) *sql.DB {
	// This fails only for an unknown driver: files are opened on first use.
	db, _ := sql.Open("sqlite", "file:"+url.PathEscape(filepath.ToSlash(path))+"?"+way)
	return db
}
