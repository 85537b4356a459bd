// Package store keeps players, live tables, finished games, ratings and bans in
// one SQLite database. A write returns once it is on disk, and every method is
// safe for concurrent use.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"

	"undercup/lobby"
)

// Store is an open database, which no other server can open meanwhile.
type Store struct {
	lock             *flock.Flock
	readers, writers *sql.DB
	reads            *statements
	writer           *writer
	sweeper          sweeper
	links            links
	bans             bans
}

var _ lobby.Store = (*Store)(nil)

const mostReaders = 4

// Open opens the database in a folder, making both if need be. A database that
// it refuses is left as it was.
func Open(dir string) (*Store, error) {
	lock, err := claimFolder(dir)
	if err != nil {
		return nil, err
	}
	// A commit need not wait for the file's timestamps. Other systems decline.
	_, _ = sqlite.Fdatasync(true)
	s := &Store{lock: lock, links: newLinks()}
	path := filepath.Join(dir, FileName)
	if err := s.open(path); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the database %s: %w", path, explain(err)), s.Close())
	}
	return s, nil
}

func (s *Store) open(path string) error {
	if err := prepareFile(path); err != nil {
		return err
	}
	s.writers = connect(path, writing)
	if err := migrate(s.writers); err != nil {
		return err
	}
	conn, err := s.writers.Conn(context.Background())
	if err != nil {
		return err
	}
	s.writer = startWriter(conn)
	s.readers = connect(path, reading)
	s.readers.SetMaxOpenConns(mostReaders)
	s.readers.SetMaxIdleConns(mostReaders)
	s.reads = &statements{on: s.readers}
	if err := s.loadBans(); err != nil {
		return err
	}
	return s.planSweep()
}

// Close waits for the writes in hand. Later ones are refused.
func (s *Store) Close() error {
	s.sweeper.stop()
	var errs []error
	if s.readers != nil {
		errs = append(errs, s.readers.Close())
	}
	if s.writer != nil {
		errs = append(errs, s.writer.stop())
	}
	if s.writers != nil {
		errs = append(errs, s.writers.Close())
	}
	return errors.Join(append(errs, s.lock.Close())...)
}
