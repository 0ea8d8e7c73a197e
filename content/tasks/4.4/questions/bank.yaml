- id: validate-calibration-interval
  page: limits-of-retry
  scenario: extraction
  sources: [guide]
  pair: validate-present-or-absent
  stem: >-
    Extraction from equipment service reports fails on `interval_months` for 9% of files. Each gets two retries
    carrying the report, the last output and the validator's message, and almost none recover. The failing reports all
    read "recalibrate at the interval given in the maker's manual". The manuals are on your file server. What should
    you change?
  options:
    - id: manual
      text: Send the matching manual along with each of those reports.
      correct: true
      why: The interval is in a document that Claude has never seen. Only a change of input can produce it.
    - id: message
      text: Have the validator's message spell out the number format it expects.
      why: A clearer message mends a value given in the wrong form. These reports contain no interval in any form.
    - id: examples
      text: Add examples that convert interval wording into a count of months.
      why: Examples help when the wording states an interval. Here they would offer Claude numbers to imitate.
    - id: model
      text: Pass the last retry to a stronger model with more room to think.
      why: That might rescue a hard passage. No model can read a manual that is missing from the request.

- id: validate-inspection-interval
  page: retry-with-feedback
  scenario: extraction
  sources: [guide]
  pair: validate-present-or-absent
  stem: >-
    Lift inspection certificates fail validation when `interval_months` comes back as "twice yearly", the phrase
    printed on the certificate. The pipeline resubmits the original request up to three times, and nearly always gets
    the same phrase. Each certificate also cites a safety standard that you do not send. What will make the retries
    succeed?
  options:
    - id: standard
      text: Attach the cited safety standard, so that the interval can be looked up there.
      why: The certificate already states the interval. Another document helps when the value exists only there.
    - id: feedback
      text: Append the rejected record, and say that this field takes a whole number.
      correct: true
      why: The fact is present and only its form is wrong. Seeing its output and the rule, Claude can write 6.
    - id: sample
      text: Raise the temperature on each attempt, so that the answers differ more.
      why: Variety with no word on what was wrong is a gamble, and it disturbs the good fields too.
    - id: nullable
      text: Accept null for this field, and queue those certificates for manual entry.
      why: That suits an absent value. Here it hands people a conversion that Claude can make.

- id: validate-findings-wrong-lines
  page: retry-with-feedback
  scenario: ci
  sources: [guide]
  pair: validate-which-part
  mockOnly: true
  stem: >-
    A script rejects review findings whose line number lies outside the pull request's changes. It then starts a fresh
    request holding the rejected finding and an error such as "line 412 is outside the changed range, 80 to 131". The
    corrected findings pass, but most now point at unrelated code. What does the retry need?
  options:
    - id: history
      text: The errors from earlier attempts, so that no rejected number is used again
      why: The corrections already pass. A history helps when attempts keep returning to a rejected value.
    - id: schema
      text: >-
        A schema that limits `line` to the changed range, so that it cannot stray
      why: The new numbers are inside the range already. A limit cannot show which line is the right one.
    - id: diff
      text: The diff under review, so that the fault can be located again
      correct: true
      why: Without the source, Claude can only pick a number that satisfies the message.
    - id: reason
      text: A request to explain the correction, so that the choice is deliberate
      why: Reasoning needs evidence, and this request contains no code to reason about.

- id: validate-findings-come-back-different
  page: retry-with-feedback
  scenario: ci
  sources: [guide]
  pair: validate-which-part
  stem: >-
    When one finding in a review report lacks a suggested fix, your CI job opens a new request with the diff and the
    message "finding 7: `fix` is empty". The reply validates, but it lists a different set of findings, and the one
    that needed repair is often gone. Which addition addresses this?
  options:
    - id: files
      text: The full text of each changed file, to give the review more context
      why: More source could improve a review. It cannot tell Claude what finding 7 was.
    - id: report
      text: The report that was rejected, to be returned with that entry mended
      correct: true
      why: The error refers to output that the new request has never seen, so Claude reviews from scratch.
    - id: count
      text: The number of findings expected, to hold the report at its first size
      why: The count could match while the findings still differ. It would catch a report that was cut short.
    - id: rule
      text: The schema rule that was broken, to make the error more specific
      why: >-
        The message already names the field and fault, and the reply validates. Detail helps when the same error
        recurs.

- id: validate-receipts-short-of-lines
  page: two-totals
  scenario: extraction
  sources: [guide]
  pair: validate-whose-total
  stem: >-
    An audit finds that 3% of long expense receipts lost a line during extraction. None raised an alarm: each record
    fits the tool schema, and its single `total` field equals the sum of the lines that were returned. The receipts
    themselves are correct. Which change would expose these records as they are produced?
  options:
    - id: recompute
      text: >-
        Add up the returned lines in code, and compare that sum with `total`.
      why: Those two already agree. The check works only when one figure is copied from the page.
    - id: minimum
      text: Require a non-empty list of lines, with an amount on every entry.
      why: A list that is one line short passes. This catches a wholly failed extraction.
    - id: conflict
      text: Add a flag for Claude to set when a receipt contradicts itself.
      why: The receipts are consistent, so the flag would rightly stay off. It is for faults in the source.
    - id: printed
      text: Extract the printed amount due as its own field, and test the sum against it.
      correct: true
      why: The printed figure does not depend on which lines were extracted, so a dropped line shows as a difference.

