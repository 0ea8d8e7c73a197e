package reading

import (
	"regexp"
	"strings"
	"sync"
	"time"
)

// Cues stand near the start of a message; the cap keeps a huge result cheap to read.
const wordingLimit = 2000

// pattern compiles on first use, which keeps these expressions out of start-up.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// Cue patterns are matched against the message in lower case.
var (
	unknownToolCue = pattern(`\b(unknown|no such) tool\b|\btool \S+ (was )?not found`)
	protocolCue    = pattern(`^mcp error -?\d+`)
	throttleCue    = pattern(`rate.?limit|too many requests|throttl|slow down`)
	quotaCue       = pattern(`\b(quota|allowance|429)\b`)
	policyCue      = pattern(`\b(polic(y|ies)|warranty|final sale|(non-?|not )refundable|(not |in)eligible|business rule)\b|` +
		`\b(return|refund|booking|cancellation) (window|period)|\breturns? (close|are|must|can)|\bwithin \d+ days|` +
		`[$€£] ?\d|\d (dollars|usd|eur)|\b(may|can) approve|\b(needs?|requires?) (\w+'?s? ){0,2}(approval|sign-off)`)
	expiredCue   = pattern(`\bexpired?\b|no longer (valid|exists?|open|active)|\b(stale|lapsed)\b`)
	transientCue = pattern(`time(d|s)?[ -]?out|deadline exceeded|(did not|didn't|not|n't) (answer|respond|repl)|no (answer|response|reply)|` +
		`unavailable|temporar|\b(is|was|are|went) (down|offline|busy)\b|outage|unreachable|overloaded|restarting|maintenance|` +
		`(not|n't|unable to|failed to) (be )?(connect|reach)|econn|connection (refused|reset|error|lost)|network|\b(50[234]|529)\b`)
	permissionCue = pattern(`permission|forbidden|unauthori[sz]ed|not (authori[sz]ed|permitted)|access (is )?denied|` +
		`\b(no|lacks?|not have|n't have|without) (\S+ ){0,3}(access|role|scope|rights?)\b|\b40[13]\b`)
	limitCue      = pattern(`\b(limit|cap|ceiling|maximum|threshold)\b|\bexceed|\bnot allowed\b`)
	validationCue = pattern(`invalid|malformed|validation|not (a )?(valid|well.formed)|\bmust (be|look|match|start|have)|\bshould (be|look)|` +
		`\brequired\b|\bmissing\b|not found|no such|(not|n't) exist|\bthere is no\b|\bno \w+ (with|has|matches)|did you mean|` +
		`wrong format|bad (format|request|input)|\b(400|404)\b`)

	doubtCue = pattern(`\b(may|might|could) (or \w+ not |already |still |well )?have (already )?(gone|landed|been|succeeded|completed|worked|happened)|` +
		`outcome (is )?(unknown|uncertain)|(unknown|unclear|not known|not sure|n't know|not know) (whether|if)|` +
		`(not|n't|unable to) (tell|confirm|verify)|unconfirmed|\b(check|verify|call|look)\b[^.]* before (you )?(try|retry|repeat|send|call)`)
	noRetryCue = pattern(`\b(do not|don't|never|no point|no need to|not worth) (\w+ )?(retry|retrying|try|trying|repeat|repeating)\b|` +
		`(retry|retrying|again) (will not|won't|cannot|can't)|not retr[yi]able|(tried|retried|after) (\d+|two|three|four|five) (times|tries|attempts|retries)`)
	retryCue = pattern(`\b(try|call|send|ask)( \w+){0,2} again\b|\bretry\b|\brepeat (the|this)\b`)
	waitCue  = pattern(`\b(?:in|after|wait|for)(?: about| at least)? (\d{1,6}) ?(s|secs?|seconds?|mins?|minutes?|h|hours?)\b`)

	// The value is quoted, or is a bare word with a digit in it, as ids and dates are.
	correctionCue = pattern("(?i)\\b(?:did you mean|use|try|send|pass|like|such as|e\\.g\\.|for example|expected|should be|must be|with)[:,]? " +
		"(?:\\w+_\\w+[ =:]+)?(?:[\"'`]([^\"'`]{1,80})[\"'`]|([A-Za-z][\\w-]*\\d[\\w-]*|\\d{4}-\\d\\d-\\d\\d))")
)

func wording(message string) Signals {
	message = message[:min(len(message), wordingLimit)]
	lower := strings.ReplaceAll(strings.ToLower(message), "’", "'")
	s := wordedCategory(lower)
	s.Doubtful = doubtCue().MatchString(lower)
	s.Wait = wordedWait(lower)
	for _, match := range correctionCue().FindAllStringSubmatch(message, -1) {
		s.Allowed = append(s.Allowed, match[1]+match[2])
	}
	if s.Category == "" && len(s.Allowed) > 0 {
		s.Category, s.Retry = Validation, RetryNo
	}
	switch mayPass := s.Category == "" || s.Category == Transient; {
	case s.Doubtful:
		s.Category, s.Retry = Transient, RetryNo
	case noRetryCue().MatchString(lower):
		s.Retry = RetryNo
	case s.Wait > 0 && retryCue().MatchString(lower):
		s.Category, s.Retry = Transient, RetryYes
	case mayPass && (s.Wait > 0 || retryCue().MatchString(lower)):
		s.Retry = RetryYes
	}
	return s
}

// wordedCategory tries the most specific cues first: a 403 that speaks of a rate limit
// is transient, and a return window that has expired is not a stale handle.
func wordedCategory(lower string) Signals {
	has := func(cue func() *regexp.Regexp) bool { return cue().MatchString(lower) }
	var s Signals
	switch {
	case has(unknownToolCue):
		s.Category, s.UnknownTool = Protocol, true
	case has(throttleCue):
		s.Category = Transient
	case has(quotaCue):
		return Signals{Category: Transient} // a quota may come back in a second or in a month
	case has(policyCue):
		s.Category = Business
	case has(expiredCue):
		s.Category, s.Expired = Validation, true
	case has(transientCue):
		s.Category = Transient
	case has(permissionCue):
		s.Category = Permission
	case has(limitCue):
		s.Category = Business
	case has(validationCue):
		s.Category = Validation
	case has(protocolCue):
		s.Category = Protocol
	}
	s.Retry = impliedRetry(s.Category)
	return s
}

func wordedWait(lower string) time.Duration {
	match := waitCue().FindStringSubmatch(lower)
	// "Timed out after 5 seconds" tells of the past; it asks for no wait.
	if match == nil || !retryCue().MatchString(lower) && !strings.Contains(lower, "wait") && !strings.Contains(lower, "reset") {
		return 0
	}
	wait, _ := time.ParseDuration(match[1] + match[2][:1]) // the pattern admits only valid durations
	return wait
}
