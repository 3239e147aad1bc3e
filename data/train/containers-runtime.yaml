version: 1
families:
- id: containers-name-conflict
  origin: recalled
  cause: container_conflict
  command: docker run -d --name {{ctr}} {{img}}
  vars:
    ctr: [dev_postgres, portal_web_1, api_devcontainer-app-1, redis-cache, keycloak]
    img: [acme/api, lab/notebook, myorg/base-dev, corp/ci-runner]
  log: |
    »docker: Error response from daemon: Conflict. The container name "/{{ctr}}" is already in use by container "{{hash}}5d4ceb0dc72a26ad6c3936dab0eb5d2854e8ac2bed28524bf875". You have to remove (or rename) that container to be able to reuse that name.
    See 'docker run --help'.
  fix: ['docker rm -f {{ctr}}']
- id: containers-name-conflict-compose
  origin: recalled
  cause: container_conflict
  command: docker compose up -d
  vars:
    ctr: [dev-env, portal_web_1, dev_postgres, mailhog, redis-cache]
  log: |
    WARN[0000] Found orphan containers ([{{app}}-old-1]) for this project. If you removed or renamed this service in your compose file, you can run this command with the --remove-orphans flag to clean it up.
     ✔ Network {{app}}_default  Created
     ⠋ Container {{ctr}}  Creating
    »Error response from daemon: Conflict. The container name "/{{ctr}}" is already in use by container "{{hash}}62497e0fd81b4730d9cd088f118e2de91575566c1e68ca0bcba0". You have to remove (or rename) that container to be able to reuse that name.
  fix: ['docker rm -f {{ctr}}']
- id: containers-name-conflict-v1
  origin: recalled
  cause: container_conflict
  command: docker-compose up
  vars:
    ctr: [dev-env, shop-db-1, api_devcontainer-app-1, dev_postgres, mailhog]
    svc: [backend, devcontainer, app, worker]
  log: |
    Creating {{ctr}} ... error
    »ERROR: for {{svc}}  Cannot create container for service {{svc}}: Conflict. The container name "/{{ctr}}" is already in use by container "{{hash}}f31293b00f68a633ebd047023eca66ad860de4a6764b43b6b0d8". You have to remove (or rename) that container to be able to reuse that name.
    ERROR: Encountered errors while bringing up the project.
  fix: ['docker rm -f {{ctr}}']
- id: containers-name-conflict-podman
  origin: recalled
  cause: container_conflict
  command: podman run --name {{ctr}} {{img}}
  vars:
    ctr: [redis-cache, keycloak, dev-env, shop-db-1, minio]
    img: [acme/api, example/devbox, lab/notebook, corp/ci-runner]
  log: |
    »Error: creating container storage: the container name "{{ctr}}" is already in use by {{hash}}36dccd8d54867acd8045ffd1372b33ed75f55c67621cb414debe. You have to remove that container to be able to reuse that name: that name is already in use, or use --replace to instruct Podman to do so.
- id: containers-name-conflict-vscode
  origin: recalled
  cause: container_conflict
  vars:
    ctr: [redis-cache, dev_postgres, portal_web_1, mailhog, local-mysql]
  log: |
    Start: Starting container
    Start: Run: docker run --sig-proxy=false -a STDOUT -a STDERR --mount type=bind,source=/home/{{user}}/{{app}},target={{ws}} --name {{ctr}} --entrypoint /bin/sh vsc-{{app}}-{{hash}}-uid -c echo Container started
    »docker: Error response from daemon: Conflict. The container name "/{{ctr}}" is already in use by container "{{hash}}78be1e521ab1d9c8629160c6e7a1edcb42b04a6bb071f0e36ff4". You have to remove (or rename) that container to be able to reuse that name.
    Run 'docker run --help' for more information
    Error: Command failed: docker run --sig-proxy=false -a STDOUT -a STDERR
        at J6 (/home/{{user}}/.vscode/extensions/ms-vscode-remote.remote-containers-0.388.0/dist/spec-node/devContainersSpecCLI.js:467:1253)
    Exit code 1
  fix: ['docker rm -f {{ctr}}']
