package progress

import (
	"database/sql"
	"errors"
)

// Merged counts what an import added or brought up to date.
type Merged struct {
	Answers  int `json:"answers"`
	Cards    int `json:"cards"`
	Pages    int `json:"pages"`
	Sittings int `json:"sittings"`
	Notes    int `json:"notes"`
}

// Import merges a validated archive into the store, wholly or not at all. Importing it again changes nothing.
func (s *Store) Import(a Archive) (Merged, error) {
	var m Merged
	err := s.write(func(tx *sql.Tx) error {
		var errs [5]error
		m.Answers, errs[0] = mergeRows(tx, a.Answers, (*Answer).columns, "INSERT OR IGNORE INTO "+into("answers", answerColumns))
		m.Cards, errs[1] = mergeRows(tx, a.Met, func(met *Meeting) []any { return new(newItem(met.Ref, met.At)).columns() },
			"INSERT INTO "+into("items", itemColumns)+" ON CONFLICT DO UPDATE SET met = excluded.met WHERE excluded.met < met")
		m.Pages, errs[2] = mergeRows(tx, a.Pages, (*Visit).columns, `INSERT INTO pages VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
			SET first = min(first, excluded.first), last = max(last, excluded.last) WHERE excluded.first < first OR excluded.last > last`)
		m.Notes, errs[3] = mergeRows(tx, a.Notes, (*Note).columns,
			"INSERT INTO notes VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET at = excluded.at, value = excluded.value WHERE excluded.at > at")
		m.Sittings, errs[4] = mergeSittings(tx, a.Sittings)
		if err := errors.Join(errs[:]...); err != nil || m.Answers+m.Cards == 0 {
			return err
		}
		return rebuildItems(tx)
	})
	return m, err
}

// mergeRows runs a statement for each row, and counts the rows that changed something.
func mergeRows[T any](tx *sql.Tx, rows []T, columns func(*T) []any, statement string) (count int, err error) {
	prepared, err := tx.Prepare(statement)
	if err != nil {
		return 0, err
	}
	for i := range rows {
		added, err := changed(prepared.Exec(columns(&rows[i])...))
		if err != nil {
			return 0, err
		}
		if added {
			count++
		}
	}
	return count, prepared.Close()
}

func mergeSittings(tx *sql.Tx, sittings []Sitting) (count int, err error) {
	for _, sitting := range sittings {
		saved, err := putSitting(tx, sitting, "NOT submitted AND (excluded.submitted OR excluded.at > at)")
		if err != nil {
			return 0, err
		}
		if saved {
			count++
		}
	}
	return count, nil
}

// rebuildItems replays every answer in time order, since imported ones may fall between those already here.
func rebuildItems(tx *sql.Tx) error {
	meetings, meetingsErr := allMeetings(tx)
	answers, err := allAnswers(tx)
	if err := errors.Join(meetingsErr, err); err != nil {
		return err
	}
	key := func(ref Ref) Ref { return Ref{Kind: ref.Kind, Item: ref.Item} }
	items := map[Ref]*Item{}
	for _, met := range meetings {
		items[key(met.Ref)] = new(newItem(met.Ref, met.At))
	}
	for _, answer := range answers {
		if items[key(answer.Ref)] == nil {
			items[key(answer.Ref)] = new(newItem(answer.Ref, answer.At))
		}
		items[key(answer.Ref)].apply(answer)
	}
	for _, item := range items {
		if err := putItem(tx, *item); err != nil {
			return err
		}
	}
	return nil
}
