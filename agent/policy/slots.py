"""The typed blanks in a command form. A slot's value is always one whole argv word, and never an option."""

import re
from enum import Enum, unique

from agent.knowledge.tools import tool_packages
from agent.policy import paths

MAX_NAME_LENGTH = 214  # npm's limit, the longest of the registries'


@unique
class Slot(Enum):
    """A kind of value. Each member's value describes it, for refusals and the reference page."""

    PATH = "a folder or file that is neither protected nor the system's"
    FILE = "a file that is neither protected nor the system's"
    FOLDER = "a folder of the project"
    ENV_EXAMPLE = "an example settings file, such as .env.example"
    ENV_FILE = "a settings file, such as .env"
    STALE_FILE = "a *.pid or *.lock file that a process left, not a lock file of dependencies"
    REQUIREMENTS = "a requirements file (*.txt, *.in or *.pip)"
    NPM_PACKAGE = "an npm package's name, with or without a version"
    PY_PACKAGE = "a Python distribution's name, with or without extras and versions"
    GEM = "a gem's name"
    GEM_PLATFORM = "a RubyGems platform, such as x86_64-linux"
    VERSION = "a version, such as 20, 3.12.1 or lts/iron"
    RUST_TARGET = "a Rust target, such as wasm32-unknown-unknown"
    RUST_COMPONENT = "a rustup component, such as clippy"
    APT_PACKAGE = "a Debian package's name, with or without =VERSION"
    APK_PACKAGE = "an Alpine package's name, with or without =VERSION"
    DNF_PACKAGE = "an RPM package's name"
    BREW_PACKAGE = "a Homebrew formula's name, without a tap"
    COMPOSE_SERVICE = "a compose service's name"
    CONTAINER = "a container's name or id"
    NETWORK = "a Docker network's name"
    VOLUME = "a Docker volume's name"
    SYSTEM_SERVICE = "a database, cache, queue or Docker, as its system service is named"
    HOST = "a host's name or address"
    PORT = "a port with its colon, such as :3000"
    DATABASE = "a database's name"
    ROLE = "a database role's name"
    GRANT = "the statement ALTER ROLE name CREATEDB"
    GO_TOOL = "a Go tool in the knowledge tables, as its module path with @latest"
    CRATE = "a Rust tool in the knowledge tables"
    SCRIPT = "the name of a script in package.json"
    # The rest occur only in variants that people type, never in a form offered to the model.
    COMPOSE_FILE = "a compose file (*.yml or *.yaml)"
    LOCAL_PROJECT = "this project, as . or .[extras]"
    OWNER = "the current user, as $USER or $USER:$USER"
    GROUP = "the name of an extra, or of a group of dependencies"
    VARIABLE = "an environment variable's name"
    NODE_MANAGER = "yarn, pnpm or corepack, with or without a version"
    PHP_EXTENSION = "a PHP extension's name"
    NUMBER = "a whole number"
    TEST_PATH = "a test file or folder in the project"


SYSTEM_SERVICES = (
    "postgresql", "mysql", "mariadb", "redis-server", "mongod", "rabbitmq-server", "memcached", "elasticsearch",
    "docker",
)  # fmt: skip

