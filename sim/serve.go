package sim

import (
	"context"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"faultline/sim/internal/host"
)

// NewServer returns an MCP server that offers a scenario's tools in a shape, for any client to use.
// The time that passes on now between requests passes for the backend too, so a real wait clears a fault.
func NewServer(s Scenario, shape string, now func() time.Time) (*mcp.Server, error) {
	config, err := configure(s, Setup{Shape: shape})
	if err != nil {
		return nil, err
	}
	server := host.NewServer(s, config.Shape)
	var mu sync.Mutex
	last := now()
	catchUp := func() {
		mu.Lock()
		defer mu.Unlock()
		current := now()
		server.Wait(current.Sub(last))
		last = current
	}
	server.AddReceivingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
			catchUp()
			return next(ctx, method, request)
		}
	})
	return server.Server, nil
}
