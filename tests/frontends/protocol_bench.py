"""A workspace, stand-in programs and a scripted model server, for the installed command to run against."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil

COMMAND = str(Path(sysconfig.get_path("scripts"), "devcontainer-agent"))
SECRET = "quince-and-medlar-1729"
SLEEPER = "echo $$ > pid; echo started; exec sleep 300"


class Bench:
    """The model gives the first of `answers` whose key is in its prompt, once `may_answer` is set."""

    def __init__(self, root):
        self.workspace, self.bin, self.far = root / "my project", root / "bin", root / "far away"
        self.answers, self.may_answer, self.asked = {}, threading.Event(), threading.Event()
        self.env = {
            "PATH": f"{self.bin}:{os.environ['PATH']}",
            "HOME": str(root),
            "XDG_STATE_HOME": str(root / "state"),
            "DEPLOY_TOKEN": SECRET,
        }
        self.reset()

    def reset(self):
        self.answers.clear()
        self.asked.clear()
        self.may_answer.set()
        for folder in (self.workspace, self.bin, self.far):
            folder.mkdir(exist_ok=True)
            for entry in folder.iterdir():
                shutil.rmtree(entry) if entry.is_dir() and not entry.is_symlink() else entry.unlink()
        self.program("docker", "echo 'Cannot connect to the Docker daemon' >&2; exit 1")  # never the machine's own
        return self

    def write(self, name, text):
        path = self.workspace / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def program(self, name, script):
        (self.bin / name).write_text(f"#!/bin/sh\necho \"{name} $*\" >> '{self.bin}/calls'\n{script}\n")
        (self.bin / name).chmod(0o755)

    @property
    def calls(self):
        return (self.bin / "calls").read_text().splitlines() if (self.bin / "calls").exists() else []

    def answer(self, needle, cause, *commands):
        actions = [{"type": "ahp://execute", "cmd": command} for command in commands]
        self.answers[needle] = {"cause": cause, "actions": actions}

    def broken_script(self):
        self.answer("Permission denied", "not_executable", "chmod +x setup.sh")
        return self.write("setup.sh", "#!/bin/sh\necho $DEPLOY_TOKEN\ntouch done\n")

    def sleeper(self):
        path = self.workspace / "pid"
        return int(until(lambda: path.exists() and path.read_text().strip()))

    @contextmanager
    def model(self):
        bench = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                prompt = json.loads(self.rfile.read(int(self.headers["content-length"])))["messages"][-1]["content"]
                bench.asked.set()
                bench.may_answer.wait(60)
                answer = next((each for key, each in bench.answers.items() if key in prompt), {"cause": "unknown"})
                body = json.dumps({"choices": [{"message": {"content": json.dumps(answer)}}]}).encode()
                self.send_response(200)
                self.send_header("content-length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
            threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
            try:
                yield f"http://127.0.0.1:{server.server_port}#script"
            finally:
                server.shutdown()

    @contextmanager
    def raw(self, *words):
        """The command, spoken to line by line. Its Python writes to descriptor 1 at each import, as a C library may."""
        noisy = (
            "import os, sys; from agent.frontends.cli.start import main\n"
            "sys.addaudithook(lambda event, args: event == 'import' and args[0] == 'agent.host.host'"
            " and os.write(1, b'noise\\n')); main()"
        )
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(
            [sys.executable, "-c", noisy, *words], cwd=self.workspace, env=self.env, **pipes
        ) as child:
            try:
                yield Raw(child)
            finally:
                child.kill()

    def without(self, extra):
        hide = f"import sys; sys.modules[{extra!r}] = None; from agent.frontends.cli.start import main; main()"
        argv = [sys.executable, "-c", hide, extra]
        return subprocess.run(argv, cwd=self.workspace, env=self.env, capture_output=True, text=True, input="")


class Raw:
    def __init__(self, child):
        self.child = child

    def send(self, message):
        line = message if isinstance(message, bytes) else json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.child.stdin.write(line + b"\r\n")
        self.child.stdin.flush()

    def ask(self, message):
        self.send(message)
        while "method" in (reply := json.loads(self.child.stdout.readline())):
            pass
        return reply

    def survives_malformed_messages(self):
        assert self.ask(b"{not json")["error"]["code"] == -32700
        assert self.ask(b"\xff\xfe" + b"[" * 100_000)["error"]["code"] == -32700
        assert self.ask(b"[]")["error"]["code"] == -32600
        assert self.ask({"id": 70, "method": 5})["id"] == 70
        assert "32 MB" in self.ask(b"x" * (33 << 20))["error"]["message"]
        assert self.ask({"id": 71, "method": "no/such", "params": {}})["error"]["code"] == -32601

    def ends_cleanly(self):
        """Gives the standard error."""
        assert self.child.wait(30) == 0
        assert all(json.loads(line)["jsonrpc"] == "2.0" for line in self.child.stdout)
        errors = self.child.stderr.read().decode()
        assert "Traceback" not in errors, errors
        return errors


def until(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
