package progress

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"time"

	"faultline/quiz"
)

// Sitting is a stored quiz or mock exam.
type Sitting struct {
	ID string    `json:"id"`
	At time.Time `json:"at"` // when it last changed
	*quiz.Sitting
}

// Summary is a sitting without its questions.
type Summary struct {
	ID    string    `json:"id"`
	Mode  quiz.Mode `json:"mode"`
	Title string    `json:"title"`
	At    time.Time `json:"at"`
	quiz.Score
}

const sittingColumns = "id, mode, title, at, submitted, correct, total, state"

func (s Sitting) values() []any {
	state, score := *s.Sitting, s.Score()
	state.Questions = nil
	return []any{s.ID, s.Mode, s.Title, millis{&s.At}, s.Submitted, score.Right, score.Total, asJSON{state}}
}

func (s *Sitting) columns() []any {
	s.Sitting = &quiz.Sitting{}
	return []any{&s.ID, millis{&s.At}, asJSON{s.Sitting}, asJSON{&s.Questions}}
}

const selectSittings = "SELECT id, at, state, questions FROM sittings JOIN papers USING (id)"

// NewSitting gives a sitting the id under which it will be saved.
func NewSitting(sitting *quiz.Sitting) Sitting { return Sitting{ID: rand.Text(), Sitting: sitting} }

// Save commits a sitting as it stands. Its answers join the history once they can no longer be changed.
func (s *Store) Save(sitting Sitting, at time.Time) error {
	sitting.At = at
	return s.write(func(tx *sql.Tx) error {
		// A copy of the program that still has the sitting open cannot undo its submission.
		if saved, err := putSitting(tx, sitting, "NOT submitted"); err != nil || !saved {
			return err
		}
		if sitting.Submitted {
			refs := make([]Ref, len(sitting.Questions))
			for i, q := range sitting.Questions {
				refs[i] = Ref{Question, q.ID, q.Task}
			}
			if err := meet(tx, at, refs); err != nil {
				return err
			}
		}
		return record(tx, sitting.answers(sitting.Submitted))
	})
}

// putSitting stores a sitting, replacing a stored one only where the SQL condition holds.
func putSitting(tx *sql.Tx, sitting Sitting, condition string) (bool, error) {
	var hasPaper bool
	if err := tx.QueryRow("SELECT EXISTS (SELECT 1 FROM papers WHERE id = ?)", sitting.ID).Scan(&hasPaper); err != nil {
		return false, err
	}
	if !hasPaper {
		if _, err := tx.Exec("INSERT INTO papers VALUES (?, ?)", sitting.ID, asJSON{sitting.Questions}); err != nil {
			return false, err
		}
	}
	return changed(tx.Exec("INSERT INTO "+into("sittings", sittingColumns)+` ON CONFLICT DO UPDATE SET
		(at, submitted, correct, state) = (excluded.at, excluded.submitted, excluded.correct, excluded.state) WHERE `+condition,
		sitting.values()...))
}

// answers returns those that are locked, or all that have been given.
func (s Sitting) answers(all bool) []Answer {
	var answers []Answer
	for i, mark := range s.Marks {
		if mark.Locked || all && len(mark.Chosen) > 0 {
			answer := QuestionAnswer(Question, s.Questions[i], mark.Chosen, mark.Guess, s.At)
			answer.ID = s.ID + "/" + answer.Item
			answers = append(answers, answer)
		}
	}
	return answers
}

// Abandon drops an unfinished sitting. The answers given in it still count.
func (s *Store) Abandon(sitting Sitting) error {
	return s.write(func(tx *sql.Tx) error {
		dropped, err := changed(tx.Exec("DELETE FROM sittings WHERE id = ? AND NOT submitted", sitting.ID))
		if err != nil || !dropped {
			return err
		}
		if _, err := tx.Exec("DELETE FROM papers WHERE id = ?", sitting.ID); err != nil {
			return err
		}
		return record(tx, sitting.answers(true))
	})
}

func (s *Store) sittings(where string, args ...any) ([]Sitting, error) {
	sittings, err := collect(s.db, (*Sitting).columns, selectSittings+" "+where, args...)
	for _, sitting := range sittings {
		if sitting.Validate() != nil {
			return nil, s.explain(errDamaged)
		}
	}
	return sittings, s.explain(err)
}

// Unfinished returns the sittings that can be resumed, the latest first.
func (s *Store) Unfinished() ([]Sitting, error) {
	return s.sittings("WHERE NOT submitted ORDER BY at DESC")
}

// Sitting returns one sitting whole.
func (s *Store) Sitting(id string) (Sitting, error) {
	sittings, err := s.sittings("WHERE id = ?", id)
	if len(sittings) == 0 {
		return Sitting{}, errors.Join(errors.New("that sitting is no longer stored"), err)
	}
	return sittings[0], nil
}

// Finished returns the submitted sittings, the earliest first.
func (s *Store) Finished() ([]Summary, error) {
	summaries, err := collect(s.db, func(s *Summary) []any { return []any{&s.ID, &s.Mode, &s.Title, millis{&s.At}, &s.Right, &s.Total} },
		"SELECT id, mode, title, at, correct, total FROM sittings WHERE submitted ORDER BY at, id")
	return summaries, s.explain(err)
}
