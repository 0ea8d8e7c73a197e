- id: calibrate-customs-forms-sign-off
  page: segments
  scenario: extraction
  sources: [guide]
  pair: calibrate-unsplit-or-split
  stem: >-
    Your pipeline extracts 22 fields from five kinds of customs form, one of which makes up 85% of the volume.
    Three months of full human review, with every correction stored, put accuracy at 98.2% against a target
    of 98%. The operations lead wants to end review next week. What should you do first?
  options:
    - id: longer
      text: Continue full review for another quarter to confirm that the figure is stable.
      why: >-
        A weak form can sit under a stable average indefinitely. More time helps when there is too little
        data.
    - id: split
      text: Break the stored corrections down by kind of form, then by field.
      correct: true
      why: >-
        One form dominates the average, so others may be far below target. The data to find out is already
        there.
    - id: pilot
      text: End review for a random half of each kind of form, and compare complaints.
      why: >-
        That ships any weak segment's errors in order to learn what the corrections already show. A pilot
        comes after the breakdown.
    - id: common
      text: End review for the most common form, since it accounts for most of the result.
      why: >-
        Even that form may have a failing field among its 22. This becomes sound once its fields have been
        checked.

- id: calibrate-utility-bills-one-weak-cell
  page: segments
  scenario: extraction
  sources: [guide]
  pair: calibrate-unsplit-or-split
  stem: >-
    You have measured each field on each of four utility bill layouts, with over a thousand labelled examples
    apiece. Every combination beats the 99% target except the meter reading on photographed bills, at 81%.
    Overall accuracy is 99.1%. People still check everything, and the backlog is growing. What is the best
    next step?
  options:
    - id: all
      text: Automate every layout, since the overall figure is on target, and audit a sample.
      why: >-
        That knowingly ships one wrong reading in five on photographs. It would be right if every combination
        met the target.
    - id: hold
      text: Have people check each bill in full while the weak reading is brought up to target.
      why: >-
        Reviewers would go on checking what is proven. Holding everything is right when you do not know where
        the errors are.
    - id: label
      text: Label a second, larger set of bills before changing what the reviewers see.
      why: >-
        A thousand examples apiece already separate 81% from 99%. More labels are for thin segments.
    - id: partial
      text: Keep people on that one reading, and move the rest to sampled checks.
      correct: true
      why: >-
        The breakdown shows where review is still needed, and sampling keeps watch on the remainder.

- id: calibrate-round-number-threshold
  page: calibration
  scenario: extraction
  sources: [guide]
  pair: calibrate-untested-or-flat
  stem: >-
    Fields scored 0.85 or higher skip review; the number was picked in a planning meeting. Downstream teams
    report many wrong policy numbers among the accepted values, while reviewers say that the names they are
    sent are almost always right. You have 3,000 representative documents with verified answers. Where should
    the threshold be set?
  options:
    - id: measure
      text: Field by field, at the score above which the known answers show few errors.
      correct: true
      why: >-
        The same score evidently means different things for names and policy numbers. The labels show what
        it means for each.
    - id: raise
      text: At 0.95 for each field, with a watch on how the complaints respond.
      why: >-
        Another untested number, which sends reviewers still more correct names. One cut-off works when fields
        are shown to behave alike.
    - id: capacity
      text: At the level that fills the reviewers' day without leaving a backlog.
      why: >-
        That fixes the workload and leaves the shipped error rate unknown. Capacity is weighed after calibration.
    - id: prompt
      text: Where it is, with an instruction that 0.85 must mean right 85% of the time.
      why: >-
        An instruction does not calibrate a score. A rubric may improve the scores, which would still need
        testing.

- id: calibrate-dosage-scores-on-labelled-set
  page: calibration
  scenario: extraction
  sources: [guide]
  pair: calibrate-untested-or-flat
  mockOnly: true
  stem: >-
    On 4,000 labelled prescriptions, the dosage field is right 91% of the time when scored near 0.7, 90% near
    0.85 and 91% at 0.99. For the other fields, accuracy climbs with the score and passes the required 99.5%
    at 0.95. All fields are currently reviewed. What should you do about dosage?
  options:
    - id: top
      text: Accept it at 0.99 or above, and send lower scores to a reviewer.
      why: >-
        Those values are wrong 9% of the time, like the rest. A high cut-off works when accuracy rises with
        the score.
    - id: same
      text: Accept it at 0.95, the level that was validated on the other fields.
      why: >-
        Calibration on other fields does not transfer, as these results show. Sharing a cut-off needs matching
        evidence.
    - id: review
      text: Go on having a person check it, whatever score it is given.
      correct: true
      why: >-
        The score does not separate right from wrong on this field, and no band meets the bar.
    - id: average
      text: Accept it when the mean score across the prescription is 0.95 or more.
      why: >-
        Nothing shows that confidence in other fields predicts the dosage. A combined score would need its
        own validation.

