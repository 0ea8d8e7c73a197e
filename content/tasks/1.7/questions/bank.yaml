- id: session-payroll-after-hotfix
  page: name-the-changes
  scenario: productivity
  sources: [guide]
  pair: session-how-much-changed
  stem: >-
    Yesterday the assistant read 110 files of a legacy payroll system and traced how overtime is calculated, which
    took 50 minutes. Overnight a hotfix altered `rates.py` and `rounding.py`. An engineer now has detailed follow-up
    questions that range over the whole trace. How should the work continue?
  options:
    - id: compact
      text: >-
        Resume the session and compact it to clear the two outdated reads.
      why: >-
        Compaction summarises the old reads without checking them, and blurs the other 108. It is for a crowded
        window.
    - id: summary
      text: >-
        Open a new session with a summary of the trace and the hotfixed files.
      why: >-
        That discards valid detail which the follow-ups need. It would be right if most of the reads were out of date.
    - id: retrace
      text: Resume the session and have it repeat the trace from the entry point.
      why: That spends another 50 minutes to refresh two files whose names you know.
    - id: resume-tell
      text: Resume the session and have it reread the two hotfixed files.
      correct: true
      why: >-
        The other 108 reads still hold, and the questions need their detail. Naming the changes repairs the rest
        cheaply.

- id: session-inventory-after-upgrade
  page: fresh-start
  scenario: productivity
  sources: [guide]
  pair: session-how-much-changed
  stem: >-
    Last week the assistant read 95 files of an inventory service and agreed several design constraints with an
    engineer. A framework upgrade has since moved or rewritten about 80 of those files. Resumed, it proposes edits to
    classes that no longer exist. The constraints still apply. What is the most reliable way forward?
  options:
    - id: paste
      text: Begin a separate conversation from the saved transcript, with a note of what was agreed.
      why: >-
        The obsolete file contents come along with the decisions. A full record is useful only while it is accurate.
    - id: list
      text: Stay in the conversation, supply the list of changed paths and have each one read again.
      why: >-
        Most of the history would be wrong and still in view beside the new reads. This suits a handful of changed
        files.
    - id: summary
      text: Write up the goal and agreed decisions, and begin a separate conversation from that note.
      correct: true
      why: >-
        The decisions are the part that survives. A new session gets them without 80 obsolete reads to confuse with
        the current code.
    - id: compact
      text: Compact the conversation to shed the old file contents, then ask for the edits again.
      why: >-
        The summary is made from the old reads, so the vanished classes can live on in it. Compaction helps when the
        history is true but long.

- id: session-two-report-framings
  page: fork
  scenario: research
  sources: [guide]
  pair: session-apart-or-together
  stem: >-
    A coordinator session holds three hours of findings on battery recycling, all still current. The client wants two
    outlines, one built around cost and one around regulation, each with access to every finding. In a trial that
    asked for one after the other, the second borrowed the first one's structure. How should you produce them?
  options:
    - id: fork
      text: Branch twice from the point before the trial, and request one outline in each branch.
      correct: true
      why: Each branch has all of the findings and nothing of the other outline.
    - id: summary
      text: Start two sessions from a one-page digest, and request one outline in each session.
      why: >-
        They would be independent, but would lack most of the findings. A digest is the better seed when the detail
        has gone stale.
    - id: ignore
      text: Resume the session, and tell it to set each outline aside before it drafts the next.
      why: >-
        The earlier outline stays in the context whatever the instruction says. One session is right when the second
        piece should build on the first.
    - id: fork-late
      text: Branch twice from the end of the trial, and request one outline in each branch.
      why: >-
        Both branches would inherit the trial's outlines, which are the influence you want to remove. The baseline
        must come before the alternatives.

