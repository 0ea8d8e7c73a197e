package quiz

import (
	"cmp"
	"maps"
	"slices"
)

// Categories lists the answers to "what happened?".
func Categories() []string {
	return []string{"transient", "validation", "business", "permission", "none", "protocol"}
}

// Responses lists the answers to "what next?".
func Responses() []string { return []string{"retry", "explain", "escalate", "fix", "accept", "check"} }

// Reason is an answer to a triage question and what is to be said of it.
type Reason struct {
	Answer string `yaml:"answer"`
	Why    string `yaml:"why"`
}

// Reasons lists the best answer first, then any others that are defensible. All count as right.
type Reasons []Reason

// Best returns the first answer.
func (r Reasons) Best() Reason { return r[0] }

// Find returns what is said of an answer, if it is listed.
func (r Reasons) Find(answer string) (Reason, bool) {
	i := slices.IndexFunc(r, func(reason Reason) bool { return reason.Answer == answer })
	if i < 0 {
		return Reason{}, false
	}
	return r[i], true
}

// Accepts reports whether an answer is listed.
func (r Reasons) Accepts(answer string) bool {
	_, ok := r.Find(answer)
	return ok
}

// Case is the evidence and the key of one triage case.
type Case struct {
	ID         string  `yaml:"-"`
	Evidence   string  `yaml:"evidence"`
	Context    string  `yaml:"context"`
	Tries      int     `yaml:"tries"`
	Categories Reasons `yaml:"categories"`
	Responses  Reasons `yaml:"responses"`
	Tempting   Reasons `yaml:"tempting"` // likely wrong responses
}

// Confusion is an answer that was given where another was best.
type Confusion struct {
	Best  string `json:"best"`
	Given string `json:"given"`
	Times int    `json:"times"`
}

// Grade is the marking of one case. For a part answered rightly, Best and Given are the same.
type Grade struct{ Category, Response Confusion }

// Right reports whether both parts were answered rightly.
func (g Grade) Right() bool {
	return g.Category.Best == g.Category.Given && g.Response.Best == g.Response.Given
}

// Grade marks a category and a response.
func (c Case) Grade(category, response string) Grade {
	part := func(key Reasons, given string) Confusion {
		if key.Accepts(given) {
			return Confusion{given, given, 1}
		}
		return Confusion{key.Best().Answer, given, 1}
	}
	return Grade{part(c.Categories, category), part(c.Responses, response)}
}

// Confusions adds up what was mistaken for what, the commonest first.
func Confusions(parts []Confusion) []Confusion {
	sums := map[[2]string]Confusion{}
	for _, part := range parts {
		if key := [2]string{part.Best, part.Given}; part.Best != part.Given {
			part.Times += sums[key].Times
			sums[key] = part
		}
	}
	return slices.SortedFunc(maps.Values(sums), func(a, b Confusion) int {
		return cmp.Or(b.Times-a.Times, cmp.Compare(a.Best, b.Best), cmp.Compare(a.Given, b.Given))
	})
}

// Deal picks a mixed round of cases, unseen ones first. No best category or response
// fills more than three tenths of the round while others are to be had.
func Deal(cases []Case, count int, seen Seen, seed uint64) []Case {
	share := max(count*3/10, 1)
	used := map[string]int{}
	var round, spare []Case
	for _, c := range freshestFirst(cases, func(c Case) string { return c.ID }, seen, seed) {
		category, response := c.Categories.Best().Answer, c.Responses.Best().Answer
		if used[category] >= share || used[response] >= share {
			spare = append(spare, c)
			continue
		}
		used[category]++
		used[response]++
		round = append(round, c)
	}
	return append(round, spare...)[:min(count, len(cases))]
}
