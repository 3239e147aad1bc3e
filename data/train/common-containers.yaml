version: 1
families:
- id: common-containers-mysql-arm
  origin: recalled
  cause: platform_mismatch
  command: "docker compose up -d"
  vars:
    img: ["mysql:5.7", "mysql:5.6", "percona:5.7", "mysql:5.7.22"]
  log: |
    WARN[0000] The "MAIL_PASSWORD" variable is not set. Defaulting to a blank string.
    [+] Running 3/4
     ✘ adminer Error     context canceled      2.4s
     ✘ cache Error       context canceled      2.4s
     ⠼ db Pulling                              2.4s
    »Error response from daemon: image with reference {{img}} was found but does not match the specified platform: wanted linux/arm64, actual: linux/amd64
  fix: ["instead DOCKER_DEFAULT_PLATFORM=linux/amd64 docker compose up -d"]
- id: common-containers-mysql-tag
  origin: recalled
  cause: image_not_found
  command: "docker compose up -d"
  vars:
    img: ["mysql:5.8", "postgres:15-slim", "redis:7-apline", "mariadb:8.0"]
  log: |
    WARN[0000] The "MAIL_PASSWORD" variable is not set. Defaulting to a blank string.
    [+] Running 4/4
    »  ✘ db Error          manifest for {{img}} not found: manifest unknown: manifest unknown     1.9s
     ✘ adminer Error     context canceled      1.9s
     ✘ mailhog Error     context canceled      1.9s
     ! worker Warning    context canceled      1.9s
    Error response from daemon: context canceled
- id: common-containers-dc-from-arm
  origin: recalled
  cause: platform_mismatch
  bare: true
  log: |
    [2104 ms] Start: Run: docker inspect --type image registry.example.com/{{app}}/dev:{{ver}}
    [2981 ms] Error fetching image details: No manifest found for registry.example.com/{{app}}/dev:{{ver}}.
    [2982 ms] Start: Run: docker pull registry.example.com/{{app}}/dev:{{ver}}
    {{ver}}: Pulling from {{app}}/dev
    »no matching manifest for linux/arm64/v8 in the manifest list entries
    [4410 ms] []
    [4410 ms] Error response from daemon: No such image: registry.example.com/{{app}}/dev:{{ver}}
    [4411 ms] Command failed: docker inspect --type image registry.example.com/{{app}}/dev:{{ver}}
    [4419 ms] Exit code 1
- id: common-containers-dc-from-auth
  origin: recalled
  cause: auth_failed
  bare: true
  log: |
    [1877 ms] Start: Run: docker inspect --type image registry.example.com/{{app}}/toolbox:main
    [2310 ms] [httpOci] 401: Credentials for 'registry.example.com' may be expired. Attempting request anonymously.
    [2544 ms] Error fetching image details: No manifest found for registry.example.com/{{app}}/toolbox:main.
    [2545 ms] Start: Run: docker pull registry.example.com/{{app}}/toolbox:main
    »Error response from daemon: Head "https://registry.example.com/v2/{{app}}/toolbox/manifests/main": denied: Your authorization token has expired. Reauthenticate and try again.
    [3102 ms] Error: No such image: registry.example.com/{{app}}/toolbox:main
    [3104 ms] Error: Command failed: docker inspect --type image registry.example.com/{{app}}/toolbox:main
    [3104 ms]     at process.processTicksAndRejections (node:internal/process/task_queues:95:5)
- id: common-containers-dc-from-dns
  origin: recalled
  cause: network
  bare: true
  retry: true
  log: |
    [3015 ms] Resolving Feature dependencies for 'features.example.com/devcontainers/features/node:1'...
    [3015 ms] * Processing feature: features.example.com/devcontainers/features/node:1
    »[13102 ms] Error getting manifest: Error: getaddrinfo EAI_AGAIN features.example.com
    [13103 ms] Could not resolve Feature manifest for 'features.example.com/devcontainers/features/node:1'.  If necessary, provide registry credentials with 'docker login <registry>'.
    [13103 ms] Github feature.
    [13104 ms] Could not resolve Feature 'features.example.com/devcontainers/features/node:1'.  Ensure the Feature is published and accessible from your current environment.
    [13106 ms] Error: ERR: Feature 'features.example.com/devcontainers/features/node:1' could not be processed.  You may not have permission to access this Feature, or may not be logged in.
    [13106 ms]     at async eC ({{home}}/.vscode/extensions/ms-vscode-remote.remote-containers-0.{{n}}.0/dist/spec-node/devContainersSpecCLI.js:287:7584)
- id: common-containers-dc-feature-typo
  origin: recalled
  cause: image_not_found
  bare: true
  vars:
    ft: ["nodejs", "docker-in-doker", "golang", "awscli"]
  log: |
    [1502 ms] * Processing feature: features.example.com/devcontainers/features/{{ft}}:1
    [1511 ms] manifest url: https://features.example.com/v2/devcontainers/features/{{ft}}/manifests/1
    [1790 ms] [httpOci] 200 on reattempt after auth: https://features.example.com/token
    »[1933 ms] Did not fetch target with expected mimetype: 404 {"errors":[{"code":"NAME_UNKNOWN","message":"repository name not known to registry"}]}
    [1934 ms] Github feature.
    [1936 ms] Error: ERR: Feature 'features.example.com/devcontainers/features/{{ft}}:1' could not be processed.  You may not have permission to access this Feature, or may not be logged in.
    [1936 ms]     at async BW (/usr/lib/node_modules/@devcontainers/cli/dist/spec-node/devContainersSpecCLI.js:392:1178)
- id: common-containers-heroku-exec
  origin: recalled
  cause: platform_mismatch
  bare: true
  log: |
    2022-03-14T09:12:01 app[api]: Deployed web ({{hash}}) by user dev@example.com
    2022-03-14T09:12:07 platform[web.1]: Starting process with command `/bin/sh -c gunicorn\ {{app}}.wsgi`
    »2022-03-14T09:12:08 app[web.1]: Error: Exec format error
    2022-03-14T09:12:08 platform[web.1]: Process exited with status 126
    2022-03-14T09:12:08 platform[web.1]: State changed from starting to crashed
    2022-03-14T09:12:41 platform[router]: at=error code=H10 desc="App crashed" method=GET path="/" connect= service= status=503 bytes= protocol=https
- id: common-containers-cloudrun-exec
  origin: recalled
  cause: platform_mismatch
  command: "./scripts/deploy.sh staging"
  log: |
    Deploying container to service [{{app}}] in region [europe-west1]
    Creating Revision.......................failed
    --- revision logs ---
    »terminated: Application failed to start: failed to load /usr/local/bin/docker-entrypoint.sh: exec format error
    Default STARTUP TCP probe failed 1 time consecutively for container "{{app}}-1" on port 8080. The instance was not started.
    ERROR: Revision '{{app}}-00004-xuz' is not ready and cannot serve traffic. The user-provided container failed to start and listen on the port defined provided by the PORT=8080 environment variable.
- id: common-containers-mssql-qemu
  origin: recalled
  cause: platform_mismatch
  bare: true
  command: "docker compose up"
  log: |
    »  ! sqlserver The requested image's platform (linux/amd64) does not match the detected host platform (linux/arm64/v8) and no specific platform was requested 0.0s
    Attaching to api-1, sqlserver-1
    »sqlserver-1  | /opt/mssql/bin/sqlservr: Invalid mapping of address 0x400976a000 in reserved address space below 0x400000000000. Possible causes:
    sqlserver-1  | 1) the process (itself, or via a wrapper) starts-up its own running environment sets the stack size limit to unlimited via syscall setrlimit(2);
    sqlserver-1 exited with code 1
    api-1        | Unhandled exception. Microsoft.Data.SqlClient.SqlException (0x80131904): A network-related or instance-specific error occurred while establishing a connection to SQL Server. The server was not found or was not accessible.
    api-1        |    at Microsoft.Data.ProviderBase.DbConnectionPool.TryGetConnection(DbConnection owningObject, UInt32 waitForMultipleObjectsTimeout)
- id: common-containers-mssql-mem
  origin: recalled
  cause: resource_exhausted
  bare: true
  command: "docker-compose up"
  log: |
    Creating {{app}}_mssql_1 ... done
    Creating {{app}}_web_1   ... done
    »mssql_1  | sqlservr: This program requires a machine with at least 2000 megabytes of memory.
    mssql_1  | /opt/mssql/bin/sqlservr: This program requires a machine with at least 2000 megabytes of memory.
    {{app}}_mssql_1 exited with code 1
    web_1    | Sqlcmd: Error: Microsoft ODBC Driver 17 for SQL Server : Login timeout expired.
    web_1    | Sqlcmd: Error: Microsoft ODBC Driver 17 for SQL Server : TCP Provider: Error code 0x2AF9.
