start:
  - support bot asks for the order number again late in the chat
  - assistant forgot the refund it promised earlier
  - details get fuzzier the longer a customer conversation goes
send-the-history:
  - does the api remember previous messages between calls
  - chatbot forgets what the user said one turn ago
  - do i have to resend the whole transcript with every request
  - what does it mean that the messages api is stateless
  - why does each turn cost more as the chat grows
  - bot has amnesia and treats every message as a new conversation
  - how do i keep multi turn dialogue coherent
case-facts:
  - exact amounts and dates get lost when history is summarized
  - what is a case facts block
  - how do i pin key details so condensing never drops them
  - what are the risks of progressive or rolling summarization
  - bot quotes a rounded or wrong figure after many turns
  - would a better summarizer prompt preserve the numbers
  - keep ids and commitments persistent in a long support chat
several-issues:
  - bot mixes up orders when a customer has multiple problems
  - how do i track several complaints in one conversation
  - agent applied the refund amount to the wrong purchase
  - assistant closes the chat with one request still unresolved
  - keep separate state for each ticket in a session
  - bot reopens a problem that it already solved
trim-results:
  - tool responses are huge and eat the context window
  - api lookup returns dozens of fields and i need only a few
  - how do i filter a verbose payload before the model sees it
  - does telling the model to ignore extra fields save tokens
  - should i summarize or prune bulky tool output
  - history is bloated with irrelevant json from order lookups
  - strip unneeded data from a third party response
lost-in-the-middle:
  - model skips information in the center of a long prompt
  - only the first and last documents make it into the answer
  - where should the most important points go in a big input
  - would a bigger context window stop it overlooking sections
  - what is position bias or primacy and recency
  - how do i order concatenated results so nothing is missed
  - should the question go before or after long documents
upstream-output:
  - worker outputs are too large for the downstream agent
  - synthesizer has a small token budget and gets flooded
  - should subagents return their reasoning or only the key facts
  - what metadata should accompany a condensed finding
  - is truncating or adding a summarizer between agents a good idea
  - use relevance scores to decide which findings to drop
  - make research agents less wordy without losing meaning
compaction:
  - claude code forgot a constraint i gave it after auto compact
  - what survives when the session is compacted
  - how do i keep an exact value safe through compaction
  - is claude.md reloaded after the history is compressed
  - coding agent changed a setting i said to leave alone an hour ago
  - where to record hard requirements so they outlast the chat history
rule:
  - how do i manage context in long conversations
  - why does my agent lose important information over time
  - what should be kept and what dropped from the prompt
  - best practices for preserving critical details across many turns
