- id: errors-customers-told-no-orders
  page: swallowed-failure
  scenario: support
  sources: [guide]
  pair: errors-none-or-unknown
  stem: >-
    On Tuesday the agent told 40 long-standing customers that they had no orders. Each transcript shows
    `lookup_order` searching by customer and returning an empty list with no flag. The server's log shows that the
    database refused all connections for the 20 minutes in question. How should the tool behave in that situation?
  options:
    - id: none
      text: >-
        Return an unflagged result saying in words that the search matched no orders.
      why: >-
        That states the falsehood more clearly. It is right when the query completes with no rows.
    - id: unknown
      text: >-
        Return a flagged result saying that the order history could not be checked.
      correct: true
      why: >-
        The query never ran, so the answer is unknown. Only the tool knows that, and it has to say so.
    - id: retry-then-same
      text: >-
        Repeat the query three times inside the tool, then return what it does today.
      why: >-
        A 20-minute outage outlasts the retries and ends in the same false answer. Retries help with blips, if the
        last failure is reported.
    - id: flagged-none
      text: >-
        Return a flagged, non-retryable result saying that no orders were found.
      why: >-
        The words still claim that there are no orders, which nobody has checked. An error has to say that the
        answer is unknown.

- id: errors-new-customers-told-outage
  page: empty-is-an-answer
  scenario: support
  sources: [guide]
  pair: errors-none-or-unknown
  stem: >-
    People who have just registered ask about their purchases and hear that "our systems are having trouble". For
    them, `lookup_order` returns `isError` and "Lookup failed", which the agent retries twice. The database log
    shows each search by customer finishing in 12 ms with zero rows, and these people have indeed bought nothing.
    What should the tool do here?
  options:
    - id: none
      text: >-
        Return an unflagged result saying in words that the search matched no orders.
      correct: true
      why: >-
        A completed search with zero rows has answered the question. Reported as a success, it needs no retry and no
        apology.
    - id: retry-then-same
      text: >-
        Repeat the query three times inside the tool, then return what it does today.
      why: >-
        The query gives the same true answer each time, and the false alarm remains. Local retries are for transient
        faults.
    - id: unknown
      text: >-
        Return a flagged result saying that the order history could not be checked.
      why: >-
        The history was checked and is empty, so this keeps the false alarm. It is right when the query cannot run.
    - id: flagged-none
      text: >-
        Return a flagged, non-retryable result saying that no orders were found.
      why: >-
        That may stop the retries, but it still reports a good answer as a failure. The flag is for calls that could
        not do their job.

- id: errors-advisory-lookup-shards
  page: swallowed-failure
  scenario: ci
  sources: [guide]
  pair: errors-partial-or-complete-200
  stem: >-
    In your pipeline, Claude Code checks each new dependency with `find_advisories` before it comments on the pull
    request. For one package the backend replies HTTP 200 with `{"package_known": true, "hits": [], "shards": 6,
    "shards_answered": 4}`. The tool's own retries get the same reply. What should the tool hand to Claude?
  options:
    - id: final-none
      text: >-
        An error saying that no advisories were found and a retry would be pointless.
      why: >-
        Claude would read that as a final "none", which has not been established. Even a true "none" should be a
        success.
    - id: clean
      text: >-
        A success saying that the check ran and the package has no advisories.
      why: >-
        Nothing is known about two of the six shards. It would be right if all had answered.
    - id: incomplete
      text: >-
        An error saying that the check was incomplete and advisories may exist.
      correct: true
      why: >-
        A third of the index was not searched, whatever the status code says. The review must not present that as a
        clean result.
    - id: log-gap
      text: >-
        A success with the empty list, and the shard counts kept in the server's log.
      why: >-
        Claude never reads that log, so it would report a clean package. The log is for details that do not change
        the answer.

