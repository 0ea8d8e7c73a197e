- id: order-early-payouts
  page: prompt-or-code
  scenario: support
  sources: [guide]
  pair: order-cost-of-miss
  stem: >-
    Refunds for faulty goods may be paid only after `lookup_order` shows that the return was received. Two prompt
    revisions have cut early payouts from 5% to 0.7%, each an unrecoverable loss. Finance now requires none at all,
    and wants valid refunds to stay automatic. What should you do?
  options:
    - id: gate
      text: Make the payment call fail unless the session holds a receipt for that order.
      correct: true
      why: Code checks the prerequisite on every call, and valid refunds still go through unaided.
    - id: examples
      text: Add examples in which the agent declines to pay for goods still in transit.
      why: >-
        A third revision may lower the rate again but cannot make it zero. Examples suit rules where a miss is cheap.
    - id: force
      text: Force a lookup as the first tool call of each case, using `tool_choice`.
      why: The lookup would run, but nothing would stop a payout when it shows no return.
    - id: approve
      text: Queue each payment for a person, who confirms that the goods have arrived.
      why: That ends automatic refunds. Approval is for conditions that code cannot check.

- id: order-troubleshooting-first
  page: prompt-or-code
  scenario: support
  sources: [guide]
  pair: order-cost-of-miss
  stem: >-
    The support team would like the agent to suggest a quick fix before it offers a return, unless the customer has
    evidently tried one or the item is plainly broken. The prompt does not mention this. Missing the suggestion costs
    little, while pressing it on the wrong customer draws complaints. How should you introduce it?
  options:
    - id: gate
      text: Block returns until the session records that a fix was suggested.
      why: >-
        It would press the suggestion on the customers who should be spared it. Gates suit rules with no exceptions.
    - id: keywords
      text: Block returns unless the message has a word such as "tried" or "broken".
      why: Keywords are a poor test of either exception, and a wrong block costs more than a miss.
    - id: router
      text: Send return requests first to an agent that has just the troubleshooting tools.
      why: Every customer would go through troubleshooting, including those with a shattered item.
    - id: guidance
      text: Describe the preference in the prompt and add contrasting examples.
      correct: true
      why: The rule needs judgement and a miss is cheap, which is where instructions and examples fit.

- id: order-no-match-then-paid
  page: what-to-check
  scenario: support
  sources: [guide]
  pair: order-leaky-gate
  stem: >-
    A gate blocks `process_refund` until `get_customer` appears in the session's list of calls. An audit finds eleven
    refunds to unverified people. In each, `get_customer` had been called once and had answered "no match", after
    which the refund went through. Which change closes the hole?
  options:
    - id: argument
      text: Require a `verified` argument on the refund, and reject false.
      why: The model writes that argument, so the gate would rest on its word.
    - id: error
      text: Flag "no match" as an error, with advice against refunding.
      why: Claude would be better informed, but the call would still be on the list and the gate open.
    - id: result
      text: Unlock on an id that the lookup has returned as verified.
      correct: true
      why: The gate tested that a call was made. It has to test what the call established.
    - id: reset
      text: Clear the list of calls when a different id has been returned.
      why: >-
        These sessions had one lookup and no change of customer. Resetting helps when a pass for one account is reused
        for another.

- id: order-edit-after-tests
  page: what-to-check
  scenario: productivity
  sources: [guide]
  pair: order-leaky-gate
  mockOnly: true
  stem: >-
    Your assistant's `publish_package` tool is blocked until the host has seen `run_tests` succeed in the session. A
    broken release still went out. The trace shows a passing run, then two more edits, then the publish call. The
    suite does catch that bug when run. What should the gate require?
  options:
    - id: attest
      text: A statement in the call that the later edits do not affect behaviour
      why: That is the model's opinion, and the gate exists so as not to depend on it.
    - id: same-tree
      text: A pass recorded against the exact contents that are being released
      correct: true
      why: The pass was real but concerned earlier code. Evidence must be tied to the thing being acted on.
    - id: exit-code
      text: A zero exit status from the tests, read from the result by the host
      why: The run did succeed, so this check would have passed. It fixes a gate that notes only the call.
    - id: recent
      text: A pass recorded in the five minutes before the release is requested
      why: Two edits fit easily into five minutes. Age is a weak proxy for unchanged code.

- id: order-licence-before-download
  page: false-fixes
  scenario: research
  sources: [guide]
  pair: order-sequence-or-access
  stem: >-
    The analysis subagent must get a positive `check_licence` result before `download_dataset`, because unlicensed
    downloads incur a penalty. A classifier already enables those two tools for data questions alone, and it routes
    accurately. On 3% of data questions the download comes first. What will prevent that?
  options:
    - id: prerequisite
      text: Refuse a download until that dataset has been cleared in the same run.
      correct: true
      why: The fault is the order of two tools that the job needs. A gate makes one depend on the other's result.
    - id: finer
      text: Split data questions into finer classes, with a tool subset for each.
      why: Any class that downloads needs both tools, and they can still be called in either order.
    - id: description
      text: State the prerequisite in the description of the download tool.
      why: Worth doing so that fewer calls go wrong, but it is guidance and can be missed.
    - id: audit
      text: Check the licence after each download, and delete any file that fails the check.
      why: The penalty attaches to the download, which has already happened.

