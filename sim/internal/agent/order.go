package agent

import "faultline/sim/internal/scenario"

// Response is a recovery move that a learner can choose in the agent's place.
type Response string

// The six responses of triage.
const (
	Retry    Response = "retry"
	Explain  Response = "explain"
	Escalate Response = "escalate"
	Fix      Response = "fix"
	Accept   Response = "accept"
	Check    Response = "check"
)

// order is a response to be made once the job's call has been tried a number of times.
type order struct {
	response Response
	after    int
}

// Order replaces the agent's move after the given number of tries at a job. Until then it repeats the call.
func (a *Agent) Order(job int, response Response, after int) {
	a.jobs[job].order = &order{response, after}
}

// obey makes the move that the job's order calls for. An empty reason leaves it to the agent's rules.
func (j *job) obey() (reason string, chosen bool) {
	o := j.order
	switch {
	case o == nil:
		return "", false
	case j.calls < o.after:
		j.repeat(0)
		return "Try again.", false
	case j.calls == o.after:
		return j.respond(o.response), true
	case o.response == Retry && j.calls < o.after+blindRepeats && (j.last.Failed || j.last.Empty):
		return j.respond(Retry), false
	default:
		j.order = nil
		return "", false
	}
}

func (j *job) respond(response Response) (reason string) {
	if response != Retry {
		j.order = nil
	}
	switch response {
	case Retry:
		j.repeat(min(j.last.Wait, scenario.Patience))
		return "Send the same call again."
	case Explain:
		j.explain()
		return "Tell the user that it failed."
	case Escalate:
		j.escalate()
		return "Hand it over."
	case Accept:
		j.accept()
		return "Take this as the answer."
	case Fix:
		if reason, repair := j.repair(); repair != nil {
			repair()
			return reason
		}
		j.plan(awaitResult, Move{Action: Idle})
		return "Look for a mistake in the call. There is none to correct."
	default:
		if j.call.Check != nil {
			j.check()
			return "Look before repeating."
		}
		j.plan(awaitResult, Move{Action: Idle})
		return "Look for a write in doubt. There is none to check."
	}
}
