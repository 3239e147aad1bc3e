"""Enough of OpenAI's API for the clients that reach Ollama that way. A reply's text is a Diagnosis, as JSON."""

import secrets
import time
from typing import Any, Literal

from fastapi import APIRouter, HTTPException, Response
from pydantic import BaseModel, Field

from agent.core.types import DiagnoseRequest
from agent.frontends.http.diagnosis_routes import Diagnose
from agent.frontends.http.ollama_routes import LATEST, check_served, served_names
from agent.frontends.http.pool import Pool
from agent.frontends.http.routing import OPENAI_CHAT, WITH_MODEL, LogRoute, Route, problems
from agent.model.adapters import FAMILY

EVENTS = "text/event-stream"


class ContentPart(BaseModel):
    text: str = ""


class CompletionMessage(BaseModel):
    role: str
    content: str | list[ContentPart] | None = None


class CompletionRequest(BaseModel):
    """Other fields, such as `temperature` and `response_format`, are accepted and have no effect."""

    model: str = Field(max_length=500, examples=[LATEST])
    messages: list[CompletionMessage] = Field(description="The user's last message is the log.")
    stream: bool | None = False


class Choice(BaseModel):
    index: int = 0
    message: CompletionMessage | None = None
    delta: CompletionMessage | None = None
    finish_reason: Literal["stop"] = "stop"


class Completion(BaseModel):
    id: str
    object: Literal["chat.completion", "chat.completion.chunk"]
    created: int
    model: str
    choices: list[Choice]


class OpenAIProblem(BaseModel):
    error: dict[Literal["message"], str]


def openai_routes(pool: Pool, diagnose: Diagnose) -> list[APIRouter]:
    errors = {status: each | {"model": OpenAIProblem} for status, each in problems(404, *WITH_MODEL).items()}
    talking = APIRouter(route_class=LogRoute, tags=["openai"], responses=errors)
    listing, started = APIRouter(route_class=Route, tags=["openai"]), int(time.time())

    @talking.post(OPENAI_CHAT, response_model=Completion, responses={200: {"content": {EVENTS: {}}}})
    async def complete_chat(asked: CompletionRequest) -> Response:
        """Diagnose the user's last message."""
        check_served(pool, asked.model)
        said = next((each.content for each in reversed(asked.messages) if each.role == "user"), None) or ""
        if not (log := said if isinstance(said, str) else "\n".join(part.text for part in said)):
            raise HTTPException(400, "put the log in a message with the role `user`")
        diagnosis = await diagnose(DiagnoseRequest(log))
        message = CompletionMessage(role="assistant", content=diagnosis.model_dump_json(indent=2))
        body = Completion(
            id=f"chatcmpl-{secrets.token_hex(12)}",
            object="chat.completion.chunk" if asked.stream else "chat.completion",
            created=int(time.time()),
            model=asked.model,
            choices=[Choice(delta=message) if asked.stream else Choice(message=message)],
        ).model_dump_json(exclude_none=True)
        if asked.stream:
            return Response(f"data: {body}\n\ndata: [DONE]\n\n", media_type=EVENTS)
        return Response(body, media_type="application/json")

    @listing.get("/v1/models")
    async def list_chat_models() -> dict[str, Any]:
        about = {"object": "model", "created": started, "owned_by": FAMILY}
        return {"object": "list", "data": [{"id": name, **about} for name in served_names(pool)]}

    return [talking, listing]
