- id: criteria-docstring-noise
  page: testable-rule
  scenario: ci
  sources: [guide]
  stem: >-
    Your review prompt says "make sure that docstrings are up to date". Of last month's 180 docstring findings,
    developers acted on 22. Each of those described a parameter or return value that the function no longer had. The
    others asked for more detail or better wording. Which instruction should replace it?
  options:
    - id: changed
      text: Report a docstring whenever its function was edited and the docstring was not.
      why: >-
        Most edits leave a docstring true, so this keeps much of the noise. It suits a policy that every change be
        documented.
    - id: differs
      text: Report a docstring when something it states is at odds with the code.
      correct: true
      why: This is the condition that the 22 useful findings share, and Claude can check it against the function.
    - id: sure
      text: Report a docstring when you are highly confident that it needs to be revised.
      why: Claude can be confident that wording could be better. The kind of finding is still undefined.
    - id: public
      text: Report a docstring when it is unclear and belongs to a public function.
      why: >-
        That keeps the wording complaints over a smaller area. It would suit a team that wanted help with its API
        prose.

- id: criteria-performance-unread
  page: noisy-category
  scenario: ci
  sources: [guide]
  pair: criteria-pause-or-rule
  stem: >-
    Security findings from your review job are right 94% of the time, yet developers have begun resolving them unread.
    Performance findings make up two thirds of all comments, and four in five are wrong, for many unrelated reasons.
    Reworking those criteria will take three weeks. What should you do today?
  options:
    - id: label
      text: Mark performance findings as advisory, and list them below the security ones.
      why: Developers still meet a bot that is mostly wrong. Ordering helps when accurate findings differ in urgency.
    - id: cap
      text: Limit each review to the five findings that the model is most confident about.
      why: Self-rated confidence does not separate right from wrong, and the cap may cut security findings.
    - id: exempt
      text: Add a skip rule for the commonest wrong performance finding, and keep posting.
      why: The errors have many causes, so most remain. This is the fix when a single pattern explains them.
    - id: pause
      text: Stop posting performance findings while you tune that prompt offline.
      correct: true
      why: >-
        The noise is costing you the accurate category. Removing it for now restores trust while the repair goes on.

- id: criteria-query-builder-alarms
  page: report-and-skip
  scenario: ci
  sources: [guide]
  pair: criteria-pause-or-rule
  stem: >-
    The review job's injection check caught four real holes this quarter, and developers still read it closely. It
    also raised 31 false alarms, every one on a call to your `sql()` template tag, which binds its values as
    parameters. The tag lives in a package outside the repository. What is the best change?
  options:
    - id: describe
      text: Add a line to the prompt on why values that are passed that way are safe.
      correct: true
      why: One local pattern explains all the noise. Describing it removes the false alarms and keeps the check.
    - id: pause
      text: Switch the check off while its criteria are rewritten and tested.
      why: >-
        That gives up a valuable check when the fix is a sentence. Pausing suits noise that will take time to repair.
    - id: paths
      text: Name the files that import the tag as ones for the check to skip.
      why: Those files talk to the database, so a raw query is likeliest there. Path skips suit generated code.
    - id: levels
      text: Define each severity with a code example, so that these rank as minor.
      why: >-
        Claude takes these calls for real holes, so it would rank them high. Anchors steady the rating of true
        findings.

- id: criteria-gate-flips
  page: severity-levels
  scenario: ci
  sources: [guide]
  pair: criteria-label-or-scope
  stem: >-
    Merges are blocked on any finding labelled high. Developers agree that the findings are real and worth raising,
    but an unclosed file handle is high in one pull request and low in the next. The prompt says "rate each finding
    high, medium or low according to its impact". What will steady the gate?
  options:
    - id: skip
      text: List the kinds of issue to report and to skip, with resource leaks among those reported.
      why: The right things are already being reported. Scope lists help when findings are unwanted.
    - id: relative
      text: Have the findings of each review ranked, and label the top fifth as high.
      why: A label would then depend on the other findings, so one defect would still move between levels.
    - id: anchor
      text: Give each level a defining consequence and a snippet of code that belongs in it.
      correct: true
      why: Fixed reference points let separate runs put the same defect at the same level.
    - id: confidence
      text: Ask for a confidence score, and block on high findings that score above 0.9.
      why: That adds a second undefined scale, and one that measures belief instead of harm.

