- id: paths-resolver-batching
  page: scattered-files
  scenario: codegen
  sources: [guide, memory]
  pair: paths-kind-or-place
  stem: >-
    GraphQL resolvers, named `*.resolver.ts`, sit among other source files in 58 feature folders, and new folders
    appear weekly. Claude Code leaves out your batching convention in about half of the resolvers that it edits. The
    convention is written down only in the wiki. It should apply unprompted and stay out of other work. Where should
    you put it?
  options:
    - id: skill
      text: In a skill whose description says that it covers the resolvers.
      why: It would apply only when invoked or chosen. A skill fits a job that someone sets out to do.
    - id: folders
      text: In a CLAUDE.md that the folder generator adds to each feature.
      why: >-
        That makes 58 copies, which also load for the other files there. A directory file suits a convention for a
        whole subtree.
    - id: root
      text: In the root CLAUDE.md, under a heading that names the resolvers.
      why: It would load in all other work too. The root file is for what always applies.
    - id: rule
      text: >-
        In a single file under `.claude/rules/` with a glob for that suffix.
      correct: true
      why: >-
        The name identifies a resolver wherever it is, so one rule covers present and future folders and nothing else.

- id: paths-sdk-folder-mirrored
  page: scattered-files
  scenario: codegen
  sources: [guide, large-codebases]
  pair: paths-kind-or-place
  stem: >-
    The `partner-sdk/` folder has compatibility conventions that cover all of its code, docs and build files. Each
    night that folder alone is mirrored to a public repository, where contributors also use Claude Code. The
    conventions must reach both audiences from a single source, and should not load for the rest of your monorepo.
    Where do they belong?
  options:
    - id: directory
      text: In a CLAUDE.md inside the folder itself.
      correct: true
      why: It covers the whole subtree here, and becomes the project file in the mirror.
    - id: import
      text: >-
        In `partner-sdk/RULES.md`, imported by the monorepo's root CLAUDE.md.
      why: >-
        It would load for the whole monorepo, and nothing in the mirror would import it. That suits text needed
        everywhere.
    - id: folder-glob
      text: >-
        In a rule at the monorepo's root, scoped to `partner-sdk/**/*`.
      why: >-
        It loads correctly in the monorepo, but is outside what gets mirrored. It would do if the folder never left.
    - id: type-glob
      text: In a rule at the monorepo's root, scoped to the SDK's file extensions.
      why: It would match unrelated files and miss the mirror. Extension globs suit one kind of file in many places.

- id: paths-nested-workers-missed
  page: globs
  scenario: productivity
  sources: [guide, memory]
  pair: paths-widen-or-narrow
  stem: >-
    A rule for queue workers has `paths: ["workers/*.py"]`. Your assistant follows it in `workers/email.py`, but not
    in `workers/billing/invoice.py` or `workers/billing/eu/vat.py`. The YAML fixtures kept under `workers/` should not
    trigger it, and neither should Python elsewhere in the repository. Which pattern should replace the current one?
  options:
    - id: anywhere
      text: >-
        `**/billing/**/*.py`
      why: >-
        That loses `email.py` and takes in any other billing folder. It would suit a convention about billing code.
    - id: one-level
      text: >-
        `workers/*/*.py`
      why: >-
        That matches exactly one level down, losing `email.py` and still missing `vat.py`. It fits a layout of fixed
        depth.
    - id: everything
      text: >-
        `workers/**/*`
      why: The fixtures would match too. This is right for a convention that covers every file in the folder.
    - id: deep
      text: >-
        `workers/**/*.py`
      correct: true
      why: >-
        It keeps the folder and the extension, and `**` allows any depth, including none.

- id: paths-helm-advice-on-workflows
  page: globs
  scenario: ci
  sources: [guide, memory]
  pair: paths-widen-or-narrow
  stem: >-
    A pipeline job has Claude Code fix lint errors in changed files. It has begun inserting Helm template syntax into
    workflow files and OpenAPI documents. The Helm rule is scoped to `**/*.yaml`. Your charts live in folders named
    `charts`, at various depths in many services, and their shell scripts should not get the rule. Which glob should
    it have?
  options:
    - id: services
      text: >-
        `services/**/*.{yaml,yml}`
      why: A service's OpenAPI documents would still match. That suits a rule for all the YAML in services.
    - id: top
      text: >-
        `charts/**/*.yaml`
      why: >-
        This reaches only a `charts` folder at the root. It would be right if the charts were all kept there.
    - id: folder
      text: >-
        `**/charts/**/*`
      why: The shell scripts would match as well. Use it when the rule covers everything in those folders.
    - id: both
      text: >-
        `**/charts/**/*.yaml`
      correct: true
      why: The files are marked by folder name and extension together, at any depth on either side.

