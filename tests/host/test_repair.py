import json
import os
import socket
import threading

import psutil
import pytest
from pydantic import TypeAdapter

from agent.core.cancel import Cancel
from agent.core.errors import ModelError
from agent.core.events import Approval, Event
from agent.host import repair as loop
from agent.host.drivers import StepDriver
from agent.host.repair import Options, repair
from agent.journal.store import journal_file, read_entries
from agent.targets.step import Step

NEEDS_FOLDER = "test -d out || { echo 'no folder out' >&2; exit 3; }"


def test_a_passing_step_is_not_diagnosed(bench):
    report = bench.repair("echo hello", {})
    assert (report.outcome, report.exit_code, bench.diagnoser.logs) == ("passed", 0, [])
    assert [event.text for event in bench.seen("output")] == ["hello\n"]


def test_it_follows_a_chain_of_three_faults(bench):
    bench.write("start.sh", "#!/bin/sh\r\ncat .env\r\n")
    bench.write(".env.example", "A=1\n")
    answers = {
        "Permission denied": bench.answer("chmod +x start.sh", cause="not_executable"),
        "/bin/sh^M: bad interpreter": bench.answer("sed -i 's/\\r$//' start.sh", cause="line_endings"),
        ".env: No such file": bench.answer("cp .env.example .env"),
    }
    report = bench.repair(["./start.sh"], answers)
    assert (report.outcome, report.exit_code, report.attempts) == ("fixed", 0, 4)
    fixes = [entry.data for entry in read_entries() if entry.kind == "proven_fix"]
    assert [fix["cause"] for fix in fixes] == ["not_executable", "line_endings", "missing_file"]
    assert "Permission denied" in fixes[0]["log"] and fixes[0]["facts"]["files"] == [".env.example"]
    adapter = TypeAdapter(Event)
    assert [adapter.validate_json(event.model_dump_json()) for event in bench.events] == bench.events


def test_it_tries_the_next_best_diagnosis_and_keeps_only_the_fix_that_helped(bench):
    second = bench.answer("mkdir -p out", confidence=0.3)
    report = bench.repair(NEEDS_FOLDER, {"no folder": bench.answer("mkdir -p wrong", alternatives=[second])})
    assert (report.outcome, report.attempts) == ("fixed", 3)
    assert [entry.data["actions"][0]["cmd"] for entry in read_entries() if entry.kind == "proven_fix"] == [
        "mkdir -p out"
    ]


def test_a_plan_is_never_repeated(bench):
    changing = "echo x >> runs; cat runs; echo broken $(cat runs); exit 7"
    report = bench.repair(changing, {"broken": bench.answer("mkdir -p wrong")})
    assert (report.outcome, report.exit_code, len(bench.seen("action_started"))) == ("not_fixed", 7, 1)


def test_an_unlikely_plan_does_not_overrule_leaving_it_alone(bench):
    answer = bench.answer(cause="code_error", alternatives=[bench.answer("mkdir -p out", confidence=0.1)])
    assert bench.repair(NEEDS_FOLDER, {"no folder": answer}).outcome == "not_fixed"
    assert not (bench.workspace / "out").exists()


def test_a_fix_that_fails_is_repaired_and_resumed(bench):
    bench.program("npm", "test -d cache || { echo 'npm lacks cache' >&2; exit 1; }; mkdir out")
    answers = {"no folder": bench.answer("npm ci"), "lacks cache": bench.answer("mkdir -p cache")}
    report = bench.repair(NEEDS_FOLDER, answers)
    assert report.outcome == "fixed"
    assert [(result.action.cmd, result.state) for result in report.results] == [
        ("npm ci", "failed"),
        ("mkdir -p cache", "done"),
        ("npm ci", "done"),
    ]


@pytest.mark.parametrize(("options", "limit"), [(Options(max_rounds=2), "2 rounds"), (Options(max_seconds=0), "0 sec")])
def test_it_stops_at_its_limits(bench, options, limit):
    script = "for name in p q r s; do test -d $name || { echo lacks-$name; exit 1; }; done"
    report = bench.repair(script, {f"lacks-{name}": bench.answer(f"mkdir -p {name}") for name in "pqrs"}, options)
    assert report.outcome == "not_fixed" and limit in report.reason
    assert not (bench.workspace / "r").exists()


