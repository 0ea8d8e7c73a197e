- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: sdk-agent-loop
  title: Agent SDK docs, The agent loop
  url: https://code.claude.com/docs/en/agent-sdk/agent-loop
- id: hooks
  title: Claude Code docs, Hooks reference
  url: https://code.claude.com/docs/en/hooks
- id: context-window
  title: Claude Code docs, The context window
  url: https://code.claude.com/docs/en/context-window
- id: messages
  title: Claude docs, Working with messages
  url: https://platform.claude.com/docs/en/build-with-claude/working-with-messages
- id: prompting
  title: Claude docs, Prompting best practices
  url: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