- id: validate-builder-bills-disagree
  page: two-totals
  scenario: extraction
  sources: [guide]
  pair: validate-whose-total
  mockOnly: true
  stem: >-
    Your validator retries any contractor's bill whose lines do not sum to its printed total. For one contractor,
    first attempts match the paper exactly and still fail. By the third attempt they pass, with a "sundries" line that
    is on no bill. How should the pipeline treat such bills?
  options:
    - id: flag
      text: Keep the lines and both totals as read, and refer the gap to accounts.
      correct: true
      why: The extraction was faithful and the bill is wrong. Someone has to take that up with the contractor.
    - id: sum
      text: Store the sum of the lines as the total, and pass the bill on for payment.
      why: That hides the discrepancy and assumes that the lines are the correct half.
    - id: exact
      text: Put the exact shortfall in the retry, and ask for the line that explains it.
      why: No such line exists, so this invites the invention. It would help if Claude had skipped a line.
    - id: ban
      text: Reject lines that are not on the bill, and retry until the sums agree.
      why: No honest extraction can satisfy both rules. Retrying suits a misreading.

- id: validate-trial-size-varies
  page: conflicts
  scenario: research
  sources: [guide]
  stem: >-
    The document analysis subagent returns one `participants` figure per paper. For a trial whose abstract says 412
    and whose methods section says 388, with no explanation, it returns either number on different runs. Both
    validate, and reports cite the figure as settled. What is the best change?
  options:
    - id: vote
      text: Run the extraction three times, and pass on whichever figure comes up most often.
      why: >-
        A vote can smooth over misreadings. Both readings here are accurate, and the winner would still look settled.
    - id: prefer
      text: Tell the subagent to take the methods section's figure whenever there are two.
      why: >-
        Runs would agree, but the paper gives no grounds for the choice. This suits a source with a stated order of
        precedence.
    - id: both
      text: Add a field that marks the disagreement, with each figure and its place.
      correct: true
      why: >-
        The paper contradicts itself. Recording that lets the coordinator and the report treat the number as
        uncertain.
    - id: quote
      text: Require a supporting quotation, and retry if it is not in the paper.
      why: Either figure has a true quotation behind it. That check catches invented values.

- id: validate-concurrency-dismissals
  page: detected-pattern
  scenario: ci
  sources: [guide]
  pair: validate-collect-or-act
  stem: >-
    Developers dismiss 38% of the bot's concurrency findings and act on the rest. Each finding is logged with its
    file, severity, a prose message and the outcome. You want to repair the prompt, but cannot tell which kinds of
    code set off the unwanted ones. What should each finding also record?
  options:
    - id: confidence
      text: How sure the model was that the code has a real defect
      why: A score ranks findings without saying what they share. Once calibrated, it can help to route them.
    - id: construct
      text: A reusable label for the construct that prompted it
      correct: true
      why: Grouping outcomes by construct shows which patterns are dismissed, and so which rule to write.
    - id: version
      text: The version of the prompt and model that produced it
      why: That dates a regression. It does not separate kinds of code under one prompt.
    - id: reasoning
      text: A fuller account of the reasoning that led up to it
      why: More prose helps in reading one case and is no easier to count across hundreds.

- id: validate-pattern-table-next-step
  page: detected-pattern
  scenario: ci
  sources: [guide]
  pair: validate-collect-or-act
  stem: >-
    A month of `detected_pattern` data covers the bot's error-handling findings. `unchecked_return` has 600 findings
    and 48 dismissals. `empty_catch` has 200 and 14. `ignored_close_on_read` has 45 and 42, and a read-through
    confirms that the code in those 42 is harmless. What should you do next?
  options:
    - id: most
      text: Narrow the rule on unchecked returns, which draws the most dismissals.
      why: >-
        Its count is high because it is common; 92% are accepted. The rate shows where the prompt is wrong.
    - id: finer
      text: Split the three labels into finer ones and gather another month.
      why: The data already isolates a confirmed cause. Finer labels help when good and bad findings share one.
    - id: retry
      text: Send each dismissed finding back to Claude for a corrected version.
      why: That mends one output after it has annoyed someone. The next review starts from the same prompt.
    - id: exempt
      text: Tell the reviewer why an unchecked close after a read deserves no comment.
      correct: true
      why: >-
        That construct is dismissed 93% of the time, and rightly. A targeted rule removes it and keeps the rest.

