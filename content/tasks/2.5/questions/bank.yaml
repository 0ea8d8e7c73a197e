- id: builtin-who-loads-old-client
  page: grep-or-glob
  scenario: productivity
  sources: [guide, tools-reference]
  pair: builtin-inside-or-path
  stem: >-
    An engineer is retiring the `legacy-http` package and asks the assistant which of 3,000 source files still depend
    on it. The assistant reports two, `legacy-http.d.ts` and `legacy-http.mock.ts`, but removing the package breaks
    the build in dozens of places. Files import it directly, by name. How should the assistant have searched?
  options:
    - id: glob
      text: Glob more widely, for any path with `http` or `legacy` in it.
      why: Importers need not be named after what they import. Glob fits files identified by a naming convention.
    - id: read
      text: Glob for the source files, then Read the top of each one.
      why: That spends thousands of reads on what one search does. It is reasonable for a handful of files.
    - id: grep
      text: Grep the source tree for lines that mention the package.
      correct: true
      why: An import is text inside a file, whatever that file is called.
    - id: manifest
      text: Read the package manifest and the lockfile for its dependants.
      why: >-
        Those show which packages depend on it, and nothing about source files. They suit a question about versions.

- id: builtin-story-inventory
  page: grep-or-glob
  scenario: codegen
  sources: [guide, tools-reference]
  pair: builtin-inside-or-path
  stem: >-
    Before a documentation upgrade, you want Claude Code to list the roughly 60 story files. They sit at many depths
    under `packages/`, and each name ends in `.stories.tsx`. They were written in several styles, with no import or
    keyword in common, and some are empty placeholders. Which call gives the complete list?
  options:
    - id: export
      text: Grep for `export default` in `packages/`
      why: It matches ordinary modules and misses the placeholders. Content search fits files that share a marker.
    - id: shallow
      text: Glob with `packages/*/*.stories.tsx`
      why: A single star covers one directory level. It would do if every story sat directly inside a package.
    - id: deep
      text: Glob with `packages/**/*.stories.tsx`
      correct: true
      why: The suffix is the one thing that they share, and `**` reaches every depth.
    - id: suffix
      text: Grep for `\.stories\.tsx` in `packages/`
      why: That finds files that mention such a name. It is the way to learn what refers to the stories.

- id: builtin-repeating-fixture
  page: edit-not-unique
  scenario: codegen
  sources: [guide, tools-reference]
  pair: builtin-anchor-or-none
  stem: >-
    A 140-line fixture holds twenty identical records. Claude Code must give twelve of them, scattered from top to
    bottom, a different `status` each, and leave the other eight alone. It has viewed the first 50 lines. Edit reports
    multiple matches, and still does with several whole records in the anchor. What should it do?
  options:
    - id: line
      text: Grep for the line numbers, then call Edit with each as its anchor.
      why: Edit matches text and has no line addressing. A line number helps to aim a Read.
    - id: part
      text: Write the corrected records, then Read the fixture to confirm the result.
      why: >-
        Write replaces the file, so the Read would find the other records gone. It is safe when the content sent is
        complete.
    - id: rewrite
      text: Read the rest of the fixture, then Write it back with the new values.
      correct: true
      why: >-
        Anchors long enough to place twelve changes would repeat most of this small file. One Write places them all,
        once Claude has seen everything that must be kept.
    - id: all
      text: Call Edit once for each new value, with `replace_all` turned on.
      why: The first call would change all twenty records. It is right when every occurrence needs the same change.

