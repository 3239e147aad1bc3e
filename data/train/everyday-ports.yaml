version: 1
families:
- id: common-containers-make-port-pg
  origin: recalled
  cause: port_in_use
  command: "make dev"
  vars:
    p: ["5432", "5433", "15432", "54322"]
  log: |
    docker compose up -d postgres || true
     Container {{app}}-postgres-1  Starting
    »Error response from daemon: Ports are not available: exposing port TCP 0.0.0.0:{{p}} -> 0.0.0.0:0: listen tcp 0.0.0.0:{{p}}: bind: address already in use
    alembic upgrade head
    Traceback (most recent call last):
      File "{{ws}}/migrations/env.py", line {{n}}, in run_migrations_online
    sqlalchemy.exc.OperationalError: (psycopg2.OperationalError) connection to server at "localhost" (::1), port {{p}} failed: FATAL:  role "{{app}}" does not exist
    make: *** [Makefile:{{n2}}: dev] Error 1
- id: common-containers-win-port-forbidden
  origin: recalled
  cause: port_in_use
  command: "docker-compose up"
  vars:
    p: ["1433", "3000", "50000", "8080"]
  log: |
    Starting {{app}}_redis_1 ... done
    Starting {{app}}_app_1   ... error
    »ERROR: for {{app}}_app_1  Cannot start service app: Ports are not available: listen tcp 0.0.0.0:{{p}}: bind: An attempt was made to access a socket in a way forbidden by its access permissions.
    ERROR: Encountered errors while bringing up the project.
    Traceback (most recent call last):
      File "docker-compose", line 3, in <module>
    [{{n}}] Failed to execute script docker-compose
- id: common-containers-dc-port
  origin: recalled
  cause: port_in_use
  bare: true
  vars:
    p: ["6379", "3306", "27017", "8025"]
  log: |
    [9120 ms] Start: Run: docker compose --project-name {{app}}_devcontainer -f {{ws}}/.devcontainer/docker-compose.yml up -d
     ✔ Network {{app}}_devcontainer_default  Created
    »Error response from daemon: failed to set up container networking: driver failed programming external connectivity on endpoint {{app}}_devcontainer-store-1 ({{hash}}): Bind for 0.0.0.0:{{p}} failed: port is already allocated
    [9870 ms] Error: Command failed: docker compose --project-name {{app}}_devcontainer up -d
    [9871 ms]     at async kV (/opt/devcontainers/dist/spec-node/devContainersSpecCLI.js:409:3167)
    [9902 ms] Start: Run: docker exec -i {{hash}} /bin/sh
    [9955 ms] Shell server terminated (code: 1, signal: null)
    [9955 ms] Error response from daemon: container {{hash}} is not running
- id: common-containers-sail-port
  origin: recalled
  cause: port_in_use
  command: "./vendor/bin/sail up -d; ./vendor/bin/sail artisan migrate"
  vars:
    p: ["80", "3306", "5173", "6379"]
  log: |
    Shutting down old Sail processes...
    Creating network "{{app}}_sail" with driver "bridge"
    WARNING: Host is already in use by another container
    »ERROR: for {{app}}_laravel.test_1  Cannot start service laravel.test: driver failed programming external connectivity on endpoint {{app}}_laravel.test_1 ({{hash}}): Error starting userland proxy: listen tcp4 0.0.0.0:{{p}}: bind: address already in use
    Sail is not running.
    You may Sail using the following commands: './vendor/bin/sail up' or './vendor/bin/sail up -d'
- id: containers-port-allocated
  origin: recalled
  cause: port_in_use
  command: docker compose up -d
  vars:
    ctr: [shop-db-1, dev-env, portal_web_1, api_devcontainer-app-1, dev_postgres]
    dp: ['6379', '8080', '3306', '5672']
    svc: [web, dashboard, frontend, gateway, api, server]
  log: |2
     ✔ Container {{app}}-{{svc}}-1  Started
     ⠿ Container {{ctr}}  Starting
    »Error response from daemon: driver failed programming external connectivity on endpoint {{ctr}} ({{hash}}cbbc0e7257437233bb9b189618f491e6d66616d15672b7721183): Bind for 0.0.0.0:{{dp}} failed: port is already allocated
- id: containers-port-userland
  origin: recalled
  cause: port_in_use
  command: docker run -p {{port}}:80 {{img}}
  vars:
    img: [team/worker, acme/api, lab/notebook, corp/ci-runner, tools/builder]
  log: |
    »docker: Error response from daemon: driver failed programming external connectivity on endpoint eager_hopper ({{hash}}c1e5373a2632ab0c52a81a23f58dd11f4f64ed0dba86d3a4026c): Error starting userland proxy: listen tcp4 0.0.0.0:{{port}}: bind: address already in use.
- id: containers-port-desktop
  origin: recalled
  cause: port_in_use
  command: docker compose up
  vars:
    dp: ['9200', '1025', '8080', '27017', '5672']
    svc: [web, app, dashboard, gateway]
  log: |
    Attaching to {{svc}}-1, db-1
    »Error response from daemon: Ports are not available: exposing port TCP 0.0.0.0:{{dp}} -> 0.0.0.0:0: listen tcp 0.0.0.0:{{dp}}: bind: address already in use
- id: containers-port-windows
  origin: recalled
  cause: port_in_use
  vars:
    dp: ['80', '27017', '9200', '443', '3306']
  log: |
    »Error response from daemon: ports are not available: exposing port TCP 0.0.0.0:{{dp}} -> 127.0.0.1:0: listen tcp 0.0.0.0:{{dp}}: bind: Only one usage of each socket address (protocol/network address/port) is normally permitted.
