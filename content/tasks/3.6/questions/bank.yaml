- id: pipeline-readme-loop-stops
  page: print-mode
  scenario: productivity
  sources: [guide, headless]
  stem: >-
    An engineer scripts a chore: for each of 40 legacy packages, call `claude` with a prompt asking for a summary of
    its public API. Run from a terminal, the script produces a good summary of the first package and then sits there.
    It moves to the second only when the engineer types `/exit`. What change lets it run unattended?
  options:
    - id: continue
      text: "Pass `--continue` after the first package."
      why: >-
        That reuses the conversation and still opens it interactively. It suits steps that need the earlier history.
    - id: prompt
      text: End the prompt with an order to quit when done.
      why: >-
        The wait belongs to the interactive program, whatever the reply says. A prompt governs the content of the
        answer.
    - id: print
      text: "Run `claude` with `--print` in all of the calls."
      correct: true
      why: Each call then prints its answer and exits, and the loop moves on.
    - id: permissions
      text: "Pass `--allowedTools` with Read, Grep and Glob."
      why: The summary was finished, so no approval is pending. This helps when a run is being refused a tool.

- id: pipeline-envelope-holds-prose
  page: json-findings
  scenario: ci
  sources: [guide, headless]
  pair: pipeline-shape-or-substance
  stem: >-
    The review step runs `claude -p` with `--output-format json`. The output always parses, but the review inside is a
    single string whose layout varies: sometimes bullets, sometimes a table. The script that posts inline comments
    cannot find a file and line for about a fifth of the findings. What is the most dependable fix?
  options:
    - id: schema
      text: "Add `--json-schema`, so that a file, a line and a message are all required fields."
      correct: true
      why: The format flag gives only an envelope. The schema makes the review itself arrive as validated fields.
    - id: template
      text: Put a fixed layout for findings in CLAUDE.md, with two filled-in examples.
      why: That would reduce the variation without enforcing anything. It is enough when people read the output.
    - id: stream
      text: "Switch to `--output-format stream-json`, and read one finding from each line."
      why: Each line there is an event of the run, and the review is still prose. It suits showing progress.
    - id: second
      text: "Pipe the string to a second `claude -p` call that is asked to rewrite it as JSON."
      why: >-
        The second answer is just as unconstrained, at twice the calls. Conversion is for text whose source you cannot
        change.

- id: pipeline-valid-but-unwanted
  page: claude-md
  scenario: ci
  sources: [guide]
  pair: pipeline-shape-or-substance
  stem: >-
    Findings from the review job match their schema and land on the right lines. Developers dismiss 60% of them: they
    object to patterns that the team has deliberately adopted, such as returning error values instead of throwing.
    Local Claude Code sessions raise the same objections. The job's prompt is "Review this diff". What should you
    change first?
  options:
    - id: schema
      text: Tighten the schema with a required category, drawn from a fixed list of defect types.
      why: >-
        The same objections would arrive with a label on them. A schema is the fix when the shape of the output is at
        fault.
    - id: append
      text: "List the accepted patterns in the job's command, using `--append-system-prompt`."
      why: CI would improve and local sessions would not. That flag suits instructions meant for one job.
    - id: prior
      text: Feed each re-run the findings already posted on that pull request, to be left out.
      why: Every new pull request would still get the objections once. This cures repeats between pushes.
    - id: criteria
      text: Commit the accepted patterns and what merits a comment to the project's CLAUDE.md.
      correct: true
      why: Both CI and local sessions lack the team's criteria, and both load that file.

