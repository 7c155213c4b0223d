version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    depguard:
      rules:
        bridge:
          deny:
            - pkg: syscall/js
              desc: use github.com/hack-pad/safejs, which returns errors where syscall/js panics
        no-family-by-name:
          files:
            - "**/internal/{explore,follow,judge,paste,puzzle,replay,runner,wire}/**"
            - "**/wasm/**"
            - "!$test"
          deny:
            - pkg: github.com/noripan/noripan/engine/internal/problems/
              desc: only problems/list.go names a family
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
