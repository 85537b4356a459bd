package store

import (
	"context"
	"errors"
)

// emptyLog moves the write-ahead log into the database and cuts it to nothing.
// Until then both files keep old copies of what has been deleted.
func (w *writer) emptyLog() error {
	w.busy.Lock()
	defer w.busy.Unlock()
	ctx := context.Background()
	// No move is stored meanwhile, so this waits out a query but not a backup.
	if _, err := w.conn.ExecContext(ctx, `PRAGMA busy_timeout = 20`); err != nil {
		return err
	}
	var blocked bool
	err := w.conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&blocked, new(int), new(int))
	if blocked {
		err = errors.New("the log is being read")
	}
	_, restoreErr := w.conn.ExecContext(ctx, `PRAGMA busy_timeout = `+lockMillis)
	return errors.Join(err, restoreErr)
}
