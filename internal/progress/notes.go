package progress

import (
	"database/sql"
	"errors"
	"time"
)

// SetNote keeps a small value, such as a draft or a half-done round, under a name.
func (s *Store) SetNote(name string, value any, at time.Time) error {
	return s.exec("REPLACE INTO notes VALUES (?, ?, ?)", name, millis{&at}, asJSON{value})
}

// Note reads a value kept by SetNote. If there is none, into is left as it is.
func (s *Store) Note(name string, into any) error {
	err := s.db.QueryRow("SELECT value FROM notes WHERE name = ?", name).Scan(asJSON{into})
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return s.explain(err)
}
