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
// alternative runs only on text that holds the literals it cannot match without.
type cue func() []alternative

type alternative struct {
	possible func(text string) bool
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
				alternatives = append(alternatives, alternative{sieve(branch), pattern(branch.String())})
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

// sieve returns a quick test that passes every text which re matches, going by its literals alone.
func sieve(re *syntax.Regexp) func(text string) bool {
	var parts []func(string) bool
	for _, sub := range re.Sub {
		parts = append(parts, sieve(sub))
	}
	switch {
	case re.Op == syntax.OpLiteral && re.Flags&syntax.FoldCase == 0:
		literal := string(re.Rune)
		return func(text string) bool { return strings.Contains(text, literal) }
	case re.Op == syntax.OpCharClass && len(re.Rune) > 0 && re.Rune[len(re.Rune)-1] < 'a':
		// Ranges that end before the lower-case letters are digits and marks, which are rare enough to look for.
		var marks []rune
		for span := range slices.Chunk(re.Rune, 2) {
			for r := span[0]; r <= span[1]; r++ {
				marks = append(marks, r)
			}
		}
		set := string(marks)
		return func(text string) bool { return strings.ContainsAny(text, set) }
	case re.Op == syntax.OpCapture, re.Op == syntax.OpPlus:
		return parts[0]
	case re.Op == syntax.OpAlternate:
		return func(text string) bool {
			return slices.ContainsFunc(parts, func(passes func(string) bool) bool { return passes(text) })
		}
	case re.Op == syntax.OpConcat:
		return func(text string) bool {
			return !slices.ContainsFunc(parts, func(passes func(string) bool) bool { return !passes(text) })
		}
	default:
		return func(string) bool { return true }
	}
}