- id: session-three-follow-up-analyses
  page: resume
  scenario: research
  sources: [guide, sdk-sessions]
  pair: session-apart-or-together
  stem: >-
    This morning a coordinator session gathered findings on port congestion. Three follow-ups are planned: rank the
    causes, propose a remedy for the top-ranked ones, then cost those remedies. Each must draw on the detailed
    findings and on the reasoning of the step before. The sources have not changed. How should the follow-ups run?
  options:
    - id: subagents
      text: As three parallel subagents, each briefed with the findings.
      why: The costing cannot begin before the remedies exist. Parallel work needs independent steps.
    - id: resume
      text: As successive turns, resuming by the same id each time.
      correct: true
      why: The steps form one line of work. Resuming gives each the findings and all that was said since.
    - id: fresh
      text: As three new sessions, each given the last one's conclusions.
      why: The detailed findings and the reasoning would be lost. A new start pays off when old results are stale.
    - id: forks
      text: As three forks of the morning's session, started in order.
      why: >-
        Each fork would see the findings and none of its siblings' turns. Forks suit alternatives that must stay
        apart.

- id: session-dispute-reopened-after-weeks
  page: fresh-start
  scenario: support
  sources: [guide]
  pair: session-minutes-or-weeks
  stem: >-
    Billing disputes are often reopened after two or three weeks, and the agent resumes the original session. By then
    nearly every order status and balance in it has changed. Although it calls `lookup_order` again, 12% of replies
    quote a figure from the first contact. Customers expect earlier promises to be honoured. Which design fixes this?
  options:
    - id: all-lookups
      text: Resume as now, and have a hook repeat each earlier lookup before the agent's first reply.
      why: >-
        Fresh results are already losing to the old ones beside them. A refresh suits a history with a few known stale
        results.
    - id: blank
      text: Open a new session with just the customer's id, and let the tools supply the current orders.
      why: The figures would be right and the promises forgotten. It would do for an unrelated new request.
    - id: fork
      text: Fork the saved session at each reopening, and look up their orders in the new branch.
      why: >-
        The fork inherits the very figures that are being misquoted. It would protect a baseline that you wanted to
        reuse.
    - id: summary
      text: Open a new session with a record of the issue and commitments, and fetch account data afresh.
      correct: true
      why: The promises carry over and the old figures do not, so there is nothing outdated left to quote.

- id: session-chat-drops-mid-return
  page: resume
  scenario: support
  sources: [guide, sdk-sessions]
  pair: session-minutes-or-weeks
  mockOnly: true
  stem: >-
    One worker process handles dozens of chats at once. Mobile customers often drop out partway through a return and
    reconnect within two minutes. Their orders are unchanged, yet the agent asks for everything again, including the
    long description of each damaged item. What should the worker do when a customer reconnects?
  options:
    - id: summary
      text: Seed a new session with their order number and what they asked for.
      why: >-
        The item descriptions would be lost, and there are no stale results to escape. This suits a return after the
        data has changed.
    - id: refetch
      text: Open a new session and look up their order and account again.
      why: >-
        Those return the shop's records, and what the customer typed is in neither. They help when it is the records
        that changed.
    - id: latest
      text: Pass the continue option to pick up the latest saved session.
      why: >-
        With dozens of chats, the most recent may be another customer's. Continue suits one conversation at a time.
    - id: by-id
      text: Resume by the session id that it stored at the start of the case.
      correct: true
      why: Nothing has gone stale, so the whole history is worth having. The id picks the right chat among many.

- id: session-handover-note-contents
  page: fresh-start
  scenario: support
  sources: [guide]
  stem: >-
    Cases that come back after a month now start in a new session, seeded with a short note about the earlier contact.
    The agent can call `get_customer` and `lookup_order` at any time, but those return only the shop's current
    records. You are deciding what the note should carry. Which items belong in it? Select two.
  options:
    - id: payloads
      text: The raw tool results from the first contact, in the order received
      why: That rebuilds the stale history inside the new session.
    - id: status
      text: The delivery status of the parcel, so that a lookup can be skipped
      why: A month-old status is the kind of result that the new session is meant to escape.
    - id: offer
      text: The replacement that was offered, and why the customer declined it
      correct: true
      why: It came from the conversation, stays true and cannot be looked up.
    - id: open
      text: The question that was still unanswered when the first contact ended
      correct: true
      why: It tells the new session where to pick up, and no tool holds it.
    - id: balance
      text: The refundable balance on the order, to be used for any new refund
      why: The balance may have moved, and the current one is a call away.

