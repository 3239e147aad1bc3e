"""The SDK's own client drives the installed command."""

import asyncio
import os
from contextlib import contextmanager
from functools import partial

import pytest
from markdown_it import MarkdownIt

from tests.frontends.protocol_bench import COMMAND, SECRET, SLEEPER, Bench, is_gone, until

acp = pytest.importorskip("acp")
from acp import schema  # noqa: E402
from anyio.from_thread import start_blocking_portal  # noqa: E402

NEVER = "never"
DENIED = "bash: ./setup.sh: Permission denied"


class Editor:
    """A client whose user gives `replies` in turn, and rejects once they run out."""

    async def session_update(self, session_id, update, **_):
        self.updates.append(update)

    async def request_permission(self, session_id, tool_call, options, **_):
        self.questions.append(tool_call)
        reply = self.replies.pop(0) if self.replies else False
        if reply == NEVER:
            await asyncio.sleep(600)
        option = next(each for each in options if each.kind == ("allow_once" if reply else "reject_once"))
        return schema.RequestPermissionResponse(
            outcome=schema.AllowedOutcome(outcome="selected", option_id=option.option_id)
        )

    def call(self, method, **arguments):
        return self.portal.call(partial(getattr(self.agent, method), **arguments))

    def start(self, prompt, *replies):
        self.replies, self.questions, self.updates = list(replies), [], []
        blocks = [schema.TextContentBlock(type="text", text=prompt) if isinstance(prompt, str) else prompt]
        return self.portal.start_task_soon(partial(self.agent.prompt, session_id=self.session, prompt=blocks))

    def send(self, prompt, *replies):
        """Gives what the agent said."""
        assert self.start(prompt, *replies).result(600).stop_reason == "end_turn"
        assert SECRET not in str(self.updates) + str(self.questions)
        assert all(status in ("completed", "failed") for _, status in self.tool_calls)
        return "".join(each.content.text for each in self.seen("agent_message_chunk"))

    def cancel(self, turn):
        self.call("cancel", session_id=self.session)
        assert turn.result(30).stop_reason == "cancelled"

    def seen(self, kind):
        return [each for each in self.updates if each.session_update == kind]

    @property
    def tool_calls(self):
        last = {each.tool_call_id: each.status for each in self.seen("tool_call_update") if each.status}
        return [(each.title, last.get(each.tool_call_id, each.status)) for each in self.seen("tool_call")]


@contextmanager
def connect(bench, *flags):
    editor = Editor()
    editor.updates = []
    child = acp.spawn_agent_process(editor, COMMAND, "acp", *flags, env=bench.env, transport_kwargs={"stderr": None})
    with start_blocking_portal() as editor.portal, editor.portal.wrap_async_context_manager(child) as (editor.agent, _):
        assert editor.call("initialize", protocol_version=1).protocol_version == 1
        editor.session = editor.call("new_session", cwd=str(bench.workspace), mcp_servers=[]).session_id
        (commands,) = until(lambda: editor.seen("available_commands_update"))
        assert [each.name for each in commands.available_commands] == ["repair", "diagnose"]
        yield editor


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    return Bench(tmp_path_factory.mktemp("acp").resolve())


@pytest.fixture
def bench(shared):
    return shared.reset()


@pytest.fixture(scope="module")
def editor(shared):
    with shared.model() as url, connect(shared, "--model", url) as editor:
        yield editor


@pytest.mark.parametrize("prompt", ["/repair ./setup.sh", "./setup.sh", "$ ./setup.sh", "Fix `./setup.sh`."])
def test_a_command_is_approved_fixed_and_run_again(bench, editor, prompt):
    bench.broken_script()
    assert "**Fixed.**" in editor.send(prompt, True, True) and (bench.workspace / "done").exists()
    assert [call for call in editor.tool_calls if not call[0].endswith("?")] == [
        ("./setup.sh", "failed"),
        ("Diagnose", "completed"),
        ("chmod +x setup.sh", "completed"),
        ("./setup.sh", "completed"),
    ]
    plans = [[entry.status for entry in plan.entries if "chmod" in entry.content] for plan in editor.seen("plan")]
    assert ["pending"] in plans and plans[-1] == ["completed"]


@pytest.mark.parametrize(("prompt", "replies"), [("./setup.sh", ()), ("./setup.sh", (True,)), (DENIED, ())])
def test_a_denial_changes_nothing(bench, editor, prompt, replies):
    script = bench.broken_script()
    assert "**Declined:**" in editor.send(prompt, *replies) and len(editor.questions) == len(replies) + 1
    assert not os.access(script, os.X_OK) and os.listdir(bench.workspace) == ["setup.sh"]


@pytest.mark.parametrize("form", ["pasted", "fenced", "sentence", "linked", "embedded"])
def test_a_log_comes_in_any_form(bench, editor, form):
    script, log = bench.broken_script(), f"\ufeff+ deploy {SECRET}\r\n\x1b[31m{DENIED}\x1b[0m\r\n"
    uri = bench.write("ci run.log", log).as_uri()
    prompt = {
        "pasted": log,
        "fenced": f"Why?\n```text\n{log}```",
        "sentence": "sh says Permission denied for setup.sh",
        "linked": schema.ResourceContentBlock(type="resource_link", uri=uri, name="ci run.log"),
        "embedded": schema.EmbeddedResourceContentBlock(
            type="resource", resource=schema.TextResourceContents(uri=uri, text=log)
        ),
    }[form]
    said = editor.send(prompt, True)
    assert "`not_executable`" in said and "**Applied.**" in said and "Fixed" not in said
    assert os.access(script, os.X_OK) and not (bench.workspace / "done").exists()


