version: 1
projects:
  library:
    vars: {lib: [geo, codec, hashx, imgproc, fastcsv]}
    files:
      lib.c: "int answer(void) { return 0; }\n"
      main.c: "int answer(void);\nint main(void) { return answer(); }\n"
  tls:
    vars: {port: [8443, 9443], client: [curl -fsS, python3 fetch.py, ruby fetch.rb]}
    files:
      fetch.py: "import sys\nimport urllib.request\n\nurllib.request.urlopen(sys.argv[1])\n"
      fetch.rb: "require 'net/http'\nNet::HTTP.get(URI(ARGV[0]))\n"
    setup: |
      openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout /tmp/key -out /tmp/cert 2>/dev/null
      openssl s_server -quiet -www -accept {{port}} -key /tmp/key -cert /tmp/cert >/dev/null 2>&1 &
      sleep 0.2
faults:
- {id: apt-lists-absent, cause: package_index, layouts: [plain, script], vars: {package: [tree, dos2unix, pv, ncdu, htop]}, setup: "sudo find /var/lib/apt/lists -type f -delete",
   step: "sudo apt-get install -y {{package}}", fix: [sudo apt-get update]}
- {id: dpkg-interrupted, cause: package_index, layouts: [plain, script], vars: {package: [tree, bc, zip, ed, pv]}, setup: sudo touch /var/lib/dpkg/updates/0001,
   step: "sudo apt-get install -y {{package}}", fix: [sudo dpkg --configure -a]}
- {id: apt-update-without-root, cause: permission_denied, layouts: [plain], vars: {apt: [apt, apt-get]}, step: "{{apt}} update", fix: ["instead sudo {{step}}"]}
- {id: apt-pinned-version-gone, cause: package_not_found, layouts: [plain, script], vars: {package: [curl=7.74.0-1.3, git=1:2.30.2-1, tree=1.8.0-1]}, step: "sudo apt-get install -y {{package}}"}
- {id: own-library-unlinked, project: library, cause: code_error, step: gcc main.c -o /tmp/app}
- {id: linker-library-absent, cause: missing_system_library, vars: {lib: [uuid, yaml, bz2, lzma], package: [uuid-dev, libyaml-dev, libbz2-dev, liblzma-dev]},
   files: {main.c: "int main(void) { return 0; }\n"}, step: "gcc main.c -o /tmp/app -l{{lib}}", fix: ["sudo apt-get install -y {{package}}"]}
- {id: pkg-config-file-absent, cause: missing_system_library, vars: {lib: [uuid, yaml-0.1, libffi, liblzma], package: [uuid-dev, libyaml-dev, libffi-dev, liblzma-dev]},
   step: "pkg-config --cflags {{lib}}", fix: ["sudo apt-get install -y {{package}}"]}
- id: python-extension-header-absent
  cause: missing_system_library
  vars: {header: [uuid/uuid.h, yaml.h, bzlib.h, ffi.h], package: [uuid-dev, libyaml-dev, libbz2-dev, libffi-dev]}
  files:
    requirements.txt: ".\n"
    setup.py: "from setuptools import Extension, setup\n\nsetup(name='{{app}}', ext_modules=[Extension('speedups', ['speedups.c'])])\n"
    speedups.c: "#include <{{header}}>\n"
  setup: make_venv
  step: .venv/bin/python setup.py build_ext -b /tmp/out -t /tmp/work
  fix: ["sudo apt-get install -y {{package}}"]
  wrong: [[pip install -r requirements.txt]]
- id: npm-install-script-header-absent
  cause: missing_system_library
  vars: {header: [uuid/uuid.h, lzma.h, bzlib.h], package: [uuid-dev, liblzma-dev, libbz2-dev]}
  files:
    package.json: '{"name": "{{app}}", "dependencies": {"native-part": "file:native"}}'
    native/package.json: '{"name": "native-part", "version": "1.0.0", "scripts": {"install": "cc -c binding.c -o /tmp/binding.o"}}'
    native/binding.c: "#include <{{header}}>\n"
  step: npm install
  fix: ["sudo apt-get install -y {{package}}"]
  wrong: [[npm install]]
