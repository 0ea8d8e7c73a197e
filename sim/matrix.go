package sim

import "context"

// Matrix runs every scenario under every shape, in that order, and keeps only the outcomes.
func Matrix(ctx context.Context, scenarios []Scenario, agent string) ([]Result, error) {
	var results []Result
	for _, s := range scenarios {
		for _, shape := range Shapes() {
			result, err := Run(ctx, s, Setup{Shape: shape, Agent: agent})
			if err != nil {
				return nil, err
			}
			result.Steps, result.Frames, result.Messages = nil, nil, nil
			results = append(results, result)
		}
	}
	return results, nil
}

// Total sums the exercised runs of one shape.
type Total struct{ Runs, Correct, WastedCalls, FalseStatements int }

// Totals sums results by shape, leaving out runs that did not exercise theirs.
func Totals(results []Result) map[string]Total {
	totals := map[string]Total{}
	for _, r := range results {
		if !r.Exercised {
			continue
		}
		t := totals[r.Shape]
		t.Runs++
		t.WastedCalls += r.WastedCalls
		t.FalseStatements += r.FalseStatements
		if r.Verdict == Correct {
			t.Correct++
		}
		totals[r.Shape] = t
	}
	return totals
}
