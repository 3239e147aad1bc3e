"""The packages that a workspace's manifests declare."""

import ast
import configparser
import json
import re
import tomllib
import warnings
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from agent.core.redact import redact
from agent.workspace.listing import MAX_FILES, is_requirements_file, list_files
from agent.workspace.reader import Reader, Workspace, as_mapping, as_strings, as_text

Ecosystem = Literal["pypi", "npm", "gem"]
MAX_REQUIREMENTS = 20_000


class Requirement(NamedTuple):
    name: str
    specifier: str  # In the manifest's own notation; empty for any version.
    ecosystem: Ecosystem
    file: str
    group: str | None = None  # The extra or group that asks for it; None if it is always needed.
    marker: str | None = None  # A Python environment marker.


class _Entry(NamedTuple):
    name: str
    specifier: str
    group: str | None = None
    marker: str | None = None


def read_requirements(workspace: Workspace) -> list[Requirement]:
    """What the manifests declare, those at the root first. A broken manifest is skipped; `read_facts` reports it."""
    reader = Reader(workspace)
    return collect_requirements(reader, list_files(reader))


def collect_requirements(reader: Reader, files: list[str]) -> list[Requirement]:
    found: list[Requirement] = []
    queue = [name for name in files if Path(name).name in _MANIFESTS or is_requirements_file(name)]
    for name in queue:
        path = reader.root / name
        with reader.noting(path):
            text = reader.text(path)
            ecosystem, parse = _MANIFESTS.get(path.name, ("pypi", _requirements_file))
            if parse is _requirements_file:
                for included in _INCLUDE.findall(text)[:MAX_FILES]:
                    other = reader.name_of(path.parent / included)
                    if "://" not in included and other not in queue and len(queue) < 2 * MAX_FILES:
                        queue.append(other)
            for entry in parse(text):
                if len(found) == MAX_REQUIREMENTS:
                    reader.note(path, f"only the first {MAX_REQUIREMENTS} requirements are read")
                    return found
                if _PACKAGE_NAME.fullmatch(entry.name):
                    found.append(Requirement(entry.name, redact(entry.specifier), ecosystem, name, *entry[2:]))
    return found


_PACKAGE_NAME = re.compile(r"(@[\w.-]{1,100}/)?\w[\w.-]{0,213}", re.ASCII)
_INCLUDE = re.compile(r"""^[ \t]*+(?:-r|--requirement)[ \t=]*+["']?([^\s"'\0]+)""", re.MULTILINE)
_EGG = re.compile(r"[#&]egg=([\w.-]+)")
_PATH_OR_URL = re.compile(r"[-./~$]|[\w+]+:|[\w.-]+/|\S+\.(whl|zip|tar\.gz)$")


def _pep508(lines: Iterable[str], group: str | None = None) -> Iterator[_Entry]:
    """Gives every valid line before it reports the invalid ones, so that one typo hides nothing else."""
    from packaging.requirements import InvalidRequirement
    from packaging.requirements import Requirement as Parsed

    invalid: list[str] = []
    for line in lines:
        # Comments, and options such as --hash, may follow a requirement.
        line = re.split(r"(?:^|\s)(?:#|--(?!editable))", line.strip(), maxsplit=1)[0].strip()
        if egg := _EGG.search(line):
            yield _Entry(egg[1], "", group)
        elif line and not _PATH_OR_URL.match(line):
            try:
                parsed = Parsed(line)
            except InvalidRequirement:
                invalid.append(line)
            else:
                yield _Entry(parsed.name, str(parsed.specifier), group, str(parsed.marker) if parsed.marker else None)
    if invalid:
        raise ValueError(f"not a valid requirement: {invalid[0]}")


def _requirements_file(text: str) -> Iterator[_Entry]:
    return _pep508(re.sub(r"(?m)^[ \t]*+#.*", "", text).replace("\\\n", " ").splitlines())


def _groups(table: object) -> Iterator[_Entry]:
    for group, lines in as_mapping(table).items():
        yield from _pep508(as_strings(lines), group)


def _versions(table: object, group: str | None = None) -> Iterator[_Entry]:
    """A table from name to version, or to a table with a version: Poetry's, Pipenv's and npm's form."""
    for name, value in as_mapping(table).items():
        details = as_mapping(value)
        version = as_text(value) or as_text(details.get("version")) or ""
        wanted_by = group or ("optional" if details.get("optional") else None)
        yield _Entry(name, "" if version == "*" else version, wanted_by, as_text(details.get("markers")))


def _at(table: object, *keys: str) -> object:
    for key in keys:
        table = as_mapping(table).get(key)
    return table


