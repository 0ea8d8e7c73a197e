start:
  - pull requests stuck for hours after we switched to the cheaper api
  - ci used to come back in minutes and today it hangs
  - our cost saving change is holding up an urgent fix
the-trade:
  - how much cheaper is bulk processing than normal calls
  - when should i use real time calls and when async
  - is there an sla on how fast a batch comes back
  - can i run a pre commit or merge gate through the batch api
  - cut the bill for offline jobs that are not urgent
  - should i fail over to a live call when the queue is slow
custom-id:
  - answers come back shuffled and attach to the wrong rows
  - how do i know which response belongs to which input
  - how can i tell when my bulk job is done
  - correlate batch outputs with database records
  - which characters are allowed in a request identifier
  - how many items fit in one batch and how long is the output kept
no-tool-loop:
  - can an agent run inside the batch api
  - batch output is just a function call with no final answer
  - does multi turn tool calling work in async jobs
  - how do i pass a function result back to a queued request
  - can i use web search or structured output in bulk requests
deadline-sum:
  - how often do i need to send batches to hit a turnaround target
  - calculate submission frequency for a 30 hour sla
  - worst case delay for a file that just misses the cutoff
  - is a once a day cron enough for our delivery commitment
  - can i guarantee same day results with batching
resubmit-failures:
  - a few items in my bulk job failed do i rerun everything
  - what to do about requests that timed out after a day
  - some files are too big and get rejected for token limit
  - recover from a partly failed batch without paying again
  - marked successful but the json is truncated
sample-first:
  - should i do a pilot before processing the whole backlog
  - avoid burning the budget on a bad prompt at scale
  - how do i pick test documents for a dry run
  - we keep rerunning a huge job after finding new mistakes
  - get more records right the first time in a bulk extraction
rule:
  - how do i design a batch processing strategy
  - best practices for high volume offline claude jobs
  - summary of what to know about the message batches api
