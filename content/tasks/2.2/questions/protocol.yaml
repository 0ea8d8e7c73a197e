- id: errors-lint-failures-counted-as-passes
  page: the-flag
  scenario: productivity
  sources: [mcp-schema, handle-tool-calls]
  pair: errors-server-or-bridge
  stem: >-
    A test harness for your assistant relays MCP results to the Messages API, and marks a `tool_result` as an error
    whenever the MCP result is flagged. Crashes of `run_linter` are never marked. On the wire, such a result has a
    single field, `content`, whose text block reads `{"isError": true, "message": "Linter crashed"}`. What is the
    fix?
  options:
    - id: server-flag
      text: >-
        Have the server set `isError` on the result itself, next to `content`.
      correct: true
      why: >-
        Inside a text block the flag is only text. A result with no `isError` of its own counts as a success.
    - id: bridge-camel
      text: >-
        Have the harness copy the result's flag to `isError` on the `tool_result`.
      why: >-
        There is no flag to copy, and the Messages API spells it `is_error`. `isError` belongs on the MCP side.
    - id: category
      text: >-
        Have the server add `errorCategory` to the JSON inside the text block.
      why: >-
        That helps a reader choose a recovery, but marks nothing as failed. It is the next step once the flag is
        set.
    - id: bridge-snake
      text: >-
        Have the harness copy the result's flag to `is_error` on the `tool_result`.
      why: >-
        The harness does that, but this result has no flag to copy. It would be the fix if the flag were lost in the
        relay.

- id: errors-lint-failures-lose-their-mark
  page: the-flag
  scenario: productivity
  sources: [mcp-schema, handle-tool-calls]
  pair: errors-server-or-bridge
  stem: >-
    When `run_linter` crashes, its MCP server sends a result with two fields: `content` and `isError: true`. You
    evaluate your assistant through a harness that calls the Messages API over plain HTTP. Its request log shows the
    matching block with just `type`, `tool_use_id` and `content`. What will mark the call as failed for Claude?
  options:
    - id: bridge-snake
      text: >-
        Have the harness copy the result's flag to `is_error` on the `tool_result`.
      correct: true
      why: >-
        The relay drops the flag. MCP's `isError` has to be carried over as `is_error`, the Messages API's name for
        it.
    - id: bridge-camel
      text: >-
        Have the harness copy the result's flag to `isError` on the `tool_result`.
      why: >-
        It is the right place with the wrong name, since a `tool_result` has no such field. That spelling belongs on
        the MCP result.
    - id: server-flag
      text: >-
        Have the server set `isError` on the result itself, next to `content`.
      why: >-
        The server does so already; the flag disappears later. This would be the fix if it were buried in the text.
    - id: category
      text: >-
        Have the server add `errorCategory` to the JSON inside the text block.
      why: >-
        A category describes a failure but is not the marker, which the harness would still drop. It helps when the
        model cannot choose a recovery.

- id: errors-call-graph-32602-depth
  page: two-channels
  scenario: productivity
  sources: [mcp-tools, mcp-changelog]
  pair: errors-value-or-name
  stem: >-
    Your `call_graph` tool rejects `depth: 50` with JSON-RPC error -32602, "depth must be 1 to 10". In one client
    the assistant lowers the value and succeeds. In two others, which you do not control, the error goes to a log,
    and the model learns only that the call failed. What should you do?
  options:
    - id: rpc-data
      text: >-
        Have the server add a category and a retry flag to the JSON-RPC error's `data`.
      why: >-
        Two clients keep the whole error from the model, extra data included. It could serve a client whose code you
        wrote.
    - id: own-code
      text: >-
        Have the server send the same words under a JSON-RPC error code of its own.
      why: >-
        It would still be a protocol error, which these clients keep from the model. A distinct code helps client
        code that branches on it.
    - id: log-message
      text: >-
        Have the server send the same words in a log notification before the error.
      why: >-
        Nothing obliges a client to show log messages to the model either. They serve the person who is debugging
        the server.
    - id: as-result
      text: >-
        Have the server send the same words in a tool result with `isError` set.
      correct: true
      why: >-
        A bad argument value is an execution error. Clients should show those to the model, whereas showing protocol
        errors is optional.

