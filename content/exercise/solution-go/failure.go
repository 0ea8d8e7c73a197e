package main

import (
	"encoding/json"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const transient = "transient"

// failure is all that the agent learns of something that went wrong.
type failure struct {
	Category  string   `json:"errorCategory"`
	Retryable bool     `json:"isRetryable"` // always false: what is worth retrying has been retried
	Message   string   `json:"message"`
	Attempts  int      `json:"attempts,omitempty"`
	Outcome   string   `json:"outcome,omitempty"`
	Partial   []object `json:"partialResults,omitempty"`
}

func (f *failure) result() *mcp.CallToolResult {
	text, _ := json.Marshal(f) // it holds only strings, numbers and decoded JSON
	return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: string(text)}}}
}

// refusal words the shop's answer afresh, since the answer itself holds internals.
func refusal(answer object) *failure {
	because := func(category, format string, args ...any) *failure {
		return &failure{Category: category, Message: fmt.Sprintf(format, args...)}
	}
	switch answer["error"] {
	case "bad_order_id":
		return because("validation", "An order id is the letter K and four digits.")
	case "bad_amount":
		return because("validation", "The amount must be above zero.")
	case "order_not_found":
		return because("validation", "No order has this id. A search by email will list the customer's orders.")
	case "account_restricted":
		return because("permission", "Only the accounts team has access to this order.")
	case "window_closed":
		return because("business", "Refunds end %v days after delivery, and this order is past that.", answer["window_days"])
	case "over_limit":
		return because("business", "Refunds over $%v need a supervisor, who can review this one.", answer["limit"])
	default:
		return because("internal", "The shop refused for a reason that this tool does not know. It has been logged.")
	}
}
