package learn

import (
	"fmt"
	"slices"
	"strings"

	"faultline/internal/tui/screen"
	"faultline/internal/tui/widget"
	"faultline/lessons"
)

// stepper draws a sequence diagram that grows by a message at a time, with the latest message in full.
type stepper struct {
	lessons.Stepper
	at int
}

func (s *stepper) Heading() string    { return fmt.Sprintf("%s · %d/%d", s.Title, s.at+1, len(s.Steps)) }
func (s *stepper) Invitation() string { return "step through" }
func (s *stepper) AtTop() bool        { return true }
func (s *stepper) Done() bool         { return s.at == len(s.Steps)-1 }

func (s *stepper) Keys() []screen.Key {
	return []screen.Key{
		screen.On("next message", func() { s.at++ }, "enter", "space").If(!s.Done()),
		screen.On("step back", func() { s.at-- }, "b", "backspace").If(s.at > 0),
	}
}

func (s *stepper) Write(d *widget.Doc, _ bool) widget.Span {
	var parties []string
	for _, step := range s.Steps {
		for _, party := range []string{step.From, step.To} {
			if !slices.Contains(parties, party) {
				parties = append(parties, party)
			}
		}
	}
	const widestLane = 22
	lane := max(min(d.Width/len(parties), widestLane), 2)
	var names strings.Builder
	for _, party := range parties {
		names.WriteString(widget.Fit(d.Inline(d.Strong, party), lane-1) + " ")
	}
	d.Add(widget.Fit(names.String(), d.Width))
	from := 0
	for i, step := range s.Steps[:s.at+1] {
		style := d.Muted
		if i == s.at {
			style, from = d.Heading, len(d.Lines)
		}
		d.Add(widget.Fit(style.Render(arrow(len(parties), lane, slices.Index(parties, step.From), slices.Index(parties, step.To))), d.Width))
	}
	d.Gap()
	for line := range strings.SplitSeq(strings.TrimRight(s.Steps[s.at].Message, "\n"), "\n") {
		d.Add(widget.Fit("  "+d.Code.Render(line), d.Width))
	}
	d.Gap()
	d.Text(d.Plain, s.Steps[s.at].Note)
	return widget.Span{From: from, To: len(d.Lines)}
}

func arrow(lanes, laneWidth, from, to int) string {
	line := []rune(strings.Repeat("│"+strings.Repeat(" ", laneWidth-1), lanes))
	start, end := from*laneWidth, to*laneWidth
	for x := min(start, end) + 1; x < max(start, end); x++ {
		line[x] = '─'
	}
	switch {
	case from < to:
		line[start], line[end-1] = '├', '→'
	case from > to:
		line[start], line[end+1] = '┤', '←'
	default:
		line[start], line[start+1] = '├', '○'
	}
	return string(line)
}
