- id: loop-promised-lookup
  page: false-exits
  scenario: support
  sources: [guide, handle-tool-calls]
  pair: loop-early-exit
  stem: >-
    In 14% of support chats the last thing the customer sees is a line such as "I'll pull up that order." Each of
    those chats made one API request, out of a permitted twenty. Its reply held two content blocks and had
    `stop_reason: "tool_use"`, yet the order service logged no call. What is the likeliest cause?
  options:
    - id: text-exit
      text: The host returns as soon as a reply has something to show the customer.
      correct: true
      why: The reply held a remark and a call. The host took the remark as the answer and never ran the call.
    - id: no-call
      text: The model describes the lookup and then ends its turn without asking for it.
      why: That reply would carry `end_turn`. These say `tool_use`, so the call was requested.
    - id: token-limit
      text: The output limit cuts the reply off before the call's input is complete.
      why: A truncated reply carries `max_tokens`, which would be the cue to raise that limit.
    - id: lost-result
      text: The host leaves the lookup's result out of the history that it sends next.
      why: >-
        There was no lookup and no second request. A lost result would show up later, as a rejected request or a
        repeated call.

- id: loop-promised-refund
  page: false-exits
  scenario: support
  sources: [guide, stop-reasons]
  pair: loop-early-exit
  mockOnly: true
  stem: >-
    Some return cases close on the words "I can look into a refund for you", with nothing done. The refund service is
    healthy and logged no call for them. Your host records just two things about each API response, its text and its
    stop reason, and the last response in each of these cases shows `end_turn`. Where should you look for the fix?
  options:
    - id: exit-test
      text: In the loop's exit test, which may take any text as the final answer
      why: That fault abandons a pending call, so the last response would show `tool_use`.
    - id: output
      text: In the output limit, which may leave no room for a call after the text
      why: A reply that runs out of room reports `max_tokens`. These ended by Claude's choice.
    - id: dispatch
      text: In the dispatcher, which may read just the first block of each reply
      why: >-
        `end_turn` means that no call was waiting in a later block. Suspect the dispatcher when the reason is
        `tool_use`.
    - id: prompt
      text: In the system prompt, which may leave it unclear when to use a tool
      correct: true
      why: >-
        `end_turn` shows that Claude offered help and yielded without asking for a tool. The loop was right to stop.

- id: loop-quoted-marker
  page: false-exits
  scenario: research
  sources: [guide]
  stem: >-
    A search worker's loop ends when a reply contains `SEARCH COMPLETE`. Some runs quit on "SEARCH COMPLETE for
    patents; journals next", with a query pending. Others give their findings without the marker and are prompted
    again until they time out. Which exit condition removes both failures?
  options:
    - id: judge
      text: Leave when a small classifier model rates the reply as a final answer.
      why: >-
        It adds a request per turn and still guesses from prose. A judge is useful for rating the quality of findings.
    - id: no-new
      text: Leave when two successive searches bring back no new sources.
      why: >-
        That can abandon the run before the findings are written, and a worker that has stopped searching never meets
        it. It suits detecting a stall.
    - id: field
      text: Leave when a field of the API response says that Claude's turn has ended.
      correct: true
      why: >-
        `stop_reason` is `tool_use` while a query is pending and `end_turn` once the findings are given, whatever the
        wording.
    - id: own-line
      text: Leave when the marker stands by itself on the last line of a reply.
      why: This stops the early exits, but runs that omit the marker still spin.

