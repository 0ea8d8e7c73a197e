- id: provenance-citations-point-elsewhere
  page: claim-source
  scenario: research
  sources: [guide]
  pair: provenance-never-linked-or-dropped
  stem: >-
    Spot checks find that a third of the citations in your reports lead to real pages that do not support
    the sentence. Each search subagent returns a few paragraphs of findings followed by a list of the URLs
    it visited. Synthesis and the report writer receive those replies complete, and are told to cite every
    claim. What is the best fix?
  options:
    - id: pairs
      text: Have subagents pair every finding with a URL and a supporting passage.
      correct: true
      why: >-
        The link between claim and page is never recorded, so later agents guess. It must be made where the
        page is read.
    - id: preserve
      text: Instruct synthesis to keep the existing attribution intact when it merges findings.
      why: >-
        There is no claim-level attribution to keep. This is the fix when mappings arrive and are then lost.
    - id: resolve
      text: Check that the URL for each claim loads and appears in a subagent's own list.
      why: >-
        The wrong citations are real, listed pages and would pass. That check catches invented links.
    - id: omit
      text: Tell the report writer to cite a page only when it is confident of the match.
      why: >-
        It cannot see the pages, so its confidence has no basis. This suits a writer that has the excerpts.

- id: provenance-merged-themes-lose-sources
  page: claim-source
  scenario: research
  sources: [guide]
  pair: provenance-never-linked-or-dropped
  mockOnly: true
  stem: >-
    Search and analysis subagents return records with a claim, URL, excerpt and date, and samples show them
    to be accurate. Synthesis combines these into themed paragraphs of plain text, which are all that the
    report writer gets. Finished reports say "studies show" and cite almost nothing. Which change restores
    the citations most directly?
  options:
    - id: upstream
      text: Add the page number and author to the records that the subagents produce.
      why: >-
        Richer records would be flattened at the same step. This helps when the original records are too thin
        to cite.
    - id: search
      text: Give the writer a search tool with which to find a source for each statement.
      why: >-
        It redoes the research, and may attach a source that was not the claim's origin. That suits checking
        text of unknown origin.
    - id: carry
      text: >-
        Make synthesis keep the underlying source records attached to the claims that it merges.
      correct: true
      why: >-
        Attribution is intact until synthesis, so that is the step that must preserve and merge it.
    - id: bibliography
      text: Pass the writer a de-duplicated list of the URLs, to print as references.
      why: A list does not say which source backs which claim. It is enough for further reading.

- id: provenance-two-counts-of-vacancies
  page: conflicts
  scenario: research
  sources: [guide]
  pair: provenance-same-year-or-not
  stem: >-
    For the same quarter and the same definition, a central bank reports 410,000 job vacancies and a university
    panel reports 520,000. The coordinator's follow-up finds that both methods are respected and that neither
    figure has been revised. The bank published three weeks later than the panel. How should the report present
    this?
  options:
    - id: later
      text: Use the bank's figure, as the more recent, with its source and method.
      why: >-
        Both describe the same quarter, so publishing later settles nothing. Recency matters when one release
        corrects another.
    - id: mean
      text: Give 465,000 as a central estimate, and cite the two sources for it.
      why: Neither source supports that number. Pooling needs a stated statistical basis.
    - id: trend
      text: Show a fall from 520,000 to 410,000, with the date of each release.
      why: >-
        Release dates are not measurement periods. A trend needs comparable figures for different periods.
    - id: both
      text: Show the two estimates as disputed, naming their sources and methods in the text.
      correct: true
      why: >-
        The conflict is real and unresolved. Attribution lets readers weigh it for themselves.

- id: provenance-broadband-figures-called-disputed
  page: dates
  scenario: research
  sources: [guide]
  pair: provenance-same-year-or-not
  stem: >-
    A report says that "sources conflict" on rural broadband coverage, citing 58% and 83%. Checking by hand,
    you find that both come from the regulator's annual survey, five years apart. Similar false disputes appear
    in other reports. Subagents return a claim, a URL and an excerpt, which seldom mentions a year. What would
    prevent this?
  options:
    - id: newest
      text: Have the search subagent discard sources that are more than two years old.
      why: >-
        The dispute vanishes along with the growth, and figures a year apart still clash. A cut-off suits
        a question about the present alone.
    - id: period
      text: Add a field to each finding for when its data was gathered or published.
      correct: true
      why: With dates, synthesis can read the two values as change over time.
    - id: fetched
      text: Stamp each finding automatically with the time that its page was retrieved.
      why: >-
        Both pages were fetched on the same day. Retrieval time helps with pages that are edited.
    - id: prompt
      text: Tell synthesis to treat differing figures from one publisher as a trend.
      why: >-
        Without dates it cannot tell the direction, or a trend from a correction. Guidance helps once the
        dates are there.

