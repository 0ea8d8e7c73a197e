start:
  - assistant opens hundreds of files to find one error string
  - agent reads the entire project before answering a simple question
  - context fills with irrelevant source files during a lookup
grep-or-glob:
  - when should i use grep versus glob
  - how do i find files by name or extension
  - which tool searches for text inside source code
  - how to locate where an error message is thrown
  - list all test files matching a wildcard pattern
  - searching filenames for a function finds nothing
  - how do i limit a content search to certain file types
read-write-edit:
  - difference between the edit and write tools
  - agent wiped my file while adding a single line
  - does write append or overwrite
  - which tool is best for a small targeted change
  - how does old_string matching work
  - which built in tool creates a brand new file
edit-not-unique:
  - edit fails because the text appears multiple times
  - what is the fallback when there is no unique anchor
  - how do i replace every occurrence in a file
  - string to replace was not found in the file
  - how to change just one of several duplicate lines
  - when should i read and then rewrite the whole file
explore-stepwise:
  - how should an agent get to know an unfamiliar repo
  - should it read all the files up front
  - how do i trace a request flow through the code
  - where to start when figuring out how a feature works
  - how to follow imports incrementally from a search hit
  - trail goes cold at an event or message queue
through-wrappers:
  - how do i find all usages of a reexported function
  - grep misses callers that use an alias
  - function looked like dead code but changing it broke things
  - how to track references through barrel or index files
  - find every call site when a helper is wrapped and renamed
  - how do i know i have found all the callers
where-bash-fits:
  - when should the agent use the shell instead of dedicated tools
  - which tool runs tests builds and git commands
  - is sed okay instead of the edit tool
  - why are glob and grep missing from my transcripts
  - grep does not find matches in gitignored files
  - glob only returns the first 100 results
rule:
  - what are the built in tools in claude code
  - which file tool should i use for which job
  - how does claude navigate and modify a codebase
  - best practices for searching and editing code with an agent
