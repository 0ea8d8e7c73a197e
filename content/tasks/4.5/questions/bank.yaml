- id: batch-migration-check-trial
  page: the-trade
  scenario: ci
  sources: [guide]
  pair: batch-who-waits
  stem: >-
    A migration safety check must pass before a release can be deployed, and the release engineer waits for it.
    Releases go out several times a day. In a two-week trial on the Message Batches API, the check's median time was
    four minutes and its slowest was eleven, which the team found acceptable. Finance would like to keep the discount.
    What do you recommend?
  options:
    - id: keep
      text: Adopt the batch version, with a time-out well above the slowest trial run.
      why: >-
        Past timings promise nothing, and a time-out just fails the release. Batching suits work that can wait a day.
    - id: sync
      text: End the trial, and pay the standard price for this check on every release.
      correct: true
      why: The check blocks a person, and a batch may take up to 24 hours whatever the trial showed.
    - id: hotfix
      text: Use synchronous calls for hotfixes, and batches for the planned releases.
      why: >-
        An engineer waits on a planned release too. The split would work if those were prepared more than a day ahead.
    - id: early
      text: Submit the batch an hour before each release, and poll until it has ended.
      why: An hour's lead covers the usual case. The lead would have to cover the whole 24-hour window.

- id: batch-migration-audit-weekly
  page: the-trade
  scenario: ci
  sources: [guide]
  pair: batch-who-waits
  stem: >-
    Every Friday evening a job has Claude assess 3,000 stored SQL scripts, one self-contained request each. The
    findings are first read at a Tuesday meeting, and the job's cost has become a concern. A teammate objects to
    batching because findings must be listed in script order and complete by the meeting. What should you do?
  options:
    - id: sync
      text: Keep the calls synchronous, so that the order and the timing stay under your control.
      why: That pays double for control that you do not need. It is right when someone is waiting for the findings.
    - id: ordered
      text: Submit the scripts in order as one batch, and list the results as they are read.
      why: Results can come back in any order, whatever the order of the requests.
    - id: fallback
      text: >-
        Batch with a `custom_id` per script, and go synchronous if an hour passes.
      why: With over three days in hand, the fallback adds a second path and gives up the discount for nothing.
    - id: batch
      text: >-
        Batch them, wait as long as it takes, and sort the results by `custom_id`.
      correct: true
      why: Even the full 24 hours ends on Saturday, and the ids restore any order that you like.

- id: batch-tests-in-wrong-modules
  page: custom-id
  scenario: ci
  sources: [guide, batch-processing]
  stem: >-
    Nightly test generation sends one batched request per module, then writes the first result to the first module's
    test file, and so on. Every request succeeds and the tests are sensible, but many land beside the wrong module,
    differently each night. What is the fix?
  options:
    - id: id
      text: Label each request with a module key and file its result by that label.
      correct: true
      why: >-
        Results can come back in any order. `custom_id` is the dependable link.
    - id: sort
      text: Sort the modules by path before submitting, so that the order is stable.
      why: A stable input order does not fix the output order.
    - id: header
      text: Have Claude begin each reply with the module's path, and parse that.
      why: That relies on generated text for something that the API returns exactly, and fails for errored requests.
    - id: gaps
      text: Keep a placeholder for each failed request, so that later results do not shift.
      why: Nothing failed, so there is no gap to fill. It would matter in an ordered list with its errors filtered out.

- id: batch-debugger-stops-early
  page: no-tool-loop
  scenario: ci
  sources: [guide, batch-processing]
  pair: batch-known-context
  stem: >-
    An overnight job diagnoses flaky tests. Claude calls your `run_test` tool, reads the output and decides what to
    try next, typically eight times per test. After a move to the Message Batches API, every result stops at the first
    tool call. You have promised each diagnosis within 36 hours, even when batches run slowly. What should you do?
  options:
    - id: chain
      text: >-
        Answer each round of calls in a new batch, matched by `custom_id`.
      why: That works mechanically, but eight rounds could take eight days. It suits a very loose deadline.
    - id: tokens
      text: >-
        Resubmit the stopped requests with a higher `max_tokens` value.
      why: >-
        They stopped to wait for a tool result, with tokens to spare. A higher limit is for replies that were cut off.
    - id: sync
      text: Undo the move, and give up the discount on all of this job's requests.
      correct: true
      why: >-
        Each step needs your code's answer to the last. One batched request cannot get it, and a chain of them misses
        the deadline.
    - id: preload
      text: Run each test beforehand, and include its output in the prompt.
      why: >-
        Later experiments depend on earlier results, so they cannot be supplied in advance. That works for predictable
        context.

