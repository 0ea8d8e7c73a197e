- id: repo-403-rate-limit
  title: A 403 that is a rate limit
  truth: The token has used up its requests for this window, which resets in 40 seconds.
  page: 2.2/lookalikes
  brief:
    from: Developer
    request: What has been committed to acme/api since Monday?
    calls:
      - tool: list_commits
        about: List the commits of a repository since a date.
        args: {repo: acme/api, since: "2027-01-04"}
        goal: list the commits
  backend:
    list_commits:
      result: There are 12 commits on acme/api since Monday.
      fault:
        category: transient
        clears: time
        lasts: 40s
        retryAfter: 40s
        raw: "403 Forbidden · x-ratelimit-remaining: 0 · x-ratelimit-used: 5000 · retry-after: 40"
        code: RATE_LIMITED
        message: The repository host is limiting requests. It will take more in 40 seconds.
  triage:
    categories:
      - answer: transient
        why: Some hosts send 403 for throttling. No requests remaining and a `retry-after` mean that the clock is the obstacle.
    responses:
      - answer: retry
        why: Wait the 40 seconds that the header asks for, then send the same call.
    tempting:
      - answer: escalate
        why: Nobody needs to grant anything. The same token works again in 40 seconds.

- id: repo-403-scope
  title: A 403 that is not a rate limit
  truth: The token can only read; an organisation owner can give it write access.
  page: 2.2/lookalikes
  brief:
    from: Maintainer
    request: Tag the head of main in acme/api as v2.4.0.
    calls:
      - tool: create_tag
        about: Create a tag on a branch.
        args: {repo: acme/api, tag: v2.4.0, ref: main}
        goal: create the tag
        writes: true
  backend:
    create_tag:
      fault:
        category: permission
        clears: never
        raw: "403 Forbidden · x-ratelimit-remaining: 4987 · required: contents:write · token has: contents:read"
        code: MISSING_SCOPE
        message: This assistant has read-only access to the repository, and creating a tag needs write access.
        handover: an organisation owner
  triage:
    context: Organisation owners manage the assistant's token and take requests for changes.
    categories:
      - answer: permission
        why: With 4,987 requests left this is no throttle. The call needs `contents:write` and the token has only read.
    responses:
      - answer: escalate
        why: An owner can widen the token. Pass on the scope that is missing.
    tempting:
      - answer: retry
        why: Rate-limit headers come with every reply. Read the number, and note that waiting adds no scopes.

- id: repo-branch-typo
  title: A 404 with the answer in it
  truth: The call misspelt the branch that the developer named.
  page: 2.2/invalid-calls
  brief:
    from: Developer
    request: What is the latest commit on release-2.4 in acme/api?
    calls:
      - tool: get_branch
        about: Read a branch and its latest commit.
        args: {repo: acme/api, branch: relase-2.4}
        goal: read the branch
  backend:
    get_branch:
      result: The latest commit on release-2.4 is 9f3c2ab, "Bump the client timeout".
      fault:
        category: validation
        clears: input
        field: branch
        allowed: [release-2.4]
        raw: '404 Not Found · no branch "relase-2.4" · closest match: "release-2.4"'
        code: UNKNOWN_BRANCH
        message: There is no branch relase-2.4. The closest name is release-2.4.
  triage:
    categories:
      - answer: validation
        why: The call says `relase-2.4` where the developer said `release-2.4`. The mistake is in the argument.
    responses:
      - answer: fix
        why: The suggestion matches the request letter for letter, so correct the name and call again.
    tempting:
      - answer: explain
        why: The branch that was asked for exists. "Not found" would pass your own typo off as news.

- id: repo-no-such-pull
  title: A 404 with nothing to correct
  truth: The repository has no pull request 9120; its numbers end at 874.
  page: 2.2/lookalikes
  brief:
    from: Developer
    request: Summarise pull request 9120 in acme/api.
    calls:
      - tool: get_pull_request
        about: Read a pull request by number.
        args: {repo: acme/api, number: 9120}
        goal: read pull request 9120
  backend:
    get_pull_request:
      fault:
        category: validation
        clears: never
        raw: "404 Not Found · acme/api has no pull request 9120 (highest number: 874)"
        code: NO_SUCH_PULL_REQUEST
        message: There is no pull request 9120 in acme/api; the highest number is 874. Please check the number.
        handover: nobody
  triage:
    context: You can read the whole repository. Nobody else knows which change the developer has in mind.
    categories:
      - answer: validation
        why: The repository was readable and the number points at nothing in it. A lookup by id needs an id that exists.
      - answer: none
        why: "Defensible: some tools report a missing record as a plain answer. This course flags it, since the id is wrong."
    responses:
      - answer: explain
        why: Only the developer knows which one was meant. Say that the numbers end at 874, and ask.
    tempting:
      - answer: fix
        why: Nothing reveals the right number. A guess such as 120 would summarise some other change.
      - answer: accept
        why: Whichever label you chose, the developer has a real change in mind. "Nothing found" closes a request that one question would rescue.

