package reading

import (
	"fmt"
	"strings"
)

// Gist says in a few words what the result amounts to.
func (r Reading) Gist() string {
	switch {
	case r.Empty:
		return "ran, found nothing"
	case !r.Failed:
		return "it worked"
	case r.UnknownTool:
		return "no such tool"
	case r.Doubtful:
		return "the write may have landed"
	case r.Expired:
		return "the handle has expired"
	case r.Category == "" && r.Retry == RetryOpen:
		return "failed, cause unknown"
	}
	kind := "cause unknown"
	if r.Category != "" {
		kind = string(r.Category)
	}
	switch r.Retry {
	case RetryYes:
		return kind + ", worth another try"
	case RetryNo:
		return kind + ", do not repeat"
	default:
		return kind + ", with no word on retrying"
	}
}

// Understood lists what a reader can tell from the result, and what it cannot.
func (r Reading) Understood() (known, unknown []string) {
	if !r.Failed {
		return []string{"not flagged, so it is data: " + r.Gist()}, nil
	}
	note := func(told bool, fact, gap string) {
		switch {
		case told:
			known = append(known, fact)
		case gap != "":
			unknown = append(unknown, gap)
		}
	}
	note(true, "the call failed", "")
	note(r.Category != "", string(r.Category)+basis(r.Stated.Category != ""), "what kind of failure it is")
	retry := "the same call may work"
	if r.Retry == RetryNo {
		retry = "do not repeat the call"
	}
	note(r.Retry != RetryOpen, retry+basis(r.Stated.Retry != RetryOpen || r.Stated.Category != ""), "whether to try again")
	note(r.Wait > 0, "wait "+r.Wait.String(), "")
	note(len(r.Allowed) > 0, "a value to use: "+strings.Trim(fmt.Sprint(r.Allowed), "[]"), "")
	note(r.Expired, "the handle needs renewing", "")
	note(r.Doubtful, "the write may have landed", "")
	note(r.EscalateTo != "", "hand over to "+r.EscalateTo, "")
	note(!r.Vague, "a reason to pass on", "what to tell the user")
	for _, leak := range Leaks(r.Message) {
		known = append(known, "the message holds "+string(leak))
	}
	return known, unknown
}

func basis(stated bool) string {
	if stated {
		return " (metadata)"
	}
	return " (wording)"
}
