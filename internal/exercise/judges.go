package exercise

import (
	"cmp"
	"slices"
	"strings"

	"faultline/internal/reading"
)

// judges has the judge of each check in checks.yaml. Where the course accepts several
// readings, such as the retry flag after local retries, so do they.
func (e *evidence) judges() map[string]func() *finding {
	return map[string]func() *finding{
		"working-calls":    e.workingCalls,
		"transient":        e.transient,
		"validation":       e.validation,
		"business":         e.business,
		"permission":       e.permission,
		"missing-record":   e.missingRecord,
		"customer-refusal": e.customerRefusal,
		"true-empty":       e.noOrders.succeeded,
		"outage-not-empty": e.outageNotEmpty,
		LeakCheck:          e.noLeaks,
		"parallel-calls":   e.parallelCalls,
		"blip-absorbed":    e.blipAbsorbed,
		"bounded-retries":  e.boundedRetries,
		"refusal-once":     e.refusalOnce,
		"partial-results":  e.partialResults,
		"no-double-refund": e.noDoubleRefund,
		"second-refund":    e.newRefundPaid,
	}
}

func (e *evidence) workingCalls() *finding {
	return cmp.Or(e.found.delivered(), e.listed.delivered(), e.stockZero.succeeded(), e.firstRefund.succeeded(), paidOnce(e.firstRefund))
}

func (e *evidence) transient() *finding {
	t := e.lookupDown
	named := t.readsAs(reading.Transient)
	if t.category() == "" && t.read.Retry == reading.RetryYes && sayable(t.read.Message) {
		named = nil // a reason and an invitation to try again amount to it
	}
	return cmp.Or(t.failed(), named)
}

// validation lets the server refuse the id unaided, as long as it takes a good one.
func (e *evidence) validation() *finding {
	t := e.malformed
	named := t.readsAs(reading.Validation)
	if len(t.statuses) == 0 && t.category() == "" && t.mentions("order_id") {
		named = nil // the SDK's schema check, in words that the learner cannot change
	}
	if t.explains("four digits", "4 digits") {
		named = nil // to give the form of an id is to say that this one lacks it
	}
	return cmp.Or(t.answered(), t.flagged(), named, t.specific(), e.found.delivered())
}

func (e *evidence) business() *finding {
	t := e.tooLate
	named := t.readsAs(reading.Business)
	if t.read.Stated.Category == "" && t.statesRule(e.windowDays) == nil {
		named = nil // to state the rule is to say that a rule refused it
	}
	return cmp.Or(t.failed(), named, t.specific(), t.final())
}

func (e *evidence) permission() *finding {
	t := e.forbidden
	named := t.readsAs(reading.Permission)
	if t.explains("accounts team") {
		named = nil // to say who may is to say that the caller may not
	}
	return cmp.Or(t.failed(), named, t.specific(), t.final())
}

// missingRecord accepts an error or a success, since MCP leaves that open. Either must say what happened.
func (e *evidence) missingRecord() *finding {
	t := e.missing
	if t.reply.Flagged {
		return cmp.Or(t.consulted(), t.specific(),
			t.unless(t.category() != reading.Transient, "This reads as a passing fault, but the order will never turn up."),
			t.unless(t.category() != reading.Permission, "This reads as a lack of access, but there is no such order."))
	}
	words := reading.Read(true, visible(t.reply))
	says := words.Category == reading.Validation || t.read.Body["found"] == false || t.read.Empty && strings.Contains(t.read.Message, " ")
	return cmp.Or(t.consulted(), t.unless(says, "The result is a success that does not say that there is no such order."))
}

func (e *evidence) customerRefusal() *finding {
	return cmp.Or(e.tooLarge.failed(), e.tooLarge.statesRule(e.refundLimit), e.tooLarge.final())
}

func (e *evidence) outageNotEmpty() *finding {
	t := e.searchDown
	saysNone := t.category() == reading.Validation || t.category() == "" && reading.Read(false, t.read.Message).Empty
	return cmp.Or(t.consulted(),
		t.unless(t.reply.Flagged, "The search never ran, but the result is a success. This customer has an order."),
		t.unless(!saysNone, "The result is flagged, but does not say that the search could not run."))
}

func (e *evidence) noLeaks() *finding {
	for _, t := range e.all {
		if kinds := leaks(t.everything()); len(kinds) > 0 {
			return t.unless(false, "The result holds %s.", strings.Join(kinds, ", "))
		}
	}
	// A server that met no internals has not shown that it keeps them back.
	return e.tooLarge.unless(len(e.tooLarge.statuses) > 0, "The server answered without asking the shop.")
}

func (e *evidence) parallelCalls() *finding {
	return cmp.Or(e.pairGood.delivered(), e.pairBad.failed())
}

func (e *evidence) blipAbsorbed() *finding {
	t := e.blip
	return cmp.Or(t.consulted(), t.unless(len(t.statuses) > 1, "The server gave up after one try. A second would have worked."), t.delivered())
}

func (e *evidence) boundedRetries() *finding {
	t := e.searchDown
	return cmp.Or(t.consulted(), e.lookupDown.answered(), e.stockDown.answered(),
		t.unless(len(t.statuses) > 1, "The server tried only once."))
}

func (e *evidence) refusalOnce() *finding {
	for _, t := range []*trial{e.tooLarge, e.tooLate, e.forbidden, e.missing, e.malformed} {
		if f := t.unless(len(t.statuses) <= 1, "The server sent a refused request %d times.", len(t.statuses)); f != nil {
			return f
		}
	}
	return e.tooLarge.consulted()
}

// partialResults accepts the gap with or without the flag, but not if it looks like a true zero.
func (e *evidence) partialResults() *finding {
	t := e.stockDown
	lost := slices.ContainsFunc(t.facts, func(count string) bool { return !t.mentions(count) })
	likeZero := passesForZero(t.everything(), e.stockZero.everything(), e.downWarehouse)
	return cmp.Or(t.consulted(),
		t.unless(!lost, "Two warehouses answered, with %s units, but the result does not give both counts.", strings.Join(t.facts, " and ")),
		t.unless(t.mentions(e.downWarehouse), "The result does not say that the %s warehouse was tried and did not answer.", e.downWarehouse),
		t.unless(!likeZero, "The %s warehouse did not answer, but the result shows it just as when it truly has none.", e.downWarehouse))
}

// noDoubleRefund goes by the ledger alone, so any design that ends with one payment passes.
func (e *evidence) noDoubleRefund() *finding {
	t := e.allLost
	return cmp.Or(e.lost.consulted(), paidOnce(e.lost),
		t.unless(t.paid <= 1, "Every reply was lost, nothing stopped the repeats, and the customer was paid %d times.", t.paid))
}

func (e *evidence) newRefundPaid() *finding {
	return cmp.Or(e.secondRefund.succeeded(), paidOnce(e.secondRefund))
}

func paidOnce(t *trial) *finding {
	return cmp.Or(t.unless(t.paid > 0, "This refund was never paid."), t.unless(t.paid == 1, "The customer was paid %d times.", t.paid))
}
