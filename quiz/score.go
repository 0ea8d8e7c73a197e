package quiz

// Score is a count of right answers. There is no scaled score: the exam's scale is not public.
type Score struct {
	Right int `json:"right"`
	Total int `json:"total"`
}

// Percent returns the share right, rounded to the nearest whole number.
func (s Score) Percent() int {
	if s.Total == 0 {
		return 0
	}
	return (200*s.Right + s.Total) / (2 * s.Total)
}

// With returns the score after one more answer.
func (s Score) With(right bool) Score {
	s.Total++
	if right {
		s.Right++
	}
	return s
}

// Plus returns two scores pooled.
func (s Score) Plus(other Score) Score { return Score{s.Right + other.Right, s.Total + other.Total} }

// Score marks the whole sitting. A blank counts as wrong.
func (s *Sitting) Score() Score {
	return s.ScoreBy(func(Question, Mark) string { return "" })[""]
}

// ScoreBy marks the sitting in groups.
func (s *Sitting) ScoreBy(group func(Question, Mark) string) map[string]Score {
	scores := map[string]Score{}
	for i, q := range s.Questions {
		name := group(q, s.Marks[i])
		scores[name] = scores[name].With(s.Right(i))
	}
	return scores
}
