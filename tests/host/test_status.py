import glob
import os
import shutil
import socket
import subprocess
import tempfile
import threading

import pytest

POSTGRES = next(iter(sorted(glob.glob("/usr/lib/postgresql/*/bin"))), None)


def status(bench, **fields):
    return bench.perform({"type": "status", **fields}, yes=False)


def test_a_port_is_waited_for(bench):
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        port = server.getsockname()[1]
        assert status(bench, port=port).ready is False
        assert status(bench, port=port, ready=False).ok
        assert status(bench, port=port, timeout=0.1).state == "failed"
        threading.Timer(0.2, server.listen).start()
        assert status(bench, port=port, ready=True).ready
        assert port in status(bench, resource="system").details["ports"]


def test_only_loopback_and_declared_hosts_are_contacted(bench, monkeypatch):
    contacted = []
    monkeypatch.setattr("agent.host.status.port_problem", lambda _, host, *rest: contacted.append(host))
    bench.write("compose.yaml", "services: {db: {image: postgres}, far.invalid: {image: x}}")
    states = [status(bench, host=host, port=1).state for host in ("db", "::1", "cache", "far.invalid")]
    assert (states, contacted) == (["done", "done", "blocked", "blocked"], ["db", "::1"])


def test_a_file_and_the_requirements(bench):
    assert not status(bench, resource="file", path="requirements.txt").ready
    bench.write("requirements.txt", "Django>=5\n")
    assert status(bench, resource="file", path="requirements.txt").ready
    [django] = status(bench, resource="requirements").details["requirements"]
    assert (django["name"].lower(), django["specifier"], django["file"]) == ("django", ">=5", "requirements.txt")


@pytest.mark.parametrize(
    ("state", "ready"),
    [
        ('{"Status":"running"}', True),
        ('{"Status":"running","Health":{"Status":"starting"}}', False),
        ('{"Status":"running","Health":{"Status":"healthy"}}', True),
        ('{"Status":"running","Health":{"Status":""}}', True),
        ('{"Status":"exited"}', False),
    ],
)
def test_a_container_is_ready_when_it_runs_and_is_healthy(bench, state, ready):
    bench.program("docker", f"case \"$*\" in compose*app-db) echo c0ffee;; *c0ffee) echo '{state}';; *) exit 1;; esac")
    assert status(bench, resource="container", name="app-db").ready is ready
    assert status(bench, resource="service", name="app-db").ready is ready


def test_docker_says_why_it_is_not_ready(bench):
    assert "Cannot connect" in status(bench, resource="docker").reason
    bench.program("docker", "echo 27.1.0")
    assert status(bench, resource="docker").details == {"version": "27.1.0"}


@pytest.mark.skipif(not shutil.which("redis-server"), reason="Redis is not installed")
def test_real_redis(bench):
    port = bench.free_port()
    argv = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", "", "--requirepass", "test"]
    with subprocess.Popen(argv, cwd=bench.workspace, stdout=subprocess.DEVNULL) as server:
        try:
            assert status(bench, port=port, name="redis", ready=True).ready
        finally:
            server.terminate()


@pytest.mark.skipif(not POSTGRES, reason="PostgreSQL is not installed")
def test_real_postgres_with_an_open_port_is_not_ready_until_it_takes_connections(bench):
    port, user = bench.free_port(), "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as data:
        if user:
            shutil.chown(data, user)
        quietly = {"user": user, "cwd": data, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run([f"{POSTGRES}/initdb", "--no-sync", "-A", "trust", data], check=True, **quietly)
        subprocess.run(["touch", "standby.signal"], check=True, **quietly)  # it stays in recovery until promoted
        settings = ["-h", "127.0.0.1", "-p", str(port), "-k", "", "-F", "-c", "hot_standby=off"]
        with subprocess.Popen([f"{POSTGRES}/postgres", "-D", data, *settings], **quietly) as server:
            try:
                bench.until(lambda: "starting up" in status(bench, port=port, name="postgresql").reason)
                subprocess.run([f"{POSTGRES}/pg_ctl", "promote", "-W", "-D", data], check=True, **quietly)
                assert status(bench, port=port, name="postgresql", ready=True).ready
            finally:
                server.terminate()
