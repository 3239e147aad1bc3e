version: 1
families:
- id: jobs-checks-gen-go-diff
  origin: recalled
  cause: code_error
  command: make generate && git diff --exit-code
  log: |
    go generate ./...
    /home/runner/go/bin/controller-gen object:headerFile="hack/boilerplate.go.txt" paths="./..."
    »diff --git a/api/v1/zz_generated.deepcopy.go b/api/v1/zz_generated.deepcopy.go
    index 3f1c2aa..9be07d1 100644
    --- a/api/v1/zz_generated.deepcopy.go
    +++ b/api/v1/zz_generated.deepcopy.go
    @@ -{{n}},6 +{{n}},9 @@ func (in *PoolSpec) DeepCopyInto(out *PoolSpec) {
     	*out = *in
    +	if in.Timeout != nil {
    +		out.Timeout = in.Timeout.DeepCopy()
    +	}
     }

- id: jobs-checks-gen-status-dirty
  origin: recalled
  cause: code_error
  command: ./hack/verify-codegen.sh
  log: |
    Generating clientset for storage:v1alpha1
    Generating listers for storage:v1alpha1
    On branch main
    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    »	modified:   pkg/client/listers/storage/v1alpha1/volume.go

    no changes added to commit (use "git add" and/or "git commit -a")
    »Generated code is out of date. Please run hack/update-codegen.sh and commit the result.

- id: jobs-checks-gen-porcelain
  origin: recalled
  cause: code_error
  command: "if [ -n \"$(git status --porcelain)\" ]; then"
  vars: {f: [src/generated/graphql.ts, docs/reference/cli.md, THIRD_PARTY_NOTICES.txt, schema/config.schema.json], m: [Working tree is dirty after the build, Found uncommitted changes, The repository is not clean after running the generators, Files changed during the build. Did you forget to commit them?]}
  log: |
    Done in {{n}}.41s.
    » M {{f}}
    »##[error]{{m}}

