"""Aiming a fix at the machine, folder, interpreter and server where the step failed, or saying why that is in doubt."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from agent.diagnosis.mentions import ports_named
from agent.host.commands_run import Command, commands_of
from agent.host.databases import Url, read_settings
from agent.host.interpreter import python_of
from agent.host.step import Step
from agent.host.targets import Target
from agent.policy import knowledge
from agent.policy.slots import Slot
from agent.policy.spellings import usual_spelling
from agent.policy.verdict import Verdict
from agent.policy.words import without_sudo
from agent.types import Facts

# Programs whose own commands run on another machine or in a container, with the words that make it so.
_ELSEWHERE = re.compile(
    r"(?:docker|podman|nerdctl|docker-compose|podman-compose)\b.* (?:run|exec|up|start|build)\b"
    r"|(?:kubectl|oc|lxc|incus) .*\b(?:exec|run)\b|(?:ssh|devcontainer|devpod|vagrant|chroot|nsenter|act|distrobox) "
)
# What is done to the engine and to the workspace's files is right on this side too.
_ON_THIS_SIDE = re.compile(r"compose-|container-|docker-|engine-|network-|chmod-|port-|line-|copy-|mkdir|workaround")
_MANIFESTS = {
    "package.json": r"npm-(?:install|add)|node-(?:install|add|rebuild)|pnpm-",
    "pyproject.toml": r"python-(?:sync|lock)",
    "Gemfile": r"bundle-",
    "composer.json": r"composer-",
    "go.mod": r"go-",
    "Cargo.toml": r"cargo-",
}
_LOCKS = ("package-lock.json", "yarn.lock", "pnpm-lock.yaml", "uv.lock", "poetry.lock", "Gemfile.lock", "go.sum")
_PYTHON_TOOLS = ("alembic", "flask", "django-admin", "pytest", "playwright")
_POSTGRES_VARIABLES = ("PGHOST", "PGPORT", "PGUSER", "PGPASSWORD")
_LOGGED_SERVER = re.compile(
    r'server at "(?P<host>[\w.:-]+)"(?: \([^)]*\))?, port (?P<port>\d+)'
    r'|socket "(?P<folder>/[^"]*)/\.s\.PGSQL\.(?P<number>\d+)"'
    r"|database server at [`\"](?P<named>[\w.-]+):(?P<on>\d+)"
)


@dataclass
class Failed:
    """What is known of the failure that a plan is for. A plan that a caller dictates has none of it."""

    step: Step | None = None
    log: str = ""
    evidence: str = ""
    # Whether it is known to have happened on the target. With None, the step's commands must tell.
    on_target: bool | None = None
    command: str | None = None  # What failed inside the step, if that is known: a dev container's hook.
    _commands: dict[str, list[Command]] = field(default_factory=dict)

    def then(self, later: "Failed") -> "Failed":
        """The failure of a fix for this one, which ran in the same place."""
        return replace(later, log=f"{self.log}\n{later.log}", command=self.command, on_target=self.on_target)

    def commands(self, target: Target) -> list[Command]:
        if target.name not in self._commands:
            step = Step(("sh", "-c", self.command), self.command) if self.command else self.step
            self._commands[target.name] = commands_of(step, target) if step else []
        return self._commands[target.name]


class Aim:
    """Where one command is to go. Any of `doubts` means that only a person may approve it."""

    def __init__(self, verdict: Verdict, failed: Failed, target: Target, facts: Facts, folder: str | None) -> None:
        """`folder` is the one that the action names, if it does."""
        self._verdict, self._failed, self._target, self._facts = verdict, failed, target, facts
        self._rule, self._usual = verdict.rule or "", usual_spelling(verdict.argv, facts.venv)
        self.doubts = list(self._machine_doubts())
        self.folder = folder or self._folder()
        self.python = self._python()
        self.server: str | None = None
        self._check_service()

    @property
    def description(self) -> str:
        uses = f" with {self.python}" if self.python else f" against {self.server}" if self.server else ""
        return f"It runs in {self.folder}{uses}."

    @cached_property
    def _commands(self) -> list[Command]:
        return self._failed.commands(self._target)

    def _machine_doubts(self) -> Iterator[str]:
        if self._failed.on_target is False:
            yield "Nothing shows whether the step failed on this machine or in a container."
        elif self._failed.on_target is None and not _ON_THIS_SIDE.match(self._rule):
            for command in self._commands:
                enters = _ELSEWHERE.match(" ".join([command.program, *command.words[1:], ""]))
                starts_its_engine = self._verdict.values(Slot.SYSTEM_SERVICE) == ["docker"]
                if enters and not starts_its_engine and self._target.which(command.words[0]):
                    yield f"The step may have failed inside what `{command.program}` runs, and not on this machine."
                    return

    def _folder(self) -> str:
        target, step = self._target, self._failed.step
        own = target.resolve(step.folder(target) if step else target.root)
        manifest = next((name for name, rules in _MANIFESTS.items() if re.match(rules, self._rule)), None)
        if not manifest:
            return own
        visited = dict.fromkeys(target.resolve(folder) for folder in {command.folder for command in self._commands})
        inside = [folder for folder in visited if folder != own and folder.startswith(f"{target.root}/")]
        # A member of a workspace has no lock file of its own, and is installed from the root.
        from_root = target.kind(f"{own}/{manifest}")
        projects = [
            folder
            for folder in inside
            if target.kind(f"{folder}/{manifest}")
            and (not from_root or any(target.kind(f"{folder}/{lock}") for lock in _LOCKS))
        ]
        named = [folder for folder in projects if f"{folder}/" in self._failed.log]
        if len(named) == 1 or (len(projects) == 1 and not (from_root and own in visited)):
            return (named or projects)[0]
        if projects:
            self.doubts.append("The step runs in several projects, and nothing shows which of them failed.")
        return own

    def _python(self) -> str | None:
        """A bare `pip` or `python` means the one that failed. A versioned or full name means just that one."""
        program, *words = without_sudo(self._verdict.argv)
        means_python = re.fullmatch(r"(?:pip|python)3?", program) or program in _PYTHON_TOOLS
        if not means_python or words[:2] == ["-m", "venv"] or self._rule in ("whitelist", "workaround"):
            return None
        python = python_of(self._commands, self._failed.log, self._target, self._facts.venv)
        self.doubts += filter(None, [python.doubt])
        return python.path

    def _check_service(self) -> None:
        ports = ports_named(self._failed.evidence)
        for name in self._verdict.values(Slot.SYSTEM_SERVICE):
            service = next((each for each in knowledge.SERVICES if name in each.system_services), None)
            if service and ports and not set(ports) & set(service.ports):
                self.doubts.append(f"The step tried port {ports[0]}, and {name} listens on {service.ports[0]}.")
            elif service and self._failed.evidence and name not in self._facts.system_services:
                self.doubts.append(f"Nothing shows that {name} is installed on this machine.")

    def server_variables(self, environment: Mapping[str, str]) -> dict[str, str]:
        """What sends a database's client to the server that the step used, and not to the default one."""
        if self._usual[0] not in ("createdb", "createuser", "mysqladmin"):
            return {}
        is_mysql, evidence = self._usual[0] == "mysqladmin", self._failed.evidence
        name = self._verdict.argv[-1]
        if evidence and not re.search(rf"""["'`\u00ab\u201e ]{re.escape(name)}["'`\u00bb\u201c]""", self._failed.log):
            self.doubts.append(f"The log does not say that `{name}` is missing.")
        url = self._server(environment, name, is_mysql) if evidence else None
        names = ("MYSQL_HOST", "MYSQL_TCP_PORT", "", "MYSQL_PWD") if is_mysql else _POSTGRES_VARIABLES
        # The role that is to be created cannot log in to do so.
        login = (url.user, url.password) if url and self._usual[0] != "createuser" else ("", "")
        values = (url.host, url.port, *login) if url else ("",) * 4
        variables = {variable: value for variable, value in zip(names, values, strict=True) if variable and value}
        host, port = (variables.get(each) or environment.get(each) for each in names[:2])
        self.server = f"the server at {host or 'the local socket'}" + (f", port {port}" if port else "")
        return variables

    def _server(self, environment: Mapping[str, str], name: str, is_mysql: bool) -> Url | None:
        settings = read_settings(self._target, self.folder, environment)
        usual_port = "3306" if is_mysql else "5432"
        urls = [
            url._replace(port=url.port or usual_port)
            for url in settings.urls
            if url.scheme.lower().startswith(("mysql", "maria")) == is_mysql and url.host
        ]
        if logged := [found.groups("") for found in _LOGGED_SERVER.finditer(self._failed.log)]:
            host, port = filter(None, logged[-1])
            same = (url for url in urls if url.port == port and _same_host(url.host, host))
            return max(same, key=lambda url: url.name == name, default=Url("", "", "", host, port, name))
        for command in self._commands:
            if command.program in ("psql", "pg_restore", "mysql", "mariadb"):
                line = " ".join(command.words)
                flags = (r"-h ?|--host[= ]", r"-P ?|--port[= ]" if is_mysql else r"-p ?|--port[= ]")
                host, port = ("".join(re.findall(rf" (?:{flag})([\w./-]+)", line)[:1]) for flag in flags)
                if "://" not in line and "$" not in line:
                    return Url("", "", "", host, port, name)
        named = [url for url in urls if name in (url.name, url.user)]
        if len({(url.host, url.port) for url in named}) == 1:
            return named[-1]
        self.doubts.append("Nothing shows which database server the step used.")
        return None


def _same_host(first: str, second: str) -> bool:
    return first == second or {first, second} <= {"localhost", "127.0.0.1", "::1", "[::1]"}


def beside_python(program: str, python: str | None) -> str | None:
    """Where a Python tool is, in the environment that failed."""
    return os.path.join(os.path.dirname(python), program) if python and program in _PYTHON_TOOLS else None
