"""What the first release stored opens whole. That release wrote these fixtures, in a workspace at /workspaces/app."""

import json
import shutil
from pathlib import Path

import pytest

from agent.core.folders import state_folder
from agent.host.workflow.file import load_workflow
from agent.model.adapters import find_adapter

STORED = Path(__file__).parent / "fixtures" / "release-1"


@pytest.fixture
def moved_here(bench):
    shutil.copytree(STORED / "workspace", bench.workspace, dirs_exist_ok=True)
    shutil.copytree(STORED / "state", state_folder())
    for name in ("journal.jsonl", "trust.json"):
        path = state_folder() / name
        path.write_text(path.read_text().replace("/workspaces/app", str(bench.workspace)))
    return bench


def test_the_journal_reads_as_it_did(moved_here, monkeypatch):
    monkeypatch.setenv("TZ", "UTC")
    expected = (STORED / "history.txt").read_text().replace("/workspaces/app", str(moved_here.workspace))
    assert moved_here.cli("history").stdout == expected
    stored = (state_folder() / "journal.jsonl").read_text().splitlines()
    assert list(map(json.loads, moved_here.cli("history", "--json").stdout.splitlines())) == list(
        map(json.loads, stored)
    )


def test_its_changes_can_be_undone(moved_here):
    assert moved_here.cli("undo").returncode == 0
    script = moved_here.workspace / "run.sh"
    assert (script.read_bytes(), script.stat().st_mode & 0o111) == (b"#!/bin/sh\r\necho ok\r\n", 0)
    assert (moved_here.workspace / "Dockerfile").read_text() == "FROM debian\n"


def test_its_proven_fixes_can_be_trained_on(moved_here, tmp_path):
    from training.leaks import LeakCheck
    from training.own import read_own

    (tmp_path / "fixes.jsonl").write_text(moved_here.cli("history", "--fixes").stdout)
    [example] = read_own(tmp_path / "fixes.jsonl", LeakCheck([]))
    assert example.cause == "not_executable" and "chmod +x run.sh" in example.plan


def test_the_trust_list_and_the_policy_still_hold(moved_here):
    assert moved_here.cli("trust", "--status").returncode == 0
    allowed = [
        moved_here.cli("check", line).returncode == 0 for line in ("make setup", "docker compose down", "npm i prod")
    ]
    assert allowed == [True, False, False]


def test_the_workflow_keeps_its_steps():
    workflow = load_workflow(STORED / "workspace/.devcontainer/workflow.json")
    assert [step.id for step in workflow.steps] == ["engine", "install", "minimal", "serve"]


def test_the_manifest_keeps_every_field():
    stored = json.loads((STORED / "adapter/manifest.json").read_text())
    assert find_adapter(str(STORED / "adapter")).manifest.model_dump(include=set(stored)) == stored
