package standing

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"faultline/internal/course"
	"faultline/internal/study"
	"faultline/internal/tui/screen"
	"faultline/internal/tui/widget"
	"faultline/quiz"
)

func (p *Progress) statsOf(task string) study.TaskStats {
	return p.stats.Tasks[slices.IndexFunc(p.stats.Tasks, func(t study.TaskStats) bool { return t.Task == task })]
}

func (p *Progress) selected() study.TaskStats {
	return p.statsOf(p.env.Course.Domains[p.domain].Tasks[p.task].ID)
}

func (p *Progress) mapKeys() []screen.Key {
	domains := p.env.Course.Domains
	move := func(down, across int) {
		p.domain = min(max(p.domain+down, 0), len(domains)-1)
		p.task = min(max(p.task+across, 0), len(domains[p.domain].Tasks)-1)
	}
	return []screen.Key{
		screen.Vertical("domain", func(step int) { move(step, 0) }).Quietly(),
		screen.Horizontal("move", func(step int) { move(0, step) }).As("←↑↓→"),
		screen.On("lesson", func() { p.env.Open(screen.Lesson{Task: p.selected().Task}) }, "enter"),
		screen.On("quiz", func() { p.env.Open(screen.Quiz{Task: p.selected().Task}) }, "t"),
	}
}

func levelMark(d *widget.Doc, level study.Level) (string, lipgloss.Style) {
	switch level {
	case study.Strong:
		return "✓", d.Good
	case study.Fair:
		return "~", d.Warn
	case study.Weak:
		return "✗", d.Bad
	default:
		return "?", d.Muted
	}
}

// domainLine pools a domain's tasks, which gives enough evidence long before each of them has it.
func (p *Progress) domainLine(d *widget.Doc, domain course.Domain) string {
	var first quiz.Score
	for _, task := range domain.Tasks {
		first = first.Plus(p.statsOf(task.ID).FirstAttempt)
	}
	status := d.Muted.Render(fmt.Sprintf("%d%% of the exam", domain.Weight))
	if first.Total > 0 {
		symbol, style := levelMark(d, study.LevelOf(first))
		status = style.Render(fmt.Sprintf("%s %d of %d", symbol, first.Right, first.Total)) + d.Muted.Render(" · ") + status
	}
	return widget.Spread(d.Inline(d.Strong, domain.Title), status, d.Width)
}

// writeMap draws a row for each domain. A task's cell has its first-attempt accuracy, and under that its coverage.
func (p *Progress) writeMap(d *widget.Doc, roomy bool) (cursor widget.Span) {
	widest := 1
	for _, domain := range p.env.Course.Domains {
		widest = max(widest, len(domain.Tasks))
	}
	const namesFrom = 17 // columns in a cell
	cell := (d.Width + 1) / widest
	for row, domain := range p.env.Course.Domains {
		from := len(d.Lines)
		d.Add(p.domainLine(d, domain))
		var accuracy, coverage, names, namesRest []string
		for column, task := range domain.Tasks {
			t := p.statsOf(task.ID)
			symbol, style := levelMark(d, t.Level)
			if t.Level != study.Unknown {
				symbol += fmt.Sprintf("%d%%", t.FirstAttempt.Percent())
			}
			pointer, name := " ", d.Plain
			if row == p.domain && column == p.task {
				pointer, name, cursor = d.Accent.Render("▸"), d.Heading, widget.Span{From: from, To: from + 5}
			}
			accuracy = append(accuracy, pointer+name.Render(t.Task)+" "+style.Render(symbol))
			coverage = append(coverage, " "+d.Bar(t.FirstAttempt.Total, t.Questions, max(cell-2, 1)))
			first, rest, _ := strings.Cut(ansi.Wrap(strings.ReplaceAll(t.Title, "`", ""), max(cell-2, 1), ""), "\n")
			names = append(names, " "+d.Muted.Render(first))
			namesRest = append(namesRest, " "+d.Muted.Render(widget.Fit(strings.ReplaceAll(rest, "\n", " "), max(cell-2, 1))))
		}
		rows := [][]string{accuracy, coverage}
		if roomy && cell >= namesFrom {
			rows = append(rows, names, namesRest, nil)
		}
		for _, cells := range rows {
			d.Add(widget.Fit(widget.Row("", 0, cells, cell), d.Width))
		}
	}
	d.Gap()
	t := p.selected()
	d.Add(widget.Fit(d.Inline(d.Heading, t.Task+" "+t.Title)+d.Muted.Render(" · "+string(t.Level)), d.Width))
	d.Text(d.Plain, fmt.Sprintf("%d of %d questions tried, %d right first time. %d of %d pages read.",
		t.FirstAttempt.Total, t.Questions, t.FirstAttempt.Right, t.PagesRead, t.Pages))
	d.Text(d.Muted, fmt.Sprintf("First attempts: ✓ from %d%%, ~ from %d%%, ✗ below, ? under %d tried.\nBars show how much of each task's bank you have tried.",
		study.StrongFrom, study.FairFrom, study.EnoughEvidence))
	return cursor
}
