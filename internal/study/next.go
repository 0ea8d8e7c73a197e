package study

import (
	"fmt"

	"faultline/internal/progress"
)

// StepKind is a kind of thing to do next.
type StepKind int

// The kinds of next step.
const (
	ReadLesson StepKind = iota
	ResumeSitting
	DoTriage
	TakeQuiz
)

// Step is the one best thing to do next, and why.
type Step struct {
	Kind               StepKind
	ID                 string // of the task or the sitting
	Title, Status, Why string
}

func (d Desk) nextStep(h history) Step {
	if len(h.unfinished) > 0 {
		s := h.unfinished[0]
		return Step{
			Kind: ResumeSitting, ID: s.ID, Title: fmt.Sprintf("Your unfinished %s", s.Mode),
			Status: fmt.Sprintf("%d of %d answered", len(s.Questions)-len(s.Blanks()), len(s.Questions)),
			Why:    "It is just as you left it, answers and clock included.",
		}
	}
	if h.latest != "" && !h.readings[h.latest].Finished() {
		return d.lessonStep(h, h.latest, "You stopped part-way through this lesson.")
	}
	if h.readings[CoreTask].Finished() && h.attempts(progress.Triage).Total == 0 {
		return Step{Kind: DoTriage, Title: "A first round of triage", Why: "You have read about the categories. Now tell them apart on raw evidence."}
	}
	for _, task := range d.Course.LessonIDs() {
		if !h.readings[task].Finished() {
			return d.lessonStep(h, task, "This is the first lesson that you have not finished.")
		}
	}
	return Step{Kind: TakeQuiz, Title: "A timed quiz", Why: "The reading is done. Questions show what has stuck."}
}

func (d Desk) lessonStep(h history, task, why string) Step {
	step := Step{Kind: ReadLesson, ID: task, Title: d.Course.Title(task), Why: why}
	if last := h.readings[task].Last; last != "" {
		// A broken lesson reports itself when it is opened.
		if lesson, _ := d.Course.Lesson(task); lesson.PageIndex(last) >= 0 {
			i := lesson.PageIndex(last)
			step.Title += " · " + lesson.Pages[i].Title
			step.Status = fmt.Sprintf("page %d/%d", i+1, len(lesson.Pages))
		}
	}
	return step
}
