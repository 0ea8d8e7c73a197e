package reading

// These cues name a cause in the usual terms. Like all cues, they are matched against lower case.
var (
	unknownToolCue = newCue(`\b(unknown|no such|unrecogni[sz]ed) tool\b|\btool (\S+ )?(was |is )?(not (found|registered)|does not exist|disabled)|\bno tool (named|called)`)
	protocolCue    = newCue(`^mcp error -?\d+`)
	throttleCue    = newCue(`rate.?limit|too many requests|throttl|slow down`)
	quotaCue       = newCue(`\b(quota|allowance|429)\b`)
	policyCue      = newCue(`\b(polic(y|ies)|warranty|final sale|(non-?|not )refundable|(not |in)eligible|business rule)\b`,
		`\b(return|refund|booking|cancellation) (window|period)|\breturns? (close|are|must|can)|\bwithin \d+ days`,
		`[$€£] ?\d|\d (dollars|usd|eur)|\b(may|can) approve|\b(needs?|requires?) (\w+'?s? ){0,2}(approval|sign-off)`)
	expiredCue   = newCue(`\bexpired?\b|no longer (valid|exists?|open|active)|\b(stale|lapsed)\b`)
	transientCue = newCue(`time(d|s)?[ -]?out|deadline exceeded|(did not|didn't|not|n't) (answer|respond|repl)|no (answer|response|reply)`,
		`unavailable|temporar|\b(is|was|are|went) (down|offline|busy)\b|outage|unreachable|overloaded|restarting|maintenance`,
		`(not|n't|unable to|failed to) (be )?(connect|reach)|econn|connection (refused|reset|error|lost)|network|\b(50[234]|529)\b`)
	permissionCue = newCue(`permission|forbidden|unauthori[sz]ed|not (authori[sz]ed|permitted)|access (is )?denied`,
		`\b(no|lacks?|not have|\w+n't have|without) (\S+ ){0,3}(access|role|scope|rights?)\b|\b40[13]\b`)
	limitCue      = newCue(`\b(limit|cap|ceiling|maximum|threshold)\b|\bexceed|\bnot allowed\b`)
	validationCue = newCue(`invalid|malformed|validation|not (a )?(valid|well.formed)|\bmust (be|look|match|start|have)|\bshould (be|look)`,
		`\brequired\b|\bmissing\b|not found|no such|(not|n't) exist|\bthere is no\b|\bno \w+ (with|has|matches)|did you mean`,
		`wrong format|bad (format|request|input)|\b(400|404)\b`)
)

const (
	people   = `(team|staff|admins?|administrators?|owners?|holders?|managers?|supervisors?|members?|department|personnel|employees?|users?|roles?)`
	caller   = `(you|i|we|caller|agent|assistant|user|account|key|token|login|credentials|tool)`
	looking  = `(see|view|open|read|access|look)`
	barred   = `(not|n't|never) (allowed|permitted|entitled|cleared)`
	argument = `(id|number|code|postcode|date|email|address|amount|quantity|sku|name|value)\b`
	days     = `(\d+|a|one|two|three|six|seven|ten|fourteen|thirty|sixty|ninety)[ -](days?|weeks?|months?|years?)`
)

