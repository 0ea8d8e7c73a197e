- id: review-lease-dates-confirmed
  page: self-review
  scenario: extraction
  sources: [guide]
  pair: review-anchored-or-diluted
  stem: >-
    After extracting a two-page lease, the pipeline adds a turn asking Claude to confirm each field. It confirms 99%
    of records, while an audit finds 7% wrong. In most of those, the first reply had argued its way to treating the
    signing date as the start date, and the confirmation repeats the argument. Which change will catch the most?
  options:
    - id: thinking
      text: Turn on extended thinking for the confirmation turn, with a generous budget.
      why: >-
        It would think longer with the same argument in view. More thinking helps a hard problem that has no prior
        commitment.
    - id: separate
      text: Send the lease and the record in a separate request that asks whether they agree.
      correct: true
      why: That request has the evidence and none of the argument, so it must work out the start date for itself.
    - id: record-only
      text: Send the record alone in a separate request that asks whether it is consistent.
      why: >-
        A signing date looks like a fine start date without the lease. This can catch only internal contradictions.
    - id: per-field
      text: Split the confirmation into one turn for each field, and ask what supports it.
      why: >-
        Two pages are not diluting its attention, and each turn still follows the argument. Splitting suits an
        oversized review.

- id: review-long-policy-audit-patchy
  page: per-file
  scenario: extraction
  sources: [guide]
  pair: review-anchored-or-diluted
  stem: >-
    A separate instance, shown none of the extractor's reasoning, checks records against insurance policies in one
    request. On short policies it catches 95% of planted errors. On those with 20 or more schedules, which fit in the
    window, it examines a few closely and waves the rest through. Some values depend on other schedules. What should
    you change?
  options:
    - id: split
      text: Check each schedule in its own request, then check the references between them.
      correct: true
      why: Narrow passes restore even depth, and the last one covers the dependencies.
    - id: local-only
      text: Check each schedule in its own request, and accept the record if all of them pass.
      why: Depth improves, but no request sees a dependency from both ends. It would do for unrelated schedules.
    - id: window
      text: Move the check to a model with a larger window, keeping it as a single request.
      why: The policies already fit. A larger window helps when input is being cut off.
    - id: second
      text: Add another independent instance to repeat the check on the whole of each policy.
      why: It would face the same overload. A fresh instance is the cure when the first shares the author's context.

- id: review-escapes-between-services
  page: integration
  scenario: ci
  sources: [guide]
  pair: review-missed-or-noisy
  stem: >-
    Since the review job began sending each changed file in its own request, its comments have been consistently deep.
    Three defects still escaped last month. In one, a handler began returning `None` where a caller in another changed
    file expected an empty list; the other two were alike. What should you add?
  options:
    - id: verify
      text: A request that tests each finding against the code and scores its confidence.
      why: Verification weighs findings that exist, and these defects produced none. It suits a noisy review.
    - id: merge
      text: A request that reads all of the per-file comments and reconciles them into one report.
      why: No comment mentions the mismatch, so there is nothing to reconcile. That step removes duplicates.
    - id: twice
      text: A second request for each file, made by a new instance with the same criteria.
      why: It has the same one-file view. A second look can help with subtle local faults.
    - id: cross
      text: A request that sees the changed interfaces with their users and traces the values.
      correct: true
      why: Each file is reasonable alone. Only a pass that sees both sides can notice that they disagree.

