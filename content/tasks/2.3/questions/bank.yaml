- id: toolset-writer-waits-for-page-numbers
  page: cross-role-tool
  scenario: research
  sources: [guide]
  pair: toolset-simple-or-hard
  stem: >-
    The report subagent must give a page number for each quotation, and picks its quotations as it writes. For each
    one it returns to the coordinator, which starts the analyst to find the page: about 15 trips a report, and most of
    the run time. An earlier version, which could open the sources, kept rewriting the analyst's conclusions. What is
    the best change?
  options:
    - id: scoped
      text: Give it a tool that takes a passage and returns the page on which it appears.
      correct: true
      why: The need is frequent and simple. A bounded lookup removes the trips and gives it nothing to reanalyse.
    - id: faster
      text: Move the analyst to a faster model, and keep the requests going through the coordinator.
      why: >-
        All 15 trips remain, and the real analysis may suffer. The coordinator's route suits needs that are rare or
        take judgement.
    - id: direct
      text: Let it send each request straight to the analyst, bypassing the coordinator.
      why: >-
        It still starts an agent for every lookup, and the coordinator loses sight of the exchange. Another agent is
        worth calling when the answer takes judgement.
    - id: kit
      text: Give it the document reader, described as being for page lookups alone.
      why: >-
        A description does not limit what it reads, so the off-role analysis can return. A general reader suits an
        agent whose job is the sources.

- id: toolset-conflicting-studies
  page: cross-role-tool
  scenario: research
  sources: [guide]
  pair: toolset-simple-or-hard
  stem: >-
    About one run in 25, the synthesis subagent meets studies that disagree. Settling that takes several searches and
    a close reading of methods. Today it has no way to raise the matter, so it picks a side. Run times are well within
    target. How should these cases be handled?
  options:
    - id: route
      text: Have it report the conflict, so the coordinator can send specialists to investigate.
      correct: true
      why: The need is rare and complex, and there is time for the round trip.
    - id: scoped
      text: Add a single-call fact checker to its tools, so it can test each study's claim.
      why: One call cannot weigh two methods. A scoped tool is for frequent, simple lookups.
    - id: kit
      text: Give it the search and document tools, with a note to reserve them for conflicts.
      why: >-
        It would hold off-role tools on every run for a need that arises in 4%. They belong with an agent whose job is
        research.
    - id: prefetch
      text: Have the search subagent gather methodology papers for each study in advance.
      why: >-
        Most of that work would go unused, and may miss the point in dispute. Prefetching suits a predictable need.

- id: toolset-intake-replies-in-prose
  page: tool-choice
  scenario: support
  sources: [guide, define-tools]
  pair: toolset-some-or-named
  stem: >-
    An intake step calls the Messages API with `queue_return`, `queue_billing` and `queue_account`. Every ticket
    belongs in one of these queues, and code reads the resulting call. The choices are accurate, but 5% of responses
    are a sympathetic paragraph with no call, and those tickets are lost. Which change closes the gap?
  options:
    - id: any
      text: Set `tool_choice` to `any` for the intake request.
      correct: true
      why: A call becomes certain, and Claude still picks the queue.
    - id: strict
      text: Make the input schemas of the three tools stricter.
      why: A schema shapes the arguments of a call that is made. It would help if the calls were malformed.
    - id: auto
      text: Set `tool_choice` to `auto` and forbid prose in the prompt.
      why: That lowers the rate, but `auto` still permits text. It fits a step where a reply is sometimes right.
    - id: named
      text: Set `tool_choice` to name the busiest of the queue tools.
      why: Every ticket would land in that queue. Naming a tool fits a step that is the same for all inputs.