- id: calibrate-accepted-orders-unmeasured
  page: sampling
  scenario: extraction
  sources: [guide]
  pair: calibrate-no-audit-or-thin
  stem: >-
    Thresholds were calibrated at launch, eight months ago. Since then, reviewers have seen only low-scoring
    purchase orders, and their correction rate has been steady. New suppliers join weekly. A customer has
    just found that one supplier's quantities were wrong for six weeks, all scored above 0.97. What would
    best catch the next problem of this kind?
  options:
    - id: drift
      text: Alert when the average confidence for a supplier drops from one week to the next.
      why: >-
        These errors came with high scores, so nothing would drop. The alert catches changes that the model
        notices.
    - id: sample
      text: >-
        Have people regularly check a random draw of accepted orders from each supplier group.
      correct: true
      why: >-
        Confident errors are found only by looking at confident output. An ongoing stratified sample measures
        them and shows new patterns.
    - id: rerun
      text: Rerun the launch validation set each week and compare the accuracy with the original.
      why: >-
        That set has no new suppliers or layouts. It catches regressions from a changed prompt or model.
    - id: queue
      text: Break the reviewers' correction rate down by supplier and alert on any increase.
      why: >-
        The faulty orders never entered that queue. The breakdown helps with errors that score low.

- id: calibrate-audit-misses-rare-deeds
  page: sampling
  scenario: extraction
  sources: [guide]
  pair: calibrate-no-audit-or-thin
  stem: >-
    Each week, auditors check 200 records drawn uniformly at random from the high-confidence output, and find
    about one error. Property deeds are 0.5% of the volume. It has emerged that a fifth of accepted deeds
    have had the wrong parcel number for months. Other rare document types exist, and the audit can grow only
    slightly. How should it change?
  options:
    - id: bigger
      text: Raise the uniform draw from 200 records a week to 250.
      why: >-
        That yields about one deed a week, as now. A larger uniform sample sharpens the overall rate.
    - id: lowest
      text: Pick those records of each type that scored nearest the threshold.
      why: >-
        Nothing says that the bad deeds score there, and the most confident output would go unmeasured. This
        helps to tune a threshold.
    - id: deeds
      text: Devote the whole audit to deeds until their error rate falls.
      why: >-
        Deeds need review and a fix, but the other rare types would stay unseen. A targeted check is an addition
        to the audit.
    - id: strata
      text: Split the 200 into random draws of a set size per document type.
      correct: true
      why: >-
        A uniform draw holds about one deed a week. Quotas give every rare type enough checks for the same
        effort.

- id: calibrate-smudged-iban-passes
  page: field-confidence
  scenario: extraction
  sources: [guide]
  stem: >-
    The model gives each payment form one confidence score. Forms with a single smudged account number still
    score above 0.9 and are accepted. When a form does score low, reviewers reread all thirty fields to find
    the doubtful one, and they are at capacity. You have labelled forms available. Which change addresses
    both problems?
  options:
    - id: fields
      text: Score every value separately, and send those under a tested cut-off to review.
      correct: true
      why: >-
        One doubtful value is no longer outweighed by 29 clear ones, and the reviewer knows where to look.
    - id: raise
      text: Recalibrate the form-level cut-off upwards until the smudged forms are caught.
      why: >-
        Many good forms would join the queue, each needing a full reread. This works when quality is uniform
        across a form.
    - id: mean
      text: Score every value separately, and route each form on the mean of its scores.
      why: >-
        The mean hides one bad value just as the single score did. It suits ranking overall scan quality.
    - id: explain
      text: Have the model explain each low form score, so that reviewers know where to look.
      why: >-
        That speeds up review, but the smudged forms score high and never arrive. It would do if speed were
        the sole problem.

