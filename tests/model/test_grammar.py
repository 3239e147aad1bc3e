import json
import shlex
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent import Facts
from agent.core.actions import parse_action
from agent.core.types import CAUSES
from agent.diagnosis.answers import question_for
from agent.diagnosis.logs.distil import distil
from agent.diagnosis.prompt import build_prompt
from agent.model.adapters import PROMPT_FORMAT
from agent.model.grammar import Node, Position, either, sequence

seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)
# So few letters that choices often share a beginning, or are each other's. Two of them share a first byte.
choices = st.lists(st.text("abéè", min_size=1, max_size=3), min_size=1, max_size=3)
options = st.lists(st.lists(choices, min_size=1, max_size=3), min_size=1, max_size=3)


def built(options):
    """A grammar's start, and every text of its language."""
    end = Node()
    start = either(lambda: [sequence([choice.copy for choice in option], end) for option in options])
    return Position.at(start), {"".join(parts).encode() for option in options for parts in product(*option)}


@seeded
@given(options, st.text("abéè", min_size=1, max_size=5).map(str.encode))
def test_a_grammar_allows_its_language_and_nothing_else(options, other):
    start, language = built(options)
    assert all(start.after(text).finished for text in language)
    position = start.after(other)
    assert bool(position) == any(text.startswith(other) for text in language)
    assert bool(position and position.finished) == (other in language)


@seeded
@given(options, st.integers(1, 4))
def test_it_does_not_matter_how_a_text_is_cut_into_tokens(options, size):
    start, language = built(options)
    for text in language:
        position = start
        for at in range(0, len(text), size):
            position = position.after(text[at : at + size])
        assert position.finished


@seeded
@given(options)
def test_forced_text_is_all_that_every_text_shares_and_openings_are_the_choice_after_it(options):
    start, language = built(options)
    forced, position = start.forced()
    assert all(text.startswith(forced) for text in language)
    following = {text[len(forced)] for text in language if text != forced}
    assert sorted(opening[0] for opening in position.openings()) == sorted(following)
    assert forced in language or len(following) > 1


def walk(grammar, chance):
    """A text that a model which knows nothing might write."""
    text, position = b"", Position.at(grammar)
    while not position.finished:
        piece = chance.choice(sorted(position.openings()))
        text, position = text + piece, position.after(piece)
    return text.decode()


NAMES = ["shop", "café", "my app", 'a"b', "a\\b", "it's", "$(id)", "a;b", "-rf", "..", "日本"]
LOG = """\
Error: EACCES: permission denied, mkdir '/workspaces/{0}/node_modules/{1}'
sh: 1: ./{1}.sh: Permission denied
ModuleNotFoundError: No module named '{1}'
connect ECONNREFUSED {0}:6543"""


@seeded
@given(st.sampled_from(NAMES), st.sampled_from(NAMES), st.booleans(), st.randoms(use_true_random=True))
def test_every_answer_that_a_log_allows_is_well_formed(first, second, with_facts, chance):
    log = LOG.format(first, second)
    facts = Facts(files=[f"{second}/requirements.txt", ".env.example"], compose_services=[{"name": "db"}])
    prompt = build_prompt(distil(log), "pip install -r requirements.txt", facts if with_facts else None)
    question = question_for(prompt, PROMPT_FORMAT)
    for _ in range(10):
        opening = walk(question.causes, chance)
        answer = json.loads(opening + walk(question.plans(opening), chance))
        assert answer["cause"] in CAUSES
        assert not (answer["actions"] and answer.get("retry"))
        for action in map(parse_action, answer["actions"]):
            if action.type == "ahp://execute":
                words = shlex.shlex(action.cmd, posix=True, punctuation_chars=True)
                assert not {";", "(", ")", "|", "&"} & set(words)  # A value from the log stays one word.


def may_write(command, log, facts=None, cwd=None):
    plans = question_for(build_prompt(distil(log), None, facts), PROMPT_FORMAT).plans('{"cause":"missing_file')
    folder = f'"cwd":"{cwd}",' if cwd else ""
    plan = '","actions":[{"type":"ahp://execute",' + folder + '"cmd":' + json.dumps(command) + "}]}"
    return Position.at(plans).after(plan.encode()) is not None


def test_a_missing_file_is_never_made_as_a_folder():
    log = "Error: ENOENT: no such file or directory, open 'settings/app.toml'"
    assert may_write("mkdir -p settings", log)
    assert not may_write("mkdir -p settings/app.toml", log)


@pytest.mark.parametrize(("port", "allowed"), [(5432, True), (3306, False), (6379, False)])
def test_a_refused_port_starts_no_other_kind_of_server(port, allowed):
    log = f"Error: connect ECONNREFUSED 127.0.0.1:{port}"
    assert may_write("sudo service postgresql start", log, Facts(system_services=["postgresql"])) is allowed


def test_a_command_is_never_run_inside_a_file():
    log = "cannot read yarn.lock or chart.js/package.json; see web"
    assert may_write("npm ci", log, cwd="web") and may_write("npm ci", log, cwd="chart.js")
    assert not any(may_write("npm ci", log, cwd=name) for name in ("yarn.lock", "yarn", "chart.js/package.json"))


def test_the_name_of_a_local_module_is_never_installed_from_the_registry():
    log = "ModuleNotFoundError: No module named 'billing_core'"
    assert may_write("pip install billing-core", log)
    assert not may_write("pip install billing-core", log, Facts(local_modules=["billing_core"]))


@pytest.mark.parametrize("folder", ["node_modules", "web/node_modules", ".venv", "vendor"])
@pytest.mark.parametrize("verb", ["mkdir", "unlink"])
@pytest.mark.parametrize("root", ["/workspaces/kiln/", ""], ids=["absolute", "relative"])
def test_a_denial_inside_an_install_folder_takes_nothing_above_it(root, folder, verb):
    log = f"Error: EACCES: permission denied, {verb} '{root}{folder}/glaze/lib'"
    facts = Facts(workspace="/workspaces/kiln")
    assert may_write(f"sudo chown -R $USER {root}{folder}", log, facts)
    for wider in (".", "/workspaces/kiln", f"{root}web"):
        assert not may_write(f"sudo chown -R $USER {wider}", log, facts)


@pytest.mark.parametrize(
    "log",
    [
        "Error: EACCES: permission denied, mkdir '/workspaces/kiln/node_modules'",
        "Error: EACCES: permission denied, mkdir '/workspaces/kiln/my_vendor/glaze'",
        "/workspaces/kiln/node_modules/glaze/cli.js:12: permission denied, open '/workspaces/kiln/report.txt'",
    ],
    ids=["the folder itself", "a like name", "only the tool lies there"],
)
def test_any_other_denial_may_take_the_workspace(log):
    assert may_write("sudo chown -R $USER /workspaces/kiln", log, Facts(workspace="/workspaces/kiln"))


def test_another_system_s_package_manager_is_offered_only_where_the_failure_may_be_on_that_system():
    log, debian = "sh: 1: jq: not found", Facts(package_manager="apt")
    assert may_write("sudo apt-get install -y jq", log, debian)
    for command in ("sudo apk add jq", "sudo apk update", "sudo dnf install -y jq", "brew install jq"):
        assert may_write(command, log)
        assert not may_write(command, log, debian)
    assert may_write("sudo apk add jq", f"$ apk add curl\n{log}", debian)
    assert may_write("sudo apk add jq", f"#7 0.31 {log}\nprocess did not complete successfully: exit code: 127", debian)
