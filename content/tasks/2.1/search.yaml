start:
  - bot called the invoice tool for a refund question
  - agent answered wrongly because it queried the wrong billing function
  - model seems to flip a coin between two tools
what-claude-sees:
  - how does the llm decide which function to call
  - can the model read my tool source code or comments
  - what parts of a tool definition reach the model
  - why is there no error when the wrong tool is picked
  - is a one line tool description enough
  - what information drives tool selection
write-a-description:
  - how do i write a good tool description
  - what should a function docstring for an llm include
  - how long should the text describing a tool be
  - should i list input formats example queries and edge cases
  - how to say when not to use a tool
  - is there a template or checklist for documenting tools
  - model passes ids in the wrong format to my tool
lookalike-tools:
  - agent keeps confusing two similar tools
  - how do i disambiguate functions with overlapping purposes
  - should i rename a tool with a vague name
  - analyze_content and analyze_document get mixed up
  - how can i tell whether two descriptions are distinct enough
  - uploaded pdfs are misrouted to the web results tool
split-a-catch-all:
  - one generic tool or several specific ones
  - my do everything tool returns something different each time
  - when should i break up a multipurpose function
  - is a free text instruction parameter a bad design
  - how granular should my tools be
  - is it fine to group operations under an action parameter
system-prompt-keywords:
  - descriptions are clear but it still picks the wrong tool
  - can system prompt wording bias tool selection
  - one particular word always triggers the same function
  - tool routing regressed after we edited the instructions
  - model overuses a tool after i wrote critical you must
  - what is a keyword sensitive instruction
first-fix:
  - what should i try first when calls are misrouted
  - few shot examples or better descriptions for wrong tool picks
  - should i build a routing layer in front of my tools
  - is merging two confusable tools a good idea
  - cheapest way to improve tool selection accuracy
  - when does consolidating tools pay off
rule:
  - how do i design tools that an llm uses correctly
  - why does my agent choose the wrong tool
  - best practices for tool names and interfaces
  - what makes function selection reliable
