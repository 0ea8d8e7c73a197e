- id: facts-goodwill-discount-drifts
  page: case-facts
  scenario: support
  sources: [guide]
  pair: facts-blurred-or-unsent
  stem: >-
    A customer is promised 15% off and collection on 12 May. Thirty turns later the agent offers "around 10%"
    and asks when collection would suit. The service condenses older turns whenever the chat passes a token
    limit, and the logged request reads "a discount and a pickup were agreed". Chats can run to any length.
    Which change is most reliable?
  options:
    - id: prompt
      text: Tell the summariser to take particular care over percentages and dates.
      why: >-
        That loses less, but every pass still rewrites the values. It would do where approximate recall is
        acceptable.
    - id: limit
      text: Double the token limit at which older turns begin to be condensed.
      why: >-
        Longer chats meet the same loss later. A higher limit is enough when every chat then fits.
    - id: block
      text: Copy agreed terms into a section that is sent unaltered with each request.
      correct: true
      why: The values never pass through the summariser, so the chat's length no longer matters.
    - id: top
      text: Move the condensed history to the top of the prompt, under a clear heading.
      why: >-
        The figures are no longer in it. Placement helps with facts that are present and overlooked.

- id: facts-second-message-amnesia
  page: send-the-history
  scenario: support
  sources: [guide]
  pair: facts-blurred-or-unsent
  stem: >-
    A lightweight chat widget calls the Messages API directly. Customers give an order number, answer one
    follow-up question, and are asked for the number again. The agent also loses track of what it has just
    suggested. Chats average five turns, and input tokens stay at about 900 on every turn. What should you
    change?
  options:
    - id: history
      text: Include the earlier user and assistant turns in each call.
      correct: true
      why: >-
        Flat token counts show that the history is not being sent. The API is stateless, and five turns fit
        with ease.
    - id: block
      text: Extract the order number into a facts block in the system prompt.
      why: >-
        That rescues one value while the rest of the conversation still vanishes. A block protects facts from
        summarisation.
    - id: id
      text: Attach the same user id in the metadata of each call in a chat.
      why: >-
        Metadata does not make the API recall earlier requests. An id helps your own server find the history
        to send.
    - id: summary
      text: Add a rolling summary so that early turns stay within the window.
      why: >-
        The window is nearly empty, so this adds loss for no gain. Summaries are for histories that grow too
        long.

- id: facts-returns-chat-fills-early
  page: trim-results
  scenario: support
  sources: [guide]
  pair: facts-bulk-or-talk
  mockOnly: true
  stem: >-
    Chats about returns near the context limit after about ten turns. Four-fifths of the tokens are `lookup_order`
    results, each with 58 fields, of which the agent uses six. Customers often refer back to orders looked
    up earlier. The order service belongs to another team and cannot be changed. What is the best remedy?
  options:
    - id: ignore
      text: List the six useful fields in the system prompt and say to disregard the rest.
      why: >-
        Disregarded fields occupy the same space. A prompt helps when the agent reads the wrong field.
    - id: filter
      text: >-
        Filter responses in a hook of your own, so that just the six useful fields reach the model.
      correct: true
      why: >-
        A wrapper or hook removes the bulk on arrival, and keeps exact values for every order.
    - id: latest
      text: Keep the newest lookup in full and delete the earlier ones from the history.
      why: >-
        Customers refer back to those orders, so they would be fetched again in full. This suits results that
        supersede each other.
    - id: prose
      text: Have a small model condense the history, with each lookup in it, every five turns.
      why: >-
        That adds calls and risks the amounts, to do what a field list does exactly. Summaries suit conversation.

