package exercise

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"faultline/internal/exercise/shop"
	"faultline/internal/reading"
)

// finding is why a check failed, and the trial that shows it. Nil means that all is well,
// so cmp.Or picks the first finding of several.
type finding struct {
	trial   *trial
	problem string
}

// unless returns a finding if the trial does not meet an expectation.
func (t *trial) unless(met bool, format string, args ...any) *finding {
	if met {
		return nil
	}
	return &finding{t, fmt.Sprintf(format, args...)}
}

func (t *trial) answered() *finding {
	return cmp.Or(
		t.unless(!t.overdue, "The server was still retrying when its time ran out."),
		t.unless(len(t.statuses) <= shop.MaxTries, "The server kept asking, more than %d times.", shop.MaxTries),
		t.unless(!t.reply.Protocol, "This came back as a JSON-RPC error, which a client need not show to the model."),
	)
}

// consulted is what keeps a canned answer from passing.
func (t *trial) consulted() *finding {
	return cmp.Or(t.answered(), t.unless(len(t.statuses) > 0, "The server answered without asking the shop."))
}

func (t *trial) succeeded() *finding {
	return cmp.Or(t.consulted(), t.unless(!t.reply.Flagged, "The shop answered, but the result is flagged as an error."))
}

func (t *trial) delivered() *finding {
	return cmp.Or(t.succeeded(), t.unless(slices.ContainsFunc(t.facts, t.mentions),
		"The result leaves out what the shop sent, such as %q.", t.facts[0]))
}

func (t *trial) flagged() *finding {
	return t.unless(t.reply.Flagged, "The call failed, but the result has no isError flag, so the agent takes it for an answer.")
}

func (t *trial) failed() *finding { return cmp.Or(t.consulted(), t.flagged()) }

func (t *trial) specific() *finding {
	return t.unless(!t.read.Vague, "The message could describe any failure, so the agent has no reason to pass on.")
}

func (t *trial) final() *finding {
	return t.unless(t.read.Retry != reading.RetryYes, "The result invites a retry, but the same call would be refused again.")
}

// category ignores the wording of a trace, where any cue may turn up by chance.
func (t *trial) category() reading.Category {
	if slices.Contains(reading.Leaks(t.read.Message), reading.LeakTrace) {
		return t.read.Stated.Category
	}
	return t.read.Category
}

func (t *trial) readsAs(want reading.Category) *finding {
	got := t.category()
	return cmp.Or(
		t.unless(got != "", "Neither a label nor plain words say that this is a %s failure.", want),
		t.unless(got == want, "This reads as a %s failure, but it is a %s one.", got, want),
	)
}

// explains reports whether an unlabelled result gives one of the README's facts in a sentence,
// which spares the learner from guessing the reader's cues.
func (t *trial) explains(facts ...string) bool {
	return t.read.Stated.Category == "" && sayable(t.read.Message) && slices.ContainsFunc(facts, t.mentions)
}

// statesRule expects the figure that the shop's rule turns on, and a sentence to go with it.
func (t *trial) statesRule(figure int) *finding {
	texts := []string{t.read.Message}
	for _, value := range t.read.Body { // the words for the customer may have a field of their own
		if text, ok := value.(string); ok {
			texts = append(texts, text)
		}
	}
	return cmp.Or(
		t.unless(slices.ContainsFunc(texts, sayable), "The result has no plain sentence that could be said to a customer."),
		t.unless(t.mentions(strconv.Itoa(figure)), "The result leaves out the rule's figure, %d.", figure),
	)
}

// sayable reports whether text is a specific sentence with no raw output in it.
func sayable(text string) bool {
	const fewestWords = 4
	// The Python SDK puts this before the message of an exception.
	text = strings.TrimPrefix(text, "Error executing tool "+refundTool+": ")
	words := slices.DeleteFunc(strings.Fields(text), func(word string) bool {
		return strings.Contains(word, "_") || !strings.ContainsFunc(word, unicode.IsLetter)
	})
	raw := strings.ContainsAny(text, "{}") || strings.Contains(text, " 422") || len(leaks(text)) > 0
	return len(words) >= fewestWords && !raw && !reading.Read(true, text).Vague
}

// leaks names the kinds of internal detail in text.
func leaks(text string) []string {
	var kinds []string
	for _, leak := range reading.Leaks(text) {
		kinds = append(kinds, string(leak))
	}
	if strings.Contains(text, shop.Table) {
		kinds = append(kinds, "a table name")
	}
	return kinds
}
