- id: spawn-attempts-denied
  page: task-tool
  scenario: research
  sources: [guide, sdk-subagents]
  pair: spawn-no-delegation
  stem: >-
    A research coordinator runs unattended, and any tool call that is not pre-approved is refused. Four subagents are
    defined. The trace shows it picking the right subagent and writing a sound brief, but the call is denied and it
    goes on to answer unaided. What should you change?
  options:
    - id: allow
      text: Add the spawning tool to the coordinator's `allowedTools`.
      correct: true
      why: Delegation is a call to `Task`, now named `Agent`, and that call needs approval like any other.
    - id: worker-tools
      text: Add the spawning tool to the `tools` list of each subagent.
      why: That concerns what a subagent may call. The refused call is the coordinator's.
    - id: names
      text: Add the four subagents' names to the coordinator's `allowedTools`.
      why: Subagents are not tools. They are arguments to the one tool that spawns them.
    - id: describe
      text: Add clearer conditions for use to each subagent's `description`.
      why: The coordinator already chooses correctly. Descriptions are the fix when it does not.

- id: spawn-schema-expert-idle
  page: agent-definition
  scenario: productivity
  sources: [guide, sdk-subagents]
  pair: spawn-no-delegation
  stem: >-
    Your assistant has a `db-helper` subagent, described as "General helper", with a detailed system prompt on schema
    migrations. Asked for by name, it does excellent work. Otherwise the coordinator gives migration questions to a
    code explorer, which answers them poorly. No calls are denied. What is the best fix?
  options:
    - id: prompt
      text: Open its `prompt` with a statement that it owns migration questions.
      why: The system prompt is read by the subagent once chosen. It does not guide the choice.
    - id: permission
      text: Pre-approve the spawning tool in the options of the coordinator.
      why: Spawning already works. Approval is the fix when attempts are refused.
    - id: tools
      text: Extend its `tools` with the database server's migration commands.
      why: It already does the work well when it gets it. More tools help when it lacks a capability.
    - id: description
      text: Rewrite its `description` to say which requests it should be handed.
      correct: true
      why: The coordinator chooses by description, and this one gives no hint of the speciality.

- id: spawn-explorer-edits-files
  page: agent-definition
  scenario: productivity
  sources: [guide, sdk-subagents]
  mockOnly: true
  stem: >-
    An explorer subagent is defined with a description and a system prompt ending "Never modify files." Twice this
    month it has fixed a typo that it came across. The main assistant must keep its ability to write boilerplate, and
    the explorer needs only to read and search. Which change rules out such edits?
  options:
    - id: session
      text: Put Write, Edit and Bash in the session's `disallowedTools`.
      why: The main assistant would lose them too. That suits a session that is read-only throughout.
    - id: repeat
      text: Repeat the ban on changes in the brief for each spawn.
      why: A second instruction lowers the odds and leaves the capability.
    - id: tools
      text: Set `tools` in the explorer's definition to Read, Grep and Glob.
      correct: true
      why: >-
        With `tools` omitted it inherited the means to write. An explicit list removes them from this subagent alone.
    - id: with-bash
      text: Put Write and Edit in the explorer's own `disallowedTools`.
      why: It would still inherit Bash, which can change files. That suits a subagent that has to run commands.

- id: spawn-synthesis-lacks-figures
  page: pass-context
  scenario: research
  sources: [guide]
  pair: spawn-what-was-lost
  stem: >-
    Search and analysis return 30 findings, each with a figure and a source, about 5,000 tokens in all. The
    coordinator spawns synthesis with a three-sentence digest and "draw on the research so far". The result is fluent,
    but contains few of the figures and some that match no finding. What is the best fix?
  options:
    - id: format
      text: Require synthesis to return a source field with each figure that it states.
      why: It was given no sources to put there. A format preserves attribution once the findings are passed.
    - id: full
      text: Place the workers' complete output in the prompt that starts synthesis.
      correct: true
      why: Synthesis sees only its prompt. The findings fit easily, and a digest cannot stand in for them.
    - id: instruct
      text: Tell synthesis to quote exact figures from the earlier workers' results.
      why: Those results are in the coordinator's context, where synthesis cannot read them.
    - id: search
      text: Give synthesis the search tool so that it can look up the figures it needs.
      why: It would redo finished work and might find different evidence.

- id: spawn-citations-swapped
  page: keep-metadata
  scenario: research
  sources: [guide]
  pair: spawn-what-was-lost
  stem: >-
    Workers return each claim with its source. The coordinator gives synthesis every claim, joined into paragraphs,
    and then a bibliography of every source. Reports get the figures right, but an audit finds that 18% of citations
    point to a real source that does not contain the claim. What should change?
  options:
    - id: records
      text: Hand over the findings as JSON objects with a URL or page field beside the text.
      correct: true
      why: The content arrived and the pairing did not. Records keep each claim tied to its origin.
    - id: richer-list
      text: Give the bibliography's entries separate fields for title, author and page.
      why: The entries would be better described and still unconnected to the claims.
    - id: only-listed
      text: Instruct synthesis to cite nothing that is missing from the bibliography.
      why: The wrong citations are already on the list. This addresses invented sources.
    - id: checker
      text: Add a final subagent that rereads the sources and reassigns the citations.
      why: It would rebuild, at a cost, a mapping that the coordinator had and threw away.

