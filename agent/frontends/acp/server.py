"""The protocol's side: sessions, prompts and cancellation."""

import asyncio
import os
import secrets
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NoReturn, cast

import acp
from acp import schema

from agent.core.errors import AgentError
from agent.core.text import printable
from agent.core.version import __version__
from agent.frontends.common.jobs import error_text
from agent.frontends.common.stdio import Server

if TYPE_CHECKING:
    from agent.host.job import Job

_WIRE_VERSION = 1
_INVALID_PARAMS = -32602
_COMMANDS = (
    ("repair", "Run a command, and repair it if it fails.", "command"),
    ("diagnose", "Find the cause in a log or a sentence.", "log"),
)
_ANNOUNCE_SECONDS = 0.1


def serve(settings: Server) -> NoReturn:
    settings.serve(lambda wire: acp.run_agent(cast(acp.Agent, RepairAgent(settings)), wire))


@dataclass
class _Conversation:
    workspace: str
    job: "Job | None" = None
    cancelled: asyncio.Event = field(default_factory=asyncio.Event)
    announcing: asyncio.Task[None] | None = None


class RepairAgent:
    """It has only the methods that every agent must have; the SDK answers the others with "method not found"."""

    def __init__(self, settings: Server) -> None:
        self._settings, self._caller = settings, "acp"
        self._sessions: dict[str, _Conversation] = {}

    def on_connect(self, conn: acp.Client) -> None:
        self._client = conn

    async def initialize(
        self, protocol_version: int, client_info: schema.Implementation | None = None, **_: Any
    ) -> schema.InitializeResponse:
        self._caller = printable(f"acp:{client_info.name[:60]}") if client_info else "acp"
        prompts = schema.PromptCapabilities(embedded_context=True)
        return schema.InitializeResponse(
            protocol_version=_WIRE_VERSION,
            agent_capabilities=schema.AgentCapabilities(prompt_capabilities=prompts),
            agent_info=schema.Implementation(name="devcontainer-agent", version=__version__),
            auth_methods=[],
        )

    async def new_session(self, cwd: str, **_: Any) -> schema.NewSessionResponse:
        if not os.path.isabs(cwd) or not os.path.isdir(cwd):
            raise acp.RequestError(_INVALID_PARAMS, printable(f"{cwd[:300]} is not the absolute path of a folder"))
        name = secrets.token_hex(8)
        self._sessions[name] = _Conversation(
            os.path.realpath(cwd), announcing=asyncio.create_task(self._announce(name))
        )
        return schema.NewSessionResponse(session_id=name)

    async def prompt(self, session_id: str, prompt: list[Any], **_: Any) -> schema.PromptResponse:
        from agent.frontends.acp.turn import take_turn
        from agent.frontends.acp.view import View
        from agent.frontends.common.markdown import prose
        from agent.frontends.common.session import Session
        from agent.host.job import Job

        if (session := self._sessions.get(session_id)) is None:
            raise acp.RequestError(_INVALID_PARAMS, "there is no such session")
        if session.job:
            raise acp.RequestError(_INVALID_PARAMS, "this session is busy with a prompt; cancel that one first")
        job, jobs = Job(self._caller, approver=None), self._settings.jobs
        try:
            jobs.start(job, lambda: take_turn(Session(job, self._settings, session.workspace), prompt))
        except AgentError as error:
            raise acp.RequestError(_INVALID_PARAMS, str(error)) from None
        session.job, session.cancelled, view = job, asyncio.Event(), View(self._client, session_id)
        try:
            async for _number, event in jobs.follow(job):
                if event and event.event == "approval_requested":
                    await view.ask_until(job, event, session.cancelled)
                elif event:
                    await view.show(event)
            await view.close(False)
            if job.cancel.cancelled:
                return schema.PromptResponse(stop_reason="cancelled")
            if ending := f"**Stopped:** {prose(why)}" if (why := error_text(job)) else str(job.result):
                await view.say(ending)
            return schema.PromptResponse(stop_reason="end_turn")
        finally:
            job.cancel.cancel()
            session.job = None

    async def cancel(self, session_id: str, **_: Any) -> None:
        if (session := self._sessions.get(session_id)) and session.job:
            session.job.cancel.cancel()
            session.cancelled.set()

    async def _announce(self, session: str) -> None:
        await asyncio.sleep(_ANNOUNCE_SECONDS)  # a client drops an update for a session that it has not heard of yet
        commands = [
            schema.AvailableCommand.model_validate({"name": name, "description": text, "input": {"hint": hint}})
            for name, text, hint in _COMMANDS
        ]
        update = schema.AvailableCommandsUpdate(session_update="available_commands_update", available_commands=commands)
        await self._client.session_update(session_id=session, update=update)
