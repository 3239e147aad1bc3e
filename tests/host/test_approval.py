import threading

import pytest

from agent.core.events import Approval, Notice, Operation, Output
from agent.host.approval import Permissions, decide
from agent.host.job import KEPT_OUTPUT_CHARACTERS, Job

EVERYTHING = Permissions(yes=True, max_risk="elevated", write=True, signed="manual")


def test_an_unknown_kind_of_operation_is_refused_whatever_was_allowed():
    unknown = Operation.model_construct(kind="teleport", text="go", risk="low")
    assert decide([unknown], EVERYTHING, local=False).approved is False


@pytest.mark.parametrize("kind", ["command", "probe", "edit", "rebuild"])
def test_no_flag_approves_a_manual_operation(kind):
    permissions = Permissions(yes=True, max_risk="manual", write=True)
    assert decide([Operation(kind=kind, text="x", risk="manual")], permissions, local=False) is None


def test_only_a_probe_needs_no_permission():
    kinds = ["command", "probe", "edit", "rebuild"]
    passed = [kind for kind in kinds if decide([Operation(kind=kind, text="x", risk="low")], Permissions(), local=True)]
    assert passed == ["probe"]


def test_a_job_drops_only_its_oldest_output():
    job = Job()
    job.publish(Notice(text="first"))
    for letter in "abc":
        job.publish(Output(source="step", stream="stdout", text=f"{letter} " * (KEPT_OUTPUT_CHARACTERS // 5)))
    assert [(number, event.text[0]) for number, event in job.events_after(0)] == [(1, "f"), (3, "b"), (4, "c")]


def test_of_two_answers_the_first_counts(bench):
    host, answers = bench.host(approver=None, yes=False), []
    asking = threading.Thread(target=lambda: answers.append(host.approve([Operation.command("x", "low", "")], "")))
    asking.start()
    request = bench.until(lambda: host.job.waiting)
    taken = [host.job.answer(request.id, Approval(approved=each, by="test")) for each in (False, True)]
    asking.join()
    assert (taken, answers[0].approved) == ([True, False], False)
