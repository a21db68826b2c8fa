version: "3"

vars:
  VERSION:
    sh: git describe --tags --match 'v*' --dirty 2>/dev/null || echo "v0.0.0+$(git rev-parse --short HEAD 2>/dev/null || echo local)"
  BUILD: CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X dango/model/cli.version={{.VERSION}}"
  # The tools are run by version, so they stay out of go.mod.
  LINTER: go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2
  NFPM: go run github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0

tasks:
  default:
    silent: true
    cmd: task --list

  run:
    desc: Play; arguments follow --, as in "task run -- go 9"
    interactive: true
    cmd: go run . {{.CLI_ARGS}}

  build:
    desc: Build the static binary
    cmd: "{{.BUILD}} -o dango{{exeExt}} ."

  test:
    desc: Run the tests
    cmd: go test ./... {{.CLI_ARGS}}

  lint:
    desc: Run go vet and golangci-lint
    cmds:
      - go vet ./...
      - "{{.LINTER}} run ./..."

  bench:
    desc: Run the benchmarks, one package at a time
    cmd: go test -p 1 -run '^$' -bench . -benchmem ./... {{.CLI_ARGS}}

  fuzz:
    desc: Run every fuzz target for TIME (default 5m)
    cmd: |
      for package in $(go list ./...); do
        for target in $(go test -list '^Fuzz' "$package" | grep '^Fuzz' || true); do
          go test -run '^$' -fuzz "^$target\$" -fuzztime {{.TIME | default "5m"}} "$package"
        done
      done

  train:five:
    desc: Train the five-in-a-row network from nothing; a stopped run resumes
    cmd: go run ./model/engine/five/train -dir training -o model/engine/five/nnue/weights.bin

  dist:
    desc: Make the archives and Debian packages in dist/ (needs tar, gzip and zip)
    cmds:
      - rm -rf dist
      - task: dist:manual
      - for:
          matrix: {OS: [linux, darwin, windows], ARCH: [amd64, arm64]}
        task: dist:archive
        vars: {OS: "{{.ITEM.OS}}", ARCH: "{{.ITEM.ARCH}}"}
      - for: [amd64, arm64]
        cmd: VERSION={{.VERSION}} ARCH={{.ITEM}} {{.NFPM}} package --config .ci/nfpm.yml --packager deb --target dist
      - rm -rf dist/stage

  dist:manual:
    internal: true
    cmds:
      - mkdir -p dist/stage/completions
      - "{{.BUILD}} -o dist/stage/host ."
      - dist/stage/host man | gzip -9n > dist/stage/dango.6.gz
      - for: [bash, zsh, fish, powershell]
        cmd: dist/stage/host completion {{.ITEM}} > dist/stage/completions/dango.{{.ITEM}}

  dist:archive:
    internal: true
    vars:
      NAME: dango-{{.OS}}-{{.ARCH}}
    cmds:
      - GOOS={{.OS}} GOARCH={{.ARCH}} {{.BUILD}} -o dist/stage/{{.NAME}}/ .
      - cp -R README.md docs dist/stage/completions dist/stage/{{.NAME}}/
      - |
          cd dist/stage
          if [ {{.OS}} = windows ]; then zip -qr ../{{.NAME}}.zip {{.NAME}}; else tar czf ../{{.NAME}}.tar.gz {{.NAME}}; fi
