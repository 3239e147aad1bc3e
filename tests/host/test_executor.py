import os
import pwd
import venv

import pytest

from agent.core.actions import Execute
from agent.host import approval
from agent.host.executor import Executor
from agent.journal.undo import undo
from agent.policy import site
from agent.policy.trust import trust
from agent.targets.local import LocalTarget
from agent.targets.target import Account

as_root = pytest.mark.skipif(os.geteuid() != 0, reason="it gives files to other users")


@pytest.fixture
def ordinary_user(bench, monkeypatch):
    """A target that takes itself for user 1234, with a sudo that notes its words."""
    bench.program("sudo", f'printf "%s\\n" "$*" >> {bench.bin}/sudo.log; shift 2; exec "$@"')
    monkeypatch.setattr(site, "_SYSTEM_PATH", str(bench.bin))
    target = LocalTarget(bench.workspace)
    target.account = Account(1234, "dev", os.environ["HOME"])
    return target


def test_one_refusal_stops_the_whole_plan(bench):
    results = Executor(bench.host()).perform_all([Execute(cmd="mkdir -p out"), Execute(cmd="rm -rf data")])
    assert [result.state for result in results] == ["skipped", "blocked"]
    assert bench.seen("blocked")[0].message.startswith("[AHP] Blocked dangerous command rm -rf data: ")
    assert not (bench.workspace / "out").exists()


def test_a_result_has_the_fields_of_ahp(bench):
    bench.program("npm", "echo out; echo err >&2; exit 4")
    result = bench.perform("npm ci").model_dump()
    assert (result["exitCode"], result["stdout"], result["stderr"]) == (4, "out\n", "err\n")


def test_each_action_is_judged_again_just_before_it_runs(bench):
    outside = bench.bin / "outside"
    outside.write_text("")
    bench.write("run.sh", "")
    bench.program("npm", f"ln -sf {outside} run.sh")
    results = Executor(bench.host()).perform_all([Execute(cmd="npm ci"), Execute(cmd="chmod +x run.sh")])
    assert results[1].state == "blocked" and "outside the workspace" in results[1].reason
    assert not os.access(outside, os.X_OK)


def test_security_json_is_read_again_between_actions(bench):
    bench.write(".devcontainer/next.json", '{"blacklist": ["mkdir"]}')
    bench.program("npm", "mv .devcontainer/next.json .devcontainer/security.json")
    results = Executor(bench.host()).perform_all([Execute(cmd="npm ci"), Execute(cmd="mkdir -p out")])
    assert [result.state for result in results] == ["done", "blocked"]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("cp .env.example .env", "never overwritten"),
        ("chmod +x absent.sh", "no file"),
        ("chmod +x hook", "protected"),
        ("rm server.pid", "still running"),
        ("sed -i 's/\\r$//' image.bin", "not a text file"),
        ("pip install -r ../requirements.txt", ".."),
        ({"type": "execute", "cmd": "mkdir -p out", "cwd": "elsewhere"}, "outside the workspace"),
        ("git config --global --add safe.directory elsewhere", "not this workspace"),
    ],
)
def test_the_world_is_checked(bench, action, reason):
    for name, text in {".env.example": "", ".env": "", "server.pid": str(os.getpid()), "image.bin": "\0\r\n"}.items():
        bench.write(name, text)
    (bench.workspace / "hook").symlink_to(bench.write(".git/hooks/pre-commit", ""))
    (bench.workspace / "elsewhere").symlink_to(bench.bin)
    result = bench.perform(action)
    assert result.state == "blocked" and reason in result.reason


def test_an_action_sees_only_the_secrets_that_its_rule_needs(bench, monkeypatch):
    variables = {"NPM_TOKEN": "a", "AWS_SECRET_ACCESS_KEY": "b", "QUEUE": "amqp://me:hunter2222@q", "COLOUR": "red"}
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    bench.program("npm", "env > seen")
    assert bench.perform("npm ci").ok
    seen = {line.partition("=")[0] for line in (bench.workspace / "seen").read_text().splitlines()}
    assert seen & set(variables) == {"NPM_TOKEN", "COLOUR"}


def test_the_workspace_cannot_supply_the_program(bench, monkeypatch):
    bench.program("npm", "echo installed")
    bench.write("tools/npm", "#!/bin/sh\necho planted\n", 0o755)
    monkeypatch.setenv("PATH", f"tools:{bench.workspace}/tools:{os.environ['PATH']}")
    assert bench.perform("npm ci").stdout == "installed\n"


def test_a_time_out_ends_the_process_group(bench):
    bench.program("npm", "sleep 300 & echo $! > child; wait")
    result = bench.perform({"type": "execute", "cmd": "npm ci", "timeout": 1})
    assert (result.state, result.reason) == ("failed", "it timed out") and bench.is_gone(bench.pid_in("child"))


