version: "3"

vars:
  VERSION:
    sh: git describe --tags --match 'v*' --dirty 2>/dev/null || echo "v0.0.0+$(git rev-parse --short HEAD 2>/dev/null || echo local)"
  BUILD: CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X dango/model/front/cli.version={{.VERSION}}"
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

  train:
    desc: Train a network for Go from nothing, with TEACHER=FILE; SHRINK=100 makes it a trial, and a stopped run resumes
    requires: {vars: [TEACHER]}
    cmds:
      - {task: train:round, vars: {ROUND: 1, FILES: 10, SHAPE: 6 32, STEPS: 900, RATES: 0.007 0.003}}
      - {task: train:round, vars: {ROUND: 2, FILES: 200, SHAPE: 6 48, STEPS: 6000, RATES: 0.005 0.003, PARENT: training/go/1.bin.gz}}
      - {task: train:round, vars: {ROUND: 3, FILES: 2000, SHAPE: 10 64, STEPS: 30000, RATES: 0.003 0, PARENT: training/go/2.bin.gz}}

  train:helper:
    desc: Build the static program that plays the training games for Go
    cmd: CGO_ENABLED=0 go build -o training/go/helper ./model/engine/weiqi/train

  train:round:
    desc: Make samples and train one network for Go; docs/dev/training.md has the variables
    requires: {vars: [TEACHER, ROUND, FILES, SHAPE, STEPS, RATES]}
    status: ["test -f training/go/{{.ROUND}}.bin.gz"]
    vars: {SHRINK: "{{.SHRINK | default 1}}"}
    env:
      # Else glibc hands every large tensor back to the system, and gets it again in small pages.
      GLIBC_TUNABLES: glibc.malloc.trim_threshold=4000000000:glibc.malloc.mmap_threshold=1000000000:glibc.malloc.arena_max=1:glibc.malloc.hugetlb=1
      PYTHONDONTWRITEBYTECODE: "1"
    cmds:
      - task: train:helper
      - >-
        python3 model/engine/weiqi/train/train.py training/go/{{.ROUND}}.bin.gz --helper training/go/helper --teacher {{q .TEACHER}}
        --samples training/go/samples --files {{max 1 (div .FILES .SHRINK)}} --seed {{.ROUND}} --shape {{.SHAPE}}
        --steps {{max 1 (div .STEPS .SHRINK)}} --rates {{.RATES}}
        {{if .RECORDS}}--records {{q .RECORDS}}{{end}} {{if .PARENT}}--parent {{q .PARENT}}{{end}} {{if .MINUTES}}--minutes {{.MINUTES}}{{end}}

  train:five:
    desc: Train the five-in-a-row network from nothing; a stopped run resumes
    cmd: go run ./model/engine/goban/train -dir training -o model/engine/goban/five/nnue/weights.bin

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
      # The licences of what is compiled in ask for their notices to travel with it.
      - |
          modules=$(for os in linux darwin windows; do GOOS=$os go list -deps -f '{{"{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}"}}' .; done | sort -u)
          for module in $modules; do
            dir=$(go list -m -f '{{"{{.Dir}}"}}' "$module")
            printf '\n==== %s (its source is at https://%s)\n\n' "$module" "$module"
            find "$dir" -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -path '*/gofont/ttfs/README' \) ! -name '*.go' -exec cat {} +
          done > dist/stage/NOTICES.txt
          { printf '\n==== Go\n\n'; cat "$(go env GOROOT)/LICENSE"; } >> dist/stage/NOTICES.txt
      - for: [bash, zsh, fish, powershell]
        cmd: dist/stage/host completion {{.ITEM}} > dist/stage/completions/dango.{{.ITEM}}

  dist:archive:
    internal: true
    vars:
      NAME: dango-{{.OS}}-{{.ARCH}}
    cmds:
      - GOOS={{.OS}} GOARCH={{.ARCH}} {{.BUILD}} -o dist/stage/{{.NAME}}/ .
      - cp -R README.md docs dist/stage/NOTICES.txt dist/stage/completions dist/stage/{{.NAME}}/
      - |
          cd dist/stage
          if [ {{.OS}} = windows ]; then zip -qr ../{{.NAME}}.zip {{.NAME}}; else tar czf ../{{.NAME}}.tar.gz {{.NAME}}; fi
