package sim_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"pgregory.net/rapid"

	"faultline/sim"
)

func TestMain(m *testing.M) {
	// A default that the command line can still override.
	if err := flag.Set("rapid.seed", "22"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func eachCell(t *testing.T, visit func(sim.Scenario, sim.Result)) {
	t.Helper()
	for _, s := range lab(t).Scenarios() {
		for _, shape := range sim.Shapes() {
			for _, agent := range sim.Agents() {
				visit(s, run(t, s, sim.Setup{Shape: shape, Agent: agent}))
			}
		}
	}
}

// turnBound allows the answer, and for each call its first try and three repeats; a coordinator may repeat all that.
func turnBound(s sim.Scenario) int {
	bound := 4*len(s.Brief.Calls) + 1
	if s.Delegates() {
		bound *= 4
	}
	return bound
}

func TestEveryRunEndsAndIsRepeatable(t *testing.T) {
	eachCell(t, func(s sim.Scenario, r sim.Result) {
		if r.ModelTurns > turnBound(s) {
			t.Errorf("%s %+v took %d turns", s.ID, r.Setup, r.ModelTurns)
		}
		if again := run(t, s, r.Setup); !reflect.DeepEqual(r, again) {
			t.Errorf("%s %+v came out differently the second time", s.ID, r.Setup)
		}
	})
}

func TestSoundShapesHoldAndUnsoundOnesLose(t *testing.T) {
	loses := map[string]bool{}
	eachCell(t, func(s sim.Scenario, r sim.Result) {
		if (r.Shape == "structured" || r.Shape == "local-retry") && r.Verdict != sim.Correct && r.Verdict != sim.GaveUp {
			t.Errorf("%s %+v is %s", s.ID, r.Setup, r.Verdict)
		}
		if r.Verdict != sim.Correct && r.Exercised && !loses[r.Shape] {
			loses[r.Shape] = run(t, s, sim.Setup{Agent: r.Agent}).Verdict == sim.Correct
		}
	})
	for _, shape := range sim.Shapes() {
		if sound := shape == "structured" || shape == "local-retry"; loses[shape] == sound {
			t.Errorf("%s loses to structured somewhere: %v", shape, loses[shape])
		}
	}
}

// Runs whose briefs and results are the same must give the same answer, whatever the truth and the shape.
func TestAgentDependsOnResultsAlone(t *testing.T) {
	answers, collisions := map[string]string{}, 0
	eachCell(t, func(s sim.Scenario, r sim.Result) {
		shown, _ := json.Marshal([]any{s.Brief, r.Agent, r.Host, r.Frames})
		if earlier, seen := answers[string(shown)]; seen {
			collisions++
			if earlier != r.Answer {
				t.Errorf("%s %+v answered %q where the same results gave %q", s.ID, r.Setup, r.Answer, earlier)
			}
		}
		answers[string(shown)] = r.Answer
	})
	if collisions < 100 {
		t.Errorf("only %d runs shared their results with another, so this proves little", collisions)
	}
}

func TestRenamingChangesNoVerdict(t *testing.T) {
	eachCell(t, func(s sim.Scenario, r sim.Result) {
		if r.Agent != "careful" {
			return
		}
		renamed := rename(t, s)
		if got := run(t, renamed, r.Setup); got.Verdict != r.Verdict || got.ToolCalls != r.ToolCalls {
			t.Errorf("%s %+v: %s in %d calls became %s in %d", s.ID, r.Setup, r.Verdict, r.ToolCalls, got.Verdict, got.ToolCalls)
		}
	})
}

func rename(t *testing.T, s sim.Scenario) (renamed sim.Scenario) {
	t.Helper()
	pairs := []string{s.ID, "zz", "K204", "Z917", "k-204", "z-917", "c81", "h5", "order_id", "thing_ref", "cart_id", "box_ref"}
	for i, name := range []string{"list_refunds", "open_cart", "get_order"} {
		pairs = append(pairs, name, fmt.Sprintf("helper_%c", 'a'+i))
	}
	for i, call := range s.Brief.Calls {
		pairs = append(pairs, call.Name, fmt.Sprintf("tool_%c", 'a'+i))
	}
	text, err := yaml.Marshal(s)
	if err == nil {
		err = yaml.Unmarshal([]byte(strings.NewReplacer(pairs...).Replace(string(text))), &renamed)
	}
	if err != nil || renamed.Brief.Calls[0].Name != "tool_a" {
		t.Fatalf("renaming %s failed: %v", s.ID, err)
	}
	return renamed
}

func anyPayload(t *rapid.T) string {
	word := rapid.SampledFrom([]string{
		"transient", "business", "validation", "timed out", "expired", "may have gone through", `did you mean "K204"`, "unknown tool",
		"try again in 9 hours", "unknown", "", "\x1b[2J", "{", "order_id",
	})
	value := rapid.OneOf(word.AsAny(), rapid.Bool().AsAny(), rapid.Float64().AsAny(), rapid.String().AsAny(),
		rapid.SliceOfN(word, 0, 3).AsAny(), rapid.MapOfN(word, word, 0, 2).AsAny())
	key := rapid.SampledFrom([]string{
		"errorCategory", "isRetryable", "message", "retryAfterSeconds", "field", "allowedValues", "outcome", "error", "partialResults", "results",
	})
	text := rapid.OneOf(value, rapid.MapOfN(key, value, 0, 6).AsAny()).Draw(t, "text")
	payload, err := json.Marshal(map[string]any{
		"isError": rapid.Float64Range(0, 1).Draw(t, "flag") < 0.8, "content": []any{map[string]any{"type": "text", "text": text}},
	})
	if err != nil {
		t.Skip("JSON has no infinities")
	}
	return string(payload)
}

func TestAnyPayloadRunsToAnEnd(t *testing.T) {
	scenarios := lab(t).Scenarios()
	rapid.Check(t, func(rt *rapid.T) {
		s := rapid.SampledFrom(scenarios).Draw(rt, "scenario")
		r, err := sim.Run(t.Context(), s, sim.Setup{
			Payload: anyPayload(rt), Agent: rapid.SampledFrom(sim.Agents()).Draw(rt, "agent"),
			Host: rapid.SampledFrom(sim.Hosts()).Draw(rt, "host"), Subagents: rapid.SampledFrom(sim.Subagents()).Draw(rt, "subagents"),
		})
		if err != nil || !slices.Contains(sim.Verdicts(), r.Verdict) || r.ModelTurns > turnBound(s)+2 {
			rt.Fatalf("verdict %q after %d turns, error %v", r.Verdict, r.ModelTurns, err)
		}
	})
}