- id: containers-network-exists
  origin: recalled
  cause: container_conflict
  command: docker network create {{net}}
  vars:
    net: [dev-net, internal, app-network, shared_services, proxy]
  log: |
    »Error response from daemon: network with name {{net}} already exists
  fix: ['docker network rm {{net}}']
- id: containers-network-label
  origin: recalled
  cause: container_conflict
  command: docker compose up
  vars:
    net: [traefik-public, shared_services, internal, proxy, backend_net]
  log: |
    WARN[0000] a network with name {{net}} exists but was not created by compose.
    Set `external: true` to use an existing network
    »network {{net}} was found but has incorrect label com.docker.compose.network set to "" (expected: "default")
  fix: ['docker network rm {{net}}']
- id: containers-pool-overlap
  origin: recalled
  cause: container_conflict
  command: docker compose up -d
  log: |2
     ✘ Network {{app}}_default  Error
    »failed to create network {{app}}_default: Error response from daemon: invalid pool request: Pool overlaps with other one on this address space
  fix: [docker network prune -f]
- id: containers-pool-exhausted
  origin: recalled
  cause: container_conflict
  command: docker-compose up -d
  log: |
    Creating network "{{app}}_default" with the default driver
    »ERROR: could not find an available, non-overlapping IPv4 address pool among the defaults to assign to the network
  fix: [docker network prune -f]
- id: containers-pool-subnetted
  origin: recalled
  cause: container_conflict
  command: docker compose up --wait
  vars:
    net: [devcontainer_default, dev-net, backend_net, app-network, internal]
  log: |
    »failed to create network {{net}}: Error response from daemon: all predefined address pools have been fully subnetted
  fix: [docker network prune -f]
- id: containers-network-recreate
  origin: recalled
  cause: container_conflict
  command: docker-compose up
  log: |
    »ERROR: Network "{{app}}_default" needs to be recreated - option "com.docker.network.enable_ipv6" has changed
  fix: [docker compose down]
- id: containers-network-stale-id
  origin: recalled
  cause: container_conflict
  command: docker compose up
  vars:
    ctr: [redis-cache, api_devcontainer-app-1, keycloak, dev-env, minio]
  log: |2
     Container {{ctr}}  Starting
    »Error response from daemon: failed to set up container networking: network {{hash}}c44b1f986cf49a173d0b24204c026b1b63d657e403ed483f52d5 not found
  fix: [docker compose down]
- id: containers-removal-in-progress
  origin: recalled
  cause: container_conflict
  command: docker rm -f {{ctr}}
  vars:
    ctr: [api_devcontainer-app-1, shop-db-1, portal_web_1, mailhog, dev-env]
  log: |
    »Error response from daemon: removal of container {{ctr}} is already in progress
  retry: true
- id: containers-external-network
  origin: recalled
  cause: config_invalid
  command: docker compose up -d
  vars:
    net: [shared_services, devcontainer_default, dev-net, backend_net, internal]
  log: |
    »network {{net}} declared as external, but could not be found
  fix: ['docker network create {{net}}']
- id: containers-external-network-v1
  origin: recalled
  cause: config_invalid
  command: docker-compose up
  vars:
    net: [proxy, devcontainer_default, shared_services, app-network, backend_net]
  log: |
    »ERROR: Network {{net}} declared as external, but could not be found. Please create the network manually using `docker network create {{net}}` and try again.
  fix: ['docker network create {{net}}']
- id: containers-run-network-missing
  origin: recalled
  cause: config_invalid
  command: docker run --network {{net}} {{img}}
  vars:
    img: [myorg/base-dev, example/devbox, acme/api, team/worker, corp/ci-runner]
    net: [shared_services, traefik-public, app-network, devcontainer_default]
  log: |
    »docker: Error response from daemon: network {{net}} not found.
    ERRO[0000] error waiting for container: context canceled
  fix: ['docker network create {{net}}']
