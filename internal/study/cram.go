package study

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"faultline/internal/progress"
	"faultline/lessons"
)

const cramMisses = 20

// Section is one part of the sheet for the night before.
type Section struct {
	Title    string `json:"title"`
	Markdown string `json:"markdown"`
}

// Cram returns the sheet for the night before: the learner's own misses, then each lesson's rule, traps
// and terms, with the most missed lessons first.
func (d Desk) Cram() ([]Section, error) {
	h, err := d.history()
	if err != nil {
		return nil, err
	}
	missed := slices.DeleteFunc(h.items, func(item progress.Item) bool {
		return !item.Reviewable() || !item.Missed() || !d.catalogue.has(item.Ref)
	})
	slices.SortStableFunc(missed, func(a, b progress.Item) int { return cmp.Or(a.Urgency()-b.Urgency(), b.Last.Compare(a.Last)) })
	misses := map[string]int{}
	var own strings.Builder
	for i, item := range missed {
		if misses[item.Task]++; i < cramMisses {
			card, err := d.catalogue.card(item.Ref)
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(&own, "**%s** %s\n\n", item.Task, reminder(card))
		}
	}
	if len(missed) > cramMisses {
		fmt.Fprintf(&own, "These are the %d most pressing of %d. Review has the rest.\n", cramMisses, len(missed))
	}
	var sections []Section
	if len(missed) > 0 {
		sections = append(sections, Section{"Your own misses", own.String()})
	}
	tasks := d.Course.TaskIDs()
	slices.SortStableFunc(tasks, func(a, b string) int { return misses[b] - misses[a] })
	for _, task := range tasks {
		lesson, err := d.Course.Lesson(task)
		if err != nil {
			return nil, err
		}
		title := d.Course.Title(task)
		if misses[task] > 0 {
			title += fmt.Sprintf(" · %d missed", misses[task])
		}
		sections = append(sections, Section{title, digest(lesson)})
	}
	return sections, nil
}

func reminder(card Card) string {
	switch {
	case card.Question != nil:
		lines := []string{escapeMarkdown(card.Question.Stem), ""}
		for _, option := range card.Question.Options {
			if option.Correct {
				lines = append(lines, "- **"+escapeMarkdown(strings.TrimSuffix(option.Text, "."))+".** "+escapeMarkdown(option.Why))
			}
		}
		return strings.Join(lines, "\n")
	case card.Case != nil:
		key := card.Case.Triage
		return fmt.Sprintf("%s\n\n- **Category: %s. Response: %s.** %s", escapeMarkdown(card.Case.Title+": "+key.Evidence),
			key.Categories.Best().Answer, key.Responses.Best().Answer, escapeMarkdown(key.Responses.Best().Why))
	default:
		return escapeMarkdown(card.Front) + "\n\n- " + escapeMarkdown(card.Back)
	}
}

func digest(lesson lessons.Lesson) string {
	rule, traps, terms := lessons.Page{}, lessons.Page{Body: "### Traps"}, lessons.Page{Body: "### Terms"}
	for _, page := range lesson.Pages {
		rule.Rule = append(rule.Rule, page.Rule...)
		traps.Traps = append(traps.Traps, page.Traps...)
		terms.Terms = append(terms.Terms, page.Terms...)
	}
	return rule.Reading() + "\n\n" + traps.Reading() + "\n\n" + terms.Reading() + "\n"
}
