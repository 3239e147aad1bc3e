"""The names, paths and numbers that a piece of log mentions."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from posixpath import dirname

_TERM = re.compile(r"[\w@$~./+-]+")
_SPACED_PATH = re.compile(r"""['"`\u2018](\.?/[^'"`\u2019\n:]* [^'"`\u2019\n:]*)['"`\u2019]""")
# No command takes one, and a piece of it would name some other folder.
_WINDOWS_PATH = re.compile(r"\b[A-Za-z]:[/\\][^\s'\"]*")
_FILE_ENDING = re.compile(
    r"\.(?:env|ya?ml|json|toml|ini|cfg|conf|properties|xml|txt|csv|md|log|lock|pid|sock|db|sql|sqlite3?|pem|key|crt"
    r"|py|rb|php|[cm]?js|ts|sh|jar)$"
)
_VERSION = re.compile(r"(?<![\d.])\d+(?:\.\d+){0,3}")
_PORT = re.compile(r"(?<!\d)[1-9]\d{1,4}(?!\d)")
_ADDRESSED_PORT = re.compile(
    r"""(?:(?:localhost|\d+\.\d+\.\d+\.\d+|::1\]?)(?::|["'`], ?|`:`)|\b[Pp]ort[ :=]{1,2}["']?|PGSQL\.)(\d{2,5})\b"""
)
_ABSENCE = re.compile(
    r"(?i)not (?:be )?(?:found|installed|available|recognized)|no such|no module|no package|missing|ENOENT|install"
    r"|(?:n't|not|to) (?:find|load|open|locate|run|exec)|required|no acceptable|undefined|\.\.\. no"
)
_MISSING_MODULE = re.compile(
    r"""(?:No module named|Cannot find (?:module|package)|cannot load such file --|(?:n't|not) resolve:?(?= ['"])"""
    r"|[Ff]ailed to resolve (?:import|entry for package))"
    r""" ['"]?(?:[^\s'"]*/node_modules/)?(@[\w.-]+/[\w.-]+|\w[\w.-]*)"""
)
_MISSING_PROGRAM = re.compile(
    r"""(?m)(?:^|: )(?:exec: )?['"\u2018]?([A-Za-z][\w.+-]*)['"\u2019]?: """
    r"""(?:(?:command )?not found|No such file or directory$)"""
    r"""|(?:[Cc]ommand not found: |Failed to spawn: `?|spawn (?=\S+ ENOENT)|exec: "(?=\S+": executable file not)"""
    r"""|Command "(?=\S+" not found))([\w.+-]+)"""
)


@dataclass(frozen=True)
class Mentions:
    terms: list[str]  # Whole, as `lodash/fp` or `/app/run.sh`.
    names: list[str]  # The terms and their parts.
    paths: list[str]  # The names, and every folder above a term.
    versions: list[str]
    ports: list[str]


def unique(values: Iterable[str | None]) -> list[str]:
    return [value for value in dict.fromkeys(values) if value]


def terms_of(text: str) -> list[str]:
    text = text.replace("\\r", " ").replace("://", " /" if "file://" in text else " ")
    text = _WINDOWS_PATH.sub(" ", text)
    found = (term if term.endswith("/..") else term.rstrip(".").rstrip("/") for term in _TERM.findall(text))
    return unique(re.sub(r"^~(?=/)", "$HOME", re.sub(r"^/+", "/", term)) for term in found)


def mentions_of(text: str) -> Mentions:
    terms = unique([*terms_of(text), *_SPACED_PATH.findall(text)])
    names = unique([*terms, *(part for term in terms for part in _parts(term))])
    paths = unique([*names, *(folder for term in terms for folder in folders_above(term))])
    versions = unique(start for version in _VERSION.findall(text) for start in _starts(version, "."))
    return Mentions(terms, names, paths, versions, unique(_PORT.findall(text)))


def ports_named(text: str) -> list[int]:
    """The numbers that stand where a port does, and not as a line's."""
    return [int(port) for port in unique(_ADDRESSED_PORT.findall(text))]


def missing_modules(text: str) -> list[str]:
    return unique(_MISSING_MODULE.findall(text))


def missing_programs(text: str) -> list[str]:
    return [name for name in unique(map("".join, _MISSING_PROGRAM.findall(text))) if not names_a_file(name)]


def names_a_file(path: str) -> bool:
    return bool(_FILE_ENDING.search(path))


def folders_above(path: str) -> Iterator[str]:
    while (path := dirname(path)) not in ("", "/", "//"):
        yield path.removeprefix("./")


def _starts(text: str, separator: str) -> list[str]:
    parts = text.split(separator)
    return [separator.join(parts[:count]) for count in range(1, len(parts) + 1)]


def _parts(term: str) -> Iterator[str]:
    yield term.removeprefix("./")
    yield "/".join(term.split("/")[-2:])  # As the project's root may see it: `config/database.yml`.
    yield from re.findall(r"@[\w.-]+/[\w.-]+", term)
    for segment in term.split("/"):
        yield segment
        if not re.search(r"\.so\b", segment):  # A library's name is seldom its package's.
            yield re.split(r"@|-\d|(?<=\w)\.", segment)[0]  # As in `rack-3.0.8`, `left-pad@1`, `yaml.loader`.


def speaks_of_absence(text: str) -> bool:
    return bool(_ABSENCE.search(text))