- id: containers-external-volume
  origin: recalled
  cause: config_invalid
  command: docker compose up
  vars:
    vol: [pgdata, shared-cache, bash_history, caddy_data]
  log: |2
     Network {{app}}_default  Created
    »external volume "{{vol}}" not found
  fix: ['docker volume create {{vol}}']
- id: containers-port-privileged
  origin: recalled
  cause: permission_denied
  command: podman run -p 80:80 {{img}}
  vars:
    img: [corp/ci-runner, myorg/base-dev, example/devbox, lab/notebook, tools/builder]
  log: |
    »Error: rootlessport cannot expose privileged port 80, you can add 'net.ipv4.ip_unprivileged_port_start=80' to /etc/sysctl.conf (currently 1024), or choose a larger port number (>= 1024): listen tcp 0.0.0.0:80: bind: permission denied
- id: containers-tty-run
  origin: recalled
  cause: needs_input
  command: docker run -it --rm {{img}} make test
  vars:
    img: [tools/builder, corp/ci-runner, team/worker, lab/notebook, myorg/base-dev]
  log: |
    Status: Downloaded newer image for {{img}}:latest
    »the input device is not a TTY
    Error: Process completed with exit code 1.
  fix: ['instead docker run -i --rm {{img}} make test']
- id: containers-tty-exec
  origin: recalled
  cause: needs_input
  command: docker exec -it {{ctr}} ./{{sh}}
  vars:
    ctr: [minio, redis-cache, local-mysql, dev-env, keycloak]
    sh: [.devcontainer/post-create.sh, .devcontainer/postCreateCommand.sh, tools/prepare.sh, scripts/install-deps.sh]
  log: |
    »the input device is not a TTY.  If you are using mintty, try prefixing the command with 'winpty'
  fix: ['instead docker exec -i {{ctr}} ./{{sh}}']
- id: containers-tty-compose
  origin: recalled
  cause: needs_input
  command: docker compose exec {{svc}} pytest
  vars:
    svc: [app, backend, dashboard, devcontainer, gateway]
  log: |
    »the input device is not a TTY
    ERROR: Job failed: exit status 1
  fix: ['instead docker compose exec -T {{svc}} pytest']
- id: containers-tty-compose-run
  origin: recalled
  cause: needs_input
  command: docker compose run --rm {{svc}} npm run lint
  vars:
    svc: [dashboard, worker, app, api, server]
  log: |2
     Container {{app}}-db-1  Running
    »the input device is not a TTY
    husky - pre-commit script failed (code 1)
  fix: ['instead docker compose run -T --rm {{svc}} npm run lint']
- id: containers-tty-attach29
  origin: recalled
  cause: needs_input
  command: docker run -it {{base}} sh -c ./{{ep}}
  vars:
    base: ['ubuntu:22.04', 'debian:bookworm', 'golang:1.22', 'alpine:3.19', 'php:8.3-fpm']
    ep: [wait-for-it.sh, init.sh, docker-entrypoint.sh, run.sh]
  log: |
    »cannot attach stdin to a TTY-enabled container because stdin is not a terminal
  fix: ['instead docker run -i {{base}} sh -c ./{{ep}}']
- id: containers-tty-login
  origin: recalled
  cause: needs_input
  command: docker login -u $CI_USER -p $CI_PASS {{reg}}
  vars:
    reg: [registry.example.org, harbor.example.com, docker.example.io, cr.example.com, images.example.net]
  log: |
    WARNING! Using --password via the CLI is insecure. Use --password-stdin.
    »Error: Cannot perform an interactive login from a non TTY device
- id: containers-tty-sudo
  origin: recalled
  cause: needs_input
  command: bash {{sh}}
  vars:
    sh: [tools/prepare.sh, .devcontainer/postCreateCommand.sh, .devcontainer/scripts/init.sh, scripts/install-deps.sh, scripts/setup.sh]
  log: |
    Running the postCreateCommand from devcontainer.json...
    »sudo: a terminal is required to read the password; either use the -S option to read from standard input or configure an askpass helper
    sudo: a password is required
