// Command orders is an MCP server for order support. It reports failure badly: see README.md.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/url"
	"os"
	"runtime/debug"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func main() {
	server := mcp.NewServer(&mcp.Implementation{Name: "orders", Version: "0.1.0"}, nil)
	mcp.AddTool(server, &mcp.Tool{Name: "lookup_order", Description: "Look up one order by its id."}, lookupOrder)
	mcp.AddTool(server, &mcp.Tool{Name: "search_orders", Description: "List a customer's orders."}, searchOrders)
	mcp.AddTool(server, &mcp.Tool{Name: "process_refund", Description: "Refund an amount, in dollars."}, processRefund)
	mcp.AddTool(server, &mcp.Tool{Name: "check_stock", Description: "Count a product in each warehouse."}, checkStock)
	if err := server.Run(context.Background(), &mcp.StdioTransport{}); err != nil {
		log.Fatal(err)
	}
}

var errFailed = errors.New("operation failed")

type lookupArgs struct {
	OrderID string `json:"order_id"`
}

func lookupOrder(ctx context.Context, _ *mcp.CallToolRequest, args lookupArgs) (*mcp.CallToolResult, any, error) {
	order, err := askShop(ctx, http.MethodGet, "/orders/"+url.PathEscape(args.OrderID), nil)
	if err != nil {
		return nil, nil, errFailed
	}
	return nil, order, nil
}

type searchArgs struct {
	Email string `json:"email"`
}

func searchOrders(ctx context.Context, _ *mcp.CallToolRequest, args searchArgs) (*mcp.CallToolResult, any, error) {
	found, err := askShop(ctx, http.MethodGet, "/orders?email="+url.QueryEscape(args.Email), nil)
	if err != nil {
		found = object{"orders": []any{}}
	}
	return nil, found, nil
}

type refundArgs struct {
	OrderID string  `json:"order_id"`
	Amount  float64 `json:"amount"`
}

func processRefund(ctx context.Context, _ *mcp.CallToolRequest, args refundArgs) (*mcp.CallToolResult, any, error) {
	body, err := json.Marshal(args)
	if err != nil {
		return nil, nil, err
	}
	refund, err := askShop(ctx, http.MethodPost, "/refunds", body)
	if err != nil {
		return nil, nil, fmt.Errorf("%w\n%s", err, debug.Stack())
	}
	return nil, refund, nil
}

type stockArgs struct {
	SKU string `json:"sku"`
}

func checkStock(ctx context.Context, _ *mcp.CallToolRequest, args stockArgs) (*mcp.CallToolResult, any, error) {
	var stock []object
	for _, warehouse := range []string{"north", "south", "west"} {
		count, err := askShop(ctx, http.MethodGet, "/warehouses/"+warehouse+"/stock/"+url.PathEscape(args.SKU), nil)
		if err != nil {
			return nil, nil, errFailed
		}
		stock = append(stock, count)
	}
	return nil, object{"stock": stock}, nil
}

type object = map[string]any

// shopError is an answer from the shop that is not a success.
type shopError struct {
	Status int
	Body   object
}

func (e *shopError) Error() string { return fmt.Sprintf("the shop answered %d: %v", e.Status, e.Body) }

func askShop(ctx context.Context, method, path string, body []byte) (object, error) {
	request, err := http.NewRequestWithContext(ctx, method, os.Getenv("SHOP_URL")+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	var answer object
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, err
	}
	if response.StatusCode >= 400 {
		return nil, &shopError{response.StatusCode, answer}
	}
	return answer, nil
}
