- id: describe-parcel-questions-astray
  page: first-fix
  scenario: support
  sources: [guide]
  pair: describe-thin-or-overruled
  stem: >-
    Since `track_shipment` joined the support agent, a quarter of delivery questions go to `lookup_order`, and some
    questions about order contents go the other way. The errors share no particular wording. The tools are described
    as "Gets shipment info" and "Gets order info", and the system prompt covers tone and refund limits. What should
    you try first?
  options:
    - id: merge
      text: Replace the two with a single tool that returns the order along with its tracking events.
      why: >-
        A workable design, but a rebuild where a few sentences have not been tried. It suits a choice that no wording
        could settle.
    - id: prompt
      text: Reword the system prompt so that its vocabulary does not favour either of the tools.
      why: >-
        This fits errors that follow a keyword in one direction. These have no pattern, and the prompt is about other
        matters.
    - id: examples
      text: Add a dozen sample conversations to the system prompt, each with the right call.
      why: >-
        They cost tokens on every request and leave both tools unexplained. Examples are for ambiguity that survives
        good descriptions.
    - id: rewrite
      text: Add to each definition what it returns and which requests belong to the other one.
      correct: true
      why: >-
        Errors in both directions with no common wording are guesses. The definitions give Claude nothing to choose
        by.

- id: describe-damaged-goods-handed-over
  page: system-prompt-keywords
  scenario: support
  sources: [guide]
  pair: describe-thin-or-overruled
  stem: >-
    Refund requests containing "damaged" reach `escalate_to_human` 90% of the time, though policy lets the agent
    settle them. Requests saying "cracked" or "broken" reach `process_refund`. Both tools document their purpose,
    sample requests and boundary. Neither definition uses any of those words or has changed since last month, when all
    three kinds were routed properly by the same model. Which step is best?
  options:
    - id: prompt
      text: Look for that word in the system prompt, and reword any rule that uses it.
      correct: true
      why: >-
        The fault follows one word, and neither the tools nor the model changed. That leaves an instruction that
        outweighs the descriptions.
    - id: router
      text: Match that word in code, and offer those conversations the refund tool alone.
      why: >-
        It hides the conflict and removes escalation from cases that need it. Code routing suits a reliable signal,
        such as a form field.
    - id: rewrite
      text: Extend the refund tool's description with several more ways to report faulty goods.
      why: >-
        Claude already routes the synonyms properly, so it understands the tool. This would help if the description
        were thin.
    - id: rename
      text: Give the escalation tool a narrower name that refers to policy exceptions.
      why: >-
        Renaming cures overlap between lookalikes. This name worked last month, and cannot explain a one-word trigger.

- id: describe-filings-sent-to-page-reader
  page: lookalike-tools
  scenario: research
  sources: [guide]
  pair: describe-overlap-or-catch-all
  stem: >-
    The analysis subagent has `read_source`, which parses web pages, and `read_material`, which parses uploaded
    filings. Each is described as reading a source and returning its main points. Given the right input, each returns
    a consistent, correct structure. In 30% of calls it is given the other's input. What is the best change?
  options:
    - id: retry
      text: Tell the subagent to check what comes back, then try the other tool if it is poor.
      why: >-
        That pays for a wrong call first and relies on spotting it. A fallback suits cases where the right tool cannot
        be known.
    - id: schema
      text: Document the fields of the structure that each of the two tools sends back.
      why: That helps when results are misread. It does not say which input belongs to which tool.
    - id: split
      text: Break each tool into separate ones for quotations, figures and summaries.
      why: >-
        A split cures unpredictable output, and these outputs are consistent. It would turn two lookalikes into six.
    - id: rename
      text: Name each tool for the kind of input it handles, and limit its stated scope to match.
      correct: true
      why: >-
        The tools work but present themselves as the same job. Distinct names and scopes give Claude a basis for
        choosing.

