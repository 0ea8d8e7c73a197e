- id: layers-retry-helper-after-laptop-swap
  page: not-shared
  scenario: codegen
  sources: [guide, memory]
  pair: layers-whose-rule
  stem: >-
    Since your laptop was replaced, Claude Code has stopped wrapping database calls in the `with_retry` helper. Two
    colleagues say it never did for them. Team policy requires the helper in all eleven services, and the policy's
    wording changes every few months. No Markdown file in the repository mentions it. Where should the instruction go?
  options:
    - id: root
      text: In the root CLAUDE.md of the repository that holds the services.
      correct: true
      why: >-
        The rule lived in your old user file. Committed at project level, it and its revisions reach everyone in every
        service.
    - id: restore
      text: >-
        In `~/.claude/CLAUDE.md`, written there by the laptop setup script.
      why: >-
        Each machine would get a copy that goes stale at the next revision. The user file suits a preference that
        belongs to one person.
    - id: home-import
      text: >-
        In `~/.claude/db.md`, imported by the project's CLAUDE.md.
      why: >-
        Git would carry the import line and leave its target behind. That arrangement is for text that each person
        supplies.
    - id: beside
      text: In a CLAUDE.md committed in the folder that defines the helper.
      why: >-
        That covers work on the helper, while the calls are written in eleven other places. It would suit rules for
        maintaining the helper.

- id: layers-unwanted-tutorials
  page: three-layers
  scenario: codegen
  sources: [guide, memory]
  pair: layers-whose-rule
  stem: >-
    An engineer who is learning Rust committed a line to the root CLAUDE.md: explain each borrow-checker fix at
    length. Five colleagues now complain of tutorials in their sessions. The engineer still wants the explanations,
    here and in three other repositories that the team maintains. What should happen to the line?
  options:
    - id: crate
      text: Move it to a CLAUDE.md in the crates that the engineer works on most.
      why: >-
        Colleagues would still get it in those crates, and the engineer would lose it elsewhere. Directory files suit
        rules about the code.
    - id: rule
      text: >-
        Move it to `.claude/rules/teaching.md` in each repository.
      why: >-
        A topic file is shared like the root file, so the tutorials would spread. It would fit if the whole team
        wanted them.
    - id: dot
      text: >-
        Move it to `.claude/CLAUDE.md` in each of the four checkouts.
      why: Without the tilde this is still the shared project level. It is a fine home for team instructions.
    - id: user
      text: >-
        Move it to the user-level `~/.claude/CLAUDE.md` of the engineer who wrote it.
      correct: true
      why: The user file follows one person into every repository and reaches nobody else.

- id: layers-runner-pool-verdicts
  page: not-shared
  scenario: ci
  sources: [guide, memory]
  stem: >-
    Your review job runs on four self-hosted runners, each starting from a clean checkout with the same command. One
    runner flags missing licence headers, in every repository that it reviews. The other three never do, even on the
    same commit. An engineer once logged in to that runner and used Claude Code there. Where is the instruction
    likeliest to be?
  options:
    - id: dot
      text: >-
        In `.claude/CLAUDE.md`, in the repository that the engineer opened.
      why: That is a project file. Committed, it would reach all four runners, and in that one repository only.
    - id: local
      text: >-
        In `CLAUDE.local.md`, in the repository that the engineer opened.
      why: >-
        That file is private, but covers one project and would not survive a clean checkout. It fits a quirk of one
        working copy.
    - id: user
      text: >-
        In `~/.claude/CLAUDE.md`, under the account that the job uses.
      correct: true
      why: The behaviour follows one account across repositories. A clean checkout does not reset the home folder.
    - id: laptop
      text: >-
        In `~/.claude/CLAUDE.md`, on the laptop that the engineer used.
      why: >-
        A user file is read on the machine where Claude Code runs. This one would explain the engineer's own local
        reviews.