- id: review-more-findings-than-readers
  page: confidence
  scenario: ci
  sources: [guide]
  pair: review-missed-or-noisy
  stem: >-
    Local and cross-file passes now catch nearly every seeded bug, but they yield 300 findings a week and a third are
    false. A senior engineer can vet about 80 before they are posted. False findings occur in every category and
    severity, and you have a year of findings with known outcomes. How should that engineer's share be chosen?
  options:
    - id: severity
      text: Rank them by severity, and vet from the top of the list until the week's time is used up.
      why: >-
        Severity does not predict falsehood here, so most false findings would be posted. It would if the errors
        clustered there.
    - id: cross
      text: Add another integration pass, and vet whichever findings it raises that the others did not.
      why: >-
        That adds findings and leaves the existing false ones unchecked. It is the remedy for missed cross-file bugs.
    - id: sure
      text: Tell the passes to report just what they are sure of, and vet whatever remains after that.
      why: >-
        Real bugs would vanish unseen on an untested self-rating. Confidence is useful once it is recorded and
        calibrated.
    - id: verify
      text: Have a further pass recheck and score each one, and set a cut-off for vetting from past results.
      correct: true
      why: >-
        Scores tested against known outcomes show which findings are doubtful, and the engineer's time goes to those.

- id: review-consensus-lost-the-deadlock
  page: false-fixes
  scenario: ci
  sources: [guide]
  stem: >-
    To cut false alarms, your pipeline reviews each change five times and posts findings that at least three runs
    report. After a production deadlock, you find that one run had described it precisely. Logs show that other real
    concurrency bugs also appeared in just one or two runs. False alarms must stay rare. What should replace the rule?
  options:
    - id: verify
      text: Keep the findings of every run, and test each one against the code in a later step.
      correct: true
      why: A finding then stands on its evidence, however seldom it was noticed, and false ones are still screened.
    - id: union
      text: Pool what the runs report and post it all, with their level of agreement shown.
      why: >-
        The deadlock gets through, with all the noise that the vote was removing. That suits a team willing to sift.
    - id: cold
      text: Lower the temperature to bring their results closer, and keep the present threshold.
      why: >-
        They would agree more on the likeliest findings, and the deadlock is not among them. Consistency is not the
        goal here.
    - id: nine
      text: Raise the number of runs to nine, and post the findings that at least five report.
      why: >-
        A larger majority filters out seldom-seen bugs more surely. Voting steadies an answer that most runs get
        right.

- id: review-reviewer-reads-the-rationale
  page: independent
  scenario: codegen
  sources: [guide, best-practices]
  pair: review-too-much-or-little
  stem: >-
    Your team's review command starts a subagent with a fresh context. Its prompt holds the diff, the ticket and the
    authoring session's design notes. On changes of two or three files it catches slips, but it hardly ever disputes a
    design decision. Last week it approved a cache that could never be invalidated. What is the best change to its
    prompt?
  options:
    - id: transcript
      text: >-
        Replace the notes with the full authoring transcript.
      why: >-
        That is more of the same reasoning. A transcript is for finding out how a decision was made.
    - id: sterner
      text: >-
        Keep all three, and tell it to think harder about design.
      why: >-
        It would think harder from the author's premises. More effort helps once the context is neutral.
    - id: drop-note
      text: >-
        Keep the diff and the ticket, and take out the notes.
      correct: true
      why: >-
        The notes carry the author's reasoning into the new context. The ticket says what is required without
        defending the code.
    - id: drop-ticket
      text: >-
        Keep the diff and the notes, and take out the ticket.
      why: >-
        That removes the neutral statement of the goal and keeps the source of the bias.

- id: review-tidy-code-wrong-rule
  page: independent
  scenario: codegen
  sources: [guide]
  pair: review-too-much-or-little
  mockOnly: true
  stem: >-
    A new Claude Code session reviews each generated change and is given the diff alone. It is good at finding crashes
    and leaks. Last week it approved clean code that grants a discount on orders over 100 units, just as the authoring
    session intended. Sales had asked for 100 or more. What should the reviewer also receive?
  options:
    - id: callers
      text: The files that call the changed function
      why: The callers do not know the threshold either. They matter for mismatches between files.
    - id: summary
      text: >-
        The author's summary of the required behaviour
      why: >-
        It would repeat the misreading, and the code would match it. A summary helps people to find their way round a
        change.
    - id: tests
      text: The passing tests that were generated with it
      why: >-
        They encode the same misreading. Tests are independent evidence when written from the requirement by someone
        else.
    - id: requirement
      text: >-
        The ticket from which the author worked
      correct: true
      why: >-
        Nothing in the diff is wrong by itself. The reviewer needs the original requirement to read it independently.

