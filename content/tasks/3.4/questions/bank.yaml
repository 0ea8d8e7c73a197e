- id: plan-upload-limit-request
  page: direct-execution
  scenario: codegen
  sources: [guide, best-practices]
  pair: plan-one-check-or-design
  stem: >-
    Uploads of over 25 MB crash the image service. The team has agreed to reject them with a 413. All uploads pass
    through `validate_upload`, which already rejects bad file types in the same way and has its own tests. The service
    is business-critical and part of a very large repository. How should you have Claude Code proceed?
  options:
    - id: plan-review
      text: Use plan mode to write up the one change, and execute it after approval.
      why: The plan would repeat the request. Approval earns its delay when there is a design to judge.
    - id: direct
      text: Tell it to add the check and a test to that function, in direct execution.
      correct: true
      why: The place, behaviour and pattern are all known. The repository's size adds no decision.
    - id: plan
      text: Use plan mode to compare ways of handling large uploads before editing.
      why: The team has already chosen. Comparison would be worthwhile if large files had to be accepted.
    - id: explore
      text: Have the Explore subagent map the upload paths, and then make the edit.
      why: There is one path and you know it. A survey helps when the entry points are unknown.

- id: plan-large-video-support
  page: when-to-plan
  scenario: codegen
  sources: [guide, best-practices]
  pair: plan-one-check-or-design
  stem: >-
    Customers must be able to upload 5 GB videos, which the API server cannot buffer. Signed links to object storage
    would work, and so would a chunking gateway; each needs different infrastructure, and nobody knows how the virus
    scanner would fit either. The final diff will probably touch only four files. How should you start in Claude Code?
  options:
    - id: smaller
      text: In plan mode, with a request to detail whichever design has the smaller diff.
      why: >-
        That settles the open question by diff size, which says nothing about the scanner. Detailing one design comes
        after comparing them.
    - id: spec
      text: In direct execution, from a step-by-step prompt for the signed links.
      why: The steps would be written without knowing how scanning fits. That works once the design has been checked.
    - id: later
      text: In direct execution, moving to plan mode if the scanner gets in the way.
      why: The open question is known now. Switching later is for complexity that nobody foresaw.
    - id: plan
      text: In plan mode, with a request to trace an upload and weigh each design.
      correct: true
      why: Rival approaches with different infrastructure call for a plan, however small the diff.

- id: plan-logging-swap-approved
  page: plan-then-execute
  scenario: codegen
  sources: [guide, permission-modes]
  pair: plan-holds-or-breaks
  stem: >-
    Claude Code spent a session in plan mode on replacing your logging library in 64 files. The plan groups the call
    sites into three patterns, says how to handle two exceptions and gives a test command for each step. The team has
    approved it, and the code has not changed since. How should the edits be made?
  options:
    - id: explore
      text: By an Explore subagent for each pattern, to spare the main context.
      why: Explore is read-only. It would have suited the survey that found the patterns.
    - id: execute
      text: In direct execution throughout, the two exceptions included.
      correct: true
      why: The investigation has made the work well understood, so direct execution now fits.
    - id: stay
      text: In plan mode throughout, as the change spans so many files.
      why: Plan mode leaves the source alone. The file count was a reason to plan, and that has been done.
    - id: exceptions
      text: In direct execution, with a return to plan mode for each exception.
      why: The plan has already settled both. Go back when something turns up that it did not foresee.

- id: plan-orm-swap-nested-transactions
  page: plan-then-execute
  scenario: codegen
  sources: [guide, permission-modes]
  pair: plan-holds-or-breaks
  stem: >-
    Claude Code is nine files into an approved 50-file move to a new ORM. A failing test reveals that the new library
    has no nested transactions, which the plan assumed throughout. About 20 of the remaining files use them.
    Savepoints and restructuring the callers are both possible, with different consequences. What should you do?
  options:
    - id: replan
      text: Return to plan mode and settle transactions before more edits.
      correct: true
      why: >-
        A premise of the plan has failed and there are rival repairs. The choice affects much of the remaining work.
    - id: order
      text: Tell Claude to use savepoints everywhere, and carry on with the steps.
      why: >-
        That picks a design without seeing how the callers nest. It would be right if you had already checked that
        savepoints fit.
    - id: local
      text: Keep executing, and let Claude pick a workaround in each file it reaches.
      why: >-
        One design decision would be made twenty times, perhaps differently. Local fixes suit slips that leave the
        plan intact.
    - id: finish
      text: Finish the approved steps, and then plan a follow-up for the failing tests.
      why: >-
        Twenty files would be converted on a false premise and then redone. Deferring suits a problem independent of
        the migration.

