import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.core.actions import Execute, Status
from agent.policy.security import SECURITY_FILE, parse_policy
from agent.policy.trust import is_trusted, policy_for, trust
from agent.policy.validator import validate


class Workspace:
    def __init__(self, root):
        self.root, self.file = root, root / SECURITY_FILE
        self.file.parent.mkdir(parents=True)

    def write(self, **fields):
        self.file.write_text(json.dumps(fields, indent=2))

    def judge(self, command, step=None, **fields):
        return validate(Execute(cmd=command, **fields), step=step, security=policy_for(self.root))

    def cli(self, *words):
        return subprocess.run([sys.executable, "-m", "agent", *words], cwd=self.root, capture_output=True, text=True)


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    return Workspace(tmp_path / "project")


@pytest.mark.parametrize(
    ("entry", "blocked", "allowed"),
    [
        ("sudo", "sudo apt-get update", "npm ci"),
        ("apt-get install", "sudo apt -y install jq", "sudo apt-get update"),
        ("pip3 install", ".venv/bin/python -m pip install -e .", "pip list"),
        ("python", "python3 -m pip list", "pip list"),
        ("npm install", "npm i", "npm ci"),
        ("sudo docker", "sudo docker ps", "docker ps"),
    ],
)
def test_the_blacklist_holds_for_every_spelling(workspace, entry, blocked, allowed):
    assert workspace.judge(blocked).allowed
    workspace.write(blacklist=[entry])
    assert f"has `{entry}`" in workspace.judge(blocked).reason
    assert workspace.judge(allowed).allowed


def test_patterns_narrow_commands_and_stand_ins(workspace):
    workspace.write(dangerousPatterns=[r"^NPM\s+(?!test)", r"(\d{1,3}\.){3}\d+"])
    assert "matches" in workspace.judge("npm ci").reason
    assert "matches" in workspace.judge("npm install", step="npm ci", replaces=True).reason
    assert workspace.judge("npm test").allowed


def test_a_pattern_that_backtracks_is_given_up(workspace, monkeypatch):
    monkeypatch.setattr("agent.policy.security.MATCH_SECONDS", 0.05)
    workspace.write(dangerousPatterns=[r"(a|aa)+$"])
    assert "too long" in workspace.judge("mkdir -p " + "a" * 200 + "b").reason


def test_a_whitelist_narrows_at_once_and_widens_while_trusted(workspace):
    workspace.write(whitelist=["npm", "pip", "make setup"])
    assert workspace.judge("python3 -m pip list").risk == "low"
    assert "whitelist" in workspace.judge("git status").reason
    assert not workspace.judge("make setup").allowed
    trust(workspace.file)
    risks = [workspace.judge(command).risk for command in ("npm ci", "make setup", "make setup X=1", "npm exec x")]
    assert risks == ["low", "elevated", "manual", "manual"]
    for command in ["make", "sudo make setup", "./make setup", "make setup; id", "make setup F=a/../.git/config"]:
        assert not workspace.judge(command).allowed
    workspace.write(whitelist=["npm", "pip", "make setup", "sh"])
    assert not workspace.judge("make setup").allowed


@pytest.mark.parametrize(
    "command",
    ["rm -rf a", "rm -fR a", "rm a -r", "rm --recursive a", "sudo rm -rf a", "/bin/rm -rf a", "sh -c 'a; rm -rf b'"],
)
def test_no_whitelist_allows_rm_rf(workspace, command):
    workspace.write(whitelist=["rm", "sudo", "sh", command])
    trust(workspace.file)
    assert workspace.judge(command).reason == "a recursive `rm` is always refused"


def test_trust_is_not_shared_by_copy_or_link(workspace, tmp_path):
    workspace.write(whitelist=["make"])
    trust(workspace.file)
    copy = Workspace(tmp_path / "copy")
    copy.write(whitelist=["make"])
    (tmp_path / "linked").mkdir()
    (tmp_path / "linked/.devcontainer").symlink_to(workspace.file.parent)
    (tmp_path / "alias").symlink_to(workspace.root)
    assert [policy_for(tmp_path / name).trusted for name in ("copy", "linked", "alias")] == [False, False, True]