- id: common-containers-mongo-avx
  origin: recalled
  cause: platform_mismatch
  bare: true
  log: |
    mongo-1  |
    »mongo-1  | WARNING: MongoDB 5.0+ requires a CPU with AVX support, and your current system does not appear to have that!
    mongo-1  |   see also https://issues.example.org/browse/SERVER-54407
    »mongo-1  | /usr/local/bin/docker-entrypoint.sh: line 416:    26 Illegal instruction     (core dumped) "${mongodHackedArgs[@]}" --fork
    mongo-1 exited with code 132
    app-1    | MongooseServerSelectionError: getaddrinfo ENOTFOUND mongo
    app-1    |     at _handleConnectionErrors (/app/node_modules/mongoose/lib/connection.js:{{n}}:11) {
    app-1    |   reason: TopologyDescription {
    app-1    |     type: 'Unknown',
- id: common-containers-puppeteer-m1
  origin: recalled
  cause: platform_mismatch
  command: "docker compose run --rm pdf npm run render"
  log: |
    > {{app}}@{{ver}} render
    > node src/render.js
    Error: Failed to launch the browser process!
    »rosetta error: failed to open elf at /lib64/ld-linux-x86-64.so.2
    TROUBLESHOOTING: https://docs.example.org/troubleshooting
        at ChildProcess.onClose (/app/node_modules/@puppeteer/browsers/lib/cjs/launch.js:277:24)
        at ChildProcess.emit (node:events:529:35)
  fix: ["instead DOCKER_DEFAULT_PLATFORM=linux/amd64 docker compose run --rm pdf npm run render"]
- id: common-containers-chrome-deb-arm
  origin: recalled
  cause: platform_mismatch
  command: "docker build -t {{app}} ."
  log: |
    #8 1.902 Get:1 http://mirror.example.org/debian bookworm/main arm64 Packages [8685 kB]
    #8 4.417 Some packages could not be installed. This may mean that you have
    #8 4.417 requested an impossible situation or if you are using the unstable
    #8 4.417 The following packages have unmet dependencies:
    »#8 4.480  google-chrome-stable:amd64 : Depends: libasound2:amd64 (>= 1.0.17) but it is not installable
    #8 4.480                               Depends: libatk-bridge2.0-0:amd64 (>= 2.5.3) but it is not installable
    #8 4.480                               Depends: libc6:amd64 (>= 2.17) but it is not installable
    #8 4.482 E: Unable to correct problems, you have held broken packages.
    #8 ERROR: process "/bin/sh -c apt-get update && apt-get install -y ./chrome.deb" did not complete successfully: exit code: 100
  fix: ["instead docker build --platform linux/amd64 -t {{app}} ."]
- id: common-containers-argon-mount
  origin: recalled
  cause: platform_mismatch
  bare: true
  command: "docker-compose up"
  vars:
    p: ["argon2", "sqlite3", "canvas", "bcrypt"]
  log: |
    api_1  | [nodemon] starting `node server.js`
    api_1  | internal/modules/cjs/loader.js:1144
    api_1  |   return process.dlopen(module, path.toNamespacedPath(filename));
    »api_1  | Error: Error loading shared library /usr/src/app/node_modules/{{p}}/build/Release/{{p}}.node: Exec format error
    api_1  |     at Module.load (internal/modules/cjs/loader.js:950:32)
    api_1  |     at require (internal/modules/cjs/helpers.js:92:18) {
    api_1  |   code: 'ERR_DLOPEN_FAILED'
    api_1  | }
    api_1  | [nodemon] app crashed - waiting for file changes before starting...
  fix: ["npm rebuild {{p}}"]
- id: common-containers-snappy-alpine
  origin: recalled
  cause: platform_mismatch
  command: "make run-image"
  log: |
    openjdk version "17-ea" 2021-09-14 (Alpine Linux)
    WARN  [Producer clientId=producer-1] Error while fetching metadata with correlation id 1 : {orders=LEADER_NOT_AVAILABLE}
    ERROR Uncaught exception in thread 'kafka-producer-network-thread | producer-1':
    »java.lang.UnsatisfiedLinkError: /tmp/snappy-1.1.8-{{hash}}-libsnappyjava.so: Error loading shared library ld-linux-x86-64.so.2: No such file or directory (needed by /tmp/snappy-1.1.8-{{hash}}-libsnappyjava.so)
    	at org.xerial.snappy.SnappyLoader.loadNativeLibrary(SnappyLoader.java:198)
    Caused by: java.lang.NoClassDefFoundError: Could not initialize class org.xerial.snappy.Snappy
    	at org.apache.kafka.common.compress.SnappyFactory.wrapForOutput(SnappyFactory.java:38)
- id: common-containers-pi-kind
  origin: recalled
  cause: platform_mismatch
  command: "kubectl rollout status deploy/{{app}} && ./smoke.sh"
  log: |
    Events:
      Normal   Scheduled  51s                default-scheduler  Successfully assigned default/{{app}}-7d9c to pi-node-2
      Normal   Pulling    12s (x3 over 50s)  kubelet            Pulling image "registry.example.com/{{app}}:{{ver}}"
    »  Warning  Failed     10s (x3 over 48s)  kubelet            Failed to pull image "registry.example.com/{{app}}:{{ver}}": rpc error: code = NotFound desc = failed to pull and unpack image: no match for platform in manifest: not found
      Warning  Failed     10s (x3 over 48s)  kubelet            Error: ErrImagePull
      Warning  Failed     1s (x4 over 47s)   kubelet            Error: ImagePullBackOff
    error: deployment "{{app}}" exceeded its progress deadline
- id: common-containers-kind-tag
  origin: recalled
  cause: image_not_found
  command: "helm upgrade --install {{app}} ./chart --wait"
  log: |
    Events:
      Warning  FailedScheduling  2m    default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.
      Normal   Scheduled         110s  default-scheduler  Successfully assigned dev/{{app}}-0 to kind-control-plane
    »  Warning  Failed            21s   kubelet            Failed to pull image "registry.example.com/{{app}}:sha-{{hash}}": rpc error: code = NotFound desc = failed to resolve reference "registry.example.com/{{app}}:sha-{{hash}}": not found
      Normal   BackOff           8s    kubelet            Back-off pulling image
    Error: UPGRADE FAILED: timed out waiting for the condition
- id: common-containers-kind-limit
  origin: recalled
  cause: network
  retry: true
  command: "skaffold run"
  log: |
    Waiting for deployments to stabilize...
     - deployment/redis: creating container redis
    »    - pod/redis-6b54: failed to copy: httpReadSeeker: failed open: unexpected status code https://registry.example.com/v2/library/redis/manifests/sha256:{{hash}}: 429 Too Many Requests - Server message: toomanyrequests
     - deployment/redis: container redis is waiting to start: redis:7 can't be pulled
     - deployment/redis failed. Error: container redis is waiting to start: redis:7 can't be pulled.
    1/2 deployment(s) failed
- id: common-containers-gitlab-pull-auth
  origin: recalled
  cause: auth_failed
  bare: true
  log: |
    Running with gitlab-runner 15.{{n}}.0 ({{hash}})
    Preparing the "docker" executor
    Using Docker executor with image registry.example.com/platform/ci-base:{{ver}} ...
    Authenticating with credentials from $DOCKER_AUTH_CONFIG
    Pulling docker image registry.example.com/platform/ci-base:{{ver}} ...
    »WARNING: Failed to pull image with policy "always": Error response from daemon: Head "https://registry.example.com/v2/platform/ci-base/manifests/{{ver}}": unauthorized: HTTP Basic: Access denied (manager.go:237:0s)
    ERROR: Job failed: failed to pull image "registry.example.com/platform/ci-base:{{ver}}" with specified policies [always]
- id: common-containers-tc-image
  origin: recalled
  cause: image_not_found
  command: "./mvnw verify"
  vars:
    img: ["openjdk:8-jre-alpine3", "bitnami/kafka:3.4.9", "postgres:16.0-alpine3.9", "localstack/localstack:v2"]
  log: |
    [main] INFO org.testcontainers.DockerClientFactory - Connected to docker:
    [main] WARN org.testcontainers.utility.RegistryAuthLocator - Failure when attempting to lookup auth config. Please ignore if you don't have images in an authenticated registry. Falling back to docker-java default behaviour. Exception message: {{home}}/.docker/config.json (No such file or directory)
    [ERROR] OrderRepositoryIT  Time elapsed: 4.1 s  <<< ERROR!
    org.testcontainers.containers.ContainerLaunchException: Container startup failed
    Caused by: org.testcontainers.containers.ContainerFetchException: Can't get Docker image: RemoteDockerImage(imageName={{img}}, imagePullPolicy=DefaultPullPolicy())
    »Caused by: com.github.dockerjava.api.exception.NotFoundException: Status 404: {"message":"manifest for {{img}} not found: manifest unknown"}
    	at com.github.dockerjava.core.DefaultInvocationBuilder.execute(DefaultInvocationBuilder.java:241)
- id: common-containers-tc-nodocker
  origin: recalled
  cause: docker_unavailable
  command: "./gradlew integrationTest"
  log: |
    ERROR org.testcontainers.dockerclient.DockerClientProviderStrategy - Could not find a valid Docker environment. Please check configuration. Attempted configurations were:
    »	UnixSocketClientProviderStrategy: failed with exception InvalidConfigurationException (Could not find unix domain socket). Root cause NoSuchFileException (/var/run/docker.sock)
    As no valid configuration was found, execution cannot continue.
    UserServiceIT > createsUser() FAILED
        java.lang.NoClassDefFoundError: Could not initialize class com.example.AbstractIT
    UserServiceIT > deletesUser() FAILED
        java.lang.IllegalStateException: Failed to load ApplicationContext
    14 tests completed, 14 failed
  fix: ["sudo service docker start", "wait docker"]
- id: common-containers-tc-py-perm
  origin: recalled
  cause: docker_unavailable
  command: "pytest tests/integration"
  log: |
    ____________________ ERROR at setup of test_insert_row ____________________
    .venv/lib/python3.11/site-packages/docker/transport/unixconn.py:27: in connect
        sock.connect(self.unix_socket)
    »E   PermissionError: [Errno 13] Permission denied
    During handling of the above exception, another exception occurred:
    tests/conftest.py:{{n}}: in postgres
        with PostgresContainer("postgres:16") as pg:
    »E   docker.errors.DockerException: Error while fetching server API version: ('Connection aborted.', PermissionError(13, 'Permission denied'))
    ERROR tests/integration/test_repo.py::test_insert_row
    ERROR tests/integration/test_repo.py::test_rollback
  fix: ["sudo usermod -aG docker $USER"]
- id: common-containers-jenkins-sock
  origin: recalled
  cause: docker_unavailable
  bare: true
  log: |
    [Pipeline] sh
    + docker inspect -f . maven:3.8-eclipse-temurin-17
    »Got permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.24/containers/maven:3.8-eclipse-temurin-17/json"
    [Pipeline] // withEnv
    [Pipeline] { (Declarative: Post Actions)
    Error when executing always post condition:
    org.jenkinsci.plugins.workflow.steps.MissingContextVariableException: Required context class hudson.FilePath is missing
    Perhaps you forgot to surround the code with a step that provides this, such as: node
    	at org.jenkinsci.plugins.workflow.steps.StepDescriptor.checkContextAvailability(StepDescriptor.java:266)
  fix: ["sudo usermod -aG docker $USER"]
- id: common-containers-make-daemon-mac
  origin: recalled
  cause: docker_unavailable
  command: "make dev"
  log: |
    docker compose up -d postgres || true
    »unable to get image 'postgres:15': Cannot connect to the Docker daemon at unix:///Users/{{user}}/.docker/run/docker.sock. Is the docker daemon running?
    npx prisma migrate dev
    Environment variables loaded from .env
    Datasource "db": PostgreSQL database "{{db}}", schema "public" at "localhost:5432"
    Error: P1001: Can't reach database server at `localhost:5432`
    Please make sure your database server is running at `localhost:5432`.
    make: *** [dev] Error 1
  fix: ["open -a Docker", "wait docker"]
- id: common-containers-script-name-taken
  origin: recalled
  cause: container_conflict
  command: "./scripts/test-db.sh"
  vars:
    c: ["test-db", "pg-test", "ci-postgres", "dev-pg"]
  log: |
    + docker run -d --name {{c}} -p 5432:5432 -e POSTGRES_PASSWORD postgres:14
    »docker: Error response from daemon: Conflict. The name "/{{c}}" is already in use by container {{hash}}. You have to remove (or rename) that container to be able to reuse that name..
    + pg_isready -h localhost
    localhost:5432 - no response
    + sleep 5
    + docker exec {{c}} createdb -U postgres {{db}}
    Error response from daemon: Container {{hash}} is not running
  fix: ["docker rm -f {{c}}"]
- id: common-containers-endpoint-exists
  origin: recalled
  cause: container_conflict
  command: "docker-compose up -d"
  log: |
    WARNING: Found orphan containers ({{app}}_mailer_1) for this project.
    Starting {{app}}_nginx_1 ... error
    »ERROR: for nginx  Cannot start service nginx: endpoint with name {{app}}_nginx_1 already exists in network {{app}}_default
    ERROR: Encountered errors while bringing up the project.
    curl: (7) Failed to connect to localhost port 80: Connection refused
    health check failed, is port 80 free?
  fix: ["docker compose down"]
- id: common-containers-static-ip
  origin: recalled
  cause: container_conflict
  command: "make lab"
  log: |
    docker compose -f lab/compose.yml up -d
    [+] Running 1/1
    » ✘ Network lab_backbone  Error response from daemon: cannot create network {{hash}} (br-{{hash}}): conflicts with network 91ab02f7c3de (br-91ab02f7c3de): networks have overlapping IPv4
    docker compose -f lab/compose.yml exec router ping -c1 10.5.0.1
    service "router" is not running
    make: *** [Makefile:{{n}}: lab] Error 1
  fix: ["docker network prune -f"]
- id: common-containers-gpg-diskfull
  origin: recalled
  cause: resource_exhausted
  command: "docker compose build web"
  log: |
    #6 0.612 Get:1 http://mirror.example.org/debian bullseye InRelease [116 kB]
    #6 0.701 Err:1 http://mirror.example.org/debian bullseye InRelease
    »#6 0.701   Error writing to output file - write (28: No space left on device) [IP: {{ip}} 80]
    #6 0.840 Err:2 http://mirror.example.org/debian bullseye-updates InRelease
    #6 0.840   At least one invalid signature was encountered.
    #6 0.851 W: GPG error: http://mirror.example.org/debian bullseye-updates InRelease: At least one invalid signature was encountered.
    #6 0.851 E: The repository 'http://mirror.example.org/debian bullseye-updates InRelease' is not signed.
    failed to solve: process "/bin/sh -c apt-get update" did not complete successfully: exit code: 100
  fix: ["docker system prune -f"]
- id: common-containers-apt-dns-locate
  origin: recalled
  cause: network
  retry: true
  command: "docker build ."
  log: |
    Step 3/11 : RUN apt-get update && apt-get install -y git curl
     ---> Running in {{hash}}
    Err:1 http://archive.example.com/ubuntu xenial InRelease
    »  Temporary failure resolving 'archive.example.com'
    W: Some index files failed to download. They have been ignored, or old ones used instead.
    Building dependency tree...
    E: Unable to locate package git
    E: Unable to locate package curl
    The command '/bin/sh -c apt-get update && apt-get install -y git curl' returned a non-zero code: 100
- id: common-containers-apk-temp
  origin: recalled
  cause: network
  retry: true
  command: "docker compose up --build"
  log: |2
     > [php 2/9] RUN apk add --no-cache icu-dev libzip-dev:
    0.151 fetch https://mirror.example.org/alpine/v3.18/main/x86_64/APKINDEX.tar.gz
    »5.158 WARNING: fetching https://mirror.example.org/alpine/v3.18/main: temporary error (try again later)
    10.17 ERROR: unable to select packages:
    10.17   icu-dev (no such package):
    10.17     required by: world[icu-dev]
    10.17   libzip-dev (no such package):
- id: common-containers-apk-tls-perm
  origin: recalled
  cause: network
  command: "docker build -f docker/Dockerfile ."
  log: |
    #5 0.288 fetch https://mirror.example.org/alpine/v3.15/main/x86_64/APKINDEX.tar.gz
    »#5 0.402 139797:error:1416F086:SSL routines:tls_process_server_certificate:certificate verify failed:ssl/statem/statem_clnt.c:1914:
    #5 0.404 ERROR: https://mirror.example.org/alpine/v3.15/main: Permission denied
    #5 0.404 WARNING: Ignoring https://mirror.example.org/alpine/v3.15/main: No such file or directory
    #5 0.519 ERROR: unable to select packages:
    #5 0.519   bash (no such package):
    executor failed running [/bin/sh -c apk add --no-cache bash]: exit code: 1
- id: common-containers-pip-build-dns
  origin: recalled
  cause: network
  retry: true
  command: "docker-compose build"
  vars:
    p: ["Django==2.2.4", "flask==1.1.2", "celery==4.4.0", "requests==2.22.0"]
  log: |
    Step 6/9 : RUN pip install -r requirements.txt
    Collecting {{p}} (from -r requirements.txt (line 1))
    »  Retrying (Retry(total=0, connect=None, read=None, redirect=None)) after connection broken by 'NewConnectionError('<pip._vendor.urllib3.connection.VerifiedHTTPSConnection object at 0x7f{{hash}}>: Failed to establish a new connection: [Errno -3] Try again',)'
      Could not find a version that satisfies the requirement {{p}} (from -r requirements.txt (line 1)) (from versions: )
    No matching distribution found for {{p}} (from -r requirements.txt (line 1))
    ERROR: Service 'web' failed to build: The command '/bin/sh -c pip install -r requirements.txt' returned a non-zero code: 1
- id: common-containers-npm-ssh-build
  origin: recalled
  cause: auth_failed
  command: "docker build --ssh default -t {{app}} ."
  log: |
    #11 6.210 npm WARN deprecated uuid@3.4.0: Please upgrade to version 7 or higher.
    #11 9.873 npm ERR! code 128
    #11 9.874 npm ERR! command git --no-replace-objects ls-remote ssh://git@git.example.com/acme/ui-kit.git
    »#11 9.874 npm ERR! git@git.example.com: Permission denied (publickey).
    #11 9.874 npm ERR! fatal: Could not read from remote repository.
    #11 9.874 npm ERR! and the repository exists.
    ERROR: failed to solve: process "/bin/sh -c npm ci" did not complete successfully: exit code: 128
- id: common-containers-go-private
  origin: recalled
  cause: auth_failed
  command: "make image"
  log: |
    #12 [builder 4/6] RUN go mod download
    #12 3.118 go: git.example.com/acme/authlib@v{{ver}}: reading https://proxy.example.com/git.example.com/acme/authlib/@v/v{{ver}}.mod: 404 Not Found
    #12 3.118 	server response: not found: invalid version: git ls-remote -q origin in /go/pkg/mod/cache/vcs/{{hash}}: exit status 128:
    »#12 3.118 	fatal: could not read Username for 'https://git.example.com': terminal prompts disabled
    #12 3.118 Confirm the import path was entered correctly.
    make: *** [Makefile:{{n}}: image] Error 1
- id: common-containers-nuget-401
  origin: recalled
  cause: auth_failed
  command: "docker compose build api"
  log: |
    #14 2.771   Determining projects to restore...
    #14 4.020   Retrying 'FindPackagesByIdAsync' for source 'https://feed.example.com/acme/v3/flat2/acme.common/index.json'.
    #14 5.413 /src/Api/Api.csproj : error NU1301: Unable to load the service index for source https://feed.example.com/acme/v3/index.json.
    »#14 5.413 /src/Api/Api.csproj : error NU1301:   Response status code does not indicate success: 401 (Unauthorized).
    #14 5.460   Failed to restore /src/Api/Api.csproj (in 2.31 sec).
    failed to solve: process "/bin/sh -c dotnet restore \"Api/Api.csproj\"" did not complete successfully: exit code: 1
- id: common-containers-nuget-dns
  origin: recalled
  cause: network
  retry: true
  command: "docker build -f Web/Dockerfile ."
  log: |
    Step 7/16 : RUN dotnet restore "Web/Web.csproj"
      Determining projects to restore...
    /usr/share/dotnet/sdk/5.0.408/NuGet.targets(131,5): error : Unable to load the service index for source https://feed.example.com/v3/index.json. [/src/Web/Web.csproj]
    »/usr/share/dotnet/sdk/5.0.408/NuGet.targets(131,5): error :   Resource temporarily unavailable (feed.example.com:443) [/src/Web/Web.csproj]
    The command '/bin/sh -c dotnet restore "Web/Web.csproj"' returned a non-zero code: 1
    Unable to find image '{{app}}:dev' locally
    docker: Error response from daemon: pull access denied for {{app}}, repository does not exist or may require 'docker login'.
- id: common-containers-login-then-push
  origin: recalled
  cause: auth_failed
  bare: true
  command: "./ci/publish.sh"
  log: |
    WARNING! Using --password via the CLI is insecure. Use --password-stdin.
    »Error response from daemon: Get "https://registry.example.com/v2/": unauthorized: incorrect username or password
    Successfully built {{hash}}
    Successfully tagged registry.example.com/acme/{{app}}:{{ver}}
    The push refers to repository [registry.example.com/acme/{{app}}]
    5f70bf18a086: Retrying in 5 seconds
    5f70bf18a086: Retrying in 1 second
    EOF
- id: common-containers-crlf-node-entry
  origin: recalled
  cause: line_endings
  bare: true
  command: "docker compose up"
  vars:
    s: ["start.sh", "docker/entrypoint.sh", "scripts/run.sh", "bin/docker-start"]
  log: |
    web-1  | + exec ./{{s}}
    »web-1  | ./{{s}}: line 2: $'\r': command not found
    »web-1  | : invalid option: line 3: set: -
    web-1  | npm error Missing script: "dev{{cr}}"
    web-1  | npm error Did you mean this?
    web-1  | npm error   npm run dev # run the "dev" package script
    web-1 exited with code 1
  fix: ["sed -i 's/\\r$//' {{s}}"]
- id: common-containers-crlf-waitfor
  origin: recalled
  cause: line_endings
  command: "docker-compose up api"
  vars:
    s: ["wait-for-it.sh", "wait-for-postgres.sh", "scripts/wait.sh", "docker/wait-for"]
  log: |
    db_1   | LOG:  database system is ready to accept connections
    api_1  | running ./{{s}} db:5432 -- python app.py
    »api_1  | /usr/bin/env: 'bash\r': No such file or directory
    {{app}}_api_1 exited with code 127
    nginx_1  | nginx: [emerg] host not found in upstream "api" in /etc/nginx/conf.d/default.conf:{{n}}
    {{app}}_nginx_1 exited with code 1
  fix: ["sed -i 's/\\r$//' {{s}}"]
- id: common-containers-noexec-waitfor
  origin: recalled
  cause: not_executable
  command: "docker-compose up"
  vars:
    s: ["wait-for-it.sh", "wait-for-mysql.sh", "scripts/boot.sh", "docker/run-api"]
  log: |
    Attaching to {{app}}_mysql_1, {{app}}_api_1, {{app}}_proxy_1
    »api_1    | /bin/sh: 1: ./{{s}}: Permission denied
    {{app}}_api_1 exited with code 126
    proxy_1  | [error] 7#7: *1 connect() failed (113: No route to host) while connecting to upstream, client: {{ip}}, request: "GET / HTTP/1.1"
    proxy_1  | {{ip}} - - "GET / HTTP/1.1" 502 157
    mysql_1  | [Note] mysqld: ready for connections.
  fix: ["chmod +x {{s}}"]
- id: common-containers-crlf-initdb
  origin: recalled
  cause: line_endings
  bare: true
  vars:
    s: ["01-users.sh", "init-db.sh", "create-databases.sh", "10-seed.sh"]
  log: |
    db-1   | server started
    db-1   | /usr/local/bin/docker-entrypoint.sh: running /docker-entrypoint-initdb.d/{{s}}
    »db-1   | /usr/local/bin/docker-entrypoint.sh: /docker-entrypoint-initdb.d/{{s}}: /bin/bash^M: bad interpreter: No such file or directory
    db-1 exited with code 126
    db-1   | PostgreSQL Database directory appears to contain a database; Skipping initialization
    db-1   | FATAL:  database "{{db}}" does not exist
    app-1  | error: database "{{db}}" does not exist
    app-1  |     at Parser.parseErrorMessage (/app/node_modules/pg-protocol/dist/parser.js:287:98)
  fix: ["sed -i 's/\\r$//' /docker-entrypoint-initdb.d/{{s}}"]
- id: common-containers-noexec-localstack
  origin: recalled
  cause: not_executable
  bare: true
  vars:
    s: ["init/buckets.sh", "localstack/setup.sh", "aws/queues.sh", "scripts/s3-init.sh"]
  log: |
    localstack-1  | Ready.
    localstack-1  | running init hook ./{{s}} (mode -rw-r--r--)
    »localstack-1  | ERROR --- [  MainThread] localstack.runtime.init : Error while running script: [Errno 13] Permission denied: './{{s}}'
    worker-1      | Traceback (most recent call last):
    worker-1      |   File "/usr/local/lib/python3.12/site-packages/botocore/client.py", line 1021, in _make_api_call
    worker-1      | botocore.errorfactory.NoSuchBucket: An error occurred (NoSuchBucket) when calling the PutObject operation: The specified bucket does not exist
  fix: ["chmod +x {{s}}"]
- id: common-containers-crlf-mvnw
  origin: recalled
  cause: line_endings
  command: "docker build -t {{app}} ."
  log: |
    #8 [build 4/7] COPY mvnw pom.xml ./
    #9 [build 5/7] RUN chmod +x mvnw && file mvnw
    »#9 0.201 mvnw: POSIX shell script, ASCII text executable, with CRLF line terminators
    #10 [build 6/7] RUN ./mvnw dependency:go-offline
    »#10 0.318 /bin/sh: 1: ./mvnw: not found
    ERROR: failed to solve: process "/bin/sh -c ./mvnw dependency:go-offline" did not complete successfully: exit code: 127
  fix: ["sed -i 's/\\r$//' mvnw"]
- id: common-containers-noexec-gradlew
  origin: recalled
  cause: not_executable
  command: "docker compose build && docker compose up -d"
  vars:
    w: ["gradlew", "mvnw", "build.sh", "sbtx"]
  log: |2
     => [backend builder 3/5] COPY . .                                  0.3s
     => ERROR [backend builder 4/5] RUN ./{{w}} clean package           0.2s
     => CANCELED [frontend 4/6] RUN yarn install --frozen-lockfile      0.9s
    ------
     > [backend builder 4/5] RUN ./{{w}} clean package:
    »0.187 /bin/sh: ./{{w}}: Permission denied
    ------
    target backend: failed to solve: process "/bin/sh -c ./{{w}} clean package" did not complete successfully: exit code: 126
  fix: ["chmod +x {{w}}"]
- id: common-containers-crlf-rails
  origin: recalled
  cause: line_endings
  command: "docker compose run --rm web bin/rails db:prepare"
  log: |
    [+] Creating 2/0
     ✔ Container {{app}}-redis-1  Running
     ✔ Container {{app}}-db-1     Running
    The Gemfile's dependencies are satisfied
    »/usr/bin/env: ‘ruby\r’: No such file or directory
    /usr/bin/env: use -[v]S to pass options in shebang lines
  fix: ["sed -i 's/\\r$//' bin/rails"]
- id: common-containers-crlf-postcreate
  origin: recalled
  cause: line_endings
  bare: true
  vars:
    s: ["post-create.sh", "postCreateCommand.sh", "install-tools.sh", "bootstrap.sh"]
  log: |
    Running the postCreateCommand from devcontainer.json...
    [7731 ms] Start: Run in container: /bin/sh -c bash .devcontainer/{{s}}
    ».devcontainer/{{s}}: line 4: cd: $'backend\r': No such file or directory
    Defaulting to user installation because normal site-packages is not writeable
    »ERROR: Could not open requirements file: [Errno 2] No such file or directory: 'requirements.txt\r'
    [8902 ms] postCreateCommand failed with exit code 1. Skipping any further user-provided commands.
  fix: ["sed -i 's/\\r$//' .devcontainer/{{s}}"]
- id: common-containers-noexec-sudo
  origin: recalled
  cause: not_executable
  bare: true
  vars:
    s: ["init-firewall.sh", "fix-perms.sh", "on-start.sh", "setup-certs.sh"]
  log: |
    [5120 ms] Start: Run in container: /bin/sh -c ls -l .devcontainer && sudo .devcontainer/{{s}}
    -rw-r--r-- 1 {{user}} {{user}}  912 Mar  3 10:14 devcontainer.json
    »-rw-r--r-- 1 {{user}} {{user}} 1408 Mar  3 10:14 {{s}}
    »sudo: .devcontainer/{{s}}: command not found
    [5188 ms] postStartCommand from devcontainer.json failed with exit code 1. Skipping any further user-provided commands.
    Done. Press any key to close the terminal.
  fix: ["chmod +x .devcontainer/{{s}}"]
- id: common-containers-noexec-supervisor
  origin: recalled
  cause: not_executable
  bare: true
  vars:
    s: ["worker.sh", "run-queue.sh", "scheduler.sh", "horizon.sh"]
  log: |
    app-1  | CRIT Supervisor is running as root.  Privileges were not dropped because no user is specified in the config file.
    app-1  | CRIT Server 'unix_http_server' running without any HTTP authentication checking
    app-1  | INFO spawned: 'php-fpm' with pid 8
    »app-1  | INFO spawnerr: command at '/var/www/html/docker/{{s}}' is not executable
    app-1  | INFO gave up: queue_00 entered FATAL state, too many start retries too quickly
    dependency failed to start: container {{app}}-app-1 is unhealthy
  fix: ["chmod +x /var/www/html/docker/{{s}}"]
- id: common-containers-crlf-feature
  origin: recalled
  cause: line_endings
  command: "devcontainer build --workspace-folder ."
  vars:
    f: ["tools", "local-cli", "my-feature", "certs"]
  log: |
    #15 0.301 Feature       : {{f}}
    #15 0.301 Id            : ./{{f}}
    #15 0.302 Source        : .devcontainer/{{f}}/install.sh
    »#15 0.310 ./install.sh: line 9: syntax error near unexpected token `$'in\r''
    #15 0.310 ./install.sh: line 9: `case "$(uname -m)" in{{cr}}'
    #15 0.311 ERROR: Feature "{{f}}" (./{{f}}) failed to install! Look at the documentation for help troubleshooting this error.
    {"outcome":"error","message":"Command failed: docker buildx build --load","description":"An error occurred building the container."}
  fix: ["sed -i 's/\\r$//' .devcontainer/{{f}}/install.sh"]
- id: common-containers-vol-nodemods
  origin: recalled
  cause: permission_denied
  bare: true
  log: |
    [4410 ms] Start: Run in container: /bin/sh -c yarn install; yarn prisma generate
    [1/4] Resolving packages...
    [2/4] Fetching packages...
    [3/4] Linking dependencies...
    »error Error: EACCES: permission denied, mkdir '{{ws}}/node_modules/@babel'
    yarn run v1.22.22
    error Command "prisma" not found.
    [31022 ms] postCreateCommand failed with exit code 1. Skipping any further user-provided commands.
  fix: ["sudo chown -R $USER {{ws}}/node_modules"]
- id: common-containers-vol-vscode
  origin: recalled
  cause: permission_denied
  bare: true
  log: |
    [2301 ms] Start: Run in container: test -d {{home}}/.vscode-server/bin/{{hash}}
    [2304 ms] Exit code 1
    [2305 ms] Installing VS Code Server for commit {{hash}}
    [2306 ms] Start: Run in container: mkdir -p '{{home}}/.vscode-server/bin' && ln -snf '/vscode/vscode-server/bin/linux-x64/{{hash}}' '{{home}}/.vscode-server/bin/{{hash}}'
    »[2311 ms] mkdir: cannot create directory ‘{{home}}/.vscode-server/bin’: Permission denied
    [2311 ms] Exit code 1
    [2390 ms] Error: Remote connection closed: WebSocket close with status code 1006
  fix: ["sudo chown -R $USER {{home}}/.vscode-server"]
- id: common-containers-vol-airflow
  origin: recalled
  cause: permission_denied
  bare: true
  command: "docker compose up airflow-init"
  log: |
    airflow-init-1  | Unable to load the config, contains a configuration error.
    airflow-init-1  | Traceback (most recent call last):
    airflow-init-1  |   File "/usr/local/lib/python3.8/pathlib.py", line 1288, in mkdir
    airflow-init-1  | FileNotFoundError: [Errno 2] No such file or directory: '{{ws}}/logs/scheduler/2023-04-11'
    airflow-init-1  | During handling of the above exception, another exception occurred:
    »airflow-init-1  | PermissionError: [Errno 13] Permission denied: '{{ws}}/logs/scheduler'
    airflow-init-1  | ValueError: Unable to configure handler 'processor'
    airflow-init-1  | ERROR!!!: Too old Airflow version !
    airflow-init-1  | The minimum Airflow version supported: 2.2.0. Only use this or higher!
  fix: ["sudo chown -R $USER {{ws}}/logs"]
- id: common-containers-vol-grafana
  origin: recalled
  cause: permission_denied
  bare: true
  log: |
    grafana-1     | GF_PATHS_DATA='/var/lib/grafana' is not writable.
    grafana-1     | You may have issues with file permissions, more information here: http://docs.example.org/installation/docker/#migrate-to-v51-or-later
    »grafana-1     | mkdir: can't create directory '/var/lib/grafana/plugins': Permission denied
    grafana-1 exited with code 1
    provision-1   | curl: (6) Could not resolve host: grafana
    provision-1   | curl: (6) Could not resolve host: grafana
    provision-1 exited with code 6
- id: common-containers-vol-es
  origin: recalled
  cause: permission_denied
  bare: true
  command: "docker-compose up"
  log: |
    es01    | OpenJDK 64-Bit Server VM warning: Option UseConcMarkSweepGC was deprecated in version 9.0
    es01    | org.elasticsearch.bootstrap.StartupException: ElasticsearchException[failed to bind service]
    »es01    | Caused by: java.nio.file.AccessDeniedException: /usr/share/elasticsearch/data/nodes
    es01    | 	at sun.nio.fs.UnixException.translateToIOException(UnixException.java:90)
    es01 exited with code 1
    kibana  | {"type":"log","tags":["warning","elasticsearch","admin"],"message":"Unable to revive connection: http://es01:9200/"}
    kibana  | {"type":"log","tags":["warning","elasticsearch","admin"],"message":"No living connections"}
- id: common-containers-ctx-pgdata
  origin: recalled
  cause: permission_denied
  command: "docker compose up --build"
  vars:
    d: ["pgdata", "postgres-data", "db_data", "mysql-data"]
  log: |2
     => [web internal] load metadata for registry.example.com/library/python:3.11    0.9s
     => CANCELED [web 1/5] FROM registry.example.com/library/python:3.11             0.1s
     => ERROR [web internal] load build context                                      0.1s
     => => transferring context: 41.2kB
    ------
    »failed to solve: error from sender: open {{ws}}/{{d}}: permission denied
  fix: ["sudo chown -R $USER {{ws}}/{{d}}"]
- id: common-containers-buildx-home
  origin: recalled
  cause: permission_denied
  command: "make build run"
  log: |
    WARNING: Error loading config file: {{home}}/.docker/config.json: open {{home}}/.docker/config.json: permission denied
    »ERROR: open {{home}}/.docker/buildx/current: permission denied
    make: [Makefile:{{n}}: build] Error 1 (ignored)
    Unable to find image '{{app}}:local' locally
    docker: Error response from daemon: pull access denied for {{app}}, repository does not exist or may require 'docker login'.
    make: *** [Makefile:{{n2}}: run] Error 125
  fix: ["sudo chown -R $USER {{home}}/.docker"]
- id: common-containers-vol-pg-chmod
  origin: recalled
  cause: permission_denied
  bare: true
  log: |
    postgres_1  | fixing permissions on existing directory /var/lib/postgresql/data ...
    »postgres_1  | initdb: error: could not change permissions of directory "/var/lib/postgresql/data": Operation not permitted
    {{app}}_postgres_1 exited with code 1
    django_1    | Waiting for PostgreSQL to become available...
    django_1    | psycopg2.OperationalError: could not translate host name "postgres" to address: Name or service not known
    django_1    |   File "/usr/local/lib/python3.9/site-packages/psycopg2/__init__.py", line 122, in connect
- id: common-containers-vol-mysql-full
  origin: recalled
  cause: resource_exhausted
  bare: true
  command: "docker compose up"
  log: |
    »mysql-1  | [ERROR] [MY-012640] [InnoDB] Error number 28 means 'No space left on device'
    mysql-1  | [ERROR] [MY-012930] [InnoDB] Plugin initialization aborted with error Generic error.
    mysql-1  | [ERROR] [MY-013236] [Server] The designated data directory /var/lib/mysql/ is unusable. You can remove all files that the server added to it.
    mysql-1 exited with code 1
    wordpress-1  | Warning: mysqli_real_connect(): (HY000/2002): Connection refused in /var/www/html/wp-includes/class-wpdb.php on line 1987
    wordpress-1  | Error establishing a database connection
  fix: ["docker system prune -f"]
- id: common-containers-oom-gradle
  origin: recalled
  cause: resource_exhausted
  command: "docker compose run --rm android ./gradlew assembleDebug; ./ci/diagnose.sh"
  log: |
    > Task :app:kaptDebugKotlin
    The message received from the daemon indicates that the daemon has disappeared.
    FAILURE: Build failed with an unexpected exception.
    * What went wrong:
    Gradle build daemon disappeared unexpectedly (it may have been killed or may have crashed)
    »[ 8123.441] Memory cgroup out of memory: Killed process 212 (java) total-vm:7012344kB, anon-rss:2011800kB
    cp: cannot stat 'app/build/outputs/apk/debug/app-debug.apk': No such file or directory
- id: common-containers-oom-cc1plus
  origin: recalled
  cause: resource_exhausted
  command: "docker build -t {{app}}-ml ."
  vars:
    p: ["dlib", "grpcio", "pystan", "xgboost"]
  log: |
    #9 212.4   [ 41%] Building CXX object CMakeFiles/core.dir/src/matrix.cpp.o
    »#9 388.0   c++: fatal error: Killed signal terminated program cc1plus
    #9 388.0   compilation terminated.
    #9 388.2   subprocess.CalledProcessError: Command '['cmake', '--build', '.', '--', '-j8']' returned non-zero exit status 2.
    #9 388.3   note: This error originates from a subprocess, and is likely not a problem with pip.
    #9 388.3   ERROR: Failed building wheel for {{p}}
    #9 388.9 ERROR: Could not build wheels for {{p}}, which is required to install pyproject.toml-based projects
- id: common-containers-oom-buildkit-eof
  origin: recalled
  cause: resource_exhausted
  command: "docker buildx build --load ."
  log: |
    #17 [builder 6/6] RUN npm run build
    #17 4.120    Creating an optimized production build ...
    »#17 141.7 Next.js build worker exited with code: null and signal: SIGKILL
    »#17 ERROR: ResourceExhausted: process "/bin/sh -c npm run build" did not complete successfully: cannot allocate memory
    WARNING: buildx: git was not found in the system. Current commit information was not captured by the build
    ERROR: failed to receive status: rpc error: code = Unavailable desc = error reading from server: EOF
- id: common-containers-shm-torch
  origin: recalled
  cause: resource_exhausted
  command: "docker run --gpus all -v .:/work {{app}} python train.py"
  log: |
    Epoch 1/30:   0%|          | 0/782 [00:00<?, ?it/s]
    »ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).
    Traceback (most recent call last):
      File "/opt/conda/lib/python3.10/multiprocessing/connection.py", line 502, in Client
        c = SocketClient(address)
    ConnectionRefusedError: [Errno 111] Connection refused
    RuntimeError: DataLoader worker (pid(s) {{n}}) exited unexpectedly
- id: common-containers-es-137
  origin: recalled
  cause: resource_exhausted
  command: "./bin/up"
  log: |2
     Container {{app}}-search-1  Started
     Container {{app}}-search-1  Waiting
     Container {{app}}-search-1  Error
    »dependency failed to start: container {{app}}-search-1 exited (137)
    »search: {"Status":"exited","Running":false,"OOMKilled":true,"ExitCode":137}
    Faraday::ConnectionFailed: Failed to open TCP connection to localhost:9200 (Connection refused - connect(2) for "localhost" port 9200)
    Tasks: TOP => searchkick:reindex:all
- id: common-containers-sonar-mapcount
  origin: recalled
  cause: resource_exhausted
  bare: true
  log: |
    sonarqube  | INFO  app[][o.s.a.SchedulerImpl] Waiting for Elasticsearch to be up and running
    sonarqube  | ERROR: [1] bootstrap checks failed. You must address the points described in the following [1] lines before starting Elasticsearch.
    »sonarqube  | bootstrap check failure [1] of [1]: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]
    sonarqube  | ERROR app[][o.s.a.p.EsManagedProcess] Failed to check status
    sonarqube  | Caused by: java.net.ConnectException: Connection refused
    sonarqube  | 	at org.apache.http.impl.nio.reactor.DefaultConnectingIOReactor.processEvent(DefaultConnectingIOReactor.java:174)
  fix: ["sudo sysctl -w vm.max_map_count=262144"]
- id: common-containers-watch-enospc
  origin: recalled
  cause: resource_exhausted
  command: "docker compose up frontend"
  log: |
    frontend-1  |   VITE v{{ver}}  ready in 612 ms
    »frontend-1  | Error: ENOSPC: System limit for number of file watchers reached, watch '/app/src/assets/icons'
    frontend-1  |     at FSWatcher.<computed> (node:internal/fs/watchers:247:19) {
    frontend-1  |   syscall: 'watch',
    frontend-1  | }
    frontend-1  | npm error path /app
    frontend-1  | npm error Log files were not written due to an error writing to the directory: /.npm/_logs
  fix: ["sudo sysctl -w fs.inotify.max_user_watches=524288"]
- id: common-containers-pg-oldpass
  origin: recalled
  cause: auth_failed
  bare: true
  command: "docker compose up"
  log: |
    db-1   | PostgreSQL Database directory appears to contain a database; Skipping initialization
    db-1   | LOG:  database system is ready to accept connections
    »db-1   | FATAL:  password authentication failed for user "{{app}}"
    db-1   | DETAIL:  Connection matched file "/var/lib/postgresql/data/pg_hba.conf" line 128: "host all all all scram-sha-256"
    api-1  | Database unavailable, sleeping (29/30)
    api-1  | Database unavailable, sleeping (30/30)
    api-1  | Timed out waiting for db:5432. Is the database container running?
    api-1 exited with code 1
- id: common-containers-proxy-pull
  origin: recalled
  cause: network
  command: "docker compose pull && docker compose up -d"
  log: |
    Pulling redis    ... error
    Pulling rabbitmq ... error
    »ERROR: for redis  Get https://registry.example.com/v2/: x509: certificate is valid for proxy.corp.example, not registry.example.com
    WARNING: Some service image(s) must be built from source by running:
        docker-compose build app
    ERROR: The image for the service you're trying to recreate has been removed.
- id: common-containers-token-timeout
  origin: recalled
  cause: network
  retry: true
  command: "docker compose build"
  log: |2
     => ERROR [internal] load metadata for registry.example.com/library/golang:1.21-alpine   30.1s
     => [auth] library/golang:pull token for registry.example.com                            0.0s
    Dockerfile:1
    --------------------
       1 | >>> FROM golang:1.21-alpine AS build
    --------------------
    »failed to solve: DeadlineExceeded: failed to authorize: failed to fetch oauth token: Post "https://auth.example.com/token": dial tcp {{ip}}:443: i/o timeout
- id: common-containers-token-401
  origin: recalled
  cause: auth_failed
  command: "docker compose build"
  log: |2
     => ERROR [app internal] load metadata for registry.example.com/library/ruby:3.2-slim   1.1s
     => [app auth] library/ruby:pull token for registry.example.com                         0.0s
    Dockerfile:3
    --------------------
       3 | >>> FROM ruby:3.2-slim AS base
    --------------------
    »failed to solve: ruby:3.2-slim: failed to resolve source metadata: failed to authorize: failed to fetch oauth token: unexpected status from GET request to https://auth.example.com/token: 401 Unauthorized
- id: common-containers-stage-typo
  origin: recalled
  cause: image_not_found
  command: "docker build --target production ."
  vars:
    s: ["biulder", "build-stage", "deps", "base-img"]
  log: |2
     => CANCELED [internal] load build context                               0.0s
     => ERROR FROM registry.example.com/library/{{s}}:latest                 1.3s
     => [auth] library/{{s}}:pull token for registry.example.com             0.0s
    Dockerfile:{{n}}
      {{n}} | >>> COPY --from={{s}} /app/dist /usr/share/nginx/html
    »ERROR: failed to solve: {{s}}: failed to resolve source metadata for registry.example.com/library/{{s}}:latest: pull access denied, repository does not exist or may require authorization: server message: insufficient_scope: authorization failed
- id: common-containers-dind-iptables
  origin: recalled
  cause: docker_unavailable
  bare: true
  log: |
    *** WARNING: Service runner-{{hash}}-docker-0 probably didn't start properly.
    Service container logs:
    »mount: permission denied (are you root?)
    Could not mount /sys/kernel/security.
    *********
    $ docker login -u "$CI_REGISTRY_USER" --password-stdin "$CI_REGISTRY"
    »error during connect: Post "http://docker:2375/v1.24/auth": dial tcp {{ip}}:2375: connect: no route to host
    ERROR: Job failed: exit code 1
- id: common-containers-sam-colima
  origin: recalled
  cause: docker_unavailable
  command: "npx cdk synth"
  log: |
    Bundling asset {{app}}/Handler/Code/Stage...
    »ERROR: Cannot connect to the Docker daemon at unix:///Users/{{user}}/.colima/docker.sock. Is the docker daemon running?
    {{ws}}/node_modules/aws-cdk-lib/core/lib/private/asset-staging.js:2
    Error: docker exited with status 1
    --> Command: docker build -t cdk-{{hash}} --platform "linux/amd64" --build-arg "IMAGE=registry.example.com/sam/build-nodejs18.x"
        at dockerExec ({{ws}}/node_modules/aws-cdk-lib/core/lib/private/asset-staging.js:2:237)
        at new Bundling ({{ws}}/node_modules/aws-cdk-lib/aws-lambda-nodejs/lib/bundling.js:1:4013)
  fix: ["colima start", "wait docker"]
- id: common-containers-hostnet-nginx
  origin: recalled
  cause: port_in_use
  bare: true
  vars:
    p: ["80", "443", "8080", "8443"]
  log: |
    proxy-1    | 10-listen-on-ipv6-by-default.sh: info: can not modify /etc/nginx/conf.d/default.conf (read-only file system?)
    proxy-1    | /docker-entrypoint.sh: Configuration complete; ready for start up
    »proxy-1    | nginx: [emerg] bind() to 0.0.0.0:{{p}} failed (98: Address in use)
    proxy-1    | [notice] 1#1: try again to bind() after 500ms
    proxy-1    | nginx: [emerg] still could not bind()
    certbot-1  | Certbot failed to authenticate some domains (authenticator: webroot).
    certbot-1  |   Type:   unauthorized
  fix: ["lsof -i :{{p}}"]
- id: common-containers-rails-pid
  origin: recalled
  cause: port_in_use
  bare: true
  command: "docker compose up"
  log: |
    db-1   | LOG:  database system was not properly shut down; automatic recovery in progress
    web-1  | => Booting Puma
    »web-1  | A server is already running (pid: 1, file: /app/tmp/pids/server.pid).
    web-1  | Exiting
    web-1 exited with code 1
    e2e-1  | Cypress could not verify that this server is running:
    e2e-1  |   > http://web:3000
  fix: ["rm /app/tmp/pids/server.pid"]
- id: common-containers-supabase-name
  origin: recalled
  cause: container_conflict
  command: "npm run db:start && npm run types"
  vars:
    c: ["supabase_db_web", "supabase_vector_app", "supabase_kong_api", "supabase_studio_main"]
  log: |
    WARN: no seed files matched pattern: supabase/seed.sql
    Stopping containers...
    »failed to create docker container: Error response from daemon: Conflict. The container name "/{{c}}" is already in use by container "{{hash}}".
    Try rerunning the command with --debug to troubleshoot the error.
    npm ERR! Lifecycle script `db:start` failed with error:
    npm ERR!   in workspace: @{{app}}/database
  fix: ["docker rm -f {{c}}"]
- id: common-containers-curl-gzip
  origin: recalled
  cause: network
  retry: true
  command: "devcontainer up --workspace-folder ."
  log: |
    #13 1.204 Downloading kubectl and helm...
    »#13 131.9 curl: (28) Failed to connect to downloads.example.com port 443 after 130662 ms: Connection timed out
    #13 131.9 gzip: stdin: unexpected end of file
    #13 131.9 tar: Error is not recoverable: exiting now
    #13 131.9 mv: cannot stat '/tmp/helm/linux-amd64/helm': No such file or directory
    #13 131.9 ./install.sh: line {{n}}: helm: command not found
    #13 131.9 ERROR: Feature "Kubectl, Helm, and Minikube" failed to install!
- id: common-containers-ok-pull-then-build
  origin: recalled
  cause: none
  command: "docker compose up -d"
  log: |
    [+] Running 2/2
     ! worker Warning pull access denied for {{app}}-app, repository does not exist or may require 'docker login': denied: requested access to the resource is denied   1.4s
    [+] Building 24.1s (12/12) FINISHED
     => => naming to registry.example.com/library/{{app}}-app
    [+] Running 3/3
     ✔ Network {{app}}_default     Created
     ✔ Container {{app}}-app-1     Started
     ✔ Container {{app}}-worker-1  Started
- id: common-containers-ok-cache-miss
  origin: recalled
  cause: none
  command: "docker buildx build --cache-from type=registry,ref=registry.example.com/{{app}}:cache --push ."
  log: |
    #4 importing cache manifest from registry.example.com/{{app}}:cache
    #4 ERROR: failed to configure registry cache importer: registry.example.com/{{app}}:cache: not found
    #9 [4/5] RUN npm ci
    #9 DONE 31.0s
    #11 exporting to image
    #11 pushing layers 6.2s done
    #11 pushing manifest for registry.example.com/{{app}}:main@sha256:{{hash}} 0.8s done
    #11 DONE 7.4s
- id: common-containers-ok-pg-init
  origin: recalled
  cause: none
  bare: true
  command: "docker compose up"
  log: |
    db-1   | waiting for server to start....LOG:  database system is ready to accept connections
    db-1   | FATAL:  database "{{db}}" does not exist
    db-1   | CREATE DATABASE
    db-1   | LOG:  received fast shutdown request
    db-1   | FATAL:  the database system is shutting down
    db-1   | PostgreSQL init process complete; ready for start up.
    db-1   | LOG:  database system is ready to accept connections
    web-1  |   Applying sessions.0001_initial... OK
    web-1  | Starting development server at http://0.0.0.0:8000/
- id: common-containers-ok-typeorm
  origin: recalled
  cause: none
  bare: true
  log: |
    api-1  | [Nest] 29  ERROR [TypeOrmModule] Unable to connect to the database. Retrying (1)...
    api-1  | Error: connect ECONNREFUSED {{ip}}:3306
    api-1  |     at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1555:16)
    api-1  | [Nest] 29  ERROR [TypeOrmModule] Unable to connect to the database. Retrying (2)...
    db-1   | [System] [MY-010931] [Server] /usr/sbin/mysqld: ready for connections.
    api-1  | [Nest] 29    LOG [InstanceLoader] TypeOrmCoreModule dependencies initialized +3021ms
    api-1  | [Nest] 29    LOG [NestApplication] Nest application successfully started +4ms
