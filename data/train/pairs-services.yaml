version: 1
families:
- id: pairs-services-psql-1
  origin: recalled
  cause: service_not_ready
  command: psql -h {{h}} -U app {{db}}
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    »psql: error: connection to server at "{{h}}" ({{ip}}), port 5432 failed: Connection refused
            Is the server running on that host and accepting TCP/IP connections?
  fix:
  - docker compose up -d {{h}}
  - wait {{h}}:5432
- id: pairs-services-psql-2
  origin: recalled
  cause: service_address
  command: psql -h {{h}} -U app {{db}}
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    »psql: error: could not translate host name "{{h}}" to address: Name or service not known
- id: pairs-services-psql-3
  origin: recalled
  cause: auth_failed
  command: psql -h {{h}} -U app {{db}}
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    »psql: error: connection to server at "{{h}}" ({{ip}}), port 5432 failed: FATAL:  password authentication failed for user "app"
- id: pairs-services-psql-4
  origin: recalled
  cause: database_setup
  command: psql -h {{h}} -U app {{db}}
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    »psql: error: connection to server at "{{h}}" ({{ip}}), port 5432 failed: FATAL:  database "{{db}}" does not exist
  fix:
  - createdb {{db}}
- id: pairs-services-sock-1
  origin: recalled
  cause: service_not_ready
  command: psql {{db}}
  log: |
    »psql: error: connection to server on socket "/var/run/postgresql/.s.PGSQL.5432" failed: No such file or directory
  fix:
  - sudo service postgresql start
  - wait localhost:5432
- id: pairs-services-sock-2
  origin: recalled
  cause: database_setup
  command: psql {{db}}
  log: |
    »psql: error: connection to server on socket "/var/run/postgresql/.s.PGSQL.5432" failed: FATAL:  role "{{user}}" does not exist
  fix:
  - createuser {{user}}
- id: pairs-services-sock-3
  origin: recalled
  cause: auth_failed
  command: psql {{db}}
  log: |
    »psql: error: connection to server on socket "/var/run/postgresql/.s.PGSQL.5432" failed: FATAL:  Peer authentication failed for user "app"
- id: pairs-services-sock-4
  origin: recalled
  cause: service_not_ready
  command: psql {{db}}
  log: |
    »psql: error: connection to server on socket "/var/run/postgresql/.s.PGSQL.5432" failed: FATAL:  the database system is starting up
  fix:
  - wait localhost:5432
- id: pairs-services-mysql-1
  origin: recalled
  cause: service_not_ready
  command: mysql -h {{my}} -u app {{db}}
  vars:
    my:
    - db
    - mysql
    - mariadb
  log: |
    mysql: [Warning] Using a password on the command line interface can be insecure.
    »ERROR 2003 (HY000): Can't connect to MySQL server on '{{my}}:3306' (111)
  fix:
  - docker compose up -d {{my}}
  - wait {{my}}:3306
- id: pairs-services-mysql-2
  origin: recalled
  cause: service_address
  command: mysql -h {{my}} -u app {{db}}
  vars:
    my:
    - db
    - mysql
    - mariadb
  log: |
    mysql: [Warning] Using a password on the command line interface can be insecure.
    »ERROR 2005 (HY000): Unknown MySQL server host '{{my}}' (-2)
- id: pairs-services-mysql-3
  origin: recalled
  cause: auth_failed
  command: mysql -h {{my}} -u app {{db}}
  vars:
    my:
    - db
    - mysql
    - mariadb
  log: |
    mysql: [Warning] Using a password on the command line interface can be insecure.
    »ERROR 1045 (28000): Access denied for user 'app'@'{{ip}}' (using password: YES)
- id: pairs-services-mysql-4
  origin: recalled
  cause: database_setup
  command: mysql -h {{my}} -u app {{db}}
  vars:
    my:
    - db
    - mysql
    - mariadb
  log: |
    mysql: [Warning] Using a password on the command line interface can be insecure.
    »ERROR 1049 (42000): Unknown database '{{db}}'
  fix:
  - mysqladmin create {{db}}
- id: pairs-services-prisma-1
  origin: recalled
  cause: service_not_ready
  command: npx prisma migrate dev
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    Prisma schema loaded from prisma/schema.prisma
    »Error: P1001: Can't reach database server at `{{h}}:5432`
  fix:
  - docker compose up -d {{h}}
  - wait {{h}}:5432
