- id: fewshot-comments-vary
  page: show-the-format
  scenario: ci
  sources: [guide]
  pair: fewshot-shape-or-substance
  stem: >-
    Your review prompt has been expanded three times to describe a useful comment. The bot finds the right problems,
    and a schema ensures that each has `issue` and `fix` fields. Yet `fix` ranges from a ready patch to "consider
    reworking this". What is most likely to make the comments consistently usable?
  options:
    - id: length
      text: >-
        Set a minimum length on `fix`, and retry any comment that falls short of it.
      why: Vague advice can be long and a good patch short. Length checks catch empty fields.
    - id: samples
      text: Put three complete findings of the quality you want in the prompt.
      correct: true
      why: Description has been tried. Examples show the level of detail that it failed to convey.
    - id: criteria
      text: List the kinds of problem to report, and the kinds that should be left out.
      why: The right problems are being found. That list fixes unwanted findings.
    - id: prose
      text: Add a checklist of the qualities that a suggested fix has to have.
      why: This is a fourth round of description. It would be the first step if the prompt said nothing.

- id: fewshot-parser-trips
  page: not-examples
  scenario: ci
  sources: [guide]
  pair: fewshot-shape-or-substance
  mockOnly: true
  stem: >-
    Review comments from `claude -p` are well judged and suitably detailed, helped by three examples in the prompt. A
    script parses the text to post them inline. In one run out of fifty a field is renamed or a preamble appears, and
    the script crashes. What should you do?
  options:
    - id: more
      text: Add two further examples, covering the reviews on which the script crashed.
      why: >-
        That may lower the rate, but examples cannot enforce a structure. They suit problems of judgement or detail.
    - id: bad
      text: Add a malformed sample, marked as something that must not be produced.
      why: It discourages one deviation and leaves the others possible.
    - id: schema
      text: Have the findings returned as JSON that is validated against a declared schema.
      correct: true
      why: >-
        A parser needs an enforced structure, which `--output-format json` with `--json-schema` supplies. Keep the
        examples for quality.
    - id: last
      text: Move the examples to the end of the prompt, where they carry more weight.
      why: Placement may shift the odds. The script needs the same shape on every successful run.

- id: fewshot-sleep-calls
  page: contrast
  scenario: ci
  sources: [guide]
  pair: fewshot-which-side
  stem: >-
    The reviewer's prompt explains when a sleep is a defect, and has three examples, each flagging one in a request
    handler. It now flags every sleep, including those in rate limiters and polling scripts. New legitimate uses
    appear most weeks. Which change will cut the false alarms and keep the real findings?
  options:
    - id: list
      text: List the files where a sleep is allowed, and update the list after each false alarm.
      why: Each new use would be flagged first. A list suits a small set that does not change.
    - id: defects
      text: Add more flagged examples, drawn from a wider range of request handlers.
      why: Claude would still see no sleep that passes. More defects help when real ones are missed.
    - id: pass
      text: Swap in a lookalike that passes, with the reason that it is harmless.
      correct: true
      why: A contrast shows the boundary, and the reason lets Claude apply it to uses that it has not seen.
    - id: drop
      text: Move sleep calls to the list of things that the review skips.
      why: That loses the real findings in handlers. It suits a check that nobody wants.

- id: fewshot-coverage-gaps-missed
  page: ambiguous-cases
  scenario: ci
  sources: [guide]
  pair: fewshot-which-side
  stem: >-
    A CI step reports test gaps. Its instructions ask for branch-level analysis, and its examples show one function
    with no test, flagged, and one fully tested function, passed. It reliably finds untested functions, but passes
    those whose error paths no test reaches. Which example should you add?
  options:
    - id: partial
      text: A tested function flagged for one branch that its tests never enter
      correct: true
      why: This is the ambiguous case between the two that Claude has seen, and the one it gets wrong.
    - id: untested
      text: A longer untested function, flagged with a list of the tests it needs
      why: It already finds functions that have no tests.
    - id: fine
      text: A function with a trivial untested branch, passed with an explanation
      why: That teaches leniency. It would help if the step were raising too many gaps.
    - id: format
      text: A flagged function whose report gives location, severity and a test
      why: That improves how gaps are written up. These gaps are not being found.

- id: fewshot-learned-the-folder
  page: contrast
  scenario: ci
  sources: [guide]
  mockOnly: true
  stem: >-
    You gave the reviewer four labelled examples on unsafe deserialisation, with no commentary. Both flagged ones come
    from `api/` and both accepted ones from `tools/`. It now flags safe code in `api/`, and has passed a script in
    `tools/` that unpickles uploaded files. What is the best repair?
  options:
    - id: double
      text: Add four more from the same two folders, keeping flagged and accepted in balance.
      why: >-
        Balance is not the fault. Unless the link between folder and verdict is broken, more examples reinforce it.
    - id: reasons
      text: Use near-identical cases from one folder and say how the data's origin decides each.
      correct: true
      why: That removes the accidental cue and states the real one.
    - id: strict
      text: >-
        Add an instruction to review `tools/` with the same strictness as `api/`.
      why: It may spread the false alarms, because Claude still has not been shown what makes a case unsafe.
    - id: order
      text: Shuffle the examples on each run, so that no verdict gains from its position.
      why: The cue is the folder, which survives any ordering.