- id: describe-paper-tool-varied-replies
  page: split-a-catch-all
  scenario: research
  sources: [guide]
  pair: describe-overlap-or-catch-all
  stem: >-
    The analysis subagent calls `process_paper(paper, request)` whenever it should. The free-text request may ask for
    sample sizes, an abstract or a check on a quotation. Replies come back as prose, a table or a bare "yes", even for
    similar requests, and synthesis often cannot use them. Which change addresses the cause?
  options:
    - id: split
      text: Offer one tool per job, each with its own parameters and result fields.
      correct: true
      why: Three jobs share an interface that promises nothing. Separate contracts make each result predictable.
    - id: rename
      text: Give the tool a more specific name, and say when its neighbours fit better.
      why: That fixes calls going to the wrong tool. Here selection is already right.
    - id: samples
      text: List sample requests in the tool's description, covering each of the three jobs.
      why: >-
        Similar requests already get different kinds of reply, so steadier wording will not fix the output. Samples
        help with selection.
    - id: normalise
      text: Pass each output through a subagent, which converts it to a common format.
      why: >-
        It adds a model call and cannot recover evidence missing from a bare "yes". Conversion suits a tool that you
        cannot change.

- id: describe-blame-lookup-rejections
  page: write-a-description
  scenario: productivity
  sources: [guide, writing-tools]
  pair: describe-input-or-output
  stem: >-
    Engineers ask the assistant who last changed a function, and it rightly picks `get_history`. Four first calls in
    ten are rejected because `target` holds a bare function name where the tool needs `path:line`. The error explains
    this and the second call works. The definition reads "Shows change history". What would remove the wasted calls?
  options:
    - id: boundary
      text: Put a note in the definition on when a text search is the better choice.
      why: A boundary helps when the wrong tool is picked. This one is picked correctly.
    - id: input
      text: Put the expected form of the argument, with a valid sample, in the tool's definition.
      correct: true
      why: Claude learns the format only by failing. Stating it up front makes the first call right.
    - id: output
      text: Put the range of commits that a result covers, and its limits, in the tool's definition.
      why: That prevents wrong conclusions from a result. These calls fail before they produce one.
    - id: error
      text: Put a corrected sample call in the error text, and mark the failure as fixable.
      why: >-
        Recovery already works. A better error would help if second calls failed too, but it arrives after the waste.

- id: describe-callers-declared-absent
  page: write-a-description
  scenario: productivity
  sources: [guide, define-tools]
  pair: describe-input-or-output
  mockOnly: true
  stem: >-
    The assistant told an engineer that a function was unused, and deleting it broke another team's service. It had
    called `find_usages` with a valid symbol and received an empty list. The tool was working as designed, from an
    up-to-date index of the current repository. Its description is "Finds all usages of a symbol". What should change?
  options:
    - id: input
      text: Say in the description what form a qualified symbol takes, and give a well-formed sample.
      why: The symbol was valid. Format guidance is the fix when arguments are malformed.
    - id: meaning
      text: Add to the description that an empty list is a successful search and needs no retry.
      why: >-
        Claude already took it as a success, and trusted it too far. That note helps an agent that keeps repeating
        empty searches.
    - id: error
      text: Return an error in place of the empty list, so that the assistant treats it with caution.
      why: >-
        The search ran properly, so an error would be false and would invite retries. Errors are for searches that
        could not run.
    - id: output
      text: State in the definition which code gets searched, and that callers may exist beyond it.
      correct: true
      why: >-
        Claude believed a description that overstated the scope. Told that other repositories are not searched, it can
        qualify its answer or look further.

- id: describe-two-order-stores
  page: first-fix
  scenario: support
  sources: [guide, define-tools]
  pair: describe-knowable-or-not
  mockOnly: true
  stem: >-
    Orders are moving between two databases in no predictable sequence, and the agent has a lookup tool for each. Both
    descriptions explain the migration accurately. Ids look the same in both stores, and customers cannot know where
    theirs is. Half of first lookups miss, adding a model turn. What is the best change?
  options:
    - id: merge
      text: Replace them with one tool whose handler finds the store with the record.
      correct: true
      why: Nothing that Claude can see determines the answer, so the choice belongs in code.
    - id: examples
      text: Show the agent past lookups, each labelled with the store that had the order.
      why: There is no pattern to learn from them. Examples help where a real but subtle distinction exists.
    - id: boundary
      text: Say in each description which requests it handles and where the rest go.
      why: >-
        The requests are identical for both stores. A boundary works when something in the request tells the cases
        apart.
    - id: rename
      text: Rename the two tools after the database that each of them queries.
      why: >-
        Claude would know which store each tool reads and still not know where the order is. Renaming cures confusion
        about purpose.

