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
      text: >-
        Paste the bot's earlier comments into each run's prompt, to be checked against the code.
      correct: true
      why: >-
        The model can recognise one problem under different words, and can check whether it is still there.
    - id: rule
      text: >-
        Add a rule to CLAUDE.md that a repeated problem is to be listed as open, with no new thread.
      why: >-
        A clean run does not know what was raised. The rule can work once that history is supplied.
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
    again", which ended a flood of duplicate threads. The merge gate passes when the latest run reports nothing
    serious. Last week an injection flaw was flagged on the first push, never fixed, and merged after a second push
    that corrected a typo. What should change?
  options:
    - id: withhold
      text: >-
        Stop passing in the earlier findings, so that each run reports all that it can see.
      why: >-
        The flaw would probably be raised again, and so would every duplicate. That suits a job whose output is not
        posted.
    - id: criteria
      text: Define injection flaws as serious in CLAUDE.md, with an example of vulnerable code.
      why: >-
        A serious finding would still be on the list not to be mentioned. Criteria help when severity is misjudged.
    - id: unfixed
      text: >-
        Ask for the ids of listed problems that are still present, along with any new ones.
      correct: true
      why: >-
        The instruction suppressed an open finding. With its id, the gate can count it and the script can keep to the
        existing thread.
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
    - id: output-schema
      text: >-
        `--output-schema`, with the three fields required
      why: >-
        Claude Code has no such flag, although the schema itself is what the importer needs.
    - id: append
      text: "`--append-system-prompt`, naming the three fields"
      why: That asks for the shape and enforces nothing. It is useful for explaining what a good replacement is.
    - id: json
      text: >-
        `--response-format json`
      why: >-
        Claude Code has no such flag. The format of a print run is set by `--output-format`.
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
    Your review job's schema describes an object with a `findings` array, whose entries have the properties `path`,
    `line` and `problem`. Every output validates. Yet about 15% of findings omit `line` and mention the location in
    the `problem` text, so the comment API refuses them. All of them concern one specific line. What is the most
    dependable fix?
  options:
    - id: minimum
      text: >-
        Give `line` the type `integer` and a `minimum` of 1.
      why: >-
        Those constraints apply only when the field is present. They would stop a value such as "near the top".
    - id: require
      text: >-
        Add `line` to the `required` list under the array's `items`.
      correct: true
      why: >-
        A listed property is optional until it is required. Every finding has a line, so requiring it forces no
        invention.
    - id: top-level
      text: >-
        Add `line` to the `required` list at the schema's top level.
      why: >-
        That demands one `line` beside the array and leaves each finding free to omit it. It suits a field about the
        whole review.
    - id: instruction
      text: >-
        State in CLAUDE.md that `line` is required in each finding.
      why: >-
        Omissions would be rarer and would still validate. That file is the place to say what deserves a finding.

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
    - id: resolved
      text: >-
        The developer's list of fixed comments, as ones to skip
      why: >-
        A claimed fix may be incomplete, and the run is meant to confirm what is still wrong.
    - id: latest
      text: >-
        The diff of the latest push, as the code to be reviewed
      why: >-
        It leaves out the code behind any comment that was not touched. It would do if older findings were tracked by
        hand.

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
      text: >-
        Continuing confines the local review to the files edited in the session's last turn.
      why: >-
        The flag loads a history and puts no limit on what the run may read. Scope is set by the prompt and the tools.
    - id: history
      text: >-
        Continuing has the local review start from the premises that shaped the code.
      correct: true
      why: >-
        It loads the author's conversation, so those decisions go unquestioned. Removing the flag gives it the same
        fresh view as CI.
    - id: memory
      text: >-
        Continuing with `-p` allows the local review one turn, too few to open any files.
      why: >-
        A `-p` run can take many turns, continued or not. It is limited only if you set a limit.
    - id: standards
      text: >-
        Continuing makes the local review skip CLAUDE.md, and with it the team's criteria.
      why: >-
        A continued session has that file too. Missing criteria would be a suspect if the file were not in the
        checkout.