@pytest.mark.parametrize(
    "step", [["env/bin/python", "-c", "import absent"], ["env/bin/tool"], ". env/bin/activate && python -m absent"]
)
def test_pip_goes_to_the_interpreter_of_the_step(bench, step):
    venv.create(bench.workspace / "env", symlinks=True)
    bench.write("env/bin/tool", f"#!{bench.workspace}/env/bin/python\nimport absent\n", 0o755)
    bench.write("requirements.txt", "")
    bench.repair(step, {"absent": bench.answer("pip install -r requirements.txt")})
    assert bench.seen("action_started")[0].argv[:3] == [f"{bench.workspace}/env/bin/python", "-m", "pip"]


def test_nvm_is_called_as_a_shell_function(bench, monkeypatch):
    (bench.bin / "nvm.sh").write_text('nvm() { echo "nvm: $1 $2"; }')
    monkeypatch.setenv("NVM_DIR", str(bench.bin))
    assert bench.perform("nvm install 20").stdout == "nvm: install 20\n"


def test_empty_apt_lists_are_refreshed_first(bench, ordinary_user):
    bench.program("apt-get", '[ "$1" = update ] && touch lists; test -f lists || exit 100')
    assert bench.perform("sudo apt-get install -y libpq-dev", target=ordinary_user).ok
    assert (bench.bin / "sudo.log").read_text().splitlines() == [
        f"-n -- {bench.bin}/apt-get update",
        f"-n -- {bench.bin}/apt-get -o DPkg::Lock::Timeout=60 install -y libpq-dev",
    ]


@as_root
def test_root_needs_no_sudo(bench):
    bench.program("service", 'echo "$@"')
    assert bench.perform("sudo service redis-server start").stdout == "redis-server start\n"
    assert bench.seen("action_started")[0].argv[0] == f"{bench.bin}/service"


def test_without_sudo_it_says_what_root_must_run(bench, ordinary_user, monkeypatch):
    (bench.bin / "sudo").unlink()
    monkeypatch.setenv("PATH", str(bench.bin))
    result = bench.perform("sudo apt-get install -y libpq-dev", target=ordinary_user)
    assert result.reason == "it needs root, and dev has no sudo; as root, run: apt-get install -y libpq-dev"


def test_a_sudo_that_wants_a_password_is_explained(bench, ordinary_user):
    bench.program("sudo", "echo 'sudo: a password is required' >&2; exit 1")
    assert "run it yourself: sudo " in bench.perform("sudo ldconfig", target=ordinary_user).reason


@as_root
def test_chown_takes_only_what_is_closed_and_can_be_undone(bench, ordinary_user):
    inner = bench.write("node_modules/a/index.js", "")
    outside = bench.bin / "sudo"
    (bench.workspace / "node_modules/link").symlink_to(outside)
    os.chown(inner, 77, 77)
    assert bench.perform("sudo chown -R $USER node_modules", target=ordinary_user).ok
    assert (inner.stat().st_uid, outside.stat().st_uid) == (1234, 0)
    assert "already" in bench.perform("sudo chown -R $USER node_modules", target=ordinary_user).reason
    undo(str(bench.workspace))
    assert (inner.stat().st_uid, inner.parent.stat().st_uid) == (77, 0)


@as_root
@pytest.mark.parametrize(
    ("closed", "path"),
    [(".git/objects/ab/cd", "."), (".git/index", "{workspace}"), ("node_modules/.cache/x", "node_modules")],
)
def test_chown_takes_a_folder_of_ours_with_something_closed_inside(bench, ordinary_user, closed, path):
    inner = bench.write(closed, "")
    for each in (bench.workspace, *bench.workspace.rglob("*")):
        os.chown(each, 0 if each == inner else 1234, -1)
    command = f"sudo chown -R $USER {path.format(workspace=bench.workspace)}"
    assert bench.perform(command, target=ordinary_user).ok and inner.stat().st_uid == 1234
    undo(str(bench.workspace))
    assert (inner.stat().st_uid, inner.parent.stat().st_uid) == (0, 1234)


@as_root
@pytest.mark.parametrize(("owner", "outcome"), [(0, "fixed"), (1234, "not_fixed")])
def test_a_repair_owns_the_closed_folder_above_what_was_never_created(bench, ordinary_user, owner, outcome):
    inner = bench.write("site/dist/old.js", "")
    os.chown(inner.parent, owner, -1)
    step = "test $(stat -c %u site/dist/old.js) = 1234 || { echo denied; exit 1; }"
    answer = bench.answer("sudo chown -R $USER site/dist/assets/new.js", cause="permission_denied")
    assert bench.repair(step, {"denied": answer}, target=ordinary_user).outcome == outcome
    assert inner.parent.parent.stat().st_uid == 0


