package quiz

import (
	"errors"
	"slices"
	"time"
)

// Pace is the time that the exam allows for each question.
const Pace = 2 * time.Minute

// Mode is a kind of sitting.
type Mode string

// Timed quizzes and mock exams reveal no key until the end. Practice is untimed and marks each answer at once.
const (
	Timed    Mode = "quiz"
	Practice Mode = "practice"
	Mock     Mode = "exam"
)

// Mark is what the learner has done with one question.
type Mark struct {
	Chosen  []string      `json:"chosen,omitempty"`
	Struck  []string      `json:"struck,omitempty"`
	Flagged bool          `json:"flagged,omitempty"`
	Guess   bool          `json:"guess,omitempty"`
	Locked  bool          `json:"locked,omitempty"` // marked already, in practice
	Repeat  bool          `json:"repeat,omitempty"` // met before this sitting
	Spent   time.Duration `json:"spent,omitempty"`
}

// Sitting is one pass through a set of questions. Its clock moves only when it is told to.
type Sitting struct {
	Mode      Mode          `json:"mode"`
	Title     string        `json:"title"`
	Seed      uint64        `json:"seed"`
	Limit     time.Duration `json:"limit"` // zero when untimed
	Current   int           `json:"current"`
	Submitted bool          `json:"submitted"`
	Marks     []Mark        `json:"marks"`
	// Questions are kept as they were asked, so that a later course cannot change a past result.
	Questions []Question `json:"questions,omitempty"`
}

// NewSitting shuffles each question's options. A timed sitting gets the exam's pace; set Limit to change that.
func NewSitting(mode Mode, questions []Question, seen Seen, seed uint64) *Sitting {
	s := &Sitting{Mode: mode, Seed: seed}
	if mode != Practice {
		s.Limit = Pace * time.Duration(len(questions))
	}
	for _, q := range questions {
		_, repeat := seen[q.ID]
		s.Questions, s.Marks = append(s.Questions, q.Shuffled(seed)), append(s.Marks, Mark{Repeat: repeat})
	}
	return s
}

// Go moves to a question, stopping at either end.
func (s *Sitting) Go(index int) { s.Current = min(max(index, 0), len(s.Questions)-1) }

// edit changes the current mark, unless it is too late to.
func (s *Sitting) edit(change func(*Mark)) {
	if mark := &s.Marks[s.Current]; !s.Submitted && !mark.Locked {
		change(mark)
	}
}

// Choose picks an option of the current question. Where several are wanted, choosing one again
// drops it, and choosing one too many drops the earliest.
func (s *Sitting) Choose(option string) {
	wanted := len(s.Questions[s.Current].Keys())
	s.edit(func(m *Mark) {
		m.Struck = without(m.Struck, option)
		if wanted == 1 {
			m.Chosen = nil
		}
		m.Chosen = toggle(m.Chosen, option)
		m.Chosen = m.Chosen[max(0, len(m.Chosen)-wanted):]
	})
}

// Strike rules an option out, or back in.
func (s *Sitting) Strike(option string) {
	s.edit(func(m *Mark) { m.Chosen, m.Struck = without(m.Chosen, option), toggle(m.Struck, option) })
}

// ToggleFlag marks the current question as one to come back to, or unmarks it.
func (s *Sitting) ToggleFlag() { s.edit(func(m *Mark) { m.Flagged = !m.Flagged }) }

// ToggleGuess marks the current answer as a guess, or unmarks it.
func (s *Sitting) ToggleGuess() { s.edit(func(m *Mark) { m.Guess = !m.Guess }) }

// Lock fixes the current answer, so that it can be marked before the end.
func (s *Sitting) Lock() { s.edit(func(m *Mark) { m.Locked = s.Answered(s.Current) }) }

// Submit ends the sitting.
func (s *Sitting) Submit() { s.Submitted = true }

// Advance charges time to the current question, and submits when none is left.
func (s *Sitting) Advance(d time.Duration) {
	if s.Submitted || d <= 0 {
		return
	}
	if s.Limit > 0 && d >= s.Remaining() {
		d, s.Submitted = s.Remaining(), true
	}
	s.Marks[s.Current].Spent += d
}

// Elapsed returns the time spent so far.
func (s *Sitting) Elapsed() time.Duration {
	var total time.Duration
	for _, mark := range s.Marks {
		total += mark.Spent
	}
	return total
}

// Remaining returns the time left in a timed sitting.
func (s *Sitting) Remaining() time.Duration { return max(s.Limit-s.Elapsed(), 0) }

// Answered reports whether a question has as many options chosen as it asks for.
func (s *Sitting) Answered(i int) bool { return len(s.Marks[i].Chosen) == len(s.Questions[i].Keys()) }

// Right reports whether a question's answer is its key.
func (s *Sitting) Right(i int) bool { return s.Questions[i].Accepts(s.Marks[i].Chosen) }

// Blanks returns the positions of the questions that are not fully answered.
func (s *Sitting) Blanks() []int {
	var blanks []int
	for i := range s.Questions {
		if !s.Answered(i) {
			blanks = append(blanks, i)
		}
	}
	return blanks
}

// Lead returns how many questions ahead of an even pace the learner is. Behind is negative.
func (s *Sitting) Lead() int {
	if s.Limit == 0 {
		return 0
	}
	due := int(s.Elapsed() / max(s.Limit/time.Duration(len(s.Questions)), 1))
	return len(s.Questions) - len(s.Blanks()) - due
}

func without(ids []string, id string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(other string) bool { return other == id })
}

func toggle(ids []string, id string) []string {
	if slices.Contains(ids, id) {
		return without(ids, id)
	}
	return append(slices.Clone(ids), id)
}

// Validate reports whether a sitting that was read from storage can be used.
func (s *Sitting) Validate() error {
	switch {
	case len(s.Questions) == 0 || len(s.Marks) != len(s.Questions):
		return errors.New("it needs questions, and one mark for each")
	case s.Current < 0 || s.Current >= len(s.Questions):
		return errors.New("its current question is out of range")
	case !slices.Contains([]Mode{Timed, Practice, Mock}, s.Mode):
		return errors.New("its mode is unknown")
	case slices.ContainsFunc(s.Questions, func(q Question) bool { return len(q.Keys()) == 0 }):
		return errors.New("one of its questions has no key")
	default:
		return nil
	}
}
