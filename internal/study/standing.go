package study

import (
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
