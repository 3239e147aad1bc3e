"""Which Python, npm, Ruby and system packages the tables know, and what each provides."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path


@cache
def read_table(name: str) -> tuple[dict[str, str], ...]:
    """The rows of NAME.tsv, by column. Empty cells at the end of a row may be left out."""
    header, *lines = Path(__file__).with_name(f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    columns = header.split("\t")
    blank = dict.fromkeys(columns, "")
    return tuple(blank | dict(zip(columns, line.split("\t"), strict=False)) for line in lines if line)


LANGUAGE_KINDS = ("pypi", "npm", "gem")
SYSTEM_KINDS = ("apt", "apk", "dnf", "brew")


def normalise(kind: str, name: str) -> str:
    """The spelling under which a registry compares names. All but PyPI and Homebrew compare them exactly."""
    if not name.isascii():  # Lower-casing would turn a look-alike, such as the Kelvin sign, into a known name.
        return name
    if kind == "pypi":
        return re.sub(r"[-_.]+", "-", name).lower()
    return name.lower() if kind == "brew" else name


@cache
def known_names(kind: str) -> frozenset[str]:
    """Every name that the tables hold for a registry or a system package manager, normalised."""
    if kind in LANGUAGE_KINDS:
        names = [row["package"] for row in read_table(kind)]
    elif kind in SYSTEM_KINDS:
        names = [row[kind] for row in read_table("system")]
    else:
        raise ValueError(f"no table of {kind!r} packages")
    return frozenset(normalise(kind, name) for name in names if name)


def is_known(kind: str, name: str) -> bool:
    """Whether the tables hold this bare package name (no version, no extras)."""
    return normalise(kind, name) in known_names(kind)


# Many distributions share these, so a module below one says nothing about the distribution of its parent.
_NAMESPACES = frozenset({"google", "google.cloud", "azure", "opentelemetry"})


@cache
def _package_by_thing(kind: str) -> dict[str, str]:
    rows = read_table(kind)
    by_name = {normalise(kind, row["package"]): row["package"] for row in rows}
    return by_name | {normalise(kind, thing): row["package"] for row in rows for thing in row["provides"].split()}


def _longest_prefix(kind: str, name: str, separator: str) -> str | None:
    parts = name.split(separator, 8)
    for length in range(len(parts), 0, -1):
        prefix = separator.join(parts[:length])
        if kind == "pypi" and prefix in _NAMESPACES and prefix != name:
            break
        if package := _package_by_thing(kind).get(normalise(kind, prefix)):
            return package
    return None


def distribution_for(import_or_command: str) -> str | None:
    """`yaml` gives PyYAML, and `google.protobuf.message` gives protobuf."""
    return _longest_prefix("pypi", import_or_command, ".")


def npm_package_for(module_or_command: str) -> str | None:
    """`tsc` gives typescript, and `lodash/fp` gives lodash."""
    return _longest_prefix("npm", module_or_command, "/")


def gem_for(require_or_command: str) -> str | None:
    """`bundle` gives bundler, and `active_support/core_ext` gives activesupport."""
    return _longest_prefix("gem", require_or_command, "/")


def providers(name: str) -> list[str]:
    """The packages that provide an import or a command, in any language."""
    return list(dict.fromkeys(filter(None, [distribution_for(name), npm_package_for(name), gem_for(name)])))


def near_name(name: str, modules: Iterable[str]) -> str | None:
    """The module that `name` is, or is one slip of the hand away from."""
    from difflib import get_close_matches

    plain = {module.lower().replace("-", "_"): module for module in modules}
    wanted = name.lower().replace("-", "_")
    swapped = (wanted[:at] + wanted[at + 1] + wanted[at] + wanted[at + 2 :] for at in range(len(wanted) - 1))
    near = [*get_close_matches(wanted, plain, 1, 0.82), *(each for each in swapped if each in plain)]
    return plain[near[0]] if near else None
