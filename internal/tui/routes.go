package tui

import (
	"faultline/internal/study"
	"faultline/internal/tui/ask"
	"faultline/internal/tui/lab"
	"faultline/internal/tui/learn"
	"faultline/internal/tui/review"
	"faultline/internal/tui/screen"
	"faultline/internal/tui/sitting"
	"faultline/internal/tui/standing"
	"faultline/internal/tui/triage"
)

func (r *root) Open(route screen.Route) {
	if next, err := r.build(route); !r.Failed(err) {
		r.Push(next)
	}
}

func (r *root) build(route screen.Route) (screen.Screen, error) {
	switch route := route.(type) {
	case screen.Lessons:
		return learn.NewIndex(r.env), nil
	case screen.Lesson:
		return learn.NewReader(r.env, route)
	case screen.Triage:
		return triage.NewRound(r.env)
	case screen.Lab:
		return lab.New(r.env, route)
	case screen.Quizzes:
		return sitting.NewMenu(r.env), nil
	case screen.Quiz:
		return sitting.StartQuiz(r.env, study.QuizSpec(route))
	case screen.Sitting:
		return sitting.Reopen(r.env, route.ID)
	case screen.Exam:
		return sitting.NewExamMenu(r.env), nil
	case screen.Review:
		return review.New(r.env)
	case screen.Progress:
		return standing.New(r.env), nil
	case screen.Cram:
		return standing.NewCram(r.env)
	case screen.Ask:
		return ask.New(r.env), nil
	default:
		panic("tui: a route has no screen")
	}
}
