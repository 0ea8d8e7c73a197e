- id: decompose-warranty-steps-skipped
  page: prompt-chaining
  scenario: support
  sources: [guide, effective-agents]
  pair: decompose-routine-or-novel
  stem: >-
    Every warranty claim needs the same work: extract the purchase facts, decide coverage from them, and draft a reply
    from that decision. The agent plans each claim afresh. An audit of 500 found no claim that needed other steps, and
    45 where the reply was drafted with no coverage decision. Which design fits best?
  options:
    - id: chain
      text: Run three focused calls in a set order, each given the earlier output.
      correct: true
      why: The steps are known and dependent, so code can make sure that each happens.
    - id: replan
      text: Have the agent revise its plan after each step, in the light of what it found.
      why: >-
        More freedom does not stop omissions, and nothing here varies. Replanning suits cases whose next step is
        unknown.
    - id: parallel
      text: Give the steps to three subagents at once, and merge what they return.
      why: The reply needs the decision, which needs the facts. Parallel work suits independent aspects.
    - id: planner
      text: Have a stronger model write the plan for each claim before the agent starts.
      why: That pays to rediscover a known sequence, and can still omit a step. It helps when plans really differ.

- id: decompose-mystery-charges
  page: adaptive-plans
  scenario: support
  sources: [guide, effective-agents]
  pair: decompose-routine-or-novel
  stem: >-
    Unexplained-charge cases go through four fixed prompts: orders, payments, promotions, reply. Most end up
    escalated. Transcripts show early steps turning up leads, such as a merged account or a reseller's reference, that
    later steps ignore. Last month's 60 cases had 41 different causes. What is the best change?
  options:
    - id: route
      text: Classify each case from its opening message, and run a sequence for that class.
      why: >-
        The leads emerge during the work, after the class is chosen. Routing suits kinds that are evident at the
        start.
    - id: longer
      text: Extend the sequence with a prompt for each cause that was seen last month.
      why: >-
        Every case would run dozens of checks and new causes would still be missed. That works for a small, stable
        set.
    - id: adaptive
      text: Let the agent pick each next check from the evidence so far, within a budget.
      correct: true
      why: The causes are too varied to list, and the leads show where to look.
    - id: parallel
      text: Run the three lookups at the same time, and give the reply prompt their results.
      why: The same checks finish sooner and no lead is followed. That helps when latency is the complaint.

- id: decompose-late-files-skimmed
  page: per-file-then-across
  scenario: ci
  sources: [guide]
  pair: decompose-depth-or-seams
  stem: >-
    The review job sends each pull request in one prompt, using under a third of the context window. Seeded
    single-file bugs are caught 90% of the time in three-file changes and 50% in thirty-file ones. Mismatches between
    modules must also go on being reported. How should you restructure it?
  options:
    - id: vote
      text: Run the single prompt three times, and post the comments that two runs share.
      why: >-
        Each run is as diluted, and bugs noticed once are dropped. Voting trims false alarms at the expense of misses.
    - id: local
      text: Run one review per file, then post the combined output of those reviews.
      why: Depth returns, but no call could see a mismatch between modules. It would do for unrelated files.
    - id: two-stage
      text: Prompt for one file at a time, and check their interactions in a further call.
      correct: true
      why: Local passes restore depth, and the integration pass keeps the cross-module findings.
    - id: window
      text: Move the review to a model with a larger window, and keep the single prompt.
      why: The change already fits with room to spare. A larger window helps when input is being cut off.

- id: decompose-units-mismatch-merged
  page: per-file-then-across
  scenario: ci
  sources: [guide]
  pair: decompose-depth-or-seams
  stem: >-
    Your pipeline reviews each changed file in a separate call, and its comments are consistently thorough. It
    approved a change in which a scheduler began passing milliseconds to a worker that, in the same pull request, was
    rewritten to take seconds. Each file was correct by itself. What should you change?
  options:
    - id: single
      text: Go back to reviewing the whole pull request together in one large call.
      why: It might see this bug, but gives up the even depth. One call is enough for small changes.
    - id: second
      text: Have a second reviewer repeat each file's review in a fresh call.
      why: It has the same blind spot. A fresh reviewer helps when local bugs are being missed.
    - id: integration
      text: Add a call that compares what the files supply to and expect of each other.
      correct: true
      why: The bug lies between two files, and no present call sees both.
    - id: checklist
      text: Insert unit errors in the list of what each per-file review has to look for.
      why: >-
        Each file is consistent on its own, so there is nothing local to find. A checklist helps with bugs visible in
        one file.

