- id: explore-afternoon-answers-drift
  page: degradation
  scenario: codegen
  sources: [guide]
  stem: >-
    At the start of a session, Claude Code correctly traced authorisation to `TenantGuard`. Four hours and 170 file
    reads later, it says that permissions are "most likely checked in middleware, as is common", and gives a different
    account when asked again. Nobody has edited the repository, and no error has appeared. What is the likeliest
    cause?
  options:
    - id: buried
      text: The early finding is now buried under later output.
      correct: true
      why: Specific answers turning generic and inconsistent is the mark of a degraded context.
    - id: stale
      text: The early read no longer matches the code that is now on the disk.
      why: Nothing was edited, and stale results give exact answers about old code.
    - id: search
      text: Its searches have been skipping the directory that holds the class.
      why: It has already read the class. A blind spot would explain never finding it.
    - id: missing
      text: The project's CLAUDE.md does not describe the authorisation design.
      why: It found the design without that help. Missing guidance would show from the first answer.

- id: explore-ninety-percent-mid-trace
  page: compact
  scenario: codegen
  sources: [guide]
  pair: explore-before-or-after-noise
  stem: >-
    Halfway through debugging with Claude Code, the context is 90% full, mostly of search output and test logs that
    are no longer needed. The exact findings are saved in a notes file. The conversation also holds the approach that
    you and Claude agreed on, and only a few small edits remain. What is the best next step?
  options:
    - id: delegate
      text: Hand any further searching to a subagent from now on.
      why: Little searching remains, and the logs would stay. Delegation helps before the noise arrives.
    - id: fork
      text: Fork the session, and make the edits in the new branch.
      why: The branch starts just as full. A fork is for trying an alternative.
    - id: compact
      text: "Run `/compact`, with a focus on the agreed approach."
      correct: true
      why: It frees the room that the logs occupy and keeps the thread. The exact details are safe on disk.
    - id: clear
      text: "Run `/clear`, and then ask for the remaining edits."
      why: The agreed approach would go with the logs. Clearing suits a change of task.

- id: explore-survey-before-design
  page: subagents
  scenario: codegen
  sources: [guide]
  pair: explore-before-or-after-noise
  stem: >-
    You and Claude Code have spent an hour on a design for a new logging layer, and the context is a third full of
    discussion that you need verbatim. Before going on, you need to know which of about 300 modules configure a logger
    of their own. The answer should be a short list. How should you get it?
  options:
    - id: delegate
      text: Have a subagent inspect the modules, and report just their names here.
      correct: true
      why: The reading happens in another context, and only the list joins the design discussion.
    - id: batches
      text: Inspect the modules here in batches of 30, noting the results in a file.
      why: >-
        The notes would be safe, but all 300 reads still enter this context. Notes protect findings, and free no room.
    - id: compact-first
      text: "Run `/compact` to make room, then inspect the modules in this session."
      why: That loses the verbatim discussion and then adds the noise. It suits a window full of spent output.
    - id: compact-after
      text: "Inspect the modules in this session, then run `/compact` to shed the output."
      why: Compaction would summarise the discussion too. It is the remedy once noise is already in the context.

- id: explore-details-lost-at-each-summary
  page: scratchpad
  scenario: productivity
  sources: [guide]
  pair: explore-write-or-read
  stem: >-
    Your assistant explores legacy systems in day-long sessions, whose history is summarised several times as the
    window fills. Engineers ask unpredictable follow-up questions. After each summary the assistant keeps the broad
    picture but loses exact class names and line references, and must search for them again. What is the most
    effective change?
  options:
    - id: earlier
      text: Summarise earlier and more often, keeping what each round must condense small.
      why: Every round is another chance to lose a name. Early compaction helps when room is the problem.
    - id: end
      text: Have it write a full report of the system at the end of each day's session.
      why: >-
        The details are gone by then, and the questions come during the day. A closing report serves the next reader.
    - id: notes
      text: Have it log findings to a file as it goes, so that it can consult them later.
      correct: true
      why: The file is untouched by summarising, and can be consulted for whichever detail is asked about.
    - id: prompt
      text: Require it in the system prompt to cite a class and a line in each answer.
      why: >-
        It cannot cite what it no longer has, so it would search again or guess. That helps when it knows and omits
        them.

- id: explore-good-notes-vague-answers
  page: scratchpad
  scenario: productivity
  sources: [guide]
  pair: explore-write-or-read
  mockOnly: true
  stem: >-
    The assistant's one instruction about notes is "append each discovery to `findings.md`". After five hours of
    exploring a legacy system, the file is 90 accurate lines. Asked about the export job, which it traced in the first
    hour and recorded in full, the assistant describes how such jobs typically work. What should you change first?
  options:
    - id: redo
      text: Have a subagent investigate afresh whenever an earlier topic comes up.
      why: That pays again for an answer already on file. It is right for a question not yet explored.
    - id: read
      text: Instruct it to open its notes whenever a question touches earlier work.
      correct: true
      why: The finding is safe on disk and helps only when brought back into the recent context.
    - id: json
      text: Convert the notes to structured JSON, with one object for each component.
      why: The format is irrelevant to a file that is never opened. Structure matters when code has to load it.
    - id: more
      text: >-
        Instruct it to record more detail, including the code behind each entry.
      why: >-
        The entry is already complete, and a longer file would go unread too. More detail helps when notes are too
        thin to use.

