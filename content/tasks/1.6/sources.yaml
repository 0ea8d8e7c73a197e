- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: prompting
  title: Claude docs, Prompting best practices
  url: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
- id: effective-agents
  title: Anthropic, Building effective agents
  url: https://www.anthropic.com/engineering/building-effective-agents
- id: research-system
  title: Anthropic, How we built our multi-agent research system
  url: https://www.anthropic.com/engineering/multi-agent-research-system
