version: 1
projects:
  imports: &imports
    vars:
      mod: [tabulate, yaml, dateutil, humanize, toml, jwt, markdown, cachetools, xmltodict, decouple, termcolor]
      dist: [tabulate, PyYAML, python-dateutil, humanize, toml, PyJWT, Markdown, cachetools, xmltodict, python-decouple, termcolor]
      entry: [main.py, run.py, cli.py]
    files:
      "{{entry}}": "from {{module}} import core\n\ncore.main()\n"
      "{{module}}/__init__.py": ""
      "{{module}}/core.py": "import json\nimport {{mod}}\n\n\ndef main():\n    print('ready')\n"
  uv:
    <<: *imports
    tools: [uv]
  poetry:
    <<: *imports
    tools: [poetry]
  checks:
    files:
      requirements.txt: "pytest\n"
      "{{module}}/__init__.py": ""
      "{{module}}/totals.py": "def total(items):\n    return sum(items) + 1\n"
    setup: make_venv; lend-libraries .venv
faults:
- {id: pip-declared, project: imports, cause: missing_dependency, files: {requirements.txt: "{{dist}}\n"}, setup: make_venv; activate,
   step: "python {{entry}}", fix: [pip install -r requirements.txt], alone: ["pip install {{dist}}"]}
- {id: pip-declared-elsewhere, project: imports, cause: missing_dependency, setup: make_venv,
   vars: {file: [requirements-dev.txt, requirements/dev.txt, requirements/test.txt, test-requirements.txt]},
   files: {requirements.txt: "pip\n", "{{file}}": "{{dist}}\n"}, step: ".venv/bin/python {{entry}}",
   fix: ["pip install -r {{file}}"], alone: ["pip install {{dist}}"]}
- {id: pip-undeclared, project: imports, cause: missing_dependency, files: {requirements.txt: "pip\n"}, setup: make_venv,
   step: ".venv/bin/python {{entry}}", fix: ["pip install {{dist}}"], wrong: [[pip install -r requirements.txt]]}
- {id: pip-no-environment, project: imports, cause: missing_file, files: {requirements.txt: "{{dist}}\n"}, 
   step: ".venv/bin/python {{entry}}", fix: [python3 -m venv .venv, .venv/bin/pip install -r requirements.txt], alone: unknown}
- id: pip-absent-from-environment
  cause: missing_command
  files: {requirements.txt: ""}
  setup: python3 -m venv --without-pip .venv
  step: .venv/bin/python -m pip install -r requirements.txt
  fix: [python3 -m ensurepip]
- {id: pip-tool-declared, cause: missing_command, setup: make_venv; activate,
   vars: {tool: [pyflakes, pycodestyle, isort, vulture, yamllint]}, files: {requirements-dev.txt: "{{tool}}\n", requirements.txt: "pip\n", app.py: ""},
   step: "{{tool}} --version", fix: [pip install -r requirements-dev.txt], alone: unknown}
- {id: pip-environment-not-active, cause: missing_command, setup: make_venv; lend-libraries .venv, layouts: [plain, make, script, sub-make, sub-script],
   vars: {tool: [pytest, alembic, flask, django-admin]}, files: {requirements.txt: "pytest\nalembic\nflask\ndjango\n"},
   step: "{{tool}} --version", fix: ["instead PATH=.venv/bin:$PATH {{step}}"], alone: unknown}
- {id: pip-system-python, cause: externally_managed, vars: {dist: [tabulate, toml], pip: [pip, pip3, python3 -m pip]}, layouts: [make, script],
   files: {requirements.txt: "{{dist}}\n"}, step: "{{pip}} install -r requirements.txt",
   fix: [python3 -m venv .venv, "instead PATH=.venv/bin:$PATH {{step}}"]}
- {id: uv-undeclared, project: uv, cause: missing_dependency, weight: 3, step: "uv run python {{entry}}", setup: uv sync -q,
   files: {pyproject.toml: "[project]\nname = \"{{app}}\"\nversion = \"0.1\"\ndependencies = []\n"}, fix: ["pip install {{dist}}"]}
- {id: uv-not-synced, project: uv, cause: missing_dependency, weight: 2, step: ".venv/bin/python {{entry}}", setup: uv lock -q; uv venv -q,
   files: {pyproject.toml: "[project]\nname = \"{{app}}\"\nversion = \"0.1\"\ndependencies = [\"{{dist}}\"]\n"}, fix: [uv sync], alone: ["pip install {{dist}}"]}
- {id: uv-extra, project: uv, cause: missing_dependency, weight: 2, step: "uv run python {{entry}}", setup: uv sync -q, vars: {extra: [dev, test, docs, cli]},
   files: {pyproject.toml: "[project]\nname = \"{{app}}\"\nversion = \"0.1\"\n[project.optional-dependencies]\n{{extra}} = [\"{{dist}}\"]\n"}, fix: [uv sync], alone: unknown}