- id: layers-drifting-event-standard
  page: imports
  scenario: codegen
  sources: [guide, memory]
  pair: layers-some-or-all
  stem: >-
    Of fourteen packages in a monorepo, five publish events, and each of the five has a pasted copy of the event
    standard in its CLAUDE.md. The copies have drifted, so Claude generates three envelope formats. Maintainers want
    to decide for themselves which standards their package takes, and the other nine want no event guidance. Which
    arrangement fits?
  options:
    - id: package-import
      text: >-
        Have each publisher's own CLAUDE.md pull in a single shared document with an `@` reference.
      correct: true
      why: There is one copy to edit, and each maintainer opts in with a line in the package's own file.
    - id: one-package
      text: Keep the standard in the event broker package's CLAUDE.md, and delete the copies.
      why: >-
        It would load for work on the broker and be missing where events are published. That fits rules about the
        broker's own code.
    - id: topic
      text: >-
        Keep one standards file in `.claude/rules/`, with no frontmatter, and delete the copies.
      why: A plain rule file loads for everyone and gives maintainers no choice. It suits a repository-wide topic.
    - id: root-import
      text: >-
        Keep one standards file, and reference it with `@` from the repository's root CLAUDE.md.
      why: >-
        The drift ends, but all fourteen packages load it. That would be right for a standard that applies everywhere.

- id: layers-colliding-edits
  page: topic-files
  scenario: codegen
  sources: [guide, memory]
  pair: layers-some-or-all
  stem: >-
    The root CLAUDE.md covers security, logging and commit style, and every section applies to all code in the
    repository. Three groups maintain it. Their pull requests keep colliding, and the security group cannot be made
    sole reviewer of its section, because ownership is assigned per file. New packages appear monthly. How should you
    restructure it?
  options:
    - id: skills
      text: >-
        Turn each subject into a skill under `.claude/skills/`.
      why: A skill's text loads only when it is invoked, and these always apply. Skills suit occasional procedures.
    - id: topics
      text: >-
        Give each subject its own file under `.claude/rules/`.
      correct: true
      why: Each group gets a file to own, and all three still load everywhere, new packages included.
    - id: opt-in
      text: >-
        Put each subject in `standards/` for packages to import as they see fit.
      why: >-
        Ownership improves, but a package that forgets the import loses rules meant for all code. Opting in suits
        standards that only some need.
    - id: folders
      text: Give each group a CLAUDE.md in the folder of the library it maintains.
      why: Universal rules would shrink to three subtrees. This fits rules that concern those libraries alone.

- id: layers-two-sessions-one-branch
  page: what-is-loaded
  scenario: codegen
  sources: [guide, memory]
  pair: layers-loaded-or-not
  stem: >-
    Two engineers ask Claude Code for similar endpoints on the same branch. One always gets the team's pagination
    wrapper and the other never does. The repository has nine CLAUDE.md files, both engineers keep personal ones, and
    nobody remembers where pagination is described. What should you do first?
  options:
    - id: sharpen
      text: Have both add an exact, checkable pagination instruction to their personal files.
      why: >-
        That hides the cause and leaves a team rule in two home folders. Sharper wording helps once you know that a
        vague rule is loading.
    - id: compare
      text: Have both list the memory files that their sessions have loaded, and compare the lists.
      correct: true
      why: >-
        A steady difference between two people points to different inputs. The comparison shows which file, before
        anything is changed.
    - id: merge
      text: Merge the nine files into the root one, so that both sessions start with the same text.
      why: >-
        It builds a monolith and still misses a rule in a personal file. Promoting one rule makes sense after you have
        found it.
    - id: hook
      text: Add a hook that rejects any new endpoint that has been written without the pagination wrapper.
      why: >-
        That is machinery ahead of a one-minute diagnosis. A hook is for a rule that loads and still must never be
        missed.

- id: layers-errors-handled-properly
  page: what-is-loaded
  scenario: productivity
  sources: [guide, memory]
  pair: layers-loaded-or-not
  stem: >-
    Your boilerplate assistant should wrap failures in `AppError`, but does so in about half of its handlers, for
    every engineer and in every folder. Logs show that good and bad runs load the same single CLAUDE.md, 60 lines
    long. Its only line on the matter is "Handle errors the house way." What is the best next step?
  options:
    - id: concrete
      text: Reword the line so that a reviewer could check a handler against it.
      correct: true
      why: >-
        The file arrives every time, but leaves Claude to guess what the house way is. Name `AppError` and say when to
        use it.
    - id: topic
      text: >-
        Move the line into a file of its own, `.claude/rules/error-handling.md`.
      why: The same vague words would load from a new place. Splitting helps when a file is too large to maintain.
    - id: emphasis
      text: Move the line to the top of the file, and mark it as important.
      why: >-
        Claude would give more weight to words that it still cannot interpret. Emphasis can help a clear rule that
        gets overlooked.
    - id: nested
      text: Repeat the line in a CLAUDE.md inside each folder that contains handlers.
      why: Repetition supplies no missing meaning. Directory files help when folders need different instructions.