- id: toolset-policy-step-skipped
  page: force-the-first-step
  scenario: support
  sources: [guide, define-tools]
  pair: toolset-some-or-named
  mockOnly: true
  stem: >-
    A returns workflow on the Messages API should begin with `load_return_policy`, whose result determines which of
    four other tools applies. Claude always opens with a tool call, but in 8% of cases it is one of the other four.
    After the opening step it sequences its work well and writes a reply. What should you configure?
  options:
    - id: order
      text: Put the policy tool first in the `tools` array, and use `any` as the `tool_choice`.
      why: >-
        Position in the array does not set the order of calls, and `any` accepts all five. It fits a step where each
        tool is a valid opening.
    - id: named
      text: Name the policy tool in `tool_choice` on the opening request, and use `auto` afterwards.
      correct: true
      why: The first call becomes certain, and Claude keeps its freedom once it has the result.
    - id: throughout
      text: Name the policy tool in `tool_choice` on each request until the case is closed.
      why: Claude would have to reload the policy on every turn. A constant setting suits a single-request job.
    - id: any
      text: Use `any` as the `tool_choice` on the opening request, and use `auto` afterwards.
      why: The faulty openings are tool calls already, so they satisfy `any`. It cures prose where a call was needed.

- id: toolset-explorer-edits-files
  page: scope-by-role
  scenario: productivity
  sources: [guide, sdk-subagents]
  pair: toolset-remove-or-replace
  stem: >-
    An explorer subagent is meant to read legacy code and explain it. Its definition has a description and a prompt,
    and nothing else. In three sessions this week it "tidied" the files it was studying, with Write and with Bash. No
    exploration task needs to run or change anything. What is the most reliable fix?
  options:
    - id: deny
      text: Take Write away and keep its other inherited tools.
      why: It also changed files through Bash. Removing one tool is enough when that tool is the sole route.
    - id: wrap
      text: Swap Write for a version that checks the path.
      why: >-
        It needs no writing at all, and Bash would remain. A checked tool fits when part of the capability is
        required.
    - id: prompt
      text: State in its prompt that the files are read-only.
      why: >-
        That makes edits rarer and leaves them possible. Prompts suit preferences about tools that the agent needs.
    - id: remove
      text: List just Read, Grep and Glob as its tools.
      correct: true
      why: With no list it inherits the available tools. Its role needs none that can write.

- id: toolset-test-writer-shell
  page: constrained-tools
  scenario: productivity
  sources: [guide]
  pair: toolset-remove-or-replace
  stem: >-
    A test-writing subagent must run the tests it writes and react to failures, many times per task. It has Bash for
    that purpose. Logs show it also using Bash to upgrade packages and reset a shared database, despite a prompt that
    forbids both. Which change stops this while keeping it productive?
  options:
    - id: any
      text: Require a tool call on each turn, so that it stays with running the tests.
      why: A Bash call meets that requirement. Requiring a call cures an agent that talks when it should act.
    - id: replace
      text: Replace Bash with a tool that takes a path, validates it and runs the tests there.
      correct: true
      why: The needed part of the capability stays, and the general shell goes.
    - id: remove
      text: Withdraw Bash, and let the coordinator arrange each test run on the subagent's behalf.
      why: >-
        That adds a round trip to the core of its job. Plain removal fits a capability that is rarely or never needed.
    - id: beside
      text: Expose a dedicated test runner next to Bash, described as the preferred way to test.
      why: The shell would still be there for upgrades and resets. This helps when the aim is convenience.

- id: toolset-scaffolder-never-finishes
  page: force-the-first-step
  scenario: productivity
  sources: [guide, define-tools]
  pair: toolset-stuck-named-or-any
  stem: >-
    A boilerplate generator runs its own Messages API loop. Since a change meant to ensure that it inspects the
    project first, every run calls `detect_framework` twenty times and hits the turn limit. Each result is valid and
    appears in the history. No other tool is ever called. What is the likeliest cause?
  options:
    - id: named
      text: The `tool_choice` that names the tool is being sent with each request.
      correct: true
      why: A named choice binds every response that it is sent with. It should be lifted after the first.
    - id: any
      text: A `tool_choice` of `any` stays in force for the length of the loop.
      why: >-
        That would stop it finishing but leave it free to move on to other tools. It fits a run of varied, needless
        calls.
    - id: memory
      text: The API keeps the first request's `tool_choice` for the whole conversation.
      why: Each request carries its own setting. If the choice persists, the loop is resending it.
    - id: count
      text: The generator has too many tools to pick the next one reliably.
      why: >-
        Overload produces scattered wrong picks. It would not produce one identical call on every turn of every run.