def test_a_link_in_the_place_of_a_tool_folder_is_not_ownable(bench, ordinary_user):
    os.symlink(bench.bin, os.path.expanduser("~/.npm"))
    assert "outside" in bench.perform("sudo chown -R $USER $HOME/.npm", target=ordinary_user).reason


def risk_of(bench, command):
    bench.perform(command, dry_run=True)
    return bench.seen("proposed")[-1].proposals[0].risk


@pytest.mark.parametrize(
    ("name", "text", "risk"),
    [
        (".env", "DATABASE_URL=postgres://app:pw@localhost:5432/app", "elevated"),
        (".env", "\ufeffDB_HOST=db\r\n", "elevated"),
        (".env", "# DATABASE_URL=postgres://prod.example.com/app\nDB_HOST=127.0.0.1", "elevated"),
        ("site/settings.py", "DATABASES = {'default': {'ENGINE': 'django.db.backends.sqlite3'}}", "elevated"),
        ("site/settings.py", "D = {'HOST': os.environ.get('DB_HOST', 'localhost'),\n}", "elevated"),
        (".env", "DATABASE_URL=postgres://app:p@ss@prod.example.com/app", "manual"),
        ("site/settings.py", "TEST = 'sqlite3'\nD = {'HOST': 'prod.example.com',\n}", "manual"),
        ("site/settings.py", "D = {'HOST': from_vault(),\n}", "manual"),
        ("config/database.yml", "development:\n  host: rds.example.com\n", "manual"),
        ("README", "", "manual"),
    ],
)
def test_a_migration_is_elevated_only_on_a_database_shown_to_be_ours(bench, name, text, risk):
    bench.write("compose.yaml", "services: {db: {image: postgres}}")
    bench.write(name, text)
    assert risk_of(bench, "python manage.py migrate") == risk


def test_createdb_never_waits_for_a_password(bench):
    bench.program("createdb", 'printf %s "$*"')
    assert bench.perform("createdb -O shop app").stdout == "--no-password -O shop app"


def test_npms_prefix_is_set_for_the_user_and_not_in_the_project(bench):
    bench.program("npm", 'printf %s "$npm_config_location"')
    assert bench.perform("npm config set prefix $HOME/.npm-global").stdout == "user"


def test_createdb_follows_pghost(bench, monkeypatch):
    assert risk_of(bench, "createdb app") == "elevated"
    monkeypatch.setenv("PGHOST", "prod.example.com")
    assert risk_of(bench, "createdb app") == "manual"


@pytest.mark.skipif("postgres" not in [user.pw_name for user in pwd.getpwall()], reason="PostgreSQL is not installed")
def test_createdb_falls_back_on_the_postgres_account_unless_sudo_is_forbidden(bench, ordinary_user):
    bench.program("createdb", "exit 1")
    bench.program("sudo", 'printf %s "$*"')
    result = bench.perform("createdb app", target=ordinary_user)
    assert (
        result.stdout == f"-n -u postgres -- env -u PGHOST -u PGUSER {bench.bin}/createdb --no-password --owner=dev app"
    )
    bench.write(".devcontainer/security.json", '{"blacklist": ["sudo"]}')
    assert bench.perform("createdb app", target=ordinary_user).exit_code == 1


def test_files_that_reach_further_raise_the_risk(bench):
    bench.write("compose.yaml", "services: {db: {image: postgres}, tool: {image: x, privileged: true}}")
    assert [risk_of(bench, f"docker compose up -d {name}") for name in ("db", "tool")] == ["elevated", "manual"]
    bench.write("requirements.txt", "-r base.txt  # see https://example.com\n")
    assert risk_of(bench, "pip install -r requirements.txt") == "low"
    bench.write("base.txt", "--extra-index-url https://example.com/simple\n")
    assert risk_of(bench, "pip install -r requirements.txt") == "elevated"


@pytest.mark.parametrize(
    ("disposable", "max_risk", "command", "state"),
    [
        (False, None, "npm ci", "done"),
        (False, None, "corepack enable", "declined"),
        (False, "elevated", "corepack enable", "done"),
        (True, None, "corepack enable", "done"),
        (True, "low", "corepack enable", "declined"),
        (True, "manual", "docker compose down", "declined"),
    ],
)
def test_what_yes_approves(bench, monkeypatch, disposable, max_risk, command, state):
    monkeypatch.setattr(approval, "in_container_or_ci", lambda: disposable)
    bench.program(command.split()[0], "")
    assert bench.perform(command, max_risk=max_risk).state == state


def test_a_trusted_prompt_gives_facts_and_no_permissions(bench):
    notes = bench.write(".ai/prompt.md", "\ufeff# Notes\r\n- Package manager: `apk`\r\n- declared: left-padd\r\n")
    before = bench.host().facts
    trust(notes)
    after = bench.host().facts
    assert before.package_manager != "apk" and after == before.model_copy(update={"package_manager": "apk"})
