version: 1
families:
- id: containers-long-feature-curl
  origin: recalled
  cause: network
  vars:
    gh: [vcs.example.io, scm.example.net, git.example.com, code.example.org]
    reg: [cr.example.com, harbor.example.com, images.example.net, docker.example.io, registry.example.org]
  log: |2
     > [dev_containers_target_stage 4/4] RUN --mount=type=bind,from=dev_containers_feature_content_source,source=node_0,target=/tmp/build-features-src/node_0 ./devcontainer-features-install.sh:
    ===========================================================================
    Feature       : Node.js (via nvm), yarn and pnpm
    Description   : Installs Node.js, nvm, yarn, pnpm, and needed dependencies.
    Id            : {{reg}}/devcontainers/features/node
    Version       : {{ver}}
    Options       :
        VERSION="lts"
        NODEGYPDEPENDENCIES="true"
        NVMINSTALLPATH="/usr/local/share/nvm"
    ===========================================================================
    find: '/var/lib/apt/lists/*': No such file or directory
    Running apt-get update...
    debconf: delaying package configuration, since apt-utils is not installed
    Installing nvm...
    »curl: (35) OpenSSL SSL_connect: Connection reset by peer in connection to {{gh}}:443
    bash: line 12: /usr/local/share/nvm/nvm.sh: No such file or directory
    ERROR: Feature "Node.js (via nvm), yarn and pnpm" ({{reg}}/devcontainers/features/node) failed to install!
    ------
    Dockerfile.extended:24
    ERROR: failed to solve: process "/bin/sh -c ./devcontainer-features-install.sh" did not complete successfully: exit code: 1
  retry: true
- id: containers-long-gitlab-dind
  origin: recalled
  cause: docker_unavailable
  command: docker info
  log: |
    Running with gitlab-runner 17.3.1 ({{hash}})
    Preparing the "docker" executor
    Using Docker executor with image docker:27 ...
    Starting service docker:27-dind ...
    Waiting for services to be up and running (timeout 30 seconds)...
    *** WARNING: Service runner-{{hash}}-project-{{n}}-concurrent-0-docker-0 probably didn't start properly.
    Health check error:
    service "runner-{{hash}}-docker-0-wait-for-service" timeout
    Service container logs:
    Certificate request self-signature ok
    /certs/server/cert.pem: OK
    ip: can't find device 'ip_tables'
    mount: permission denied (are you root?)
    Could not mount /sys/kernel/security.
    AppArmor detection and --privileged mode might break.
    *********
    Getting source from Git repository
    Executing "step_script" stage of the job script
    $ docker info
    »ERROR: Cannot connect to the Docker daemon at tcp://docker:2375. Is the docker daemon running?
    ERROR: Job failed: exit code 1
- id: containers-long-hook-go-cache
  origin: recalled
  cause: permission_denied
  command: bash {{sh}}
  vars:
    sh: [tools/prepare.sh, .devcontainer/scripts/init.sh, .devcontainer/postCreateCommand.sh, scripts/setup.sh, .devcontainer/setup.sh]
  log: |
    Running the postCreateCommand from devcontainer.json...

    Start: Run in container: /bin/sh -c bash {{sh}}
    + git config --global --add safe.directory {{ws}}
    + sudo apt-get install -y make
    Reading package lists... Done
    Building dependency tree... Done
    Reading state information... Done
    make is already the newest version (4.3-4.1).
    0 upgraded, 0 newly installed, 0 to remove and {{n}} not upgraded.
    + pre-commit install
    pre-commit installed at .git/hooks/pre-commit
    + go version
    go version go1.22.5 linux/arm64
    + go mod download
    »go: writing go.mod cache: mkdir /go/pkg/mod: permission denied
    go: writing go.mod cache: mkdir /go/pkg/mod: permission denied
    postCreateCommand from devcontainer.json failed with exit code 1. Skipping any further user-provided commands.
    Error: Command failed: /bin/sh -c bash {{sh}}
    Done. Press any key to close the terminal.
  fix: [sudo chown -R $USER /go/pkg]