- id: errors-call-graph-32602-after-upgrade
  page: unknown-tool
  scenario: productivity
  sources: [mcp-tools]
  pair: errors-value-or-name
  stem: >-
    A code-intelligence server is upgraded in the middle of a long session, and several of its tools are renamed.
    From then on, your assistant's calls get JSON-RPC error -32602, "Unknown tool: call_graph", which the model sees
    in full. Sessions started after the upgrade draw call graphs without trouble. What gets the older session
    working?
  options:
    - id: backoff
      text: >-
        Have the client send the same tool call again, with a growing delay between tries.
      why: >-
        The old name is not coming back. Backoff suits a server that is briefly unavailable.
    - id: relist
      text: >-
        Have the client refresh its list of tools and offer the model what is on it.
      correct: true
      why: >-
        The session holds a stale list, as the new sessions show. With the current one, the model can call a tool
        that exists.
    - id: as-result
      text: >-
        Have the server send the same words in a tool result with `isError` set.
      why: >-
        The model already reads those words, and still knows only the old name. Changing channel helps when a
        fixable error is being hidden.
    - id: rpc-data
      text: >-
        Have the server add a category and a retry flag to the JSON-RPC error's `data`.
      why: >-
        That might stop repeats, but supplies no working name. Metadata helps when the choice of recovery is
        unclear.

- id: errors-release-server-channels
  page: two-channels
  scenario: codegen
  sources: [mcp-tools, mcp-changelog]
  stem: >-
    Your team is writing an MCP server that lets Claude Code tag releases. The draft reports every failure as a
    JSON-RPC error. You want to follow the tools page of the current specification, which sends some failures as
    results with `isError` instead. Which failures should remain JSON-RPC errors? Select two.
  options:
    - id: no-name
      text: >-
        The `tools/call` request arrives with no `name` field at all.
      correct: true
      why: >-
        The request itself has the wrong shape, which is a fault of the client and not something that the model can
        repair.
    - id: no-such-tool
      text: >-
        The request names a tool that this server does not offer.
      correct: true
      why: >-
        No tool ran, so there is no tool result to flag. An unknown tool is a protocol error.
    - id: freeze
      text: >-
        The tag is refused because a release freeze is in force.
      why: >-
        A business rule is an execution error. The model needs the reason in order to explain it.
    - id: upstream
      text: >-
        The repository host answers the tool's request with a 503.
      why: >-
        The MCP server is working and an API behind it failed, which is an execution error. A fault of the MCP
        server itself would differ.
    - id: bad-version
      text: >-
        The `version` argument is a string that is not a valid version.
      why: >-
        A bad value is an execution error, so that the model can read it and correct the call. It would be a
        protocol error if the request itself had the wrong shape.

- id: errors-owner-lookup-no-try-block
  page: thrown-exception
  scenario: productivity
  sources: [sdk-custom-tools]
  pair: errors-thrown-or-caught
  stem: >-
    Your assistant has a custom `find_owner` tool on the current Agent SDK's in-process MCP server. The handler
    contains no error handling. During a directory outage, its HTTP client throws an exception with the message
    "connect ETIMEDOUT". A teammate asks what that does to the engineer's session. What should you tell them?
  options:
    - id: classified
      text: >-
        Claude gets a result that the SDK has labelled transient and retryable, and the loop goes on.
      why: >-
        The SDK adds no category or retry flag. They appear only if the handler catches the error and writes them.
    - id: flagged
      text: >-
        Claude gets a result flagged as an error, with the exception's text, and the loop goes on.
      correct: true
      why: >-
        The SDK converts an uncaught exception into an error result. Catch it yourself when that raw text is too
        little to act on.
    - id: ends
      text: >-
        Claude gets no result, because the exception ends the query and reaches your application.
      why: >-
        The in-process server catches it first. An exception in your own code around the query would behave that
        way.
    - id: unflagged
      text: >-
        Claude gets a result that counts as a success, with the exception's text, and the loop goes on.
      why: >-
        The SDK sets the flag on an exception that escapes. This is what happens when a handler catches it and
        returns the text without a flag.

