version: 1
scenarios:
  - name: python-requirements-not-installed
    story: A fresh clone, with an empty virtual environment.
    venv: true
    files:
      requirements.txt: "click==8.1.7\ntabulate==0.9.0\n"
      report.py: |
        import click
        from tabulate import tabulate

        click.echo(tabulate([["apples", 3], ["pears", 5]]))
    step: python report.py
    fixes: [pip install -r requirements.txt]

  - name: python-new-requirement
    story: A pull brought a requirement whose import has another name.
    venv: true
    files:
      requirements.txt: "click==8.1.7\nPyYAML>=6\n"
      inventory/__init__.py: ""
      inventory/settings.py: "import yaml\n\nSETTINGS = yaml.safe_load('shelves: 4')\n"
      inventory/__main__.py: "import click\n\nfrom inventory.settings import SETTINGS\n\nclick.echo(SETTINGS)\n"
    setup: pip install click==8.1.7
    step: python -m inventory
    fixes: [pip install -r requirements.txt]

  - name: python-undeclared-import
    story: A script imports a well-known package that no manifest lists.
    venv: true
    files:
      scripts/due.py: "from dateutil.parser import parse\n\nprint(parse('3 March 2024').date())\n"
    step: python scripts/due.py
    fixes: [pip install python-dateutil]

  - name: python-project-not-installed
    story: The dependencies are in pyproject.toml, and nobody has installed the project.
    venv: true
    files:
      pyproject.toml: |
        [build-system]
        requires = ["flit_core>=3.4"]
        build-backend = "flit_core.buildapi"

        [project]
        name = "sizer"
        version = "0.3.0"
        description = "Prints sizes."
        dependencies = ["humanize>=4"]
      sizer/__init__.py: ""
      sizer/cli.py: "import humanize\n\nprint(humanize.naturalsize(123456))\n"
    step: python -m sizer.cli
    fixes: [pip install -e .]

  - name: python-test-tools-not-installed
    story: The test runner is in the development requirements.
    venv: true
    files:
      requirements.txt: "six\n"
      requirements-dev.txt: "-r requirements.txt\npytest>=8\n"
      Makefile: "test:\n\tpytest -q\n"
      tests/test_names.py: "def test_title():\n    assert 'ada'.title() == 'Ada'\n"
    step: make test
    fixes: [pip install -r requirements-dev.txt]

  - name: python-outdated-package
    story: The requirements ask for a newer release than the one installed.
    venv: true
    files:
      requirements.txt: "more-itertools>=10\n"
      pages.py: "from more_itertools import batched\n\nprint(list(batched(range(6), 2)))\n"
    setup: pip install more-itertools==8.0.0
    step: python pages.py
    fixes: [pip install -r requirements.txt]

  - name: python-venv-owned-by-root
    story: The image made the virtual environment as root.
    venv: true
    files:
      requirements.txt: "idna==3.7\n"
    setup: sudo chown -R root:root .venv
    step: pip install -r requirements.txt
    fixes: ["sudo chown -R dev:dev .venv"]

  - name: python-venv-missing
    story: The Makefile expects a virtual environment that nobody has made.
    files:
      requirements.txt: "idna==3.7\n"
      Makefile: "install:\n\t.venv/bin/pip install -r requirements.txt\n"
    step: make install
    fixes: [python3 -m venv .venv]

  - name: python-env-file-missing
    story: Settings come from .env, of which only the example is committed.
    venv: true
    files:
      requirements.txt: "python-dotenv\n"
      .env.example: "SITE_URL=http://localhost:8000\n"
      sitemap.py: |
        import os

        from dotenv import load_dotenv

        load_dotenv()
        print(os.environ["SITE_URL"] + "/sitemap.xml")
    setup: pip install python-dotenv
    step: python sitemap.py
    fixes: [cp .env.example .env]

  - name: python-log-folder-owned-by-root
    story: An earlier run under sudo left the log folder to root.
    files:
      worker.py: &logging_worker |
        import logging

        logging.basicConfig(filename="logs/worker.log", level=logging.INFO)
        logging.info("started")
    setup: sudo mkdir logs && sudo python3 worker.py
    step: python3 worker.py
    fixes: ["sudo chown -R dev:dev logs"]
    keep: grep -q started logs/worker.log

  - name: python-log-folder-missing
    story: Git does not keep the empty log folder.
    files:
      worker.py: *logging_worker
    step: python3 worker.py
    fixes: [mkdir logs]

  - name: python-shared-library-missing
    story: A package wraps a C library that the image lacks.
    venv: true
    files:
      requirements.txt: "python-magic==0.4.27\n"
      sniff.py: "import magic\n\nprint(magic.from_buffer(b'%PDF-1.4'))\n"
    setup: pip install -r requirements.txt; sudo dpkg --remove --force-depends libmagic1
    step: python sniff.py
    fixes: [sudo apt-get install -y libmagic1]

  - name: python-only-python3
    story: A script calls python, and Debian has only python3.
    files:
      tools/version.py: "#!/usr/bin/env python\nprint('2.4.1')\n"
    setup: chmod +x tools/version.py
    step: tools/version.py
    fixes: [sudo apt-get install -y python-is-python3]