def test_a_transient_failure_is_retried_a_few_times(bench, monkeypatch):
    monkeypatch.setattr(loop, "BACK_OFF_SECONDS", (0, 0))
    answers = {"reset": bench.answer(cause="network", retry=True)}
    assert bench.repair("test -f seen || { touch seen; echo reset; exit 1; }", answers).outcome == "fixed"
    report = bench.repair("echo reset; exit 1", answers)
    assert (report.outcome, report.attempts) == ("not_fixed", 3)


@pytest.mark.parametrize(("accept", "exit_code"), [(False, 5), (True, 0)])
def test_a_workaround_is_reported_as_one(bench, accept, exit_code):
    bench.program("build", '[ -n "$GOFLAGS" ] || { echo stamping; exit 5; }')
    stand_in = {"type": "ahp://execute", "cmd": "build", "env": {"GOFLAGS": "-buildvcs=false"}, "replaces": True}
    report = bench.repair(["build"], {"stamping": bench.answer(stand_in)}, Options(accept_workaround=accept))
    assert (report.outcome, report.exit_code) == ("workaround", exit_code)
    assert report.workaround == "GOFLAGS=-buildvcs=false build"


@pytest.mark.parametrize(("install", "outcome"), [("touch relocked", "fixed"), ("true", "workaround")])
def test_the_step_runs_again_after_a_workaround_that_rewrites_the_lock_file(bench, install, outcome):
    bench.program("npm", f"case $1 in install) {install};; *) [ -e relocked ] || {{ echo stale; exit 1; }};; esac")
    stand_in = {"type": "ahp://execute", "cmd": "npm install", "replaces": True}
    report = bench.repair(["npm", "ci"], {"stale": bench.answer(stand_in)}, max_risk="elevated")
    assert (report.outcome, report.attempts) == (outcome, 3)


def test_another_command_cannot_stand_in_for_the_step(bench):
    stand_in = {"type": "ahp://execute", "cmd": "git status", "replaces": True}
    report = bench.repair(["ls", "absent"], {"": bench.answer(stand_in)}, Options(accept_workaround=True))
    assert (report.outcome, report.exit_code, report.results[0].state) == ("not_fixed", 2, "blocked")


@pytest.mark.parametrize("settings", [{"yes": False}, {"dry_run": True}])
def test_without_approval_nothing_changes(bench, settings):
    report = bench.repair(NEEDS_FOLDER, {"no folder": bench.answer("mkdir -p out")}, **settings)
    assert (report.outcome, report.exit_code) == ("declined", 3)
    assert not (bench.workspace / "out").exists()


def test_the_approver_is_asked_and_recorded(bench):
    asked = []

    def approver(request):
        asked.append(request)
        return Approval(approved=True, by="browser")

    answers = {"no folder": bench.answer("mkdir -p out")}
    assert bench.repair(NEEDS_FOLDER, answers, yes=False, approver=approver, caller="http").outcome == "fixed"
    assert [(request.caller, request.risk, request.proposals[0].text) for request in asked] == [
        ("http", "low", "mkdir -p out")
    ]
    [decided] = [entry for entry in read_entries() if entry.kind == "approval_decided"]
    assert (decided.caller, decided.data["approval"]["by"]) == ("http", "browser")


def test_no_rerun_applies_the_fix_and_keeps_the_failure(bench):
    report = bench.repair(NEEDS_FOLDER, {"no folder": bench.answer("mkdir -p out")}, Options(rerun=False))
    assert (report.outcome, report.exit_code, report.attempts) == ("not_fixed", 3, 1)
    assert (bench.workspace / "out").is_dir()


def test_a_failure_in_an_image_build_is_not_repaired_here(bench):
    bench.write(
        "build.log",
        "#7 [3/4] RUN cd out\n#7 0.312 /bin/sh: 1: cd: can't cd to out\n"
        '#7 ERROR: process "/bin/sh -c cd out" did not complete successfully: exit code: 2\n'
        'ERROR: failed to solve: process "/bin/sh -c cd out" did not complete successfully: exit code: 2\n',
    )
    report = bench.repair("cat build.log; exit 1", {"can't cd": bench.answer("mkdir -p out")})
    assert report.outcome == "declined" and "image build" in report.reason
    assert not (bench.workspace / "out").exists()