- id: pipeline-proposed-tests-familiar
  page: existing-tests
  scenario: ci
  sources: [guide]
  pair: pipeline-duplicate-or-trivial
  stem: >-
    A job pipes each changed source file to Claude Code and asks for test proposals. They use the right fixtures and
    probe meaningful edge cases, but maintainers reject 45% because the suite already checks the same scenario under
    another name. The suite gains dozens of tests a week. What is the best change?
  options:
    - id: suite
      text: Pipe in the module's test files too, so that the run can look for gaps in them.
      correct: true
      why: The run can avoid a scenario only if it can see that it is covered.
    - id: names
      text: Drop any proposal whose function name matches one that is in the repository.
      why: The duplicates have different names. A name filter catches only literal repeats.
    - id: coverage
      text: Include the module's coverage percentage in the input, and ask what would raise it.
      why: One number does not show which scenarios are covered. It can help choose which module to work on.
    - id: standards
      text: Expand CLAUDE.md with a definition of a valuable test and a rule against duplication.
      why: >-
        The proposals are already valuable, and the rule does not say what exists. Standards help when tests are
        trivial.

- id: pipeline-new-tests-rejected
  page: claude-md
  scenario: codegen
  sources: [guide]
  pair: pipeline-duplicate-or-trivial
  stem: >-
    Your team has Claude Code write tests, both locally and in a nightly job, always with the module's test file in
    context. The new tests overlap with nothing. Reviewers still reject half: many merely confirm that a constructor
    sets its fields, and others hand-build a database although a shared fixture exists elsewhere. What would help
    most?
  options:
    - id: more-tests
      text: Include the neighbouring modules' test files, to show what their authors wrote.
      why: >-
        It might stumble on the fixture, but would not learn that constructor tests are unwanted. More of the suite is
        the cure for overlap.
    - id: threshold
      text: Accept a generated test only when it raises the line coverage of its module.
      why: >-
        Trivial tests raise coverage, and so do ones with a hand-built database. The gate screens out redundant tests.
    - id: standards
      text: State in the root CLAUDE.md what is worth testing and which helpers are available.
      correct: true
      why: >-
        The missing knowledge is stable and needed everywhere: what the team values, and what it has already built.
    - id: rounds
      text: Give each night's run the tests rejected the night before, with an order to omit them.
      why: >-
        It would write other trivial tests, and local sessions would gain nothing. That suits the same proposal coming
        back.

- id: pipeline-five-pushes-five-threads
  page: re-review
  scenario: ci
  sources: [guide]
  pair: pipeline-repeat-or-silence
  stem: >-
    A pull request with five pushes has five separate threads about one unchecked return value, each worded
    differently and on a slightly different line. Every push triggers a full review in a clean container. The team
    wants the repeats gone, but still wants each run to say whether reported problems remain open. Which change
    achieves that?
  options:
    - id: prior
      text: Supply the earlier findings, so that the run can sort new problems from unresolved ones.
      correct: true
      why: The model can recognise one problem under different words, and can check whether it is still there.
    - id: rule
      text: Add a rule to CLAUDE.md against raising any problem twice on one pull request.
      why: A clean run does not know what was raised. A rule can work once that history is supplied.
    - id: latest
      text: Limit the review to what was changed by the latest push, and post all that it finds.
      why: >-
        Most repeats would stop, but nothing would check the older problems. It suits a team that tracks those by
        hand.
    - id: hash
      text: Hash each finding's path, line and text, and skip any hash that has been posted.
      why: Both the words and the line vary, so the hashes differ. This works for a linter's fixed messages.

- id: pipeline-quiet-rerun-merged
  page: re-review
  scenario: ci
  sources: [guide]
  pair: pipeline-repeat-or-silence
  mockOnly: true
  stem: >-
    Each re-review receives the full diff and the earlier findings, with the instruction "Do not mention any of these
    again". The merge gate passes when the latest run reports nothing serious. Last week an injection flaw was flagged
    on the first push, never fixed, and merged after a second push that corrected a typo. What should change?
  options:
    - id: resume
      text: Resume the first review's session for later pushes, keeping the same instruction.
      why: It would remember the flaw and still be told to keep quiet about it. Memory was not what was missing.
    - id: criteria
      text: Define injection flaws as serious in CLAUDE.md, with an example of vulnerable code.
      why: >-
        A serious finding would still be on the list not to be mentioned. Criteria help when severity is misjudged.
    - id: unfixed
      text: Ask for any listed problem that is still present, along with those not seen before.
      correct: true
      why: The instruction suppressed an open finding. Re-runs should report what is new and what is unaddressed.
    - id: whole
      text: Have each run read the changed files in full, as well as the diff that it is given.
      why: The flaw was seen and then excluded by instruction. More code helps when a defect lies outside the diff.

