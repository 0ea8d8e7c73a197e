package study

import (
	"html"
	"strings"

	"faultline/internal/textfile"
)

// convert passes one line of plain text through prose, and its `code spans` through code.
func convert(text string, prose, code func(string) string) string {
	text = strings.Join(strings.Fields(textfile.Clean(text)), " ")
	spans := strings.Split(text, "`")
	if len(spans)%2 == 0 {
		return prose(text)
	}
	for i, span := range spans {
		if i%2 == 1 && span != "" {
			spans[i] = code(span)
		} else {
			spans[i] = prose(span)
		}
	}
	return strings.Join(spans, "")
}

func escapeMarkdown(text string) string {
	escaper := strings.NewReplacer(`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "<", `\<`, "#", `\#`, "|", `\|`, "&", "&amp;")
	return convert(text, escaper.Replace, func(code string) string { return "`" + code + "`" })
}

func escapeHTML(text string) string {
	return convert(text, html.EscapeString, func(code string) string { return "<code>" + html.EscapeString(code) + "</code>" })
}