- id: layers-legacy-idioms-spread
  page: three-layers
  scenario: productivity
  sources: [guide, memory]
  mockOnly: true
  pair: layers-narrow-or-widen
  stem: >-
    Your assistant serves a repository where everything is Python 3 except `mainframe-bridge/`, which must stay on
    Python 2. Guidance for that folder sits in the project CLAUDE.md, and Python 2 idioms now turn up in boilerplate
    for other services. Any engineer may be asked to patch the bridge. Where does the guidance belong?
  options:
    - id: imported
      text: >-
        In a committed `mainframe-bridge/NOTES.md` that the project file imports.
      why: >-
        An import loads with the importing file, wherever its target sits. It would do for text that every service
        needs.
    - id: directory
      text: In a committed CLAUDE.md inside that folder.
      correct: true
      why: It reaches whoever works in that subtree and stays out of unrelated work.
    - id: user
      text: In the user-level CLAUDE.md of the bridge's usual maintainers.
      why: >-
        Others would patch the bridge without it, and the maintainers would carry it everywhere. That level is for
        personal preferences.
    - id: topic
      text: >-
        In a plain `.claude/rules/mainframe-bridge.md`.
      why: >-
        A file's name does not limit where it applies. Without `paths` it suits a topic for the whole repository.

- id: layers-clock-fixture-one-service
  page: three-layers
  scenario: ci
  sources: [guide, memory]
  mockOnly: true
  pair: layers-narrow-or-widen
  stem: >-
    A nightly job starts a fresh session for each of twelve services and writes tests. All should use the shared fake
    clock, but only the tests for `services/orders` do; the rest sleep and are flaky. The instruction is in
    `services/orders/CLAUDE.md`, among notes on order states. Engineers' local sessions need it too. What is the best
    fix?
  options:
    - id: promote
      text: Move the clock instruction to the root CLAUDE.md of the project.
      correct: true
      why: A rule for every service belongs at the level that every session loads, in CI and on laptops.
    - id: start-there
      text: >-
        Start each of the nightly sessions from the `services/orders` folder.
      why: >-
        That loads unrelated order notes and does nothing for engineers. Starting there suits work on that service.
    - id: runner
      text: Add the clock instruction to the runner's user-level CLAUDE.md.
      why: The job would improve and local sessions would not. That file suits something peculiar to the machine.
    - id: import-all
      text: Import the orders CLAUDE.md from the project-level CLAUDE.md.
      why: Every service would also get the notes on order states. Import a whole file when all of it applies.

- id: layers-startup-size-unchanged
  page: imports
  scenario: productivity
  sources: [guide, memory]
  mockOnly: true
  stem: >-
    To shrink the assistant's starting context, you cut the root CLAUDE.md from 1,100 lines to 40. The rest went into
    six files under `standards/`, each relevant to one or two packages, and the root file references all six with `@`.
    The token count at the start of a session has barely moved. What would bring it down?
  options:
    - id: conditions
      text: Precede each reference with a sentence that tells Claude which packages it should be applied to.
      why: >-
        The text is loaded before Claude reads the condition. Such a sentence can clarify scope, but saves nothing.
    - id: per-package
      text: Delete those six lines, and let each package's own CLAUDE.md import whichever standards concern it.
      correct: true
      why: >-
        Imported text loads with the file that imports it. Moving the references is what keeps a standard out of
        unrelated sessions.
    - id: rules
      text: >-
        Drop the references from the root file and move the six files, as they are, into `.claude/rules/`.
      why: Plain rule files load in every session too. That move helps with organisation.
    - id: index
      text: Replace the references with a single one to an index file, which references the six in turn.
      why: Nested imports are expanded as well. An index only tidies a long list.

