version: 2
project_name: snake

builds:
  - env: [CGO_ENABLED=0] # Static, and about a millisecond quicker to start.
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]

snapshot:
  version_template: "{{ if eq .Tag \"v0.0.0\" }}0.1.0{{ else }}{{ incpatch .Version }}{{ end }}-snapshot"

archives:
  - format_overrides:
      - goos: windows
        formats: [zip]
    files: [README.md, CHANGELOG.md, docs/*, examples/**/*, examples/*]

# bsdgames has /usr/games/snake and snake.6, so ours are /usr/bin/snake and snake.1.
nfpms:
  - package_name: snake-terminal
    description: The classic console game, with maps, duels, autopilots and an x-ray for teaching
    maintainer: The snake maintainers
    section: games
    formats: [deb]
    bindir: /usr/bin
    contents:
      - src: docs/snake.1
        dst: /usr/share/man/man1/snake.1
      - src: "*.md"
        dst: /usr/share/doc/snake-terminal/
      - src: docs/*
        dst: /usr/share/doc/snake-terminal/docs/
      - src: examples/*
        dst: /usr/share/doc/snake-terminal/examples/

changelog:
  disable: true # CHANGELOG.md has it.
