- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: best-practices
  title: Claude Code docs, Best practices
  url: https://code.claude.com/docs/en/best-practices
- id: sub-agents
  title: Claude Code docs, Subagents
  url: https://code.claude.com/docs/en/sub-agents
- id: code-review
  title: Claude Code docs, Code Review
  url: https://code.claude.com/docs/en/code-review
- id: context-windows
  title: Claude docs, Context windows
  url: https://platform.claude.com/docs/en/build-with-claude/context-windows
- id: harness-design
  title: Anthropic Engineering, Harness design for long-running application development
  url: https://www.anthropic.com/engineering/harness-design-long-running-apps
