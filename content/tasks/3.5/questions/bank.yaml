- id: refine-route-names-three-ways
  page: input-output-examples
  scenario: codegen
  sources: [guide]
  pair: refine-known-or-unknown
  stem: >-
    You ask Claude Code for a script that turns old controller names into "clean, RESTful route names". Three attempts
    have treated plurals, acronyms and nested resources in three different ways, each a fair reading of your ever
    longer description. You can tell at a glance what any given name should become. What should you send next?
  options:
    - id: interview
      text: A request to interview you about routing needs you may have overlooked.
      why: >-
        You have no undiscovered requirements, and the answers would be more prose. Interviews suit unfamiliar ground.
    - id: pairs
      text: A few varied controller names, each paired with the route it produces.
      correct: true
      why: You know the mapping and prose is failing to carry it. Pairs show plurals, acronyms and nesting directly.
    - id: inputs
      text: The full list of controller names, so that it can see every variation.
      why: Inputs alone do not show the result that you want. They help when Claude is unaware of a kind of input.
    - id: glossary
      text: A fuller description that defines what clean and RESTful mean.
      why: Longer prose has already been read three ways. A definition helps when a single term was simply missing.

- id: refine-first-webhook-sender
  page: interview-pattern
  scenario: codegen
  sources: [guide, best-practices]
  pair: refine-known-or-unknown
  stem: >-
    Your team is adding outgoing webhooks, which nobody on it has built before. The ticket says only "notify partners
    when an order changes". The last feature specified this briefly was rewritten twice, as production exposed policy
    decisions that no one had thought to make. Nothing in the repository is similar. How should you begin with Claude
    Code?
  options:
    - id: pairs
      text: Give it three sample order changes, each with the payload to be sent.
      why: >-
        That fixes the format and leaves the unasked questions unasked. Pairs suit a known transformation that is
        being misread.
    - id: interview
      text: Have it question you about delivery and failure before it writes code.
      correct: true
      why: >-
        The gap is in the requirements. Questions bring up ordering, duplicates and dead endpoints while they are
        cheap to decide.
    - id: survey
      text: Have it study the repository's conventions and build the feature to match.
      why: The decisions are not in the code. Following existing patterns works when a similar feature exists.
    - id: tests
      text: Write tests for the behaviour in the ticket and have it make them pass.
      why: Tests can hold only the cases that you have thought of. They come next, once the requirements are known.

- id: refine-export-memory-and-order
  page: together-or-in-turn
  scenario: codegen
  sources: [guide]
  pair: refine-coupled-or-separate
  stem: >-
    A report exporter that Claude Code wrote uses too much memory, emits rows out of order and holds a database lock
    too long. You asked for streaming, and the lock time grew. You asked for a shorter lock, and the ordering got
    worse. You asked for sorting, and memory went back up. What should you do now?
  options:
    - id: pairs
      text: Send three sample tables, each with the rows in the order that you expect.
      why: >-
        That addresses ordering alone, which Claude already understands. Examples help when the wanted output is
        unclear.
    - id: parallel
      text: Give each fault to a session of its own, and merge the three fixes afterwards.
      why: Each session would optimise against the other two. Separate sessions suit unrelated changes.
    - id: reorder
      text: Revert, and take the faults one at a time again, starting with the most serious.
      why: Another order leads round the same circle. Taking turns suits fixes that do not affect each other.
    - id: together
      text: Describe all three faults and their limits in one message, and ask for a single design.
      correct: true
      why: Each fix changes the others, so Claude needs all the constraints at once.

- id: refine-five-fixes-one-diff
  page: together-or-in-turn
  scenario: codegen
  sources: [guide]
  pair: refine-coupled-or-separate
  stem: >-
    An engineer sent Claude Code five complaints about a generated admin module in one message: a date format, a
    missing index, a log level, a button label and a slow import. Four are in the same file. The resulting diff was
    hard to review, fixed three, and introduced a regression that nobody can attribute. It has been reverted. What
    should the engineer do?
  options:
    - id: design
      text: Ask for a single design that resolves the five complaints together.
      why: They have no common cause to design around. That request fits fixes that keep undoing each other.
    - id: detailed
      text: Send all five in one message again, with more detail on each.
      why: The diff would be as mixed as before. One detailed message is for problems that interact.
    - id: by-file
      text: Send one request per file, and check each result.
      why: >-
        Four unrelated fixes would still share a diff. Group problems when one fix changes another, wherever they sit.
    - id: sequence
      text: Send one complaint per request, and check each fix.
      correct: true
      why: The fixes are independent, so nothing is lost by separating them, and a regression points to one change.

