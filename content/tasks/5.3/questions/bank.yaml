- id: propagate-tariff-section-reads-as-settled
  page: coverage
  scenario: research
  sources: [guide]
  pair: propagate-writer-told-or-not
  stem: >-
    A report on steel imports discusses four regions with equal assurance, though the customs database for
    one was down all day. The search subagent reported that accurately and the coordinator chose to go on.
    The synthesis subagent is already told to mark thinly supported topics. Its input held the collected findings
    and nothing else. Which change addresses the cause?
  options:
    - id: brief
      text: Have the coordinator include the unresolved failures in its brief for synthesis.
      correct: true
      why: >-
        The outage was known to the coordinator and got no further. Synthesis cannot name an unavailable source
        that it never heard of.
    - id: examples
      text: Show the synthesis subagent examples of reports that mark unavailable sources.
      why: >-
        Examples help when it has the facts and presents them badly. Its input has no trace of the outage.
    - id: search
      text: Have the search subagent add the query and error type to its account of the outage.
      why: >-
        That account was good enough, and a richer one would stop at the coordinator too. It would be the
        fix for a vague status.
    - id: footer
      text: End each report with a standard notice that some sources could not be reached.
      why: >-
        Readers would still not know which region to distrust. A standard notice suits a limit that applies
        to every finding.

- id: propagate-battery-study-uneven-support
  page: coverage
  scenario: research
  sources: [guide]
  pair: propagate-writer-told-or-not
  mockOnly: true
  stem: >-
    Readers of a battery study acted on its recycling section, which rested on one blog post because two journals
    were unreachable. The other sections each had a dozen sources. Traces show that the synthesis subagent
    received both failure reports in full. Its instructions ask for "a clear, unified narrative". What should
    you change?
  options:
    - id: forward
      text: >-
        Move the failure reports to the top of the synthesis input, under their own heading.
      why: >-
        Nothing asks synthesis to mention them, wherever they sit. Placement helps when it is told to mark gaps
        and overlooks some.
    - id: annotate
      text: >-
        Require sections to state their level of support, naming any sources that were unreachable.
      correct: true
      why: >-
        Synthesis had the facts and was asked only for smoothness. A note for each topic shows readers where
        to be careful.
    - id: rate
      text: Print the share of successful source requests for the run on the study's first page.
      why: >-
        A high overall share would reassure readers about the one weak section. That figure is for operators.
    - id: omit
      text: Leave out any section for which one or more of the sources failed to respond.
      why: >-
        The gap becomes invisible and usable evidence goes with it. Dropping a section suits a topic that
        is out of scope.

- id: propagate-patent-search-reissued
  page: empty-or-failed
  scenario: research
  sources: [guide]
  pair: propagate-zero-or-outage
  stem: >-
    For niche inventions, the coordinator reissues the patent search three times and then reports "patent
    data unavailable". Logs show the patent office answering every request in under a second, with status
    200 and zero hits; analysts confirm that no such patents exist. The subagent sets `status: "failed"` whenever
    its findings list is empty. What is the best fix?
  options:
    - id: cap
      text: Limit the coordinator to one reissue before it records the source as a gap.
      why: >-
        Cheaper, but a true finding is still reported as missing data. A cap suits a source that really keeps
        failing.
    - id: local
      text: Move the three repeat attempts into the subagent, with a growing pause between them.
      why: >-
        There is no transient fault to outlast, so the same zero would come back. Local retries suit time-outs.
    - id: complete
      text: Report a search that ran to the end as a success, whatever it matched.
      correct: true
      why: >-
        The question was answered. Status should describe whether the search ran, so that the coordinator
        can use the zero.
    - id: second
      text: Fall back to a second patent database when the first yields no findings.
      why: >-
        It will find nothing too, and be labelled a failure too. A fallback suits a first source that cannot
        be reached.

- id: propagate-trial-registry-quiet-nights
  page: empty-or-failed
  scenario: research
  sources: [guide]
  pair: propagate-zero-or-outage
  stem: >-
    Several overnight briefs state that a drug has no registered trials; daytime runs find a dozen. At night
    the registry often answers 503, which the tool flags as an error. The search subagent retries with backoff,
    then returns `{"status": "ok", "trials": []}`, exactly as it does for drugs that have none. Which change
    should come first?
  options:
    - id: repeat
      text: >-
        Have the coordinator commission a second search whenever the list of trials comes back empty.
      why: >-
        An outage yields the same empty list again, and every honest zero costs double. The coordinator needs
        to be told which it has.
    - id: failed
      text: Have the subagent mark the registry as not searched once its attempts run out.
      correct: true
      why: >-
        The subagent is the last to know that the search never ran. Once it says so, the coordinator can reschedule
        or mark the gap.
    - id: tool
      text: Have the tool add a category and a retry flag to the error it gives for a 503.
      why: >-
        The subagent already recognises the error and retries. Tool metadata would help if it could not tell
        what had gone wrong.
    - id: soften
      text: Have the report writer say "none were found" in place of "none exist".
      why: >-
        That still implies a search. Careful wording suits a completed search of a source that may be incomplete.

