package reading

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
)

// pattern compiles on first use, which keeps these expressions out of start-up.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// A cue is a pattern that is usually absent. Package regexp is slow to say so, hence each
// alternative runs only on text that holds one of the literals it cannot match without.
type cue func() []alternative

type alternative struct {
	literals []string
	pattern  func() *regexp.Regexp
}

func newCue(exprs ...string) cue {
	return sync.OnceValue(func() []alternative {
		var alternatives []alternative
		for _, expr := range exprs {
			tree, err := syntax.Parse(expr, syntax.Perl)
			if err != nil {
				panic(err) // as regexp.MustCompile does
			}
			branches := []*syntax.Regexp{tree}
			if tree.Op == syntax.OpAlternate {
				branches = tree.Sub
			}
			for _, branch := range branches {
				alternatives = append(alternatives, alternative{literals(branch), pattern(branch.String())})
			}
		}
		return alternatives
	})
}

func (c cue) in(text string) bool {
	return slices.ContainsFunc(c(), func(a alternative) bool { return a.possible(text) && a.pattern().MatchString(text) })
}

// find returns up to limit matches of each alternative.
func (c cue) find(text string, limit int) []string {
	var matches []string
	for _, a := range c() {
		if a.possible(text) {
			matches = append(matches, a.pattern().FindAllString(text, limit)...)
		}
	}
	return matches
}

// erase blanks out every match.
func (c cue) erase(text string) string {
	for _, a := range c() {
		if a.possible(text) {
			text = a.pattern().ReplaceAllLiteralString(text, " ")
		}
	}
	return text
}

func (a alternative) possible(text string) bool {
	return slices.ContainsFunc(a.literals, func(literal string) bool { return strings.Contains(text, literal) })
}

// literals returns strings of which every match holds at least one. Where nothing
// is certain, that is the empty string.
func literals(re *syntax.Regexp) []string {
	best := []string{""}
	switch re.Op {
	case syntax.OpLiteral:
		if re.Flags&syntax.FoldCase == 0 {
			return []string{string(re.Rune)}
		}
	case syntax.OpCapture, syntax.OpPlus:
		return literals(re.Sub[0])
	case syntax.OpAlternate:
		var union []string
		for _, sub := range re.Sub {
			union = append(union, literals(sub)...)
		}
		return union
	case syntax.OpConcat:
		for _, sub := range re.Sub {
			if candidate := literals(sub); shortest(candidate) > shortest(best) {
				best = candidate
			}
		}
	}
	return best
}

func shortest(texts []string) int {
	return len(slices.MinFunc(texts, func(a, b string) int { return len(a) - len(b) }))
}
