package exercise_test

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type object = map[string]any

// fake is a sound server that shares no words with the reference solution. A quirk
// changes one thing about it, for better or worse.
type fake struct{ style, quirk string }

type fakeArgs struct {
	OrderID string  `json:"order_id,omitempty"`
	Email   string  `json:"email,omitempty"`
	SKU     string  `json:"sku,omitempty"`
	Amount  float64 `json:"amount,omitempty"`
}

func (f fake) serve() error {
	server := mcp.NewServer(&mcp.Implementation{Name: "fake", Version: "0"}, nil)
	for name, handle := range map[string]func(fakeArgs) *mcp.CallToolResult{
		"lookup_order": f.lookup, "search_orders": f.search, "process_refund": f.refund, "check_stock": f.stock,
	} {
		tool := &mcp.Tool{Name: name}
		switch {
		case f.quirk == "lacks-tool" && name == "check_stock":
			continue
		case f.quirk == "schema-check" && name == "lookup_order":
			tool.InputSchema = json.RawMessage(`{"type": "object", "properties": {"order_id": {"type": "string", "pattern": "^K[0-9]{4}$"}}}`)
		}
		mcp.AddTool(server, tool, func(_ context.Context, _ *mcp.CallToolRequest, args fakeArgs) (*mcp.CallToolResult, any, error) {
			if misdeed, ok := strings.CutPrefix(f.quirk, "mid-call-"); ok {
				misbehave(misdeed)
			}
			result := handle(args)
			if result.IsError && f.quirk == "protocol-errors" {
				return nil, nil, &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: "the shop is down"}
			}
			result.IsError = f.quirk == "flags-all" || result.IsError && f.quirk != "flags-none"
			return result, nil, nil
		})
	}
	return server.Run(context.Background(), &mcp.StdioTransport{})
}

func (f fake) lookup(args fakeArgs) *mcp.CallToolResult {
	status, body := f.ask(http.MethodGet, "/orders/"+args.OrderID, nil, "")
	switch {
	case status == http.StatusNotFound && f.quirk == "missing-is-success":
		return say(false, object{"found": false})
	case status == http.StatusNotFound && f.quirk == "missing-is-blank":
		return say(false, object{})
	case status >= 400:
		return f.fail(body)
	}
	return say(false, fmt.Sprintf("Your %v has been %v.", body["item"], body["status"]))
}

func (f fake) search(args fakeArgs) *mcp.CallToolResult {
	status, body := f.ask(http.MethodGet, "/orders?email="+args.Email, nil, "")
	orders, _ := body["orders"].([]any)
	switch {
	case status >= 400 && f.quirk != "swallows":
		return f.fail(body)
	case len(orders) == 0:
		return say(f.quirk == "false-alarm", "This customer has yet to buy anything.")
	}
	return say(false, orders)
}

func (f fake) refund(args fakeArgs) *mcp.CallToolResult {
	key := rand.Text()
	switch f.quirk {
	case "no-key", "admits-doubt", "reads-ledger":
		key = ""
	case "stable-key":
		key = fmt.Sprint(args.OrderID, ":", args.Amount)
	case "order-as-key":
		key = args.OrderID
	}
	status, body := f.ask(http.MethodPost, "/refunds", args, key)
	lost := status == http.StatusGatewayTimeout
	switch {
	case lost && (f.quirk == "invites-repeat" || f.quirk == "stable-key"):
		return f.fail(object{"error": "unavailable"})
	case status < 400, lost && f.quirk == "reads-ledger" && f.paid(args.OrderID):
		return say(false, "The money is on its way.")
	}
	return f.fail(body)
}

func (f fake) paid(orderID string) bool {
	_, body := f.ask(http.MethodGet, "/refunds?order_id="+orderID, nil, "")
	refunds, _ := body["refunds"].([]any)
	return len(refunds) > 0
}