- id: order-writer-buys-articles
  page: false-fixes
  scenario: research
  sources: [guide]
  pair: order-sequence-or-access
  stem: >-
    In your research system, `buy_article` is blocked until `check_budget` has succeeded once in the run. The search
    subagent uses both routinely. The report writer, which runs last and only formats the findings that it is given,
    has inherited them too. It sometimes checks the budget and then buys articles that nobody needs. Which change
    rules this out?
  options:
    - id: second-gate
      text: Add a check of the article's relevance as a second prerequisite.
      why: The writer could pass that and buy anyway. A gate suits a permitted action that comes too early.
    - id: fresh-budget
      text: Require a fresh budget check ahead of each separate purchase.
      why: The writer already checks the budget, and would do so again.
    - id: no-budget
      text: Withhold the budget check from the writer, so that it cannot open the gate.
      why: The search subagent's earlier check has usually opened the gate already, so the writer could still buy.
    - id: remove
      text: Give the formatting subagent an explicit list of tools that omits `buy_article`.
      correct: true
      why: The order was respected. This fault is about who has the tool, so availability is the thing to change.

- id: order-blocked-then-stuck
  page: gate
  scenario: support
  sources: [guide]
  stem: >-
    A new gate has ended unverified refunds, but escalations have doubled. When the gate fires, the agent receives
    "Request denied", tells the customer that refunds are unavailable and hands over. Nearly all of those customers
    could have been verified in the chat. What should you change?
  options:
    - id: retry
      text: Have the host retry a refused call a few times before it reports the failure.
      why: Nothing changes between the attempts. Retries suit transient faults.
    - id: gate-escalation
      text: Have the gate block escalation too, until the customer has been verified.
      why: People who cannot be verified would be trapped, and Claude would still not know why it was refused.
    - id: explain
      text: Have the refusal name the missing step, and say that a retry can follow it.
      correct: true
      why: Claude reads the refusal as final. Told what to do first, it can verify and finish the case.
    - id: hide-tool
      text: Have the host hide the refund tool from the agent until verification succeeds.
      why: Refunds would look even more unavailable, with nothing to say that verifying unlocks them.

- id: order-second-request-dropped
  page: several-issues
  scenario: support
  sources: [guide]
  pair: order-many-issues
  stem: >-
    Messages that raise two or three problems are resolved at first contact 41% of the time, against 86% for single
    problems. In the failures, the agent handles the first problem correctly, replies and ends its turn without
    mentioning the rest. Its tools cover all of them. Which approach helps most?
  options:
    - id: more-room
      text: Raise the turn cap and the output limit for messages that contain several concerns.
      why: The agent ends its turn by choice. Higher limits help when a run is cut off while still working.
    - id: itemise
      text: Itemise the concerns, look into each against the same account data, and answer them together.
      correct: true
      why: An explicit list keeps issues from being dropped, and one reply settles the contact.
    - id: rank
      text: Rank the concerns by urgency, and have the agent resolve the top one thoroughly before it replies.
      why: >-
        That changes which problem gets handled, and the rest are still dropped. Ranking helps when only one can be
        dealt with.
    - id: tickets
      text: Give each concern a subagent that verifies the customer and replies as soon as it has an answer.
      why: Nothing is dropped, but the customer is verified repeatedly and gets replies that may conflict.

- id: order-two-remedies
  page: several-issues
  scenario: support
  sources: [guide]
  pair: order-many-issues
  mockOnly: true
  stem: >-
    A customer reports that an order came late and that one item was damaged. The agent splits this in two and
    investigates concurrently, each branch seeing just its own complaint and applying its own remedy. One refunds the
    whole order; the other refunds the item as well. The single reply lists both. What should change?
  options:
    - id: common
      text: Give both branches the whole case, and decide remedies once their findings are in.
      correct: true
      why: The issues touch the same money. Shared context and a combined resolution prevent the double payment.
    - id: serial
      text: Run the two branches one after the other, keeping their inputs as they are.
      why: The second would still know nothing of the first. Concurrency was not the cause.
    - id: checklist
      text: List the concerns at the start, and check that the reply has addressed each of them.
      why: Both were addressed. A checklist is the fix when an issue gets dropped.
    - id: reply
      text: Have a last step rewrite the reply so that it presents one combined refund.
      why: The wording would improve, after the customer has been overpaid.

