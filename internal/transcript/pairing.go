package transcript

import "fmt"

// Breach is a way to break the pairing rule.
type Breach string

// Each tool_use needs exactly one tool_result, in the next message, ahead of any other block.
const (
	Unanswered Breach = "unanswered"
	Duplicate  Breach = "duplicate"
	Orphaned   Breach = "orphaned"
	Misplaced  Breach = "misplaced"
)

// Violation is one breach of the pairing rule, and where it stands.
type Violation struct {
	Breach         Breach
	Message, Block int
	ID             string
}

func (v Violation) String() string {
	switch v.Breach {
	case Unanswered:
		return fmt.Sprintf("tool_use %q has no tool_result in the next message", v.ID)
	case Duplicate:
		return fmt.Sprintf("tool_use %q has more than one tool_result", v.ID)
	case Orphaned:
		return fmt.Sprintf("tool_result %q answers no tool_use in the message before", v.ID)
	default:
		return fmt.Sprintf("tool_result %q does not stand at the start of a user message", v.ID)
	}
}

// CheckPairing returns what the API would reject in a request that holds these messages.
// Calls in the last message are not yet due an answer.
func CheckPairing(messages []Message) []Violation {
	var violations []Violation
	var previous Message
	for m, message := range messages {
		answers := map[string]int{}
		for _, block := range previous.Content {
			if block.Type == ToolUse {
				answers[block.ID] = 0
			}
		}
		leading := message.Role == User
		for b, block := range message.Content {
			if block.Type != ToolResult {
				leading = false
				continue
			}
			if breach := record(answers, block.ToolUseID, leading); breach != "" {
				violations = append(violations, Violation{breach, m, b, block.ToolUseID})
			}
		}
		for b, block := range previous.Content {
			if block.Type == ToolUse && answers[block.ID] == 0 {
				violations = append(violations, Violation{Unanswered, m - 1, b, block.ID})
			}
		}
		previous = message
	}
	return violations
}

// record counts one answer to the call id and names what is wrong with it, if anything.
func record(answers map[string]int, id string, leading bool) Breach {
	count, asked := answers[id]
	if !asked {
		return Orphaned
	}
	answers[id]++
	switch {
	case count > 0:
		return Duplicate
	case !leading:
		return Misplaced
	default:
		return ""
	}
}
