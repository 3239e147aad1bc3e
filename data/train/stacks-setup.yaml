version: 1
families:
- id: stacks-role
  origin: recalled
  cause: database_setup
  command: bin/rails db:create
  log: |
    »connection to server on socket "/var/run/postgresql/.s.PGSQL.5432" failed: FATAL:  role "{{user}}" does not exist
    Couldn't create '{{db}}' database. Please check your configuration.
    bin/rails aborted!
    Tasks: TOP => db:create
    (See full trace by running task with --trace)
  fix:
  - createuser {{user}}
- id: stacks-ar-nodb
  origin: recalled
  cause: database_setup
  command: docker compose up
  bare: true
  log: |
    db-1  | LOG:  database system is ready to accept connections
    »web-1  | ActiveRecord::NoDatabaseError (We could not find your database: {{db}}. Which can be found in the database configuration file located at config/database.yml.
    web-1  | To resolve this issue:
    web-1  | - Did you create the database for this app, or delete it? You may need to create your database.
    web-1  | activerecord (7.0.8) lib/active_record/connection_adapters/postgresql_adapter.rb:81:in `rescue in new_client'
  fix:
  - bin/rails db:create
- id: stacks-ar-pending
  origin: recalled
  cause: database_setup
  command: docker compose up
  bare: true
  vars:
    tb:
    - users
    - orders
    - accounts
    - posts
  log: |
    web-1  | Started GET "/" for {{ip}}
    web-1  | Cannot render console from {{ip}}! Allowed networks: 127.0.0.0/127.255.255.255, ::1
    »web-1  | ActiveRecord::PendingMigrationError (Migrations are pending. To resolve this issue, run:
    web-1  |         bin/rails db:migrate RAILS_ENV=development
    web-1  | You have 1 pending migration:
    web-1  | 20240105101500_create_{{tb}}.rb
  fix:
  - bin/rails db:migrate
- id: stacks-bad-db-error
  origin: recalled
  cause: database_setup
  command: npm start
  log: |
    »Error: Unknown database '{{db}}'
        at Packet.asError ({{ws}}/node_modules/mysql2/lib/packets/packet.js:728:17) {
      code: 'ER_BAD_DB_ERROR',
      errno: 1049,
      sqlState: '42000',
      fatal: true
    }
  fix:
  - mysqladmin create {{db}}
- id: stacks-dj-1049
  origin: recalled
  cause: database_setup
  bare: true
  vars:
    my:
    - db
    - mysql
    - mariadb
    - database
  log: |
    {{my}}-1  | [Server] /usr/sbin/mysqld: ready for connections.
    web-1  |     super().__init__(*args, **kwargs2)
    »web-1  | django.db.utils.OperationalError: (1049, "Unknown database '{{db}}'")
    {{my}}-1  | mbind: Operation not permitted
  fix:
  - mysqladmin create {{db}}
- id: stacks-p2021
  origin: recalled
  cause: database_setup
  command: docker compose up
  bare: true
  vars:
    tb:
    - users
    - orders
    - accounts
    - posts
  log: |
    api-1  | PrismaClientKnownRequestError:
    api-1  | Invalid `prisma.{{tb}}.findMany()` invocation:
    »api-1  | The table `public.{{tb}}` does not exist in the current database.
    api-1  |     at async list (/app/dist/list.js:{{n}}:18) {
    api-1  |   code: 'P2021',
    api-1  |   meta: { table: 'public.{{tb}}' }
    api-1  | }
  fix:
  - npx prisma migrate deploy
- id: stacks-laravel-sessions
  origin: recalled
  cause: database_setup
  command: docker compose up
  bare: true
  log: |
    »web-1  | local.ERROR: SQLSTATE[42S02]: Base table or view not found: 1146 Table '{{db}}.sessions' doesn't exist (Connection: mysql, SQL: select * from `sessions` limit 1)
    web-1  | [stacktrace]
    web-1  | #0 /var/www/html/vendor/laravel/framework/src/Illuminate/Database/Connection.php(779): Illuminate\Database\Connection->runQueryCallback()
    nginx-1  | {{ip}} - - "GET / HTTP/1.1" 500 6615
  fix:
  - php artisan migrate
- id: stacks-knex-rel
  origin: recalled
  cause: database_setup
  command: npx knex seed:run
  vars:
    tb:
    - users
    - orders
    - accounts
    - posts
  log: |
    Using environment: development
    »error: delete from "{{tb}}" - relation "{{tb}}" does not exist
        at Parser.parseErrorMessage ({{ws}}/node_modules/pg-protocol/dist/parser.js:287:98)
        at Parser.handlePacket ({{ws}}/node_modules/pg-protocol/dist/parser.js:126:29)
        at Socket.emit (node:events:517:28)
  fix:
  - npx knex migrate:latest
- id: stacks-dj-session
  origin: recalled
  cause: database_setup
  bare: true
  vars:
    rd:
    - redis
    - cache
    - valkey
  log: |
    web-1  | Internal Server Error: /admin/
    web-1  |   File "/usr/local/lib/python3.12/site-packages/django/db/backends/sqlite3/base.py", line 329, in execute
    »web-1  | django.db.utils.OperationalError: no such table: django_session
    web-1  | "GET /admin/ HTTP/1.1" 500 18211
    {{rd}}-1  | 1:M * Background saving terminated with success
  fix:
  - python manage.py migrate
- id: stacks-jdbc-nodb
  origin: recalled
  cause: database_setup
  command: docker compose up
  bare: true
  log: |
    api-1  | HikariPool-1 - Starting...
    »api-1  | org.postgresql.util.PSQLException: FATAL: database "{{db}}" does not exist
    api-1  |     at org.postgresql.core.v3.QueryExecutorImpl.receiveErrorResponse(QueryExecutorImpl.java:2713)
    api-1  |     at org.postgresql.Driver.connect(Driver.java:297)
    db-1  | FATAL:  database "{{db}}" does not exist
  fix:
  - createdb {{db}}
- id: stacks-ef-rel
  origin: recalled
  cause: database_setup
  command: docker compose up
  bare: true
  vars:
    tb:
    - users
    - orders
    - accounts
    - posts
  log: |
    api-1  | fail: Microsoft.EntityFrameworkCore.Query[10100]
    »api-1  |       Npgsql.PostgresException (0x80004005): 42P01: relation "{{tb}}" does not exist
    api-1  |         Exception data:
    api-1  |           Severity: ERROR
    api-1  |           SqlState: 42P01
    api-1  |           Routine: parserOpenTable
  fix:
  - dotnet ef database update
- id: stacks-alembic-old
  origin: recalled
  cause: database_setup
  command: alembic check
  log: |
    INFO  [alembic.runtime.migration] Context impl PostgresqlImpl.
    INFO  [alembic.runtime.migration] Will assume transactional DDL.
    »ERROR [alembic.util.messaging] Target database is not up to date.
      FAILED: Target database is not up to date.
  fix:
  - alembic upgrade head
- id: stacks-ecto-nodb
  origin: recalled
  cause: database_setup
  command: mix phx.server
  log: |
    »[error] Postgrex.Protocol (#PID<0.401.0>) failed to connect: ** (Postgrex.Error) FATAL 3D000 (invalid_catalog_name) database "{{db}}" does not exist
        (db_connection 2.5.0) lib/db_connection/connection.ex:100: DBConnection.Connection.connect/2
    Last message: nil
    State: Postgrex.Protocol
  fix:
  - mix ecto.setup
- id: stacks-pg-bind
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
  log: |
    »{{pg}}-1  | LOG:  could not bind IPv4 address "0.0.0.0": Address already in use
    »{{pg}}-1  | HINT:  Is another postmaster already running on port 5432? If not, wait a few seconds and retry.
    {{pg}}-1  | WARNING:  could not create listen socket for "*"
    {{pg}}-1  | FATAL:  could not create any TCP/IP sockets
    {{pg}}-1  | LOG:  database system is shut down
  fix:
  - lsof -i :5432
- id: stacks-redis-bind
  origin: recalled
  cause: port_in_use
  command: redis-server
  log: |
    # WARNING Memory overcommit must be enabled!
    * monotonic clock: POSIX clock_gettime
    »# Warning: Could not create server TCP listening socket *:6379: bind: Address already in use
    # Failed listening on port 6379 (tcp), aborting.
  fix:
  - lsof -i :6379
- id: stacks-nginx-bind
  origin: recalled
  cause: port_in_use
  command: docker compose up
  bare: true
  log: |
    nginx-1  | /docker-entrypoint.sh: Configuration complete; ready for start up
    »nginx-1  | nginx: [emerg] bind() to 0.0.0.0:80 failed (98: Address already in use)
    web-1  | NOTICE: ready to handle connections
    nginx-1  | [notice] 1#1: try again to bind() after 500ms
    nginx-1  | nginx: [emerg] still could not bind()
  fix:
  - lsof -i :80
- id: stacks-puma-bind
  origin: recalled
  cause: port_in_use
  command: bin/dev
  log: |
    *  Environment: development
    Exiting
    »/usr/local/bundle/gems/puma-6.4.2/lib/puma/binder.rb:334:in `initialize': Address already in use - bind(2) for "127.0.0.1" port {{port}} (Errno::EADDRINUSE)
        from /usr/local/bundle/gems/puma-6.4.2/lib/puma/binder.rb:334:in `new'
        from bin/rails:4:in `<main>'
  fix:
  - lsof -i :{{port}}
- id: stacks-spring-bind
  origin: recalled
  cause: port_in_use
  command: ./mvnw spring-boot:run
  log: |
    APPLICATION FAILED TO START
    Description:
    »Web server failed to start. Port {{port}} was already in use.
    Action:
    Identify and stop the process that's listening on port {{port}} or configure this application to listen on another port.
  fix:
  - lsof -i :{{port}}
- id: stacks-kestrel-bind
  origin: recalled
  cause: port_in_use
  command: dotnet run
  log: |
    »Unhandled exception. System.IO.IOException: Failed to bind to address http://127.0.0.1:{{port}}: address already in use.
     ---> Microsoft.AspNetCore.Connections.AddressInUseException: Address already in use
       at System.Net.Sockets.Socket.Bind(EndPoint localEP)
       --- End of inner exception stack trace ---
  fix:
  - lsof -i :{{port}}
- id: stacks-libgl
  origin: recalled
  cause: missing_system_library
  command: docker compose up
  bare: true
  log: |
    db-1  | LOG:  database system is ready to accept connections
    api-1  |     import cv2
    api-1  |   File "/usr/local/lib/python3.11/site-packages/cv2/__init__.py", line 181, in <module>
    »api-1  | ImportError: libGL.so.1: cannot open shared object file: No such file or directory
    db-1  | LOG:  checkpoint starting: time
  fix:
  - sudo apt-get install -y libgl1
- id: stacks-libpq5
  origin: recalled
  cause: missing_system_library
  command: docker compose up
  bare: true
  vars:
    pg:
    - db
    - postgres
    - database
    - pgsql
  log: |
    »api-1  | /app/server: error while loading shared libraries: libpq.so.5: cannot open shared object file: No such file or directory
    {{pg}}-1  | LOG:  listening on IPv4 address "0.0.0.0", port 5432
    {{pg}}-1  | LOG:  database system is ready to accept connections
  fix:
  - sudo apt-get install -y libpq5
- id: stacks-libmaria
  origin: recalled
  cause: missing_system_library
  command: docker compose up
  bare: true
  log: |
    web-1  |     from . import _mysql
    »web-1  | ImportError: libmariadb.so.3: cannot open shared object file: No such file or directory
    web-1  | The above exception was the direct cause of the following exception:
    web-1  | django.core.exceptions.ImproperlyConfigured: Error loading MySQLdb module.
    web-1  | Did you install mysqlclient?
  fix:
  - sudo apt-get install -y libmariadb3
- id: stacks-magic
  origin: recalled
  cause: missing_system_library
  bare: true
  vars:
    rd:
    - redis
    - cache
    - valkey
  log: |
    worker-1  |     import magic
    worker-1  |   File "/usr/local/lib/python3.11/site-packages/magic/loader.py", line 49, in load_lib
    »worker-1  | ImportError: failed to find libmagic.  Check your installation
    {{rd}}-1  | 1:M * Ready to accept connections tcp
  fix:
  - sudo apt-get install -y libmagic1
- id: stacks-es-ssl
  origin: recalled
  cause: missing_system_library
  command: make
  log: |
    gcc -O2 -c tls.c
    »tls.c:3:10: error fatal: openssl/ssl.h: No existe el archivo o el directorio
        3 | #include <openssl/ssl.h>
          |          ^~~~~~~~~~~~~~~
    compilación terminada.
  fix:
  - sudo apt-get install -y libssl-dev
- id: stacks-zh-ffi
  origin: recalled
  cause: missing_system_library
  command: pip install cffi
  log: |
    »c/_cffi_backend.c:15:10: 致命错误：ffi.h：没有那个文件或目录
       15 | #include <ffi.h>
          |          ^~~~~~~
    编译中断。
    ERROR: Failed building wheel for cffi
  fix:
  - sudo apt-get install -y libffi-dev
- id: stacks-ru-zlib
  origin: recalled
  cause: missing_system_library
  command: make
  log: |
    cc -c pack.c
    »pack.c:5:10: фатальная ошибка: zlib.h: Нет такого файла или каталога
        5 | #include <zlib.h>
    компиляция прервана.
    make: *** [Makefile:{{n}}: pack.o] Ошибка 1
  fix:
  - sudo apt-get install -y zlib1g-dev
- id: stacks-pt-sql
  origin: recalled
  cause: missing_system_library
  command: pip install pyodbc
  log: |
    In file included from src/buffer.cpp:12:
    »src/pyodbc.h:56:10: fatal error: sql.h: Arquivo ou diretório inexistente
       56 | #include <sql.h>
    compilation terminated.
  fix:
  - sudo apt-get install -y unixodbc-dev
- id: stacks-ja-curl
  origin: recalled
  cause: missing_system_library
  command: make
  log: |
    »fetch.c:2:10: 致命的エラー: curl/curl.h: そのようなファイルやディレクトリはありません
        2 | #include <curl/curl.h>
    コンパイルを停止しました。
    make: *** [Makefile:{{n}}: fetch.o] エラー 1
  fix:
  - sudo apt-get install -y libcurl4-openssl-dev
- id: stacks-de-ld
  origin: recalled
  cause: missing_system_library
  command: make
  log: |
    gcc -o {{app}} main.o -lsqlite3
    »/usr/bin/ld: -lsqlite3 kann nicht gefunden werden: Datei oder Verzeichnis nicht gefunden
    collect2: Fehler: ld gab 1 als Ende-Status zurück
  fix:
  - sudo apt-get install -y libsqlite3-dev
- id: stacks-amqplib
  origin: recalled
  cause: service_not_ready
  command: node worker.js
  log: |
    »Error: connect ECONNREFUSED 127.0.0.1:5672
        at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1555:16) {
      errno: -111,
      code: 'ECONNREFUSED',
      address: '127.0.0.1',
      port: 5672
    }
  fix:
  - sudo service rabbitmq-server start
  - wait localhost:5672
