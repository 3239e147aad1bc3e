import json
import os
import pty
import select
import shutil
import subprocess
from functools import partial

import ollama
import openai
import pytest

from agent import Diagnosis

MODEL = "devcontainer-agent"
LOG = "sh: 1: ./setup.sh: Permission denied"
needs_ollama = pytest.mark.skipif(not shutil.which("ollama"), reason="needs the ollama command")


@pytest.fixture
def client(service):
    return ollama.Client(service.url, trust_env=False)


@pytest.fixture
def environment(service, tmp_path):
    return {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "OLLAMA_HOST": service.url, "TERM": "xterm"}


def test_the_python_client_streaming_or_not(client):
    history = [{"role": "user", "content": "older"}, {"role": "assistant", "content": "{}"}]
    messages = [*history, {"role": "user", "content": LOG}]
    texts = {
        client.chat(MODEL, messages).message.content,
        "".join(part.message.content for part in client.chat(MODEL, messages, stream=True)),
        client.generate(f"{MODEL}:latest", LOG).response,
        "".join(part.response for part in client.generate(MODEL, LOG, stream=True)),
    }
    [text] = texts
    assert Diagnosis.model_validate_json(text).evidence[0].text == LOG
    assert client.list().models[0].model == client.ps().models[0].model == f"{MODEL}:latest"
    assert client.show(MODEL).capabilities == ["completion"]
    with pytest.raises(ollama.ResponseError, match="has only devcontainer-agent:latest"):
        client.generate("llama3", LOG)


@pytest.mark.parametrize("headers", [{}, {"content-type": "application/x-www-form-urlencoded"}])
def test_json_needs_no_content_type(service, headers):
    request = {"model": MODEL, "messages": [{"role": "user", "content": LOG}], "stream": False}
    answer = service.http.post("/api/chat", content=json.dumps(request), headers=headers).json()
    assert json.loads(answer["message"]["content"])["cause"] == "not_executable"


@needs_ollama
def test_the_ollama_command(service, environment):
    def run(*words, piped=""):
        done = subprocess.run(["ollama", *words], env=environment, input=piped, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert json.loads(run("run", "--nowordwrap", MODEL, LOG))["cause"] == "not_executable"
    assert f"{MODEL}:latest" in run("list")
    assert "completion" in run("show", MODEL)
    assert MODEL in run("ps")
    run("stop", MODEL)
    assert MODEL not in run("ps")
    assert not service.children()
    assert json.loads(run("run", "--nowordwrap", MODEL, piped=LOG))["evidence"][0]["text"].strip() == LOG


@needs_ollama
def test_the_ollama_command_on_a_terminal(environment):
    ours, theirs = pty.openpty()

    def read_until(words):
        seen = b""
        while words not in seen:
            assert select.select([ours], [], [], 60)[0], seen
            seen += os.read(ours, 4096)
        return seen

    process = subprocess.Popen(["ollama", "run", MODEL], env=environment, stdin=theirs, stdout=theirs, stderr=theirs)
    try:
        read_until(b"Send a message")
        os.write(ours, LOG.encode() + b"\r")
        assert b"not_executable" in read_until(b"rejected")
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def test_openais_client_streaming_or_not(service):
    client = openai.OpenAI(
        base_url=f"{service.url}/v1", api_key="unused", http_client=openai.DefaultHttpxClient(trust_env=False)
    )
    ask = partial(client.chat.completions.create, model=next(iter(client.models.list())).id)
    whole = ask(messages=[{"role": "user", "content": [{"type": "text", "text": LOG}]}]).choices[0].message.content
    parts = ask(messages=[{"role": "user", "content": LOG}], stream=True)
    assert whole == "".join(part.choices[0].delta.content for part in parts)
    assert Diagnosis.model_validate_json(whole).evidence[0].text == LOG
    with pytest.raises(openai.BadRequestError, match="role `user`"):
        ask(messages=[])
