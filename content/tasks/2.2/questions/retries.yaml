- id: errors-page-fetch-resets
  page: who-retries
  scenario: research
  sources: [guide]
  pair: errors-blip-or-outage
  stem: >-
    About 6% of the search subagent's `fetch_page` calls end in a connection reset, and a second attempt 200 ms
    later nearly always works. The tool reports each one as transient and retryable, and the subagent duly calls
    again. Results are fine, but those extra model turns add noticeably to cost and latency. What is the best
    change?
  options:
    - id: in-tool
      text: >-
        Have the tool make a few more attempts itself, and report a failure if those run out.
      correct: true
      why: >-
        The fault is brief and the read is safe to repeat. A retry in code costs no model turn.
    - id: at-once
      text: >-
        Have the tool return at once with a transient error that says how long the fault will last.
      why: >-
        The subagent would still spend a turn on each reset. This suits a wait too long to sit through inside a
        call.
    - id: coordinator
      text: >-
        Have the subagent pass each failure up, so that the coordinator schedules the retries.
      why: >-
        That adds turns at two levels. The coordinator should hear only of faults that could not be fixed lower
        down.
    - id: prompt
      text: >-
        Have the subagent's prompt say to repeat a reset fetch at once, with no commentary.
      why: >-
        Each repeat would be a little shorter and would still be a model turn. An instruction helps when the
        subagent fails to retry.

- id: errors-archive-maintenance-stalls
  page: who-retries
  scenario: research
  sources: [guide, handle-tool-calls]
  pair: errors-blip-or-outage
  stem: >-
    A news archive closes for 40 minutes each night, and its 503 states the reopening time. `fetch_page` ignores
    that and backs off for five minutes per call before it fails. Night runs stall, although the search subagent
    could use other sources if it knew. Which change serves those runs best?
  options:
    - id: coordinator
      text: >-
        Have the subagent pass each failure up, so that the coordinator schedules the retries.
      why: >-
        Each failure would still take five minutes to surface, and the subagent can switch source itself. Passing up
        is for what it cannot work around.
    - id: prompt
      text: >-
        Have the subagent's prompt say to turn to other sources as soon as a fetch has failed.
      why: >-
        The first failure would still take five minutes to arrive. This would be the fix if the tool failed promptly
        and the subagent kept calling it.
    - id: at-once
      text: >-
        Have the tool return at once with a transient error that says how long the fault will last.
      correct: true
      why: >-
        The tool knows that waiting is hopeless for now. Saying so promptly lets the subagent turn to other sources.
    - id: in-tool
      text: >-
        Have the tool make a few more attempts itself, and report a failure if those run out.
      why: >-
        More attempts lengthen the stall and still end inside the closure. They suit faults that clear in moments.

- id: errors-citation-check-sometimes-repeated
  page: flag-is-no-promise
  scenario: research
  sources: [guide]
  pair: errors-too-few-or-many
  stem: >-
    `resolve_citation` makes one request and, on a time-out, returns a transient error with `isRetryable: true`. The
    report subagent calls again in about 70% of cases; in the rest it just remarks that it could. A new requirement
    says that every timed-out lookup must get a second attempt. How do you meet it?
  options:
    - id: prompt
      text: >-
        Have the subagent's prompt require a second attempt whenever a result is retryable.
      why: >-
        That should raise the 70%, but an instruction is no guarantee. It would do if an occasional miss were
        acceptable.
    - id: handler
      text: >-
        Have the handler send a timed-out request again before it returns anything.
      correct: true
      why: >-
        The flag informs the model and compels nothing. Only code makes the second attempt certain.
    - id: hint
      text: >-
        Have the tool declare `idempotentHint`, to show that a repeated call is safe.
      why: >-
        The hint says that a repeat is harmless and obliges nobody to make one. It helps a client whose own code
        decides what to repeat.
    - id: say-spent
      text: >-
        Have the result say what has been tried, and whether a repeat now is pointless.
      why: >-
        The model would still decide whether to call again. This helps when it is repeating tries that the tool has
        already made.