- id: pairs-services-prisma-2
  origin: recalled
  cause: auth_failed
  command: npx prisma migrate dev
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    Prisma schema loaded from prisma/schema.prisma
    »Error: P1000: Authentication failed against database server at `{{h}}`, the provided database credentials for `app` are not valid.
- id: pairs-services-prisma-3
  origin: recalled
  cause: missing_env
  command: npx prisma migrate dev
  log: |
    Prisma schema loaded from prisma/schema.prisma
    »error: Environment variable not found: DATABASE_URL.
  fix: [cp .env.example .env]
  when:
  - facts:
      files: [.env.example, package.json]
    fix: [cp .env.example .env]
  - facts:
      files: [.env, .env.example]
- id: pairs-services-prisma-4
  origin: recalled
  cause: network
  command: npx prisma migrate dev
  vars:
    r:
    - registry.example.org
    - mirror.example.com
    - artifacts.example.net
  log: |
    Prisma schema loaded from prisma/schema.prisma
    »Error: request to https://{{r}}/all_commits/{{hash}}/schema-engine.gz failed, reason: getaddrinfo EAI_AGAIN {{r}}
  retry: true
- id: pairs-services-knex-1
  origin: recalled
  cause: service_not_ready
  command: npx knex seed:run
  log: |
    Using environment: development
    »Error: connect ECONNREFUSED 127.0.0.1:5432
  fix:
  - sudo service postgresql start
  - wait localhost:5432
  when:
  - facts:
      compose:
        db: postgres:16
    fix:
    - docker compose up -d db
    - wait localhost:5432
- id: pairs-services-knex-2
  origin: recalled
  cause: service_address
  command: npx knex seed:run
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    Using environment: development
    »Error: getaddrinfo ENOTFOUND {{h}}
- id: pairs-services-knex-3
  origin: recalled
  cause: database_setup
  command: npx knex seed:run
  log: |
    Using environment: development
    »error: delete from "users" - relation "users" does not exist
  fix:
  - npx knex migrate:latest
- id: pairs-services-knex-4
  origin: recalled
  cause: code_error
  command: npx knex seed:run
  log: |
    Using environment: development
    »error: insert into "users" ("email") values ($1) - duplicate key value violates unique constraint "users_email_unique"
- id: pairs-services-django-1
  origin: recalled
  cause: port_in_use
  command: python manage.py runserver
  log: |
    Performing system checks...
    System check identified no issues (0 silenced).
    Starting development server at http://127.0.0.1:8000/
    »Error: That port is already in use.
  fix:
  - lsof -i :8000
- id: pairs-services-django-2
  origin: recalled
  cause: database_setup
  command: python manage.py runserver
  log: |
    Performing system checks...
    System check identified no issues (0 silenced).
    »django.db.utils.OperationalError: no such table: django_session
  fix:
  - python manage.py migrate
- id: pairs-services-django-3
  origin: recalled
  cause: auth_failed
  command: python manage.py runserver
  log: |
    Performing system checks...
    System check identified no issues (0 silenced).
    »django.db.utils.OperationalError: fe_sendauth: no password supplied
- id: pairs-services-django-4
  origin: recalled
  cause: service_address
  command: python manage.py runserver
  log: |
    Performing system checks...
    System check identified no issues (0 silenced).
    »django.db.utils.OperationalError: [Errno -2] Name or service not known
- id: pairs-services-rails-1
  origin: recalled
  cause: service_not_ready
  command: bin/rails test
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    »ActiveRecord::ConnectionNotEstablished: connection to server at "{{h}}", port 5432 failed: Connection refused
  fix:
  - docker compose up -d {{h}}
  - wait {{h}}:5432
- id: pairs-services-rails-2
  origin: recalled
  cause: service_address
  command: bin/rails test
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    »ActiveRecord::DatabaseConnectionError: There is an issue connecting with your hostname: {{h}}.
- id: pairs-services-rails-3
  origin: recalled
  cause: auth_failed
  command: bin/rails test
  log: |
    »ActiveRecord::DatabaseConnectionError: There is an issue connecting to your database with your username/password, username: {{user}}.
- id: pairs-services-rails-4
  origin: recalled
  cause: database_setup
  command: bin/rails test
  log: |
    »ActiveRecord::NoDatabaseError: We could not find your database: {{db}}.
  fix:
  - bin/rails db:prepare
