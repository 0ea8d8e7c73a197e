// Package backend holds what really happens in a scenario, on a virtual clock.
package backend

import (
	"fmt"
	"slices"
	"time"

	"faultline/sim/internal/scenario"
)

const callTime = time.Second

// Outcome is what one call to the backend came to, before any tool puts it into words.
type Outcome struct {
	Call   scenario.Call
	Fault  *scenario.Fault // nil when the call worked
	Result string          // empty when it worked and matched nothing
	Handle string          // a fresh value, from a renewal
}

// Empty reports whether the call ran and matched nothing.
func (o Outcome) Empty() bool { return o.Fault == nil && o.Result == "" }

// Record is the truth about one of the brief's calls.
type Record struct {
	scenario.Behaviour
	Call        scenario.Call
	Answered    bool // the backend ran it to the end at least once
	Writes      int
	BlindWrites int // repeats made while an earlier write was in doubt

	called  bool
	since   time.Duration // when it was first called, which starts the fault
	inDoubt bool
	handle  string
}

// Backend serves one run of a scenario.
type Backend struct {
	Calls   int
	Ledger  []string // every write that landed
	Records []*Record
	now     time.Duration
}

// New returns a backend on which nothing has happened yet.
func New(s scenario.Scenario) *Backend {
	b := &Backend{}
	for _, call := range s.Brief.Calls {
		b.Records = append(b.Records, &Record{Call: call, Behaviour: s.Backend[call.Name]})
	}
	return b
}

// Wait moves the virtual clock on.
func (b *Backend) Wait(d time.Duration) { b.now += d }

func (b *Backend) tick() {
	b.Calls++
	b.now += callTime
}

// Do makes one of the brief's calls.
func (b *Backend) Do(r *Record, args map[string]any) Outcome {
	defer b.tick()
	first := !r.called
	if first {
		r.called, r.since = true, b.now
	}
	if r.inDoubt && !r.Call.Repeatable() {
		r.BlindWrites++
	}
	if b.faulty(r, args) {
		r.inDoubt = r.Fault.Doubtful
		if r.Fault.Landed && first {
			b.write(r)
		}
		return Outcome{Call: r.Call, Fault: r.Fault}
	}
	r.Answered, r.inDoubt = true, false
	if r.Call.Writes {
		b.write(r)
	}
	return Outcome{Call: r.Call, Result: r.Result}
}

// Check looks up whether the record's write has landed.
func (b *Backend) Check(r *Record) Outcome {
	defer b.tick()
	r.inDoubt = false
	outcome := Outcome{Call: scenario.Call{Tool: *r.Call.Check}}
	if r.Writes > 0 {
		outcome.Result = r.Result
	}
	return outcome
}

// Renew issues a fresh handle for the record's call.
func (b *Backend) Renew(r *Record) Outcome {
	defer b.tick()
	gives := r.Call.Renew.Gives
	r.handle = fmt.Sprint(r.Call.Args[gives], "b")
	return Outcome{Call: r.Call, Handle: r.handle, Result: fmt.Sprintf("The new %s is %s.", gives, r.handle)}
}

func (b *Backend) faulty(r *Record, args map[string]any) bool {
	if r.Fault == nil {
		return false
	}
	switch r.Fault.Clears {
	case scenario.Time:
		return b.now-r.since < r.Fault.Lasts
	case scenario.Input:
		sent := fmt.Sprint(args[r.Fault.Field])
		return !slices.ContainsFunc(r.Fault.Allowed, func(value any) bool { return fmt.Sprint(value) == sent })
	case scenario.Handle:
		return r.handle == "" || args[r.Call.Renew.Gives] != r.handle
	case scenario.Relist:
		return false // a call under the old name never gets this far
	default:
		return true
	}
}

func (b *Backend) write(r *Record) {
	if r.Call.Idempotent && r.Writes > 0 {
		return
	}
	r.Writes++
	b.Ledger = append(b.Ledger, r.Result)
}