- id: explore-eviction-restarts-everything
  page: crash-recovery
  scenario: research
  sources: [guide]
  pair: explore-save-or-inject
  stem: >-
    A coordinator and its subagents take six hours to analyse 400 filings. Their workers are evicted about once a run,
    at unpredictable moments, and the run then starts from the first filing because progress exists only in the
    agents' conversations. A durable volume is available. Which design loses the least work?
  options:
    - id: log
      text: Agents log their raw tool output as they go; a restart feeds the whole log to the coordinator.
      why: That floods one context and records neither conclusions nor what is finished. Raw logs are for debugging.
    - id: final
      text: Agents save a complete report when they finish; a restart reruns any agent that has not left one.
      why: An agent evicted near its end loses hours. That is adequate when each agent's task is short.
    - id: compact
      text: The coordinator compacts its history at intervals; a restart begins from the most recent summary.
      why: A lossy summary of the coordinator omits the subagents' unfinished work. Compaction manages room.
    - id: export
      text: Agents save findings and position as they go; a restart reads an index of those and briefs each agent.
      correct: true
      why: Little is lost between saves, and the coordinator knows what to skip and what to hand back.

- id: explore-restarted-analyst-repeats
  page: crash-recovery
  scenario: research
  sources: [guide]
  pair: explore-save-or-inject
  stem: >-
    After a crash, the coordinator loads its manifest, skips the finished agents and respawns the document analyst
    with its original task prompt. The analyst's state file correctly lists 130 of 200 papers as done, with findings.
    The analyst nevertheless begins again at the first paper. What is the fix?
  options:
    - id: done
      text: Mark the analyst as finished in the manifest once its state file contains findings.
      why: Seventy papers would never be read. That status is for an agent with nothing left.
    - id: inject
      text: Add the findings and the list of finished papers to the prompt for the respawn.
      correct: true
      why: A new subagent knows only its prompt. The state has to be put there.
    - id: load
      text: Load the state file into the coordinator's own context before it spawns any agent.
      why: The analyst does not inherit the coordinator's context. Loading is only the first half of the job.
    - id: often
      text: Have the analyst export its state after each paper, keeping what is saved current.
      why: The file is correct and unused. Saving more often helps when recent work is missing from it.

- id: explore-second-wave-rediscovers
  page: phases
  scenario: productivity
  sources: [guide]
  stem: >-
    In a first phase, the assistant's main agent spends 120,000 tokens establishing which services of a legacy
    platform are live and how they communicate. It then spawns five subagents, each with a one-line question. All five
    begin by mapping the platform again, and two reach conclusions about retired services. What should the main agent
    do differently?
  options:
    - id: compact
      text: Compact its own context down to what it has established, and then spawn them.
      why: The summary stays in the main agent's context. Compacting helps that agent's own room.
    - id: transcript
      text: Attach the whole record of the first phase to each subagent's prompt.
      why: They would have the map inside 120,000 tokens of noise. Passing everything suits a short, dense history.
    - id: serial
      text: Run the subagents one after another, with their questions in dependency order.
      why: Order shares nothing unless the results are passed along. It is for questions that depend on each other.
    - id: seed
      text: Write a summary of the first phase, and start each subagent's prompt with it.
      correct: true
      why: The subagents start with nothing. A summary gives them the same map without the noise.

- id: explore-delegation-saves-nothing
  page: subagents
  scenario: codegen
  sources: [guide]
  stem: >-
    You had Claude Code delegate the exploration of a payments package to four subagents, each told to "report
    everything relevant". Their reports run to about 25,000 tokens apiece, largely quoted source. The main session is
    now nearly as full as when it did the reading itself, and is losing track of the plan. What should change?
  options:
    - id: after
      text: "Run `/compact` as each report arrives, with a focus on its conclusions."
      why: >-
        The plan would be summarised four times to make room for avoidable noise. Compaction suits noise you could not
        prevent.
    - id: narrow
      text: Narrow each brief to a single point, so that a few cited lines come back.
      correct: true
      why: Isolation saves context only when what comes back is much smaller than what was read.
    - id: more
      text: Divide the package among eight subagents, halving the length of their reports.
      why: The total is the same. More subagents help when each one is overloaded.
    - id: files
      text: Have each write its report to a file, which the main session then reads in full.
      why: The same tokens arrive by another route. Files help when only parts are read back.