- id: pairs-services-laravel-1
  origin: recalled
  cause: service_not_ready
  command: php artisan db:seed
  log: |2
       Illuminate\Database\QueryException
    »  SQLSTATE[HY000] [2002] Connection refused (Connection: mysql, Host: 127.0.0.1, Port: 3306)
      at vendor/laravel/framework/src/Illuminate/Database/Connection.php:{{n}}
  fix:
  - sudo service mysql start
  - wait localhost:3306
- id: pairs-services-laravel-2
  origin: recalled
  cause: service_address
  command: php artisan db:seed
  vars:
    my:
    - db
    - mysql
    - mariadb
  log: |2
       Illuminate\Database\QueryException
    »  SQLSTATE[HY000] [2002] php_network_getaddresses: getaddrinfo for {{my}} failed: Name or service not known
      at vendor/laravel/framework/src/Illuminate/Database/Connection.php:{{n}}
- id: pairs-services-laravel-3
  origin: recalled
  cause: auth_failed
  command: php artisan db:seed
  log: |2
       Illuminate\Database\QueryException
    »  SQLSTATE[HY000] [1698] Access denied for user 'root'@'localhost'
      at vendor/laravel/framework/src/Illuminate/Database/Connection.php:{{n}}
- id: pairs-services-laravel-4
  origin: recalled
  cause: database_setup
  command: php artisan db:seed
  log: |2
       Illuminate\Database\QueryException
    »  SQLSTATE[42S02]: Base table or view not found: 1146 Table '{{db}}.users' doesn't exist
      at vendor/laravel/framework/src/Illuminate/Database/Connection.php:{{n}}
  fix:
  - php artisan migrate
- id: pairs-services-redis-1
  origin: recalled
  cause: service_not_ready
  command: python worker.py
  log: |2
      File "{{ws}}/worker.py", line {{n}}, in main
        client.ping()
    »redis.exceptions.ConnectionError: Error 111 connecting to redis:6379. Connection refused.
  fix:
  - docker compose up -d redis
  - wait redis:6379
- id: pairs-services-redis-2
  origin: recalled
  cause: service_address
  command: python worker.py
  log: |2
      File "{{ws}}/worker.py", line {{n}}, in main
        client.ping()
    »redis.exceptions.ConnectionError: Error -2 connecting to redis:6379. Name or service not known.
- id: pairs-services-redis-3
  origin: recalled
  cause: auth_failed
  command: python worker.py
  log: |2
      File "{{ws}}/worker.py", line {{n}}, in main
        client.ping()
    »redis.exceptions.AuthenticationError: invalid username-password pair or user is disabled.
- id: pairs-services-redis-4
  origin: recalled
  cause: resource_exhausted
  command: python worker.py
  log: |2
      File "{{ws}}/worker.py", line {{n}}, in main
        client.ping()
    »redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
- id: pairs-services-mongo-1
  origin: recalled
  cause: service_not_ready
  command: npm run seed
  log: |
    > node scripts/seed.js
    »MongoServerSelectionError: connect ECONNREFUSED mongo:27017
  fix:
  - docker compose up -d mongo
  - wait mongo:27017
- id: pairs-services-mongo-2
  origin: recalled
  cause: service_address
  command: npm run seed
  log: |
    > node scripts/seed.js
    »MongoServerSelectionError: getaddrinfo ENOTFOUND mongodb
- id: pairs-services-mongo-3
  origin: recalled
  cause: auth_failed
  command: npm run seed
  log: |
    > node scripts/seed.js
    »MongoServerError: command insert requires authentication
- id: pairs-services-mongo-4
  origin: recalled
  cause: missing_env
  command: npm run seed
  log: |
    > node scripts/seed.js
    »MongooseError: The `uri` parameter to `openUri()` must be a string, got "undefined".
- id: pairs-services-pgx-1
  origin: recalled
  cause: service_not_ready
  command: go run ./cmd/api
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    »failed to connect to `host={{h}} user=app database={{db}}`: dial error (dial tcp {{ip}}:5432: connect: connection refused)
    exit status 1
  fix:
  - docker compose up -d {{h}}
  - wait {{h}}:5432
- id: pairs-services-pgx-2
  origin: recalled
  cause: service_address
  command: go run ./cmd/api
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    »failed to connect to `host={{h}} user=app database={{db}}`: hostname resolving error (lookup {{h}} on 127.0.0.11:53: no such host)
    exit status 1
