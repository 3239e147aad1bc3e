version: 1
families:
- id: langs-modules-sumdb-perm
  origin: recalled
  cause: permission_denied
  command: go install {{gm}}@latest
  vars:
    gm:
    - github.com/spf13/cobra
    - github.com/gin-gonic/gin
    - go.uber.org/zap
    - github.com/google/uuid
    - golang.org/x/sync
  log: |
    »go: {{gm}}@v{{ver}}: verifying module: open /go/pkg/sumdb/sum.example.org/latest: permission denied
  fix:
  - sudo chown -R $USER /go/pkg
- id: langs-modules-gobin-perm
  origin: recalled
  cause: permission_denied
  command: go install ./cmd/{{app}}
  log: |
    »go install example.com/{{app}}: copying /tmp/go-build2231/b001/exe/a.out: open {{home}}/go/bin/{{app}}: permission denied
  fix: ['sudo chown -R $USER {{home}}/go']
- id: langs-modules-modcache
  origin: recalled
  cause: permission_denied
  command: go mod tidy
  log: |
    »go: could not create module cache: mkdir {{home}}/go/pkg: permission denied
  fix:
  - sudo chown -R $USER {{home}}/go
- id: langs-modules-checksum
  origin: recalled
  cause: dependency_conflict
  command: go mod download
  vars:
    gm:
    - github.com/spf13/cobra
    - github.com/gin-gonic/gin
    - go.uber.org/zap
    - github.com/google/uuid
    - golang.org/x/sync
  log: |
    »verifying {{gm}}@v{{ver}}: checksum mismatch
    SECURITY ERROR
    This download does NOT match an earlier download recorded in go.sum.
- id: langs-modules-declares
  origin: recalled
  cause: dependency_conflict
  command: go mod tidy
  log: |
    go: example.com/Acme/log@v{{ver}}: parsing go.mod:
    »    module declares its path as: example.com/acme/log
    »            but was required as: example.com/Acme/log
- id: langs-modules-mod-vendor
  origin: recalled
  cause: missing_dependency
  command: go build -mod=vendor
  vars:
    gm:
    - github.com/spf13/cobra
    - github.com/gin-gonic/gin
    - go.uber.org/zap
    - github.com/google/uuid
    - golang.org/x/sync
  log: |
    »main.go:{{n}}:2: cannot find module providing package {{gm}}: import lookup disabled by -mod=vendor
  fix:
  - go mod vendor
- id: langs-modules-old-find
  origin: recalled
  cause: missing_dependency
  command: go build
  vars:
    gm:
    - github.com/spf13/cobra
    - github.com/gin-gonic/gin
    - go.uber.org/zap
    - github.com/google/uuid
    - golang.org/x/sync
  log: |
    »main.go:{{n}}:2: cannot find package "{{gm}}" in any of:
        /usr/local/go/src/{{gm}} (from $GOROOT)
        /go/src/{{gm}} (from $GOPATH)
  fix:
  - go mod download
- id: langs-modules-own-pkg
  origin: recalled
  cause: code_error
  command: go build ./...
  log: |
    »main.go:{{n}}:2: package {{app}}/internal/handlrs is not in std (/usr/local/go/src/{{app}}/internal/handlrs)
- id: langs-modules-cycle
  origin: recalled
  cause: code_error
  command: go vet ./...
  log: |
    package example.com/{{app}}/api
        imports example.com/{{app}}/store
    »    imports example.com/{{app}}/api: import cycle not allowed