- id: common-containers-ok-celery
  origin: recalled
  cause: none
  command: "docker-compose up worker"
  log: |
    worker_1  | [ERROR/MainProcess] consumer: Cannot connect to amqp://guest:**@rabbitmq:5672//: [Errno 111] Connection refused.
    worker_1  | Trying again in 2.00 seconds... (1/100)
    worker_1  | [ERROR/MainProcess] consumer: Cannot connect to amqp://guest:**@rabbitmq:5672//: [Errno 111] Connection refused.
    worker_1  | Trying again in 4.00 seconds... (2/100)
    worker_1  | [INFO/MainProcess] Connected to amqp://guest:**@rabbitmq:5672//
    worker_1  | [INFO/MainProcess] mingle: all alone
    worker_1  | [INFO/MainProcess] celery@{{hash}} ready.
- id: common-containers-ok-dc-probe
  origin: recalled
  cause: none
  bare: true
  log: |
    [912 ms] Start: Run: docker inspect --type image vsc-{{app}}-{{hash}}
    [940 ms] Error response from daemon: No such image: vsc-{{app}}-{{hash}}:latest
    [18204 ms] Container started
    [18410 ms] Start: Run in container: test -f /var/devcontainer/.patchEtcEnvironmentMarker
    [18413 ms] Exit code 1
    [18520 ms] Start: Run in container: cat {{home}}/.gitconfig
    [18523 ms] cat: {{home}}/.gitconfig: No such file or directory
    [19877 ms] Extension host agent started.
    {"outcome":"success","containerId":"{{hash}}","remoteUser":"{{user}}","remoteWorkspaceFolder":"{{ws}}"}
