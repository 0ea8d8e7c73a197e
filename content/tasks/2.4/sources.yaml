- id: guide
  title: Claude Certified Architect – Foundations, Exam Guide v1.0 (July 2026)
- id: code-mcp
  title: Claude Code docs, MCP
  url: https://code.claude.com/docs/en/mcp
- id: debug-config
  title: Claude Code docs, Debug your configuration
  url: https://code.claude.com/docs/en/debug-your-config
- id: sdk-mcp
  title: Agent SDK docs, MCP
  url: https://code.claude.com/docs/en/agent-sdk/mcp
- id: mcp-resources
  title: MCP specification 2026-07-28, Resources
  url: https://modelcontextprotocol.io/specification/2026-07-28/server/resources
