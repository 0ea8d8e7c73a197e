package study

import (
	"time"

	"faultline/internal/progress"
	"faultline/quiz"
)

// Target is today's share of what remains before the exam, as done out of wanted.
type Target struct {
	Pages, Questions, Reviews quiz.Score
}

// Feasible reports whether the share fits in a long day of study, at two minutes a page or question.
func (t Target) Feasible() bool {
	const longDay = 6 * time.Hour
	return time.Duration(t.Pages.Total+t.Questions.Total)*quiz.Pace <= longDay
}

// target spreads the unread pages and untried questions evenly over the days that were left this morning.
func (d Desk) target(h history, pages quiz.Score) (Target, error) {
	today, days := d.today(), max(d.DaysUntil(h.exam), 1)
	share := func(done, left int) quiz.Score {
		return quiz.Score{Right: done, Total: (done + left + days - 1) / days}
	}

	var t Target
	metToday, met := 0, map[string]bool{}
	for _, item := range h.items {
		tried := item.Kind == progress.Question && item.Attempts > 0
		switch {
		case tried && !item.Met.Before(today):
			metToday++
		case item.Reviewable() && item.Met.Before(today) && !item.Last.Before(today):
			t.Reviews = t.Reviews.With(true)
		}
		met[item.Item] = met[item.Item] || tried
	}
	for _, item := range d.dueBy(h, today.AddDate(0, 0, 1)) {
		if item.Last.Before(today) {
			t.Reviews = t.Reviews.With(false)
		}
	}
	untried, readToday := 0, 0
	bank, err := d.stubs.of(d.Course.TaskIDs()...)
	for _, q := range bank {
		if !met[q.ID] && !q.MockOnly {
			untried++
		}
	}
	for _, reading := range h.readings {
		for _, first := range reading.Read {
			if !first.Before(today) {
				readToday++
			}
		}
	}
	t.Pages, t.Questions = share(readToday, pages.Total-pages.Right), share(metToday, untried)
	return t, err
}