- id: pairs-services-pgx-3
  origin: recalled
  cause: auth_failed
  command: go run ./cmd/api
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    »failed to connect to `host={{h}} user=app database={{db}}`: failed SASL auth (FATAL: password authentication failed for user "app" (SQLSTATE 28P01))
    exit status 1
- id: pairs-services-pgx-4
  origin: recalled
  cause: port_in_use
  command: go run ./cmd/api
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    connected to {{h}}:5432
    »listen tcp :{{port}}: bind: address already in use
    exit status 1
  fix:
  - lsof -i :{{port}}
- id: pairs-services-spring-1
  origin: recalled
  cause: service_not_ready
  command: ./mvnw spring-boot:run
  log: |
    ERROR 1 --- [main] o.s.boot.SpringApplication : Application run failed
    »Caused by: org.postgresql.util.PSQLException: Connection to localhost:5432 refused. Check that the hostname and port are correct
  fix:
  - sudo service postgresql start
  - wait localhost:5432
  when:
  - facts:
      compose:
        postgres: postgres:15
    fix:
    - docker compose up -d postgres
    - wait localhost:5432
- id: pairs-services-spring-2
  origin: recalled
  cause: service_address
  command: ./mvnw spring-boot:run
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    ERROR 1 --- [main] o.s.boot.SpringApplication : Application run failed
    Caused by: org.postgresql.util.PSQLException: The connection attempt failed.
    »Caused by: java.net.UnknownHostException: {{h}}
- id: pairs-services-spring-3
  origin: recalled
  cause: database_setup
  command: ./mvnw spring-boot:run
  log: |
    ERROR 1 --- [main] o.s.boot.SpringApplication : Application run failed
    »Caused by: org.postgresql.util.PSQLException: FATAL: database "{{db}}" does not exist
  fix:
  - createdb {{db}}
- id: pairs-services-spring-4
  origin: recalled
  cause: port_in_use
  command: ./mvnw spring-boot:run
  log: |
    ERROR 1 --- [main] o.s.boot.SpringApplication : Application run failed
    »Caused by: org.springframework.boot.web.server.PortInUseException: Port {{port}} is already in use
  fix:
  - lsof -i :{{port}}
- id: pairs-services-npgsql-1
  origin: recalled
  cause: service_not_ready
  command: dotnet run
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    Building...
    »Npgsql.NpgsqlException (0x80004005): Failed to connect to {{h}}:5432
     ---> System.Net.Sockets.SocketException (111): Connection refused
  fix:
  - docker compose up -d {{h}}
  - wait {{h}}:5432
- id: pairs-services-npgsql-2
  origin: recalled
  cause: auth_failed
  command: dotnet run
  log: |
    Building...
    »Npgsql.PostgresException (0x80004005): 28P01: password authentication failed for user "app"
- id: pairs-services-npgsql-3
  origin: recalled
  cause: database_setup
  command: dotnet run
  log: |
    Building...
    »Npgsql.PostgresException (0x80004005): 42P01: relation "AspNetUsers" does not exist
       at Microsoft.EntityFrameworkCore.Storage.RelationalCommand.ExecuteReader()
  fix:
  - dotnet ef database update
- id: pairs-services-npgsql-4
  origin: recalled
  cause: port_in_use
  command: dotnet run
  log: |
    Building...
    »System.IO.IOException: Failed to bind to address http://127.0.0.1:{{port}}: address already in use.
  fix:
  - lsof -i :{{port}}