- id: batch-doc-audit-fetches
  page: no-tool-loop
  scenario: ci
  sources: [guide, batch-processing]
  pair: batch-known-context
  mockOnly: true
  stem: >-
    A weekly audit compares each of 900 endpoints with its documentation. Claude always makes the same two calls to
    your `read_file` tool, for the handler and its doc page, and then gives a verdict. When batched, the results
    contain those calls and no verdicts. Cost is the priority. What is the best change?
  options:
    - id: sync
      text: Move the audit back to synchronous calls, where the tool loop can run.
      why: That gives up the discount needlessly. It is right when the reads cannot be predicted.
    - id: inline
      text: Drop the tool and include both files' contents in each batched prompt.
      correct: true
      why: The context is known in advance, so one half-price request can finish the job.
    - id: poll
      text: Poll the batch more often, and return file contents as the calls appear.
      why: There is no way to send a result into a request in a running batch.
    - id: any
      text: >-
        Set `tool_choice` to `any`, so that the calls are completed in the request.
      why: That forces a call. It does not execute one.

- id: batch-repo-scan-plan
  page: the-trade
  scenario: ci
  sources: [guide]
  stem: >-
    Your pipeline has five Claude jobs, all on synchronous calls, and you have been asked to cut its cost without
    delaying anyone or losing results. You are considering the Message Batches API for each of them. Which jobs should
    move to it? Select two.
  options:
    - id: licences
      text: A monthly licence summary, built from manifests included in the prompt
      correct: true
      why: It is self-contained and nobody is blocked on it.
    - id: stubs
      text: Nightly drafting of tests from supplied source, for review later that week
      correct: true
      why: One request does the work, and a day's delay is harmless.
    - id: secrets
      text: A short secrets scan that has to pass before a branch can merge
      why: It blocks a merge, however short it is.
    - id: replies
      text: Answers to the questions that reviewers put to the bot in a live thread
      why: People are waiting for these.
    - id: repair
      text: A nightly agent that edits and rebuilds on your runner until the build passes
      why: Each step needs a result from your own tools, which a batched request cannot wait for.

- id: batch-customs-schedule
  page: deadline-sum
  scenario: extraction
  sources: [guide]
  pair: batch-deadline
  stem: >-
    Customs declarations arrive around the clock, and each must be in the broker's system within 35 hours. Validating
    and loading a finished batch takes 3 hours. Batches have averaged 50 minutes. You want as few submissions as
    possible while allowing for the full processing window. How often should you submit?
  options:
    - id: eleven
      text: Every 11 hours
      why: >-
        11 + 24 + 3 is 38. This would fit if loading took no time.
    - id: eight
      text: Every 8 hours
      correct: true
      why: A document can wait 8 hours, process for 24 and load for 3, which makes 35.
    - id: four
      text: Every 4 hours
      why: That meets the deadline with twice the submissions needed.
    - id: day
      text: Every 24 hours
      why: It works on an average day. The worst case is 51 hours.

- id: batch-referrals-same-day
  page: deadline-sum
  scenario: extraction
  sources: [guide]
  pair: batch-deadline
  mockOnly: true
  stem: >-
    A clinic's contract says that referral letters will be extracted within 10 hours of receipt, with a heavy penalty
    for each miss. Letters come in around the clock, nobody watches the process, and loading takes minutes. Your other
    batches usually end in under an hour. Which design fits the contract?
  options:
    - id: eight
      text: Submit a batch every 8 hours, leaving 2 for processing and loading.
      why: That budgets for typical processing. The sum has to use 24 hours.
    - id: hourly
      text: Batch every hour, and resend any errored letters synchronously.
      why: >-
        A slow batch reports no errors until it ends, so the worst case is still 25 hours. It would suit a deadline of
        26.
    - id: night
      text: Use synchronous calls by day, and batch the letters that come at night.
      why: >-
        The 10 hours run at night too. Having nobody waiting is not enough when the deadline is inside the batch
        window.
    - id: sync
      text: Use synchronous calls throughout, in a run that starts every 4 hours.
      correct: true
      why: >-
        No schedule of batches can promise less than 24 hours. A 4-hour wait and ordinary calls fit with room to
        spare.

- id: batch-long-deeds-errored
  page: resubmit-failures
  scenario: extraction
  sources: [guide, batch-processing, context-windows]
  pair: batch-why-it-failed
  stem: >-
    A batch of 12,000 property deeds ends with 11,820 results that pass validation. The other 180 are `errored`, with
    an `invalid_request_error` saying that the prompt is too long. The fields that you need may be on any page of a
    deed. There is time for another batch. What should it contain?
  options:
    - id: same
      text: The 180 requests as they were, under their original ids
      why: They would be refused again. That suits requests that expired or met a server error.
    - id: tokens
      text: >-
        The 180 requests, each with a higher `max_tokens` value
      why: That limits the output. It would help if replies had been cut off.
    - id: chunks
      text: Several requests for each of the 180, to be merged later
      correct: true
      why: Each carries one part of a deed, which removes the cause, and the good results are not paid for again.
    - id: feedback
      text: The 180 requests, each with its exact error added as feedback
      why: >-
        Feedback mends an answer that failed validation. Claude never saw these, and the addition makes them longer
        still.