- id: propagate-follow-up-repeats-search
  page: failure-report
  scenario: research
  sources: [guide]
  stem: >-
    When a statistics portal times out, the search subagent returns the failure type and the tables it did
    retrieve. The coordinator keeps those and briefs a new subagent to "try another way". In 70% of traces,
    the newcomer sends the same ten-year query that had just timed out repeatedly, although shorter ranges
    work. What would most improve recovery?
  options:
    - id: flag
      text: >-
        Add a boolean to the report that tells the coordinator whether the failure is retryable.
      why: >-
        The coordinator already decides to try again. A flag cannot tell it what to do differently.
    - id: backoff
      text: Give each new subagent a longer backoff schedule for its calls to the portal.
      why: >-
        The query fails because of its size, so waiting will not help. Backoff suits passing load.
    - id: proceed
      text: Tell the coordinator to write up the retrieved tables and note the rest as a gap.
      why: >-
        That gives up on data that shorter ranges would fetch. It is right once no workable route remains.
    - id: attempted
      text: Add the requests already made to the report, and pass them along in the next brief.
      correct: true
      why: >-
        Neither the coordinator nor a fresh subagent sees the earlier calls. They need the failed query in
        order to vary it.

- id: propagate-nightly-digest-lost
  page: coordinator-choices
  scenario: research
  sources: [guide]
  mockOnly: true
  stem: >-
    A daily digest draws on nine independent search subagents, one for each topic. On six of the last thirty
    days, one of them raised an exception after exhausting its retries; the top-level handler cancelled the
    others, and no digest went out. Subscribers need it by seven, and take a topic with no stories to mean that
    nothing happened. Which two changes together serve them best? Select two.
  options:
    - id: catch
      text: >-
        Catch each subagent's exception and hand it to the coordinator as a described failure.
      correct: true
      why: The other eight can finish, and the coordinator learns what is missing and why.
    - id: note
      text: >-
        Have the digest name any topic whose sources could not be reached that day.
      correct: true
      why: >-
        Without that note, a missing topic reads as a day with no news.
    - id: empty
      text: Catch each subagent's exception and substitute an empty list of stories.
      why: >-
        The digest goes out, but nothing downstream can tell a failure from a quiet day, so the omission cannot
        be declared.
    - id: restart
      text: Have the top-level handler relaunch all nine subagents after an exception.
      why: >-
        Eight good results are redone, and a source that outlasted its retries may sink the second run too.
        It suits a fault in shared setup.
    - id: footer
      text: >-
        End the digest with a standing notice that some sources may have been unavailable.
      why: >-
        Subscribers still cannot tell a quiet topic from an unsearched one. A standing notice suits a limit that
        applies to every topic.

- id: propagate-lease-pack-annex-unreadable
  page: coordinator-choices
  scenario: extraction
  sources: [guide]
  pair: propagate-independent-or-needed
  stem: >-
    A coordinator splits each lease pack among subagents and merges their fields. In 4% of packs the parking
    annex is a corrupt file, and the whole pack is rejected. Replacements take weeks. Billing cannot charge a
    tenant until the record arrives, and uses the rent and dates from the main lease. The estates team reads the
    same records to allocate parking. How should these packs be handled?
  options:
    - id: hold
      text: >-
        Hold the record and ask a person to obtain a readable annex before it goes to billing.
      why: >-
        Billing does not use the annex, so rent goes unbilled for nothing. Holding is right when the missing
        part could change the values sent.
    - id: 'null'
      text: Send the record with the parking fields null, as for a lease that has no parking.
      why: >-
        That turns "could not read" into "has none". A plain null suits a document that was read and says
        nothing.
    - id: partial
      text: Pass it on to billing, with the annex's values marked as unread and the reason attached.
      correct: true
      why: >-
        The needed fields are sound and independent of the failure, and the gap stays visible to later users.
    - id: log
      text: >-
        Release the record without the parking fields, and write the cause to the error log.
      why: >-
        Billing is served, but the estates team sees a lease with no parking. A log is enough when nobody reads
        the missing fields.

