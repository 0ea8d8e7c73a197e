- id: mcp-fresh-clones-lack-tracker
  page: project-or-user
  scenario: codegen
  sources: [guide, code-mcp]
  pair: mcp-team-or-personal
  stem: >-
    Claude Code reads tickets on your laptop, and the repository's shared commands rely on that. Three new colleagues
    cloned the repository and found the commands present, but no tracker server listed under `/mcp`. The server's
    address changes now and then, and everyone should pick that up with a pull. Where should it be defined?
  options:
    - id: settings
      text: In `.claude/settings.json`, committed to the project
      why: That file shares permissions and hooks. It does not define servers.
    - id: memory
      text: In the project's CLAUDE.md, beside the commands
      why: CLAUDE.md gives instructions and connects nothing. It could explain how to use a server defined elsewhere.
    - id: project
      text: In `.mcp.json` at the top of the repository
      correct: true
      why: That file travels with the clone, and changes to it arrive like any other.
    - id: home
      text: In `~/.claude.json` on each person's machine
      why: It would work once, and each address change would need a manual edit. That file is for personal servers.

- id: mcp-diagram-server-trial
  page: project-or-user
  scenario: codegen
  sources: [guide, code-mcp]
  pair: mcp-team-or-personal
  stem: >-
    You are evaluating an unreleased diagram server that runs from a build on your laptop. You want it in the four
    repositories that you work on. After you added it to one of them last week, teammates reported a server that fails
    to start. How should you set it up?
  options:
    - id: memory
      text: Move its launch command to `~/.claude/CLAUDE.md`, and revert the shared entry.
      why: That file is personal and spans projects, but holds instructions. It does not register servers.
    - id: ignore
      text: Keep it in each `.mcp.json`, and take those files out of version control.
      why: >-
        The team would lose its means of sharing servers, and you would maintain four copies. It is harmless only in a
        repository that nobody shares.
    - id: variable
      text: Keep it in each `.mcp.json`, with the path to the build read from a variable.
      why: >-
        Teammates would still get an entry that they cannot run. Variables suit a shared server whose path differs by
        machine.
    - id: user
      text: Register it once at user scope, in `~/.claude.json`, and revert last week's change.
      correct: true
      why: User scope follows you across projects and reaches nobody else.

- id: mcp-review-job-credential
  page: keep-secrets-out
  scenario: ci
  sources: [guide, code-mcp]
  pair: mcp-literal-or-unset
  stem: >-
    A pull request adds a code-host server to `.mcp.json` so that the review job can post comments. The secret scanner
    blocks it for a bearer token in the header. Developers will use the same entry locally, and audit logs must show
    whose credential made each call. What should the pull request do?
  options:
    - id: fallback
      text: Use `${HOST_TOKEN:-...}`, with the bot's token as the fallback for the pipeline.
      why: The fallback is still a committed secret. Defaults are for harmless values such as a URL.
    - id: private
      text: Drop the entry, and keep a copy with its own token in each home directory and runner.
      why: >-
        The secret leaves the repository, but so does the shared definition. That suits a server that one person uses.
    - id: expand
      text: Refer to `${HOST_TOKEN}`, which the pipeline and each developer set for themselves.
      correct: true
      why: The definition is shared while each caller supplies a separate credential.
    - id: readonly
      text: Swap in a bot token limited to comments, and exempt that line from the scanner.
      why: >-
        It is still exposed, and every call would appear as the bot. Narrow rights are a good addition to keeping a
        token out.