- id: loop-wide-refactors-cut
  page: turn-cap
  scenario: productivity
  sources: [guide]
  pair: loop-cap-hit
  stem: >-
    Your coding assistant exits on `end_turn` or after 12 rounds. A fifth of refactoring jobs reach the limit and
    leave code half edited. Their transcripts show a different file read or changed in every round, without errors.
    Small jobs finish in four rounds. What is the best change?
  options:
    - id: estimate
      text: Have Claude predict the rounds needed, and run the loop for just that many.
      why: The count is discovered as files are read, and a prediction makes it the main exit.
    - id: raise
      text: Lift the ceiling well above what real jobs need, and flag any run that still hits it.
      correct: true
      why: >-
        The runs are healthy and simply long. A high backstop lets them reach `end_turn` and costs small jobs nothing.
    - id: repeat-guard
      text: Detect consecutive identical calls, and tell Claude to try a different approach.
      why: No call is repeated here. This helps a run that is stuck.
    - id: wrap-up
      text: Tell Claude in round 11 to stop editing and summarise what it has changed.
      why: >-
        The summary would be tidy and the code still half edited. It suits a hard budget where partial work has value.

- id: loop-same-grep-again
  page: turn-cap
  scenario: productivity
  sources: [guide]
  pair: loop-cap-hit
  mockOnly: true
  stem: >-
    A code-search assistant stops at `end_turn`, with a backstop of 30 rounds. Good runs take under ten. In the 6%
    that hit the backstop, Claude sends one Grep pattern again and again. Each time the host logs "unbalanced
    parenthesis" and appends an empty result to the history. What should you change first?
  options:
    - id: report
      text: Return the logged text as the call's result.
      correct: true
      why: >-
        Claude picks its next step from the history and cannot see your log. Once the result names the syntax error,
        it can correct the pattern.
    - id: higher
      text: Raise the backstop so that Claude can recover.
      why: More rounds help a run that is progressing. These would repeat the same call for longer.
    - id: retry
      text: Retry the search in the host before answering.
      why: The same pattern fails the same way. A retry in the host suits a transient fault.
    - id: exit-repeat
      text: End the run when a call repeats the one before.
      why: The runs would fail sooner, and still fail. A stall detector is worth adding once the cause is removed.

- id: loop-customer-fetched-again
  page: history
  scenario: support
  sources: [guide, messages]
  stem: >-
    To save tokens, a support host builds each request from the customer's message plus the latest tool call and its
    result. The API accepts these requests. On refund cases Claude now alternates between `get_customer` and
    `lookup_order` without ever reaching `process_refund`, which needs an id from each. What fixes this?
  options:
    - id: cache
      text: Cache both lookups in the host so that repeats return at once.
      why: The repeats get cheaper, but Claude still sees one result at a time. A cache addresses backend load.
    - id: instruct
      text: Tell Claude to remember each id and to call each lookup once.
      why: The API is stateless, and no instruction can recall what the request leaves out.
    - id: force
      text: Force the refund tool with `tool_choice` on the third request.
      why: Claude would have to make the call with one id missing, and might invent it.
    - id: accumulate
      text: Keep the earlier exchanges in `messages` as the case goes on.
      correct: true
      why: >-
        Each lookup pushes the other out of the request, so Claude never holds both ids. An accumulating history gives
        it both.

- id: loop-second-request-rejected
  page: history
  scenario: research
  sources: [guide, handle-tool-calls]
  pair: loop-rejected-request
  stem: >-
    A hand-written document analyser asks for one `fetch_pdf` call. The host runs it and sends a second request
    holding the user's question, the reply's text as an assistant message, and a user message with a `tool_result`
    bearing the right id. Every such request gets a 400. What should the host do?
  options:
    - id: tool-role
      text: Send the result in a message whose role is `tool` in place of `user`.
      why: The Messages API has no `tool` role. The result is already in the right kind of message.
    - id: preface
      text: Open the user message with a line naming the tool that was run.
      why: Text ahead of a `tool_result` is itself an error, and it cannot stand in for the call.
    - id: whole-reply
      text: Store the assistant's content blocks just as the API returned them.
      correct: true
      why: A result must follow the `tool_use` block that it answers. Keeping only the text removed that block.
    - id: role
      text: Move the `tool_result` into the assistant message, after the text.
      why: Results of your own tools belong in a `user` message, and the call would still be missing.

