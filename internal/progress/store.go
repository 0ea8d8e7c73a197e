// Package progress keeps what the learner has done in SQLite, and schedules review.
package progress

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// FileName is the name of the data file within its folder.
const FileName = "progress.db"

// With a write-ahead log, "normal" loses nothing when the process dies, and spares each key press a disk sync.
// The page cache is small because the system caches the file anyway.
const options = "_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=synchronous(normal)&_pragma=cache_size(64)"

// Store is safe for concurrent use, also by several processes.
type Store struct {
	db   *sql.DB
	path string
}

// FileError says which data file cannot be used, and why.
type FileError struct {
	Path string
	Err  error
}

func (e *FileError) Error() string { return fmt.Sprintf("%s: %v", e.Path, e.Err) }

func (e *FileError) Unwrap() error { return e.Err }

// Open opens or creates the data file. One that is damaged, foreign or from a newer version is left as it is.
func Open(path string) (*Store, error) {
	absolute, err := filepath.Abs(path)
	if err == nil {
		err = probe(absolute)
	}
	if err != nil {
		return nil, &FileError{path, fmt.Errorf("it cannot be written (%w)", errors.Unwrap(err))}
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: options}
	return open(address.String(), path)
}

// InMemory returns a store that saves nothing.
func InMemory() (*Store, error) { return open(":memory:", "") }

// probe names the cause when the file cannot be written, which SQLite would not.
func probe(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func open(address, path string) (*Store, error) {
	s := &Store{path: path}
	var err error
	if s.db, err = sql.Open("sqlite", address); err != nil {
		return nil, s.explain(err)
	}
	s.db.SetMaxOpenConns(1) // one learner needs no more, and a database in memory belongs to its connection
	if err := s.prepare(); err != nil {
		return nil, errors.Join(s.explain(err), s.db.Close())
	}
	return s, nil
}

// Path returns the data file's path, or "" if nothing is being saved.
func (s *Store) Path() string { return s.path }

// Close releases the data file.
func (s *Store) Close() error { return s.explain(s.db.Close()) }

var errDamaged = errors.New("it is damaged, or is not a faultline data file")

func (s *Store) explain(err error) error {
	if _, explained := errors.AsType[*FileError](err); err == nil || explained {
		return err
	}
	switch primaryCode(err) {
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
		err = errDamaged
	case codes.SQLITE_FULL:
		err = errors.New("the disk is full")
	case codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN, codes.SQLITE_IOERR:
		err = fmt.Errorf("it cannot be written (%w)", err)
	}
	return &FileError{s.path, err}
}

func primaryCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// write commits all of a change or none of it.
func (s *Store) write(change func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(context.Background(), nil)
	if err != nil {
		return s.explain(err)
	}
	if err := change(tx); err != nil {
		_ = tx.Rollback() // after a full disk SQLite has rolled back already, and says so as an error
		return s.explain(err)
	}
	return s.explain(tx.Commit())
}

func (s *Store) exec(statement string, args ...any) error {
	_, err := s.db.Exec(statement, args...)
	return s.explain(err)
}

type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// collect runs a query and scans each row into the fields that columns names.
func collect[T any](db querier, columns func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	all := []T{}
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}
