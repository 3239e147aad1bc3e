"""From a header, library, command or module to the system package that provides it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, get_args

from agent.knowledge.packages import SYSTEM_KINDS, read_table

ThingKind = Literal["command", "header", "library", "module"]
# In order of precedence: `openssl` is a command before it is a pkg-config name.
THING_KINDS: tuple[ThingKind, ...] = get_args(ThingKind)
Row = dict[str, str]


@cache
def _rows_by_thing(kind: ThingKind) -> dict[str, Row]:
    return {thing: row for row in reversed(read_table("system")) for thing in row[kind].split()}


@cache
def _rows_by_apt_name() -> dict[str, Row]:
    return {row["apt"]: row for row in reversed(read_table("system")) if row["apt"]}


def _spellings(thing: str, kind: ThingKind) -> Iterator[str]:
    yield thing
    base = thing.rpartition("/")[2]
    if kind == "header":
        yield thing.rpartition("include/")[2]
        if "/" in thing and thing.endswith((".h", ".hpp", ".hh")):
            yield thing.rpartition("include/")[2].partition("/")[0] + "/*"
    elif kind == "library":
        if ".so" in base:
            yield base
        # An unversioned library is what the linker looks for. A versioned one must match exactly.
        if base.startswith("lib") and base.endswith((".so", ".a")):
            yield "-l" + base[3:].rpartition(".")[0]
        yield thing.removesuffix(".pc")
    elif kind == "command" and thing.startswith(("/bin/", "/sbin/", "/usr/")):
        yield base


def _find(thing: str, only: ThingKind | None) -> tuple[ThingKind, Row] | None:
    for kind in (only,) if only else THING_KINDS:
        for spelling in _spellings(thing, kind):
            if row := _rows_by_thing(kind).get(spelling):
                return kind, row
    return None


def _package(row: Row | None, manager: str) -> str | None:
    return (row[manager] or None) if row and manager in SYSTEM_KINDS else None


def system_package_for(thing: str, manager: str, kind: ThingKind | None = None) -> str | None:
    """The package that provides `thing`. Give `kind` for a name with two meanings, such as `sqlite3`."""
    found = _find(thing, kind)
    return _package(found[1], manager) if found else None


def thing_kind(thing: str) -> ThingKind | None:
    """What the tables take `thing` for. Link flags and pkg-config and CMake names are libraries."""
    found = _find(thing, None)
    return found[0] if found else None


def translate_package(apt_name: str, manager: str) -> str | None:
    """What `manager` calls the package that Debian calls `apt_name`."""
    return _package(_rows_by_apt_name().get(apt_name), manager)


def apt_name_in(release: str | None, name: str) -> str | None:
    """What a release calls the package that Debian 12 calls `name`. None if it has dropped it."""
    rows = (row for row in read_table("renamed") if row["apt"] == name and release in row["releases"].split())
    return next((row["successor"] or None for row in rows), name)


def package_named_after(library: str) -> str | None:
    """Debian's policy names a shared library's package after its soname: `libonig.so.5` is in `libonig5`."""
    if not (found := re.fullmatch(r"(lib[\w+.-]+?)\.so\.(\d+)", library.rpartition("/")[2], re.ASCII)):
        return None
    return (found[1] + "-" * found[1][-1].isdigit() + found[2]).lower().replace("_", "-")


def php_extension_in(apt_name: str) -> str | None:
    modules = _rows_by_apt_name().get(apt_name, {}).get("module", "").split()
    return next((module.removeprefix("ext-") for module in modules if module.startswith("ext-")), None)
