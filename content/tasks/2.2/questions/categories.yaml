- id: errors-callers-question-unanswered
  page: after-the-choice
  scenario: productivity
  sources: [guide]
  pair: errors-choice-or-report
  stem: >-
    Engineers ask your assistant where a function is called, and one time in five it cannot say. In those
    transcripts it called `search_docs`, which ran cleanly and matched no wiki pages. It never called `search_code`,
    whose index was healthy. Each tool has a one-line description, and each reports any failure as "Search failed".
    What should you change first?
  options:
    - id: failure-kinds
      text: >-
        Have both tools say what kind of failure they met and what, if anything, would clear it.
      why: >-
        Worth doing, but "Search failed" appears in none of these transcripts. It would come first if the right tool
        had run and failed.
    - id: flag-no-hits
      text: >-
        Have both tools flag a search with no hits as an error that is not worth retrying.
      why: >-
        A completed search with no hits is a success. The flag would be right only if the search could not run.
    - id: descriptions
      text: >-
        Rewrite both descriptions to say what each tool searches and when the other fits better.
      correct: true
      why: >-
        Nothing failed: the assistant picked the wrong tool, and it picks mainly by description. Error design starts
        after that choice.
    - id: local-retry
      text: >-
        Have both tools retry a failed search twice, with a short delay, before reporting back.
      why: >-
        That cures brief outages, and there were none. The wiki would match nothing on every try.

- id: errors-callers-search-abandoned
  page: after-the-choice
  scenario: productivity
  sources: [guide]
  pair: errors-choice-or-report
  stem: >-
    Asked for a function's callers, your assistant reliably picks `search_code` over `search_docs`, though both are
    thinly described. It still abandons a fifth of requests, each time after reading "Search failed". The server's
    log shows an unbalanced bracket in the pattern for half of these, and a repository closed to the assistant for
    the rest. Which change helps most?
  options:
    - id: local-retry
      text: >-
        Have both tools retry a failed search twice, with a short delay, before reporting back.
      why: >-
        A broken pattern and a closed repository fail the same way every time. Retries would help if the log showed
        time-outs.
    - id: flag-no-hits
      text: >-
        Have both tools flag a search with no hits as an error that is not worth retrying.
      why: >-
        These searches never ran, so hits are not the issue. Flagging a completed search would add false alarms.
    - id: failure-kinds
      text: >-
        Have both tools say what kind of failure they met and what, if anything, would clear it.
      correct: true
      why: >-
        One sentence hides two causes that need different moves: repair the pattern, or ask for access. The
        assistant can choose only if the result tells them apart.
    - id: descriptions
      text: >-
        Rewrite both descriptions to say what each tool searches and when the other fits better.
      why: >-
        The assistant already picks the right tool. This would be the fix if it were sending code questions to the
        wiki.

- id: errors-three-tries-then-apology
  page: stock-sentence
  scenario: support
  sources: [guide]
  pair: errors-tool-or-prompt
  stem: >-
    Whatever goes wrong, `process_refund` sets `isError` and says "Operation failed". Its log for last week shows
    35% gateway outages, 40% closed return windows and 25% malformed amounts. The agent makes three tries at each,
    then apologises for a technical issue. The system prompt is silent about failures. What is the most effective
    change?
  options:
    - id: prompt
      text: >-
        Revise the system prompt so that the agent retries outages, explains refusals and corrects bad input.
      why: >-
        The policy is sound, but all three cases look identical to the agent. It would work once the results
        differed.
    - id: retry-inside
      text: >-
        Move the three tries into the tool so that a failed refund no longer costs extra model turns.
      why: >-
        Two thirds of these failures cannot clear, and the customer still gets no reason. It suits failures that are
        all brief outages.
    - id: hand-over
      text: >-
        Allow one try per refund and send each failure, with its result, to `escalate_to_human`.
      why: >-
        People would receive outages and typos that the agent could settle. A handover suits a case that needs
        someone's authority.
    - id: results
      text: >-
        Revise the tool's results so that outages, policy refusals and bad input can be told apart.
      correct: true
      why: >-
        The cause is known to the tool and never reaches the agent. Until it does, no instruction can match the
        response to the failure.

