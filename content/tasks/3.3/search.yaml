start:
  - infrastructure guidelines get loaded when i only touch frontend styles
  - most of our instructions are irrelevant to the file being edited
  - paying tokens for sql conventions on a tiny css change
paths-frontmatter:
  - how do i apply a rule only to certain files
  - load conventions conditionally depending on what is being edited
  - what is the yaml header syntax for a scoped rule
  - moved text into the rules folder but it still always loads
  - restrict infra guidelines to the terraform directory
  - cut token usage by loading only the relevant conventions
  - what happens if a rule has no paths field
globs:
  - what is the difference between single and double star wildcards
  - my pattern misses files in nested subdirectories
  - how do i match every test file by extension
  - can one rule have multiple file patterns
  - yaml parse error on an unquoted asterisk in paths
  - match both ts and tsx recursively
  - rule fires on the wrong files because the wildcard is too broad
when-it-loads:
  - what triggers a path scoped rule to activate
  - scoped rule about git never kicks in
  - does mentioning a topic in my prompt load the matching rule
  - do conditional rules fire on reading or only on writing
  - what if two rules match the same file
  - file specific conventions vanish after compacting
  - rule is ignored when no source file is touched
scattered-files:
  - same conventions for test files spread all over the codebase
  - should i put a claude.md in every subfolder or use a glob
  - specs are colocated with components and need one shared style
  - tired of duplicating the same instructions across dozens of directories
  - when is a per folder memory file better than a pattern rule
  - new directories keep missing our testing guidelines
sections-and-skills:
  - claude mixes up conventions from different parts of the codebase
  - why not just organize the root file with section headers
  - should per language coding style be a skill or a path rule
  - apply the right conventions automatically without relying on inference
  - backend style leaks into the wrong kind of file
  - are scoped rules deterministic or does the model choose
rule:
  - what are path specific rules in claude code
  - how do i give different file types different coding standards
  - when should i use glob scoped instructions
  - overview of conditional convention loading in a repo
