import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
import pytest

from agent.api import LocalDiagnoser
from agent.core.errors import ModelError
from agent.core.types import DiagnoseRequest

LOG = "sh: 1: ./setup.sh: Permission denied"


@pytest.fixture(params=["openai", "ollama"])
def named(request, script, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", script.url)
    return lambda name: LocalDiagnoser(f"ollama:{name}" if request.param == "ollama" else f"{script.url}#{name}")


def test_only_a_model_that_is_not_ours_gets_instructions(named, script):
    named("devcontainer-agent:cpu").diagnose(DiagnoseRequest(LOG))
    named("other:8b").diagnose(DiagnoseRequest(LOG))
    ours, other = script.requests
    assert [message["role"] for message in ours["messages"]] == ["user"]
    assert [message["role"] for message in other["messages"]] == ["system", "user"]
    assert other["model"] == "other:8b"
    schema = ours.get("format") or ours["response_format"]["json_schema"]["schema"]
    assert "not_executable" in schema["properties"]["cause"]["enum"]


@pytest.mark.parametrize(
    ("logprob", "confidence", "acts"), [(-0.05, 0.905, True), (-1, 0.135, False), (None, 0.5, True)]
)
def test_confidence_is_the_probability_of_the_cause(named, script, logprob, confidence, acts):
    script.logprob = logprob
    diagnosis = named("devcontainer-agent").diagnose(DiagnoseRequest(LOG))
    assert (diagnosis.confidence, bool(diagnosis.actions)) == (confidence, acts)


def test_a_model_that_only_reasons_is_an_error_and_not_an_unknown_cause(named):
    with pytest.raises(ModelError, match="if the model reasons first"):
        named("other:8b").diagnose(DiagnoseRequest("error: THINK"))


def test_without_the_unix_modules_diagnose_works_and_the_rest_points_to_wsl(script):
    def run(*words):
        hide = "import sys; sys.modules.update(pwd=None, fcntl=None, termios=None)"
        argv = [sys.executable, "-c", f"{hide}; from agent.frontends.cli.start import main; main()", *words]
        return subprocess.run(argv, input=LOG, capture_output=True, text=True)

    assert "diagnose" in run("--help").stdout
    assert run("diagnose", "--model", script.url).stdout.startswith("not_executable")
    done = run("run", "--", "true")
    assert done.returncode == 2 and "WSL" in done.stderr and "Traceback" not in done.stderr


def test_a_server_that_is_down_is_named(monkeypatch):
    with socket.socket() as closed:  # bound, so that the port stays ours, and not listening
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv("OLLAMA_HOST", address)
        for model in ("ollama:any", f"http://{address}"):
            with pytest.raises(ModelError, match=f"cannot reach .*{address}"):
                LocalDiagnoser(model).diagnose(DiagnoseRequest(LOG))


def test_credentials_reach_the_server_and_not_the_diagnosis(script, monkeypatch):
    assert LocalDiagnoser(script.url.replace("//", "//me:hunter2@")).diagnose(DiagnoseRequest(LOG)).model == script.url
    monkeypatch.setenv("DEVCONTAINER_AGENT_API_KEY", "a-key")
    LocalDiagnoser(f"{script.url}/v1/").diagnose(DiagnoseRequest(LOG))
    assert [each["authorization"] for each in script.requests] == ["Basic bWU6aHVudGVyMg==", "Bearer a-key"]
    assert {each["path"] for each in script.requests} == {"/v1/chat/completions"}


@pytest.fixture
def gguf(real_model):
    from agent.model.adapters import find_adapter
    from agent.model.store import gguf_path

    return gguf_path(find_adapter(real_model))


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def started(argv, health, until, **options):
    def is_up():
        assert server.poll() is None
        with suppress(httpx.TransportError):
            return httpx.get(health, trust_env=False).is_success

    with subprocess.Popen(argv, **options) as server:
        try:
            until(is_up, 120)
            yield
        finally:
            server.terminate()
            with suppress(subprocess.TimeoutExpired):
                server.wait(10)
            server.kill()  # llama-server first finishes the prompt that it is reading.


@pytest.mark.model
@pytest.mark.skipif(not shutil.which("llama-server"), reason="needs llama-server")
def test_a_real_llama_server(gguf, port, until):
    argv = ["llama-server", "-m", gguf, "--host", "127.0.0.1", "--port", str(port), "-c", "2048", "-np", "1"]
    argv += ["--threads", "1"]  # Its threads spin, and on a busy machine they starve each other for minutes.
    with started(argv, f"http://127.0.0.1:{port}/health", until):
        diagnosis = LocalDiagnoser(f"http://127.0.0.1:{port}").diagnose(DiagnoseRequest(LOG))
    assert diagnosis.cause == "not_executable"
    assert diagnosis.confidence != 0.5  # It was measured.


@pytest.mark.parametrize("folder", ["", "/cache/models/"])
def test_our_model_is_known_by_its_file_name(script, folder):
    from agent.model.adapters import find_adapter
    from agent.model.store import gguf_path

    LocalDiagnoser(f"{script.url}#{folder}{gguf_path(find_adapter(None)).name}").diagnose(DiagnoseRequest(LOG))
    assert [message["role"] for message in script.requests[0]["messages"]] == ["user"]


@pytest.mark.model
@pytest.mark.skipif(not shutil.which("ollama"), reason="needs ollama")
def test_a_real_ollama_server(gguf, port, until, tmp_path, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{port}")
    environment = {name: os.environ[name] for name in ("PATH", "OLLAMA_HOST")}
    environment |= {"HOME": str(tmp_path), "OLLAMA_NO_CLOUD": "1"}
    (tmp_path / "Modelfile").write_text(f"FROM {gguf}\nPARAMETER num_thread 1\n")
    with started(["ollama", "serve"], f"http://127.0.0.1:{port}", until, env=environment):
        subprocess.run(["ollama", "create", "devcontainer-agent"], cwd=tmp_path, env=environment, check=True)
        diagnosis = LocalDiagnoser("ollama:devcontainer-agent").diagnose(DiagnoseRequest(LOG))
    shutil.rmtree(tmp_path / ".ollama")
    assert diagnosis.cause == "not_executable"
    assert diagnosis.confidence != 0.5
