"""A `docker` with no engine behind it, for the real Dev Containers CLI to drive.

Its one container is a folder under $ENGINE, with its own home, /etc and /var; what runs "in" it runs on this machine
with IN_CONTAINER set. Files in $ENGINE set the scene: `stopped`, `context`, and `fails-VERB` with what VERB prints.
A build fails as BuildKit would if it runs `make` before anything installed it, or if a Feature's script exits.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

ENGINE = Path(os.environ["ENGINE"])
ROOT, RECORD, EVENT = ENGINE / "root", ENGINE / "container.json", ENGINE / "event"
WORDS = sys.argv[1:]
NO_ENGINE = "Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?"


def values(*flags):
    return [WORDS[place + 1] for place, word in enumerate(WORDS[:-1]) if word in flags]


def fail(message):
    sys.exit(message)


def fail_if_set(verb):
    if (ENGINE / f"fails-{verb}").exists():
        fail((ENGINE / f"fails-{verb}").read_text())


def container():
    return json.loads(RECORD.read_text()) if RECORD.exists() else None


def create(labels, variables):
    fail_if_set("run")
    (ROOT / "home").mkdir(parents=True)
    (ROOT / "etc").mkdir()
    now = f"2026-01-01T00:00:00.{time.time_ns()}Z"
    environment = [f"PATH={os.environ['PATH']}", f"HOME={ROOT}/home", "IN_CONTAINER=1", *variables]
    record = {
        "Id": os.urandom(32).hex(),
        "Name": "/stand-in",
        "Created": now,
        "State": {"Status": "running", "StartedAt": now},
        "Config": {"Image": "stand-in", "User": "", "Env": environment, "Labels": labels},
        "Mounts": [],
        "NetworkSettings": {"Ports": {}},
    }
    RECORD.write_text(json.dumps(record))
    event = {"status": "start", "Action": "start", "id": record["Id"], "Actor": {"Attributes": labels}}
    (ENGINE / "next-event").write_text(json.dumps(event))
    (ENGINE / "next-event").replace(EVENT)


def run():
    """It stays attached, as the real one does: the CLI takes an early exit for a failure."""
    cli = os.getppid()
    create(dict(label.split("=", 1) for label in values("-l")), values("-e"))
    while os.getppid() == cli:
        time.sleep(0.05)


def events():
    deadline = time.monotonic() + 20
    while not EVENT.exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    print(EVENT.read_text())
    EVENT.unlink()


def inspect():
    if values("--type") != ["image"]:
        return print(json.dumps([container()]))
    if WORDS[-1].startswith("localhost:"):
        fail(f"Error response from daemon: No such image: {WORDS[-1]}")
    config = {"User": "", "Env": [], "Labels": {}}
    print(json.dumps([{"Id": "sha256:" + "1" * 64, "Architecture": "amd64", "Os": "linux", "Config": config}]))


def build():
    fail_if_set("build")
    text = Path(values("-f")[0]).read_text()

    def fail_at(step, output):
        fail(
            f"#5 [2/2] RUN {step}\n"
            + "".join(f"#5 0.312 {line}\n" for line in output.splitlines())
            + f'ERROR: failed to solve: process "/bin/sh -c {step}" did not complete successfully: exit code: 127'
        )

    if (step := re.search(r"^RUN (make .*)", text, re.M)) and not re.search(r"install .*make", text[: step.start()]):
        fail_at(step[1].strip(), "/bin/sh: 1: make: not found")
    for context in values("--build-context"):
        for wrapper in Path(context.partition("=")[2]).glob("*/devcontainer-features-install.sh"):
            (wrapper.parent.parent / "devcontainer-features.builtin.env").touch()
            done = subprocess.run(["sh", wrapper.name], cwd=wrapper.parent, capture_output=True, text=True)
            if done.returncode:
                fail_at(f"./{wrapper.name}", done.stdout + done.stderr)


def compose():
    if "version" in WORDS:
        return print("2.36.2")
    text = Path(values("-f")[0]).read_text()
    if "config" in WORDS:
        return print(text)
    if "up" in WORDS:
        if '"5432:5432"' in text:
            fail("Error response from daemon: Bind for 0.0.0.0:5432 failed: port is already allocated")
        labels = dict(re.findall(r"- '(devcontainer\.\w+)=(.*)'", Path(values("-f")[-1]).read_text()))
        project = {"com.docker.compose.project": values("--project-name")[0], "com.docker.compose.service": "app"}
        create(labels | project, [])


def execute():
    words, options = WORDS[1:], []
    while words[0].startswith("-"):
        flag, _, value = words.pop(0).partition("=")
        options.append((flag, value or (words.pop(0) if flag in ("-u", "-e", "-w") else "")))
    record = container()
    if not record or words.pop(0) != record["Id"] or (ENGINE / "exited").exists():
        fail("Error response from daemon: container is not running")
    variables = [*record["Config"]["Env"], *(value for flag, value in options if flag in ("-e", "--env"))]
    # As docker does, take a variable with no value from the client's own environment.
    variables = [each if "=" in each else f"{each}={os.environ.get(each, '')}" for each in variables]
    environment = dict(each.split("=", 1) for each in variables) | {"ENGINE": str(ENGINE)}
    folder = next((value for flag, value in options if flag in ("-w", "--workdir")), "/")
    os.chdir(record["Config"]["Labels"]["devcontainer.local_folder"] if folder.startswith("/workspaces/") else folder)
    if words != ["/bin/sh"]:
        os.execvpe(words[0], words, environment)
    # Through this shell the CLI edits the container's /etc and /var, which must not be this machine's.
    shell = subprocess.Popen(words, stdin=subprocess.PIPE, env=environment, text=True, bufsize=1)
    for line in sys.stdin:
        shell.stdin.write(re.sub(r"(?<=[ '])/(?=etc/(?:environment|profile)|var/devcontainer)", f"{ROOT}/", line))
    shell.stdin.close()
    sys.exit(shell.wait())


def main():
    with (ENGINE / "calls").open("a") as calls:
        calls.write(json.dumps(WORDS) + "\n")
    if WORDS == ["-v"]:
        return print("Docker version 28.2.2, build e6534b4")
    if WORDS[:2] == ["buildx", "version"]:
        return print("github.com/docker/buildx v0.24.0")
    if WORDS[0] == "context":
        return print((ENGINE / "context").read_text())
    if (ENGINE / "stopped").exists():
        fail(NO_ENGINE)
    match WORDS[0]:
        case "version":
            print("28.2.2")
        case "ps":
            labels = (
                [f"label={name}={value}" for name, value in container()["Config"]["Labels"].items()]
                if container()
                else []
            )
            if labels and set(values("--filter")) <= set(labels):
                print(container()["Id"])
        case "run":
            run()
        case "rm":
            RECORD.unlink()
            shutil.rmtree(ROOT)
        case "pull":
            fail(f"Error response from daemon: manifest for {WORDS[-1]} not found: manifest unknown")
        case "info":
            print("{}")
        case verb:
            {"events": events, "inspect": inspect, "buildx": build, "compose": compose, "exec": execute}[verb]()


main()
