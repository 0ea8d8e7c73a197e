package quiz_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"faultline/quiz"
)

func question(id string, keys ...string) quiz.Question {
	q := quiz.Question{ID: id}
	for _, option := range []string{"a", "b", "c", "d"} {
		q.Options = append(q.Options, quiz.Option{ID: option, Correct: slices.Contains(keys, option)})
	}
	return q
}

func bank(size int) []quiz.Question {
	var questions []quiz.Question
	for i := range size {
		questions = append(questions, question(fmt.Sprint("q", i), "a"))
	}
	return questions
}

func ids(questions []quiz.Question) []string {
	var ids []string
	for _, q := range questions {
		ids = append(ids, q.ID)
	}
	return ids
}

func TestMarkingIsAllOrNothing(t *testing.T) {
	q := question("q", "a", "c")
	for _, test := range []struct {
		chosen []string
		right  bool
	}{{[]string{"c", "a"}, true}, {[]string{"a"}, false}, {[]string{"a", "b"}, false}, {[]string{"a", "b", "c"}, false}, {nil, false}} {
		if q.Accepts(test.chosen) != test.right {
			t.Errorf("%v: want right = %v", test.chosen, test.right)
		}
	}
}

func TestDrawTakesUnseenThenStalest(t *testing.T) {
	seen := quiz.Seen{"q0": time.Unix(30, 0), "q1": time.Unix(10, 0), "q2": time.Unix(20, 0)}
	if got := ids(quiz.Draw(bank(4), 3, seen, 1)); !slices.Equal(got, []string{"q3", "q1", "q2"}) {
		t.Errorf("drew %v", got)
	}
}

func TestDrawSplitsPairsAndHoldsBackMockItems(t *testing.T) {
	questions := bank(5)
	questions[0].Pair, questions[1].Pair = "p", "p"
	questions[2].MockOnly, questions[3].MockOnly = true, true
	for seed := range uint64(20) {
		got := ids(quiz.Draw(questions, 10, quiz.Seen{"q3": time.Unix(1, 0)}, seed))
		if len(got) != 3 || slices.Contains(got, "q2") || !slices.Contains(got, "q3") || slices.Contains(got, "q0") == slices.Contains(got, "q1") {
			t.Fatalf("seed %d drew %v", seed, got)
		}
	}
}

// People share seeds, so the draw for a seed must not drift between builds.
func TestASeedFixesTheQuiz(t *testing.T) {
	reversed := bank(20)
	slices.Reverse(reversed)
	s := quiz.NewSitting(quiz.Timed, quiz.Draw(reversed, 3, nil, 7), nil, 7)
	got := fmt.Sprint(ids(s.Questions), s.Questions[0].Options[0].ID, s.Questions[0].Options[1].ID)
	if want := "[q14 q13 q1]bc"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestKeysLandInEveryPosition(t *testing.T) {
	var positions [4]int
	for _, q := range quiz.NewSitting(quiz.Timed, bank(400), nil, 1).Questions {
		positions[slices.IndexFunc(q.Options, func(o quiz.Option) bool { return o.Correct })]++
	}
	if slices.Min(positions[:]) < 70 {
		t.Errorf("keys fell in positions %v", positions)
	}
}

func TestChoosingAndStriking(t *testing.T) {
	s := quiz.NewSitting(quiz.Timed, []quiz.Question{question("one", "a"), question("two", "a", "b")}, nil, 1)
	s.Strike("a")
	s.Choose("b")
	s.Choose("a")
	if m := s.Marks[0]; !slices.Equal(m.Chosen, []string{"a"}) || len(m.Struck) > 0 {
		t.Errorf("changing an answer left %+v", m)
	}
	s.Go(1)
	s.Choose("d")
	if !slices.Equal(s.Blanks(), []int{1}) {
		t.Errorf("half an answer is not blank: %v", s.Blanks())
	}
	s.Choose("b")
	s.Choose("a")
	if score := s.Score(); score != (quiz.Score{Right: 2, Total: 2}) {
		t.Errorf("a third choice did not replace the first: %+v", s.Marks[1])
	}
	s.Strike("b")
	if !slices.Equal(s.Marks[1].Chosen, []string{"a"}) {
		t.Errorf("a struck option stayed chosen: %+v", s.Marks[1])
	}
}

func TestTheClockSubmitsAtZero(t *testing.T) {
	s := quiz.NewSitting(quiz.Timed, bank(2), nil, 1)
	s.Advance(time.Minute)
	s.Go(1)
	if s.Submitted || s.Remaining() != 3*time.Minute {
		t.Fatalf("%s left, submitted %v", s.Remaining(), s.Submitted)
	}
	s.Advance(time.Hour)
	s.Choose("a")
	if !s.Submitted || s.Marks[1].Spent != 3*time.Minute || len(s.Marks[1].Chosen) > 0 {
		t.Errorf("after time ran out: %+v", s)
	}
}

func TestPracticeIsUntimedAndLocksAnswers(t *testing.T) {
	s := quiz.NewSitting(quiz.Practice, bank(1), nil, 1)
	s.Advance(time.Hour)
	s.Lock()
	s.Choose("b")
	s.Lock()
	s.Choose("a")
	if s.Submitted || !slices.Equal(s.Marks[0].Chosen, []string{"b"}) {
		t.Errorf("got %+v", s)
	}
}

func TestLeadComparesAnswersWithAnEvenPace(t *testing.T) {
	s := quiz.NewSitting(quiz.Mock, bank(10), nil, 1)
	s.Choose("a")
	ahead := s.Lead()
	s.Advance(7 * time.Minute)
	if ahead != 1 || s.Lead() != -2 {
		t.Errorf("leads were %d and %d, want 1 and -2", ahead, s.Lead())
	}
}

func TestDefensibleTriageAnswersCount(t *testing.T) {
	c := quiz.Case{Categories: quiz.Reasons{{Answer: "business"}, {Answer: "permission"}}, Responses: quiz.Reasons{{Answer: "escalate"}}}
	right, wrong := c.Grade("permission", "escalate"), c.Grade("business", "retry")
	got := quiz.Confusions([]quiz.Confusion{right.Category, right.Response, wrong.Category, wrong.Response, wrong.Response})
	if want := []quiz.Confusion{{Best: "escalate", Given: "retry", Times: 2}}; !right.Right() || wrong.Right() || !reflect.DeepEqual(got, want) {
		t.Errorf("grades %+v and %+v, confusions %+v", right, wrong, got)
	}
}

func TestRoundsAreMixed(t *testing.T) {
	var cases []quiz.Case
	for i := range 60 {
		kind := max(i%12-6, 0) // over half the cases are of the first kind
		cases = append(cases, quiz.Case{
			ID: fmt.Sprint(i), Categories: quiz.Reasons{{Answer: quiz.Categories()[kind]}}, Responses: quiz.Reasons{{Answer: quiz.Responses()[kind]}},
		})
	}
	for seed := range uint64(20) {
		round, counts := quiz.Deal(cases, 10, nil, seed), map[string]int{}
		for _, c := range round {
			counts[c.Categories.Best().Answer]++
		}
		if len(round) != 10 || counts["transient"] > 3 {
			t.Fatalf("seed %d dealt %v", seed, counts)
		}
	}
}
