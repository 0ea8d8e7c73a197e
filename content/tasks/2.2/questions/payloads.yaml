- id: errors-ticket-tool-guesswork
  page: two-questions
  scenario: productivity
  sources: [guide, mcp-tools]
  pair: errors-detail-or-flag
  stem: >-
    Your assistant files chores with `create_ticket`, which takes six arguments. A third of calls return `isError`,
    the category `validation` and the text "Invalid input". The assistant then alters a different argument on each
    of three tries and gives up. The log shows one cause throughout: a `priority` that the tracker does not use.
    Which change to the result helps most?
  options:
    - id: field
      text: >-
        Name the offending argument in the message and list the values that it accepts.
      correct: true
      why: >-
        The assistant already knows to change its input, but not which part or to what. This lets the second call
        succeed.
    - id: rpc
      text: >-
        Send the failure as a JSON-RPC error, so that it carries a standard numeric code.
      why: >-
        A code names no argument, and clients need not show it to the model. That channel is for a malformed request
        or an unknown tool.
    - id: finer
      text: >-
        Split the category into finer ones, such as `bad_format` and `out_of_range`.
      why: >-
        That still leaves six arguments and no valid value. Finer categories pay off only when they lead to
        different responses.
    - id: retry-flag
      text: >-
        Set the retry flag from the cause of each failure, so that it shows when to try again.
      why: >-
        The assistant is already trying again, blindly. The flag would be the gap if it were abandoning calls that
        could work.

- id: errors-ticket-tool-gives-up
  page: two-questions
  scenario: productivity
  sources: [guide, mcp-tools]
  pair: errors-detail-or-flag
  stem: >-
    When the tracker is busy, `create_ticket` makes one attempt and returns `{"errorCategory": "transient",
    "isRetryable": false, "message": "Tracker busy; nothing was created"}`. A shared helper fills in the second
    field identically for all errors. Your assistant tells engineers that the chore cannot be filed, yet the same
    call works seconds later. What should change?
  options:
    - id: rpc
      text: >-
        Send the failure as a JSON-RPC error, so that it carries a standard numeric code.
      why: >-
        A busy upstream service is an execution error, which the model needs to read. That channel is for a
        malformed request or an unknown tool.
    - id: field
      text: >-
        Name the offending argument in the message and list the values that it accepts.
      why: >-
        No argument is at fault, since the same call works later. This would be the fix for a vague validation
        error.
    - id: finer
      text: >-
        Split the category into finer ones, such as `service_busy` and `network_timeout`.
      why: >-
        Each would still arrive marked as not worth retrying. Finer categories pay off only when they lead to
        different responses.
    - id: retry-flag
      text: >-
        Set the retry flag from the cause of each failure, so that it shows when to try again.
      correct: true
      why: >-
        The result tells the assistant not to repeat a call that is safe and likely to work, and the assistant
        believes it.

- id: errors-vendor-server-review
  page: field-names
  scenario: codegen
  sources: [guide, mcp-tools, mcp-schema]
  stem: >-
    Your team is about to add a vendor's build server to Claude Code, which will be its only client. Failures set
    `isError` and hold a text block such as `{"code": "CACHE_LOCKED", "can_retry": true, "detail": "Free in 10 s"}`.
    A reviewer notes that your own servers send `errorCategory` and `isRetryable` instead. What must be done before
    Claude can recover from these failures?
  options:
    - id: keep
      text: >-
        Register the server as it stands, and let Claude read the fields in the text block.
      correct: true
      why: >-
        Those two names are a convention, not part of MCP. The flag is set, and the text tells the model what went
        wrong and whether to try again.
    - id: rename
      text: >-
        Put a proxy in front of the server, and rename the fields to match your own.
      why: >-
        MCP defines neither set of names, and the model can read both. Renaming would matter if your own code parsed
        those fields.
    - id: lift
      text: >-
        Put a proxy in front of the server, and lift the fields up beside `isError`.
      why: >-
        MCP defines no error fields beside `isError`, so a client may ignore them there. Only the flag itself has to
        be at that level.
    - id: instruct
      text: >-
        Register the server, and map each vendor code to a category in CLAUDE.md.
      why: >-
        The code, the retry flag and the detail already point to the next move. A glossary would help if the codes
        were opaque and came alone.

