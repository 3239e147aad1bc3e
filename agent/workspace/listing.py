"""Which files and modules a workspace has."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from agent.workspace.reader import Entry, Reader

MAX_DEPTH = 2
MAX_FOLDERS = 2000
MAX_FILES = 300

_NOTABLE = re.compile(
    r"""
      pyproject\.toml | setup\.(py|cfg) | Pipfile(\.lock)? | (poetry|uv|pdm)\.lock | environment\.ya?ml | tox\.ini
    | manage\.py | alembic\.ini | constraints[\w.-]*\.txt
    | package(-lock)?\.json | npm-shrinkwrap\.json | yarn\.lock | pnpm-(lock|workspace)\.yaml | bun\.lockb?
    | deno\.jsonc? | schema\.prisma | Gemfile(\.lock)? | Rakefile | [\w.-]+\.gemspec
    | go\.(mod|sum|work) | Cargo\.(toml|lock) | composer\.(json|lock) | artisan | mix\.(exs|lock)
    | pom\.xml | mvnw | gradlew | (build|settings)\.gradle(\.kts)? | [\w.-]+\.(csproj|fsproj|slnx?)
    | Makefile | CMakeLists\.txt | Dockerfile | Containerfile | \.?devcontainer\.json | \.gitmodules
    | \.nvmrc | \.(node|python|ruby|java|go)-version | \.tool-versions | \.?mise\.toml | \.sdkmanrc
    | rust-toolchain(\.toml)? | global\.json
    | \.env | \.?env([.-]\w+)?[._-](example|sample|template|dist|defaults) | \.?(example|sample)\.env
    | [\w.-]+\.(ya?ml|json|toml|ini|conf)\.(example|sample|template|dist)
    """,
    re.VERBOSE,
)
_COMPOSE = re.compile(r"(docker-)?compose([.-][\w.-]+)?\.ya?ml")
_REQUIREMENTS = re.compile(r"([\w.-]*[._-])?requirements[\w.-]*\.(txt|in)")
_HIDDEN_BUT_READ = (".devcontainer", ".docker")
_NOT_THE_PROJECT = frozenset(
    {"node_modules", "bower_components", "vendor", "site-packages", "__pycache__", "target", "dist", "build"}
)


def is_requirements_file(name: str) -> bool:
    path = PurePosixPath(name)
    in_folder = path.parent.name in ("requirements", "reqs") and path.suffix in (".txt", ".in")
    return (in_folder and not path.name.startswith("constraints")) or _REQUIREMENTS.fullmatch(path.name) is not None


def is_compose_file(name: str) -> bool:
    return _COMPOSE.fullmatch(PurePosixPath(name).name) is not None


def _is_venv(reader: Reader, folder: Path) -> bool:
    return reader.kind(folder / "pyvenv.cfg") == "file"


def is_project_folder(reader: Reader, entry: Entry) -> bool:
    name = entry.path.name
    skipped = (name.startswith(".") and name not in _HIDDEN_BUT_READ) or name in _NOT_THE_PROJECT
    return entry.kind == "folder" and not skipped and name.isprintable() and not _is_venv(reader, entry.path)


def is_manifest(name: str) -> bool:
    """A manifest, a lock file, or another file that tells how a project is set up."""
    return bool(_NOTABLE.fullmatch(PurePosixPath(name).name)) or is_compose_file(name) or is_requirements_file(name)


def walk(reader: Reader) -> Iterator[Path]:
    """What is no folder of the project's: at the root first, then one and two folders down."""
    folders = [(reader.root, 0)]
    for folder, depth in folders:
        for entry in reader.entries(folder):
            if depth < MAX_DEPTH and len(folders) < MAX_FOLDERS and is_project_folder(reader, entry):
                folders.append((entry.path, depth + 1))
            else:
                yield entry.path


def list_files(reader: Reader) -> list[str]:
    """The files that tell how a project is set up."""
    files: list[str] = []
    for path in walk(reader):
        if (
            _NOTABLE.fullmatch(path.name)
            or _COMPOSE.fullmatch(path.name)
            or _names_requirements(path.parent, path.name)
        ):
            if not reader.holds(path):
                reader.note(path, "it lies outside the workspace")
            elif (kind := reader.kind(path)) != "file":
                if kind != "folder":
                    reader.note(path, "it is not a regular file")
            elif len(files) == MAX_FILES:
                reader.note(path, f"only the first {MAX_FILES} project files are read")
                break
            else:
                files.append(reader.name_of(path))
    return files


def _names_requirements(folder: Path, name: str) -> bool:
    return name.endswith((".txt", ".in")) and name.isprintable() and is_requirements_file(f"{folder.name}/{name}")


def find_venv(reader: Reader) -> str | None:
    folders = [reader.root / ".venv", reader.root / "venv", *(entry.path for entry in reader.entries(reader.root))]
    return next(
        (each.name for each in folders if each.name.isprintable() and _is_venv(reader, each) and reader.holds(each)),
        None,
    )


def list_local_modules(reader: Reader, files: list[str]) -> list[str]:
    """Top-level Python modules of the root and of each Python project below it, `src/` layouts included."""
    markers = ("pyproject.toml", "setup.py", "manage.py", "requirements.txt")
    projects = [reader.root, *((reader.root / name).parent for name in files if PurePosixPath(name).name in markers)]
    modules: dict[str, None] = {}
    for folder in dict.fromkeys(place for project in projects for place in (project, project / "src")):
        for entry in reader.entries(folder) if reader.holds(folder) else []:
            name = entry.path.name.removesuffix(".py")
            if name.isidentifier() and name not in ("setup", "__init__", "__main__") and _is_python(reader, entry):
                modules[name] = None
            if len(modules) == MAX_FILES:
                return list(modules)
    return list(modules)


def _is_python(reader: Reader, entry: Entry, depth: int = 0) -> bool:
    """A module, or a folder with modules in it or one level down: a package needs no `__init__.py`."""
    if entry.path.name.endswith(".py"):
        return True
    if depth == MAX_DEPTH or not is_project_folder(reader, entry):
        return False
    inside = sorted(reader.entries(entry.path), key=lambda child: not child.path.name.endswith(".py"))
    return any(_is_python(reader, child, depth + 1) for child in inside[:20])