- id: plan-flag-survey-fills-window
  page: explore-subagent
  scenario: productivity
  sources: [guide, sub-agents]
  pair: plan-delegate-or-read
  stem: >-
    Your assistant retires feature flags in three phases: find the uses, agree an approach with the engineer, then
    edit. In the legacy monorepo, the first phase reads about 180 files to produce a list of a dozen call sites. The
    context is nearly full before editing begins, and the agreed approach gets forgotten. What should change?
  options:
    - id: explore
      text: Send the Explore subagent to do the search and report each location.
      correct: true
      why: The reading stays in the subagent's context, and the short list is all that later phases need.
    - id: delegate-edits
      text: Keep the search where it is and have the Explore subagent make the edits.
      why: >-
        Explore is read-only, and the search is what fills the context. Delegating edits takes a subagent that can
        write.
    - id: edit-early
      text: Edit each call site as it is found, and agree the approach afterwards.
      why: >-
        The reading is the same, and edits now precede the decision. Editing as you go suits a change that is already
        settled.
    - id: compact
      text: Compact the conversation once the approach has been agreed on.
      why: >-
        That summarises the agreement along with the noise. Compaction is a remedy when the bulk could not be kept
        out.

- id: plan-small-lookups-slow
  page: explore-subagent
  scenario: productivity
  sources: [guide, sub-agents]
  pair: plan-delegate-or-read
  stem: >-
    You told your assistant to send all code reading to the Explore subagent. Broad surveys have improved. But when an
    engineer names one short file and asks for a small change, the assistant waits for a summary, then opens the file
    anyway to edit it. Those requests now take twice as long. What is the best adjustment?
  options:
    - id: delegate-edit
      text: Have the subagent make small edits itself, so that each file is opened only once.
      why: >-
        Explore is read-only. Handing over an edit takes a subagent that can write, and a job large enough to repay
        the trip.
    - id: read-direct
      text: Read named files in the main conversation, and delegate the wide searches.
      correct: true
      why: >-
        A short file that is about to be edited is needed in the main context. Isolation pays when most of the reading
        is disposable.
    - id: verbatim
      text: Have the subagent return the whole of each file in place of a summary.
      why: >-
        The same text arrives after an extra round trip. Ask for more detail when a wide survey omits what you need.
    - id: none
      text: Stop using the subagent, and do all reading in the main conversation.
      why: Broad surveys would crowd the context again. That would do in a repository too small to need them.

- id: plan-autofix-waits-for-approval
  page: direct-execution
  scenario: ci
  sources: [guide, permission-modes]
  pair: plan-pipeline-small-or-large
  stem: >-
    A pipeline job asks Claude Code to repair type errors. Nearly all are one-line fixes at a location that the
    compiler names, and each result goes through tests and pull request review. The job runs in plan mode and posts a
    plan for someone to approve first. Fixes wait a day, and no plan has ever been amended. What should you change?
  options:
    - id: direct
      text: Have the job make each edit at once, and rely on the review that follows.
      correct: true
      why: The fixes are small and located, and are checked afterwards. The plan adds a wait and no decision.
    - id: batch
      text: Have the job gather each day's errors into one plan for a single approval.
      why: >-
        There would be fewer approvals, and fixes would still wait. One plan makes sense when the errors share a
        design cause.
    - id: shorter
      text: Have the job limit each plan to three lines, so that it is quicker to read.
      why: >-
        The delay is in waiting for a person at all. Shorter plans help when approval is needed and reading is the
        burden.
    - id: explore
      text: Have the job send the Explore subagent ahead, to make each plan fuller.
      why: The compiler has already given the location. Exploration helps when the reach of a change is unknown.

