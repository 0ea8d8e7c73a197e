package course

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"faultline/internal/jsontext"
)

const (
	codeColumns  = 70
	tableColumns = 3
)

// checkMarkdown refuses what a terminal renders badly, or not at all.
func checkMarkdown(top place, body string) {
	source := []byte(body)
	root := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // the walker never fails
		if !entering {
			return ast.WalkContinue, nil
		}
		at := func() place { return top.down(bytes.Count(source[:offsetOf(node)], []byte("\n"))) }
		switch node := node.(type) {
		case *ast.RawHTML, *ast.HTMLBlock:
			at().report("raw HTML would vanish; put it in backticks")
		case *ast.Link, *ast.Image:
			at().report("a link cannot be followed here; cite it as a source")
		case *ast.CodeBlock:
			at().report("indented code has no language; put it in a labelled fence")
		case *ast.FencedCodeBlock:
			checkFence(at(), string(node.Language(source)), node.Lines().Value(source))
		case *tableast.Table:
			at().require(len(node.Alignments) <= tableColumns, "the table is too wide; keep to %d columns", tableColumns)
		}
		return ast.WalkContinue, nil
	})
}

// offsetOf finds where a node's text starts, or that of the nearest block around it.
func offsetOf(node ast.Node) int {
	if html, ok := node.(*ast.RawHTML); ok {
		return html.Segments.At(0).Start
	}
	for ; node != nil; node = node.Parent() {
		for inner := node; inner != nil && inner.Type() == ast.TypeBlock; inner = inner.FirstChild() {
			if inner.Lines().Len() > 0 {
				return inner.Lines().At(0).Start
			}
		}
	}
	return 0
}

func checkFence(first place, language string, code []byte) {
	first.down(-1).require(language != "", "the fence has no language; label it, with `text` if nothing else fits")
	for i, line := range strings.Split(string(code), "\n") {
		first.down(i).require(utf8.RuneCountInString(line) <= codeColumns, "this line of code would wrap; keep it to %d columns", codeColumns)
	}
	if language != "json" {
		return
	}
	var value any
	if err := jsontext.Unmarshal(code, &value); err != nil {
		first.report("the JSON example does not parse (its %v); mend it, or label the fence `text`", err)
	}
}
