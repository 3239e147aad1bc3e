"""How projects are laid out: the manager that each lock file belongs to, and paths inside a workspace."""

from posixpath import join, normpath

from agent.core.types import ProjectManager

NODE_LOCKS: dict[str, ProjectManager] = {
    "pnpm-lock.yaml": "pnpm",
    "yarn.lock": "yarn",
    "bun.lock": "bun",
    "bun.lockb": "bun",
    "package-lock.json": "npm",
    "npm-shrinkwrap.json": "npm",
}
PYTHON_LOCKS: dict[str, ProjectManager] = {
    "uv.lock": "uv",
    "poetry.lock": "poetry",
    "Pipfile.lock": "pipenv",
    "pdm.lock": "pdm",
}


def in_folder(folder: str, name: str) -> str:
    return normpath(join(folder, name))