- id: propagate-invoice-credit-page-fails
  page: coordinator-choices
  scenario: extraction
  sources: [guide]
  pair: propagate-independent-or-needed
  mockOnly: true
  stem: >-
    Subagents extract a supplier's monthly invoices and credit notes, and the coordinator sends the net sum
    to a system that pays it at once and ignores comments. Tonight 60 suppliers extracted cleanly. For one
    more, the invoices were read but the credit notes are encrypted, and the subagent has reported that. What
    should the coordinator do?
  options:
    - id: annotate
      text: Submit all 61 sums, with a remark on the last that its credits were unreadable.
      why: >-
        The payer ignores remarks and would overpay. Annotating works when the reader can act on the note.
    - id: hold-one
      text: Submit the 60 sums, and keep the last one back until someone can unlock its credits.
      correct: true
      why: >-
        One sum depends on the missing data and the other sixty do not. Only the dependent step should wait.
    - id: hold-all
      text: Submit nothing tonight, and rerun the batch once the credit notes can be opened.
      why: >-
        Sixty correct payments are delayed by an unrelated failure. That would be right if the batch had to
        post as one unit.
    - id: estimate
      text: >-
        Submit all 61 sums, using last month's credits for the last and marking it provisional.
      why: >-
        The payer ignores the mark and sends real money on a guess. An estimate suits a forecast that can be
        revised.

- id: propagate-merged-record-no-exclusions
  page: empty-or-failed
  scenario: extraction
  sources: [guide]
  stem: >-
    Some insurance policies reach the database with `exclusions: []` although they list several. In each case
    the exclusions subagent had returned `status: "failed"` with a reason and an empty array. The coordinator's
    merge code concatenates the workers' arrays, and the record then passes schema validation. Many policies
    really have no exclusions. Where does the fix belong?
  options:
    - id: schema
      text: In the schema, which should require at least one entry under `exclusions`.
      why: >-
        That rejects the many policies that have none, or invites invention. It would work if every policy
        had some.
    - id: worker
      text: >-
        In the subagent, which should add the pages it tried to its failure report.
      why: >-
        The merge would discard a longer report too. More detail helps when the coordinator reads the report and
        cannot choose a recovery.
    - id: audit
      text: In a final review agent, which should check each merged record for gaps.
      why: >-
        The merged record looks just like a policy without exclusions. A reviewer helps when the defect shows
        in what it reads.
    - id: merge
      text: In the merge, which should keep a worker's error status in its output.
      correct: true
      why: >-
        This is the first hop at which a failure and a true empty list look alike, so the distinction must
        be kept here.

- id: propagate-carrier-blips-reach-coordinator
  page: recover-locally
  scenario: support
  sources: [guide]
  pair: propagate-retry-more-or-less
  stem: >-
    Your support coordinator delegates parcel tracking to a subagent. The carrier's API drops about one call
    in ten, and a repeat a second later almost always succeeds. The subagent returns a full failure report
    on the first drop, so the coordinator starts a new one, which redoes the customer and order lookups. Those
    chats take 25 seconds longer. What is the best change?
  options:
    - id: local
      text: Let the subagent repeat the carrier call a few times before it reports.
      correct: true
      why: The fault is brief and the subagent can clear it without losing its earlier work.
    - id: carry
      text: Let the coordinator hand the finished lookups to the replacement subagent.
      why: >-
        That trims the waste but keeps a round trip and a new subagent for every blip. It suits failures that
        need reassigning.
    - id: gap
      text: Let the coordinator reply without tracking and say that the carrier is down.
      why: It gives up on an answer that is one second away. That reply suits a lasting outage.
    - id: tool
      text: Let the coordinator call the carrier itself after a drop.
      why: >-
        Routine retries and raw carrier output would move into the coordinator's context. It should step in
        for faults that the subagent cannot clear.

