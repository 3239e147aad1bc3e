version: 1
families:
- id: everyday-go-tool-recipe
  origin: recalled
  cause: missing_command
  command: make generate
  vars: &go {tool: [golangci-lint, goimports, stringer, gopls, govulncheck, staticcheck, gofumpt, dlv, air, mockgen, swag, sqlc, goose, templ, wire, gotestsum, ginkgo, protoc-gen-go, protoc-gen-go-grpc, controller-gen], package: ["github.com/golangci/golangci-lint/v2/cmd/golangci-lint@latest", "golang.org/x/tools/cmd/goimports@latest", "golang.org/x/tools/cmd/stringer@latest", "golang.org/x/tools/gopls@latest", "golang.org/x/vuln/cmd/govulncheck@latest", "honnef.co/go/tools/cmd/staticcheck@latest", "mvdan.cc/gofumpt@latest", "github.com/go-delve/delve/cmd/dlv@latest", "github.com/air-verse/air@latest", "go.uber.org/mock/mockgen@latest", "github.com/swaggo/swag/cmd/swag@latest", "github.com/sqlc-dev/sqlc/cmd/sqlc@latest", "github.com/pressly/goose/v3/cmd/goose@latest", "github.com/a-h/templ/cmd/templ@latest", "github.com/google/wire/cmd/wire@latest", "gotest.tools/gotestsum@latest", "github.com/onsi/ginkgo/v2/ginkgo@latest", "google.golang.org/protobuf/cmd/protoc-gen-go@latest", "google.golang.org/grpc/cmd/protoc-gen-go-grpc@latest", "sigs.k8s.io/controller-tools/cmd/controller-gen@latest"]}
  log: |
    go mod download
    {{tool}} ./...
    »/bin/sh: 1: {{tool}}: not found
    make: *** [Makefile:{{n}}: generate] Error 127
  fix: ["go install {{package}}"]
- {id: everyday-go-tool-shell, origin: recalled, cause: missing_command, command: "{{tool}}", vars: *go, log: "»zsh: command not found: {{tool}}", fix: ["go install {{package}}"]}
- {id: everyday-go-tool-script, origin: recalled, cause: missing_command, command: ./hack/verify.sh, vars: *go, log: "go version go1.{{n}}.1 linux/amd64\n»./hack/verify.sh: line {{n}}: {{tool}}: command not found", fix: ["go install {{package}}"]}
- {id: everyday-go-tool-exec, origin: recalled, cause: missing_command, command: make tools, vars: *go, log: "Checking {{app}}\n»make[1]: {{tool}}: No such file or directory\nmake[1]: Leaving directory '{{ws}}'", fix: ["go install {{package}}"]}
- {id: everyday-go-tool-generate, origin: recalled, cause: missing_command, command: go generate ./internal/..., vars: *go, log: "»internal/{{app}}/gen.go:{{n}}: running \"{{tool}}\": exec: \"{{tool}}\": executable file not found in $PATH", fix: ["go install {{package}}"]}
- id: everyday-rust-tool-script
  origin: recalled
  cause: missing_command
  command: ./build.sh
  vars: &rust {tool: [wasm-pack, trunk, mdbook, cbindgen, sccache, sqlx, diesel, wasm-bindgen, bindgen], package: ["wasm-pack", "trunk", "mdbook", "cbindgen", "sccache", "sqlx-cli", "diesel_cli", "wasm-bindgen-cli", "bindgen-cli"]}
  log: |
    Finished `release` profile [optimized] target(s) in {{n}}.{{n2}}s
    »./build.sh: line {{n}}: {{tool}}: command not found
  fix: ["cargo install {{package}}"]