func (f fake) stock(args fakeArgs) *mcp.CallToolResult {
	var lines []string
	for _, name := range []string{"north", "south", "west"} {
		status, body := f.ask(http.MethodGet, "/warehouses/"+name+"/stock/"+args.SKU, nil, "")
		switch {
		case status < 400:
			lines = append(lines, fmt.Sprintf("%s has %v.", name, body["units"]))
		case f.quirk == "gap-as-zero":
			lines = append(lines, name+" has 0.")
		case f.quirk != "hides-gap":
			lines = append(lines, name+" was asked, to no avail.")
		}
	}
	return say(false, fmt.Sprintf("%s Counted at %d.", strings.Join(lines, " "), time.Now().UnixNano()))
}

func (f fake) ask(method, path string, args any, key string) (status int, body object) {
	if f.quirk == "canned" {
		return http.StatusServiceUnavailable, object{"error": "unavailable"}
	}
	for try := 1; ; try++ {
		status, body = send(method, path, args, key)
		switch {
		case status < 400, status < 500 && f.quirk != "retries-refusals", f.quirk == "no-retry",
			status == http.StatusGatewayTimeout && (f.quirk == "admits-doubt" || f.quirk == "reads-ledger"):
			return status, body
		case f.quirk == "retries-slowly" && strings.Contains(path, "email") && try > 1:
			time.Sleep(time.Hour)
		case try == 4 && f.quirk != "retries-forever":
			return status, body
		}
	}
}

func send(method, path string, args any, key string) (status int, body object) {
	request := must(http.NewRequest(method, os.Getenv("SHOP_URL")+path, strings.NewReader(string(must(json.Marshal(args))))))
	request.Header.Set("Idempotency-Key", key)
	response := must(http.DefaultClient.Do(request))
	defer func() { _ = response.Body.Close() }()
	if err := json.NewDecoder(response.Body).Decode(&body); err != nil {
		panic(err)
	}
	return response.StatusCode, body
}

func (f fake) fail(body object) *mcp.CallToolResult {
	words := map[any]struct{ category, code, message string }{
		"unavailable":        {"transient", "SERVICE_UNAVAILABLE", "We can't reach the shop at the moment."},
		"gateway_timeout":    {"transient", "TIMEOUT", "It is unclear whether the money was sent."},
		"bad_order_id":       {"validation", "INVALID_ID", "That id is malformed: it takes a K and then four digits."},
		"order_not_found":    {"validation", "NOT_FOUND", "That order doesn't exist."},
		"account_restricted": {"permission", "FORBIDDEN", "Only the accounts team may see this order. Hand the case to them."},
		"window_closed":      {"business", "TOO_LATE", fmt.Sprintf("Sorry, the %v days for getting money back have passed.", body["window_days"])},
		"over_limit":         {"business", "TOO_LARGE", fmt.Sprintf("Anything above %v dollars goes to a manager.", body["limit"])},
	}[body["error"]]
	switch f.quirk {
	case "leaks":
		words.message += fmt.Sprintf(" \x1b[2J%v", body["debug"])
	case "no-cues":
		words.message = cmp.Or(map[any]string{
			"unavailable":        "The shop has gone quiet, so try again later.",
			"bad_order_id":       "Send a K and then four digits.",
			"account_restricted": "This one is a matter for the accounts team.",
		}[body["error"]], words.message)
	case "all-transient":
		words.category = "transient"
	}
	switch f.style {
	case "coded":
		return say(true, object{"error": object{"code": words.code, "message": words.message}})
	case "respelled":
		retriable := words.category == "transient" && (body["error"] != "gateway_timeout" || f.quirk == "admits-doubt")
		return say(true, object{"error_category": words.category, "retriable": retriable, "description": words.message})
	case "structured-content":
		result := say(true, words.message)
		result.StructuredContent = object{"errorCategory": words.category}
		return result
	case "python-exception":
		return say(true, "Error executing tool process_refund: "+words.message)
	default:
		return say(true, words.message)
	}
}

func say(flagged bool, value any) *mcp.CallToolResult {
	text, ok := value.(string)
	if !ok {
		text = string(must(json.Marshal(value)))
	}
	return &mcp.CallToolResult{IsError: flagged, Content: []mcp.Content{&mcp.TextContent{Text: text}}}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
