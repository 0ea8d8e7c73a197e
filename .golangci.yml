version: "2"

run:
  tests: true
  build-tags:
    - runtimes

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - durationcheck
    - errname
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - thelper
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        # Printing goes to a builder, to a tabwriter whose Flush is checked, or to stderr.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        # Nothing is lost if closing fails after a read.
        - (io/fs.File).Close
        - (*database/sql.Rows).Close
    gocognit:
      min-complexity: 25

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