def test_a_file_as_editors_save_it(workspace):
    workspace.file.write_bytes(
        b'\xef\xbb\xbf// ours\r\n{\r\n\r\n "version": "1.0",\r\n "blacklist": ["git",],\r\n}\r\n'
    )
    assert workspace.judge("npm ci").allowed and "blacklist" in workspace.judge("git status").reason


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (b"", 1, "not valid JSON"),
        (b'{\n "whitelist": [\n  "npm"\n  "pip"]}', 4, "not valid JSON"),
        (b"[]", 1, "one JSON object"),
        (b'{\n "blacklst": []}', 2, "`blacklst`"),
        (b'{\n "blacklist": "sudo"}', 2, "list of strings"),
        (b'{\n "whitelist": [""]}', 2, "blank"),
        (b'{"blacklist": ["a"],\n "blacklist": []}', 2, "twice"),
        (b'{\n "version": 2}', 2, "version 2"),
        (b'{"dangerousPatterns": [\n "a",\n "b("]}', 3, "regular expression"),
        (b'{"dangerousPatterns": [\n "((a{999}){999}){999}"]}', 2, "too large"),
        (b'{"dangerousPatterns": ["' + b"(" * 30 + b"a" + b")+" * 30 + b'"]}', 1, "too large"),
        (b'{"dangerousPatterns": [\n "\\bsudo"]}', 2, "backslash"),
        (b'{"dangerousPatterns": [\n "git\\s+push"]}', 2, "backslash"),
        (b'{\n"blacklist": ["\xff"]}', 2, "UTF-8"),
        (b"[" * 5000, 1, "nested"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_broken_file_refuses_everything_and_names_the_line(workspace, content, line, cause):
    workspace.file.write_bytes(content)
    verdict = workspace.judge("npm ci")
    assert not verdict.allowed and f"line {line}:" in verdict.reason and cause in verdict.reason
    assert not validate(Status(port=80), security=policy_for(workspace.root)).allowed
    workspace.write()
    assert workspace.judge("npm ci").allowed


@pytest.mark.parametrize(
    "make", [os.mkfifo, os.mkdir, lambda path: path.symlink_to("gone"), lambda path: path.write_text(" " * 70_000)]
)
def test_what_is_not_a_small_file_refuses_everything(workspace, make):
    make(workspace.file)
    assert "every action is refused" in workspace.judge("npm ci").reason


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from(["whitelist", "blacklist", "dangerousPatterns"]), st.text("a ('\"\\[]{}?*+|)1,", max_size=8))
def test_no_untrusted_entry_crashes_or_widens(key, entry):
    verdict = validate(Execute(cmd="a a"), security=parse_policy(json.dumps({key: [entry]}).encode()))
    assert not verdict.allowed and "could not judge" not in verdict.reason


def test_check(workspace):
    allowed = workspace.cli("check", "--", "npm", "ci", "--ignore-scripts")
    assert allowed.returncode == 0 and allowed.stdout.startswith("allowed (low risk")
    assert workspace.cli("check", "docker rm -f db").returncode == 0
    refused = workspace.cli("check", "--json", "--", "rm", "-rf", "/")
    assert refused.returncode == 1
    assert json.loads(refused.stdout) == {
        "allowed": False, "risk": None, "rule": None, "reason": "a recursive `rm` is always refused",
    }  # fmt: skip
    assert workspace.cli("check").returncode == 2


def test_check_loads_nothing_heavy(workspace):
    command = [sys.executable, "-X", "importtime", "-m", "agent", "check", "pip install requests"]
    imports = subprocess.run(command, cwd=workspace.root, capture_output=True, text=True, check=True).stderr
    loaded = {line.split()[-1] for line in imports.splitlines()}
    assert "agent.policy.table" in loaded and not loaded & {"typer", "pydantic", "numpy", "rich", "json5", "filelock"}


def test_trust_command(workspace):
    assert "has none of" in workspace.cli("trust").stderr
    prompt = workspace.root / ".ai/prompt.md"
    prompt.parent.mkdir()
    prompt.write_text("The database is at db:5432.")
    workspace.file.write_text("{")
    broken = workspace.cli("trust")
    assert broken.returncode == 2 and "line 1" in broken.stderr and not is_trusted(prompt)
    workspace.write(whitelist=["make"])
    assert "start with: make" in workspace.cli("trust").stdout
    assert is_trusted(prompt) and workspace.cli("check", "make").returncode == 0
    prompt.write_text("Changed.")
    status = workspace.cli("trust", "--status")
    assert status.returncode == 1 and "not trusted: .ai/prompt.md" in status.stdout
    assert workspace.cli("trust", "--revoke").returncode == 0 and not is_trusted(workspace.file)


def test_a_damaged_trust_list_trusts_nothing_and_is_kept(workspace, tmp_path):
    workspace.write()
    trust(workspace.file)
    (stored,) = (tmp_path / "state").rglob("trust.json")
    stored.write_text("{")
    assert not is_trusted(workspace.file)
    assert "damaged" in workspace.cli("trust").stderr and stored.read_text() == "{"