- id: fewshot-flaky-or-broken
  page: ambiguous-cases
  scenario: ci
  sources: [guide]
  stem: >-
    Claude labels failed builds as flaky or broken, following detailed definitions. It is right on plain assertion
    failures and plain network drops. It wavers on time-outs that follow a change to the code under test. You are
    about to add examples. Which properties should they have? Select two.
  options:
    - id: border
      text: They are time-outs after a code change, with some labelled each way.
      correct: true
      why: Examples teach most on the boundary where the errors occur, and both verdicts are needed to show it.
    - id: why
      text: They say what evidence made the other label the wrong one.
      correct: true
      why: The reasoning is what carries over to logs that look different.
    - id: mix
      text: They mirror the overall mix of failures, so most are plain cases.
      why: That spends the examples on what already works. A representative mix suits an evaluation set.
    - id: many
      text: They include every time-out mislabelled in the past quarter.
      why: A few chosen cases teach the rule. Dozens add cost and encourage matching on details.
    - id: one
      text: They share one test suite and one label, to keep the signal clear.
      why: Claude could learn the suite, or that every time-out has that label.

- id: fewshot-warranty-in-prose
  page: varied-layouts
  scenario: extraction
  sources: [guide]
  pair: fewshot-missed-or-absent
  stem: >-
    Product sheets yield a `warranty_months` value when they have a specifications table. For brochures it is empty
    40% of the time, although spot checks find the term in a sentence or footnote each time. The instructions already
    say to search the whole document. What should you try next?
  options:
    - id: optional
      text: Make the field optional, so that brochures stop failing validation.
      why: That accepts the loss of values that are on the page. It is right when the source lacks them.
    - id: default
      text: Fill empty values with the manufacturer's most common warranty term.
      why: A guess would replace a fact that the brochure states.
    - id: convert
      text: Build a step that rewrites each brochure as a table before extraction.
      why: That step has to find the same sentences, and adds a call. Try the prompt first.
    - id: layouts
      text: Demonstrate the value being taken from running text and from small print.
      correct: true
      why: >-
        The value is present in structures that Claude overlooks. Examples of those structures address that directly.

- id: fewshot-warranty-not-given
  page: varied-layouts
  scenario: extraction
  sources: [guide]
  pair: fewshot-missed-or-absent
  stem: >-
    Your catalogue extractor has a nullable `warranty_months` field and an instruction to leave it null when unstated.
    Its four examples cover tables, prose and footnotes, and each yields a term. For spare parts, whose sheets mention
    no warranty, it often returns 12. Which change addresses the cause?
  options:
    - id: absent
      text: Replace one example with a sheet that correctly yields no value.
      correct: true
      why: Every example so far implies that a term can always be found. One rightful null corrects that.
    - id: layout
      text: Add an example that finds the term in the layout used for spare parts.
      why: Those sheets have no term to find. A new layout helps when a stated value is being missed.
    - id: range
      text: Vary the terms in the examples, so that none of them is twelve months.
      why: Claude might invent a different number. It has still not seen a null.
    - id: filter
      text: Discard any value of twelve in code, and store null in its place.
      why: That erases the true twelve-month warranties and lets other inventions through.

- id: fewshot-feed-quantities
  page: informal-values
  scenario: extraction
  sources: [guide]
  stem: >-
    Farm diaries are extracted into feed records with a nullable `kg` field. Despite an instruction to avoid guessing,
    "a good scoop" becomes 1.5. A sterner instruction stopped that, but then "half a 20 kg sack" came back null too.
    What will get both kinds of entry right?
  options:
    - id: table
      text: A lookup table that gives a standard weight for scoops, handfuls and sacks
      why: That makes the guess consistent. It would be right if the farm had defined those measures.
    - id: digits
      text: A validator that rejects any weight whose digits are not in the entry
      why: It would reject the correct 10 for half a sack.
    - id: pair
      text: Worked entries that convert an exact phrase and leave a loose one blank
      correct: true
      why: Instructions have overshot in both directions. A contrast shows where the line falls.
    - id: score
      text: A confidence score on each weight, with the low ones set to null in code
      why: An uncalibrated score may rate a plausible guess highly.

