version: 1
families:
- id: files-managed-pep668-0-2
  origin: recalled
  cause: externally_managed
  command: pip3 install -r requirements.txt
  log: |
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─>
        The system-wide python installation should be maintained using the system
        package manager (apk) only.
    note: If you believe this is a mistake, please contact your Python installation or OS distribution provider. You can override this, at the risk of breaking your Python installation or OS, by passing --break-system-packages.
    hint: See PEP 668 for the detailed specification.
  fix:
  - python3 -m venv .venv
  - instead .venv/bin/pip install -r requirements.txt
- id: files-managed-pep668-1-1
  origin: recalled
  cause: externally_managed
  command: pip install -r requirements-dev.txt
  log: |
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─> To install Python packages system-wide, try apt install
        python3-xyz, where xyz is the package you are trying to
        install.
        If you wish to install a non-Debian-packaged Python package,
        create a virtual environment using python3 -m venv path/to/venv.
        See /usr/share/doc/python3.12/README.venv for more information.
    hint: See PEP 668 for the detailed specification.
  fix:
  - python3 -m venv .venv
  - instead .venv/bin/pip install -r requirements-dev.txt
- id: files-managed-pep668-1-2
  origin: recalled
  cause: externally_managed
  command: pip3 install -r requirements-dev.txt
  log: |
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─> To install Python packages system-wide, try brew install
        xyz, where xyz is the package you are trying to
        install.
    hint: See PEP 668 for the detailed specification.
  fix:
  - python3 -m venv .venv
  - instead .venv/bin/pip install -r requirements-dev.txt
- id: files-managed-pep668-1-3
  origin: recalled
  cause: externally_managed
  command: bash .devcontainer/post-create.sh
  log: |
    + python3 --version
    Python 3.12.3
    + python3 -m pip install -r requirements-dev.txt
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─> To install Python packages system-wide, try apt install
        python3-xyz, where xyz is the package you are trying to
        install.
        If you wish to install a non-Debian-packaged Python package,
        create a virtual environment using python3 -m venv path/to/venv.
        See /usr/share/doc/python3.12/README.venv for more information.
    hint: See PEP 668 for the detailed specification.
  fix:
  - python3 -m venv .venv
  - .venv/bin/pip install -r requirements-dev.txt
- id: files-managed-pep668-2-2
  origin: recalled
  cause: externally_managed
  command: pip3 install requests
  log: |
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─>
        The system-wide python installation should be maintained using the system
        package manager (apk) only.
    note: If you believe this is a mistake, please contact your Python installation or OS distribution provider. You can override this, at the risk of breaking your Python installation or OS, by passing --break-system-packages.
    hint: See PEP 668 for the detailed specification.
  fix:
  - python3 -m venv .venv
  - instead .venv/bin/pip install requests
- id: files-managed-pep668-3-1
  origin: recalled
  cause: externally_managed
  command: pip install -e .
  log: |
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─> To install Python packages system-wide, try apt install
        python3-xyz, where xyz is the package you are trying to
        install.
        If you wish to install a non-Debian-packaged Python package,
        create a virtual environment using python3 -m venv path/to/venv.
        See /usr/share/doc/python3.12/README.venv for more information.
    hint: See PEP 668 for the detailed specification.
  fix:
  - python3 -m venv .venv
  - instead .venv/bin/pip install -e .
- id: files-managed-pep668-3-2
  origin: recalled
  cause: externally_managed
  command: pip3 install -e .
  log: |
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─> To install Python packages system-wide, try brew install
        xyz, where xyz is the package you are trying to
        install.
    hint: See PEP 668 for the detailed specification.
  fix:
  - python3 -m venv .venv
  - instead .venv/bin/pip install -e .
- id: files-managed-pep668-3-3
  origin: recalled
  cause: externally_managed
  command: git submodule sync && python3 -m pip install -e .
  log: |
    Synchronizing submodule url for 'docs/theme'
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─> To install Python packages system-wide, try apt install
        python3-xyz, where xyz is the package you are trying to
        install.
        If you wish to install a non-Debian-packaged Python package,
        create a virtual environment using python3 -m venv path/to/venv.
        See /usr/share/doc/python3.12/README.venv for more information.
    hint: See PEP 668 for the detailed specification.
  fix:
  - python3 -m venv .venv
  - .venv/bin/pip install -e .
- id: files-managed-pep668-4-2
  origin: recalled
  cause: externally_managed
  command: pip3 install -r backend/requirements.txt
  log: |
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─>
        The system-wide python installation should be maintained using the system
        package manager (apk) only.
    note: If you believe this is a mistake, please contact your Python installation or OS distribution provider. You can override this, at the risk of breaking your Python installation or OS, by passing --break-system-packages.
    hint: See PEP 668 for the detailed specification.
  fix:
  - python3 -m venv .venv
  - instead .venv/bin/pip install -r backend/requirements.txt
- id: files-managed-pep668-5-1
  origin: recalled
  cause: externally_managed
  command: pip install numpy
  log: |
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─> To install Python packages system-wide, try apt install
        python3-xyz, where xyz is the package you are trying to
        install.
        If you wish to install a non-Debian-packaged Python package,
        create a virtual environment using python3 -m venv path/to/venv.
        See /usr/share/doc/python3.12/README.venv for more information.
    hint: See PEP 668 for the detailed specification.
  fix:
  - python3 -m venv .venv
  - instead .venv/bin/pip install numpy