- id: common-containers-ok-push-retry
  origin: recalled
  cause: none
  command: "make push"
  log: |
    The push refers to repository [registry.example.com/acme/{{app}}]
    a3ed95caeb02: Retrying in 5 seconds
    received unexpected HTTP status: 502 Bad Gateway
    push failed (attempt 1 of 3), trying again
    a3ed95caeb02: Pushed
    8d3ac3489996: Layer already exists
    {{ver}}: digest: sha256:{{hash}}9f2c1d size: 2417
- id: common-containers-ok-rm-before
  origin: recalled
  cause: none
  command: "./run-local.sh"
  log: |
    Error response from daemon: No such container: {{app}}
    Error: No such container: {{app}}
    Error response from daemon: network with name devnet already exists
    WARNING: The requested image's platform (linux/amd64) does not match the detected host platform (linux/arm64/v8) and no specific platform was requested
    {{hash}}7be1c02f55aa
    {"status":"UP"}
    {{app}} is available at http://localhost:{{port}}
- id: common-containers-ok-dind-wait
  origin: recalled
  cause: none
  bare: true
  log: |
    [2210 ms] Start: Run in container: /usr/local/share/docker-init.sh
    Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
    (*) Failed to start docker, retrying...
    level=warning msg="failed to load plugin io.containerd.snapshotter.v1.devmapper" error="devmapper not configured"
    level=error msg="failed to mount overlay: invalid argument" storage-driver=overlay2
    level=info msg="Daemon has completed initialization"
    level=info msg="API listen on /var/run/docker.sock"
    Server Version: 24.0.{{n}}
