version: "2"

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
    - nilerr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        # A file that was only read, or a temporary one, has nothing to lose.
        - (*os.File).Close
        - os.Remove
        # There is nowhere to report that the terminal has gone.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    rules:
      # A Refusal is first of all an answer; its zero value allows the action.
      - linters: [errname]
        text: "`Refusal`"

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