- id: layers-two-migration-tools
  page: layers-add-up
  scenario: codegen
  sources: [guide, memory]
  stem: >-
    The root CLAUDE.md says, "Write every schema change as a raw SQL file." The reporting package has moved to
    Alembic, and its own CLAUDE.md says to use that. In that package Claude now picks either method, and you have
    confirmed that both files load. All other packages must keep using raw SQL. What is the best change?
  options:
    - id: demote
      text: >-
        Move the root instruction into a topic file under `.claude/rules/`.
      why: It would still load beside the package's line. Topic files solve an upkeep problem.
    - id: import
      text: Import the reporting package's file at the very end of the root file.
      why: The contradiction would now load in every package. An import helps when needed text is failing to arrive.
    - id: narrow
      text: Edit the root instruction to make an exception of reporting.
      correct: true
      why: >-
        Both lines reach Claude and contradict each other. Narrowing the general one ends the conflict and keeps it
        for the rest.
    - id: personal
      text: Have the reporting team repeat the Alembic instruction in their user files.
      why: >-
        The conflict stays, and Alembic follows those people into other packages. User files are for personal
        preferences.

- id: layers-standard-missing-on-runner
  page: imports
  scenario: ci
  sources: [guide, memory]
  stem: >-
    The committed CLAUDE.md contains `@~/work/standards/review.md`. Every engineer keeps a clone of the standards
    repository at that path, and local reviews follow it. The pipeline's reviewer, on a fresh hosted runner that
    checks out only the product repository, follows the rest of CLAUDE.md but none of those standards. What would fix
    it?
  options:
    - id: prompt
      text: Tell the reviewer in the job's prompt to apply every imported standard.
      why: Claude cannot apply text that is not on the machine. A reminder can help with a rule that has loaded.
    - id: relocate
      text: >-
        Move the import line out of CLAUDE.md and into its own file under `.claude/rules/`.
      why: The target would still be absent from the runner. Moving text between shared files only reorganises it.
    - id: vendor
      text: Commit the standards to the product repository and use a relative path to them.
      correct: true
      why: The import line travels with git, but its target is in a home folder that the runner lacks.
    - id: user
      text: >-
        Put the same import line in the runner account's own `~/.claude/CLAUDE.md`.
      why: It would point at the same missing file. That could work on a runner that had the clone.

- id: layers-sorting-a-personal-file
  page: three-layers
  scenario: codegen
  sources: [guide, memory]
  mockOnly: true
  stem: >-
    Your user-level CLAUDE.md has grown five instructions while you worked on the team's shop repository. Colleagues'
    pull requests keep failing review for things that your sessions get right, so you are moving whatever is needed
    into the repository. Which instructions belong in the root CLAUDE.md, which every session loads? Select two.
  options:
    - id: diff
      text: Keep replies terse, and put a summary before any diff.
      why: This is one person's taste and has no effect on a pull request. It should stay in the user file.
    - id: config
      text: >-
        Read settings through `shop.config` in every service and script.
      correct: true
      why: It is a team convention that applies throughout the repository.
    - id: release
      text: Follow these forty steps when cutting the quarterly release.
      why: >-
        The team may want it, but every session would carry a procedure used four times a year. It suits a project
        skill.
    - id: branch
      text: Start each branch name with the number of its ticket.
      correct: true
      why: It binds every contributor, whatever code they touch.
    - id: ios
      text: >-
        Use snapshot tests for each of the views under `clients/ios/`.
      why: >-
        It should be shared, but from that folder's CLAUDE.md. It would go in the root if it concerned the whole tree.

- id: layers-container-rollout
  page: imports
  scenario: productivity
  sources: [guide, memory, sdk-features]
  stem: >-
    You are moving the assistant from your laptop into new containers, each given only a clone of the repository. It
    is configured to load user and project instructions, and starts at the repository root. Every file inside the
    repository is committed. Five sources of instructions shaped its behaviour on your laptop. Which will it lose?
    Select two.
  options:
    - id: topic
      text: >-
        The logging conventions in `.claude/rules/logging.md`, which no file imports.
      why: Committed topic files travel with the repository and need no import.
    - id: sibling-import
      text: >-
        The naming guide that the root CLAUDE.md imports as `@../notes/naming.md`.
      correct: true
      why: >-
        One level up from the root is outside the repository. The import line is cloned, and its target stays on your
        laptop.
    - id: user
      text: >-
        The glossary of legacy terms in `~/.claude/CLAUDE.md`.
      correct: true
      why: The user file is outside the repository, so a clone does not bring it.
    - id: dot
      text: >-
        The build and test commands in `.claude/CLAUDE.md`.
      why: This is a project file and comes with the clone. Only the path with a tilde is personal.
    - id: relative
      text: >-
        The style guide that `api/CLAUDE.md` imports as `@../docs/style.md`.
      why: >-
        The path is relative to the importing file, so it names `docs/style.md` in the clone. From the root file it
        would point outside.
