package widget

import (
	"charm.land/bubbles/v2/viewport"

	"faultline/internal/tui/screen"
	"faultline/internal/tui/theme"
)

// Gutter is the width that a pane keeps for its scroll bar.
const Gutter = 2

// ReadingWidth is the widest that a column of prose gets.
const ReadingWidth = 96

// Pane is a window on more lines than fit. Its zero value is ready to use.
type Pane struct {
	view viewport.Model
}

// Reset returns to the top.
func (p *Pane) Reset() { p.view.GotoTop() }

// Scroll moves by a number of lines.
func (p *Pane) Scroll(lines int) { p.view.SetYOffset(p.view.YOffset() + lines) }

// Page moves by windows, keeping two lines of context.
func (p *Pane) Page(pages int) { p.Scroll(pages * max(p.view.Height()-2, 1)) }

// Scrolls reports whether any lines are out of sight.
func (p *Pane) Scrolls() bool { return p.view.TotalLineCount() > p.view.Height() }

// Shows reports whether the window has reached the given line.
func (p *Pane) Shows(line int) bool { return line < p.view.YOffset()+p.view.Height() }

// AtEnd reports whether the last line is in sight.
func (p *Pane) AtEnd() bool { return p.view.AtBottom() }

// Keys returns the keys that scroll, when there is something to scroll.
func (p *Pane) Keys() []screen.Key {
	if !p.Scrolls() {
		return nil
	}
	return []screen.Key{screen.Vertical("scroll", p.Scroll), screen.Paging("scroll by a window", p.Page)}
}

// ReadOn returns the key that moves down a window while there is more to read, and after that the given one.
func (p *Pane) ReadOn(then screen.Key) screen.Key {
	if p.AtEnd() {
		return then
	}
	return screen.On("read on", func() { p.Page(1) }, "enter", "space")
}

// Draw shows a document, scrolling as little as it must to bring each span into sight in turn.
func (p *Pane) Draw(d *Doc, height int, reveal ...Span) []string {
	offset := p.view.YOffset()
	p.view.SetWidth(d.Width)
	p.view.SetHeight(height)
	p.view.SetContentLines(append([]string(nil), d.Lines...))
	for _, span := range reveal {
		offset = min(max(offset, span.To-height), span.From)
	}
	p.view.SetYOffset(offset)
	top := p.view.YOffset()
	lines := make([]string, height)
	copy(lines, d.Lines[min(top, len(d.Lines)):])
	if !p.Scrolls() {
		return lines
	}
	return Beside(lines, d.Width+Gutter-1, scrollBar(d.Theme, top, height, len(d.Lines)))
}

func scrollBar(t *theme.Theme, top, height, total int) []string {
	size := max(height*height/total, 1)
	start := top * (height - size) / (total - height)
	thumb, track := t.Muted.Render("┃"), t.Faint.Render("│")
	bar := make([]string, height)
	for i := range bar {
		bar[i] = track
		if i >= start && i < start+size {
			bar[i] = thumb
		}
	}
	if top+height < total {
		bar[height-1] = t.Accent.Render("↓")
	}
	return bar
}

// Column returns a Doc for a pane that is centred in the given width.
func Column(t *theme.Theme, width int) *Doc { return NewDoc(t, min(width, ReadingWidth)-Gutter) }

// DrawCentred draws a Doc made by Column.
func (p *Pane) DrawCentred(d *Doc, width, height int, reveal ...Span) []string {
	return Centre(p.Draw(d, height, reveal...), d.Width+Gutter, width)
}
