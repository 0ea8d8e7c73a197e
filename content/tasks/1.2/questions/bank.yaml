- id: coord-desalination-reports
  page: narrow-split
  scenario: research
  sources: [guide]
  pair: coord-missing-topic
  stem: >-
    A report on whether a city should build a desalination plant says nothing about cost or marine life. The log shows
    three assignments: membrane types, pump efficiency and pretreatment. Each came back well sourced, and the
    synthesis reflects all three. Reports on other subjects are lopsided in the same way. Which change helps most?
  options:
    - id: map-first
      text: Have the coordinator list a question's aspects before delegating.
      correct: true
      why: >-
        The missing topics were never assigned. Checking the split against the whole question works for any subject.
    - id: deeper
      text: Have the coordinator ask for twice as many sources in those assignments.
      why: That yields more about membranes and pumps. It helps when assigned topics come back thin.
    - id: synth-cover
      text: Have the synthesis agent account for each finding that it was handed.
      why: It already reflects its input. This is the fix when findings go in and do not come out.
    - id: fixed-topics
      text: Have the coordinator add cost and marine life to its standard assignments.
      why: That patches one subject. The other lopsided reports are missing other things.

- id: coord-rail-report-noise
  page: narrow-split
  scenario: research
  sources: [guide]
  pair: coord-missing-topic
  mockOnly: true
  stem: >-
    Readers complain that a report on a new rail line ignores noise. In the trace, one of five workers was asked about
    noise and returned six cited findings. Those findings appear in the prompt sent to synthesis. The synthesis output
    never mentions them, and the writer followed that output. What should you revise?
  options:
    - id: split
      text: The way the question is divided, so that local effects get a worker of their own
      why: Noise already had a worker. The split is at fault when a topic appears in no assignment.
    - id: handoff
      text: The coordinator's handoff, so that the output of each worker is forwarded intact
      why: The findings are in the synthesis prompt, so the handoff worked.
    - id: search
      text: The search worker's quota, so that minor topics come back with more evidence
      why: Six cited findings were enough to mention. More would enter the step that dropped them.
    - id: synthesis
      text: The instructions for combining findings, so that each assigned topic is represented
      correct: true
      why: Noise was assigned, found and delivered. It disappeared inside synthesis.

- id: coord-four-workers-same-pages
  page: partition
  scenario: research
  sources: [guide, research-system]
  pair: coord-overlap
  stem: >-
    For a survey of warehouse automation, the coordinator starts four search workers at once, each with the user's
    question as its assignment. About 70% of the pages they read are read by at least two of them. Token spend is high
    and the survey is shallow. What is the best change?
  options:
    - id: cache
      text: Put a shared cache in front of the fetch tool, so a page downloads once.
      why: Each worker still spends tokens reading the cached page. A cache helps when fetching is the cost.
    - id: phrasing
      text: Give each worker a different paraphrase of the question, to vary its search queries.
      why: The scope is unchanged, so the searches still converge on the same material.
    - id: subtopics
      text: Give each worker a separate subtopic, and say what it should leave alone.
      correct: true
      why: The question is broad, so it divides into parts. Duplicate reading stops and the same spend covers more.
    - id: dedupe
      text: Let the coordinator merge what they return, and drop the repeated pages.
      why: The duplicate reading has been paid for by then, and the survey is no deeper.

- id: coord-one-recall-figure
  page: partition
  scenario: research
  sources: [guide]
  pair: coord-overlap
  stem: >-
    A user wants one figure corroborated: how many units a manufacturer recalled in March. The coordinator sends three
    workers to check it, with the same assignment. They return three different news sites, each reprinting one
    newswire story, and the report claims three confirmations. How should the coordinator divide this job?
  options:
    - id: model
      text: By model, with each worker running the same check on a different one
      why: Three models reading one story are still one source. Varying the model tests the reading of it.
    - id: source-type
      text: By kind of publisher, with one class of source for each worker
      correct: true
      why: >-
        A single claim has no subtopics. Sending one worker to the regulator, one to filings and one to the press
        stops the overlap and can yield independent evidence.
    - id: subtopic
      text: By subtopic, with the recall's cause, cost and size going to different workers
      why: Only one worker would check the figure. Subtopics suit a broad question.
    - id: rank
      text: By search rank, with each worker reading a different page of results
      why: The URLs would differ, but many would be reprints of the same story.

