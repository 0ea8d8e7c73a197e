start:
  - resumed agent talks about a function that no longer exists
  - assistant cites old line numbers after the weekend
  - claude remembers code that we already deleted
resume:
  - how do i pick up the conversation from yesterday
  - difference between the continue and resume flags
  - how to name or rename a claude code session
  - can i reopen a specific earlier chat from the terminal
  - how do i persist and restore a session id in the sdk
  - are old tool calls rerun when i reopen a session
  - how long are old chats kept before being deleted
name-the-changes:
  - a teammate edited a couple of files since my last session
  - does a resumed session notice that the code was modified
  - should i tell claude which files were updated
  - how to catch the agent up without rereading the whole repo
  - what is targeted reanalysis after a small diff
  - do i need to restart after a minor commit
fresh-start:
  - most of the repo was rewritten since the agent read it
  - when should i throw away a session and begin clean
  - what goes in the summary that seeds a new session
  - will compact get rid of outdated tool results
  - should i paste the old transcript into a new chat
  - agent keeps reasoning from obsolete files after a big merge
fork:
  - how do i branch a conversation to compare two strategies
  - what is fork_session and when should i use it
  - does forking change the original session
  - can sibling branches see each other or merge back
  - try two refactors from the same starting point independently
  - how to duplicate a session from the command line
what-a-fork-copies:
  - two forked sessions keep overwriting the same files
  - does forking give me a separate working directory
  - do i need git worktrees for parallel branches of a session
  - will discarding a fork revert its code changes
  - what is shared and what is isolated after a fork
  - tests break in one fork because of edits from the other
choose:
  - should i resume or fork or start from scratch
  - how old is too old for reusing a session
  - how do i decide whether saved context is still valid
  - is it safe to branch from an outdated baseline
  - customer returns days later so can i reuse the old session
  - when is continuing better than a clean slate
rule:
  - how does session management work in claude code
  - how do i carry work across several days with an agent
  - what should i know about resuming and forking
  - best practices for saved conversations and stale state