- id: containers-apt-abort-build
  origin: recalled
  cause: needs_input
  command: apt-get install curl git
  log: |
    After this operation, {{n}} MB of additional disk space will be used.
    »Do you want to continue? [Y/n] Abort.
    The command '/bin/sh -c apt-get install curl git' returned a non-zero code: 1
  fix: [instead apt-get install curl git -y]
- id: containers-gpg-tty
  origin: recalled
  cause: needs_input
  log: |
    + gpg --dearmor -o /usr/share/keyrings/{{app}}.gpg
    »gpg: cannot open '/dev/tty': No such device or address
    curl: (23) Failed writing body
- id: containers-space-layer
  origin: recalled
  cause: resource_exhausted
  command: docker pull {{img}}
  vars:
    img: [corp/ci-runner, myorg/base-dev, example/devbox, acme/api, lab/notebook]
  log: |
    {{hash}}: Extracting  1.204GB/2.31GB
    »failed to register layer: write /usr/local/lib/python3.11/site-packages/torch/lib/libtorch_cuda.so: no space left on device
  fix: [docker system prune -f]
- id: containers-space-buildkit
  origin: recalled
  cause: resource_exhausted
  command: docker build .
  log: |2
     > exporting to image:
    »ERROR: failed to solve: failed to copy files: userspace copy failed: write /var/lib/docker/overlay2/{{hash}}/merged/app/data.bin: no space left on device
  fix: [docker system prune -f]
- id: containers-space-mkdir
  origin: recalled
  cause: resource_exhausted
  command: docker compose up
  log: |
    »Error response from daemon: mkdir /var/lib/docker/overlay2/{{hash}}e9617f864eef759aca60427a21b6af8ef34127b899c9c2896c89-init: no space left on device
  fix: [docker system prune -f]
- id: containers-space-apt-build
  origin: recalled
  cause: resource_exhausted
  command: docker compose build
  log: |
    Need to get 212 MB of archives.
    »E: You don't have enough free space in /var/cache/apt/archives/.
    failed to solve: process "/bin/sh -c apt-get install -y build-essential" did not complete successfully: exit code: 100
  fix: [docker system prune -f]
- id: containers-space-postgres
  origin: recalled
  cause: resource_exhausted
  command: docker compose up db
  log: |
    db-1  | PostgreSQL Database directory appears to contain a database; Skipping initialization
    »db-1  | FATAL:  could not write lock file "postmaster.pid": No space left on device
    db-1 exited with code 1
  fix: [docker system prune -f]