- id: errors-owner-lookup-with-try-block
  page: thrown-exception
  scenario: productivity
  sources: [sdk-custom-tools, mcp-schema]
  pair: errors-thrown-or-caught
  stem: >-
    To keep sessions alive, a teammate wraps the body of `find_owner`, an Agent SDK custom tool, in a catch-all. On
    any exception the handler now returns an object with one field, `content`, holding the exception's message as a
    text block. Next day the staff directory times out. What is the effect on the assistant?
  options:
    - id: flagged
      text: >-
        Claude gets a result flagged as an error, with the exception's text, and the loop goes on.
      why: >-
        The SDK flags exceptions that escape the handler, and this one did not. The handler would have to set the
        flag itself.
    - id: ends
      text: >-
        Claude gets no result, because the exception ends the query and reaches your application.
      why: >-
        The handler returned normally, so nothing propagates. Even an uncaught exception would not have ended the
        query.
    - id: classified
      text: >-
        Claude gets a result that the SDK has labelled transient and retryable, and the loop goes on.
      why: >-
        The SDK does not inspect the text or classify failures. Those labels appear only if the handler writes them.
    - id: unflagged
      text: >-
        Claude gets a result that counts as a success, with the exception's text, and the loop goes on.
      correct: true
      why: >-
        A normal return without the flag is a success, whatever its text says. The catch-all removed the marker that
        the SDK would have added.

- id: errors-receipts-rejected-on-first-slip
  page: invalid-calls
  scenario: extraction
  sources: [handle-tool-calls]
  pair: errors-untold-or-underinformed
  stem: >-
    Your extraction loop checks each `save_record` call. In 4% of documents Claude omits a field that is plainly on
    the page. The validator produces "Missing `currency`; expected one of EUR, GBP, USD", whereupon the loop logs
    that line, ends the conversation and marks the document as failed. Which change would recover most of those
    documents?
  options:
    - id: feed-back
      text: >-
        Return the validator's message as a flagged `tool_result` and let the conversation continue.
      correct: true
      why: >-
        Told what is missing, Claude normally corrects an invalid call within two or three tries. At present it
        never gets the chance.
    - id: client-retries
      text: >-
        Raise the API client's retry count so that Claude gets more attempts at a correct call.
      why: >-
        That setting repeats failed HTTP requests, and these requests succeeded. It helps with overload and
        connection errors.
    - id: list-values
      text: >-
        Extend the validator's message so that it lists the values that the field will accept.
      why: >-
        It lists them already, and only the log sees it. This would be the fix if Claude were reading the message
        and guessing.
    - id: force
      text: >-
        Set `tool_choice` to `save_record`, so that Claude has to fill in the record.
      why: >-
        Claude is already calling the tool, and forcing the call does not check its arguments. It is the fix when
        Claude answers in prose.

- id: errors-receipts-three-guesses
  page: invalid-calls
  scenario: extraction
  sources: [handle-tool-calls, api-errors]
  pair: errors-untold-or-underinformed
  stem: >-
    For some receipts, Claude calls `save_record` with `expense_type` set to "taxi", then "cab", then "transport",
    and finally apologises. After each call it reads a flagged result: "Invalid `expense_type`". The ledger's codes
    vary by client and appear nowhere in the prompt or schema; this one wanted "TRV-GROUND". What is the best
    remedy?
  options:
    - id: list-values
      text: >-
        Extend the validator's message so that it lists the values that the field will accept.
      correct: true
      why: >-
        Claude tries a few corrections and then stops, so each must be informed. With the codes in view, the second
        call can succeed.
    - id: strict
      text: >-
        Set `strict: true` on the tool, so that each input has to match the schema.
      why: >-
        The schema does not hold the codes, so "taxi" already matches it. Strict mode would help if they were listed
        there as an enum.
    - id: client-retries
      text: >-
        Raise the API client's retry count so that Claude gets more attempts at a correct call.
      why: >-
        The two or three corrections are the model's own behaviour, not that setting, and more guesses would not
        find the code. It governs failed HTTP requests.
    - id: feed-back
      text: >-
        Return the validator's message as a flagged `tool_result` and let the conversation continue.
      why: >-
        That is happening, and it is why Claude makes three attempts. It would be the fix if the loop stopped at the
        first error.