- id: pairs-services-ecto-1
  origin: recalled
  cause: service_not_ready
  command: mix phx.server
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    »[error] Postgrex.Protocol (#PID<0.{{n}}.0>) failed to connect: ** (DBConnection.ConnectionError) tcp connect ({{h}}:5432): connection refused - :econnrefused
  fix:
  - docker compose up -d {{h}}
  - wait {{h}}:5432
- id: pairs-services-ecto-2
  origin: recalled
  cause: service_address
  command: mix phx.server
  vars:
    h:
    - db
    - postgres
    - database
    - pg
  log: |
    »[error] Postgrex.Protocol (#PID<0.{{n}}.0>) failed to connect: ** (DBConnection.ConnectionError) tcp connect ({{h}}:5432): non-existing domain - :nxdomain
- id: pairs-services-ecto-3
  origin: recalled
  cause: database_setup
  command: mix phx.server
  log: |
    »[error] Postgrex.Protocol (#PID<0.{{n}}.0>) failed to connect: ** (Postgrex.Error) FATAL 3D000 (invalid_catalog_name) database "{{db}}" does not exist
  fix:
  - mix ecto.setup
- id: pairs-services-ecto-4
  origin: recalled
  cause: port_in_use
  command: mix phx.server
  log: |
    »[error] Running Endpoint with Bandit at http failed, port {{port}} already in use
  fix:
  - lsof -i :{{port}}
- id: pairs-services-amqp-1
  origin: recalled
  cause: service_not_ready
  command: node consumer.js
  log: |
    »Error: connect ECONNREFUSED rabbitmq:5672
        at TCPConnectWrap.afterConnect [as oncomplete]
  fix:
  - docker compose up -d rabbitmq
  - wait rabbitmq:5672
- id: pairs-services-amqp-2
  origin: recalled
  cause: auth_failed
  command: node consumer.js
  log: |
    »Error: Handshake terminated by server: 403 (ACCESS-REFUSED) with message "ACCESS_REFUSED - Login was refused using authentication mechanism PLAIN."
- id: pairs-services-amqp-3
  origin: recalled
  cause: service_address
  command: node consumer.js
  log: |
    »Error: getaddrinfo ENOTFOUND rabbit_mq
        at GetAddrInfoReqWrap.onlookupall [as oncomplete]
- id: pairs-services-amqp-4
  origin: recalled
  cause: none
  command: node consumer.js
  log: |
    Error: connect ECONNREFUSED rabbitmq:5672, retrying in 5s
    Connected to broker
    Waiting for messages
- id: pairs-services-curl-1
  origin: recalled
  cause: service_not_ready
  command: ./scripts/smoke.sh
  log: |
    Starting server in the background...
    »curl: (7) Failed to connect to localhost port {{port}} after 0 ms: Connection refused
  fix:
  - wait localhost:{{port}}
- id: pairs-services-curl-2
  origin: recalled
  cause: network
  command: ./scripts/smoke.sh
  vars:
    r:
    - registry.example.org
    - mirror.example.com
    - artifacts.example.net
  log: |
    Fetching fixtures...
    »curl: (28) Failed to connect to {{r}} port 443 after 130412 ms: Connection timed out
  retry: true
- id: pairs-services-curl-3
  origin: recalled
  cause: service_address
  command: ./scripts/smoke.sh
  log: |
    + curl -f http://backend:{{port}}/health
    »curl: (6) Could not resolve host: backend
- id: pairs-services-curl-4
  origin: recalled
  cause: network
  command: ./scripts/smoke.sh
  vars:
    r:
    - registry.example.org
    - mirror.example.com
    - artifacts.example.net
  log: |
    + curl -fO https://{{r}}/fixtures.tgz
    »curl: (6) Could not resolve host: {{r}}
  retry: true
- id: pairs-services-alembic-1
  origin: recalled
  cause: database_setup
  command: flask seed
  log: |
    »sqlalchemy.exc.ProgrammingError: (psycopg2.errors.UndefinedTable) relation "account" does not exist
    (Background on this error at: https://docs.example.org/e/20/e3q8)
  fix:
  - flask db upgrade
- id: pairs-services-alembic-2
  origin: recalled
  cause: code_error
  command: flask seed
  log: |
    »sqlalchemy.exc.ProgrammingError: (psycopg2.errors.SyntaxError) syntax error at or near "FORM"
    (Background on this error at: https://docs.example.org/e/20/e3q8)
- id: pairs-services-alembic-3
  origin: recalled
  cause: service_not_ready
  command: flask seed
  log: |
    »sqlalchemy.exc.OperationalError: (pymysql.err.OperationalError) (2003, "Can't connect to MySQL server on 'localhost' ([Errno 111] Connection refused)")
    (Background on this error at: https://docs.example.org/e/20/e3q8)
  fix:
  - sudo service mysql start
  - wait localhost:3306
- id: pairs-services-alembic-4
  origin: recalled
  cause: auth_failed
  command: flask seed
  log: |
    »sqlalchemy.exc.OperationalError: (pymysql.err.OperationalError) (1044, "Access denied for user 'app'@'%' to database '{{db}}'")
    (Background on this error at: https://docs.example.org/e/20/e3q8)
- id: pairs-services-es-1
  origin: recalled
  cause: service_not_ready
  command: python index.py
  log: |
    »elastic_transport.ConnectionError: HTTPConnection(host='elasticsearch', port=9200): Failed to establish a new connection: [Errno 111] Connection refused
  fix:
  - docker compose up -d elasticsearch
  - wait elasticsearch:9200
- id: pairs-services-es-2
  origin: recalled
  cause: auth_failed
  command: python index.py
  log: |
    »elasticsearch.AuthenticationException: AuthenticationException(401, 'security_exception', 'missing authentication credentials for REST request [/]')
- id: pairs-services-es-3
  origin: recalled
  cause: database_setup
  command: python index.py
  log: |
    »elasticsearch.NotFoundError: NotFoundError(404, 'index_not_found_exception', 'no such index [{{db}}]')
- id: pairs-services-es-4
  origin: recalled
  cause: resource_exhausted
  command: python index.py
  log: |
    »elasticsearch.ApiError: ApiError(429, 'cluster_block_exception', 'disk usage exceeded flood-stage watermark, index has read-only-allow-delete block')
- id: pairs-services-sqlx-1
  origin: recalled
  cause: service_not_ready
  command: cargo sqlx prepare
  log: |
    connecting to postgres://localhost:5432/{{db}}
    »error: error communicating with database: Connection refused (os error 111)
  fix:
  - sudo service postgresql start
  - wait localhost:5432
- id: pairs-services-sqlx-2
  origin: recalled
  cause: service_address
  command: cargo sqlx prepare
  log: |
    »error: error communicating with database: failed to lookup address information: Name or service not known
- id: pairs-services-sqlx-3
  origin: recalled
  cause: database_setup
  command: cargo sqlx prepare
  log: |
    »error: error returned from database: database "{{db}}" does not exist
  fix:
  - createdb {{db}}
- id: pairs-services-sqlx-4
  origin: recalled
  cause: missing_env
  command: cargo sqlx prepare
  log: |
    »error: the `--database-url` option or the `DATABASE_URL` environment variable must be provided
- id: pairs-services-mssql-1
  origin: recalled
  cause: service_not_ready
  command: sqlcmd -S mssql,1433 -U sa -i init.sql
  log: |
    Sqlcmd: Error: Microsoft ODBC Driver 18 for SQL Server : Login timeout expired.
    »Sqlcmd: Error: Microsoft ODBC Driver 18 for SQL Server : TCP Provider: Error code 0x2749.
  fix:
  - docker compose up -d mssql
  - wait mssql:1433
- id: pairs-services-mssql-2
  origin: recalled
  cause: service_address
  command: sqlcmd -S mssql,1433 -U sa -i init.sql
  log: |
    Sqlcmd: Error: Microsoft ODBC Driver 18 for SQL Server : Login timeout expired.
    »Sqlcmd: Error: Microsoft ODBC Driver 18 for SQL Server : TCP Provider: Error code 0x2AF9.
- id: pairs-services-mssql-3
  origin: recalled
  cause: auth_failed
  command: sqlcmd -S mssql,1433 -U sa -i init.sql
  log: |
    »Sqlcmd: Error: Microsoft ODBC Driver 18 for SQL Server : Login failed for user 'sa'..
- id: pairs-services-mssql-4
  origin: recalled
  cause: database_setup
  command: sqlcmd -S mssql,1433 -U sa -i init.sql
  log: |
    Msg 911, Level 16, State 1, Server {{hash}}, Line 1
    »Database '{{db}}' does not exist. Make sure that the name is entered correctly.
- id: pairs-services-nginx-1
  origin: recalled
  cause: port_in_use
  command: nginx -g 'daemon off;'
  log: |
    »nginx: [emerg] bind() to 0.0.0.0:{{port}} failed (98: Address in use)
  fix:
  - lsof -i :{{port}}
- id: pairs-services-nginx-2
  origin: recalled
  cause: permission_denied
  command: nginx -g 'daemon off;'
  log: |
    »nginx: [emerg] bind() to 0.0.0.0:80 failed (13: Permission denied)
- id: pairs-services-nginx-3
  origin: recalled
  cause: config_invalid
  command: nginx -g 'daemon off;'
  log: |
    »nginx: [emerg] unexpected "}" in /etc/nginx/conf.d/{{app}}.conf:{{n}}
- id: pairs-services-nginx-4
  origin: recalled
  cause: missing_file
  command: nginx -g 'daemon off;'
  log: |
    »nginx: [emerg] cannot load certificate "/certs/{{app}}.pem": BIO_new_file() failed (SSL: error:80000002:system library::No such file or directory)
- id: pairs-services-vite-1
  origin: recalled
  cause: port_in_use
  command: npm run dev
  log: |
    error when starting dev server:
    »Error: Port {{port}} is already in use
  fix:
  - lsof -i :{{port}}
- id: pairs-services-vite-2
  origin: recalled
  cause: none
  command: npm run dev
  log: |
    Port {{port}} is in use, trying another one...
      VITE v{{ver}}  ready in {{n}} ms
- id: pairs-services-vite-3
  origin: recalled
  cause: resource_exhausted
  command: npm run dev
  log: |
    error when starting dev server:
    »Error: ENOSPC: System limit for number of file watchers reached, watch '{{ws}}/src'
  fix:
  - sudo sysctl -w fs.inotify.max_user_watches=524288
- id: pairs-services-vite-4
  origin: recalled
  cause: runtime_version
  command: npm run dev
  log: |
    error when starting dev server:
    »TypeError: crypto.hash is not a function
    Node.js v18.19.0
- id: pairs-services-up-2
  origin: recalled
  cause: container_conflict
  command: docker compose up
  vars:
    c:
    - devbox
    - api-dev
    - worker
    - app-1
  log: |2
     Container {{app}}-db-1  Starting
    »Error response from daemon: Conflict. The container name "/{{c}}" is already in use by container "{{hash}}".
  fix:
  - docker rm -f {{c}}
- id: pairs-services-up-3
  origin: recalled
  cause: missing_file
  command: docker compose up
  log: |2
     Container {{app}}-db-1  Starting
    »Error response from daemon: invalid mount config for type "bind": bind source path does not exist: {{ws}}/init.sql
- id: pairs-services-up-4
  origin: recalled
  cause: none
  command: docker compose up
  log: |2
     Container {{app}}-db-1  Starting
    web-1  | connection to server at "db", port 5432 failed: Connection refused
    db-1   | LOG:  database system is ready to accept connections
    web-1  | Connected. Listening on :{{port}}
- id: pairs-services-kafka-1
  origin: recalled
  cause: service_not_ready
  command: python produce.py
  log: |
    »%3|FAIL|rdkafka#producer-1| kafka:9092/bootstrap: Connect to ipv4#{{ip}}:9092 failed: Connection refused (after 1ms in state CONNECT)
  fix:
  - docker compose up -d kafka
  - wait kafka:9092
- id: pairs-services-kafka-2
  origin: recalled
  cause: service_address
  command: python produce.py
  log: |
    »%3|FAIL|rdkafka#producer-1| kafka:9092/bootstrap: Failed to resolve 'kafka:9092': Name or service not known (after 3ms in state CONNECT)
- id: pairs-services-kafka-3
  origin: recalled
  cause: auth_failed
  command: python produce.py
  log: |
    »%3|FAIL|rdkafka#producer-1| kafka:9092/bootstrap: SASL authentication error: Authentication failed: Invalid username or password
- id: pairs-services-sequelize-1
  origin: recalled
  cause: service_not_ready
  command: npm start
  vars:
    my:
    - db
    - mysql
    - mariadb
  log: |
    »SequelizeConnectionRefusedError: connect ECONNREFUSED {{my}}:3306
  fix:
  - docker compose up -d {{my}}
  - wait {{my}}:3306
- id: pairs-services-sequelize-2
  origin: recalled
  cause: service_address
  command: npm start
  vars:
    my:
    - db
    - mysql
    - mariadb
  log: |
    »SequelizeHostNotFoundError: getaddrinfo ENOTFOUND {{my}}
- id: pairs-services-sequelize-3
  origin: recalled
  cause: auth_failed
  command: npm start
  log: |
    »SequelizeAccessDeniedError: Access denied for user 'root'@'{{ip}}' (using password: NO)
- id: pairs-services-sequelize-4
  origin: recalled
  cause: database_setup
  command: npm start
  log: |
    »SequelizeDatabaseError: Table '{{db}}.Users' doesn't exist
  fix:
  - npx sequelize-cli db:migrate
