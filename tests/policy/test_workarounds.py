import pytest

from agent.core.actions import Execute, render_action
from agent.core.types import Facts
from agent.policy.validator import validate, validate_plan
from agent.policy.workarounds import workarounds

FOUND = {"requirements": ["requirements/dev.txt", "-x.txt"], "folders": ["web", "../other"], "venvs": ["env"]}


@pytest.mark.parametrize(
    ("step", "stand_in", "risk"),
    [
        ("pytest -q 'a b'", "PYTHONPATH=src pytest -q 'a b'", "low"),
        ("black .", "PATH=$HOME/.local/bin:$PATH black .", "low"),
        ("npm ci", "npm ci --legacy-peer-deps", "low"),
        ("npm ci", "npm install", "elevated"),
        ("pnpm i", "pnpm i --no-frozen-lockfile", "elevated"),
        ("yarn", "yarn --ignore-engines", "low"),
        ("sudo apt install jq", "sudo apt install jq -y", "elevated"),
        ("sudo apt-get purge jq", "sudo apt-get purge jq -y", "manual"),
        ("./manage.py collectstatic", "./manage.py collectstatic --noinput", "elevated"),
        ("python manage.py flush", "python manage.py flush --noinput", "manual"),
        ("pip install x", "pip install x --user", "low"),
        ("pip install -r requirements.txt", "pip install -r requirements/dev.txt", "low"),
        ("python3 -m pip install x", ".venv/bin/pip install x", "low"),
        ("pip3 install x", "env/bin/pip install x", "low"),
        ("python app.py", "python3 app.py", "low"),
        ("docker pull mysql", "docker pull --platform linux/amd64 mysql", "low"),
        ("docker compose -f c.yml exec web ls", "docker compose -f c.yml exec -T web ls", "low"),
        ("docker run --rm -it app", "docker run --rm -i app", "low"),
        ("docker-compose up", "docker compose up", "low"),
        ("apt-get update", "sudo apt-get update", "elevated"),
        ("apt-get install -o a=b x", "sudo apt-get install -o a=b x", "manual"),
        ("npm test", "cd web && npm test", "low"),
        ("make", "cd web && make", "elevated"),
        ("git clean -fdx", "cd web && git clean -fdx", "manual"),
    ],
)
def test_stand_ins_are_offered_and_accepted(step, stand_in, risk):
    offered = {
        render_action(action): validate(action, step=step, facts=Facts(venv="env"))
        for action in workarounds(step, **FOUND)
    }
    assert offered[stand_in].risk == risk
    assert all(verdict.allowed and verdict.rule == "workaround" for verdict in offered.values())
    assert step not in offered and not [line for line in offered if "-x.txt" in line or "../" in line]


@pytest.mark.parametrize(
    "step", ["a && b", "a | b", "a > b", "echo $X", 'echo "$X"', "ls *.py", "A=1 b", "a\nb", "", "sudo", "rm -rf a"]
)
def test_a_step_that_needs_a_shell_or_removes_a_tree_has_none(step):
    assert workarounds(step, **FOUND) == []
    assert not validate(Execute(cmd=step, env={"CI": "true"}, replaces=True), step=step).allowed


@pytest.mark.parametrize(
    ("step", "fields"),
    [
        ("npm test", {"cmd": "git status"}),
        ("npm test", {"cmd": "npm test"}),
        ("npm test", {"cmd": "npm test --legacy-peer-deps"}),
        ("npm test", {"cmd": "sudo npm test"}),
        ("npm test", {"cmd": "npm test", "env": {"NODE_OPTIONS": "--require ./a"}}),
        ("npm test", {"cmd": "npm test", "cwd": "/etc"}),
        ("npm ci", {"cmd": "npm install", "env": {"CI": "true"}}),
        ("pip install x", {"cmd": "/tmp/other/bin/pip install x"}),
        ("pip install -r a.txt", {"cmd": "pip install -r https://example.com/b.txt"}),
        (None, {"cmd": "npm ci --legacy-peer-deps"}),
    ],
)
def test_nothing_else_may_replace_a_step(step, fields):
    assert not validate(Execute(**fields, replaces=True), step=step).allowed


def test_a_plan_has_one_stand_in():
    verdicts = validate_plan(workarounds("npm test")[:2], step="npm test")
    assert [verdict.allowed for verdict in verdicts] == [True, False]
