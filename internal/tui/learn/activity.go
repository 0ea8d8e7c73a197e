package learn

import (
	"faultline/internal/progress"
	"faultline/internal/study"
	"faultline/internal/tui/screen"
	"faultline/internal/tui/widget"
	"faultline/lessons"
)

// activity is something to do at the foot of a page.
type activity interface {
	Heading() string
	Invitation() string // the help text of the key that starts it
	Write(d *widget.Doc, focused bool) widget.Span
	Keys() []screen.Key
	AtTop() bool // moving up would leave it
	Done() bool
}

func newActivity(env *screen.Env, task string, page lessons.Page) activity {
	switch {
	case page.Check != nil:
		q := page.Question(task)
		return check{widget.NewAsk(q, env.Seed(), func(chosen []string, guess bool) {
			env.Saved(env.Store.Record(progress.QuestionAnswer(progress.Check, q, chosen, guess, env.Now())))
		})}
	case page.Walk != nil:
		return &walk{Walk: *page.Walk}
	case page.Stepper != nil:
		return &stepper{Stepper: *page.Stepper}
	case len(page.Recall) > 0:
		var cards recall
		for _, r := range page.Recall {
			cards = append(cards, &widget.Card{Front: r.Ask, Back: r.Answer, Graded: func(knew, shaky bool) {
				env.Saved(env.Store.Record(progress.Answer{At: env.Now(), Ref: study.CardRef(progress.Recall, task, r.ID), Correct: knew, Guess: shaky}))
			}})
		}
		return cards
	default:
		return nil
	}
}

type check struct{ *widget.Ask }

func (check) Heading() string    { return "Check" }
func (check) Invitation() string { return "try the check" }

// recall deals its cards one at a time.
type recall []*widget.Card

func (recall) Heading() string    { return "Recall" }
func (recall) Invitation() string { return "test yourself" }
func (recall) AtTop() bool        { return true }
func (r recall) Done() bool       { return r[len(r)-1].Done() }

func (r recall) Write(d *widget.Doc, _ bool) (at widget.Span) {
	for _, card := range r {
		d.Gap()
		if at = card.Write(d); !card.Done() {
			break
		}
	}
	return at
}

func (r recall) Keys() []screen.Key {
	for _, card := range r {
		if !card.Done() {
			return card.Keys()
		}
	}
	return nil
}