- id: refine-blank-end-dates
  page: edge-cases
  scenario: productivity
  sources: [guide]
  pair: refine-one-case-or-suite
  stem: >-
    Your assistant wrote a script to migrate legacy contracts. It is correct except where `end_date` is `00000000`.
    Told to "deal with invalid dates", it first dropped those contracts and then gave them today's date. You know that
    the value marks an open-ended contract, which the new schema has its own way of recording. What is the best next
    message?
  options:
    - id: case
      text: One of those records, and the whole of the row it has to become.
      correct: true
      why: Claude lacks one decision. A concrete input and expected output supplies it and can be kept as a test.
    - id: log
      text: The log from the last run, with each of the affected records in it.
      why: >-
        That shows where the problem is and still omits the right result. Logs help when the failing input is unknown.
    - id: firm
      text: A firm instruction that no contract may be lost or given a false date.
      why: >-
        That rules out two guesses and leaves others open. A constraint is enough when any result that meets it will
        do.
    - id: suite
      text: A request to write tests for the script and fix whatever they reveal.
      why: >-
        Claude would have to guess the expected value in the test too. A suite helps once the right answers are known.

- id: refine-shipping-rules-regress
  page: tests-first
  scenario: codegen
  sources: [guide, best-practices]
  pair: refine-one-case-or-suite
  stem: >-
    Claude Code is rewriting a shipping calculator against a complete specification of some thirty rules. Each round
    you try a few orders by hand and report one that is wrong, with the right price. It fixes that order, and a rule
    that worked earlier breaks unnoticed. This has gone on for nine rounds. What would make the work converge?
  options:
    - id: snapshot
      text: Generate tests from the current calculator's output, and keep them passing.
      why: That would lock in today's wrong prices. Snapshots suit a refactor of code known to be right.
    - id: interview
      text: Have Claude interview you about the rules before it attempts another round.
      why: >-
        The specification is complete, and what is missing is checking. An interview finds requirements that nobody
        has stated.
    - id: suite
      text: Turn the specification into tests, and feed back the failures from each full run.
      correct: true
      why: Every rule is then checked in every round, so a regression shows up as soon as it is made.
    - id: cases
      text: Report two or three wrong orders in each round, with the right price for each.
      why: >-
        The rules that you did not try would still break unseen. A few cases suffice when one behaviour is unclear.

- id: refine-repair-loop-exit-code
  page: tests-first
  scenario: ci
  sources: [guide, best-practices]
  pair: refine-signal-or-coverage
  stem: >-
    A pipeline step has Claude Code implement a change, and a later step runs the tests where Claude cannot. On
    failure, the job calls Claude again with the diff and the message "Tests failed, please fix". The tests are sound
    and cover the requirements, but most retries alter code unrelated to the failure. What should you change first?
  options:
    - id: output
      text: Put the text of each failing assertion in the prompt for the retry.
      correct: true
      why: The suite knows what is wrong and the retry is never told. Its output directs the next edit.
    - id: retries
      text: Allow more retries, and keep the attempt with the fewest failures.
      why: Every attempt would still be a guess. More rounds help when each is making informed progress.
    - id: scope
      text: Tell the retry to make the smallest change that could fix the failure.
      why: A small guess is still a guess. That instruction helps when correct fixes come with needless extras.
    - id: more-tests
      text: Add tests for more edge cases, so that the suite pins the behaviour down.
      why: Their results would be reduced to the same four words. More tests help when a requirement goes unchecked.