- id: describe-trade-and-retail-orders
  page: first-fix
  scenario: support
  sources: [guide]
  pair: describe-knowable-or-not
  stem: >-
    The agent has two lookup tools, supplied by different teams and both described as "Finds an order". One serves
    retail orders, whose ids start with R; the other serves trade orders, starting with T. Customers nearly always
    quote the id, yet 40% of first lookups miss. Which first step fixes this for the least effort?
  options:
    - id: both
      text: Instruct the agent to call both tools together and use whichever finds it.
      why: Every lookup would then include a wasted call. That is a stopgap for when the location cannot be known.
    - id: boundary
      text: Tell Claude, in the two definitions, which prefix each accepts and where the other goes.
      correct: true
      why: The deciding fact is in the request already. Claude has just never been told what it means.
    - id: merge
      text: Have the teams build a joint tool that consults both systems behind one interface.
      why: >-
        It would work, at the price of a cross-team build. It is worth that when the request cannot reveal the right
        system.
    - id: classifier
      text: Put a small model in front to label each conversation as retail or trade.
      why: >-
        A new component would be inferring what one sentence could state. Classifiers suit categories that need
        separate handling throughout.

- id: describe-latest-goes-to-news
  page: system-prompt-keywords
  scenario: research
  sources: [guide]
  stem: >-
    The search subagent uses `search_news` for "the latest trials of this drug" but `search_journals` for "trials of
    this drug since March". Journals are right for both. With the same tools and a blank system prompt, both requests
    go to `search_journals` in every replay. What is the likeliest cause of the misrouting?
  options:
    - id: index
      text: The journal index lags, so the model has learnt to prefer news.
      why: >-
        The model does not learn from earlier runs, and the replay used the same index. Lag would show as stale
        results after a correct call.
    - id: keyword
      text: An instruction links a word for recency to one of the sources.
      correct: true
      why: The fault follows one word and vanishes with the prompt, while the tools stay the same.
    - id: overlap
      text: The two tools have names too similar for the model to separate.
      why: The same names were told apart in every replay. Real overlap persists whatever the prompt.
    - id: thin
      text: The journal tool's description omits that it holds recent papers.
      why: Then the blank-prompt replay would fail too. It would be the suspect if the fault survived that test.

- id: describe-docstrings-changed-nothing
  page: what-claude-sees
  scenario: productivity
  sources: [guide, define-tools]
  stem: >-
    The assistant confuses the MCP tools `run_checks` and `run_suite`, described as "Runs checks" and "Runs the
    suite". A teammate wrote a clear comparison of them in the server's README and in comments inside both handlers,
    then redeployed. The rate of wrong first calls has not moved. What should you do next?
  options:
    - id: merge
      text: Fold the two into one tool, since explaining the difference has not been enough.
      why: >-
        The explanation never reached Claude, so it has not been tested. Merging suits tools that no wording can
        separate.
    - id: move
      text: Work the teammate's text into both definitions, replacing the present wording.
      correct: true
      why: The explanation is good but sits where Claude does not see it when choosing.
    - id: result
      text: Put that comparison at the top of the result that each of the tools returns.
      why: >-
        A result arrives after the choice, so the first call is still a guess. Result text is the place for advice on
        what to do next.
    - id: resource
      text: Publish the README as a resource on the server that has the tools.
      why: >-
        Nothing makes Claude read a resource before it picks a tool. Resources suit catalogues and reference material.

- id: describe-longer-but-no-better
  page: lookalike-tools
  scenario: research
  sources: [guide, define-tools]
  mockOnly: true
  stem: >-
    The search subagent mixes up `query_archive`, for newspapers, and `query_library`, for peer-reviewed papers. Both
    were described as "Searches the collection", so you added five sentences to each on authentication, paging and
    result fields, which the two share. Its calls are well formed, but it still picks the right tool just 55% of the
    time. Which revision is likeliest to help?
  options:
    - id: default
      text: Say in each that the library is to be tried first, with the archive kept as a fallback.
      why: >-
        That swaps random errors for a bias against newspaper questions. A default suits tools that hold the same
        material.
    - id: contents
      text: Open each with the material it holds and a question that it should get.
      correct: true
      why: The added text is true of both tools. Claude needs the one fact that differs.
    - id: inputs
      text: Attach sample inputs to each, showing well-formed paging and date arguments.
      why: >-
        Those improve arguments, and would look the same for both. They fit a tool that is chosen correctly and called
        badly.
    - id: trim
      text: Cut each back to a sentence, so that shared detail stops diluting the names.
      why: >-
        The short versions were confused too, and the names do not reveal the contents. Trimming helps when a real
        distinction is buried.