- id: validate-shipment-ports
  page: syntax-and-meaning
  scenario: extraction
  sources: [guide]
  mockOnly: true
  stem: >-
    Since bills of lading moved to a tool with a JSON schema, parse failures have stopped, and the team has deleted
    its validation step. Now about one record in eighty has the loading and discharge ports the wrong way round. Your
    booking system knows each shipment's origin. What would catch these records?
  options:
    - id: enum
      text: Restrict both port fields to an enum of the codes that you ship between.
      why: Swapped ports are both legal codes. An enum stops values from outside the list.
    - id: strict
      text: Turn on strict schema enforcement for the extraction tool's input.
      why: The faulty records already fit the schema. Strict mode addresses wrong types and missing fields.
    - id: flag
      text: Have Claude set a conflict flag when a bill disagrees with itself.
      why: The bills are consistent and the mistake is Claude's. The flag is for a contradictory source.
    - id: compare
      text: Compare the loading port with the booking in code before the record is stored.
      correct: true
      why: A value in the wrong field is a semantic error, and an independent fact lets code detect it.

- id: validate-generated-tests-loop
  page: retry-with-feedback
  scenario: ci
  sources: [guide]
  stem: >-
    Claude writes tests in CI, and the job compiles them. On failure it sends back the module, the test file and the
    words "The build failed; please fix it." Only a fifth recover within three rounds. Most failures are wrong
    argument types for functions defined in that module. What is the most effective change?
  options:
    - id: compiler
      text: Pass along the compiler's diagnostics for each failing call.
      correct: true
      why: The source and the failed output are there already. The specific errors are the missing part.
    - id: rounds
      text: Allow six rounds, and keep every earlier attempt in the request.
      why: More rounds repeat the search without a clue. A higher cap helps when each round makes progress.
    - id: deps
      text: Include the source of the packages that the module imports.
      why: The signatures are in the module that was sent. This would help if they were defined elsewhere.
    - id: fresh
      text: Drop the failed test file and generate a new one each round.
      why: That removes evidence and adds none. Each round becomes another first attempt.

- id: validate-abstract-only-funding
  page: limits-of-retry
  scenario: research
  sources: [guide]
  stem: >-
    The analysis subagent must return a `funder` for each study, and a validator retries blanks. Full-text papers pass
    at once. For paywalled papers it gets only the abstract, which names no funder; these pass on the third or fourth
    try, and spot checks show the names to be wrong. Full texts cannot be obtained. What should you do?
  options:
    - id: verify
      text: Check each name against a register of funders, and retry those not found.
      why: A real organisation can still be the wrong one. A register catches misspelt names.
    - id: errors
      text: List the names already rejected in each retry, with the reason for each.
      why: Better feedback helps when the answer is in the input. The abstract does not hold it.
    - id: unknown
      text: Let the field come back as not stated, and accept that as a final answer.
      correct: true
      why: The fact is out of reach, and the loop rewards guessing. An explicit gap is the accurate result.
    - id: review
      text: Have a second subagent read the abstract and correct the first one's name.
      why: It sees the same abstract, so it has no true name to offer. A second reader helps with misreadings.

- id: validate-claims-queue
  page: limits-of-retry
  scenario: extraction
  sources: [guide]
  mockOnly: true
  stem: >-
    Five groups of insurance claims have failed validation overnight. Your retry step resends the same claim form with
    the rejected output and the validator's exact messages, and can fetch nothing else. You want to spend it only
    where it can yield a correct record. Which groups should get it? Select two.
  options:
    - id: date
      text: The incident date is on the form, and came back with the month spelled out.
      correct: true
      why: The value is present, and the error tells Claude which form to use.
    - id: nested
      text: Three listed items came back joined in one string instead of an array.
      correct: true
      why: This is a structural fault in content that Claude has already found.
    - id: police
      text: >-
        The crime reference came back empty, and the form says "see police report".
      why: The value is in a document that the retry cannot supply.
    - id: twice
      text: The form gives two different policy numbers, and neither was chosen.
      why: A retry could only force a guess. Flag the conflict for a person.
    - id: cropped
      text: The claim amount is missing because the scan lost the last page.
      why: Claude would see the same incomplete scan. The input has to be repaired first.

- id: validate-payslip-checks
  page: two-totals
  scenario: extraction
  sources: [guide]
  stem: >-
    Payslips are extracted through a tool schema, and every record is well formed. Two faults still reach the lender:
    Claude sometimes omits a deduction, and some payslips show one pay period in the header and another in the footer.
    You need both kinds detected automatically. Which changes do that? Select two.
  options:
    - id: net
      text: Recompute net pay from the extracted amounts and compare it with the printed net.
      correct: true
      why: An omitted deduction makes the calculated and stated figures differ.
    - id: conflict
      text: Add a boolean that Claude sets when a payslip gives differing values for a field.
      correct: true
      why: It gives the contradiction a place in the output, where code can route on it.
    - id: required
      text: Make the deductions list and the pay period required fields in the schema.
      why: A short list and one of two periods both satisfy that. It catches absent fields.
    - id: derived
      text: Have Claude work out net pay from the deductions it found, and store that figure.
      why: A figure derived from an incomplete list agrees with that list, which hides the omission.
    - id: format
      text: Validate the pay period as a date range, and retry whenever it is malformed.
      why: Both printed periods are valid ranges. This catches format errors.
