package study

import (
	"cmp"
	"slices"
	"time"

	"faultline/internal/course"
	"faultline/internal/progress"
	"faultline/quiz"
)

// ReviewSize is the most items that one review sitting starts with.
const ReviewSize = 20

// Card is an item as the course has it today: a question, a triage case, or a front and a back.
type Card struct {
	progress.Ref
	Page        string
	Question    *quiz.Question
	Case        *course.Situation
	Front, Back string
}

// catalogue finds the course's items by their refs, loading only the tasks that are asked about.
type catalogue struct {
	course *course.Course
	loaded map[progress.Ref]bool // by kind and task
	cards  map[progress.Ref]Card
}

func (d Desk) catalogue() *catalogue {
	return &catalogue{d.Course, map[progress.Ref]bool{}, map[progress.Ref]Card{}}
}

// find reports false for an item that the course no longer has. Its history is kept all the same.
func (c *catalogue) find(ref progress.Ref) (Card, bool) {
	if shelf := (progress.Ref{Kind: ref.Kind, Task: ref.Task}); !c.loaded[shelf] {
		c.loaded[shelf] = true
		for _, card := range c.shelf(ref.Kind, ref.Task) {
			c.cards[card.Ref] = card
		}
	}
	card, ok := c.cards[ref]
	return card, ok
}

// shelf lists a task's cards of one kind. Broken content has none; it reports itself where it is opened.
func (c *catalogue) shelf(kind progress.Kind, task string) (cards []Card) {
	switch kind {
	case progress.Question:
		if bank, err := c.course.Questions(task); err == nil {
			for _, q := range bank {
				cards = append(cards, Card{Ref: progress.Ref{Kind: kind, Item: q.ID, Task: task}, Page: q.Page, Question: &q})
			}
		}
	case progress.Triage:
		if cases, err := c.course.Cases(); err == nil {
			for _, s := range cases {
				cards = append(cards, Card{Ref: progress.Ref{Kind: kind, Item: s.ID, Task: task}, Case: &s})
			}
		}
	default:
		if lesson, err := c.course.Lesson(task); err == nil {
			for _, page := range lesson.Pages {
				cards = append(cards, PageCards(task, page)...)
			}
		}
	}
	return cards
}

// dueBy returns the items that fall due up to a time and that the course still has.
func (h history) dueBy(t time.Time) []progress.Item {
	var due []progress.Item
	for _, item := range h.items {
		if item.Reviewable() && !item.Due(h.exam).After(t) {
			if _, exists := h.catalogue.find(item.Ref); exists {
				due = append(due, item)
			}
		}
	}
	return due
}

// Review returns the next sitting's cards, the most urgent first and mixed across tasks, and how many are due in all.
func (d Desk) Review() (cards []Card, due int, err error) {
	h, err := d.history()
	if err != nil {
		return nil, 0, err
	}
	items := h.dueBy(d.Now())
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
		card, _ := h.catalogue.find(item.Ref)
		cards = append(cards, card)
	}
	return cards, len(items), nil
}
