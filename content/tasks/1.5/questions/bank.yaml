- id: hook-parcel-status-codes
  page: normalise
  scenario: support
  sources: [guide, sdk-hooks]
  pair: hook-result-or-argument
  stem: >-
    Two vendor-run MCP servers report parcel status as integers, with different meanings: 3 is "delivered" on one and
    "returned" on the other. The system prompt has both tables, but in 4% of chats the agent applies the wrong one and
    misinforms the customer. What is the most reliable fix?
  options:
    - id: per-tool
      text: A `PostToolUse` hook that swaps codes for words, choosing the table by tool name
      correct: true
      why: Code knows which server answered, and Claude never sees an ambiguous number.
    - id: one-table
      text: A `PostToolUse` hook that swaps codes for words, using one merged table
      why: The same number has two meanings, so one table must be wrong for one server.
    - id: decoder
      text: A `decode_status` tool that takes a code and a server name and returns the word
      why: Claude must remember to call it and name the right server, which is the step it gets wrong.
    - id: descriptions
      text: A copy of each table in the description of the tool that it belongs to
      why: That may reduce the mix-ups, but leaves the decoding to the model.

- id: hook-archive-date-filter
  page: around-the-call
  scenario: research
  sources: [guide, hooks]
  pair: hook-result-or-argument
  stem: >-
    A third-party archive's search tool reads its `since` argument as day/month/year, and silently ignores any other
    form. The search subagent usually complies, but sometimes sends an ISO date and gets the 20 top hits from all
    years in place of recent ones. Returned dates are read correctly. Which hook fixes this?
  options:
    - id: rewrite-output
      text: One after the call that rewrites the dates as ISO
      why: Results are already read correctly. This is the fix when returned formats confuse the model.
    - id: filter-output
      text: One after the call that removes the older hits
      why: The recent items that missed the top 20 were never returned, so filtering cannot recover them.
    - id: block-old
      text: One before the call that denies searches for old years
      why: The subagent is asking for recent years. The format of its request is what fails.
    - id: rewrite-input
      text: One before the call that rewrites the argument
      correct: true
      why: The fault is in the outgoing call. Converting the date there makes the archive run the intended search.

- id: hook-credits-still-paid
  page: too-late
  scenario: support
  sources: [guide, hooks]
  pair: hook-which-side
  stem: >-
    Goodwill refunds are capped at $75. A `PostToolUse` hook on `process_refund` checks the amount, and replaces the
    result with a policy error when it is too high. The hook's log shows it catching all 23 oversized refunds last
    month. The ledger shows that all 23 were paid. What should you do?
  options:
    - id: reverse
      text: Have the hook issue a reversing charge for the excess amount.
      why: >-
        The breach still happens, and the customer is paid and then charged. Compensation is for what cannot be
        prevented.
    - id: matcher
      text: Widen the hook's matcher to cover each tool on the shop's server.
      why: It already fired on all 23. A wider matcher helps when calls escape the hook.
    - id: move
      text: Have the amount tested in a hook that intercepts outgoing calls.
      correct: true
      why: The test is right and the timing wrong. Only a check before execution stops the payment.
    - id: block
      text: Have the hook return a blocking decision along with its error.
      why: After the call, a block is only feedback to Claude. The payment has been made.

- id: hook-card-numbers-in-orders
  page: too-late
  scenario: support
  sources: [guide, hooks]
  pair: hook-which-side
  mockOnly: true
  stem: >-
    `lookup_order`, run by another company, is read-only and needed in most cases. Some of its results contain a full
    card number in a free-text field; nothing in the request predicts which. Compliance says that card numbers must
    not enter the model's context. Which design meets the rule and keeps the agent useful?
  options:
    - id: reply
      text: Scrub card numbers from the agent's replies before the customer sees them.
      why: By then the model has read them. That meets a rule about what customers are shown.
    - id: redact
      text: Mask the digits in a hook that runs once the tool returns, replacing its output.
      correct: true
      why: The call is harmless and the harm lies in Claude reading it. `PostToolUse` sits between the two.
    - id: deny
      text: Deny the lookups that would expose a card, in a hook that runs ahead of the tool.
      why: That hook sees only the request, which does not reveal them. It would suit a rule about arguments.
    - id: note
      text: Append a warning to ignore card numbers, in a hook that runs on each result.
      why: The number would still be in the context, next to the warning.

- id: hook-denied-without-route
  page: intercept
  scenario: support
  sources: [guide, hooks]
  pair: hook-after-denial
  stem: >-
    A hook denies refunds above $400 with the reason "Not permitted". None gets through. But the agent then tells
    customers that the refund system is down and closes the chat, although supervisors can approve such refunds and
    `escalate_to_human` is available. What is the best change?
  options:
    - id: reason
      text: State the limit in the denial, and direct the agent to hand the case over.
      correct: true
      why: Claude reads the reason. Given the rule and the route, it can explain and escalate.
    - id: clamp
      text: Lower the amount to $400 in the hook, and let the altered refund proceed.
      why: The customer is underpaid and no supervisor hears of it.
    - id: retryable
      text: Mark the denial as retryable in the hook, and let the agent keep the chat open.
      why: The same amount would be denied again. Inviting a retry suits a fault that clears with time.
    - id: post
      text: Add a hook after the refund tool that turns its errors into advice to escalate.
      why: A denied call never runs, so there is no result for that hook to rewrite.

