version: 2
project_name: undercup

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    ignore:
      - { goos: windows, goarch: arm64 }
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
    files: [README*, docs/*.md]

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    description: Dice games of bluff, played over SSH
    maintainer: The undercup maintainers
    section: games
    dependencies: [passwd]
    contents:
      - { src: deploy/undercup.service, dst: /usr/lib/systemd/system/undercup.service }
      - { src: deploy/undercup.env, dst: /etc/default/undercup, type: config|noreplace }
      - { src: deploy/admins, dst: /etc/undercup/admins, type: config|noreplace }
      - { src: docs/*.md, dst: /usr/share/doc/undercup/ }
    scripts:
      postinstall: deploy/postinstall.sh
      preremove: deploy/preremove.sh
      postremove: deploy/postremove.sh

snapshot:
  version_template: "{{ .Version }}-snapshot.{{ .ShortCommit }}"