- id: loop-comparisons-rejected
  page: several-calls
  scenario: research
  sources: [guide, parallel-tool-use]
  pair: loop-rejected-request
  stem: >-
    Your search worker's loop handles single-topic queries well. On comparisons, Claude asks for three searches in one
    reply. The host appends that reply intact, starts the searches together and calls the API as soon as the fastest
    returns. That request fails with a 400. Which change fixes it?
  options:
    - id: echo
      text: Repeat the assistant's reply in the history ahead of each separate result.
      why: >-
        Each copy would contain three calls and be followed by one result. Restoring the reply helps when the host has
        dropped it.
    - id: gather
      text: Wait for the slower two, then answer the three ids in a single user message.
      correct: true
      why: Every call in a reply needs its result in the next message. The searches can still run concurrently.
    - id: serial
      text: Run the searches in their listed order, with a request after each finishes.
      why: The first request would still leave two calls unanswered. Execution order is up to the host.
    - id: merge
      text: Join the three outputs into one result under the id of the first search.
      why: Claude would have the text, but two ids would have no result and the request would be refused.

- id: loop-growing-branches
  page: who-decides
  scenario: support
  sources: [guide, effective-agents]
  pair: loop-who-picks
  stem: >-
    A billing bot classifies each opening message and runs that class's fixed list of tools. It now has 46 classes,
    yet resolves only 58% of cases. In most failures the class was reasonable, but the order record revealed something
    else, such as a split shipment, that called for other steps. What is the best redesign?
  options:
    - id: model-picks
      text: Give Claude the tools and let it choose each call after reading the last result.
      correct: true
      why: The right route depends on facts that appear mid-case, and a model-driven loop can act on them.
    - id: more-classes
      text: Add classes for split shipments and the other situations seen in the failures.
      why: The opening message does not reveal these situations, so the classifier cannot select them.
    - id: plan-first
      text: Have Claude write a tool list for each message, and let code execute that list.
      why: The list is still fixed before any record is read. It would do if the message held all the facts.
    - id: examples
      text: Give the classifier labelled examples drawn from the cases that went unresolved.
      why: Examples help when messages are misread. These were read reasonably.

- id: loop-nightly-client-chore
  page: who-decides
  scenario: productivity
  sources: [guide, effective-agents]
  pair: loop-who-picks
  stem: >-
    Each night your assistant downloads an API schema, runs a generator, runs the formatter and drafts a changelog
    entry from the diff. The steps never vary, and any failure should just stop the job. Claude chooses each call, and
    about once a fortnight it skips the formatter. Which design fits best?
  options:
    - id: checklist
      text: Keep the loop, and number the four steps in the system prompt.
      why: >-
        Skips would get rarer, but you would still pay a model to follow a constant sequence. Prompts suit work that
        needs judgement.
    - id: reviewer
      text: Keep the loop, and have a second agent check for skipped steps.
      why: That adds a second fallible model to police an order that a script would guarantee.
    - id: min-rounds
      text: Require four tool rounds, and re-prompt if the turn ends sooner.
      why: A count does not say which tools ran. Four rounds can pass without the formatter.
    - id: script
      text: Script the commands in order, and call Claude for the changelog.
      correct: true
      why: No finding changes the route, so code should own it. The model is kept for the step that needs language.

- id: loop-report-ends-abruptly
  page: other-stop-reasons
  scenario: research
  sources: [guide, stop-reasons]
  mockOnly: true
  stem: >-
    The report writer's host goes round again on `tool_use`, for up to 25 rounds, and publishes the reply in every
    other case. Short reports are fine, but long ones sometimes appear with the last section ending in mid-sentence.
    In each of those runs the final response shows `stop_reason: "max_tokens"`. What should the host do?
  options:
    - id: heading
      text: Look for the references heading, and resend the request if it is absent.
      why: It guesses from prose what the field already states, and the same limit would cut the retry short.
    - id: trim
      text: Drop older tool results from the history, to leave the reply more tokens.
      why: A shorter input does not raise `max_tokens`. Trimming helps when the context window is what ran out.
    - id: truncated
      text: Request the rest of that reply, or repeat it with a higher output limit.
      correct: true
      why: The reply ran into its output limit. Only `end_turn` says that Claude finished by choice.
    - id: rounds
      text: Allow more rounds, so that the writer has time for its last section.
      why: The limit reached was on the length of one reply. A run that is out of rounds ends on `tool_use`.

