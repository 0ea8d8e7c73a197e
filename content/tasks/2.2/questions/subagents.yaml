- id: errors-coordinator-context-full
  page: subagent-errors
  scenario: research
  sources: [guide]
  pair: errors-noise-or-silence
  stem: >-
    Each time a site answers 503, the search subagent stops and sends the coordinator a report with the category,
    the query and its findings so far. The coordinator tells it to try again, which works nineteen times in twenty.
    These exchanges now fill a third of the coordinator's context. What is the best change?
  options:
    - id: richer
      text: >-
        Have the subagent report the kind of failure, what it tried and what it had found.
      why: >-
        It does already, and the volume is the problem. This would be the fix for a bare "unavailable".
    - id: omit
      text: >-
        Have the subagent skip the sites that fail and report what it found as a finished search.
      why: >-
        The context shrinks, but reachable sources vanish without trace. A search is finished only when nothing was
        left unchecked.
    - id: local
      text: >-
        Have the subagent retry such faults itself and report the ones that persist.
      correct: true
      why: >-
        The reports are well formed but mostly needless. A fault that one retry clears should be settled where it
        occurs.
    - id: backoff
      text: >-
        Have the coordinator wait longer before each retry that it orders from the subagent.
      why: >-
        Every blip would still make the round trip. Longer waits help when retries come too soon to succeed.

- id: errors-coordinator-repeats-assignment
  page: subagent-errors
  scenario: research
  sources: [guide]
  pair: errors-noise-or-silence
  stem: >-
    When one database stays down through three spaced retries, the search subagent ends its assignment with the
    words "search unavailable". The coordinator then issues the whole assignment again, with the same outcome.
    Traces show that each run had already gathered seven good sources from other sites. Which change would improve
    the coordinator's decisions most?
  options:
    - id: local
      text: >-
        Have the subagent retry such faults itself and report the ones that persist.
      why: >-
        It does both already; the trouble is what the report leaves out. This would be the fix if it forwarded every
        blip.
    - id: richer
      text: >-
        Have the subagent report the kind of failure, what it tried and what it had found.
      correct: true
      why: >-
        Knowing that one database is down, that retries are spent and that seven sources exist, the coordinator can
        switch source or go on.
    - id: backoff
      text: >-
        Have the coordinator wait longer before each retry that it orders from the subagent.
      why: >-
        It would still be guessing, and still be redoing good work. A longer wait is a choice that it could make
        once it knew the cause.
    - id: omit
      text: >-
        Have the subagent skip the sites that fail and report what it found as a finished search.
      why: >-
        The seven sources arrive, but the missing database is concealed. That report is honest only when every
        source answered.

- id: errors-filings-query-twenty-years
  page: subagent-errors
  scenario: research
  sources: [guide]
  pair: errors-narrow-or-switch
  stem: >-
    The document subagent reports to the coordinator: "Query for filings from 2006 to 2025 hit the archive's
    30-second limit on three spaced tries. A test query for 2025 alone returned in 2 seconds. No other source holds
    these filings." The filings are central to the report, which is due tomorrow. What should the coordinator do?
  options:
    - id: switch
      text: >-
        Give the work to the web search subagent, to get the filings elsewhere.
      why: >-
        No other source holds them. Switching is right when this archive is down and a copy exists.
    - id: split
      text: >-
        Send the work back to the archive as a series of one-year queries.
      correct: true
      why: >-
        The report shows a healthy archive and a query that is too large. Knowing what was tried lets the
        coordinator retry differently.
    - id: gap
      text: >-
        Go on to synthesis, and state in the report that the filings were unavailable.
      why: >-
        Central evidence is within reach and there is time. Noting a gap is for when the routes have run out.
    - id: same
      text: >-
        Send the work back to the archive as the same query, with longer pauses between tries.
      why: >-
        The query will take as long after any pause. That would help if the archive were briefly overloaded.

- id: errors-filings-query-archive-notice
  page: subagent-errors
  scenario: research
  sources: [guide]
  pair: errors-narrow-or-switch
  stem: >-
    A report due tonight depends on twenty years of company filings. The coordinator receives this from its document
    subagent: "Archive timed out on three spaced tries, and on a one-year test query. Its notice says that service
    resumes next week. The regulator's public site lists the same filings, but I have no web access." What is the
    best next step?
  options:
    - id: same
      text: >-
        Send the work back to the archive as the same query, with longer pauses between tries.
      why: >-
        No pause before tonight reaches next week. That would help with a short overload.
    - id: gap
      text: >-
        Go on to synthesis, and state in the report that the filings were unavailable.
      why: >-
        The report depends on these filings, and a route to them is untried. Noting the gap comes after that route
        fails.
    - id: switch
      text: >-
        Give the work to the web search subagent, to get the filings elsewhere.
      correct: true
      why: >-
        The archive is out beyond the deadline, and the report names an alternative that another subagent can reach.
    - id: split
      text: >-
        Send the work back to the archive as a series of one-year queries.
      why: >-
        A one-year query has failed too, so size is not the cause. Splitting is right when small queries succeed.

