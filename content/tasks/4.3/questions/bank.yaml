- id: schema-manifest-parse-failures
  page: schema-as-tool
  scenario: extraction
  sources: [guide]
  stem: >-
    Your prompt includes a sample JSON record and asks for cargo manifests in the same form. About 2% of replies fail
    to parse, through unescaped quotes, trailing commas or a closing remark. The values in them are accurate, and none
    is cut short. What is the most reliable fix?
  options:
    - id: repair
      text: Pass each reply through a lenient parser that mends common faults.
      why: >-
        It handles the faults that you foresaw and may alter values. It is a fallback when you cannot change the
        request.
    - id: tool
      text: Declare the record as a tool's parameters and read the forced call.
      correct: true
      why: The data then arrives as structured input, with no free text to parse.
    - id: examples
      text: Add sample records that show quotes escaped and nothing after the brace.
      why: Examples lower the rate without removing it. They are better spent on judgement.
    - id: retry
      text: Send each failed reply back with the parser's error, and ask again.
      why: >-
        That pays for a second call to mend a fault that can be prevented. Retries are for what a schema cannot rule
        out.

- id: schema-hr-inbox-prose
  page: tool-choice
  scenario: extraction
  sources: [guide]
  pair: schema-any-or-named
  stem: >-
    An HR inbox receives CVs, sick notes and expense claims, unlabelled. Each kind has its own extraction tool, and
    Claude picks the right one whenever it calls one. For 7% of documents it writes a summary instead, and the
    importer gets nothing. Which change fixes this?
  options:
    - id: any
      text: >-
        Set `tool_choice` to `any`, with the three tools left as they are.
      correct: true
      why: A call becomes mandatory, and Claude still chooses the schema that fits.
    - id: force
      text: >-
        Set `tool_choice` to the CV tool, as that is the commonest kind.
      why: Sick notes would be recorded as CVs. Forcing suits a known document type.
    - id: auto
      text: >-
        Set `tool_choice` to `auto`, and instruct Claude always to use a tool.
      why: >-
        `auto` still permits text. It is right when some inputs deserve a written reply.
    - id: describe
      text: Expand each tool's description to say which documents it covers.
      why: Selection is already right. Descriptions help when the wrong tool is called.

- id: schema-paper-lookup-order
  page: tool-choice
  scenario: research
  sources: [guide]
  pair: schema-any-or-named
  stem: >-
    The analysis step calls the Messages API with three tools: `extract_header`, `find_citations` and
    `check_retraction`. The last two need the DOI that the first returns. With `tool_choice` set to `any`, one run in
    nine starts with a lookup and a made-up DOI. What ensures the right order?
  options:
    - id: always
      text: Name `extract_header` in `tool_choice`, and leave that set for the run.
      why: The lookups could then never be called. That suits a job with a single extraction.
    - id: describe
      text: Keep `any`, and say in each lookup's description where the DOI comes from.
      why: That improves the odds and compels nothing. `any` fits when each of the tools is a valid start.
    - id: first
      text: Force `extract_header` on the first turn, and use `auto` from then on.
      correct: true
      why: The first call is then certain, and later turns can use its result.
    - id: required
      text: >-
        Keep `any`, and make the DOI a required parameter of both lookups.
      why: Claude is already supplying one by inventing it. A required field cannot impose a sequence.

- id: schema-serial-numbers
  page: nullable-fields
  scenario: extraction
  sources: [guide]
  pair: schema-absent-or-lax
  stem: >-
    Repair tickets are extracted with `serial_number` as a required string, and the prompt forbids guessing. About 30%
    of tickets mention no serial number, yet every record has one, in a convincing format. The warranty system can
    handle records that lack it. What should you change?
  options:
    - id: pattern
      text: Add a pattern to the field that matches the makers' serial formats.
      why: The inventions already look right. A pattern catches mangled values.
    - id: retry
      text: Check each serial against the ticket, and retry when it is not found there.
      why: That detects the problem, but the retry still has to return a string that does not exist.
    - id: examples
      text: Add examples of serial numbers being copied exactly from the ticket text.
      why: Copying is not the fault. Examples help when a value that is present is misread.
    - id: nullable
      text: Allow null in the field and say when it applies.
      correct: true
      why: The schema is demanding a value that the source lacks. A legal way to say so removes the pressure.

- id: schema-findings-without-files
  page: nullable-fields
  scenario: ci
  sources: [guide]
  pair: schema-absent-or-lax
  stem: >-
    To stop invented CVE numbers, a teammate made every field in the review schema optional. That worked, but 12% of
    findings now omit `file`, and cannot be posted inline. Every finding concerns a changed file, while few have a
    CVE. What is the best schema?
  options:
    - id: all
      text: Require every field again, and tell Claude in the prompt not to invent CVEs.
      why: Findings with no CVE would again have no truthful answer.
    - id: split
      text: Require the location fields and leave the CVE free to be absent.
      correct: true
      why: Each field's rule then matches whether its value always exists.
    - id: return-null
      text: Require every field, and let each of them be null when it does not apply.
      why: >-
        `file` could still come back null. Nullable suits values that may really be missing.
    - id: default
      text: >-
        Keep the fields optional, and default `file` to the first one in the diff.
      why: Comments would be posted on the wrong file, with nothing to show it.

