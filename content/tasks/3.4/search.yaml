start:
  - claude edited dozens of files before discovering the approach was wrong
  - had to throw away a half finished refactor
  - assistant dives into coding and hits a blocker much later
plan-mode:
  - what is plan mode and how do i turn it on
  - make claude propose an approach before touching any code
  - keyboard shortcut to switch into planning
  - can claude modify files while it is planning
  - i want to sign off on the design before changes happen
  - safe dry run to investigate a repo without edits
  - how do i edit or reject the proposed plan
when-to-plan:
  - which tasks are big enough to need planning first
  - should i plan before breaking a monolith into microservices
  - feature could be built several ways with different tradeoffs
  - how many files does a change need before plan mode is worthwhile
  - right mode for a large framework upgrade or restructuring
  - short request but major architecture consequences
  - signs that a job is too risky to just start coding
direct-execution:
  - is plan mode overkill for a one line bug fix
  - when can i just let claude make the change
  - simple crash with a clear traceback in a single file
  - should we mandate planning for every ticket
  - devs rubber stamp plans because trivial edits need them too
  - which mode for adding a small null check
  - quick obvious tweak and planning only slows me down
plan-then-execute:
  - can i combine planning and direct execution on one job
  - investigate a dependency swap first and then implement it
  - how do i know a plan is good enough to approve
  - should i stay in plan mode after the design is agreed
  - what to do when the plan proves wrong midway through implementation
  - do i need to replan for every file in a migration
explore-subagent:
  - what is the explore agent used for
  - discovery phase eats the context window before implementation starts
  - find all call sites without cluttering the main chat
  - difference between explore and plan mode
  - built in read only helper for scanning the repo
  - explore ignores the instructions in my claude.md
  - offload verbose code search during a multi phase refactor
skipping-the-plan:
  - why not start coding and switch to planning if it gets hard
  - can a very detailed upfront prompt replace plan mode
  - is it ok to let the architecture emerge incrementally
  - hidden dependencies surface late and force a rewrite
  - requirements already say it is complex so should i just begin
  - common excuses for jumping straight into a big redesign
rule:
  - how do i choose between plan mode and direct execution
  - should claude think first or just do it
  - which claude code workflow fits small versus large changes
  - overview of planning and exploring before implementing