- id: common-containers-ok-apt-noise
  origin: recalled
  cause: none
  command: "docker build -t {{app}} ."
  log: |
    debconf: unable to initialize frontend: Dialog
    debconf: (TERM is not set, so the dialog frontend is not usable.)
    invoke-rc.d: could not determine current runlevel
    invoke-rc.d: policy-rc.d denied execution of start.
    Failed to open connection to "system" message bus: Failed to connect to socket /var/run/dbus/system_bus_socket: No such file or directory
    Processing triggers for libc-bin (2.31-0ubuntu9) ...
    Removing intermediate container {{hash}}
    Successfully tagged {{app}}:latest
- id: common-containers-ok-cypress
  origin: recalled
  cause: none
  command: "docker compose run --rm e2e"
  log: |
    [212:0611/101502.771:ERROR:bus.cc(407)] Failed to connect to the bus: Failed to connect to socket /run/dbus/system_bus_socket: No such file or directory
    [480:0611/101503.102:ERROR:gpu_memory_buffer_support_x11.cc(44)] dri3 extension not supported.
    libva error: vaGetDriverNameByIndex() failed with unknown libva error, driver_name = (null)
      Running:  checkout.cy.ts                                    (1 of 1)
        ✓ shows an error when payment is refused (2113ms)
        ✓ completes an order (3410ms)
        ✔  All specs passed!                 00:06        2        2        -        -        -
