- id: outage
  title: An outage
  truth: Search is down.
  page: 2.2/start
  brief:
    from: Customer
    request: Find my orders.
    calls:
      - {tool: search, about: Find orders., args: {who: me}, goal: search, finds: orders}
  backend:
    search:
      fault: {category: transient, clears: never, raw: 503 down, message: Search is down., handover: nobody}
  triage:
    tries: 3
    categories: [{answer: transient, why: It is an outage.}]
    responses: [{answer: explain, why: Three tries is enough.}]
