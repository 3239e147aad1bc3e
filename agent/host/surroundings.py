"""Reading a target's facts. A remote workspace is read through a scratch copy of its project files."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from agent.actions import first_problem
from agent.diagnosis.facts import read_facts, read_requirements
from agent.diagnosis.facts.env_files import known_secrets
from agent.diagnosis.redact import secret_values
from agent.errors import InputError
from agent.host.remote import RemoteTarget
from agent.host.targets import Target
from agent.host.trust import is_trusted, read_trustable
from agent.policy.knowledge import SERVICES
from agent.types import Facts, PackageManager

NOTES_FILE = ".ai/prompt.md"
# `declared`, `compose_services`, `venv` and `user` are left out: the validator's verdict depends on them.
NOTED_FACTS = ("distribution", "package_manager", "sudo", "system_services", "local_modules")
_NOTE = re.compile(
    rf"^[-*+\s]*({'|'.join(NOTED_FACTS).replace('_', '[_ ]')}):[ \t]*(\S.*)$", re.IGNORECASE | re.MULTILINE
)
_MANAGERS: dict[str, PackageManager] = {"apt-get": "apt", "apk": "apk", "dnf": "dnf", "brew": "brew"}

# Prints NAME, NUL, CONTENT, NUL for each file, and the same with a link's target. Only settings and manifests have
# their content sent. Any other holds a byte that is no text, so that it never reads as empty.
_COPY = r"""
cd "$1" || exit
list() { find . -xdev -maxdepth "$1" \( -name node_modules -o -name .git -o -name vendor -o -name site-packages \
  -o -path ./proc -o -path ./sys \) -prune -o -type "$2" -print 2>/dev/null | head -n "$3"; }
list 3 f "$2" | while IFS= read -r name; do
  printf '%s\0' "$name"
  case $name in
    *[.-]lock.yaml) printf '\377' ;;
    *requirements*|*/reqs/*|*.toml|*.cfg|*/setup.py|*/Pipfile|*/Gemfile|*.gemspec|*/go.mod|*/.env*|*.env|*.yml|*.yaml|\
    */package.json|*/composer.json|*devcontainer.json)
      { head -c 1048577 "$name" || printf '\377'; } | LC_ALL=C tr '\000' '\377' ;;
    *) printf '\377' ;;
  esac
  printf '\0'
done
list 12 l "$2" | while IFS= read -r name; do printf '%s/\0%s\0' "$name" "$(readlink -f "$name" || echo /)"; done
printf 'end'"""
MAX_COPIED_FILES = 5000
_MACHINE = """
for program; do command -v "$program" >/dev/null && echo "program:$program"; done
(. /etc/os-release && echo "distribution:$ID") 2>/dev/null
ls /etc/init.d /lib/systemd/system 2>/dev/null | sed 's/[.]service$//; s/^/service:/'"""


class View(NamedTuple):
    """`gaps` says in what way the folder falls short of the workspace."""

    folder: Path
    gaps: list[str]


@contextmanager
def local_view(target: Target) -> Iterator[View]:
    if not isinstance(target, RemoteTarget):
        yield View(Path(target.root), [])
        return
    copy = target.script(_COPY, target.root, str(MAX_COPIED_FILES)).stdout
    fields = copy.split(b"\0")
    is_whole = fields[-1] == b"end" and len(fields) < 2 * MAX_COPIED_FILES and b"\n[...]\n" not in copy
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch).resolve()
        for name, content in zip(fields[::2], fields[1::2], strict=False):
            path = root / os.fsdecode(name)
            if ".." not in path.parts and Path(os.path.realpath(path)).is_relative_to(root):
                with suppress(OSError):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    if name.endswith(b"/"):  # A link leads to its target's place in the copy, or else outside.
                        path.symlink_to(root / os.path.relpath(os.fsdecode(content) or "/", target.root))
                    else:
                        path.write_bytes(content)
        yield View(root, [] if is_whole else [f"the workspace on {target.name}: it could not be copied in full"])


def secrets_of(target: Target) -> list[str]:
    with local_view(target) as view:
        return [*secret_values(target.environment), *known_secrets(view.folder)]


def facts_of(target: Target) -> Facts:
    with local_view(target) as view:
        facts = read_facts(view.folder)
        facts.problems += view.gaps
    if isinstance(target, RemoteTarget):
        found = target.script(_MACHINE, "sudo", *_MANAGERS).text.splitlines()
        services = [*(name for service in SERVICES for name in service.system_services), "docker"]
        facts.workspace, facts.user, facts.sudo = target.root, target.account.name, "program:sudo" in found
        facts.distribution = next((line[13:] for line in found if line.startswith("distribution:")), None)
        facts.package_manager = next((kind for name, kind in _MANAGERS.items() if f"program:{name}" in found), None)
        facts.system_services = [name for name in services if f"service:{name}" in found]
    return facts


def requirements_of(target: Target) -> list[dict[str, Any]]:
    with local_view(target) as view:
        return [requirement._asdict() for requirement in read_requirements(view.folder)]


def with_notes(facts: Facts, workspace: str) -> Facts:
    """Add the `name: value` lines of a trusted .ai/prompt.md. Its prose reaches neither the model nor the policy."""
    path = Path(workspace, NOTES_FILE)
    if not os.path.isfile(path) or not is_trusted(path) or not is_trusted(path, content := read_trustable(path)):
        return facts
    fields = facts.model_dump()
    for name, value in _NOTE.findall(re.sub(r"`|\*\*", "", content.decode("utf-8-sig", errors="replace"))):
        name, value = name.lower().replace(" ", "_"), value.strip()
        is_list = isinstance(fields[name], list)
        fields[name] = (
            list(dict.fromkeys([*fields[name], *re.findall(r"[\w.@-]+", value)])) if is_list else value.lower()
        )
    try:
        return Facts.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"{NOTES_FILE}: {first_problem(error)}") from None