- id: schema-new-permit-types
  page: open-enums
  scenario: extraction
  sources: [guide]
  pair: schema-other-or-unclear
  stem: >-
    Building permits are classed with a six-value enum. Councils keep introducing new kinds, plainly named on the
    form, such as "battery storage", and these are filed under the nearest existing value. Reports depend on the six
    values, and analysts want to learn what is new. What should you do?
  options:
    - id: other
      text: >-
        Add an `other` value and a text field for the name that is printed.
      correct: true
      why: New kinds stop polluting the six, and their names are kept for analysis.
    - id: unclear
      text: >-
        Add an `unclear` value, and send those permits for manual review.
      why: The forms are clear, and this drops the name. It suits documents that do not settle the type.
    - id: free
      text: Replace the enum with a string, and copy the type from the form.
      why: The reports would lose their fixed categories.
    - id: extend
      text: Add the kinds seen so far to the enum, and revisit it each quarter.
      why: Each new kind is misfiled, unseen, until someone notices. This works for a closed set.

- id: schema-failure-cause-guessed
  page: open-enums
  scenario: ci
  sources: [guide]
  pair: schema-other-or-unclear
  mockOnly: true
  stem: >-
    A job classifies failed builds as `code`, `test`, `infrastructure` or `other`, the last with a detail string. Some
    logs end with only "process exited 1", which any of the first three could produce. Claude picks one anyway, and
    the wrong team is paged. What should you change?
  options:
    - id: detail
      text: >-
        Send such logs to `other`, with the last line of the log as the detail.
      why: >-
        That mixes unknown causes with known ones that are off the list. `other` is for a clear case that has no
        value.
    - id: exit
      text: Add a value for non-zero exits, and page the infrastructure team for it.
      why: An exit code is a symptom shared by all the causes, so the page is still a guess.
    - id: unclear
      text: Add a value meaning that the evidence does not decide, and triage those.
      correct: true
      why: The enum lacks a way to express doubt. With one, ambiguous logs stop being passed off as diagnoses.
    - id: reason
      text: Require a written justification ahead of the category in each record.
      why: Claude would justify a guess, since it still has to choose a cause.

- id: schema-decimal-commas
  page: normalise
  scenario: extraction
  sources: [guide]
  stem: >-
    Price lists from several countries are extracted through a strict tool schema in which `price` is a number. Every
    record validates. On German lists, "1.450" sometimes becomes 1.45 when it means 1450. The supplier's country is
    printed on each list. What is the best fix?
  options:
    - id: integer
      text: >-
        Change `price` to an integer, so that a decimal reading is ruled out.
      why: Real prices have cents, and the type still does not say how to read a separator.
    - id: code
      text: Multiply any price under ten by a thousand in a step after extraction.
      why: That corrupts items that really are cheap. The evidence needed is in the document.
    - id: return-null
      text: >-
        Make `price` nullable, so that doubtful amounts can be left out.
      why: The amounts are present and can be resolved. Null is for values that are not.
    - id: rules
      text: State in the prompt how separators are to be read for each place of origin.
      correct: true
      why: The schema fixes the output's type. A normalization rule tells Claude how to interpret the source.

- id: schema-coverage-summary-wrong
  page: valid-is-not-correct
  scenario: ci
  sources: [guide]
  mockOnly: true
  stem: >-
    A CI step returns a test summary through a strict tool schema with integer fields `passed`, `failed` and `total`.
    No output has failed validation in months. Last week a release went ahead on a summary of 212 passed, 0 failed and
    215 in total. The log listed three failures, and the suite never skips tests. What will keep such a summary from
    being accepted again?
  options:
    - id: describe
      text: State in the description of `total` that it is the sum of the other two.
      why: >-
        That makes the slip rarer, but a description is not enforced. It suits a field whose meaning is misunderstood.
    - id: meaning
      text: Add up the counts in the script, and retry if they miss the total.
      correct: true
      why: Each value is an integer, which is all that the schema asks. Agreement between them needs a check in code.
    - id: nullable
      text: Make `failed` nullable, so that zero is not used for an unknown count.
      why: >-
        The failures were in the log, and a wrong zero would still validate. Null is for a figure that the source
        lacks.
    - id: required
      text: Mark the three counts as required, and force the tool by name.
      why: The tool was called and all three were present. That fixes missing records and missing fields.