- id: decompose-untested-claims-system
  page: legacy-tests
  scenario: productivity
  sources: [guide]
  pair: decompose-before-or-during
  stem: >-
    An engineer asks the assistant to add meaningful tests to a 15-year-old insurance system within two weeks. It has
    about 400 modules, no documentation and no one left who knows it. There is time to cover perhaps a tenth, and the
    aim is fewer costly incidents. What should the assistant do first?
  options:
    - id: schedule
      text: Draw up a day-by-day plan that samples each directory evenly, and work through it.
      why: >-
        Effort would be spread without regard to risk, on a plan made before anything is known. That suits known,
        uniform work.
    - id: harness
      text: Start on shared fakes for the databases and services that the tests may need.
      why: It does not yet know which are needed. That becomes right once a priority target proves to be blocked.
    - id: map
      text: Trace the entry points and dependencies, then draft a provisional order of work.
      correct: true
      why: >-
        With room for a tenth, the choice of targets decides the value. Ranking by impact needs a map, and the order
        will change as dependencies surface.
    - id: coverage
      text: Measure line coverage, and begin with the modules that have the most untested lines.
      why: Untested lines say nothing of what a failure would cost. That order suits a goal of raw coverage.

- id: decompose-hidden-global-connection
  page: legacy-tests
  scenario: productivity
  sources: [guide]
  pair: decompose-before-or-during
  mockOnly: true
  stem: >-
    The assistant has mapped a legacy system and ranked ten modules for testing by business risk. On starting the
    first, it finds that importing it opens a live database connection through a shared module. A search shows that
    the top four all do so. The bottom six are easy to test. What should it do now?
  options:
    - id: persist
      text: Keep to the plan, and work around the problem separately in each module.
      why: The same obstacle would be solved four times. A local workaround suits a quirk of one module.
    - id: easy
      text: Move the six easy modules to the top, and leave the rest for any spare time.
      why: >-
        That ranks by convenience and leaves the greatest risks bare. It is a stopgap if the obstacle cannot be
        removed.
    - id: revise
      text: Insert a task to isolate the connection, then carry on down the ranking.
      correct: true
      why: The discovery adds a prerequisite for the most valuable work, and the plan should absorb it.
    - id: remap
      text: Discard the ranking, and map the whole system again before writing tests.
      why: >-
        The risks have not changed, and the extent of the dependency is known. Remapping is for a map that proved
        broadly wrong.

- id: decompose-outline-outlived
  page: adaptive-plans
  scenario: research
  sources: [guide, research-system]
  pair: decompose-open-or-template
  stem: >-
    Asked why a region's bee colonies are declining, the coordinator writes six subtasks on pesticides and habitat,
    then runs them in turn. The first reports that losses track imports of queen bees and are unrelated to farmland.
    The other five run as written, and the report mentions imports in one line. What should change?
  options:
    - id: writer
      text: Have the report writer give more space to findings that were unexpected.
      why: >-
        It has one finding to work from, as nobody followed it up. That fits research that was done and then
        underplayed.
    - id: template
      text: Replace the written plan with a standard set of subtasks for each question.
      why: That is more rigid still. A template suits recurring questions with the same aspects.
    - id: more
      text: Have the coordinator write twice as many subtasks before the first one runs.
      why: More guesses still precede the evidence. A wider opening split helps when known areas are left out.
    - id: revisit
      text: Have the coordinator reconsider the remaining work whenever a result arrives.
      correct: true
      why: The plan was fixed before the evidence. Revising it would turn the lead into new subtasks.