- id: builtin-big-settings-file
  page: read-write-edit
  scenario: codegen
  sources: [guide, tools-reference]
  pair: builtin-anchor-or-none
  stem: >-
    To change one limit in a 1,500-line settings module, Claude Code read the file and wrote it out again. That took
    minutes, and the diff shows two unrelated comments missing. You revert it. The line in question, `MAX_EXPORT_ROWS
    = 5000`, appears once, though `5000` appears often. How should it make the change?
  options:
    - id: rewrite
      text: Use Read and Write again, with an instruction to keep the comments.
      why: It is just as slow, and could drop something else. That fallback is for when no anchor is unique.
    - id: number
      text: Use Edit on `5000`, with `replace_all` set so it is not refused.
      why: Unrelated values would change too. That option fits a rename of every occurrence.
    - id: edit
      text: Use Edit, giving the full assignment as the text to be replaced.
      correct: true
      why: The assignment is a unique anchor, and nothing else gets regenerated.
    - id: write-line
      text: Use Write with the new assignment, leaving out the other lines.
      why: The module would be reduced to that line. Write suits a new file or a complete replacement.

- id: builtin-password-reset-tour
  page: explore-stepwise
  scenario: productivity
  sources: [guide]
  pair: builtin-way-in-or-onward
  stem: >-
    An engineer asks how password reset works in a 4,000-file monolith whose files have names such as `ctl_07.php`.
    The form posts to `/account/recover`. On its last attempt the assistant read directories in order, and its answer
    was vague by the time it found anything relevant. How should it begin?
  options:
    - id: glob
      text: Glob for `**/account/recover*`, and Read the files that it lists.
      why: >-
        Glob matches file paths, and a URL need not be one; these files are numbered. It works where the layout
        mirrors the routes.
    - id: summaries
      text: Glob for `**/ctl_*.php`, and Read each to map the controllers.
      why: That loads every controller to find one. A broad survey suits a question about the whole system.
    - id: broad
      text: Grep for `password`, and Read the matches before tracing any.
      why: >-
        Login, configuration and tests all match, and would fill the context first. A broad word is for when you have
        no exact clue.
    - id: grep
      text: Grep for the form's route, then open its handler and what that imports.
      correct: true
      why: The route gives an entry point, from which imports lead to the rest.

- id: builtin-handler-found-what-next
  page: explore-stepwise
  scenario: productivity
  sources: [guide]
  pair: builtin-way-in-or-onward
  mockOnly: true
  stem: >-
    Asked how shipping cost is calculated, the assistant has located and read the checkout handler. The handler
    imports twelve modules, and gets the figure by calling `quote`, imported from `../rates/engine`. The word
    "shipping" occurs in about 600 files across the repository. Which next step is most useful?
  options:
    - id: follow
      text: Read the module that supplies that function, and follow the call from there.
      correct: true
      why: The code has already named the next file. Following it keeps the context relevant.
    - id: callers
      text: Grep the repository for the handler's name, and open the files that call it.
      why: That leads up to the routing and away from the calculation. It answers who uses the handler.
    - id: imports
      text: Read each of the twelve imported modules before following any one of them.
      why: Eleven have no known bearing on the figure. That suits a review of the whole handler.
    - id: grep
      text: Grep the repository for "shipping", and open the files with the most hits.
      why: That drops an exact lead for 600 vague ones. A broad search is for finding a first entry point.

- id: builtin-signature-change-missed-callers
  page: through-wrappers
  scenario: productivity
  sources: [guide]
  stem: >-
    The assistant added a parameter to `signPayload` and updated the five calls that Grep found. Staging then failed
    in services whose source never contains that name. They import from a `security` facade and a `compat` module,
    both of which appeared in the original search results. How should it find the remaining callers?
  options:
    - id: path
      text: Search for imports of the file that defines the function, and update those files.
      why: >-
        That finds the wrappers again, since the services import them. It works when callers import the source
        directly.
    - id: names
      text: List the names that those two modules export it under, and search again for them.
      correct: true
      why: The callers use other names, and the wrappers are where those are defined.
    - id: loose
      text: Repeat the search for the function's name, ignoring case and word boundaries.
      why: The name is absent from those services in any form. Loosening helps with variant spellings.
    - id: failing
      text: Read the services that failed in staging, then update what each one uses.
      why: >-
        That misses callers that staging did not exercise. It would do if the tests were known to cover every call.

