package markdown

import (
	"regexp"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Wrapping would otherwise break `--dry-run` and -32602 at their hyphens.
const fixedHyphen = "\u2011"

// lead matches what a rendered list item or quotation starts with.
var lead = regexp.MustCompile(`^(│ )* *(• |\d+\. )?`)

// Wrap breaks styled text at spaces.
func Wrap(styled string, width int) []string {
	wrapped := lipgloss.Wrap(strings.ReplaceAll(styled, "-", fixedHyphen), max(width, 1), "")
	return strings.Split(strings.ReplaceAll(wrapped, fixedHyphen, "-"), "\n")
}

// hang wraps a rendered line so that it stays clear of its bullet, and inside its quotation bar.
func hang(line string, width int) []string {
	if ansi.StringWidth(line) <= width {
		return []string{line}
	}
	marker := lead.FindString(ansi.Strip(line))
	indent, bars := ansi.StringWidth(marker), 2*strings.Count(marker, "│")
	prefix := ansi.Truncate(line, indent, "")
	lines := Wrap(ansi.TruncateLeft(line, indent, ""), width-indent)
	for i := range lines {
		lines[i] = prefix + lines[i]
		prefix = ansi.Truncate(line, bars, "") + strings.Repeat(" ", indent-bars)
	}
	return lines
}
