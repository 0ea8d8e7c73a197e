- id: escalate-late-parcel-opening-message
  page: asked-or-upset
  scenario: support
  sources: [guide]
  pair: escalate-demand-or-vent
  stem: >-
    A signed-in customer opens with: "Morning. My parcel is late and I'd like to speak to one of your staff
    about it, please." Late parcels are the agent's best category: it settles 94% of them with one `lookup_order`
    call. The queue is twelve minutes, and first-contact resolution is below target this month. What should
    the agent do?
  options:
    - id: lookup
      text: Check the order, and transfer the chat if the delay turns out to be unusual.
      why: >-
        That makes the request conditional on the agent's own findings. It suits a customer who has only asked
        about the parcel.
    - id: offer
      text: Apologise for the delay and offer to track the parcel before involving staff.
      why: >-
        This is the reply to frustration without a request. This customer has said plainly whom they want.
    - id: transfer
      text: Transfer the chat now, with a note of what the customer has said.
      correct: true
      why: >-
        An explicit request for a person is honoured at once, however polite it is and however easy the case.
    - id: prepare
      text: Trace the parcel and find the cause, then transfer with a full summary.
      why: >-
        The handoff would be richer, but investigation delays a plain request. Do that when the agent itself
        decides to escalate.

- id: escalate-wrong-size-third-time
  page: asked-or-upset
  scenario: support
  sources: [guide]
  pair: escalate-demand-or-vent
  mockOnly: true
  stem: >-
    A verified customer writes: "Wrong size AGAIN. Is anybody in that warehouse awake? Sort it out today or
    I'm closing my account." The order confirms that the wrong size was shipped. Policy gives a free next-day
    exchange for picking errors, and the agent is able to book it. Which response is best?
  options:
    - id: fix
      text: Own the repeated mistake and offer to book the next-day exchange.
      correct: true
      why: >-
        The customer is angry, wants a fix and has not asked for a person. Policy and tools both cover it.
    - id: now
      text: Say sorry and call `escalate_to_human` straight away.
      why: >-
        A rhetorical question about the warehouse is no request for a person. This would be right if they
        had asked for one.
    - id: both
      text: Book the exchange, then escalate because of the threat to close the account.
      why: >-
        Nothing is left for a person to decide. It would be right if a written rule sent such threats to a
        retention team.
    - id: choose
      text: Ask whether they would prefer a colleague before proposing any remedy.
      why: >-
        That steers a solvable case to the queue and withholds the fix they demanded. Offer a person if they
        reject it.

- id: escalate-subscription-pause-abroad
  page: policy-gaps
  scenario: support
  sources: [guide]
  pair: escalate-silent-or-explicit
  stem: >-
    A courteous customer asks to pause a prepaid annual coffee subscription for three months while working
    abroad. The policy has two clauses on changes: cancelling with a pro-rata refund, and skipping a single
    delivery. The agent's tools could skip three deliveries in a row. They are worth $54, and the agent may
    issue refunds of up to $500. What should it do?
  options:
    - id: skip
      text: Apply the single-delivery skip three times over and confirm the restart date.
      why: >-
        That builds a pause out of a rule for one delivery. It would be right if policy allowed consecutive
        skips.
    - id: decline
      text: Explain that pauses are not permitted and offer cancellation with a refund.
      why: Nothing says that they are not permitted. This suits a policy that rules pauses out.
    - id: goodwill
      text: >-
        Grant the pause, as the sum is well inside its limit, and log it for staff.
      why: >-
        The limit governs refunds and gives no authority to create a pause. This would be right under a written
        goodwill allowance.
    - id: refer
      text: >-
        Pass the request to staff with the dates and the sum involved.
      correct: true
      why: >-
        Policy is silent, so granting or refusing would both be making it up. The small sum does not change
        that.