_NAME = r"[A-Za-z0-9][\w.-]*"
_EXTRAS = r"(?:\[[\w.,-]+\])?"
_PY_BOUND = r"(?:==|~=|!=|>=|<=|>|<)\d[\w.*+!]*"
_EXAMPLE = r"(?:example|sample|template|tmpl|tpl|dist|defaults?)"
_IN_FOLDER = r"(?:.*/)?"
_SETTINGS = r"(?:env|envrc|ya?ml|json|toml|ini|cfg|conf|properties)"
_SHAPES = {
    Slot.ENV_EXAMPLE: rf"{_IN_FOLDER}(?=[^/]*\b{_SETTINGS}(?:\b|_))(?:[^/]*[._-])?{_EXAMPLE}(?:[._-][^/]*)?",
    Slot.ENV_FILE: rf"{_IN_FOLDER}(?![^/]*\b{_EXAMPLE}\b)(?:\.env(?:\.[\w.-]+)?|[\w.-]*\.{_SETTINGS})",
    Slot.STALE_FILE: r".*\.(?:pid|lock)",
    Slot.REQUIREMENTS: r".*[^/]\.(?:txt|in|pip)",
    Slot.COMPOSE_FILE: r"[^:@]*\.ya?ml",
    Slot.TEST_PATH: r"(?![/$@]).*",
    # A version never starts with a dot or holds a slash or a colon: npm would take it for a folder, URL or alias.
    Slot.NPM_PACKAGE: rf"(?:@{_NAME}/)?{_NAME}(?:@(?:[~^]|[<>]=?)?[A-Za-z0-9][\w.+-]*)?",
    Slot.PY_PACKAGE: rf"{_NAME}(?<![._-]){_EXTRAS}(?:{_PY_BOUND}(?:,{_PY_BOUND})*)?",
    Slot.GEM: rf"{_NAME}(?::\d[\w.]*)?",
    Slot.GEM_PLATFORM: r"ruby|java|(?:x86_64|x86|x64|aarch64|arm64|arm|universal)-[a-z][a-z0-9-]*",
    Slot.VERSION: r"v?\d[\w.+-]*|lts/(?:[a-z]+|\*)|stable|beta|nightly(?:-[\d-]+)?|(?:pypy|jruby-)\d[\w.-]*",
    Slot.RUST_TARGET: r"[a-z][a-z0-9_.]*(?:-[a-z0-9_]+){1,3}",
    Slot.RUST_COMPONENT: r"cargo|clippy|miri|rustfmt|llvm-tools(?:-preview)?|rustc-dev|rust-(?:src|analyzer|docs|std)",
    # To apt-get, a name that ends in a dash is one to remove.
    Slot.APT_PACKAGE: r"[a-z0-9][a-z0-9+.-]*[a-z0-9+](?::[a-z0-9]+)?(?:=\d[\w.+:~-]*(?<!-))?",
    Slot.APK_PACKAGE: r"[A-Za-z0-9][\w+.-]*(?:[=~]\d[\w.-]*)?",
    Slot.DNF_PACKAGE: r"[A-Za-z0-9][\w+.-]*",
    Slot.BREW_PACKAGE: r"[a-z0-9][a-z0-9+_.-]*(?:@\d[\d.]*)?",
    Slot.COMPOSE_SERVICE: _NAME,
    Slot.CONTAINER: _NAME,
    Slot.NETWORK: _NAME,
    Slot.VOLUME: _NAME,
    Slot.SYSTEM_SERVICE: rf"(?:{'|'.join(SYSTEM_SERVICES)}|redis|mysqld|mongodb|postgresql[@-][\w-]+)(?:\.service)?",
    Slot.HOST: rf"{_NAME}|[0-9A-Fa-f]*:[0-9A-Fa-f:.]+",
    Slot.PORT: r":[1-9]\d{0,4}",
    Slot.DATABASE: r"\w[\w.-]{0,62}",
    Slot.ROLE: r"\w[\w.-]{0,62}",
    Slot.SCRIPT: r"[A-Za-z0-9][\w:.-]*",
    Slot.LOCAL_PROJECT: rf"\.{_EXTRAS}",
    Slot.OWNER: r"(\$USER|[A-Za-z_][\w.-]*)(?::\1?)?",
    Slot.GRANT: r"ALTER ROLE [a-z_]\w{0,62} CREATEDB",
    Slot.GROUP: _NAME,
    Slot.VARIABLE: r"[A-Za-z_]\w*",
    Slot.NODE_MANAGER: r"(?:yarn|pnpm|corepack)(?:@\d[\d.]*)?",
    Slot.PHP_EXTENSION: r"[a-z][a-z0-9_]*",
    Slot.NUMBER: r"\d{1,9}",
}
PATH_SLOTS = frozenset(
    {Slot.PATH, Slot.FILE, Slot.FOLDER, Slot.ENV_EXAMPLE, Slot.ENV_FILE, Slot.STALE_FILE, Slot.REQUIREMENTS}
    | {Slot.COMPOSE_FILE, Slot.TEST_PATH}
)
# Each kind of package, by the name that the knowledge tables give its registry.
PACKAGE_KINDS = {
    Slot.PY_PACKAGE: "pypi",
    Slot.NPM_PACKAGE: "npm",
    Slot.GEM: "gem",
    Slot.APT_PACKAGE: "apt",
    Slot.APK_PACKAGE: "apk",
    Slot.DNF_PACKAGE: "dnf",
    Slot.BREW_PACKAGE: "brew",
}
# An installer reads a word with one of these endings as a local file, not as a name in its registry.
_ARCHIVE = r"(?i)\.(?:whl|zip|tar|tgz|tbz|txz|tlz|gz|bz2|xz|lz|lzma)(?:\[|\Z)"
_PACKAGE_FILES = {
    Slot.PY_PACKAGE: _ARCHIVE + r"|\.txt\Z",
    Slot.NPM_PACKAGE: r"(?i)\.(?:tgz|tar|tar\.gz)\Z",
    Slot.GEM: r"\.gem(?::|\Z)",
    Slot.APT_PACKAGE: r"\.d?deb\Z",
    Slot.APK_PACKAGE: r"\.apk",
    Slot.DNF_PACKAGE: r"\.rpm\Z",
    Slot.BREW_PACKAGE: r"\.(?:rb|json|gz)\Z",
}
_TOOL_INSTALLERS = {Slot.GO_TOOL: "go", Slot.CRATE: "cargo"}
_DEPENDENCY_LOCK = (
    rf"(?i){_IN_FOLDER}(?:berksfile|bun|cargo|chart|composer|conan|deno|flake|gemfile|gems|mix|pdm|pipfile|pixi"
    r"|podfile|poetry|pubspec|rebar|renv|requirements[\w-]*|uv|yarn|[^/]*\.gemfile)\.lock"
)


