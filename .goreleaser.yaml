# GoReleaser 2.11.2. `goreleaser release --snapshot --clean` builds every archive and package into dist/.
version: 2
project_name: triumph

before:
  hooks:
    - bash .ci/package/prepare {{ .Version }}

builds:
  - &build
    id: triumph
    env: [CGO_ENABLED=0]
    goos: [linux, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    # No -H windowsgui: the terminal commands need their console.
    ldflags: ["-s -w -X triumph/game/internal/version.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
  - <<: *build
    id: app
    goos: [darwin]
    binary: Triumph.app/Contents/MacOS/triumph

archives:
  - id: triumph
    ids: [triumph]
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - &manual { src: .release/manual, dst: . }
  - id: app
    ids: [app]
    formats: [tar.gz]
    wrap_in_directory: true
    files:
      - *manual
      - { src: .release/Info.plist, dst: Triumph.app/Contents/Info.plist }
      - { src: .release/icons/triumph.icns, dst: Triumph.app/Contents/Resources/triumph.icns }

nfpms:
  - ids: [triumph]
    formats: [deb, rpm]
    maintainer: The Triumph project
    section: games
    description: |-
      Strategy game of the years 1936 to 1945
      An unofficial adaptation of the block wargame Triumph & Tragedy. Play against
      the computer, or with friends at one screen; it teaches the rules as you go.
    contents:
      - { src: .release/manual, dst: /usr/share/doc/triumph, type: tree }
      - { src: .ci/package/triumph.desktop, dst: /usr/share/applications/triumph.desktop }
      - { src: .ci/package/mime.xml, dst: /usr/share/mime/packages/triumph.xml }
      - { src: .release/icons/16.png, dst: /usr/share/icons/hicolor/16x16/apps/triumph.png }
      - { src: .release/icons/32.png, dst: /usr/share/icons/hicolor/32x32/apps/triumph.png }
      - { src: .release/icons/48.png, dst: /usr/share/icons/hicolor/48x48/apps/triumph.png }
      - { src: .release/icons/128.png, dst: /usr/share/icons/hicolor/128x128/apps/triumph.png }
      - { src: .release/icons/256.png, dst: /usr/share/icons/hicolor/256x256/apps/triumph.png }
    # The program opens these libraries as it runs, so no tool can find them in it.
    overrides:
      deb:
        dependencies: [libc6, libgl1, libx11-6, libxcursor1, libxext6, libxi6, libxinerama1, libxrandr2, libxrender1]
        recommends: [libasound2t64 | libasound2, xclip | xsel | wl-clipboard]
      rpm:
        dependencies:
          - libc.so.6()(64bit)
          - libGL.so.1()(64bit)
          - libX11.so.6()(64bit)
          - libXcursor.so.1()(64bit)
          - libXext.so.6()(64bit)
          - libXi.so.6()(64bit)
          - libXinerama.so.1()(64bit)
          - libXrandr.so.2()(64bit)
          - libXrender.so.1()(64bit)
        recommends: ["libasound.so.2()(64bit)", xclip]

snapshot:
  version_template: "{{ .Version }}-{{ .ShortCommit }}"

changelog:
  disable: true

release:
  disable: true
