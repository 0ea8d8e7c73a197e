format: 1
domains:
  - id: 2
    title: Tool Design & MCP Integration
    weight: 18
    items: 11
    tasks:
      - {id: "2.2", title: Structured errors}
scenarios:
  - id: support
    title: Customer Support Resolution Agent
    brief: >-
      You run a support agent built on the Agent SDK. It takes returns, billing disputes and account trouble, often
      vaguely described, and reaches the shop through four MCP tools: `get_customer`, `lookup_order`, `process_refund`
      and `escalate_to_human`. It should settle at least 80% of cases at first contact, and hand over the right ones.
  - id: codegen
    title: Code Generation with Claude Code
    brief: >-
      Your team writes, refactors, debugs and documents its code with Claude Code. You look after how it is set up:
      the CLAUDE.md files, the shared commands and skills, and the habits that decide when to plan before editing.
  - id: research
    title: Multi-Agent Research System
    brief: >-
      You are building a research system on the Agent SDK. A coordinator hands work to four subagents: one searches
      the web, one analyses documents, one synthesises the findings and one writes the report. Every report must cite
      its sources.
  - id: productivity
    title: Developer Productivity with Claude
    brief: >-
      You are building an assistant on the Agent SDK that helps engineers find their way through unfamiliar and legacy
      code, writes boilerplate and takes on chores. It has Read, Write, Bash, Grep and Glob, and some MCP servers.
  - id: ci
    title: Claude Code for Continuous Integration
    brief: >-
      Claude Code runs in your pipeline with nobody watching. It reviews changes, writes tests and comments on pull
      requests. Developers will only read its feedback if they can act on it and false alarms are rare.
  - id: extraction
    title: Structured Data Extraction
    brief: >-
      You use Claude to turn free-form documents into JSON that is checked against a schema and fed to other systems.
      The values must be accurate, and odd or incomplete documents must not break what lies downstream.