- id: facts-router-troubleshooting-marathon
  page: case-facts
  scenario: support
  sources: [guide]
  pair: facts-bulk-or-talk
  stem: >-
    Warranty chats about routers run to 90 turns and overflow the window. Tool results make up 5% of the tokens;
    the rest is back-and-forth troubleshooting. The chat ends with a claim form, which asks roughly what was
    tried and is rejected if one character of the serial number is wrong. Customers give that number in their
    first few messages. How should you manage the context?
  options:
    - id: trim
      text: Filter the tool results more tightly, and carry the conversation itself in full.
      why: At most 5% can be saved that way. It is the fix when payloads dominate.
    - id: ends
      text: >-
        Keep the first five turns and the latest thirty word for word, and drop those between.
      why: >-
        The serial number survives, but most of what was tried is gone. This suits a chat whose middle stops
        mattering.
    - id: all
      text: >-
        Refresh a summary every ten turns, with an instruction to copy the serial number exactly.
      why: >-
        The number is still rewritten on each refresh, and one slip sinks the claim. It would do if nothing had
        to be exact.
    - id: split
      text: >-
        Condense older turns as you go, and send the product details in a block of their own.
      correct: true
      why: >-
        The troubleshooting can bear some loss and the identifier cannot, so it never passes through the
        summariser.

- id: facts-amounts-cross-between-orders
  page: several-issues
  scenario: support
  sources: [guide]
  stem: >-
    Every request carries a pinned block such as "Orders: K310, K344, K389. Amounts: $18, $120, $75. Statuses:
    refunded, open", to which each value is added as it comes up. Older turns are summarised. When a customer
    has several complaints, the agent quotes genuine amounts against the wrong orders and sometimes reopens a
    settled one. What would fix this?
  options:
    - id: repeat
      text: Repeat the block at the end of the prompt as well as at the start.
      why: >-
        The agent is reading the values; the block does not say which go together. Repetition addresses overlooked
        facts.
    - id: current
      text: Limit the block to the complaint under discussion, and summarise the others.
      why: >-
        The other complaints' amounts would blur before their turn came. This suits issues that are closed
        for good.
    - id: records
      text: >-
        Keep a separate record for each issue, holding the details that belong to that issue.
      correct: true
      why: >-
        The values survived and their links did not. A record for each issue binds order, amount and status
        together.
    - id: arrays
      text: >-
        Restructure the block as JSON, with typed arrays of ids, amounts and statuses.
      why: >-
        Three unlinked arrays can be crossed just as three lists can. Types help when values arrive malformed.

- id: facts-central-briefs-go-unused
  page: lost-in-the-middle
  scenario: research
  sources: [guide]
  pair: facts-fits-or-overflows
  stem: >-
    The synthesis subagent receives fourteen briefs joined into one text, using 40% of its window. Its reports
    draw heavily on the first three and last two. When you reverse or shuffle the briefs, the neglected ones
    are again those in the centre, whatever their quality. All fourteen matter. What is the best change to
    the input?
  options:
    - id: lead
      text: Put a summary of the main findings first, then the full briefs under headings.
      correct: true
      why: >-
        The loss follows position. A digest puts every brief's findings where they are read reliably, and
        headings mark the detail.
    - id: sort
      text: Score each brief for relevance, and open with those that score highest.
      why: >-
        Something still lands in the centre, and all fourteen matter. Sorting helps when the weaker material
        is expendable.
    - id: window
      text: Send the same text to a model whose context window is several times larger.
      why: >-
        The text already fits with room to spare. More room helps when input is being cut off.
    - id: rotate
      text: Shuffle the briefs on each run, so that no subagent is consistently neglected.
      why: Each report would still miss some. Shuffling is a way to diagnose the effect.

- id: facts-synthesis-budget-exceeded
  page: upstream-output
  scenario: research
  sources: [guide]
  pair: facts-fits-or-overflows
  mockOnly: true
  stem: >-
    Eight search subagents each return about 12,000 tokens: page extracts, abandoned leads and their reasoning.
    The synthesis step has a budget of 30,000, so the coordinator cuts off the excess and whole topics disappear.
    Reviewers estimate that each reply holds about fifteen usable facts. Reports must give exact figures with
    citations. What is the best fix?
  options:
    - id: headings
      text: Put an overview at the top of the combined replies and a heading over each one.
      why: >-
        The input is three times the budget, however it is arranged. Layout helps when everything fits.
    - id: even
      text: Take the first 3,700 tokens of each reply, so that every topic is represented.
      why: >-
        The cut is blind to where the facts are. It would work if each reply led with its findings.
    - id: condense
      text: Insert an agent that rewrites each reply as a short narrative with its main themes.
      why: >-
        An extra lossy step puts figures and citations at risk. It suits a reader who needs only the gist.
    - id: upstream
      text: Change the subagents' output to a list of sourced findings, scored for relevance.
      correct: true
      why: >-
        About 120 facts fit easily. Removing the waste at its origin keeps the figures and citations exact.