- id: session-back-to-the-deadlock
  page: resume
  scenario: codegen
  sources: [guide, sessions, cli-reference]
  stem: >-
    On Tuesday a developer investigated a deadlock in a Claude Code session named `pool-deadlock`. On Wednesday they
    used two other sessions in the same directory to draft release notes. No source file has changed. Today they want
    to carry on with the deadlock, with Tuesday's stack traces and reasoning available. What should they run?
  options:
    - id: prompt
      text: >-
        `claude "Resume pool-deadlock"`
      why: >-
        Those words become the first prompt of a new conversation, and no history is loaded. A new start suits a large
        change to the code.
    - id: name
      text: >-
        `claude --name pool-deadlock`
      why: >-
        That starts an empty session and gives it the name. It is how to label an investigation when you begin it.
    - id: continue
      text: >-
        `claude --continue pool-deadlock`
      why: >-
        `--continue` takes no name, so this opens Wednesday's latest session. It would work had the deadlock been the
        last session there.
    - id: resume
      text: >-
        `claude --resume pool-deadlock`
      correct: true
      why: >-
        The name selects Tuesday's session, whose results are all still valid.

- id: session-both-test-plans-wrong
  page: choose
  scenario: codegen
  sources: [guide]
  mockOnly: true
  stem: >-
    A baseline session analysed 60 files of a checkout module. A teammate then changed the interface in `gateway.ts`.
    You forked the baseline to compare two testing strategies, and both branches wrote plans around the old interface.
    You intend to discard them and try four strategies. What is the most efficient way to get sound plans?
  options:
    - id: fix-base
      text: "Have the baseline session read `gateway.ts` again, and only then branch it four ways."
      correct: true
      why: One correction reaches every branch, and the other 59 reads are kept.
    - id: refork
      text: Pull the teammate's change into the checkout, then take four new forks of the saved baseline.
      why: The change was there before the first forks too. A fork copies the history and refreshes none of it.
    - id: four-new
      text: Start four new sessions, and have each analyse the module before it plans its strategy.
      why: >-
        That pays for the analysis four times to fix one read. Even a badly stale baseline needs rebuilding just once.
    - id: from-branch
      text: Correct the interface in one existing branch, and take the four forks from that branch.
      why: >-
        All four would inherit that branch's strategy and plan. It would suit four variations on that one strategy.

- id: session-rename-goes-unnoticed
  page: name-the-changes
  scenario: codegen
  sources: [guide]
  stem: >-
    A developer resumes a long refactoring session and asks for the remaining call sites to be listed. Claude answers
    at once, with no tool calls, and names `fetchUser` throughout. Between the two sittings the developer had renamed
    it `loadUser` by hand in three files. Everything else in the answer is exact. What is the likeliest cause?
  options:
    - id: uncommitted
      text: >-
        Resuming refreshes files from git, and the edits are not committed.
      why: >-
        Resuming reruns no reads, from git or from disk. Committing would leave the old results in the history just
        the same.
    - id: degraded
      text: The history has grown too long for it to recall names accurately.
      why: Decay shows as vague or shifting answers. This one matches the old code exactly.
    - id: old-reads
      text: >-
        Resuming restores earlier reads without checking them on disk.
      correct: true
      why: >-
        The history still shows the old name, and nothing has contradicted it. Naming the three files would prompt a
        targeted reread.
    - id: lost
      text: Resuming restored the messages but dropped the earlier tool results.
      why: Tool results are restored too, which is how the rest of the answer is exact.