- id: containers-long-checkout-auth
  origin: recalled
  cause: auth_failed
  vars:
    gh: [vcs.example.io, code.example.org, git.example.com, scm.example.net]
    img: [myorg/base-dev, lab/notebook, acme/api, tools/builder, corp/ci-runner]
  log: |
    Run actions/checkout@v4
    Syncing repository: {{img}}
    Getting Git version info
    Temporarily overriding HOME='/home/runner/work/_temp/{{hash}}' before making global git config changes
    Adding repository directory to the temporary git global config as a safe directory
    /usr/bin/git config --global --add safe.directory {{ws}}
    Initializing the repository
    Disabling automatic garbage collection
    Setting up auth
    Fetching the repository
      /usr/bin/git -c protocol.version=2 fetch --no-tags --prune --no-recurse-submodules --depth=1 origin
    »  Error: fatal: could not read Username for 'https://{{gh}}': terminal prompts disabled
      The process '/usr/bin/git' failed with exit code 128
      Waiting 14 seconds before trying again
      /usr/bin/git -c protocol.version=2 fetch --no-tags --prune --no-recurse-submodules --depth=1 origin
      Error: fatal: could not read Username for 'https://{{gh}}': terminal prompts disabled
      The process '/usr/bin/git' failed with exit code 128
      Waiting 11 seconds before trying again
      Error: fatal: could not read Username for 'https://{{gh}}': terminal prompts disabled
    Error: The process '/usr/bin/git' failed with exit code 128
- id: containers-long-compose-crlf
  origin: recalled
  cause: line_endings
  command: docker compose up --build
  log: |
    [+] Building 3.1s (14/14) FINISHED
     => [web internal] load build definition from Dockerfile
     => WARN: FromAsCasing: 'as' and 'FROM' keywords' casing do not match (line 4)
     => CACHED [web 3/6] COPY Gemfile Gemfile.lock ./
     => CACHED [web 4/6] RUN bundle install
     => [web 5/6] COPY . .
     => [web 6/6] RUN chmod +x bin/docker-entrypoint
     => [web] exporting to image
    [+] Running 3/3
     ✔ Container {{app}}-db-1     Created
     ✔ Container {{app}}-redis-1  Created
     ✔ Container {{app}}-web-1    Recreated
    Attaching to db-1, redis-1, web-1
    redis-1  | # WARNING Memory overcommit must be enabled!
    redis-1  | * Ready to accept connections tcp
    db-1     | PostgreSQL Database directory appears to contain a database; Skipping initialization
    db-1     | LOG:  database system was not properly shut down; automatic recovery in progress
    »web-1    | env: can't execute 'bash{{cr}}': No such file or directory
    db-1     | LOG:  database system is ready to accept connections
    web-1 exited with code 127
  fix: [sed -i 's/\r$//' bin/docker-entrypoint]
- id: containers-long-devpod-env
  origin: recalled
  cause: missing_file
  command: devpod up .
  log: |
    info Resolving workspace {{app}}
    info Creating devcontainer...
    debug Inject and run command: devpod agent workspace up
    debug Execute command locally
    debug Received DevPod Agent options
    debug Using docker command 'docker'
    debug Found compose files: {{ws}}/.devcontainer/compose.yml
    debug Loading docker compose project
    »info env file {{ws}}/.env not found: stat {{ws}}/.env: no such file or directory
    info load docker compose project
    info pkg/devcontainer.(*runner).runDockerCompose
    info         /src/pkg/devcontainer/compose.go:141
    info pkg/devcontainer.(*runner).Up
    info         /src/pkg/devcontainer/run.go:119
    info devcontainer up
    info cmd/agent/workspace.(*UpCmd).Run
    debug Connection to SSH Server closed
    debug Done creating devcontainer
    error Try using the --debug flag to see a more verbose output
    fatal run agent command: Process exited with status 1
  fix: [cp .env.example .env]
  when:
  - facts:
      files: [.env.sample]
    fix: [cp .env.sample .env]
- id: containers-long-build-gcc
  origin: recalled
  cause: missing_system_library
  command: docker build -t {{app}} .
  log: |2
     => [1/5] FROM python:3.12-alpine
     => ERROR [4/5] RUN pip install -r requirements.txt
    Collecting psutil=={{ver}}
      Installing build dependencies: finished with status 'done'
    Building wheels for collected packages: psutil
      Building wheel for psutil (pyproject.toml): finished with status 'error'
      error: subprocess-exited-with-error
          running build_ext
          building 'psutil._psutil_linux' extension
          psutil could not be installed from sources because gcc is not installed. Try running:
            sudo apk add gcc python3-dev musl-dev linux-headers
    »      error: command 'gcc' failed: No such file or directory
      note: This error originates from a subprocess, and is likely not a problem with pip.
      ERROR: Failed building wheel for psutil
    [notice] A new release of pip is available: 24.0 -> 24.2
    ------
    Dockerfile:6
    --------------------
       5 |     COPY requirements.txt .
       6 | >>> RUN pip install -r requirements.txt
    --------------------
    ERROR: failed to solve: process "/bin/sh -c pip install -r requirements.txt" did not complete successfully: exit code: 1
  fix: [sudo apk add gcc musl-dev linux-headers]
