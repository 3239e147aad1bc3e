"""Docker and compose."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from agent.core.mentions import terms_of
from agent.policy.handler import Concern, Handler
from agent.policy.slots import Slot
from agent.policy.table.rule import Rule
from agent.policy.words import Refused

if TYPE_CHECKING:
    from agent.policy.site import Site


class ComposeStart(Handler):
    def concerns(self, site: Site) -> Iterator[Concern]:
        from agent.workspace.compose import load_compose
        from agent.workspace.powers import dangerous_powers

        compose = load_compose(site.target, site.verdict.values(Slot.COMPOSE_FILE), site.environment, site.folder)
        if powers := dangerous_powers(compose, *site.verdict.values(Slot.COMPOSE_SERVICE)):
            yield Concern("manual", f"The compose project reaches outside the workspace: {powers[0]}.")


class CreateResource(Handler):
    def check(self, site: Site) -> None:
        program, kind, _, name = site.words
        if site.target.run([site.which(program) or program, kind, "inspect", name]).exit_code == 0:
            raise Refused(f"the {kind} {name} exists already")

    def concerns(self, site: Site) -> Iterator[Concern]:
        from agent.workspace.compose import load_compose

        _, kind, _, name = site.words
        resources = load_compose(site.target, (), site.environment, site.folder).resources
        declared = (
            settings.get("name", key)
            for (section, key), layers in resources.items()
            for settings, _ in layers
            if section == f"{kind}s" and settings.get("external")
        )
        if name not in (*declared, *terms_of(site.failure.evidence)):
            yield Concern("manual", f"Neither the compose file nor the log asks for a {kind} named {name}.")


_docker = partial(Rule, sudo=True, either_side=True)

RULES = (
    _docker(
        "compose-up",
        "elevated",
        "Start the project's compose services.",
        offered=("docker compose up -d [COMPOSE_SERVICE]",),
        variants=(
            "docker compose [-f COMPOSE_FILE] [-f COMPOSE_FILE] up * -d|--detach|--wait * [COMPOSE_SERVICE...] *",
            "docker compose [-f COMPOSE_FILE] [-f COMPOSE_FILE] start [COMPOSE_SERVICE...]",
        ),
        flags=("-d|--detach|--wait|--build|--no-build|--no-deps|--no-recreate|--quiet-pull",),
        accepted=("docker compose -f .devcontainer/compose.yml up -d --wait db", "docker-compose up -d db redis"),
        refused=(
            "docker compose run db sh",
            "docker compose -f https://example.com/c.yml up -d",
            "docker compose up -d -V",
        ),
        handler=ComposeStart(),
    ),
    _docker(
        "compose-build",
        "elevated",
        "Build or pull the compose services' images.",
        dictated=("docker compose build",),
        variants=("docker compose [-f COMPOSE_FILE] [-f COMPOSE_FILE] build|pull * [COMPOSE_SERVICE...]",),
        flags=("--no-cache|--pull|-q|--quiet",),
        accepted=("docker compose build --no-cache web",),
        refused=("docker compose build --ssh default",),
        handler=ComposeStart(),
    ),
    _docker(
        "compose-down",
        "manual",
        "Stop or remove the project's containers. Volumes stay.",
        offered=("docker compose down",),
        variants=(
            "docker compose [-f COMPOSE_FILE] [-f COMPOSE_FILE] down [--remove-orphans]",
            "docker compose [-f COMPOSE_FILE] [-f COMPOSE_FILE] stop|restart [COMPOSE_SERVICE...]",
        ),
        accepted=("docker compose down --remove-orphans",),
        refused=("docker compose down -v",),
    ),
    _docker(
        "container-start",
        "elevated",
        "Start a stopped container.",
        offered=("docker start CONTAINER",),
        variants=("docker [container] start CONTAINER...",),
        accepted=("podman start app-db-1",),
        refused=("docker run --privileged alpine", "docker -H tcp://example.com start db"),
    ),
    _docker(
        "container-remove",
        "manual",
        "Stop or remove a container that is in the way.",
        offered=("docker rm -f CONTAINER",),
        variants=("docker [container] rm [-f] CONTAINER", "docker [container] stop|restart CONTAINER"),
        accepted=("docker rm -f app-db-1",),
        refused=("docker rm -f -v app-db-1",),
    ),
    _docker(
        "docker-create",
        "elevated",
        "Create a network or volume that the project expects.",
        offered=("docker network create NETWORK", "docker volume create VOLUME"),
        accepted=("docker network create proxy",),
        refused=("docker volume create -o device=/ data",),
        handler=CreateResource(),
    ),
    _docker(
        "network-remove",
        "manual",
        "Remove a Docker network.",
        offered=("docker network rm NETWORK",),
        accepted=("docker network rm app_default",),
        refused=("docker volume rm data",),
    ),
    Rule(
        "docker-group",
        "manual",
        "Let this user reach Docker, which amounts to root on its machine.",
        offered=("sudo usermod -aG docker $USER",),
        variants=("usermod -aG docker OWNER",),
        refused=("sudo usermod -aG sudo $USER",),
        root=True,
        either_side=True,
    ),
    Rule(
        "engine-start",
        "elevated",
        "Start the virtual machine that runs containers.",
        offered=("podman machine start", "colima start", "open -a Docker"),
        refused=("open -a Terminal", "colima start --mount /"),
        either_side=True,
    ),
)
