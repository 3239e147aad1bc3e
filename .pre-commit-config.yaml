# `.venv/bin/pre-commit install`, after `scripts/environment`, runs these at each commit.
repos:
  - repo: local
    hooks:
      - {id: ruff, name: ruff, entry: .venv/bin/ruff check --fix, language: system, types: [python]}
      - {id: format, name: ruff format, entry: .venv/bin/ruff format, language: system, types: [python]}
      - {id: mypy, name: mypy, entry: .venv/bin/mypy, language: system, types: [python], pass_filenames: false}
      - {id: layers, name: import layers, entry: .venv/bin/lint-imports, language: system, types: [python], pass_filenames: false}
      - {id: tests, name: quick tests, entry: scripts/quick-test, language: system, types: [python], pass_filenames: false}
