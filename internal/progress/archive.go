package progress

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"faultline/internal/jsontext"
	"faultline/internal/textfile"
)

const (
	archiveVersion  = 1
	archiveLimitMiB = 128
)

// Archive is a whole history, in the form that moves between machines.
type Archive struct {
	FormatVersion int       `json:"formatVersion"`
	Answers       []Answer  `json:"answers"`
	Met           []Meeting `json:"met"`
	Pages         []Visit   `json:"pages"`
	Sittings      []Sitting `json:"sittings"`
	Notes         []Note    `json:"notes"`
}

// Meeting is when an item was first met.
type Meeting struct {
	Ref
	At time.Time `json:"at"`
}

// Note is a draft, a half-done round or a setting.
type Note struct {
	Name  string          `json:"name"`
	At    time.Time       `json:"at"`
	Value json.RawMessage `json:"value"`
}

func (m *Meeting) columns() []any { return []any{&m.Kind, &m.Item, &m.Task, millis{&m.At}} }

func (n *Note) columns() []any { return []any{&n.Name, millis{&n.At}, asJSON{&n.Value}} }

// Export returns everything in the store, as it stood at one moment.
func (s *Store) Export() (archive Archive, err error) {
	err = s.write(func(tx *sql.Tx) (err error) {
		archive, err = export(tx)
		return err
	})
	return archive, err
}

func export(tx *sql.Tx) (Archive, error) {
	a := Archive{FormatVersion: archiveVersion}
	var errs [5]error
	a.Answers, errs[0] = allAnswers(tx)
	a.Met, errs[1] = allMeetings(tx)
	a.Pages, errs[2] = collect(tx, (*Visit).columns, selectVisits)
	a.Sittings, errs[3] = collect(tx, (*Sitting).columns, selectSittings+" ORDER BY at, id")
	a.Notes, errs[4] = collect(tx, (*Note).columns, "SELECT name, at, value FROM notes ORDER BY name")
	return a, errors.Join(errs[:]...)
}

func allAnswers(tx *sql.Tx) ([]Answer, error) {
	return collect(tx, (*Answer).columns, "SELECT "+answerColumns+" FROM answers ORDER BY at, rowid")
}

func allMeetings(tx *sql.Tx) ([]Meeting, error) {
	return collect(tx, (*Meeting).columns, "SELECT kind, item, task, met FROM items ORDER BY kind, item")
}

// Reset erases all progress, after writing a backup beside the data file that ReadArchive can read.
func (s *Store) Reset(at time.Time) (backup string, err error) {
	err = s.write(func(tx *sql.Tx) error {
		archive, err := export(tx)
		if err == nil && s.path != "" {
			backup, err = writeBackup(filepath.Dir(s.path), archive, at)
		}
		if err != nil {
			return fmt.Errorf("nothing was erased, since no backup could be made: %w", err)
		}
		_, err = tx.Exec("DELETE FROM answers; DELETE FROM items; DELETE FROM pages; DELETE FROM sittings; DELETE FROM papers; DELETE FROM notes")
		return err
	})
	return backup, err
}

func writeBackup(dir string, archive Archive, at time.Time) (string, error) {
	file, err := os.CreateTemp(dir, "backup-"+at.Format(time.DateOnly)+"-*.json")
	if err != nil {
		return "", err
	}
	if err := errors.Join(json.NewEncoder(file).Encode(archive), file.Sync(), file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}

// ReadArchive reads and validates an exported history.
func ReadArchive(r io.Reader) (Archive, error) {
	text, err := textfile.Read(r, archiveLimitMiB)
	if err != nil {
		return Archive{}, err
	}
	// A newer format may not decode, and its version is then the better thing to report.
	var a Archive
	err = jsontext.Unmarshal(text, &a)
	switch {
	case a.FormatVersion > archiveVersion:
		return Archive{}, fmt.Errorf("it is from a newer faultline (format %d; this one reads up to %d)", a.FormatVersion, archiveVersion)
	case err != nil:
		return Archive{}, fmt.Errorf("it is not a progress export: %w", err)
	case a.FormatVersion < 1:
		return Archive{}, errors.New("it has no formatVersion, so it was not made by `faultline export progress`")
	default:
		return a, a.validate()
	}
}

func (r Ref) valid() bool {
	return r.Item != "" && slices.Contains([]Kind{Question, Check, Triage, Term, Recall, Challenge, Prediction, Exercise}, r.Kind)
}

func (a Archive) validate() error {
	dated := func(times ...time.Time) bool {
		return !slices.ContainsFunc(times, func(t time.Time) bool { return t.Unix() < 0 || t.Year() > 9000 })
	}
	return errors.Join(
		firstInvalid("answers", a.Answers, "an id, a time, a known kind and an item", func(x Answer) bool { return x.ID != "" && dated(x.At) && x.valid() }),
		firstInvalid("met", a.Met, "a time, a known kind and an item", func(x Meeting) bool { return dated(x.At) && x.valid() }),
		firstInvalid("pages", a.Pages, "a task, a page and two times", func(x Visit) bool { return x.Task != "" && x.Page != "" && dated(x.First, x.Last) }),
		firstInvalid("notes", a.Notes, "a name, a time and a value", func(x Note) bool { return x.Name != "" && dated(x.At) && x.Value != nil }),
		firstInvalid("sittings", a.Sittings, "an id, a time, a known mode, and questions that each have a key and a mark", func(x Sitting) bool {
			return x.ID != "" && dated(x.At) && x.Sitting != nil && x.Validate() == nil
		}),
	)
}

func firstInvalid[T any](list string, items []T, needs string, valid func(T) bool) error {
	if i := slices.IndexFunc(items, func(item T) bool { return !valid(item) }); i >= 0 {
		return fmt.Errorf("%s[%d] needs %s", list, i, needs)
	}
	return nil
}