def fits(slot: Slot, value: str) -> bool:
    """Whether the value may fill the slot."""
    return misfit(slot, value) is None


def misfit(slot: Slot, value: str) -> str | None:
    """Why the value may not fill the slot, as the rest of a sentence that starts with the value."""
    wrong_kind = f"is not {slot.value}"
    if slot in PATH_SLOTS:
        if problem := paths.spelling_problem(value):
            return problem
    elif len(value) > MAX_NAME_LENGTH:
        return wrong_kind
    if slot in _SHAPES and not re.fullmatch(_SHAPES[slot], value, re.ASCII):
        return wrong_kind
    if slot in PATH_SLOTS and (problem := _path_problem(slot, value)):
        return problem
    if slot in _PACKAGE_FILES and re.search(_PACKAGE_FILES[slot], value):
        return "names a file, not a package in the registry"
    if slot is Slot.STALE_FILE and re.fullmatch(_DEPENDENCY_LOCK, value):
        return "records the project's dependencies"
    if slot in _TOOL_INSTALLERS and value not in tool_packages(_TOOL_INSTALLERS[slot]):
        return wrong_kind
    if slot is Slot.PORT and int(value[1:]) > 65535:
        return wrong_kind
    return None


def _path_problem(slot: Slot, path: str) -> str | None:
    if paths.is_system(path):
        return "is a system path or a whole home"
    # The validator holds a private file to `chmod 600`.
    excepted = paths.is_private_file(path) if slot is Slot.FILE else slot is Slot.STALE_FILE and paths.is_git_lock(path)
    if paths.is_protected(path) and not excepted:
        return "is a protected path"
    if slot is Slot.FILE and path.rpartition("/")[2] in ("", "."):
        return "is a folder, not a file"
    return None


def package_name(slot: Slot, value: str) -> str:
    """The bare name in a value that fits a package slot: no version, extras or architecture."""
    return value if slot is Slot.BREW_PACKAGE else value[0] + re.split(r"[@\[=<>~!:]", value[1:], maxsplit=1)[0]
