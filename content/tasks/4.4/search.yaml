start:
  - after a few retries the model made up a value that passed
  - validation loop accepted a fake purchase order number
  - rejected invoice eventually goes through with fabricated data
syntax-and-meaning:
  - output matches the schema but the values make no sense
  - what is the difference between syntax and semantic errors
  - do i still need a validator when using strict tool use
  - which mistakes need business rule checks in my own code
  - end date comes before start date in well formed json
  - how do i catch logically impossible extracted records
retry-with-feedback:
  - what should i send back when an extraction fails validation
  - resending the same prompt gives the same mistake
  - how do i get the model to correct its own bad output
  - is please try again enough as a retry message
  - should the follow up include the source and the failed attempt
  - correct fields change when i ask for a redo
  - report all validation problems together or one at a time
the-loop:
  - how do i use pydantic to validate and reprompt
  - how many attempts should an extraction get before giving up
  - one bad document retries forever and burns money
  - what to do with a record that never passes validation
  - what does error_max_structured_output_retries mean
  - python example of feeding a validationerror back to claude
  - same validation failure recurs across lots of documents
limits-of-retry:
  - when is retrying an extraction pointless
  - field keeps failing because the data is not in the document
  - which validation failures can a second attempt actually fix
  - value lives in an attachment we never sent
  - would more attempts or a stronger model recover missing information
  - reprompting pushes the model to hallucinate an amount
  - tell a formatting problem from absent source data
two-totals:
  - line items do not add up to the invoice total
  - why extract both a calculated and a stated total
  - how do i detect a skipped row on a receipt
  - should i overwrite the printed sum when the math is off
  - model fudges numbers to make the bill balance
  - should the llm or my code do the arithmetic check
conflicts:
  - document gives two different values for the same field
  - what is the conflict_detected flag for
  - extractor silently picks one of two inconsistent contract terms
  - should i retry when the source disagrees with itself
  - how do i represent contradictory data in an extraction schema
  - summary page and a later clause do not match
detected-pattern:
  - how do i find out why devs dismiss review findings
  - what is the detected_pattern field used for
  - track which code constructs cause false alarms
  - build a feedback loop from rejected bot comments
  - free text findings are impossible to group and analyze
  - use dismissal rates to decide what to change in the prompt
rule:
  - how do i validate and retry llm extractions
  - best practices for self correction loops on structured data
  - what should happen when extracted data fails my checks
  - overview of feedback loops for improving extraction quality
