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
      text: Explain in the review criteria what the tag does and why values passed through it are exempt.
      correct: true
      why: One local pattern explains all the noise. Describing it removes the false alarms and keeps the check.
    - id: pause
      text: Take the injection check out of reviews until its prompt has been rewritten and measured.
      why: >-
        That gives up a valuable check when the fix is a sentence. Pausing suits noise that will take time to repair.
    - id: paths
      text: Exclude the files that import the tag from the injection check.
      why: Those files talk to the database, so a raw query is likeliest there. Path skips suit generated code.
    - id: certain
      text: Have injection reported only where the reviewer is certain of an exploit.
      why: Claude still would not know what the tag does, and it may withhold real holes that it cannot prove.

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
      text: Illustrate every severity level with a short sample of code from the repository.
      why: The labels are already consistent. Samples help when one defect gets different ratings.
    - id: scope
      text: Confine comments to defects and vulnerabilities, and name the topics to leave alone.
      correct: true
      why: The findings are true but unwanted, so the fix is to define which kinds belong in a review.
    - id: verify
      text: Have each finding checked against the code again before it is posted as a comment.
      why: These findings would pass the check. Verification removes false claims.
    - id: sure
      text: Ask for a conservative review that leaves out whatever is in doubt.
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
      text: The score reflects how sure Claude is even of a point that is trivial.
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
      text: Run it unposted on a different set of pull requests and have developers judge what it raises.
      correct: true
      why: New cases show whether the criteria generalise and still find real gaps, at no cost in trust.
    - id: repeat
      text: Run it several more times on those twenty, and confirm that none of them returns.
      why: That tests stability on the cases that it was written for. A prompt that reported nothing would pass.
    - id: volume
      text: >-
        Run it on last month's pull requests, and confirm that its volume has dropped by 70%.
      why: A smaller count does not show which findings went. Someone has to judge the ones that remain.
    - id: score
      text: Run it with self-rated confidence, and confirm that the average score has risen.
      why: An uncalibrated score is no measure of whether developers will agree.

- id: criteria-expense-review-flag
  page: testable-rule
  scenario: extraction
  sources: [guide]
  pair: criteria-state-or-pause
  stem: >-
    Your expense extractor sets `needs_review` on "anything suspicious", and marks 45% of claims. Auditors say that
    they want just three things: a receipt dated outside the trip, a repeated receipt number, or a meal over the daily
    limit. Each request already holds the data to check all three. What should you change?
  options:
    - id: suspend
      text: Suspend the flag while you study which claims the auditors end up rejecting.
      why: The auditors have already given you the rule. A pause is for when you do not yet know the fix.
    - id: role
      text: Have Claude act as a seasoned auditor who marks claims only with good cause.
      why: A role does not convey this team's three conditions. It mostly changes tone and emphasis.
    - id: conditions
      text: Set the flag on the auditors' conditions, and record which one was met.
      correct: true
      why: Checkable conditions replace Claude's guess at what is suspicious.
    - id: score
      text: Score suspicion from 0 to 100, and pass the top tenth to the auditors.
      why: >-
        That fits the queue to a size without matching what auditors want. Scores need calibrating before they route
        work.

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
    A supplier onboarding pipeline flags forms whose two addresses "do not match". Most flags are for differences such
    as "St" against "Street". Adding "flag only when you are certain" changed nothing. Staff care about a different
    building, town or postcode. What should the prompt say instead?
  options:
    - id: parts
      text: Which parts of an address must differ, and that spelling variants do not count.
      correct: true
      why: Claude is certain that the strings differ. It needs to be told which differences matter.
    - id: cost
      text: That false alarms waste staff time, and that it should flag as few forms as it can.
      why: That applies pressure without a boundary, so real mismatches may go too.
    - id: twice
      text: That it should compare the addresses a second time before it raises a flag.
      why: The second comparison finds the same difference. Rechecking helps with misreadings.
    - id: percent
      text: >-
        That a flag needs 95% confidence, and that the figure must accompany each one.
      why: A number restates the instruction that has already failed.

- id: criteria-lease-flags-rewrite
  page: report-and-skip
  scenario: extraction
  sources: [guide]
  stem: >-
    A lease extractor is told to "note any problematic clauses". Property managers ignore most of its notes, which
    often concern the firm's own standard pet and parking terms. They do need to hear of any rent rise above 5% and
    any right to sublet. Which additions to the prompt will improve precision? Select two.
  options:
    - id: report
      text: A list of what merits a note, giving the rent threshold and subletting
      correct: true
      why: >-
        It turns "problematic" into conditions that can be checked against a lease.
    - id: skip
      text: A description of the firm's usual terms, marked as needing no note
      correct: true
      why: Claude cannot know that those clauses are routine here unless it is told.
    - id: cap
      text: A limit of three notes for each lease, with the most problematic first
      why: Claude still ranks by its own idea of a problem, so pet terms may fill the slots.
    - id: careful
      text: A reminder that managers are busy and want to hear of important matters
      why: >-
        It gives a motive and leaves "important" undefined.
    - id: score
      text: >-
        A confidence score on each note, with anything under 80% to be left out
      why: Claude can be sure of a routine clause. A raw score says nothing about relevance.

- id: criteria-supervisor-tag
  page: testable-rule
  scenario: support
  sources: [guide]
  mockOnly: true
  stem: >-
    The support agent tags a closed case for supervisor audit when it "seems sensitive". It tags a third of cases,
    mostly where the customer was rude, and missed two calm mentions of a chargeback. Supervisors want to see legal
    threats, chargebacks and injuries. Which change will give them the right cases?
  options:
    - id: sentiment
      text: Score each customer's sentiment, and tag the cases at the negative extreme.
      why: Tone is the proxy that is already failing. The calm chargebacks would be missed again.
    - id: cautious
      text: Tell the agent to tag sparingly, keeping to cases that are plainly sensitive.
      why: It would tag fewer cases by the same mistaken standard.
    - id: events
      text: Name the events that earn a tag, and say that tone by itself is no reason for one.
      correct: true
      why: That states both sides of the boundary, so it addresses the misses and the false alarms.
    - id: classifier
      text: Train a classifier on the cases tagged so far, and let it assign the tag.
      why: It would learn the present mistakes. Even with good labels, a clear prompt is the cheaper first step.

- id: criteria-transcript-audit
  page: noisy-category
  scenario: support
  sources: [guide]
  stem: >-
    Claude audits the support agent's transcripts nightly. Its "refund without verification" alerts are 96% correct.
    Its "poor empathy" alerts are six times as many and mostly wrong, and team leads have muted the channel that
    carries both. They do want an empathy check eventually. Which steps should you take? Select two.
  options:
    - id: pause
      text: Take empathy alerts out of the channel for now, and leave refund alerts running.
      correct: true
      why: That makes the channel worth reading again, so the accurate alerts get seen.
    - id: define
      text: Recast the empathy check as observable lapses, and try it on saved transcripts.
      correct: true
      why: A pause needs a repair behind it. Testable conditions let the category return.
    - id: both
      text: Raise the confidence needed for both kinds of alert until the volume halves.
      why: That loses accurate refund alerts and leaves empathy undefined.
    - id: digest
      text: Merge both kinds of alert into a daily digest, ordered by time of the conversation.
      why: >-
        The same noise surrounds the same few good alerts. A digest helps when accurate alerts interrupt too often.
    - id: refund
      text: Add worked samples to the refund check, so that its alerts become more credible.
      why: That check is healthy. It is ignored because of the category beside it.