- id: errors-citation-check-twelve-requests
  page: who-retries
  scenario: research
  sources: [guide]
  pair: errors-too-few-or-many
  stem: >-
    During outages that last half an hour, each citation costs twelve backend requests. `resolve_citation` makes
    three with backoff, then returns "Timed out, please retry". The report subagent obliges three more times, never
    with success. At other times the built-in backoff absorbs every brief fault. What would cut the waste?
  options:
    - id: prompt
      text: >-
        Have the subagent's prompt require a second attempt whenever a result is retryable.
      why: >-
        The subagent is already doing so, which is the waste. It might help one that dropped calls worth repeating.
    - id: longer
      text: >-
        Have the handler wait twice as long between its own three requests.
      why: >-
        The outage outlasts those pauses too, and the count stays at twelve. Longer waits help when a fault clears
        just after the last try.
    - id: handler
      text: >-
        Have the handler send a timed-out request again before it returns anything.
      why: >-
        The handler does that already, and another round would raise the count. It would be the fix for a tool that
        gave up after one request.
    - id: say-spent
      text: >-
        Have the result say what has been tried, and whether a repeat now is pointless.
      correct: true
      why: >-
        The subagent repeats work because the result hides the tries made and asks for more. Told that they are
        spent, it can report the gap and move on.

- id: errors-refund-timeout-live-ledger
  page: doubtful-write
  scenario: support
  sources: [mcp-cancellation, mcp-schema]
  pair: errors-check-or-key
  stem: >-
    `process_refund` sends an $80 partial refund, and the connection drops before the gateway's reply arrives. The
    gateway has finished with the request, one way or the other, and it treats every request as a new refund.
    `lookup_order` reads the gateway's ledger live. The customer is waiting. What should the agent do next?
  options:
    - id: look
      text: >-
        Call `lookup_order`, and let the refund status there decide the next step.
      correct: true
      why: >-
        The write may have landed, and a live read settles that at no risk. Repeat the refund only if it is absent.
    - id: fresh
      text: >-
        Call `process_refund` again after a pause, marked as a new and separate request.
      why: >-
        Waiting does not undo a refund that landed. A new request is right once you know that the first one failed.
    - id: tell
      text: >-
        Tell the customer that the refund failed, and pass it to staff to issue by hand.
      why: >-
        Only the reply is known to be lost, so staff might pay a second time. This needs a confirmed failure that
        the agent cannot fix.
    - id: same
      text: >-
        Call `process_refund` again, with exactly the arguments used the first time.
      why: >-
        If the first one landed, this pays twice. It would be safe if the gateway recognised repeats by an
        idempotency key.

- id: errors-refund-timeout-nightly-ledger
  page: doubtful-write
  scenario: support
  sources: [mcp-cancellation, mcp-schema]
  pair: errors-check-or-key
  stem: >-
    A `process_refund` call times out, leaving its outcome unknown. Its arguments included an idempotency key, and
    the gateway answers any key that it has seen with the original outcome instead of paying again. Refunds appear
    in `lookup_order` only after a nightly sync. Which step gives the customer a true answer during this chat?
  options:
    - id: tell
      text: >-
        Tell the customer that the refund failed, and pass it to staff to issue by hand.
      why: >-
        The outcome is unknown, so that may be false and lead to a double payment. This needs a confirmed failure
        that the agent cannot fix.
    - id: same
      text: >-
        Call `process_refund` again, with exactly the arguments used the first time.
      correct: true
      why: >-
        The same key either returns the first outcome or makes the one refund. Both ways the customer is paid once
        and the agent knows it.
    - id: fresh
      text: >-
        Call `process_refund` again after a pause, marked as a new and separate request.
      why: >-
        A new key defeats the protection and may pay twice. It is right for a second, distinct refund.
    - id: look
      text: >-
        Call `lookup_order`, and let the refund status there decide the next step.
      why: >-
        It will show no refund until tonight, whatever happened. A read settles the matter only when it is current.

- id: errors-review-server-retry-list
  page: who-retries
  scenario: ci
  sources: [guide, mcp-tools]
  stem: >-
    Claude Code reviews pull requests in your pipeline through an MCP server. You are adding a wrapper inside the
    server that repeats a failed request unchanged, twice, within five seconds. The repository host does not detect
    duplicate writes. Which of these logged failures should the wrapper handle? Select two.
  options:
    - id: diff-reset
      text: >-
        `get_diff` loses its connection halfway through the host's reply.
      correct: true
      why: >-
        A read is safe to repeat, and a dropped connection usually clears at once.
    - id: comment-timeout
      text: >-
        `post_comment` times out after the host has received the request.
      why: >-
        The comment may be there already, so a repeat could duplicate it. It would be safe if the host detected
        repeats.
    - id: comment-throttled
      text: >-
        `post_comment` gets 429, "not processed; retry after 1 second".
      correct: true
      why: >-
        It is a write, but the host says that nothing was done and the wait fits the budget.
    - id: file-line
      text: >-
        `get_file` gets 500, "line 900 requested; file has 212 lines".
      why: >-
        Despite the status, the argument is at fault and must change. A 500 is worth repeating when the server
        itself stumbled.
    - id: log-maintenance
      text: >-
        `get_log` gets 503, "under maintenance; retry after 1800 seconds".
      why: >-
        The fault will pass, but not within five seconds. Report it with the wait instead.

