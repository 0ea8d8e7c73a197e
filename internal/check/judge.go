package check

import (
	"slices"
	"strings"

	"faultline/internal/reading"
)

// judge applies the rules for one result, and returns it as its author meant it to be read.
func (c *checker) judge(r result) reading.Reading {
	c.Results++
	c.latest = r
	read := reading.ReadBlocks(r.meant, r.texts, r.beside)
	switch {
	case r.format == rpcErrorFormat:
		c.leaks(r)
	case r.meant:
		c.failure(r, read)
		c.leaks(r)
	default:
		return c.success(r, read)
	}
	return read
}

func (c *checker) success(r result, read reading.Reading) reading.Reading {
	admission := read.Admission()
	if r.call.relays(admission) {
		admission = reading.Evidence{}
	}
	switch {
	case admission.Found():
		broken := unflaggedFailure
		if read.Empty {
			broken = failureAsEmpty
		}
		c.weigh(broken, r.at, "The result is not flagged as an error", admission)
		c.leaks(r)
		return reading.ReadBlocks(true, r.texts, r.beside)
	case r.format == mcpFormat && r.text() == "" && !r.media && !r.malformed:
		c.report(emptyContent, Note, r.at.member("content"), "The result has no text")
	}
	if !r.call.readsFile() {
		c.weigh(silentPartial, r.at, "The result is incomplete", read.Shortfall())
	}
	return read
}

func (c *checker) failure(r result, read reading.Reading) {
	content := r.at.member("content")
	switch empty := read.FoundNothing(); {
	case r.text() == "" && r.malformed:
		return
	case r.text() == "" && r.format == blockFormat:
		c.report(emptyErrorContent, Error, content, "The error has no text")
		return
	case r.text() == "":
		c.report(noVisibleText, Error, content, "The error has no text block with anything in it")
		return
	case empty.Found() && !r.call.runsCode():
		c.weigh(emptyAsError, r.at, "The result is flagged as an error", empty)
		return
	case read.Uninformative():
		c.report(uninformative, Warning, content, "The message is blank, or could describe any failure")
	}
	c.weigh(wrongCategory, content, "The metadata contradicts the message", read.WrongCategory())
	c.weigh(wrongRetryable, content, "The metadata contradicts the message", read.WrongRetry())
	var missing []string
	if read.Stated.Category == "" {
		missing = append(missing, "category")
	}
	if read.Stated.Retry == reading.RetryOpen {
		missing = append(missing, "retry flag")
	}
	// An SDK answers an unknown tool by itself; the tool's author has no say.
	if len(missing) > 0 && !read.UnknownTool {
		c.report(missingMetadata, Note, content, "The error has no %s", strings.Join(missing, " and no "))
	}
}

func (c *checker) leaks(r result) {
	for _, leak := range reading.LeaksBeyond(r.call.input, slices.Concat(r.texts, []string{r.beside})...) {
		// The output of the user's own code is what they asked to see.
		if leak == reading.LeakSecret || !r.call.runsCode() {
			c.report(leakRules[leak], Warning, r.at, "The error holds %s", leak)
		}
	}
}
