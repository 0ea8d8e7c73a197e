package progress

import "time"

// Visit is a lesson page, and when it was last open.
type Visit struct {
	Task string    `json:"task"`
	Page string    `json:"page"`
	At   time.Time `json:"at"`
}

func (v *Visit) columns() []any { return []any{&v.Task, &v.Page, millis{&v.At}} }

// Visit notes that a page is open, which makes it the place to resume.
func (s *Store) Visit(v Visit) error {
	// Pages can be turned faster than the clock ticks, and the last one has to win.
	return s.exec("REPLACE INTO pages VALUES (?, ?, max(?, (SELECT coalesce(max(at), 0) + 1 FROM pages)))", v.columns()...)
}

// Visits returns every page that has been read, the latest first.
func (s *Store) Visits() ([]Visit, error) {
	visits, err := collect(s.db, (*Visit).columns, "SELECT task, page, at FROM pages ORDER BY at DESC, task, page")
	return visits, s.explain(err)
}