- id: errors-twenty-papers-read-twice
  page: subagent-errors
  scenario: research
  sources: [guide]
  pair: errors-findings-or-gaps
  stem: >-
    Given 20 papers, the document subagent analyses 17 and finds that three need a password that nobody has. Its
    entire reply is a non-retryable permission error that names those three files and the cause. The coordinator has
    to commission the other 17 all over again. What should the subagent do differently?
  options:
    - id: stop-early
      text: >-
        Stop at the first locked paper and reply with an error for the whole batch.
      why: >-
        Less work is wasted, but still none is delivered. Stopping early fits a batch that is useless unless
        complete.
    - id: findings
      text: >-
        Include in its reply the findings from the papers that it was able to read.
      correct: true
      why: >-
        The error is accurate, but the finished work was thrown away. Partial results let the coordinator go on at
        once.
    - id: done
      text: >-
        Replace the error with the 17 analyses, and report the assignment as done.
      why: >-
        The findings arrive, but the three unread papers drop out of sight. That reply is right when every paper was
        read.
    - id: gaps
      text: >-
        Include in its reply which papers it was unable to read, and the reason.
      why: >-
        The reply says that already. It would be the missing piece if the 17 analyses had arrived with no word of
        the rest.

- id: errors-twenty-papers-claimed
  page: subagent-errors
  scenario: research
  sources: [guide]
  pair: errors-findings-or-gaps
  stem: >-
    A published report says that none of 20 papers found side effects. One of them did. Traces show that it and two
    others were password-protected; the document subagent analysed the other 17 and sent up those analyses with the
    status "done". Readers would have accepted a review of 17 if told. Which change to the subagent fits?
  options:
    - id: gaps
      text: >-
        Include in its reply which papers it was unable to read, and the reason.
      correct: true
      why: >-
        The coordinator could not tell "not read" from "read, and nothing there". With the gap named, the report can
        limit its claim.
    - id: stop-early
      text: >-
        Stop at the first locked paper and reply with an error for the whole batch.
      why: >-
        The false claim goes, along with 17 analyses that readers would have accepted. It fits a batch that is
        useless unless complete.
    - id: findings
      text: >-
        Include in its reply the findings from the papers that it was able to read.
      why: >-
        It sent those, and they were taken for the whole set. This would be the fix if it had returned only an
        error.
    - id: confidence
      text: >-
        Include in its reply a confidence score for each analysis that it sends up.
      why: >-
        The 17 analyses were sound and would score well; the fault lies in the three never made. Scores help with
        doubtful readings.

- id: errors-run-events-to-pass-up
  page: subagent-errors
  scenario: research
  sources: [guide]
  stem: >-
    You are writing the search subagent's instructions on what to send the coordinator as an unresolved failure. It
    can retry and reword queries, but cannot obtain credentials or extend its own deadline. Five events from
    yesterday's run will serve as examples. Which belong in that part of its report? Select two.
  options:
    - id: subscription
      text: >-
        A journal refused its one request, saying that the subscription had ended.
      correct: true
      why: >-
        Neither a retry nor a rewording can fix this, so one request is enough. The coordinator must decide how to
        cover the gap.
    - id: reworded
      text: >-
        A catalogue rejected a date format, then accepted the corrected query.
      why: >-
        The subagent fixed its own input and got the data. It would go up if no accepted form could be found.
    - id: no-hits
      text: >-
        A patent index ran each of three queries and matched no records.
      why: >-
        That is a finding, to be reported as a result. It would be a failure if the queries had not run.
    - id: still-down
      text: >-
        A statistics site was still timing out after three spaced attempts.
      correct: true
      why: >-
        The fault is transient in kind, but local recovery has failed. It goes up with what was tried.
    - id: recovered
      text: >-
        A news site timed out twice and then answered the third request in full.
      why: >-
        The subagent resolved it and nothing is missing. It would go up if the last try had failed too.

- id: errors-market-study-one-source-short
  page: subagent-errors
  scenario: research
  sources: [guide]
  mockOnly: true
  stem: >-
    An hour before a market study is due, the search subagent returns eleven sources and one failure: a trade
    journal refused access because the firm has no subscription. It adds that no other site carries the article,
    which bears only on one side remark. Buying access takes a week. What should the coordinator do?
  options:
    - id: fresh
      text: >-
        Keep the eleven sources, and send a fresh subagent to request the article again.
      why: >-
        A new subagent has the same lack of a subscription. Delegating again helps when the first one missed a route
        or met a passing fault.
    - id: hold
      text: >-
        Keep the eleven sources, and hold the study until a person has arranged access to the journal.
      why: >-
        That delays everything a week for a side remark. It would be right if the conclusions depended on the
        article.
    - id: proceed-noted
      text: >-
        Go on with the eleven sources, and have the study note the one that could not be read.
      correct: true
      why: >-
        The failure cannot be cleared in time and matters little. The partial results carry the study, and readers
        learn of the gap.
    - id: proceed-silent
      text: >-
        Go on with the eleven sources, and have the study present its search as complete.
      why: >-
        Readers could not tell that a relevant article went unread. It would be right if every source had answered.