- id: containers-space-runner
  origin: recalled
  cause: resource_exhausted
  log: |
    Warning: You are running out of disk space. The runner will stop working when the machine runs out of disk space. Free space left: {{n}} MB
    »Unhandled exception. System.IO.IOException: No space left on device : '/home/runner/runners/{{ver}}/_diag/Worker_20240611-101204-utc.log'
       at System.IO.RandomAccess.WriteAtOffset(SafeFileHandle handle, ReadOnlySpan`1 buffer, Int64 fileOffset)
- id: containers-oom-build
  origin: recalled
  cause: resource_exhausted
  command: docker build .
  log: |
    > next build
       Creating an optimized production build ...
    »Killed
    »ERROR: failed to solve: process "/bin/sh -c npm run build" did not complete successfully: exit code: 137
- id: containers-oom-resource
  origin: recalled
  cause: resource_exhausted
  command: docker compose build
  log: |2
       Compiling {{app}} v{{ver}} (/src)
    »failed to solve: ResourceExhausted: process "/bin/sh -c cargo build --release" did not complete successfully: cannot allocate memory
- id: containers-oom-gitlab
  origin: recalled
  cause: resource_exhausted
  log: |
    Running after_script
    »ERROR: Job failed (system failure): Error in container build: exit code: 137, reason: 'OOMKilled'
- id: containers-es-map-count
  origin: recalled
  cause: resource_exhausted
  command: docker compose up -d --wait
  log: |
    search-1  | ERROR: [1] bootstrap checks failed
    »search-1  | [1]: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]
    search-1 exited with code 78
    dependency failed to start: container {{app}}-search-1 exited (78)
  fix: [sudo sysctl -w vm.max_map_count=262144]
- id: containers-inotify-instances
  origin: recalled
  cause: resource_exhausted
  command: docker compose watch
  log: |
    »creating file watcher: couldn't initialize inotify: too many open files
  fix: [sudo sysctl -w fs.inotify.max_user_instances=512]
- id: containers-unhealthy-dep
  origin: recalled
  cause: service_not_ready
  command: docker compose up -d
  vars:
    d: [db, postgres, mysql, rabbitmq, kafka]
    svc: [api, web, devcontainer, worker]
  log: |2
     ✔ Network {{app}}_default  Created
     ✘ Container {{app}}-{{d}}-1  Error
     ✔ Container {{app}}-{{svc}}-1  Created
    »dependency failed to start: container {{app}}-{{d}}-1 is unhealthy
  fix: ['wait container {{app}}-{{d}}-1']
- id: containers-service-not-running
  origin: recalled
  cause: service_not_ready
  command: docker compose exec {{svc}} bash
  vars:
    svc: [frontend, app, devcontainer, web, worker]
  log: |
    »service "{{svc}}" is not running
  fix: ['docker compose up -d {{svc}}']
- id: containers-service-no-container-v1
  origin: recalled
  cause: service_not_ready
  command: docker-compose exec -T {{svc}} make migrate
  vars:
    svc: [api, gateway, app, dashboard, backend]
  log: |
    »ERROR: No container found for {{svc}}_1
  fix: ['docker compose up -d {{svc}}']
- id: containers-container-stopped
  origin: recalled
  cause: service_not_ready
  command: docker exec {{ctr}} env
  vars:
    ctr: [keycloak, shop-db-1, portal_web_1, redis-cache, local-mysql]
  log: |
    »Error response from daemon: container {{hash}}deb467a604b2848a7b7068ad49ebfab53fcc19bd3fe022b42643 is not running
  fix: ['docker start {{ctr}}']
- id: containers-container-restarting
  origin: recalled
  cause: service_not_ready
  command: docker exec {{ctr}} sh -c true
  vars:
    ctr: [local-mysql, shop-db-1, minio, mailhog, redis-cache]
  log: |
    »Error response from daemon: Container {{hash}}97ad5bb579a4f4adbe44c017354aa56237680e9b94e21d792254 is restarting, wait until the container is running
  fix: ['wait container {{ctr}}']
- id: containers-wait-for-it
  origin: recalled
  cause: service_not_ready
  command: ./wait-for-it.sh db:5432 --strict
  log: |
    wait-for-it.sh: waiting 15 seconds for db:5432
    »wait-for-it.sh: timeout occurred after waiting 15 seconds for db:5432
    wait-for-it.sh: strict mode, refusing to execute subprocess
  fix: [docker compose up -d db, 'wait db:5432']
  when:
  - facts:
      compose: {db: 'postgres:16'}
    fix: [docker compose up -d db, 'wait db:5432']
- id: containers-hook-psql
  origin: recalled
  cause: service_not_ready
  command: bash {{sh}}
  vars:
    sh: [ci/build.sh, tools/prepare.sh, scripts/install-deps.sh, bin/bootstrap.sh, .devcontainer/post-create.sh]
  log: |
    Running the postStartCommand from devcontainer.json...
    »psql: error: connection to server at "localhost" (::1), port 5432 failed: Connection refused
        Is the server running on that host and accepting TCP/IP connections?
    postStartCommand from devcontainer.json failed with exit code 2. Skipping any further user-provided commands.
  fix: [sudo service postgresql start, 'wait localhost:5432']
  when:
  - facts:
      compose: {postgres: 'postgres:15'}
    fix: [docker compose up -d postgres, 'wait localhost:5432']
  - facts:
      services: [postgresql]
    fix: [sudo service postgresql start, 'wait localhost:5432']
- id: containers-nginx-upstream
  origin: recalled
  cause: service_address
  command: docker compose up proxy
  vars:
    svc: [web, devcontainer, worker, dashboard, backend]
  log: |
    /docker-entrypoint.sh: Configuration complete; ready for start up
    »nginx: [emerg] host not found in upstream "{{svc}}" in /etc/nginx/conf.d/default.conf:{{n}}
    proxy-1 exited with code 1
- id: containers-host-docker-internal
  origin: recalled
  cause: service_address
  command: curl http://host.docker.internal:{{port}}/health
  log: |
    »curl: (6) Could not resolve host: host.docker.internal
- id: containers-pg-no-password
  origin: recalled
  cause: missing_env
  command: docker compose up
  log: |
    »db-1  | Error: Database is uninitialized and superuser password is not specified.
    »db-1  |        You must specify POSTGRES_PASSWORD to a non-empty value for the
    db-1  |        superuser. For example, "-e POSTGRES_PASSWORD=password" on "docker run".
    dependency failed to start: container {{app}}-db-1 exited (1)
- id: containers-pg-data-version
  origin: recalled
  cause: runtime_version
  command: docker compose up db
  log: |
    »FATAL:  database files are incompatible with server
    »DETAIL:  The data directory was initialized by PostgreSQL version 14, which is not compatible with this version 16.2 (Debian 16.2-1.pgdg120+2).
- id: containers-rails-pid
  origin: recalled
  cause: port_in_use
  command: docker compose up web
  log: |
    web-1  | => Booting Puma
    »web-1  | A server is already running. Check {{ws}}/tmp/pids/server.pid.
    web-1  | Exiting
    web-1 exited with code 1
  fix: ['rm {{ws}}/tmp/pids/server.pid']
- id: containers-gpu-driver
  origin: recalled
  cause: missing_system_library
  command: docker run --gpus all {{img}}
  vars:
    img: [example/devbox, tools/builder, corp/ci-runner, lab/notebook, team/worker]
  log: |
    »docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].
  fix: [sudo apt-get install -y nvidia-container-toolkit]
- id: containers-no-bash
  origin: recalled
  cause: missing_command
  command: docker run {{img}} bash
  vars:
    img: [team/worker, tools/builder, corp/ci-runner, acme/api, myorg/base-dev]
  log: |
    Step 1/4 : FROM alpine:3.19
    »docker: Error response from daemon: failed to create task for container: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: exec: "bash": executable file not found in $PATH: unknown.
  fix: [sudo apk add bash]
- id: containers-exec-not-in-path
  origin: recalled
  cause: missing_command
  command: docker compose up
  vars:
    x: [uvicorn, gunicorn, celery, flask]
  log: |
    »Error response from daemon: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "{{x}}": executable file not found in $PATH: unknown
  fix: ['pip install {{x}}']
  when:
  - facts:
      files: [requirements.txt]
      declared: ['{{x}}']
    fix: [pip install -r requirements.txt]
- id: containers-entry-denied
  origin: recalled
  cause: not_executable
  command: docker compose up
  vars:
    ep: [docker-entrypoint.sh, boot.sh, start.sh, entrypoint.sh, wait-for-it.sh]
    svc: [backend, api, app, gateway]
  log: |
    Attaching to {{svc}}-1
    »Error response from daemon: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "./{{ep}}": permission denied: unknown
  fix: ['chmod +x {{ep}}']
- id: containers-entry-denied-old
  origin: recalled
  cause: not_executable
  command: docker run {{img}}
  vars:
    ep: [run.sh, entrypoint.sh, docker-entrypoint.sh, boot.sh, start.sh]
    img: [team/worker, myorg/base-dev, acme/api, corp/ci-runner]
  log: |
    »docker: Error response from daemon: OCI runtime create failed: container_linux.go:380: starting container process caused: exec: "/usr/local/bin/{{ep}}": permission denied: unknown.
    ERRO[0001] error waiting for container: context canceled
- id: containers-entry-denied-crun
  origin: recalled
  cause: not_executable
  command: podman run {{img}}
  vars:
    ep: [docker-entrypoint.sh, init.sh, wait-for-it.sh, run.sh, start.sh]
    img: [corp/ci-runner, lab/notebook, team/worker, example/devbox]
  log: |
    »Error: crun: open executable `/app/{{ep}}`: Permission denied: OCI permission denied
  fix: ['chmod +x /app/{{ep}}']
- id: containers-entry-tini
  origin: recalled
  cause: not_executable
  vars:
    ep: [entrypoint.sh, docker-entrypoint.sh, run.sh, init.sh, boot.sh]
    svc: [api, dashboard, worker, gateway]
  log: |
    »[FATAL tini (7)] exec /{{ep}} failed: Permission denied
    {{svc}}-1 exited with code 126
  fix: ['chmod +x /{{ep}}']
- id: containers-entry-crlf-old
  origin: recalled
  cause: line_endings
  command: docker-compose up
  vars:
    ep: [run.sh, entrypoint.sh, docker-entrypoint.sh, boot.sh, wait-for-it.sh]
    svc: [web, app, api, worker]
  log: |
    warning: in the working copy of '{{ep}}', LF will be replaced by CRLF the next time Git touches it
    Step 9/9 : ENTRYPOINT ["./{{ep}}"]
    Successfully built {{hash}}
    »{{svc}}_1  | standard_init_linux.go:228: exec user process caused: no such file or directory
    {{app}}_{{svc}}_1 exited with code 1
  fix: ['sed -i ''s/\r$//'' {{ep}}']
- id: containers-entry-crlf-exec
  origin: recalled
  cause: line_endings
  command: docker compose up --build
  vars:
    ep: [start.sh, init.sh, entrypoint.sh, run.sh, boot.sh]
    svc: [devcontainer, dashboard, backend, worker]
  log: |
    PS C:\Users\{{user}}\{{app}}> docker compose up --build
     => [{{svc}} 6/7] COPY {{ep}} /app/{{ep}}
     => [{{svc}} 7/7] RUN chmod +x /app/{{ep}}
    »{{svc}}-1  | exec /app/{{ep}}: no such file or directory
    {{svc}}-1 exited with code 255
  fix: ['sed -i ''s/\r$//'' /app/{{ep}}']
- id: containers-entry-absent
  origin: recalled
  cause: missing_file
  command: docker run {{img}}
  vars:
    ep: [start.sh, entrypoint.sh, init.sh, boot.sh, wait-for-it.sh]
    img: [example/devbox, team/worker, lab/notebook, corp/ci-runner]
  log: |
    »docker: Error response from daemon: failed to create task for container: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: exec: "/app/{{ep}}": stat /app/{{ep}}: no such file or directory: unknown.
- id: containers-runc-sysctl
  origin: recalled
  cause: unknown
  command: docker run hello-world
  log: |
    »docker: Error response from daemon: failed to create task for container: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: can't get final child's PID from pipe: EOF: unknown.
- id: containers-buildkit-eof
  origin: recalled
  cause: unknown
  command: docker buildx build .
  log: |2
     => [builder 4/9] COPY . .
    »ERROR: failed to receive status: rpc error: code = Unavailable desc = error reading from server: EOF
- id: containers-snapshot-missing
  origin: recalled
  cause: unknown
  command: docker compose build
  log: |2
     > exporting to image:
    »failed to solve: failed to prepare extraction snapshot "extract-{{hash}}": parent snapshot sha256:{{hash}}3f96684ae1c7c47d76c12c5e926d2ba35825f5fdbeb52a62879e does not exist: not found