- id: toolset-agent-never-replies
  page: force-the-first-step
  scenario: support
  sources: [guide, define-tools]
  pair: toolset-stuck-named-or-any
  mockOnly: true
  stem: >-
    To stop a support agent answering from memory, a teammate changed one Messages API parameter on every request in
    its loop. Now it looks up the customer, finds the order and issues the refund correctly, then makes assorted
    needless lookups until the turn cap. The customer never gets a message. Which change fixes this?
  options:
    - id: release
      text: Stop requiring some tool call after the first result has come back.
      correct: true
      why: Varied calls with no reply are the mark of `any` left on. Under `auto` Claude can end with text.
    - id: prompt
      text: Tell it in the system prompt to write to the customer once the refund is done.
      why: >-
        An instruction cannot override a required call. It would help if the agent were free to reply and failed to.
    - id: cap
      text: Raise the turn cap, so that it has room to finish checking and reply.
      why: Each added turn would have to be another call. A higher cap helps when useful work is being cut short.
    - id: unname
      text: Stop naming `get_customer` as the forced tool after the first turn.
      why: It calls several different tools, so no single one is being forced. That fix fits the same call repeating.

- id: toolset-accuracy-fell-with-growth
  page: scope-by-role
  scenario: support
  sources: [guide]
  stem: >-
    A support agent picked the right tool 96% of the time with five tools. It now has 21, spanning billing, shipping,
    loyalty and account security, and scores 81% on the same tickets. A review found the descriptions distinct and
    complete. Errors are scattered across the set, and a ticket rarely spans two areas. What is the best change?
  options:
    - id: describe
      text: Spell out further sample queries and edge cases in each tool's description.
      why: >-
        The descriptions passed review, and the menu would be as long as before. This is the first fix when they are
        thin.
    - id: roles
      text: Hand each ticket to a subagent for its area, holding that area's few tools.
      correct: true
      why: The number of candidates is what changed. Scoping by role restores a short menu for each decision.
    - id: shared
      text: Create a subagent for each area, and let each inherit the full set of tools.
      why: >-
        Each would face the same 21 candidates. Separate prompts alone help when the trouble is conflicting
        instructions.
    - id: catch-all
      text: Put the tools behind one that takes a plain-language instruction for any area.
      why: >-
        That hides the same choice behind an interface with no contract. Merging suits a few closely related
        operations.

- id: toolset-analyst-cites-forums
  page: constrained-tools
  scenario: research
  sources: [guide]
  mockOnly: true
  stem: >-
    The analysis subagent must open papers from a licensed repository, following references as it reads. Its
    `http_get` tool accepts any address, and 7% of its citations are now to forums and vendor pages. The licence audit
    requires that it retrieve nothing from outside the repository. What should you do?
  options:
    - id: force
      text: Force the call with `tool_choice` whenever the subagent follows a reference.
      why: Forcing decides which tool is called and leaves its argument free. It fits a step that gets skipped.
    - id: checked
      text: Substitute a paper loader whose handler turns down addresses on other hosts.
      correct: true
      why: The subagent keeps the access that it needs, and code enforces the limit.
    - id: filter
      text: Strip citations of outside pages from its findings before they reach synthesis.
      why: >-
        The pages would still be retrieved, which the audit forbids. Filtering fits a rule about what is published.
    - id: rename
      text: Rename the tool `get_paper`, and describe it as being for the repository alone.
      why: That steers the model and enforces nothing. It could do if an occasional stray fetch were acceptable.

- id: toolset-invented-order-numbers
  page: tool-choice
  scenario: support
  sources: [guide, define-tools]
  stem: >-
    A chat front end calls the Messages API with `get_customer` and `lookup_order`, and sets `tool_choice` to `any` on
    the opening turn. Customers who write just "I have a problem" trigger lookups with made-up identifiers. Those who
    give details are served well. What is the best change?
  options:
    - id: named
      text: Force `get_customer`, so that identity is settled first.
      why: Claude would still have to supply an identifier that it lacks. Forcing works when the inputs are at hand.
    - id: required
      text: Mark the identifiers as required in both input schemas.
      why: A made-up value satisfies that. Required fields help when Claude omits something it knows.
    - id: auto
      text: Use `auto`, so that Claude can ask for more details.
      correct: true
      why: Sometimes the right response is a question, and `any` rules that out.
    - id: prompt
      text: Keep `any`, and instruct Claude to ask before it looks anything up.
      why: The setting compels a call whatever the prompt says. This would work if asking were one of the tools.