- id: files-managed-pep668-5-2
  origin: recalled
  cause: externally_managed
  command: pip3 install numpy
  log: |
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─> To install Python packages system-wide, try brew install
        xyz, where xyz is the package you are trying to
        install.
    hint: See PEP 668 for the detailed specification.
  fix:
  - python3 -m venv .venv
  - instead .venv/bin/pip install numpy
- id: files-managed-pep668-5-3
  origin: recalled
  cause: externally_managed
  command: bash scripts/bootstrap.sh
  log: |
    + python3 --version
    Python 3.12.3
    + python3 -m pip install numpy
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─> To install Python packages system-wide, try apt install
        python3-xyz, where xyz is the package you are trying to
        install.
        If you wish to install a non-Debian-packaged Python package,
        create a virtual environment using python3 -m venv path/to/venv.
        See /usr/share/doc/python3.12/README.venv for more information.
    hint: See PEP 668 for the detailed specification.
  fix:
  - python3 -m venv .venv
  - .venv/bin/pip install numpy
- id: files-managed-pep668-6-2
  origin: recalled
  cause: externally_managed
  command: pip3 install -r docs/requirements.txt
  log: |
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─>
        The system-wide python installation should be maintained using the system
        package manager (apk) only.
    note: If you believe this is a mistake, please contact your Python installation or OS distribution provider. You can override this, at the risk of breaking your Python installation or OS, by passing --break-system-packages.
    hint: See PEP 668 for the detailed specification.
  fix:
  - python3 -m venv .venv
  - instead .venv/bin/pip install -r docs/requirements.txt
- id: files-managed-pep668-7-1
  origin: recalled
  cause: externally_managed
  command: pip install poetry
  log: |
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─> To install Python packages system-wide, try apt install
        python3-xyz, where xyz is the package you are trying to
        install.
        If you wish to install a non-Debian-packaged Python package,
        create a virtual environment using python3 -m venv path/to/venv.
        See /usr/share/doc/python3.12/README.venv for more information.
    hint: See PEP 668 for the detailed specification.
  fix:
  - pipx install poetry
- id: files-managed-pep668-7-2
  origin: recalled
  cause: externally_managed
  command: pip3 install poetry
  log: |
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─> To install Python packages system-wide, try brew install
        xyz, where xyz is the package you are trying to
        install.
    hint: See PEP 668 for the detailed specification.
  fix:
  - pipx install poetry
- id: files-managed-pep668-7-3
  origin: recalled
  cause: externally_managed
  command: python3 --version && python3 -m pip install poetry
  log: |
    Python 3.12.3
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─> To install Python packages system-wide, try apt install
        python3-xyz, where xyz is the package you are trying to
        install.
        If you wish to install a non-Debian-packaged Python package,
        create a virtual environment using python3 -m venv path/to/venv.
        See /usr/share/doc/python3.12/README.venv for more information.
    hint: See PEP 668 for the detailed specification.
  fix:
  - pipx install poetry
- id: files-managed-pep668-8-2
  origin: recalled
  cause: externally_managed
  command: pip3 install pre-commit
  log: |
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─>
        The system-wide python installation should be maintained using the system
        package manager (apk) only.
    note: If you believe this is a mistake, please contact your Python installation or OS distribution provider. You can override this, at the risk of breaking your Python installation or OS, by passing --break-system-packages.
    hint: See PEP 668 for the detailed specification.
  fix:
  - pipx install pre-commit
- id: files-managed-pep668-9-1
  origin: recalled
  cause: externally_managed
  command: pip install pipenv
  log: |
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─> To install Python packages system-wide, try apt install
        python3-xyz, where xyz is the package you are trying to
        install.
        If you wish to install a non-Debian-packaged Python package,
        create a virtual environment using python3 -m venv path/to/venv.
        See /usr/share/doc/python3.12/README.venv for more information.
    hint: See PEP 668 for the detailed specification.
  fix:
  - pipx install pipenv
- id: files-managed-pep668-9-2
  origin: recalled
  cause: externally_managed
  command: pip3 install pipenv
  log: |
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─> To install Python packages system-wide, try brew install
        xyz, where xyz is the package you are trying to
        install.
    hint: See PEP 668 for the detailed specification.
  fix:
  - pipx install pipenv
- id: files-managed-pep668-9-3
  origin: recalled
  cause: externally_managed
  command: bash scripts/setup.sh
  log: |
    + which python3
    /usr/bin/python3
    + python3 -m pip install pipenv
    »error: externally-managed-environment
    × This environment is externally managed
    ╰─> To install Python packages system-wide, try apt install
        python3-xyz, where xyz is the package you are trying to
        install.
        If you wish to install a non-Debian-packaged Python package,
        create a virtual environment using python3 -m venv path/to/venv.
        See /usr/share/doc/python3.12/README.venv for more information.
    hint: See PEP 668 for the detailed specification.
  fix:
  - pipx install pipenv
