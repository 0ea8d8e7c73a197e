- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: structured-outputs
  title: Claude docs, Structured outputs
  url: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
