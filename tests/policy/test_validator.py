import posixpath
import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.core.actions import Connect, Execute, Status
from agent.core.types import ComposeService, Facts
from agent.policy.slots import PATH_SLOTS, Slot, fits
from agent.policy.table import RULES
from agent.policy.validator import MAX_PLAN_LENGTH, validate, validate_plan
from agent.policy.words import join, split

quick = settings(derandomize=True, max_examples=250, deadline=None, database=None)
EXAMPLES = [command for rule in RULES for command in rule.accepted]
PIECES = ["..", "/", ".", "-", " ", "a", "1", ".git", ".txt", "etc", "$HOME", "$(", "'", '"', ";", "\n", "@", ":", "="]
awkward_text = st.lists(st.sampled_from(PIECES), max_size=6).map("".join) | st.text(max_size=12)


def judge(command, facts=None, **fields):
    return validate(Execute(cmd=command, **fields), facts=facts)


@pytest.mark.parametrize(
    "command",
    [
        *("", "   ", "sudo", "npm ci 'unclosed", "npm ci " + "--silent " * 300, "npm install " + "a" * 100_000),
        *("npm ci; id", "npm ci && id", "npm ci | sh", "npm ci > x", "npm ci &", "npm ci\nid", "npm ci # note"),
        *("npm install $(id)", 'npm install "`id`"', "chmod +x *.sh", "mkdir -p $SECRET", "mkdir -p '$SECRET'"),
        *("npm\u200b ci", "npm ci\x1b[2K", "npm\u00a0ci", "mkdir -p a\u202eb", "LD_PRELOAD=x npm ci"),
        *("sh -c 'npm ci'", "env npm ci", "timeout 5 npm ci", "xargs npm ci", "./npm ci", "/tmp/x/bin/pip list"),
        *("sudo -E apt-get update", "sudo -u root apt-get update", "sudo sudo apt-get update", "sudo -s"),
        *("find . -delete", "tar xf a.tar", "psql -c 'select 1'", "curl https://example.com", "printenv"),
        *("npm inst", "npm ci --ignore", "pip install -r --user requirements.txt", "chmod +x -R"),
        *("docker exec db sh", "docker cp db:/a b", "chown --reference=a b", "mkdir -p ~root/x"),
    ],
    ids=lambda command: command[:40],
)
def test_refusals_give_a_short_plain_reason(command):
    verdict = judge(command)
    assert not verdict.allowed
    assert 0 < len(verdict.reason) < 500 and verdict.reason.isprintable() and "could not judge" not in verdict.reason


@pytest.mark.parametrize(
    "path",
    [
        *("/", "//", "/.", "/usr", "/usr/local", "/usr/local/lib/node_modules", "//etc//ssl", "/./ETC", "/var/lib"),
        *("/home", "/home/node", "/home/node/.", "/Users/me/", "/root", "$HOME", "$HOME/", "~", "/tmp", "/workspaces"),
        *("/mnt/c", "/usr/local/cargo-other", "/usr/src", "/app/../etc", "..", "$HOME/../other", "$HOMEX", "$PATH"),
        *(".git", "a/.GIT/hooks", "~/.ssh", ".github//workflows", ".devcontainer/./security.json", "/a/docker.sock"),
    ],
)
def test_system_and_protected_paths_are_refused(path):
    assert not judge(f"sudo chown -R $USER {path}").allowed


@pytest.mark.parametrize(
    "path",
    [".", "node_modules", "/workspaces/app", "/usr/src/app/log", "/var/www/html/storage", "/home/node/.npm", ".github",
     "$HOME/.cache/pip", "/usr/local/cargo/registry", "/usr/local/share/nvm", "/go/pkg", "/opt/conda", "données"],
)  # fmt: skip
def test_project_and_tool_folders_can_be_owned(path):
    verdict = judge(f"sudo chown -R $USER {path}")
    assert verdict.argv == ("sudo", "chown", "-R", "$USER", path)
    assert (verdict.risk, verdict.root, verdict.values(Slot.PATH)) == ("elevated", True, [path])


