// Package check grades saved tool results and transcripts. It knows the wire formats;
// what a result means is for package reading to say.
package check

import (
	"fmt"
	"io"
	"slices"

	"faultline/internal/reading"
	"faultline/internal/textfile"
)

const limitMiB = 64

// Level says what a finding rests on.
type Level string

// Structure proves an error, wording suggests a warning, and a note breaks only a convention or may be innocent.
const (
	Error   Level = "error"
	Warning Level = "warning"
	Note    Level = "note"
)

// Finding is one thing to mend. Of the input, it repeats at most a call's id or a tool's name.
type Finding struct {
	Rule    string `json:"rule"`
	Level   Level  `json:"level"`
	Path    string `json:"path"`
	Message string `json:"message"`
	Fix     string `json:"fix"`
}

// Report is what one input holds.
type Report struct {
	Results  int        `json:"results"`
	Findings []Finding  `json:"findings"`
	Agent    *AgentView `json:"agent,omitempty"` // set when there is exactly one result

	Successes int `json:"-"` // the results that claim to have worked, any of which may hide a failure
}

// Faulty reports whether there is an error or a warning.
func (r Report) Faulty() bool {
	return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Level != Note })
}

// Run checks one input. An error means that it could not be read, and says why.
func Run(input io.Reader) (Report, error) {
	text, err := textfile.Read(input, limitMiB)
	if err != nil {
		return Report{}, err
	}
	documents, err := decode(text)
	if err != nil {
		return Report{}, err
	}
	c := checker{text: text, Report: Report{Findings: []Finding{}}}
	if err := c.documents(documents); err != nil {
		return Report{}, err
	}
	if c.Results == 1 {
		c.Agent = c.latest.agentView()
	}
	return c.Report, nil
}

// checker gathers the findings for one input.
type checker struct {
	Report
	text   []byte
	latest result
	log    rpcLog
}

// absorb adds what another checker found in a later part of the same input.
func (c *checker) absorb(part *checker) {
	c.Findings = append(c.Findings, part.Findings...)
	c.Results, c.Successes = c.Results+part.Results, c.Successes+part.Successes
	if part.Results > 0 {
		c.latest = part.latest
	}
}

func (c *checker) report(r rule, level Level, at *place, format string, args ...any) {
	message := textfile.Clean(fmt.Sprintf(format, args...)) + ". " + r.why
	c.Findings = append(c.Findings, Finding{r.id, level, at.String(), message, r.fix})
}

// weigh reports evidence, if there is any, at the level that its certainty earns.
func (c *checker) weigh(r rule, at *place, lead string, evidence reading.Evidence) {
	if evidence.Found() {
		level := [...]Level{reading.Possible: Note, reading.Likely: Warning, reading.Proven: Error}[evidence.Certainty]
		c.report(r, level, at, "%s: %s", lead, evidence.Clause)
	}
}

// quote shows an id or a tool's name, unless it is not fit to show.
func quote(name string) string {
	const longestName = 80
	if len(name) > longestName || slices.Contains(reading.Leaks(name), reading.LeakSecret) {
		return "(withheld)"
	}
	return fmt.Sprintf("%q", textfile.Clean(name))
}
