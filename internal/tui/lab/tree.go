package lab

import (
	"fmt"
	"slices"

	"faultline/internal/tui/widget"
	"faultline/sim"
)

// writeTree sums up what a coordinator asked of each subagent, and whether the last report was flagged.
func writeTree(d *widget.Doc, steps []sim.Step) {
	var names []string
	trips, calls, reported := map[string]int{}, map[string]int{}, map[string]bool{}
	for i, step := range steps {
		if step.Subagent == "" {
			continue
		}
		if !slices.Contains(names, step.Subagent) {
			names = append(names, step.Subagent)
		}
		if steps[i-1].Subagent == "" {
			trips[step.Subagent]++
		}
		if step.Kind == sim.Called {
			calls[step.Subagent]++
		}
		reported[step.Subagent] = i+1 < len(steps) && steps[i+1].Kind == sim.Worked
	}
	for i, name := range names {
		branch := "├ "
		if i == 0 {
			d.Add(d.Muted.Render("coordinator"))
		}
		if i == len(names)-1 {
			branch = "╰ "
		}
		d.Hang(d.Faint.Render(branch)+d.Mark(reported[name])+" ", d.Plain,
			fmt.Sprintf("%s: %s, %s", name, widget.Count(trips[name], "trip"), widget.Count(calls[name], "call")))
	}
}
