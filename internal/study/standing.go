package study

import (
	"slices"
	"time"

	"faultline/internal/progress"
	"faultline/quiz"
)

// Standing is where the learner stands, in brief.
type Standing struct {
	Pages     quiz.Score // read, of all
	Triage    quiz.Score
	Questions quiz.Score
	LastMock  quiz.Score
	Exercise  quiz.Score
	Repairs   int
	Due       int
	Exam      time.Time // zero if no date is set
	Target    Target    // only with a date
	Next      Step
}

// Standing sums up the learner's progress and picks the best next step.
func (d Desk) Standing() (Standing, error) {
	h, err := d.history()
	if err != nil {
		return Standing{}, err
	}
	due := h.dueBy(d.Now())
	s := Standing{
		Triage: h.attempts(progress.Triage), Questions: h.attempts(progress.Question), Exercise: h.exercise(),
		Repairs: h.passed(progress.Challenge), Due: len(due), Exam: h.exam, Next: d.nextStep(h, due),
	}
	for _, reading := range h.readings {
		s.Pages.Right, s.Pages.Total = s.Pages.Right+reading.Pages().Right, s.Pages.Total+reading.Total
	}
	if mock, taken := h.lastMock(); taken {
		s.LastMock = mock.Score
	}
	if !h.exam.IsZero() {
		s.Target, err = d.target(h, s.Pages)
	}
	return s, err
}

func (h history) lastMock() (progress.Summary, bool) {
	for _, sitting := range slices.Backward(h.finished) {
		if sitting.Mode == quiz.Mock {
			return sitting, true
		}
	}
	return progress.Summary{}, false
}
