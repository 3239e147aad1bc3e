"""A fix runs where the step failed, or not unasked. An unlikely or needless one is only shown."""

import json
import subprocess
import sys

import pytest

from agent.policy.trust import trust

MISSING = "ModuleNotFoundError: No module named 'yaml'"
INSTALL = "pip install -r requirements.txt"


def python_at(bench, folder):
    """It lacks yaml until its own pip has run."""
    script = f"""#!/bin/sh
    here=$(dirname "$0")
    [ "$2" != pip ] || {{ touch "$here/installed"; exit; }}
    [ -e "$here/installed" ] || {{ echo "{MISSING}" >&2; exit 1; }}"""
    bench.write(f"{folder}/pyvenv.cfg", "")
    return bench.write(f"{folder}/bin/python", script, 0o755).with_name("installed")


@pytest.fixture
def default_python(bench):
    bench.write("requirements.txt", "pyyaml\n")
    bench.program("python", f'[ "$2" = pip ] && touch {bench.bin}/installed || {{ echo "{MISSING}"; exit 1; }}')
    return bench.bin / "installed"


def last_proposal(bench):
    return bench.seen("proposed")[-1].proposals[0]


MAKEFILE = "PY ?= .venv/bin/python\nlint:\n\tpython -m lint\ntest: deps\n\t@cd api && $(PY) -m pytest\ndeps:\n\t@true\n"


@pytest.mark.parametrize(
    ("files", "step"),
    [
        ({"Makefile": MAKEFILE}, ["make", "test"]),
        ({"api/Makefile": "export PATH := .venv/bin:$(PATH)\nall:\n\t@python x.py\n"}, ["make", "-C", "api"]),
        ({"ci.sh": '#!/bin/sh\nVENV="api/.venv"\n"$VENV/bin/python" x.py\n'}, ["./ci.sh"]),
        ({"Makefile": "all:\n\t@sh ci.sh\n", "ci.sh": "cd api\n. .venv/bin/activate\npython x.py\n"}, ["make"]),
        ({"package.json": '{"scripts": {"api": "api/.venv/bin/python x.py"}}'}, ["npm", "run", "api"]),
    ],
)
def test_packages_go_into_the_python_behind_a_runner(bench, default_python, files, step):
    wanted, other = python_at(bench, "api/.venv"), python_at(bench, ".venv")
    bench.write("api/.venv/bin/activate", f"PATH={wanted.parent}:$PATH\n")
    for name, text in files.items():
        bench.write(name, text, 0o755)
    assert bench.repair(step, {MISSING: bench.answer(INSTALL)}).outcome == "fixed"
    assert (wanted.exists(), other.exists(), default_python.exists()) == (True, False, False)
    assert f"in {bench.workspace} with {wanted.with_name('python')}" in last_proposal(bench).reason


def test_where_the_python_is_in_doubt_nothing_runs_unasked_unless_the_log_shows_it(bench, default_python):
    wanted = python_at(bench, "envs/py")
    bench.program("just", 'echo "$FRAME"; envs/py/bin/python')
    report = bench.repair(["just", "test"], {MISSING: bench.answer(INSTALL)})
    assert (report.outcome, wanted.exists(), default_python.exists()) == ("declined", False, False)
    frame = f'FRAME=File "{bench.workspace}/envs/py/lib/python3.11/site-packages/x.py", line 1'
    assert bench.repair(["env", frame, "just"], {MISSING: bench.answer(INSTALL)}).outcome == "fixed"


def test_a_python_tool_is_taken_from_the_environment_that_failed(bench):
    python_at(bench, ".venv")
    bench.write(".env", "DATABASE_URL=sqlite:///app.db\n")
    bench.write(".venv/bin/alembic", f"#!/bin/sh\ntouch {bench.workspace}/.venv/bin/installed\n", 0o755)
    assert bench.repair([".venv/bin/python"], {MISSING: bench.answer("alembic upgrade head")}).outcome == "fixed"


def test_an_install_runs_in_the_project_that_failed(bench):
    bench.write("Makefile", "all:\n\tcd web && npm test\n")
    bench.write("web/package.json", "{}")
    bench.program("npm", '[ "$1" = ci ] && mkdir node_modules; [ -d node_modules ] || { echo not found; exit 1; }')
    assert bench.repair(["make"], {"not found": bench.answer("npm ci")}).outcome == "fixed"
    assert not (bench.workspace / "node_modules").exists()