- id: session-second-prototype-inherits
  page: fork
  scenario: productivity
  sources: [guide, sdk-sessions]
  stem: >-
    Your assistant explores a legacy module once and saves the session id. It then calls `query()` twice in turn with
    `resume` set to that id, asking for an event-driven design and then for a polling design. The second answer
    begins, "Building on the event bus above". The designs were meant to be independent. What should change?
  options:
    - id: chain
      text: "Set `fork_session` on both calls, passing the id saved from the first into the second."
      why: The second would be a fork of the first design. Chaining is right when one step should build on another.
    - id: drop
      text: "Drop `resume` from both calls, and ask for their designs in new sessions."
      why: They would be independent and know nothing of the module. That suits a task unrelated to the exploration.
    - id: second
      text: "Set `fork_session` on the second call, leaving the first call just as it is."
      why: >-
        The first call would still add its design to the original, and the fork would copy it. A fork is only as clean
        as its baseline.
    - id: both
      text: "Set `fork_session` on the first call and the second, with `resume` left as it is."
      correct: true
      why: Each call then gets its own copy of the exploration, and neither adds to the original.

- id: session-nightly-chore-rereads
  page: name-the-changes
  scenario: productivity
  sources: [guide]
  mockOnly: true
  stem: >-
    Each evening the assistant resumes one session to advance a week-long documentation chore. To be safe, the opening
    prompt says "files may have changed; verify everything". It rereads all 140 files, which takes most of the run.
    Git shows that three or four of them change on a typical day. What is the best change?
  options:
    - id: diff
      text: Build the opening prompt from the list of paths that differ from the previous run's commit.
      correct: true
      why: The agent then knows exactly which reads to distrust, and can keep the rest.
    - id: fresh
      text: Start each run in a new session, with a summary and an order to read the files again.
      why: That keeps the 140 reads. A new start earns its cost when most of the files have changed.
    - id: judge
      text: Soften the warning, and ask the agent to reread the files that seem likeliest to have changed.
      why: It would be guessing at something that git can state exactly, and would miss some edits.
    - id: silent
      text: Remove the warning, and let the agent rely on the reads that it already has in its history.
      why: It would document old versions of three or four files a day. That is safe only when nothing changes.

- id: session-what-the-branches-know
  page: fork
  scenario: productivity
  sources: [guide, sdk-sessions]
  stem: >-
    An engineer has the assistant analyse a reporting module, then forks that session twice to plan rival refactors.
    Neither branch edits any file. In the first branch, the assistant finds that a nightly job depends on a private
    method. The engineer now wants to choose between the plans. Which statements are true? Select two.
  options:
    - id: merge
      text: Resuming the original will show both plans, ready to be compared side by side
      why: Nothing flows back from a fork. You must bring the conclusions together yourself.
    - id: again
      text: The original can still be forked for a third plan, uninfluenced by these two
      correct: true
      why: Forking leaves the original history unchanged.
    - id: tell
      text: The second branch has no record of that discovery unless it is passed across
      correct: true
      why: Branches share history only up to the split.
    - id: reread
      text: The second branch had to read the module again before it could begin its plan
      why: It inherited the reads, which is the saving that a fork offers.
    - id: same-id
      text: Both branches are reached through the id of the session that they came from
      why: Each fork gets a new id. The old one still names the baseline.

- id: session-five-month-old-study
  page: choose
  scenario: research
  sources: [guide]
  mockOnly: true
  stem: >-
    Five months ago a coordinator session analysed 30 archived court judgments and wrote a short report. Your
    application has kept the session, which fills a third of the context window. The client now asks why it read two
    passages as conflicting, a point that it weighed at length along the way. How should you get the answer?
  options:
    - id: redo
      text: >-
        Put the question to subagents that reread those judgments.
      why: >-
        They would find the same texts and none of the earlier reasoning. Rereading is warranted for sources that get
        revised.
    - id: compact
      text: Resume it and compact before putting the question.
      why: >-
        There is room to spare, and a summary may drop the very passages wanted. Compaction is for a crowded window.
    - id: resume
      text: >-
        Resume it with its full history and ask.
      correct: true
      why: >-
        Age alone does not make results stale, and archived judgments do not change. The session has the passages and
        the reasoning.
    - id: report
      text: >-
        Put the question to a new session seeded with the report.
      why: >-
        A short report gives conclusions without the weighing behind them. A summary is the better start when the
        underlying results have changed.