- id: pipeline-autofix-always-approved
  page: separate-reviewer
  scenario: ci
  sources: [guide, best-practices]
  stem: >-
    A job has Claude Code patch a failing build, saves the session id, and passes it to `--resume` for a review step.
    That step approved 58 of the last 60 patches. People later found defects in 14, most of them following from an
    assumption stated early in the patching transcript. How should the review step be invoked?
  options:
    - id: persona
      text: "With `--append-system-prompt` added, casting it as a sceptical reviewer."
      why: >-
        The sceptic would still hold the author's assumption. A role helps to focus a reviewer that is already
        separate.
    - id: transcript
      text: With no session flag, taking the diff and the patching transcript as input.
      why: The transcript brings the assumption back in. It is useful for auditing how the patch came about.
    - id: new
      text: With no session flag, taking the diff and the build's requirements as input.
      correct: true
      why: The assumption lives in the history. A session without that history has to judge the code as written.
    - id: fork
      text: "With `--fork-session` added, giving the review a session id of its own."
      why: The new id has a copy of the same history. Forking protects the original from later turns.

- id: pipeline-laptop-versus-runner
  page: claude-md
  scenario: codegen
  sources: [guide]
  mockOnly: true
  stem: >-
    A developer runs the team's review script on a laptop and gets comments that follow the team's error-handling
    rules. On the CI runner, the same script, commit, model and flags give generic comments that ignore those rules. A
    colleague's laptop, with a fresh clone, behaves like the runner. What is the likeliest cause?
  options:
    - id: tty
      text: The runner has no terminal, so project instructions are skipped.
      why: The colleague has a terminal and gets the same generic result. Loading does not depend on one.
    - id: user
      text: "The rules are in the first developer's `~/.claude/CLAUDE.md`."
      correct: true
      why: >-
        A user-level file is on one machine only. Moving the rules into the project's file gives them to all three.
    - id: print
      text: "The script's `-p` flag stops CLAUDE.md from being loaded."
      why: The same flags work on the first laptop, so no flag explains the difference.
    - id: long
      text: The committed CLAUDE.md is too long for the rules to be followed.
      why: All three would load the same file and suffer alike. Length is a suspect when rules are missed everywhere.

- id: pipeline-green-with-critical-findings
  page: json-findings
  scenario: ci
  sources: [guide, headless]
  stem: >-
    The review step runs `claude -p` with a JSON schema, and the merge gate relies on the step's exit status.
    Yesterday its output held two valid findings with severity `critical`, yet the step was green and the change
    merged. The team wants such findings to block a merge every time. What should you do?
  options:
    - id: forbid
      text: "Take `critical` out of the schema's enum, making those results invalid."
      why: The model would be steered to a permitted severity, hiding the problem. An enum is for limiting labels.
    - id: pipefail
      text: "Set `pipefail` in the job, to pass the command's own status to the runner."
      why: >-
        That status is zero, because the review succeeded. It matters when a failed run is masked by a later command.
    - id: prompt
      text: Tell Claude in the prompt to exit with status 1 on a critical finding.
      why: The reply does not set the process's exit status. A prompt is the place to define what counts as critical.
    - id: script
      text: Add a later step to the job that reads the findings and fails on that level.
      correct: true
      why: The exit status says whether the run worked. The findings are data, so code can apply the policy reliably.

