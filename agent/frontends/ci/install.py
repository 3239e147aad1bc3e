"""Installs the action's own copy of the agent. It runs as a script, before any dependency is there."""

import hashlib
import os
import platform
import subprocess
import sys
import venv
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[3]


def home() -> Path:
    return Path(os.environ.get("DEVCONTAINER_AGENT_HOME") or Path(os.environ["RUNNER_TEMP"], "devcontainer-agent"))


def environment_folder() -> Path:
    """Named after the agent's files, and after the interpreter to which a virtual environment links."""
    traits = [os.path.realpath(sys.executable), sys.version, platform.machine(), *platform.libc_ver()]
    digest = hashlib.sha256("\n".join(traits).encode())
    for path in [SOURCE / "pyproject.toml", *sorted((SOURCE / "agent").rglob("*"))]:
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(os.fsencode(path.relative_to(SOURCE)) + hashlib.sha256(path.read_bytes()).digest())
    return home().absolute() / "installs" / digest.hexdigest()[:12]


def locate(folder: Path) -> None:
    """A key is given only if the install is missing: an earlier step of the job may have made it."""
    outputs = {"home": home().absolute(), "path": folder, "python": folder / "bin" / "python"}
    key = "" if (folder / "complete").exists() else f"devcontainer-agent-install-{folder.name}"
    with open(os.environ["GITHUB_OUTPUT"], "a", encoding="utf-8") as file:
        file.writelines(f"{name}={value}\n" for name, value in {**outputs, "key": key}.items())


def install(folder: Path) -> None:
    venv.create(folder, clear=True, symlinks=True, with_pip=True)
    subprocess.run([folder / "bin" / "python", "-I", "-m", "pip", "install", "--quiet", SOURCE], check=True)
    (folder / "complete").touch()


if __name__ == "__main__":
    try:
        {"locate": locate, "install": install}[sys.argv[1]](environment_folder())
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"::error title=devcontainer-agent::cannot install the agent: {error}")
        sys.exit(2)
