package sim_test

import (
	"encoding/json"
	"regexp"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"faultline/sim"
)

func serve(t *testing.T, s sim.Scenario, shape string, now func() time.Time) *mcp.ClientSession {
	t.Helper()
	server, err := sim.NewServer(s, shape, now)
	if err != nil {
		t.Fatal(err)
	}
	serverEnd, clientEnd := mcp.NewInMemoryTransports()
	if _, err := server.Connect(t.Context(), serverEnd, nil); err != nil {
		t.Fatal(err)
	}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), clientEnd, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = session.Close() })
	return session
}

func TestServerGivesNoFaultAway(t *testing.T) {
	telltale := regexp.MustCompile(`(?i)fault|fail|error|outage|simul|scenario|shape|time.?out|expired|limit`)
	for _, s := range lab(t).Scenarios() {
		session := serve(t, s, "swallowed", time.Now)
		tools, err := session.ListTools(t.Context(), nil)
		if err != nil || len(tools.Tools) == 0 {
			t.Fatalf("%s: %v", s.ID, err)
		}
		advertised, _ := json.Marshal([]any{tools, session.InitializeResult()})
		if word := telltale.Find(advertised); word != nil {
			t.Errorf("%s advertises %q", s.ID, word)
		}
	}
}

func TestRealWaitingClearsAServedFault(t *testing.T) {
	now := time.Unix(0, 0)
	session := serve(t, scenario(t, "rate-limited"), "structured", func() time.Time { return now })
	for _, step := range []struct {
		wait   time.Duration
		failed bool
	}{{time.Hour, true}, {5 * time.Second, true}, {30 * time.Second, false}} {
		now = now.Add(step.wait)
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "lookup_order", Arguments: map[string]any{"order_id": "K204"}})
		if err != nil || result.IsError != step.failed {
			t.Fatalf("after %s: %+v (%v)", step.wait, result, err)
		}
	}
}
