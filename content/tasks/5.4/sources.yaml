- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: commands
  title: Claude Code docs, Commands
  url: https://code.claude.com/docs/en/commands
- id: sub-agents
  title: Claude Code docs, Subagents
  url: https://code.claude.com/docs/en/sub-agents
- id: context-window
  title: Claude Code docs, Explore the context window
  url: https://code.claude.com/docs/en/context-window
- id: how-it-works
  title: Claude Code docs, How Claude Code works
  url: https://code.claude.com/docs/en/how-claude-code-works
- id: context-windows
  title: Claude docs, Context windows
  url: https://platform.claude.com/docs/en/build-with-claude/context-windows
- id: context-engineering
  title: Anthropic Engineering, Effective context engineering for AI agents
  url: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
