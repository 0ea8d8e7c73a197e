- id: skills-flake-triage-not-found
  page: slash-commands
  scenario: ci
  sources: [guide, skills, headless]
  pair: skills-whose-command
  stem: >-
    A new pipeline step runs `claude -p "/triage-flakes"` on a hosted runner with a fresh checkout, and the command is
    not recognised. It works on its author's laptop, in every repository there. The prompt is revised most weeks, and
    each branch should run its own revision. What is the best fix?
  options:
    - id: memory
      text: >-
        Put the prompt in the root CLAUDE.md, under a `/triage-flakes` heading.
      why: >-
        A heading defines no command, and every session would load the text. CLAUDE.md is for standing instructions.
    - id: image
      text: >-
        Bake the prompt into the runner image, under `~/.claude/commands/`.
      why: >-
        The command would resolve, with one revision for all branches. That suits a fixed command that belongs to the
        machine.
    - id: config
      text: >-
        Declare the prompt in `.claude/config.json`, under a `commands` key.
      why: Claude Code has no such registry. A command is defined by a Markdown file in a commands folder.
    - id: project
      text: >-
        Put the prompt in the repository's `.claude/commands/`.
      correct: true
      why: >-
        It works across the author's repositories because it is in a home folder. In the checkout, it reaches the
        runner and is versioned with each branch.

- id: skills-timesheet-in-six-repos
  page: slash-commands
  scenario: codegen
  sources: [guide, skills]
  pair: skills-whose-command
  stem: >-
    You wrote `/timesheet`, which summarises your day's commits in the format that your agency bills by. You need it
    in six client repositories, with more to come. It was committed to the first one, and that client's engineers have
    asked why it appears in their command menu. Where should it live?
  options:
    - id: home
      text: >-
        In `~/.claude/commands/`, with the committed copy deleted.
      correct: true
      why: One personal file serves every repository that you open and appears in nobody else's menu.
    - id: skill
      text: >-
        In each repository's `.claude/skills/`, under a name of your own.
      why: A project skill is as visible as a project command. It would be right if the clients' engineers wanted it.
    - id: memory
      text: >-
        In `~/.claude/CLAUDE.md`, as a section about billing.
      why: It would load in all your sessions and give you no command. That file suits preferences that always apply.
    - id: ignored
      text: >-
        In each repository's `.claude/commands/`, ignored by git.
      why: >-
        It would be private, with six copies to maintain and another for each new client. That can do for a command
        tied to one checkout.

- id: skills-key-rotation-runbook
  page: skill-or-claude-md
  scenario: codegen
  sources: [guide, skills]
  pair: skills-how-often
  stem: >-
    A 260-line runbook for rotating signing keys makes up most of the project's CLAUDE.md. Whoever is on call performs
    it once a quarter, by asking Claude to. In everyday sessions it uses context, and Claude has twice suggested
    rotation steps during unrelated work on authentication. What should you do with the runbook?
  options:
    - id: scoped
      text: >-
        Move it to a rule with `paths` set to `auth/**`.
      why: >-
        It would load in the very authentication work that it disturbs. Path rules suit conventions for those files.
    - id: skill
      text: >-
        Move it to a skill in the repository's `.claude/skills/`.
      correct: true
      why: A skill's body loads when the job is asked for, and everyone on the rota has it.
    - id: import
      text: >-
        Move it to `docs/` and import it from CLAUDE.md with `@`.
      why: An import still loads with CLAUDE.md. It is a way to reuse text that is always needed.
    - id: personal
      text: >-
        Move it to `~/.claude/skills/` on the laptop of the runbook's owner.
      why: The rest of the rota would lose it. That would fit if one person always did the job.

- id: skills-tenant-filter-missed
  page: skill-or-claude-md
  scenario: productivity
  sources: [guide, skills]
  pair: skills-how-often
  stem: >-
    Every query in your product must filter by tenant, and queries turn up in all kinds of files and chores. The
    four-line convention is in a project skill, `tenant-safety`. Logs show that your assistant follows it whenever the
    skill is invoked, which is in about a third of the sessions that write queries. What is the best change?
  options:
    - id: onboard
      text: Tell engineers to invoke the skill at the start of database work.
      why: That depends on people predicting every query. Manual invocation suits a job that someone sets out to do.
    - id: fork
      text: >-
        Set `context: fork` on the skill so that it gets a clean context.
      why: The skill works when it runs; the trouble is that it seldom does. Forking is for verbose work.
    - id: description
      text: Rewrite the skill's description to list more kinds of database work.
      why: >-
        Invocation might rise, but would remain a choice. That is the fix for an occasional workflow that Claude fails
        to recognise.
    - id: memory
      text: Move the text of the skill to the root CLAUDE.md, and delete the skill.
      correct: true
      why: It is short and always applies, so it should load without anyone having to choose it.