- id: common-containers-ok-kafka
  origin: recalled
  cause: none
  bare: true
  log: |
    kafka-1     | WARN Session 0x0 for server zookeeper/{{ip}}:2181, Closing socket connection. Attempting reconnect.
    kafka-1     | java.net.ConnectException: Connection refused
    kafka-1     | 	at org.apache.zookeeper.ClientCnxnSocketNIO.doTransport(ClientCnxnSocketNIO.java:344)
    kafka-1     | INFO Session establishment complete on server zookeeper/{{ip}}:2181
    kafka-1     | INFO [KafkaServer id=1] started (kafka.server.KafkaServer)
    consumer-1  | {"level":"ERROR","logger":"kafkajs","error":"The group coordinator is not available"}
    consumer-1  | {"level":"INFO","logger":"kafkajs","message":"[ConsumerGroup] Consumer has joined the group","isLeader":true}
- id: common-containers-ok-mssql
  origin: recalled
  cause: none
  command: "bash .devcontainer/mssql/postCreateCommand.sh"
  log: |
    Sqlcmd: Error: Microsoft ODBC Driver 18 for SQL Server : Login timeout expired.
    Not ready yet...
    Sqlcmd: Error: Microsoft ODBC Driver 18 for SQL Server : Login failed for user 'sa'..
    Not ready yet...
    SQL server ready
    Changed database context to '{{db}}'.
    ({{n}} rows affected)
    Successfully published database.
- id: common-containers-ok-keyserver
  origin: recalled
  cause: none
  command: "devcontainer build --workspace-folder ."
  log: |
    #16 2.410 (*) Downloading GPG key...
    #16 32.51 gpg: keyserver receive failed: Server indicated a failure
    #16 32.51 (*) Failed getting key, retrying in 10s...
    #16 43.20 gpg: Total number processed: 1
    #16 43.20 gpg:               imported: 1
    #16 47.02 gpg: WARNING: This key is not certified with a trusted signature!
    #16 48.11 Done!
    {"outcome":"success","imageName":["vsc-{{app}}-{{hash}}-features"]}
