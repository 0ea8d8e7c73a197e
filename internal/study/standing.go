package study

import (
	"errors"

	"faultline/internal/progress"
	"faultline/quiz"
)

// Standing is where the learner stands, in brief.
type Standing struct {
	Pages     quiz.Score // read, of all
	Triage    quiz.Score
	Questions quiz.Score
	Repairs   int
	Next      Step
}

// Reading is how far the learner has got in one lesson.
type Reading struct {
	Read  map[string]bool // by page id
	Total int
	Last  string // the page that was last open
}

// Pages returns how many pages have been read, of all.
func (r Reading) Pages() quiz.Score {
	return quiz.Score{Right: min(len(r.Read), r.Total), Total: r.Total}
}

// Finished reports whether every page has been read.
func (r Reading) Finished() bool { return len(r.Read) >= r.Total }

// Readings returns the state of every lesson, and the lesson that was last open.
func (d Desk) Readings() (readings map[string]Reading, latest string, err error) {
	readings = map[string]Reading{}
	for _, task := range d.Course.LessonIDs() {
		readings[task] = Reading{Read: map[string]bool{}, Total: d.Course.PageCount(task)}
	}
	visits, err := d.Store.Visits()
	for _, visit := range visits {
		reading, known := readings[visit.Task]
		if !known {
			continue
		}
		if reading.Read[visit.Page] = true; reading.Last == "" {
			reading.Last = visit.Page
			readings[visit.Task] = reading
		}
		if latest == "" {
			latest = visit.Task
		}
	}
	return readings, latest, err
}

// history is what the store knows, read once for all that is worked out from it.
type history struct {
	readings   map[string]Reading
	latest     string
	items      []progress.Item
	unfinished []progress.Sitting
}

func (d Desk) history() (h history, err error) {
	var errs [3]error
	h.readings, h.latest, errs[0] = d.Readings()
	h.items, errs[1] = d.Store.Items()
	h.unfinished, errs[2] = d.Store.Unfinished()
	return h, errors.Join(errs[:]...)
}

// attempts adds up every attempt at items of a kind.
func (h history) attempts(kind progress.Kind) quiz.Score {
	var score quiz.Score
	for _, item := range h.items {
		if item.Kind == kind {
			score.Right, score.Total = score.Right+item.Rights, score.Total+item.Attempts
		}
	}
	return score
}

// passed counts the items of a kind that have ever been answered rightly.
func (h history) passed(kind progress.Kind) int {
	count := 0
	for _, item := range h.items {
		if item.Kind == kind && item.Rights > 0 {
			count++
		}
	}
	return count
}

// Standing sums up the learner's progress and picks the best next step.
func (d Desk) Standing() (Standing, error) {
	h, err := d.history()
	if err != nil {
		return Standing{}, err
	}
	s := Standing{Triage: h.attempts(progress.Triage), Questions: h.attempts(progress.Question), Repairs: h.passed(progress.Challenge)}
	for _, reading := range h.readings {
		s.Pages.Right, s.Pages.Total = s.Pages.Right+reading.Pages().Right, s.Pages.Total+reading.Total
	}
	s.Next = d.nextStep(h)
	return s, nil
}
