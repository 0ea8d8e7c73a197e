package check

import (
	"runtime"
	"slices"
	"sync"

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
	for first := 0; first <= len(nodes); first += messagesAtOnce {
		for i, judged := range c.judgeMessages(nodes, first, min(messagesAtOnce, len(nodes)+1-first)) {
			c.absorb(&judged.checker)
			standing = c.round(standing, judged.exchanges, Error)
			if first+i < len(nodes) && userSpeaks(messages[first+i]) {
				standing = nil
			}
		}
	}
	return nil
}

const messagesAtOnce = 1024

type judgedMessage struct {
	checker   checker
	exchanges []exchange
}

// judgeMessages judges the results in a run of messages side by side, since that is most of the work and needs no order.
// One past the last message counts as empty, which leaves the last calls unanswered.
func (c *checker) judgeMessages(nodes []node, first, count int) []judgedMessage {
	blocks := func(i int) []node {
		if i < 0 || i >= len(nodes) {
			return nil
		}
		return nodes[i].member("content").elements()
	}
	judged, workers := make([]judgedMessage, count), runtime.GOMAXPROCS(0)
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for i := worker * count / workers; i < (worker+1)*count/workers; i++ {
				judged[i].checker.text = c.text
				judged[i].exchanges = judged[i].checker.exchanges(blocks(first+i-1), blocks(first+i))
			}
		})
	}
	group.Wait()
	return judged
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
