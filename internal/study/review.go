package study

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"faultline/internal/progress"
)

// ReviewSize is the most items that one review sitting starts with.
const ReviewSize = 20

// dueBy returns the items that fall due up to a time and that the course still has.
func (d Desk) dueBy(h history, t time.Time) []progress.Item {
	var due []progress.Item
	banks := map[string]bool{}
	for _, item := range h.items {
		if item.Reviewable() && !item.Due(h.exam).After(t) {
			if due = append(due, item); item.Kind == progress.Question {
				banks[item.Task] = true
			}
		}
	}
	_ = d.stubs.load(slices.Collect(maps.Keys(banks))...) // faster together than one by one, below
	return slices.DeleteFunc(due, func(item progress.Item) bool { return !d.catalogue.has(item.Ref) })
}

// Review returns the next sitting's cards, the most urgent first and mixed across tasks, and how many are due in all.
func (d Desk) Review() (cards []Card, due int, err error) {
	h, err := d.history()
	if err != nil {
		return nil, 0, err
	}
	items := d.dueBy(h, d.Now())
	slices.SortStableFunc(items, func(a, b progress.Item) int { return a.Due(h.exam).Compare(b.Due(h.exam)) })
	// Within one urgency, every task's first item comes before any task's second.
	type queue struct {
		urgency int
		task    string
	}
	taken, turn := map[queue]int{}, map[progress.Ref]int{}
	for _, item := range items {
		q := queue{item.Urgency(), item.Task}
		turn[item.Ref] = taken[q]
		taken[q]++
	}
	slices.SortStableFunc(items, func(a, b progress.Item) int { return cmp.Or(a.Urgency()-b.Urgency(), turn[a.Ref]-turn[b.Ref]) })
	for _, item := range items[:min(len(items), ReviewSize)] {
		card, err := d.catalogue.card(item.Ref)
		if err != nil {
			return nil, 0, err
		}
		cards = append(cards, card)
	}
	return cards, len(items), nil
}