- id: containers-long-service-init
  origin: recalled
  cause: missing_env
  log: |
    Initialize containers
    Checking docker version
    Docker daemon API version: '1.45'
    Clean up resources from previous jobs
    Create local container network
    /usr/bin/docker network create --label {{hash}} github_network_{{hash}}
    Starting mysql service container
    /usr/bin/docker pull mysql:8.0
    Status: Downloaded newer image for mysql:8.0
    Waiting for all services to be ready
    starting
    mysql service is starting, waiting 2 seconds before checking again.
    unhealthy
    Service container mysql failed.
    »[ERROR] [Entrypoint]: Database is uninitialized and password option is not specified
    »    You need to specify one of the following as an environment variable:
        - MYSQL_ROOT_PASSWORD
        - MYSQL_ALLOW_EMPTY_PASSWORD
        - MYSQL_RANDOM_ROOT_PASSWORD
    Error: Failed to initialize container mysql:8.0
    Error: One or more containers failed to start.
- id: containers-long-codespace-space
  origin: recalled
  cause: resource_exhausted
  vars:
    reg: [cr.example.com, docker.example.io, registry.example.org, harbor.example.com, images.example.net]
  log: |
    Host information
    ----------------
    OS: Ubuntu 22.04.4 LTS (stable release)
    Configuration starting...
    Cloning...
    Creating container...
    Resolving Feature dependencies for '{{reg}}/features/nvidia-cuda:1'...
    Soft-dependency '{{reg}}/features/common-utils' is not required.  Removing from installation order...
    Preparing to unpack .../libcublas-12-2_amd64.deb ...
    dpkg: error processing archive /tmp/apt-dpkg-install-Xk2/libcublas-12-2_amd64.deb (--unpack):
    » cannot copy extracted data for './usr/local/cuda/lib/libcublasLt.so' to '/usr/local/cuda/lib/libcublasLt.so.dpkg-new': failed to write (No space left on device)
    dpkg-deb: error: paste subprocess was killed by signal (Broken pipe)
    E: Sub-process /usr/bin/dpkg returned an error code (1)
    ERROR: Feature "NVIDIA CUDA" ({{reg}}/features/nvidia-cuda) failed to install!
    {"outcome":"error","message":"Command failed: docker buildx build --load","description":"An error occurred setting up the container."}
    devcontainer process exited with exit code 1
    Failed to create container.
    Error code: 1302 (UnifiedContainersErrorFatalCreatingContainer)
    Container creation failed.
    Creating recovery container.
  fix: [docker system prune -f]
- id: containers-kind-down
  origin: recalled
  cause: docker_unavailable
  command: kind create cluster
  log: |
    ERROR: failed to create cluster: failed to list nodes: command "docker ps -a --filter label=io.x-k8s.kind.cluster=kind" failed with error: exit status 1
    »Command Output: Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
  fix: [sudo service docker start, wait docker]
- id: containers-supabase-down
  origin: recalled
  cause: docker_unavailable
  command: supabase start
  log: |
    »failed to inspect service: Cannot connect to the Docker daemon at unix:///Users/{{user}}/.docker/run/docker.sock. Is the docker daemon running?
    Docker Desktop is a prerequisite for local development.
  fix: [open -a Docker, wait docker]
- id: containers-sail-down
  origin: recalled
  cause: docker_unavailable
  command: ./vendor/bin/sail up
  log: |
    »Docker is not running.
  fix: [sudo service docker start, wait docker]
- id: containers-minikube-group
  origin: recalled
  cause: docker_unavailable
  command: minikube start --driver=docker
  log: |
    »X Exiting due to PROVIDER_DOCKER_NEWGRP: "docker version --format -" exit status 1: permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock
    * Suggestion: Add your user to the 'docker' group
  fix: [sudo usermod -aG docker $USER]
- id: containers-vscode-group
  origin: recalled
  cause: docker_unavailable
  log: |
    »Current user does not have permission to run 'docker'. Try adding the user to the 'docker' group.
  fix: [sudo usermod -aG docker $USER]
