start:
  - i keep rephrasing my request and the code is still wrong
  - going round in circles correcting claude on one function
  - each attempt interprets my description in a different way
input-output-examples:
  - how do i explain a data transformation that words fail to pin down
  - should i show before and after samples instead of describing
  - claude code misreads my written spec differently every try
  - how many sample pairs should i give for a conversion function
  - generated formatter copied an accidental pattern from my samples
  - is more detailed prose better than concrete expected results
tests-first:
  - how do i do tdd with claude code
  - every bug fix breaks something else that used to work
  - should unit tests be written before or after the implementation
  - what should i paste back when the suite is red
  - let the assistant loop until everything is green
  - claude hardcodes values just to pass the tests
  - how to get generated code to meet a speed requirement
interview-pattern:
  - get claude to ask me clarifying questions before building
  - i am new to this domain and unsure what the requirements are
  - how do i uncover design considerations i have not thought of
  - what is the interview technique and when is it useful
  - assistant silently assumes things about cache invalidation and failure modes
  - have the llm quiz me and draft a spec
  - surface unknown unknowns before implementing a feature
edge-cases:
  - script mostly works but mishandles null values
  - how do i describe a corner case so it is fixed first time
  - telling claude to handle missing data properly does not work
  - should i start over when only a few records convert wrongly
  - give a failing row with actual and expected result
  - fix for blanks overcorrected and broke real zeros
together-or-in-turn:
  - should i report all bugs at once or one by one
  - fixing one issue keeps undoing the previous fix
  - how do i give feedback on several related defects
  - is it better to send unrelated corrections sequentially
  - whack a mole between coupled problems in the same logic
  - how can i tell whether two bugs depend on each other
  - bundle review feedback in a single prompt or split it
rule:
  - how do i iterate with claude code when the first try is wrong
  - what are the iterative refinement techniques
  - best way to give feedback on generated code
  - how to steer a coding assistant with fewer rounds of corrections