- id: stacks-gomysql
  origin: recalled
  cause: service_not_ready
  bare: true
  vars:
    my:
    - db
    - mysql
    - mariadb
    - database
  log: |
    {{my}}-1  | [Note] [Entrypoint]: Initializing database files
    api-1  | connecting to {{my}}:3306
    »api-1  | panic: dial tcp {{ip}}:3306: connect: connection refused
    api-1  | goroutine 1 [running]:
    api-1  | main.main()
    {{my}}-1  | [Note] [Entrypoint]: Starting temporary server
  fix:
  - docker compose up -d {{my}}
  - wait {{my}}:3306
- id: stacks-rediscli-local
  origin: recalled
  cause: service_not_ready
  command: redis-cli ping
  log: |
    »Could not connect to Redis at 127.0.0.1:6379: Connection refused
  fix:
  - sudo service redis-server start
  - wait localhost:6379
- id: stacks-busyloading
  origin: recalled
  cause: service_not_ready
  command: python manage.py rqworker
  log: |2
      File "/usr/local/lib/python3.11/site-packages/redis/connection.py", line 512, in read_response
        raise error
    »redis.exceptions.BusyLoadingError: Redis is loading the dataset in memory
    Sentry is attempting to send 1 pending events
  fix:
  - wait localhost:6379
- id: stacks-mysql-loop
  origin: recalled
  cause: service_not_ready
  command: mysql -h 127.0.0.1 -u root {{db}}
  log: |
    mysql: [Warning] Using a password on the command line can be insecure.
    »ERROR 2003 (HY000): Can't connect to MySQL server on '127.0.0.1:3306' (111)
  fix:
  - sudo service mysql start
  - wait localhost:3306