- id: errors-advisory-lookup-second-attempt
  page: empty-is-an-answer
  scenario: ci
  sources: [guide]
  pair: errors-partial-or-complete-200
  stem: >-
    A pull request adds a library, and the unattended review calls `find_advisories`. The tool's first request times
    out. Its automatic second request brings back `{"package_known": true, "hits": [], "shards": 6,
    "shards_answered": 6}`. Whatever the tool reports goes into the review comment. Which result should Claude Code
    receive?
  options:
    - id: clean
      text: >-
        A success saying that the check ran and the package has no advisories.
      correct: true
      why: >-
        Every shard answered and none had a hit. A time-out that the tool overcame does not weaken that answer.
    - id: caveat
      text: >-
        A success saying that nothing matched but a time-out may have hidden advisories.
      why: >-
        The second request replaced the first in full, so nothing is hidden. A caveat belongs on an answer that has
        a real gap.
    - id: incomplete
      text: >-
        An error saying that the check was incomplete and advisories may exist.
      why: >-
        The second request covered the whole index, so this is a false alarm. It would be right if some shards had
        stayed silent.
    - id: final-none
      text: >-
        An error saying that no advisories were found and a retry would be pointless.
      why: >-
        A retry is indeed pointless, but because the call succeeded. Errors are for checks that could not be
        completed.

- id: errors-two-zero-counts-one-afternoon
  page: empty-is-an-answer
  scenario: research
  sources: [guide]
  pair: errors-which-zero
  stem: >-
    The coordinator asked for patents and clinical trials on a new compound. The patent search reports `results: 0,
    queries: 3, completed: 3`. The trial search reports `results: 0, queries: 3, completed: 0, last_status: 503`.
    The queries were well chosen, hours remain, and the trial registry's status page now shows it healthy. What
    should the coordinator do?
  options:
    - id: accept-both
      text: >-
        Record that no patents and no trials were found, and move on to synthesis.
      why: >-
        That turns an outage into a finding. It would be right if both searches had completed.
    - id: rerun-trials
      text: >-
        Record that no patents were found, and have the trial search run again.
      correct: true
      why: >-
        The patent queries ran and gave an answer. The trial queries never completed, so that zero means nothing
        yet.
    - id: gap-trials
      text: >-
        Record that no patents were found, and list trials as a source that was unavailable.
      why: >-
        It is honest, but gives up on a registry that is back with hours to spare. It fits a fault that outlasts the
        run.
    - id: rerun-both
      text: >-
        Record nothing yet, and have both searches run again with the same queries.
      why: >-
        The patent search would repeat an answer that it has already given. This fits two searches that both failed.

- id: errors-two-zero-counts-with-note
  page: empty-is-an-answer
  scenario: research
  sources: [guide]
  pair: errors-which-zero
  stem: >-
    Two searches about a compound come back with nothing. For patents, all three planned queries completed. For
    clinical trials, the subagent writes: "Three of three queries completed; the second met a 503 and succeeded when
    repeated. No matches." The queries covered every known name of the compound. How should the coordinator treat
    these reports?
  options:
    - id: gap-trials
      text: >-
        Record that no patents were found, and list trials as a source that was unavailable.
      why: >-
        The registry answered every query, so this throws away a real finding. It fits a source that stayed down.
    - id: rerun-both
      text: >-
        Record nothing yet, and have both searches run again with the same queries.
      why: >-
        Identical queries would give identical answers. This fits searches that could not run.
    - id: rerun-trials
      text: >-
        Record that no patents were found, and have the trial search run again.
      why: >-
        The 503 was overcome and every trial query completed. A rerun would be right if one had been left
        unanswered.
    - id: accept-both
      text: >-
        Record that no patents and no trials were found, and move on to synthesis.
      correct: true
      why: >-
        Both searches ran in full, so both zeros are findings. A fault that was recovered locally leaves no gap.