- id: batch-surveys-expired
  page: resubmit-failures
  scenario: extraction
  sources: [guide, batch-processing]
  pair: batch-why-it-failed
  stem: >-
    During a busy period, a batch of 60,000 survey forms ends after 24 hours with 52,000 good results and 8,000 marked
    `expired`. The expired forms are no different from the others in length or layout. The data is needed next week.
    What is the most economical next step?
  options:
    - id: same
      text: Put those 8,000 into a new batch unchanged.
      correct: true
      why: They were never processed and nothing is wrong with them. There is time to keep the discount.
    - id: chunk
      text: Split those 8,000 into shorter pieces and batch the pieces.
      why: Expiry does not mean that a request was too large. Splitting is for inputs that overflow the context.
    - id: sync
      text: Send those 8,000 through the synchronous API.
      why: That doubles their price. It would be right with only hours left.
    - id: poll
      text: Keep polling the batch until those 8,000 finish.
      why: The batch has ended, and expired requests will not run.

- id: batch-archive-first-run
  page: sample-first
  scenario: extraction
  sources: [guide]
  stem: >-
    You are to extract 90,000 ship inspection records, written over twenty years in several formats, with a prompt
    that has worked on five recent ones. The budget covers little more than one full pass at batch prices, and the
    deadline is a month away. What should you do first?
  options:
    - id: all
      text: Batch the archive, and resubmit only the failures with a revised prompt.
      why: A systematic fault would use up the budget before you saw it. This suits a prompt that is already proven.
    - id: recent
      text: Refine the prompt on the latest thousand records, at the batch price.
      why: Recent records share a format, so the older ones remain untested. This would do for a uniform archive.
    - id: sample
      text: Pay full price to run a few hundred, picked at random, several times over.
      correct: true
      why: >-
        A sample from the whole archive shows the prompt's faults while they are cheap to mend, before the one run you
        can afford.
    - id: shape
      text: Confirm with a synchronous call that the request is valid, then batch the rest.
      why: >-
        That catches a malformed request, and is enough for a proven prompt. It says nothing of how the older formats
        are read.

- id: batch-catalogue-first-results
  page: resubmit-failures
  scenario: extraction
  sources: [guide, batch-processing]
  mockOnly: true
  stem: >-
    A catalogue batch has ended. Most results are good, 70 requests errored with an internal server error, and 40 are
    marked `succeeded` but have a `stop_reason` of `max_tokens` and incomplete records. You want every record at the
    least extra cost. What belongs in the follow-up batch? Select two.
  options:
    - id: server
      text: The 70 errored requests, just as they were first sent
      correct: true
      why: The fault was on the server's side, so the same requests can succeed.
    - id: longer
      text: The 40 incomplete requests, with a higher output limit
      correct: true
      why: They were cut off, and need room to finish.
    - id: chunk
      text: The 70 errored requests, each split into smaller parts
      why: Nothing says that they were too long. Splitting adds requests and merging work.
    - id: same
      text: The 40 incomplete requests, just as they were first sent
      why: They would most likely stop at the same limit, and be billed again.
    - id: all
      text: The good requests too, so that all share the new limit
      why: They finished within the old limit. Running them again buys nothing.

- id: batch-support-two-workloads
  page: the-trade
  scenario: support
  sources: [guide]
  stem: >-
    Your support system spends about equally on live chat turns and on grading the previous day's transcripts, one
    request each, for a quality report read at the end of the week. Both use synchronous calls. You are asked how much
    the Message Batches API can save without hurting service. What is the best estimate?
  options:
    - id: half
      text: About half, by moving both of the workloads
      why: Chat customers cannot wait for a batch. Half is the saving only when everything can move.
    - id: quarter
      text: About a quarter, by moving the grading
      correct: true
      why: >-
        Half of the spend can wait, and that half is discounted by 50%.
    - id: grading
      text: About half, by moving just the grading
      why: The discount halves the grading cost. It does not remove it.
    - id: none
      text: Nothing, as both involve multi-turn chats
      why: A finished transcript is just input to one request. The limit is on running your tools mid-request.

- id: batch-ticket-ids-collide
  page: custom-id
  scenario: support
  sources: [guide, batch-processing]
  mockOnly: true
  stem: >-
    Closed tickets are summarised in a nightly batch, with each `custom_id` set to the ticket's position in that
    night's list. Failures go into a second batch, numbered afresh from zero. Since those retries began, some
    summaries have been saved to the wrong tickets. What is the best fix?
  options:
    - id: order
      text: Sort the second batch's results by id before saving them to the tickets.
      why: Sorted or not, those numbers refer to a different list.
    - id: whole
      text: Resubmit the whole night's list on a failure, so that positions are kept.
      why: The ids would match, at the price of redoing every success.
    - id: echo
      text: Ask Claude to repeat the ticket number at the top of every summary.
      why: That makes the link depend on generated text, when the API can carry it exactly.
    - id: stable
      text: Derive the id from the ticket's own number in both of the batches.
      correct: true
      why: An id tied to the record means the same thing in any batch.