- id: explore-which-jobs-to-hand-off
  page: subagents
  scenario: codegen
  sources: [guide]
  stem: >-
    You are leading a long refactor in Claude Code and want to keep the main session's context for the work that needs
    it. The session holds the agreed design and the trade-offs that you have discussed so far. Five jobs are coming
    up. Which are the best ones to give to subagents? Select two.
  options:
    - id: trace
      text: Tracing what depends on the invoice queue across a dozen packages
      correct: true
      why: It takes many reads to produce a compact chain, and needs none of the design discussion.
    - id: order
      text: Revising the order of the remaining steps as results come in
      why: That is coordination, the job for which the main context is being saved.
    - id: choose
      text: Deciding which of the two remaining designs best fits your priorities
      why: That rests on the discussion, which the main session has and a subagent lacks.
    - id: tests
      text: Finding which of 500 test files exercise the old parser
      correct: true
      why: The search is large, the question is self-contained and the answer is a short list.
    - id: constant
      text: Looking up one constant in a 20-line file whose path is known
      why: Briefing a subagent would cost more than the read.

- id: explore-state-file-contents
  page: crash-recovery
  scenario: research
  sources: [guide]
  stem: >-
    You are designing the file that the web-search subagent updates during long runs. After a crash, the coordinator
    will place its contents in a replacement's prompt. The replacement must neither repeat finished searches nor lose
    their results, and must have most of its context free for new work. What should the file hold? Select two.
  options:
    - id: queries
      text: The queries that are complete and those still outstanding
      correct: true
      why: This tells the replacement where to pick up.
    - id: findings
      text: The findings so far, each with the source that supports it
      correct: true
      why: These are the results that would otherwise be lost, in a compact form that can still be cited.
    - id: messages
      text: The subagent's message history up to the latest tool call
      why: It holds the facts among all the raw results, and uses the room that the replacement needs.
    - id: percent
      text: An estimate of the share of the task that has been finished
      why: A percentage does not say which searches to skip. It suits a progress display.
    - id: pages
      text: The full text of the pages that have been fetched so far
      why: That would fill the new context. Keep it elsewhere if it is needed for audit.

- id: explore-tomorrow-and-teammates
  page: scratchpad
  scenario: codegen
  sources: [guide]
  mockOnly: true
  stem: >-
    A developer's investigation of one flaky subsystem will take several Claude Code sessions over a week. It has
    produced about 200 lines of findings and half-tested hypotheses, which later sessions on this problem need
    exactly. Twelve other developers use the same repository for unrelated work. Where should those findings be kept?
  options:
    - id: subagent
      text: In the context of a subagent, with a new one spawned whenever they are needed.
      why: A new subagent starts without its predecessor's context. Subagents are for isolating a search.
    - id: file
      text: In a working file that the investigating sessions are told to read and update.
      correct: true
      why: It keeps the exact text across sessions and costs nothing to those who do not need it.
    - id: claude-md
      text: In the project's CLAUDE.md, so that they are loaded at the start of a session.
      why: Everyone would load 200 lines of unproven notes. That file is for settled guidance that always applies.
    - id: compact
      text: In one continuing session, compacted each evening with a focus on the findings.
      why: Repeated summaries will not keep 200 lines exact. A focus is enough to preserve the gist.

- id: explore-larger-window-trial
  page: degradation
  scenario: productivity
  sources: [guide, context-windows]
  mockOnly: true
  stem: >-
    The assistant reads every file in its main conversation, and its answers about large repositories turn vague after
    about 150 reads. You tried a model with five times the context window. Sessions now stay far below the limit and
    are never summarised, but the vagueness sets in at much the same point. What should you try next?
  options:
    - id: specific
      text: >-
        Require in the system prompt that each answer name the specific classes involved.
      why: >-
        An instruction cannot restore a buried detail, and may get an invented one. It helps when answers are vague
        from the start.
    - id: preload
      text: Load the repository at the start of the session, now that the window can hold it.
      why: That reaches the harmful volume before the first question. It suits a small codebase.
    - id: offload
      text: Move the bulk reading into subagents, so that the main session holds just findings.
      correct: true
      why: The trial shows that the volume of material is the problem, whatever the capacity. This cuts the volume.
    - id: output
      text: Raise the output token limit, so that answers have room to name specific classes.
      why: The answers are vague without being cut short. The limit matters when they end abruptly.

- id: explore-manifest-says-done
  page: crash-recovery
  scenario: research
  sources: [guide]
  mockOnly: true
  stem: >-
    After a crash, the coordinator loads its manifest and delivers a report within two minutes. On two topics, whose
    subagents were running at the time, the report covers 4 of 30 planned sources. Those agents' state files were last
    written seconds before the crash, and agree with the report. What is the likeliest cause?
  options:
    - id: inject
      text: >-
        The restarted agents are spawned without their saved state in the prompt.
      why: >-
        They would then begin again and cover all 30 sources, slowly. This explains repeated work.
    - id: crowded
      text: >-
        The saved findings crowd the synthesis agent's context, so most are lost.
      why: >-
        The report has everything that the files have. Crowding is a suspect when saved findings fail to appear.
    - id: frequent
      text: >-
        The subagents export their state too seldom to keep up with their work.
      why: >-
        The files were seconds old, and a restart would redo unsaved work anyway. Frequency limits how much is redone.
    - id: status
      text: >-
        The coordinator records a task as complete at the time that it hands it out.
      correct: true
      why: >-
        The interrupted agents looked finished, so neither was restarted. A manifest must tell started from done.