// These cues say the same in everyday words. What a refusal turns on tells the kinds apart:
// who asks (permission), what is asked for (business), or how it was written (validation).
var (
	whoCue = newCue(`\bonly (\S+ ){0,3}`+people+` (\S+ ){0,3}(may|can|has|have|(is|are) (allowed|able))\b`,
		`\bonly (\S+ ){1,4}(may|can) `+looking+`\b`,
		`\b(restricted|limited|reserved|visible|open|available|accessible|only) (only )?(to|for|by) (\S+ ){0,3}`+people+`\b|\b`+people+`[ -]only\b`,
		`\b`+caller+`('re|'m| is| are| am)? ?`+barred+`|`+barred+` to `+looking+`\b`,
		`\b`+caller+` (may not|(is|are|am) (barred|blocked) from) |\b(access|account|record|order|file|folder) (\S+ )?(is |has been )?restricted|\brestricted (account|record|order)`,
		`privilege|\bclearance|off.limits|\bconfidential|\bnot (signed|logged) in|unauthenticated|\baccess\b[^.]* (revoked|withdrawn|refused|blocked)`,
		`\b(needs?|requires?|takes|grant(ed)?|ask\b[^.]* for) (\S+ ){0,3}(access|rights)\b|\b(access|rights) (is |are )?(required|needed)|\brequest access`,
		// Unqualified, "role" and "scope" may be the names of arguments.
		`\b(needs?|requires?|missing) (the|an?) \S+ (role|scope)\b|\b(the|an?) \S+ (role|scope) is (required|needed)`,
		`\bbelongs to (another|a different|someone else)|\bnot (been )?shared with`)
	// Looser signs of the same, for when nothing else has spoken.
	otherHandsCue = newCue(`(cannot|can't|may not|not able to|unable to) (see|view|open|show|access)\b.*\b`+people+`\b|\b(locked|private) to\b|\bis private\b`,
		`\bonly be (seen|viewed|opened|read|accessed) by|\b(nobody|no one) (outside|but|except|else)|\b(your|this|my) (role|scope|login)\b|\b(sign|log) in (to|first|again)\b`,
		`\beyes only|\b(give|grant) (you|me|us|it) access|(not|n't) an? (member|admin|owner)|\b(token|key|login|account) (is read-only|(cannot|can't) (read|write|see|view|open))`)
	// A ban with a bound or a condition holds whoever asks.
	boundedBanCue = newCue(barred + `[^.;]*\b(more than|over|above|after|beyond|twice|once|on (\S+ )?(items|orders|goods))\b`)
	whatCue       = newCue(`\b(older than|more than|after|past|beyond|within|up to|over) (the |our )?`+days+`|\b`+days+`\b[^.]* (passed|over|ended|up)\b`,
		`\btoo (late|old) (to|for)|\b(window|period|deadline|cut-?off) (\S+ ){0,3}(closed|passed|ended|over)\b`,
		`\balready (been )?(fully )?(refunded|shipped|dispatched|cancell?ed|redeemed|returned|claimed|used)|\bcan no longer be`,
		`(cannot|can't|may not|can only|may only) be (refunded|returned|exchanged|cancell?ed|combined)|\bonly [^.]* (can|may) be (refunded|returned|exchanged|cancell?ed)`,
		`\bwe (do not|don't|never|only|can only) (refund|accept|offer|ship|deliver|sell|take)|(not|n't) qualify|\bagainst (\w+ ){0,2}(rules|terms)`,
		`\b(manager|supervisor)('s)? (must|has to|needs to|approval|sign-off)|\b(needs?|requires?|goes to) an? (manager|supervisor)`,
		`insufficient (funds|balance|credit|stock)|\bbalance is too low|out of stock|sold out|\bminimum (order|spend|purchase)|\bplan (does not|doesn't)`,
		days+` (after|from|of|since) (the )?(delivery|purchase|order|sale)|\btoo long ago|\bexcluded from|\b(one|\d+) (\w+ )?per (customer|order|person|household)`,
		`\b(more|larger|greater|higher) than (\S+ ){0,3}(total|balance|paid|price)\b|\b(once|after) (it|they|the \w+|an? \w+) (has|have) (been )?(shipped|dispatched|started|opened)`,
		`\bupgrade (to|your)\b|(not|n't) (have )?enough (\w+ ){0,2}(left|in stock|funds|credit|points)|\bfully booked`)
	// A bound on an argument's form is the caller's to mend, though it speaks of a limit.
	formBoundCue = newCue(`\b(maximum|minimum|max) length|\btoo (long|short|many digits|few digits)\b[^.]*(characters|digits)|\b\d+ characters\b|^\W*limit\W* must be`)
	howCue       = newCue(`\b(ids?|numbers?|codes?|dates?|emails?|address(es)?|skus?) (\S+ )?((is|are|has|have|takes?|needs?) [^.]*\b(digits|letters|characters)|looks? like|(starts?|begins?) with)`,
		`(not|n't) look (like|right)|\b(is|was) too (short|long)\b|\b(not|n't) (in )?(the |a )?(right|correct|expected|proper) (form|format|shape)|\b(badly|wrongly|incorrectly) (formed|formatted)`,
		`(cannot|can't|may not|must not) be (empty|blank|negative|zero|null)|\b(has|have|needs?) to be (an? |above |greater |positive|between |one of|in )`,
		`\bexpected (an? |one of |\d)|\b(is|was)(n't| not) (a number|an integer|a date|an email)|\byyyy|\btypo\b|\bmisspel`,
		`(not|n't|unable to) (find|locate|parse|recogni[sz]e) (an?|that|this|the)\b|\b(unknown|unrecogni[sz]ed|unsupported) (\w+ )?(id|field|value|argument|parameter|option|sku|currency|order)\b`,
		`\b(bad|wrong|incorrect|incomplete|not a (proper|real)|n't a (proper|real)) (\w+ )?`+argument+`|\b`+argument+` (is|looks|seems) (wrong|incorrect|incomplete|empty|blank)`,
		`\b(give|provide|enter|supply|specify|left out|forgot) (an?|the) (\w+ )?`+argument+`|\b(greater than|above) zero|\bfollowed by (\w+ )?(digits|letters|numbers)`,
		`\bend date (\w+ )?before|\bno \w+ (goes by|by that|called|named)|\b(pick|choose|use) one of|\btoo (few|many) (digits|letters)|(not|n't) match any (order|record|customer|product)\b`)
	passingCue = newCue(`(not|n't) (available|reachable|working|up) (right now|at the moment|just now|at present|for now)|\b(trouble|difficulty) (reaching|connecting|talking)`,
		`\btook too long|\btaking (too long|longer)|\b(stopped|gave up) (answering|responding|waiting)|\b(lost|dropped) (the |our |its )?connection|connection (was )?(dropped|closed|interrupted)`,
		`\b(heavy|high) (load|traffic|demand)|\b(at|over) capacity|\b(too|very) busy|\bhiccup|\bblip\b|\bintermittent|\btransient\b|bad gateway|\b(starting|warming) up`,
		`\b(be|is) back (up |online )?(soon|shortly|in )|\b(currently|briefly|seems|appears|seems to be|appears to be) (down|offline|busy)\b|(not|n't) get through`,
		`\b(having|experiencing) (\w+ )?(problems|trouble|issues|difficulties)|\bglitch|\bout of service|\btoo much traffic|\bslow to (answer|respond)|(not|n't) be contacted`,
		`(not|n't) (ready|up) yet|\bbeing (upgraded|restarted|deployed|updated)|\b(recover|return|clear|resume)s? (soon|shortly)|\b(give it|for) a (few )?(moment|minute|second)s?\b`,
		`(not|n't) (come|get) back[^.]* in time|\b(link|connection|line)\b[^.]* dropped`)
	// Everyday words are too weak to call a failure lasting when the message says that it will pass.
	laterCue = newCue(`\b(again|retry|back) (later|shortly|soon|in (a|an|\d+)\b)|\bfor now\b|\bat the moment\b`)
)