- id: langs-modules-embed
  origin: recalled
  cause: missing_file
  command: go build
  log: |
    »web/embed.go:{{n}}:12: pattern dist/*: no matching files found
  when:
  - facts:
      files:
      - go.mod
      - web/package.json
    fix:
    - cd web && npm run build
- id: langs-modules-replace
  origin: recalled
  cause: missing_file
  command: go mod download
  log: |
    »go: example.com/shared@v0.0.0 (replaced by ../shared): reading ../shared/go.mod: open /shared/go.mod: no such file or directory
- id: langs-modules-tool-mismatch
  origin: recalled
  cause: runtime_version
  command: go test ./...
  log: |
    # internal/goarch
    »compile: version "go1.22.{{n}}" does not match go tool version "go1.21.6"
- id: langs-modules-lint-ver
  origin: recalled
  cause: runtime_version
  command: golangci-lint run
  log: |
    »Error: can't load config: the Go language version (go1.22) used to build golangci-lint is lower than the targeted Go version (1.24.1)
- id: langs-modules-lint-vcs
  origin: recalled
  cause: git_ownership
  command: golangci-lint run
  log: |
    »level=error msg="Running error: context loading failed: failed to load packages: -: error obtaining VCS status: exit status 128"
  fix:
  - instead GOFLAGS=-buildvcs=false golangci-lint run
- id: langs-modules-go-path
  origin: recalled
  cause: missing_command
  command: go mod download
  log: |
    + tar -C /usr/local -xzf go1.22.{{n}}.linux-amd64.tar.gz
    »/bin/sh: 1: go: not found
  fix:
  - instead PATH=/usr/local/go/bin:$PATH go mod download
- id: langs-modules-go-git
  origin: recalled
  cause: missing_command
  command: go get ./...
  vars:
    gm:
    - github.com/spf13/cobra
    - github.com/gin-gonic/gin
    - go.uber.org/zap
    - github.com/google/uuid
    - golang.org/x/sync
  log: |
    »go: {{gm}}@v{{ver}}: git init --bare in /go/pkg/mod/cache/vcs/{{hash}}: exec: "git": executable file not found in $PATH
  fix:
  - sudo apt-get install -y git
- id: langs-modules-generate
  origin: recalled
  cause: missing_command
  fix: ["go install go.uber.org/mock/mockgen@latest"]
  command: go generate ./...
  log: |
    »store.go:3: running "mockgen": exec: "mockgen": executable file not found in $PATH
- id: langs-modules-go-arch
  origin: recalled
  cause: platform_mismatch
  command: go version
  log: |
    »bash: /usr/local/go/bin/go: cannot execute binary file: Exec format error
- id: langs-modules-x509
  origin: recalled
  cause: network
  command: go mod download
  vars:
    gm:
    - github.com/spf13/cobra
    - github.com/gin-gonic/gin
    - go.uber.org/zap
    - github.com/google/uuid
    - golang.org/x/sync
  log: |
    »go: {{gm}}@v{{ver}}: Get "https://goproxy.example.org/{{gm}}/@v/list": tls: failed to verify certificate: x509: certificate signed by unknown authority
  fix:
  - sudo apt-get install -y ca-certificates
- id: langs-modules-stream
  origin: recalled
  cause: network
  command: go mod download
  vars:
    gm:
    - github.com/spf13/cobra
    - github.com/gin-gonic/gin
    - go.uber.org/zap
    - github.com/google/uuid
    - golang.org/x/sync
  log: |
    go: downloading {{gm}} v{{ver}}
    »go: read "https://goproxy.example.org/{{gm}}/@v/v{{ver}}.zip": stream error: stream ID {{n}}; INTERNAL_ERROR; received from peer
  retry: true
- id: langs-modules-listen
  origin: recalled
  cause: port_in_use
  command: go run ./cmd/server
  log: |
    [GIN-debug] [WARNING] Running in "debug" mode. Switch to "release" mode in production.
    »[GIN-debug] [ERROR] listen tcp :{{port}}: bind: address already in use
  fix:
  - lsof -i :{{port}}
- id: langs-modules-godotenv
  origin: recalled
  cause: missing_file
  command: go run .
  log: |
    »2024/05/12 10:04:31 Error loading .env file: open .env: no such file or directory
    exit status 1
  fix:
  - cp .env.example .env
- id: langs-modules-gomod-parse
  origin: recalled
  cause: config_invalid
  command: go build
  log: |
    go: errors parsing go.mod:
    »go.mod:{{n}}: unknown directive: <<<<<<<
- id: langs-modules-race
  origin: recalled
  cause: code_error
  command: go test -race ./...
  vars:
    cls:
    - Order
    - Invoice
    - Account
    - Session
    - Report
  log: |
    WARNING: DATA RACE
    Write at 0x00c0001a4018 by goroutine {{n}}:
    --- FAIL: Test{{cls}}Cache (0.02s)
    »    testing.go:1398: race detected during execution of test
- id: langs-modules-space
  origin: recalled
  cause: resource_exhausted
  command: go build ./...
  log: |
    »compile: writing output: write $WORK/b{{n}}/_pkg_.a: no space left on device
- id: langs-modules-gpgme
  origin: recalled
  cause: missing_system_library
  command: go build ./...
  log: |
    # [pkg-config --cflags  -- gpgme]
    »Package gpgme was not found in the pkg-config search path.
    Perhaps you should add the directory containing `gpgme.pc'
  fix:
  - sudo apt-get install -y libgpgme-dev
- id: langs-modules-tidy-ok
  origin: recalled
  cause: none
  command: go mod tidy
  vars:
    gm:
    - github.com/spf13/cobra
    - github.com/gin-gonic/gin
    - go.uber.org/zap
    - github.com/google/uuid
    - golang.org/x/sync
  log: |
    go: finding module for package {{gm}}
    go: {{gm}}@v{{ver}} requires go >= 1.23; switching to go1.23.4
    go: found {{gm}} in {{gm}} v{{ver}}
- id: langs-modules-rustup-perm
  origin: recalled
  cause: permission_denied
  command: rustup update
  log: |
    info: syncing channel updates for 'stable-x86_64-unknown-linux-gnu'
    »error: could not create temp file {{home}}/.rustup/tmp/{{hash}}_file: Permission denied (os error 13)
  fix:
  - sudo chown -R $USER {{home}}/.rustup
- id: langs-modules-usr-cargo
  origin: recalled
  cause: permission_denied
  command: cargo build
  vars:
    cr8:
    - serde
    - tokio
    - clap
    - anyhow
    - regex
    - rand
  log: |
    warning: failed to write cache, path: /usr/local/cargo/registry/index/{{hash}}/.cache, error: Permission denied (os error 13)
    »error: failed to open `/usr/local/cargo/registry/cache/{{hash}}/{{cr8}}-{{ver}}.crate`
    Caused by:
    »  Permission denied (os error 13)
  fix:
  - sudo chown -R $USER /usr/local/cargo/registry
- id: langs-modules-ws-perm
  origin: recalled
  cause: permission_denied
  command: cargo check
  log: |
    »error: Permission denied (os error 13) at path "{{ws}}/targetXk3f9A"
  fix:
  - sudo chown -R $USER {{ws}}
- id: langs-modules-rust-src
  origin: recalled
  cause: missing_dependency
  log: |
    »ERROR can't load standard library from sysroot
    {{home}}/.rustup/toolchains/stable-x86_64-unknown-linux-gnu
    try installing the Rust source the same way you installed rustc
  fix:
  - rustup component add rust-src
- id: langs-modules-subcmd
  origin: recalled
  cause: missing_command
  fix: ["cargo install cargo-{{c}}"]
  command: cargo {{c}}
  vars:
    c:
    - nextest
    - watch
    - audit
    - tarpaulin
  log: |
    »error: no such command: `{{c}}`
        View all installed commands with `cargo --list`
- id: langs-modules-nightly
  origin: recalled
  cause: runtime_version
  command: cargo build
  log: |
    »error[E0554]: `#![feature]` may not be used on the stable release channel
     --> src/lib.rs:1:1
- id: langs-modules-msrv2
  origin: recalled
  cause: runtime_version
  command: cargo test
  vars:
    cr8:
    - serde
    - tokio
    - clap
    - anyhow
    - regex
    - rand
  log: |
    »error: rustc 1.78.0 is not supported by the following packages:
      {{cr8}}@{{ver}} requires rustc 1.82
    Either upgrade rustc or select compatible dependency versions with
  fix:
  - rustup update
- id: langs-modules-time
  origin: recalled
  cause: dependency_conflict
  command: cargo build
  log: |
    error[E0282]: type annotations needed for `Box<_>`
      --> {{home}}/.cargo/registry/src/{{hash}}/time-0.3.30/src/format_description/parse/mod.rs:83:9
    »   = note: this is an inference error on crate `time` caused by an API change in Rust 1.80.0; update `time` to version `>=0.3.35` by calling `cargo update`
  fix:
  - cargo update
- id: langs-modules-select
  origin: recalled
  cause: dependency_conflict
  command: cargo build
  vars:
    cr8:
    - serde
    - tokio
    - clap
    - anyhow
    - regex
    - rand
  log: |
    »error: failed to select a version for `{{cr8}}`.
    all possible versions conflict with previously selected packages.
      previously selected package `{{cr8}} v{{ver}}`
        ... which satisfies dependency `{{cr8}} = "^1"` (locked to {{ver}})
  fix:
  - cargo update
- id: langs-modules-offline
  origin: recalled
  cause: missing_dependency
  command: cargo build --offline
  vars:
    cr8:
    - serde
    - tokio
    - clap
    - anyhow
    - regex
    - rand
  log: |
    error: failed to download `{{cr8}} v{{ver}}`
    Caused by:
    »  attempting to make an HTTP request, but --offline was specified
  fix:
  - cargo fetch
- id: langs-modules-toml
  origin: recalled
  cause: config_invalid
  command: cargo build
  vars:
    cr8:
    - serde
    - tokio
    - clap
    - anyhow
    - regex
    - rand
  log: |
    »error: duplicate key `{{cr8}}` in table `dependencies`
      --> Cargo.toml:{{n}}:1
- id: langs-modules-mold
  origin: recalled
  cause: missing_command
  command: cargo build
  vars:
    l:
    - mold
    - lld
  log: |
    error: linking with `clang` failed: exit status: 1
    »  = note: clang: error: invalid linker name in argument '-fuse-ld={{l}}'
  fix:
  - sudo apt-get install -y {{l}}
- id: langs-modules-musl-gcc
  origin: recalled
  cause: missing_system_library
  command: cargo build --target x86_64-unknown-linux-musl
  log: |
    error: failed to run custom build command for `ring v0.17.8`
    »  error occurred: Failed to find tool. Is `musl-gcc` installed?
  fix:
  - sudo apt-get install -y musl-tools
- id: langs-modules-cmake-crate
  origin: recalled
  cause: missing_system_library
  command: cargo build
  log: |2
      failed to execute command: No such file or directory (os error 2)
    »  is `cmake` not installed?
      build script failed, must exit now
  fix:
  - sudo apt-get install -y cmake
- id: langs-modules-sqlx
  origin: recalled
  cause: missing_env
  command: cargo build
  log: |
    »error: set `DATABASE_URL` to use query macros online, or run `cargo sqlx prepare` to update the query cache
      --> src/db.rs:{{n}}:5
  when:
  - facts:
      files:
      - .env.example
      - Cargo.toml
    fix:
    - cp .env.example .env
- id: langs-modules-git-auth
  origin: recalled
  cause: auth_failed
  command: cargo fetch
  log: |
    error: failed to get `{{app}}-core` as a dependency of package `{{app}} v0.1.0`
    Caused by:
    »  failed to authenticate when downloading repository
      * attempted ssh-agent authentication, but no usernames succeeded: `git`
- id: langs-modules-rust-test
  origin: recalled
  cause: code_error
  command: cargo test
  log: |
    ---- tests::parses_header stdout ----
    thread 'tests::parses_header' panicked at src/lib.rs:{{n}}:9:
    »assertion `left == right` failed
      left: 3
     right: 4
    test result: FAILED. 11 passed; 1 failed; 0 ignored
- id: langs-modules-clippy-deny
  origin: recalled
  cause: code_error
  command: cargo clippy -- -D warnings
  log: |
    »error: this expression creates a reference which is immediately dereferenced by the compiler
      = note: `-D clippy::needless-borrow` implied by `-D warnings`
- id: langs-modules-ice
  origin: recalled
  cause: unknown
  command: cargo build
  log: |
    »error: the compiler unexpectedly panicked. this is a bug.
    query stack during panic:
    #0 [typeck] type-checking `run`
- id: langs-modules-panic-ok
  origin: recalled
  cause: none
  command: cargo test
  log: |
    test io::permission_denied_is_reported ... ok
    test parse::bad_input - should panic ... ok
    test result: ok. {{n}} passed; 0 failed; 0 ignored
