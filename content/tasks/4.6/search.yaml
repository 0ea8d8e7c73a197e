start:
  - claude said its code was fine but it had a bug
  - a fresh chat spotted the flaw that the original missed
  - asked it to double check and it found no problems
self-review:
  - why is a model bad at checking its own work
  - does telling it to be more critical of itself help
  - can extended thinking replace a second reviewer
  - llm is biased toward code that it just wrote
  - self critique catches typos but misses wrong assumptions
  - is adding a reflection step in the same conversation enough
independent:
  - how do i set up a second instance as a critic
  - what should the checker be given and what should be withheld
  - should the reviewer see the reasoning of the generator
  - do i need a different model for a second opinion
  - is a forked subagent really a fresh pair of eyes
  - verify an extraction with a separate api call
  - judge cannot spot errors without the original source
per-file:
  - review of a big pr is thorough on some files and shallow on others
  - what is attention dilution in code review
  - same pattern flagged in one file and approved in another
  - should i review each changed file separately
  - bot misses obvious bugs when the diff is huge
  - when is a changeset too large for a single pass
integration:
  - file by file review misses bugs between modules
  - what is a cross file integration pass
  - caller and callee disagree on units but both were approved
  - how do i check data flow across a changeset
  - is merging the individual file comments enough as a final step
  - catch interface mismatches after splitting up a review
  - check consistency across sections of a long document
false-fixes:
  - would a larger context model fix inconsistent reviews
  - should i run the review three times and take the majority
  - is forcing devs to split pull requests a good fix
  - consensus voting drops rare but real bugs
  - should i discard an issue that only one run found
  - why does an ensemble of full reviews not help
confidence:
  - too many review findings for people to check
  - what does a verification pass do
  - how do i decide which bot comments to post automatically
  - should each finding come with a certainty score
  - send uncertain code review issues to a human for triage
  - second stage that confirms reported bugs are real
rule:
  - how do i design a multi pass review architecture
  - when should i use several claude instances for checking work
  - best way to get reliable ai review of large changes
  - overview of independent reviewers and splitting a review into passes
