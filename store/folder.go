package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
)

// FileName is the database's name in its folder.
const FileName = "undercup.db"

const lockName = "undercup.lock"

// claimFolder makes the data folder, and locks it against other servers.
func claimFolder(dir string) (*flock.Flock, error) {
	lock := flock.New(filepath.Join(dir, lockName))
	err := makePrivateFolder(dir)
	if err == nil {
		_, err = lock.TryLock()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the data folder (%w): name one that you may write to with --data", err)
	}
	if !lock.Locked() {
		return nil, fmt.Errorf("another server is using the database in %s: stop it, or name another folder with --data", dir)
	}
	return lock, nil
}

// makePrivateFolder leaves the mode of a folder that has other files in it.
func makePrivateFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	files, err := os.ReadDir(dir)
	if err == nil && !slices.ContainsFunc(files, func(f fs.DirEntry) bool { return !strings.HasPrefix(f.Name(), "undercup") }) {
		// A mounted folder may be another user's. The files are private anyway.
		_ = os.Chmod(dir, 0o700)
	}
	return err
}

// prepareFile makes a new database, or checks the one that is there.
func prepareFile(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return create(path)
	}
	if err != nil {
		return err
	}
	// SQLite gives its other files this one's mode.
	if err := errors.Join(file.Chmod(0o600), file.Close()); err != nil {
		return err
	}
	return inspect(path, checkLive)
}

// create gives the database its name only once it is whole, so a file of that
// name without a schema is always damage, and never a first start cut short.
func create(path string) error {
	if log, err := os.Stat(path + "-wal"); err == nil && log.Size() > 0 {
		return damaged("it is missing, though its -wal file is there")
	}
	return writeWhole(path, func(draft string) error {
		db := connect(draft, drafting)
		return errors.Join(migrate(db), db.Close())
	})
}

// writeWhole has fill write a private, empty file, and then puts it at path.
func writeWhole(path string, fill func(draft string) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".draft")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err = fill(file.Name()); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	folder, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	_ = folder.Sync() // not every system can sync a folder
	return folder.Close()
}
