start:
  - we keep copy pasting the same long prompt into claude code
  - claude brings up release steps during unrelated small edits
  - every dev has a different version of our checklist prompt
slash-commands:
  - how do i create my own slash command
  - where do i save a review command so the whole team has it
  - make a reusable prompt shortcut that ships with the repo
  - my custom command is missing for coworkers after they clone
  - how do i pass parameters into a saved prompt
  - private shortcut that works in all my projects
  - do commands need registering in a config file
skill-or-claude-md:
  - when should something be a skill instead of always loaded instructions
  - what is a skill and what goes in skill.md
  - where does an occasional workflow like a deploy runbook belong
  - how does claude decide to trigger a skill automatically
  - coding standard in a skill only gets applied sometimes
  - rarely used procedure wastes tokens in every chat
  - on demand playbook versus universal conventions
context-fork:
  - my skill floods the main chat with verbose output
  - how do i run a skill in isolation
  - what does the fork setting in skill frontmatter do
  - claude forgets the original task after running an analysis command
  - stop discarded brainstorm ideas from polluting the session
  - forked skill comes back empty and knows nothing we discussed
  - can a slash command execute in a separate subagent
allowed-tools:
  - how do i stop a skill from deleting files
  - make a skill read only with no shell access
  - does allowed-tools block other tools or just skip permission prompts
  - whitelist what a custom command is permitted to do
  - skill still ran bash although it was not on the allowlist
  - difference between allowed-tools and disallowed-tools in frontmatter
  - lock down a skill against dangerous operations
argument-hint:
  - devs keep running the command without its required inputs
  - how do i show which args a skill expects
  - what does argument-hint actually do
  - skill guesses a value when i forget to pass one
  - display usage placeholder text in slash command autocomplete
  - can a skill ask for missing parameters
  - does the hint validate or enforce mandatory arguments
personal-variant:
  - how do i customize a shared skill just for myself
  - tweak a team command without affecting my coworkers
  - what happens when user and project skills have the same name
  - my local copy shadows the repo skill and misses updates
  - should i rename my private version of a skill
  - where do i keep an experimental stricter copy of our review skill
rule:
  - how do custom commands and skills work in claude code
  - which frontmatter options can a skill have
  - best way to package a repeatable workflow for my team
  - overview of creating and sharing reusable prompts
