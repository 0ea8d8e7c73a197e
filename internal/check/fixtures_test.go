package check

import (
	"fmt"
	"strings"
	"testing"

	"faultline/internal/jsontext"
)

// The fixtures in this package are model-written, around an imaginary library.
const (
	busy      = `{"errorCategory":"transient","isRetryable":true,"message":"The catalogue is busy. Try again in 5 seconds."}`
	exhausted = `{"errorCategory":"transient","isRetryable":false,"message":"The catalogue is down; tried 3 times."}`
	refused   = `{"errorCategory":"business","isRetryable":false,"message":"Rare books are never lent."}`
	inDoubt   = `{"errorCategory":"transient","isRetryable":false,"outcome":"unknown","message":"The till went quiet."}`
)

func list(items ...string) string  { return "[" + strings.Join(items, ",") + "]" }
func lines(items ...string) string { return strings.Join(items, "\n") + "\n" }
func text(s string) string         { return `{"type":"text","text":` + jsontext.Encode(s) + `}` }
func worked(s string) string       { return `{"content":[` + text(s) + `]}` }
func failed(s string) string       { return `{"isError":true,"content":[` + text(s) + `]}` }

func user(blocks ...string) string { return `{"role":"user","content":` + list(blocks...) + `}` }
func assistant(blocks ...string) string {
	return `{"role":"assistant","content":` + list(blocks...) + `}`
}

func use(id, name, input string) string {
	return fmt.Sprintf(`{"type":"tool_use","id":%s,"name":%s,"input":%s}`, jsontext.Encode(id), jsontext.Encode(name), input)
}

func answer(id string, flagged bool, s string) string {
	return fmt.Sprintf(`{"type":"tool_result","tool_use_id":%q,"is_error":%t,"content":%s}`, id, flagged, jsontext.Encode(s))
}

// turn is the two messages of one call.
func turn(name, input string, flagged bool, s string) string {
	return assistant(use("t", name, input)) + "," + user(answer("t", flagged, s))
}

func callFrame(id int) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":"lend","arguments":{}}}`, id)
}

func resultFrame(id int, result string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"result":%s}`, id, result)
}

func errorFrame(code int, message string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"error":{"code":%d,"message":%q}}`, code, message)
}

func mustRun(tb testing.TB, input string) Report {
	tb.Helper()
	report, err := Run(strings.NewReader(input))
	if err != nil {
		tb.Fatalf("%.300s: %v", input, err)
	}
	return report
}

// verdicts maps the findings expected, as "level rule, level rule", to inputs that must give just those.
type verdicts map[string][]string

const sound = ""

// assert leaves out the note on missing metadata, which any failure in plain words gets.
func (v verdicts) assert(t *testing.T) {
	t.Helper()
	for want, inputs := range v {
		for _, input := range inputs {
			var got []string
			for _, f := range mustRun(t, input).Findings {
				if f.Rule != missingMetadata.id {
					got = append(got, string(f.Level)+" "+f.Rule)
				}
			}
			if got := strings.Join(got, ", "); got != want {
				t.Errorf("%s\n got %q\nwant %q", input, got, want)
			}
		}
	}
}