- id: hook-refund-in-pieces
  page: intercept
  scenario: support
  sources: [guide]
  pair: hook-after-denial
  mockOnly: true
  stem: >-
    Policy lets the agent refund at most $300 on any order. A hook denies each call above that and tells the agent to
    escalate. An audit finds a $540 order refunded in full through two calls of $270, made on consecutive days in
    separate chats. Which change enforces the policy?
  options:
    - id: session
      text: Add up the session's earlier refunds, and refuse a call that takes them past the limit.
      why: The calls were in separate chats, and each total would start at zero.
    - id: reason
      text: Extend the denial's reason to say that splitting a refund is also forbidden.
      why: Neither call was denied, so that text would never have been shown.
    - id: halve
      text: Halve the limit for a single call, so that two calls cannot exceed $300.
      why: Three calls still could, and legitimate $200 refunds would be blocked.
    - id: ledger
      text: Look up the order's earlier refunds, and add them to the amount being tested.
      correct: true
      why: The rule is about an order's total, so the hook needs state that outlasts a call and a chat.

- id: hook-release-branch-audit
  page: hook-or-prompt
  scenario: productivity
  sources: [guide]
  pair: hook-rule-or-taste
  stem: >-
    Your assistant opens and merges pull requests through an MCP server. It may merge into feature branches, but never
    into `release`. The system prompt says so, and a 500-case evaluation shows no violations. An auditor asks for
    assurance that such a merge cannot happen. What should you provide?
  options:
    - id: remove
      text: A configuration that takes the merge tool away from the assistant
      why: It would also end the permitted merges. Removal suits a tool that is never needed.
    - id: judge
      text: A hook that has a second model review each merge call against the policy
      why: It runs every time, but its verdict is probabilistic where a string comparison is certain.
    - id: intercept
      text: A hook that reads the target of each merge call and denies that branch
      correct: true
      why: The branch is an argument that code can test before the merge, on every call.
    - id: evaluation
      text: A larger evaluation that includes users who press for a release merge
      why: It would measure the failure rate more precisely without making it zero.

- id: hook-comments-too-chatty
  page: hook-or-prompt
  scenario: productivity
  sources: [guide]
  pair: hook-rule-or-taste
  stem: >-
    Engineers say that the boilerplate your assistant writes has too many comments that restate the code, though they
    value the ones that explain a decision. Surplus comments are easily deleted in review. The assistant has had no
    direction on the subject so far. What should you try first?
  options:
    - id: judge
      text: Have a second model grade the comments in each Write call, and deny poor ones.
      why: >-
        It adds a request to every write, to police a preference that nobody has yet stated. Consider it if guidance
        fails.
    - id: prompt
      text: Explain the distinction in the system prompt with a sample of each kind.
      correct: true
      why: Telling the two apart takes judgement and a miss is cheap, so guidance fits.
    - id: ratio
      text: Deny any Write call in which comments exceed a set share of the lines.
      why: A ratio cannot tell useful comments from noise. A hook suits a rule that code can test exactly.
    - id: strip
      text: Strip the comments from the content of each Write call before it runs.
      why: The valued explanations would go too.

- id: hook-generated-files-changed
  page: hook-not-firing
  scenario: productivity
  sources: [guide, hooks]
  stem: >-
    A `PreToolUse` hook with the matcher `Write|Edit` denies changes under `generated/`, and its tests pass. A
    generated file has nevertheless been altered. The trace shows an Edit call being denied, and then the assistant
    running `sed -i` on the same file. Which change closes this gap?
  options:
    - id: other-route
      text: Apply the rule to Bash calls as well, or withdraw that tool.
      correct: true
      why: >-
        A hook guards only the calls that it matches, and `sed` ran through Bash. Withdrawing it is surer, since
        commands are hard to inspect.
    - id: restore
      text: Restore the file in a `PostToolUse` hook with the same matcher.
      why: That hook would miss the Bash call for the same reason as the first.
    - id: reason
      text: Say in the denial that the file must not be changed with any other tool.
      why: That makes a workaround less likely and leaves it possible. It is worth adding once the route is closed.
    - id: path
      text: Change the matcher to `generated/.*`, so that it covers any tool.
      why: Matchers test tool names, so this one would match nothing. Paths are examined inside the callback.