- id: pipeline-dashboard-feed
  page: json-findings
  scenario: productivity
  sources: [guide, headless, cli-reference]
  stem: >-
    You are adding a nightly chore in which the Claude Code CLI, already run with `-p`, lists deprecated calls in a
    legacy service. A dashboard importer needs every entry to have a `path`, an integer `line` and a `replacement`,
    and it rejects a file that deviates. Which additions to the command provide that? Select two.
  options:
    - id: turns
      text: "`--max-turns 1`, to prevent commentary"
      why: It cuts the search short and does not affect the format. It is for bounding a run.
    - id: append
      text: "`--append-system-prompt`, naming the three fields"
      why: That asks for the shape and enforces nothing. It is useful for explaining what a good replacement is.
    - id: verbose
      text: "`--verbose`, to include every field"
      why: It adds detail about the run and leaves the answer's shape alone.
    - id: schema
      text: "`--json-schema`, with the three fields required"
      correct: true
      why: It holds the answer to the importer's shape.
    - id: format
      text: "`--output-format json`"
      correct: true
      why: It makes the run print a machine-readable envelope that carries the answer.

- id: pipeline-findings-without-lines
  page: json-findings
  scenario: ci
  sources: [guide]
  mockOnly: true
  stem: >-
    Your review job passes a schema in which each finding requires `path` and `problem`, while `line` is optional.
    Every output validates. About 15% of findings omit `line` and mention the location in the `problem` text, so the
    comment API refuses them. All of them concern one specific line. What is the most direct fix?
  options:
    - id: general
      text: Post those findings as general comments instead.
      why: They would lose their place in the diff. That is right for findings about the change as a whole.
    - id: require
      text: "Add `line` to the schema's required list."
      correct: true
      why: >-
        Validation permits exactly what the schema permits. Every finding has a line, so requiring it forces no
        invention.
    - id: regex
      text: "Recover `line` from the text of those findings."
      why: >-
        That brings back the scraping that a schema is meant to end. It is a last resort for output you cannot shape.
    - id: retry
      text: Rerun the review whenever validation fails.
      why: Validation is not failing. A retry helps once the schema rejects the bad case.

- id: pipeline-inputs-for-second-look
  page: re-review
  scenario: ci
  sources: [guide]
  stem: >-
    Claude Code wrote a feature in one pipeline job, and another job reviewed it and posted seven comments. A
    developer has now pushed fixes for some of them. The re-review must judge the code independently, confirm what is
    still wrong and avoid duplicate threads. The project's CLAUDE.md is loaded. What else should it receive? Select
    two.
  options:
    - id: diff
      text: The whole diff of the pull request as it now stands
      correct: true
      why: It needs the current code both to recheck old problems and to find new ones.
    - id: author
      text: The session in which the feature was written
      why: That carries the author's assumptions. It is the session to resume for further implementation.
    - id: findings
      text: The seven findings, each with an identifier
      correct: true
      why: With these it can tell a new problem from one that already has a thread.
    - id: count
      text: The number of earlier comments, as a cap on new ones
      why: A count does not identify a duplicate, and a cap could hide a new bug.
    - id: messages
      text: The new commit messages, in place of the changed code
      why: A message claims a fix and does not show one. Messages are enough for drafting a changelog.

- id: pipeline-pre-push-hook-misses
  page: separate-reviewer
  scenario: codegen
  sources: [guide, best-practices]
  mockOnly: true
  stem: >-
    Developers write features with Claude Code, and a pre-push script then runs `claude -p --continue "Review the
    branch"`. It rarely objects. CI reviews the same commits minutes later, with the same model, prompt and CLAUDE.md
    but no `--continue`, and finds real bugs in a quarter of them. What best explains the gap?
  options:
    - id: turns
      text: "The local review is held to a single turn by `-p`, and so cannot open any files."
      why: "A `-p` run can take many turns and use tools. It is limited only if you set a limit."
    - id: history
      text: The local review picks up the author's history, so its premises go unquestioned.
      correct: true
      why: That history is the one stated difference. Removing the flag gives the local review the same fresh view.
    - id: memory
      text: The CI review remembers bugs from earlier pull requests, and looks for them again.
      why: A new run remembers no earlier one. It would know of them only if the job supplied them.
    - id: standards
      text: The local review loses the project's standards, since continuing skips CLAUDE.md.
      why: Continuing a session does not skip that file, and both runs have it.
