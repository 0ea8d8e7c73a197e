package reading

import (
	"strings"
	"time"
)

// Cues stand near the start of a message; the cap keeps a huge result cheap to read.
const wordingLimit = 2000

const effects = `(sent|made|created|placed|applied|processed|charged|issued|paid|refunded|saved|written|recorded|submitted|delivered|` +
	`committed|completed|accepted|booked|posted|queued|executed|transferred|received|published|stored|taken|debited|credited|carried out)`

const tookEffect = `[^.]*\b(went|landed|succeeded|worked|happened|arrived|ran|took|` + effects + `)`

// Cue patterns are matched against the message in lower case.
var (
	// "May have been deleted" guesses at a cause; only the call's own effect makes a doubt.
	doubtCue = newCue(`\b(may|might|could) (or \w+ not |already |still |well )?have (already |still )?`+
		`(gone|landed|succeeded|completed|worked|happened|run|taken|been (already |partly |partially )?`+effects+`)`,
		`\b(outcome|result|delivery|status) (is )?(unknown|uncertain)|\bunknown outcome|unconfirmed|(no|without) (confirmation|acknowledge?ment)`,
		`(unknown|unclear|not known|not sure|n't know|not know) (whether|if) `+tookEffect,
		`(not|n't|unable to) (be )?(tell|confirm|verify|determine) (whether|if|that) `+tookEffect,
		`(not|n't|never|unable to) (be )?confirm|\b(possibly|probably|perhaps) (already )?(been )?(went through|`+effects+`)`,
		`\b(may|might|could) already be `+effects+`|\b(would|could|may|might|risks?) (be )?(pay|paid|charg|refund|send|sent|book|bill)\w* (\w+ ){0,3}twice\b`,
		`\b(check|verify|look)\b[^.]*\b(ledger|refunds?|payments?|statement|history|balance)\b[^.]* before (you )?(try|retry|repeat|re-?send|send|call)`,
		`\b(check|verify|look)\b[^.]* (whether|if|status)\b[^.]* before (you )?(try|retry|repeat|send|resend|call)`)
	// A message may rule a cause out, and its words must not then count for that cause.
	denialCue  = newCue(`(\bnot|n't) (an? |caused by |due to )?(temporary|transient|timeout|outage|rate.?limit|permissions?|policy|network)\b`)
	noRetryCue = newCue(`\b(do not|don't|never|no point|no need to|not worth) (\w+ )?(retry|retrying|try|trying|repeat|repeating|re-?send|re-?submit|re-?issue)\b`,
		`\b(do not|don't|never|must not) (call|send|submit|issue|refund|run|pay)\b[^.;]* (again|twice|another|a second)\b|\b(not safe|unsafe) to (retry|repeat|try|re-?send)`,
		`(retry|retrying|again) (will not|won't|cannot|can't)|not retr[yi]able`)
	triedCue = newCue(`(tried|retried|after) (\d+|two|three|four|five) (times|tries|attempts|retries)`)
	retryCue = newCue(`\b(try|call|send|ask)( \w+){0,2} again\b|\bretry\b|\brepeat (the|this)\b`)
	// "Timed out after 5 seconds" tells of the past; it asks for no wait.
	pastCue    = newCue(`(timed out|timeout|expired|gave up|failed|respond|answer|response|reply) (after|in|for) \d+`)
	waitPhrase = pattern(`\b(?:in|after|wait|for)(?: about| at least)? (\d{1,6}) ?(s|secs?|seconds?|mins?|minutes?|h|hours?)\b`)

	correctionLeadEnd = newCue(`mean|use|try|send|pass|like|as|e\.g\.|example|expected|be|with`)
	// The value is quoted, or is a bare word with a digit in it, as ids and dates are.
	correction = pattern(`(?i)\b(?:did you mean|use|try|send|pass|like|such as|e\.g\.|for example|expected|should be|must be|with)[:,]? (?:\w+_\w+[ =:]+)?` +
		`(?:["'\x60]([^"'\x60]{1,80})["'\x60]|([A-Za-z][\w-]*\d[\w-]*|\d{4}-\d\d-\d\d))`)
)

func opening(text string) string { return text[:min(len(text), wordingLimit)] }

// plain is the form of a message that cues are matched against.
func plain(message string) string {
	return denialCue.erase(strings.ReplaceAll(strings.ToLower(opening(message)), "’", "'"))
}

func wording(message string) Signals {
	lower := plain(message)
	s := wordedCategory(lower)
	s.Doubtful = doubtCue.in(lower)
	s.Wait = wordedWait(lower)
	s.Allowed = corrections(opening(message), lower)
	if s.Category == "" && len(s.Allowed) > 0 {
		s.Category, s.Retry = Validation, RetryNo
	}
	switch mayPass := s.Category == "" || s.Category == Transient; {
	case s.Doubtful:
		s.Category, s.Retry = Transient, RetryNo
	case noRetryCue.in(lower), triedCue.in(lower) && !strings.Contains(lower, "try again"): // an invitation outweighs past tries
		s.Retry = RetryNo
	case s.Wait > 0 && retryCue.in(lower):
		s.Category, s.Retry = Transient, RetryYes
	case mayPass && (s.Wait > 0 || retryCue.in(lower)):
		s.Retry = RetryYes
	}
	return s
}

func corrections(message, lower string) (values []any) {
	if !mayCorrect(lower) {
		return nil
	}
	for _, match := range correction().FindAllStringSubmatch(message, -1) {
		values = append(values, match[1]+match[2])
	}
	return values
}

// mayCorrect spares most messages the slow pattern: it wants the end of a lead, and then a likely value.
func mayCorrect(lower string) bool {
	previous := ""
	for word := range strings.FieldsSeq(lower) {
		if strings.ContainsAny(word, "0123456789_\"'`") && correctionLeadEnd.in(previous) {
			return true
		}
		previous = word
	}
	return false
}

func wordedWait(lower string) time.Duration {
	if !retryCue.in(lower) && !strings.Contains(lower, "wait") && !strings.Contains(lower, "reset") {
		return 0
	}
	match := waitPhrase().FindStringSubmatch(pastCue.erase(lower))
	if match == nil {
		return 0
	}
	wait, _ := time.ParseDuration(match[1] + match[2][:1]) // the pattern admits only valid durations
	return wait
}