- id: calibrate-three-hundred-reviews-a-day
  page: routing
  scenario: extraction
  sources: [guide]
  mockOnly: true
  stem: >-
    Your pipeline extracts forty fields from each of 6,000 leases a day. Every field has a threshold calibrated
    on labelled data, and a weekly stratified audit of accepted output is already staffed. Beyond that, your
    team can review 300 leases a day, and wants to stop as many bad records as it can. Which two groups should
    fill those places? Select two.
  options:
    - id: low
      text: Leases with a required value scored below its threshold.
      correct: true
      why: Calibration has shown that errors concentrate here.
    - id: conflict
      text: >-
        Leases that state two different rents, though each field clears its threshold.
      correct: true
      why: >-
        A contradictory source needs a person's decision, however clearly either figure was read.
    - id: mean
      text: >-
        Leases with the lowest mean score, though each field clears its threshold.
      why: >-
        Each of those fields has been shown to meet the bar, and the mean was never calibrated. It might order a
        queue with room to spare.
    - id: random
      text: >-
        Leases drawn at random, in equal numbers from each type of property.
      why: >-
        That measures errors, as the audit already does, and catches few of them. It is right when accepted
        output goes unchecked.
    - id: retry
      text: Leases that passed schema validation after one formatting retry.
      why: >-
        A repaired format is no evidence of a wrong value. Leases that still fail would need a person.

- id: calibrate-refund-autonomy-by-reason
  page: segments
  scenario: support
  sources: [guide]
  stem: >-
    People currently review every refund that the agent proposes, and agree with 96% of them. Nine in ten
    proposals concern late delivery; the remainder are split among damage, warranty and suspected fraud, where
    the sums are larger. Each decision is logged with the case. Management wants to drop the review altogether.
    Which evidence matters most for that decision?
  options:
    - id: trend
      text: The overall agreement rate in each of the last six months.
      why: >-
        Late deliveries dominate every month's figure. A trend shows drift, and hides a steady weak category.
    - id: self
      text: The agent's average confidence in each category of proposal.
      why: >-
        Untested self-ratings say little when real outcomes are on file. Scores are useful once compared with
        those outcomes.
    - id: reason
      text: How often people overrule the agent in each of the four kinds of case.
      correct: true
      why: >-
        All the disagreement could lie in the costly tenth, making it 40% wrong. Only a breakdown can show
        that.
    - id: fresh
      text: >-
        The rate of agreement on a fresh random sample of 100 proposals.
      why: >-
        About ninety would be late deliveries, so this repeats the average. A plain sample is enough when the
        cases are all alike.

- id: calibrate-closed-chats-never-read
  page: sampling
  scenario: support
  sources: [guide]
  mockOnly: true
  stem: >-
    Quality staff read every chat that the agent escalates or scores as uncertain. The rest close automatically
    and are never read: 80% of those are returns, 19% billing and 1% account help. A director asks how often the
    agent gives wrong answers in the closed chats, for each of the three areas. Staff can grade about 300. How
    do you get trustworthy figures?
  options:
    - id: reopen
      text: Count the closed chats in each area that customers reopen within a week.
      why: That misses wrong answers that customers believe. Reopening is a useful extra alarm.
    - id: draw
      text: >-
        Have staff grade a random sample of 100 from every area.
      correct: true
      why: >-
        A stratified sample measures the population asked about, without selection bias and with enough cases
        from each area.
    - id: pooled
      text: >-
        Grade 300 closed chats drawn at random, then split the results by area.
      why: >-
        About three would concern account help, too few for a rate. One pooled draw suits an overall figure.
    - id: odd
      text: >-
        Grade the 100 longest and most negative closed chats in each area.
      why: >-
        That finds some errors and gives a biased rate. It suits a hunt for examples.

- id: calibrate-two-dates-on-receipt
  page: routing
  scenario: support
  sources: [guide]
  stem: >-
    Warranty claims are approved automatically when the purchase date read from the receipt clears a calibrated
    threshold. Audits show that this works, with one exception: receipts that print two different purchase
    dates, one inside the warranty and one outside. The agent mentions the mismatch in its notes, picks one
    date and scores it 0.98. What should change?
  options:
    - id: threshold
      text: Raise the date threshold, and send each claim that falls below it to a person.
      why: >-
        Many sound claims would be queued to catch a group that is already identifiable. Raise it when a whole
        band misses the bar.
    - id: earlier
      text: Instruct the agent to use the earlier date whenever a receipt shows more than one.
      why: >-
        Consistent, but it rejects some valid claims on a guess. It would be right if policy said which date
        governs.
    - id: weigh
      text: >-
        Ask the agent to weigh any mismatch when it scores the date, and keep routing on the score.
      why: >-
        That turns a known conflict into an untested nudge to a number, which may still pass. Scores suit doubt
        about the reading itself.
    - id: flag
      text: >-
        Add a conflict field to the output that forces a review whenever it is set.
      correct: true
      why: >-
        The doubt lies in the source, which the score does not capture. The agent already sees it, and routing
        should use that.

