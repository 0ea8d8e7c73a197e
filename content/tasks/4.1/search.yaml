start:
  - nobody on the team reads the automated code review any more
  - a real vulnerability got buried under nitpicks
  - why does asking for a thorough review give so much junk
testable-rule:
  - how specific does my prompt need to be about what to flag
  - model complains about docs that are fine
  - what are explicit criteria in a prompt
  - words like suspicious or important give random results
  - how can i tell whether an instruction is too fuzzy
  - only catch stale comments that disagree with the implementation
be-conservative:
  - telling it to be careful did not reduce false alarms
  - should i drop findings under a certainty score
  - can i trust the model when it says how sure it is
  - asked for fewer comments and now it misses real bugs
  - does only report high confidence issues work
  - raising the threshold left the nitpicks in
report-and-skip:
  - how do i stop the reviewer nitpicking style
  - bot keeps objecting to something we do on purpose
  - where do i tell claude about our house conventions for reviews
  - make pr feedback focus on bugs and security only
  - ignore fake secrets in tests without missing real ones
  - what goes in review.md
noisy-category:
  - developers lost faith in the bot and dismiss everything
  - one type of warning is nearly always wrong
  - is it ok to turn a check off for a while
  - how do i win back trust after too many false alarms
  - alert fatigue is hiding the useful findings
  - when can i turn a disabled rule back on
severity-levels:
  - same bug is a blocker one day and a nit the next
  - how do i get consistent priority ratings
  - how should i describe high medium and low in the prompt
  - merge gate is unpredictable because ratings keep changing
  - writing a rubric for how bad an issue is
worked-case:
  - legal team ignores the clauses we highlight
  - example of cutting false alarms in document review
  - which checks to keep rewrite or pause when some are noisy
rule:
  - how do i reduce false positives in automated review
  - summary of writing precise review prompts
  - best practices for making llm findings worth reading