- id: mcp-runner-unauthorised
  page: keep-secrets-out
  scenario: ci
  sources: [guide, code-mcp]
  pair: mcp-literal-or-unset
  mockOnly: true
  stem: >-
    The committed entry for a coverage server sends `Bearer ${COVERAGE_KEY}`. It works on every laptop. On a new CI
    runner, Claude Code cannot use the server, whose own log shows the runner's requests arriving and being rejected
    as unauthorised. The pipeline definition was copied from a job that used no servers. What should you do?
  options:
    - id: home
      text: Copy the server entry into `~/.claude.json` in the runner's image.
      why: >-
        The runner already has the entry, and a copy would need the same key. This suits a server that the repository
        does not define.
    - id: syntax
      text: Correct the placeholder syntax in the committed server entry.
      why: The same text expands properly on every laptop. A syntax fault would fail everywhere.
    - id: inject
      text: Pass the key from the secret store into the job's environment.
      correct: true
      why: The request arrives, so the entry is loaded. The variable that laptops set is what the runner lacks.
    - id: allow
      text: Add the server's tools to the job's list of allowed tools.
      why: That cures calls denied by Claude Code. These requests leave the runner and are refused by the server.

- id: mcp-warehouse-warm-up
  page: resources
  scenario: productivity
  sources: [guide, mcp-resources]
  pair: mcp-read-or-act
  stem: >-
    Before writing any query, the assistant makes about 14 calls to your warehouse server to list tables and inspect
    columns. The calls are valid and the eventual queries are right. The 40 tables change several times a week, and
    teams in different repositories use the server. What would best cut the overhead?
  options:
    - id: cache
      text: Cache the output of each table and column lookup, so that it returns sooner.
      why: There would still be 14 calls and their model turns. Caching helps when the backend is the slow part.
    - id: paste
      text: Paste the table and column definitions into each repository's CLAUDE.md.
      why: The copies would be stale within days. That can do for a small, stable schema in one project.
    - id: resource
      text: Publish the current schema as a resource that the assistant loads up front.
      correct: true
      why: One read replaces the exploration, and the server keeps it current for every team.
    - id: describe
      text: Expand the descriptions of the tools that list tables and inspect columns.
      why: They are being used correctly, and would still be needed. Better descriptions cure wrong or missed calls.

- id: mcp-flags-visible-not-changeable
  page: resources
  scenario: productivity
  sources: [guide, mcp-resources]
  pair: mcp-read-or-act
  stem: >-
    Your feature-flag server publishes a catalogue of flags and their states, and the assistant finds the right one at
    once. Engineers now want it to switch a flag off in staging when they ask. Today it replies with manual
    instructions, since that server is its one route to the flag service. What should the server add?
  options:
    - id: uri
      text: A resource template whose URI carries the flag and the new state
      why: >-
        Resources are read, and a host may read one just to gather context, which would flip flags. Templates suit
        showing one item's detail.
    - id: refresh
      text: A subscription to the catalogue, so that state changes are synced
      why: Updates flow from the server to the client and change no flag. That would fix stale states.
    - id: prompt
      text: A prompt whose arguments are the flag and the new state
      why: >-
        A server's prompt supplies message text, and Claude would still have no way to act. It suits a request that
        people often repeat.
    - id: tool
      text: A tool that accepts a flag's name and the value to set
      correct: true
      why: Changing state with arguments that Claude chooses is an action.

- id: mcp-symbol-server-passed-over
  page: losing-to-grep
  scenario: productivity
  sources: [guide]
  pair: mcp-ignored-or-absent
  stem: >-
    Asked for a method's callers, the assistant uses Grep and misses calls made through interfaces. Your `xref` MCP
    tool, listed as "Cross-reference lookup", gives the right answer in the same session when an engineer asks for it
    by name. The assistant also spends much of its day searching logs and configuration. What is the best fix?
  options:
    - id: describe
      text: Expand the tool's listing to say what it resolves and what it returns.
      correct: true
      why: The tool is available, and Claude has been given no reason to prefer it to a text search.
    - id: order
      text: Put the server first in `.mcp.json`, so that its tools are discovered earliest.
      why: >-
        The tool is already discovered, and order in the file gives it no priority. Configuration is the place to look
        when a tool is absent.
    - id: deny
      text: Take Grep out of the assistant's tools, so that lookups go to the server.
      why: Searches of logs and configuration would suffer. Removal suits a tool that the role never needs.
    - id: scope
      text: Move the server to project scope, so that its tools rank above built-in ones.
      why: Scope controls who gets a server and confers no rank on its tools. Moving it helps when teammates lack it.

