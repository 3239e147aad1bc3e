version: 1
projects:
  tested:
    vars:
      mod: [tabulate, dateutil, humanize, jwt, cachetools, xmltodict]
      dist: [tabulate, python-dateutil, humanize, PyJWT, cachetools, xmltodict]
      where: [tests/test_report.py, tests/conftest.py]
    files:
      "{{where}}": "import {{mod}}\n"
      tests/test_start.py: "def test_start():\n    pass\n"
    setup: make_venv; lend-libraries .venv
  alembic:
    vars: {table: [customer, booking, device]}
    files:
      requirements.txt: "alembic\n"
      alembic.ini: "[alembic]\nscript_location = migrations\npath_separator = os\n"
      migrations/env.py: |
        from alembic import context
        from sqlalchemy import create_engine

        with create_engine('sqlite:///app.db').begin() as connection:
            context.configure(connection=connection)
            context.run_migrations()
      migrations/versions/first.py: "from alembic import op\n\nrevision, down_revision = 'a1', None\n\n\ndef upgrade():\n    op.execute('create table {{table}} (id int)')\n"
      report.py: "from sqlalchemy import create_engine, text\n\ncreate_engine('sqlite:///app.db').connect().execute(text('select * from {{table}}'))\n"
    setup: make_venv; lend-libraries .venv; echo app.db >> .gitignore
  gem:
    vars: {gem: [tidy_text, money_format, slug_maker]}
    files:
      .bundle/config: "BUNDLE_PATH: vendor/bundle\n"
      app.rb: "require 'bundler/setup'\n"
      "gems/{{gem}}/{{gem}}.gemspec": "Gem::Specification.new('{{gem}}', '1.0') { |s| s.summary = s.author = 'x' }\n"
      Gemfile: "gem '{{gem}}', path: 'gems/{{gem}}'\n"
faults:
- {id: pytest-import-declared, project: tested, cause: missing_dependency, files: {requirements.txt: "pip\n", requirements-dev.txt: "{{dist}}\n"}, step: .venv/bin/pytest -q,
   fix: [pip install -r requirements-dev.txt], alone: ["pip install {{dist}}"]}
- {id: pytest-import-undeclared, project: tested, cause: missing_dependency, files: {requirements.txt: "pip\n"}, step: .venv/bin/python -m pytest, fix: ["pip install {{dist}}"]}
- {id: pytest-own-package, cause: missing_dependency, layouts: [plain], vars: {flags: [-q, -x, tests]}, setup: make_venv; lend-libraries .venv, step: ".venv/bin/pytest {{flags}}", alone: unknown,
   files: {requirements.txt: "pytest\n", "{{module}}/__init__.py": "", tests/test_start.py: "import {{module}}\n\n\ndef test_start():\n    pass\n"}, fix: ["instead PYTHONPATH=. {{step}}"]}
- {id: pytest-fixture-absent, cause: code_error, setup: make_venv; lend-libraries .venv, vars: {name: [account, sample_order, admin_user]}, step: .venv/bin/pytest -q,
   files: {requirements.txt: "pytest\n", test_start.py: "def test_start({{name}}):\n    pass\n"}}
- {id: pytest-expects-an-error, cause: code_error, setup: make_venv; lend-libraries .venv, step: .venv/bin/pytest -q,
   vars: {said: [Permission denied, Connection refused, No such file or directory, No module named plugin, Address already in use]},
   files: {requirements.txt: "pytest\n", test_errors.py: "def describe():\n    return 'failed'\n\n\ndef test_describe():\n    assert describe() == '{{said}}'\n"}}
- {id: python-module-to-run-absent, cause: missing_dependency, vars: {tool: [pyflakes, pycodestyle, isort]}, setup: make_venv, files: {requirements-dev.txt: "{{tool}}\n"},
   step: ".venv/bin/python -m {{tool}} --version", fix: [pip install -r requirements-dev.txt], alone: ["pip install {{tool}}"]}
- {id: pip-no-such-package, cause: package_not_found, vars: {line: [tabulate==99.0, toml==0.0.99, termcolor>=90]}, setup: make_venv, files: {requirements.txt: "{{line}}\n"},
   step: .venv/bin/pip install -r requirements.txt, layouts: [plain, make, script]}
- {id: pip-pins-disagree, cause: dependency_conflict, vars: {dist: [tabulate, toml], one: [0.8.9, 0.10.1], other: [0.9.0, 0.10.2]}, setup: make_venv, layouts: [plain, make, script],
   files: {requirements.txt: "{{dist}}=={{one}}\n", requirements-dev.txt: "-r requirements.txt\n{{dist}}=={{other}}\n"}, step: .venv/bin/pip install -r requirements-dev.txt}
- {id: pip-file-absent, cause: missing_file, vars: {file: [requirements-dev.txt, requirements/ci.txt]}, setup: make_venv, files: {README.md: ""}, step: ".venv/bin/pip install -r {{file}}", alone: unknown}
- {id: poetry-lock-stale, tools: [poetry], cause: dependency_conflict, vars: {command: [install, check --lock]}, step: "poetry {{command}}", fix: [poetry lock], layouts: [plain, make, script, sub-make],
   files: {pyproject.toml: "[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\npython = \"^3.11\"\n"}, setup: "make_venv; poetry lock -q; sed -i s/3.11/3.10/ pyproject.toml"}