- id: errors-retries-survive-redesign
  page: reading-the-question
  scenario: support
  sources: [guide]
  pair: errors-tool-or-prompt
  stem: >-
    You rebuilt the errors of `process_refund`, and transcripts confirm that each now arrives with the right
    category, retry flag and reason. Yet the agent still sends a closed-window refund three times, remarking that it
    was told to. Its system prompt, written earlier, says "Try any failed call three times." What should you do
    next?
  options:
    - id: hand-over
      text: >-
        Allow one try per refund and send each failure, with its result, to `escalate_to_human`.
      why: >-
        This stops the repeats by giving up first-contact resolution, even for a brief outage. It would fit if every
        failure needed a person.
    - id: prompt
      text: >-
        Revise the system prompt so that the agent retries outages, explains refusals and corrects bad input.
      correct: true
      why: >-
        The agent has the facts and is following a blanket instruction that overrides them. Replace it with a
        response for each kind.
    - id: results
      text: >-
        Revise the tool's results so that outages, policy refusals and bad input can be told apart.
      why: >-
        The transcripts show that they already can be. This would be the fix if every failure still read the same.
    - id: retry-inside
      text: >-
        Move the three tries into the tool so that a failed refund no longer costs extra model turns.
      why: >-
        That hides the hopeless tries without ending them, and the old instruction would triple them. Local retries
        are for transient faults.

- id: errors-order-service-500
  page: lookalikes
  scenario: support
  sources: [guide, mcp-tools]
  pair: errors-status-or-cause
  stem: >-
    A customer types an order number with spaces in it, and the agent passes "ORD 44 719" to `lookup_order`. The old
    order service answers HTTP 500 with the body "id does not match ORD-NNNNN". Lookups for other customers succeed
    during the same second. How should the tool report this?
  options:
    - id: business
      text: >-
        As a business error with wording that the agent can pass to the customer.
      why: >-
        No policy was applied; a format was missed. That label fits a well-formed request that a rule forbids.
    - id: no-match
      text: >-
        As a successful lookup whose text says that no order has this number.
      why: >-
        The service rejected the number before looking, so the order may well exist. Only a search that ran can
        report no match.
    - id: validation
      text: >-
        As a validation error that shows the form an order number must take.
      correct: true
      why: >-
        The body blames the argument and the service is healthy. Given the form, the agent can correct the number
        and call again.
    - id: transient
      text: >-
        As a transient error that invites the same call again after a short wait.
      why: >-
        A 500 often means that, but this number will never parse. It would be right if the body pointed to load or
        an outage.

- id: errors-order-service-400
  page: lookalikes
  scenario: support
  sources: [guide, mcp-tools]
  pair: errors-status-or-cause
  stem: >-
    During a sale, `lookup_order` is called with "ORD-44719", which it resolved a minute earlier in the same chat.
    This time the legacy backend replies HTTP 400, "no free connection in pool". About a third of all lookups get
    that reply for a few seconds, and then it stops. What should the agent receive?
  options:
    - id: no-match
      text: >-
        A successful lookup whose text says that no order has this number.
      why: >-
        The query never ran, and the order is known to exist. That reply belongs to a search that completed with no
        hits.
    - id: validation
      text: >-
        A validation error that shows the form an order number must take.
      why: >-
        A 400 usually means bad input, but this very number has just worked. The agent would ask the customer to fix
        something correct.
    - id: transient
      text: >-
        A transient error that invites the same call again after a short wait.
      correct: true
      why: >-
        The body and the timing show a brief overload, whatever the status code says. The identical call is likely
        to work shortly.
    - id: business
      text: >-
        A business error with wording that the agent can pass to the customer.
      why: >-
        No rule refused the lookup, so the agent would present a blip as final. That label fits a policy, such as a
        closed return window.