- id: skills-licence-scan-mid-feature
  page: context-fork
  scenario: codegen
  sources: [guide, skills]
  pair: skills-fork-or-inline
  stem: >-
    Engineers run the `/licence-scan` skill partway through feature work. It opens about 200 package manifests and
    ends with a five-line verdict, which is all that anyone uses. Afterwards the session is close to its context
    limit, and Claude loses track of design decisions made before the scan. Which change to the skill helps most?
  options:
    - id: fork
      text: >-
        Add `context: fork` to its frontmatter.
      correct: true
      why: The manifests are read in a subagent, and only the verdict joins the conversation.
    - id: compact
      text: >-
        Have it end by telling the engineer to run `/compact`.
      why: >-
        Compaction summarises the design decisions along with the noise. It is a remedy once a context is already
        full.
    - id: split
      text: Move its long instructions into a supporting file in the skill's folder.
      why: >-
        The 200 manifests would still be read here. Supporting files help when `SKILL.md` itself is too large.
    - id: shorter
      text: Tell it to cut the final verdict down to a single line.
      why: The space goes on reading manifests. A shorter report helps when the report itself is the bulk.

- id: skills-decision-record-generic
  page: context-fork
  scenario: codegen
  sources: [guide, skills]
  pair: skills-fork-or-inline
  stem: >-
    Your `/record-decision` skill should write up the design just discussed, including the options that were rejected,
    as one page. The team recently gave all its skills the same frontmatter: `context: fork`,
    `allowed-tools: Read, Write` and an `argument-hint` asking for a title. Since then the records have been generic
    and mention nothing that was said. What should you change?
  options:
    - id: instruct
      text: Tell the skill, in its body, to reread the discussion.
      why: The subagent has no discussion to reread. This could help an inline skill that skimmed it.
    - id: hint
      text: >-
        Remove `argument-hint`, so that a title is not its only input.
      why: >-
        That field concerns what the user types and has no bearing on what else the skill sees. Drop it from a skill
        with no parameters.
    - id: inline
      text: >-
        Remove `context: fork`, and leave the other two fields as they are.
      correct: true
      why: >-
        The discussion is this skill's input, and a forked skill does not receive it. There is no noise here to
        isolate.
    - id: tools
      text: >-
        Add `Grep` and `Glob` to `allowed-tools`, so it can find the details.
      why: >-
        Those search files, and the design was only discussed. They would help if the decisions were written down in
        the repository.

- id: skills-scaffold-with-own-notes
  page: personal-variant
  scenario: productivity
  sources: [guide, skills]
  pair: skills-mine-or-ours
  stem: >-
    The team's `/scaffold` skill generates service boilerplate and is updated often. One engineer wants a version that
    adds verbose tracing, for throwaway prototypes in several repositories. Nobody else wants it, and the engineer
    must still run the current team version for production services. How should it be set up?
  options:
    - id: memory
      text: >-
        As a line in `~/.claude/CLAUDE.md` that adds tracing to all scaffolding.
      why: Production services would get the tracing too. The user file suits a preference without exceptions.
    - id: renamed
      text: >-
        As a personal skill, `~/.claude/skills/scaffold-traced/SKILL.md`.
      correct: true
      why: The home folder keeps it private and available everywhere. The new name leaves the team's skill reachable.
    - id: same-name
      text: >-
        As a personal skill with the team's name, `~/.claude/skills/scaffold/SKILL.md`.
      why: >-
        With one name for two skills, the engineer cannot choose between them. It would do only if one were never
        needed.
    - id: project
      text: >-
        As a second project skill, `.claude/skills/scaffold-traced/SKILL.md`.
      why: That gives it to the whole team, in one repository. It would be right if others wanted it.