- id: escalate-engraved-watch-return
  page: policy-gaps
  scenario: support
  sources: [guide]
  pair: escalate-silent-or-explicit
  stem: >-
    A customer has changed their mind about an engraved $340 watch and asks, with some irritation, for a refund.
    They agree that the watch and the engraving are faultless. The policy says: "Personalised goods cannot
    be returned unless faulty. Staff may not waive this." Similar chats currently go to the human queue, where
    all are refused. How should the agent handle this one?
  options:
    - id: exception
      text: Pass it to a person for a decision on an exception, with the order details attached.
      why: >-
        Nobody may grant one, so the customer would queue for the same answer. Escalate where a person can
        approve.
    - id: explain
      text: Acknowledge the disappointment, decline the refund and give the reason for it.
      correct: true
      why: >-
        Policy settles the case and no person has been requested. A clear refusal is a resolution.
    - id: credit
      text: Offer store credit as a compromise, since the rule does not mention credit.
      why: >-
        The rule bars the return itself, so this invents a waiver. Credit is fine where policy provides for
        it.
    - id: mood
      text: Decline at first, and escalate if the customer's tone gets any worse.
      why: >-
        Tone does not change what anyone can do. The thing to listen for is a request for a person.

- id: escalate-refund-to-namesake
  page: several-matches
  scenario: support
  sources: [guide]
  pair: escalate-hidden-or-guessed
  stem: >-
    Eleven refunds last month went to a namesake of the person in the chat. In each trace, `get_customer` was
    called with a name and returned two or three accounts, and the agent went on with the one that had ordered
    most recently. That choice proves right in 96% of such chats, and the product team wants chats kept short.
    Which change is best?
  options:
    - id: rank
      text: Rank the candidates on location and purchase history as well as recency.
      why: >-
        A better guess still pays some strangers. Ranking suits low-stakes suggestions that the user then
        confirms.
    - id: human
      text: Send the chat to a person whenever a name matches more than one account.
      why: >-
        The customer can settle it in one message. Escalate when further identifiers fail to single out an
        account.
    - id: ask
      text: Have the agent request a second identifier when a search has several hits.
      correct: true
      why: The agent can see the ambiguity, and the customer holds the fact that removes it.
    - id: confirm
      text: >-
        Have the agent read out the likeliest account's address for the customer to confirm.
      why: >-
        A wrong guess discloses a stranger's address, and a hurried yes still pays them. Reading back suits an
        account that is already verified.

- id: escalate-clarifying-rule-never-fires
  page: several-matches
  scenario: support
  sources: [guide]
  pair: escalate-hidden-or-guessed
  mockOnly: true
  stem: >-
    Your system prompt says to ask for a postcode when several customers match, and gives two examples. The
    agent still opens the wrong account about once in 200 chats. In those traces, `get_customer` received
    a name that several people share and returned a single record, chosen by last login. What is the most
    effective fix?
  options:
    - id: examples
      text: >-
        Add examples in which the customer has a common name and the agent asks for a postcode.
      why: >-
        The agent cannot know which names are shared. Examples help when it sees several matches and picks
        one anyway.
    - id: count
      text: Change the tool so that it reports when more than one account fits.
      correct: true
      why: >-
        The instruction is sound and its condition never shows. The tool is guessing on the agent's behalf.
    - id: confidence
      text: Have the agent score its certainty about the account and ask when that is low.
      why: >-
        One clean record gives it no reason for doubt. A score cannot reflect matches that it never saw.
    - id: order
      text: Change the tool so that it prefers the account with the latest order.
      why: >-
        That swaps one hidden guess for another. A tie-break is fine only when any of the matches would do.

- id: escalate-resolution-rate-stalls
  page: criteria
  scenario: support
  sources: [guide]
  stem: >-
    First-contact resolution is 61%. Of 200 reviewed chats, most handoffs were multi-item returns that policy
    fully covers, while the agent itself granted several requests that no rule addresses. Its only guidance
    is "escalate complex cases". Tone was similar in both groups, and the agent sounded sure of itself throughout.
    What should you try first?
  options:
    - id: criteria
      text: >-
        Replace that line with conditions for handing over, and show cases on either side of them.
      correct: true
      why: >-
        The agent is following the wrong criterion. Stating the right ones, with examples, addresses both
        errors cheaply.
    - id: classifier
      text: Train a routing model on the reviewed chats and run it ahead of the agent.
      why: >-
        That adds a system to maintain before the boundary has even been written down. Consider it if a good
        prompt falls short.
    - id: confidence
      text: Have the agent rate each case from 1 to 10 and hand over those below 7.
      why: >-
        It was sure of itself on the cases it should have passed on. Scores help only after calibration against
        labels.
    - id: steps
      text: >-
        Define "complex" as needing more than eight tool calls, and keep the rest of the line.
      why: >-
        Precise, but it still measures effort. Long covered cases would leave and short uncovered ones would
        stay.

