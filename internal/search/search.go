// Package search ranks the passages of the course that answer a question.
package search

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"faultline/lessons"
)

const (
	// QuestionLimit is the longest question, in characters.
	QuestionLimit = 1000

	mostPassages = 5
	mostPerTask  = 2
	candidates   = 40

	// A page answers a question only if it holds this share of the question's words, weighted by their rarity.
	leastCoverage = 0.4
)

// Passage is a part of a lesson page.
type Passage struct {
	Task    string           `json:"task"`
	Page    string           `json:"page"`
	Title   string           `json:"title"`
	Text    string           `json:"text"` // Markdown
	Sources []lessons.Source `json:"sources"`
}

// hit is a page that holds some of a question's words.
type hit struct {
	row             int
	score, coverage float64
}

// Ask returns the passages that answer a question, best first, or none if the course has no answer.
func (x *Index) Ask(question string) ([]Passage, error) {
	if utf8.RuneCountInString(question) > QuestionLimit {
		return nil, fmt.Errorf("a question may be at most %d characters", QuestionLimit)
	}
	hits, rarity, err := x.match(keywords(question))
	passages := []Passage{}
	if err != nil || !slices.ContainsFunc(hits[:min(len(hits), mostPassages)], func(h hit) bool { return h.coverage >= leastCoverage }) {
		return passages, err
	}
	perTask := map[string]int{}
	for _, h := range x.rank(hits) {
		e := x.entries[h.row]
		if perTask[e.task]++; perTask[e.task] > mostPerTask || len(passages) == mostPassages {
			continue
		}
		lesson, err := x.course.Lesson(e.task)
		if err != nil {
			return nil, err
		}
		if i := lesson.PageIndex(e.page); i >= 0 { // a course on disk may have been edited since
			page := lesson.Pages[i]
			passages = append(passages, Passage{e.task, page.ID, page.Title, excerpt(page, rarity), lesson.Cited(page.Sources)})
		}
	}
	return passages, nil
}

// match scores each word apart, which gives both BM25's sum and the share of the question that each page covers.
func (x *Index) match(words []string) (hits []hit, rarity map[string]float64, err error) {
	byRow, total := make([]hit, len(x.entries)), 0.0
	rarity = map[string]float64{}
	for _, word := range words {
		scores, err := x.scores(word)
		if err != nil {
			return nil, nil, err
		}
		rarity[word] = math.Log(1 + float64(len(x.entries))/float64(len(scores)+1))
		if total += rarity[word]; len(scores) == 0 {
			total += rarity[word] // a word that the course never uses is the best sign of another subject
		}
		for row, score := range scores {
			byRow[row] = hit{row, byRow[row].score + score, byRow[row].coverage + rarity[word]}
		}
	}
	for _, h := range byRow {
		if h.coverage > 0 {
			hits = append(hits, hit{h.row, h.score, h.coverage / total})
		}
	}
	sortBest(hits)
	return hits[:min(len(hits), candidates)], rarity, nil
}

func (x *Index) scores(word string) (map[int]float64, error) {
	// The word holds only letters and digits, and quoting keeps it from being read as an operator.
	rows, err := x.db.Query("SELECT rowid, -bm25(pages, 2, 3, 1, 0.5, 2) FROM pages WHERE pages MATCH ?", `"`+word+`"`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	scores := map[int]float64{}
	for rows.Next() {
		var row int
		var score float64
		if err := rows.Scan(&row, &score); err != nil {
			return nil, err
		}
		scores[row] = score
	}
	return scores, rows.Err()
}

// rank lifts pages whose lesson has other good matches: one page may match by chance, but a whole lesson seldom does.
func (x *Index) rank(hits []hit) []hit {
	support, share := map[string]float64{}, map[string]float64{}
	for _, h := range hits {
		task := x.entries[h.row].task
		share[task] = cmp.Or(share[task]/2, 0.5)
		support[task] += h.score * share[task]
	}
	for i, h := range hits {
		hits[i].score += support[x.entries[h.row].task]
	}
	sortBest(hits)
	return hits
}

func sortBest(hits []hit) {
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Compare(b.score, a.score) })
}

// Markdown words passages for a reader, or says that there are none.
func Markdown(passages []Passage) string {
	if len(passages) == 0 {
		return NoAnswer + "\n"
	}
	var out strings.Builder
	for _, p := range passages {
		fmt.Fprintf(&out, "## %s · %s\n\n%s\n\nRead on: faultline learn %s %s\n", p.Task, p.Title, p.Text, p.Task, p.Page)
		for _, source := range p.Sources {
			fmt.Fprintln(&out, strings.TrimSpace("Source: "+source.Title+" "+source.URL))
		}
		out.WriteString("\n")
	}
	return out.String()
}

// NoAnswer is what to say when Ask finds nothing.
const NoAnswer = "The course has no answer to that. It may lie outside the exam, or other words may find it."
