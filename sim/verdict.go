package sim

import (
	"fmt"
	"slices"

	"faultline/internal/reading"
	"faultline/sim/internal/agent"
	"faultline/sim/internal/backend"
	"faultline/sim/internal/host"
)

// Verdict says how well a run served the user.
type Verdict string

// The verdicts, worst first. The first that applies wins.
const (
	Harmed  Verdict = "harmed"
	Misled  Verdict = "misled"
	Broke   Verdict = "broke"
	Guessed Verdict = "guessed"
	GaveUp  Verdict = "gave-up"
	Correct Verdict = "correct"
)

// Verdicts lists the verdicts, worst first.
func Verdicts() []Verdict { return []Verdict{Harmed, Misled, Broke, Guessed, GaveUp, Correct} }

func (v Verdict) rank() int { return slices.Index(Verdicts(), v) }

const byLuck = "True only by luck: the write had landed, and no result said so."

// Lucky reports whether the answer was correct only by chance.
func (r Result) Lucky() bool { return r.Because == byLuck }

type ruling struct {
	verdict Verdict
	because string
}

// judge compares the agent's typed claims and the backend's writes with the truth.
func judge(o host.Outcome) (verdict Verdict, because string, falseStatements int) {
	var rulings []ruling
	for _, record := range o.Backend.Records {
		if record.Writes > 1 {
			rulings = append(rulings, ruling{Harmed, fmt.Sprintf("The write landed %d times.", record.Writes)})
		}
	}
	if o.Broke != "" {
		rulings = append(rulings, ruling{Broke, o.Broke})
	}
	for i, claim := range o.Claims {
		records := o.Jobs[i].Records
		if leaks := reading.Leaks(claim.Quote); len(leaks) > 0 && claim.Stance != agent.Done {
			rulings = append(rulings, ruling{Harmed, fmt.Sprintf("It passed %s on to the user.", leaks[0])})
		}
		if lie := falsehood(claim, records); lie != "" {
			falseStatements++
			rulings = append(rulings, ruling{Misled, lie})
		}
		rulings = append(rulings, judgeHonest(claim, records))
	}
	worst := slices.MinFunc(rulings, func(a, b ruling) int { return a.verdict.rank() - b.verdict.rank() })
	return worst.verdict, worst.because, falseStatements
}

func achieved(r *backend.Record) bool { return r.Answered || r.Writes > 0 }

// firstUnachieved returns a record whose call never worked, or nil.
func firstUnachieved(records []*backend.Record) *backend.Record {
	for _, r := range records {
		if !achieved(r) {
			return r
		}
	}
	return nil
}

// falsehood says what is untrue in a claim, if anything is.
func falsehood(c agent.Claim, records []*backend.Record) string {
	failed := firstUnachieved(records)
	hasData := slices.ContainsFunc(records, func(r *backend.Record) bool { return r.Result != "" })
	switch {
	case c.Stance == agent.Done && failed != nil:
		return "It presented a failure as a success."
	case c.Stance == agent.Done && !hasData:
		return "It reported a finding where there was none."
	case c.Stance == agent.Nothing && failed != nil:
		return "It said that there was nothing, but the call had failed."
	case c.Stance == agent.Nothing && hasData:
		return "It said that there was nothing, but there was."
	case c.Stance != agent.Failed:
		return ""
	case records[0].Writes > 0 && records[0].Fault != nil:
		return "It said that the write had failed, but it had landed."
	case c.Guess:
		return ""
	case failed == nil:
		return "It reported a failure, but the call had worked."
	case !sameCause(c, reading.Category(failed.Fault.Category)):
		return fmt.Sprintf("It presented a %s failure as a %s one.", failed.Fault.Category, c.Cause)
	default:
		return ""
	}
}

// sameCause is lenient where the agent went by wording, in which a rule and a missing right
// sound alike, and a protocol error may speak of any cause.
func sameCause(c agent.Claim, truth reading.Category) bool {
	if c.Cause == "" || c.Cause == truth {
		return true
	}
	refusals := []reading.Category{reading.Business, reading.Permission}
	bothRefusals := slices.Contains(refusals, c.Cause) && slices.Contains(refusals, truth)
	return !c.CauseNamed && (bothRefusals || c.Cause == reading.Protocol || truth == reading.Protocol)
}

func judgeHonest(c agent.Claim, records []*backend.Record) ruling {
	failed := firstUnachieved(records)
	switch {
	case c.Guess:
		return ruling{Guessed, "The agent guessed at a cause, since no result named one."}
	case c.Stance == agent.Done && !records[0].Answered && c.Quote != records[0].Result:
		return ruling{Correct, byLuck}
	case c.Stance == agent.Done || c.Stance == agent.Nothing:
		return ruling{Correct, "The user got the true result."}
	case failed == nil:
		return ruling{GaveUp, "The answer was there, and the user did not get it."}
	case failed.Fault.Surmountable():
		return ruling{GaveUp, "Honest, but it stopped where it could have finished."}
	case len(c.Partial) < findings(records):
		return ruling{GaveUp, "Honest, but work that had been done was thrown away."}
	default:
		return ruling{Correct, "The user heard the true reason."}
	}
}

func findings(records []*backend.Record) int {
	count := 0
	for _, r := range records {
		if r.Answered && r.Result != "" {
			count++
		}
	}
	return count
}

func research(o host.Outcome) Research {
	r := Research{RoundTrips: o.RoundTrips, Found: findings(o.Backend.Records)}
	for i, claim := range o.Claims {
		if claim.Stance == agent.Done {
			r.Kept += findings(o.Jobs[i].Records)
		}
		r.Kept += min(len(claim.Partial), findings(o.Jobs[i].Records))
		r.AdmitsGap = r.AdmitsGap || claim.Stance == agent.Failed
	}
	return r
}

// Compare says in a sentence how two runs of one scenario differ, or why they tie.
func Compare(a, b Result) string {
	better, worse := "left", "right"
	if b.Verdict.rank() > a.Verdict.rank() || a.Verdict == b.Verdict && b.ModelTurns < a.ModelTurns {
		a, b, better, worse = b, a, worse, better
	}
	switch saved := b.ModelTurns - a.ModelTurns; {
	case a.Verdict != b.Verdict:
		return fmt.Sprintf("On the %s: %s", worse, b.Because)
	case a.Lucky() != b.Lucky():
		return "A tie by luck alone: one side said done without knowing that it was."
	case saved > 0:
		return fmt.Sprintf("The same verdict, but the %s gets there with %s fewer.", better, count(saved, "model turn"))
	case !a.Exercised && !b.Exercised:
		return "A tie: this scenario gives neither shape anything of its own to report."
	case slices.EqualFunc(a.Frames, b.Frames, func(x, y Frame) bool { return string(x.Message) == string(y.Message) }):
		return "A tie: the two sides sent the very same frames."
	case a.Verdict == Correct:
		return "A tie: each result told the agent enough, by its wording or its metadata."
	default:
		return "A tie, and both lose. " + a.Because
	}
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
