package progress

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"faultline/quiz"
)

func monday() time.Time { return time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ok(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func openAt(tb testing.TB, path string) *Store {
	tb.Helper()
	s, err := Open(path)
	ok(tb, err)
	tb.Cleanup(func() { _ = s.Close() })
	return s
}

func fresh(tb testing.TB) *Store {
	tb.Helper()
	return openAt(tb, filepath.Join(tb.TempDir(), "odd name?#%20", FileName))
}

func answer(item string, correct bool, at time.Time) Answer {
	return Answer{At: at, Ref: Ref{Question, item, "2.2"}, Given: "it's; DROP TABLE answers --", Correct: correct}
}

func sitting(mode quiz.Mode, ids ...string) Sitting {
	var questions []quiz.Question
	for _, id := range ids {
		questions = append(questions, quiz.Question{ID: id, Task: "2.2", Stem: "Why?", Options: []quiz.Option{{ID: "yes", Correct: true}, {ID: "no"}}})
	}
	return NewSitting(quiz.NewSitting(mode, questions, nil, 1))
}

func TestUnusableFilesAreLeftAlone(t *testing.T) {
	made := func(statement string) func(string) {
		return func(path string) {
			s := must(Open(path))
			ok(t, errors.Join(s.Record(answer("q", true, monday())), s.exec(statement), s.Close()))
		}
	}
	for name, test := range map[string]struct {
		make func(path string)
		why  string
	}{
		"not a database": {func(path string) { ok(t, os.WriteFile(path, []byte("hello, world"), 0o600)) }, "damaged"},
		"newer":          {made("PRAGMA user_version = 99"), "newer faultline (data format 99"},
		"someone else's": {made("PRAGMA application_id = 7"), "not a faultline data file"},
		"cut short":      {func(path string) { made("SELECT 1")(path); ok(t, os.Truncate(path, 9000)) }, "damaged"},
		"scribbled on": {func(path string) {
			made("SELECT 1")(path)
			data := must(os.ReadFile(path))
			copy(data[4096:], bytes.Repeat([]byte{0xff}, 4096))
			ok(t, os.WriteFile(path, data, 0o600))
		}, "damaged"},
	} {
		path := filepath.Join(t.TempDir(), FileName)
		test.make(path)
		before := must(os.ReadFile(path))
		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), test.why) {
			t.Errorf("%s: got %v, want the path and %q", name, err, test.why)
		}
		if !bytes.Equal(before, must(os.ReadFile(path))) {
			t.Errorf("%s: the file was changed", name)
		}
	}
}

func TestUnwritableFolderIsNamed(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a file")
	ok(t, os.WriteFile(file, nil, 0o600))
	if _, err := Open(filepath.Join(file, FileName)); err == nil || !strings.Contains(err.Error(), "cannot be written") {
		t.Errorf("got %v", err)
	}
}

func TestFullDiskLosesNothingAndRecovers(t *testing.T) {
	s := fresh(t)
	ok(t, s.exec("PRAGMA max_page_count = 1")) // SQLite takes this as "no more than there are now"
	saved := 0
	var err error
	for ; err == nil; saved++ {
		err = s.Record(answer(fmt.Sprint("q", saved), true, monday()))
	}
	if saved--; !strings.Contains(err.Error(), "the disk is full") || saved == 0 {
		t.Fatalf("after %d answers: %v", saved, err)
	}
	ok(t, s.exec("PRAGMA max_page_count = 100000"))
	ok(t, s.Record(answer("later", true, monday())))
	archive := must(openAt(t, s.Path()).Export())
	if len(archive.Answers) != saved+1 || len(archive.Met) != saved+1 {
		t.Errorf("%d answers and %d items survive, want %d of each", len(archive.Answers), len(archive.Met), saved+1)
	}
}

