version: 1
projects:
  app: &app
    vars:
      dep: [dayjs, dotenv, clsx, classnames, pluralize, slugify, mitt]
      entry: [index.js, src/server.js, scripts/seed.js]
    files:
      "{{entry}}": "const lib = require('{{dep}}');\n\nconsole.log('ready');\n"
      package.json: '{"name": "{{app}}", "version": "1.0.0", "scripts": {"start": "node {{entry}}"}}'
  declared:
    vars:
      dep: [dayjs, dotenv, clsx, classnames, pluralize, slugify, mitt]
      entry: [index.mjs, src/server.mjs, scripts/seed.mjs]
    files:
      "{{entry}}": "import '{{dep}}';\n"
      package.json: '{"name": "{{app}}", "version": "1.0.0", "scripts": {"start": "node {{entry}}"}, "dependencies": {"{{dep}}": "*"}}'
  workspace:
    vars: {lib: [ui, shared, core, utils, config], site: [web, api, admin]}
    files:
      package.json: '{"name": "{{app}}", "private": true, "workspaces": ["libs/*", "apps/*"]}'
      "libs/{{lib}}/package.json": '{"name": "@{{app}}/{{lib}}", "version": "1.0.0", "main": "dist/index.js", "scripts": {"build": "mkdir -p dist && cp src/index.js dist/"}}'
      "libs/{{lib}}/src/index.js": "exports.ready = true;\n"
      "apps/{{site}}/package.json": '{"name": "{{site}}", "version": "1.0.0", "scripts": {"test": "node test.js"}, "dependencies": {"@{{app}}/{{lib}}": "*"}}'
      "apps/{{site}}/test.js": "require('@{{app}}/{{lib}}');\n"
faults:
- {id: npm-undeclared, project: app, cause: missing_dependency, weight: 2, setup: npm install --silent, step: "node {{entry}}",
   fix: ["npm install {{dep}}"], alone: [npm install]}
- {id: yarn-undeclared, project: app, tools: [yarn], cause: missing_dependency, setup: yarn -s, step: yarn start, fix: ["yarn add {{dep}}"], alone: [yarn install]}
- {id: pnpm-undeclared, project: app, tools: [pnpm], cause: missing_dependency, setup: pnpm install -s, step: "node {{entry}}", fix: ["pnpm add {{dep}}"], alone: [npm install]}
- {id: npm-not-installed, project: declared, cause: missing_dependency, step: "node {{entry}}", fix: [npm install]}
- {id: pnpm-not-installed, project: declared, tools: [pnpm], cause: missing_dependency, setup: pnpm install -s --lockfile-only, step: "node {{entry}}", fix: [pnpm install], alone: [npm install]}
- {id: npm-tool-not-installed, cause: missing_dependency, vars: {tool: [json5, prettier, cowsay]}, step: npm run check, fix: [npm install],
   files: {package.json: '{"name": "{{app}}", "scripts": {"check": "{{tool}}-cli --version"}, "devDependencies": {"{{tool}}-cli": "file:tool"}}',
           tool/package.json: '{"name": "{{tool}}-cli", "version": "1.0.0", "bin": "cli.js"}', tool/cli.js: "#!/usr/bin/env node\n"}}
- {id: npm-ci-without-lock, project: declared, cause: missing_file, step: npm ci, fix: [npm install]}
- {id: pnpm-lock-stale, project: app, tools: [pnpm], cause: dependency_conflict, step: pnpm install --frozen-lockfile, fix: [pnpm install --no-frozen-lockfile],
   setup: "printf \"lockfileVersion: '9.0'\\nimporters:\\n  .: {}\\n\" > pnpm-lock.yaml; sed -i 's/}$/, \"dependencies\": {\"{{dep}}\": \"*\"}}/' package.json"}
- {id: npm-workspace-unbuilt, project: workspace, cause: missing_dependency, weight: 2, layouts: [plain, make, script], setup: npm install --silent,
   step: "node apps/{{site}}/test.js", fix: [npm run build], wrong: [[npm install]]}
- id: pnpm-workspace-undeclared
  project: workspace
  tools: [pnpm]
  cause: missing_dependency
  layouts: [plain, make]
  vars: {dep: [dayjs, dotenv, clsx, classnames]}
  files: {pnpm-workspace.yaml: "packages: [libs/*, apps/*]\n", .npmrc: "link-workspace-packages=true\n", "apps/{{site}}/test.js": "require('{{dep}}');\n"}
  setup: pnpm install -s
  step: pnpm --filter {{site}} test
  fix: ["pnpm add {{dep}}"]
  alone: [pnpm install]
- {id: node-manager-absent, cause: missing_command, vars: {tool: [yarn, pnpm], version: [1.22.22, 9.15.9]}, step: "{{tool}} --version", fix: [corepack enable],
   files: {package.json: '{"name": "{{app}}", "packageManager": "{{tool}}@{{version}}"}'}}
- {id: node-not-built, cause: missing_file, vars: {out: [dist, build, out, lib], entry: [index.js, main.js, server.js]}, step: "node {{out}}/{{entry}}", fix: [npm run build],
   files: {package.json: '{"name": "{{app}}", "scripts": {"build": "mkdir -p {{out}} && cp src/*.js {{out}}/"}}', "src/{{entry}}": ""}}
- {id: node-relative-import, project: app, cause: code_error, weight: 2, vars: {wrong: [./routes/user, ../lib/helper, ./confg, ./models/Order]},
   files: {"{{entry}}": "const part = require('{{wrong}}');\n"}, step: "node {{entry}}"}
- {id: node-bug, project: app, cause: code_error, files: {"{{entry}}": "{{bug}}\n"}, step: "node {{entry}}",
   vars: {bug: ["const user = {}; console.log(user.address.city);", "require('assert').strictEqual(2 + 2, 5);", "connect();", "JSON.parse('<html>');"]}}
- {id: node-too-old, cause: runtime_version, tools: [yarn], vars: {wanted: [20, 22, 24], install: [npm install --engine-strict, yarn install]}, step: "{{install}}", alone: ["nvm install {{wanted}}"],
   files: {.nvmrc: "{{wanted}}\n", package.json: '{"name": "{{app}}", "version": "1.0.0", "engines": {"node": ">={{wanted}}"}}'}}
- {id: node-modules-owned-by-root, project: declared, cause: permission_denied, setup: sudo mkdir node_modules, step: npm install, fix: ["sudo chown -R $USER {{ws}}/node_modules"]}
- {id: runner-npm-undeclared, project: app, cause: missing_dependency, weight: 3, setup: npm install --silent, step: "npm {{command}}", vars: {command: [start, run start]},
   layouts: [plain, plain, make, sub-make], fix: ["npm install {{dep}}"], alone: [npm install]}
- {id: runner-pnpm-unbuilt, project: workspace, tools: [pnpm], cause: missing_dependency, weight: 2, layouts: [plain, plain, make], setup: pnpm install -s,
   files: {pnpm-workspace.yaml: "packages: [libs/*, apps/*]\n", .npmrc: "link-workspace-packages=true\n"}, step: "pnpm --filter {{site}} test", fix: [npm run build], alone: unknown}
