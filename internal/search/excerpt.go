package search

import (
	"maps"
	"slices"
	"strings"

	"faultline/lessons"
)

// A passage is a run of whole blocks of about this many bytes: enough to answer, and few enough to fit a small window.
const passageLength = 520

// excerpt picks the run of a page's blocks that holds the most of the question's rarer words.
func excerpt(page lessons.Page, rarity map[string]float64) string {
	parts := blocks(page.Reading())
	best, bestScore := "", -1.0
	for start := range parts {
		passage := parts[start]
		for _, next := range parts[start+1:] {
			// A line that ends in a colon introduces the next block, and makes no sense without it.
			if len(passage)+len(next) > passageLength && !strings.HasSuffix(passage, ":") {
				break
			}
			passage += "\n\n" + next
		}
		text, score := indexed(passage), 0.0
		for _, word := range slices.Sorted(maps.Keys(rarity)) {
			const stem = 5 // a rough stand-in for the index's stemmer, and good enough within one page
			if strings.Contains(text, word[:min(len(word), stem)]) {
				score += rarity[word]
			}
		}
		if score > bestScore {
			best, bestScore = passage, score
		}
	}
	return best
}

// blocks splits Markdown at blank lines and list items, but never inside a fence.
func blocks(markdown string) []string {
	var parts []string
	fenced, open := false, false
	for line := range strings.SplitSeq(markdown, "\n") {
		switch {
		case !fenced && line == "":
			open = false
		case !open || !fenced && strings.HasPrefix(line, "- **"):
			parts, open = append(parts, line), true
		default:
			parts[len(parts)-1] += "\n" + line
		}
		fenced = fenced != strings.HasPrefix(strings.TrimSpace(line), "```")
	}
	return parts
}