func TestCopiesShareOneNewFile(t *testing.T) {
	const copies, each = 4, 25
	path := filepath.Join(t.TempDir(), FileName)
	var wg sync.WaitGroup
	for range copies {
		wg.Go(func() {
			s, err := Open(path)
			if err != nil {
				t.Error(err)
				return
			}
			for range each {
				err = errors.Join(err, s.Record(answer("q", true, monday())))
			}
			if err := errors.Join(err, s.Close()); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if got := must(openAt(t, path).ItemsOf(Question))["q"].Attempts; got != copies*each {
		t.Errorf("%d attempts are counted, want %d", got, copies*each)
	}
}

func TestASittingCountsOnceAndOnlyWhenFinal(t *testing.T) {
	s, paper := fresh(t), sitting(quiz.Timed, "a", "b")
	paper.Choose("no")
	paper.Advance(time.Minute)
	ok(t, s.Save(paper, monday()))
	stale := must(s.Unfinished())[0]
	if !reflect.DeepEqual(stale.Sitting, paper.Sitting) || len(must(s.Items())) > 0 {
		t.Fatalf("resumed as %+v", stale.Sitting)
	}
	paper.Choose("yes")
	paper.Submit()
	ok(t, errors.Join(s.Save(paper, monday()), s.Save(paper, monday()), s.Save(stale, monday()), s.Abandon(stale)))
	items := must(s.ItemsOf(Question))
	if items["a"].Attempts != 1 || !items["a"].FirstRight || items["b"].Attempts != 0 || items["b"].Met.IsZero() {
		t.Errorf("items are %+v", items)
	}
	if done := must(s.Finished()); len(done) != 1 || done[0].Score != (quiz.Score{Right: 1, Total: 2}) || len(must(s.Unfinished())) > 0 {
		t.Errorf("finished sittings are %+v", done)
	}
}

func TestAbandoningKeepsTheAnswersGiven(t *testing.T) {
	s, paper := fresh(t), sitting(quiz.Timed, "a", "b")
	paper.Choose("no")
	ok(t, s.Save(paper, monday()))
	ok(t, s.Abandon(must(s.Unfinished())[0]))
	if items := must(s.Items()); len(items) != 1 || !items[0].Missed() || len(must(s.Unfinished())) > 0 {
		t.Errorf("items are %+v", items)
	}
}

func TestSchedule(t *testing.T) {
	after := func(answers ...Answer) Item {
		item := newItem(Ref{}, monday())
		for _, a := range answers {
			item.apply(a)
		}
		return item
	}
	var never time.Time
	miss, right := Answer{At: monday()}, Answer{At: monday(), Correct: true}
	guessedMiss, lucky := Answer{At: monday(), Guess: true}, Answer{At: monday(), Correct: true, Guess: true}
	if m, l, r := after(miss).Due(never), after(lucky).Due(never), after(right).Due(never); !m.Equal(monday()) || !l.After(m) || !r.After(l) {
		t.Errorf("a miss, a lucky guess and a right answer are due %v, %v and %v", m, l, r)
	}
	for want, item := range []Item{after(miss), after(guessedMiss), after(lucky), after(right), after()} {
		if item.Urgency() != want {
			t.Errorf("%+v has urgency %d, want %d", item, item.Urgency(), want)
		}
	}

	mended, gap := after(miss, right), time.Duration(0)
	for range 4 {
		at := mended.Due(never)
		mended.apply(Answer{At: at, Correct: true})
		if next := mended.Due(never).Sub(at); next <= gap {
			t.Fatalf("the interval went from %s to %s", gap, next)
		}
		gap = mended.Due(never).Sub(at)
	}
	exam := mended.Last.Add(3 * day)
	if due := mended.Due(exam); !due.Before(exam) || !mended.Due(never).After(exam) {
		t.Errorf("something once missed is due %v, with the exam on %v", due, exam)
	}
	if known := after(right); !known.Due(monday().Add(2 * day)).Equal(known.Due(never)) {
		t.Error("the exam date moved something that was never missed")
	}
	if back := after(right, Answer{At: monday().Add(-30 * day), Correct: true}); back.Due(never).Before(back.Last) || back.Due(never).After(monday().Add(365*day)) {
		t.Errorf("after the clock was set back, it is due %v", back.Due(never))
	}
}