- id: facts-terse-findings-misread
  page: upstream-output
  scenario: research
  sources: [guide]
  stem: >-
    To save tokens, subagents now return bare lines such as "Adoption is 64%". Synthesis has since presented
    a 2019 poll of 40 volunteers as the current national rate, and reviewers cannot find where figures came
    from. There is room for a few more fields on each finding. Which two additions address these failures?
    Select two.
  options:
    - id: method
      text: When the data was gathered, and from what sample.
      correct: true
      why: Date and method are what synthesis needed to see that the poll was old and small.
    - id: location
      text: The document and page on which the figure appears.
      correct: true
      why: A source location lets a reviewer check the figure, and the report cite it.
    - id: reasoning
      text: The reasoning that led the subagent to the finding.
      why: >-
        That brings the bulk back and need not include a date or page. It is useful when debugging the subagent.
    - id: relevance
      text: A score for how closely the finding fits the question.
      why: >-
        The poll is on topic and would score well. Relevance helps to choose what to drop when space is short.
    - id: retrieved
      text: The time at which the subagent ran its search.
      why: >-
        A 2019 poll fetched today would look current. Retrieval time matters for pages that change.

- id: facts-rounding-rule-after-compaction
  page: compaction
  scenario: codegen
  sources: [guide, context-window]
  stem: >-
    Early in a long Claude Code session, a developer says that ledger amounts must be rounded half-even to
    four places. Claude complies until the session compacts automatically, then starts rounding to two. The
    rule applies across the repository, and the work will go through several more compactions. How should
    the developer make it hold?
  options:
    - id: restate
      text: State the rule again in the chat, marked as critical.
      why: >-
        It is back in the history, where the next compaction can blur it. That is enough for a short remaining
        task.
    - id: file
      text: Write the rule into the CLAUDE.md at the project root.
      correct: true
      why: That file is reloaded after compaction, so the exact rule never depends on a summary.
    - id: focus
      text: Run `/compact` now, with an instruction to keep the rule.
      why: >-
        That steers one summary, and the later automatic ones may still lose it. It suits a one-off change
        of phase.
    - id: early
      text: Compact more often, so that each summary covers less.
      why: More passes give more chances to blur the rule. Compacting early is for freeing room.

- id: facts-test-tool-floods-session
  page: trim-results
  scenario: codegen
  sources: [guide]
  stem: >-
    Your team's MCP tool `run_tests` returns a twelve-field record for each of 2,400 tests, of which three or
    four typically fail. Claude Code calls it after every edit, and sessions compact after a few runs. Traces
    show that its fixes start from the expected and actual values in an assertion. What should the tool return
    by default?
  options:
    - id: slim
      text: >-
        The name and outcome of each test, with the other ten fields trimmed.
      why: >-
        That keeps 2,400 rows and drops the assertions that Claude works from. Trimming fields suits results in
        which every row matters.
    - id: digest
      text: >-
        A small model's short account of the failures and their likely cause.
      why: >-
        Compact, but a paraphrase can blur the exact values that a fix starts from. It suits a status update for
        people.
    - id: failures
      text: A total for the passes, and the full record of each failure.
      correct: true
      why: It keeps what the task uses, exactly, and stops the rest from accumulating.
    - id: first
      text: Every record as now, with the failures sorted to the top.
      why: >-
        Failures are easier to see, and the session fills as quickly. Ordering helps when the trouble is attention.

- id: facts-migration-notes-buried
  page: lost-in-the-middle
  scenario: codegen
  sources: [guide]
  mockOnly: true
  stem: >-
    A skill joins 25 design notes into one unbroken text and asks Claude Code for a migration plan. Plans
    keep violating two constraints that appear in notes 12 and 14. The transcript shows both notes loaded
    in full, no compaction, and half the window free. Moved to the top as a test, they are obeyed. Constraints
    can occur in any note. What should the skill do?
  options:
    - id: pin
      text: Load notes 12 and 14 first from now on, and the rest in their usual order.
      why: >-
        That fixes today's two and buries others. It would do if those notes held all the constraints.
    - id: clear
      text: Start from a cleared session, so that more of the window is left for the notes.
      why: >-
        Half the window is already free. Clearing helps when old conversation crowds out the task.
    - id: shorten
      text: Reduce the joined notes to a one-page general summary, and plan from that page.
      why: >-
        Exact constraints are what a general summary loses. It suits a reader who wants orientation.
    - id: list
      text: >-
        List the constraints from every note up front, then give the notes as titled sections.
      correct: true
      why: >-
        The test shows a position effect. Leading with the key points covers any note, and the detail stays
        available.

