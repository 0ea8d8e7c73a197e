- id: batch-migration-check-trial
  page: the-trade
  scenario: ci
  sources: [guide]
  pair: batch-who-waits
  stem: >-
    A migration safety check must pass before a release can be deployed, and the release engineer waits for it. In a
    two-week trial on the Message Batches API, its median time was nine minutes and its slowest was fifty. Finance
    would like to keep the discount. What do you recommend?
  options:
    - id: keep
      text: Keep it batched, and set the job's time-out at twice the slowest trial run.
      why: >-
        Past timings promise nothing, and a time-out just fails the release. Batching suits work that can wait a day.
    - id: sync
      text: Return it to synchronous calls at the standard price.
      correct: true
      why: The check blocks a person, and a batch may take up to 24 hours.
    - id: single
      text: Keep it batched, with each request in a batch of its own for speed.
      why: A batch of one has no latency guarantee either.
    - id: fallback
      text: Keep it batched, and repeat it synchronously if an hour goes by.
      why: The engineer may wait an hour on any release, and you maintain two paths for one check.

- id: batch-migration-audit-weekly
  page: the-trade
  scenario: ci
  sources: [guide]
  pair: batch-who-waits
  stem: >-
    Every Friday evening a job has Claude assess 3,000 stored SQL scripts, one self-contained request each. The
    findings are first read at a Tuesday meeting, and the job's cost has become a concern. A teammate objects to
    batching because findings must be listed in script order. What should you do?
  options:
    - id: sync
      text: Stay synchronous, and run the requests in parallel to shorten the job.
      why: Parallel calls cost the same. They help when time is the concern.
    - id: merge
      text: Stay synchronous, and pack many scripts into each request in order.
      why: The scripts' tokens are still billed in full, and each gets less attention.
    - id: serial
      text: Use one batch for each script, and wait for it before sending the next.
      why: That keeps order at the risk of a day per script. Ids give you order without the wait.
    - id: batch
      text: >-
        Submit them as one batch and sort the results by their `custom_id` afterwards.
      correct: true
      why: Nobody is waiting, so the discount applies, and the ids restore any order that you like.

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
    - id: wait
      text: Wait longer after the batch ends before downloading the results.
      why: An ended batch is complete. Waiting does not reorder it.

- id: batch-debugger-stops-early
  page: no-tool-loop
  scenario: ci
  sources: [guide, batch-processing]
  pair: batch-known-context
  stem: >-
    An overnight job diagnoses flaky tests. Claude calls your `run_test` tool, reads the output and decides what to
    try next, typically eight times per test. After a move to the Message Batches API, every result stops at the first
    tool call. Diagnoses are due the next day. What should you do?
  options:
    - id: chain
      text: Answer each round of tool calls in a new batch until the diagnoses finish.
      why: That works mechanically, but eight rounds could take eight days. It suits a very loose deadline.
    - id: tokens
      text: >-
        Raise `max_tokens`, so that each request has room for all of its steps.
      why: The request stopped to wait for a tool result, with tokens to spare.
    - id: sync
      text: Run this job's agent loop through the ordinary Messages API.
      correct: true
      why: Each step needs your code's answer to the last, which one batched request cannot get.
    - id: preload
      text: Run each test once beforehand, and put that output in the batched prompt.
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
    A clinic's contract says that referral letters will be extracted within 10 hours of receipt, with a penalty for
    each miss. Letters come in all day, nobody watches the process, and loading takes minutes. Your other batches
    usually end in under an hour. Which design fits the contract?
  options:
    - id: nine
      text: Submit a batch every 8 hours, leaving 2 for processing and loading.
      why: That budgets for typical processing. The sum has to use 24 hours.
    - id: hourly
      text: Submit a batch every hour, so that letters spend little time queued.
      why: That shortens your queue, and the worst case is still 25 hours. It would suit a deadline of 26.
    - id: resend
      text: Submit a batch every 4 hours, and resubmit any still open after 4.
      why: The new batch has the same 24-hour window as the old one.
    - id: sync
      text: Send each letter through the synchronous API soon after it comes in.
      correct: true
      why: The deadline is shorter than the batch window, so no schedule of batches can promise it.

- id: batch-long-deeds-errored
  page: resubmit-failures
  scenario: extraction
  sources: [guide, batch-processing, context-windows]
  pair: batch-why-it-failed
  stem: >-
    A batch of 12,000 property deeds ends with 11,820 results that pass validation. The other 180 are errors saying
    that the prompt is too long, and all are deeds with lengthy annexes that hold fields you need. There is time for
    another batch. What should it contain?
  options:
    - id: same
      text: The 180 requests as they were, under their original ids
      why: They would be refused again. That suits requests that expired or met a server error.
    - id: tokens
      text: >-
        The 180 requests, each with a higher `max_tokens` value
      why: That limits the output. It would help if replies had been cut off.
    - id: chunks
      text: The 180 deeds in sections, with ids that tie each to its deed
      correct: true
      why: Only the failures are paid for again, and splitting removes the cause.
    - id: all
      text: All 12,000 deeds, divided into sections of a uniform size
      why: That pays again for 11,820 good results.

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
    You are to extract 150,000 ship inspection records, written over twenty years in several formats, with a prompt
    that has been tried on five recent ones. The budget covers about one full pass at batch prices, and the deadline
    is a month away. What should you do first?
  options:
    - id: all
      text: Batch the whole archive, and revise the prompt for whichever records fail.
      why: A systematic fault would use up the budget before you saw it. This suits a prompt that is already proven.
    - id: recent
      text: Batch the newest year, and release the rest if that year's results are good.
      why: One year tests one format, and the older records remain unknown.
    - id: sample
      text: Iterate on a few hundred drawn from every period until they come out right.
      correct: true
      why: Faults are found while they are cheap, which raises first-pass success on the one run you can afford.
    - id: split
      text: Divide the archive into ten batches, and submit them at the same time.
      why: All ten would run the same untested prompt. Splitting helps with size limits.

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
