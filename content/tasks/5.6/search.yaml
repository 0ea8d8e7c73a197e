start:
  - nobody can tell where a statement in the report came from
  - a narrow survey result turned into a sweeping claim
  - what is provenance and why does it vanish in summaries
claim-source:
  - citations get lost when findings are summarized and merged
  - how do i keep attribution through a multi agent pipeline
  - what is a claim to source mapping
  - report writer guesses or hallucinates which link backs each statement
  - is a list of urls at the end good enough
  - which fields make a research finding traceable
  - what happens to references when two findings are combined
conflicts:
  - two reputable sources give different numbers for the same thing
  - should i average conflicting statistics or pick one
  - how do i present contradictory figures in a research report
  - synthesizer silently chose one value and dropped the other
  - is the most widely repeated figure the one to trust
  - when is it justified to prefer one study over another
  - annotate a discrepancy between publications with attribution
who-reconciles:
  - which agent should resolve contradictory data
  - should the analysis worker stop and ask when documents disagree
  - does the orchestrator or the synthesizer settle mismatched figures
  - subagent halted halfway after finding inconsistent numbers
  - what should a document analyzer do on spotting a discrepancy
  - whose job is reconciling evidence before the writeup
dates:
  - figures from different years get reported as a contradiction
  - why should subagents include publication dates
  - should i just keep the most recent statistic
  - old and new data look inconsistent but show a trend
  - difference between when data was collected published and retrieved
  - how do i handle temporal differences between sources
  - does page_age tell me how fresh the numbers are
settled-or-disputed:
  - report makes weak evidence sound as certain as strong evidence
  - how do i separate consensus from contested findings
  - synthesis overstates tentative results and drops the caveats
  - summary turned a correlation into causation
  - should every sentence be hedged to be safe
  - preserve the original wording and methodology of a study
  - structure a writeup by strength of evidence
fit-the-form:
  - should the report use tables prose or bullet lists
  - synthesis flattens everything into one uniform format
  - financial numbers are hard to compare in paragraphs
  - news reads badly when chopped into bullet points
  - how do i present mixed content types in a final writeup
  - where do references go in a table or list
citations-api:
  - does claude have a built in citations feature
  - how do i get exact quotes from documents i supply
  - can i use citations together with structured outputs
  - getting a 400 error with citations and a json schema
  - model misquotes passages or gives the wrong page number
  - do native citations carry over to the next agent
  - what is cited_text in the response
rule:
  - how do i keep research traceable across multiple agents
  - best practices for combining information from many sources
  - how should a synthesis handle uncertainty and disagreement
  - make an ai written report verifiable for its readers