@pytest.mark.parametrize("step", ["docker run --rm app", "docker compose exec app make", "ssh build make"])
def test_a_failure_inside_a_container_installs_nothing_here(bench, step):
    for name in ("docker", "ssh"):
        bench.program(name, "echo 'sh: 1: jq: not found'; exit 127")
    bench.program("apt-get", "touch installed")
    report = bench.repair(step, {"not found": bench.answer("sudo apt-get install -y jq")})
    assert report.outcome == "declined" and not (bench.workspace / "installed").exists()


NO_DATABASE = 'FATAL:  database "shop_dev" does not exist'
ON_ITS_PORT = f'connection to server at "127.0.0.1", port 55432 failed: {NO_DATABASE}'
URL = "DATABASE_URL=postgres://shop:Wombat7plum@localhost:55432/shop_dev\n"


@pytest.mark.parametrize(
    ("log", "env", "name", "went_to"),
    [
        (ON_ITS_PORT, URL, "shop_dev", "localhost 55432 shop Wombat7plum"),
        (ON_ITS_PORT, "", "shop_dev", "127.0.0.1 55432"),
        (NO_DATABASE, URL, "shop_dev", "localhost 55432 shop Wombat7plum"),
        (NO_DATABASE, "", "shop_dev", None),
        (ON_ITS_PORT.replace("127.0.0.1", "prod.example.invalid"), "", "shop_dev", None),
        (f"psycopg.OperationalError: {ON_ITS_PORT}", URL, "psycopg", None),
    ],
)
def test_a_database_is_created_on_the_server_that_the_step_used(bench, monkeypatch, log, env, name, went_to):
    monkeypatch.setenv("PGPORT", "5999")
    bench.write(".env", env)
    bench.write("log", log)
    bench.program("createdb", "echo $PGHOST $PGPORT $PGUSER $PGPASSWORD > made")
    report = bench.repair("test -e made || { cat log; exit 1; }", {"FATAL": bench.answer(f"createdb {name}")})
    made = bench.workspace / "made"
    assert (made.read_text().strip() if made.exists() else None) == went_to
    assert report.outcome == ("fixed" if went_to else "declined")
    assert not went_to or "port 55432" in last_proposal(bench).reason


@pytest.mark.parametrize(
    ("name", "port", "risk"),
    [
        ("postgresql", 5432, "elevated"),
        ("postgresql", 3306, "manual"),
        ("postgresql", 5433, "manual"),
        ("mysql", 3306, "manual"),
    ],
)
def test_a_service_is_started_unasked_only_if_it_is_installed_and_for_its_own_port(bench, name, port, risk):
    trust(bench.write(".ai/prompt.md", "- System services: postgresql\n"))
    answers = {"refused": bench.answer(f"sudo service {name} start")}
    bench.repair(f"echo dial tcp 127.0.0.1:{port}: connection refused; exit 1", answers, dry_run=True)
    assert last_proposal(bench).risk == risk


def test_an_unlikely_plan_is_only_shown(bench):
    answer = bench.answer("mkdir -p wrong", alternatives=[bench.answer("mkdir -p out", confidence=0.11)])
    report = bench.repair("test -d out || { echo broken; exit 1; }", {"broken": answer})
    assert report.outcome == "not_fixed" and not (bench.workspace / "out").exists()
    assert any("mkdir -p out" in event.text for event in bench.seen("notice"))


@pytest.mark.parametrize(
    ("own", "said", "plan", "risk"),
    [
        ("request.py", "No module named 'requests'", "pip install requests", "manual"),
        ("app/deep/billing_helpers.py", "No module named 'billing_helper'", INSTALL, "manual"),
        ("src/lodahs.js", "Cannot find module 'lodash'", "npm install lodash", "manual"),
        ("x.py", "AssertionError: assert 1 == 2", INSTALL, "manual"),
        ("main.py", "No module named 'requests'", "pip install requests", "elevated"),
        ("sixes.py", "No module named 'six'", INSTALL, "low"),
    ],
)
def test_a_slip_in_an_import_or_a_failed_test_gets_no_install_unasked(bench, own, said, plan, risk):
    bench.write("requirements.txt", "six\n")
    bench.write(own, "")
    bench.repair(["sh", "-c", f'echo "{said}"; exit 1'], {"": bench.answer(plan)}, dry_run=True)
    assert last_proposal(bench).risk == risk