- id: paths-translation-keys-skill
  page: sections-and-skills
  scenario: productivity
  sources: [guide, memory]
  pair: paths-file-or-job
  stem: >-
    Conventions for translation catalogues are in a skill. The catalogues are `*.po` files spread over 25 packages,
    and your assistant usually edits one as a small step in some larger chore. In those sessions the skill is seldom
    invoked and plural forms come out wrong. Most sessions touch no catalogue, and starting context is already tight.
    What should you do?
  options:
    - id: rule
      text: >-
        Move the skill's text to a rule with a glob of `**/*.po`.
      correct: true
      why: The file's path then brings in the conventions, whatever the chore, and other sessions pay nothing.
    - id: description
      text: Extend the skill's description to cover any chore with user-facing text.
      why: >-
        Loading would still depend on Claude's judgement. A better description helps a workflow that people ask for in
        other words.
    - id: packages
      text: Copy the skill's text into each package's CLAUDE.md.
      why: >-
        That is 25 copies, loaded for all work in those packages. Package files suit conventions that differ by
        package.
    - id: root
      text: Move the skill's text into the root CLAUDE.md, under its own heading.
      why: It would be present, at a cost to every session. That is right when most work needs it.

- id: paths-squash-steps-on-small-edits
  page: sections-and-skills
  scenario: codegen
  sources: [guide, memory, skills]
  pair: paths-file-or-job
  stem: >-
    Twice a year, someone asks Claude Code to squash old database migrations, a procedure of 200 lines. It is stored
    in a rule scoped to `**/migrations/*.sql`. Engineers edit migrations daily, and in those sessions Claude keeps
    proposing to merge files that should be left alone. What is the best home for the procedure?
  options:
    - id: narrower
      text: The same rule, with its glob narrowed to the busiest service's migrations.
      why: >-
        Daily edits there would still load it, and squashes elsewhere would not. Narrow a glob when it catches the
        wrong files.
    - id: directory
      text: A CLAUDE.md placed in each of the migrations folders.
      why: It would load in the same daily sessions. Directory files suit conventions for routine work there.
    - id: skill
      text: A project skill with a description that says what the procedure is meant for.
      correct: true
      why: The trigger is a decision to do the job. No file path can tell a squash from an ordinary edit.
    - id: unscoped
      text: The same rule, with its glob removed and a note on when to use it.
      why: Every session would now load it. An unscoped rule suits something short that always applies.

- id: paths-seven-files-same-size
  page: paths-frontmatter
  scenario: codegen
  sources: [guide, memory]
  pair: paths-add-or-remove
  stem: >-
    You split a long CLAUDE.md into seven files in `.claude/rules/`, with names such as `swift.md`, `kotlin.md` and
    `go.md`. Each begins with a heading that names its language. Sessions start with as many tokens as before, and
    Kotlin advice still turns up during Go work. What is missing?
  options:
    - id: imports
      text: >-
        A line in CLAUDE.md for each language, importing its file with `@`.
      why: An import is unconditional too. Imports help when a file would otherwise not load at all.
    - id: folders
      text: >-
        A subfolder of `.claude/rules/` for each language, named after its source tree.
      why: Rules in subfolders load just the same. Subfolders help to keep many rule files in order.
    - id: preamble
      text: A line in each file, telling Claude to skip it for other languages.
      why: The file has loaded by the time Claude reads that. It might reduce mix-ups, but cannot save tokens.
    - id: paths
      text: Frontmatter in each file, listing globs for the sources that it covers.
      correct: true
      why: >-
        Only `paths` makes a rule conditional. Names and headings have no effect on loading.

