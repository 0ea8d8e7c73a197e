// Package reading is the one place that interprets a tool result. Metadata beats
// wording; where there is none, plain cues in the message count.
package reading

import (
	"cmp"
	"maps"
	"strings"
	"time"
)

// Category is a kind of failure. The zero value means that the result does not say.
type Category string

// The exam guide's four categories, and the channel that lies outside them.
const (
	Transient  Category = "transient"
	Validation Category = "validation"
	Business   Category = "business"
	Permission Category = "permission"
	Protocol   Category = "protocol"
)

// Retry says whether the identical call is worth making again.
type Retry int

// A result may leave the question open.
const (
	RetryOpen Retry = iota
	RetryYes
	RetryNo
)

// Signals are the facts that decide how to recover from a failure.
type Signals struct {
	Category    Category
	Retry       Retry
	Wait        time.Duration
	Field       string // the argument to correct
	Allowed     []any  // values that would be accepted
	Expired     bool   // a handle needs renewing
	Doubtful    bool   // a write may have landed
	UnknownTool bool
	EscalateTo  string
}

// Reading is everything that can be told from one result.
type Reading struct {
	Signals         // Stated and Worded combined; zero for a success
	Stated  Signals // from metadata alone
	Worded  Signals // from the message alone

	Failed  bool
	Empty   bool           // a success that holds nothing
	Message string         // the words meant for a person
	Vague   bool           // a failure whose message is blank or could describe any failure
	Partial []string       // work that survived the failure
	Body    map[string]any // the JSON object in the text, if there is one

	prose  string // the text outside Body
	fields fields // Body, normalised
}

// Read interprets a result's flag and the text that a model sees. It trusts the flag:
// unflagged text is data, whatever it says.
func Read(flagged bool, text string) Reading {
	text = strings.TrimSpace(text)
	if body := findObject(text, flagged); body != nil {
		return read(flagged, "", body)
	}
	return read(flagged, text, nil)
}

// ReadBlocks is Read for a result in parts: its text blocks, and the JSON object that travels
// beside them, such as structuredContent. Where both give a field, the text wins.
func ReadBlocks(flagged bool, blocks []string, beside string) Reading {
	var prose []string
	var objects []map[string]any
	for _, block := range blocks {
		block = strings.TrimSpace(block)
		if object := findObject(block, flagged); object != nil {
			objects = append(objects, object)
		} else if block != "" {
			prose = append(prose, block)
		}
	}
	if !flagged && len(objects) > 1 {
		return Read(false, strings.Join(blocks, "\n")) // a list, sent as one block for each row
	}
	body := findObject(beside, false)
	for _, object := range objects {
		if body == nil {
			body = object
		} else {
			maps.Copy(body, object)
		}
	}
	return read(flagged, strings.Join(prose, "\n"), body)
}

func read(flagged bool, prose string, body map[string]any) Reading {
	r := Reading{Failed: flagged, Body: body, Message: prose, prose: prose, fields: normalise(body)}
	if message := r.fields.message(); message != prose {
		r.Message = strings.TrimSpace(prose + "\n" + message)
	}
	if !flagged {
		r.Empty = isEmpty(prose, body)
		return r
	}
	r.Stated = r.fields.signals()
	r.Worded = wording(r.words())
	r.Signals = combine(r.Stated, r.Worded)
	r.Vague = isStock(r.Message)
	r.Partial = r.fields.texts(partialKeys)
	return r
}

// words is the message together with any advice.
func (r Reading) words() string { return opening(r.Message) + " " + opening(r.fields.text(adviceKeys)) }

func combine(stated, worded Signals) Signals {
	if stated.Category == Transient {
		// A result that calls itself transient is not asking for a different call.
		worded.Allowed, worded.Expired = nil, false
	}
	if stated.Retry == RetryYes {
		worded.Doubtful = false
	}
	s := Signals{
		Category:    cmp.Or(stated.Category, worded.Category),
		Retry:       cmp.Or(stated.Retry, impliedRetry(stated.Category), worded.Retry),
		Wait:        cmp.Or(stated.Wait, worded.Wait),
		Field:       stated.Field,
		Allowed:     stated.Allowed,
		Expired:     stated.Expired || worded.Expired,
		Doubtful:    stated.Doubtful || worded.Doubtful,
		UnknownTool: worded.UnknownTool,
		EscalateTo:  stated.EscalateTo,
	}
	if len(s.Allowed) == 0 {
		s.Allowed = worded.Allowed
	}
	if stated.Retry == RetryOpen && worded.Retry == RetryNo && stated.Category == Transient {
		s.Retry = RetryNo // "we tried already" says more than the category implies
	}
	return s
}

func impliedRetry(c Category) Retry {
	switch c {
	case "":
		return RetryOpen
	case Transient:
		return RetryYes
	default:
		return RetryNo
	}
}
