package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"sync"
	"time"
)

// statements runs SQL, and prepares each text only once.
type statements struct {
	on interface {
		PrepareContext(context.Context, string) (*sql.Stmt, error)
	}
	prepared sync.Map
}

func (s *statements) prepare(text string) (*sql.Stmt, error) {
	if stmt, ok := s.prepared.Load(text); ok {
		return stmt.(*sql.Stmt), nil
	}
	stmt, err := s.on.PrepareContext(context.Background(), text)
	if err == nil {
		s.prepared.Store(text, stmt)
	}
	return stmt, err
}

func (s *statements) close() {
	for _, stmt := range s.prepared.Range {
		stmt.(*sql.Stmt).Close()
	}
}

func (s *statements) exec(text string, args ...any) error {
	stmt, err := s.prepare(text)
	if err == nil {
		_, err = stmt.Exec(args...)
	}
	return err
}

func (s *statements) query(text string, args ...any) rows {
	stmt, err := s.prepare(text)
	if err != nil {
		return rows{err: err}
	}
	found, err := stmt.Query(args...)
	return rows{found, err}
}

// rows is what a query found. One of its methods must be called.
type rows struct {
	found *sql.Rows
	err   error
}

// each scans every row into the same values, and calls use after each.
func (r rows) each(use func(), into ...any) error {
	if r.err != nil {
		return r.err
	}
	defer r.found.Close()
	for r.found.Next() {
		if err := r.found.Scan(into...); err != nil {
			return err
		}
		use()
	}
	return r.found.Err()
}

// one scans the only row, or returns ifNone.
func (r rows) one(ifNone error, into ...any) error {
	if err := r.each(func() { ifNone = nil }, into...); err != nil {
		return err
	}
	return ifNone
}

// jsonOf is a column that holds a value as JSON.
type jsonOf[T any] struct{ value *T }

func asJSON[T any](value *T) jsonOf[T] { return jsonOf[T]{value} }

func (j jsonOf[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(j.value)
	return string(text), err
}

func (j jsonOf[T]) Scan(column any) error {
	text, _ := column.(string)
	*j.value = *new(T)
	return json.Unmarshal([]byte(text), j.value)
}

// unix is a column that holds a time. Null is the zero time.
type unix struct{ time *time.Time }

func (u unix) Value() (driver.Value, error) {
	if u.time.IsZero() {
		return nil, nil
	}
	return u.time.Unix(), nil
}

func (u unix) Scan(column any) error {
	switch seconds := column.(type) {
	case nil:
		*u.time = time.Time{}
	case int64:
		*u.time = time.Unix(seconds, 0).UTC()
	default:
		return errors.New("a time is not a number")
	}
	return nil
}

func now() int64 { return time.Now().Unix() }
