package course

import (
	"io/fs"
	"path"
)

// Phrases lists, by page id, questions that the page answers, in a learner's words. Only search reads them.
type Phrases map[string][]string

// Phrases reads the phrases of a lesson.
func (c *Course) Phrases(task string) (Phrases, error) {
	l := newLoader(c.files)
	return readPhrases(l, task), l.err()
}

func readPhrases(l *loader, task string) Phrases {
	name := path.Join("tasks", task, "search.yaml")
	if _, err := fs.Stat(l.files, name); err != nil {
		return nil // the file is optional
	}
	var phrases Phrases
	if file := l.yaml(name, &phrases); file != nil {
		for page := range phrases {
			l.places[page] = file.at(page)
		}
	}
	return phrases
}

func (c *checker) checkPhrases(task string) {
	l := newLoader(c.course.files)
	for page := range readPhrases(l, task) {
		c.checkPageRef(c.locate(l.places, page), task, page)
	}
	c.sound(l.err())
}