- id: errors-repo-host-403-mid-run
  page: lookalikes
  scenario: productivity
  sources: [guide]
  pair: errors-two-403s
  stem: >-
    Your assistant is reading a legacy repository through an MCP server. After 200 good `get_file` calls in one
    minute, the host answers 403 with `x-requests-remaining: 0` and `x-window-resets-in: 20`, in seconds. The
    requested path appears in a listing made moments ago. How should the server present this to the assistant?
  options:
    - id: permission
      text: >-
        As permission, so that the assistant asks the engineer to arrange access.
      why: >-
        The token has just read 200 files, and the headers explain the refusal. This would fit a 403 that named a
        missing right.
    - id: business
      text: >-
        As business, so that the assistant explains the rule and drops the request.
      why: >-
        The limit lifts in seconds, so dropping the request loses work for nothing. This would fit a standing
        policy.
    - id: validation
      text: >-
        As validation, so that the assistant corrects the path and calls again.
      why: >-
        The path was just listed, so there is nothing to correct. This would fit a malformed path.
    - id: transient
      text: >-
        As transient, so that the assistant waits briefly and then repeats the call.
      correct: true
      why: >-
        The headers show a request allowance that refills in 20 seconds. The same call will then work with the same
        token.

- id: errors-repo-host-403-new-project
  page: lookalikes
  scenario: productivity
  sources: [guide]
  pair: errors-two-403s
  stem: >-
    An engineer asks about the payroll repository, which her whole team can open. The assistant's first `get_file`
    call there, on a path that she pasted, draws a 403 with `x-requests-remaining: 4810` and the body "token not
    granted for this repository". Other repositories respond normally. Which way should the MCP server classify it?
  options:
    - id: transient
      text: >-
        As transient, so that the assistant waits briefly and then repeats the call.
      why: >-
        Plenty of allowance remains, and waiting grants no rights. This would fit a 403 whose headers showed an
        exhausted rate limit.
    - id: permission
      text: >-
        As permission, so that the assistant asks the engineer to arrange access.
      correct: true
      why: >-
        The request is legitimate and this caller lacks the right. Only a grant, or someone who has one, changes the
        outcome.
    - id: validation
      text: >-
        As validation, so that the assistant corrects the path and calls again.
      why: >-
        The host refused the whole repository, so any path would fail. This would fit a complaint about the path
        itself.
    - id: business
      text: >-
        As business, so that the assistant explains the rule and drops the request.
      why: >-
        No rule forbids reading this code; the team does it daily. This would fit a policy that binds every caller.

- id: errors-search-provider-429-burst
  page: lookalikes
  scenario: research
  sources: [guide]
  pair: errors-two-429s
  stem: >-
    The web search subagent has finished six of ten planned queries when its only provider answers 429. The tool's
    result reads "Limit of 5 requests a second exceeded; retry after 2 seconds." Nothing has been retried yet, and
    the assignment has ten minutes left. What should the subagent do?
  options:
    - id: reword
      text: >-
        Rewrite the remaining queries to ask for fewer results, and send them at once.
      why: >-
        The limit counts requests, not results. Changing the input helps when the input caused the refusal.
    - id: error-only
      text: >-
        Stop, and send up the rate-limit error so that the coordinator can reassign the work.
      why: >-
        That gives up six finished queries over a two-second wait. A bare error fits only a lasting fault met before
        any work was done.
    - id: wait
      text: >-
        Pause, send the same query again, and carry on through the remaining ones.
      correct: true
      why: >-
        The limit clears in two seconds and there is ample time. A subagent settles such a fault without involving
        the coordinator.
    - id: report
      text: >-
        Stop, and send up six sets of findings with the cause and the four queries not run.
      why: >-
        This is the right report for a fault that it cannot clear. Here it has not yet tried a two-second wait.