- id: escalate-queue-audit-five-chats
  page: three-triggers
  scenario: support
  sources: [guide]
  stem: >-
    You are choosing examples for the escalation section of the system prompt from five of last week's chats.
    The agent may refund up to $500 and has working tools for orders, returns and exchanges. In none of the
    five did the customer ask for a person. Which should be shown as cases to hand over? Select two.
  options:
    - id: conflict
      text: A sale item that one current rule makes returnable and another makes final.
      correct: true
      why: Policy is unclear, and choosing between the rules is not the agent's decision.
    - id: locked
      text: A $30 refund blocked by an account lock that the agent has no way to lift.
      correct: true
      why: >-
        The request is proper, but no step is left for the agent. That is the no-progress trigger.
    - id: long
      text: A $410 return of six items from four orders, each inside its window.
      why: It is laborious and fully covered. It would need a person above the refund limit.
    - id: angry
      text: A furious complaint, in capitals, about a $45 lamp that arrived broken.
      why: >-
        The remedy is routine. Acknowledge the anger and offer it; hand over if they ask for a person.
    - id: blip
      text: An order lookup that timed out once and has been marked as retryable.
      why: A retry is still available. It becomes a handoff if the lookup keeps failing.

- id: escalate-long-contracts-sent-to-clerks
  page: three-triggers
  scenario: extraction
  sources: [guide]
  stem: >-
    An extraction agent may send documents to a clerk, and is told to do so "if the document is challenging".
    It refers 38% of contracts, mostly long ones with many schedules. When those are forced through, they
    score as well as short ones. Meanwhile it picks a category by itself for fee types that the coding manual
    never mentions. Which referral rule should replace the current one?
  options:
    - id: lookups
      text: >-
        Refer a contract when coding it takes more than ten searches of the manual.
      why: >-
        That still measures effort: long, covered contracts leave, and one uncovered fee slips by. A cap suits a
        real limit on cost.
    - id: unsure
      text: Refer a contract when the agent describes itself as less than 80% sure.
      why: >-
        The agent's sense of difficulty is what has been misleading it. A threshold needs calibrating first.
    - id: invalid
      text: Refer a contract when its output has failed schema validation twice.
      why: >-
        That catches a stuck extraction, but a guessed category is valid under the schema and would pass.
    - id: manual
      text: Refer items that the manual does not settle or that cannot be read.
      correct: true
      why: >-
        These are the cases in which a clerk adds authority or means. Long, covered contracts stay with the
        agent.

- id: escalate-two-vendors-one-name
  page: several-matches
  scenario: extraction
  sources: [guide]
  pair: escalate-second-key-or-none
  stem: >-
    An unattended pipeline links each invoice to a vendor record by name. For 3% of invoices the name fits two
    vendors, usually separately registered sister firms in one building. The agent takes the one with more past
    orders, and some payments have gone astray. Invoices and vendor records both carry an address and a tax
    number. Clerks handle exceptions. What should the agent do when a name fits two?
  options:
    - id: clerk
      text: Put the invoice in the clerks' queue with both candidates attached.
      why: >-
        A clerk would just read the tax number. Referral is right when the document holds nothing that separates
        them.
    - id: tax
      text: Look the firm up by its tax number, and make a referral only if that fails.
      correct: true
      why: >-
        A second identifier is at hand, so the agent can settle the match without guessing or using a person.
    - id: address
      text: >-
        Search again with the address, and take the closer of the two matches.
      why: >-
        Sister firms share the address, so this is still a guess. It would work for namesakes in different
        places.
    - id: email
      text: >-
        Write to the sender for a vendor number and hold the invoice until then.
      why: >-
        Asking is right when no identifier is at hand. Here one that separates the firms is printed on the page.

- id: escalate-lab-result-two-patients
  page: several-matches
  scenario: extraction
  sources: [guide]
  pair: escalate-second-key-or-none
  mockOnly: true
  stem: >-
    An overnight job files faxed lab results under patient records, where doctors see them at once. It is meant
    to keep work for the records clerks to a minimum. One routine fax identifies its patient by surname and
    birth date alone, and two patients match both. One of them had an appointment last week. The job cannot
    contact the sender. What should happen to this result?
  options:
    - id: queue
      text: >-
        Hold it back and refer it to staff, naming the candidates.
      correct: true
      why: >-
        No further identifier is within the agent's reach, so it cannot progress. The clerk can ask the lab.
    - id: recent
      text: >-
        File it under the patient seen last week, and ask a clerk to confirm.
      why: >-
        A doctor may act on it before anyone confirms. Filing first suits a link that is harmless while it is
        wrong.
    - id: retry
      text: >-
        Leave it unfiled, and put it back in the queue for the next night's run.
      why: >-
        The fax and the two records will be the same tomorrow. Requeueing suits a lookup that was down.
    - id: second
      text: >-
        Have a second agent compare both histories, and file it if the two agents agree.
      why: >-
        Two agents can share one plausible guess. A second reading helps when an identifier may have been
        misread.