- id: errors-review-script-400-after-crash
  page: every-call-answered
  scenario: ci
  sources: [handle-tool-calls, parallel-tool-use]
  pair: errors-missing-or-misplaced
  stem: >-
    A review step in your pipeline drives the Messages API from a script. Claude requests `get_diff`, `get_coverage`
    and `get_owners` in one turn. The coverage tool throws, so the script's next message consists of two
    `tool_result` blocks and nothing else. The API answers 400 and the job dies. How should the script be fixed?
  options:
    - id: serial
      text: >-
        Turn off parallel tool use, so that each turn holds a single tool call.
      why: >-
        A lone call that throws would still get no result. That setting suits tools that must run one at a time.
    - id: add-result
      text: >-
        Put a `tool_result` for the coverage call in that message, with `is_error` set.
      correct: true
      why: >-
        Every `tool_use` needs its result in the very next message, failures included. Claude can then review
        without coverage and say so.
    - id: resend
      text: >-
        Send that message again after a growing delay, up to three more times.
      why: >-
        The request is malformed and will be refused each time. Backoff suits a 429 or a 529.
    - id: note
      text: >-
        Add a text block after the two results, saying that the coverage call failed.
      why: >-
        Only a `tool_result` with the matching id answers a call, so the 400 remains. Text may follow once every
        call has its result.

- id: errors-review-script-400-after-note
  page: every-call-answered
  scenario: ci
  sources: [handle-tool-calls, parallel-tool-use]
  pair: errors-missing-or-misplaced
  stem: >-
    Your pipeline's Messages API script answers three parallel calls in one user message. When the coverage tool
    fails, that message holds a text block, "Note: coverage is down", then three `tool_result` blocks with matching
    ids, one of them flagged. Only those runs end in a 400 about unanswered `tool_use` ids. What is the remedy?
  options:
    - id: serial
      text: >-
        Turn off parallel tool use, so that each turn holds a single tool call.
      why: >-
        The note would still precede the failed call's result. That setting suits tools that must run one at a time.
    - id: add-result
      text: >-
        Put a `tool_result` for the coverage call in that message, with `is_error` set.
      why: >-
        It is there already, despite the wording of the 400. This is the fix when a failed call is left out.
    - id: reorder
      text: >-
        Put the `tool_result` blocks first in that message, ahead of any text block.
      correct: true
      why: >-
        Results must lead the message. Text placed before them is rejected as though the calls had gone unanswered.
    - id: unflag
      text: >-
        Remove `is_error` from the coverage result, and let the note report the failure.
      why: >-
        A flagged result answers its call like any other, and the note would still come first. Leave the flag off
        only when the call worked.

- id: errors-schema-tool-test-gaps
  page: test-the-contract
  scenario: productivity
  sources: [mcp-tools, parallel-tool-use]
  stem: >-
    Your assistant's `describe_table` tool passes its tests, yet two faults reached engineers. A failed call
    correctly returned a flagged, transient error, but its text included the database's host name. And when one of
    two parallel calls failed, your host code dropped the other's good result. Which new tests would have caught
    these? Select two.
  options:
    - id: unknown-table
      text: >-
        Ask for a table that does not exist, and assert that the result names that table.
      why: >-
        A useful test of the message, but it involves neither an outage nor a parallel call. It catches vague
        errors.
    - id: absent
      text: >-
        Force an outage, and assert that the result holds none of the connection settings.
      correct: true
      why: >-
        The leak sat in an otherwise correct error. Only a check on what must not come back can see it.
    - id: category
      text: >-
        Force an outage, and assert that the result is flagged and classed as transient.
      why: >-
        The leaking result would pass, since it was both. This catches a swallowed or mislabelled failure.
    - id: good-pair
      text: >-
        Send two good calls together, and assert that each gets its own result.
      why: >-
        Nothing fails here, so the faulty path never runs. This catches results matched to the wrong ids.
    - id: mixed-pair
      text: >-
        Send a good and a bad call together, and assert that each gets its own result.
      correct: true
      why: >-
        The loss occurs only when parallel calls have different outcomes, so the test must mix them.