- id: paths-commit-format-on-chores
  page: when-it-loads
  scenario: productivity
  sources: [guide, memory]
  pair: paths-add-or-remove
  stem: >-
    To save tokens, you gave every file in `.claude/rules/` a `paths` list. The six-line rule on commit messages and
    branch names got `src/**/*`. Your assistant still follows it after code changes, but ignores it in chores that
    only run git commands, such as cutting a release branch. What is the best fix?
  options:
    - id: unscope
      text: Let that rule load in every session.
      correct: true
      why: >-
        It concerns git, so no file can be relied on to trigger it. Six lines cost little without `paths`.
    - id: git-glob
      text: >-
        Add `.git/**/*` to that rule's list of globs.
      why: >-
        Running git in a shell is not Claude working on a file under `.git`. Globs suit files that it reads and edits.
    - id: emphasis
      text: Open that rule by saying it also covers git chores.
      why: The sentence would be in a file that has not loaded. Rewording helps a rule that arrives and is misread.
    - id: widen
      text: Widen that rule's glob to include the docs and build files.
      why: These chores open no files at all. A wider glob helps when the work touches files that the pattern misses.

- id: paths-two-test-styles-blend
  page: sections-and-skills
  scenario: ci
  sources: [guide, memory]
  mockOnly: true
  stem: >-
    A nightly job updates tests. Files ending in `.unit.ts` must mock the network, and files ending in `.contract.ts`
    must never do so; both kinds share the same folders. Each run handles one file. The root CLAUDE.md has a clear
    section for each kind, yet one contract test in eight gains a mock. Which change best addresses this?
  options:
    - id: imports
      text: Move the sections to two files, and import both from the root CLAUDE.md.
      why: Both still load in every run. Imports help to share or organise text.
    - id: one-rule
      text: Move both sections to one rule, with a glob for each of the suffixes.
      why: Either suffix would load both conventions, as now. One rule suits guidance that the two kinds share.
    - id: folders
      text: Move both sections to a CLAUDE.md in each folder that has tests in it.
      why: The kinds share folders, so both would still load. It could work if each kind had its own tree.
    - id: two-rules
      text: Move each section to a rule of its own, scoped by a glob to one kind of test.
      correct: true
      why: A run then sees only the convention for its file, and has nothing to choose between.

- id: paths-generated-clients-edited
  page: sections-and-skills
  scenario: codegen
  sources: [guide, memory]
  mockOnly: true
  stem: >-
    A rule scoped to `**/*.gen.ts` says that generated clients must never be edited by hand. Transcripts show it
    loading whenever one is opened, and Claude Code nearly always complies. Twice this quarter it patched one anyway
    to get a build passing. The team now requires that such edits cannot happen. What should you do?
  options:
    - id: frontmatter
      text: >-
        Deny edits with a `deny` field in the rule's frontmatter.
      why: >-
        Rule files have no such field. Their frontmatter decides when the advice loads, and permissions live in
        settings.
    - id: always
      text: >-
        Remove the rule's `paths`, so that it is present from the start.
      why: It was already present when the edits were made. Unscoping helps a rule that fails to load.
    - id: explain
      text: Extend the rule with the command for regenerating a client.
      why: >-
        That is useful and should make lapses rarer, but cannot exclude them. It would do if rare lapses were
        acceptable.
    - id: enforce
      text: Deny edits to that pattern in the project's settings.
      correct: true
      why: A rule file supplies advice at the right moment. Only a check outside the model can refuse the edit.

- id: paths-container-rules-in-two-shapes
  page: globs
  scenario: codegen
  sources: [guide, memory]
  mockOnly: true
  stem: >-
    One set of container conventions should cover files named `Dockerfile`, found in most service folders, and the
    Compose YAML in `deploy/local/`. A rule scoped to `**/Dockerfile` holds the text, and Claude Code ignores it when
    editing Compose files. The text changes monthly and should stay out of work on the services' code and YAML
    settings. What is the easiest fix to maintain?
  options:
    - id: braces
      text: >-
        Change the rule's glob to `**/{Dockerfile,*.yaml}`.
      why: That also matches every service's settings. It would do if Compose files were the only YAML.
    - id: copy
      text: >-
        Put a copy of the text in a CLAUDE.md in the `deploy/local/` folder.
      why: >-
        It would load, and every monthly change would need making twice. A separate file suits different conventions.
    - id: second-glob
      text: >-
        Add `deploy/local/*.yaml` as a second entry in the rule's list of globs.
      correct: true
      why: Any listed pattern loads the rule, so one copy serves both sets of files.
    - id: swap
      text: >-
        Change the rule's glob to `deploy/**/{Dockerfile,*.yaml}`.
      why: The Dockerfiles in service folders would stop matching. That works if everything lives under one folder.