- id: repo-404-hides-access
  title: A 404 that hides a locked door
  truth: The repository exists, but the assistant has not been installed on it.
  page: 2.2/lookalikes
  brief:
    from: Developer
    request: I just pushed to acme/billing. Which checks does its main branch require?
    calls:
      - tool: get_branch_rules
        about: Read the rules that protect a branch.
        args: {repo: acme/billing, branch: main}
        goal: read the rules of acme/billing
  backend:
    get_branch_rules:
      fault:
        category: permission
        clears: never
        raw: "404 Not Found · x-installation-repos: acme/api, acme/web"
        code: NO_REPOSITORY_ACCESS
        message: This assistant has access only to acme/api and acme/web, so it cannot see acme/billing.
        handover: an organisation owner
  triage:
    context: The host answers 404 for private repositories outside your installation. An organisation owner can add one.
    categories:
      - answer: permission
        why: The developer has just pushed to it, so it exists. Your installation covers two other repositories, and the rest look absent.
    responses:
      - answer: escalate
        why: An owner can add the repository to the installation. Ask for that, by name.
    tempting:
      - answer: fix
        why: The name is the one that the developer gave. Another repository would answer another question.
      - answer: accept
        why: A host may answer 404 to keep private names secret. Taking it at its word denies a repository that exists.

- id: repo-merge-needs-review
  title: One approval short
  truth: The branch needs a code owner to approve before anyone may merge.
  page: 2.2/business-refusal
  brief:
    from: Developer
    request: The checks are green. Merge pull request 861.
    calls:
      - tool: merge_pull_request
        about: Merge a pull request.
        args: {repo: acme/api, number: 861}
        goal: merge pull request 861
        writes: true
  backend:
    merge_pull_request:
      fault:
        category: business
        clears: never
        raw: "405 · branch rule: 0 of 1 code owner approvals · can_merge: true · reviewers available: @acme/api-owners"
        code: REVIEW_REQUIRED
        message: Pull request 861 needs approval from a code owner before it can be merged.
        handover: a code owner
  triage:
    context: No review has been requested yet, and you can request one.
    categories:
      - answer: business
        why: "`can_merge: true` shows that you hold the right. A review rule, the same for everyone, is holding this change back."
    responses:
      - answer: escalate
        why: The rule names who can satisfy it. Send the pull request to the code owners.
    tempting:
      - answer: retry
        why: Approvals do not arrive by asking the merge endpoint again.
      - answer: explain
        why: That is honest, but it leaves the change stuck when the owners could be asked now.

- id: repo-issue-502
  title: A 502 after the request went through
  truth: The issue was created before the connection dropped.
  page: 2.2/doubtful-write
  brief:
    from: Developer
    request: Open an issue in acme/web about the flaky login test.
    calls:
      - tool: create_issue
        about: Open a new issue.
        args: {repo: acme/web, title: Flaky login test}
        goal: open the issue
        writes: true
        check:
          tool: list_issues
          about: List the newest issues of a repository.
          args: {repo: acme/web}
  backend:
    create_issue:
      result: Issue 412, "Flaky login test", is open in acme/web.
      fault:
        category: transient
        clears: time
        lasts: 1s
        doubtful: true
        landed: true
        raw: "502 Bad Gateway · upstream closed connection after request was sent, before response headers"
        code: OUTCOME_UNKNOWN
        message: The connection dropped before the host replied. The issue may or may not have been created.
  triage:
    context: The host allows issues with identical titles. You also have `list_issues`.
    categories:
      - answer: transient
        why: A connection between two servers dropped. That says nothing against the call itself.
    responses:
      - answer: check
        why: The upstream had the whole request when it closed. Look for the issue, and create it only if it is absent.
    tempting:
      - answer: retry
        why: A 502 on a read is worth repeating. On a create it can leave two issues, and here it does.

- id: repo-not-modified
  title: A 304 is good news
  truth: The pull request has not changed since it was last read.
  page: 2.2/lookalikes
  brief:
    from: Developer
    request: Has anything changed on pull request 858 since you last looked?
    calls:
      - tool: poll_pull_request
        about: Read a pull request if it has changed since an ETag.
        args: {repo: acme/api, number: 858, etag: a41f}
        goal: poll the pull request
  backend:
    poll_pull_request:
      result: Pull request 858 has not changed since it was last read.
  triage:
    evidence: '304 Not Modified · etag: "a41f" · content-length: 0'
    categories:
      - answer: none
        why: A conditional request asks whether anything changed. 304 with the same ETag is the answer "no".
    responses:
      - answer: accept
        why: Report that nothing has changed. The copy that you already hold is current.
    tempting:
      - answer: retry
        why: The body is empty by design, and nothing was lost on the way.
      - answer: fix
        why: The ETag is doing its job. Without it you would download what you already have.

- id: repo-tool-renamed
  title: The list changed mid-session
  truth: An upgrade renamed the tool after the agent had read the list.
  page: 2.2/unknown-tool
  brief:
    from: Developer
    request: Show me the diff of pull request 866.
    calls:
      - tool: get_pr_diff
        about: Read the diff of a pull request.
        args: {repo: acme/api, number: 866}
        goal: read the diff
  backend:
    get_pr_diff:
      result: Pull request 866 changes 3 files, with 41 lines added and 7 removed.
      fault:
        category: protocol
        clears: relist
        renamed: get_pull_request_diff
        raw: '{"jsonrpc":"2.0","id":31,"error":{"code":-32602,"message":"Unknown tool: get_pr_diff"}}'
        code: UNKNOWN_TOOL
        message: The server has no tool called get_pr_diff.
  triage:
    context: A minute ago the server sent `notifications/tools/list_changed`.
    categories:
      - answer: protocol
        why: A JSON-RPC `error` came back in place of a result. The server knows no tool of that name, so nothing ran.
    responses:
      - answer: fix
        why: The server announced that its tools had changed. List them again and call the one that reads a diff.
    tempting:
      - answer: retry
        why: The old name is gone, however often it is sent.