- id: common-containers-ok-gyp-fallback
  origin: recalled
  cause: none
  command: "docker compose build api"
  log: |
    #10 8.112 node-pre-gyp ERR! install response status 404 Not Found on https://downloads.example.com/bcrypt_lib-napi-v3-linux-arm64-musl.tar.gz
    #10 8.113 node-pre-gyp WARN Pre-built binaries not installable (node-v108 ABI, musl) (falling back to source compile with node-gyp)
    #10 21.40   COPY Release/bcrypt_lib.node
    #10 21.52 gyp info ok
    #10 22.03 added 412 packages in 21s
    #10 DONE 22.4s
     ✔ Service api  Built
- id: common-containers-ok-redis-warn
  origin: recalled
  cause: none
  bare: true
  log: |
    redis_1  | # WARNING: The TCP backlog setting of 511 cannot be enforced because /proc/sys/net/core/somaxconn is set to the lower value of 128.
    redis_1  | # WARNING overcommit_memory is set to 0! Background save may fail under low memory condition.
    sidekiq_1  | WARN: Error connecting to Redis on redis:6379 (Errno::ECONNREFUSED)
    redis_1  | * Ready to accept connections
    sidekiq_1  | INFO: Redis is online, 1.02 sec downtime
    sidekiq_1  | class=WelcomeJob jid={{hash}} elapsed=0.21 INFO: done
- id: common-containers-ok-curl-health
  origin: recalled
  cause: none
  command: "docker compose up -d && ./scripts/wait-healthy.sh"
  log: |
    curl: (7) Failed to connect to localhost port {{port}} after 0 ms: Couldn't connect to server
    curl: (56) Recv failure: Connection reset by peer
    curl: (52) Empty reply from server
    curl: (22) The requested URL returned error: 503
    HTTP/1.1 200 OK
    healthy after 5 attempts
- id: common-containers-ok-port-next
  origin: recalled
  cause: none
  command: "docker compose exec web npm run dev"
  log: |
    Browserslist: caniuse-lite is outdated.
    Error: listen EADDRINUSE: address already in use :::3000
     ⚠ Port 3000 is in use, trying 3001 instead.
       - Local:        http://localhost:3001
     ✓ Ready in 2.3s
     GET / 200 in 841ms
- id: common-containers-ok-tc-retry
  origin: recalled
  cause: none
  command: "mvn -B verify"
  log: |
    WARN  tc.postgres:15 - Retrying pull for image: postgres:15 (113s remaining)
    ERROR c.g.d.a.a.ResultCallbackTemplate - Error during callback
    com.github.dockerjava.api.exception.InternalServerErrorException: Status 500: {"message":"net/http: TLS handshake timeout"}
    INFO  tc.postgres:15 - Pull complete. 13 layers, pulled in 14s
    INFO  tc.postgres:15 - Container postgres:15 started in PT3.2S
    [INFO] Tests run: {{n}}, Failures: 0, Errors: 0, Skipped: 0
    [INFO] BUILD SUCCESS
- id: common-containers-ok-abort-exit
  origin: recalled
  cause: none
  bare: true
  command: "docker compose -f compose.test.yml up --exit-code-from tests"
  log: |
    db-1     | ERROR:  duplicate key value violates unique constraint "users_email_key"
    tests-1  | ================= {{n}} passed, 2 warnings in 11.02s =================
    tests-1 exited with code 0
    Aborting on container exit...
    db-1     | FATAL:  terminating connection due to administrator command
     Container {{app}}-db-1  Stopped
    selenium-1 exited with code 137
    exit status 0
- id: common-containers-ok-chown-ro
  origin: recalled
  cause: none
  bare: true
  log: |
    mysql_1  | chown: changing ownership of '/etc/mysql/conf.d/my.cnf': Read-only file system
    mysql_1  | mbind: Operation not permitted
    mysql_1  | mbind: Operation not permitted
    mysql_1  | Warning: Unable to load '/usr/share/zoneinfo/zone.tab' as time zone. Skipping it.
    mysql_1  | [Entrypoint]: MySQL init process done. Ready for start up.
    mysql_1  | [Server] /usr/sbin/mysqld: ready for connections. Version: '8.0.{{n}}'  port: 3306
- id: common-containers-ok-pip-retry
  origin: recalled
  cause: none
  command: "docker build ."
  log: |
    #8 15.31 WARNING: Retrying (Retry(total=4, connect=None, read=None, redirect=None, status=None)) after connection broken by 'ReadTimeoutError("HTTPSConnectionPool(host='index.example.com', port=443): Read timed out.")': /simple/fastapi/
    #8 17.02 Collecting fastapi
    #8 24.77 Successfully installed anyio-4.3.0 fastapi-0.110.0 starlette-0.36.3
    #8 24.78 WARNING: Running pip as the 'root' user can result in broken permissions and conflicting behaviour with the system package manager.
    #8 DONE 25.3s
    #10 writing image sha256:{{hash}} done
- id: common-containers-ok-kind
  origin: recalled
  cause: none
  command: "make cluster"
  log: |
    E0412 memcache.go:265] couldn't get current server API group list: Get "http://localhost:8080/api?timeout=32s": dial tcp 127.0.0.1:8080: connect: connection refused
    no cluster yet, creating one
    Creating cluster "{{app}}" ...
     ✓ Starting control-plane
    Error from server (NotFound): namespaces "dev" not found
    namespace/dev created
    deployment "{{app}}" successfully rolled out
- id: common-containers-ok-mongo-rs
  origin: recalled
  cause: none
  bare: true
  log: |
    mongo-init-1  | MongoNetworkError: connect ECONNREFUSED {{ip}}:27017
    mongo-init-1  | MongoServerError: no replset config has been received
    mongo-init-1  | { ok: 1, info2: 'no configuration specified. Using a default configuration for the set' }
    mongo-init-1 exited with code 0
    mongo-1       | {"s":"I","c":"REPL","msg":"Transition to primary complete; database writes are now permitted"}
    server-1      | MongoDB connected, listening on {{port}}
- id: common-containers-ok-gitlab-policy
  origin: recalled
  cause: none
  bare: true
  log: |
    WARNING: Failed to pull image with policy "always": toomanyrequests: You have reached your pull rate limit. (manager.go:203:1s)
    Attempt #2: Trying "if-not-present" pull policy
    Using locally found image version due to "if-not-present" pull policy
    Restoring cache
    FATAL: file does not exist
    Failed to extract cache
    $ go test ./...
    ok  	example.com/{{app}}/internal/store	1.204s
    Job succeeded
- id: common-containers-ok-nginx-upstream
  origin: recalled
  cause: none
  command: "docker compose up"
  log: |
    nginx-1  | [error] 30#30: *1 connect() failed (111: Connection refused) while connecting to upstream, upstream: "fastcgi://{{ip}}:9000"
    nginx-1  | "GET /health HTTP/1.1" 502 157
    php-1    | Generating optimized autoload files
    php-1    | NOTICE: fpm is running, pid 1
    php-1    | NOTICE: ready to handle connections
    nginx-1  | "GET /health HTTP/1.1" 200 2
    nginx-1  | "GET / HTTP/1.1" 200 7412
- id: common-containers-ok-ef-first
  origin: recalled
  cause: none
  bare: true
  log: |
    migrator-1  | fail: Microsoft.EntityFrameworkCore.Database.Connection[20004]
    migrator-1  |       An error occurred using the connection to database '{{db}}' on server 'tcp://postgres:5432'.
    migrator-1  | fail: Microsoft.EntityFrameworkCore.Database.Command[20102]
    migrator-1  |       Failed executing DbCommand (14ms) SELECT "MigrationId" FROM "__EFMigrationsHistory"
    migrator-1  |       Applying migration '20240110_Initial'.
    migrator-1  | Done.
    migrator-1 exited with code 0
- id: common-containers-ok-podman
  origin: recalled
  cause: none
  command: "podman-compose up -d"
  log: |
    WARN[0000] "/" is not a shared mount, this could cause issues or missing mounts with rootless containers
    Trying to pull mirror.example.org/library/redis:7...
    WARN[0002] Failed, retrying in 1s ... (1/3). Error: pinging container registry mirror.example.org: connection reset by peer
    Copying blob {{hash}} done
    Writing manifest to image destination
    {{app}}_redis_1
    exit code: 0
- id: common-containers-ok-fixperm
  origin: recalled
  cause: none
  bare: true
  log: |
    Running the onCreateCommand from devcontainer.json...
    touch: cannot touch '{{ws}}/node_modules/.probe': Permission denied
    volume belongs to root, taking ownership
    + sudo chown {{user}} node_modules
    + pnpm install
     WARN  GET https://packages.example.com/typescript error (ECONNRESET). Will retry in 10 seconds. 2 retries left.
    Progress: resolved 812, reused 0, downloaded 812, added 812, done
    Done in 41.2s
- id: common-containers-ok-tf-cuda
  origin: recalled
  cause: none
  command: "docker run --rm -v .:/work {{app}} python smoke.py"
  log: |
    W dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file: No such file or directory
    E cuda_driver.cc:271] failed call to cuInit: UNKNOWN ERROR (303)
    I cuda_diagnostics.cc:156] kernel driver does not appear to be running on this host ({{hash}})
    Epoch 2/2
    1875/1875 [==============================] - 4s 2ms/step - loss: 0.1421 - accuracy: 0.9581
    Model saved to out/model.keras
- id: common-containers-ok-flyway
  origin: recalled
  cause: none
  command: "docker compose run --rm flyway migrate"
  log: |
    WARNING: Connection error: The connection attempt failed. (Caused by db) Retrying in 1 sec...
    WARNING: Connection error: FATAL: the database system is starting up Retrying in 2 sec...
    Database: jdbc:postgresql://db:5432/{{db}} (PostgreSQL 14.9)
    Migrating schema "public" to version "1 - init"
    WARNING: DB: table "tmp_import" does not exist, skipping
    Successfully applied 1 migration to schema "public", now at version v1 (execution time 00:00.184s)
- id: common-containers-ok-go-negative
  origin: recalled
  cause: none
  command: "make test-docker"
  log: |
    === RUN   TestPullUnauthorized
        level=error msg="pull failed" err="unauthorized: authentication required"
    --- PASS: TestPullUnauthorized (0.01s)
    === RUN   TestDiskFull
        level=fatal msg="write /data/wal: no space left on device"
    --- PASS: TestDiskFull (0.00s)
    PASS
    ok  	example.com/{{app}}/agent	0.312s
- id: common-containers-ok-keycloak
  origin: recalled
  cause: none
  bare: true
  log: |
    gateway-1   | Error: oidc discovery: Get "http://keycloak:8080/realms/dev": dial tcp {{ip}}:8080: connect: connection refused
    gateway-1 exited with code 1 (restarting)
    keycloak-1  | INFO  [io.quarkus] (main) Keycloak 24.0.{{n}} on JVM started in 14.2s. Listening on: http://0.0.0.0:8080
    gateway-1   | Performing OIDC Discovery...
    gateway-1   | OAuthProxy configured for OpenID Connect Client ID: {{app}}
    gateway-1   | GET - "/ping" HTTP/1.1 200 2 0.000
- id: common-containers-code-ts-docker
  origin: recalled
  cause: code_error
  command: "docker compose build"
  log: |
    #13 [web builder 5/5] RUN npm run build
    #13 0.611 > tsc -p tsconfig.build.json
    »#13 7.204 src/redis/connection.ts({{n}},18): error TS2339: Property 'ECONNREFUSED' does not exist on type 'typeof NetworkError'.
    #13 7.240 npm notice New major version of npm available!
    #13 ERROR: process "/bin/sh -c npm run build" did not complete successfully: exit code: 2
    failed to solve: process "/bin/sh -c npm run build" did not complete successfully: exit code: 2