- id: errors-late-return-delayed-parcel
  page: business-refusal
  scenario: support
  sources: [guide]
  pair: errors-who-can-waive
  stem: >-
    A customer asks to return boots. `process_refund` answers with a business error, `retriable: false`: "The 30-day
    window, counted from purchase, has closed. A supervisor may waive it when delivery was late. Otherwise store
    credit is available." `lookup_order` shows that the parcel arrived three weeks late. The customer wants her
    money back. What should the agent do?
  options:
    - id: offer-credit
      text: >-
        Explain the window, say that a refund is not possible, and offer store credit.
      why: >-
        That denies a refund that a supervisor may well grant. It would be right if the waiver did not apply.
    - id: smaller
      text: >-
        Explain the window, and call `process_refund` again for part of the price.
      why: >-
        The rule concerns the date, so any amount is refused. A new amount is right when the first one was entered
        wrongly.
    - id: hand-over
      text: >-
        Explain the window, and pass the case and its dates to `escalate_to_human`.
      correct: true
      why: >-
        The message names someone who can approve, and this order meets the condition. The flag rules out repeating
        the call, not a handover.
    - id: later
      text: >-
        Explain that the refund is not possible right now, and offer to try again later.
      why: >-
        A closed window does not reopen with time. That offer suits a transient fault.