- id: toolset-checker-grew
  page: cross-role-tool
  scenario: research
  sources: [guide]
  stem: >-
    Synthesis was given `check_figure` to confirm single numbers, and its round trips fell sharply. The tool was later
    extended to accept open questions and return ten web results. Since then, synthesis has doubled its run time and
    cites sources that the analyst never saw. Single numbers are still most of its need. What should you do?
  options:
    - id: limit
      text: Keep the extended tool, and allow synthesis five calls to it on each run.
      why: >-
        Five calls can still bring in fifty unvetted sources, and the cap blocks honest checks. Caps address cost
        alone.
    - id: analyse
      text: Add the analyst's tools to synthesis, so that it can vet the new sources itself.
      why: >-
        Synthesis would then be doing three jobs with a longer menu. That suits a design with one generalist agent.
    - id: narrow
      text: Return the tool to one claim and one verdict, and send open questions to the coordinator.
      correct: true
      why: The extension turned a scoped tool into general search. Narrowing it keeps the gain and restores the role.
    - id: remove
      text: Withdraw the tool, and pass each check through the coordinator to the search subagent.
      why: That brings back the round trips for a frequent, simple need. It would be right if checks were rare.

- id: toolset-docs-subagent-trim
  page: cross-role-tool
  scenario: productivity
  sources: [guide]
  stem: >-
    A documentation subagent holds 19 tools and often picks badly among them. Its own work takes four. It also reads a
    ticket's title on nearly every task, and about monthly needs a schema change that the database subagent must
    assess. Last week it ran a migration by mistake. Which changes should you make? Select two.
  options:
    - id: scope
      text: Cut its list to its own four tools plus a read-only ticket lookup.
      correct: true
      why: That keeps the role's tools and one narrow tool for the frequent outside need.
    - id: route
      text: Send its schema requests through the coordinator to the specialist.
      correct: true
      why: They are rare and need judgement, so the round trip is worth it.
    - id: warn
      text: Keep the migration tool, with a description that warns against casual use.
      why: A warning leaves an off-role tool within reach. It suits a risky tool that the role requires.
    - id: tracker
      text: Keep the issue tracker's full tool set on its list, as it uses tickets daily.
      why: It needs one read from that set. The full kit belongs to an agent that manages tickets.
    - id: titles
      text: Send its ticket-title requests through the coordinator too.
      why: That adds a round trip to nearly every task. It would be right for an occasional need.

- id: toolset-screening-two-guarantees
  page: force-the-first-step
  scenario: research
  sources: [guide, define-tools]
  mockOnly: true
  stem: >-
    A screening job uses two Messages API requests per paper. The first must call `read_header`. The second, given
    that result, must call either `accept_paper` or `reject_paper`, as Claude judges. Under default settings, some
    first responses skip to a verdict and some second responses are prose. Which settings meet both requirements?
    Select two.
  options:
    - id: second-auto
      text: On the second request, offer the two verdict tools and set `tool_choice` to `auto`.
      why: That is the default, which permits prose. It fits when a text answer is acceptable.
    - id: second-named
      text: On the second request, set `tool_choice` to name `accept_paper`.
      why: Every paper would be accepted. Name a tool when there is no judgement to make.
    - id: second-any
      text: On the second request, offer the two verdict tools and set `tool_choice` to `any`.
      correct: true
      why: A verdict is certain, and the choice between them stays with Claude.
    - id: first-named
      text: On the first request, set `tool_choice` to name `read_header`.
      correct: true
      why: Naming the tool is what makes that particular call certain.
    - id: first-any
      text: On the first request, offer the three tools and set `tool_choice` to `any`.
      why: An early verdict satisfies `any`. It fits when every tool offered is acceptable.
