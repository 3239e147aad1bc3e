import json
import subprocess
import sys
import threading
import tracemalloc
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from agent import diagnose


class ScriptedModel(ThreadingHTTPServer):
    """An OpenAI-compatible server that says what it is told to, and keeps the last prompt."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}#devcontainer-agent"
        self.prompt = None
        self.says("permission_denied")

    def says(self, cause, *actions, **more):
        actions = [{"type": "ahp://execute", "cmd": one} if isinstance(one, str) else one for one in actions]
        self.text = json.dumps({"cause": cause, "actions": actions, **more})

    def diagnose(self, log, **options):
        return diagnose(log, model=self.url, **options)

    def cli(self, *words, **options):
        command = [sys.executable, "-m", "agent", "diagnose", "--model", self.url, *map(str, words)]
        return subprocess.run(command, capture_output=True, timeout=120, **options)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.prompt = request["messages"][-1]["content"]
        text = self.server.text(self.server.prompt) if callable(self.server.text) else self.server.text
        body = json.dumps({"choices": [{"message": {"content": text}}]}).encode()
        self.send_response(200)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def _model_server():
    with ScriptedModel() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def scripted(_model_server):
    _model_server.prompt = None
    _model_server.says("permission_denied")
    return _model_server


@pytest.fixture
def peak_memory(scripted):
    """The most bytes that diagnosing a log holds at once."""

    def measure(path):
        tracemalloc.start()
        try:
            scripted.diagnose(path)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    return measure