- id: coord-quick-questions-slow
  page: choose-workers
  scenario: research
  sources: [guide, research-system]
  stem: >-
    About 45% of queries ask for one fact or a summary of an attached file, and they seldom repeat. The rest, some of
    them a single line, need broad research. Every query goes through search, analysis, synthesis and writing, and
    even trivial ones take three minutes. Broad reports are rated well. What should you change?
  options:
    - id: select
      text: Let the coordinator skip whichever subagents it judges unnecessary for a query.
      correct: true
      why: >-
        The waste is in stages that a query does not need, and telling which ones takes an understanding of the query.
    - id: router
      text: Put a rule ahead of the coordinator that sends short queries to search alone.
      why: >-
        Some one-line queries need broad research and would get shallow answers. A rule works when the groups are easy
        to tell apart.
    - id: parallel
      text: Start the four subagents together so that their running times overlap.
      why: Synthesis and writing need the earlier output, and the needless work would remain.
    - id: cache
      text: Cache each subagent's output, and reuse it when a similar query comes in.
      why: >-
        The quick queries seldom repeat, so most would still pass through four stages. A cache suits recurring
        questions.

- id: coord-thin-insurance-section
  page: refinement
  scenario: research
  sources: [guide]
  pair: coord-gap-or-rewrite
  stem: >-
    The coordinator reviews a synthesis on rooftop solar. Four parts are well supported. The fifth, on insurance,
    rests on one blog post, which is everything the workers returned about it under a general "risks" assignment.
    There is budget for about a third of another full run. What should the coordinator do next?
  options:
    - id: resynth
      text: Return the same findings to synthesis, asking for a fuller treatment of that topic.
      why: There is nothing more in them to use. This works when evidence was gathered and overlooked.
    - id: rerun
      text: Repeat the five original assignments, with a third of the sources for each.
      why: Most of the budget goes on finished parts, and the general assignment that missed insurance is unchanged.
    - id: reanalyse
      text: Send that source to document analysis, and have it extract more findings on the topic.
      why: The part would be longer and still rest on one blog post. This helps when a rich source was only skimmed.
    - id: follow-up
      text: Commission a search on that one topic, then have old and new findings combined.
      correct: true
      why: >-
        The evidence is missing, so it has to be gathered. A targeted follow-up fits the budget and keeps the good
        work.

- id: coord-guide-skips-retries
  page: refinement
  scenario: productivity
  sources: [guide]
  pair: coord-gap-or-rewrite
  mockOnly: true
  stem: >-
    Your assistant builds an onboarding guide to a legacy service. Five explorers report to the coordinator, which
    briefs a drafting subagent with a paragraph on each area. Reviewing the draft, the coordinator finds one vague
    line on retry behaviour. The trace shows that the third explorer described that behaviour in full, with file
    references. What is the most efficient next step?
  options:
    - id: remind
      text: Ask for a new draft, naming the explorer whose report should be consulted.
      why: The drafting subagent cannot see a report that sits in the coordinator's context.
    - id: resplit
      text: Divide the service again with retries as a sixth area, and start over.
      why: The split already produced the material. Redo it when an area has no owner.
    - id: redraft
      text: Copy the full account into the brief, and spawn the drafting subagent again.
      correct: true
      why: The evidence exists, and was lost when the coordinator condensed it. No more exploration is needed.
    - id: explore
      text: Send an explorer to trace the retry code, then ask for a new draft.
      why: That repeats finished work. It would be right if nobody had investigated retries.

