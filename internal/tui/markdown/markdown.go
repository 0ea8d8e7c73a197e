// Package markdown wraps Glamour, and holds every workaround that rendering needs.
package markdown

import (
	"strings"

	"charm.land/glamour/v2"
	style "charm.land/glamour/v2/ansi"
	"charm.land/glamour/v2/styles"
	"github.com/charmbracelet/x/ansi"

	"faultline/internal/tui/theme"
)

// Glamour would break `--dry-run` and -32602 at their hyphens.
const fixedHyphen = "\u2011"

// Cache renders a text again only when it, the width or the theme has changed.
type Cache struct {
	source string
	width  int
	dark   bool
	lines  []string
}

// Lines returns the rendered text.
func (c *Cache) Lines(t *theme.Theme, source string, width int) []string {
	if c.lines == nil || c.source != source || c.width != width || c.dark != t.Dark {
		*c = Cache{source, width, t.Dark, render(t, source, width)}
	}
	return c.lines
}

func render(t *theme.Theme, source string, width int) []string {
	rendered := source
	renderer, err := glamour.NewTermRenderer(glamour.WithStyles(sheet(t)), glamour.WithWordWrap(width))
	if err == nil {
		rendered, err = renderer.Render(fixHyphens(source))
	}
	if err != nil {
		rendered = ansi.Wrap(source, width, "") // unstyled Markdown still reads well
	}
	var lines []string
	for line := range strings.SplitSeq(strings.ReplaceAll(rendered, fixedHyphen, "-"), "\n") {
		if strings.TrimSpace(ansi.Strip(line)) != "" {
			lines = append(lines, line)
		} else if len(lines) > 0 && lines[len(lines)-1] != "" {
			lines = append(lines, "")
		}
	}
	if len(lines) > 0 && lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// fixHyphens protects the hyphens in inline code. Fences are left alone, for the highlighter's sake.
func fixHyphens(source string) string {
	lines, fenced := strings.Split(source, "\n"), false
	for i, line := range lines {
		if strings.HasPrefix(strings.TrimSpace(line), "```") {
			fenced = !fenced
		} else if !fenced {
			spans := strings.Split(line, "`")
			for s := 1; s < len(spans); s += 2 {
				spans[s] = strings.ReplaceAll(spans[s], "-", fixedHyphen)
			}
			lines[i] = strings.Join(spans, "`")
		}
	}
	return strings.Join(lines, "\n")
}

func sheet(t *theme.Theme) style.StyleConfig {
	// Chroma registers a custom theme once per process, so only a named one can follow the background.
	s, code := styles.LightStyleConfig, "xcode"
	if t.Dark {
		s, code = styles.DarkStyleConfig, "nord"
	}
	heading := style.StyleBlock{StylePrimitive: style.StylePrimitive{Color: new(t.Palette.Accent), Bold: new(true)}}
	s.Document = style.StyleBlock{} // the stock style colours every padding space
	s.H1, s.H2, s.H3, s.H4 = heading, heading, heading, heading
	s.Code = style.StyleBlock{StylePrimitive: style.StylePrimitive{Color: new(t.Palette.Code)}}
	s.CodeBlock = style.StyleCodeBlock{StyleBlock: style.StyleBlock{Margin: new(uint(2))}, Theme: code}
	s.BlockQuote.Color = new(t.Palette.Muted)
	return s
}
