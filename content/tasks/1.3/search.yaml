start:
  - synthesis agent writes a generic essay and ignores the research
  - worker was told to use the findings above and saw none
  - summariser hallucinates instead of using what other agents gathered
task-tool:
  - my orchestrator never delegates to the subagents i defined
  - which tool launches a child agent
  - what must be in allowedtools to spawn workers
  - is the task tool the same as the agent tool
  - how do i invoke a subagent from the sdk
  - coordinator does everything itself and cannot start helpers
agent-definition:
  - which fields do i set to configure a custom subagent
  - difference between a subagent description and its system prompt
  - orchestrator keeps handing jobs to the wrong specialist
  - how do i declare a read only worker in the sdk
  - what happens if i omit tools from an agentdefinition
  - where do standing instructions for a subagent type go
pass-context:
  - how do i get the output of one worker to the next
  - does a subagent remember its previous invocation
  - should i hand over full findings or a short summary
  - how to give the synthesis agent the earlier search results
  - what background must go in the prompt when spawning a worker
  - second call to the same helper has forgotten everything
keep-metadata:
  - what format should findings take when passed between agents
  - urls and page numbers vanish in the handoff to the writer
  - should workers pass json records or prose paragraphs
  - why separate content from metadata when delegating
  - how do i keep attribution attached when forwarding worker results
  - downstream agent cannot tell which document a figure came from
parallel-spawns:
  - how do i run several subagents at the same time
  - workers execute one after another and it takes ages
  - how to fan out independent jobs concurrently
  - should multiple task calls go in a single turn
  - does launching workers simultaneously save tokens or only latency
  - when must subagents run sequentially instead of concurrently
goal-briefs:
  - should i give workers step by step instructions or objectives
  - how do i write a good delegation prompt
  - subagent follows my script blindly and returns junk
  - how detailed should an assignment for a worker be
  - is micromanaging a subagent with a procedure a bad idea
  - worker cannot adapt when its first search is useless
fork:
  - how do i spawn two agents from one shared analysis
  - can i explore alternative designs without repeating the reading
  - second proposal is biased by the first in the same chat
  - how to launch branches that inherit the same baseline
  - what does fork_session do when starting an agent
  - can i clone an agent that already understands the module
rule:
  - how do i spawn and configure subagents
  - what does a worker need to be told when launched
  - best practices for passing context between agents
  - how does subagent invocation work in the agent sdk