- id: criteria-accurate-but-unwanted
  page: report-and-skip
  scenario: ci
  sources: [guide]
  pair: criteria-label-or-scope
  mockOnly: true
  stem: >-
    Reviews average 26 comments. An audit finds nearly all of them factually right, and their severity labels
    consistent. About 20 per review concern naming and layout, which the team has settled and does not wish to
    discuss. The few bug reports get lost among them. Which prompt change serves developers best?
  options:
    - id: anchor
      text: Tie each severity level to a condition and a sample of code from the repository.
      why: The labels are already consistent. Samples help when one defect gets different ratings.
    - id: scope
      text: List the kinds of finding that belong in a review, and the kinds that do not.
      correct: true
      why: The findings are true but unwanted, so the fix is to define which kinds belong in a review.
    - id: verify
      text: Have each finding checked against the code again before it is posted as a comment.
      why: These findings would pass the check. Verification removes false claims.
    - id: sure
      text: Ask for a conservative review that omits whatever is in doubt.
      why: The naming comments are the least doubtful, so real bugs would go first.

- id: criteria-cutoff-backfires
  page: be-conservative
  scenario: ci
  sources: [guide]
  stem: >-
    To reduce noise, your pipeline began dropping findings that Claude scores below 8 out of 10 for confidence.
    Comments fell by 40%, but the share that developers dismiss went up. The dropped findings include two real race
    conditions. Remarks on redundant parentheses still appear. What best explains this?
  options:
    - id: low
      text: The threshold is too low to exclude the weaker findings, which cluster just above it.
      why: >-
        The remarks that survive are the surest ones. A higher threshold would drop more bugs before it reached them.
    - id: context
      text: The diff gives too little context for Claude to tell whether the remarks are true.
      why: Nothing suggests that they are false. Missing context produces mistaken claims.
    - id: scale
      text: A ten-point scale is too coarse to keep the two kinds of finding apart.
      why: The scale did keep them apart, and ranked the trivia higher. More digits would keep that order.
    - id: worth
      text: Confidence runs highest on the simplest points, whether or not they matter.
      correct: true
      why: >-
        Trivia is easy to be sure of and races are hard, so the filter selects for noise. Criteria must say what is
        wanted.

- id: criteria-restore-test-gaps
  page: noisy-category
  scenario: ci
  sources: [guide]
  mockOnly: true
  stem: >-
    You switched off the reviewer's missing-test category after developers rejected 70% of its findings, and they now
    read its other comments again. You have rewritten that category's criteria around twenty of the rejected findings,
    and all twenty have gone. What should you do before posting it again?
  options:
    - id: measure
      text: Try it on a second batch of pull requests, and count the findings that hold up.
      correct: true
      why: New cases show whether the criteria generalise and still find real gaps, at no cost in trust.
    - id: repeat
      text: Have developers read its reasons for passing the twenty, and confirm that they agree.
      why: Those are the cases that it was written for. They say nothing about what it will raise elsewhere.
    - id: volume
      text: Replay last month's pull requests, and confirm that its volume is down by about 70%.
      why: A smaller count does not show which findings went. Someone has to judge the ones that remain.
    - id: stable
      text: Run it twice on new pull requests, and count the findings that both runs raise.
      why: >-
        That measures consistency, and a finding can be wrong both times. It suits a complaint about erratic reviews.