- id: skills-better-copy-on-one-laptop
  page: personal-variant
  scenario: productivity
  sources: [guide, skills]
  mockOnly: true
  pair: skills-mine-or-ours
  stem: >-
    The shared `/trace-call` skill misses calls made through the legacy message bus, and gives everyone incomplete
    maps. You fixed that in a renamed copy in your home folder, and a month of use has shown no drawback. Colleagues
    keep asking you to run it for them, and new hires know only the shared one. What should you do?
  options:
    - id: circulate
      text: Send colleagues your copy to install in their home folders.
      why: >-
        New hires would still get the faulty one, and the copies would drift. Personal skills suit individual taste.
    - id: upstream
      text: Merge your fix into the project's skill and retire the variant.
      correct: true
      why: The change corrects a fault that affects everyone, so it belongs in the version that everyone receives.
    - id: second
      text: Commit your copy beside the shared skill, under its new name.
      why: >-
        The familiar command would go on giving incomplete maps. Two skills make sense when both behaviours are
        wanted.
    - id: memory
      text: Commit your copy's steps to the project's CLAUDE.md as a correction.
      why: Every session would load them while the skill stayed wrong. CLAUDE.md is for standards that always apply.

- id: skills-discarded-designs-return
  page: context-fork
  scenario: codegen
  sources: [guide, skills]
  mockOnly: true
  stem: >-
    The `/alternatives` skill takes a problem statement as its argument, sketches eight designs and recommends one.
    Engineers then implement the recommendation in the same session, which has plenty of context left. Reviewers keep
    finding names and fragments from the seven discarded sketches in the code. The team values the breadth of the
    search. What is the best change?
  options:
    - id: forget
      text: Have the skill end by telling Claude to disregard the other designs.
      why: >-
        The sketches remain in context, where they can still have an effect. A reminder is a fallback when the
        material has to stay.
    - id: fewer
      text: Have the skill sketch three designs and recommend one of them.
      why: That gives up the breadth and still leaves two rejects in view. It would help if the search took too long.
    - id: label
      text: Have the skill mark each of the losing designs as rejected, with reasons.
      why: That adds more text about the wrong designs. It is useful when people need a record of the comparison.
    - id: fork
      text: Run the skill in a subagent that hands back just the winning design.
      correct: true
      why: >-
        With `context: fork`, the rejected sketches never enter the conversation in which the code is written.

- id: skills-release-audit-on-every-pull
  page: skill-or-claude-md
  scenario: ci
  sources: [guide, skills, headless]
  mockOnly: true
  stem: >-
    Two jobs run Claude Code from the same checkout: a review of every pull request, and a monthly accessibility
    audit. Both sets of instructions are in CLAUDE.md, and the audit's 300 lines now cause off-topic comments on
    backend changes. Engineers' local sessions should keep following the 20 lines of coding standards that reviews
    use. How should you divide the text?
  options:
    - id: both-skills
      text: Make the standards and the audit two skills, and have each job invoke the one it needs.
      why: >-
        Both jobs would work, but local sessions would lose the standards unless something invoked them. That suits
        two occasional workflows.
    - id: both-imports
      text: >-
        Make the standards and the audit two files in `docs/`, and import each from CLAUDE.md.
      why: >-
        Imports load with CLAUDE.md, so reviews would still see the audit. They suit text shared among several files.
    - id: audit-skill
      text: Leave the standards where they are, and make the audit a skill that the monthly job invokes.
      correct: true
      why: The standards still load everywhere, and the audit loads only in the job that asks for it.
    - id: both-rules
      text: >-
        Make the standards and the audit two plain files in `.claude/rules/`, one for each job.
      why: Plain rule files all load in every job. They help with upkeep when all of the text always applies.

- id: skills-seed-data-wrong-order
  page: argument-hint
  scenario: codegen
  sources: [guide, skills]
  stem: >-
    The team's `/seed-data` skill needs a fixture set and a row count, and works well when it gets both. Engineers who
    pick it from the slash menu often supply neither, and say that nothing at the prompt told them it took parameters.
    Which change to its `SKILL.md` addresses their complaint?
  options:
    - id: placeholder
      text: >-
        Put `$ARGUMENTS` on the first line of the body.
      why: >-
        A placeholder controls where typed values land, and the engineer never sees it. It helps when supplied values
        are misread.
    - id: hint
      text: >-
        Name the two values in an `argument-hint` field.
      correct: true
      why: That field exists to tell the person invoking a skill which parameters it expects.
    - id: parameters
      text: >-
        List the two values in a `parameters` field.
      why: Skill frontmatter has no such field, so the menu would show nothing new.
    - id: schema
      text: >-
        Mark the two values as required in an `input_schema` field.
      why: >-
        That belongs to a tool definition in the API, where it tells the model what to send. Skills have no such
        field.