- id: containers-desktop-500
  origin: recalled
  cause: docker_unavailable
  command: docker ps
  log: |
    »request returned 500 Internal Server Error for API route and version http://%2F%2F.%2Fpipe%2FdockerDesktopLinuxEngine/v1.47/containers/json, check if the server supports the requested API version
  fix: [wait docker]
- id: containers-podman-subuid
  origin: recalled
  cause: permission_denied
  command: podman pull {{base}}
  vars:
    base: ['ruby:3.3', 'python:3.12-slim', 'php:8.3-fpm', 'debian:bookworm', 'node:20-bookworm']
  log: |
    »Error: writing blob: adding layer with blob "sha256:{{hash}}": processing tar file(potentially insufficient UIDs or GIDs available in user namespace (requested 0:42 for /etc/gshadow): Check /etc/subuid and /etc/subgid if configured locally and run "podman system migrate": lchown /etc/gshadow: invalid argument): exit status 1
- id: containers-podman-prompt
  origin: recalled
  cause: needs_input
  command: podman pull {{img}}
  vars:
    img: [team/worker, example/devbox, myorg/base-dev, tools/builder, acme/api]
  log: |
    »Error: short-name resolution enforced but cannot prompt without a TTY
- id: containers-selinux-ls
  origin: recalled
  cause: permission_denied
  command: ls
  log: |
    {{user}} ➜ {{ws}} $ ls
    »ls: cannot open directory '.': Permission denied
- id: containers-grafana-volume
  origin: recalled
  cause: permission_denied
  command: docker compose up grafana
  log: |
    »GF_PATHS_DATA='/var/lib/grafana' is not writable.
    You may have issues with file permissions
    »mkdir: can't create directory '/var/lib/grafana/plugins': Permission denied
- id: containers-dotfiles-ln
  origin: recalled
  cause: permission_denied
  command: ./install.sh
  log: |
    Cloning into '{{home}}/dotfiles'...
    Executing command ./install.sh...
    »ln: failed to create symbolic link '{{home}}/.local/bin/fd': Permission denied
  fix: ['sudo chown -R $USER {{home}}/.local']
- id: containers-tar-workspace
  origin: recalled
  cause: permission_denied
  command: bash {{sh}}
  vars:
    sh: [.devcontainer/post-create.sh, scripts/install-deps.sh, .devcontainer/postCreateCommand.sh, ci/build.sh, tools/prepare.sh]
  log: |
    »tar: {{ws}}/tools/bin: Cannot mkdir: Permission denied
    tar: Exiting with failure status due to previous errors
  fix: ['sudo chown -R $USER {{ws}}/tools']
- id: containers-tee-logs
  origin: recalled
  cause: permission_denied
  command: make dev
  log: |
    »tee: {{ws}}/logs/dev.log: Permission denied
    make: *** [Makefile:{{n}}: dev] Error 1
  fix: ['sudo chown -R $USER {{ws}}/logs']
- id: containers-zsh-nx
  origin: recalled
  cause: not_executable
  command: ./{{sh}}
  vars:
    sh: [scripts/install-deps.sh, bin/bootstrap.sh, scripts/setup.sh, ci/build.sh, .devcontainer/scripts/init.sh]
  log: |
    »zsh:1: permission denied: ./{{sh}}
  fix: ['chmod +x {{sh}}']
- id: containers-make-nx
  origin: recalled
  cause: not_executable
  command: make setup
  vars:
    sh: [.devcontainer/setup.sh, scripts/install-deps.sh, ci/build.sh, .devcontainer/postCreateCommand.sh, tools/prepare.sh]
  log: |
    ./{{sh}}
    »make: ./{{sh}}: Permission denied
    make: *** [Makefile:{{n}}: setup] Error 127
  fix: ['chmod +x {{sh}}']
- id: containers-nested-nx
  origin: recalled
  cause: not_executable
  command: bash .devcontainer/run-all.sh
  vars:
    sh: [.devcontainer/postCreateCommand.sh, .devcontainer/post-create.sh, .devcontainer/scripts/init.sh, bin/bootstrap.sh, ci/build.sh]
  log: |
    Installing project tools...
    ».devcontainer/run-all.sh: line {{n}}: {{sh}}: Permission denied
    onCreateCommand from devcontainer.json failed with exit code 126.
  fix: ['chmod +x {{sh}}']