- id: plan-major-upgrade-pull-requests
  page: when-to-plan
  scenario: ci
  sources: [guide, permission-modes]
  pair: plan-pipeline-small-or-large
  stem: >-
    A nightly job has Claude Code upgrade dependencies and open pull requests. Patch upgrades merge without trouble.
    Major framework upgrades produce diffs of 80 files, and the last four were closed because maintainers disagreed
    with the migration strategy, which they first saw in the diff. How should the job handle major upgrades?
  options:
    - id: split
      text: Make the edits as now, and post them as several smaller pull requests.
      why: >-
        The strategy is still chosen and built before anyone sees it. Splitting helps when an agreed change is too big
        to read.
    - id: tests
      text: Keep editing until the whole test suite passes, and open the pull request then.
      why: >-
        The objection is to the approach, which passing tests do not settle. This fits pull requests closed for being
        broken.
    - id: plan
      text: Run in plan mode and post the proposal, with edits left for a run after approval.
      correct: true
      why: Maintainers can then reject a strategy while it is still a page of text. Patch upgrades can stay direct.
    - id: describe
      text: Make the edits as now, and explain the strategy in the pull request.
      why: >-
        The explanation arrives after the work that it might have prevented. It helps when reviewers misunderstand a
        sound change.

- id: plan-script-from-old-diagram
  page: skipping-the-plan
  scenario: codegen
  sources: [guide]
  mockOnly: true
  stem: >-
    A teammate wants Claude Code to extract billing from a legacy application into its own package. The teammate has
    written 30 precise steps from an architecture diagram that is four years old, and has not read the code. The
    module is known to have gained many callers since. What is the best way to use those steps?
  options:
    - id: approve
      text: As a finished plan, for the architects to approve before execution.
      why: >-
        An approval adds no knowledge of the newer callers. It is the right last step for a plan drawn from the
        current code.
    - id: until
      text: As a script to follow until a step fails, and then to plan from there.
      why: The gap is known already, and earlier steps may need undoing. Switching suits a surprise.
    - id: run
      text: As the prompt for direct execution, with tests after each step.
      why: >-
        Tests would reveal missing dependencies only after edits were built on the old design. This suits steps drawn
        from the current code.
    - id: plan
      text: As a starting point for Claude to revise in plan mode.
      correct: true
      why: >-
        The steps rest on an outdated picture. Exploring first finds the newer dependencies before any edit relies on
        their absence.

- id: plan-checkout-trace-after-deploy
  page: direct-execution
  scenario: codegen
  sources: [guide, best-practices]
  mockOnly: true
  stem: >-
    Checkout is failing for orders with no coupon. The stack trace points to one line in `totals.py`, added yesterday,
    which reads `coupon.rate` without checking for `None`. A failing test reproduces it. A colleague notes that the
    pricing module is tangled and overdue for a redesign. What should you ask Claude Code to do now?
  options:
    - id: explore
      text: Survey the module with Explore, then fix the line.
      why: The trace and test have done the discovery. A survey helps when a failure's origin is unknown.
    - id: refactor
      text: Fix that line and untangle the module directly.
      why: >-
        That attaches an unplanned restructuring to an urgent repair. Tidying as you go suits small, local changes.
    - id: direct
      text: Fix that line directly and run the test.
      correct: true
      why: The cause, place and check are known. The redesign is a separate task that can have its own plan.
    - id: redesign
      text: Plan the pricing redesign, with this fix as a step.
      why: A clear one-line repair would wait on an architectural job. Plan the redesign when you take it on.

- id: plan-survey-counts-only
  page: explore-subagent
  scenario: productivity
  sources: [guide, sub-agents]
  mockOnly: true
  stem: >-
    Before changing a legacy payment API, your assistant asks the Explore subagent to "look into who uses it". The
    subagent reads 120 files and reports that usage is widespread and mostly in batch jobs. The assistant then repeats
    the search in the main conversation to get the locations, and runs short of context. What is the best fix?
  options:
    - id: dump
      text: Ask the subagent for the full contents of each file in which it finds a use.
      why: >-
        That brings the bulk into the main context after all. Full text suits one or two files that are about to be
        edited.
    - id: brief
      text: Ask the subagent for the path, function and call pattern of each use that it finds.
      correct: true
      why: Only the summary comes back, so the request has to name what the next phase needs.
    - id: reuse
      text: Have the assistant take the locations from the files that the subagent has already read.
      why: >-
        Those files were read in another context, and only the report came back. This works for reading done in the
        main conversation.
    - id: thorough
      text: Ask the subagent for a very thorough search, so that it covers more of the tree.
      why: It found the uses and left them out of its report. A deeper search helps when uses are being missed.