- id: jobs-checks-gen-dist
  origin: recalled
  cause: code_error
  command: npm run package && ./script/check-dist
  log: |
    ncc: Version 0.38.1
    ncc: Compiling file index.js into CJS
    1204kB  dist/index.js
    1204kB  [4312ms] - ncc 0.38.1
    »Detected uncommitted changes after build. See status below:
    »diff --git a/dist/index.js b/dist/index.js
    --- a/dist/index.js
    +++ b/dist/index.js
    @@ -2841,7 +2841,7 @@ async function run() {
    -        const token = core.getInput('token');
    +        const token = core.getInput('token', { required: true });
             core.setFailed(error.message);

- id: jobs-checks-gen-tfdocs
  origin: recalled
  cause: code_error
  command: terraform-docs/gh-actions@v1
  log: |
    ##[debug]working_dir=modules/network
    ##[debug]terraform-docs markdown table --indent 2 --output-mode inject --output-file README.md modules/network
    modules/network/README.md updated successfully
    ##[debug]Added modules/network/README.md to git staging area
    »##[error]Uncommitted change(s) has been found!

- id: jobs-checks-gen-helm-docs
  origin: recalled
  cause: code_error
  command: ./scripts/check-chart-docs.sh
  log: |
    time="2025-03-11T09:14:02Z" level=info msg="Found Chart directories [charts/{{app}}]"
    time="2025-03-11T09:14:02Z" level=info msg="Generating README Documentation for chart charts/{{app}}"
    » charts/{{app}}/README.md | 3 ++-
     1 file changed, 2 insertions(+), 1 deletion(-)
    »Chart docs are stale, run 'make helm-docs' and push again

- id: jobs-checks-gen-cog
  origin: recalled
  cause: code_error
  command: "cog --check README.md docs/*.md"
  log: |
    Checking README.md
    »Checking docs/cli-reference.md  (changed)
    Checking docs/plugins.md
    »Check failed

- id: jobs-checks-gen-xtask
  origin: recalled
  cause: code_error
  command: cargo xtask codegen --check
  log: |2
       Compiling xtask v0.1.0 ({{ws}}/xtask)
        Finished `dev` profile [unoptimized + debuginfo] target(s) in {{n}}.02s
         Running `target/debug/xtask codegen --check`
    »Error: crates/syntax/src/ast/generated.rs was not up-to-date
        NOTE: run `cargo xtask codegen` locally and commit the updated files

- id: jobs-checks-gen-api-report
  origin: recalled
  cause: code_error
  command: yarn api-extractor run
  log: |
    api-extractor 7.47.0  - https://example.org/

    Using configuration from ./api-extractor.json
    Analysis will use the bundled TypeScript version 5.4.2
    »Warning: You have changed the public API signature for this project. Please copy the file "temp/{{app}}.api.md" to "etc/{{app}}.api.md", or perform a local build (which does this automatically). See the Git repo documentation for more info.

    API Extractor completed with warnings

- id: jobs-checks-gen-untracked
  origin: recalled
  cause: code_error
  command: make verify-mocks
  log: |
    mockery --config .mockery.yaml
    11 Mar 25 10:02 UTC INF Starting mockery dry-run=false version=v2.46.0
    11 Mar 25 10:02 UTC INF generating mocks for interface interface=TokenStore
    »?? internal/mocks/token_store.go
    »mocks differ from what is checked in
    make: *** [Makefile:{{n}}: verify-mocks] Error 1

- id: jobs-checks-gen-migrations
  origin: recalled
  cause: code_error
  command: python manage.py makemigrations --check --dry-run
  log: |
    »Migrations for '{{app}}':
      {{app}}/migrations/00{{n}}_alter_invoice_status.py
    »    ~ Alter field status on invoice

- id: jobs-checks-gen-openapi
  origin: recalled
  cause: code_error
  command: python scripts/export_openapi.py --check
  log: |
    Loading application...
    Collected {{n}} routes
    --- committed
    +++ generated
    @@ -412,4 +412,6 @@
             '401':
               description: Unauthorized
    +        '503':
    +          description: Service Unavailable
    »openapi.yaml does not match the code. Regenerate it with `just openapi`.

- id: jobs-checks-gen-toc
  origin: recalled
  cause: code_error
  command: ./tools/check-toc
  log: |
    Checking table of contents in {{n}} files
    docs/install.md: current
    »docs/troubleshooting.md: needs regenerating
    docs/usage.md: current

- id: jobs-checks-gen-buildifier
  origin: recalled
  cause: code_error
  command: "bazel run //:buildifier.check"
  log: |
    INFO: Analyzed target //:buildifier.check (62 packages loaded, 9113 targets configured).
    INFO: Build completed successfully, 1 total action
    INFO: Running command line: bazel-bin/buildifier.check.bash
    »./server/auth/BUILD.bazel # reformat listsort
    ./tools/defs.bzl:{{n}}: unused-variable: Variable "ctx" is unused. Please remove it.

- id: jobs-checks-gen-autofix
  origin: recalled
  cause: code_error
  command: autofix-ci/action@v1
  log: |
    Need to update 2 files.
    »packages/ui/src/Menu.tsx
    packages/ui/src/index.ts
    »##[error]✅ Autofix task started.

- id: jobs-checks-fmt-gofmt
  origin: recalled
  cause: code_error
  command: make fmtcheck
  log: |
    ==> Checking that code complies with gofmt requirements...
    »gofmt needs running on the following files:
    »./internal/{{app}}/resource_bucket.go
    You can use the command: `make fmt` to reformat code.
    make: *** [GNUmakefile:{{n}}: fmtcheck] Error 1

- id: jobs-checks-fmt-clang
  origin: recalled
  cause: code_error
  command: jidicula/clang-format-action@v4.13.0
  log: |
    Ubuntu clang-format version 18.1.3 (1ubuntu1)
    »src/net/socket.cc:{{n}}:27: error: code should be clang-formatted [-Wclang-format-violations]
      if (errno == ECONNREFUSED){
                              ^
    Failed on file: src/net/socket.cc

- id: jobs-checks-fmt-spotless
  origin: recalled
  cause: code_error
  command: ./gradlew spotlessCheck
  log: |
    > Task :core:spotlessJava
    > Task :core:spotlessJavaCheck FAILED

    FAILURE: Build failed with an exception.

    * What went wrong:
    Execution failed for task ':core:spotlessJavaCheck'.
    »> The following files had format violations:
    »      src/main/java/org/example/RetryPolicy.java
              @@ -3,7 +3,6 @@
               import·java.time.Duration;
              -import·java.util.List;
      Run './gradlew :core:spotlessApply' to fix these violations.

    BUILD FAILED in {{n}}s

- id: jobs-checks-fmt-rustfmt
  origin: recalled
  cause: code_error
  command: cargo fmt --all -- --check
  log: |
    »Diff in {{ws}}/src/transport.rs:{{n}}:
             match self.connect().await {
                 Ok(conn) => Ok(conn),
    -            Err(e) => { Err(Error::Timeout(e)) }
    +            Err(e) => Err(Error::Timeout(e)),
             }
         }

- id: jobs-checks-fmt-terraform
  origin: recalled
  cause: code_error
  command: terraform fmt -check -recursive
  log: |
    »modules/storage/variables.tf
    »envs/staging/main.tf
    ##[error]Terraform exited with code 3.

- id: jobs-checks-fmt-dart
  origin: recalled
  cause: code_error
  command: dart format --output=none --set-exit-if-changed .
  log: |
    »Changed lib/src/widgets/{{app}}_tile.dart
    Changed test/router_test.dart
    Formatted 1{{n}} files (2 changed) in 0.84 seconds.

- id: jobs-checks-fmt-whitespace
  origin: recalled
  cause: code_error
  command: git diff --check origin/main...HEAD
  log: |
    »docs/config.rst:{{n}}: trailing whitespace.
    +Raises an error when the file is missing.
    »src/parser.c:4{{n2}}: space before tab in indent.
    + 	return -ENOMEM;

- id: jobs-checks-fmt-editorconfig
  origin: recalled
  cause: code_error
  command: editorconfig-checker
  log: |
    »deploy/values.yaml:
    »	Wrong line endings or no final newline
    	{{n}}: Wrong amount of left-padding spaces(want multiple of 2)

    2 errors found

- id: jobs-checks-precommit-eof
  origin: recalled
  cause: code_error
  command: pre-commit/action@v3.0.1
  log: |
    [INFO] Installing environment for https://example.org/pre-commit/pre-commit-hooks.
    [INFO] Once installed this environment will be reused.
    [INFO] This may take a few minutes...
    check yaml...............................................................Passed
    »fix end of files.........................................................Failed
    - hook id: end-of-file-fixer
    - exit code: 1
    - files were modified by this hook

    »Fixing docs/changes/{{n}}.rst

    trim trailing whitespace.................................................Passed
    check for merge conflicts................................................Passed
    ##[error]The process '/opt/hostedtoolcache/Python/3.12.8/x64/bin/pre-commit' failed with exit code 1

- id: jobs-checks-precommit-ruff-format
  origin: recalled
  cause: code_error
  command: pre-commit run --all-files --show-diff-on-failure
  log: |
    ruff.....................................................................Passed
    »ruff-format..............................................................Failed
    - hook id: ruff-format
    »- files were modified by this hook

    1 file reformatted, {{n}} files left unchanged

    mypy.....................................................................Passed
    pre-commit hook(s) made changes.
    If you are seeing this message in CI, reproduce locally with: `pre-commit run --all-files`.
    To run `pre-commit` as part of git workflow, use `pre-commit install`.
    All changes made by hooks:
    diff --git a/{{app}}/io.py b/{{app}}/io.py
    -    raise FileNotFoundError('No such file: ' + path)
    +    raise FileNotFoundError("No such file: " + path)

- id: jobs-checks-precommit-large
  origin: recalled
  cause: code_error
  command: prek run --all-files
  log: |
    check toml...............................................................Passed
    check for added large files..............................................Failed
    - hook id: check-added-large-files
    - exit code: 1

    »  tests/data/recording.wav (41{{n}} KB) exceeds 500 KB.

    detect private key.......................................................Passed
    shellcheck...........................................(no files to check)Skipped

- id: jobs-checks-precommit-local
  origin: recalled
  cause: code_error
  command: tox -e lint
  log: |
    lint: commands[0]> pre-commit run --all-files
    isort....................................................................Passed
    »Forbid print() in library code...........................................Failed
    - hook id: no-print
    - exit code: 1

    »src/{{app}}/session.py:{{n}}:        print("connection refused, retrying")

    lint: exit 1 (14.20 seconds) {{ws}}> pre-commit run --all-files pid=2291
      lint: FAIL code 1 (19.77=setup[5.57]+cmd[14.20] seconds)
      evaluation failed :( (19.91 seconds)

- id: jobs-checks-spell-typos
  origin: recalled
  cause: code_error
  command: crate-ci/typos@v1
  vars: {bad: [recieve, occured, seperate], good: [receive, occurred, separate]}
  log: |
    Downloading 'typos' v1.29.4
    2025-02-03 11:20:14 (88.1 MB/s) - ‘typos-v1.29.4-x86_64-unknown-linux-musl.tar.gz’ saved [7412203/7412203]
    $ ./typos .
    ##[warning]"{{bad}}" should be "{{good}}".
    »error: `{{bad}}` should be `{{good}}`
    »  --> ./src/channel.rs:{{n}}:5
       |
    {{n}} | /// {{bad}} on the worker thread
       |     ^^^^^^^
       |

- id: jobs-checks-spell-cspell
  origin: recalled
  cause: code_error
  command: "npx cspell --no-progress \"**/*.md\""
  log: |
    »docs/guide/deploy.md:{{n}}:18 - Unknown word (kubeconfg)
    »docs/guide/deploy.md:9{{n2}}:4 - Unknown word (rollouts)
    CSpell: Files checked: 142, Issues found: 2 in 1 file.

- id: jobs-checks-spell-codespell
  origin: recalled
  cause: code_error
  command: codespell-project/actions-codespell@v2
  log: |
    Running codespell on '' with the following options...
    Check filenames? ''
    Skipping './.git,*.lock'
    Resulting CLI options  --skip ./.git,*.lock
    »##[error]./lib/cache.py:{{n}}: existant ==> existent
    »##[error]./README.md:{{n2}}: dependancy ==> dependency
    2
    Codespell found one or more problems

- id: jobs-checks-spell-vale
  origin: recalled
  cause: code_error
  command: vale docs/
  log: |2
     docs/how-to/backup.md
     12:1   warning  Try to avoid using 'We'.           Google.We
    » {{n}}:33  error    Did you really mean 'snapshoted'?  Vale.Spelling
    » 91:10  error    Use 'GitHub' instead of 'Github'.  Vale.Terms

    ✖ 2 errors, 1 warning and 0 suggestions in {{n2}} files.

- id: jobs-checks-spell-pyspelling
  origin: recalled
  cause: code_error
  command: rojopolis/spellcheck-github-actions@v0
  log: |
    Using pyspelling on configuration outlined in >.spellcheck.yml<
    Checking files matching specified outlined in >.spellcheck.yml<
    »Misspelled words:
    <htmlcontent> docs/faq.md: html>body>p
    --------------------------------------------------------------------------------
    »unmarshaling
    --------------------------------------------------------------------------------

    !!!Spelling check failed!!!
    ##[error]Files in repository contain spelling errors

- id: jobs-checks-licence-eyes
  origin: recalled
  cause: code_error
  command: apache/skywalking-eyes/header@main
  log: |
    INFO Loading configuration from file: .licenserc.yaml
    INFO Totally checked 8{{n}} files, valid: 611, invalid: 1, ignored: 204, fixed: 0
    »ERROR the following files don't have a valid license header:
    »pkg/{{app}}/watcher_test.go
    ERROR one or more files does not have a valid license header

- id: jobs-checks-licence-reuse
  origin: recalled
  cause: code_error
  command: fsfe/reuse-action@v5
  log: |
    # MISSING COPYRIGHT AND LICENSING INFORMATION

    »The following files have no copyright and licensing information:
    »* assets/icons/{{app}}.svg

    # SUMMARY

    * Bad licenses: 0
    * Missing licenses: 0
    * Read errors: 0
    * Files with copyright information: 311 / 312

    Unfortunately, your project is not compliant with version 3.3 of the REUSE Specification :-(

- id: jobs-checks-licence-rat
  origin: recalled
  cause: code_error
  command: "mvn -B apache-rat:check"
  log: |
    [INFO] 4{{n}} resources included (use -debug for more details)
    [INFO] Rat check: Summary over all files. Unapproved: 1, unknown: 1, generated: 0, approved: 402 licenses.
    [WARNING] Files with unapproved licenses:
    »  src/test/resources/queries/join.sql
    [INFO] BUILD FAILURE
    »[ERROR] Failed to execute goal org.apache.rat:apache-rat-plugin:0.16.1:check (default-cli) on project {{app}}: Too many files with unapproved license: 1 See RAT report in: {{ws}}/target/rat.txt -> [Help 1]

- id: jobs-checks-licence-own
  origin: recalled
  cause: code_error
  command: python tools/copyright.py
  log: |
    Scanning 12{{n}} tracked files
    »Missing SPDX header: drivers/sensor/{{app}}.c
    »Copyright year is not current: include/sensor.h
    Add the text in tools/header.txt to the top of each file above.

- id: jobs-checks-licence-deny
  origin: recalled
  cause: code_error
  command: EmbarkStudios/cargo-deny-action@v2
  log: |
    warning[duplicate]: found 2 duplicate entries for crate 'bitflags'
    »error[rejected]: failed to satisfy license requirements
      ┌─ registry+https://example.org/index#{{app}}@{{ver}}:4:12
      │
    4 │ license = "GPL-3.0-only"
      │            ━━━━━━━━━━━━
    »  │            rejected: license is not explicitly allowed

    advisories ok, bans ok, licenses FAILED, sources ok

- id: jobs-checks-news-towncrier
  origin: recalled
  cause: code_error
  command: towncrier check --compare-with origin/main
  log: |
    Looking at these files:
    ----
    1. {{ws}}/src/{{app}}/client.py
    2. {{ws}}/tests/test_client.py
    ----
    »No new newsfragments found on this branch.

- id: jobs-checks-news-enforcer
  origin: recalled
  cause: code_error
  command: dangoslen/changelog-enforcer@v3
  log: |
    Skip Labels: Skip-Changelog,dependencies
    Changelog Path: CHANGELOG.md
    Expected Latest Version:
    »##[error]No update to CHANGELOG.md found!

- id: jobs-checks-news-changeset
  origin: recalled
  cause: code_error
  command: pnpm changeset status --since=origin/main
  log: |
    »🦋  error Some packages have been changed but no changesets were found. Run `changeset add` to resolve this error.
    🦋  error If this change doesn't need a release, run `changeset add --empty`.
     ELIFECYCLE  Command failed with exit code 1.

- id: jobs-checks-news-own
  origin: recalled
  cause: code_error
  command: .github/scripts/changelog.sh
  log: |
    From https://example.org/acme/{{app}}
     * branch            main       -> FETCH_HEAD
    Looking for .changelog/41{{n}}.txt
    »Did not find a release note for this pull request.
    Add one, or ask a maintainer to apply the 'no-changelog' label.

- id: jobs-checks-version-bump
  origin: recalled
  cause: code_error
  command: ct lint --config ct.yaml
  log: |
    Linting charts...
    Linting chart "{{app}} => (version: \"{{ver}}\", path: \"charts/{{app}}\")"
    Checking chart "{{app}} => (version: \"{{ver}}\", path: \"charts/{{app}}\")" for a version bump...
    Old chart version: {{ver}}
    New chart version: {{ver}}
    ------------------------------------------------------------
    » ✖︎ {{app}} => (version: "{{ver}}", path: "charts/{{app}}") > chart version not ok. Needs a version bump!
    ------------------------------------------------------------
    Error: failed linting charts: failed processing charts

- id: jobs-checks-version-tag
  origin: recalled
  cause: code_error
  command: ./ci/check-version.sh
  log: |
    tag:          v{{ver}}
    package.json: {{ver2}}
    »The tag and the version in package.json disagree; refusing to release.

- id: jobs-checks-pr-title
  origin: recalled
  cause: code_error
  command: amannn/action-semantic-pull-request@v5
  vars: {t: [Update README.md, Fix connection timeout on startup, Handle permission denied in the uploader]}
  log: |
    »##[error]No release type found in pull request title "{{t}}". Add a prefix to indicate what kind of release this pull request corresponds to. For reference, see https://example.org/

    Available types:
     - feat: A new feature
     - fix: A bug fix
     - docs: Documentation only changes
     - chore: Other changes that don't modify src or test files

- id: jobs-checks-pr-title-own
  origin: recalled
  cause: code_error
  command: "python .ci/check_title.py \"$TITLE\""
  log: |
    Title: bump deps and tidy up
    Pattern: ^\[[A-Z]+-[0-9]+\] .+
    »Your PR title has to start with a ticket number, for example "[CORE-123] Add paging".

- id: jobs-checks-pr-labels
  origin: recalled
  cause: code_error
  command: mheap/github-action-required-labels@v5
  log: |2
      mode: exactly
      count: 1
      labels: bug, enhancement, documentation, internal
    »##[error]Label error. Requires exactly 1 of: bug, enhancement, documentation, internal. Found: needs-triage

- id: jobs-checks-pr-hold
  origin: recalled
  cause: code_error
  command: actions/github-script@v7
  vars: {m: ["This PR is labelled do-not-merge", "Pull requests must target the develop branch, not main", "The description must link an issue (Fixes #123)", "No milestone is set on this pull request", "The checklist in the PR description has unchecked items"]}
  log: |
    Checking pull request #2{{n}}
    Author association: CONTRIBUTOR
    »##[error]{{m}}

- id: jobs-checks-pr-dco
  origin: recalled
  cause: code_error
  command: dco-check --verbose
  log: |
    Detected: GitHub CI
    Checking commits: {{hash}}..9c41e0b7d2aa

    Missing sign-off(s):

    	9c41e0b7d2aa
    »		no sign-off found

- id: jobs-checks-pr-cla
  origin: recalled
  cause: code_error
  command: contributor-assistant/github-action@v2.6.1
  log: |
    CLA Assistant GitHub Action bot has started the process
    Reading signatures from signatures/version1/cla.json
    »##[error]Committers of Pull Request number 1{{n}} have to sign the CLA 📝

- id: jobs-checks-pr-commitlint
  origin: recalled
  cause: code_error
  command: wagoid/commitlint-github-action@v6
  log: |
    ##[error]You have commit messages with errors

    ⧗   input: fixed the build
    »✖   subject may not be empty [subject-empty]
    »✖   type may not be empty [type-empty]

    ✖   found 2 problems, 0 warnings
    ⓘ   Get help: https://example.org/commitlint/#what-is-commitlint

- id: jobs-checks-pr-gitlint
  origin: recalled
  cause: code_error
  command: gitlint --commits origin/main..HEAD
  log: |
    Commit {{hash}}:
    »1: T1 Title exceeds max length (88>72): "net: do not report connection reset by peer as a fatal error when the pool is being closed"
    »3: B6 Body message is missing

- id: jobs-checks-pr-fixup
  origin: recalled
  cause: code_error
  command: ./scripts/check-commits
  log: |
    Examining 3 commits
      a81f3c2 storage: split the index writer
    »  77d09be fixup! storage: split the index writer
      e0c5512 Merge branch 'main' into index-writer
    »Squash fixup commits and rebase instead of merging.

- id: jobs-checks-pr-checkpatch
  origin: recalled
  cause: code_error
  command: ./scripts/checkpatch.pl --git origin/main..HEAD
  log: |
    WARNING: line length of 112 exceeds 100 columns
    #{{n}}: FILE: drivers/spi/spi-{{app}}.c:204:

    »ERROR: Missing Signed-off-by: line(s)

    total: 1 errors, 1 warnings, 0 checks, {{n2}} lines checked

    Commit {{hash}} ("spi: handle short transfers") has style problems, please review.

- id: jobs-checks-pr-danger
  origin: recalled
  cause: code_error
  command: npx danger ci --failOnErrors
  log: |
    Failing the build, there is 1 fail.
    ## Failures
    »Source files changed but no tests were added or updated.
    ## Warnings
    This PR is over 500 lines.
    Feedback: https://example.org/acme/{{app}}/pull/{{n}}#issuecomment-20481

- id: jobs-checks-links-lychee
  origin: recalled
  cause: code_error
  command: lycheeverse/lychee-action@v2
  log: |
    # Summary

    | Status        | Count |
    |---------------|-------|
    | 🔍 Total      | 412   |
    | ✅ Successful | 409   |
    | ⏳ Timeouts   | 0     |
    | 👻 Excluded   | 2     |
    | 🚫 Errors     | 1     |

    ## Errors per input

    »### Errors in docs/integrations.md

    »* [404] <https://example.org/{{app}}/setup> | Failed: Network error: Not Found

- id: jobs-checks-links-lychee-file
  origin: recalled
  cause: code_error
  command: lychee --offline --no-progress docs
  log: |
    Issues found in 1 input. Find details below.

    [docs/index.md]:
    »   [ERROR] file://{{ws}}/docs/getting-started.md | Cannot find file: File not found. Check if file exists and path is correct

    🔍 2{{n}} Total (in 0s) ✅ 180 OK 🚫 1 Error 👻 44 Excluded

- id: jobs-checks-links-mlc
  origin: recalled
  cause: code_error
  command: gaurav-nelson/github-action-markdown-link-check@v1
  log: |
    =========================> MARKDOWN LINK CHECK <=========================

    FILE: ./CONTRIBUTING.md
      [✓] https://example.org/code-of-conduct
      [✖] https://example.org/wiki/Building

      {{n}} links checked.

    »  ERROR: 1 dead links found!
    »  [✖] https://example.org/wiki/Building → Status: 404

    =========================================================================

- id: jobs-checks-links-sphinx
  origin: recalled
  cause: code_error
  command: make -C docs linkcheck
  log: |
    (   api/client: line   14) ok        https://example.org/requests/
    (      install: line   31) redirect  https://example.org/pip - permanently to https://example.org/pip/
    »(     tutorial: line   {{n}}) broken    https://example.org/guide#timeouts - Anchor 'timeouts' not found
    build finished with problems.
    make: *** [Makefile:20: linkcheck] Error 1

- id: jobs-checks-links-mkdocs
  origin: recalled
  cause: code_error
  command: mkdocs build --strict
  log: |
    INFO    -  Cleaning site directory
    INFO    -  Building documentation to directory: {{ws}}/site
    »WARNING -  Doc file 'usage/cli.md' contains a link '../config.md', but the target 'config.md' is not found among documentation files.

    Aborted with 1 warnings in strict mode!

- id: jobs-checks-links-docusaurus
  origin: recalled
  cause: code_error
  command: npm run build
  log: |
    [INFO] [en] Creating an optimized production build...
    [webpackbar] ✔ Client: Compiled successfully in {{n}}.10s
    [ERROR] Error: Unable to build website for locale en.
        at tryToBuildLocale ({{ws}}/node_modules/@docusaurus/core/lib/commands/build/build.js:78:15) {
    »  [cause]: Error: Docusaurus found broken links!

      Exhaustive list of all broken links found:
      - Broken link on source page path = /docs/intro:
    »     -> linking to /docs/advanced/plugins

- id: jobs-checks-links-htmlproofer
  origin: recalled
  cause: code_error
  command: bundle exec htmlproofer _site --disable-external
  log: |
    Running 3 checks (Images, Links, Scripts) in ["_site"] on *.html files ...
    Ran on {{n}} files!

    For the Links > Internal check, the following failures were found:

    * At _site/blog/index.html:{{n2}}:

    »  internally linking to /team/, which does not exist

    HTML-Proofer found 1 failure!

- id: jobs-checks-cov-pytest
  origin: recalled
  cause: code_error
  command: pytest --cov --cov-fail-under=90
  log: |
    Name                    Stmts   Miss  Cover
    -------------------------------------------
    src/{{app}}/errors.py      40      0   100%
    src/{{app}}/sync.py       212     51    76%
    -------------------------------------------
    TOTAL                    1180    139    88%

    »FAIL Required test coverage of 90% not reached. Total coverage: 88.22%
    ======================= 3{{n}} passed, 2 skipped in 41.07s =======================

- id: jobs-checks-cov-jest
  origin: recalled
  cause: code_error
  command: npm test -- --coverage
  log: |
    All files     |   81.02 |    74.31 |   83.33 |   81.40 |
     retry.ts     |   52.17 |       25 |      60 |   52.17 | 31-58
    »Jest: "global" coverage threshold for branches (80%) not met: 74.31%

    Test Suites: {{n}} passed, {{n}} total
    Tests:       402 passed, 402 total
    Ran all test suites.

- id: jobs-checks-cov-go
  origin: recalled
  cause: code_error
  command: vladopajic/go-test-coverage@v2
  log: |
    File coverage threshold (60%) satisfied:	PASS
    »Package coverage threshold (75%) satisfied:	FAIL
      below threshold:		coverage:	threshold:
    »  internal/{{app}}		61.4% (70/114)	75%

    Total coverage threshold (80%) satisfied:	PASS
    Total test coverage: 83.0% (2211/2664)

- id: jobs-checks-cov-own
  origin: recalled
  cause: code_error
  command: ./scripts/coverage-ratchet.sh
  log: |
    Reading tracefile coverage/lcov.info
      lines......: 71.8% (5120 of 7131 lines)
      functions..: 80.2% (611 of 762 functions)
    »Line coverage went down: 72.6 on main, 71.8 here.

- id: jobs-checks-size-limit
  origin: recalled
  cause: code_error
  command: npx size-limit
  log: |2
      dist/core.js
      Size limit: 8 kB
      Size:       7.61 kB with all dependencies, minified and brotlied

      dist/index.js
    »  Package size limit has exceeded by 4{{n}} B
      Size limit: 12 kB
      Size:       12.44 kB with all dependencies, minified and brotlied

      Try to reduce size or increase limit at .size-limit.json

- id: jobs-checks-size-own
  origin: recalled
  cause: code_error
  command: python ci/binary_size.py build/firmware.elf
  log: |
    section     main      this PR   delta
    .text       181204    197330    +16126
    .bss        22016     22016     0
    »firmware.elf grew by 7.9%, the budget is 2%

- id: jobs-checks-bench-alert
  origin: recalled
  cause: code_error
  command: benchmark-action/github-action-benchmark@v1
  log: |
    Found 1 alerts
    »##[error]# :warning: **Performance Alert** :warning:

    Possible performance regression was detected for benchmark **'Go Benchmark'**.
    Benchmark result of this commit is worse than the previous benchmark result exceeding threshold `1.50`.

    | Benchmark suite | Current: {{hash}} | Previous: 41be0a7 | Ratio |
    |-|-|-|-|
    »| `BenchmarkDecodeLarge` | `9120` ns/op | `4410` ns/op | `2.07` |

- id: jobs-checks-bench-lighthouse
  origin: recalled
  cause: code_error
  command: lhci autorun
  log: |
    ✅  Configuration file found
    ✅  Chrome installation found
    Running Lighthouse 3 time(s) on http://localhost:{{port}}/
    Checking assertions against 1 URL(s), 3 total run(s)

    »  ✘  categories.accessibility failure for minScore assertion
            expected: >=0.95
               found: 0.87

    Assertion failed. Exiting with status code 1.
    assert command failed. Exiting with status code 1.

- id: jobs-checks-api-semver
  origin: recalled
  cause: code_error
  command: obi1kenobi/cargo-semver-checks-action@v2
  log: |2
        Checking {{app}} v{{ver}} -> v{{ver}} (no change)
         Checked [   0.041s] 127 checks: 126 pass, 1 fail, 0 warn, 0 skip

    »--- failure enum_variant_added: enum variant added on exhaustive enum ---

    Failed in:
    »  variant Error:PermissionDenied in {{ws}}/src/error.rs:{{n}}

         Summary semver requires new major version: 1 major and 0 minor checks failed

- id: jobs-checks-api-buf
  origin: recalled
  cause: code_error
  command: "buf breaking --against '.git#branch=main'"
  log: |
    »proto/{{app}}/v1/order.proto:{{n}}:1:Previously present field "4" with name "coupon" on message "Order" was deleted.
    »proto/{{app}}/v1/order.proto:9{{n2}}:3:Field "2" with name "total" on message "Line" changed type from "int32" to "string".
    proto/{{app}}/v1/service.proto:12:1:Previously present RPC "Cancel" on service "Orders" was deleted.

- id: jobs-checks-api-mima
  origin: recalled
  cause: code_error
  command: sbt mimaReportBinaryIssues
  log: |
    [info] compiling {{n}} Scala sources to {{ws}}/core/target/scala-2.13/classes ...
    »[error] {{app}}: Failed binary compatibility check against org.example:{{app}}_2.13:{{ver}}! Found 1 potential problems
    »[error]  * method close()Unit in class org.example.Pool does not have a correspondent in current version
    [error]    filter with: ProblemFilters.exclude[DirectMissingMethodProblem]("org.example.Pool.close")
    [error] Total time: {{n2}} s

- id: jobs-checks-api-apidiff
  origin: recalled
  cause: code_error
  command: go-apidiff origin/main
  log: |
    example.org/{{app}}/client
    »  Incompatible changes:
    »  - New: changed from func(string) *Client to func(context.Context, string) *Client
      Compatible changes:
      - WithTimeout: added

- id: jobs-checks-audit-npm
  origin: recalled
  cause: code_error
  command: npm audit --audit-level=high
  log: |
    # npm audit report

    »{{app}}-glob  <{{ver}}
    »Severity: high
    Regular Expression Denial of Service - https://example.org/advisories/GHSA-7q2m-x4hc-93fw
    fix available via `npm audit fix`
    node_modules/{{app}}-glob

    3 vulnerabilities (2 moderate, 1 high)

    To address all issues, run:
      npm audit fix

- id: jobs-checks-audit-trivy
  origin: recalled
  cause: code_error
  command: aquasecurity/trivy-action@0.28.0
  log: |
    2025-04-02T08:11:40Z	INFO	[vulndb] Artifact successfully downloaded
    2025-04-02T08:11:44Z	INFO	Detected OS	family="alpine" version="3.20.3"

    {{app}}:{{hash}} (alpine 3.20.3)
    ================================
    »Total: 1 (HIGH: 1, CRITICAL: 0)

    ┌──────────┬────────────────┬──────────┬────────┬───────────────────┬───────────────┐
    │ Library  │ Vulnerability  │ Severity │ Status │ Installed Version │ Fixed Version │
    ├──────────┼────────────────┼──────────┼────────┼───────────────────┼───────────────┤
    »│ libexpat │ CVE-2025-410{{n}} │ HIGH     │ fixed  │ 2.6.3-r0          │ 2.7.0-r0      │
    └──────────┴────────────────┴──────────┴────────┴───────────────────┴───────────────┘

- id: jobs-checks-audit-govulncheck
  origin: recalled
  cause: code_error
  command: govulncheck ./...
  log: |
    === Symbol Results ===

    »Vulnerability #1: GO-2025-34{{n}}
        Excessive memory consumption when parsing tokens in example.org/jwt
      Module: example.org/jwt
        Found in: example.org/jwt@v{{ver}}
        Fixed in: N/A
        Example traces found:
          #1: internal/auth/verify.go:{{n2}}:25: auth.Verify calls jwt.Parse

    »Your code is affected by 1 vulnerability from 1 module.
    Use '-show verbose' for more details.

- id: jobs-checks-audit-cargo
  origin: recalled
  cause: code_error
  command: cargo audit
  log: |2
        Fetching advisory database from `https://example.org/advisory-db.git`
          Loaded 742 security advisories (from /home/runner/.cargo/advisory-db)
        Scanning Cargo.lock for vulnerabilities (3{{n}} crate dependencies)
    Crate:     {{app}}-codec
    Version:   {{ver}}
    Title:     Out-of-memory abort on crafted input
    »ID:        RUSTSEC-2025-00{{n2}}
    Solution:  No fixed upgrade is available!

    »error: 1 vulnerability found!

- id: jobs-checks-audit-pip
  origin: recalled
  cause: code_error
  command: pip-audit -r requirements.txt
  log: |
    »Found 1 known vulnerability in 1 package
    Name      Version ID                  Fix Versions
    --------- ------- ------------------- ------------
    »{{app}}   2.1.4   GHSA-4mv8-pq27-c5rj 2.1.6

- id: jobs-checks-audit-review
  origin: recalled
  cause: code_error
  command: actions/dependency-review-action@v4
  log: |
    Dependency review did not detect any denied packages
    ##[group]Vulnerabilities
    »yarn.lock > {{app}}-parser@{{ver}} – Prototype pollution in merge (critical severity)
      ↪ https://example.org/advisories/GHSA-9xw2-55hq-m8pc
    ##[endgroup]
    »##[error]Dependency review detected vulnerable packages.

- id: jobs-checks-audit-gitleaks
  origin: recalled
  cause: code_error
  command: gitleaks/gitleaks-action@v2
  log: |
    Finding:     API_KEY = "REDACTED"
    Secret:      REDACTED
    »RuleID:      generic-api-key
    Entropy:     4.201
    »File:        tests/fixtures/settings.py
    Line:        {{n}}

    9:14AM INF 3 commits scanned.
    »9:14AM WRN leaks found: 1
    ##[warning]🛑 Leaks detected, see job summary for details

- id: jobs-checks-audit-zizmor
  origin: recalled
  cause: code_error
  command: zizmor .github/workflows
  log: |2
     INFO audit: zizmor: 🌈 completed .github/workflows/triage.yml
    »error[template-injection]: code injection via template expansion
    »  --> .github/workflows/triage.yml:{{n}}:9
       |
       = note: audit confidence → High

    7 findings (6 suppressed): 0 unknown, 0 informational, 0 low, 0 medium, 1 high

- id: jobs-checks-lint-super
  origin: recalled
  cause: code_error
  command: super-linter/super-linter@v7
  log: |
    2025-01-20 14:02:11 [INFO]   Linting MARKDOWN items...
    2025-01-20 14:02:13 [ERROR]   Found errors when linting MARKDOWN. Exit code: 1.
    ------
    »/github/workspace/docs/setup.md:{{n}} MD040/fenced-code-language Fenced code blocks should have a language specified [Context: "```"]
    ------
    2025-01-20 14:02:20 [NOTICE]   Successfully linted BASH
    »2025-01-20 14:02:20 [ERROR]   Errors found in MARKDOWN
    2025-01-20 14:02:20 [NOTICE]   Successfully linted YAML
    2025-01-20 14:02:21 [ERROR]   Super-linter detected linting errors

- id: jobs-checks-lint-mega
  origin: recalled
  cause: code_error
  command: oxsecurity/megalinter@v8
  log: |
    ✅ Linted [JSON] files with [jsonlint] successfully - (0.41s)
    »❌ Linted [COPYPASTE] files with [jscpd]: Found 2 error(s) - (4.12s)
    ⚠️ Linted [YAML] files with [prettier]: Found 1 non blocking error(s) - (0.77s)
    [Updated Sources Reporter] copied 1 fixed source files in folder /github/workspace/megalinter-reports/updated_sources.
    ❌ Error(s) have been found during linting
    To disable linters or customize their checks, you can use a .mega-linter.yml file at the root of your repository

- id: jobs-checks-lint-reviewdog
  origin: recalled
  cause: code_error
  command: reviewdog/action-shellcheck@v1
  log: |
    reviewdog/reviewdog info found version: 0.20.3 for v0.20.3/Linux/x86_64
     Running shellcheck ...
    reviewdog: This GitHub token doesn't have write permission of Review API [1],
    so reviewdog will report results via logging command [2] and create annotations similar to
    github-pr-check reporter as a fallback.
    »##[error][shellcheck] scripts/install.sh:{{n}}:8: Double quote to prevent globbing and word splitting. [SC2086]
    reviewdog: found at least one issue with severity greater than or equal to the given level: any

- id: jobs-checks-lint-hadolint
  origin: recalled
  cause: code_error
  command: hadolint/hadolint-action@v3.1.0
  log: |
    »##[error]Dockerfile:{{n}} DL3008 warning: Pin versions in apt get install. Instead of `apt-get install <package>` use `apt-get install <package>=<version>`
    ##[error]Dockerfile:{{n}} DL3009 info: Delete the apt-get lists after installing something
    »##[error]Dockerfile:9{{n2}} DL4006 warning: Set the SHELL option -o pipefail before RUN with a pipe in it

- id: jobs-checks-lint-actionlint
  origin: recalled
  cause: code_error
  command: ./actionlint -color
  log: |
    ».github/workflows/release.yml:{{n}}:9: shellcheck reported issue in this script: SC2046:warning:2:14: Quote this to prevent word splitting [shellcheck]
       |
    {{n}} |         run: |
       |         ^~~~

- id: jobs-checks-lint-yamllint
  origin: recalled
  cause: code_error
  command: yamllint --strict .
  log: |
    ##[group]./roles/{{app}}/tasks/main.yml
    ##[warning]1:1 [document-start] missing document start "---"
    »##[error]{{n}}:121 [line-length] line too long (144 > 120 characters)
    ##[endgroup]

- id: jobs-checks-lint-golangci
  origin: recalled
  cause: code_error
  command: golangci/golangci-lint-action@v6
  log: |
    Cache not found for input keys: golangci-lint.cache-Linux-2874-{{hash}}
    Installed golangci-lint into /home/runner/golangci-lint-1.62.2-linux-amd64/golangci-lint in 512ms
    Running [/home/runner/golangci-lint-1.62.2-linux-amd64/golangci-lint run] in [{{ws}}] ...
    »##[error]internal/store/file.go:{{n}}:10: Error return value of `os.Chmod` is not checked (errcheck)
    	os.Chmod(path, 0o600)
    	        ^

    ##[error]issues found
    Ran golangci-lint in 38211ms

- id: jobs-checks-lint-knip
  origin: recalled
  cause: code_error
  command: pnpm knip
  log: |
    »Unused dependencies (1)
    »date-fns  packages/web/package.json
    Unused exports (1)
    formatError  function  packages/web/src/lib/errors.ts:{{n}}:17
     ELIFECYCLE  Command failed with exit code 1.

- id: jobs-checks-lint-sonar
  origin: recalled
  cause: code_error
  command: sonarsource/sonarqube-quality-gate-action@v1
  log: |
    Waiting for the analysis report to be processed...
    »✖ Quality Gate has FAILED.

    Detailed information can be found at: https://example.org/dashboard?id={{app}}&pullRequest={{n}}

- id: jobs-checks-i18n-keys
  origin: recalled
  cause: code_error
  command: node scripts/check-locales.mjs
  vars: {l: [fr, pt-BR, zh-CN]}
  log: |
    Reference: en.json (9{{n}} keys)
    de.json ✓
    »{{l}}.json lacks 2 keys:
    »  errors.network.timeout
      settings.token.expired
    ja.json ✓

- id: jobs-checks-i18n-msgfmt
  origin: recalled
  cause: code_error
  command: make check-po
  log: |
    msgfmt --check -o /dev/null po/cs.po
    msgfmt --check -o /dev/null po/es.po
    »po/es.po:4{{n}}: number of format specifications in 'msgid' and 'msgstr' does not match
    msgfmt: found 1 fatal error
    make: *** [Makefile:{{n2}}: check-po] Error 1

- id: jobs-checks-schema-data
  origin: recalled
  cause: code_error
  command: "check-jsonschema --schemafile schema/entry.json entries/*.yml"
  log: |
    Schema validation errors were encountered.
    »  entries/{{app}}.yml::$: 'license' is a required property
      entries/{{app}}.yml::$.tags[1]: 'Dev Tools' does not match '^[a-z-]+$'

- id: jobs-checks-own-sorted
  origin: recalled
  cause: code_error
  command: ruby script/validate.rb
  log: |
    Validating {{n}} sections
    »README.md: "{{app}}" should come before "zephyr" in section Libraries
    Entries must be kept in alphabetical order.

- id: jobs-checks-own-forbidden
  origin: recalled
  cause: code_error
  command: ./ci/forbidden-patterns.sh
  vars: {l: ["test/login.spec.ts:{{n}}:  it.only('rejects a bad password', async () => {", "src/engine/plan.rs:{{n}}:    dbg!(&plan);", "docs/index.md:{{n}}:<<<<<<< HEAD"]}
  log: |
    Searching tracked files...
    »{{l}}
    »^^^ these lines should not be committed

- id: jobs-checks-own-layers
  origin: recalled
  cause: code_error
  command: lint-imports
  log: |
    Analyzed 2{{n}} files, 911 dependencies.

    »Domain does not know about the web layer BROKEN
    Plugins are independent KEPT

    Contracts: 1 kept, 1 broken.

    »-   {{app}}.domain.orders -> {{app}}.web.forms (l.{{n2}})

- id: jobs-checks-report-dorny
  origin: recalled
  cause: code_error
  command: dorny/test-reporter@v1
  log: |
    Check runs will be created with SHA={{hash}}
    Using test report parser 'dotnet-trx'
    Creating test report Unit tests
      Processing test results from TestResults/results.trx
      Creating annotations
      Updating check run conclusion (failure) and output
      Check run create response: 200
    »##[error]Failed test were found and 'fail-on-error' option is set to true

- id: jobs-checks-report-junit
  origin: recalled
  cause: code_error
  command: mikepenz/action-junit-report@v5
  log: |
    📦 Process test results
    Preparing 1 report as configured.
    🚀 Publish results
    ℹ️ - JUnit Test Report - 6{{n}} tests run, 598 passed, 4 skipped, 1 failed.
    »   🧪 - SchedulerTest | expected: <3> but was: <2>
    »##[error]❌ Tests reported 1 failures

- id: jobs-checks-harness-golden
  origin: recalled
  cause: code_error
  command: ./tests/run.sh
  log: |
    [ 41/44] closures ........ ok
    »[ 42/44] string_escapes .. DIFFERS
    3c3
    < "a\tb"
    ---
    > "a\\tb"
    [ 43/44] syntax_error .... ok
    [ 44/44] tail_calls ...... ok
    »43 of 44 outputs as expected

- id: jobs-checks-harness-tap
  origin: recalled
  cause: code_error
  command: bats test/
  log: |
    1..4
    ok 1 prints usage without arguments
    ok 2 reports command not found for an unknown plugin
    »not ok 3 uninstall removes the shim
    # (in test file test/uninstall.bats, line {{n}})
    »#   `[ ! -e "$ROOT/shims/demo" ]' failed
    ok 4 fails when permission is denied

- id: jobs-checks-harness-conformance
  origin: recalled
  cause: code_error
  command: python3 tools/conformance.py --baseline expected.txt
  log: |
    Running 18{{n}} cases on 4 workers
    known failures: 37 (unchanged)
    newly passing: 0
    »regressed: 2
    »  built-ins/Array/from/iter-close
      language/statements/for-of/break-label

- id: jobs-checks-harness-regress
  origin: recalled
  cause: code_error
  command: make installcheck
  log: |
    # using postmaster on Unix socket, default port
    ok 1         - setup                                      41 ms
    »not ok 2     - window_functions                          2{{n}} ms
    ok 3         - teardown                                   12 ms
    1..3
    »# 1 of 3 tests failed.
    # The differences that caused some tests to fail can be viewed in the file "{{ws}}/regression.diffs".
    make: *** [pgxs.mk:436: installcheck] Error 1

- id: jobs-checks-harness-numeric
  origin: recalled
  cause: code_error
  command: ./validate.py --all
  log: |
    case            reference     computed      rel. diff
    cavity_2d       1.204411      1.204411      0.0e+00
    »shock_tube      0.426319      0.431877      1.3e-02  <-- outside tolerance 1e-06
    vortex          9.810020      9.810021      1.0e-07
    2/3 cases reproduce the reference

- id: jobs-checks-harness-examples
  origin: recalled
  cause: code_error
  command: node tools/run-doc-examples.js
  log: |
    README.md block 1 👍
    README.md block 2 👍
    »docs/format.md block {{n}} 👎
    »  wanted  "1,024.00"
      printed "1024.00"
    docs/parse.md block 1 👍

- id: jobs-checks-harness-visual
  origin: recalled
  cause: code_error
  command: "npm run test:visual"
  log: |
    Comparing {{n}} screenshots with the baseline
      same     button-primary.png
    »  changed  dialog-dark.png (3.41% of pixels)
      same     error-banner.png
    If this is intended, run `npm run test:visual -- --update` and commit the images.

- id: jobs-checks-e2e-status
  origin: recalled
  cause: code_error
  command: ./e2e/smoke.sh
  log: |
    Waiting for the server...
    curl: (7) Failed to connect to localhost port {{port}} after 0 ms: Connection refused
    Server is up after 2 attempts
    GET /health -> 200
    POST /api/items -> 201
    »DELETE /api/items/1 -> 200, expected 204
    Stopping server (pid 31{{n}})

- id: jobs-checks-e2e-trace
  origin: recalled
  cause: code_error
  command: bash -ex test/cli.sh
  log: |
    + ./bin/{{app}} import testdata/people.csv
    imported 12 rows
    ++ ./bin/{{app}} count
    + got=11
    + '[' 11 -ne 12 ']'
    + echo 'expected 12 rows after import, got 11'
    »expected 12 rows after import, got 11
    + exit 1
    + cleanup
    + rm -rf /tmp/tmp.{{hash}}

- id: jobs-checks-e2e-should-reject
  origin: recalled
  cause: code_error
  command: ./hack/e2e-policy.sh
  log: |
    --- a pod without limits is rejected
    Error from server (Forbidden): admission webhook "policy.example.org" denied the request: limits are required
    ok
    --- a privileged pod is rejected
    pod/privileged created
    »the pod was admitted, but the policy should have blocked it
    Deleting cluster "e2e" ...

- id: jobs-checks-e2e-powershell
  origin: recalled
  cause: code_error
  command: ./tests/Smoke.ps1
  log: |
    Installing {{app}} {{ver}} to D:\a\_temp\smoke
    Exception: D:\a\{{app}}\{{app}}\tests\Smoke.ps1:{{n}}
    Line |
      {{n}} |      throw "Expected --list to print 3 profiles but it printed $count"
         |      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    »     | Expected --list to print 3 profiles but it printed 0

- id: jobs-checks-e2e-idempotence
  origin: recalled
  cause: code_error
  command: molecule test
  log: |
    PLAY RECAP *********************************************************************
    instance                   : ok={{n}}   changed=1    unreachable=0    failed=0    skipped=3    rescued=0    ignored=0

    »CRITICAL Idempotence test failed because of the following tasks:
    »*  => {{app}} : Render the configuration file
    WARNING  An error occurred during the test sequence action: 'idempotence'. Cleaning up.
    INFO     Running default > destroy

- id: jobs-checks-checkout-ref
  origin: recalled
  cause: package_not_found
  command: actions/checkout@v4
  log: |
    ##[group]Fetching the repository
    [command]/usr/bin/git -c protocol.version=2 fetch --no-tags --prune --no-recurse-submodules --depth=1 origin +refs/heads/{{app}}-fix*:refs/remotes/origin/{{app}}-fix* +refs/tags/{{app}}-fix*:refs/tags/{{app}}-fix*
    ##[endgroup]
    ##[group]Determining the checkout info
    [command]/usr/bin/git branch --list --remote origin/{{app}}-fix
    [command]/usr/bin/git tag --list {{app}}-fix
    »##[error]A branch or tag with the name '{{app}}-fix' could not be found

- id: jobs-checks-checkout-merge-ref
  origin: recalled
  cause: package_not_found
  command: actions/checkout@v4
  log: |
    [command]/usr/bin/git -c protocol.version=2 fetch --no-tags --prune --depth=1 origin +refs/pull/3{{n}}/merge:refs/remotes/pull/3{{n}}/merge
    »##[error]fatal: couldn't find remote ref refs/pull/3{{n}}/merge
    The process '/usr/bin/git' failed with exit code 128
    Waiting 14 seconds before trying again
    [command]/usr/bin/git -c protocol.version=2 fetch --no-tags --prune --depth=1 origin +refs/pull/3{{n}}/merge:refs/remotes/pull/3{{n}}/merge
    ##[error]fatal: couldn't find remote ref refs/pull/3{{n}}/merge
    ##[error]The process '/usr/bin/git' failed with exit code 128

- id: jobs-checks-checkout-token
  origin: recalled
  cause: auth_failed
  command: actions/checkout@v4
  log: |
    Syncing repository: acme/{{app}}
    ##[group]Setting up auth
    [command]/usr/bin/git config --local http.https://example.org/.extraheader AUTHORIZATION: basic ***
    ##[endgroup]
    ##[group]Fetching the repository
    »##[error]fatal: could not read Username for 'https://example.org': terminal prompts disabled
    The process '/usr/bin/git' failed with exit code 128
    Waiting {{n}} seconds before trying again
    ##[error]The process '/usr/bin/git' failed with exit code 128

- id: jobs-checks-checkout-5xx
  origin: recalled
  cause: network
  command: actions/checkout@v4
  log: |
    ##[group]Fetching the repository
    remote: Internal Server Error
    »##[error]fatal: unable to access 'https://example.org/acme/{{app}}/': The requested URL returned error: 500
    The process '/usr/bin/git' failed with exit code 128
    Waiting 11 seconds before trying again
    ##[error]error: RPC failed; HTTP 502 curl 22 The requested URL returned error: 502
    ##[error]fatal: expected 'packfile'
    ##[error]The process '/usr/bin/git' failed with exit code 128
  retry: true

- id: jobs-checks-checkout-glibc
  origin: recalled
  cause: platform_mismatch
  command: actions/checkout@v4
  log: |
    [command]/usr/bin/docker exec  {{hash}} sh -c "cat /etc/*release | grep ^ID"
    »/__e/node20/bin/node: /lib64/libm.so.6: version `GLIBC_2.27' not found (required by /__e/node20/bin/node)
    /__e/node20/bin/node: /lib64/libc.so.6: version `GLIBC_2.28' not found (required by /__e/node20/bin/node)

- id: jobs-checks-setup-python-arm
  origin: recalled
  cause: runtime_version
  command: actions/setup-python@v5
  vars: {v: ["3.7", "3.6.15", "3.15"]}
  log: |
    ##[group]Installed versions
    Version {{v}} was not found in the local cache
    »##[error]The version '{{v}}' with architecture 'arm64' was not found for macOS 14.7.2.
    The list of all available versions can be found here: https://example.org/python-versions/versions-manifest.json

- id: jobs-checks-setup-node-version
  origin: recalled
  cause: runtime_version
  command: actions/setup-node@v4
  log: |
    Attempting to download 2{{n}}.x...
    Not found in manifest. Falling back to download directly from Node
    »##[error]Unable to find Node version '2{{n}}.x' for platform linux and architecture x64.

- id: jobs-checks-setup-java-version
  origin: recalled
  cause: runtime_version
  command: actions/setup-java@v4
  log: |
    ##[group]Installed distributions
    Trying to resolve the latest version from remote
    »##[error]Could not find satisfied version for SemVer '8'.
    Available versions: 23.0.1+11, 21.0.5+11.0.LTS, 17.0.13+11, 11.0.25+9

- id: jobs-checks-setup-node-lock
  origin: recalled
  cause: missing_file
  command: actions/setup-node@v4
  log: |
    Found in cache @ /opt/hostedtoolcache/node/20.18.1/x64
    [command]/opt/hostedtoolcache/node/20.18.1/x64/bin/npm config get cache
    /home/runner/.npm
    »##[error]Dependencies lock file is not found in {{ws}}. Supported file patterns: package-lock.json,npm-shrinkwrap.json,yarn.lock

- id: jobs-checks-setup-node-pnpm
  origin: recalled
  cause: missing_command
  command: actions/setup-node@v4
  log: |
    Found in cache @ /opt/hostedtoolcache/node/22.12.0/x64
    ##[group]Environment details
    node: v22.12.0
    npm: 10.9.0
    ##[endgroup]
    »##[error]Unable to locate executable file: pnpm. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.

- id: jobs-checks-setup-pnpm-two
  origin: recalled
  cause: config_invalid
  command: pnpm/action-setup@v4
  log: |
    ##[group]Running self-installer...
    »Error: Multiple versions of pnpm specified:
      - version 8 in the GitHub Action config with the key "version"
      - version pnpm@9.{{n}}.0 in the package.json with the key "packageManager"
    Remove one of these versions to avoid version mismatch errors like ERR_PNPM_BAD_PM_VERSION
        at readTarget (/home/runner/work/_actions/pnpm/action-setup/v4/dist/index.js:1:4742)

- id: jobs-checks-setup-go-file
  origin: recalled
  cause: missing_file
  command: actions/setup-go@v5
  log: |2
      go-version-file: {{app}}/go.mod
      cache: true
    »##[error]The specified go version file at: {{app}}/go.mod does not exist

- id: jobs-checks-setup-download
  origin: recalled
  cause: network
  command: astral-sh/setup-uv@v5
  vars: {m: ["Unexpected HTTP response: 503", socket hang up, read ECONNRESET, "connect ETIMEDOUT {{ip}}:443"]}
  log: |
    Downloading uv from "https://example.org/releases/download/{{ver}}/uv-x86_64-unknown-linux-gnu.tar.gz" ...
    {{m}}
    Waiting 17 seconds before trying again
    {{m}}
    Waiting 12 seconds before trying again
    »##[error]{{m}}
  retry: true

- id: jobs-checks-setup-rate
  origin: recalled
  cause: network
  command: arduino/setup-protoc@v3
  log: |2
      version: 25.x
      include-pre-releases: false
    »##[error]API rate limit exceeded for {{ip}}. (But here's the good news: Authenticated requests get a higher rate limit. Check out the documentation for more details.)
  retry: true

- id: jobs-checks-cache-miss
  origin: recalled
  cause: missing_file
  command: actions/cache/restore@v4
  log: |2
      path: build/
      key: build-Linux-{{hash}}
      fail-on-cache-miss: true
    »##[error]Failed to restore cache entry. Exiting as fail-on-cache-miss is set. Input key: build-Linux-{{hash}}

- id: jobs-checks-cache-key
  origin: recalled
  cause: config_invalid
  command: actions/cache@v4
  log: |2
      path: ~/.cargo/registry
      key: Linux-cargo-tls,json-{{hash}}
    »##[error]Key Validation Error: Linux-cargo-tls,json-{{hash}} cannot contain commas.

- id: jobs-checks-artifact-none
  origin: recalled
  cause: missing_file
  command: actions/upload-artifact@v4
  log: |2
      name: {{app}}-packages
      if-no-files-found: error
      compression-level: 6
    »##[error]No files were found with the provided path: out/*.tar.gz. No artifacts will be uploaded.

- id: jobs-checks-artifact-name
  origin: recalled
  cause: config_invalid
  command: actions/upload-artifact@v4
  log: |
    With the provided path, there will be {{n}} files uploaded
    Artifact name is valid!
    Root directory input is valid!
    »##[error]Failed to CreateArtifact: Received non-retryable error: Failed request: (409) Conflict: an artifact with this name already exists on the workflow run

- id: jobs-checks-artifact-timeout
  origin: recalled
  cause: network
  command: actions/upload-artifact@v4
  log: |
    Artifact name is valid!
    Root directory input is valid!
    Attempt 3 of 5 failed with error: Request timeout: /twirp/github.actions.results.api.v1.ArtifactService/CreateArtifact. Retrying request in 8{{n}}1 ms...
    Attempt 4 of 5 failed with error: Request timeout: /twirp/github.actions.results.api.v1.ArtifactService/CreateArtifact. Retrying request in 13220 ms...
    »##[error]Failed to CreateArtifact: Failed to make request after 5 attempts: Request timeout: /twirp/github.actions.results.api.v1.ArtifactService/CreateArtifact
  retry: true

- id: jobs-checks-artifact-quota
  origin: recalled
  cause: resource_exhausted
  command: actions/upload-artifact@v4
  log: |
    With the provided path, there will be 1 file uploaded
    Artifact name is valid!
    »##[error]Failed to CreateArtifact: Artifact storage quota has been hit. Unable to upload any new artifacts. Usage is recalculated every 6-12 hours.

- id: jobs-checks-artifact-absent
  origin: recalled
  cause: missing_file
  command: actions/download-artifact@v4
  log: |
    Downloading single artifact
    »##[error]Unable to download artifact(s): Artifact not found for name: {{app}}-wheels
            Please ensure that your artifact is not expired and the artifact was uploaded using a compatible version of toolkit/upload-artifact.
            For more information, visit the GitHub Artifacts FAQ: https://example.org/faq.md

- id: jobs-checks-codecov-token
  origin: recalled
  cause: auth_failed
  command: codecov/codecov-action@v5
  log: |
    gpg: WARNING: This key is not certified with a trusted signature!
    ==> CLI integrity verified
     -> Token length: 0
    info - 2025-02-10 12:01:44,120 -- ci service found: github-actions
    info - 2025-02-10 12:01:44,402 -- Found 1 coverage files to report
    »error - 2025-02-10 12:01:44,911 -- Upload failed: {"message":"Token required because branch is protected"}
    ==> Failed to run upload-coverage
        Exiting...

- id: jobs-checks-codecov-503
  origin: recalled
  cause: network
  command: codecov/codecov-action@v3
  log: |
    [2024-05-06T10:12:02.114Z] ['info'] => Found 1 possible coverage files:
      coverage.xml
    [2024-05-06T10:12:02.301Z] ['info'] Detected GitHub Actions as the CI provider.
    »[2024-05-06T10:12:33.870Z] ['error'] There was an error running the uploader: Error uploading to https://example.org: Error: There was an error fetching the storage URL during POST: 503 - upstream connect error or disconnect/reset before headers
    ##[error]Codecov: Failed to properly upload: The process '/home/runner/work/_actions/codecov/codecov-action/v3/dist/codecov' failed with exit code 255
  retry: true

- id: jobs-checks-coveralls-504
  origin: recalled
  cause: network
  command: coverallsapp/github-action@v2
  log: |
    📄 Using coverage file: lcov.info
    🚀 Posting coverage data to https://example.org/api/v1/jobs
    ---
    »Error: Gateway Timeout (504)
    Message: <html><head><title>504 Gateway Time-out</title></head></html>
    ---
  retry: true

- id: jobs-checks-docker-login-empty
  origin: recalled
  cause: missing_env
  command: docker/login-action@v3
  log: |2
      ecr: auto
      logout: true
    »##[error]Username and password required

- id: jobs-checks-docker-login-bad
  origin: recalled
  cause: auth_failed
  command: docker/login-action@v3
  log: |2
      password: ***
    Logging into registry.example.org...
    »##[error]Error response from daemon: Get "https://registry.example.org/v2/": unauthorized: incorrect username or password

- id: jobs-checks-docker-push-denied
  origin: recalled
  cause: auth_failed
  command: docker/build-push-action@v6
  log: |
    #14 exporting to image
    #14 exporting layers 4.1s done
    #14 pushing layers 0.6s done
    »#14 ERROR: failed to push registry.example.org/acme/{{app}}:pr-{{n}}: denied: installation not allowed to Write organization package
    ------
     > exporting to image:
    ------
    ##[error]buildx failed with: ERROR: failed to solve: failed to push registry.example.org/acme/{{app}}:pr-{{n}}: denied: installation not allowed to Write organization package

- id: jobs-checks-docker-tag-case
  origin: recalled
  cause: config_invalid
  command: docker/build-push-action@v6
  log: |
    [command]/usr/bin/docker buildx build --tag registry.example.org/AcmeLabs/{{app}}:main --push .
    »ERROR: invalid tag "registry.example.org/AcmeLabs/{{app}}:main": repository name must be lowercase
    ##[group]Reference
    No build reference found
    ##[endgroup]
    ##[error]buildx failed with: ERROR: invalid tag "registry.example.org/AcmeLabs/{{app}}:main": repository name must be lowercase

- id: jobs-checks-docker-cache-502
  origin: recalled
  cause: network
  command: docker/build-push-action@v5
  log: |
    #21 exporting to GitHub Actions Cache
    #21 preparing build cache for export
    #21 writing layer sha256:{{hash}} 30.2s done
    »#21 ERROR: error writing layer blob: failed to parse error response 502: <html><body>Bad Gateway</body></html>: invalid character '<' looking for beginning of value
    ##[error]buildx failed with: ERROR: failed to solve: error writing layer blob: failed to parse error response 502
  retry: true

- id: jobs-checks-pages-disabled
  origin: recalled
  cause: config_invalid
  command: actions/configure-pages@v5
  log: |2
      enablement: false
    »##[error]Get Pages site failed. Please verify that the repository has Pages enabled and configured to build using GitHub Actions, or consider exploring the `enablement` parameter for this action. Error: Not Found
    ##[error]HttpError: Not Found

- id: jobs-checks-pages-idtoken
  origin: recalled
  cause: auth_failed
  command: actions/deploy-pages@v4
  log: |
    »Error: Error message: Unable to get ACTIONS_ID_TOKEN_REQUEST_URL env variable
        at OidcClient.<anonymous> (/home/runner/work/_actions/actions/deploy-pages/v4/node_modules/@actions/core/lib/oidc-utils.js:71:1)
        at Generator.next (<anonymous>)
    »##[error]Ensure GITHUB_TOKEN has permission "id-token: write".

- id: jobs-checks-pages-push
  origin: recalled
  cause: auth_failed
  command: peaceiris/actions-gh-pages@v4
  log: |
    [gh-pages 5d1e0aa] deploy: {{hash}}
     {{n}} files changed, 412 insertions(+), 97 deletions(-)
    [command]/usr/bin/git push origin gh-pages
    »remote: Permission to acme/{{app}}.git denied to github-actions[bot].
    fatal: unable to access 'https://example.org/acme/{{app}}.git/': The requested URL returned error: 403
    ##[error]Action failed with "The process '/usr/bin/git' failed with exit code 128"

- id: jobs-checks-release-403
  origin: recalled
  cause: auth_failed
  command: softprops/action-gh-release@v2
  log: |
    👩‍🏭 Creating new GitHub release for tag v{{ver}}...
    »⚠️ GitHub release failed with status: 403
    »{"message":"Resource not accessible by integration","documentation_url":"https://example.org/rest/releases","status":"403"}
    retrying... (0 retries remaining)
    ❌ Too many retries. Aborting...
    ##[error]Too many retries.

- id: jobs-checks-release-no-tag
  origin: recalled
  cause: config_invalid
  command: softprops/action-gh-release@v2
  log: |2
      files: dist/{{app}}-*.zip
      token: ***
    »##[error]⚠️ GitHub Releases requires a tag

- id: jobs-checks-release-semantic
  origin: recalled
  cause: auth_failed
  command: npx semantic-release
  log: |
    [9:41:02 AM] [semantic-release] › ✔  Allowed to push to the Git repository
    [9:41:02 AM] [semantic-release] › ℹ  Start step "verifyConditions" of plugin "@semantic-release/npm"
    npm error code E401
    [9:41:03 AM] [semantic-release] › ✘  Failed step "verifyConditions" of plugin "@semantic-release/npm"
    »[9:41:03 AM] [semantic-release] › ✘  EINVALIDNPMTOKEN Invalid npm token.
    The npm token configured in the NPM_TOKEN environment variable must be a valid token allowing to publish to the registry https://registry.example.org/.

- id: jobs-checks-release-goreleaser
  origin: recalled
  cause: config_invalid
  command: goreleaser/goreleaser-action@v6
  log: |
    GoReleaser {{ver}} installed successfully
    [command]/opt/hostedtoolcache/goreleaser-action/{{ver}}/x64/goreleaser release --clean
      ⨯ release failed after 0s
        error=
    »    │ yaml: unmarshal errors:
    »    │   line {{n}}: field replacements not found in type config.Archive
    ##[error]The process '/opt/hostedtoolcache/goreleaser-action/{{ver}}/x64/goreleaser' failed with exit code 1

- id: jobs-checks-publish-pypi
  origin: recalled
  cause: auth_failed
  command: pypa/gh-action-pypi-publish@release/v1
  log: |
    »##[error]Trusted publishing exchange failure:
    Token request failed: the server refused the request for the following reasons:

    »* `invalid-publisher`: valid token, but no corresponding publisher (Publisher with matching claims was not found)

    This generally indicates a trusted publisher configuration error, but could
    also indicate an internal error on GitHub or PyPI's part.

    * `repository`: `acme/{{app}}`
    * `environment`: `MISSING`

- id: jobs-checks-publish-gpg
  origin: recalled
  cause: auth_failed
  command: mvn -B deploy -Prelease
  log: |
    [INFO] --- gpg:3.2.4:sign (sign-artifacts) @ {{app}} ---
    [INFO] Signer 'gpg' is signing 4 files with key default
    »gpg: no default secret key: No secret key
    gpg: signing failed: No secret key
    [INFO] BUILD FAILURE
    [ERROR] Failed to execute goal org.apache.maven.plugins:maven-gpg-plugin:3.2.4:sign (sign-artifacts) on project {{app}}: Exit code: 2 -> [Help 1]

- id: jobs-checks-script-integration
  origin: recalled
  cause: auth_failed
  command: actions/github-script@v7
  log: |
    »RequestError [HttpError]: Resource not accessible by integration
        at /home/runner/work/_actions/actions/github-script/v7/dist/index.js:9537:21
        at process.processTicksAndRejections (node:internal/process/task_queues:95:5) {
      status: 403,
      response: {
        url: 'https://api.example.org/repos/acme/{{app}}/issues/{{n}}/comments',
        headers: {
          'x-accepted-github-permissions': 'issues=write; pull_requests=write',
          'x-ratelimit-limit': '5000',
          'x-ratelimit-remaining': '4991',
        },
      }
    }
    ##[error]Unhandled error: HttpError: Resource not accessible by integration

- id: jobs-checks-script-5xx
  origin: recalled
  cause: network
  command: actions/stale@v9
  log: |
    Processing the batch of issues  #1  containing  100  issues...
    [#4{{n}}] Found this issue last updated at: 2025-01-04T08:11:20Z
    [#4{{n}}] Checking for label on this issue
    »##[error]No server is currently available to service your request. Sorry about that. Please try resubmitting your request and contact us if the problem persists.
  retry: true

- id: jobs-checks-gh-credentials
  origin: recalled
  cause: auth_failed
  command: gh pr create --fill --base main
  log: |
    Switched to a new branch 'bot/update-{{app}}'
    [bot/update-{{app}} 91ac2f0] Update pinned versions
     1 file changed, 3 insertions(+), 3 deletions(-)
    »HTTP 401: Bad credentials (https://api.example.org/graphql)
    Try authenticating with:  gh auth login

- id: jobs-checks-gh-secondary
  origin: recalled
  cause: network
  command: ./scripts/label-released.sh
  log: |
    Labelling #8{{n}}
    Labelling #9{{n2}}
    »gh: You have exceeded a secondary rate limit. Please wait a few minutes before you try again. (HTTP 403)
  retry: true

- id: jobs-checks-gh-create-pr
  origin: recalled
  cause: auth_failed
  command: peter-evans/create-pull-request@v7
  log: |2
     * [new branch]      create-pull-request/patch -> create-pull-request/patch
    ##[group]Create or update the pull request
    Attempting creation of pull request
    »##[error]GitHub Actions is not permitted to create or approve pull requests. - https://example.org/rest/pulls/pulls#create-a-pull-request

- id: jobs-checks-input-required
  origin: recalled
  cause: missing_env
  command: actions/create-github-app-token@v1
  vars: {i: [app-id, private-key]}
  log: |
    /home/runner/work/_actions/actions/create-github-app-token/v1/dist/main.cjs:42401
    »Error: Input required and not supplied: {{i}}
        at Object.<anonymous> (/home/runner/work/_actions/actions/create-github-app-token/v1/dist/main.cjs:42401:9)
        at Module._compile (node:internal/modules/cjs/loader:1469:14)

    Node.js v20.18.0

- id: jobs-checks-input-ssh
  origin: recalled
  cause: missing_env
  command: webfactory/ssh-agent@v0.9.0
  log: |2
      log-public-key: true
      ssh-agent-cmd: ssh-agent
    »##[error]The ssh-private-key argument is empty. Maybe the secret has not been configured, or you are using a wrong secret name in your workflow file.

- id: jobs-checks-input-own
  origin: recalled
  cause: missing_env
  command: ./ci/deploy-preview.sh
  vars: {v: [DEPLOY_TOKEN, NETLIFY_SITE_ID, PREVIEW_BUCKET]}
  log: |
    Preparing preview for pull request {{n}}
    Packed 214 files
    »{{v}} is empty. Secrets are not passed to workflows from forks.

- id: jobs-checks-input-wrangler
  origin: recalled
  cause: missing_env
  command: cloudflare/wrangler-action@v3
  log: |
    🚀 Running Wrangler Commands
    [command]/usr/local/bin/npx wrangler pages deploy dist --project-name={{app}}
    »✘ [ERROR] In a non-interactive environment, it's necessary to set a CLOUDFLARE_API_TOKEN environment variable for wrangler to work.
    ##[error]The process '/usr/local/bin/npx' failed with exit code 1
    ##[error]🚨 Action failed

- id: jobs-checks-push-protected
  origin: recalled
  cause: auth_failed
  command: stefanzweifel/git-auto-commit-action@v5
  log: |
    INPUT_PUSH_OPTIONS:
    [main 0b7e4c1] Update contributors
     1 file changed, 2 insertions(+)
    »remote: error: GH006: Protected branch update failed for refs/heads/main.
    remote: - Changes must be made through a pull request.
    To https://example.org/acme/{{app}}
    » ! [remote rejected] HEAD -> main (protected branch hook declined)
    error: failed to push some refs to 'https://example.org/acme/{{app}}'
    Error: Invalid status code: 1

- id: jobs-checks-push-workflows
  origin: recalled
  cause: auth_failed
  command: "git push origin HEAD:sync-upstream"
  log: |
    Merge made by the 'ort' strategy.
    To https://example.org/acme/{{app}}
    » ! [remote rejected] HEAD -> sync-upstream (refusing to allow a GitHub App to create or update workflow `.github/workflows/test.yml` without `workflows` permission)
    error: failed to push some refs to 'https://example.org/acme/{{app}}'

- id: jobs-checks-push-behind
  origin: recalled
  cause: unknown
  command: "git commit -am \"Refresh data\" && git push"
  log: |
    [main 3e90d17] Refresh data
     2 files changed, {{n}} insertions(+), {{n2}} deletions(-)
    To https://example.org/acme/{{app}}
    » ! [rejected]        main -> main (fetch first)
    error: failed to push some refs to 'https://example.org/acme/{{app}}'
    hint: Updates were rejected because the remote contains work that you do not
    hint: have locally. This is usually caused by another repository pushing to
    hint: the same ref.

- id: jobs-checks-cloud-aws-oidc
  origin: recalled
  cause: auth_failed
  command: aws-actions/configure-aws-credentials@v4
  log: |
    Assuming role with OIDC
    Assuming role with OIDC
    Assuming role with OIDC
    »##[error]Could not assume role with OIDC: Not authorized to perform sts:AssumeRoleWithWebIdentity

- id: jobs-checks-cloud-gcp
  origin: recalled
  cause: missing_env
  command: google-github-actions/auth@v2
  log: |2
      create_credentials_file: true
      export_environment_variables: true
    »##[error]google-github-actions/auth failed with: the GitHub Action workflow must specify exactly one of "workload_identity_provider" or "credentials_json"! If you are specifying input values via GitHub secrets, ensure the secret is being injected into the environment. By default, secrets are not passed to workflows triggered from forks, including Dependabot.

- id: jobs-checks-cloud-azure
  origin: recalled
  cause: auth_failed
  command: azure/login@v2
  log: |
    Running Azure CLI Login.
    Done setting cloud: "azurecloud"
    Attempting Azure CLI login by using service principal with secret...
    »##[error]AADSTS7000222: The provided client secret keys for app '***' are expired. Trace ID: {{hash}}
    ##[error]Login failed with Error: The process '/usr/bin/az' failed with exit code 1. Double check if the 'auth-type' is correct.

- id: jobs-checks-action-deprecated
  origin: recalled
  cause: config_invalid
  vars: {a: ["actions/upload-artifact: v3", "actions/download-artifact: v2", "actions/cache: v2"]}
  log: |
    Secret source: Actions
    Prepare workflow directory
    Prepare all required actions
    Getting action download info
    »##[error]This request has been automatically failed because it uses a deprecated version of `{{a}}`. Learn more: https://example.org/changelog/deprecation-notice/

- id: jobs-checks-action-unresolved
  origin: recalled
  cause: config_invalid
  vars: {m: ["`acme/setup-{{app}}@v{{n}}`, unable to find version `v{{n}}`", "acme/{{app}}-action, repository not found"]}
  log: |
    Prepare workflow directory
    Prepare all required actions
    Getting action download info
    Download action repository 'actions/checkout@v4' (SHA:{{hash}})
    »##[error]Unable to resolve action {{m}}

- id: jobs-checks-action-policy
  origin: recalled
  cause: config_invalid
  log: |
    Prepare all required actions
    Getting action download info
    »##[error]The action acme/{{app}}-action@v2 is not allowed in acme/{{app}} because all actions must be pinned to a full-length commit SHA.

- id: jobs-checks-action-template
  origin: recalled
  cause: config_invalid
  command: ./.github/actions/build
  log: |
    »##[error]{{ws}}/./.github/actions/build/action.yml (Line: {{n}}, Col: 14): Unrecognized named-value: 'secrets'. Located at position 1 within expression: secrets.NPM_TOKEN
    ##[error]GitHub.DistributedTask.ObjectTemplating.TemplateValidationException: The template is not valid.
       at GitHub.DistributedTask.ObjectTemplating.TemplateValidationErrors.Check()
    ##[error]Failed to load {{ws}}/./.github/actions/build/action.yml

- id: jobs-checks-action-output
  origin: recalled
  cause: config_invalid
  command: "echo \"files=$(git diff --name-only HEAD^)\" >> \"$GITHUB_OUTPUT\""
  log: |
    Collecting changed files
    »##[error]Unable to process file command 'output' successfully.
    »##[error]Invalid format 'src/{{app}}/index.ts'

- id: jobs-checks-action-download
  origin: recalled
  cause: network
  log: |
    Getting action download info
    Download action repository 'actions/setup-go@v5' (SHA:{{hash}})
    ##[warning]Failed to download action 'https://api.example.org/repos/actions/setup-go/tarball/{{hash}}'. Error: The request was canceled due to the configured HttpClient.Timeout of 100 seconds elapsing.
    ##[warning]Back off {{n}}.214 seconds before retry.
    »##[error]Action 'https://api.example.org/repos/actions/setup-go/tarball/{{hash}}' download has timed out. Error: The request was canceled due to the configured HttpClient.Timeout of 100 seconds elapsing.
  retry: true

- id: jobs-checks-action-container-os
  origin: recalled
  cause: platform_mismatch
  command: acme/lint-action@v1
  log: |2
      config: .lint.yml
      path: src
    »##[error]Container action is only supported on Linux

- id: jobs-checks-lock-npm-action
  origin: recalled
  cause: dependency_conflict
  command: bahmutov/npm-install@v1
  log: |
    npm cache miss
    [command]/usr/local/bin/npm ci
    npm error code EUSAGE
    »npm error `npm ci` can only install packages when your package.json and package-lock.json or npm-shrinkwrap.json are in sync. Please update your lock file with `npm install` before continuing.
    npm error
    »npm error Invalid: lock file's vite@{{ver}} does not satisfy vite@{{ver2}}
    ##[error]The process '/usr/local/bin/npm' failed with exit code 1
  fix: ["npm install"]

- id: jobs-checks-lock-pixi
  origin: recalled
  cause: dependency_conflict
  command: prefix-dev/setup-pixi@v0.8.1
  log: |
    Pixi installed to /home/runner/.pixi/bin/pixi
    ##[group]pixi install --locked
    »Error:   × lock-file not up-to-date with the workspace
    ##[endgroup]
    ##[error]The process '/home/runner/.pixi/bin/pixi' failed with exit code 1

- id: jobs-checks-lock-pods
  origin: recalled
  cause: dependency_conflict
  command: bundle exec pod install --deployment
  log: |
    Analyzing dependencies
    Verifying no changes
    »[!] There were changes to the podfile in deployment mode:
    A {{app}}Kit

- id: jobs-checks-space-worker
  origin: recalled
  cause: resource_exhausted
  command: cargo test --workspace --all-features
  log: |2
       Compiling {{app}}-storage v{{ver}} ({{ws}}/storage)
    ##[warning]You are running out of disk space. The runner will stop working when the machine runs out of disk space. Free space left: {{n}} MB
    »Unhandled exception. System.IO.IOException: No space left on device : '/home/runner/runners/2.321.0/_diag/Worker_20250114-091202-utc.log'
       at System.IO.RandomAccess.WriteAtOffset(SafeFileHandle handle, ReadOnlySpan`1 buffer, Int64 fileOffset)
       at GitHub.Runner.Worker.Program.Main(String[] args)

- id: jobs-checks-space-windows
  origin: recalled
  cause: resource_exhausted
  command: cmake --build build --config Debug
  log: |2
      session.cpp
      Generating Code...
    »D:\a\{{app}}\{{app}}\src\session.cpp : fatal error C1085: Cannot write compiler generated file: 'D:\a\{{app}}\{{app}}\build\core.dir\Debug\session.obj': No space left on device [D:\a\{{app}}\{{app}}\build\core.vcxproj]

- id: jobs-checks-space-emulator
  origin: recalled
  cause: resource_exhausted
  command: reactivecircus/android-emulator-runner@v2
  log: |
    Starting emulator.
    INFO    | Android emulator version 35.2.10.0
    »FATAL   | Not enough space to create userdata partition. Available: 41{{n}}.20 MB at /home/runner/.android/avd/test.avd, need 7372.80 MB.
    adb: device 'emulator-5554' not found
    The process '/usr/local/lib/android/sdk/platform-tools/adb' failed with exit code 1
    ##[error]Timeout waiting for emulator to boot.

- id: jobs-checks-oom-killed
  origin: recalled
  cause: resource_exhausted
  command: pytest tests/integration
  log: |
    collected 2{{n}} items

    tests/integration/test_export.py ........                                [ 12%]
    »tests/integration/test_large_index.py ../home/runner/work/_temp/{{hash}}.sh: line 1:  23{{n2}} Killed                  pytest tests/integration

- id: jobs-checks-oom-retry-137
  origin: recalled
  cause: resource_exhausted
  command: nick-fields/retry@v3
  log: |
    > Task :app:mergeReleaseResources
    > Task :app:minifyReleaseWithR8
    »Killed
    »##[error]Final attempt failed. Child_process exited with error code 137

- id: jobs-checks-oom-codeql
  origin: recalled
  cause: resource_exhausted
  command: github/codeql-action/analyze@v3
  log: |
    [{{n}}/104 eval 41.2s] Evaluation done; writing results to codeql/java-queries/Security/CWE/CWE-079/XSS.bqrs.
    »CodeQL is out of memory. Try running CodeQL on a larger runner (hosted or self-hosted).
    ##[error]Error running analysis for java: Encountered a fatal error while running "/opt/hostedtoolcache/CodeQL/2.20.1/x64/codeql/codeql database run-queries --ram=6914 --threads=2". Exit code was 99

- id: jobs-checks-oom-pagefile
  origin: recalled
  cause: resource_exhausted
  command: ./gradlew.bat test
  log: |
    > Task :core:compileTestJava
    »OpenJDK 64-Bit Server VM warning: INFO: os::commit_memory(0x0000000700000000, 2147483648, 0) failed; error='The paging file is too small for this operation to complete' (DOS error/errno=1455)
    #
    # There is insufficient memory for the Java Runtime Environment to continue.
    > Task :core:test FAILED

- id: jobs-checks-download-gone
  origin: recalled
  cause: package_not_found
  command: ./ci/install-tools.ps1
  log: |
    Downloading {{app}} {{ver}} for win64
    Invoke-WebRequest: D:\a\_temp\{{hash}}.ps1:3
    Line |
       3 |  Invoke-WebRequest -Uri https://example.org/dl/{{app}}-{{ver}}.zip -OutF …
         |  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    »     | Response status code does not indicate success: 404 (Not Found).

- id: jobs-checks-download-conda
  origin: recalled
  cause: network
  command: conda-incubator/setup-miniconda@v3
  log: |
    Collecting package metadata (repodata.json): ...working... failed
    »##[warning]CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://conda.example.org/conda-forge/osx-arm64/repodata.json>
    Elapsed: -

    An HTTP error occurred when trying to retrieve this URL.
    HTTP errors are often intermittent, and a simple retry will get you on your way.
    ##[error]The process '/Users/runner/miniconda3/condabin/conda' failed with exit code 1
  retry: true

- id: jobs-checks-download-trivy-db
  origin: recalled
  cause: network
  command: aquasecurity/trivy-action@0.24.0
  log: |
    2024-10-08T07:20:11Z	INFO	[db] Need to update DB
    2024-10-08T07:20:11Z	INFO	[db] Downloading DB...	repository="registry.example.org/trivy-db:2"
    2024-10-08T07:20:12Z	FATAL	Fatal error	init error: DB error: failed to download vulnerability DB: database download error: oci download error: failed to fetch the layer: 1 error occurred:
    »	* GET https://registry.example.org/v2/trivy-db/manifests/2: TOOMANYREQUESTS: retry-after: 4{{n}}.1µs, allowed: 44000/minute
  retry: true

- id: jobs-checks-download-precommit
  origin: recalled
  cause: network
  command: pre-commit run --all-files
  log: |
    [INFO] Initializing environment for https://example.org/hooks/ruff-pre-commit.
    An unexpected error has occurred: CalledProcessError: command: ('/usr/bin/git', 'fetch', 'origin', '--tags')
    return code: 128
    stdout: (none)
    stderr:
    »    fatal: unable to access 'https://example.org/hooks/ruff-pre-commit/': Failed to connect to example.org port 443 after 13{{n}}12 ms: Connection timed out
    Check the log at /home/runner/.cache/pre-commit/pre-commit.log
  retry: true

- id: jobs-checks-brew-disabled
  origin: recalled
  cause: package_not_found
  command: brew install ninja openssl@1.1
  log: |
    ==> Auto-updating Homebrew...
    Warning: ninja 1.12.1 is already installed and up-to-date.
    »##[error]openssl@1.1 has been disabled because it is not supported upstream! It was disabled on 2024-10-24.

- id: jobs-checks-brew-reset
  origin: recalled
  cause: network
  command: "brew install {{app}}"
  log: |
    ==> Fetching dependencies for {{app}}: gmp and libtool
    ==> Downloading https://example.org/v2/homebrew/core/gmp/manifests/6.3.0
    »curl: (35) Recv failure: Connection reset by peer
    ##[error]{{app}}: Failed to download resource "gmp_bottle_manifest"
    Download failed: https://example.org/v2/homebrew/core/gmp/manifests/6.3.0
  retry: true

- id: jobs-checks-choco-503
  origin: recalled
  cause: network
  command: choco install -y nasm
  log: |
    Chocolatey v2.4.1
    Installing the following packages:
    nasm
    By installing, you accept licenses for the packages.
    »Failed to fetch results from V2 feed at 'https://example.org/api/v2/Packages()?$filter=(tolower(Id) eq 'nasm')' with following message : Response status code does not indicate success: 503 (Service Unavailable).
    Unable to find package 'nasm'.

    Chocolatey installed 0/0 packages.
  retry: true

- id: jobs-checks-apt-stale
  origin: recalled
  cause: package_index
  command: sudo apt-get install -y libcurl4-openssl-dev
  log: |
    Need to get 4{{n}} kB of archives.
    Get:1 file:/etc/apt/apt-mirrors.txt Mirrorlist [142 B]
    Ign:2 http://mirror.example.org/ubuntu noble-updates/main amd64 libcurl4-openssl-dev amd64 8.5.0-2ubuntu10.5
    Err:2 mirror+file:/etc/apt/apt-mirrors.txt noble-updates/main amd64 libcurl4-openssl-dev amd64 8.5.0-2ubuntu10.5
      404  Not Found [IP: {{ip}} 80]
    »E: Failed to fetch mirror+file:/etc/apt/apt-mirrors.txt/pool/main/c/curl/libcurl4-openssl-dev_8.5.0-2ubuntu10.5_amd64.deb  404  Not Found [IP: {{ip}} 80]
    »E: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?
  fix: ["sudo apt-get update"]

- id: jobs-checks-k8s-wait
  origin: recalled
  cause: service_not_ready
  command: "kubectl apply -f deploy/ && kubectl wait --for=condition=Ready pod -l app={{app}} --timeout=120s"
  log: |
    serviceaccount/{{app}} created
    service/{{app}} created
    deployment.apps/{{app}} created
    »error: timed out waiting for the condition on pods/{{app}}-6d8f7c9b54-x2kqp
  retry: true

- id: jobs-checks-k8s-helm-wait
  origin: recalled
  cause: service_not_ready
  command: "helm install {{app}} charts/{{app}} --wait --timeout 5m --debug"
  log: |
    client.go:142: [debug] creating {{n}} resource(s)
    wait.go:48: [debug] beginning wait for {{n}} resources with timeout of 5m0s
    ready.go:303: [debug] Deployment is not ready: default/{{app}}. 0 out of 1 expected pods are ready
    »ready.go:303: [debug] Deployment is not ready: default/{{app}}. 0 out of 1 expected pods are ready
    »Error: INSTALLATION FAILED: context deadline exceeded
  retry: true

- id: jobs-checks-k8s-kind-image
  origin: recalled
  cause: image_not_found
  command: helm/kind-action@v1
  log: |
    Creating kind cluster...
    Creating cluster "chart-testing" ...
     ✗ Ensuring node image (kindest/node:v1.{{n}}.99) 🖼
    ERROR: failed to create cluster: failed to pull image "kindest/node:v1.{{n}}.99": command "docker pull kindest/node:v1.{{n}}.99" failed with error: exit status 1
    »Command Output: Error response from daemon: manifest for kindest/node:v1.{{n}}.99 not found: manifest unknown: manifest unknown

- id: jobs-checks-mac-xcode
  origin: recalled
  cause: runtime_version
  command: maxim-lobanov/setup-xcode@v1
  log: |
    Switching Xcode to version '14.2'...
    Available versions:
    │ 0       │ '16.2.0' │ '16C5032a'  │ true   │ 'GM'        │ '/Applications/Xcode_16.2.app' │
    │ 1       │ '15.4.0' │ '15F31d'    │ true   │ 'GM'        │ '/Applications/Xcode_15.4.app' │
    »##[error]Could not find Xcode version that satisfied version spec: '14.2'

- id: jobs-checks-mac-signing
  origin: recalled
  cause: auth_failed
  command: ./ci/import-certificate.sh
  log: |
    Creating keychain /Users/runner/work/_temp/signing.keychain-db
    Importing the Developer ID certificate
    »security: SecKeychainItemImport: MAC verification failed during PKCS12 import (wrong password?)

- id: jobs-checks-win-cmdlet
  origin: recalled
  cause: missing_command
  command: makensis installer.nsi
  log: |
    makensis: D:\a\_temp\{{hash}}.ps1:2
    Line |
       2 |  makensis installer.nsi
         |  ~~~~~~~~
    »     | The term 'makensis' is not recognized as a name of a cmdlet, function, script file, or executable program. Check
         | the spelling of the name, or if a path was included, verify that the path is correct and try again.

- id: jobs-checks-win-bash-syntax
  origin: recalled
  cause: config_invalid
  command: "if [ -f VERSION ]; then cat VERSION; fi"
  log: |
    ParserError: D:\a\_temp\{{hash}}.ps1:2
    Line |
       2 |  if [ -f VERSION ]; then cat VERSION; fi
         |    ~
    »     | Missing '(' after 'if' in if statement.

- id: jobs-checks-gate-alls-green
  origin: recalled
  cause: unknown
  command: re-actors/alls-green@release/v1
  log: |
    »# ❌ Some of the required to succeed jobs failed 😢😢😢

    📝 Job statuses:
    📝 lint → ✓ success [required to succeed]
    📝 tests → ❌ failure [required to succeed]
    📝 docs → ✓ success [required to succeed]

- id: jobs-checks-gate-echo
  origin: recalled
  cause: unknown
  command: ./ci/all-green.sh
  vars: {m: [One or more required jobs did not succeed., Some checks failed or were cancelled, "Tests failed, see the matrix jobs for details", "CI did not pass"], j: [unit-tests, build, e2e, integration]}
  log: |
    lint: success
    {{j}}: failure
    package: skipped
    »{{m}}

- id: jobs-checks-gate-jq
  origin: recalled
  cause: unknown
  command: "jq --exit-status 'all(.result == \"success\")' <<< \"$NEEDS\""
  log: |
    {
      "clippy": { "result": "success", "outputs": {} },
      "test": { "result": "failure", "outputs": {} },
      "msrv": { "result": "cancelled", "outputs": {} }
    }
    »false

- id: jobs-checks-gate-script
  origin: recalled
  cause: unknown
  command: actions/github-script@v7
  log: |
    Found {{n}} jobs in this run
    Ignoring: notify, summary
    »##[error]Required jobs failed: test (windows-latest, 3.11), test (macos-latest, 3.12)

- id: jobs-checks-gate-wait
  origin: recalled
  cause: unknown
  command: lewagon/wait-on-check-action@v1.3.4
  log: |
    The requested check isn't completed yet, will check back in 10 seconds...
    Checks completed:
    build: completed (failure)
    »The conclusion of one or more checks were not allowed. Allowed conclusions are: success, skipped. This can be configured with the 'allowed-conclusions' param.

- id: jobs-checks-gate-trace
  origin: recalled
  cause: unknown
  command: bash -x ci/result.sh
  log: |
    + result=cancelled
    + [[ cancelled == success ]]
    + [[ cancelled == skipped ]]
    »+ exit 1

- id: jobs-checks-gate-outcome
  origin: recalled
  cause: unknown
  command: ./ci/report-outcome.sh
  log: |
    Logs were uploaded as {{app}}-logs-{{n}}
    Outcome of the earlier step: failure
    »##[error]Marking the job as failed because an earlier step did not succeed.

- id: jobs-checks-gate-downstream
  origin: recalled
  cause: unknown
  command: "gh run watch \"$RUN_ID\" --exit-status"
  log: |
    Refreshing run status every 3 seconds. Press Ctrl+C to quit.
    JOBS
    ✓ prepare in {{n}}s (ID 3120{{n2}}44)
    X deploy in 4m12s (ID 3120{{n2}}45)
    »X Run {{app}} nightly (1184{{n}}02) completed with 'failure'

- id: jobs-checks-gate-remote
  origin: recalled
  cause: unknown
  command: python ci/trigger_pipeline.py
  log: |
    Started pipeline 88{{n}}1
    status: pending
    status: running
    status: running
    »status: failed
    Details are at https://ci.example.org/pipelines/88{{n}}1

- id: jobs-checks-silent-package
  origin: recalled
  cause: unknown
  command: ./scripts/package.sh
  log: |
    Version: {{ver}}
    Target: x86_64-unknown-linux-gnu
    Copying binaries to stage/
    Copying licence and readme
    »Collecting shared libraries

- id: jobs-checks-silent-trace
  origin: recalled
  cause: unknown
  command: bash -ex ci/prepare.sh
  log: |
    + mkdir -p out
    ++ git describe --tags --always
    + rev={{hash}}
    ++ grep -o 'id=[0-9]*' out/info.txt
    »+ id=

- id: jobs-checks-silent-redirect
  origin: recalled
  cause: unknown
  command: make nightly
  log: |
    mkdir -p logs
    ./tools/nightly.sh --jobs 4 > logs/nightly.log 2>&1
    »make: *** [Makefile:{{n}}: nightly] Error 1

- id: jobs-checks-silent-action
  origin: recalled
  cause: unknown
  command: acme/deploy-action@v2
  log: |
    Using configuration from deploy.yml
    Found {{n}} files to process
    [command]/usr/bin/bash /home/runner/work/_actions/acme/deploy-action/v2/run.sh
    »##[error]The process '/usr/bin/bash' failed with exit code 1

- id: jobs-checks-silent-subprocess
  origin: recalled
  cause: unknown
  command: python tools/ci.py release
  log: |
    Running stage 2 of 4
    Traceback (most recent call last):
      File "{{ws}}/tools/ci.py", line {{n}}, in <module>
        subprocess.run(cmd, check=True, capture_output=True)
      File "/usr/lib/python3.12/subprocess.py", line 571, in run
        raise CalledProcessError(retcode, process.args,
    »subprocess.CalledProcessError: Command '['./tools/stage.sh', '2']' returned non-zero exit status 1.

- id: jobs-checks-silent-cleanup
  origin: recalled
  cause: unknown
  command: ./ci/run.sh
  log: |
    Collecting logs into artifacts/
     Container {{app}}-web-1  Stopped
     Container {{app}}-db-1  Stopped
     Container {{app}}-db-1  Removed
     Network {{app}}_default  Removed
    »Finished with status 1

- id: jobs-checks-silent-windows
  origin: recalled
  cause: unknown
  command: ./build.ps1 -Configuration Release
  log: |
    **********************************************************************
    ** Visual Studio 2022 Developer PowerShell v17.12.3
    **********************************************************************
    Restoring tools
    »Staging files in D:\a\{{app}}\{{app}}\out

- id: jobs-checks-silent-warnings
  origin: recalled
  cause: unknown
  command: "npm run release:prepare"
  log: |
    npm warn deprecated inflight@1.0.6: This module is not supported, and leaks memory.
    > {{app}}@{{ver}} release:prepare
    > node scripts/prepare.js

    (node:21{{n}}) [DEP0040] DeprecationWarning: The `punycode` module is deprecated. Please use a userland alternative instead.
    »Reading {{n2}} workspaces

- id: jobs-checks-cancel-build
  origin: recalled
  cause: unknown
  command: ninja -C build
  log: |
    [4{{n}}/1290] Building CXX object src/CMakeFiles/core.dir/error_codes.cpp.o
    [5{{n}}/1290] Building CXX object src/CMakeFiles/core.dir/timeout.cpp.o
    [6{{n}}/1290] Linking CXX static library src/libcore.a
    ninja: build stopped: interrupted by user.
    »##[error]The operation was canceled.

- id: jobs-checks-cancel-tests
  origin: recalled
  cause: unknown
  command: pytest -v
  log: |
    tests/test_auth.py::test_rejects_bad_token PASSED                        [ 31%]
    tests/test_auth.py::test_permission_denied PASSED                        [ 32%]
    tests/test_net.py::test_connection_refused PASSED                        [ 33%]
    tests/test_net.py::test_reconnect
    »##[error]The operation was canceled.

- id: jobs-checks-cancel-priority
  origin: recalled
  cause: unknown
  command: pnpm install --frozen-lockfile
  log: |
    Lockfile is up to date, resolution step is skipped
    Packages: +11{{n}}
    Progress: resolved 11{{n}}, reused 0, downloaded 412, added 398
    »##[error]Canceling since a higher priority waiting request for 'ci-refs/pull/{{n2}}/merge' exists

- id: jobs-checks-cancel-timeout
  origin: recalled
  cause: unknown
  command: go test ./...
  log: |
    ok  	example.org/{{app}}/api	4.112s
    ok  	example.org/{{app}}/config	0.031s
    ?   	example.org/{{app}}/cmd	[no test files]
    »##[error]The action 'Run tests' has timed out after {{n}} minutes.

- id: jobs-checks-cancel-max-time
  origin: recalled
  cause: unknown
  command: ./mvnw -B verify
  log: |
    [INFO] Tests run: {{n}}, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 3.104 s -- in org.example.CodecTest
    [INFO] Running org.example.ReplicationIT
    »##[error]The job running on runner GitHub Actions {{n2}} has exceeded the maximum execution time of 360 minutes.
    ##[error]The operation was canceled.

- id: jobs-checks-cancel-shutdown
  origin: recalled
  cause: unknown
  command: cargo build --release
  log: |2
       Compiling thiserror v1.0.69
       Compiling tokio v1.42.0
       Compiling {{app}} v{{ver}} ({{ws}})
    »##[error]The runner has received a shutdown signal. This can happen when the runner service is stopped, or a manually started runner is canceled.
    ##[error]The operation was canceled.

- id: jobs-checks-cancel-lost
  origin: recalled
  cause: unknown
  command: bazel test //...
  log: |
    INFO: Analyzed 4{{n}} targets (311 packages loaded, 20114 targets configured).
    [2,114 / 5,020] Compiling lib/planner.cc; 12s linux-sandbox ... (8 actions running)
    »##[error]The self-hosted runner: builder-{{n2}} lost communication with the server. Verify the machine is running and has a healthy network connection.

- id: jobs-checks-cancel-retry-timeout
  origin: recalled
  cause: unknown
  command: nick-fields/retry@v3
  log: |
    Command line invocation:
        /Applications/Xcode_16.2.app/Contents/Developer/usr/bin/xcodebuild test -scheme {{app}}
    Testing started
    »##[error]Final attempt failed. Timeout of 1800000ms hit

- id: jobs-checks-cancel-no-output
  origin: recalled
  cause: unknown
  command: bundle exec rake ci
  log: |
    Randomized with seed 41{{n}}
    ..........................................................
    »Too long with no output (exceeded 10m0s): context deadline exceeded