- id: criteria-expense-review-flag
  page: testable-rule
  scenario: extraction
  sources: [guide]
  pair: criteria-state-or-pause
  stem: >-
    Your expense extractor sets `needs_review` on "anything suspicious", and marks 45% of claims. Auditors act only on
    receipts dated outside the trip and meals that cost more than policy allows, and say that nothing else interests
    them. The other flags have dozens of causes, of which large hotel bills are the commonest. Each request includes
    the itinerary and the policy. What should you change?
  options:
    - id: suspend
      text: Withhold the flag until there is a tested definition of "suspicious".
      why: The auditors have already given you the rule. A pause is for when you do not yet know the fix.
    - id: skip
      text: Keep the phrase, and name hotel bills as something to skip.
      why: Dozens of other causes would remain. One skip rule is enough when one pattern explains the noise.
    - id: conditions
      text: Replace the phrase with a comparison of dates and a limit for each meal.
      correct: true
      why: Checkable conditions replace Claude's guess at what is suspicious.
    - id: levels
      text: Define three levels of suspicion, with a worked example of each.
      why: >-
        That grades flags which auditors do not want at any level. Levels help when wanted findings differ in urgency.

- id: criteria-lab-report-warnings
  page: noisy-category
  scenario: extraction
  sources: [guide]
  pair: criteria-state-or-pause
  mockOnly: true
  stem: >-
    Extracted lab reports carry three kinds of warning. Those for unit mismatches and missing sample ids are nearly
    always right. "Atypical phrasing" makes up 80% of warnings and is almost never useful, and nobody can yet say what
    it should catch. Clerks now clear all warnings in bulk. What is the best immediate step?
  options:
    - id: off
      text: Withhold the phrasing warning until there is a tested definition of it.
      correct: true
      why: It is teaching clerks to ignore the two reliable warnings, and no repair is ready.
    - id: force
      text: Remove bulk clearing, so that clerks have to acknowledge each warning.
      why: They would click through the same noise more slowly. This suits accurate warnings that are being skipped.
    - id: reword
      text: Reword the phrasing warning to fire on clearly and seriously atypical text.
      why: Stronger adverbs define nothing. Rewording works once you can state the condition.
    - id: all
      text: Withhold the three warnings, and relaunch them together after a rewrite.
      why: Two of them work and catch real errors. A full stop is for a system that is noisy throughout.

- id: criteria-incident-grades
  page: severity-levels
  scenario: extraction
  sources: [guide]
  stem: >-
    Claude extracts workplace incident reports and grades each as minor, serious or major. The facts come out
    correctly, but near-identical falls receive different grades. The schema has the three values as an enum, and the
    prompt describes them as "small", "substantial" and "very substantial". What is the best fix?
  options:
    - id: more
      text: Extend the enum to five grades, so that borderline incidents have a place of their own.
      why: More undefined grades make more boundaries to wander across. It would help if clear grades were too broad.
    - id: vote
      text: Grade each report three times over, and store the grade that is returned most often.
      why: Voting triples the cost and settles on a standard that nobody chose.
    - id: up
      text: Instruct Claude to choose the higher grade whenever it is in doubt between two.
      why: >-
        That shifts the results upwards, and the doubt remains just as erratic. A tie-break helps once levels are
        defined.
    - id: define
      text: Tie each grade to a number of days off work and to a sample incident.
      correct: true
      why: An observable condition and an example give every run the same scale.

- id: criteria-address-mismatch
  page: be-conservative
  scenario: extraction
  sources: [guide]
  stem: >-
    A supplier onboarding pipeline flags forms whose two addresses "do not match". Adding "flag only when you are
    certain" changed nothing. Of 200 flags, 170 were one address written two ways, with an abbreviation, a missing
    county or the lines reordered. The 30 that staff acted on included neighbouring units that share a postcode. Which
    instruction should you use instead?
  options:
    - id: parts
      text: Flag if the unit, building, street or town is not the same, however it is written.
      correct: true
      why: Claude was already certain that the strings differed. This tells it which differences matter.
    - id: postcode
      text: Flag if the postcodes differ, and disregard how the other lines are written.
      why: This is testable, but misses the neighbouring units. It would do if staff cared only about the area.
    - id: expand
      text: Flag if the text still differs once abbreviations such as "St" are written out.
      why: >-
        Missing counties and reordered lines would still be flagged. It would do if abbreviations were the whole
        problem.
    - id: percent
      text: Flag if you are at least 95% sure of a mismatch, and say what the evidence is.
      why: A number restates the instruction that has already failed. "Mismatch" is still undefined.

