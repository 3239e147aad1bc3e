version: 1
projects:
  crate:
    files:
      Cargo.toml: "[package]\nname = \"{{app}}\"\nversion = \"0.1.0\"\nedition = \"2021\"\n"
      src/main.rs: "fn main() {}\n"
  go:
    files:
      go.mod: "module example.com/{{app}}\n\ngo 1.19\n\nreplace example.com/greet => ./greet\n"
      main.go: "package main\n\nimport \"example.com/greet\"\n\nfunc main() { greet.Hello() }\n"
      greet/go.mod: "module example.com/greet\n\ngo 1.19\n"
      greet/greet.go: "package greet\n\nfunc Hello() {}\n"
  php:
    files:
      composer.json: '{"repositories": [{"packagist.org": false}], "autoload": {"classmap": ["src"]}}'
      src/Cart.php: "<?php\nclass Cart {}\n"
      index.php: "<?php\nrequire __DIR__ . '/vendor/autoload.php';\nnew Cart();\n"
faults:
- {id: c-header-absent, cause: missing_system_library, vars: {header: [uuid/uuid.h, yaml.h, bzlib.h, lzma.h, ffi.h], package: [uuid-dev, libyaml-dev, libbz2-dev, liblzma-dev, libffi-dev]},
   files: {main.c: "#include <{{header}}>\nint main(void) { return 0; }\n"}, step: gcc main.c -o /tmp/app, fix: ["sudo apt-get install -y {{package}}"]}
- {id: shared-library-absent, cause: missing_system_library, vars: {library: [libutf8proc.so.2, libconfig.so.9], package: [libutf8proc2, libconfig9]},
   files: {native.py: "import ctypes\n\nctypes.CDLL('{{library}}')\n"}, step: python3 native.py, fix: ["sudo apt-get install -y {{package}}"]}
- {id: c-bug, cause: code_error, vars: {body: ["return total;", "helper(); return 0;", "return 0"]}, files: {main.c: "int main(void) { {{body}} }\n"}, step: gcc main.c -o /tmp/app}
- {id: c-own-header-absent, cause: code_error, vars: {header: [cofig.h, util/lists.h]}, files: {main.c: "#include \"{{header}}\"\n", config.h: ""}, step: gcc -c main.c -o /tmp/main.o, alone: unknown}
- {id: cargo-lock-stale, project: crate, cause: dependency_conflict, vars: {command: [check, fetch]}, step: "cargo {{command}} --locked", fix: [cargo update],
   setup: "cargo generate-lockfile; sed -i s/0.1.0/0.2.0/ Cargo.toml"}
- {id: cargo-target-owned-by-root, project: crate, cause: permission_denied, setup: sudo mkdir target, step: cargo check, fix: ["sudo chown -R $USER {{ws}}/target"]}
- {id: cargo-project-owned-by-root, project: crate, cause: permission_denied, layouts: [plain, make], setup: cargo generate-lockfile; sudo chown root ., step: cargo check, fix: ["sudo chown -R $USER {{ws}}"]}
- {id: rust-bug, project: crate, cause: code_error, vars: {body: ["let n: u8 = \"1\";", "println!(\"{}\", total);"]}, files: {src/main.rs: "fn main() { {{body}} }\n"}, step: cargo check}
- {id: go-mod-stale, project: go, cause: missing_dependency, vars: {command: [go build -o /tmp/app ., go list -deps .]}, step: "{{command}}", fix: [go mod tidy]}
- {id: go-vendor-stale, project: go, cause: dependency_conflict, setup: "go mod tidy; mkdir vendor", step: go build -o /tmp/app ., fix: [go mod vendor]}
- {id: go-cache-owned-by-root, project: go, cause: permission_denied, setup: go mod tidy; rm -rf ~/.cache; sudo mkdir ~/.cache, step: go build -o /tmp/app ., fix: ["sudo chown -R $USER /home/dev/.cache"]}
- {id: go-bug, project: go, cause: code_error, files: {main.go: "package main\n\nfunc main() { {{body}} }\n"}, vars: {body: ["count := 1", "serve()"]}, step: go build -o /tmp/app .}
- {id: composer-not-installed, project: php, cause: missing_dependency, step: php index.php, fix: [composer install]}
- {id: composer-lock-stale, project: php, cause: dependency_conflict, step: composer validate --no-check-publish, fix: [composer update],
   setup: "composer -q update; sed -i 's/^{/{\"require\": {\"php\": \">=8\"}, /' composer.json"}
- {id: php-extension-absent, project: php, cause: missing_system_library, layouts: [plain, sub-make], vars: {extension: [bcmath, curl]}, step: composer update, fix: ["sudo apt-get install -y php-{{extension}}"],
   files: {composer.json: '{"repositories": [{"packagist.org": false}], "require": {"ext-{{extension}}": "*"}}'}}
- {id: java-bug, cause: code_error, vars: {body: ["int n = \"1\";", "Report.print();"]}, files: {Main.java: "class Main { public static void main(String[] a) { {{body}} } }\n"}, step: javac -d /tmp Main.java}
- {id: java-too-old, cause: runtime_version, vars: {release: [21, 25]}, files: {Main.java: "class Main {}\n"}, step: "javac --release {{release}} -d /tmp Main.java"}
- id: bundle-not-installed
  cause: missing_dependency
  vars: {gem: [tidy_text, money_format]}
  files:
    Gemfile: "gem '{{gem}}', git: '/home/dev/{{gem}}'\n"
    .bundle/config: "BUNDLE_PATH: vendor/bundle\n"
    app.rb: "require 'bundler/setup'\n"
  setup: |
    git init -q ~/{{gem}}; cd ~/{{gem}}
    echo "Gem::Specification.new('{{gem}}', '1.0') { |s| s.summary = s.author = 'x' }" > {{gem}}.gemspec
    git add -A; git commit -qm first
  step: ruby app.rb
  fix: [bundle install]
- {id: ruby-bug, cause: code_error, vars: {body: ["nil.upcase", "require_relative 'helpr'", "Invoice.new"]}, files: {app.rb: "{{body}}\n"}, step: ruby app.rb}
