- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: prompting
  title: Claude docs, Prompting best practices
  url: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
- id: prompting-sonnet
  title: Claude docs, Prompting Claude Sonnet 5
  url: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/prompting-claude-sonnet-5
- id: code-review
  title: Claude Code docs, Code Review
  url: https://code.claude.com/docs/en/code-review
