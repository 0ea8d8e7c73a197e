start:
  - agent misreads dates and status codes from different backends
  - bot refunded over the cap although the prompt forbids it
  - model mixes up day and month and pays out too much
around-the-call:
  - difference between pretooluse and posttooluse
  - how do i register a hook in the agent sdk
  - can i run my own callback before or after each tool
  - is there middleware for agent tool calls
  - can a hook rewrite the arguments of a call
  - what is a hookmatcher and what does it select
normalise:
  - tools return timestamps in inconsistent formats
  - how do i transform tool output before the llm sees it
  - convert epoch times and numeric codes from third party servers
  - where should i standardise data from mcp servers i cannot change
  - difference between updatedtooloutput and additionalcontext
  - should the prompt explain each format or should code clean it up
intercept:
  - how do i block refunds above a dollar threshold
  - how to veto a tool call that violates policy
  - deny a dangerous action and send the agent to a human instead
  - what values can permissiondecision take
  - agent dodges the spending cap by splitting into smaller payments
  - which wins when one hook allows and another denies
too-late:
  - can posttooluse cancel or roll back an action
  - hook said blocked but the payment still went through
  - should my check run before or after the tool executes
  - which hook redacts card numbers or pii from a result
  - why can pretooluse not clean up returned data
  - does decision block after execution prevent side effects
hook-or-prompt:
  - should i use a hook or a system prompt rule
  - what does deterministic versus probabilistic compliance mean
  - prompt passed all my tests so do i still need a hook
  - users can sweet talk the bot past its limit
  - do i keep the instruction once a hook enforces it
  - is a hook that asks an llm still a guarantee
hook-not-firing:
  - my hook never triggers for an mcp tool
  - what is the right matcher syntax for mcp tool names
  - agent got around my write hook by using the shell
  - posttooluse is not called when the tool throws
  - does allowedtools skip or bypass hooks
  - how do i debug a callback that silently does not run
rule:
  - what are agent sdk hooks used for
  - how do i put guardrails around tool calls
  - best practices for intercepting calls and cleaning results
  - which lifecycle hook should i use for what
