- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: sdk-hooks
  title: Agent SDK docs, Intercept and control agent behavior with hooks
  url: https://code.claude.com/docs/en/agent-sdk/hooks
- id: sdk-permissions
  title: Agent SDK docs, Permissions
  url: https://code.claude.com/docs/en/agent-sdk/permissions
- id: hooks
  title: Claude Code docs, Hooks reference
  url: https://code.claude.com/docs/en/hooks
