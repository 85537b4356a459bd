package store

import (
	"errors"
	"fmt"
	"log/slog"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"undercup/metrics"
)

// What is said of a write that the disk would not take.
var (
	ErrDiskFull   = errors.New("the server's disk is full")
	ErrDiskBroken = errors.New("the server cannot write to its disk, which may be full or read-only")
)

func damaged(cause string) error {
	return fmt.Errorf("it is damaged (%s): move its folder away and restore a backup", cause)
}

// explain puts SQLite's faults in words that say what to do.
func explain(err error) error {
	fault, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return err
	}
	switch fault.Code() & 0xff {
	case sqlite3.SQLITE_FULL:
		return ErrDiskFull
	case sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
		return ErrDiskBroken
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return damaged(fault.Error())
	}
	return err
}

var errNotWritten = errors.New("the server's database failed")

// faults counts failed writes, and logs them once a minute at most.
type faults struct {
	logged  time.Time
	failing bool
}

// note takes a write's outcome, and returns it as a player should read it.
func (f *faults) note(err error) error {
	if err == nil && f.failing {
		slog.Info("the database takes writes again")
		f.failing = false
	}
	if _, ok := errors.AsType[*sqlite.Error](err); !ok {
		return err
	}
	metrics.StoreErrors.Inc()
	if time.Since(f.logged) >= time.Minute {
		slog.Error("the database failed a write", "error", err)
		f.logged, f.failing = time.Now(), true
	}
	if err = explain(err); errors.Is(err, ErrDiskFull) || errors.Is(err, ErrDiskBroken) {
		return err
	}
	return errNotWritten
}
