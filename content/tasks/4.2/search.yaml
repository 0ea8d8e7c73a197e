start:
  - my prompt keeps getting longer and results are still all over the place
  - what is few shot or multishot prompting
  - when should i give samples instead of more rules
show-the-format:
  - how do i make every review comment look the same
  - suggestions are too vague to act on
  - what should a sample finding contain
  - should i wrap demonstrations in xml tags
  - get the right amount of detail in each answer
ambiguous-cases:
  - how many examples should i put in a prompt
  - how do i pick which samples to include
  - agent chooses the wrong tool on borderline messages
  - should a demonstration explain why the answer is right
  - it misses untested error paths in functions that have tests
  - are easy examples or edge cases better
contrast:
  - after adding examples it flags everything that looks similar
  - do i need negative examples as well as positive ones
  - teach the difference between harmless code and a real bug
  - will it handle patterns i never showed it
  - model latched onto something irrelevant in my samples
varied-layouts:
  - field comes back blank although the value is in the document
  - extraction works on tables but fails on paragraphs
  - papers cite their sources in different ways
  - handle documents that are all formatted differently
  - cannot find the details when there is no methods section
informal-values:
  - what to do with quantities like a pinch or a handful
  - extractor turns rough descriptions into exact numbers
  - amounts written in words come back empty
  - stop it guessing weights that nobody measured
  - my samples contradict my instructions
not-examples:
  - can few shot guarantee that a step always happens
  - should i add samples or improve the tool descriptions first
  - examples helped but it still slips now and then
  - when is few shot the wrong answer
  - choosing between a hook a schema and a better prompt
worked-case:
  - real estate ads extract badly but agency sheets are fine
  - how do i check that my new examples helped
  - fixed the made up values and now get too many blanks
rule:
  - best practices for few shot prompts
  - summary of teaching by example
  - how do i make model output more consistent