- id: containers-crlf-cd
  origin: recalled
  cause: line_endings
  command: bash {{sh}}
  vars:
    sh: [ci/build.sh, bin/bootstrap.sh, .devcontainer/setup.sh, .devcontainer/scripts/init.sh, scripts/install-deps.sh]
  log: |
    »{{sh}}: line 3: cd: $'{{ws}}\r': No such file or directory
  fix: ['sed -i ''s/\r$//'' {{sh}}']
- id: containers-crlf-env-file
  origin: recalled
  cause: line_endings
  command: source .env
  log: |
    ».env:3: command not found: ^M
    .env:7: command not found: ^M
  fix: [sed -i 's/\r$//' .env]
- id: containers-ro-filesystem
  origin: recalled
  cause: permission_denied
  command: git config --global user.name dev
  log: |
    »error: could not write config file {{home}}/.gitconfig: Device or resource busy
    postCreateCommand failed with exit code 4.
- id: containers-tzdata-hang
  origin: recalled
  cause: needs_input
  command: apt-get install -y tzdata
  log: |
    Configuring tzdata
    »Please select the geographic area in which you live. Subsequent configuration
      1. Africa   2. America   3. Antarctica   4. Australia
    »Geographic area:
    ERROR: failed to solve: Canceled: context canceled
  fix: [instead DEBIAN_FRONTEND=noninteractive apt-get install -y tzdata]
- id: containers-pnpm-purge
  origin: recalled
  cause: needs_input
  command: pnpm install
  log: |
    Running the postCreateCommand from devcontainer.json...
    » ERR_PNPM_ABORTED_REMOVE_MODULES_DIR_NO_TTY  Aborted removal of modules directory due to no TTY
    If you are running pnpm in CI, set the CI environment variable to "true".
  fix: [instead CI=true pnpm install]
- id: containers-build-dns
  origin: recalled
  cause: network
  command: docker build .
  log: |
    Err:1 http://mirror.example.org/debian bookworm InRelease
    »  Temporary failure resolving 'mirror.example.org'
    W: Some index files failed to download. They have been ignored, or old ones used instead.
    E: Unable to locate package git
    ERROR: failed to solve: process "/bin/sh -c apt-get update && apt-get install -y git" did not complete successfully: exit code: 100
  retry: true
- id: containers-deadline
  origin: recalled
  cause: network
  command: docker compose build
  vars:
    base: ['alpine:3.19', 'ubuntu:22.04', 'php:8.3-fpm', 'debian:bookworm', 'node:20-bookworm']
    reg: [images.example.net, registry.example.org, docker.example.io, cr.example.com]
  log: |
    »failed to solve: DeadlineExceeded: DeadlineExceeded: {{base}}: failed to resolve source metadata: failed to do request: Head "https://{{reg}}/v2/": dial tcp {{ip}}:443: i/o timeout
  retry: true
- id: containers-push-502
  origin: recalled
  cause: network
  command: docker push {{reg}}/{{img}}
  vars:
    img: [team/worker, example/devbox, acme/api, tools/builder, corp/ci-runner]
    reg: [cr.example.com, images.example.net, harbor.example.com, registry.example.org]
  log: |
    {{hash}}: Layer already exists
    »received unexpected HTTP status: 502 Bad Gateway
  retry: true
- id: containers-ecr-rate
  origin: recalled
  cause: network
  command: docker compose pull
  vars:
    svc: [backend, frontend, gateway, devcontainer, dashboard]
  log: |2
     ✘ {{svc}} Error
    »Error response from daemon: toomanyrequests: Rate exceeded
  retry: true
- id: containers-proxy-refused
  origin: recalled
  cause: network
  command: docker pull {{base}}
  vars:
    base: ['php:8.3-fpm', 'alpine:3.19', 'ubuntu:22.04', 'node:20-bookworm', 'python:3.12-slim']
    reg: [harbor.example.com, cr.example.com, registry.example.org, docker.example.io]
  log: |
    »Error response from daemon: Get "https://{{reg}}/v2/": proxyconnect tcp: dial tcp 127.0.0.1:3128: connect: connection refused
- id: containers-http-registry
  origin: recalled
  cause: network
  command: docker push {{reg}}:5000/{{app}}
  vars:
    reg: [registry.example.org, docker.example.io, images.example.net, cr.example.com, harbor.example.com]
  log: |
    »Get "https://{{reg}}:5000/v2/": http: server gave HTTP response to HTTPS client
