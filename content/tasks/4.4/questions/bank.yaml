- id: validate-calibration-interval
  page: limits-of-retry
  scenario: extraction
  sources: [guide]
  pair: validate-present-or-absent
  stem: >-
    You hold all the paperwork for a fleet of lab instruments, and extract the required `interval_months` from their
    service reports to schedule recalibration. The field fails validation for 9% of reports, and two retries with
    error feedback recover almost none. A typical one reads: "Serviced 3 March, fourteen months after the last visit.
    Recalibrate as often as the maker specifies." What should you change?
  options:
    - id: manual
      text: Put the manual for that instrument in the request, and extract again.
      correct: true
      why: The report only points to the interval. It is in a document that you hold and Claude has never seen.
    - id: message
      text: Say in the error that a number written in words must become digits.
      why: >-
        That mends a value given in the wrong form. Fourteen is the gap between two visits, and would pass as a false
        interval.
    - id: blank
      text: Accept null for the field, and record the interval as not stated.
      why: >-
        That is right when the fact is out of reach. Here it leaves instruments unscheduled while the answer sits in
        your files.
    - id: conflict
      text: Flag the report as conflicting, and keep both statements for review.
      why: >-
        The two sentences do not disagree: one is history and the other a reference. The flag is for two values of one
        fact.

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
    - id: reread
      text: Say that the last attempt was rejected, and ask for a closer reading of the page.
      why: Claude read the page correctly, and would copy the phrase again. It has not been told which rule was broken.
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
      text: Store the attempt that failed the check, with both totals and a mark that they differ.
      correct: true
      why: >-
        The first extraction was faithful and the bill is wrong. With both totals kept, accounts can take it up with
        the contractor.
    - id: sum
      text: Recompute the total in code from the first attempt's lines, and store that instead.
      why: >-
        That hides the discrepancy and assumes that the lines are the correct half. It suits a document with no
        printed total.
    - id: exact
      text: Give the retry the bill, the failed output and the exact size of the gap.
      why: >-
        That is the right retry when Claude has skipped a line. It skipped none here, so the figure tells it what to
        invent.
    - id: ban
      text: Require a quotation from the bill for each line, and retry until all checks pass.
      why: That blocks the invented line, but then no honest extraction can pass. Retrying suits a misreading.

- id: validate-trial-size-varies
  page: conflicts
  scenario: research
  sources: [guide]
  stem: >-
    The document analysis subagent returns one `participants` figure per paper, or null if there is none. For a trial
    whose abstract says 412 and whose methods section says 388, with no explanation, it returns either number on
    different runs. Both validate, and reports cite the figure as settled. What is the best change?
  options:
    - id: blank
      text: Return null for such a paper, so that no unsupported figure is cited.
      why: >-
        Null says that the paper gives no figure. This one gives two, and both they and the disagreement would be
        lost.
    - id: retry
      text: Send back the paper and the two outputs, with an error saying that they differ.
      why: Feedback mends a misreading. Both readings are accurate, so Claude could only pick one again.
    - id: both
      text: Widen the schema to take several figures and a boolean to route on.
      correct: true
      why: >-
        The paper contradicts itself. A `conflict_detected` flag with both values lets the report treat the number as
        unsettled.
    - id: quote
      text: Record the supporting sentence and its section beside the figure returned.
      why: >-
        Either figure has a true quotation behind it, and would look more settled still. That catches invented values.

