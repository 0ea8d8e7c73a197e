start:
  - mcp server works for me but not for my coworker
  - new hire cloned the repo and cannot reach the issue tracker
  - claude asks my teammate to paste the ticket
project-or-user:
  - how do i share an mcp server with the whole team
  - where do i put a personal or experimental server
  - which config file holds mcp servers
  - how to make a server available in all my repos
  - should mcp json be checked into version control
  - can i define servers in settings json or claude md
three-scopes:
  - what is the default scope of claude mcp add
  - local versus project versus user scope for servers
  - same server name in two configs so which takes precedence
  - my private entry overrides the team mcp config
  - do project servers need approval in headless mode
  - sdk is not loading the servers from my repo
keep-secrets-out:
  - how do i keep api keys out of the mcp config
  - each dev needs their own credentials for a shared server
  - what is the syntax for env var expansion in mcp json
  - i accidentally committed a token in the server config
  - what happens when the environment variable is not set
  - how do i give ci a password for an mcp server
all-tools-at-once:
  - can claude use multiple mcp servers at the same time
  - when are tools from a server discovered
  - do i need to switch or route between connected servers
  - my mcp tool is not showing up in the list
  - how do i check which servers are connected
  - are personal and team servers both active in one session
resources:
  - difference between mcp resources and tools
  - agent wastes calls exploring which tables exist
  - how do i expose a database schema or docs catalog
  - how to cut down exploratory calls with a content index
  - how can i attach server content with an at mention
  - what are mcp prompts templates and subscriptions
  - can a resource modify data or is it read only
losing-to-grep:
  - claude ignores my mcp tool and uses the built in one
  - how do i get my custom code search adopted
  - should i disable grep so that my server gets used
  - server is connected and healthy but never called
  - is there a length limit on mcp descriptions
  - how to advertise what my tool does better than text search
build-or-adopt:
  - should i write my own mcp server or use an existing one
  - is an off the shelf jira integration good enough
  - when is a custom server worth building
  - open source server covers most of our needs so should we fork
  - are third party mcp servers safe to trust
  - build versus buy for an in house workflow integration
rule:
  - how do i set up mcp servers in claude code
  - how to connect external systems to my coding assistant
  - best practices for mcp configuration on a team
  - what should i know about integrating model context protocol servers
