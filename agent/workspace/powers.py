"""What a compose service asks of the machine beyond an ordinary container."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from agent.core.redact import redact
from agent.core.text import printable
from agent.workspace.compose import Compose, Layer
from agent.workspace.reader import Reader, as_list, as_mapping, as_strings, as_text

_NAMESPACES = ("network_mode", "pid", "ipc", "uts", "userns_mode", "cgroup")
_GRANTS = ("cap_add", "devices", "device_cgroup_rules", "gpus", "provider")
_CLOCK_FILES = ("/etc/localtime", "/etc/timezone")


def dangerous_powers(compose: Compose, *services: str) -> list[str]:
    """Why starting these services (all, if none is named) reaches outside the workspace. Empty if it does not.

    It errs towards reporting: the services that they depend on count, so does a setting that a later file takes
    back, and so does any part of the project that could not be read.
    """
    reader = compose.reader
    reasons = [f"cannot check {problem}" for problem in compose.problems]
    names = list(services or compose.services)
    seen = set(names)
    for name in names:
        if name not in compose.services:
            reasons.append(f"cannot check {name}: no such service is declared")
        layers = compose.services.get(name, [])
        for layer in layers:
            asked = (*_privileges(layer.settings), *_host_files(layer, reader))
            reasons += (f"{name} {reason}" for reason in asked)
            for other in _dependencies(layer.settings):
                if other not in seen and other in compose.services:
                    seen.add(other)
                    names.append(other)
        for section, resource in dict.fromkeys(used for layer in layers for used in _resources(layer.settings)):
            for layer in compose.resources.get((section, resource), []):
                reasons += (f"{name} {reason}" for reason in _resource_powers(section, resource, layer, reader))
    return [printable(redact(reason)[:300]) for reason in dict.fromkeys(reasons)]


def _is_on(value: object) -> bool:
    return bool(value) and str(value).lower() not in ("false", "no", "off", "n")


def _names(value: object) -> list[str]:
    return list(value) if isinstance(value, dict) else as_strings(value)


def _dependencies(settings: dict[str, Any]) -> Iterator[str]:
    yield from _names(settings.get("depends_on"))
    for link in as_strings(settings.get("links")) + as_strings(settings.get("volumes_from")):
        yield link.partition(":")[0]
    for value in [*(settings.get(key) for key in _NAMESPACES), *_contexts(as_mapping(settings.get("build")))]:
        if isinstance(value, str) and value.startswith("service:"):
            yield value.removeprefix("service:")


def _contexts(build: dict[str, Any]) -> list[str]:
    contexts = build.get("additional_contexts")
    if isinstance(contexts, dict):
        return as_strings(list(contexts.values()))
    return [entry.partition("=")[2] for entry in as_strings(contexts)]


def _privileges(settings: dict[str, Any]) -> Iterator[str]:
    build = as_mapping(settings.get("build"))
    hooks = [as_mapping(hook) for key in ("post_start", "pre_stop") for hook in as_list(settings.get(key))]
    hooks += (
        as_mapping(as_mapping(rule).get("exec")) for rule in as_list(as_mapping(settings.get("develop")).get("watch"))
    )
    if any(_is_on(part.get("privileged")) for part in (settings, build, *hooks)):
        yield "is privileged"
    if _is_on(settings.get("use_api_socket")):
        yield "mounts the engine's socket"
    for key in _NAMESPACES:
        mode = str(settings.get(key))
        if mode == "host" or mode.startswith(("container:", "ns:")):
            yield f"shares a namespace ({key}: {mode})"
    for key in _GRANTS:
        if settings.get(key):
            yield f"asks for {key} {', '.join(as_strings(settings[key]))}".rstrip()
    if as_mapping(as_mapping(as_mapping(settings.get("deploy")).get("resources")).get("reservations")).get("devices"):
        yield "asks for devices"
    for option in as_strings(settings.get("security_opt")):
        if not option.startswith("no-new-privileges"):
            yield f"asks for security_opt {option}"
    for source in as_strings(settings.get("volumes_from")):
        if source.startswith("container:"):
            yield f"mounts the volumes of {source}"
    if build.get("network") == "host":
        yield "builds on the host's network"
    yield from (f"asks for build.{key}" for key in ("entitlements", "ssh") if build.get(key))


def _mounts(settings: dict[str, Any]) -> Iterator[tuple[str, bool, bool]]:
    """Each mount's source, whether that is a path rather than a volume's name, and whether it is read-only."""
    for mount in as_list(settings.get("volumes")):
        if isinstance(mount, dict):
            is_path = mount.get("type") not in ("volume", "tmpfs", "image")
            yield str(mount.get("source") or ""), is_path, mount.get("read_only") == "true"
        elif isinstance(mount, str) and ":" in mount:
            source, _, rest = mount.partition(":")
            if len(source) == 1 and rest.startswith(("/", "\\")) and ":/" in rest:
                source = f"{source}:{rest.partition(':')[0]}"  # A Windows drive.
            is_path = source.startswith((".", "~")) or "/" in source or "\\" in source
            yield source, is_path, "ro" in rest.rpartition(":")[2].split(",")


def _is_outside(source: str, folder: Path, reader: Reader) -> bool:
    foreign = source.startswith(("~", "\\")) or source[1:2] == ":"
    return foreign or not reader.holds(folder / source) or not reader.holds(Path(os.path.normpath(folder / source)))


def _host_files(layer: Layer, reader: Reader) -> Iterator[str]:
    settings, folder = layer
    for source, is_path, read_only in _mounts(settings):
        if not is_path or (read_only and source in _CLOCK_FILES):
            continue
        if source.endswith(("docker.sock", "podman.sock", "containerd.sock", "docker_engine")):
            yield f"mounts the engine's socket {source}"
        elif _is_outside(source, folder, reader):
            yield f"mounts {source}, which is outside the workspace"
    build = as_mapping(settings.get("build"))
    context = as_text(settings.get("build")) or as_text(build.get("context")) or "."
    read = [context, *_contexts(build), os.path.join(context, as_text(build.get("dockerfile")) or "")]
    read = read if settings.get("build") else []
    for entry in as_list(settings.get("env_file")) + as_list(settings.get("label_file")):
        read += as_strings(entry.get("path") if isinstance(entry, dict) else entry)
    for source in read:
        if _is_outside(source, folder, reader):
            yield f"reads {source.rstrip('/') or '/'}, which is outside the workspace"


def _resources(settings: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield from (("volumes", source) for source, is_path, _ in _mounts(settings) if not is_path)
    yield from (("networks", name) for name in _names(settings.get("networks")) or ["default"])
    for part in (settings, as_mapping(settings.get("build"))):
        for section in ("secrets", "configs"):
            for entry in as_list(part.get(section)):
                yield section, str(entry.get("source") if isinstance(entry, dict) else entry)


def _resource_powers(section: str, name: str, layer: Layer, reader: Reader) -> Iterator[str]:
    settings, folder = layer
    if section == "networks":
        real_name = settings.get("name") or as_mapping(settings.get("external")).get("name") or name
        if real_name == "host" or settings.get("driver") in ("host", "macvlan", "ipvlan"):
            yield f"joins the host's network through {name}"
        return
    options = as_mapping(settings.get("driver_opts"))
    source = as_text(options.get("device") if section == "volumes" else settings.get("file"))
    if source == options.get("type") == "tmpfs" and "bind" not in str(options.get("o")):
        return
    # The engine, not compose, resolves a volume's device, so only a plain bind of a folder can be judged here.
    judged = section != "volumes" or options.get("o") == "bind"
    if source and (not judged or _is_outside(source, folder, reader)):
        yield f"mounts {source} through {name}, which is outside the workspace"
