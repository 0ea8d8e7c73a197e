start:
  - after hours in the repo claude gives textbook answers
  - same question gets a worse reply later in the session
  - assistant invents a decorator after correctly explaining the code earlier
degradation:
  - what is context rot and how do i spot it
  - claude talks about typical patterns instead of our actual classes
  - model gets dumber the longer i explore the codebase
  - answers start contradicting each other in a marathon session
  - would a bigger window fix declining quality
  - why does recall drop before the token limit is reached
  - it hallucinates details of files it read this morning
scratchpad:
  - how do i make the agent remember discoveries during a long exploration
  - should claude write notes to disk as it goes
  - what is a scratchpad file and what belongs in it
  - persist what we learned about the code across context resets
  - agent keeps a notes file but never looks at it
  - should investigation findings go into claude.md
  - external working memory for studying a legacy repo
subagents:
  - reading lots of files fills up my main conversation
  - how do i delegate tracing dependencies in a huge repo
  - keep the lead agent focused on the big picture while helpers dig
  - when is it better to read a file directly than spawn a worker
  - helper dumps whole file contents back into the session
  - offload grep noise when investigating unfamiliar code
phases:
  - second round of workers rediscovers what the first already mapped
  - how do i carry findings from one exploration stage to the next
  - should i pass the full transcript or a recap to new agents
  - helpers waste time on dead code we already ruled out
  - what to do before spawning the next wave of subagents
  - inject a summary of the architecture into each starting prompt
compact:
  - context is almost full and i want to keep working
  - what does the compact command do
  - difference between compact and clear in claude code
  - can i tell it what to keep when compressing the conversation
  - what should i save before compacting
  - i have to compact constantly during code exploration
  - how do i see what is using up my tokens and free space
crash-recovery:
  - multi agent job crashed and had to start from scratch
  - how do i checkpoint a long running analysis
  - what is a manifest for agent state
  - pick up where the workers left off after a reboot
  - how does the orchestrator know which agents already finished
  - should progress be saved continuously or only at the end
  - hours of work lost when the process was killed
rule:
  - how do i explore a large codebase without running out of context
  - keep claude sharp during very long coding sessions
  - strategies for understanding a huge legacy repo with agents
  - how to avoid losing findings in a multi hour investigation
