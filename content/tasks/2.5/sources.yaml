- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: tools-reference
  title: Claude Code docs, Tools reference
  url: https://code.claude.com/docs/en/tools-reference
- id: changelog
  title: Claude Code docs, Changelog
  url: https://code.claude.com/docs/en/changelog
