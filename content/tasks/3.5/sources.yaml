- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: best-practices
  title: Claude Code docs, Best practices
  url: https://code.claude.com/docs/en/best-practices
- id: prompting
  title: Claude docs, Prompting best practices
  url: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
