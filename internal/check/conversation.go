package check

import (
	"slices"

	"faultline/internal/transcript"
)

// conversation checks Messages API messages: their pairing, each result, and repeated calls.
func (c *checker) conversation(nodes []node) error {
	messages := make([]transcript.Message, len(nodes))
	for i, n := range nodes {
		var err error
		if messages[i], err = c.outline(n); err != nil {
			return err
		}
	}
	for _, v := range transcript.CheckPairing(messages) {
		c.pairing(v, nodes[v.Message].at.member("content").element(v.Block))
	}
	var standing failures
	var asked []node
	for i, n := range nodes {
		blocks := n.member("content").elements()
		standing = c.round(standing, c.exchanges(asked, blocks), Error)
		if userSpeaks(messages[i]) {
			standing = nil
		}
		asked = blocks
	}
	c.round(standing, c.exchanges(asked, nil), Error)
	return nil
}

// outline keeps what the pairing rule needs of a message.
func (c *checker) outline(n node) (transcript.Message, error) {
	role, content := n.text("role"), n.member("content")
	switch {
	case role == "tool" || n.has("tool_calls"):
		return transcript.Message{}, c.refuse(n, "this is a Chat Completions message; expected the Messages API's tool_use and tool_result blocks")
	case role != transcript.User && role != transcript.Assistant && role != "system":
		return transcript.Message{}, c.refuse(n.member("role"), `a message needs the role "user" or "assistant"`)
	}
	if text, ok := content.value.(string); ok {
		return transcript.Say(role, text), nil
	}
	if _, ok := content.value.([]any); !ok {
		return transcript.Message{}, c.refuse(content, "a message's content must be a string or a list of blocks, not "+content.kind())
	}
	message := transcript.Message{Role: role}
	for _, block := range content.elements() {
		if block.text("type") == "" {
			return message, c.refuse(block, `a block must be an object with a "type"`)
		}
		message.Content = append(message.Content, transcript.Block{Type: block.text("type"), ID: block.text("id"), ToolUseID: block.text("tool_use_id")})
	}
	return message, nil
}

func (c *checker) pairing(v transcript.Violation, at *place) {
	switch id := quote(v.ID); v.Breach {
	case transcript.Unanswered:
		c.report(missingResult, Error, at, "Call %s has no tool_result in the next message", id)
	case transcript.Duplicate:
		c.report(duplicateResult, Error, at, "Call %s already has a tool_result", id)
	case transcript.Orphaned:
		c.report(orphanResult, Error, at, "The result for %s answers no call in the message before", id)
	case transcript.Misplaced:
		c.report(misplacedResult, Error, at, "The result for %s does not stand at the start of a user message", id)
	}
}

// exchanges judges the results among answers, and joins them to the calls among asked.
func (c *checker) exchanges(asked, answers []node) []exchange {
	var exchanges []exchange
	byID := map[string]int{}
	for _, block := range asked {
		if block.text("type") == transcript.ToolUse {
			byID[block.text("id")] = len(exchanges)
			exchanges = append(exchanges, exchange{call: newCall(block.at, block.text("name"), block.member("input").value)})
		}
	}
	for _, block := range answers {
		if block.text("type") != transcript.ToolResult {
			continue
		}
		r := c.blockResult(block)
		if i, ok := byID[block.text("tool_use_id")]; ok && !exchanges[i].answered {
			r.call = exchanges[i].call
			exchanges[i].answered, exchanges[i].read = true, c.judge(r)
		} else {
			c.judge(r)
		}
	}
	return exchanges
}

func userSpeaks(m transcript.Message) bool {
	return m.Role == transcript.User && slices.ContainsFunc(m.Content, func(b transcript.Block) bool { return b.Type != transcript.ToolResult })
}