- id: fewshot-reference-styles
  page: varied-layouts
  scenario: extraction
  sources: [guide]
  mockOnly: true
  stem: >-
    An extractor links each claim in a technical paper to its source. It is 97% accurate where sources are named
    inline, as in all three of its examples. Where papers use numbered markers and a reference list, it returns the
    bare marker, although the list is in the input. What is the best change?
  options:
    - id: inline
      text: Add inline examples from more disciplines, to broaden what it has seen.
      why: That varies the subject, while the failure depends on the structure.
    - id: numbered
      text: Show one case of a bracketed number being followed to its entry.
      correct: true
      why: It demonstrates the missing structure and the output wanted for it.
    - id: first
      text: Move the reference list to the top of the input, ahead of the paper's text.
      why: >-
        Claude has the list and has not been shown that it should resolve markers. Position matters when content is
        overlooked.
    - id: route
      text: Train a classifier for citation style, and keep a separate prompt for each.
      why: That is heavy machinery before a one-example fix has been tried.

- id: fewshot-remittance-examples
  page: varied-layouts
  scenario: extraction
  sources: [guide]
  stem: >-
    Remittance notices arrive as tables, letters and forwarded emails, and some omit the payment date. Your prompt has
    eight examples, all complete tables from one payer. Accuracy is poor on the other layouts, and missing dates are
    filled in although the field is nullable. Which changes to the examples will help? Select two.
  options:
    - id: layouts
      text: Trade most of the tables for a letter and an email.
      correct: true
      why: Claude needs to see the same fields drawn from each structure.
    - id: gap
      text: Include a notice with no date, and an output that leaves it null.
      correct: true
      why: That shows that an absent value is an acceptable result.
    - id: payers
      text: Add complete tables from eight more payers.
      why: It varies the payer and leaves both causes untouched.
    - id: outputs
      text: Remove the source texts and keep the outputs, to fit in more of them.
      why: Outputs alone show a format. They cannot show where a value came from.
    - id: today
      text: Include a notice with no date, and an output that uses the day it arrived.
      why: That teaches Claude to fill the gap with something that the payer never said.

- id: fewshot-dose-ceiling
  page: not-examples
  scenario: extraction
  sources: [guide]
  mockOnly: true
  stem: >-
    Extracted prescriptions feed a dispensing system, and no record with a dose above the formulary's maximum may
    reach it unreviewed. Adding examples that mark such doses for review cut the misses from 4% to 0.3%. The maximum
    for each drug is in a database. What should you do about the remainder?
  options:
    - id: missed
      text: Turn each remaining miss into an example, with the reasoning spelled out.
      why: That could lower the rate again. It would do if rare misses were tolerable.
    - id: table
      text: Put the formulary's limits in the prompt, beside the present examples.
      why: Claude would be better informed, and could still miss one.
    - id: second
      text: Have a second instance read each record and mark any that looks too high.
      why: Two probabilistic checks are still probabilistic. A second reader suits judgements that code cannot make.
    - id: gate
      text: Compare each dose with its limit in code and hold the records that exceed it.
      correct: true
      why: The rule is mechanical and allows no exceptions, so it belongs in a gate.

- id: fewshot-mixed-requests
  page: ambiguous-cases
  scenario: support
  sources: [guide]
  pair: fewshot-described-or-not
  stem: >-
    The support agent's tools have full descriptions, with inputs, boundaries and when to use each. Clear requests are
    routed correctly. Messages such as "it came broken and this is the third time" go sometimes to `process_refund`
    and sometimes to `escalate_to_human`, though policy covers them. What is the best next step?
  options:
    - id: describe
      text: Lengthen both tool descriptions with more detail on inputs and outputs.
      why: The tools are understood, as the clear cases show. Descriptions come first when they are thin.
    - id: worked
      text: Show a few borderline messages with why one action beats the other.
      correct: true
      why: What remains is a judgement on ambiguous input, which reasoned examples teach.
    - id: keywords
      text: Route messages that mention repeated trouble to a person, by keyword.
      why: Keywords miss paraphrases and hand over cases that the agent could settle.
    - id: typical
      text: Show a dozen typical messages for each tool, with the call that follows.
      why: Typical messages are already routed correctly.

- id: fewshot-plain-requests-misrouted
  page: not-examples
  scenario: support
  sources: [guide]
  pair: fewshot-described-or-not
  stem: >-
    Even plain requests such as "where is order 7731?" go to `get_customer` a quarter of the time. Its description is
    "Fetches a record", and that of `lookup_order` is "Fetches details". Both take a parameter called `id`. A teammate
    has drafted six routing examples for the system prompt. What should you do first?
  options:
    - id: ship
      text: Ship the six examples, adding a line of reasoning to each of them.
      why: >-
        They would work around tools that Claude cannot tell apart. Reasoned examples come after good descriptions.
    - id: hard
      text: Cut the draft to three examples, and aim those at ambiguous requests.
      why: The plain requests are failing, so ambiguity is not the cause.
    - id: describe
      text: Rewrite what each tool says of its purpose and the identifier it takes.
      correct: true
      why: Claude chooses from the descriptions, and these give it nothing to choose by.
    - id: force
      text: >-
        Force `lookup_order` on the first turn of any chat that contains a number.
      why: Numbers also appear in account and phone details. Forcing suits a step that always comes first.
