version: 1
projects:
  script:
    vars: {script: [./setup.sh, ./bin/build, ./tools/lint.sh, ./gradlew, ./run-tests.sh], shell: [/bin/sh, /bin/bash, /usr/bin/env bash]}
    files: {"{{script}}": "#!{{shell}}\nset -e\necho done\n"}
  writer:
    vars:
      top: [.cache, var, storage, tmp, coverage, reports, .next]
      program: [python3 write.py, node write.js, ruby write.rb, sh write.sh, php write.php]
    files:
      write.py: "for part in 'ab':\n    open(f'{{top}}/data/{part}/out.txt', 'w')\n"
      write.js: "for (const part of 'ab') require('fs').writeFileSync(`{{top}}/data/${part}/out.txt`, '');\n"
      write.rb: "%w[a b].each { |part| File.write(\"{{top}}/data/#{part}/out.txt\", '') }\n"
      write.sh: "set -e\ntouch {{top}}/data/a/out.txt\ntouch {{top}}/data/b/out.txt\n"
      write.php: "<?php\nforeach (['a', 'b'] as $part) { if (file_put_contents(\"{{top}}/data/$part/out.txt\", '') === false) exit(1); }\n"
faults:
- {id: script-not-executable, project: script, cause: not_executable, step: "{{script}}", fix: ["chmod +x {{script}}"]}
- {id: script-crlf, project: script, cause: line_endings, weight: 2, setup: "sed -i 's/$/\\r/' {{script}}; chmod +x {{script}}", step: "{{script}}",
   fix: ["sed -i 's/\\r$//' {{script}}"], alone: unknown, wrong: [["chmod +x {{script}}"]]}
- {id: script-absent, project: script, cause: missing_file, step: "{{script}}.old"}
- {id: tree-owned-by-root, project: writer, cause: permission_denied, weight: 2, setup: "sudo mkdir -p {{top}}/data/a {{top}}/data/b", step: "{{program}}",
   fix: ["sudo chown -R $USER {{top}}"], alone: unknown}
- {id: tree-read-only, project: writer, cause: permission_denied, step: "{{program}}", alone: unknown,
   setup: "mkdir -p {{top}}/data/a; chmod 555 {{top}}/data/a"}
- {id: output-folder-absent, cause: missing_file, vars: {folder: [logs, tmp/pids, out/reports, var/run], program: [python3 write.py, node write.js, ruby write.rb, sh write.sh, sh write.sh]},
   files: {write.py: "import logging\n\nlogging.FileHandler('{{folder}}/app.log')\n", write.js: "require('fs').writeFileSync('{{folder}}/app.log', '');\n",
           write.rb: "require 'logger'\nLogger.new('{{folder}}/app.log')\n", write.sh: "echo started > {{folder}}/app.log\n"},
   step: "{{program}}", fix: ["mkdir -p {{folder}}"]}
- {id: system-file-denied, cause: permission_denied, vars: {path: [/etc/hosts, /var/log/app.log, /usr/local/bin/tool, /etc/app.conf]}, files: {write.sh: "echo x >> {{path}}\n"}, step: sh write.sh}
- id: tool-off-path
  cause: missing_command
  weight: 3
  layouts: [plain, make, script, sub-make, sub-script]
  vars:
    tool: [mockgen, goimports, mdbook, wasm-pack, deno, bun, dotnet-ef, tsx, phpstan]
    folder: [go/bin, go/bin, .cargo/bin, .cargo/bin, .deno/bin, .bun/bin, .dotnet/tools, .npm-global/bin, .config/composer/vendor/bin]
  # Only the shell's message is wanted, so any program will do.
  setup: install -D /bin/true ~/{{folder}}/{{tool}}
  step: "{{tool}} --version"
  fix: ["instead PATH=$HOME/{{folder}}:$PATH {{step}}"]
  alone: unknown
- {id: command-absent, cause: missing_command, vars: {tool: [jq, tree, bc, zip, rsync, envsubst, xmllint], package: [jq, tree, bc, zip, rsync, gettext-base, libxml2-utils]},
   step: "{{tool}} --version", fix: ["sudo apt-get install -y {{package}}"]}
- {id: private-command-absent, cause: missing_command, vars: {tool: [deployctl-internal, corp-login, sync-fixtures]}, step: "{{tool}} --all"}
- {id: git-other-owner, cause: git_ownership, layouts: [plain, make, script], vars: {command: [git status, git describe --always, git rev-parse HEAD, git log -1]},
   setup: sudo chown root /workspaces/app, step: "{{command}}", fix: [git config --global --add safe.directory /workspaces/app]}
- {id: git-lock-left, cause: stale_lock, weight: 2, vars: {command: [git add -A, git commit -q --allow-empty -m save, git checkout -q -B topic, git reset -q]},
   setup: touch /workspaces/app/.git/index.lock, step: "{{command}}", fix: [rm /workspaces/app/.git/index.lock]}
- {id: git-no-upstream, cause: unknown, layouts: [plain, script], vars: {command: [git push, git pull]}, step: "{{command}}",
   setup: "git init -q --bare ~/origin; git remote add origin ~/origin; git checkout -q -b {{app}}"}
- id: git-submodule-empty
  cause: missing_file
  layouts: [plain, make, script]
  vars: {folder: [third_party/mini, external/mini, deps/mini], command: ["gcc -c main.c -o /dev/null", "make -C {{folder}}"]}
  files: {main.c: "#include \"{{folder}}/mini.h\"\n"}
  setup: |
    git config --global protocol.file.allow always
    git init -q ~/mini; (cd ~/mini; touch mini.h; echo 'all:' > Makefile; git add -A; git commit -qm first)
    git submodule -q add ~/mini {{folder}}; git commit -qm module; git submodule -q deinit -f {{folder}}
  step: "{{command}}"
  fix: [git submodule update --init --recursive]
- {id: git-tags-absent, cause: missing_file, layouts: [plain, make, script], vars: {command: [git describe --tags, git describe]}, step: "{{command}}", fix: [git fetch --tags],
   setup: "git clone -q . ~/origin; git -C ~/origin tag -am v1 v1.0; git remote add origin ~/origin"}
- {id: apt-without-root, cause: permission_denied, layouts: [plain], vars: {package: [tree, bc, zip], apt: [apt, apt-get]}, step: "{{apt}} install -y {{package}}", fix: ["instead sudo {{step}}"]}
- {id: apt-no-such-package, cause: package_not_found, layouts: [plain, script], vars: {package: [libacme-dev, nodejs-18-lts, postgres15]}, step: "sudo apt-get install -y {{package}}"}
- {id: nested-tree-owned-by-root, cause: permission_denied, weight: 2, step: "{{program}}", fix: ["sudo chown -R $USER {{top}}"], alone: unknown,
   vars: {top: [public/assets, var/cache, docs/_build, data/exports, static/gen], program: [python3 export.py, node export.js, ruby export.rb]},
   files: {export.py: "from pathlib import Path\n\nPath('{{top}}/v1/en/list.json').write_text('')\n", export.js: "require('fs').writeFileSync('{{top}}/v1/en/list.json', '');\n",
           export.rb: "File.write('{{top}}/v1/en/list.json', '')\n"},
   setup: "mkdir -p $(dirname {{top}}); sudo mkdir -p {{top}}/v1/en; sudo touch {{top}}/v1/en/list.json"}