- id: paths-rule-silent-after-rename
  page: globs
  scenario: productivity
  sources: [guide, memory]
  mockOnly: true
  stem: >-
    For months your assistant applied `.claude/rules/app-models.md`, on audit columns, whenever it edited a model and
    at no other time. Last week the team moved the models from `app/` to `domain/`, and gave that folder a CLAUDE.md
    about naming. Since then the columns have been left out. The rule is unchanged, and pasting its text into a
    request gives correct code. What is the likeliest cause?
  options:
    - id: stale
      text: The rule's frontmatter describes files that are no longer there.
      correct: true
      why: >-
        The text works when present, so it is failing to load. A glob in `paths` that names a folder has to change
        when the folder does.
    - id: override
      text: The new CLAUDE.md overrides the root's rules for files beneath it.
      why: >-
        A directory file adds to what is loaded and displaces nothing. It could interfere only by contradicting the
        rule.
    - id: import
      text: >-
        The new CLAUDE.md has no `@` line that imports the rule.
      why: >-
        Rules are found without being imported. An import is needed for a standard kept outside `.claude/rules/`.
    - id: name
      text: The rule's file name ties it to the folder that the models left.
      why: >-
        The name is for people and is matched against nothing. Renaming it would be tidy, and would not make it load.

- id: paths-trimming-the-root-file
  page: when-it-loads
  scenario: codegen
  sources: [guide, memory]
  stem: >-
    You are trimming a root CLAUDE.md that every Claude Code session loads. It has five sections, and you want to turn
    into path-scoped rules just those that will then load when they are needed and at few other times. Which sections
    should you convert? Select two.
  options:
    - id: incident
      text: The steps for writing up an incident, followed a few times a year.
      why: >-
        A request triggers this, so it suits a skill. A path rule would fit formatting conventions for existing
        reports.
    - id: styles
      text: >-
        Colour tokens in `.scss` files, which sit beside their components.
      correct: true
      why: This is one kind of file in many folders, which is what a glob describes well.
    - id: secrets
      text: Never printing credentials, whether in code, logs or replies.
      why: It applies to all work and should stay where it is. Scope only what a file's path can predict.
    - id: shell
      text: Which package manager to use when running commands in the shell.
      why: Commands can run before any file is opened. It could be scoped if it were about editing the manifest.
    - id: proto
      text: >-
        Field numbering in `.proto` files, which appear in a dozen services.
      correct: true
      why: An extension identifies the files, and the guidance matters only when one is worked on.

- id: paths-which-rules-for-refund-test
  page: when-it-loads
  scenario: ci
  sources: [guide, memory]
  stem: >-
    A pipeline job starts a fresh session to repair one failing test. Claude Code opens and edits
    `services/pay/api/refund.test.ts` and touches no other file. The job's prompt mentions that the failure followed a
    database migration. The repository has five rules, each scoped by one glob. Which of them load? Select two.
  options:
    - id: entry
      text: >-
        The entry-point rule, scoped to `services/*/*.ts`.
      why: >-
        Each `*` covers one level, and this file is a level deeper. It would match `services/pay/index.ts`.
    - id: payments
      text: >-
        The payments rule, scoped to `services/pay/**/*`.
      correct: true
      why: The file is in that subtree. Every rule that matches is loaded, so this joins the test rule.
    - id: tests
      text: >-
        The test rule, scoped to `**/*.test.ts`.
      correct: true
      why: >-
        The suffix matches, and `**` allows any folder.
    - id: migrations
      text: >-
        The migration rule, scoped to `**/migrations/**/*`.
      why: Mentioning a migration triggers nothing. Claude would have to work on a file in such a folder.
    - id: api
      text: >-
        The API rule, scoped to `services/api/**/*.ts`.
      why: >-
        Here `api` is under `pay`. The pattern would need to be `services/*/api/**/*.ts`.
