- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: cli-reference
  title: Claude Code docs, CLI reference
  url: https://code.claude.com/docs/en/cli-reference
- id: headless
  title: Claude Code docs, Run Claude Code programmatically
  url: https://code.claude.com/docs/en/headless
- id: sdk-structured-outputs
  title: Agent SDK docs, Structured outputs
  url: https://code.claude.com/docs/en/agent-sdk/structured-outputs
- id: github-actions
  title: Claude Code docs, GitHub Actions
  url: https://code.claude.com/docs/en/github-actions
- id: best-practices
  title: Claude Code docs, Best practices
  url: https://code.claude.com/docs/en/best-practices
