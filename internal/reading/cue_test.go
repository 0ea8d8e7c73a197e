package reading

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestCueMatchesWhatItsPatternMatches(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"ab", "abc", "c", "(a|bc)", "(ab)?", "(ca)+", "b*", "[ab]", "[ 1-3]", `\b`, "^", "(?i:AB)", "(a|)", "c{2}", "|"})
	rapid.Check(t, func(t *rapid.T) {
		expr := strings.Join(rapid.SliceOfN(pieces, 1, 6).Draw(t, "pattern"), "")
		text := rapid.StringOfN(rapid.RuneFrom([]rune("abc 2")), 0, 8, -1).Draw(t, "text")
		if got, want := newCue(expr).in(text), regexp.MustCompile(expr).MatchString(text); got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