- {id: certificate-unknown, project: tls, cause: network, step: "{{client}} https://localhost:{{port}}/", layouts: [plain, make]}
- id: disk-full
  cause: resource_exhausted
  vars: {program: [python3 save.py, node save.js, cp /usr/bin/git /tmp/out/]}
  files: {save.py: "open('/tmp/out/dump', 'w').write('x' * 10**6)\n", save.js: "require('fs').writeFileSync('/tmp/out/dump', 'x'.repeat(1e6));\n"}
  setup: mkdir /tmp/out; sudo mount -t tmpfs -o size=64k tmpfs /tmp/out
  step: "{{program}}"
- id: mount-read-only
  cause: permission_denied
  vars: {program: [python3 save.py, node save.js, "touch {{folder}}/ready"], folder: [data, uploads, cache]}
  files: {save.py: "open('{{folder}}/dump', 'w')\n", save.js: "require('fs').writeFileSync('{{folder}}/dump', '');\n"}
  setup: mkdir {{folder}}; sudo mount -t tmpfs -o ro tmpfs {{folder}}
  step: "{{program}}"
- {id: home-cache-owned-by-root, cause: permission_denied, vars: {folder: [.cache, .config, .local]}, setup: "rm -rf ~/{{folder}}; sudo mkdir ~/{{folder}}", step: python3 run.py,
   files: {run.py: "from pathlib import Path\n\n(Path.home() / '{{folder}}/{{app}}').mkdir()\n"}, fix: ["sudo chown -R $USER /home/dev/{{folder}}"]}
- {id: password-file-open, cause: permission_denied, layouts: [plain, make, script], vars: {command: [psql -w -h localhost -c table\ pg_am app, pg_dump -w -s -h localhost app, vacuumdb -w -h localhost -t pg_am app]},
   setup: "start_postgres; echo '*:*:*:dev:dev' > ~/.pgpass", step: "{{command}}", fix: [chmod 600 /home/dev/.pgpass]}
- {id: prompt-without-a-terminal, cause: needs_input, vars: {program: [python3 init.py, bash init.sh]}, step: "{{program}}",
   files: {init.py: "name = input('Project name: ')\n", init.sh: "read -r -p 'Continue? [y/N] ' answer < /dev/tty\n"}}
- {id: bash-syntax-under-sh, cause: code_error, vars: {line: ["names=(a b)", "function greet { echo hi; }", "cat <<< hello"]}, files: {init.sh: "set -e\n{{line}}\n"}, step: sh init.sh, alone: unknown}
- {id: make-target-absent, cause: missing_file, layouts: [plain], vars: {target: [tets, deploy, lint]}, files: {Makefile: "test:\n\ttrue\n"}, step: "make {{target}}", alone: unknown}
- {id: git-identity-absent, cause: missing_env, layouts: [plain, script], vars: {command: [git commit --allow-empty -m release, git tag -a v1 -m v1]},
   setup: sudo git config --system --remove-section user, step: "{{command}}"}
- {id: git-shallow, cause: missing_file, layouts: [plain, make, script], vars: {command: [git diff --stat HEAD~1, git rev-parse --verify HEAD^, git log -1 HEAD~1]}, step: "{{command}}", alone: unknown,
   setup: "git commit -q --allow-empty -m second; git clone -q . ~/origin; git remote add origin file://$HOME/origin; git fetch -q --depth 1 origin", fix: [git fetch --unshallow]}
- {id: git-conflict, cause: code_error, layouts: [plain, script], vars: {command: [git merge topic, git cherry-pick topic]}, step: "{{command}}",
   setup: "git checkout -qb topic; echo a > notes; git add -A; git commit -qm a; git checkout -q main; echo b > notes; git add -A; git commit -qm b"}