def broken_build(bench):
    bench.answer("curl: not found", "missing_command", "sudo apt-get install -y curl")
    log = """#5 [2/2] RUN curl --version
#5 0.301 /bin/sh: 1: curl: not found
#5 ERROR: process "/bin/sh -c curl --version" did not complete successfully: exit code: 127"""
    return bench.write("Dockerfile", "FROM debian:12\nRUN curl --version\n"), log


def test_a_forbidden_fix_is_not_offered_as_a_patch(bench, editor):
    dockerfile, log = broken_build(bench)
    bench.write(".devcontainer/security.json", '{"version": 1, "blacklist": ["curl"]}')
    said = editor.send(log, True)
    assert "Blocked" in said and "the blacklist in" in said
    assert not editor.questions and "apt-get" not in dockerfile.read_text()


@pytest.mark.parametrize("approved", [True, False])
def test_a_patch_is_a_diff_that_needs_permission(bench, editor, approved):
    dockerfile, log = broken_build(bench)
    before = dockerfile.read_text()
    assert "belongs there" in editor.send(log, approved)
    (call,) = [each for each in editor.seen("tool_call") if each.kind == "edit"]
    (diff,) = call.content
    assert (diff.path, diff.old_text) == (str(dockerfile), before) and "apt-get install" in diff.new_text
    assert [each.tool_call_id for each in editor.questions] == [call.tool_call_id]
    assert dockerfile.read_text() == (diff.new_text if approved else before)


def test_a_log_cannot_put_markup_in_a_message(bench, editor):
    said = editor.send("error: ![x](http://127.0.0.1/x) <b> ``` failed\nerror: ```")
    page = MarkdownIt().render(said)
    assert "![x](" in page and "<img" not in page and "<a" not in page and "<b>" not in page


def test_bad_input_gets_a_clear_answer(bench, editor):
    outside = schema.ResourceContentBlock(type="resource_link", uri=(bench.bin / "docker").as_uri(), name="x")
    assert "outside the workspace" in editor.send(outside)
    assert "only text" in editor.send(schema.ImageContentBlock(type="image", data="", mime_type="image/png"))
    assert "paste a log" in editor.send(" ") and "takes a command" in editor.send("/repair")
    with pytest.raises(acp.RequestError, match="absolute"):
        editor.call("new_session", cwd="relative", mcp_servers=[])
    with pytest.raises(acp.RequestError, match="no such session"):
        editor.call("prompt", session_id="none", prompt=[])


def test_a_cancel_ends_the_child(bench, editor):
    turn = editor.start(f"/repair {SLEEPER}", True)
    pid = bench.sleeper()
    until(lambda: "started" in str(editor.seen("tool_call_update")))
    with pytest.raises(acp.RequestError, match="busy"):
        editor.call("prompt", session_id=editor.session, prompt=[])
    editor.cancel(turn)
    assert is_gone(pid) and editor.tool_calls[-1] == (SLEEPER, "failed")


def test_a_cancel_waits_for_neither_the_user_nor_the_model(bench, editor):
    script = bench.broken_script()
    turn = editor.start(DENIED, NEVER)
    until(lambda: editor.questions)
    editor.cancel(turn)
    bench.may_answer.clear()
    bench.asked.clear()
    turn = editor.start(DENIED, True)
    until(bench.asked.is_set)
    editor.cancel(turn)
    bench.may_answer.set()
    assert not os.access(script, os.X_OK) and "**Applied.**" in editor.send(DENIED, True)


def test_only_protocol_reaches_stdout_and_a_signal_ends_the_child(bench):
    bench.program("npm", SLEEPER)
    with bench.raw("acp", "--yes") as raw:
        hello = raw.ask({"id": 1, "method": "initialize", "params": {"protocolVersion": 9}})
        assert hello["result"]["protocolVersion"] == 1
        raw.survives_malformed_messages()
        assert raw.ask({"id": 2, "method": "session/new", "params": {"cwd": 5}})["error"]["code"] == -32602
        opened = raw.ask({"id": 3, "method": "session/new", "params": {"cwd": str(bench.workspace), "mcpServers": []}})
        prompt = {**opened["result"], "prompt": [{"type": "text", "text": "npm ci"}]}
        raw.send({"id": 4, "method": "session/prompt", "params": prompt})
        pid = bench.sleeper()
        raw.child.terminate()
        assert "noise" in raw.ends_cleanly() and is_gone(pid)


def test_without_the_extra_it_says_what_to_install(bench):
    done = bench.without("acp")
    assert (done.returncode, done.stdout) == (2, "") and "pip install 'devcontainer-agent[acp]'" in done.stderr


@pytest.mark.model
def test_the_real_model_repairs_a_real_failure(tmp_path, real_model):
    bench = Bench(tmp_path.resolve())
    bench.env = {**os.environ, "XDG_STATE_HOME": bench.env["XDG_STATE_HOME"]}
    script = bench.write("setup.sh", "#!/bin/sh\ntouch done\n")
    with connect(bench, "--model", real_model) as editor:
        assert "**Declined:**" in editor.send("/repair ./setup.sh", True)
        assert len(editor.questions) == 2 and not os.access(script, os.X_OK)
        said = editor.send("/repair ./setup.sh", True, True)
    assert "`not_executable`" in said and "**Fixed.**" in said and (bench.workspace / "done").exists()


def test_the_patch_of_a_plan_that_failed_is_not_offered(bench, editor):
    config = bench.write(".devcontainer/devcontainer.json", '{"image": "debian:12"}\n')
    bench.write(".env.example", "A=1\n")
    bench.write("start.sh", "echo 'cat: .env: No such file or directory'; exit 1\n")
    bench.answer("No such file", "missing_file", "cp .env.example .env")
    assert "Not fixed" in editor.send("/repair sh start.sh", True, True, True)
    assert config.read_text() == '{"image": "debian:12"}\n'