- id: plan-test-isolation-by-accretion
  page: skipping-the-plan
  scenario: ci
  sources: [guide]
  mockOnly: true
  stem: >-
    You want the pipeline's 900 integration tests to run in parallel, but they share one database. Claude Code was
    told to fix collisions as it met them. After 35 files, some tests use transactions, some use separate schemas and
    some use containers, and the three methods interfere with each other. What should you do next?
  options:
    - id: majority
      text: Convert the rest directly, using the method that the most edited files have so far.
      why: >-
        The majority reflects which files came first, and may not suit the others. It would do if the methods were
        interchangeable.
    - id: plan
      text: Pause the edits, and use plan mode to choose one method from what the tests need.
      correct: true
      why: >-
        Isolation is one design decision that has been made piecemeal. It needs a survey and a choice before more
        files depend on it.
    - id: batches
      text: Continue in smaller batches, with a full pipeline run after each one.
      why: Conflicts would show sooner and keep arising. Small batches help in carrying out a settled design.
    - id: restart
      text: Revert the edits, and give the same request to a session with a clean context.
      why: The same request invites the same piecemeal choices. A clean session helps when clutter caused the drift.

- id: plan-sorting-the-sprint
  page: when-to-plan
  scenario: codegen
  sources: [guide, best-practices]
  stem: >-
    Your team used to start every Claude Code task in plan mode, and engineers began approving plans unread. You now
    want to keep it for the tasks where a wrong start would be costly. Five tickets are ready for this sprint. Which
    should start in plan mode? Select two.
  options:
    - id: year
      text: Update the company name in the footer of each of the eight email templates.
      why: >-
        Several files get the same known edit. A multi-file change needs planning when the files differ in unknown
        ways.
    - id: outage
      text: Fix the production crash whose trace shows an off-by-one in a pager.
      why: It is serious, but located and clear. It would need a plan if the cause were a design flaw.
    - id: split
      text: Divide the shared user model between two services that both write to it.
      correct: true
      why: This draws an architectural boundary, which depends on who reads and writes what.
    - id: guard
      text: Reject negative quantities in the function that validates a cart.
      why: >-
        One check in one function can be done directly. Planning would fit if validation were scattered and
        inconsistent.
    - id: offline
      text: Let users of the mobile app edit their notes while offline.
      correct: true
      why: >-
        The request is short, but there are several ways to sync and resolve conflicts. The choice shapes storage and
        the API.

- id: plan-scheduler-replacement-phases
  page: explore-subagent
  scenario: productivity
  sources: [guide, sub-agents, sdk-permissions]
  stem: >-
    An engineer asks your assistant to replace a home-grown job scheduler. Jobs are registered in unknown places
    across 2,000 files, and two replacement products are under consideration. A first attempt filled its context with
    search results, then rewrote 15 jobs for a product that could not run the rest. Which changes address those two
    failures? Select two.
  options:
    - id: script
      text: Pick a product now, and give the assistant detailed steps for adopting it.
      why: That makes the same choice without the facts. Detailed steps suit a design that has been checked.
    - id: plan
      text: Compare the products in plan mode before rewriting any job.
      correct: true
      why: A mismatch is then found while it costs nothing to change course.
    - id: explore
      text: Have the Explore subagent inventory the jobs and return their requirements.
      correct: true
      why: The search results stay out of the main context, and the facts needed for the choice come back.
    - id: preload
      text: Read all of the job code into the main conversation before anything else.
      why: That is how the context filled. Reading everything first works for a small module.
    - id: pilot
      text: Rewrite the simplest jobs first, and let the results decide the product.
      why: >-
        Simple jobs run on either product, so the mismatch would again appear late. A pilot informs when it includes
        the hard cases.
