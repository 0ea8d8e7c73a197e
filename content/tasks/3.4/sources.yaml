- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: best-practices
  title: Claude Code docs, Best practices
  url: https://code.claude.com/docs/en/best-practices
- id: sub-agents
  title: Claude Code docs, Create custom subagents
  url: https://code.claude.com/docs/en/sub-agents
- id: permission-modes
  title: Claude Code docs, Choose a permission mode
  url: https://code.claude.com/docs/en/permission-modes
- id: sdk-permissions
  title: Agent SDK docs, Permissions
  url: https://code.claude.com/docs/en/agent-sdk/permissions