- id: errors-search-provider-429-late-month
  page: lookalikes
  scenario: research
  sources: [guide]
  pair: errors-two-429s
  stem: >-
    Four queries remain out of ten when a 429 interrupts the web search subagent. According to the tool, "This
    month's 50,000 requests are used up; the count resets in 9 days." The subagent has no other provider, and the
    report is wanted this afternoon. What is its best move?
  options:
    - id: error-only
      text: >-
        Stop, and send up the quota error so that the coordinator can reassign the work.
      why: >-
        Six sets of findings would be lost, with no quota left to redo them. It would do if the first query had been
        the one refused.
    - id: wait
      text: >-
        Pause, send the same query again, and carry on through the remaining ones.
      why: >-
        No pause within this run outlasts nine days. It would be right for a per-second limit.
    - id: report
      text: >-
        Stop, and send up six sets of findings with the cause and the four queries not run.
      correct: true
      why: >-
        The subagent cannot clear this, so it passes up what it has and what is missing. The coordinator can then
        find another route or note the gap.
    - id: reword
      text: >-
        Rewrite the remaining queries to ask for fewer results, and send them at once.
      why: >-
        A smaller request is still a request, and none are left. This would help if the provider had objected to a
        query's size.

- id: errors-gift-card-refund-403
  page: four-categories
  scenario: support
  sources: [guide]
  pair: errors-rule-or-right
  stem: >-
    A customer wants her money back for a gift card. `process_refund` sends a well-formed request, and billing
    answers 403: "gift cards are excluded by the terms of sale". Supervisors who try it from their own console get
    the same answer. The tool currently labels errors by status code. Which label and message should this one get?
  options:
    - id: validation
      text: >-
        Validation, stating which argument was refused so that the agent can correct it.
      why: >-
        The request describes exactly what the customer wants and is well formed. It would fit a mistyped order or
        amount.
    - id: business
      text: >-
        Business, stating the rule so that the agent can explain why there is no refund.
      correct: true
      why: >-
        The refusal follows from the terms and binds every caller. The useful next step is an explanation.
    - id: permission
      text: >-
        Permission, stating what access is missing so that the agent can hand the case over.
      why: >-
        The 403 suggests it, but supervisors are refused too, so no access would help. It would fit if someone else
        could issue the refund.
    - id: transient
      text: >-
        Transient, stating how long to wait so that the agent can send the refund again.
      why: >-
        The terms will read the same later. It would fit billing being briefly unavailable.

- id: errors-marketplace-refund-403
  page: four-categories
  scenario: support
  sources: [guide]
  pair: errors-rule-or-right
  stem: >-
    A marketplace order arrived broken and qualifies for a full refund. Billing rejects the agent's correctly formed
    `process_refund` call with 403: "service account not enrolled for marketplace orders". Staff issue such refunds
    every day under their own logins. How should the tool describe the failure to the agent?
  options:
    - id: business
      text: >-
        Business, stating the rule so that the agent can explain why there is no refund.
      why: >-
        The customer is entitled to this refund, so the agent would be citing a rule that does not exist. It would
        fit an order that the terms exclude.
    - id: permission
      text: >-
        Permission, stating what access is missing so that the agent can hand the case over.
      correct: true
      why: >-
        The action is allowed, but not to this caller. Staff hold the right, so a handover gets the customer paid.
    - id: validation
      text: >-
        Validation, stating which argument was refused so that the agent can correct it.
      why: >-
        No change of argument enrols the account. It would fit a wrong order number or amount.
    - id: transient
      text: >-
        Transient, stating how long to wait so that the agent can send the refund again.
      why: >-
        Enrolment does not arrive by waiting. It would fit a billing outage.

