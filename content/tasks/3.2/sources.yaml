- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: skills
  title: Claude Code docs, Extend Claude with skills
  url: https://code.claude.com/docs/en/skills
- id: headless
  title: Claude Code docs, Run Claude Code programmatically
  url: https://code.claude.com/docs/en/headless