def _pyproject(text: str) -> Iterator[_Entry]:
    document = tomllib.loads(text)
    yield from _pep508(as_strings(_at(document, "project", "dependencies")))
    yield from _groups(_at(document, "project", "optional-dependencies"))
    yield from _groups(document.get("dependency-groups"))
    yield from _groups(_at(document, "tool", "pdm", "dev-dependencies"))
    yield from _pep508(as_strings(_at(document, "tool", "uv", "dev-dependencies")), "dev")
    poetry = _at(document, "tool", "poetry")
    yield from (entry for entry in _versions(_at(poetry, "dependencies")) if entry.name != "python")
    yield from _versions(_at(poetry, "dev-dependencies"), "dev")
    for group, table in as_mapping(_at(poetry, "group")).items():
        yield from _versions(_at(table, "dependencies"), group)


def _pipfile(text: str) -> Iterator[_Entry]:
    document = tomllib.loads(text)
    yield from _versions(document.get("packages"))
    yield from _versions(document.get("dev-packages"), "dev")


def _setup_cfg(text: str) -> Iterator[_Entry]:
    config = configparser.ConfigParser(interpolation=None)
    try:
        config.read_string(text, "setup.cfg")
    except configparser.Error as error:
        raise ValueError(error.message) from None
    yield from _pep508(config.get("options", "install_requires", fallback="").splitlines())
    if config.has_section("options.extras_require"):
        yield from _groups({extra: lines.splitlines() for extra, lines in config.items("options.extras_require")})


def _setup_py(text: str) -> Iterator[_Entry]:
    """The literal lists given to `setup()`, directly or through variables. What is computed stays unknown."""
    with warnings.catch_warnings(action="ignore"):
        nodes = list(ast.walk(ast.parse(text, "setup.py")))
    variables: dict[str, ast.expr] = {}
    for node in nodes:
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            variables |= {target.id: node.value for target in targets if isinstance(target, ast.Name)}
    # Each variable is expanded once, which ends cycles and keeps `b = a + a` chains from growing exponentially.
    unused = dict(variables)

    def strings(node: ast.expr | None) -> list[str]:
        match node:
            case ast.Constant(value=str(value)):
                return value.splitlines()
            case ast.List(elts=items) | ast.Tuple(elts=items):
                return [line for item in items for line in strings(item)]
            case ast.BinOp(op=ast.Add()):
                return strings(node.left) + strings(node.right)
            case ast.Starred():
                return strings(node.value)
            case ast.Name():
                return strings(unused.pop(node.id, None))
        return []

    arguments = {node.arg: node.value for node in nodes if isinstance(node, ast.keyword)}
    yield from _pep508(strings(arguments.get("install_requires")))
    yield from _pep508(strings(arguments.get("tests_require")), "test")
    extras = arguments.get("extras_require")
    extras = variables.get(extras.id) if isinstance(extras, ast.Name) else extras
    if isinstance(extras, ast.Dict):
        for key, value in zip(extras.keys, extras.values, strict=True):
            yield from _pep508(strings(value), "".join(strings(key)) or "optional")


def _package_json(text: str) -> Iterator[_Entry]:
    document = json.loads(text)
    if not isinstance(document, dict):
        raise ValueError("it is not a JSON object")
    yield from _versions(document.get("dependencies"))
    for group in ("dev", "optional", "peer"):
        yield from _versions(document.get(f"{group}Dependencies"), group)


_GEM = re.compile(r"""gem[ (]\s*+["']([\w.-]+)["']((?:\s*+,\s*+["'][^"']*+["'])*+)""")
_GEM_GROUP = re.compile(r"""\bgroups?(?::| =>)?[ (\[]++[:"'](\w+)""")


def _gemfile(text: str) -> Iterator[_Entry]:
    """A Gemfile is a Ruby program; only its literal `gem` lines are read."""
    blocks: list[str | None] = [None]
    for line in text.splitlines():
        line = line.partition("#")[0].strip()
        named = _GEM_GROUP.search(line)
        group = named[1] if named else blocks[-1]
        if gem := _GEM.match(line):
            yield _Entry(gem[1], ", ".join(re.findall(r"""["']([^"']*)["']""", gem[2])), group)
        elif re.search(r"^(if|unless|case|begin)\b|\bdo( \|[\w, ]*\|)?$", line):
            blocks.append(group)
        elif line == "end" and len(blocks) > 1:
            blocks.pop()


_MANIFESTS: dict[str, tuple[Ecosystem, Callable[[str], Iterator[_Entry]]]] = {
    "pyproject.toml": ("pypi", _pyproject),
    "setup.py": ("pypi", _setup_py),
    "setup.cfg": ("pypi", _setup_cfg),
    "Pipfile": ("pypi", _pipfile),
    "package.json": ("npm", _package_json),
    "Gemfile": ("gem", _gemfile),
}
