start:
  - synthesis agent goes off and does its own web searches
  - writer bot quotes unvetted numbers that it looked up itself
  - every worker got the same toolbox and strays from its job
scope-by-role:
  - how many tools is too many for one agent
  - accuracy dropped after i added lots more functions
  - should every subagent have access to all tools
  - how to apply least privilege to specialist workers
  - can i just tell a worker not to use a tool
  - does tool search remove the need to limit toolsets
cross-role-tool:
  - synthesis keeps going back to the orchestrator for simple fact checks
  - when may an agent have a tool outside its speciality
  - what is a scoped verify_fact tool for
  - how to cut round trips for frequent small lookups
  - should i give the writer full search to reduce latency
  - why not batch up the verifications or prefetch extra material
constrained-tools:
  - agent abuses a generic fetch tool to browse anywhere
  - why replace fetch_url with load_document
  - should i expose raw sql or a narrow query function
  - how do i limit which urls a tool can open
  - tool is too powerful but the worker still needs part of it
  - should i keep the general tool beside the restricted one
tool-choice:
  - difference between auto any and forced tool choice
  - model chats back when i need a function call
  - how do i require some tool call but let it pick
  - what is the default tool_choice setting
  - can i turn off tool calls for one request
  - does forcing a tool work with extended thinking
force-the-first-step:
  - how do i make one specific tool run first
  - forced tool gets called again on every turn
  - model skips metadata extraction and guesses the doi
  - when should i switch tool_choice back to auto
  - can tool_choice specify a sequence of several tools
  - agent never writes a final answer with any left on
available-or-approved:
  - agent still tries bash though it is not in allowedtools
  - difference between allowedtools and disallowedtools
  - how do i actually take a tool away in the sdk
  - is allowedtools a whitelist or just auto approval
  - how to hide a built in tool from the model
  - does a scoped deny rule remove the whole tool
rule:
  - how should i distribute tools among my agents
  - which agent should get which capabilities
  - best practices for tool access and tool choice
  - how do i control what an agent is able to call