- id: facts-loan-schedule-running-summary
  page: case-facts
  scenario: extraction
  sources: [guide]
  pair: facts-carried-or-overlooked
  stem: >-
    Long loan agreements are processed in twenty chunks. After each, Claude rewrites a running prose summary,
    which is passed to the next; the final JSON is filled from the last version. A margin of 2.375% in chunk
    two is correct in the second summary, "about 2.4%" in the sixth and absent by the twelfth. Which change
    best protects such values?
  options:
    - id: record
      text: Keep extracted terms in a structured block that is passed on beside the summary.
      correct: true
      why: >-
        The value was read correctly and then worn away. A record that is never paraphrased keeps it exact.
    - id: overlap
      text: Overlap neighbouring chunks by a page, so that no clause is split at a boundary.
      why: The margin was captured intact. Overlap fixes values that are cut in two.
    - id: headings
      text: Put a heading on each chunk, and place the summary above it in the prompt.
      why: >-
        The summary is still rewritten twenty times. Layout helps with text that is present and overlooked.
    - id: required
      text: Make the margin a required field, and retry the final step when it is missing.
      why: >-
        The last summary no longer holds it, so a retry can only invent it. Retrying works when the input
        has the answer.

- id: facts-bundle-centre-fields-null
  page: lost-in-the-middle
  scenario: extraction
  sources: [guide]
  pair: facts-carried-or-overlooked
  stem: >-
    Each shipping bundle of about thirty documents goes to Claude in one request as undivided text, well within
    the window. The certificate number is extracted 98% of the time when the certificate is among the first
    or last few documents, and 71% otherwise. Scan quality is the same throughout, and bundle order varies.
    Which change should you try first?
  options:
    - id: facts
      text: Carry a record of extracted values from each request to the next.
      why: >-
        There is one request and nothing is summarised. A carried block protects values across many steps.
    - id: index
      text: Label the documents, and put an index of them first in the prompt.
      correct: true
      why: >-
        Accuracy depends on position. An opening index and explicit sections lead Claude to the certificate
        wherever it falls.
    - id: examples
      text: >-
        Add examples showing where the number is printed on a certificate.
      why: >-
        Claude reads the same certificates well at either end of the bundle. Examples help when errors follow an
        unfamiliar layout.
    - id: require
      text: Make the certificate number non-nullable in the output schema.
      why: >-
        That forces an answer without helping Claude find it, and invites invention. It suits a field that
        is found but left out.

- id: facts-correction-request-lacks-context
  page: send-the-history
  scenario: extraction
  sources: [guide, messages]
  mockOnly: true
  stem: >-
    When an invoice fails validation, your code makes a new Messages API call whose sole message is "The total
    does not equal the sum of the lines; please correct it." The same system prompt and tools are supplied.
    Claude replies with invented line items or asks which invoice is meant. Which two things should that call
    also contain? Select two.
  options:
    - id: source
      text: The original turn that held the invoice.
      correct: true
      why: >-
        The API keeps nothing from the first call, and the right figures can come only from the document.
    - id: attempt
      text: Claude's earlier extraction, as it was returned.
      correct: true
      why: >-
        The feedback refers to that output. Claude cannot see what to correct unless it is sent back.
    - id: id
      text: The message id of the earlier response.
      why: An id does not bring earlier content into a request. It is useful in your own logs.
    - id: cache
      text: >-
        A cache marker on the system prompt that both calls share.
      why: >-
        Caching makes a resent prefix cheaper and adds nothing that the request leaves out. It helps with cost
        once the history is sent.
    - id: example
      text: A worked example of a different invoice that adds up.
      why: >-
        It shows the format and supplies none of this invoice's figures. Examples help with recurring layout
        errors.
