"""AHP actions: the three things that a plan can ask of a host."""

import shlex
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, Self
from urllib.parse import parse_qsl, urlsplit

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, model_serializer, model_validator
from pydantic import SerializerFunctionWrapHandler as Serializer

from agent.core.errors import InputError

Risk = Literal["low", "elevated", "manual"]
RISKS: tuple[Risk, ...] = ("low", "elevated", "manual")
SCHEME = "ahp://"
Seconds = Annotated[float, Field(gt=0, le=86_400)]


class _Action(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_serializer(mode="wrap")
    def _without_unset_fields(self, serialize: Serializer):  # type: ignore[no-untyped-def]
        # A return annotation here would replace the fields in the published JSON Schema.
        return {name: value for name, value in serialize(self).items() if value is not None}


class Connect(_Action):
    """Select the target on which later actions run."""

    type: Literal["ahp://connect"] = "ahp://connect"
    config: str | None = None
    host: str | None = None


class Execute(_Action):
    """Run one command, without a shell."""

    type: Literal["ahp://execute"] = "ahp://execute"
    cmd: str
    env: dict[str, str] | None = None
    cwd: str | None = None
    timeout: Seconds | None = None
    replaces: bool | None = None
    risk: Risk | None = None


class Status(_Action):
    """Ask whether something is ready; in a plan, wait until it is."""

    type: Literal["ahp://status"] = "ahp://status"
    resource: Literal["port", "container", "service", "file", "docker", "requirements", "system"] | None = None
    name: str | None = None
    path: str | None = None
    host: str | None = None
    port: Annotated[int, Field(ge=1, le=65535)] | None = None
    ready: bool | None = None
    timeout: Seconds | None = None

    @model_validator(mode="after")
    def _names_its_subject(self) -> Self:
        needed = {"port": "port", "container": "name", "service": "name", "file": "path"}.get(self.resource or "port")
        if needed and getattr(self, needed) is None:
            raise ValueError(f"this status action needs `{needed}`")
        return self


Action = Annotated[Connect | Execute | Status, Field(discriminator="type")]
_ADAPTER: TypeAdapter[Action] = TypeAdapter(Action, config=ConfigDict(defer_build=True))


def parse_action(source: object) -> Action:
    """Read an action in any accepted form: an object (with `args`, or a bare `type`) or an `ahp://` URI."""
    if isinstance(source, Connect | Execute | Status):
        source = source.model_dump()
    fields = _fields_of_uri(source) if isinstance(source, str) else source
    if not isinstance(fields, Mapping):
        raise InputError("an action is a JSON object or an ahp:// URI")
    fields = {name: value for name, value in fields.items() if name != "risk"}
    if isinstance(fields.get("type"), str):
        fields["type"] = SCHEME + fields["type"].removeprefix(SCHEME)
    if (args := fields.pop("args", None)) is not None:
        words = isinstance(args, list) and all(isinstance(word, str) for word in args)
        if not words or not isinstance(fields.get("cmd"), str):
            raise InputError("`args` is a list of strings, and goes with `cmd`")
        fields["cmd"] = f"{fields['cmd']} {shlex.join(args)}".rstrip()
    try:
        return _ADAPTER.validate_python(fields)
    except ValidationError as error:
        raise InputError(f"not a valid action: {first_problem(error)}") from None


def _fields_of_uri(uri: str) -> dict[str, Any]:
    if not uri.startswith(SCHEME):
        raise InputError("an action URI starts with ahp://")
    try:
        parts = urlsplit(uri)
    except ValueError as error:
        raise InputError(f"not a valid action URI: {error}") from None
    pairs = parse_qsl(parts.query, keep_blank_values=True)
    args = [value for name, value in pairs if name == "args"]
    return {**dict(pairs), "type": parts.netloc, "args": args or None}


def first_problem(error: ValidationError) -> str:
    """One line for a pydantic error."""
    problem = error.errors()[0]
    place = ".".join(str(part) for part in problem["loc"])
    return f"{place}: {problem['msg']}" if place else problem["msg"]


def render_plan(actions: Iterable[Action]) -> str:
    return "; ".join(map(render_action, actions))


def render_action(action: Action) -> str:
    """One line of text for an action, as people and the case files read it."""
    if isinstance(action, Execute):
        folder = f"cd {shlex.quote(action.cwd)} && " if action.cwd else ""
        return folder + "".join(f"{name}={value} " for name, value in (action.env or {}).items()) + action.cmd
    if isinstance(action, Connect):
        return f"connect {action.host or 'local'}"
    if action.resource in (None, "port"):
        return f"status resource=port host={action.host or 'localhost'} port={action.port}"
    subject = f" name={action.name}" if action.name else f" path={action.path}" if action.path else ""
    return f"status resource={action.resource}{subject}"
