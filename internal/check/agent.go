package check

import "faultline/internal/reading"

// AgentView is what the simulator's rule-based agent would make of a result.
type AgentView struct {
	Gist    string   `json:"gist"`
	Known   []string `json:"known,omitempty"`
	Unknown []string `json:"unknown,omitempty"`
}

// agentView goes by the real flag and the text alone, as a model does.
func (r result) agentView() *AgentView {
	if r.malformed {
		return &AgentView{Gist: "nothing, if the client rejects the malformed result"}
	}
	read := reading.ReadBlocks(r.flagged, r.texts, "")
	// No pattern knows every secret, so no value from the result is repeated.
	if len(read.Allowed) > 0 {
		read.Allowed = []any{"the one in the message"}
	}
	if read.EscalateTo != "" {
		read.EscalateTo = "whoever the result names"
	}
	view := &AgentView{Gist: read.Gist()}
	if !r.flagged {
		view.Gist += " (not flagged, so the text is data)"
		return view
	}
	view.Known, view.Unknown = read.Understood()
	if r.format == rpcErrorFormat {
		view.Gist += " (if the client shows protocol errors at all)"
	}
	return view
}
