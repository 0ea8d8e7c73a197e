package search

import (
	"context"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type toolInput struct {
	Question string `json:"question" jsonschema:"A question in plain words, such as: when should an agent escalate?"`
}

// AddTool offers the search as an MCP tool. The index is asked for on the first call.
func AddTool(server *mcp.Server, index func() (*Index, error)) {
	mcp.AddTool(server, &mcp.Tool{
		Name: "search_course",
		Description: "Search a study course for the Claude Certified Architect – Foundations exam. " +
			"Returns the passages that best answer a question, with their sources. Use it to tutor the user on that exam.",
		Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true, IdempotentHint: true},
	}, func(_ context.Context, _ *mcp.CallToolRequest, in toolInput) (*mcp.CallToolResult, any, error) {
		x, err := index()
		if err != nil {
			return nil, nil, err
		}
		passages, err := x.Ask(in.Question)
		if err != nil {
			return nil, nil, err
		}
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: Markdown(passages)}}}, nil, nil
	})
}