- id: provenance-analyst-meets-clash-midway
  page: who-reconciles
  scenario: research
  sources: [guide]
  pair: provenance-flag-or-reconcile
  stem: >-
    The document subagent is on the fourth of fifteen reports when it finds two credible but incompatible
    figures for a factory's output. It knows only its own assignment; other subagents are gathering related
    evidence from the web. The remaining reports do not depend on which figure is right. What should its instructions
    tell it to do?
  options:
    - id: pause
      text: Return to the coordinator at once, and resume when told which figure to use.
      why: >-
        Eleven reports wait on a decision that they do not need. Stopping is right when the remaining work
        depends on it.
    - id: judge
      text: >-
        Complete the set, and return the figure from the stronger source with a note of its decision.
      why: >-
        The other value is lost to the agent best placed to judge. This suits a figure that its publisher
        has withdrawn.
    - id: annotate
      text: Complete the set, and return both figures, attributed and marked as conflicting.
      correct: true
      why: >-
        The work is finished and nothing is hidden. The coordinator can reconcile with the other subagents'
        evidence in view.
    - id: list
      text: Complete the set, and list both figures among its other findings for synthesis.
      why: >-
        Unmarked, the clash may pass unnoticed or be settled by accident. Plain listing is fine for compatible
        findings.

- id: provenance-flagged-subsidy-before-synthesis
  page: who-reconciles
  scenario: research
  sources: [guide]
  pair: provenance-flag-or-reconcile
  stem: >-
    The analysis subagent has finished and flagged a conflict: an agency's March bulletin puts a subsidy at
    $2.1 billion, and an audit says $1.2 billion. Separately, the search subagent has returned the agency's
    April erratum, which says that the March digits were transposed. Synthesis has not started. What should
    the coordinator do?
  options:
    - id: settle
      text: Brief synthesis with $1.2 billion, citing the audit and the correction.
      correct: true
      why: >-
        The coordinator holds evidence that resolves the conflict, and can pass on a reason that readers can
        check.
    - id: contested
      text: Brief synthesis to present the two amounts as contested, each with its source.
      why: >-
        The agency no longer stands by its figure, so that reports a dispute that does not exist. It is right
        when both sources stand.
    - id: redo
      text: Send the bulletin and the audit back to the analyst to choose between them.
      why: >-
        The deciding evidence is in neither document. Going back helps when a misreading is suspected.
    - id: third
      text: Commission a search for a third estimate, and follow the majority.
      why: >-
        The erratum already settles it, and counting sources is weak evidence. A follow-up suits an unexplained
        gap.

- id: provenance-pilot-reads-like-consensus
  page: settled-or-disputed
  scenario: research
  sources: [guide]
  mockOnly: true
  stem: >-
    A health policy report cites every claim correctly. Yet readers took a result from one 25-person pilot,
    which its authors called "exploratory" and another study disputes, to be as firm as a result replicated
    in six large trials. Both were introduced with "evidence shows". Synthesis had all these details. Which
    two changes to its instructions would help most? Select two.
  options:
    - id: sections
      text: Group findings according to whether they are well established or contested.
      correct: true
      why: The report's structure then shows the difference that the uniform wording hid.
    - id: wording
      text: Retain each source's own qualifiers, together with its study design.
      correct: true
      why: '"Exploratory" and "25 people" are what a reader needs in order to weigh the claim.'
    - id: hedge
      text: Introduce every finding with cautious wording such as "may suggest".
      why: >-
        The two would still sound alike, and the strong result would be understated. That fits evidence that
        is all weak.
    - id: drop
      text: Leave out findings that are supported by fewer than three sources.
      why: >-
        That hides emerging evidence and the dispute. It suits a brief that asks for consensus alone.
    - id: links
      text: Place a link to the source directly after each sentence that uses it.
      why: >-
        The citations are already right, and a link does not convey strength. It helps when claims are hard
        to trace.

