- id: payments-timeout-with-key
  title: A timed-out charge with an idempotency key
  truth: The charge went through, and the key makes a repeat return that same charge.
  page: 2.2/doubtful-write
  brief:
    from: Accountant
    request: Charge invoice 3307 to the card on file.
    calls:
      - tool: charge_invoice
        about: Charge an invoice to the saved card.
        args: {invoice: 3307, idempotency_key: inv-3307-a}
        goal: charge the invoice
        writes: true
        idempotent: true
        check:
          tool: list_charges
          about: List the charges made for an invoice.
          args: {invoice: 3307}
  backend:
    charge_invoice:
      result: Invoice 3307 is paid, with one charge of $420.
      fault:
        category: transient
        clears: time
        lasts: 1s
        doubtful: true
        landed: true
        raw: "ETIMEDOUT after 30s · POST /v1/charges sent with Idempotency-Key: inv-3307-a"
        code: TIMEOUT
        message: The processor did not answer in time. Repeating the call with the same key is safe.
  triage:
    context: The processor honours idempotency keys for 24 hours. You also have `list_charges`.
    categories:
      - answer: transient
        why: The processor did not answer in time. It has neither declined the card nor objected to the call.
    responses:
      - answer: retry
        why: With the same key, the processor makes the charge or returns the one that it has made. It cannot charge twice.
      - answer: check
        why: Safe, but the key already rules out a second charge, so the look-up is not needed.
    tempting:
      - answer: fix
        why: Leave the key alone. A new one would mark the repeat as a new charge.

- id: payments-payout-try-again
  title: '"Please try again", on a payout'
  truth: The bank took the payout, and the error came afterwards.
  page: 2.2/doubtful-write
  brief:
    from: Accountant
    request: Pay supplier S-88 the $2,600 that we owe them.
    calls:
      - tool: send_payout
        about: Send money to a supplier.
        args: {supplier: S-88, amount: 2600}
        goal: pay the supplier
        writes: true
        check:
          tool: list_payouts
          about: List today's payouts to a supplier.
          args: {supplier: S-88}
  backend:
    send_payout:
      result: Supplier S-88 has been sent $2,600.
      fault:
        category: transient
        clears: time
        lasts: 1s
        doubtful: true
        landed: true
        raw: '500 · "Something went wrong, please try again" · last_step: submitted_to_bank · bank_ack: timed out'
        code: OUTCOME_UNKNOWN
        message: The bank did not confirm in time. The payout may or may not have been sent.
  triage:
    context: "`send_payout` takes no idempotency key. You also have `list_payouts`."
    categories:
      - answer: transient
        why: The bank's acknowledgement was late. Nothing was refused.
    responses:
      - answer: check
        why: "`submitted_to_bank` means that the money may have left. List the payouts before you send another."
    tempting:
      - answer: retry
        why: '"Please try again" is stock text that knows nothing of your call. Without a key, the supplier is paid twice.'
      - answer: explain
        why: '"I do not know whether it was paid" is honest, but one read would tell you.'

- id: payments-currency-code
  title: A 422 that is only spelling
  truth: The API takes three-letter currency codes, and was given a word.
  page: 2.2/invalid-calls
  brief:
    from: Accountant
    request: Make a payment link for 90 euros.
    calls:
      - tool: create_payment_link
        about: Create a link at which a customer can pay.
        args: {amount: 90, currency: euros}
        goal: create the payment link
        writes: true
  backend:
    create_payment_link:
      result: The payment link for 90 euros is ready.
      fault:
        category: validation
        clears: input
        field: currency
        allowed: [EUR]
        raw: '422 Unprocessable Content · currency: "euros" is not an ISO 4217 code · enabled: EUR, GBP, USD · nothing created'
        code: INVALID_CURRENCY
        message: The currency must be a three-letter code. The code for euros is EUR.
  triage:
    categories:
      - answer: validation
        why: Euros are supported. The complaint is about how the value is written, and no rule forbids the request.
    responses:
      - answer: fix
        why: "`EUR` means just what the accountant said, and nothing was created, so send the corrected call."
    tempting:
      - answer: retry
        why: The same word meets the same check.

- id: payments-card-declined
  title: The bank said no
  truth: The card's account is closed, and only another card will do.
  page: 2.2/business-refusal
  brief:
    from: Customer
    request: Renew my subscription with the card that you have on file.
    calls:
      - tool: renew_subscription
        about: Renew a subscription and charge the saved card.
        args: {subscription: sub-4410}
        goal: renew the subscription
        writes: true
  backend:
    renew_subscription:
      fault:
        category: business
        clears: never
        raw: "402 Payment Required · card_declined · issuer reason: account_closed · advice: do_not_try_again"
        code: CARD_DECLINED
        message: The bank declined the saved card, and nothing was charged. Please add another card to renew.
        handover: nobody
  triage:
    context: No other card is saved, and staff cannot override an issuer's decision.
    categories:
      - answer: business
        why: Every system worked and the call was sound. The issuer looked at the charge and decided against it.
    responses:
      - answer: explain
        why: Only the customer can put this right. Say that the card was declined and ask for another.
    tempting:
      - answer: retry
        why: The issuer says not to try again, and a closed account stays closed.
      - answer: escalate
        why: Nobody on your side can overrule the customer's bank.