- id: builtin-log-line-not-in-source
  page: grep-or-glob
  scenario: ci
  sources: [guide, tools-reference]
  stem: >-
    A pipeline step asks Claude Code to locate the origin of a test failure. The log has no stack trace, just "Shard
    14 rejected batch 88213: checksum drift". The message is known to come from this repository, yet Grep for that
    whole line finds nothing. What should it try next?
  options:
    - id: glob
      text: Glob for `**/*checksum*`, and Read the files that it lists.
      why: The message may be raised in a file with any name. Glob fits when the name is what you know.
    - id: batch
      text: Grep for `batch 88213`, and Read around each of the matches.
      why: >-
        That number was filled in at run time and is not in the source. It would be the thing to search for in other
        logs.
    - id: case
      text: Grep for the whole line again, this time ignoring case.
      why: The run's numbers would still be in the pattern. This helps when a logger changes capitalisation.
    - id: fixed
      text: Grep for `checksum drift`, and Read the files that match.
      correct: true
      why: The numbers are filled in at run time, so only the constant words can be in the source.

- id: builtin-focused-tests-gate
  page: grep-or-glob
  scenario: ci
  sources: [guide, tools-reference]
  stem: >-
    A review job should flag spec files that contain `.only(`, since that silently skips other tests. It now lists the
    900 files ending in `.spec.ts` and reads them one by one, running out of turns. The same text appears legitimately
    in documentation and in a query builder. Which approach should replace this?
  options:
    - id: plain
      text: One Grep for the escaped text over each file in the repository
      why: It would flag the documentation and the query builder. It would do if the text were wrong everywhere.
    - id: parallel
      text: Several subagents, each reading a share of the files with that suffix
      why: That spreads 900 needless reads around. Splitting suits files that each need judgement.
    - id: glob
      text: One Glob whose pattern has both the text and the spec suffix in it
      why: Glob would look for that text in file names. It fits a rule about naming.
    - id: filtered
      text: One Grep for the escaped text, with a `glob` filter on that suffix
      correct: true
      why: The condition is partly content and partly path, and Grep can apply both at once.

- id: builtin-changelog-wiped
  page: read-write-edit
  scenario: ci
  sources: [guide, tools-reference]
  mockOnly: true
  stem: >-
    A release job tells Claude Code to add an entry to `CHANGELOG.md`. The resulting commit contains the new entry and
    deletes the previous 300 lines. The transcript shows a Read that returned the entire file, then one successful
    Write whose content was the entry. The heading `## Unreleased` occurs once. What should the job do differently?
  options:
    - id: append
      text: Call Write in append mode, so the old lines are kept.
      why: Write has no append mode. It replaces the file with what it is sent.
    - id: reread
      text: Read the file last thing, then Write, so that it merges.
      why: Write never merges, however recent the Read. Reading again helps when the file may have changed.
    - id: edit
      text: Insert the text with Edit, anchored on the heading.
      correct: true
      why: Edit leaves the rest alone, and a unique anchor is available.
    - id: split
      text: Call Write twice, with the entry and then the old lines.
      why: The second call would overwrite the first. Separate writes suit separate files.

- id: builtin-generated-tests-unproven
  page: where-bash-fits
  scenario: productivity
  sources: [guide, tools-reference]
  stem: >-
    The assistant generates boilerplate tests, and one in five fails on the engineer's machine, for varied reasons
    such as bad fixtures and wrong expected values. Transcripts show it calling Write, then Read on the new file, then
    announcing success. It may use any built-in tool. Which closing step would catch the most of these failures?
  options:
    - id: compile
      text: Use Bash to type-check the new file, and correct what is reported.
      why: >-
        That catches missing symbols and says nothing of wrong values. It fits failures that are all bad imports or
        types.
    - id: run
      text: Use Bash to invoke the test runner, then act on its output.
      correct: true
      why: Only running the tests shows whether they pass.
    - id: grep
      text: Use Grep to find similar passing tests, and copy their fixtures.
      why: >-
        Borrowed fixtures may not suit this code, and expected values stay unchecked. It is a good way to learn
        conventions before writing.
    - id: read
      text: Use Read on the code under test, and verify each assertion.
      why: >-
        This may improve the tests, but passing would remain a prediction. It is the fallback when nothing can be run.

