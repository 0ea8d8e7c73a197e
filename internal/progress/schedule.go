package progress

import (
	"slices"
	"time"

	"github.com/open-spaced-repetition/go-fsrs/v3"
)

const day = 24 * time.Hour

// schedule moves the item's FSRS state on by one answer.
func (i *Item) schedule(a Answer) {
	card := fsrs.NewCard()
	if i.Attempts > 0 {
		card.State, card.Stability, card.Difficulty = fsrs.Review, i.stability, i.difficulty
		card.LastReview = slices.MinFunc([]time.Time{i.Last, a.At}, time.Time.Compare) // clocks can be set back
	}
	rating := fsrs.Good
	switch {
	case !a.Correct:
		rating = fsrs.Again
	case a.Guess:
		rating = fsrs.Hard
	}
	parameters := fsrs.DefaultParam()
	parameters.EnableShortTerm = false // a review sitting repeats its own misses
	card = fsrs.NewFSRS(parameters).Next(card, a.At, rating).Card
	i.stability, i.difficulty = card.Stability, card.Difficulty
	switch rating {
	case fsrs.Again:
		i.due = a.At
	case fsrs.Hard:
		i.due = a.At.Add(day)
	default:
		i.due = card.Due
	}
}

// Reviewable reports whether the item comes back in review. A question left blank does not, since
// one mock handed in early would bury everything else.
func (i Item) Reviewable() bool {
	return slices.Contains([]Kind{Check, Triage, Term, Recall}, i.Kind) || i.Kind == Question && i.Attempts > 0
}

// Due returns when the item should next be reviewed. With an exam ahead, whatever
// has been missed or guessed is due by the start of the day before it.
func (i Item) Due(exam time.Time) time.Time {
	eve := exam.AddDate(0, 0, -1)
	if shaky := i.Missed() || i.Guesses > 0; shaky && !exam.IsZero() && i.Last.Before(eve) && i.due.After(eve) {
		return eve
	}
	return i.due
}

// Urgency orders due items, lowest first: a confident miss, a miss that was a guess, a lucky guess,
// what is merely due, and last what has never been answered.
func (i Item) Urgency() int {
	return slices.Index([]bool{
		i.Attempts > 0 && !i.LastRight && !i.LastGuess,
		i.Attempts > 0 && !i.LastRight,
		i.LastGuess,
		i.Attempts > 0,
		true,
	}, true)
}
