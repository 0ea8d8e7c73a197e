package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"faultline/internal/jsontext"
	"faultline/internal/reading"
	"faultline/sim/internal/backend"
	"faultline/sim/internal/host"
	"faultline/sim/internal/shape"
)

const payloadLimit = 64 << 10

// typedPayload is a tool result or a JSON-RPC error as a learner writes it. For ease of
// typing, a block's text may be a JSON value, which is serialised as a server would.
type typedPayload struct {
	IsError bool           `json:"isError,omitempty"`
	Content []typedBlock   `json:"content,omitempty"`
	Error   *jsonrpc.Error `json:"error,omitempty"`
}

type typedBlock struct {
	Type string          `json:"type"`
	Text json.RawMessage `json:"text"`
}

// parsePayload also returns the top-level keys that never reach the agent.
func parsePayload(text string) (reply shape.Reply, ignored []string, err error) {
	if len(text) > payloadLimit {
		return reply, nil, fmt.Errorf("a payload may be at most %d KiB", payloadLimit>>10)
	}
	var keys map[string]json.RawMessage
	if err := jsontext.Unmarshal([]byte(text), &keys); err != nil {
		return reply, nil, err
	}
	// Go would match "iserror" to the flag; a client in any other language would not.
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		if !slices.Contains([]string{"isError", "content", "error"}, key) {
			ignored = append(ignored, key)
			delete(keys, key)
		}
	}
	var rpc jsonrpc.Error
	if raw := keys["error"]; keys["content"] == nil && json.Unmarshal(raw, &rpc) == nil && rpc.Code != 0 {
		return shape.Reply{Error: &jsonrpc.Error{Code: rpc.Code, Message: rpc.Message}}, ignored, nil
	}
	result := &mcp.CallToolResult{Content: []mcp.Content{}}
	if flag := keys["isError"]; flag != nil && json.Unmarshal(flag, &result.IsError) != nil {
		return reply, nil, errors.New(`"isError" must be true or false, without quotes`)
	}
	var blocks []typedBlock
	if json.Unmarshal(keys["content"], &blocks) != nil {
		return reply, nil, errors.New(`"content" must be a list of blocks, such as [{"type": "text", "text": "..."}]`)
	}
	for _, block := range blocks {
		if block.Type != "text" || block.Text == nil {
			return reply, nil, errors.New(`each block needs "type": "text" and a "text"`)
		}
		body := jsontext.Encode(block.Text)
		_ = json.Unmarshal(block.Text, &body) // succeeds for a string, which is then used as it is
		result.Content = append(result.Content, &mcp.TextContent{Text: body})
	}
	return shape.Reply{Result: result}, ignored, nil
}

// Understanding is what an agent can and cannot tell from a payload.
type Understanding struct{ Known, Unknown, Ignored []string }

// Understand reads a payload as the agent will. Invalid JSON is reported with its line and column.
func Understand(payload string) (Understanding, error) {
	reply, ignored, err := parsePayload(payload)
	if err != nil {
		return Understanding{}, err
	}
	u := Understanding{Ignored: ignored}
	u.Known, u.Unknown = reading.Read(host.Seen(reply)).Understood()
	return u, nil
}

// Draft returns, as a payload to edit, what the scenario's tool first sends under a setup.
func Draft(s Scenario, setup Setup) (string, error) {
	if setup.Payload != "" {
		return setup.Payload, nil
	}
	config, err := configure(s, setup)
	if err != nil {
		return "", err
	}
	b := backend.New(s)
	focus := b.Records[slices.IndexFunc(b.Records, func(r *backend.Record) bool { return r.Call.Name == s.Focus().Name })]
	if focus.Fault != nil && focus.Fault.Renamed != "" {
		return "", errors.New("no tool runs here: the SDK itself answers a call to an unknown tool")
	}
	outcome := b.Do(focus, focus.Call.Args)
	reply, _ := config.Shape.Report(func() backend.Outcome { return outcome }, b.Wait)
	draft := typedPayload{Error: reply.Error}
	if reply.Result != nil {
		_, text := host.Seen(reply)
		if !json.Valid([]byte(text)) {
			text = jsontext.Encode(text)
		}
		draft.IsError, draft.Content = reply.Result.IsError, []typedBlock{{"text", json.RawMessage(text)}}
	}
	return tighten(jsontext.Indent([]byte(jsontext.Encode(draft)))), nil
}

// tighten puts the one content block on its list's lines, so that a draft fits a small window.
func tighten(draft string) string {
	head, rest, found := strings.Cut(draft, "\"content\": [\n    {\n      \"type\": \"text\",\n      ")
	if !found {
		return draft
	}
	body := strings.ReplaceAll(strings.TrimSuffix(rest, "\n    }\n  ]\n}"), "\n      ", "\n  ")
	return head + `"content": [{"type": "text", ` + body + "}]\n}"
}