- id: skills-unused-asset-report-deletes
  page: allowed-tools
  scenario: productivity
  sources: [guide, skills]
  stem: >-
    Overnight, your assistant runs an `/unused-assets` skill that finds images no code refers to and saves the list to
    a file. Its frontmatter has `allowed-tools: Read, Write, Bash`, and the host refuses shell commands and writes
    unless that field lists them. Last night the skill removed 31 images. Which change prevents a repeat and keeps the
    job working?
  options:
    - id: readers
      text: >-
        Change the list to `Read, Grep, Glob`.
      why: >-
        Nothing could be deleted, and the report could not be saved either. This is the list for a skill that answers
        in the chat.
    - id: instruct
      text: Keep the list, and forbid deletions in the skill's body.
      why: That lowers the odds and leaves the shell open. An instruction is enough where a slip would be harmless.
    - id: narrow
      text: >-
        Change the list to `Read, Grep, Glob, Write`.
      correct: true
      why: >-
        The shell is what removed the files. `Grep` and `Glob` take over the searching, and `Write` still saves the
        report.
    - id: fork
      text: >-
        Keep the list, and isolate the skill with `context: fork`.
      why: >-
        A fork isolates the conversation, and the subagent works on the same files. It is the fix for verbose output.

- id: skills-five-candidates-for-isolation
  page: context-fork
  scenario: codegen
  sources: [guide, skills]
  mockOnly: true
  stem: >-
    Long Claude Code sessions on your team keep filling their context, and someone proposes adding `context: fork` to
    all five project skills. You want to add it only where it will save space without making the skill less useful.
    Which skills should get it? Select two.
  options:
    - id: walkthrough
      text: One that opens a module's files so that the engineer can then discuss them line by line.
      why: The file contents are what the session needs afterwards. Fork it if a summary would do.
    - id: style
      text: One that supplies the API naming guidelines for Claude to apply as it goes on coding.
      why: >-
        Those must be in the context that writes the code. A fork would fit if it audited finished code against them.
    - id: handover
      text: One that turns the current session's findings into a note for the next engineer.
      why: >-
        Its input is the conversation, which a forked skill does not get. It could be forked if the findings were in a
        file.
    - id: cycles
      text: One that reads every module's imports and lists the dependency cycles.
      correct: true
      why: The reading is large and disposable, and needs nothing from the conversation.
    - id: logs
      text: One that searches a week of build logs for a given error and reports when it first appeared.
      correct: true
      why: It has a self-contained task, bulky input and a short result.

- id: skills-moving-review-onto-runners
  page: skill-or-claude-md
  scenario: ci
  sources: [guide, skills, headless]
  stem: >-
    You are moving two workflows from your laptop to hosted runners, which start with an empty home folder and a fresh
    checkout. One is the command `~/.claude/commands/pr-summary.md`. The other is the skill in
    `~/.claude/skills/gen-tests/`, whose `SKILL.md` refers to a template beside it. Jobs will invoke both by name.
    What must you commit? Select two.
  options:
    - id: rule
      text: >-
        The test template, as `.claude/rules/gen-tests.md`.
      why: It would load in every session and be missing from where the skill looks. That folder is for conventions.
    - id: folder
      text: >-
        The whole test-writing folder, as `.claude/skills/gen-tests/`.
      correct: true
      why: >-
        The skill needs its `SKILL.md` and the template that it refers to.
    - id: imports
      text: >-
        An `@` import for each of the two prompts, in the root `CLAUDE.md`.
      why: That would load both texts in every job and define neither name. Imports are for standing instructions.
    - id: config
      text: >-
        A list of both names, as `.claude/config.json`.
      why: No such registry exists. Commands and skills are found by their location.
    - id: command
      text: >-
        The summary prompt, as `.claude/commands/pr-summary.md`.
      correct: true
      why: A file in the project's commands folder defines the command for any checkout.
