start:
  - bot refunded someone without checking who they were
  - agent sometimes skips identity verification despite the system prompt
  - money went to the wrong account after a skipped step
prompt-or-code:
  - when is a prompt instruction not enough for a mandatory step
  - should workflow order be enforced in code or in the prompt
  - is 99 percent compliance acceptable for financial operations
  - what is programmatic enforcement versus prompt based guidance
  - which workflow rules deserve a hard guardrail
  - is it overkill to enforce a soft preference in code
gate:
  - how do i block a tool until another has succeeded
  - how to guarantee authentication happens before a payment
  - what is a programmatic prerequisite or precondition
  - make sure step a always runs before step b
  - what should a gate tell the model when it refuses
  - how to require get_customer before process_refund
what-to-check:
  - my guard passed but the wrong person still got refunded
  - is it enough that the verification tool was called
  - can i trust a verified flag that the llm passes in
  - what state should a precondition actually test
  - one customer was verified and the agent acted on another
  - deploy gate accepts a test pass from an older commit
false-fixes:
  - will writing must always in caps stop skipped steps
  - can few shot examples guarantee the order of tool calls
  - would a routing classifier fix out of sequence calls
  - i made the prompt stricter and it still skips verification
  - why does limiting available tools not enforce a sequence
  - how to tell real enforcement from something that only looks like it
several-issues:
  - customer raises three problems and the bot answers only one
  - how to handle a ticket with multiple requests in it
  - should separate complaints be investigated in parallel
  - assistant drops the second half of a multi part message
  - one combined reply or one reply per concern
  - how to break up a compound support request with shared context
handoff:
  - what should an escalation summary contain
  - human rep cannot see the chat and has to start over
  - customers have to repeat themselves after being transferred
  - should i dump the whole transcript on the support staff
  - which fields belong in a handover note to a live agent
  - how do i do a warm transfer from bot to person
rule:
  - how do i make a multi step workflow reliable
  - how to keep an agent following a required business process
  - what are workflow enforcement and handoff patterns
  - best practices for compliance critical steps in a support bot
