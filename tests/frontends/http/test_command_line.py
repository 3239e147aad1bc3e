import io
import json

import pytest

from agent.api import LocalDiagnoser
from agent.core.types import DiagnoseRequest
from agent.frontends.common.diagnoser import MAX_SENT_BYTES, open_diagnoser

LOG = "sh: 1: ./setup.sh: Permission denied\n"
ANSWERED = 'agent_requests_total{route="/private/diagnose",status="200"}'


@pytest.fixture(autouse=True)
def same_user(service, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(service.state.parent))


def test_a_service_gives_what_this_process_would(service, script, tmp_path, monkeypatch):
    monkeypatch.setenv("DEPLOY_TOKEN", "correcthorsebattery")
    script.plan = [{"type": "ahp://execute", "cmd": "sudo apt-get install -y jq"}]
    (tmp_path / ".devcontainer").mkdir()
    (tmp_path / ".devcontainer/devcontainer.json").write_text('{"build": {"dockerfile": "Dockerfile"}}')
    (tmp_path / ".devcontainer/Dockerfile").write_text("FROM debian:12\n")
    log = tmp_path / "log"
    log.write_text("error: jq: command not found, with correcthorsebattery\r\n", encoding="utf-16")
    before = service.metric(ANSWERED)
    served = open_diagnoser(script.url).diagnose(DiagnoseRequest(log, command="./setup.sh", workspace=str(tmp_path)))
    assert service.metric(ANSWERED) == before + 1
    assert served == LocalDiagnoser(script.url).diagnose(
        DiagnoseRequest(log, command="./setup.sh", workspace=str(tmp_path))
    )
    assert script.requests[-2]["messages"] == script.requests[-1]["messages"]
    assert "jq" in served.patch
    assert "correcthorsebattery" not in served.model_dump_json()


def test_a_large_piped_log_is_read_here_and_whole(service, script):
    lines = MAX_SENT_BYTES // 100 + 1
    before = service.metric(ANSWERED)
    diagnosis = open_diagnoser(script.url).diagnose(
        DiagnoseRequest(io.BytesIO((b"." * 99 + b"\n") * lines + LOG.encode()))
    )
    assert diagnosis.evidence[0].line == lines + 1
    assert service.metric(ANSWERED) == before


def test_another_model_or_release_is_not_used(script, monkeypatch):
    assert not isinstance(open_diagnoser(script.url), LocalDiagnoser)
    assert isinstance(open_diagnoser(None), LocalDiagnoser)
    monkeypatch.setattr("agent.frontends.common.services.__version__", "0.0.1")
    assert isinstance(open_diagnoser(script.url), LocalDiagnoser)


def test_a_killed_service_leaves_no_worker_and_is_not_used(serving, script, monkeypatch, until):
    with serving("--model", script.url) as doomed:
        monkeypatch.setenv("XDG_STATE_HOME", str(doomed.state.parent))
        opened, [worker] = open_diagnoser(script.url), doomed.children()
        doomed.process.kill()
    assert opened.diagnose(DiagnoseRequest(LOG)).cause == "not_executable"
    assert isinstance(open_diagnoser(script.url), LocalDiagnoser)
    until(lambda: not worker.is_running() or worker.status() == "zombie")


def test_run_repairs_through_the_service(service, script, tmp_path):
    (tmp_path / "setup.sh").write_text("#!/bin/sh\n")
    before = service.metric(ANSWERED)
    result = service.cli("run", "--yes", "--json", "--model", script.url, "--", "./setup.sh", cwd=tmp_path, input="")
    assert json.loads(result.stdout)["outcome"] == "fixed"
    assert service.metric(ANSWERED) == before + 1