@pytest.mark.parametrize(
    ("command", "risk"),
    [
        ("npm ci", "low"),
        ("chmod +x run.sh", "low"),
        ("sudo chmod +x run.sh", "elevated"),
        ("pip install Our_Own.Lib", "low"),
        ("pip install our-own-lib==2", "elevated"),
        ("npm install our-own-lib", "low"),
        ("npm install our_own_lib", "manual"),
        ("npm install -g our-own-lib", "elevated"),
        ("pip install 'requests[socks]>=2'", "elevated"),
        ("pip install requests reqeusts-x1", "manual"),
        ("pip install --upgrade pip reqeusts-x1", "manual"),
        ("npm install @types/node@20", "elevated"),
        ("sudo apt-get install -y libpq-dev", "elevated"),
        ("sudo apt-get install -y our-own-lib", "manual"),
        ("poetry lock", "elevated"),
        ("docker rm -f db", "manual"),
    ],
)
def test_risk(command, risk):
    assert judge(command, Facts(declared=["our-own-lib"]), risk="low").risk == risk


def test_the_host_learns_what_a_command_needs():
    migrate, install, chmod = map(judge, ["python manage.py migrate", "npm ci", "chmod +x a"])
    assert migrate.database and not install.database
    assert "NPM_TOKEN" in install.secrets and "NPM_TOKEN" not in migrate.secrets and not chmod.secrets


def test_facts_name_the_owner_the_venv_and_the_services():
    facts = Facts(user="node", venv="api/env", compose_services=[ComposeService(name="db")])
    for command in ["sudo chown -R node:node dist", "api/env/bin/pip install -e ."]:
        assert judge(command, facts).allowed and not judge(command).allowed
    assert not judge("sudo chown -R node:root dist", facts).allowed
    assert judge("docker compose up -d db", facts).allowed
    assert "declares no service `cache`" in judge("docker compose up -d db cache", facts).reason


def test_folder_and_variables():
    assert judge("npm ci", cwd="web", env={"CI": "true"}).allowed
    for cwd in ["..", "/etc", ".git", "-C", "$HOME"]:
        assert not judge("npm ci", cwd=cwd).allowed
    assert not judge("chmod +x workflows/ci.yml", cwd=".github").allowed
    for env in [{"LD_PRELOAD": "a.so"}, {"NODE_OPTIONS": "--require ./a"}, {"PATH": "$HOME/go/bin:$PATH"}]:
        assert not judge("npm ci", env=env).allowed


def test_status_and_connect():
    good = [
        *(Status(host=host, port=5432) for host in ("db", "::1", "127.0.0.1", None)),
        *(Status(resource="docker"), Status(resource="container", name="db"), Status(resource="file", path="/app/up")),
        *(Connect(), Connect(host="local"), Connect(config=".devcontainer/devcontainer.json")),
    ]
    bad = [
        *(Status(host=host, port=80) for host in ("-x", "a b", "http://example.com", "")),
        *(Status(resource="service", name="--all"), Status(resource="file", path="$HOME/.ssh/id_rsa")),
        *(Connect(host="-H"), Connect(config="../other.json"), "npm ci"),
    ]
    assert [validate(action).risk for action in good] == ["low"] * len(good)
    assert not [action for action in bad if validate(action).allowed]


def test_a_plan_has_a_verdict_for_each_action_and_a_limit():
    good, bad = Execute(cmd="npm ci"), Execute(cmd="id")
    assert [verdict.allowed for verdict in validate_plan([good, bad])] == [True, False]
    assert all(verdict.allowed for verdict in validate_plan([good] * MAX_PLAN_LENGTH))
    assert [verdict.allowed for verdict in validate_plan([good] * 17)] == [False] * 17


def test_an_exception_is_a_refusal(monkeypatch):
    monkeypatch.setattr("agent.knowledge.is_known", lambda kind, name: 1 / 0)
    assert "ZeroDivisionError" in judge("pip install requests").reason


@quick
@given(st.sampled_from(list(Slot)), awkward_text)
def test_a_slot_value_is_one_word_and_no_option(slot, value):
    if fits(slot, value):
        assert split(join(["x", value])) == ("x", value)
        assert not value.startswith("-")
        assert slot not in PATH_SLOTS or not posixpath.normpath(value).startswith(("../", "/etc/", ".git/"))


@quick
@given(st.sampled_from(EXAMPLES), st.integers(0, 9), st.from_regex(r"--zz[a-z=/]{0,5}", fullmatch=True))
def test_no_rule_takes_an_unknown_option(command, place, option):
    argv = shlex.split(command)
    argv.insert(place, option)
    assert not judge(shlex.join(argv)).allowed


@quick
@given(st.sampled_from(EXAMPLES), awkward_text)
def test_any_text_gets_a_verdict_that_shows_exactly_what_would_run(command, tail):
    verdict = judge(f"{command} {tail}")
    assert "could not judge" not in verdict.reason and verdict.reason.isprintable()
    if verdict.allowed:
        assert judge(join(verdict.argv)) == verdict
