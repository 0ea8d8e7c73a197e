package reading

import (
	"fmt"
	"time"
)

// A profile holds two bars for a category. To overrule metadata, a message must clear the high
// one for another category and miss even the low one for the category stated.
type profile struct {
	category          Category
	settles, supports cue
}

var profiles = []profile{
	{
		Transient,
		newCue(`rate.?limit|too many requests|throttl|timed out|deadline exceeded|temporarily (unavailable|down|offline)|service unavailable`,
			`overloaded|restarting|connection (was )?(refused|reset)|\b(down for|under|scheduled) maintenance|bad gateway|gateway timeout`,
			`(not|n't) (answer|respond|reply) (in time|within)|\boutage\b|\b(is|are|went) down\b|unreachable|connection (dropped|was lost)|limiting requests`,
			`\b(service|server|store|database|backend|api|index) is (busy|offline|unavailable)|(not|n't|unable to|failed to) connect\b`),
		newCue(`rate.?limit|too many|throttl|time(d|s)?[ -]?out|deadline|temporar|unavailable|\b(down|offline|busy|locked|yet|later|shortly|until|moment)\b`,
			`outage|unreach|reach\b|overload|restart|maintenance|connect|network|respond|quota|expired|conflict|propagat|\bwait|\b(429|5\d\d)\b`),
	},
	{
		Permission,
		newCue(`(permission|access) (is |was )?denied|not authori[sz]ed|unauthori[sz]ed|insufficient (permission|scope|privilege)|\b403 forbidden`,
			`\b(lacks?|missing|not have|\w+n't have|requires?) (\S+ ){0,3}(role|scope|permissions?|privileges?)\b`,
			`\b(assistant|account|user|caller|key|token|you) (is|are) not (allowed|permitted)|\b(no|read-only|not have|\w+n't have) access\b|\baccess\b[^.]* (withdrawn|revoked)`),
		newCue(`permi|authori|authentic|access|\b(role|scope|rights?|admin\w*|token|key|owner)\b|privilege|credential|approv|review|supervisor|manager|allowed|policy|sign.?in|log.?in`,
			`restrict|confidential|clearance|\b(team|staff)\b`),
	},
	{
		Business,
		newCue(`\bpolicy (forbids|prohibits|does not|doesn't)|\b(against|violates|by|under) (\w+ ){0,2}policy|final.sale|non-?refundable|(not |in)eligible`,
			`\b(return|refund|cancellation) (window|period)|\b(exceeds?|above|over) (\S+ ){0,4}(refund|approval|credit|spending) limit`,
			`\b(needs?|requires?) (\S+ ){0,2}(approval|review|sign-off)|\breturns (close|are (only )?accepted)|can no longer be|paid plan|insufficient funds|card was declined`),
		newCue(`policy|rule|limit|quota|\b(plan|cap|only|already|closed|cannot be|can't be)\b|exceed|approv|allowed|eligib|window|refundable`,
			`stock|balance|funds|between|at most|maximum|minimum|[$€£]`),
	},
	{
		Validation,
		newCue(`malformed|\binvalid (\w+ )?(format|argument|parameter|date|email|value|id)|not a valid|missing (required )?(field|parameter|argument)`,
			`\bmust (look like|match|be an? (\w+ )?(number|integer|string|date)|be in (\S+ ){1,2}format|be between|be one of)|\b(field|parameter|argument) (\S+ )?is required`,
			`did you mean|\bnot a (known|recogni[sz]ed)|\bno \w+ (called|named)|\bmust have \d+ (digits|characters)`),
		newCue(`valid|malformed|format|\b(must|should|required|missing|expected|unknown|use|pass|fix|too|no such)\b|not found|exist|expired|correct|exceed`,
			`narrow|reduce|smaller|fewer|shorter|filter|choose|pick|no longer|already`),
	},
}