- {id: uv-manifest-broken, tools: [uv], cause: config_invalid, vars: {line: ["dependencies = [\"toml\"", "version = 1.0.0"]}, files: {pyproject.toml: "[project]\nname = \"{{app}}\"\n{{line}}\n"}, step: uv sync}
- {id: alembic-unapplied, project: alembic, cause: database_setup, step: .venv/bin/python report.py, fix: [alembic upgrade head]}
- {id: alembic-revision-gone, project: alembic, cause: database_setup, step: .venv/bin/alembic upgrade head, wrong: [[alembic upgrade head]], layouts: [plain, make, sub-make],
   setup: "python3 -c \"import sqlite3; sqlite3.connect('app.db').executescript('create table alembic_version (version_num text); insert into alembic_version values ({{n}}77)')\""}
- {id: postgres-role-absent, cause: database_setup, vars: {role: [reporter, app_user, worker]}, layouts: [plain, make, script], step: "psql -U {{role}} -l", fix: ["createuser {{role}}"],
   setup: "sudo sed -i 's/peer$/trust/' /etc/postgresql/15/main/pg_hba.conf; start_postgres; sudo -u postgres psql -qc 'ALTER ROLE dev CREATEROLE'"}
- {id: postgres-socket-absent, cause: service_not_ready, vars: {command: [psql -l, pg_dump -s app, psql -c table\ pg_am app]}, step: "{{command}}", fix: [sudo service postgresql start, "wait localhost:5432"], layouts: [plain, make, script]}
- {id: postgres-table-denied, cause: database_setup, vars: {table: [payroll, audit_log]}, layouts: [plain, make, script], files: {query.sql: "select * from {{table}};\n"}, alone: unknown,
   setup: "start_postgres; sudo -u postgres psql -qc 'create table {{table}} (id int)' app", step: psql -v ON_ERROR_STOP=1 -f query.sql app}
- {id: redis-wants-a-password, cause: auth_failed, vars: {command: [redis-cli -e ping, redis-cli -e dbsize]}, step: "{{command}}",
   setup: "redis-server --dir /tmp --requirepass local --daemonize yes >/dev/null; sleep 0.2"}
- {id: bundle-wants-another-ruby, project: gem, cause: runtime_version, vars: {wanted: [3.3.5, 3.4.1]}, step: bundle install, alone: ["rbenv install {{wanted}}"],
   files: {.ruby-version: "{{wanted}}\n", Gemfile: "ruby '{{wanted}}'\n"}}
- {id: npm-global-denied, cause: permission_denied, layouts: [plain, script], vars: {tool: [json5, semver, mime@3]}, step: "npm install -g {{tool}}", fix: [npm config set prefix $HOME/.npm-global]}
- {id: npm-cache-owned-by-root, cause: permission_denied, vars: {dep: [dayjs, clsx, mitt]}, setup: "rm -rf ~/.npm; sudo mkdir -p ~/.npm/_cacache", step: npm install,
   files: {package.json: '{"name": "{{app}}", "dependencies": {"{{dep}}": "*"}}'}, fix: ["sudo chown -R $USER /home/dev/.npm"]}
- {id: npm-lock-stale, cause: dependency_conflict, vars: {dep: [dayjs, clsx, mitt]}, step: npm ci, fix: [npm install],
   files: {package.json: '{"name": "{{app}}", "dependencies": {"{{dep}}": "*"}}', package-lock.json: '{"name": "{{app}}", "lockfileVersion": 3, "packages": {"": {"name": "{{app}}"}}}'}}
- {id: npm-no-such-version, cause: package_not_found, vars: {dep: [dayjs, clsx, mitt]}, step: npm install, files: {package.json: '{"name": "{{app}}", "dependencies": {"{{dep}}": "^99.0.0"}}'}}
- {id: npm-script-absent, cause: config_invalid, vars: {script: [dev, lint, e2e]}, step: "npm run {{script}}", files: {package.json: '{"name": "{{app}}", "scripts": {"start": "node ."}}'}, layouts: [plain, make], alone: unknown}
- {id: npm-manifest-broken, cause: config_invalid, step: npm install, files: {package.json: '{"name": "{{app}}", "private": true,}'}}
- {id: yarn-not-installed, tools: [yarn], cause: missing_dependency, vars: {tool: [json5, semver, mime]}, step: yarn check:all, fix: [yarn install], layouts: [plain, make, sub-make],
   files: {yarn.lock: "", package.json: '{"name": "{{app}}", "license": "MIT", "scripts": {"check:all": "{{tool}}-cli --version"}, "devDependencies": {"{{tool}}-cli": "file:tool"}}',
           tool/package.json: '{"name": "{{tool}}-cli", "version": "1.0.0", "bin": "cli.js"}', tool/cli.js: "#!/usr/bin/env node\n"}}
- {id: node-test-fails, cause: code_error, vars: {said: [ECONNREFUSED, EACCES, ENOENT, Cannot find module]}, step: npm test, layouts: [plain, make],
   files: {package.json: '{"name": "{{app}}", "scripts": {"test": "node --test"}}', errors.test.js: "require('node:test')('reports {{said}}', () => require('assert').strictEqual('unknown', '{{said}}'));\n"}}
- {id: node-heap-small, cause: resource_exhausted, layouts: [plain, make, script], files: {bundle.js: "const parts = [];\nfor (let i = 0; i < 3e6; i++) parts.push({i});\n"},
   setup: "echo 'export NODE_OPTIONS=--max-old-space-size=32' >> ~/.profile", step: node bundle.js, fix: ["instead NODE_OPTIONS=--max-old-space-size=4096 {{step}}"]}
- {id: node-old-hash, cause: runtime_version, layouts: [plain, make, script], files: {bundle.js: "require('crypto').createHash('md4');\n"}, step: node bundle.js,
   fix: ["instead NODE_OPTIONS=--openssl-legacy-provider {{step}}"]}
- {id: php-bug, cause: code_error, vars: {body: ["echo 1 % 0;", "total();", "echo 'a'"]}, files: {index.php: "<?php\n{{body}}\necho 1;\n"}, step: php index.php}
