// Command solution-go is the reference solution of the build exercise.
package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"log"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type object = map[string]any

func main() {
	s := shop{url: os.Getenv("SHOP_URL"), client: &http.Client{Timeout: requestTimeout}}
	server := mcp.NewServer(&mcp.Implementation{Name: "orders", Version: "1.0.0"}, nil)
	addTool(server, "lookup_order", "Look up one order by its id, such as K1234.", s.lookupOrder)
	addTool(server, "search_orders", "List a customer's orders. An empty list means that there are none.", s.searchOrders)
	addTool(server, "process_refund", "Refund an amount, in dollars. Each call is a new refund.", s.processRefund)
	addTool(server, "check_stock", "Count a product in each warehouse.", s.checkStock)
	if err := server.Run(context.Background(), &mcp.StdioTransport{}); err != nil {
		log.Fatal(err)
	}
}

// addTool lets a tool fail only with a failure, so that no raw error can reach the agent.
func addTool[Args any](server *mcp.Server, name, description string, tool func(context.Context, Args) (object, *failure)) {
	mcp.AddTool(server, &mcp.Tool{Name: name, Description: description},
		func(ctx context.Context, _ *mcp.CallToolRequest, args Args) (*mcp.CallToolResult, any, error) {
			answer, f := tool(ctx, args)
			if f != nil {
				return f.result(), nil, nil
			}
			return nil, answer, nil
		})
}

type lookupArgs struct {
	OrderID string `json:"order_id"`
}

func (s shop) lookupOrder(ctx context.Context, args lookupArgs) (object, *failure) {
	return s.ask(ctx, request{method: http.MethodGet, path: "/orders/" + url.PathEscape(args.OrderID)})
}

type searchArgs struct {
	Email string `json:"email"`
}

func (s shop) searchOrders(ctx context.Context, args searchArgs) (object, *failure) {
	found, f := s.ask(ctx, request{method: http.MethodGet, path: "/orders?email=" + url.QueryEscape(args.Email)})
	if f != nil {
		return nil, f
	}
	if orders, _ := found["orders"].([]any); len(orders) == 0 {
		found["message"] = "The search ran, and this customer has no orders."
	}
	return found, nil
}

type refundArgs struct {
	OrderID string  `json:"order_id"`
	Amount  float64 `json:"amount"`
}

func (s shop) processRefund(ctx context.Context, args refundArgs) (object, *failure) {
	// One key for all the tries of this call, so that the shop pays at most once.
	refund, f := s.ask(ctx, request{method: http.MethodPost, path: "/refunds", body: args, key: rand.Text()})
	if f != nil && f.Category == transient {
		f.Outcome = "unknown"
		f.Message = "The shop did not confirm the refund, so it may have been paid. Someone must check before it is sent again."
	}
	return refund, f
}

type stockArgs struct {
	SKU string `json:"sku"`
}

func (s shop) checkStock(ctx context.Context, args stockArgs) (object, *failure) {
	var (
		stock []object
		down  []string
		last  *failure
	)
	for _, warehouse := range []string{"north", "south", "west"} {
		count, f := s.ask(ctx, request{method: http.MethodGet, path: "/warehouses/" + warehouse + "/stock/" + url.PathEscape(args.SKU)})
		if f != nil {
			down, last = append(down, warehouse), f
			continue
		}
		stock = append(stock, count)
	}
	if last != nil {
		last.Message = fmt.Sprintf("No count from: %s. %s", strings.Join(down, ", "), last.Message)
		last.Partial = stock
		return nil, last
	}
	return object{"stock": stock}, nil
}
