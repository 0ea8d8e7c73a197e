- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: citations
  title: Claude docs, Citations
  url: https://platform.claude.com/docs/en/build-with-claude/citations
- id: web-search
  title: Claude docs, Web search tool
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/web-search-tool
