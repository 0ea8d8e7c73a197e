package course

import (
	"fmt"
	"regexp"
	"strings"

	"faultline/internal/textfile"
)

var (
	idPattern   = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	taskPattern = regexp.MustCompile(`^[a-z0-9]+(\.[a-z0-9]+)*$`)
)

// Problem is a fault in the content. Its message says what is wrong and what to do.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func (p Problem) String() string { return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message) }

// Problems is a list of faults in the content.
type Problems []Problem

// ContentError is the error returned for broken content.
type ContentError struct{ Problems Problems }

func (e *ContentError) Error() string { return strings.Join(idsOf(e.Problems, Problem.String), "\n") }

// place is a line of a content file, and the list that takes problems found there.
type place struct {
	file     string
	line     int
	problems *Problems
}

func (p place) report(format string, args ...any) {
	*p.problems = append(*p.problems, Problem{textfile.Clean(p.file), p.line, textfile.Clean(fmt.Sprintf(format, args...))})
}

func (p place) require(ok bool, format string, args ...any) {
	if !ok {
		p.report(format, args...)
	}
}

func (p place) check(err error) {
	if err != nil {
		p.report("%v", err)
	}
}

func (p place) reportAll(messages []string) {
	for _, message := range messages {
		p.report("%s", message)
	}
}

// to returns the same place, reporting to another list.
func (p place) to(problems *Problems) place {
	p.problems = problems
	return p
}

func (p place) down(lines int) place {
	p.line += lines
	return p
}
