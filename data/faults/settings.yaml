version: 1
projects:
  reader:
    vars:
      key: [SEARCH_URL, MAIL_HOST, STORAGE_BUCKET, FEATURE_FLAGS, QUEUE_NAME, PUBLIC_ORIGIN, REPORT_DIR, CACHE_TTL, DEFAULT_LOCALE]
      program: [python3 app.py, node app.js, ruby app.rb, bash app.sh, php app.php]
    files:
      app.py: |
        import os
        from pathlib import Path

        if Path('.env').exists():
            os.environ.update(line.split('=', 1) for line in Path('.env').read_text().split())
        SETTING = os.environ['{{key}}'] or exit('{{key}} must not be empty')
      app.js: |
        const fs = require('fs');
        const lines = fs.existsSync('.env') ? fs.readFileSync('.env', 'utf8').split('\n') : [];
        const env = Object.fromEntries(lines.map((line) => line.split('=')));
        if (!env.{{key}}) throw new Error('Missing required environment variable: {{key}}');
      app.rb: |
        File.readlines('.env', chomp: true).each { |line| ENV.store(*line.split('=', 2)) } if File.exist?('.env')
        abort '{{key}} is blank' if ENV.fetch('{{key}}').empty?
      app.sh: |
        [ ! -f .env ] || . ./.env
        echo "${{{key}}:?}"
      app.php: |
        <?php
        $env = is_file('.env') ? parse_ini_file('.env') : [];
        if (empty($env['{{key}}'])) throw new RuntimeException('One or more environment variables failed assertions: {{key}} is missing.');
faults:
- {id: env-file-absent, project: reader, cause: missing_env, weight: 2, files: {.env.example: "LOG_LEVEL=info\n{{key}}=local\n"}, step: "{{program}}", fix: [cp .env.example .env], alone: []}
- {id: env-key-new, project: reader, cause: missing_env, weight: 3, files: {.env.example: "LOG_LEVEL=info\n{{key}}=local\n"}, setup: echo LOG_LEVEL=debug > .env,
   step: "{{program}}", fix: [cp .env.example .env], alone: unknown}
- {id: env-key-blank, project: reader, cause: missing_env, weight: 2, files: {.env.example: "LOG_LEVEL=info\n{{key}}=\n"}, setup: echo LOG_LEVEL=debug > .env, step: "{{program}}", alone: unknown}
- {id: env-key-unlisted, project: reader, cause: missing_env, files: {.env.example: "LOG_LEVEL=info\n"}, setup: cp .env.example .env, step: "{{program}}", alone: unknown}
- {id: env-file-not-loaded, project: reader, cause: missing_env, files: {.env.example: "{{key}}=local\n", app.py: "import os\n\nos.environ['{{key}}']\n"},
   setup: cp .env.example .env, step: python3 app.py, alone: unknown}
- {id: env-file-sourced, cause: missing_file, vars: {example: [.env.example, .env.sample, .env.template], shell: [sh, bash]},
   files: {"{{example}}": "MODE=dev\n", start.sh: "set -e\n. ./.env\n"}, step: "{{shell}} start.sh", fix: ["cp {{example}} .env"], alone: [cp .env.example .env]}
- {id: settings-file-absent, cause: missing_file, vars: {file: [config.yml, settings.json, config/app.toml, local.ini], read: ["python3 read.py", "node read.js", "ruby read.rb"]},
   files: {"{{file}}.example": "", read.py: "open('{{file}}')\n", read.js: "require('fs').readFileSync('{{file}}');\n", read.rb: "File.read('{{file}}')\n"},
   step: "{{read}}", fix: ["cp {{file}}.example {{file}}"], alone: unknown}
- {id: data-file-absent, cause: missing_file, vars: {file: [data/customers.csv, fixtures/orders.json, model.bin, certs/dev.pem], read: ["python3 read.py", "node read.js", "ruby read.rb"]},
   files: {read.py: "open('{{file}}')\n", read.js: "require('fs').readFileSync('{{file}}');\n", read.rb: "File.read('{{file}}')\n"}, step: "{{read}}"}
- {id: home-unset, cause: missing_env, layouts: [plain, make, script], vars: {command: [git config --global pull.rebase true, go env -w GOFLAGS=-mod=mod]},
   setup: echo 'unset HOME' >> ~/.profile, step: "{{command}}", fix: ["instead HOME=$HOME {{step}}"]}