- id: refine-green-but-slow
  page: tests-first
  scenario: ci
  sources: [guide, best-practices]
  pair: refine-signal-or-coverage
  stem: >-
    In your pipeline, Claude Code revises a deduplication routine until its tests pass, seeing the full output of each
    run. The tests use lists of ten records and may run for as long as they need. Three versions in a row have passed
    and then timed out in staging on 400,000 records, although the prompt asks for efficient code. What is the best
    change?
  options:
    - id: bigger
      text: Run the existing assertions on lists of 400,000 records.
      why: A slow version would still pass, only later. Larger data alone helps when size brings out wrong results.
    - id: prose
      text: State more firmly in the prompt that the code must scale to large inputs.
      why: >-
        The loop would still stop at the first green run, fast or slow. Prose helps when a requirement was never
        mentioned.
    - id: complexity
      text: Have Claude state each version's complexity, and revise until it is linear.
      why: The loop would stop on Claude's own estimate. That is a fallback when the code cannot be run and timed.
    - id: perf
      text: Add an assertion on how long a large generated list takes.
      correct: true
      why: >-
        The loop improves only what the suite measures. A performance test turns the requirement into a failure that
        Claude can see.

- id: refine-fixture-converter-lookalikes
  page: input-output-examples
  scenario: productivity
  sources: [guide, prompting]
  mockOnly: true
  stem: >-
    To show your assistant how to convert legacy INI settings to YAML, you gave three before-and-after pairs, all flat
    sections of string values. Files like those now convert perfectly. Files with repeated keys or dotted section
    names come out differently on each run. You know how both should look. What is the best next step?
  options:
    - id: prose
      text: Replace the pairs with a careful description of the whole mapping.
      why: >-
        That gives up the part that works for something open to interpretation. Prose is a useful addition for
        explaining a reason.
    - id: vary
      text: Swap two of the pairs for ones that show each of the failing shapes.
      correct: true
      why: The examples work for what they cover. They need to differ where the inputs differ.
    - id: inputs
      text: Keep the pairs, and attach several INI files of each failing shape.
      why: >-
        Claude has seen such inputs already, and lacks the output that you want. Inputs alone help when it is unaware
        of a shape.
    - id: infer
      text: Tell it to extend the pattern in the pairs consistently to all files.
      why: >-
        The pairs contain no pattern for repeated keys. Generalising works when the new cases resemble the examples.

- id: refine-erasure-job-unfamiliar
  page: interview-pattern
  scenario: productivity
  sources: [guide, best-practices]
  mockOnly: true
  stem: >-
    An engineer new to data retention asks your assistant for a job that deletes closed accounts. Each draft does what
    was asked. Each review then raises something that the engineer had never considered: first backups, then legal
    holds, then invoices that must be kept. The engineer can get answers but does not know what else to ask. What
    should come next?
  options:
    - id: defaults
      text: Have the assistant apply the usual industry practice wherever the request is silent.
      why: Company policy would be guessed without anyone noticing. Defaults suit choices of little consequence.
    - id: interview
      text: Have the assistant draw out the remaining decisions by asking, and then write a spec.
      correct: true
      why: >-
        Requirements are surfacing one review at a time. An interview brings them forward to someone who can get them
        answered.
    - id: together
      text: Send the three review findings in one message, and ask for a design that meets them.
      why: That covers the three known points and waits for a fourth. It would be right if the list were complete.
    - id: tests
      text: Write a test for each of the review findings, and have the assistant make them pass.
      why: The drafts already do what is asked. Tests guard known requirements and discover no new ones.

- id: refine-tests-agree-with-bug
  page: tests-first
  scenario: ci
  sources: [guide, best-practices]
  mockOnly: true
  stem: >-
    For each ticket, a pipeline job has Claude Code write the implementation, then write tests by reading that code.
    The suites always pass. Reviewers keep finding behaviour that contradicts the ticket's clear acceptance criteria,
    along with a test asserting the wrong behaviour. Line coverage is above 95%. Which change to the job would help
    most?
  options:
    - id: first
      text: Write the tests from the ticket first, then revise the code until they pass.
      correct: true
      why: >-
        Tests derived from the code can only agree with it. Derived from the criteria, they can fail and drive a
        correction.
    - id: feedback
      text: Feed the full test output back to Claude for one more round of revision.
      why: The output says that everything passes. Feedback helps when a sound suite is failing.
    - id: coverage
      text: Require full branch coverage, and revise the tests until they reach it.
      why: More of the wrong behaviour would be asserted. Coverage helps when paths are going untested.
    - id: second
      text: Have a second session read the code and write the tests in place of the first.
      why: It would still take its expectations from the code. A second session helps if it is given the criteria.

