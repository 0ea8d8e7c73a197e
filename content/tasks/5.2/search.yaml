start:
  - bot transfers easy tickets and handles the tricky ones itself
  - human queue is full of routine cases from angry customers
  - support agent made a decision nobody authorized
three-triggers:
  - when should a support bot hand off to a human
  - what are the valid escalation triggers
  - is a complex multi step request a reason to transfer
  - should the assistant pass a ticket on just because it is hard
  - which situations really need a live representative
  - what conditions justify calling the escalate tool
asked-or-upset:
  - customer demands a real person but the fix is easy
  - should the bot transfer someone who is furious
  - user says let me speak to a manager
  - bot keeps troubleshooting after being asked for a live rep
  - how should the assistant respond to an annoyed or rude customer
  - should it investigate first or hand over immediately on request
  - caller insists on an operator after we offered a solution
policy-gaps:
  - what should the bot do when the rules do not cover a request
  - customer wants a competitor price match and policy does not mention it
  - agent makes up its own rules for unusual situations
  - should the assistant grant an exception or ask a supervisor
  - two company guidelines contradict each other on a refund
  - do i escalate when the policy clearly says no
  - ambiguous terms leave a request in a gray area
no-progress:
  - when should an agent give up and get a human
  - bot hands off after a single timeout
  - assistant keeps apologizing and trying the same blocked thing
  - should i escalate after a fixed number of turns or failures
  - what counts as being unable to make meaningful progress
  - how to tell a dead end from a temporary snag in support
several-matches:
  - lookup returns multiple customers with the same name
  - bot refunded the account of the wrong person
  - should the agent pick the most likely record or ask
  - how do i disambiguate duplicate user profiles
  - is choosing the most recent account a safe heuristic
  - should search return only the top hit for a name
  - asking for email or zip code to confirm which customer
criteria:
  - how do i fix a bot that escalates too much or too little
  - is sentiment analysis a good way to trigger handoff
  - should the agent transfer when its self reported confidence is low
  - do i need to train a classifier for ticket escalation
  - write handoff guidelines with few shot examples in the system prompt
  - first contact resolution is below target because of bad transfers
  - cheapest first step to improve escalation decisions
rule:
  - how should a support agent decide between resolving and escalating
  - best practices for handing customers over to staff
  - how does a bot deal with ambiguity in customer requests
  - overview of escalation design for a help desk assistant
