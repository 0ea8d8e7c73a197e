package lessons

import (
	"fmt"
	"slices"
)

// Walk is a decision tree: a few questions that arrive at a result. It starts at its first step.
type Walk struct {
	Title string `yaml:"title"`
	Steps []Step `yaml:"steps"`
}

// Step either asks and offers choices, or ends the walk with a result.
type Step struct {
	ID      string   `yaml:"id"`
	Ask     string   `yaml:"ask"`
	Choices []Choice `yaml:"choices"`
	Result  string   `yaml:"result"`
	Details []string `yaml:"details"`
	Why     string   `yaml:"why"`
}

// Choice leads to another step.
type Choice struct {
	Text string `yaml:"text"`
	To   string `yaml:"to"`
}

func (w Walk) index(id string) int {
	return slices.IndexFunc(w.Steps, func(s Step) bool { return s.ID == id })
}

// Follow returns the steps met by making the given choices in turn. The last is where the walk now stands.
func (w Walk) Follow(choices []int) []Step {
	path := []Step{w.Steps[0]}
	for _, choice := range choices {
		path = append(path, w.Steps[w.index(path[len(path)-1].Choices[choice].To)])
	}
	return path
}

// Problems lists what would strand someone on the walk. Follow needs a walk that has none.
func (w Walk) Problems() []string {
	if len(w.Steps) == 0 {
		return []string{"the walk has no steps; add some"}
	}
	var problems []string
	const entered, left = 1, 2
	state := make([]int, len(w.Steps))
	var visit func(int)
	visit = func(i int) {
		step := w.Steps[i]
		state[i] = entered
		if (step.Ask != "" && len(step.Choices) > 1) == (step.Result != "") {
			problems = append(problems, fmt.Sprintf("step %q needs either an ask with two or more choices, or a result", step.ID))
		}
		for _, choice := range step.Choices {
			switch next := w.index(choice.To); {
			case next < 0:
				problems = append(problems, fmt.Sprintf("step %q leads to %q; add that step", step.ID, choice.To))
			case state[next] == entered:
				problems = append(problems, fmt.Sprintf("step %q leads back to %q; every path must end", step.ID, choice.To))
			case state[next] != left:
				visit(next)
			}
		}
		state[i] = left
	}
	visit(0)
	for i, step := range w.Steps {
		if state[i] != left {
			problems = append(problems, fmt.Sprintf("no choice leads to step %q; link it or remove it", step.ID))
		}
	}
	return problems
}