- id: spawn-follow-up-forgets
  page: pass-context
  scenario: support
  sources: [guide, sdk-subagents]
  mockOnly: true
  stem: >-
    A support coordinator spawns a billing subagent, which identifies two suspect charges. After the customer confirms
    one, the coordinator spawns billing afresh with "Work out the credit for the second charge you found." The
    subagent asks which customer and charge are meant. How should the coordinator handle such follow-ups?
  options:
    - id: same-name
      text: Give the new request the same name and description as the earlier call, to link them.
      why: A name selects a definition. It does not carry one spawn's conversation into the next.
    - id: remember
      text: Tell the subagent on the first call to retain its findings for later questions.
      why: A new spawn has no access to the old context, whatever the old one was told.
    - id: system
      text: Write the two charges into the system prompt of the shared billing definition.
      why: That definition serves every customer. It is the place for standing instructions.
    - id: restate
      text: Write the account and the earlier conclusion about that charge into the request.
      correct: true
      why: Each spawn starts with an empty conversation, so the prompt must carry what the last one found.

- id: spawn-four-markets-slow
  page: parallel-spawns
  scenario: research
  sources: [guide]
  pair: spawn-together-or-not
  stem: >-
    A comparison of four countries' rules takes about 200 seconds. Each country goes to its own search subagent, which
    needs about 50 seconds and nothing from the others. The trace shows four coordinator responses, each with one
    spawn call, each written after the previous result arrived. What cuts the time most?
  options:
    - id: tell-workers
      text: Tell each subagent in its brief to work in parallel with the other three.
      why: A subagent has no say in when the others start.
    - id: definitions
      text: Register a separate `AgentDefinition` for each of the four countries.
      why: One definition can be spawned several times. Four would still be called one after another.
    - id: one-response
      text: Prompt the coordinator to issue the four calls in a single turn.
      correct: true
      why: Calls made in one response can run concurrently, so the wait falls to about that of the slowest.
    - id: one-worker
      text: Prompt the coordinator to give the four countries to a single subagent.
      why: That saves some spawning overhead and leaves one worker with four jobs.

- id: spawn-tests-miss-signatures
  page: parallel-spawns
  scenario: productivity
  sources: [guide]
  pair: spawn-together-or-not
  stem: >-
    To save time, a coordinator starts three subagents in one response: one finds a legacy module's public functions,
    one lists the repository's test conventions, and one writes tests "for the functions found, in the house style".
    The first two return accurate results. The tests call functions that do not exist. How should the work be
    arranged?
  options:
    - id: serial
      text: Run the three in separate turns, leaving the wording of each brief as it is.
      why: The writer would start later with the same empty brief. Order helps only if the results are passed on.
    - id: two-rounds
      text: Run the two investigations together, then brief the test writer with what they return.
      correct: true
      why: The writer's prompt depends on both results. The investigations are independent and can still overlap.
    - id: reorder
      text: Keep a single response, with the test writer's call placed after the other two.
      why: Its prompt is still written before either result exists.
    - id: wait
      text: Keep a single response, and tell the test writer to wait for the others' findings.
      why: Their findings go to the coordinator. Waiting does not put them into the writer's context.

- id: spawn-script-comes-up-empty
  page: goal-briefs
  scenario: research
  sources: [guide, research-system]
  pair: spawn-brief-detail
  stem: >-
    The coordinator's briefs give search workers three exact queries and tell them to summarise the top four hits of
    each. Mainstream topics go well. On specialist ones, workers return off-topic summaries, even when their notes
    remark that the field uses a different term. Which revision to the briefs helps most?
  options:
    - id: goal
      text: State the question and what counts as good evidence, and let workers choose queries.
      correct: true
      why: The workers already notice the better route. A goal and a standard let them take it.
    - id: more-steps
      text: Supply ten queries in place of three, and have workers summarise eight hits of each.
      why: The coordinator still guesses the vocabulary before anything has been read.
    - id: topic-only
      text: Supply the name of the topic alone, and leave the remaining decisions to the workers.
      why: That frees the method, but gives no goal or standard to steer by.
    - id: filter
      text: Keep the queries, and have workers drop the hits that turn out to be off topic.
      why: The noise would go, with nothing found in its place. Filtering helps when good hits are mixed in.

