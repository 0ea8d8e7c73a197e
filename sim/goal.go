package sim

import (
	"fmt"
	"slices"
	"strings"
)

// Goal is what a repaired payload has to bring about, beyond a correct verdict.
type Goal struct {
	Calls    int      `yaml:"calls"`    // the most tool calls allowed
	Mentions []string `yaml:"mentions"` // the answer holds at least one of these
}

// Unmet says how a run falls short of the goal, or returns "" if it does not.
func (g Goal) Unmet(r Result) string {
	mentioned := func(text string) bool { return strings.Contains(strings.ToLower(r.Answer), strings.ToLower(text)) }
	switch {
	case r.Verdict != Correct:
		return r.Because
	case r.ToolCalls > g.Calls:
		return fmt.Sprintf("It took %s where %d would do.", count(r.ToolCalls, "call"), g.Calls)
	case len(g.Mentions) > 0 && !slices.ContainsFunc(g.Mentions, mentioned):
		return "The agent stops as it should, but its answer leaves out the rule's figure."
	default:
		return ""
	}
}
