"""Building the lab's Debian root, and installing the product in it."""

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from agent.core.errors import AgentError
from agent.frontends.common.terminal import progress
from eval.lab.network import configure_network, debian_mirror
from eval.lab.sandbox import open_sandbox

DEFAULT_FOLDER = Path("/var/cache/devcontainer-agent-lab")
RELEASE = "bookworm"
PROVISION = Path(__file__).with_name("provision.sh")
PROJECT = Path(__file__).parents[2]
PROGRAMS = ("debootstrap", "slirp4netns", "unshare", "nsenter")
BUILD_SECONDS = 3600


def require_machine() -> None:
    if sys.platform != "linux" or os.geteuid() != 0:
        raise AgentError("the lab needs root on Linux, to make namespaces and overlays")
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        raise AgentError(f"the lab needs {', '.join(missing)}: apt-get install debootstrap slirp4netns util-linux")


@contextmanager
def locked_root(folder: Path | None) -> Iterator[Path]:
    """The root, built if need be. A base must not change under another run's overlays."""
    require_machine()
    (folder := folder or DEFAULT_FOLDER).mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / "lock", blocking=False):
            yield ensure_root(folder.resolve())
    except Timeout:
        raise AgentError(f"another run is using {folder}") from None


def ensure_root(folder: Path) -> Path:
    """The root is named after its recipe, so that a changed recipe builds a new one."""
    recipe = PROVISION.read_text()
    root = folder / f"{RELEASE}-{hashlib.sha256(recipe.encode()).hexdigest()[:12]}"
    if not root.exists():
        partial = root.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        progress(f"Building a Debian root in {root} (some minutes, once)")
        # In a mount namespace, so that an interruption leaves nothing mounted in a folder that we later remove.
        bootstrap = ["unshare", "--mount", "debootstrap", "--variant=minbase", RELEASE, str(partial), *debian_mirror()]
        _run("debootstrap", bootstrap)
        configure_network(partial)
        with open_sandbox(partial, lasting=True) as sandbox:
            sandbox.must("installing the tools", recipe, root=True, timeout=BUILD_SECONDS)
        partial.rename(root)
    configure_network(root)
    return root


def install_product(root: Path, model: str | None) -> str | None:
    """Install this checkout from a wheel, outside the user's reach. Returns `model` as it is named inside."""
    progress("Installing the product from a wheel")
    delivered = root / "opt/delivered"
    shutil.rmtree(delivered, ignore_errors=True)
    _run(
        "building the wheel",
        [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", str(delivered), str(PROJECT)],
    )
    (wheel,) = (shlex.quote(f"/opt/delivered/{path.name}") for path in delivered.glob("*.whl"))
    if model and Path(model).exists():
        source = Path(model).resolve()
        (shutil.copytree if source.is_dir() else shutil.copy)(source, delivered / source.name)
        model = f"/opt/delivered/{source.name}"
    script = f"""
        chmod -R a+rX /opt/delivered
        test -x /opt/agent/bin/pip || python3 -m venv /opt/agent
        /opt/agent/bin/pip uninstall -q -y devcontainer-agent
        /opt/agent/bin/pip install -q {wheel}
        ln -sf /opt/agent/bin/devcontainer-agent /usr/local/bin/
    """
    with open_sandbox(root, lasting=True) as sandbox:
        sandbox.must("installing the wheel", script, root=True, timeout=BUILD_SECONDS)
    return model


def build_model(model: str | None) -> None:
    """Complete this machine's model cache, of which each sandbox gets an overlay."""
    progress("Checking the model cache")
    _run("setup", [sys.executable, "-m", "agent", "setup", *(["--model", model] if model else [])])


def _run(what: str, argv: list[str]) -> None:
    ended = subprocess.run(argv, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    if ended.returncode:
        raise AgentError(f"{what} failed: {ended.stdout.strip()[-600:]}")