- id: mcp-one-engineer-gets-grep
  page: all-tools-at-once
  scenario: codegen
  sources: [guide, code-mcp]
  pair: mcp-ignored-or-absent
  mockOnly: true
  stem: >-
    For eight engineers, Claude Code answers "who calls this?" with the team's `call_graph` MCP tool. For a ninth, on
    the same commit, it falls back to Grep every time. When that engineer asks for `call_graph` by name, Claude says
    that it has no such tool. What should you do first?
  options:
    - id: status
      text: Look at the server's status under `/mcp` in that session.
      correct: true
      why: The tool was never discovered there, which points to configuration or connection on one machine.
    - id: deny
      text: Deny Grep in that engineer's settings so that the tool is used.
      why: They would be left with neither. Denial is for tools that must not be used.
    - id: describe
      text: Expand the tool's description to say when it beats Grep.
      why: >-
        The description works for eight people, and the ninth's session does not have the tool. This fits one that is
        present and passed over.
    - id: memory
      text: Add a line to CLAUDE.md saying when to prefer the tool to Grep.
      why: An instruction cannot supply a missing tool. It can steer a choice between available ones.

- id: mcp-jira-two-sprints
  page: build-or-adopt
  scenario: productivity
  sources: [guide]
  pair: mcp-stock-or-bespoke
  stem: >-
    The assistant needs to search Jira, read issues and add comments, all with default fields. Your team also follows
    a house style for the wording of comments. A colleague proposes writing an MCP server, since the community one
    that passed your security review knows nothing of that style and has two operations that you would not use. Which
    approach is easiest to maintain?
  options:
    - id: proxy
      text: Put a thin server of your own in front of the community one to apply the style.
      why: >-
        That is a second server to maintain for a matter of wording. A wrapper pays when a rule must be enforced in
        code.
    - id: build
      text: Write a server with the three operations, and put the style in its descriptions.
      why: >-
        You would own the Jira plumbing for the sake of one instruction. Building pays when the operations themselves
        are specific to your team.
    - id: fork
      text: Fork the community server, trim it and add the style to its comment tool.
      why: A fork is yours to maintain. It is justified when you need a change that cannot be made any other way.
    - id: adopt
      text: Connect the community server, and put the style in the assistant's instructions.
      correct: true
      why: >-
        The operations are standard and others maintain them. Wording is a matter for instructions, and two spare
        tools do little harm.

- id: mcp-change-board-gap
  page: build-or-adopt
  scenario: productivity
  sources: [guide]
  pair: mcp-stock-or-bespoke
  mockOnly: true
  stem: >-
    The assistant handles GitHub work well through an adopted server that is updated weekly. Releases also need a slot
    from your company's home-grown change board, which has its own API and approval rules. Engineers want the
    assistant to book the slot and then open the release pull request. Which design is easiest to maintain?
  options:
    - id: fork
      text: Fork the GitHub server, and add the change board's operations to your copy.
      why: >-
        You would have to merge weekly updates for an unrelated feature. Forking suits a change to that server's own
        behaviour.
    - id: generic
      text: Adopt a community server for a commercial change board, and point it at yours.
      why: It would speak a different API and know none of your rules. Adoption works for a standard system.
    - id: replace
      text: Build one release server that covers both GitHub and the change board.
      why: That rebuilds a working stock integration. It might pay if the two steps had to be one transaction.
    - id: beside
      text: Write a small server for the booking, and connect it alongside the present one.
      correct: true
      why: Only the company-specific part is custom, and Claude can use both servers in one task.

