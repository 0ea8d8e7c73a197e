- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: define-tools
  title: Claude docs, Define tools
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
- id: prompting
  title: Claude docs, Prompting best practices
  url: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
- id: writing-tools
  title: Anthropic, Writing effective tools for AI agents
  url: https://www.anthropic.com/engineering/writing-tools-for-agents