- id: provenance-contract-and-schedule-differ
  page: conflicts
  scenario: extraction
  sources: [guide]
  pair: provenance-unranked-or-ranked
  stem: >-
    In about 2% of supply contracts, the main text and a schedule give different payment terms. Both are signed
    on the same day, and nothing says which prevails. The schema has a single `payment_days` integer, and
    repeated runs return one value or the other. Finance needs to be able to rely on the record. What is the
    best change?
  options:
    - id: first
      text: Add a rule that the main text is to be used whenever the two differ.
      why: >-
        The output becomes stable by hiding an open question. This is right when the contract gives that order
        of precedence.
    - id: likelier
      text: >-
        Extend the schema to hold the likelier term, its location and a confidence score.
      why: >-
        The other term disappears, and no score can say which clause governs. This suits one value that is hard
        to read.
    - id: 'null'
      text: Make the field nullable, and record null when the values do not agree.
      why: >-
        Finance could not tell conflicting terms from absent ones, and both values are lost. Null is for information
        that is missing.
    - id: candidates
      text: Store the two terms with their locations, under a conflict flag.
      correct: true
      why: >-
        The schema was forcing an arbitrary choice. Finance can now see the disagreement and where to look.

- id: provenance-amended-rent-flagged
  page: dates
  scenario: extraction
  sources: [guide]
  pair: provenance-unranked-or-ranked
  mockOnly: true
  stem: >-
    Your pipeline merges values from a lease and its amendments, and flags any field that has more than one
    value. Reviewers find that nearly all the flags are rents changed by a later amendment, which states when
    the new rent starts. Each extracted value carries just a file name. Users need the rent for any given
    month. What should you change?
  options:
    - id: upload
      text: Keep the value from the file that was uploaded last, and drop the flag.
      why: >-
        Upload order is not legal order, and past rents are lost. It suits files that are successive copies
        of one record.
    - id: effective
      text: Extract the date from which each value applies, and flag those that overlap.
      correct: true
      why: Dated values form a history. Only two rents for the same period are a real conflict.
    - id: both
      text: Keep flagging, and show reviewers the two excerpts next to each other.
      why: >-
        That speeds up the review of cases that need none. It is the right treatment for real contradictions.
    - id: amendment
      text: Prefer an amendment's value to the lease's, and store that one alone.
      why: >-
        Earlier months would get the wrong rent. It would do if there were one amendment and only today's
        rent mattered.

- id: provenance-auditors-cannot-trace-values
  page: claim-source
  scenario: extraction
  sources: [guide]
  stem: >-
    Each company record holds eighty values, merged from about a dozen filings of up to 200 pages, and lists
    those filings in a `documents` array. The values are accurate, but auditors need twenty minutes to confirm a
    single one. They pick values at random, and want to check each in about a minute. Which schema change serves
    them best?
  options:
    - id: filing
      text: >-
        Give each value the name of its filing and a calibrated confidence score.
      why: >-
        They would still search up to 200 pages, and a score confirms nothing. A name is enough when the source
        is a page long.
    - id: links
      text: Give each entry in `documents` a URL, a title and a filing date.
      why: >-
        They could open the filings faster and would still have to search them all. This suits a record with
        a single short source.
    - id: locate
      text: Give each value its file, page and the words that it came from.
      correct: true
      why: A mapping at the level of the value takes an auditor straight to the evidence.
    - id: pages
      text: >-
        Give each entry in `documents` a list of the pages that were used.
      why: >-
        That narrows the search without saying which page backs which value. It suits a check of how much was
        read.

- id: provenance-emissions-rankings-mislead
  page: settled-or-disputed
  scenario: extraction
  sources: [guide]
  stem: >-
    You extract emissions figures from company reports into `{company, year, tonnes, page}`. Every number
    matches its page, yet analysts say that their rankings mislead. Checking three rivals, you find footnotes
    reading "estimated, own sites only", "audited, own sites only" and "audited, including suppliers". Different
    analysts rank for different purposes. What is the best fix?
  options:
    - id: basis
      text: Capture the stated scope and method alongside each figure.
      correct: true
      why: >-
        The numbers are right and have lost their meaning. With the sources' own qualifications, analysts
        can compare like with like.
    - id: scale
      text: Have the model adjust each figure to a common, supplier-inclusive scope.
      why: >-
        That produces numbers found in no report. Normalising suits exact conversions, such as units.
    - id: score
      text: >-
        Have the model score how reliable each figure is, given its footnote.
      why: >-
        A score merges scope and method into one opinion, and two reliable figures may still count different
        things. Scores suit routing for review.
    - id: audited
      text: >-
        Keep the audited figures, and leave estimates out.
      why: >-
        Audited figures still differ in scope, and some firms vanish. A filter suits one agreed purpose, once
        the qualifications are recorded.

