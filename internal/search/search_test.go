package search

import (
	"strings"
	"sync"
	"testing"

	"faultline/content"
	"faultline/internal/course"
)

var builtIn = sync.OnceValues(func() (*Index, error) {
	c, err := course.Open(content.FS())
	if err != nil {
		return nil, err
	}
	return Build(c)
})

func ask(t *testing.T, question string) []Passage {
	t.Helper()
	index, err := builtIn()
	if err != nil {
		t.Fatal(err)
	}
	passages, err := index.Ask(question)
	if err != nil {
		t.Fatalf("asking %q: %v", question, err)
	}
	return passages
}

func TestSpellingsAndPunctuationFindTheSameLesson(t *testing.T) {
	for _, question := range []string{
		"isError", "is_error", `"isError": true`, "what's `is_error` for?!", "“IS_ERROR”", "isError NOT (flag* OR ^error) -- ';",
		"why is an empty list dangerous?",
	} {
		passages := ask(t, question)
		if len(passages) == 0 || passages[0].Task != "2.2" || len(passages[0].Sources) == 0 {
			t.Errorf("%q: got %+v, want a passage of 2.2 first, with its sources", question, passages)
		}
	}
}

func TestAQuestionWithNoTopicHasNoAnswer(t *testing.T) {
	for _, question := range []string{"", "  ", `"`, "?*()", "what is it?", "\x1b[2J", "sourdough starter"} {
		if got := Markdown(ask(t, question)); got != NoAnswer+"\n" {
			t.Errorf("%q: got %q", question, got)
		}
	}
}

func TestAnOverlongQuestionIsRefused(t *testing.T) {
	index, err := builtIn()
	if err != nil {
		t.Fatal(err)
	}
	if _, err := index.Ask(strings.Repeat("é", QuestionLimit)); err != nil {
		t.Errorf("a question at the limit: %v", err)
	}
	if _, err := index.Ask(strings.Repeat("a", QuestionLimit+1)); err == nil || !strings.Contains(err.Error(), "at most 1000") {
		t.Errorf("got %v, want the limit named", err)
	}
}

func TestAPassageNeverEndsInsideAFence(t *testing.T) {
	got := blocks("Lead:\n\n```go\na\n\nb\n```\n\n- **One** x\n- **Two** y")
	if len(got) != 4 || got[1] != "```go\na\n\nb\n```" {
		t.Errorf("got %q", got)
	}
}