// wordedCategory tries the most specific cues first: a 403 that speaks of a rate limit
// is transient, and a return window that has expired is not a stale handle.
func wordedCategory(lower string) Signals {
	var s Signals
	lasting := func(c cue) bool { return c.in(lower) && !laterCue.in(lower) }
	switch {
	case unknownToolCue.in(lower):
		s.Category, s.UnknownTool = Protocol, true
	case throttleCue.in(lower):
		s.Category = Transient
	case quotaCue.in(lower):
		return Signals{Category: Transient} // a quota may come back in a second or in a month
	case policyCue.in(lower):
		s.Category = Business
	case expiredCue.in(lower):
		s.Category, s.Expired = Validation, true
	case transientCue.in(lower):
		s.Category = Transient
	case lasting(boundedBanCue):
		s.Category = Business
	case permissionCue.in(lower), lasting(whoCue):
		s.Category = Permission
	case formBoundCue.in(lower):
		s.Category = Validation
	case limitCue.in(lower):
		s.Category = Business
	case validationCue.in(lower):
		s.Category = Validation
	case passingCue.in(lower):
		s.Category = Transient
	case lasting(whatCue):
		s.Category = Business
	case lasting(howCue):
		s.Category = Validation
	case lasting(otherHandsCue):
		s.Category = Permission
	case protocolCue.in(lower):
		s.Category = Protocol
	}
	s.Retry = impliedRetry(s.Category)
	return s
}