var (
	// "Rate limit" holds the word that otherwise speaks for a business rule.
	rateLimitCue = newCue(`rate.?limit\w*( (is |was )?(exceeded|reached))?`)
	changeCue    = newCue(`\b(later|after|once|until|when|tomorrow|resets?|refresh\w*|renew\w*|expired|yet|temporar\w*|pending|wait)\b`)
	forbidCue    = newCue(`\b(do not|don't|never) (retry|try again|repeat)( (this|the|it)( \w+)?)?([.;!]|\s*$)`,
		`(retry|retrying|again) (will not|won't|cannot|can't) (help|work|succeed|change)|not retr[yi]able|\bpermanent(ly)?\b`)
	inviteCue     = newCue(`\bsafe to (retry|repeat)|\b(retry|again) (now|shortly|in a (moment|few))`)
	exhaustedCue  = newCue(`\b(tried|retried|attempts|retries|tries|gave up|exhausted|not safe|unsafe)\b`)
	safeRepeatCue = newCue(`idempoten|\bsafe to (retry|repeat)|\bsafely\b|deduplicat`)
	timeoutCue    = newCue(`timed out|time-?out|deadline exceeded|connection (was )?(reset|lost|dropped)`)
	noEffectCue   = newCue(`\b(nothing|no \w+) (was|were|has been)\b|\b(not|never|n't) (been )?`+effects, `\bbefore\b|connecting|rolled back`)
)

// A wait longer than this is no invitation to retry: the conversation will be over.
const promptWait = 10 * time.Minute

// WrongCategory finds a named category that the message plainly contradicts.
// A cause with several defensible categories, such as a bare 403, contradicts none.
func (r Reading) WrongCategory() Evidence {
	named := namedCategory(r.fields.text(categoryKeys))
	if !r.Failed || named == "" {
		return Evidence{}
	}
	words := plain(r.words())
	for _, p := range profiles {
		if p.category != named {
			continue
		}
		if p.supports.in(words) && (named != Business || p.supports.in(rateLimitCue.erase(words))) {
			return Evidence{}
		}
	}
	if settled := settledCategory(words); settled != "" && settled != named {
		return Evidence{Likely, fmt.Sprintf("the category is %s, but the message describes a %s failure", named, settled)}
	}
	return Evidence{}
}

func settledCategory(words string) Category {
	for _, p := range profiles {
		if p.settles.in(words) {
			return p.category
		}
	}
	return ""
}

// WrongRetry finds a retry flag that the message plainly contradicts. It accepts true on bad
// input (retry once corrected) and false on a transient fault (tried already).
func (r Reading) WrongRetry() Evidence {
	flag := retryFlag(r.fields.first(retryKeys))
	if !r.Failed || flag == RetryOpen {
		return Evidence{}
	}
	words := plain(r.words())
	switch {
	case flag == RetryNo && r.invitesRetry(words):
		return Evidence{Likely, "it is marked not retryable, but the message asks for the same call again"}
	case flag == RetryNo:
		return Evidence{}
	case r.MayHaveLanded():
		return Evidence{Likely, "it is marked retryable, but says that the write may have landed"}
	case r.Stated.Category == Validation:
		return Evidence{}
	case forbidCue.in(words), r.standingRefusal(words):
		return Evidence{Likely, "it is marked retryable, but the message describes a refusal that a repeat will not change"}
	default:
		return Evidence{}
	}
}

func (r Reading) invitesRetry(words string) bool {
	if r.Doubtful || r.Worded.Retry != RetryYes || r.fields.has([]string{"attempts", "attempted", "retries"}) || exhaustedCue.in(words) {
		return false
	}
	sameCall := r.Category == Transient || settledCategory(words) == Transient && r.Category != Validation
	return sameCall && (r.Wait > 0 && r.Wait <= promptWait || inviteCue.in(words))
}

func (r Reading) standingRefusal(words string) bool {
	refusal := func(c Category) bool { return c == Business || c == Permission }
	if r.Wait > 0 || r.Worded.Category == Transient || changeCue.in(words) {
		return false
	}
	return refusal(namedCategory(r.fields.text(categoryKeys))) || refusal(r.Worded.Category) && refusal(settledCategory(words))
}

// MayHaveLanded reports whether a failure leaves its effect in doubt, and does not promise
// that a repeat is safe. Unlike Doubtful, it holds even against a retry flag.
func (r Reading) MayHaveLanded() bool {
	return (r.Stated.Doubtful || r.Worded.Doubtful) && !safeRepeatCue.in(plain(r.words()))
}

// CutOff reports whether a call timed out with no word on its effect or on trying again.
func (r Reading) CutOff() bool {
	if r.Category != Transient || r.Stated.Retry == RetryYes {
		return false
	}
	words := plain(r.words())
	return timeoutCue.in(words) && !noEffectCue.in(words) && !safeRepeatCue.in(words) && !retryCue.in(words)
}
