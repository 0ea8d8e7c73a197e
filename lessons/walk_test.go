package lessons_test

import (
	"strings"
	"testing"

	"faultline/lessons"
)

func fork(id, yes, no string) lessons.Step {
	return lessons.Step{ID: id, Ask: id + "?", Choices: []lessons.Choice{{Text: "yes", To: yes}, {Text: "no", To: no}}}
}

func end(id string) lessons.Step { return lessons.Step{ID: id, Result: id} }

func TestFollow(t *testing.T) {
	walk := lessons.Walk{Steps: []lessons.Step{fork("a", "x", "b"), fork("b", "y", "x"), end("x"), end("y")}}
	if path := walk.Follow([]int{1, 0}); len(walk.Problems()) > 0 || len(path) != 3 || path[2].Result != "y" {
		t.Errorf("path %+v, problems %q", path, walk.Problems())
	}
}

func TestWalkProblems(t *testing.T) {
	for want, steps := range map[string][]lessons.Step{
		"has no steps":       nil,
		`leads to "z"`:       {fork("a", "x", "z"), end("x")},
		`leads back to "a"`:  {fork("a", "x", "a"), end("x")},
		`leads to step "y"`:  {fork("a", "x", "x"), end("x"), end("y")},
		`"x" needs either a`: {fork("a", "x", "x"), {ID: "x"}},
	} {
		if got := (lessons.Walk{Steps: steps}).Problems(); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
