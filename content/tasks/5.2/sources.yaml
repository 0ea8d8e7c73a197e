- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: sdk-user-input
  title: Agent SDK docs, Approvals and user input
  url: https://code.claude.com/docs/en/agent-sdk/user-input