- id: containers-port-v28
  origin: recalled
  cause: port_in_use
  command: docker compose up {{svc}}
  vars:
    dp: ['8080', '6379', '9200', '5432', '3306']
    svc: [web, gateway, server, api]
  log: |
    »Error response from daemon: failed to set up container networking: driver failed programming external connectivity on endpoint {{app}}-{{svc}}-1 ({{hash}}879067a22a99b7da46e9d8617de13ed4f5bd2606b11b1fb833f8): failed to bind host port for 0.0.0.0:{{dp}}:172.18.0.2:8000/tcp: address already in use
- id: containers-port-podman
  origin: recalled
  cause: port_in_use
  command: podman-compose up
  vars:
    svc: [app, web, server, api, worker]
  log: |
    podman start -a {{app}}_{{svc}}_1
    »Error: unable to start container {{hash}}: rootlessport listen tcp 0.0.0.0:{{port}}: bind: address already in use
    exit code: 125
- id: containers-port-gha-service
  origin: recalled
  cause: port_in_use
  vars:
    dp: ['443', '3306', '9200', '8080', '80']
  log: |
    /usr/bin/docker start {{hash}}345c60754f15c34f0caa43f61c90b6fe681c24d97c688a5b30af
    »Error response from daemon: driver failed programming external connectivity on endpoint {{hash}}_service: Bind for :::{{dp}} failed: port is already allocated
    Error: failed to start containers: {{hash}}
    Error: Docker start fail with exit code 1
- id: containers-long-port
  origin: recalled
  cause: port_in_use
  vars:
    base: ['golang:1.22', 'debian:bookworm', 'python:3.12-slim', 'alpine:3.19', 'ubuntu:22.04']
    dp: ['6379', '1025', '80', '3306']
  log: |
    Dev Containers 0.394.0 in VS Code 1.96.2 ({{hash}}).
    Start: Resolving Remote
    Start: Check Docker is running
    Start: Run: docker compose version --short
    Docker Compose version: 2.31.0-desktop.2
    Start: Run: docker ps -q -a --filter label=com.docker.compose.project={{app}}_devcontainer
    Start: Run: docker inspect --type image {{base}}
    Error fetching image details: No manifest found for {{base}}.
    Writing docker-compose.devcontainer.containerFeatures.yml to /tmp/devcontainercli/docker-compose
    Start: Run: docker compose --project-name {{app}}_devcontainer -f {{ws}}/.devcontainer/docker-compose.yml up -d
    [+] Running 2/3
     ✔ Network {{app}}_devcontainer_default  Created
     ⠹ Container {{app}}_devcontainer-db-1   Starting
     ✔ Container {{app}}_devcontainer-app-1  Created
    »Error response from daemon: driver failed programming external connectivity on endpoint {{app}}_devcontainer-db-1 ({{hash}}): Bind for 127.0.0.1:{{dp}} failed: port is already allocated
    Error: Command failed: docker compose --project-name {{app}}_devcontainer -f {{ws}}/.devcontainer/docker-compose.yml up -d
        at RtA (devContainersSpecCLI.js:432:3254)
        at async GtA (devContainersSpecCLI.js:412:2400)
        at async $tA (devContainersSpecCLI.js:484:3948)
    Exit code 1
    Command failed: devContainersSpecCLI.js up --workspace-folder {{ws}} --log-level debug --log-format json
    Exit code 1
- id: pairs-denied-kind-3
  origin: recalled
  cause: port_in_use
  command: kind create cluster
  log: |
    ERROR: failed to create cluster: command "docker run" failed
    »Command Output: Bind for 0.0.0.0:{{port}} failed: port is already allocated.
- id: pairs-services-up-1
  origin: recalled
  cause: port_in_use
  command: docker compose up
  log: |2
     Container {{app}}-db-1  Starting
    »Error response from daemon: failed to set up container networking: Bind for 0.0.0.0:5432 failed: port is already allocated
- id: services-pg-publish-taken
  origin: recalled
  cause: port_in_use
  command: docker compose up -d db
  vars:
    p: ['5432', '3306', '6379', '27017']
  log: |
    »Error response from daemon: driver failed programming external connectivity on endpoint {{app}}-db-1 ({{hash}}): Error starting userland proxy: listen tcp4 0.0.0.0:{{p}}: bind: address already in use
- id: stacks-allocated
  origin: recalled
  cause: port_in_use
  command: docker compose up
  bare: true
  vars:
    pg:
    - db
    - postgres
    - database
    - pgsql
    rd:
    - redis
    - cache
    - valkey
  log: |2
     Container {{app}}-redis-1  Started
     Container {{app}}-{{pg}}-1  Starting
    »Error response from daemon: driver failed programming external connectivity on endpoint {{app}}-{{pg}}-1 ({{hash}}): Bind for 0.0.0.0:5432 failed: port is already allocated
    {{rd}}-1  | 1:M * Ready to accept connections tcp
- id: stacks-not-available
  origin: recalled
  cause: port_in_use
  command: docker compose up -d
  vars:
    my:
    - db
    - mysql
    - mariadb
    - database
  log: |2
     Network {{app}}_default  Created
     Container {{app}}-{{my}}-1  Starting
    »Error response from daemon: Ports are not available: exposing port TCP 0.0.0.0:3306 -> 0.0.0.0:0: listen tcp 0.0.0.0:3306: bind: address already in use
