start:
  - all workers report success yet the final report is incomplete
  - multi agent run has clean logs but misses most of the subject
  - research covered only one angle though nothing crashed
hub-and-spoke:
  - should subagents talk directly to each other
  - why route all messages through the orchestrator
  - what is the lead agent responsible for
  - peer to peer agents versus a central supervisor
  - what is a star topology for multiple agents
  - hard to debug and trace workers that message one another
  - can a worker spawn nested workers of its own
isolated-context:
  - can a subagent see the parent conversation
  - worker ignores requirements the user gave earlier
  - do child agents share memory with the orchestrator
  - why does each worker get its own separate context window
  - delegated agent has no idea what we discussed
  - what is the benefit of context isolation between agents
choose-workers:
  - simple questions are slow because every agent runs each time
  - should the orchestrator always run the full pipeline
  - how to pick subagents dynamically by query complexity
  - multi agent setup is overkill and expensive for trivial lookups
  - how many more tokens does a multi agent system burn
  - can the supervisor skip stages that are not needed
partition:
  - my workers keep duplicating the same research
  - how do i divide a topic among parallel researchers
  - several agents return identical sources and waste tokens
  - should i split work by subtopic or source type
  - how to stop redundant effort across subagents
  - how do i give each worker a distinct slice
narrow-split:
  - final report leaves out whole areas of the topic
  - who is to blame when workers succeed but coverage is poor
  - orchestrator broke the question into subtasks that were too narrow
  - how do i trace which agent lost a missing subject
  - is it the planner or the worker that caused the blind spot
  - how to make the lead agent cover every dimension
refinement:
  - what should the orchestrator do when the draft has gaps
  - how to send workers back for a second round of research
  - what is an iterative refinement loop for a coordinator
  - when is the research good enough to stop delegating
  - first synthesis is thin so should i rerun everything
  - how to evaluate coverage and redelegate only the weak parts
rule:
  - how do i design a multi agent system
  - what is the coordinator subagent pattern
  - best practices for orchestrating a team of agents
  - how should a manager agent delegate and combine work
