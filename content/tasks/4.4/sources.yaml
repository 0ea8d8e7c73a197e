- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: structured-outputs
  title: Claude docs, Structured outputs
  url: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
- id: handle-tool-calls
  title: Claude docs, Handle tool calls
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
- id: sdk-structured-outputs
  title: Agent SDK docs, Structured outputs
  url: https://code.claude.com/docs/en/agent-sdk/structured-outputs