- id: errors-late-return-prompt-parcel
  page: business-refusal
  scenario: support
  sources: [guide]
  pair: errors-who-can-waive
  stem: >-
    Boots delivered on time are offered for return on day 52. The refund tool's business error, marked `retriable:
    false`, reads: "The 30-day window has closed. Staff cannot waive it for orders delivered on time. Store credit
    is available." The customer is calm and asks what his options are. Which response fits best?
  options:
    - id: offer-credit
      text: >-
        Explain the window, say that a refund is not possible, and offer store credit.
      correct: true
      why: >-
        The rule is final for this order, and the message supplies both the reason and an alternative. The agent can
        settle the case now.
    - id: smaller
      text: >-
        Explain the window, and call `process_refund` again for part of the price.
      why: >-
        The window is closed for any amount, so this raises hopes and wastes a call. Changing the input is for
        validation errors.
    - id: later
      text: >-
        Explain that the refund is not possible right now, and offer to try again later.
      why: >-
        That passes a policy off as a glitch and invites a second contact. It suits an outage.
    - id: hand-over
      text: >-
        Explain the window, and pass the case and its dates to `escalate_to_human`.
      why: >-
        Nobody there can waive the rule, and he has not asked for a person, so he would queue for the same answer.
        It fits when someone can approve.

- id: errors-refusal-reasons-vary
  page: business-refusal
  scenario: support
  sources: [guide]
  pair: errors-words-or-label
  stem: >-
    For opened software, `process_refund` returns a flagged result with the category `business`, `retriable: false`
    and the message "POLICY_R17". The agent rightly makes no second call. But it tells one customer that his card
    was declined and another that her order is too old. The rule has no exceptions. What is the best fix?
  options:
    - id: escalate
      text: >-
        Add advice to the result to send each such case to `escalate_to_human`.
      why: >-
        Staff cannot change this outcome, so they would only be reading out the rule. It fits a rule that a person
        can waive.
    - id: metadata
      text: >-
        Change the category and the retry flag to match a failure that will not clear.
      why: >-
        They already say so, and the agent already stops. This would be the fix if it were repeating the call.
    - id: message
      text: >-
        Rewrite the message to state the rule in words that a customer could be told.
      correct: true
      why: >-
        The metadata already stops the retries. The agent invents reasons because a bare code gives it none to pass
        on.
    - id: unflag
      text: >-
        Drop `isError` from this result, because the tool itself worked as designed.
      why: >-
        The refund did not happen, and an unflagged result reads as success. Leave the flag off for an answer such
        as a search with no hits.

- id: errors-refusal-try-tomorrow
  page: business-refusal
  scenario: support
  sources: [guide]
  pair: errors-words-or-label
  stem: >-
    Customers who return opened software hear the correct rule, then "I'll try again", then "Please ask us
    tomorrow". The flagged result from `process_refund` has the category `transient`, `retriable: true` and the
    message "Opened software cannot be refunded; we can exchange a faulty copy." No one may override this. Which
    change ends the false hope?
  options:
    - id: escalate
      text: >-
        Add advice to the result to send each such case to `escalate_to_human`.
      why: >-
        A handover suggests that the answer might change, and nobody can change it. It fits a rule that a person can
        waive.
    - id: message
      text: >-
        Rewrite the message to state the rule in words that a customer could be told.
      why: >-
        The message does that already, and customers hear it correctly. This would be the fix if it held only a
        code.
    - id: unflag
      text: >-
        Drop `isError` from this result, because the tool itself worked as designed.
      why: >-
        The payload would still invite a retry, and a refused refund would now count as a success. Unflagged results
        are for calls that did their job.
    - id: metadata
      text: >-
        Change the category and the retry flag to match a failure that will not clear.
      correct: true
      why: >-
        A policy refusal is labelled as a passing fault, and the agent acts on the label. It should be a business
        error that is not retriable.

- id: errors-final-sale-result-gaps
  page: business-refusal
  scenario: support
  sources: [guide]
  stem: >-
    A refund on a clearance item returns `isError` with `{"errorCategory": "business", "retriable": false,
    "message": "Refund not permitted"}`. The agent makes no second call, yet most of these chats end in a transfer
    to staff, who settle them in one reply. Under rule R12, clearance goods can be exchanged but never refunded.
    What should the result gain so that the agent can settle them itself? Select two.
  options:
    - id: rule-id
      text: >-
        A field giving R12 as the rule behind the refusal.
      why: >-
        An id gives the agent nothing to tell a customer. It would help an agent that had a tool for looking rules
        up.
    - id: exchange
      text: >-
        A sentence saying that the item can still be exchanged.
      correct: true
      why: >-
        This gives the customer a way forward, which at present only staff can offer.
    - id: narrower
      text: >-
        A narrower category that sets policy refusals apart from limits.
      why: >-
        The agent already treats the refusal as final; what it lacks is words. A finer category pays off when it
        changes the response.
    - id: supervisor
      text: >-
        A sentence saying which team reviews refused refunds.
      why: >-
        That invites more transfers, over a rule that has no exceptions. It fits a limit that a person can lift.
    - id: rule
      text: >-
        A sentence saying that clearance items are sold as final.
      correct: true
      why: >-
        This gives the reason in words that the agent can repeat, so it need not guess or hand over.

- id: errors-migration-error-in-commit
  page: no-internals
  scenario: codegen
  sources: [mcp-tools, sdk-custom-tools]
  pair: errors-too-much-or-little
  stem: >-
    Claude Code applies schema changes through your team's `run_migration` tool. A failure returns "Migration 0042
    is already applied; create a new one", followed by the driver's stack trace with the database host and user.
    Claude recovers correctly, but twice it has pasted the whole result into a commit message. What is the most
    reliable fix?
  options:
    - id: trace-to-log
      text: >-
        Keep the stack trace out of the result and write it to the server's log.
      correct: true
      why: >-
        What the model never receives it cannot repeat. The first sentence is all that it needed to recover.
    - id: claude-md
      text: >-
        Add a rule to CLAUDE.md on how to treat errors from the migration tool.
      why: >-
        The host and user would still enter every transcript, and a rule only lowers the odds of a leak. It suits
        habits, not secrets.
    - id: add-cause
      text: >-
        Add a plain sentence to the result that gives the cause and the next step.
      why: >-
        The result has one, which is why Claude recovers. This would be the fix if the message were opaque.
    - id: structured
      text: >-
        Move the stack trace out of the result's text and into its `structuredContent`.
      why: >-
        That field is part of the result and can reach the model too. It is for data that the caller should have.

- id: errors-migration-error-reference
  page: no-internals
  scenario: codegen
  sources: [guide, handle-tool-calls]
  pair: errors-too-much-or-little
  stem: >-
    After a security review, every failure of your team's `run_migration` tool reaches Claude Code as "Internal
    error, reference 7f3a". Hosts and traces must stay on the server. Claude now reruns migrations that are already
    applied, and rewrites sound ones when a table was merely locked for a moment. How do you restore good recovery?
  options:
    - id: claude-md
      text: >-
        Add a rule to CLAUDE.md on how to treat errors from the migration tool.
      why: >-
        No rule can separate two failures that read the same. It could help once the results differed.
    - id: structured
      text: >-
        Return the stack trace in `structuredContent`, and keep the text block as it is.
      why: >-
        That sends the trace off the server, against the review. The field is for data that the caller may see.
    - id: add-cause
      text: >-
        Add a plain sentence to the result that gives the cause and the next step.
      correct: true
      why: >-
        "Already applied" and "locked, try shortly" reveal no internals and lead to different moves. Safe does not
        have to mean vague.
    - id: trace-to-log
      text: >-
        Keep the stack trace out of the result and write it to the server's log.
      why: >-
        That has been done, and the useful part left with it. It would be the fix if internals were still leaking.

- id: errors-two-gateway-messages
  page: reading-the-question
  scenario: support
  sources: [guide]
  mockOnly: true
  stem: >-
    `process_refund` marks two failures as retryable, and the agent tries each three times. "Request declined" is
    sent when the gateway sheds load; 94% of second calls succeed. "Refund unavailable at this time" is sent for
    personalised goods, which the terms exclude; no repeat has ever succeeded. Which change cuts the wasted calls
    without losing refunds?
  options:
    - id: inside
      text: >-
        Make both failures transient errors, and retry each inside the tool with a growing delay.
      why: >-
        The excluded goods would still be tried in vain, only out of sight. It fits two passing faults.
    - id: both
      text: >-
        Make both failures non-retryable business errors, each with wording for the customer.
      why: >-
        That ends the waste but abandons refunds that work 94% of the time on a second call. It fits two policy
        refusals.
    - id: declined
      text: >-
        Make "declined" a non-retryable business error, and leave "unavailable at this time" retryable.
      why: >-
        This follows the wording and ignores the causes. It would be right if the gateway were applying a rule and
        the other were an outage.
    - id: unavailable
      text: >-
        Make "unavailable at this time" a non-retryable business error, and leave "declined" retryable.
      correct: true
      why: >-
        It sounds temporary but comes from a standing rule, while "declined" sounds final but clears. Label by
        cause, and reword both to match.

- id: errors-dependency-version-hunt
  page: business-refusal
  scenario: codegen
  sources: [guide]
  mockOnly: true
  stem: >-
    Claude Code adds libraries through your team's `add_dependency` tool. For one package it gets a business error,
    marked not retryable: "This version cannot be added." It never repeats the call, but works through five older
    versions and is refused each time. Company policy bans the package's licence, which all its versions share. What
    should the tool do differently?
  options:
    - id: scope
      text: >-
        Keep the category, and say that the licence rules out the package as a whole.
      correct: true
      why: >-
        Claude honoured the flag and followed a message that blamed the version. The real rule lets it explain the
        ban or choose another library.
    - id: stronger-flag
      text: >-
        Keep the message, and add a second field that forbids repeating the same call.
      why: >-
        No call was repeated, since each named a new version. A retry signal helps when identical calls are being
        wasted.
    - id: validation
      text: >-
        Relabel it as validation, and list the package's other versions for Claude to try.
      why: >-
        That invites more of the same search, and no version is allowed. It would fit a version number that does not
        exist.
    - id: permission
      text: >-
        Relabel it as permission, and say that a registry token with more rights is needed.
      why: >-
        The ban applies to whoever asks. It would fit a private package that this token cannot read.