- id: describe-preprocessor-misfires
  page: first-fix
  scenario: productivity
  sources: [guide]
  stem: >-
    The assistant's `open_ticket` and `search_tickets` have three-word descriptions. To stop mix-ups, a preprocessor
    now exposes just the first whenever a message contains "open". Engineers asking "which bugs are still open?" get
    new tickets filed, and the exception list has reached 30 phrases. What is the best way forward?
  options:
    - id: classifier
      text: Train an intent classifier on the logged messages to decide which tool is exposed.
      why: >-
        That is more machinery before the cheap fix has been tried. It could pay if good descriptions proved
        insufficient.
    - id: prompt
      text: Move the phrase list into the system prompt, as rules for the model to apply itself.
      why: Keyword rules in a prompt recreate the same bias. Prompt guidance works when it states a goal.
    - id: patterns
      text: Replace the phrase list with patterns that tell the verb from the adjective.
      why: Patterns would still miss phrasings, and the tools would stay unexplained. They suit fixed command syntax.
    - id: describe
      text: Let the model see both tools again, with a full account of what each one is for.
      correct: true
      why: >-
        Claude can read intent from a whole sentence once it knows what the tools do. The router was covering for thin
        descriptions.

- id: describe-credit-tool-launch
  page: write-a-description
  scenario: support
  sources: [guide, define-tools]
  mockOnly: true
  stem: >-
    In a trial, the new `issue_credit` tool, described as "Gives money back", shows two faults. The agent uses it for
    customers who asked for a refund to their card. When it is the right tool, the agent passes 15 for $15, and the
    customer receives 15 cents. Which additions to its definition address these faults? Select two.
  options:
    - id: output
      text: That it returns a confirmation number and the time at which the credit was posted.
      why: Useful for reading the result, but both faults occur before there is one.
    - id: boundary
      text: That it adds to a shop balance, and `process_refund` repays the original method.
      correct: true
      why: This boundary separates the two ways of giving money back.
    - id: type
      text: That the amount is required, and has to be greater than zero.
      why: The value 15 meets both conditions. Such limits catch missing or negative amounts.
    - id: keyword
      text: That it applies whenever a customer's message mentions money back.
      why: >-
        Card refunds are requested in those very words, so this widens the overlap. Sample queries help when they are
        distinctive.
    - id: units
      text: That the amount is an integer in minor units, with a sample value.
      correct: true
      why: The input format explains the hundredfold error, which no type check would catch.

- id: describe-citation-tools-two-faults
  page: split-a-catch-all
  scenario: research
  sources: [guide]
  stem: >-
    The report subagent has two problems. `handle_citation` formats, verifies or deduplicates according to a free-text
    note, and its output varies unpredictably. Separately, the well-described `get_abstract` is skipped for
    `get_full_text` whenever a brief says "thorough", a word that the system prompt pairs with "full text". Which
    changes address the causes? Select two.
  options:
    - id: remove
      text: Take the full-text tool away from the subagent that writes reports.
      why: That also blocks the times when the body is needed. Removal suits a tool outside the agent's role.
    - id: rename
      text: Rename the citation tool so that its name lists the three jobs it does.
      why: The output would vary as before. A new name helps a tool that is confused with a neighbour.
    - id: split
      text: Replace the citation tool with three that have fixed inputs and outputs.
      correct: true
      why: The catch-all has no contract, and a split gives each job one.
    - id: lengthen
      text: Expand the abstract tool's description with more sample queries.
      why: It is well described already, and the competing instruction would stay. This suits a thin description.
    - id: prompt
      text: Rewrite the instruction to say when a paper's body is really needed.
      correct: true
      why: That removes the keyword association that overrides a good description.