- id: propagate-warehouse-outage-long-silence
  page: recover-locally
  scenario: support
  sources: [guide]
  pair: propagate-retry-more-or-less
  stem: >-
    During a two-hour warehouse outage, the stock subagent kept retrying with backoff, as its prompt says
    to "resolve errors yourself". Customers wanting replacements waited up to nine minutes for any reply,
    and most left. The coordinator could have offered a refund or a call-back, neither of which the subagent
    can arrange. Which change fits?
  options:
    - id: first
      text: Pass every stock error to the coordinator at once, with no local attempts.
      why: >-
        That cures the stall by making every brief blip the coordinator's job. Immediate reporting suits faults
        that retrying cannot clear, such as denied access.
    - id: zero
      text: Answer "out of stock" after three failed attempts, so that a refund is offered.
      why: >-
        Customers would be told something that nobody knows. That answer is for a completed lookup that shows
        no stock.
    - id: bound
      text: Stop after a few seconds of attempts, and tell the coordinator that stock is unknown.
      correct: true
      why: >-
        A small budget still absorbs blips, and a lasting outage reaches the agent that has other options.
    - id: jitter
      text: Spread the attempts further apart, so that the warehouse system can recover.
      why: >-
        Customers would wait even longer. Wider spacing suits an overload that your own retries are causing.

- id: propagate-three-issues-one-status
  page: failure-report
  scenario: support
  sources: [guide]
  stem: >-
    A customer disputes three charges. The billing subagent refunds two, then is denied access to the third,
    which belongs to the marketplace team. It returns "Billing operation failed". The coordinator tells the
    customer that nothing was refunded and reassigns all three. Which two additions to the subagent's reply
    would most improve the coordinator's next step? Select two.
  options:
    - id: done
      text: The refunds that went through, with their references.
      correct: true
      why: Partial results stop the false statement and the attempt to refund those two again.
    - id: why
      text: The cause of the refusal, and the team that can act on it.
      correct: true
      why: >-
        The kind of failure rules out another try, and the alternative says where to send the third charge.
    - id: trace
      text: The stack trace and headers from the call that was rejected.
      why: >-
        Those help an engineer reading logs. The coordinator needs their meaning, and would still not know
        about the two refunds.
    - id: count
      text: >-
        A count of the calls that succeeded and the calls that failed.
      why: >-
        A count does not say which charges are settled. It is useful on a dashboard.
    - id: flag
      text: >-
        One flag saying whether the assignment as a whole can be retried.
      why: >-
        That might stop the reassignment, but leaves the third charge with nowhere to go. One flag suits a
        single operation.

- id: propagate-dead-code-search-deletes
  page: empty-or-failed
  scenario: codegen
  sources: [guide]
  mockOnly: true
  stem: >-
    Before deleting a function, Claude Code sends a custom subagent to look for callers in five repositories.
    Its definition says: "Reply with the call sites, or NONE." Last week it replied NONE and the deletion
    broke a service. Its transcript shows four clean searches and a permission error on the fifth repository.
    Which change best prevents a repeat?
  options:
    - id: access
      text: Grant the subagent read access to the repository that refused it.
      why: >-
        Worth doing, but the next failure of any kind will again come back as NONE. It is enough only if nothing
        else can fail.
    - id: twice
      text: Run a second subagent, and delete when both of them reply NONE.
      why: >-
        Both meet the same refusal and have the same two answers to choose from. A second run catches random
        oversights.
    - id: main
      text: Tell the main session in CLAUDE.md to check the subagent's tool calls for errors.
      why: >-
        The main session receives the final message, without the tool calls. This would work for searches
        that it ran itself.
    - id: per-repo
      text: Have the subagent answer by repository, so that it can say "unable to search".
      correct: true
      why: >-
        The reply format had no way to express a failure. With one, the main session can see that absence
        is unproven.

- id: propagate-upgrade-survey-one-package
  page: coordinator-choices
  scenario: codegen
  sources: [guide]
  stem: >-
    Claude Code has six subagents survey one dependency each for a framework upgrade. Five finish. The sixth,
    whose package must go from 4.0 to the latest, 4.3, reports: "Changelog site returned 410 Gone on three fetches. An
    archived page covers 4.1 and 4.2. Not tried: the copy in `node_modules`, the upstream repository." The plan
    needs every breaking change. What should the main session do next?
  options:
    - id: upstream
      text: >-
        Commission a search of the upstream repository for the latest release notes.
      correct: true
      why: >-
        That untried route can hold the one missing piece, and all finished work is kept.
    - id: redo
      text: >-
        Give the sixth assignment to a new subagent, with its original brief.
      why: >-
        It would redo 4.1 and 4.2 and meet the same dead site. Reissuing a brief suits a worker lost to a
        passing fault.
    - id: gap
      text: Write the plan from what came back, and list 4.3 as not reviewed.
      why: >-
        Honest, but the plan needs those changes and a cheap route remains. Do this if that route fails too.
    - id: installed
      text: >-
        Send a subagent to read the changelog that ships in the installed package.
      why: >-
        The installed copy is 4.0, so it cannot describe 4.3. It would be the cheapest route for a version
        already installed.