- id: decompose-supplier-profiles
  page: choose-a-pattern
  scenario: research
  sources: [guide, effective-agents]
  pair: decompose-open-or-template
  mockOnly: true
  stem: >-
    Each week the system profiles 80 suppliers for a comparison table with five set headings, each filled from a known
    registry. The coordinator decides what to investigate as it goes. Cost per profile varies sixfold, interesting
    tangents run long, and one profile in six has a heading left blank. What is the best change?
  options:
    - id: budget
      text: Cap the turns for each profile, and let the coordinator choose how to spend them.
      why: >-
        Cost is bounded, but tangents could crowd out more headings. A budget suits work that has to be open-ended.
    - id: gaps
      text: Have the coordinator inspect each profile and send follow-ups until it is satisfied.
      why: >-
        That may fill blanks, while adding to the cost and keeping the tangents. It suits coverage that cannot be
        specified beforehand.
    - id: single
      text: Have the coordinator research the 80 suppliers together in a single prompt.
      why: Four hundred cells in one pass would thin its attention. One call suits a very small table.
    - id: fixed
      text: Define a prompt for each column in code and put each company through them.
      correct: true
      why: The aspects and sources are known, so a fixed pipeline gives full coverage at a steady cost.

- id: decompose-forty-trials
  page: per-file-then-across
  scenario: research
  sources: [guide]
  stem: >-
    The analysis subagent receives 40 trial reports in one call, well within its window. It must appraise each one's
    methods and say where their results conflict. The early appraisals are detailed and the later ones generic, and
    the same design flaw is criticised in one trial and overlooked in another. Which decomposition is best?
  options:
    - id: batches
      text: Split the reports into four batches, and join the four sets of conclusions.
      why: Conflicts between batches would go unseen. Batching is enough when items need no comparison.
    - id: two-stage
      text: Assess the reports individually on common criteria, then compare the assessments.
      correct: true
      why: Each report gets full attention, and a separate pass finds the conflicts.
    - id: shuffle
      text: Run the call again with the reports in reverse order, and merge the two outputs.
      why: Both runs are diluted, and the middle is never favoured. Reordering is a way to diagnose the effect.
    - id: aspects
      text: Make one call on methods and another on conflicts, each with the 40 reports.
      why: >-
        The methods call still spreads itself over 40 reports. Splitting by aspect helps when there are many criteria
        and little material.

- id: decompose-scaffold-bad-first-step
  page: prompt-chaining
  scenario: productivity
  sources: [guide, effective-agents]
  stem: >-
    A boilerplate chain extracts fields and their validation rules from a table definition, generates a model from
    that list, then generates handlers and tests. In 7% of runs the finished code lacks a column. In each of those
    runs the logged list lacked it too. A script can print a table's column names. What is the best improvement?
  options:
    - id: gate
      text: Check the extracted names against the script, and repeat that step if any is missing.
      correct: true
      why: A gate catches the error where it arises, before anything is built on it.
    - id: late
      text: Compare the model with the script's output, and regenerate the model on a mismatch.
      why: >-
        The model would be rebuilt from the same short list. A gate there fits columns that are lost in the second
        step.
    - id: merge
      text: Merge the steps into one call, so that nothing is lost between them.
      why: >-
        The column is lost inside a step, and merging removes the place to check. It helps when handoffs drop context.
    - id: review
      text: Compare the tests with the handlers in a last step, and redo any that disagree.
      why: Both come from the same short list, so they agree. That catches drift between later steps.

- id: decompose-nightly-odd-failures
  page: choose-a-pattern
  scenario: ci
  sources: [guide, effective-agents]
  stem: >-
    A nightly job runs three fixed prompts over test failures: group them, match them to known issues, and summarise.
    It handles 95% correctly and cheaply, and labels the rest "unmatched". Those have novel causes that take engineers
    several rounds of digging through logs and commits. How should you extend it?
  options:
    - id: replace
      text: Replace the chain with an agent that plans its own inquiry into each failure.
      why: That adds cost and variation to the 95% that work. It would fit if most failures were novel.
    - id: loosen
      text: Loosen the matching prompt, so that each failure gets its nearest known issue.
      why: Novel failures would get wrong labels. That helps when known issues are being missed over wording.
    - id: fourth
      text: Insert a fourth step, which reads the latest commit and says what went wrong.
      why: >-
        One predetermined look cannot replace several dependent rounds. It fits if the cause is nearly always in that
        commit.
    - id: hybrid
      text: Keep the chain and pass the leftover failures to an agent that follows leads.
      correct: true
      why: The routine cases stay cheap, and the open-ended ones get an adaptive investigation.

