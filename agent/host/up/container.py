"""The container that the Dev Containers CLI made for a configuration."""

import os

from agent.core.errors import AgentError
from agent.targets.process import run_process
from agent.targets.remote import RemoteTarget, docker_target, open_remote, require_program, with_variables
from agent.targets.target import PROBE_SECONDS


def containers_of(workspace: str, config: str) -> set[str] | None:
    """Their ids, running or not. None if the engine does not say."""
    labels = {"local_folder": workspace, "config_file": os.path.join(workspace, config)}
    filters = [word for name, value in labels.items() for word in ("--filter", f"label=devcontainer.{name}={value}")]
    listed = run_process([require_program("docker"), "ps", "-q", "-a", *filters], timeout=PROBE_SECONDS)
    return None if listed.exit_code else set(listed.text.split())


def hook_target(container: str, workspace: str, config: str) -> RemoteTarget:
    """The container as its hooks find it: their user, folder and variables. Raises AgentError if it has stopped.

    Only the CLI knows those, from the image's labels, the Features and the user's login shell. It is asked once, since
    each `devcontainer exec` works all of that out again.
    """
    seen = open_remote("devcontainer", workspace, config)
    user, folder = seen.account.name, seen.root
    plain = docker_target(container, user=user, folder=folder).environment
    added = {name: value for name, value in seen.environment.items() if plain.get(name) != value}
    start = [require_program("docker"), "exec", f"--user={user}", f"--workdir={folder}"]
    return with_variables(f"docker:{container[:12]}", start, container, added)


def rearm(target: RemoteTarget, hook: str) -> None:
    """The CLI marks a hook as done before it runs it, so its next `up` would skip one that failed, and succeed."""
    removed = target.script('rm -f "${HOME:?}/.devcontainer/.$1Marker"', hook)
    if removed.exit_code:
        raise AgentError(f"cannot remove the mark of {hook} in {target.name}")
