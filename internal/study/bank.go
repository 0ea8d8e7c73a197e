package study

import (
	"errors"
	"slices"
	"sync"

	"faultline/internal/course"
	"faultline/internal/progress"
	"faultline/quiz"
)

const tasksAtOnce = 16 // parsed side by side, and held whole meanwhile

// stubs keeps each task's questions without their text. That is enough to count and draw them, and
// only those that are drawn need to be whole.
type stubs struct {
	course *course.Course

	mu     sync.Mutex
	byTask map[string][]quiz.Question
}

func (s *stubs) load(tasks ...string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	unread := slices.DeleteFunc(slices.Clone(tasks), func(task string) bool { _, known := s.byTask[task]; return known })
	var err error
	for batch := range slices.Chunk(unread, tasksAtOnce) {
		bank, batchErr := s.course.Questions(batch...)
		if batchErr != nil {
			err = errors.Join(err, batchErr)
			continue
		}
		for _, task := range batch {
			s.byTask[task] = nil
		}
		for _, q := range bank {
			q.Stem, q.Options, q.Sources = "", nil, nil
			s.byTask[q.Task] = append(s.byTask[q.Task], q)
		}
	}
	return err
}

// ofTask returns the kept slice itself, which the caller must not change.
func (s *stubs) ofTask(task string) ([]quiz.Question, error) {
	err := s.load(task)
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.byTask[task], err
}

func (s *stubs) of(tasks ...string) ([]quiz.Question, error) {
	err := s.load(tasks...)
	s.mu.Lock()
	defer s.mu.Unlock()
	var all []quiz.Question
	for _, task := range tasks {
		all = append(all, s.byTask[task]...)
	}
	return all, err
}

// Preload reads the bank ahead of a draw, which is where any problem with it is reported.
func (d Desk) Preload() { _ = d.stubs.load(d.Course.TaskIDs()...) }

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
