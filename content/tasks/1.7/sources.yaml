- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: sessions
  title: Claude Code docs, Manage sessions
  url: https://code.claude.com/docs/en/sessions
- id: sdk-sessions
  title: Agent SDK docs, Work with sessions
  url: https://code.claude.com/docs/en/agent-sdk/sessions
- id: cli-reference
  title: Claude Code docs, CLI reference
  url: https://code.claude.com/docs/en/cli-reference
- id: commands
  title: Claude Code docs, Commands
  url: https://code.claude.com/docs/en/commands
