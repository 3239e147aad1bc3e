"""Creating and migrating databases."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from agent.policy.handler import Concern, Handler, Invocation
from agent.policy.table.rule import Rule

if TYPE_CHECKING:
    from agent.policy.site import Site

# A framework loads its whole configuration to migrate, so it needs its own key as well as the database's password.
DATABASE_SECRETS = (
    *("*DATABASE_*", "DB_*", "PG*", "POSTGRES_*", "MYSQL_*", "MARIADB_*", "ConnectionStrings__*"),
    *("SECRET_KEY", "DJANGO_SECRET_KEY", "SECRET_KEY_BASE", "RAILS_MASTER_KEY", "APP_KEY"),
)
_RUNNER = "uv|poetry|pipenv|pdm run"
_CLIENTS = ("createdb", "createuser", "mysqladmin")  # They read no file of the project's.
_POSTGRES_VARIABLES = ("PGHOST", "PGPORT", "PGUSER", "PGPASSWORD")
_MYSQL_VARIABLES = ("MYSQL_HOST", "MYSQL_TCP_PORT", "", "MYSQL_PWD")


class Database(Handler):
    def concerns(self, site: Site) -> Iterator[Concern]:
        from agent.workspace.databases import client_host, read_settings

        if site.program in _CLIENTS:
            hosts, unread = {client_host(site.environment)}, list[str]()
        else:
            hosts, _, unread = read_settings(site.target, site.folder, site.environment)
        if foreign := sorted(host for host in hosts if not site.is_ours(host)):
            yield Concern("manual", f"The database may be at {foreign[0]}, which is not loopback or declared.")
        elif unread:
            yield Concern("manual", f"The database may be anywhere: {unread[0]}.")
        elif not hosts:
            yield Concern("manual", "Nothing shows where the database is.")
        elif site.program in ("createdb", "createuser"):
            yield Concern("elevated", "If it fails, it is tried again as the postgres account.")


class CreateDatabase(Database):
    def prepare(self, site: Site) -> None:
        """Send the client to the server that the step used, and not to the default one."""
        from agent.workspace.databases import read_settings, server_used

        if site.program not in _CLIENTS:
            return
        is_mysql, name, failure = site.program == "mysqladmin", site.words[-1], site.failure
        names = _MYSQL_VARIABLES if is_mysql else _POSTGRES_VARIABLES
        if failure.evidence:
            if not re.search(rf"""["'`\u00ab\u201e ]{re.escape(name)}["'`\u00bb\u201c]""", failure.log):
                site.doubts.append(f"The log does not say that `{name}` is missing.")
            settings = read_settings(site.target, site.folder, site.inherited)
            if url := server_used(settings, failure.log, failure.commands(site.target), name, is_mysql=is_mysql):
                # The role that is to be created cannot log in to do so.
                values = (url.host, url.port, *(("", "") if site.program == "createuser" else (url.user, url.password)))
                site.environment |= {each: value for each, value in zip(names, values, strict=True) if each and value}
            else:
                site.doubts.append("Nothing shows which database server the step used.")
        host, port = map(site.environment.get, names[:2])
        site.server = f"the server at {host or 'the local socket'}" + (f", port {port}" if port else "")

    def invocation(self, site: Site) -> Invocation:
        invocation = super().invocation(site)
        if site.program not in ("createdb", "createuser"):
            return invocation
        # With no terminal, the client would ask for a password without end.
        invocation = invocation._replace(argv=[invocation.argv[0], "--no-password", *invocation.argv[1:]])
        if len(site.words) != 2:
            return invocation
        role = site.environment.get("PGUSER") or site.target.account.name
        owner = f"--owner={role}" if site.program == "createdb" else "--createdb"
        return invocation._replace(fallback=_as_postgres(invocation.argv[0], [owner, site.words[1]], site))


class Grant(Handler):
    def prepare(self, site: Site) -> None:
        from agent.workspace.databases import read_settings

        urls = read_settings(site.target, site.folder, site.inherited).urls
        if len(servers := {(url.host, url.port) for url in urls if url.scheme.lower().startswith("p")}) == 1:
            site.environment |= {
                name: value for name, value in zip(_POSTGRES_VARIABLES, servers.pop(), strict=False) if value
            }
        site.server = f"the server at {site.environment.get('PGHOST') or 'the local socket'}"

    def invocation(self, site: Site) -> Invocation:
        argv = [*super().invocation(site).argv, "--no-password", "postgres"]
        return Invocation(argv, fallback=_as_postgres(argv[0], list(site.words[1:]), site))


def _as_postgres(program: str, words: list[str], site: Site) -> list[str] | None:
    """A fresh PostgreSQL has one role, which only the `postgres` account may use."""
    from agent.targets.readiness import is_loopback
    from agent.workspace.databases import client_host

    target, variables = site.target, site.environment
    if not os.path.isabs(program):
        return None
    if not is_loopback(client_host(variables)) or not re.search(r"(?m)^postgres:", target.read("/etc/passwd")):
        return None
    if not (tool := site.which("sudo" if target.account.uid else "runuser", system=True)):
        return None
    port = [f"--port={variables['PGPORT']}"] if variables.get("PGPORT", "").isdigit() else []
    socket = [f"--host={host}"] if (host := variables.get("PGHOST", "")).startswith("/") else []
    become = [tool, *(["-n"] if target.account.uid else []), "-u", "postgres", "--"]
    # Without the step's own host and role, which would ask for a password.
    plain = ["env", "-u", "PGHOST", "-u", "PGUSER", program, "--no-password"]
    return [*become, *plain, *socket, *port, *words]


RULES = (
    Rule(
        "database-create",
        "elevated",
        "Create a database or a role.",
        offered=("createdb DATABASE", "createuser ROLE", "mysqladmin create DATABASE", "bin/rails db:create"),
        variants=("createdb * DATABASE", "rails db:create"),
        flags=("-O|-U ROLE",),
        accepted=("createdb -O app app_development",),
        refused=("dropdb app", "createuser --superuser app", "createdb host=example.com"),
        cwd=True,
        database=True,
        secrets=DATABASE_SECRETS,
        handler=CreateDatabase(),
    ),
    Rule(
        "database-migrate",
        "elevated",
        "Apply the project's migrations.",
        offered=(
            "python manage.py migrate",
            "alembic upgrade head",
            "flask db upgrade",
            "bin/rails db:migrate",
            "bin/rails db:prepare",
            "npx prisma migrate deploy",
            "npx knex migrate:latest",
            "npx sequelize-cli db:migrate",
            "php artisan migrate",
            "dotnet ef database update",
            "mix ecto.setup",
        ),
        variants=(
            "python manage.py migrate --noinput|--no-input",
            "rails db:migrate|db:prepare",
            "mix ecto.create|ecto.migrate",
            *(f"{_RUNNER} {each}" for each in ("python manage.py migrate", "alembic upgrade head", "flask db upgrade")),
        ),
        accepted=("python3 manage.py migrate --noinput", "bundle exec rails db:migrate"),
        refused=(
            "python manage.py flush",
            "bin/rails db:drop",
            "npx prisma migrate reset",
            "php artisan migrate:fresh",
        ),
        cwd=True,
        database=True,
        secrets=DATABASE_SECRETS,
        handler=Database(),
    ),
    Rule(
        "migration-write",
        "manual",
        "Write a migration, which changes the project's source and may drop data when it is applied.",
        offered=("python manage.py makemigrations",),
        variants=(f"{_RUNNER} python manage.py makemigrations",),
        refused=("alembic downgrade base",),
        cwd=True,
        secrets=DATABASE_SECRETS,
    ),
    Rule(
        "database-grant",
        "manual",
        "Let a role create databases, as a test runner needs to.",
        offered=("psql -c GRANT",),
        accepted=("psql -c 'ALTER ROLE shop CREATEDB'",),
        refused=("psql -c 'ALTER ROLE shop SUPERUSER'", "psql -c 'ALTER ROLE a CREATEDB; DROP DATABASE b'"),
        secrets=DATABASE_SECRETS,
        handler=Grant(),
    ),
    Rule(
        "laravel-key",
        "elevated",
        "Write an application key into Laravel's .env.",
        offered=("php artisan key:generate",),
        refused=("php artisan key:generate --force",),
        cwd=True,
    ),
)