- id: hook-revenue-units
  page: normalise
  scenario: research
  sources: [guide, hooks]
  mockOnly: true
  stem: >-
    Market-data tools return revenue in dollars, thousands or millions, depending on the vendor. A `PostToolUse` hook
    appends a note naming the unit, and leaves the figures as they are. The analysis subagent still slips by a factor
    of a thousand in about one comparison in thirty. What is the best next step?
  options:
    - id: louder
      text: Extend the note with a worked conversion for each of the three units.
      why: The model would still be converting, with a smaller chance of a slip.
    - id: earlier
      text: Move the hook ahead of the call, so that the note is read before the data.
      why: Timing is not the trouble, and a hook before the call has no figures to convert.
    - id: review
      text: Have the synthesis subagent recheck any comparison that looks implausible.
      why: That catches some slips after the fact, using another model's judgement.
    - id: replace
      text: Have the hook return rescaled values in place of the vendors' own figures.
      correct: true
      why: The note left the arithmetic to the model. With one unit throughout, there is nothing to convert.

- id: hook-confidential-codenames
  page: too-late
  scenario: research
  sources: [guide]
  stem: >-
    Confidential project codenames, kept on a list, must never be sent to the outside search provider. They appear
    legitimately in the internal documents that the agents analyse and in final reports. Last week the search subagent
    put one into a query. Where should the check go?
  options:
    - id: documents
      text: In a hook on the document tool that masks what it returns
      why: The reports need those names, and one could still come from the user's question.
    - id: briefs
      text: In the coordinator's prompt, as a rule for writing briefs
      why: It would reduce the exposure, but a rule that must always hold needs code.
    - id: outgoing
      text: In a hook on the search tool that inspects the arguments
      correct: true
      why: The leak is the outgoing query, so it must be stopped before the call runs.
    - id: results
      text: In a hook on the search tool that inspects the response
      why: By then the provider has received the query.

- id: hook-limit-never-runs
  page: hook-not-firing
  scenario: support
  sources: [guide, hooks, sdk-hooks, sdk-permissions]
  stem: >-
    You register a `PreToolUse` callback that logs each call and denies large refunds, with the matcher
    `process_refund`. That tool comes from the MCP server `shop`, and is pre-approved so that the agent can run
    unattended. Called directly in unit tests, the callback works. In staging, large refunds go through and its log
    stays empty. What should you fix?
  options:
    - id: allowed
      text: The approvals, so that the tool is no longer in `allowedTools`
      why: Hooks run before allow rules are consulted, so pre-approval does not skip them.
    - id: matcher
      text: The pattern, so that it includes the server's prefix
      correct: true
      why: >-
        A plain matcher is compared with the whole name, `mcp__shop__process_refund`. The empty log shows that the
        callback never ran.
    - id: output
      text: The return value, so that the denial is in the right field
      why: A malformed denial would still have left a log line.
    - id: event
      text: The event, so that it runs once the MCP server has replied
      why: The refund would be paid by then, and the matcher would still miss it.

- id: hook-deploy-and-timestamps
  page: around-the-call
  scenario: productivity
  sources: [guide, hooks]
  mockOnly: true
  stem: >-
    Your assistant has two faults. It misorders incidents because one monitoring server returns epoch seconds and
    another returns local time strings. It has also restarted a production service, though `restart_service` is meant
    for staging targets only. You can change neither server. Which two hooks should you add? Select two.
  options:
    - id: pre-convert
      text: Before each monitoring call, convert the times to one format.
      why: There is no result to convert at that point.
    - id: post-deny
      text: After each restart call, return an error if it hit production.
      why: The service has already been restarted.
    - id: hide
      text: After each monitoring call, drop the names of production services.
      why: That hides data needed for incidents, and Claude can learn the names elsewhere.
    - id: normalise
      text: After each monitoring call, convert the times to one format.
      correct: true
      why: The times exist only in the result, and Claude reads the converted version.
    - id: deny
      text: Before each restart call, deny it if the target is production.
      correct: true
      why: The target is in the arguments, and the restart has not yet happened.

- id: hook-purchases-need-editor
  page: intercept
  scenario: research
  sources: [guide]
  stem: >-
    The search subagent buys articles with `buy_article`, whose arguments include a price that the vendor verifies.
    Purchases under $40 should go ahead unattended. Dearer ones must be left to an editor, who is reached through
    `request_approval`. Last week the subagent bought a $90 article without asking. Which two choices should you make
    for the hook that enforces this? Select two.
  options:
    - id: after
      text: Register it for `PostToolUse`, matching the purchase tool.
      why: The money would already be spent. That event suits a rule about what the model may read.
    - id: on-approval
      text: Register it for `PreToolUse`, matching the approval tool.
      why: It would run only when the subagent asks for approval, which is the step that was skipped.
    - id: stop
      text: Register it for `PreToolUse`, matching the purchase tool.
      correct: true
      why: The charge happens when the tool runs, and the price is in the arguments before then.
    - id: route
      text: Over the limit, deny the call with a reason that names the approval tool.
      correct: true
      why: The denial stops the charge, and Claude reads the reason and can take the approved path.
    - id: note
      text: Over the limit, add context that tells the subagent to seek approval first.
      why: Added context does not stop the call, so it would arrive with the purchased article. It suits advice.
