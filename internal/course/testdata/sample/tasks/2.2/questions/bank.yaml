- id: outage
  page: start
  scenario: support
  sources: [guide]
  stem: >-
    Customers with open orders are told that they have none. It happens only while the search index is being
    restarted, and the tool's log shows a refused connection for each such call. The agent's prompt has not changed.
    What should the tool do?
  options:
    - {id: flag, text: Flag the result, correct: true, why: The search did not run.}
    - {id: empty, text: Return no rows, why: It hides the outage.}
    - {id: crash, text: Stop the server, why: Other tools still work.}
