package learn

import (
	"strconv"

	"faultline/internal/tui/screen"
	"faultline/internal/tui/widget"
	"faultline/lessons"
)

type walk struct {
	lessons.Walk
	choices []int
	cursor  int
}

func (w *walk) Heading() string    { return w.Title }
func (w *walk) Invitation() string { return "take the walk" }
func (w *walk) AtTop() bool        { return w.cursor == 0 }
func (w *walk) Done() bool         { return w.here().Result != "" }

func (w *walk) here() lessons.Step { return w.Follow(w.choices)[len(w.choices)] }

func (w *walk) Write(d *widget.Doc, focused bool) widget.Span {
	for i, step := range w.Follow(w.choices)[:len(w.choices)] {
		d.Hang(d.Muted.Render("? "), d.Muted, step.Ask)
		d.Hang(d.Accent.Render("  → "), d.Plain, step.Choices[w.choices[i]].Text)
	}
	from, step := len(d.Lines), w.here()
	if w.Done() {
		d.Hang(d.Good.Render("= "), d.Good.Bold(true), step.Result)
		for _, detail := range step.Details {
			d.Hang("  ", d.Plain, detail)
		}
		d.Hang("  ", d.Muted, step.Why)
		return widget.Span{From: from, To: len(d.Lines)}
	}
	d.Hang(d.Accent.Render("? "), d.Strong, step.Ask)
	for i, choice := range step.Choices {
		pointer, style := d.Pointer(focused && i == w.cursor)
		d.Hang(pointer+d.Muted.Render(strconv.Itoa(i+1))+" ", style, choice.Text)
	}
	return widget.Span{From: from, To: len(d.Lines)}
}

func (w *walk) Keys() []screen.Key {
	count := len(w.here().Choices)
	choose := func(i int) { w.choices, w.cursor = append(w.choices, i), 0 }
	return []screen.Key{
		screen.Digits("choose", count, choose).If(!w.Done()),
		screen.Vertical("move", func(step int) { w.cursor = min(max(w.cursor+step, 0), count-1) }).Quietly().If(!w.Done()),
		screen.On("choose", func() { choose(w.cursor) }, "enter", "space").Quietly().If(!w.Done()),
		screen.On("step back", func() { w.choices, w.cursor = w.choices[:len(w.choices)-1], 0 }, "b", "backspace").If(len(w.choices) > 0),
		screen.On("walk again", func() { w.choices = nil }, "r").If(w.Done() && len(w.choices) > 0),
	}
}