- id: builtin-is-the-helper-dead
  page: through-wrappers
  scenario: codegen
  sources: [guide]
  mockOnly: true
  stem: >-
    You ask Claude Code whether `parseLedger`, in an application's monorepo, can be deleted. Grep shows its definition
    and one other line, in `io/index.ts`, which exports it as `loadBook`. Grep for `loadBook` adds one file,
    `core/facade.ts`, with `export const openBook = loadBook`. Claude has seen no calls so far. Which search should
    come next?
  options:
    - id: imports
      text: Grep for imports of the file that defines `parseLedger`
      why: >-
        That leads back to `io/index.ts`, since users of the facade import another file. It fits code with no
        wrappers.
    - id: third
      text: Grep for `openBook` in every package
      correct: true
      why: The function has a third name, and callers of that one have not been looked for.
    - id: calls
      text: Grep for `loadBook\(` and `parseLedger\(` across the repository
      why: >-
        The bare names have been searched, so these narrower patterns can find no new caller. They help to sift calls
        from a long list of mentions.
    - id: glob
      text: Glob for `**/*openBook*` across the repository
      why: Callers can have any file name. That would find companion files, such as its tests.

- id: builtin-cron-audit
  page: grep-or-glob
  scenario: productivity
  sources: [guide, tools-reference]
  stem: >-
    An engineer wants two lists from a large repository: the 40 or so schedule files, which are named `*.cron.yaml`
    and have no keys in common, and every place that reads the `BILLING_TZ` variable, in any language. The assistant
    should load as little as possible. Which calls should it make? Select two.
  options:
    - id: glob-files
      text: Glob for `**/*.cron.yaml`
      correct: true
      why: The schedules are identified by their paths.
    - id: glob-variable
      text: Glob for `**/*BILLING_TZ*`
      why: That looks for the variable in file names. It would fit if each setting had its own file.
    - id: grep-filtered
      text: Grep for `BILLING_TZ` in `*.yaml`
      why: The filter drops the code that reads it. It would suit a question about where YAML sets it.
    - id: grep-variable
      text: Grep for `BILLING_TZ`
      correct: true
      why: Uses of a variable are contents, in files of any name.
    - id: grep-files
      text: Grep for `\.cron\.yaml`
      why: That finds text that mentions such files. It would show what loads them.

- id: builtin-two-files-to-change
  page: edit-not-unique
  scenario: codegen
  sources: [guide, tools-reference]
  mockOnly: true
  stem: >-
    Claude Code has two changes left, and has read both files in full. In a 2,000-line router, one uniquely named
    handler needs a new argument. In a 60-line seed file of identical rows, every third row needs a value of its own,
    and Edit has refused even ten-row anchors as ambiguous. Which actions fit best? Select two.
  options:
    - id: write-router
      text: Write the router out in full, with the new argument in place.
      why: Regenerating 2,000 lines is slow and risks stray changes. It is the fallback where no anchor is unique.
    - id: all-seed
      text: Edit the seed file, matching on the row with `replace_all` set.
      why: Rows that should stay would change too. That fits when every match needs the same change.
    - id: write-seed
      text: Write the seed file out in full, with the new values in place.
      correct: true
      why: >-
        It is short and already read, and twenty different changes run through it. No short anchor singles out a row,
        and `replace_all` cannot tell them apart.
    - id: edit-router
      text: Edit the router, matching on the line that declares the handler.
      correct: true
      why: A unique anchor exists, so the rest of a large file can be left alone.
    - id: rows-seed
      text: Write the seed file with just the rows that have new values.
      why: The other rows would be lost. Write keeps only what it is sent.
