package study

import (
	"slices"
	"sync"

	"faultline/internal/course"
	"faultline/internal/progress"
	"faultline/quiz"
)

// stubs keeps each task's questions without their text. That is enough to count and draw them, and
// only those that are drawn need to be whole.
type stubs struct {
	course *course.Course

	mu     sync.Mutex
	byTask map[string][]quiz.Question
}

func (s *stubs) of(tasks ...string) ([]quiz.Question, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var banks [][]quiz.Question
	for _, task := range tasks {
		if _, known := s.byTask[task]; !known {
			bank, err := s.course.Questions(task)
			if err != nil {
				return nil, err
			}
			for i := range bank {
				bank[i].Stem, bank[i].Options, bank[i].Sources = "", nil, nil
			}
			s.byTask[task] = bank
		}
		banks = append(banks, s.byTask[task])
	}
	return slices.Concat(banks...), nil
}

// Preload reads the bank ahead of a draw, which is where any problem with it is reported.
func (d Desk) Preload() { _, _ = d.stubs.of(d.Course.TaskIDs()...) }

// whole gives stubs their text back.
func (d Desk) whole(drawn []quiz.Question) ([]quiz.Question, error) {
	questions := make([]quiz.Question, len(drawn))
	for i, stub := range drawn {
		card, err := d.catalogue.card(progress.Ref{Kind: progress.Question, Item: stub.ID, Task: stub.Task})
		if err != nil {
			return nil, err
		}
		questions[i] = *card.Question
	}
	return questions, nil
}