- id: mcp-three-servers-one-job
  page: all-tools-at-once
  scenario: ci
  sources: [guide, code-mcp]
  stem: >-
    A review job must read a ticket, fetch coverage and comment on the pull request, through three MCP servers with
    six well-named tools in total. The draft pipeline runs Claude Code three times, swapping in one server for each
    run. Comments often omit ticket details that were lost between the runs. What is the simplest sound design?
  options:
    - id: together
      text: Connect the three side by side, and let one run call any of them when it needs to.
      correct: true
      why: Tools from all connected servers are available together, so nothing needs handing over.
    - id: handoff
      text: Keep the three runs, and have each write a fuller summary for the next to read.
      why: That patches a split that was never needed. Handoffs are for work too large for one context.
    - id: switch
      text: Configure one session, with a hook that reconnects to the server each step uses.
      why: >-
        Connections are held at the same time, so there is nothing to switch. Hooks suit checking or blocking calls.
    - id: gateway
      text: Put a gateway server in front of the three, and forward each call through it.
      why: The client already combines their tools. A gateway is for needs such as central policy.

- id: mcp-handbook-guesswork
  page: resources
  scenario: productivity
  sources: [guide, mcp-resources]
  stem: >-
    An engineering-handbook server has one tool, `get_page(path)`, whose description gives the path format. The
    assistant chooses it at the right times and sends well-formed paths, but tries six or seven that do not exist
    before finding a page. There are 200 pages, reorganised often. Which change helps most?
  options:
    - id: tree
      text: Add the live table of contents as a resource.
      correct: true
      why: The assistant lacks a view of what exists. A catalogue lets it go straight to the page.
    - id: format
      text: Show in the description what several real paths look like.
      why: The format is already right, and samples cannot cover 200 moving pages. They help with malformed input.
    - id: error
      text: Mark the not-found errors as not worth retrying.
      why: It is trying different paths, so it would go on guessing. That stops repeats of an identical call.
    - id: prompt
      text: List the page paths in the assistant's system prompt.
      why: The list would go stale at each reorganisation. It would serve for a small, fixed set.

- id: mcp-tidy-the-shared-file
  page: keep-secrets-out
  scenario: codegen
  sources: [guide, code-mcp]
  stem: >-
    You are reviewing a first, unpushed `.mcp.json`. It has two entries: the staging database that the whole team
    uses, with the author's password in `env`, and a to-do server that the author alone uses, across several projects.
    Each developer has a separate database login. Which changes should you ask for? Select two.
  options:
    - id: todo-home
      text: Move the to-do entry to the author's `~/.claude.json`.
      correct: true
      why: It is personal and wanted across projects, which is what user scope is for.
    - id: db-home
      text: Move the database entry to the author's `~/.claude.json`.
      why: That hides the password and takes the server from the team. It fits a database that one person uses.
    - id: ignore
      text: Add `.mcp.json` to the repository's `.gitignore`.
      why: Nothing would be shared. Ignoring suits a file that holds only private values.
    - id: shared
      text: Replace the password with that of a team account.
      why: >-
        A shared secret in the repository is still a committed secret. A team account could be used through a
        variable.
    - id: variable
      text: Replace the password with a `${...}` reference.
      correct: true
      why: The shared entry stays, and each developer supplies their own login.

- id: mcp-component-library-underused
  page: losing-to-grep
  scenario: codegen
  sources: [guide, mcp-resources]
  mockOnly: true
  stem: >-
    A connected design-system server has two problems. Claude Code usually greps `node_modules` and passes over its
    tool, described as "Gets component". When it does use the tool, it requests name after name to learn which of 90
    components exist. Engineers still rely on Grep for their own code. Which changes address these problems? Select
    two.
  options:
    - id: scope
      text: Define the server at user scope as well, so that its tools are discovered sooner.
      why: >-
        It is already connected, and scope does not affect which tool is chosen. User scope makes a server available
        in other projects.
    - id: catalogue
      text: Have the server publish an index of components, with a line on each, as a resource.
      correct: true
      why: A catalogue replaces the probing.
    - id: describe
      text: State that the tool returns current props and approved usage, which the packages lack.
      correct: true
      why: That gives Claude a reason to choose it over a text search.
    - id: per-component
      text: Have the server offer a separate tool for each component, named after that component.
      why: Ninety near-identical tools make selection harder. Separate tools suit separate operations.
    - id: deny
      text: Deny Grep in the project's settings, so that lookups have to go to the server.
      why: That breaks searches of the team's own code. Denial suits a tool with no proper use.
