version: 1
projects:
  django:
    vars: {model: [Order, Invoice, Article, Ticket]}
    files:
      requirements.txt: "django\npsycopg\n"
      manage.py: "import os\nimport sys\n\nfrom django.core.management import execute_from_command_line\n\nos.environ['DJANGO_SETTINGS_MODULE'] = 'config.settings'\nexecute_from_command_line(sys.argv)\n"
      config/settings.py: "SECRET_KEY = 'dev'\nINSTALLED_APPS = ['{{module}}']\nDEFAULT_AUTO_FIELD = 'django.db.models.AutoField'\nDATABASES = {'default': {'ENGINE': 'django.db.backends.sqlite3', 'NAME': 'db.sqlite3'}}\n"
      "{{module}}/__init__.py": ""
      "{{module}}/models.py": "from django.db import models\n\n\nclass {{model}}(models.Model):\n    pass\n"
      "{{module}}/migrations/__init__.py": ""
      "{{module}}/migrations/0001_initial.py": "from django.db import migrations, models\n\n\nclass Migration(migrations.Migration):\n    operations = [migrations.CreateModel('{{model}}', [('id', models.AutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID'))])]\n"
      "{{module}}/management/commands/report.py": "from django.core.management import BaseCommand\n\nfrom {{module}}.models import {{model}}\n\n\nclass Command(BaseCommand):\n    def handle(self, **options):\n        print(list({{model}}.objects.all()))\n"
    setup: make_venv; lend-libraries .venv; echo db.sqlite3 >> .gitignore
  client:
    vars: {program: [psql, python]}
    files:
      query.sh: |
        . ./.env
        [ {{program}} = psql ] && exec psql "$DATABASE_URL" -c 'select 1'
        PYTHONPATH=/opt/tools/libraries DATABASE_URL=$DATABASE_URL python3 query.py
      query.py: "import os\n\nimport psycopg\n\npsycopg.connect(os.environ['DATABASE_URL']).execute('select 1')\n"
faults:
- {id: django-unapplied, project: django, cause: database_setup, step: .venv/bin/python manage.py report, fix: [python manage.py migrate]}
- {id: django-unwritten, project: django, cause: database_setup, step: .venv/bin/python manage.py makemigrations --check, fix: [python manage.py makemigrations],
   setup: "sed -i 's/pass/note = models.TextField(default=\"\")/' {{module}}/models.py"}
- id: django-role-without-the-right
  project: django
  cause: database_setup
  layouts: [plain, make, sub-make]
  files:
    config/settings.py: "SECRET_KEY = 'dev'\nDATABASES = {'default': {'ENGINE': 'django.db.backends.postgresql', 'NAME': 'app', 'USER': 'dev', 'PASSWORD': 'dev', 'HOST': 'localhost'}}\n"
    test_nothing.py: "from django.test import TestCase\n\n\nclass Nothing(TestCase):\n    def test_it(self):\n        pass\n"
  setup: start_postgres; sudo -u postgres psql -qc 'ALTER ROLE dev NOCREATEDB'
  step: .venv/bin/python manage.py test test_nothing
  fix: ["psql -c 'ALTER ROLE dev CREATEDB'"]
  alone: []
- {id: postgres-stopped, project: client, cause: service_not_ready, vars: {port: [5432, 5432, 5433, 15432]}, step: sh query.sh,
   setup: "sudo sed -i 's/^port.*/port = {{port}}/' /etc/postgresql/15/main/postgresql.conf; echo DATABASE_URL=postgresql://dev:dev@localhost:{{port}}/app > .env",
   fix: [sudo service postgresql start, "wait localhost:{{port}}"]}
- {id: postgres-wrong-port, project: client, cause: service_address, weight: 2, vars: {port: [5433, 5342, 54321, 6543]}, step: sh query.sh, alone: unknown,
   setup: "start_postgres; echo DATABASE_URL=postgresql://dev:dev@localhost:{{port}}/app > .env"}
- {id: postgres-database-absent, project: client, cause: database_setup, step: sh query.sh, fix: ["createdb {{db}}"],
   setup: "start_postgres; echo DATABASE_URL=postgresql://dev:dev@localhost:5432/{{db}} > .env"}
- {id: postgres-wrong-password, project: client, cause: auth_failed, step: sh query.sh, setup: "start_postgres; echo DATABASE_URL=postgresql://dev:outdated@localhost/app > .env"}
- {id: postgres-bad-query, cause: code_error, setup: start_postgres, vars: {query: [selec 1, select 1/0, "select nope()"]}, files: {query.sql: "{{query}};\n"},
   step: psql -v ON_ERROR_STOP=1 -f query.sql app}
- {id: redis-stopped, cause: service_not_ready, vars: {command: [redis-cli ping, redis-cli -h localhost dbsize, node ping.js]}, step: "{{command}}",
   files: {ping.js: "require('net').connect(6379, '127.0.0.1').end();\n"}, fix: [sudo service redis-server start, wait localhost:6379]}
- {id: runner-django-unapplied, project: django, tools: [uv, poetry], cause: database_setup, weight: 2, vars: {runner: [uv, uv, poetry]}, fix: [python manage.py migrate],
   files: {pyproject.toml: "[project]\nname = \"{{app}}\"\nversion = \"0.1\"\nrequires-python = \">=3.11\"\ndependencies = []\n[tool.poetry]\npackage-mode = false\n"},
   setup: "rm requirements.txt; {{runner}} lock -q", step: "{{runner}} run python manage.py report", layouts: [plain, plain, make, sub-make, script]}
