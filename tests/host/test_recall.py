import json
import shutil

import pytest

STEP = 'test -d out || { echo "error: out is absent after $RANDOM ms"; exit 1; }'
FIXES = ".devcontainer/fixes.json"


@pytest.fixture
def proven(bench):
    """The fix has worked once, and the failure is back."""
    evidence = [{"line": 1, "text": "error: out is absent after 7 ms"}]
    assert bench.repair(STEP, {"absent": bench.answer("mkdir -p out", evidence=evidence)}).outcome == "fixed"
    (bench.workspace / "out").rmdir()
    return bench


def team_file(bench, *actions, save=str):
    text = json.dumps({"version": 1, "fixes": [{"log_contains": ["out is absent"], "actions": actions}]}, indent=1)
    bench.write(FIXES, save(text))


def test_a_proven_fix_comes_back_without_the_model(proven):
    report = proven.repair(STEP, {})
    assert (report.outcome, report.diagnoses[0].model, proven.diagnoser.requests) == ("fixed", "recall", [])


def test_it_still_needs_approval_and_the_policy(proven):
    assert proven.repair(STEP, {}, yes=False).outcome == "declined"
    proven.write(".devcontainer/security.json", '{"blacklist": ["mkdir"]}')
    assert proven.repair(STEP, {}).outcome == "not_fixed" and proven.diagnoser.requests


def test_it_is_not_offered_for_another_step_or_in_another_workspace(proven):
    assert proven.repair(f"true; {STEP}", {}).outcome == "not_fixed"
    proven.workspace = shutil.copytree(proven.workspace, proven.workspace.with_name("project2"))
    assert proven.repair(STEP, {}).outcome == "not_fixed"


@pytest.mark.parametrize("save", [str, lambda text: "\ufeff// ours\r\n" + text.replace("\n", "\r\n")])
def test_a_teams_fix_counts_only_while_it_is_trusted(bench, save):
    team_file(bench, "mkdir -p out", save=save)
    assert bench.repair(STEP, {}).outcome == "not_fixed" and "not trusted" in bench.seen("notice")[0].text
    assert "may propose: mkdir -p out" in bench.cli("trust").stdout
    assert bench.repair(STEP, {}).outcome == "fixed"


def test_trust_does_not_get_a_fix_past_the_validator(bench):
    team_file(bench, "touch out")
    bench.cli("trust")
    assert bench.repair(STEP, {}).outcome == "not_fixed" and not (bench.workspace / "out").exists()


def test_the_model_is_asked_when_a_known_fix_does_not_help(bench):
    team_file(bench, "mkdir -p other")
    bench.cli("trust")
    report = bench.repair(STEP, {"absent": bench.answer("mkdir -p out")})
    assert (report.outcome, [each.helped for each in report.tried]) == ("fixed", [False, True])


def test_saved_fixes_serve_a_teammate(proven, monkeypatch, tmp_path):
    assert [proven.cli("history", "--save-fixes").stdout[:7] for _ in range(2)] == ["Added 1", "No fix "]
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "teammate"))
    proven.cli("trust")
    assert proven.repair(STEP, {}).outcome == "fixed"


@pytest.mark.parametrize("text", ["", "[]", '{"version": 2, "fixes": []}', '{"version": 1, "fixes": [{}]}', "[" * 5000])
def test_a_broken_file_is_named(bench, text):
    bench.write(FIXES, text)
    done = bench.cli("trust")
    assert done.returncode == 2 and FIXES in done.stderr