- id: calibrate-auto-post-above-eight
  page: raw-or-calibrated
  scenario: ci
  sources: [guide]
  pair: calibrate-fresh-or-stale
  stem: >-
    Claude Code rates its confidence in each pull request finding from 1 to 10. A teammate proposes posting
    those rated 8 or more straight to developers, and sending the rest to a senior engineer. False alarms must
    stay under 5% of what is posted. The log holds 900 past findings, with their ratings and how each was
    resolved. What should happen before this ships?
  options:
    - id: compare
      text: Measure how often each rating has turned out to be a false alarm.
      correct: true
      why: >-
        That turns a self-rating into a measured error rate, and shows whether any cut-off meets the 5% limit.
    - id: share
      text: >-
        Work out what share of past findings was rated 8 or more.
      why: >-
        That sizes the engineer's queue and says nothing about false alarms. Capacity is weighed once the
        ratings have been tested.
    - id: stable
      text: Rate the same findings twice and confirm that the ratings agree.
      why: >-
        Repeatable ratings can be repeatably wrong. This tests stability, which is a different property.
    - id: rubric
      text: >-
        Give the reviewer a rubric with an example of each rating.
      why: >-
        The ratings may improve, and would still be untested. A rubric is worth trying if they turn out to
        predict little.

- id: calibrate-new-model-old-cutoff
  page: calibration
  scenario: ci
  sources: [guide]
  pair: calibrate-fresh-or-stale
  mockOnly: true
  stem: >-
    Your review job posts findings scored above 0.8, a cut-off that gave 4% false alarms on a labelled set
    of pull requests. Last week you changed the model and rewrote the prompt. The share of findings above
    0.8 has gone from 40% to 75%, and developers are dismissing more of them. What is the best response?
  options:
    - id: share
      text: Lift the cut-off until 40% of findings are being posted again.
      why: >-
        That restores the volume with no evidence on accuracy. It would do if the goal were just to cap comments.
    - id: old
      text: Fit a new cut-off to the scores stored from the original calibration.
      why: >-
        Those scores came from the previous setup and would give the same answer. They serve when just the
        target changes.
    - id: redo
      text: Run the new setup on the labelled set and derive the cut-off afresh.
      correct: true
      why: >-
        A threshold belongs to the model and prompt that it was measured on. Both have changed.
    - id: wait
      text: Keep the cut-off, and gather a quarter's dismissals before acting.
      why: >-
        Developers would lose trust while a labelled set sits unused. Waiting suits a change small enough
        to be noise.

- id: calibrate-review-bot-rollout-plan
  page: segments
  scenario: ci
  sources: [guide]
  stem: >-
    A person vets every comment from your CI reviewer, and 95% are judged correct. Most are about naming and
    style; security and concurrency comments are rare. You want to post some comments unvetted, without letting
    false alarms climb unnoticed as the codebase changes. Which two steps belong in the plan? Select two.
  options:
    - id: category
      text: Measure precision for each category, and release those that meet the bar.
      correct: true
      why: Style comments dominate the 95%, so the rare categories need their own figures.
    - id: ongoing
      text: Keep vetting a random share of the released comments in each category.
      correct: true
      why: That goes on measuring what is posted, and reveals new kinds of false alarm.
    - id: once
      text: Vet every comment for one more month, then stop if 95% still holds.
      why: >-
        It repeats the same average and then stops looking. A one-off check suits inputs that never change.
    - id: severe
      text: Release the comments that the reviewer itself ranks as most severe.
      why: >-
        Severity says how much a comment matters if true. It is a way to order a queue, and no measure of
        correctness.
    - id: volume
      text: Alert when the number of comments on a pull request rises sharply.
      why: Precision can fall while volume stays flat. The alert catches a runaway job.