- id: order-supervisors-start-over
  page: handoff
  scenario: support
  sources: [guide]
  stem: >-
    Supervisors receive only the arguments of `escalate_to_human`, currently a free-text `note`. A typical one reads
    "Billing issue, customer frustrated, needs approval." The agent had usually found the faulty charge and worked out
    the sum, yet supervisors spend nine minutes a case rediscovering them. What is the best change?
  options:
    - id: raw
      text: Attach the raw output of the tool calls that were made during the case.
      why: The data would be there, but the supervisor would have to repeat the diagnosis.
    - id: priority
      text: Require a category, an urgency level and a sentiment score as inputs.
      why: Those help to route a ticket and do not help to decide it.
    - id: longer
      text: Set a minimum length for the note, and ask for a fuller account of the customer's complaint.
      why: A longer complaint still omits what the agent found and what it recommends.
    - id: fields
      text: Require the account and amount as inputs, along with a cause and an action.
      correct: true
      why: The agent already has these facts. Required fields carry them to someone who cannot see the chat.

- id: order-on-call-repeats-steps
  page: handoff
  scenario: productivity
  sources: [guide]
  mockOnly: true
  stem: >-
    When your assistant cannot finish a dependency rollout, it pages an engineer who has no access to its session. The
    page gives the affected services, the root cause and the advice "complete the rollout". Engineers agree with the
    diagnosis and work through the runbook, but twice this has left records converted two times over. What should the
    page add?
  options:
    - id: commands
      text: The exact command for each step of the runbook
      why: The engineers ran the steps correctly. Commands help when the reader does not know how to act.
    - id: rollback
      text: A rollback procedure for each affected service
      why: That helps to repair the damage, and does nothing to keep the conversion from running again.
    - id: state
      text: The changes that the assistant made before it stopped
      correct: true
      why: >-
        The engineers repeated a conversion because nothing said that it had run. Actions already taken belong in a
        handoff.
    - id: cause
      text: The log lines and reasoning behind the stated root cause
      why: >-
        Evidence helps when the diagnosis is in doubt. These engineers accept it, and need to know where to resume.

- id: order-citations-before-release
  page: gate
  scenario: research
  sources: [guide]
  stem: >-
    Reports must pass `verify_citations` before `send_report` mails them to clients. The coordinator occasionally
    requests both in one response, and your host runs them concurrently, so a report can leave before its check fails.
    The coordinator must stay free to plan the rest of the research. Which change guarantees the rule?
  options:
    - id: prompt
      text: Tell the coordinator to read the check's verdict before it sends.
      why: That makes the right order likelier and guarantees nothing.
    - id: gate
      text: Reject a send unless a pass is already on record for that draft.
      correct: true
      why: The send then depends on the outcome of the check, however and whenever it is requested.
    - id: serial
      text: Execute the calls of a response one at a time, in their listed order.
      why: The check could finish first and fail, and the send would still run next.
    - id: one-call
      text: Disable parallel tool use, so that a response holds a single call.
      why: Claude would see a result before its next call, but could still skip the check or send despite it.

- id: order-dropping-tables
  page: what-to-check
  scenario: productivity
  sources: [guide]
  stem: >-
    Your assistant cleans up unused database tables. `drop_table` must never run on a table unless `export_table` has
    succeeded for it. The prompt says so, and is followed in all but about one run in 200. You are adding enforcement
    to the host. Which two things should it do? Select two.
  options:
    - id: on-request
      text: Note the table's name as soon as an export has been requested.
      why: An export that failed would unlock the drop.
    - id: any
      text: Enable the drop tool after the session's first successful export.
      why: One table's export would unlock every other table.
    - id: scan
      text: Search Claude's last message for confirmation of the export.
      why: That relies on the model's account of events, which is what the gate replaces.
    - id: record
      text: Note the table's name when an export returns successfully.
      correct: true
      why: State taken from the tool's result is evidence that the model cannot invent.
    - id: refuse
      text: Compare each drop's target with the noted names before running it.
      correct: true
      why: The check comes before the damage, and is specific to the table.

- id: order-conflicting-trial-data
  page: handoff
  scenario: research
  sources: [guide]
  mockOnly: true
  stem: >-
    The research coordinator hands a report to a human editor when sources conflict on a key figure. The editor sees a
    ticket and none of the agents' conversations. Tickets give the report id and "conflict found, see analysis", and
    editors redo the research. Which two additions would best let them decide from the ticket? Select two.
  options:
    - id: queries
      text: The search queries that the workers ran, in the order they ran them
      why: That helps the editor to redo the research, which is the cost to be avoided.
    - id: score
      text: The coordinator's confidence in the report, on a scale of ten
      why: A score says neither what conflicts nor what to do about it.
    - id: conflict
      text: The competing figures, their sources and why they seem to differ
      correct: true
      why: This is the finding and its cause, which the editor now has to rediscover.
    - id: proposal
      text: The treatment that the coordinator proposes, with its reason
      correct: true
      why: A recommended action gives the editor something to approve or amend.
    - id: full-text
      text: The full text of the documents that the workers read for the report
      why: The conflict is in there somewhere, and the editor would have to find and diagnose it again.