- id: escalate-upgrade-stops-to-ask
  page: no-progress
  scenario: codegen
  sources: [guide]
  stem: >-
    CLAUDE.md tells Claude Code to "stop and ask if you run into trouble". During a library upgrade it stopped
    eleven times, each time at a compile error that the migration guide in the repository explains. The developer
    answered "carry on" every time, and each fix then worked. Which rewording of the instruction fits best?
  options:
    - id: count
      text: Stop and ask once three errors have come up in a task, and list what they were.
      why: >-
        It would still interrupt steady progress, only less often. Repeats of one unchanged error would be
        a better sign.
    - id: files
      text: Stop and ask before any fix that touches more than five files.
      why: >-
        Size was not the problem, and a large documented fix needs no decision. This suits a team that wants
        to approve wide edits.
    - id: blocked
      text: Stop and ask if no step is left to try or a choice needs approval.
      correct: true
      why: >-
        Errors with a documented fix are ordinary work. This keeps interruptions for the cases in which a
        developer adds something.
    - id: never
      text: Work to the end without asking, and list any doubts afterwards.
      why: >-
        That removes the way out for real blocks and open decisions. It suits throwaway work in which a wrong
        guess is free.

- id: escalate-private-registry-refuses
  page: no-progress
  scenario: codegen
  sources: [guide]
  mockOnly: true
  stem: >-
    Claude Code is adding a feature that needs the firm's private billing package, and CLAUDE.md asks it to keep
    interruptions to a minimum. The install fails with "403 insufficient_scope: billing:read", the first error
    of the session. Other private packages install with the same token, and no copy is vendored. The rest of the
    feature is written. What should it do now?
  options:
    - id: backoff
      text: Repeat the install a few times with growing pauses, and report if it still fails.
      why: The message names a missing right, which time will not supply. Backoff suits a 503.
    - id: stub
      text: Write a stand-in for the package from its call sites so that the tests pass.
      why: >-
        Passing tests would hide an unfinished integration. A stub is fine when the developer has asked for
        one.
    - id: cache
      text: >-
        Clear the package cache and try another installer before troubling the developer.
      why: >-
        Any installer would present the same token. This suits a corrupt download or a fault in the client.
    - id: tell
      text: >-
        Stop here, and report the refusal along with the work so far.
      correct: true
      why: >-
        One error is enough when no open step can change the outcome. A person can get the scope granted.

- id: escalate-retention-rule-not-covered
  page: policy-gaps
  scenario: codegen
  sources: [guide]
  stem: >-
    Asked to implement account deletion, Claude Code finds that the team's data policy says to erase profiles
    and keep invoices, but does not mention support attachments. The code is simple either way, and erasure
    cannot be undone. The developer who asked is available. Which two actions are appropriate? Select two.
  options:
    - id: ask
      text: Put the question of attachments to the developer before coding that part.
      correct: true
      why: >-
        The policy is silent on an irreversible choice. That the code is easy gives no authority to make it.
    - id: covered
      text: Go ahead with the handling of profiles and invoices as the policy lays down.
      correct: true
      why: The gap affects one decision. Work that the policy settles need not wait.
    - id: analogy
      text: Erase attachments too, as they resemble profile data more than invoices.
      why: >-
        An analogy makes new policy. It would be right if the policy defined attachments as profile data.
    - id: keep
      text: Treat attachments as exempt, as the policy does not list them for erasure.
      why: >-
        Silence is no more a rule to keep than a rule to erase. This needs a stated default of retaining whatever
        is unlisted.
    - id: halt
      text: >-
        Hold the whole feature until the policy's owner has added a rule on attachments.
      why: >-
        The gap touches one decision, and the rest is settled. Hold everything when the answer would change the
        whole design.
