"""Diagnosing, validating, and the service's own health."""

import re
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, Literal
from urllib.parse import parse_qsl

from fastapi import APIRouter, Header, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.concurrency import run_in_threadpool

from agent.core import types
from agent.core.actions import Action, Risk, parse_action
from agent.core.errors import InputError
from agent.core.types import Diagnosis, Facts
from agent.core.version import __version__
from agent.frontends.common.services import KEY_HEADER, PRIVATE_ROUTE
from agent.frontends.http.access import same_secret
from agent.frontends.http.metrics import Metrics
from agent.frontends.http.pool import Pool
from agent.frontends.http.routing import WITH_BODY, WITH_MODEL, LogRoute, Route, parse_json, problems
from agent.policy.trust import policy_for
from agent.policy.validator import MAX_PLAN_LENGTH, validate_plan

MAX_COMMAND_LENGTH = 100_000
MAX_VERDICTS = 1000
_FORM = re.compile(rb"(?:log|command|exitCode)=[!-~]*")
Diagnose = Callable[[types.DiagnoseRequest], Awaitable[Diagnosis]]
Command = Annotated[str, Field(max_length=MAX_COMMAND_LENGTH, description="The step that failed.")]
WrittenAction = Annotated[
    dict[str, Any] | str,
    Field(description="An AHP action, as an object or a URI.", examples=[{"type": "ahp://execute", "cmd": "npm ci"}]),
]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class FailureBody(Body):
    log: str = Field(min_length=1, examples=["sh: 1: ./setup.sh: Permission denied"])
    command: Command | None = None
    exit_code: int | None = Field(
        default=None, alias="exitCode", description="How the step ended: 0 means that it passed."
    )


class DiagnoseRequest(FailureBody):
    facts: Facts | None = None


class _PrivateBody(DiagnoseRequest):
    workspace: str | None
    alternatives: int
    tried: list[types.Tried] = []


class ValidateRequest(Body):
    actions: list[WrittenAction] = Field(max_length=MAX_VERDICTS)
    command: Command | None = Field(default=None, description="The step that a `replaces` action is a workaround for.")
    facts: Facts | None = None


class ActionVerdict(BaseModel):
    allowed: bool
    risk: Risk | None = None
    rule: str | None = None
    reason: str


class Verdicts(BaseModel):
    allowed: bool = Field(description=f"Whether the actions may run as one plan, which has at most {MAX_PLAN_LENGTH}.")
    verdicts: list[ActionVerdict] = Field(description="One for each action, in order.")


class Health(BaseModel):
    status: Literal["ok"] = "ok"
    version: str = __version__
    model: str


_LOG_BODY = {
    "required": True,
    "content": {
        "application/json": {"schema": {"$ref": "#/components/schemas/DiagnoseRequest"}},
        "text/plain": {"schema": {"type": "string", "minLength": 1}},
    },
}


def log_routes(diagnose: Diagnose, key: str) -> APIRouter:
    router = APIRouter(route_class=LogRoute, tags=["diagnosis"])

    @router.post("/v1/diagnose", responses=problems(*WITH_MODEL), openapi_extra={"requestBody": _LOG_BODY})
    async def diagnose_log(
        request: Request,
        command: Annotated[str, Query(description="The step that failed, where the body does not say.")] = "",
        exit_code: Annotated[int | None, Query(alias="exitCode", description="Likewise, how it ended.")] = None,
    ) -> Diagnosis:
        """Name the cause of a failure, and a validated plan that should fix it. Nothing is run or read."""
        body = await request.body()
        asked = _as_request(body, request.state.media_type)
        if asked is None:
            return await diagnose(types.DiagnoseRequest(body, command or None, exit_code))
        code = exit_code if asked.exit_code is None else asked.exit_code
        return await diagnose(types.DiagnoseRequest(asked.log, asked.command or command or None, code, asked.facts))

    @router.post(PRIVATE_ROUTE, include_in_schema=False)
    async def diagnose_for_the_command_line(
        asked: _PrivateBody, given: Annotated[str, Header(alias=KEY_HEADER)] = ""
    ) -> Diagnosis:
        # A patch quotes the workspace's files, so this is only for whoever can read the service's record.
        if not same_secret(given, key):
            raise HTTPException(403, "this route is for the command line")
        return await diagnose(types.DiagnoseRequest(**dict(asked)))

    return router


def _as_request(body: bytes, media_type: str) -> DiagnoseRequest | None:
    """None if the body is itself the log. With no telling type, as from curl, an object with `log` is a request."""
    if media_type.startswith("text/") or media_type == "application/octet-stream":
        return None
    declared = media_type.endswith(("/json", "+json"))
    # curl calls any body a form, but a real one has no space or line break.
    is_form = media_type.endswith("form-urlencoded") and _FORM.fullmatch(body.rstrip())
    try:
        fields = dict(parse_qsl(body.decode().rstrip())) if is_form else parse_json(body)
    except HTTPException:
        if declared:
            raise
        return None
    if not declared and not (isinstance(fields, dict) and "log" in fields):
        return None
    try:
        return DiagnoseRequest.model_validate(fields)
    except ValidationError as error:
        raise RequestValidationError([{**each, "loc": ("body", *each["loc"])} for each in error.errors()[:1]]) from None


def other_routes(pool: Pool, metrics: Metrics, workspace: str | None) -> APIRouter:
    router = APIRouter(route_class=Route)

    @router.post("/v1/validate", tags=["diagnosis"], responses=problems(*WITH_BODY))
    async def validate_actions(asked: ValidateRequest) -> Verdicts:
        """Judge the form of each action, under the served workspace's policy if there is one. Nothing is run."""
        return await run_in_threadpool(_judge, asked, workspace)

    @router.get("/healthz", tags=["service"], responses=problems(503))
    async def health() -> Health:
        """200 once the model has been warmed."""
        if pool.name is None:
            raise HTTPException(503, pool.problem)
        return Health(model=pool.name)

    @router.get("/metrics", tags=["service"], response_class=Response, responses={200: {"content": {"text/plain": {}}}})
    async def read_metrics() -> Response:
        """In Prometheus's text format."""
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return router


def _judge(asked: ValidateRequest, workspace: str | None) -> Verdicts:
    security = policy_for(workspace) if workspace else None

    def judge(plan: list[Action]) -> list[ActionVerdict]:
        verdicts = validate_plan(plan, step=asked.command, facts=asked.facts, security=security)
        return [ActionVerdict.model_validate(verdict, from_attributes=True) for verdict in verdicts]

    plan: list[Action] = []
    verdicts: list[ActionVerdict] = []
    for written in asked.actions:
        try:
            plan.append(parse_action(written))
            verdicts += judge(plan[-1:])
        except InputError as error:
            verdicts.append(ActionVerdict(allowed=False, reason=str(error)))
    allowed = all(each.allowed for each in verdicts) and all(each.allowed for each in judge(plan))
    return Verdicts(allowed=allowed, verdicts=verdicts)
