// Package theme holds the colours and symbols of the screens. Colour never carries a meaning alone.
package theme

import (
	"strings"

	"charm.land/lipgloss/v2"
)

// Theme is a set of styles for a dark or a light terminal.
type Theme struct {
	Dark    bool
	Palette Palette

	Plain, Strong, Muted, Faint lipgloss.Style
	Accent, Heading, Code       lipgloss.Style
	Good, Bad, Warn             lipgloss.Style
}

// Palette holds colours as hex text.
type Palette struct{ Accent, Code, Good, Bad, Warn, Muted, Faint string }

// New returns the theme for a background. Ordinary text keeps the terminal's own colour.
func New(dark bool) Theme {
	p := Palette{Accent: "#AF4B00", Code: "#005F87", Good: "#00701E", Bad: "#C00030", Warn: "#875F00", Muted: "#5F5F5F", Faint: "#B2B2B2"}
	if dark {
		p = Palette{Accent: "#FFAF5F", Code: "#87D7FF", Good: "#87D787", Bad: "#FF8787", Warn: "#D7D75F", Muted: "#9E9E9E", Faint: "#585858"}
	}
	plain := lipgloss.NewStyle()
	ink := func(hex string) lipgloss.Style { return plain.Foreground(lipgloss.Color(hex)) }
	return Theme{
		Dark: dark, Palette: p,
		Plain: plain, Strong: plain.Bold(true), Muted: ink(p.Muted), Faint: ink(p.Faint),
		Accent: ink(p.Accent), Heading: ink(p.Accent).Bold(true), Code: ink(p.Code),
		Good: ink(p.Good), Bad: ink(p.Bad), Warn: ink(p.Warn),
	}
}

// Outcome returns the symbol and the style of a right or a wrong answer.
func (t *Theme) Outcome(right bool) (string, lipgloss.Style) {
	if right {
		return "✓", t.Good
	}
	return "✗", t.Bad
}

// Mark returns a styled tick or cross.
func (t *Theme) Mark(right bool) string {
	symbol, style := t.Outcome(right)
	return style.Render(symbol)
}

// Pointer returns the marker and the style of a line in a list, which differ at the cursor.
func (t *Theme) Pointer(atCursor bool) (string, lipgloss.Style) {
	if atCursor {
		return t.Accent.Render("▸ "), t.Heading
	}
	return "  ", t.Plain
}

// Bar draws done out of total. Any progress at all shows.
func (t *Theme) Bar(done, total, width int) string {
	filled := 0
	if done > 0 && total > 0 {
		filled = min(max(done*width/total, 1), width)
	}
	return t.Accent.Render(strings.Repeat("━", filled)) + t.Faint.Render(strings.Repeat("─", width-filled))
}