- id: errors-workspace-id-after-lunch
  page: expired-handle
  scenario: productivity
  sources: [mcp-tools]
  pair: errors-after-or-before
  stem: >-
    `open_workspace` returns an id, and its description says that the id lapses after 15 idle minutes. An engineer
    comes back from lunch and asks for more edits. `edit_file` answers the old id with a flagged "Invalid argument",
    so the assistant tries three spellings of the file path and gives up. What should you change?
  options:
    - id: retryable
      text: >-
        Have `edit_file` mark the failure as transient and worth retrying after a pause.
      why: >-
        A lapsed id stays lapsed. That marking suits a workspace that is briefly unreachable.
    - id: silent-new
      text: >-
        Have `edit_file` open a new, blank workspace when an id has lapsed, and report success.
      why: >-
        The assistant would assume that its earlier edits were still there. Silent renewal is safe only when no
        state is lost.
    - id: lifetime
      text: >-
        Have the description of `open_workspace` state how long an idle id stays valid.
      why: >-
        It does already, and that did not explain this error. It would be the fix if the assistant were planning in
        ignorance of the limit.
    - id: error-text
      text: >-
        Have `edit_file` say that the id is no longer live, and name the tool that issues another.
      correct: true
      why: >-
        The assistant cannot tell which argument is bad or how long it was idle. Naming the cause and the remedy
        lets it recover.

- id: errors-workspace-lost-during-build
  page: expired-handle
  scenario: productivity
  sources: [mcp-tools]
  pair: errors-after-or-before
  stem: >-
    Your assistant often stages edits in a workspace, runs a 25-minute build elsewhere, and only then saves. By that
    time `edit_file` says "Workspace expired after 15 idle minutes; call `open_workspace` for a new one", so it
    reopens and redoes everything. `open_workspace` is described as "Opens a scratch workspace." Which change would
    prevent the lost work?
  options:
    - id: lifetime
      text: >-
        Have the description of `open_workspace` state how long an idle id stays valid.
      correct: true
      why: >-
        Knowing the limit before it starts, the assistant can save ahead of the build. An error can only tell it
        afterwards.
    - id: retryable
      text: >-
        Have `edit_file` mark the failure as transient and worth retrying after a pause.
      why: >-
        No retry brings back an expired workspace. That marking suits a brief outage.
    - id: error-text
      text: >-
        Have `edit_file` say that the id is no longer live, and name the tool that issues another.
      why: >-
        It does, which is why the assistant recovers, but by then the edits are gone. This would be the fix for a
        vague error.
    - id: silent-new
      text: >-
        Have `edit_file` open a new, blank workspace when an id has lapsed, and report success.
      why: >-
        The edits would still be lost, and now nobody would be told. Silent renewal is safe only when no state is
        lost.

- id: errors-long-contract-ocr
  page: build-the-contract
  scenario: extraction
  sources: [guide]
  stem: >-
    `read_scan` turns a 60-page contract into text for extraction. If any page fails, it discards the rest and
    returns a transient error, so Claude reruns the whole file. Logs show two causes: a busy OCR worker, which
    clears within a second, and corrupt page images, which never read. Which changes should you make? Select two.
  options:
    - id: blank-pages
      text: >-
        Return the pages that were read, and log the rest on the server.
      why: >-
        Claude never sees the log, so a clause on a lost page would look absent from the contract. The log is for
        details that it does not need.
    - id: final
      text: >-
        Return a non-retryable error for the file when any page fails.
      why: >-
        The reruns stop, but one busy second now costs a whole contract. It fits a file of which nothing can be
        read.
    - id: retry-busy
      text: >-
        Retry a page inside the tool when the worker was busy.
      correct: true
      why: >-
        That fault clears in a second, so the tool can absorb it without a model turn or a full rerun.
    - id: retry-file
      text: >-
        Rerun the file inside the tool when any page fails.
      why: >-
        That saves model turns, but rereads 60 pages for one, and a corrupt page fails every run. It suits a short
        job whose faults all pass.
    - id: partial
      text: >-
        Return the pages that were read, and list those that were not.
      correct: true
      why: >-
        Corrupt pages will never read. Claude can extract from the rest and knows which values may be missing.