- id: coord-billing-calls-returns
  page: hub-and-spoke
  scenario: support
  sources: [guide]
  stem: >-
    Your support system has a coordinator with billing, returns and account subagents. Billing was recently allowed to
    call returns directly. Since then, some customers have received two credits: billing asked returns for one while
    the coordinator, unaware, assigned the same thing. Failures on the direct path are also retried by different
    rules. Which change addresses both problems?
  options:
    - id: retry-lib
      text: Have billing use the coordinator's retry settings when it calls returns.
      why: Retries would match, but the coordinator would remain unaware of the credit.
    - id: via-hub
      text: Have billing report what it needs for the coordinator to assign as it sees fit.
      correct: true
      why: One agent then knows what has been assigned and applies one policy to failures.
    - id: log
      text: Have billing copy its direct calls to the log that operators use to trace cases.
      why: >-
        Operators could see the duplicates afterwards. The coordinator would still assign them, and retries would
        still differ.
    - id: idempotent
      text: Have returns reject a second credit for an order that has already had one.
      why: That is a useful safeguard against duplicates, but it leaves two retry policies in place.

- id: coord-address-change-ignored
  page: isolated-context
  scenario: support
  sources: [guide, sdk-subagents]
  stem: >-
    Early in a chat, a customer says that she has moved and gives her new address. Later the coordinator delegates
    with "Arrange a replacement for order 7731." The returns subagent ships to the old address on file. Its system
    prompt says to prefer an address given by the customer. Why did this happen?
  options:
    - id: never-told
      text: The new address was absent from the subagent's context.
      correct: true
      why: A subagent starts without the coordinator's conversation, and the assignment did not mention the move.
    - id: buried
      text: The new address was too far back in the chat for the subagent to notice.
      why: The subagent never had the chat. Distance can matter to an agent that holds a long history itself.
    - id: outranked
      text: The subagent gave the tool's record more weight than its system prompt.
      why: It saw only one address, so there was no conflict to weigh.
    - id: stale
      text: The subagent was working from a copy of the chat taken before the move.
      why: No copy of the chat is handed to it, early or late.

- id: coord-three-replies
  page: hub-and-spoke
  scenario: support
  sources: [guide]
  mockOnly: true
  stem: >-
    For a disputed order, the coordinator consults billing and returns subagents, and each writes its conclusion
    directly into the customer's chat. One customer was told within seconds that a refund was due and that the item
    was not returnable. Each subagent had reasoned correctly from its own records. What is the best design change?
  options:
    - id: sequence
      text: Run returns after billing, and show it billing's message so that it can post a correction.
      why: The customer still reads two verdicts, and running order decides which policy wins.
    - id: peer
      text: Let the two subagents confer, and have whichever finishes last write to the customer.
      why: >-
        The decision would be made out of the coordinator's sight, with no fixed owner for the answer or for failures.
    - id: one-worker
      text: Have the coordinator pick the likelier subagent and consult that one alone.
      why: This dispute needs both sets of records. One worker is enough when a case lies in one area.
    - id: merge
      text: Send both conclusions to the coordinator, which reconciles them and answers once.
      correct: true
      why: Merging is the coordinator's job, and it is the only agent that sees both findings.

- id: coord-review-never-settles
  page: refinement
  scenario: productivity
  sources: [guide]
  stem: >-
    After explorers map a codebase, the coordinator is told to "keep improving the map", sending follow-ups until it
    reaches a limit of eight rounds. Small repositories are fully mapped by round two, yet use all eight. Large ones
    still gain missing modules in round six. How should the rounds be controlled?
  options:
    - id: workers-say
      text: Stop after the first round in which the explorers each report that they succeeded.
      why: Workers can all succeed on assignments that leave holes. Coverage has to be judged on the merged map.
    - id: length
      text: Stop when the map passes a set length, as a sign that there is enough detail.
      why: Length says little about coverage. A large repository would reach it with modules still missing.
    - id: criteria
      text: Define what a complete map contains, and stop once a review finds nothing lacking.
      correct: true
      why: Coverage criteria end small jobs early and let large ones continue. The limit remains as a backstop.
    - id: lower
      text: Cut the limit to three rounds, which is one more than small repositories require.
      why: Large repositories would lose modules that they now find in later rounds.

