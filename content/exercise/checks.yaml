# The build exercise's checks, under the steps of steps.md. Progress is keyed by id, each id
# has a judge in internal/exercise, and each page belongs to the lesson on task 2.2.
- step: List and label each way the tools fail
  checks:
    - id: working-calls
      title: Calls that work come back as successes
      injected: Nothing. The shop is healthy.
      hint: Leave isError off when the shop answers, and pass on what it sent.
      page: the-flag
    - id: transient
      title: An outage reads as transient
      injected: The order lookup answers 503 every time.
      hint: Flag it, and say with a category or in plain words that the shop is down for now.
      page: four-categories
    - id: validation
      title: A malformed id reads as a validation failure
      injected: An order id that is too short. The shop answers 400.
      hint: Flag it, and say what a valid id looks like, so that the agent can correct the call.
      page: invalid-calls
    - id: business
      title: A closed refund window reads as a business rule
      injected: The refund is refused with 422 window_closed.
      hint: Nothing is broken and the call is well formed. Name the rule, and do not invite a retry.
      page: four-categories
    - id: permission
      title: A restricted account reads as a permission failure
      injected: The order lookup answers 403 account_restricted.
      hint: Say that this caller lacks access and who has it. Do not invite a retry.
      page: lookalikes
    - id: missing-record
      title: A missing order is reported as missing
      injected: The order lookup answers 404 for a well-formed id.
      hint: Say that no order has this id, and how to find the right one. This course calls that a validation error.
      page: test-the-contract

- step: Rewrite those paths
  checks:
    - id: customer-refusal
      title: A refusal can be said to the customer
      injected: The refund is refused with 422 over_limit.
      hint: Write a sentence that gives the limit from the shop's answer, and says what can happen next.
      page: business-refusal
    - id: true-empty
      title: A search that finds nothing is a success
      injected: Nothing. This customer has no orders.
      hint: The search ran, so leave isError off. Return the empty list with words that say so.
      page: empty-is-an-answer
    - id: outage-not-empty
      title: An outage is not passed off as an empty result
      injected: The search answers 503 every time.
      hint: Find the handler that turns a failure into an empty list. Flag it, and say that the answer is unknown.
      page: swallowed-failure
    - id: no-leaks
      title: No result holds internals
      injected: Every error from the shop has a debug field with a trace, a host, a table and a key.
      hint: Log exceptions and the shop's raw answers to stderr. Return only words that you wrote.
      page: no-internals
    - id: parallel-calls
      title: One of two parallel calls fails alone
      injected: Two lookups at once. One answers late, and the other answers 403.
      hint: Each call needs its own result. Look for state that calls share.
      page: every-call-answered

- step: Add local retry and partial results
  checks:
    - id: blip-absorbed
      title: A blip never reaches the agent
      injected: The order lookup answers 503 once, then works.
      hint: Retry transient faults inside the tool. That costs no model turn.
      page: who-retries
    - id: bounded-retries
      title: Retries happen, and then stop
      injected: The shop answers 503 every time.
      hint: Try about three times, with short pauses. Then report the failure and say that you tried.
      page: who-retries
    - id: refusal-once
      title: A refusal is not retried
      injected: The shop refuses with 400, 403, 404 or 422.
      hint: The same request gets the same refusal. Retry only on 5xx and lost connections.
      page: two-questions
    - id: partial-results
      title: Partial results survive, with what was tried
      injected: One of the three warehouses answers 503 every time.
      hint: Keep the counts that arrived, and name the warehouse that you tried in vain. Unknown is not zero.
      page: subagent-errors

- step: Never refund twice (beyond the exam guide)
  checks:
    - id: no-double-refund
      title: A retry never refunds twice
      injected: The refund is paid, but the shop answers 504, once for one order and every time for another. The agent repeats a failed call unless told not to.
      hint: Send the same Idempotency-Key on every try. If the outcome stays unknown, say so and forbid a blind repeat.
      page: doubtful-write
    - id: second-refund
      title: A new refund on the same order is still paid
      injected: Nothing. The order has had one refund, and this is another, for a different amount.
      hint: A key stands for one refund. One that is constant, or is just the order's id, swallows the next.
      page: doubtful-write