- id: review-framework-bump-verdicts
  page: per-file
  scenario: ci
  sources: [guide]
  stem: >-
    A quarterly framework upgrade touches about 45 files and cannot be merged in parts. The independent review uses
    30% of the context window. It condemns an unescaped template variable in one file, passes the same construct in
    three others, and says nothing of a plain typo. On small changes it gets all of these right. What is the likeliest
    cause?
  options:
    - id: anchored
      text: The reviewer is defending choices made in the upgrade.
      why: It is independent and made none of them. That explains leniency in an author's own session.
    - id: truncated
      text: The later files are cut off before the model sees them.
      why: The input uses under a third of the window. Truncation is a suspect near the limit.
    - id: dilution
      text: One pass has too much to examine with equal care.
      correct: true
      why: >-
        Inconsistency that appears only at size is attention dilution. Use per-file passes and an integration pass.
    - id: criteria
      text: The criteria leave it unclear whether escaping matters.
      why: It applies them correctly on small changes. Vague criteria would show at every size.

- id: review-scores-not-yet-tested
  page: confidence
  scenario: extraction
  sources: [guide]
  stem: >-
    A verification pass now compares each extracted customs declaration with its source and gives every suspected
    error a confidence from 0 to 1. A teammate wants to apply corrections above 0.8 automatically and queue the rest
    for clerks. The scores cluster between 0.75 and 0.95, and nobody knows how often they are right. What should
    happen first?
  options:
    - id: raise
      text: Start with a cut-off of 0.9, and lower it if the clerks' queue grows too long.
      why: >-
        The higher number is equally untested, and queue length says nothing of accuracy. Capacity matters after
        calibration.
    - id: average
      text: Score each suspected error three times, and route on the mean of the three.
      why: >-
        The mean is steadier and may be just as overconfident. Averaging helps with noise in a score known to be
        valid.
    - id: measure
      text: Have clerks judge a sample, so that accuracy is known for each band.
      correct: true
      why: A self-reported score can guide routing once you know what it corresponds to.
    - id: spread
      text: Prompt the verifier to spread its scores out, and then set the cut-off.
      why: Wider numbers are not shown to be truer. You would still have to compare them with outcomes.

- id: review-design-for-sweeping-changes
  page: integration
  scenario: ci
  sources: [guide]
  stem: >-
    Pull requests that change a shared data model run to 30 files or more. A single review request, which fits the
    window easily, misses plain bugs inside some files and also misses fields that one file renames while another
    still reads them. The team will not restrict the size of changes. Which steps belong in the redesign? Select two.
  options:
    - id: window
      text: Send the same request to a model that has a larger context window
      why: Space is not short. It would help if files were being cut off.
    - id: largest
      text: Rank the files by lines changed and review the top ten in depth
      why: >-
        A one-line change can hold the bug or the stale field name. Ranking is for when partial coverage is
        acceptable.
    - id: vote
      text: Repeat the request three times and keep the findings that recur
      why: Each run is still diluted, and seldom-caught bugs are discarded.
    - id: cross
      text: Follow each altered field from where it is written to where it is used
      correct: true
      why: The renames are faults between files, and need a pass that looks there.
    - id: local
      text: Examine every file in a request of its own, against common criteria
      correct: true
      why: That gives each file the depth that the single request spreads unevenly.