- id: refine-midnight-shift-hours
  page: edge-cases
  scenario: codegen
  sources: [guide]
  mockOnly: true
  stem: >-
    Payroll says that a timesheet function written by Claude Code is sometimes wrong. You have traced it to one shift,
    22:00 to 06:00 on the night the clocks went back: it returned 8 hours, and payroll pays the 9 that elapsed. Every
    ordinary shift is correct. Which request is likeliest to fix it in one round?
  options:
    - id: actual
      text: Give that shift's dates and zone with the returned 8, as a bug to fix.
      why: >-
        Claude can reproduce the 8, but must guess what payroll pays. That is the report to send when you do not know
        the right answer.
    - id: times
      text: Give that shift's start and end times with the expected 9, as a test to pass.
      why: >-
        On any other night those times make 8, so the test omits what causes the fault. Times would be enough for a
        bug at every midnight.
    - id: general
      text: Ask for a review of the function for time zone and daylight saving faults.
      why: >-
        Claude would have to find the case and guess whether clock or elapsed hours count. A review suits a fault that
        you cannot yet reproduce.
    - id: case
      text: Give that shift's dates, times and zone with the expected 9, as a test to pass.
      correct: true
      why: The exact input and wanted output make the fault reproducible and settle the policy.

- id: refine-search-box-review-notes
  page: together-or-in-turn
  scenario: codegen
  sources: [guide]
  stem: >-
    You have five review notes on a search page that Claude Code built. On the last page, sending every note at once
    gave a diff that nobody could check, and sending each alone led to fixes being redone. Which of these notes belong
    in the same message? Select two.
  options:
    - id: escape
      text: Result titles are not escaped, which is the most serious of the five.
      why: Severity is a reason to send it first. It would join the others only if its fix constrained theirs.
    - id: label
      text: The input has no accessible label, in the file that sends the queries.
      why: Sharing a file does not make fixes interact. The label is the same whatever the timing.
    - id: latency
      text: Results must start to appear within 200 ms of the last key press.
      correct: true
      why: This limits how long requests may be held back. Fixed alone, it invites a query on every key.
    - id: requests
      text: Every keystroke sends a query, so requests must be delayed or merged.
      correct: true
      why: Delaying requests changes how soon results can appear, so it has to be designed with the response target.
    - id: plural
      text: >-
        The count above the results reads "1 results" for a single match.
      why: This wording fix is unaffected by when queries are sent. It can go alone.

- id: refine-legacy-parser-port
  page: tests-first
  scenario: productivity
  sources: [guide, best-practices]
  stem: >-
    Your assistant is to port a legacy fixed-width parser. The old program's output is trusted, and you have sample
    files for normal and malformed records. The port must match it and finish the nightly file within five minutes.
    You want each round of revision to be driven by objective feedback. Which steps provide that? Select two.
  options:
    - id: interview
      text: Have the assistant interview you about the record layout between attempts.
      why: >-
        The old program already answers those questions, and an interview checks nothing. It suits undecided
        requirements.
    - id: snapshot
      text: Record the first port's results as the expected values for later rounds.
      why: That treats an unchecked port as the truth. Recording output is sound when the program is trusted.
    - id: self
      text: After each attempt, have the assistant rate how closely it matches the original.
      why: A rating is an opinion where a comparison is available. Judgement is for qualities that cannot be tested.
    - id: failures
      text: After each attempt, run every test and return the mismatches.
      correct: true
      why: Specific failures direct the next edit, and a full run catches regressions.
    - id: suite
      text: Build tests from the old program's results and the time limit before porting.
      correct: true
      why: The expectations come from a trusted source and cover behaviour, edges and performance.
