start:
  - devs muted our pull request bot because it is so noisy
  - review prompt works on my laptop but is useless in the pipeline
  - automated pr feedback is a repetitive wall of text
print-mode:
  - ci job hangs forever waiting for input
  - how do i run claude code headless from a script
  - what does the -p flag do
  - github actions step gets stuck until it times out
  - is there a batch flag or environment variable for unattended runs
  - cap the turns and spend of an automated cli run
  - does the exit code fail the build when bugs are found
  - pipe a diff into claude from jenkins or cron
json-findings:
  - how do i get machine readable output from the claude cli
  - post review results as inline pr comments automatically
  - regex that parses the review text keeps breaking
  - difference between the output-format and json-schema flags
  - cli returns json but the result is still free text
  - get file line and severity fields for each issue in ci
  - structured_output is missing from the pipeline response
claude-md:
  - how do i give the ci run our project conventions
  - pipeline generates trivial low value tests
  - generated tests ignore our fixtures and reinvent mocks
  - where do review criteria go for an automated build
  - does headless mode read claude.md
  - bare flag makes the job lose our standards
  - teach the pr bot what a useful test looks like
separate-reviewer:
  - should the pipeline review code in the session that wrote it
  - ci bot always approves its own patch
  - is it bad to use continue for the review step
  - run generation and checking as two isolated cli calls
  - does the ci reviewer need a different model or machine
  - build job rubber stamps the fix it just made
re-review:
  - bot posts the same comments again on every push
  - how do i stop repeat feedback after new commits
  - make the reviewer remember what it flagged last run
  - should i only review the latest commit to avoid spam
  - dedupe pr remarks that are worded differently each time
  - report only new or unresolved issues on a rerun
  - reviewer keeps nagging about things we already addressed
existing-tests:
  - claude suggests test cases we already have
  - how do i avoid redundant generated tests in ci
  - should i include the current test suite in the prompt
  - is a coverage number enough to prevent overlapping tests
  - get proposals only for untested scenarios
  - telling it to avoid duplicate tests changes nothing
rule:
  - how do i integrate claude code into a ci cd pipeline
  - best practices for automated pull request review
  - what does an unattended claude run need to work well
  - set up test generation and code review in github actions