- id: schema-script-reads-text
  page: schema-as-tool
  scenario: ci
  sources: [guide]
  stem: >-
    A release-notes script now defines a `record_changes` tool and forces it. Responses come back with `stop_reason`
    of `tool_use`, but the script, which still parses the response's text as JSON, finds nothing to parse. It needs
    the list of changes and no further reply. What should it do?
  options:
    - id: input
      text: >-
        Take the `input` of the tool call block as the data.
      correct: true
      why: The arguments of the call are the structured output. Nothing has to be run or sent back.
    - id: result
      text: >-
        Return an empty `tool_result`, and parse the text of the next reply.
      why: That adds a call and goes back to free text. A result is needed only to continue the conversation.
    - id: auto
      text: >-
        Switch to `auto`, so that the JSON is written out before the call.
      why: Any text would be unconstrained, and the call would no longer be certain.
    - id: tokens
      text: >-
        Raise `max_tokens`, so that there is room for text after the call.
      why: >-
        The response ended normally. A cut-off would show as `max_tokens`.

- id: schema-clean-diffs-get-findings
  page: nullable-fields
  scenario: ci
  sources: [guide]
  stem: >-
    A review script forces a `report_finding` tool whose fields describe exactly one defect. On pull requests that
    only fix a typo, it reports a far-fetched problem every time. The script must get a structured result from every
    run. Which change removes the false findings?
  options:
    - id: auto
      text: >-
        Switch to `auto`, so that Claude can say in words that the change is fine.
      why: Clean runs would return no structure, and others might not either. That suits a human reader.
    - id: any
      text: >-
        Switch to `any`, so that Claude is no longer tied to a named tool.
      why: >-
        With one tool on offer, `any` forces the same call.
    - id: list
      text: Change the tool so that it takes a list of defects, which may be empty.
      correct: true
      why: The call stays mandatory, and "nothing found" becomes a valid answer.
    - id: prompt
      text: Give explicit criteria for a defect, with one example that passes.
      why: That sharpens the judgement, but the forced call still has to describe one defect.

- id: schema-bot-must-ask
  page: tool-choice
  scenario: ci
  sources: [guide]
  mockOnly: true
  stem: >-
    A pull request bot uses `tool_choice` of `any` with two tools, `propose_patch` and `add_test`. When a developer's
    request is too vague to act on, it should ask a question, but it submits a speculative patch. The posting code
    accepts tool calls and nothing else. What is the best change?
  options:
    - id: auto
      text: >-
        Use `auto`, and prompt Claude to ask whenever a request is vague.
      why: The question would arrive as text, which the posting code cannot take. It would work if text were handled.
    - id: force
      text: >-
        Force `add_test` first, so that a patch follows from a failing test.
      why: The test would be just as speculative. Forcing suits a step that is always right to take.
    - id: optional
      text: Make the patch body optional, so that the call can be left empty.
      why: An empty call avoids the guess but asks the developer nothing.
    - id: tool
      text: Keep the setting and offer a third tool that carries a clarifying query.
      correct: true
      why: Claude must call something, so the right response has to exist as a tool.

- id: schema-study-records
  page: open-enums
  scenario: research
  sources: [guide]
  stem: >-
    The analysis subagent records studies with a required integer `sample_size` and a `design` enum of trial, cohort
    or survey. Reports now cite sample sizes for opinion pieces that have none, and describe clearly labelled
    simulations as trials. Which schema changes address these faults? Select two.
  options:
    - id: return-null
      text: Let the sample size be null for a source that gives none.
      correct: true
      why: Claude no longer has to produce a number that does not exist.
    - id: other
      text: >-
        Give the design an `other` value, with a string to name it.
      correct: true
      why: A clear but unlisted design gets a truthful home.
    - id: zero
      text: Set a minimum of one on the sample size, to exclude placeholders.
      why: The invented sizes would pass, and the pressure to invent would remain.
    - id: unclear
      text: >-
        Give the design an `unclear` value, for papers that are vague.
      why: These papers state their design. That value is for sources that do not.
    - id: strict
      text: Enforce the present schema strictly, so that no record departs from it.
      why: The bad records conform already. It is the schema that leaves no honest answer.

- id: schema-utility-bills-remaining
  page: valid-is-not-correct
  scenario: extraction
  sources: [guide]
  mockOnly: true
  stem: >-
    You are moving utility bill extraction from JSON in plain text to a forced tool with a strictly enforced schema.
    The old error log has five recurring faults, and you must decide which checks to keep. Assuming that responses run
    to completion, which faults can still occur? Select two.
  options:
    - id: swapped
      text: The previous and current meter readings are in each other's fields.
      correct: true
      why: Both are numbers, so the schema accepts either order.
    - id: sum
      text: The itemised charges do not add up to the amount due.
      correct: true
      why: A schema does no arithmetic across fields.
    - id: fence
      text: The record is wrapped in a code fence with a sentence before it.
      why: The record is now the input of a tool call, apart from any text.
    - id: missing
      text: The required account number key is left out.
      why: Strict enforcement includes required keys, though not the truth of their values.
    - id: string
      text: The numeric amount due arrives as a string with a currency sign.
      why: Field types are enforced.
