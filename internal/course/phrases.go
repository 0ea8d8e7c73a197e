package course

import (
	"io/fs"
	"path"
)

// Phrases lists, by page id, questions that the page answers, in a learner's words. Only search reads them.
type Phrases map[string][]string

// AllPhrases returns the phrases of every lesson, in the order of AllLessons.
func (c *Course) AllPhrases() ([]Phrases, error) { return loadAll(c.phrases, c.LessonIDs()) }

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
	phrases, err := c.course.phrases[task]()
	c.sound(err)
	for page := range phrases.value {
		c.checkPageRef(c.locate(phrases.places, page), task, page)
	}
}