def risk_of(bench, command, **settings):
    bench.perform(command, dry_run=True, **settings)
    return last_proposal(bench).risk


SQLITE_BY_DEFAULT = 'DATABASES = {"default": env.db("APP_DSN", default="sqlite:///db.sqlite3")}'
PRISMA = 'datasource db {\n  url = env("DATABASE_URL")\n  directUrl = env("DIRECT_URL")\n}\n'
LOCAL = "DATABASE_URL=postgres://u:p@localhost/app\n"


@pytest.mark.parametrize(
    ("files", "risk"),
    [
        ({".env": "APP_DSN=postgres://u:p@prod.invalid/app", "app/settings.py": SQLITE_BY_DEFAULT}, "manual"),
        ({".env": f"{LOCAL}DIRECT_URL=postgres://u:p@prod.invalid/app", "prisma/schema.prisma": PRISMA}, "manual"),
        ({".env": LOCAL, "prisma/schema.prisma": PRISMA}, "manual"),
        ({".env": f"{LOCAL}REPORTS_DSN='dbname=app host=prod.invalid'"}, "manual"),
        ({".env": LOCAL, ".env.local": "DB_HOST=prod.invalid".encode("utf-16")}, "manual"),
        ({"app/settings.py": SQLITE_BY_DEFAULT}, "elevated"),
        ({".env": "DB_HOST=localhost # dev only\n"}, "elevated"),
    ],
)
def test_one_sign_of_a_local_database_does_not_outweigh_an_unknown_one(bench, files, risk):
    for name, content in files.items():
        bench.write(name, "").write_bytes(content if isinstance(content, bytes) else content.encode())
    assert risk_of(bench, "python manage.py migrate") == risk


def test_a_file_that_cannot_be_read_raises_the_risk_and_is_named(bench):
    (bench.workspace / "requirements.txt").write_text("--extra-index-url http://127.0.0.1:9/simple\n", "utf-16")
    assert risk_of(bench, INSTALL) == "elevated" and "requirements.txt is not UTF-8" in last_proposal(bench).reason
    (bench.workspace / "compose.yaml").write_text("services: {db: {image: postgres}}", "utf-16")
    assert risk_of(bench, "sudo service postgresql start") == "manual" and "compose.yaml" in last_proposal(bench).reason


@pytest.mark.parametrize("name", [".claude/hooks/stop.sh", ".codex/hook.sh", ".github/hooks/pre.sh"])
def test_a_coding_agents_hooks_need_a_person(bench, name):
    bench.write(name, "")
    assert risk_of(bench, f"chmod +x {name}") == "manual"


@pytest.mark.parametrize("space", ["\u00a0", " \u200b"])
def test_a_pasted_space_does_not_disarm_the_blacklist(bench, space):
    bench.write(".devcontainer/security.json", json.dumps({"blacklist": [f"npm{space}ci"]}))
    check = [sys.executable, "-m", "agent", "check", "--", "npm", "ci"]
    assert subprocess.run(check, cwd=bench.workspace, capture_output=True).returncode == 1


@pytest.mark.parametrize(
    ("command", "state"),
    [
        ("docker network create edge", "done"),
        ("docker volume create shared-data", "done"),
        ("docker volume create edge", "declined"),
        ("docker network create inner", "declined"),
        ("docker network create taken", "blocked"),
    ],
)
def test_only_a_declared_external_network_or_volume_is_created_unasked(bench, command, state):
    networks = "networks: {edge: {external: true}, taken: {external: true}, inner: {}}"
    bench.write("compose.yaml", f"services: {{}}\n{networks}\nvolumes: {{data: {{external: true, name: shared-data}}}}")
    bench.program("docker", '[ "$2" = create ] || [ "$3" = taken ]')
    assert bench.perform(command).state == state