- {id: uv-tool-in-a-group, tools: [uv], cause: missing_command, step: "uv run {{tool}} --version", setup: uv sync -q,
   vars: {tool: [pyflakes, pycodestyle, isort, vulture, pytest], group: [lint, test, qa]},
   files: {pyproject.toml: "[project]\nname = \"{{app}}\"\nversion = \"0.1\"\n[dependency-groups]\n{{group}} = [\"{{tool}}\"]\n"}, fix: [uv sync], alone: unknown}
- id: uv-lock-stale
  project: uv
  cause: dependency_conflict
  vars: {command: [uv sync --locked, uv lock --check, uv run --locked python -V, uv export -q --locked]}
  files: {pyproject.toml: "[project]\nname = \"{{app}}\"\nversion = \"0.1\"\ndependencies = []\n"}
  setup: uv lock -q; sed -i 's/\[\]/["{{dist}}"]/' pyproject.toml
  step: "{{command}}"
  fix: [uv lock]
- {id: uv-no-such-version, project: uv, cause: dependency_conflict, step: uv sync, wrong: [[uv lock]],
   files: {pyproject.toml: "[project]\nname = \"{{app}}\"\nversion = \"0.1\"\ndependencies = [\"{{dist}}>=1\", \"{{dist}}<1\"]\n"}}
- {id: poetry-undeclared, project: poetry, cause: missing_dependency, step: "poetry run python {{entry}}", setup: make_venv; poetry lock -q,
   files: {pyproject.toml: "[project]\nname = \"{{app}}\"\nversion = \"0.1\"\nrequires-python = \">=3.11,<4\"\n[tool.poetry]\npackage-mode = false\n"}, fix: ["pip install {{dist}}"]}
- {id: poetry-not-installed, project: poetry, cause: missing_dependency, step: "poetry run python {{entry}}", setup: make_venv, fix: [poetry install], alone: unknown,
   files: {pyproject.toml: "[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\npython = \"^3.11\"\n{{dist}} = \"*\"\n"}}
- id: python-mistyped-import
  cause: code_error
  weight: 2
  vars: {own: [settings, helpers, database, pricing, invoices], typo: [setings, helprs, databse, pricng, invoces]}
  files: {requirements.txt: "pip\n", "{{own}}.py": "", main.py: "import {{typo}}\n"}
  step: python3 main.py
  alone: unknown
- id: python-own-package-in-src
  cause: missing_dependency
  tools: [uv]
  files:
    pyproject.toml: "[project]\nname = \"{{module}}\"\nversion = \"0.1\"\ndescription = \"App\"\n[build-system]\nrequires = [\"flit_core\"]\nbuild-backend = \"flit_core.buildapi\"\n"
    "src/{{module}}/__init__.py": "\"\"\"The app.\"\"\"\n"
    tests/smoke.py: "import {{module}}\n"
  setup: make_venv
  step: .venv/bin/python tests/smoke.py
  fix: [pip install -e .]
  alone: unknown
- {id: python-bug, cause: code_error, weight: 2, step: python3 main.py, files: {requirements.txt: "pip\n", main.py: "import os\nimport json\n\n{{bug}}\n"},
   vars: {bug: ["from os import environment", "print({'id': 1}['name'])", "json.loads('{')", "print(os.path.joinn('a'))", "print(total)", "int('port')", "def f(:"]}}
- id: pytest-assertion
  project: checks
  cause: code_error
  vars: {flags: [-q, -x, "-q --tb=short"]}
  files: {tests/test_totals.py: "from {{module}}.totals import total\n\n\ndef test_total():\n    assert total([{{n}}]) == {{n}}\n"}
  step: .venv/bin/python -m pytest {{flags}}
- id: python-too-old
  cause: runtime_version
  vars: {wanted: ["3.12", "3.13", "3.14"]}
  files:
    .python-version: "{{wanted}}\n"
    main.py: "import sys\n\nsys.exit('This project requires Python version {{wanted}} or newer, found ' + sys.version.split()[0])\n"
  step: python3 main.py
  alone: ["pyenv install {{wanted}}"]
- {id: python-named-python3, cause: missing_command, layouts: [plain], files: {main.py: ""}, step: python main.py, fix: [sudo apt-get install -y python-is-python3], alone: unknown}
- id: pip-environment-owned-by-root
  cause: permission_denied
  vars: {dist: [tabulate, toml, termcolor]}
  setup: make_venv; sudo chown -R root .venv
  step: .venv/bin/pip install {{dist}}
  fix: ["sudo chown -R $USER {{ws}}/.venv"]
- {id: uv-cache-owned-by-root, tools: [uv], cause: permission_denied, setup: sudo install -d ~/.cache/uv; sudo chown dev ~/.cache, step: uv sync,
   files: {pyproject.toml: "[project]\nname = \"{{app}}\"\nversion = \"0.1\"\n"}, fix: ["sudo chown -R $USER /home/dev/.cache/uv"]}
- {id: tox-without-the-dependency, project: imports, tools: [tox], cause: missing_dependency, layouts: [plain, make, sub-make], step: tox -e py, alone: [],
   files: {tox.ini: "[testenv]\nskip_install = true\ncommands = python {{entry}}\n"}}
