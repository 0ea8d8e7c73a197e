package host

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"faultline/sim/internal/shape"
)

// Frame is one JSON-RPC message, as sent.
type Frame struct {
	From    string          `json:"from"`
	Message json.RawMessage `json:"message"`
}

// wire joins an MCP client to a server in process and keeps what passes between them.
type wire struct {
	client *mcp.ClientSession
	server *mcp.ServerSession

	mu     sync.Mutex
	frames []Frame
}

// tap records before it writes. The SDK's own logging transport records afterwards,
// and so can show a reply ahead of its request.
type tap struct {
	io.WriteCloser
	from string
	wire *wire
}

func (t tap) Write(p []byte) (int, error) {
	t.wire.mu.Lock()
	t.wire.frames = append(t.wire.frames, Frame{t.from, bytes.Clone(bytes.TrimSpace(p))})
	t.wire.mu.Unlock()
	return t.WriteCloser.Write(p)
}

func connect(ctx context.Context, server *mcp.Server) (*wire, error) {
	w := &wire{}
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	var err error
	if w.server, err = server.Connect(ctx, &mcp.IOTransport{Reader: serverIn, Writer: tap{serverOut, "server", w}}, nil); err != nil {
		return nil, fmt.Errorf("starting the MCP server: %w", err)
	}
	client := mcp.NewClient(&mcp.Implementation{Name: "faultline", Version: "1.0.0"},
		&mcp.ClientOptions{Capabilities: &mcp.ClientCapabilities{}})
	if w.client, err = client.Connect(ctx, &mcp.IOTransport{Reader: clientIn, Writer: tap{clientOut, "client", w}}, nil); err != nil {
		return nil, errors.Join(fmt.Errorf("connecting the MCP client: %w", err), w.server.Close())
	}
	return w, nil
}

// close ends both sessions and returns the frames.
func (w *wire) close() []Frame {
	// Each side reports the other's departure as an error, which is the point of closing.
	_, _ = w.client.Close(), w.server.Close()
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.frames
}

func (w *wire) listTools(ctx context.Context) ([]string, error) {
	list, err := w.client.ListTools(ctx, nil)
	if err != nil {
		return nil, fmt.Errorf("listing tools: %w", err)
	}
	names := make([]string, len(list.Tools))
	for i, tool := range list.Tools {
		names[i] = tool.Name
	}
	return names, nil
}

// reply is a tool's answer, reduced to what a tool_result block can carry.
type reply struct {
	flagged  bool
	text     string
	protocol bool
}

func (w *wire) call(ctx context.Context, tool string, args map[string]any) (reply, error) {
	params := &mcp.CallToolParams{Name: tool}
	if args != nil {
		params.Arguments = args
	}
	result, err := w.client.CallTool(ctx, params)
	rpc, protocol := errors.AsType[*jsonrpc.Error](err)
	if err != nil && !protocol {
		return reply{}, fmt.Errorf("calling %s: %w", tool, err)
	}
	flagged, text := Seen(shape.Reply{Result: result, Error: rpc})
	return reply{flagged, text, protocol}, nil
}

// Seen returns what a model is shown of a reply: the flag and the text blocks.
func Seen(r shape.Reply) (flagged bool, text string) {
	if r.Error != nil {
		return true, fmt.Sprintf("MCP error %d: %s", r.Error.Code, r.Error.Message)
	}
	var texts []string
	for _, block := range r.Result.Content {
		if text, ok := block.(*mcp.TextContent); ok {
			texts = append(texts, text.Text)
		}
	}
	return r.Result.IsError, strings.Join(texts, "\n")
}
