package check

import (
	"encoding/json"
	"slices"

	"faultline/internal/jsontext"
	"faultline/internal/transcript"
)

// Expected lists the inputs that Run takes.
const Expected = "an MCP tool result, a JSON-RPC response, a tool_result block, a Messages API request or message array, or JSON Lines of these"

// documents tells the formats apart, and sends each to its checks.
func (c *checker) documents(documents []node) error {
	if err := c.series(documents, c.document); err != nil {
		return err
	}
	if c.Results == 0 && c.log.seen && !c.log.pending {
		return c.refuse(documents[0], "these JSON-RPC messages hold no response to a tool call")
	}
	return nil
}

// series takes messages as one conversation, and anything else one at a time.
func (c *checker) series(nodes []node, each func(node) error) error {
	if len(nodes) > 1 && !slices.ContainsFunc(nodes, func(n node) bool { return !isMessage(n) }) {
		return c.conversation(nodes)
	}
	for _, n := range nodes {
		if err := each(n); err != nil {
			return err
		}
	}
	return nil
}

func (c *checker) document(n node) error {
	list, ok := n.value.([]any)
	switch {
	case !ok:
		return c.item(n)
	case len(list) == 0:
		return c.refuse(n, "the list is empty; expected "+Expected)
	case isMessage(node{value: list[0]}):
		return c.conversation(n.elements())
	default:
		return c.series(n.elements(), c.item)
	}
}

func (c *checker) item(n node) error {
	switch {
	case n.text("type") == transcript.ToolResult:
		c.judge(c.blockResult(n))
	case isFrame(n):
		return c.frame(n)
	case n.has("messages"):
		messages := n.member("messages")
		if _, ok := messages.value.([]any); !ok {
			return c.refuse(messages, `"messages" must be a list, not `+messages.kind())
		}
		return c.conversation(messages.elements())
	case isMessage(n):
		// On its own, a message cannot show whether its results were asked for.
		for _, block := range n.member("content").elements() {
			if block.text("type") == transcript.ToolResult {
				c.judge(c.blockResult(block))
			}
		}
	case isPending(n):
	case isResult(n):
		c.judge(c.mcpResult(n, false))
	default:
		return c.refuse(n, "found "+n.kind()+" of no known format; expected "+Expected)
	}
	return nil
}

func isMessage(n node) bool { return n.has("role") }

func isResult(n node) bool {
	return n.has("content", "isError", "is_error", "structuredContent", "structured_content")
}

func isFrame(n node) bool {
	_, rpcError := n.member("error").member("code").value.(json.Number)
	return n.has("jsonrpc") || !isResult(n) && (n.has("method") || isResult(n.member("result")) || rpcError)
}

// refuse says why a value cannot be checked, and where it stands.
func (c *checker) refuse(n node, cause string) error {
	return jsontext.At(c.text, n.at.locate(c.text), cause)
}
