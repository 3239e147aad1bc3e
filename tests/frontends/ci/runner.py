"""A stand-in for GitHub's runner. It runs action.yml's own steps, with the runner's files and variables.

The cache service is a folder. As a script, it times a job with a real install and the real model:

    python tests/frontends/ci/runner.py CACHE_FOLDER [MODEL]
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

import yaml

ROOT = Path(__file__).resolve().parents[3]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
TOKEN = "ghs_" + "standin0" * 5
_TERM = re.compile(r"'[^']*'|&&|\|\||!(?!=)|[a-z][\w-]*(?:\.[\w-]+)+")
_OPERATORS = {"&&": " and ", "||": " or ", "!": " not "}


@dataclass
class Use:
    """What one `uses:` of the action did."""

    exit_code: int = 0
    log: str = ""
    summary: str = ""
    outputs: dict = field(default_factory=dict)
    seconds: dict = field(default_factory=dict)  # by the name of each step that ran

    @property
    def commands(self):
        """The workflow commands that the runner would obey, as (name, properties, message)."""
        found = []
        for line in re.split("[\r\n]", self.log):
            if command := re.match(r"\s*::([\w-]+)(?: (.*?))?::(.*)", line):
                pairs = (pair.partition("=") for pair in (command[2] or "").split(",") if pair)
                found.append((command[1], {name: unquote(value) for name, _, value in pairs}, unquote(command[3])))
            elif command := re.search(r"##\[([\w-]+)", line):
                found.append((command[1], {}, line))
        return found

    def messages(self, level):
        return [message for name, _, message in self.commands if name == level]


class Job:
    def __init__(self, folder, cache):
        self.folder, self.cache = folder, cache
        self.workspace, self.temp = folder / "work", folder / "_temp"
        for each in (self.workspace, self.temp, cache):
            each.mkdir(parents=True, exist_ok=True)
        self.event, self.fallback_python = {}, sys.executable
        self.restored, self.saved = [], []
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("GH_", "GITHUB_"))}
        self.env = inherited | {
            "CI": "true",
            "GITHUB_ACTIONS": "true",
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_EVENT_PATH": str(folder / "event.json"),
            "GITHUB_REF": "refs/heads/main",
            "GITHUB_REF_NAME": "main",
            "GITHUB_REPOSITORY": "team/app",
            "GITHUB_RUN_ID": "77",
            "GITHUB_SERVER_URL": f"file://{folder}/server",
            "GITHUB_WORKSPACE": str(self.workspace),
            "RUNNER_OS": "Linux",
            "RUNNER_TEMP": str(self.temp),
            "XDG_STATE_HOME": str(folder / "state"),
        }
        self.env.pop("DEVCONTAINER_AGENT_HOME", None)

    def use(self, **given):
        given = {name.replace("_", "-"): value for name, value in given.items()}
        assert set(given) <= set(ACTION["inputs"])
        (self.folder / "event.json").write_text(json.dumps(self.event))
        self.context = {"github.token": TOKEN}
        for name, declared in ACTION["inputs"].items():
            self.context[f"inputs.{name}"] = given.get(name, self.fill(declared["default"]))
        use = Use()
        for step in ACTION["runs"]["steps"]:
            condition = step.get("if", "True").removeprefix("${{").removesuffix("}}")
            if (use.exit_code and "cancelled()" not in condition) or not self.evaluate(condition):
                continue
            started = time.monotonic()
            outputs = self.run_script(step, use) if "run" in step else self.run_action(step)
            self.context |= {f"steps.{step.get('id')}.outputs.{name}": value for name, value in outputs.items()}
            use.seconds[step["name"]] = time.monotonic() - started
        use.outputs = {name: self.fill(output["value"]) for name, output in ACTION["outputs"].items()}
        return use

    def evaluate(self, expression):
        def python(term):
            return term[0] if term[0][0] == "'" else _OPERATORS.get(term[0]) or repr(self.context.get(term[0], ""))

        return eval(f"({_TERM.sub(python, expression)})", {"cancelled": lambda: False})

    def fill(self, text):
        return re.sub(r"\$\{\{(.*?)\}\}", lambda found: self.evaluate(found[1]), str(text))

    def run_script(self, step, use):
        files = Path(tempfile.mkdtemp(dir=self.temp))
        names = ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY", "GITHUB_ENV", "GITHUB_PATH")
        for name in names:
            (files / name).touch()
        (files / "script.sh").write_text(self.fill(step["run"]))
        env = {name: self.fill(value) for name, value in step.get("env", {}).items()}
        with (files / "log").open("ab") as log:
            done = subprocess.run(
                [step["shell"], "--noprofile", "--norc", "-e", "-o", "pipefail", files / "script.sh"],
                cwd=self.workspace / self.fill(step.get("working-directory", ".")),
                env=self.env | env | {name: str(files / name) for name in names},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                timeout=1800,
            )
        use.exit_code = use.exit_code or done.returncode
        use.log += (files / "log").read_bytes().decode(errors="replace") + "\n"
        use.summary += (files / "GITHUB_STEP_SUMMARY").read_text()
        return dict(line.split("=", 1) for line in (files / "GITHUB_OUTPUT").read_text().splitlines())

    def run_action(self, step):
        name = step["uses"].partition("@")[0]
        if name == "actions/setup-python":
            return {"python-path": self.fallback_python}
        key, path = (self.fill(step["with"][each]) for each in ("key", "path"))
        assert key and path and "," not in key
        if name == "actions/cache/save":
            self.save(key, Path(path))
            self.saved.append(key)
            return {}
        assert name == "actions/cache/restore"
        if not self.restore(key, Path(path)):
            return {}
        self.restored.append(key)
        return {"cache-hit": "true"}

    def save(self, key, path):
        subprocess.run(["tar", "-cf", self.cache / key, "-C", path.parent, path.name], check=True)

    def restore(self, key, path):
        if (self.cache / key).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            subprocess.run(["tar", "-xf", self.cache / key, "-C", path.parent], check=True)
        return (self.cache / key).exists()


def time_a_job(cache, model=""):
    """examples/eacces, as a user with sudo. The first run fills the cache, and the second is the warm one."""
    folder = cache / "job"  # The same each time, as on a hosted runner: a virtual environment cannot move.
    subprocess.run(["sudo", "rm", "-rf", folder], check=True)
    job = Job(folder, cache)
    shutil.copytree(ROOT / "examples" / "eacces", job.workspace, dirs_exist_ok=True)
    subprocess.run([job.workspace / "break.sh"], check=True)
    use = job.use(run="npm install", model=model)
    print(use.log, use.summary, use.outputs, f"restored: {job.restored}", f"saved: {job.saved}", sep="\n")
    for name, seconds in {**use.seconds, "in all": sum(use.seconds.values())}.items():
        print(f"{seconds:7.1f} s  {name}")
    return use.exit_code


if __name__ == "__main__":
    sys.exit(time_a_job(Path(sys.argv[1]).resolve(), *sys.argv[2:3]))