- id: decompose-reply-loses-details
  page: prompt-chaining
  scenario: support
  sources: [guide, effective-agents]
  mockOnly: true
  stem: >-
    A complaint pipeline makes three separate calls: extract the facts, choose a remedy, write the reply. Logs show
    that the facts and remedies are right. The replies offer the right remedy but are vague about the product and
    dates, and sometimes invent them. The last call's input is a style guide and a line such as "Remedy: replace".
    What is the best fix?
  options:
    - id: adaptive
      text: Let an agent decide which of the steps each complaint needs.
      why: Every complaint needs these three, and the fault is in a handoff. Adaptive plans suit steps that vary.
    - id: gate
      text: Validate the extracted facts before the remedy is chosen.
      why: They are already right. A gate helps when an early step produces bad output.
    - id: pass
      text: Add the first step's result to the prompt for the last call.
      correct: true
      why: A step knows only what it is given, and the writer never sees the facts.
    - id: instruct
      text: Tell the writer to be specific about what was bought and when.
      why: It does not have them, so it would invent more. That works when the details are present and unused.

- id: decompose-two-new-jobs
  page: choose-a-pattern
  scenario: productivity
  sources: [guide, effective-agents]
  stem: >-
    You are adding two jobs to the assistant. One documents each of 200 endpoints by reading its handler, listing its
    parameters and writing an example from that list. The other finds out why a single nightly export is sometimes
    corrupt, for which nobody has a theory. Which designs fit? Select two.
  options:
    - id: docs-single
      text: For the documentation, put the handlers together in one long prompt.
      why: Two hundred endpoints would dilute attention. One prompt suits a handful.
    - id: export-chain
      text: For the export, write a set sequence of checks and run it to the end.
      why: With no theory, the checks would be guesses that cannot follow a lead. A checklist fits a familiar fault.
    - id: export-adaptive
      text: For the export, start broadly and derive further subtasks from the results.
      correct: true
      why: The job is small, but each step depends on the last finding.
    - id: docs-chain
      text: For the documentation, repeat a set sequence of prompts on each endpoint.
      correct: true
      why: The job is large, but its steps are known and uniform.
    - id: docs-adaptive
      text: For the documentation, have a planner devise subtasks for each endpoint.
      why: Size does not make work unpredictable. Planning pays when items need different steps.

- id: decompose-inquiry-wanders
  page: adaptive-plans
  scenario: research
  sources: [guide, research-system]
  mockOnly: true
  stem: >-
    A coordinator investigates open questions by adding subtasks as findings arrive, and its best reports come from
    leads that nobody foresaw. Good runs need anything from 4 to 30 subtasks. In costly runs, half the work comes
    after the finding that the report rests on, or explores a theory that was already disproved. Which changes cut the
    waste and keep the benefit? Select two.
  options:
    - id: prune
      text: Have it reassess the waiting tasks after each result, and drop obsolete ones.
      correct: true
      why: Adapting means removing work as well as adding it.
    - id: done
      text: State what a sufficient answer contains, and have it stop on reaching that.
      correct: true
      why: An adaptive plan needs a test of done, since it has no last step.
    - id: cap
      text: Stop each run at the median number of subtasks, and report what it has by then.
      why: >-
        That cuts off the good runs that need more, and short ones still waste work. A budget is a backstop, set well
        above normal need.
    - id: parallel
      text: Have it launch each waiting subtask at once, so that the queue stays empty.
      why: Needless work would be done sooner and cost as much. That helps when useful, independent tasks are waiting.
    - id: freeze
      text: Have it plan more thoroughly at the outset, and hold it to the subtasks in that plan.
      why: That loses the unforeseen leads. It suits questions whose aspects are known.