- id: loop-which-order
  page: the-cycle
  scenario: support
  sources: [guide]
  stem: >-
    A customer writes "Cancel my order." Claude calls `get_customer`, sees two open orders and replies "Which one, the
    lamp or the desk?" with `stop_reason: "end_turn"`. No order has been cancelled and the case is still open. What
    should the host do with this reply?
  options:
    - id: as-result
      text: Show it, then return the answer as a `tool_result` for the earlier call.
      why: That call has had its result and none is pending. This would fit if Claude had asked through a tool.
    - id: yield
      text: Show it, then add the answer to the same history and re-enter the loop.
      correct: true
      why: >-
        `end_turn` hands control to the customer. The history must be kept so that "the lamp" means something.
    - id: nudge
      text: Hold it, and send "continue" until a tool has changed one of the orders.
      why: Only the customer knows which order is meant. Pushing on invites a guess.
    - id: fresh
      text: Show it, then start a new history with the answer as its first message.
      why: The request to cancel and the customer record would be lost. A fresh history suits an unrelated case.

- id: loop-test-run-fails
  page: several-calls
  scenario: productivity
  sources: [guide, parallel-tool-use]
  mockOnly: true
  stem: >-
    Claude asks your coding assistant's host to read a config file and run the tests, both in one reply. The read
    works; the test command cannot start because a package is missing. You want Claude to diagnose that and carry on.
    Which two things belong in the next request? Select two.
  options:
    - id: edited
      text: The assistant's reply with the failed call taken out of it
      why: The request could be made valid that way, but Claude would learn nothing about the missing package.
    - id: text
      text: A user message with one result, then the error as plain text
      why: The second id would have no `tool_result`, so the request is rejected.
    - id: system
      text: A system prompt with the error in place of a second result
      why: Wherever else the error appears, the failed call still needs its own result.
    - id: reply
      text: The assistant's reply with both of its `tool_use` blocks
      correct: true
      why: The results refer to those blocks by id, so the reply stays in the history as it was.
    - id: both
      text: A user message with two results, one marked as an error
      correct: true
      why: Each call gets a result, and the error text is what Claude will diagnose from.

- id: loop-six-rounds-each
  page: turn-cap
  scenario: productivity
  sources: [guide]
  stem: >-
    A boilerplate generator makes exactly six requests per job, sending "Continue" whenever Claude asks for no tool,
    and then reports success. Simple jobs acquire edits that nobody wanted; large ones are delivered with files
    missing. Operations insists on some bound on cost. Which two changes should you make? Select two.
  options:
    - id: text
      text: Finish the job at the first reply that includes a text block.
      why: Claude often writes a remark alongside a call, so jobs would end with work pending.
    - id: no-write
      text: Finish the job at the first reply that does not call Write.
      why: A reply that calls Read or Grep is still mid-task. Most jobs would end before writing anything.
    - id: end-turn
      text: Finish the job at the first reply whose stop reason is `end_turn`.
      correct: true
      why: Simple jobs then stop when they are done, and are no longer prodded into extra edits.
    - id: backstop
      text: Set a much higher limit, and mark jobs that reach it as incomplete.
      correct: true
      why: Large jobs get room, cost stays bounded, and a cut-off is no longer passed off as success.
    - id: median
      text: Set the number of requests to the median that past jobs have needed.
      why: >-
        About half of the jobs would still be cut short. Past counts are useful for placing a backstop far above them.
