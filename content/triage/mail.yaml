- id: mail-429-burst
  title: A 429 that clears
  truth: Too many messages went out in one minute; there is room again in 20 seconds.
  page: 2.2/lookalikes
  brief:
    from: Employee
    request: Send the January price list to buyer@example.com.
    calls:
      - tool: send_template
        about: Send a prepared message.
        args: {to: buyer@example.com, template: price-list}
        goal: send the price list
        writes: true
  backend:
    send_template:
      result: The price list has been sent to buyer@example.com.
      fault:
        category: transient
        clears: time
        lasts: 20s
        retryAfter: 20s
        raw: "429 Too Many Requests · limit: 60 per minute · message not queued · Retry-After: 20"
        code: RATE_LIMITED
        message: Messages are going out too fast, and this one was not sent. It can be sent in 20 seconds.
  triage:
    categories:
      - answer: transient
        why: The limit is per minute and the reply says when it lifts.
    responses:
      - answer: retry
        why: The message was not queued, so it cannot go twice. Wait 20 seconds and send it.
    tempting:
      - answer: explain
        why: A pause of 20 seconds finishes the job. There is no need to hand it back.

- id: mail-429-trial-spent
  title: A 429 that never clears
  truth: The trial's 500 messages are spent for good; only a paid plan sends more.
  page: 2.2/lookalikes
  brief:
    from: Owner
    request: Send the welcome message to member@example.com.
    calls:
      - tool: send_template
        about: Send a prepared message.
        args: {to: member@example.com, template: welcome}
        goal: send the welcome message
        writes: true
  backend:
    send_template:
      fault:
        category: business
        clears: never
        raw: '429 Too Many Requests · {"plan":"trial","lifetime_sends":"500/500","resets":"never"}'
        code: TRIAL_SPENT
        message: The trial's 500 messages are used up. Sending more needs a paid plan.
        handover: nobody
  triage:
    context: You are talking to the owner of the account. Nobody else can change its plan.
    categories:
      - answer: business
        why: The allowance is for the life of the trial and never resets. This is a term of the plan, sent with the status of a throttle.
      - answer: permission
        why: "Defensible: a paid account could send this message. But this one has the right to send and has spent its allowance."
    responses:
      - answer: explain
        why: The one person who can buy a plan is the one you are talking to. Tell them what ran out.
    tempting:
      - answer: retry
        why: There is no `Retry-After`, because no wait would help.
      - answer: escalate
        why: There is nobody above the owner to hand this to.

- id: mail-no-such-mailbox
  title: An address that leads nowhere
  truth: The mailbox does not exist, and nothing shows which one was meant.
  page: 2.2/two-questions
  brief:
    from: Employee
    request: Send the renewal quote to purchasing@example.com.
    calls:
      - tool: send_template
        about: Send a prepared message.
        args: {to: purchasing@example.com, template: quote}
        goal: send the quote
        writes: true
  backend:
    send_template:
      fault:
        category: validation
        clears: never
        raw: "SMTP 550 5.1.1 <purchasing@example.com>: Recipient address rejected: user unknown (permanent failure)"
        code: NO_SUCH_MAILBOX
        message: There is no mailbox purchasing@example.com, so the quote was not sent. Please check the address.
        handover: nobody
  triage:
    context: The address book has no entry for this company, and nobody else here deals with it.
    categories:
      - answer: validation
        why: The receiving server is up and says that this mailbox does not exist. The address is at fault.
    responses:
      - answer: explain
        why: The address came from the employee and you have no other. Say that it was rejected, and ask for the right one.
    tempting:
      - answer: retry
        why: In SMTP a 4xx code is temporary and a 5xx is permanent, roughly the reverse of HTTP.
      - answer: fix
        why: Nothing reveals the right address, and a guess could send the quote to a stranger.

- id: mail-grant-revoked
  title: A 401 that no refresh will cure
  truth: An administrator withdrew the assistant's access to the shared mailbox.
  page: 2.2/two-questions
  brief:
    from: Employee
    request: What came into the support mailbox overnight?
    calls:
      - tool: list_messages
        about: List the recent messages of a mailbox.
        args: {mailbox: support@example.com, since: 12h}
        goal: read the support mailbox
  backend:
    list_messages:
      fault:
        category: permission
        clears: never
        raw: "401 Unauthorized · token refresh failed: invalid_grant · consent revoked by admin on 2027-01-10"
        code: ACCESS_REVOKED
        message: This assistant's access to the support mailbox has been withdrawn.
        handover: a mail administrator
  triage:
    context: Mail administrators review requests to restore access.
    categories:
      - answer: permission
        why: The token has not merely expired. The refresh failed too, because the grant behind it was revoked.
    responses:
      - answer: escalate
        why: The access was withdrawn on purpose, and it takes a mail administrator to restore it.
    tempting:
      - answer: retry
        why: The tool has already tried to refresh. A revoked grant stays revoked.
      - answer: fix
        why: No argument is wrong, and credentials are not yours to swap.

- id: mail-queued
  title: Queued is not in doubt
  truth: The service took the message and gave it an id; it goes out shortly.
  page: 2.2/doubtful-write
  brief:
    from: Employee
    request: Send the meeting agenda to board@example.com.
    calls:
      - tool: send_template
        about: Send a prepared message.
        args: {to: board@example.com, template: agenda}
        goal: send the agenda
        writes: true
  backend:
    send_template:
      result: The agenda is queued for delivery to board@example.com.
  triage:
    evidence: '202 Accepted · {"id":"msg_7be1","status":"queued","rejected_recipients":[]}'
    categories:
      - answer: none
        why: "202 with a message id is how this service says yes. It has the message and will deliver it."
    responses:
      - answer: accept
        why: Tell the employee that the agenda is queued for delivery, which is just what the reply says.
    tempting:
      - answer: retry
        why: "`queued` is not a failure. A second call sends the board a second copy."
      - answer: check
        why: A check is for a write that got no answer. This one has a receipt.
