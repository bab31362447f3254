# GoReleaser 2.11.2. `goreleaser release --snapshot --clean` builds every archive into dist/.
version: 2
project_name: triumph

before:
  hooks:
    - bash .ci/notices .notices.txt

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, windows, darwin]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    # No -H windowsgui: the terminal commands need their console.
    ldflags: ["-s -w -X triumph/game/internal/version.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - README.md
      - config.toml
      - docs
      - src: .notices.txt
        dst: THIRD_PARTY_NOTICES.txt

snapshot:
  version_template: "{{ .Version }}-{{ .ShortCommit }}"

changelog:
  disable: true

release:
  disable: true