- {id: everyday-rust-tool-npm, origin: recalled, cause: missing_command, command: npm run wasm, vars: *rust, log: "> {{tool}} build\n»sh: 1: {{tool}}: not found", fix: ["cargo install {{package}}"]}
- {id: everyday-rust-subcommand, origin: recalled, cause: missing_command, command: make check, vars: {tool: ["watch", "nextest", "audit", "deny", "make", "tarpaulin", "llvm-cov", "expand", "insta", "chef"]}, log: "cargo {{tool}}\n»error: no such command: `{{tool}}`\nhelp: view all installed commands with `cargo --list`", fix: ["cargo install cargo-{{tool}}"]}
- id: everyday-pnpm-skipped-build
  origin: recalled
  cause: missing_dependency
  command: pnpm install && pnpm test
  vars: &native {dep: [better-sqlite3, bcrypt, sqlite3, sharp, canvas]}
  log: |
    »Ignored build scripts: {{dep}}. Run "pnpm approve-builds" to pick which dependencies should be allowed to run scripts.
    Done in {{n}}s
    »Error: Could not locate the bindings file. Tried:
     → {{ws}}/node_modules/.pnpm/{{dep}}@{{ver}}/node_modules/{{dep}}/build/Release/addon.node
  fix: ["pnpm approve-builds {{dep}}"]
- {id: everyday-pnpm-strict-builds, origin: recalled, cause: missing_dependency, command: pnpm install, vars: *native, fix: ["pnpm approve-builds {{dep}}"],
   log: "» ERR_PNPM_IGNORED_BUILDS  Ignored build scripts: {{dep}}@{{ver}}\nRun \"pnpm approve-builds\" to pick which dependencies should be allowed to run scripts."}
- {id: everyday-npm-skipped-scripts, origin: recalled, cause: missing_dependency, command: npm rebuild && npm test, vars: *native, fix: ["npm install-scripts approve {{dep}}"],
   log: "»npm warn install-scripts 1 package has install scripts not covered by allowScripts: {{dep}}@{{ver}}\nrebuilt dependencies successfully\n»Error: Cannot find module '../build/Release/addon.node'"}
- {id: everyday-git-ref-lock, origin: recalled, cause: stale_lock, command: git fetch, vars: {lock: [refs/remotes/origin/main, HEAD, packed-refs, config]}, fix: ["rm {{ws}}/.git/{{lock}}.lock"],
   log: "»error: cannot lock ref: Unable to create '{{ws}}/.git/{{lock}}.lock': File exists.\nAnother git process seems to be running in this repository"}
- {id: everyday-formatter-hook, origin: recalled, cause: code_error, command: pre-commit run --all-files, vars: {hook: [black, ruff-format, end-of-file-fixer, prettier]},
   log: "check yaml....................Passed\n{{hook}}....................Failed\n- hook id: {{hook}}\n»- files were modified by this hook"}
- id: everyday-apk-without-index
  origin: recalled
  cause: package_index
  command: apk add {{package}}
  vars: {package: [git, curl, bash, openssh, make]}
  log: |
    »WARNING: opening from cache https://mirror.example/alpine/v3.{{n}}/main: No such file or directory
    ERROR: unable to select packages:
      {{package}} (no such package):
        required by: world[{{package}}]
  fix: [sudo apk update]
- {id: everyday-native-build-needs-git, origin: recalled, cause: missing_command, command: "{{install}}", fix: [sudo apt-get install -y git],
   vars: {install: [npm ci, yarn install, bundle install, pip install -r requirements.txt], said: ["npm error syscall spawn git\nnpm error enoent An unknown git error occurred", "error Couldn't find the binary git", "You need to install git to be able to use gems from git repositories.", "ERROR: Cannot find command 'git' - do you have 'git' installed and in your PATH?"]},
   log: "»{{said}}"}
- {id: everyday-container-stopped, origin: recalled, cause: service_not_ready, command: "docker exec {{app}}-db pg_isready", fix: ["docker start {{app}}-db"],
   log: "»Error response from daemon: Container {{app}}-db is not running"}
- {id: everyday-cargo-offline, origin: recalled, cause: missing_dependency, command: cargo test --frozen, fix: [cargo fetch], vars: {crate: [serde, itoa, libc]},
   log: "»error: failed to download `{{crate}} v{{ver}}`\nCaused by:\n  attempting to make an HTTP request, but --frozen was specified"}
- {id: everyday-mise-untrusted, origin: recalled, cause: config_invalid, command: mise run test, fix: [mise trust],
   log: "mise ERROR error parsing config file: {{ws}}/mise.toml\n»mise ERROR Config files in {{ws}}/mise.toml are not trusted.\nTrust them with `mise trust`."}
