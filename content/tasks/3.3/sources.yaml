- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: memory
  title: Claude Code docs, How Claude remembers your project
  url: https://code.claude.com/docs/en/memory
- id: skills
  title: Claude Code docs, Extend Claude with skills
  url: https://code.claude.com/docs/en/skills
- id: large-codebases
  title: Claude Code docs, Set up Claude Code in a monorepo or large codebase
  url: https://code.claude.com/docs/en/large-codebases
- id: context-window
  title: Claude Code docs, Explore the context window
  url: https://code.claude.com/docs/en/context-window
