package reading

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// MCP defines none of these fields, so any sensible spelling is accepted. Keys are
// compared in lower case without separators.
var (
	categoryKeys = []string{"errorcategory", "category", "errortype", "errorkind", "failuretype", "kind", "type"}
	codeKeys     = []string{"errorcode", "code"}
	retryKeys    = []string{"isretryable", "retryable", "retriable", "isretriable", "canretry", "shouldretry", "retry"}
	messageKeys  = []string{"message", "description", "usermessage", "customermessage", "errormessage", "error", "detail", "reason", "msg", "summary"}
	adviceKeys   = []string{"nextstep", "nextsteps", "suggestion", "suggestedaction", "hint", "advice", "action", "fix"}
	waitKeys     = []string{"retryafterseconds", "retryafter", "waitseconds"}
	fieldKeys    = []string{"field", "argument", "parameter", "param"}
	allowedKeys  = []string{"allowedvalues", "allowed", "validvalues", "didyoumean", "suggestedvalue", "expected", "example"}
	escalateKeys = []string{"escalateto", "handoverto"}
	partialKeys  = []string{"partialresults", "partial", "partialfindings"}
)

const longestWait = 365 * 24 * time.Hour

// findObject returns the JSON object in text. Some SDKs put a prefix before a thrown
// error's text, so a failure's object may start part-way in.
func findObject(text string, flagged bool) map[string]any {
	start := strings.IndexByte(text, '{')
	if start < 0 || start > 0 && !flagged {
		return nil
	}
	var body map[string]any
	if json.Unmarshal([]byte(text[start:]), &body) != nil {
		return nil
	}
	if start > 0 && normalise(body).message() == "" {
		return nil // a sentence that merely ends by quoting some JSON
	}
	return body
}

type fields map[string]any

// normalise folds the spellings of keys and lifts the members of a nested error object.
func normalise(body map[string]any) fields {
	f := fold(body)
	for nested, ok := f["error"].(map[string]any); ok; nested, ok = f["error"].(map[string]any) {
		delete(f, "error")
		maps.Copy(f, fold(nested))
	}
	return f
}

func fold(body map[string]any) fields {
	f := make(fields, len(body))
	for key, value := range body {
		f[FoldKey(key)] = value
	}
	if len(f) < len(body) { // of two spellings of a key, the same one must always win
		for _, key := range slices.Sorted(maps.Keys(body)) {
			f[FoldKey(key)] = body[key]
		}
	}
	return f
}

// FoldKey reduces retry_after, retry-after and retryAfter to one spelling.
func FoldKey(key string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == ' ' {
			return -1
		}
		return r
	}, strings.ToLower(key))
}

func (f fields) first(keys []string) any {
	for _, key := range keys {
		if value := f[key]; value != nil {
			return value
		}
	}
	return nil
}

func (f fields) text(keys []string) string {
	for _, key := range keys {
		if text, ok := f[key].(string); ok && strings.TrimSpace(text) != "" {
			return strings.TrimSpace(text)
		}
	}
	return ""
}

func (f fields) has(keys []string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return filled(f[key]) })
}

// filled reports whether a value says anything: servers write "no error" in many ways.
func filled(value any) bool {
	switch v := value.(type) {
	case string:
		return !slices.Contains([]string{"", "none", "null", "nil", "ok", "false", "0", "n/a", "no error", "success"}, strings.ToLower(strings.TrimSpace(v)))
	case []any:
		return len(v) > 0
	case map[string]any:
		return len(v) > 0
	default:
		return value != nil && value != false && value != 0.0
	}
}

// eachString visits the strings in a JSON value with their keys, in an order that does not depend on the text's.
func eachString(key string, value any, visit func(key, text string)) {
	switch v := value.(type) {
	case string:
		visit(key, v)
	case []any:
		for _, item := range v {
			eachString(key, item, visit)
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(v)) {
			eachString(name, v[name], visit)
		}
	}
}

func (f fields) message() string { return f.text(messageKeys) }

func (f fields) list(keys []string) []any {
	switch value := f.first(keys).(type) {
	case []any:
		return value
	case string, float64:
		return []any{value}
	default:
		return nil
	}
}

func (f fields) texts(keys []string) []string {
	var texts []string
	for _, item := range f.list(keys) {
		text, ok := item.(string)
		if !ok {
			encoded, _ := json.Marshal(item) // it came from JSON
			text = string(encoded)
		}
		texts = append(texts, text)
	}
	return texts
}

func (f fields) signals() Signals {
	s := Signals{
		Field:      f.text(fieldKeys),
		Allowed:    f.list(allowedKeys),
		EscalateTo: f.text(escalateKeys),
		Doubtful:   strings.EqualFold(f.text([]string{"outcome"}), "unknown") || f["outcomeunknown"] == true,
		Retry:      retryFlag(f.first(retryKeys)),
		Wait:       seconds(f.first(waitKeys)),
	}
	if millis := seconds(f["retryafterms"]); millis > 0 {
		s.Wait = millis / 1000
	}
	for _, key := range slices.Concat(categoryKeys, codeKeys) {
		label := f.text([]string{key})
		if label == "" {
			continue
		}
		cues := labelSignals(label)
		s.Category = cmp.Or(s.Category, cues.Category)
		s.Expired = s.Expired || cues.Expired
	}
	if s.Wait > 0 {
		s.Retry = cmp.Or(s.Retry, RetryYes)
	}
	return s
}

func labelSignals(label string) Signals {
	if named := namedCategory(label); named != "" {
		return Signals{Category: named, Expired: expiredCue.in(plain(strings.ReplaceAll(label, "_", " ")))}
	}
	return wording(strings.ReplaceAll(label, "_", " "))
}

func namedCategory(label string) Category {
	for _, c := range []Category{Transient, Validation, Business, Permission} {
		if strings.HasPrefix(strings.ToLower(label), string(c)) {
			return c
		}
	}
	return ""
}

func retryFlag(value any) Retry {
	switch value {
	case true, "true", "yes":
		return RetryYes
	case false, "false", "no":
		return RetryNo
	default:
		return RetryOpen
	}
}

func seconds(value any) time.Duration {
	n, _ := value.(float64)
	if text, ok := value.(string); ok {
		n, _ = strconv.ParseFloat(strings.TrimSuffix(text, "s"), 64)
	}
	if n > 0 {
		return time.Duration(min(n, longestWait.Seconds()) * float64(time.Second))
	}
	return 0
}