- id: containers-add-404
  origin: recalled
  cause: package_not_found
  command: docker build .
  log: |2
     > [3/7] ADD https://downloads.example.com/{{app}}/v{{ver}}/{{app}}.tar.gz /tmp/:
    »ERROR: failed to solve: failed to load cache key: invalid response status 404
- id: containers-tag-missing-local
  origin: recalled
  cause: image_not_found
  command: docker push {{reg}}/{{img}}:{{ver}}
  vars:
    img: [corp/ci-runner, acme/api, lab/notebook, tools/builder, team/worker]
    reg: [cr.example.com, docker.example.io, images.example.net, harbor.example.com]
  log: |
    »An image does not exist locally with the tag: {{reg}}/{{img}}
- id: containers-k8s-pull
  origin: recalled
  cause: image_not_found
  vars:
    img: [acme/api, team/worker, example/devbox, corp/ci-runner, tools/builder]
    reg: [cr.example.com, registry.example.org, docker.example.io, harbor.example.com]
  log: |
    »Warning  Failed  kubelet  Failed to pull image "{{reg}}/{{img}}:{{ver}}": rpc error: code = NotFound desc = failed to pull and unpack image: not found
    Warning  Failed  kubelet  Error: ErrImagePull
    Normal   BackOff kubelet  Back-off pulling image
- id: containers-legacy-feature
  origin: recalled
  cause: image_not_found
  command: devcontainer up --workspace-folder .
  log: |
    »Error: Legacy feature '{{app}}' not supported. Please check the features index for replacements.
- id: containers-binary-format
  origin: recalled
  cause: platform_mismatch
  command: bash {{sh}}
  vars:
    x: [kubectl, terraform, helm, hadolint]
    sh: [bin/bootstrap.sh, .devcontainer/setup.sh, .devcontainer/scripts/init.sh, scripts/install-deps.sh, .devcontainer/post-create.sh]
  log: |
    Downloading {{x}}_linux_amd64 (host: aarch64)
    »{{sh}}: line {{n}}: /usr/local/bin/{{x}}: cannot execute binary file: Exec format error
- id: containers-cached-platform
  origin: recalled
  cause: platform_mismatch
  command: docker compose up
  vars:
    img: [example/devbox, lab/notebook, tools/builder, acme/api, myorg/base-dev]
  log: |
    »Error response from daemon: image with reference {{img}} was found but does not match the specified platform: wanted linux/arm64, actual: linux/amd64
  fix: [instead DOCKER_DEFAULT_PLATFORM=linux/amd64 docker compose up]
- id: containers-endpoint-exists
  origin: recalled
  cause: container_conflict
  command: docker start {{ctr}}
  vars:
    ctr: [minio, shop-db-1, dev_postgres, keycloak, api_devcontainer-app-1]
    net: [traefik-public, dev-net, internal, shared_services]
  log: |
    »Error response from daemon: endpoint with name {{ctr}} already exists in network {{net}}
    Error: failed to start containers: {{ctr}}
  fix: ['docker rm -f {{ctr}}']
- id: containers-volume-in-use
  origin: recalled
  cause: container_conflict
  command: docker volume rm {{app}}_pgdata
  log: |
    »Error response from daemon: remove {{app}}_pgdata: volume is in use - [{{hash}}]
  fix: ['docker rm -f {{hash}}']
- id: containers-shallow-lock
  origin: recalled
  cause: stale_lock
  fix: ["rm {{ws}}/.git/shallow.lock"]
  command: git fetch --depth 20
  log: |
    Reinitialized existing Git repository in {{ws}}/.git/
    »fatal: Unable to create '{{ws}}/.git/shallow.lock': File exists.
    Another git process seems to be running in this repository, e.g.
    ERROR: Job failed: exit code 1
- id: containers-commitlint-shallow
  origin: recalled
  cause: missing_file
  command: npx commitlint --from {{hash}} --to HEAD
  log: |
    »Error: fatal: Invalid revision range {{hash}}..HEAD
        at Transform._transform ({{ws}}/node_modules/git-raw-commits/index.js:83:30)
  fix: [git fetch --unshallow]
- id: containers-goreleaser-tags
  origin: recalled
  cause: missing_file
  command: goreleaser release --clean
  log: |2
      • running against a shallow clone - check your CI documentation
    »  ⨯ release failed after 0s    error=git doesn't contain any tags. Either add a tag or use --snapshot
  fix: [git fetch --unshallow, git fetch --tags]
