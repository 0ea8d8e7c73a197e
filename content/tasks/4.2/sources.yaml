- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: define-tools
  title: Claude docs, Define tools
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
- id: prompting
  title: Claude docs, Prompting best practices
  url: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
