version: "2"

formatters:
  enable: [gofmt]

linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, intrange, misspell, modernize, nolintlint, testifylint, unconvert, unparam, usetesting]
  settings:
    # Imports run one way: server → session → store → lobby → bot → rules.
    depguard:
      rules:
        rules:
          files: ["**/rules/**", "!$test"]
          deny:
            - { pkg: undercup/bot, desc: rules know nothing above them }
            - { pkg: math/rand, desc: rules have no randomness of their own }
            - { pkg: time, desc: rules have no clock }
            - { pkg: os, desc: rules do no I/O }
        below-lobby:
          files: ["**/rules/**", "**/bot/**", "!$test"]
          deny:
            - { pkg: undercup/lobby, desc: imports run one way }
        below-store:
          files: ["**/rules/**", "**/bot/**", "**/lobby/**", "!$test"]
          deny:
            - { pkg: undercup/store, desc: the lobby declares the storage that it needs }
        below-session:
          files: ["**/rules/**", "**/bot/**", "**/lobby/**", "**/store/**", "!$test"]
          deny:
            - { pkg: undercup/session, desc: imports run one way }
            - { pkg: undercup/server, desc: imports run one way }
        session:
          files: ["**/session/**", "!$test"]
          deny:
            - { pkg: undercup/server, desc: imports run one way }
            - { pkg: charm.land/wish, desc: only server knows Wish }
        bubbletea:
          files: ["!**/session/**", "!**/tools/**"]
          deny:
            - { pkg: charm.land/bubbletea, desc: only session knows Bubble Tea }
  exclusions:
    presets: [std-error-handling]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
