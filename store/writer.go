package store

import (
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"
)

const (
	// largestGroup bounds how long a commit keeps the next one waiting.
	largestGroup = 256
	// commitGap is how long after a commit a patient write waits for company.
	// Nobody notices it, and a busy server then flushes the disk and wakes its
	// threads once for many moves.
	commitGap = 10 * time.Millisecond
)

var errClosed = errors.New("the server is stopping")

// writer is the one goroutine that writes. All the writes that arrive while the
// disk is busy share the next commit.
type writer struct {
	conn           *sql.Conn
	tx             *statements
	writes         chan write
	stopping, done chan struct{}
	stopOnce       sync.Once
	faults         faults
	// busy is held by whoever is using conn.
	busy sync.Mutex
}

type write struct {
	apply   func(tx *statements) error
	patient bool
	done    chan error
}

// panicked is a panic, with its stack, on the way to the goroutine that caused it.
type panicked struct{ error }

func (w write) run(tx *statements) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = panicked{fmt.Errorf("%v\n%s", cause, debug.Stack())}
		}
	}()
	return w.apply(tx)
}

func startWriter(conn *sql.Conn) *writer {
	w := &writer{
		conn: conn, tx: &statements{on: conn},
		writes: make(chan write), stopping: make(chan struct{}), done: make(chan struct{}),
	}
	go w.run()
	return w
}

// write makes all of apply's changes or none, and waits for the disk. It may
// call apply more than once. A panic in apply is raised in the caller.
func (s *Store) write(apply func(tx *statements) error) error {
	return s.writer.do(write{apply: apply})
}

func (w *writer) do(job write) error {
	job.done = make(chan error, 1)
	select {
	case w.writes <- job:
		err := <-job.done
		if fault, ok := errors.AsType[panicked](err); ok {
			panic(fault)
		}
		return err
	case <-w.stopping:
		return errClosed
	}
}

func (w *writer) run() {
	defer close(w.done)
	var last time.Time
	for {
		select {
		case first := <-w.writes:
			w.commit(w.gather(w.linger(first, last.Add(commitGap))))
			last = time.Now()
		case <-w.stopping:
			return
		}
	}
}

// linger takes in writes until a time, or until one cannot wait.
func (w *writer) linger(first write, until time.Time) []write {
	group := []write{first}
	if !first.patient || time.Now().After(until) {
		return group
	}
	due := time.After(time.Until(until))
	for group[len(group)-1].patient && len(group) < largestGroup {
		select {
		case next := <-w.writes:
			group = append(group, next)
		case <-due:
			return group
		}
	}
	return group
}

// gather adds the writes that are waiting.
func (w *writer) gather(group []write) []write {
	for len(group) < largestGroup {
		select {
		case next := <-w.writes:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

// commit answers every write. One that fails is taken out and the rest begin
// again, which spares the usual case a savepoint for each.
func (w *writer) commit(group []write) {
	w.busy.Lock()
	defer w.busy.Unlock()
	for len(group) > 0 {
		from, to, err := w.try(group)
		if err != nil {
			_ = w.tx.exec(`ROLLBACK`) // after some faults SQLite has done so itself
		}
		err = w.faults.note(err)
		for _, write := range group[from:to] {
			write.done <- err
		}
		group = slices.Delete(group, from, to)
	}
}

// try runs one transaction. Its outcome is that of group[from:to].
func (w *writer) try(group []write) (from, to int, err error) {
	if err := w.tx.exec(`BEGIN IMMEDIATE`); err != nil {
		return 0, len(group), err
	}
	for i, write := range group {
		if err := write.run(w.tx); err != nil {
			return i, i + 1, err
		}
	}
	return 0, len(group), w.tx.exec(`COMMIT`)
}

func (w *writer) stop() (err error) {
	w.stopOnce.Do(func() {
		close(w.stopping)
		<-w.done
		w.tx.close()
		err = w.conn.Close()
	})
	return err
}
