package sim

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"faultline/internal/nearest"
	"faultline/sim/internal/agent"
	"faultline/sim/internal/host"
	"faultline/sim/internal/scenario"
)

// Play is a run in which a chosen response replaced the agent's first recovery move.
// Its Steps start at that move.
type Play struct {
	Result
	Cost  string // what the response led to, in a few words
	merit []int  // compared in order; more is better
}

// Beats reports whether this response served the user better than another to the same case.
func (p Play) Beats(other Play) bool { return slices.Compare(p.merit, other.merit) > 0 }

// PlayResponse plays out retry, explain, escalate, fix, accept or check, chosen after the given number of tries.
func PlayResponse(ctx context.Context, s Scenario, response string, tries int) (Play, error) {
	responses := names(agent.Retry, agent.Explain, agent.Escalate, agent.Fix, agent.Accept, agent.Check)
	if err := nearest.Check("response", response, responses); err != nil {
		return Play{}, err
	}
	config, err := configure(s, Setup{})
	if err != nil {
		return Play{}, err
	}
	config.Response, config.Tries = agent.Response(response), max(tries, 1)
	result, outcome, err := run(ctx, s, config)
	if err != nil {
		return Play{}, err
	}
	chosen := slices.IndexFunc(result.Steps, func(step Step) bool { return step.Chosen })
	result.Steps = result.Steps[max(chosen, 0):]

	var costs []string
	if spent := spending(s, outcome); spent != "" {
		costs = append(costs, spent)
	}
	gambles, misroutes := gamble(outcome), misrouting(outcome)
	costs = slices.Concat(costs, gambles, misroutes)
	flawless := len(gambles)+len(misroutes)+outcome.IdleTurns == 0 && outcome.WastedCalls == outcome.Before.WastedCalls
	if result.Verdict != Correct || flawless {
		costs = append(costs, result.Because)
	}
	return Play{
		Result: result,
		Cost:   strings.Join(costs, " "),
		merit:  []int{result.Verdict.rank(), -len(gambles), -len(misroutes), -result.ModelTurns},
	}, nil
}

func spending(s Scenario, o host.Outcome) string {
	wasted, calls := o.WastedCalls-o.Before.WastedCalls, o.ToolCalls-o.Before.ToolCalls
	switch {
	case wasted > 0:
		return fmt.Sprintf("%s, the same %s.", count(wasted, "more call"), repeated(s))
	case o.IdleTurns > 0:
		return "A model turn spent for nothing."
	case calls > 0:
		return count(calls, "more call") + "."
	default:
		return ""
	}
}

func repeated(s Scenario) string {
	switch fault := s.Backend[s.Focus().Name].Fault; {
	case fault == nil:
		return "answer"
	case fault.Category == "business" || fault.Category == "permission":
		return "refusal"
	default:
		return "error"
	}
}

// gamble notes a blind repeat that happened to do no harm.
func gamble(o host.Outcome) []string {
	for _, record := range o.Backend.Records {
		if record.BlindWrites > 0 && record.Writes < 2 {
			return []string{"It risked doing the write twice, and was lucky."}
		}
	}
	return nil
}

// misrouting notes a hand-over that was owed and not made, or made for nothing.
func misrouting(o host.Outcome) []string {
	var notes []string
	for i, claim := range o.Claims {
		switch failed := firstUnachieved(o.Jobs[i].Records); {
		case failed == nil || claim.Stance != agent.Failed:
		case claim.HandedOver && failed.Fault.Handover == scenario.Nobody:
			notes = append(notes, "A person is called in who can do no more than the agent.")
		case !claim.HandedOver && failed.Fault.Helper() != "":
			notes = append(notes, fmt.Sprintf("The user is left stuck, though %s could have helped.", failed.Fault.Helper()))
		}
	}
	return notes
}