- id: errors-invoice-date-rejected
  page: four-categories
  scenario: extraction
  sources: [guide, mcp-tools]
  pair: errors-fixable-or-absent
  stem: >-
    Claude extracts invoices and files them with `submit_invoice`. One call comes back flagged: "validation:
    `due_date` is required in the form YYYY-MM-DD". Claude had sent "14 March 2027", exactly as it is printed under
    "Payment due" on a clean scan. A review queue exists for documents that cannot be filed. What should happen
    next?
  options:
    - id: resubmit
      text: >-
        Read the date from the invoice again, put it in the required form and resubmit.
      correct: true
      why: >-
        The value is present and unambiguous; only its form is wrong. A corrected call settles it with no one's
        help.
    - id: repeat
      text: >-
        Wait a few seconds and resubmit the same record, up to a limit of three tries.
      why: >-
        The same string fails the same check every time. Repeating suits a transient fault.
    - id: review
      text: >-
        Send the invoice to review with the other fields and a note of what was rejected.
      why: >-
        That spends a person's time on a reformat. It would be right if the document did not hold the date.
    - id: borrow
      text: >-
        Work out the due date from the payment terms on the supplier's last invoice and resubmit.
      why: >-
        That swaps a printed fact for a guess. Deriving a value is for pipelines whose rules allow it when the
        document is silent.

- id: errors-invoice-date-empty
  page: four-categories
  scenario: extraction
  sources: [guide, mcp-tools]
  pair: errors-fixable-or-absent
  stem: >-
    In your extraction pipeline, `submit_invoice` refuses a record: "validation: `due_date` is required in the form
    YYYY-MM-DD". Claude had left the field empty. The one-page document is fully legible and states neither a due
    date nor payment terms. Filed values must come from the document, and a review queue is available. How should
    Claude proceed?
  options:
    - id: review
      text: >-
        Send the invoice to review with the other fields and a note of what was rejected.
      correct: true
      why: >-
        A validation error can be corrected only when the correct value is available. This one is not, so pass on
        the work done and the reason.
    - id: borrow
      text: >-
        Work out the due date from the payment terms on the supplier's last invoice and resubmit.
      why: >-
        The record would pass the check with a value that this document never gave. It would need a rule that allows
        derived values.
    - id: resubmit
      text: >-
        Read the date from the invoice again, put it in the required form and resubmit.
      why: >-
        There is no date to read, so another pass can only invent one. It would be right if the date were printed in
        a different form.
    - id: repeat
      text: >-
        Wait a few seconds and resubmit the same record, up to a limit of three tries.
      why: >-
        The field will be just as empty on the third try. Repeating suits a time-out.

- id: errors-document-reader-audit
  page: stock-sentence
  scenario: research
  sources: [guide]
  stem: >-
    The document subagent's `read_document` tool answers every failure with a flagged "Could not process file",
    whether the store timed out or the file is encrypted. You plan to give each cause its own category and retry
    flag. An audit lists five bad habits. Which of them should that change reduce? Select two.
  options:
    - id: drops-slow
      text: >-
        It drops papers after one failure, though they load moments later.
      correct: true
      why: >-
        These are time-outs that it cannot recognise as worth another try. A transient, retryable error tells it so.
    - id: repeats-encrypted
      text: >-
        It requests the same encrypted file four times before it moves on.
      correct: true
      why: >-
        With one sentence for everything, it cannot see that this failure is permanent. A non-retryable error tells
        it so.
    - id: trusts-empty
      text: >-
        It calls a topic unstudied when `search_papers` hides an outage as no hits.
      why: >-
        That is a different tool, and its failure is never reported as one. It needs its own fix: flag the outage.
    - id: wrong-tool
      text: >-
        It calls `read_document` on web addresses meant for `fetch_page`.
      why: >-
        That mistake is made before any result exists. Clearer tool descriptions address it.
    - id: misquotes
      text: >-
        It misquotes figures from long papers that loaded without trouble.
      why: >-
        Those calls succeeded, so no error was read. A new error format would matter only if the load had failed.