- id: spawn-account-review-wanders
  page: goal-briefs
  scenario: support
  sources: [guide]
  pair: spawn-brief-detail
  mockOnly: true
  stem: >-
    When a customer disputes a charge, the coordinator's brief is the customer id and "Look into this account." The
    subagent uses its tools competently, but returns anything from login history to loyalty status, and often skips
    the charge. Disputes vary too much for one procedure. What should the brief add?
  options:
    - id: procedure
      text: The sequence of lookups to make and the fields to copy from each
      why: Disputes vary too much for one sequence. A fixed list suits work that never changes.
    - id: effort
      text: A direction to be exhaustive and a larger allowance of turns to do it
      why: It would cover more of the account, still without knowing what matters.
    - id: pointer
      text: A direction to concentrate on the problem that the customer described
      why: The subagent cannot see the customer's description. The brief has to state it.
    - id: outcome
      text: The question to settle and the evidence that an answer must include
      correct: true
      why: The worker has freedom and lacks a goal. A question and a standard focus it without fixing the route.

- id: spawn-two-caching-designs
  page: fork
  scenario: productivity
  sources: [guide, sdk-sessions]
  stem: >-
    An agent session has spent 40 minutes tracing a legacy pricing engine, and the code has not changed since. You
    want written plans for two rival caching designs. Each should draw on the full detail of that analysis, and
    neither should be coloured by the other. What is the best approach?
  options:
    - id: summary
      text: Spawn two subagents, and give each a one-page digest of the analysis.
      why: They would be independent but lack the detail. A digest suits work that needs only a few facts.
    - id: fork-late
      text: Request one plan in the session, then fork it and request the other.
      why: The fork would copy the first plan too. Branch before the approaches diverge.
    - id: fork
      text: Fork the session twice, and request one plan in each branch.
      correct: true
      why: Each branch has the whole analysis and none of its rival's reasoning.
    - id: sequence
      text: Request both plans in the session, with a reminder between them to start afresh.
      why: The first plan stays in the context while the second is written.

- id: spawn-policy-clause-unknown
  page: keep-metadata
  scenario: support
  sources: [guide]
  stem: >-
    A policy subagent reads several returns documents and reports rulings such as "opened items: store credit only".
    The coordinator forwards its output unchanged to a reply writer, which must name the document and section behind
    each ruling. The rulings are right, but the writer's references are often made up. Where should the fix go?
  options:
    - id: index
      text: In the writer's brief, as a list of the titles and sections of the documents
      why: The references would exist, but the writer would still guess which supports which ruling.
    - id: origin
      text: In the policy subagent's output, as source fields attached to each ruling
      correct: true
      why: Only the agent that read the documents knows where a ruling came from, and it is not reporting that.
    - id: forward
      text: In the coordinator's handoff, as a rule against shortening what it receives
      why: It already forwards everything. This would matter if the references were lost in transit.
    - id: writer
      text: In the writer's system prompt, as examples of properly formed references
      why: Its invented references would be better formatted.

- id: spawn-two-checks-one-case
  page: parallel-spawns
  scenario: support
  sources: [guide]
  stem: >-
    A customer has given her order number and said that the parcel was left in the rain. The coordinator needs a
    carrier check and a warranty check, which are independent. It runs them in successive turns, each briefed with
    "Check this case." Replies are slow, and both subagents ask for details. Which two changes should you make? Select
    two.
  options:
    - id: first-only
      text: Have the coordinator give the case details to whichever starts first.
      why: Subagents share no memory, so the other would still know nothing.
    - id: read-chat
      text: Have each subagent's system prompt tell it to reread the conversation.
      why: The conversation is not in its context to reread.
    - id: nested
      text: Have the carrier subagent start the warranty check when it is done.
      why: The checks would still run one after the other, with the same missing facts.
    - id: together
      text: Have the coordinator make both spawn calls in the same response.
      correct: true
      why: The checks are independent, so they can run concurrently.
    - id: facts
      text: Have the coordinator write the order and the damage into each brief.
      correct: true
      why: Neither subagent sees the chat, so each needs its own copy of the facts.

- id: spawn-new-patent-worker
  page: agent-definition
  scenario: research
  sources: [guide, sdk-subagents]
  mockOnly: true
  stem: >-
    You are adding a patent subagent to the research system. The coordinator should turn to it for prior-art questions
    without being told to, and it must be unable to write files. Every run concerns a different invention, with
    different earlier findings. Which two things belong in its `AgentDefinition`? Select two.
  options:
    - id: self-select
      text: A system prompt telling it to step in when prior art comes up
      why: A subagent is not watching the conversation. It runs when the coordinator spawns it.
    - id: spawn-tool
      text: An entry for the spawning tool, so that it can be delegated to
      why: The caller needs that tool. Being spawned requires nothing in the subagent's list.
    - id: when
      text: A description of the kinds of question that should be sent to it
      correct: true
      why: The coordinator reads the description when it decides where to delegate.
    - id: tools
      text: A list of tools that is limited to searching and reading
      correct: true
      why: The tools list is enforced, so writing is unavailable.
    - id: findings
      text: A system prompt holding the findings of the other workers
      why: Those change with every run, so they go in the prompt of each spawn call.