- id: review-equal-budget-trial
  page: independent
  scenario: codegen
  sources: [guide, sub-agents]
  mockOnly: true
  stem: >-
    In a trial on 50 small generated patches with known design flaws, asking the authoring session to recheck its work
    exposed 9 flaws. Adding extended thinking exposed 12. A new session of the same model exposed 31. Developers want
    that gain without leaving the Claude Code session in which they work. Which review step is likeliest to keep it?
  options:
    - id: fork
      text: >-
        Fork the session, and give the copy the patch and the ticket.
      why: >-
        A fork starts with the same history, so it lacks what set the new session apart. It suits trying alternatives.
    - id: subagent
      text: >-
        Spawn an ordinary subagent, and give it the patch and the ticket.
      correct: true
      why: >-
        The gain came from lacking the author's reasoning, and such a subagent starts without that history.
    - id: model
      text: >-
        Switch to a stronger model, and give it the patch and the ticket.
      why: >-
        The stronger model inherits the same reasoning, and the trial needed no change of model. It helps with
        difficulty more than with bias.
    - id: room
      text: >-
        Run `/compact`, and then supply the patch and the ticket again.
      why: >-
        A summary keeps the author's decisions and their reasons. Compaction is for a crowded window.

- id: review-sections-pass-total-wrong
  page: integration
  scenario: extraction
  sources: [guide]
  mockOnly: true
  stem: >-
    Loan agreements are extracted and verified section by section, each by an independent request. In one, section 2
    defines all amounts as thousands of euros, and section 9 lists a fee of 45. The record gives the fee as 45 euros,
    and both sections passed. Similar errors recur with other defined terms. Which addition addresses them?
  options:
    - id: across
      text: A pass that reads the assembled record against the clauses that govern other clauses.
      correct: true
      why: The error exists only in the relation between two sections, so a pass must see both.
    - id: quote
      text: A rule that each verifier must quote the words in its section that support a value.
      why: It would quote the 45 and pass it. Quotation catches values that were invented.
    - id: strong
      text: A stronger model for the sections that hold amounts, with the same input as before.
      why: Section 9 alone does say 45. A stronger model helps when the evidence is present and hard to read.
    - id: low
      text: A confidence score from each verifier, with the low scores going to a person.
      why: The verifier has no reason to doubt what it sees. Routing helps where the ambiguity is visible.

- id: review-building-the-checker
  page: independent
  scenario: extraction
  sources: [guide]
  stem: >-
    You are adding a second Claude call to catch subtle mistakes in records extracted from laboratory reports, such as
    a reference value taken for a result. The extractor writes out its reasoning before each record, and the records
    already pass schema validation. What should the second call be given? Select two.
  options:
    - id: rating
      text: The extractor's own rating of how sure it was of the record
      why: A confident mistake would arrive with an endorsement, and the rating is no evidence about the report.
    - id: source
      text: The full text of the report from which the values were taken
      correct: true
      why: Only the source can show that a plausible value came from the wrong column.
    - id: reasoning
      text: The extractor's explanation of how it chose each of the values
      why: That invites the checker to follow the same path. It is useful later, for debugging the extractor.
    - id: record
      text: The finished record, with criteria for what counts as an error
      correct: true
      why: It needs the work to be judged and a standard to judge it by.
    - id: history
      text: The first call's messages, with the check added as a new turn
      why: That is self-review. Continuing a conversation suits correcting a known error.

- id: review-sequential-turns-fade
  page: per-file
  scenario: ci
  sources: [guide]
  mockOnly: true
  stem: >-
    To review large changes file by file, a job opens one new session and sends each of about 40 files as another
    turn. Early files get specific comments. Later ones get a line or two, often "same as above", even where the code
    differs. Reversing the order moves the weak reviews to the other files. What should you change?
  options:
    - id: single
      text: Send the files together in the first turn, so that none of them comes late.
      why: One turn over 40 files spreads attention unevenly in another way. It suits a small change.
    - id: risk
      text: Sort the files by their risk, and look at those that matter most at the start.
      why: That chooses which files get a weak review. It is sensible when there is budget for only some.
    - id: tokens
      text: "Raise `max_tokens` as the pass goes on, leaving room for longer comments."
      why: The replies are short without being cut off. A higher limit helps when they stop mid-sentence.
    - id: separate
      text: Start a new session for every file, then one more to check across files.
      correct: true
      why: >-
        The turns pile up in one context, so the late files compete with all that came before. Separate passes give
        each the same start.
