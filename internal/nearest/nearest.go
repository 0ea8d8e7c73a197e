// Package nearest finds the valid values closest to a mistyped one.
package nearest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

const suggestions = 3

// Rank orders valid by likeness to typed, closest first.
func Rank(typed string, valid []string) []string {
	typed = strings.ToLower(typed)
	distance := make(map[string]int, len(valid))
	for _, value := range valid {
		lower := strings.ToLower(value)
		switch {
		case lower == typed:
			distance[value] = -1
		case !strings.Contains(lower, typed):
			distance[value] = levenshtein.ComputeDistance(typed, lower)
		}
	}
	return slices.SortedStableFunc(slices.Values(valid), func(a, b string) int {
		return cmp.Compare(distance[a], distance[b])
	})
}

// Check returns nil if typed is valid, and otherwise an error that offers the closest values.
func Check[S ~string](noun string, typed S, valid []S) error {
	if slices.Contains(valid, typed) {
		return nil
	}
	if len(valid) == 0 {
		return fmt.Errorf("there is no %s %q; add one", noun, typed)
	}
	names := make([]string, len(valid))
	for i, value := range valid {
		names[i] = string(value)
	}
	closest := Rank(string(typed), names)[:min(suggestions, len(names))]
	return fmt.Errorf("there is no %s %q; the nearest are %s", noun, typed, strings.Join(closest, ", "))
}
