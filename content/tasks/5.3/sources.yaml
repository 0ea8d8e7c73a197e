- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: sdk-subagents
  title: Agent SDK docs, Subagents
  url: https://code.claude.com/docs/en/agent-sdk/subagents
- id: sub-agents
  title: Claude Code docs, Subagents
  url: https://code.claude.com/docs/en/sub-agents