- id: criteria-lease-flags-rewrite
  page: report-and-skip
  scenario: extraction
  sources: [guide]
  stem: >-
    A lease extractor is told to "note any problematic clauses". Its notes quote the leases accurately, but most
    concern the firm's own standard pet and parking terms, which managers want to hear about only when a tenant has
    negotiated a change. It also passed over several 7% rent rises, although anything above 5% needs approval. Which
    additions to the prompt will help? Select two.
  options:
    - id: report
      text: The limit beyond which an increase has to be reported
      correct: true
      why: >-
        The threshold is the firm's own, so Claude cannot infer it. Once stated, it can be checked against any lease.
    - id: skip
      text: The firm's usual wording, marked as needing no note
      correct: true
      why: Claude can then pass the routine clauses and still notice a departure from them.
    - id: topics
      text: An explicit rule to skip clauses about pets and parking
      why: That hides the negotiated changes too. It would be right if managers never wanted those topics.
    - id: levels
      text: An example clause for each severity level that a note can carry
      why: That steadies the labels on the notes. Here the wrong clauses are being noted.
    - id: quote
      text: A requirement to check each note against the text of the lease
      why: The notes are accurate already. Checking helps when a note misreports its clause.

- id: criteria-supervisor-tag
  page: testable-rule
  scenario: support
  sources: [guide]
  mockOnly: true
  stem: >-
    The support agent tags closed cases for audit. Its prompt names legal threats, chargebacks and injuries, then ends
    "and anything else that seems sensitive". It catches the three named events reliably, and supervisors want no
    others. Yet it tags a third of cases, for rudeness, bereavements, late birthday presents and much else. Which
    change will give supervisors the right cases?
  options:
    - id: tone
      text: Add an explicit exception for cases where the customer was merely rude.
      why: That removes one cause among many. It would do if rudeness explained all the extra tags.
    - id: cautious
      text: Narrow the last phrase to cases that Claude is sure are sensitive.
      why: Claude can be sure that a bereavement is sensitive. Supervisors still do not want it.
    - id: events
      text: Remove the last phrase, so that the list is all that can earn a tag.
      correct: true
      why: The named events are testable and work. The catch-all hands the boundary back to Claude.
    - id: samples
      text: Show one example of each named event, with the reason for its tag.
      why: >-
        Those are caught already, and the catch-all would still invite the rest. Examples would help if they were
        missed.

- id: criteria-transcript-audit
  page: noisy-category
  scenario: support
  sources: [guide]
  stem: >-
    Claude audits the support agent's transcripts nightly. Its "refund without verification" alerts are 96% correct.
    Its "poor empathy" alerts are six times as many and mostly wrong, with no common pattern, and team leads have
    muted the channel that carries both. They do want both checks in the long run. Which steps should you take? Select
    two.
  options:
    - id: pause
      text: Turn off the empathy alerts, and ask the leads to unmute the channel.
      correct: true
      why: That makes the channel worth reading again, so the accurate alerts get seen.
    - id: define
      text: List the lapses that count as poor empathy, and try that on old transcripts.
      correct: true
      why: A pause needs a repair behind it. Testable conditions let the category return.
    - id: pause-both
      text: Pause both kinds of alert, and relaunch them once each has been tested.
      why: Unverified refunds would go unreported meanwhile. A full stop is for a system that is noisy throughout.
    - id: grade
      text: Grade empathy alerts by severity, with an example transcript for each level.
      why: A wrong alert is still wrong with a steady label. Anchors help when real findings are rated erratically.
    - id: refund
      text: Write explicit criteria for the refund check, to win back trust in its alerts.
      why: That check is healthy. It is ignored because of the category beside it.