- id: errors-function-declared-unused
  page: swallowed-failure
  scenario: productivity
  sources: [guide]
  mockOnly: true
  stem: >-
    Your assistant declares a legacy function unused, though it has 14 callers. The transcript shows
    `find_references` returning an unflagged empty list after exactly 5.0 seconds; most calls take 80 ms. A minute
    later, the identical call with the same token and the same index version lists all 14. What is the likeliest
    cause?
  options:
    - id: hidden-timeout
      text: >-
        The handler catches a backend time-out and returns it as a search with no hits.
      correct: true
      why: >-
        A round five seconds points to a deadline, and the identical call then worked. The failure was passed off as
        an answer.
    - id: hidden-permission
      text: >-
        The handler catches a lack of access rights and returns it as a search with no hits.
      why: >-
        The same token saw all 14 a minute later. Suspect it if the answer varied with who asked.
    - id: ignored-flag
      text: >-
        The assistant overlooks the retry flag on a transient error from the tool.
      why: >-
        The result was an unflagged empty list, so there was nothing to overlook. Suspect it if the transcript
        showed an error.
    - id: hidden-validation
      text: >-
        The handler catches a malformed name and returns it as a search with no hits.
      why: >-
        Bad input would fail again when repeated unchanged. Suspect it if only a corrected call had worked.

- id: errors-holiday-week-findings
  page: worked-case
  scenario: support
  sources: [guide]
  stem: >-
    A holiday-week review finds two problems. While the order database was down, customers heard that they had no
    purchases. And refunds over the $500 limit were each sent four times before a correct explanation was given.
    Malformed order numbers were corrected smoothly, and new customers were rightly told that they had no orders.
    Which changes address the findings? Select two.
  options:
    - id: flag-outage
      text: >-
        Have `lookup_order` flag a query that could not run, and say that the answer is unknown.
      correct: true
      why: >-
        The false "no purchases" came from an outage dressed as an empty result. Only the tool can tell the two
        apart.
    - id: flag-zero
      text: >-
        Have `lookup_order` flag a query that finds no rows, and say that the answer is unknown.
      why: >-
        New customers are being answered correctly, and this would break that. Zero rows from a completed query is a
        success.
    - id: limit-words
      text: >-
        Have `process_refund` reword a refusal over the limit so that a customer can follow it.
      why: >-
        The explanation was already correct; the repeats are the fault. It would be the fix if the agent were
        inventing reasons.
    - id: limit-inside
      text: >-
        Have `process_refund` retry a refusal over the limit itself, sparing the model's turns.
      why: >-
        The limit will not move between tries. Local retry is for transient faults.
    - id: limit-final
      text: >-
        Have `process_refund` mark a refusal over the limit as a business error, not retryable.
      correct: true
      why: >-
        Four identical calls show that the agent took a fixed rule for something that might clear.

- id: errors-code-search-exit-paths
  page: build-the-contract
  scenario: productivity
  sources: [guide, mcp-tools]
  stem: >-
    Before rewriting your assistant's `search_code` tool, you list every way that it can end without hits and what
    it returns today. You have time to rework two paths this week, and want those that give the assistant a wrong
    picture of what happened. Which should you rework? Select two.
  options:
    - id: rebuilding
      text: >-
        The index is being rebuilt: an unflagged result with an empty list.
      correct: true
      why: >-
        The search did not run, yet the assistant will conclude that the code does not exist.
    - id: no-access
      text: >-
        The token cannot read the repository: a flagged result, transient and retryable.
      correct: true
      why: >-
        Waiting grants no access, so this label invites useless retries. It is a permission error.
    - id: no-match
      text: >-
        The search finishes and matches nothing: an unflagged result with an empty list.
      why: >-
        That is a true answer, reported as one. It would need rework if it were flagged as a failure.
    - id: bad-pattern
      text: >-
        The pattern will not compile: a flagged result pointing at the bracket.
      why: >-
        The assistant learns that its input is at fault and where. It would need rework if it said only "failed".
    - id: dropped
      text: >-
        The connection drops on the tool's one try: a flagged result, transient and retryable.
      why: >-
        The label is accurate. A local retry would save a turn, but nobody is being misled.
