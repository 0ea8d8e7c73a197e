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
      text: Add three examples of a complete finding, from location through to patch.
      correct: true
      why: Description has been tried. Examples show the level of detail that it failed to convey.
    - id: criteria
      text: Name the problems that deserve a comment, and those to leave alone.
      why: The right problems are being found. Scope rules fix unwanted findings.
    - id: prose
      text: State explicitly, point by point, what a usable fix has to contain.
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
    the script crashes. Which change will stop the crashes most reliably?
  options:
    - id: more
      text: Show two further findings, modelled on the reviews where the script crashed.
      why: >-
        That may lower the rate, but examples cannot enforce a structure. They suit problems of judgement or detail.
    - id: json-examples
      text: Rewrite the examples as JSON, and have the script read that in place of text.
      why: >-
        JSON that is only demonstrated can still gain a preamble or lose a field name. This would do if rare misses
        were harmless.
    - id: schema
      text: Keep the examples as they are, and pass a schema for the output to satisfy.
      correct: true
      why: >-
        A parser needs an enforced structure, which `--output-format json` with `--json-schema` supplies. Keep the
        examples for quality.
    - id: state
      text: State the field names in `CLAUDE.md`, and say that nothing may come before them.
      why: >-
        An instruction shifts the odds, as the examples did. The script needs the same shape on every successful run.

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
      text: Name the files where a sleep is allowed, and add one after each false alarm.
      why: Each new use would be flagged first. A list suits a small set that does not change.
    - id: defects
      text: Add three examples from varied handlers, with the harm that each does.
      why: Claude would still see no sleep that passes. More defects help when real ones are missed.
    - id: pass
      text: Turn one of the examples into a similar sleep that passes, with the reason.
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
      text: Rebuild the examples as pairs that differ only in where the input comes from.
      correct: true
      why: That removes the accidental cue and leaves the real one, which is whether the data can be trusted.
    - id: strict
      text: Keep the four cases, and say that `tools/` is held to the same standard as `api/`.
      why: It may spread the false alarms, because Claude still has not been shown what makes a case unsafe.
    - id: order
      text: Shuffle the examples on each run, so that no verdict gains from its position.
      why: The cue is the folder, which survives any ordering.

- id: fewshot-flaky-or-broken
  page: ambiguous-cases
  scenario: ci
  sources: [guide]
  stem: >-
    Claude labels failed builds as flaky or broken, following detailed definitions. It agrees with your engineers on
    99% of assertion failures and 98% of network drops. On time-outs, which are a tenth of the builds, it agrees on
    60% and errs in both directions. You are about to add four examples. Which properties should they have? Select
    two.
  options:
    - id: border
      text: All are time-outs, and they are split between the labels.
      correct: true
      why: Examples teach most on the boundary where the errors occur, and both verdicts are needed to show it.
    - id: why
      text: Each points to what in the log ruled out the other label.
      correct: true
      why: The reasoning is what carries over to logs that look different.
    - id: mix
      text: They cover every kind of failure, weighted by how common it is.
      why: That spends the examples on what already works. A representative mix suits an evaluation set.
    - id: trimmed
      text: Each is cut down to the error line and the correct label.
      why: >-
        Time-outs of both kinds end in much the same line, so the deciding evidence is lost. That suits teaching a
        format.
    - id: one
      text: All are real defects that were wrongly dismissed as flaky.
      why: >-
        Claude errs both ways, and might learn that every time-out is broken. That set pushes in one direction only.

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
      text: Make the field nullable, and say explicitly when it is to be left empty.
      why: That accepts the loss of values that are on the page. It is right when the source lacks them.
    - id: absent
      text: Add an example brochure that correctly yields no value, and say why.
      why: That teaches the answer which is already given too often. It is the fix when terms are being invented.
    - id: convert
      text: Build a step that rewrites each brochure as a table before extraction.
      why: That step has to find the same sentences, and adds a call. Try the prompt first.
    - id: layouts
      text: Add examples that take the term from running text and from small print.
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
      text: Change one of the examples to a sheet for which the answer is null.
      correct: true
      why: Every example so far implies that a term can always be found. One rightful null corrects that.
    - id: layout
      text: Show the term being read from the layout that is used for spare parts.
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
    Farm diaries are extracted into feed records with a nullable `kg` field, which must hold only weights that the
    diary supports. Despite an instruction to avoid guessing, "a good scoop" becomes 1.5. A sterner instruction
    stopped that, but then "half a 20 kg sack" came back null too. What is most likely to get both kinds of entry
    right?
  options:
    - id: table
      text: Give standard weights for a scoop, a handful and a sack, with one worked entry.
      why: That makes the guess consistent. It would be right if the farm had defined those measures.
    - id: digits
      text: Add examples where "12 kg of oats" gives 12 and "a handful" gives null.
      why: >-
        Neither shows an exact amount that has to be worked out, so Claude may go on blanking those. This would do if
        every true weight were in digits.
    - id: pair
      text: Add examples where "a quarter tonne" gives 250 and "a bit" gives null.
      correct: true
      why: >-
        Both phrases are informal and only one is exact. That is the line which the instructions have missed in both
        directions.
    - id: retry
      text: Keep the sterner wording, and send each null back for the weight to be worked out.
      why: >-
        That presses for a number on the vague entries too. It would suit diaries in which every entry had a weight to
        find.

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
      text: Add examples from more disciplines, with why each source was linked.
      why: That varies the subject, while the failure depends on the structure.
    - id: numbered
      text: Show one case of a marker being followed to its entry in the reference list.
      correct: true
      why: It demonstrates the missing structure and the output wanted for it.
    - id: first
      text: Move the reference list to the top of the input, ahead of the text.
      why: >-
        Claude has the list and has not been shown that it should resolve markers. Position matters when content is
        overlooked.
    - id: nullable
      text: Make the source nullable, and say that a bare marker is no answer.
      why: That invites a null where the source is on the page. It would be right if the reference list were missing.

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
    - id: reasons
      text: Annotate each table with the cell that every value was read from.
      why: >-
        Tables already work, and cells say nothing about letters. Annotation would help if columns were being
        confused.
    - id: footnote
      text: Include a notice dated only in its footer, and an output that finds it.
      why: These dates are absent, so that encourages the filling in. It would help if stated dates were being missed.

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
      text: Give Claude three borderline examples, each weighing the two actions.
      correct: true
      why: What remains is a judgement on ambiguous input, which reasoned examples teach.
    - id: keywords
      text: Route messages that mention repeated trouble to a person, by keyword.
      why: Keywords miss paraphrases and hand over cases that the agent could settle.
    - id: typical
      text: Give six typical examples for each tool, and say why each goes there.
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
