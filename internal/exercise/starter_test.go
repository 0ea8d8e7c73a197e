package exercise_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"faultline/content"
	"faultline/internal/course"
	"faultline/internal/exercise"
)

func TestInitWritesAReadmeWithEveryStep(t *testing.T) {
	for _, language := range exercise.Languages() {
		dir := filepath.Join(t.TempDir(), "new", language)
		names := must(exercise.Init(dir, language))
		if slices.ContainsFunc(names, func(name string) bool { return strings.HasSuffix(name, ".tmpl") }) {
			t.Errorf("%s: a file kept its suffix: %v", language, names)
		}
		readme := string(must(os.ReadFile(filepath.Join(dir, "README.md"))))
		for _, check := range must(exercise.Checks()) {
			if heading := fmt.Sprintf("### %d. %s\n", check.Step, check.StepTitle); !strings.Contains(readme, heading) {
				t.Fatalf("%s: the README lacks %q", language, heading)
			}
		}
	}
}

func TestInitNeverOverwrites(t *testing.T) {
	dir := t.TempDir()
	mine := filepath.Join(dir, "server.py")
	must(0, os.WriteFile(mine, []byte("mine"), 0o600))
	if _, err := exercise.Init(dir, "python"); !strings.Contains(fmt.Sprint(err), "already has server.py") {
		t.Errorf("got %v", err)
	}
	if entries := must(os.ReadDir(dir)); len(entries) != 1 || string(must(os.ReadFile(mine))) != "mine" {
		t.Errorf("the folder was changed, and now holds %v", entries)
	}
}

func TestSolutionsAreNotEmbedded(t *testing.T) {
	if found := must(fs.Glob(content.Exercise(), "solution*")); len(found) > 0 {
		t.Errorf("the binary gives away %v", found)
	}
}

func TestEveryCheckIsDescribedAndDocumented(t *testing.T) {
	lesson := must(must(course.Open(content.FS())).Lesson(exercise.Task))
	manual := string(must(os.ReadFile("../../docs/exercise.md")))
	for _, check := range must(exercise.Checks()) {
		if check.Title == "" || check.Injected == "" || check.Hint == "" || lesson.PageIndex(check.Page) < 0 {
			t.Errorf("a field is blank, or the page is not in the lesson: %+v", check)
		}
		if !strings.Contains(manual, fmt.Sprintf("| %d | `%s` |", check.Step, check.ID)) {
			t.Errorf("docs/exercise.md lacks %s", check.ID)
		}
	}
}
