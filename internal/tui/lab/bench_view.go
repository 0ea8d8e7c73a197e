package lab

import (
	"cmp"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"faultline/internal/tui/screen"
	"faultline/internal/tui/widget"
	"faultline/sim"
)

const (
	boxSides      = 3   // two borders and the space after the left one
	roomyBoxFrom  = 56  // steps wrap less from this width, which leaves room for gaps
	bothWiresFrom = 120 // below this width a wire view shows one side at a time
)

// Draw implements screen.Screen.
func (b *bench) Draw(width, height int) screen.Frame {
	const labelColumn = 11
	head := widget.NewDoc(b.Theme, width)
	head.Field(b.situation.Brief.From, labelColumn, head.Plain, "“"+b.situation.Brief.Request+"”")
	head.Field("Truth", labelColumn, head.Strong, b.situation.Truth)
	foot := widget.NewDoc(b.Theme, width)
	if b.finished() && b.view == storyView {
		foot.Text(foot.Plain, sim.Compare(b.sides[0].result, b.sides[1].result))
	}
	// In a small window the request takes the strip, which leaves the panes a line more.
	strip, above := head.Lines[0], head.Lines[1:]
	if widget.Roomy(height) {
		strip, above = "", slices.Concat(head.Lines, []string{""})
	}
	boxHeight := max(height-len(above)-len(foot.Lines), 3)
	var boxes []string
	if b.view != storyView && width < bothWiresFrom {
		boxes = b.box(b.focus, width, boxHeight)
	} else {
		half := (width - 1) / 2
		boxes = widget.Beside(b.box(0, half, boxHeight), width-half, b.box(1, half, boxHeight))
	}
	b.follow = false
	status := "rule-based agent: " + b.sides[b.focus].result.Agent
	if b.view != storyView {
		status = map[view]string{framesView: "MCP frames, as sent", messagesView: "the Messages API conversation"}[b.view]
	}
	return screen.Frame{
		Title: "Lab · " + b.situation.ID, Status: head.Muted.Render(status),
		Strip: strip, Body: slices.Concat(above, boxes, foot.Lines),
	}
}

func (b *bench) box(i, width, height int) []string {
	s := &b.sides[i]
	d := widget.NewDoc(b.Theme, width-boxSides-widget.Gutter)
	d.Airy = width >= roomyBoxFrom
	var reveal []widget.Span
	verdict := widget.Verdict(d, s.result)
	switch b.view {
	case framesView:
		first := writeFrames(d, s.result.Frames, b.indented)
		d.Add(make([]string, max(first+height-2-len(d.Lines), 0))...) // so that the call can stand at the top
		reveal = []widget.Span{{From: first, To: len(d.Lines)}}
	case messagesView:
		writeMessages(d, s.result, b.indented)
	default:
		if !b.writeStory(d, s) {
			verdict = ""
		}
		reveal = []widget.Span{{From: max(len(d.Lines)-1, 0), To: len(d.Lines)}}
	}
	if !b.follow {
		reveal = nil
	}
	border, edge, title := lipgloss.RoundedBorder(), d.Faint, d.Strong.Render(b.name(i))
	if i == b.focus {
		border, edge, title = lipgloss.ThickBorder(), d.Accent, d.Heading.Render(b.name(i))
	}
	rule := func(left, label, line, right string) string {
		if label != "" {
			label = " " + widget.Fit(label, min(lipgloss.Width(label), width-4)) + " "
		}
		return edge.Render(left) + label + edge.Render(strings.Repeat(line, width-2-lipgloss.Width(label))+right)
	}
	lines := []string{rule(border.TopLeft, title, border.Top, border.TopRight)}
	left, right := edge.Render(border.Left)+" ", edge.Render(border.Right)
	for _, line := range s.pane.Draw(d, height-2, reveal...) {
		lines = append(lines, left+widget.Fit(line, width-boxSides)+right)
	}
	return append(lines, rule(border.BottomLeft, verdict, border.Bottom, border.BottomRight))
}

// name labels a side by its shape, and by whatever else sets it apart.
func (b *bench) name(i int) string {
	this, other := b.sides[i].result, b.sides[1-i].result
	name := this.Shape
	if this.Agent != other.Agent {
		name += " · " + this.Agent
	}
	if this.Host != sim.Hosts()[0] {
		name += " · " + this.Host
	}
	if b.situation.Delegates() {
		name += " · " + this.Subagents
	}
	return name
}

// writeStory tells a side's run as far as it has been stepped, and reports whether that is to its end.
func (b *bench) writeStory(d *widget.Doc, s *side) bool {
	r, ends := s.result, beatEnds(s.result.Steps)
	if b.beats == 0 {
		b.writeSetup(d, r)
		return false
	}
	if r.Payload != "" {
		writeUnderstanding(d, r.Payload)
		d.Gap()
	}
	widget.WriteSteps(d, r.Steps[:ends[min(b.beats, len(ends))-1]])
	if b.beats <= len(ends) {
		return false
	}
	writeEnding(d, r)
	return true
}

func writeEnding(d *widget.Doc, r sim.Result) {
	d.Breathe()
	writeTree(d, r.Steps)
	widget.WriteAnswer(d, r)
	d.Breathe()
	for _, note := range r.Notes() {
		d.Text(d.Warn, note)
	}
	d.Text(d.Muted, widget.Count(r.ModelTurns, "model turn")+", "+widget.Count(r.BackendCalls, "backend call"))
}

func (b *bench) writeSetup(d *widget.Doc, r sim.Result) {
	part := func(name, about string) {
		d.Gap()
		d.Text(d.Muted, name)
		d.Text(d.Plain, about+".")
	}
	part("The tool", cmp.Or(b.Guide.Shapes[r.Shape], "Sends the result that you wrote"))
	switch {
	case b.situation.Delegates():
		part("Each subagent", b.Guide.Subagents[r.Subagents])
	case b.sides[0].result.Host != b.sides[1].result.Host:
		part("The host", b.Guide.Hosts[r.Host])
	}
	part("The agent, a stand-in for a model", b.Guide.Agents[r.Agent])
}
