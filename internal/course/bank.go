package course

import (
	"path"
	"slices"

	"faultline/internal/nearest"
	"faultline/quiz"
)

// One digit picks an option, and more than this would not fit a small window.
const mostOptions = 6

func readBank(l *loader, task string, scenarios []string) []quiz.Question {
	sources := readSources(l, task)
	var bank []quiz.Question
	for _, name := range listFiles(l.files, path.Join("tasks", task, "questions"), ".yaml") {
		var questions []quiz.Question
		file := l.yaml(name, &questions)
		if file == nil {
			continue
		}
		for i, q := range questions {
			q.Task = task
			at := file.at(index(i))
			l.claim(at, "question", q.ID)
			at.require(q.Stem != "", "give the question a stem")
			at.check(nearest.Check("exam scenario", q.Scenario, scenarios))
			checkCitations(at, q.Sources, sources)
			validateOptions(file, index(i)+".options", q.Options)
			bank = append(bank, q)
		}
	}
	return bank
}

func validateOptions(file *document, part string, options []quiz.Option) {
	// Finding a place is the costly step, so it waits until there is a problem to report.
	keys := len(quiz.Question{Options: options}.Keys())
	if keys == 0 || keys == len(options) || len(options) > mostOptions {
		file.at(part).report("list up to %d options, and mark some but not all of them `correct: true`", mostOptions)
	}
	ids := idsOf(options, func(o quiz.Option) string { return o.ID })
	for i, option := range options {
		if !idPattern.MatchString(option.ID) || slices.Index(ids, option.ID) != i {
			file.at(part+index(i)).report("the option id %q is missing, malformed or repeated; use lower-case words joined by hyphens, and quote null", option.ID)
		}
		if option.Text == "" || option.Why == "" {
			file.at(part+index(i)).report("option %q needs `text` and `why`", option.ID)
		}
	}
}
