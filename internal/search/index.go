package search

import (
	"database/sql"
	"errors"
	"fmt"
	"strings"

	_ "modernc.org/sqlite" // FTS5 does the stemming and the ranking

	"faultline/internal/course"
)

// The driver's allocator rounds a small page and its header up to twice the size, so the pages are large.
const schema = `PRAGMA page_size = 65536;
	CREATE VIRTUAL TABLE pages USING fts5(lesson, title, body, activity, phrases, content='', tokenize=porter);
	INSERT INTO pages (pages, rank) VALUES ('hashsize', 131072)`

type entry struct{ task, page string }

// Index is an in-memory index of a course's lessons. It is safe for concurrent use.
type Index struct {
	course  *course.Course
	db      *sql.DB
	entries []entry // by row id
}

// Build reads every lesson and indexes its pages.
func Build(c *course.Course) (*Index, error) {
	db, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // a database in memory belongs to its connection
	index := &Index{course: c, db: db}
	if err := index.fill(); err != nil {
		return nil, errors.Join(fmt.Errorf("indexing the course: %w", err), db.Close())
	}
	return index, nil
}

func (x *Index) fill() error {
	if _, err := x.db.Exec(schema + "; BEGIN"); err != nil {
		return err
	}
	for _, task := range x.course.LessonIDs() {
		if err := x.add(task); err != nil {
			return err
		}
	}
	_, err := x.db.Exec("COMMIT")
	return err
}

func (x *Index) add(task string) error {
	lesson, lessonErr := x.course.Lesson(task)
	phrases, phrasesErr := x.course.Phrases(task)
	if err := errors.Join(lessonErr, phrasesErr); err != nil {
		return err
	}
	for _, page := range lesson.Pages {
		if len(page.Recall) > 0 {
			continue // it only asks
		}
		_, err := x.db.Exec("INSERT INTO pages (rowid, lesson, title, body, activity, phrases) VALUES (?, ?, ?, ?, ?, ?)", len(x.entries),
			indexed(lesson.Title), indexed(page.Title), indexed(page.Reading()), indexed(page.WorkedActivity()),
			indexed(strings.Join(phrases[page.ID], " ")))
		if err != nil {
			return err
		}
		x.entries = append(x.entries, entry{task, page.ID})
	}
	return nil
}