- id: coord-one-line-lookups
  page: choose-workers
  scenario: productivity
  sources: [guide]
  stem: >-
    Your code assistant's coordinator sends every request to its dependency, history and test-coverage subagents, then
    merges their reports. Most tokens go on the files that they read. For "which commit added this flag?", one report
    supplies the whole answer. For "is this module safe to delete?", all three matter. What reduces cost most without
    harming answers?
  options:
    - id: condense
      text: Have each specialist condense its report to the lines that bear on the request.
      why: >-
        The reading is the expense, and it would still happen three times. Short reports help when the coordinator's
        context is filling up.
    - id: per-request
      text: Say what each specialist is for, and have the coordinator choose among them.
      correct: true
      why: The needed set differs by request, so selection belongs with the agent that reads the request.
    - id: filter
      text: Have the coordinator discard the irrelevant reports before it merges the rest.
      why: The tokens were spent in producing them. Filtering helps when the answer is cluttered.
    - id: first-answer
      text: Call the specialists one at a time, and stop at the first useful report.
      why: The deletion question would be answered from a third of the evidence.

- id: coord-logging-audit
  page: partition
  scenario: productivity
  sources: [guide]
  mockOnly: true
  stem: >-
    Asked to find every place that logs personal data, a coordinator gives three explorers the assignments "check the
    API", "check the request handlers" and "check the endpoints". They return nearly identical, accurate lists. A
    later audit finds leaks in batch jobs and the mobile client. Which two changes address the causes? Select two.
  options:
    - id: patterns
      text: Give the explorers a longer list of patterns that indicate personal data.
      why: Their lists were accurate. Better patterns help when leaks are missed inside the assigned code.
    - id: vote
      text: Keep a finding when at least two of the explorers have reported it.
      why: Voting reduces false alarms. It depends on overlap and finds nothing new.
    - id: turns
      text: Allow each explorer more turns to finish its present assignment.
      why: They finished. More turns would be spent in the same part of the code.
    - id: inventory
      text: Have the coordinator list the components that can log before it assigns any.
      correct: true
      why: Batch jobs and the client were in no assignment. An inventory makes the split cover the question.
    - id: disjoint
      text: Have the coordinator give each explorer its own set of directories.
      correct: true
      why: The three assignments named the same code. Distinct scopes remove the duplicate work.

- id: coord-shortcut-proposal
  page: hub-and-spoke
  scenario: research
  sources: [guide]
  stem: >-
    In your research system, search and analysis return their results to the coordinator, which then briefs synthesis.
    A teammate proposes that the two workers report straight to synthesis, whatever the outcome of their work. Each
    subagent would keep its present prompt and tools, and the shortcut would save about four seconds a run. Which two
    things would it give up? Select two.
  options:
    - id: isolation
      text: A separate context window for each of the subagents
      why: Sending a message to another agent does not merge their contexts.
    - id: history
      text: Automatic access to the user's conversation for synthesis
      why: Synthesis never had that. It sees what it is sent in either design.
    - id: control
      text: A single point that decides what material synthesis is shown
      correct: true
      why: The coordinator can filter or withhold a finding only if the finding passes through it.
    - id: errors
      text: One consistent response to a worker that cannot deliver
      correct: true
      why: Synthesis or each sender would need its own handling for failures that the coordinator no longer sees.
    - id: parallel
      text: The ability to run search and analysis at the same time
      why: Independent workers can run concurrently wherever their results go.