def test_a_silent_failure_is_left_alone(bench):
    bench.write("bare", "exit 6\n", 0o755)  # with no #! line
    report = bench.repair(["./bare"], {"": bench.answer("mkdir -p out")})
    assert (report.outcome, report.exit_code, report.results) == ("not_fixed", 6, [])


def test_a_broken_model_leaves_the_steps_exit_code(bench):
    class Broken:
        def diagnose(self, request):
            raise ModelError("no model")

    report = repair(StepDriver(bench.host(), Step.shell("echo oops; exit 9")), Broken())
    assert (report.outcome, report.exit_code, report.reason) == ("not_fixed", 9, "no model")


def test_cancel_from_another_thread_ends_the_whole_family(bench):
    cancel, reports = Cancel(), []
    script = "setsid sleep 300 & echo $! > detached; sleep 300 & echo $! > child; wait"
    thread = threading.Thread(target=lambda: reports.append(bench.repair(script, {}, cancel=cancel)))
    thread.start()
    pids = [bench.pid_in("detached"), bench.pid_in("child")]
    cancel.cancel()
    thread.join()
    assert reports[0].cancelled and all(map(bench.is_gone, pids))


def test_secrets_reach_no_model_event_or_record(bench, monkeypatch):
    monkeypatch.setenv("DEPLOY_TOKEN", "quince-and-medlar-77")
    script = "printf quince-and; sleep 0.05; echo -medlar-77; : quince-and-medlar-77; " + NEEDS_FOLDER
    report = bench.repair(script, {"no folder": bench.answer("mkdir -p out")})
    told = [report.model_dump_json(), journal_file().read_text(), *bench.diagnoser.logs]
    told += [json.dumps(event.model_dump(mode="json")) for event in bench.events]
    assert report.outcome == "fixed" and not any("quince-and-medlar-77" in text for text in told)


def test_it_still_repairs_when_the_journal_cannot_be_written(bench, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(bench.write("a-file", "")))
    assert bench.repair(NEEDS_FOLDER, {"no folder": bench.answer("mkdir -p out")}).outcome == "fixed"
    assert ["journal cannot be written" in event.text for event in bench.seen("notice")] == [True]


def test_a_taken_port_is_explained_and_left_alone(bench):
    bench.program("lsof", "echo 'lsof: not found' >&2; exit 127")
    with socket.create_server(("127.0.0.1", 0)) as server:
        port, other = server.getsockname()[1], bench.answer("mkdir -p out", confidence=0.1)
        answer = bench.answer(f"lsof -i :{port}", cause="port_in_use", alternatives=[other])
        report = bench.repair("echo EADDRINUSE; exit 3", {"EADDRINUSE": answer, "not found": other})
    assert report.reason == f"port {port} is held by {psutil.Process().name()} (pid {os.getpid()})"
    assert (report.outcome, report.exit_code, report.attempts, len(bench.diagnoser.logs)) == ("not_fixed", 3, 1, 1)
    assert not bench.seen("action_started")


@pytest.mark.parametrize(("exit_code", "words"), [(0, "shows by what"), (127, "did not show by what")])
def test_a_look_that_needs_its_program_runs_once_and_is_not_repaired(bench, exit_code, words):
    bench.program("ss", f"echo from ss; exit {exit_code}")
    answers = {"EADDRINUSE": bench.answer("ss -ltnp", cause="port_in_use"), "from ss": bench.answer("mkdir -p out")}
    report = bench.repair("echo EADDRINUSE; exit 3", answers)
    assert (report.outcome, report.attempts, len(report.results), len(bench.diagnoser.logs)) == ("not_fixed", 1, 1, 1)
    assert words in report.reason


def test_a_next_best_plan_that_only_looks_earns_no_attempt(bench):
    look = bench.answer("lsof -i :3000", cause="port_in_use", confidence=0.1)
    report = bench.repair(NEEDS_FOLDER, {"no folder": bench.answer("mkdir -p wrong", alternatives=[look])})
    assert (report.outcome, report.attempts, len(report.results)) == ("not_fixed", 2, 1)