- id: provenance-release-review-all-bullets
  page: fit-the-form
  scenario: codegen
  sources: [guide]
  stem: >-
    A Claude Code skill compiles a quarterly engineering review, and requires bullet points throughout. It
    covers cloud costs for eight services over three months, how one fault led to another in the March outage,
    and a dozen unrelated API changes. Its facts and references are right, but readers find it hard to use. How
    should the skill's instructions change?
  options:
    - id: swapped
      text: >-
        Ask for the costs tabulated, the outage events listed and the API changes told in prose.
      why: >-
        A list drops the links between faults, and unrelated changes make no story. That split suits separate
        incidents and one connected redesign.
    - id: tables
      text: Ask for a table in each section, with the same columns so that they read alike.
      why: >-
        The costs improve, but an outage's causes do not fit cost columns. One table layout suits uniform
        data.
    - id: nested
      text: >-
        Ask for the costs listed, the outage told in prose and the API changes tabulated.
      why: >-
        The outage improves, but comparing 24 costs still means jumping between bullets. A list suits figures
        that nobody compares.
    - id: mixed
      text: >-
        Ask for the costs tabulated, the outage told in prose and the API changes listed.
      correct: true
      why: >-
        Figures are compared across rows, the outage keeps its causes, and each API change stands alone.

- id: provenance-architecture-doc-unverifiable
  page: claim-source
  scenario: codegen
  sources: [guide]
  mockOnly: true
  stem: >-
    Claude Code has subagents study six services, condenses their reports, and writes an architecture guide.
    Reviewers doubt statements such as "orders are retried three times" and cannot tell which service or file
    they came from. Some subagents gave file references and some did not; none survived the condensing. Which
    two changes make the guide checkable? Select two.
  options:
    - id: require
      text: Require a path and the relevant lines with each subagent finding.
      correct: true
      why: >-
        Some findings never had a source. The link has to be made by the agent that reads the code.
    - id: keep
      text: Keep the references attached to statements when reports are merged.
      correct: true
      why: Even the references that existed were lost here, so the merge must preserve them too.
    - id: appendix
      text: Append a list of every file that the subagents opened during the study.
      why: A list does not tie a statement to a file. It shows how much was covered.
    - id: author
      text: >-
        Tag each statement with the subagent whose report it was taken from.
      why: >-
        That names a service and leaves its whole codebase to search. It helps when tracing a bad finding to a
        faulty brief.
    - id: commit
      text: Print the commit hash that was studied at the top of the guide.
      why: That dates the guide without locating any claim. It helps readers to judge staleness.

- id: provenance-gateway-timeout-set-twice
  page: conflicts
  scenario: codegen
  sources: [guide]
  stem: >-
    While documenting a service, Claude Code finds that the Helm values set a 30-second timeout and the Terraform
    module sets 120 for the same gateway. Both files are maintained and both are deployed by pipelines it
    cannot inspect. On-call engineers will rely on the page, and the rest of it is ready. What should the
    page say?
  options:
    - id: recent
      text: The value from whichever file was committed more recently, with its path.
      why: >-
        A later commit does not show which setting takes effect. Recency helps when one file has replaced
        the other.
    - id: both
      text: Both values with their paths, and that the one in effect is unconfirmed.
      correct: true
      why: >-
        It reports what is known, keeps each value checkable and shows the owner what needs resolving.
    - id: lower
      text: >-
        Both values with their paths, and that the shorter limit is the one that applies.
      why: >-
        That presents a guess as fact, since either may overwrite the other. It would be right if both limits
        were known to apply in series.
    - id: range
      text: >-
        That the timeout varies from 30 to 120 seconds, citing the two files.
      why: >-
        Neither file describes a range, so a conflict now reads as a design. That suits a value that varies by
        environment.