- id: validate-concurrency-dismissals
  page: detected-pattern
  scenario: ci
  sources: [guide]
  pair: validate-collect-or-act
  stem: >-
    Developers dismiss 38% of the bot's concurrency findings and act on the rest. Each finding is logged with its
    file, severity, a prose message and the outcome. Dismissals are spread evenly over files, severities and months,
    and no two messages are worded alike. You want to know which rule to add to the prompt. What should each finding
    also record?
  options:
    - id: confidence
      text: >-
        How sure the model was of the defect, such as `high_confidence`
      why: A score ranks findings without saying what they share. Once calibrated, it can help to route them.
    - id: construct
      text: >-
        What the model saw in the source, such as `unlocked_map_read`
      correct: true
      why: >-
        This is `detected_pattern`. Grouping outcomes by construct shows which ones are dismissed, and so which rule
        to write.
    - id: version
      text: >-
        Which prompt produced the finding, such as `review_v12`
      why: That dates a regression. The rate here has been steady for months.
    - id: harm
      text: >-
        What could go wrong in production, such as `data_corruption`
      why: Real and false alarms predict the same harm, so they would group together. This helps in setting severity.

- id: validate-pattern-table-next-step
  page: detected-pattern
  scenario: ci
  sources: [guide]
  pair: validate-collect-or-act
  stem: >-
    A month of `detected_pattern` data covers the bot's error-handling findings. `unchecked_return` has 600 findings
    and 48 dismissals. `empty_catch` has 200 and 14. `ignored_close_on_read` has 45 and 42. You read a sample of the
    dismissals under each label and agree with the developers. You want less noise while losing as few useful findings
    as possible. What should you do next?
  options:
    - id: most
      text: >-
        Tell the reviewer to leave `unchecked_return` cases unreported.
      why: It has the most dismissals because it is common; 92% are accepted. This would lose 552 useful findings.
    - id: finer
      text: Give each construct a narrower label, and group another month's dismissals.
      why: The data already isolates a confirmed cause. Finer labels help when good and bad findings share one.
    - id: retry
      text: Send each dismissed finding back with its diff and the developer's reason.
      why: That mends one output after it has annoyed someone. The next review starts from the same prompt.
    - id: exempt
      text: >-
        Tell the reviewer to leave `ignored_close_on_read` cases unreported.
      correct: true
      why: >-
        That construct is dismissed 93% of the time, and rightly. The rule removes 42 false alarms at the cost of
        three findings.

- id: validate-shipment-ports
  page: syntax-and-meaning
  scenario: extraction
  sources: [guide]
  mockOnly: true
  stem: >-
    Since bills of lading moved to a tool with a JSON schema, parse failures have stopped, and the team has deleted
    its validation step. Now about one record in eighty has the loading and discharge ports the wrong way round,
    though the bills are correct. Each bill is filed against a booking that gives its route. What would catch these
    records?
  options:
    - id: enum
      text: Check in code that both of the ports appear on the booking's route.
      why: Swapped ports are both on the route. That catches a port which does not belong to the shipment.
    - id: strict
      text: Turn on strict mode, with an enum of port codes for each field.
      why: The faulty records would fit that schema. Strict mode addresses wrong types and values outside the list.
    - id: flag
      text: Have Claude set a conflict flag when a bill disagrees with itself.
      why: The bills are consistent and the mistake is Claude's. The flag is for a contradictory source.
    - id: compare
      text: Reject a record unless it starts where the shipment was due to start.
      correct: true
      why: >-
        A value in the wrong field is a semantic error. The booked origin is an independent fact that lets code detect
        it.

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
    at once. For paywalled papers it gets only the abstract, with no acknowledgements section; these pass on the third
    or fourth try, and spot checks show the names to be wrong. Full texts cannot be obtained. What should you do?
  options:
    - id: verify
      text: Check each name in code against a register of funders before it is stored.
      why: A real organisation can still be the wrong one. A register catches misspelt names.
    - id: errors
      text: Include the abstract, the rejected output and a specific error in each retry.
      why: That is a good retry when the answer is in the input. The abstract does not hold it.
    - id: unknown
      text: Relax the validator, so that these papers pass first time with the field left empty.
      correct: true
      why: The fact is out of reach, and the loop rewards guessing. An explicit gap is the accurate result.
    - id: uncertain
      text: Keep the names, and mark those from late attempts as uncertain in the report.
      why: >-
        A caveat suits a doubtful reading of real text. These names were read from nothing, and would still reach the
        reader.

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
