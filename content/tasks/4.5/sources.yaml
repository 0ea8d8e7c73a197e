- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: batch-processing
  title: Claude docs, Batch processing
  url: https://platform.claude.com/docs/en/build-with-claude/batch-processing
- id: context-windows
  title: Claude docs, Context windows
  url: https://platform.claude.com/docs/en/build-with-claude/context-windows
