start:
  - claude follows our conventions for me but not for the new hire
  - same repo and model but a coworker gets different behavior
  - fresh clone and the assistant forgets our coding standards
three-layers:
  - where should i put claude.md so all devs get it
  - what is the difference between global and per repo instructions
  - where do my personal preferences go without affecting the team
  - can a subdirectory have its own memory file
  - what is claude.local.md and should it be gitignored
  - does claude.md go in the repo root or the dot claude folder
  - which scopes exist for configuring standing instructions
not-shared:
  - why does my teammate not get my claude instructions
  - is the home directory config shared through version control
  - guidelines work locally but are ignored on the build server
  - newly onboarded engineer is missing conventions that everyone else has
  - should i send my global claude.md to other devs
  - sdk agent does not pick up project instructions with settingsources
  - only one developer gets the right coding style
layers-add-up:
  - which claude.md takes precedence when they contradict each other
  - does a nested memory file override the parent one
  - claude flips between two test frameworks from day to day
  - are user and project instructions merged or replaced
  - what is the priority order for conflicting config files
  - how do i make an exception to a root rule for one subfolder
  - is claude.md a guarantee or only a suggestion
imports:
  - how do i include another markdown file in claude.md
  - reuse shared guidelines across a monorepo without copy paste
  - what is the at sign syntax for referencing external files
  - duplicated standards in each package keep drifting apart
  - do imported files reduce token usage
  - how deep can nested includes go
  - each service should pull in only the conventions it needs
topic-files:
  - our claude.md is huge and hard to maintain
  - how do i break up a giant instructions file by subject
  - what is the rules directory for
  - teams keep getting merge conflicts in one bloated memory file
  - how long should a claude.md be
  - should i use a rules folder or imports to keep things modular
  - does splitting guidelines into smaller files save tokens
what-is-loaded:
  - how do i check which instruction files claude actually read
  - what does the memory command show
  - claude obeys a convention in some sessions and ignores it in others
  - how to debug claude.md not being picked up
  - list the active config files for my current session
  - should i reword an ignored instruction or verify it loaded first
  - troubleshoot inconsistent behavior between two terminals
rule:
  - how does the claude.md hierarchy work
  - best way to organize claude code memory files for a team
  - where should coding standards live so the right people get them
  - how do i set up persistent instructions for a codebase
