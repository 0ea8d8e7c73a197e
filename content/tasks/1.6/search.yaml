start:
  - reviewer is careful on the first files and skims the rest
  - agent sticks to its checklist after the evidence points elsewhere
  - one giant prompt misses an obvious bug near the end
prompt-chaining:
  - what is prompt chaining and when is it useful
  - how to break one big prompt into sequential llm calls
  - model skips a part when asked to do three things together
  - how do i feed the output of one stage into the next
  - can i put a checkpoint between pipeline stages
  - what are the latency tradeoffs of a chain of prompts
adaptive-plans:
  - how do i plan when the next step depends on discoveries
  - what is dynamic or adaptive decomposition
  - how to let an agent generate subtasks as it learns
  - agent makes a plan up front and never updates it
  - how should i structure an exploratory root cause investigation
  - how to keep a replanning agent from wandering without end
choose-a-pattern:
  - when to use a static pipeline versus dynamic planning
  - prompt chain or orchestrator workers which fits my job
  - does a huge task always need a smart planner
  - can i mix a fixed sequence with an adaptive investigation
  - how do i pick a decomposition strategy
  - pros and cons of predetermined steps against flexible ones
per-file-then-across:
  - how should i split up the review of a huge pr
  - what is attention dilution and how do i avoid it
  - would a bigger context window fix a shallow uneven review
  - reviewing files one by one misses bugs between modules
  - same pattern is flagged in one file and approved in another
  - why add a separate integration pass after the local ones
legacy-tests:
  - how should an agent add tests to an old untested codebase
  - where do i start on a vague task like improve coverage
  - should it write tests alphabetically or by risk
  - how to prioritise modules when testing a legacy repo
  - what if hidden dependencies turn up halfway through the plan
  - what is the first step for backfilling a test suite
rule:
  - how do i break a complex job into smaller pieces
  - what are the main task decomposition strategies
  - best way to structure a big multi stage llm workload
  - how much of the plan should be decided ahead