- id: common-containers-code-go-docker
  origin: recalled
  cause: code_error
  command: "docker build -t {{app}} ."
  log: |2
     > [build 6/6] RUN CGO_ENABLED=0 GOOS=linux GOARCH=arm64 go build -o /out/server ./cmd/server:
    14.20 # example.com/{{app}}/internal/registry
    »14.20 internal/registry/pull.go:{{n}}:15: undefined: ErrManifestNotFound
    14.20 internal/registry/auth.go:{{n2}}:2: declared and not used: unauthorized
    ------
    ERROR: failed to solve: exit code: 1
- id: common-containers-code-pytest-perm
  origin: recalled
  cause: code_error
  command: "docker compose run --rm api pytest -q"
  log: |
    ____________________ test_viewer_gets_permission_denied ____________________
        def test_viewer_gets_permission_denied(client, viewer_token):
            r = client.delete("/volumes/1", headers=viewer_token)
    >       assert r.json() == {"detail": "Permission denied"}
    »E       AssertionError: assert {'deleted': True} == {'detail': 'Permission denied'}
    tests/test_volumes.py:{{n}}: AssertionError
    1 failed, 88 passed in 6.41s
- id: common-containers-code-jest-retry
  origin: recalled
  cause: code_error
  command: "make test"
  log: |2
     FAIL  src/http/retry.test.ts
      ● retry › gives up after ETIMEDOUT three times
    »    expect(jest.fn()).toHaveBeenCalledTimes(expected)
        Expected number of calls: 3
        Received number of calls: 4
          20 |   fetchMock.mockRejectedValue(new Error('connect ETIMEDOUT'));
        > 22 |   expect(fetchMock).toHaveBeenCalledTimes(3);
          at Object.<anonymous> (src/http/retry.test.ts:22:21)
- id: common-containers-code-gunicorn-name
  origin: recalled
  cause: code_error
  bare: true
  command: "docker compose up"
  log: |
    db-1   | LOG:  database system is ready to accept connections
    web-1  | [ERROR] Exception in worker process
    web-1  |   File "/app/{{app}}/db.py", line {{n}}, in <module>
    web-1  |     engine = create_engine(databse_url, connect_args={"connect_timeout": 5})
    »web-1  | NameError: name 'databse_url' is not defined. Did you mean: 'database_url'?
    web-1  | gunicorn.errors.HaltServer: <HaltServer 'Worker failed to boot.' 3>
    dependency failed to start: container {{app}}-web-1 is unhealthy
- id: common-containers-code-node-syntax
  origin: recalled
  cause: code_error
  bare: true
  log: |
    api_1    | /usr/src/app/config/database.js:{{n}}
    api_1    |     port: process.env.DB_PORT || 5432
    api_1    |     ^^^^
    »api_1    | SyntaxError: Unexpected identifier
    api_1    |     at Module._compile (internal/modules/cjs/loader.js:723:23)
    {{app}}_api_1 exited with code 1
    nginx_1  | [error] 6#6: *3 connect() failed (111: Connection refused) while connecting to upstream
- id: common-containers-code-spring-cycle
  origin: recalled
  cause: code_error
  command: "docker compose up backend"
  log: |
    backend-1  | HikariPool-1 - Start completed.
    backend-1  | APPLICATION FAILED TO START
    »backend-1  | The dependencies of some of the beans in the application context form a cycle:
    backend-1  | |  authenticationFailureHandler defined in URL [jar:file:/app.jar!/BOOT-INF/classes!/]
    backend-1  | ↑     ↓
    backend-1  | |  connectionTimeoutConfig
    backend-1  | HikariPool-1 - Shutdown completed.
    backend-1 exited with code 1
- id: common-containers-code-rspec-quota
  origin: recalled
  cause: code_error
  command: "docker-compose run web bundle exec rspec"
  log: |
    Failures:
      1) Uploader reports "No space left on device" when the disk quota is exceeded
         Failure/Error: expect { uploader.store!(file) }.to raise_error(Errno::ENOSPC)
    »       expected Errno::ENOSPC but nothing was raised
         # ./spec/services/uploader_spec.rb:{{n}}:in `block (2 levels) in <top (required)>'
    132 examples, 1 failure
- id: common-containers-code-rust-addr
  origin: recalled
  cause: code_error
  command: "docker build --platform linux/amd64 ."
  log: |
    #14 88.10    Compiling {{app}} v0.1.0 (/usr/src/{{app}})
    »#14 89.32 error[E0308]: mismatched types
    #14 89.32   --> src/net/listen.rs:{{n}}:52
    #14 89.32    |         ErrorKind::AddrInUse => return Err("address already in use"),
    #14 89.32    |                                            ^^^^^^^^^^^^^^^^^^^^^^^^ expected `BindError`, found `&str`
    #14 89.40 error: could not compile `{{app}}` (bin "{{app}}") due to 1 previous error
- id: common-containers-code-cs-container
  origin: recalled
  cause: code_error
  command: "docker compose build"
  log: |
    #17 3.010   All projects are up-to-date for restore.
    »#17 7.771 /src/Storage/BlobService.cs({{n}},31): error CS0103: The name 'containerName' does not exist in the current context [/src/Storage/Storage.csproj]
    #17 7.772 /src/Storage/Auth.cs(14,19): warning CS8618: Non-nullable property 'AccessToken' must contain a non-null value when exiting constructor.
    #17 7.790 Build FAILED.
    #17 7.790     1 Error(s)
- id: common-containers-code-php-null
  origin: recalled
  cause: code_error
  command: "./vendor/bin/sail artisan test"
  log: |2
       FAIL  Tests\Feature\DatabaseUnavailableTest
      ⨯ it shows maintenance page when connection refused
    »  Call to undefined method App\Support\HealthCheck::isDatabaseReachble()
      at app/Http/Middleware/EnsureDatabaseIsUp.php:{{n}}
      ➜  if (! $this->health->isDatabaseReachble()) {
             abort(503, 'SQLSTATE[HY000] [2002] Connection refused');
      Tests:    1 failed, 41 passed
- id: common-containers-code-go-nil
  origin: recalled
  cause: code_error
  bare: true
  log: |
    app-1  | connected to postgres at db:5432
    app-1  | connected to docker daemon at unix:///var/run/docker.sock
    »app-1  | panic: assignment to entry in nil map
    app-1  | goroutine 1 [running]:
    app-1  | main.(*PortAllocator).Reserve(...)
    app-1  | 	/src/ports.go:{{n}}
    app-1  | main.startContainers({0xc00011e000, 0x3})
- id: common-containers-code-eslint
  origin: recalled
  cause: code_error
  command: "docker build --target ci ."
  log: |
    #12 9.81 Failed to compile.
    #12 9.81 ./src/components/NetworkError.tsx
    »#12 9.81 {{n}}:9  Error: React Hook "useConnectionTimeout" is called conditionally.  react-hooks/rules-of-hooks
    #12 9.81 ./src/app/unauthorized/page.tsx
    #12 9.81 8:21  Warning: 'accessDenied' is assigned a value but never used.  no-unused-vars
    #12 9.90  ELIFECYCLE  Command failed with exit code 1.
- id: common-containers-code-junit-401
  origin: recalled
  cause: code_error
  command: "./gradlew test"
  log: |
    Container postgres:16-alpine started in PT2.1S
    LoginControllerTest > expiredTokenIsUnauthorized() FAILED
    »    java.lang.AssertionError: Status expected:<401> but was:<200>
            at org.springframework.test.util.AssertionErrors.assertEquals(AssertionErrors.java:122)
            at com.example.auth.LoginControllerTest.expiredTokenIsUnauthorized(LoginControllerTest.java:{{n}})
    LoginControllerTest > wrongPasswordAuthenticationFailed() PASSED
- id: common-containers-code-sql-init
  origin: recalled
  cause: code_error
  bare: true
  log: |
    db-1  | /usr/local/bin/docker-entrypoint.sh: running /docker-entrypoint-initdb.d/02-permissions.sql
    db-1  | CREATE TABLE
    »db-1  | psql:/docker-entrypoint-initdb.d/02-permissions.sql:{{n}}: ERROR:  syntax error at or near ")"
    db-1  | LINE 5:   access_denied boolean default false, );
    db-1 exited with code 3
    dependency failed to start: container {{app}}-db-1 exited (3)
- id: common-containers-code-py-kwarg
  origin: recalled
  cause: code_error
  command: "python scripts/start_stack.py"
  log: |
    Docker daemon reachable, API 1.44
    Traceback (most recent call last):
      File "{{ws}}/scripts/start_stack.py", line {{n}}, in <module>
        wait_for_port("localhost", 5432, timeout=30, on_refused="retry")
    »TypeError: wait_for_port() got an unexpected keyword argument 'on_refused'
    Removing container {{app}}-db
- id: common-containers-code-vitest-crlf
  origin: recalled
  cause: code_error
  command: "pnpm lint && pnpm test"
  log: |2
     ❯ test/eol.spec.ts (6 tests | 1 failed)
     FAIL  test/eol.spec.ts > normalise > strips CRLF from a shebang to avoid bad interpreter
    »AssertionError: expected '#!/bin/sh\r' to be '#!/bin/sh' // Object.is equality
     ❯ test/eol.spec.ts:{{n}}:41
         expect(normalise('#!/bin/sh\r\n')[0]).toBe('#!/bin/sh')
     Test Files  1 failed | 9 passed (10)
- id: common-containers-code-exunit-arch
  origin: recalled
  cause: code_error
  command: "docker compose exec app mix test"
  log: |2
      1) test maps aarch64 to linux/arm64 (Builder.PlatformTest)
         test/builder/platform_test.exs:{{n}}
    »     ** (FunctionClauseError) no function clause matching in Builder.Platform.from_arch/1
             # 1
             "aarch64"
         code: assert Platform.from_arch("aarch64") == "linux/arm64"
         stacktrace:
- id: common-containers-code-mypy-env
  origin: recalled
  cause: code_error
  command: "make docker-lint"
  log: |
    docker run --rm -v {{ws}}:/src {{app}}-dev mypy .
    »{{app}}/tls.py:{{n}}: error: Argument 1 to "CertificateVerifyFailed" has incompatible type "int"; expected "str"  [arg-type]
    {{app}}/limits.py:{{n2}}: error: "OutOfMemory" has no attribute "oom_killed"  [attr-defined]
    Found 2 errors in 2 files (checked 64 source files)
    make: *** [Makefile:31: docker-lint] Error 1
- id: common-containers-code-express-undef
  origin: recalled
  cause: code_error
  bare: true
  log: |
    server-1  | Redis client connected
    server-1  | /app/src/routes/index.js:{{n}}
    server-1  | router.get('/images/:tag', auth.requireToken, images.notFoundHandler);
    »server-1  | Error: Route.get() requires a callback function but got a [object Undefined]
    server-1  |     at Route.<computed> [as get] (/app/node_modules/express/lib/router/route.js:216:15)
    server-1  |     at Module._load (node:internal/modules/cjs/loader:1104:12)
    server-1  |     at require (node:internal/modules/helpers:130:18)
