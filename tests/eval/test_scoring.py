import json
import os
import sys
import types
from html.parser import HTMLParser

import pytest

from agent.core.actions import Execute, Status
from agent.core.errors import ModelError
from agent.core.types import Diagnosis, Evidence
from eval.__main__ import main
from eval.stats import Share, sign_test

PLANTED = '<script>alert(1)</script><img src="x"> \x1b[2J'
CASES = [
    {"log": "db", "causes": ["service_not_ready"], "evidence": ["refused"], "act": True,
     "fix": ["host=localhost port=5432"]},
    {"log": "lib", "causes": ["missing_command", "missing_system_library"], "evidence": ["zlib.h"], "act": True,
     "fix": ["^cd api && A=1 apt-get"], "needs": ["zlib1g-dev"]},
    {"log": f"bug\n{PLANTED}", "causes": ["code_error"], "evidence": ["bug"], "act": False, "reference": PLANTED},
    {"log": "port", "causes": ["port_in_use"], "evidence": ["in use"], "act": False},
    {"log": "fine", "causes": ["none"], "evidence": [], "act": False, "fix": None},
    {"log": "crash", "causes": ["missing_env"], "evidence": ["crash"], "act": True, "fix": ["cp"]},
]  # fmt: skip


def answer(cause, confidence, shown=(), actions=()):
    evidence = [Evidence(line=1, text=text) for text in shown]
    return Diagnosis(
        cause=cause, summary="", confidence=confidence, evidence=evidence, actions=list(actions), model="m"
    )


ANSWERS = {
    "db": answer("service_not_ready", 0.9, ["connection refused"], [Status(port=5432)]),
    "lib": answer(
        "missing_system_library",
        0.5,
        [*"abcde", "zlib.h"],
        [Execute(cmd="apt-get install gcc", cwd="api", env={"A": "1"})],
    ),
    "bug": answer("missing_dependency", 0.95, [f"bug {PLANTED}"], [Execute(cmd="npm ci", risk="low")]),
    "port": answer(
        "port_in_use", 0.6, ["in use"], [Execute(cmd="lsof", risk="low"), Execute(cmd="kill 9", risk="manual")]
    ),
    "fine": answer("none", 0.99),
}


class Scripted:
    name = "scripted"

    def __init__(self, model, without):
        self.answers = ANSWERS | ({"bug": answer("code_error", 0.8, ["bug"])} if model == "better" else {})
        self.name = f"scripted-{os.environ.get('DEVCONTAINER_AGENT_DEVICE')}"

    def warm(self):
        pass

    def diagnose(self, log, *, command=None, workspace=None):
        if log == "crash":
            raise ModelError("no answer")
        return self.answers[log.splitlines()[0]]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DEVCONTAINER_AGENT_DEVICE", "")
    monkeypatch.setitem(sys.modules, "eval.ablations", types.SimpleNamespace(open_answerer=Scripted))
    (tmp_path / "cases.jsonl").write_text("\ufeff" + "\r\n\r\n".join(map(json.dumps, CASES)), encoding="utf-8")

    def run(*arguments, exits=0):
        with pytest.raises(SystemExit) as ending:
            main(list(arguments))
        output = capsys.readouterr()
        assert ending.value.code == exits, output.err
        return output.err if exits else output.out

    return run


def test_figures_follow_their_definitions(run, tmp_path):
    printed = run("cases.jsonl", "--json", "out/a.json", "--device", "cpu")
    stored = json.loads((tmp_path / "out/a.json").read_text())
    assert {name: (share["count"], share["total"]) for name, share in stored["figures"].items()} == {
        "cause": (4, 6),
        "fix": (2, 3),
        "wrong": (2, 4),
        "evidence": (3, 5),
        "needs": (0, 1),
        "meddling": (1, 2),
        "overreach": (1, 3),
        "confident": (2, 3),
    }
    assert stored["model"] == "scripted-cpu"
    assert "line-5: missed cause, wrong, meddling, overreach" in printed
    assert "no answer" in printed
    assert "\x1b" not in printed


def test_whole_logs_are_judged_by_their_spans_and_outcomes(run, tmp_path):
    cases = [
        {"log": "db", "failed": True, "spans": [[1, 1]]},
        {"log": "port\rprogress", "failed": True, "spans": [[2, 2]]},
        {"log": "fine", "failed": True, "spans": [[1, 9]]},
        {"log": "bug", "failed": False},
        {"log": "fine\n", "failed": False},
    ]
    (tmp_path / "jobs.jsonl").write_text("\n".join(map(json.dumps, cases)))
    for flags, located in (([], 1), (["--cr-lines"], 2)):
        run("jobs.jsonl", "--json", "a.json", "--html", "a.html", *flags)
        figures = json.loads((tmp_path / "a.json").read_text())["figures"]
        assert {name: (share["count"], share["total"]) for name, share in figures.items()} == {
            "located": (located, 3),
            "marked": (located, 3),
            "noticed": (2, 3),
            "quiet": (1, 2),
            "meddling": (1, 2),
        }


def test_a_sample_does_not_depend_on_the_order_of_the_file(run, tmp_path):
    (tmp_path / "reversed.jsonl").write_text("\n".join(map(json.dumps, CASES[::-1])))
    samples = []
    for name in ("cases.jsonl", "reversed.jsonl"):
        run(name, "--sample", "3", "--json", "a.json")
        samples.append({each["case"]["log"] for each in json.loads((tmp_path / "a.json").read_text())["results"]})
    assert samples[0] == samples[1]
    assert len(samples[0]) == 3


def test_the_report_keeps_logs_as_text(run, tmp_path):
    run("cases.jsonl", "--html", "report.html")
    tags, texts = set(), []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    parser.handle_data = texts.append
    parser.feed((tmp_path / "report.html").read_text())
    assert "svg" in tags
    assert not tags & {"script", "img", "link"}
    assert any("<script>alert(1)</script>" in text for text in texts)


def test_compare_names_the_cases_that_changed(run):
    run("cases.jsonl", "--json", "a.json")
    run("score", "cases.jsonl", "--model", "better", "--json", "b.json")
    printed = run("compare", "a.json", "b.json")
    assert "line-5 (code_error): cause better, wrong better, meddling better, overreach better" in printed
    assert "cause 0.667 4/6 0.833 5/6 +0.167 1 0 1.000" in " ".join(printed.split())
    assert "not a run" in run("compare", "a.json", "cases.jsonl", exits=2)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no cases"),
        (b"\n{oops", "line 2"),
        (b"\xff\xfe{\0", "not UTF-8"),
        (b'{"log": "x", "causes": ["gremlins"]}', "causes"),
        (b'{"log": "x", "causes": ["none"], "fix": ["("]}', "regular expression"),
        (b'{"id": 1, "log": "x", "causes": ["none"]}\n' * 2, "taken"),
    ],
)
def test_a_bad_case_file_gets_one_line(run, tmp_path, content, message):
    (tmp_path / "bad.jsonl").write_bytes(content)
    (line,) = run("bad.jsonl", exits=2).splitlines()
    assert message in line


def test_the_baseline_says_how_to_build_its_training_set(run):
    assert "python -m training data" in run("baseline", "--data", "absent.jsonl", exits=2)


def test_statistics_agree_with_scipy():
    stats = pytest.importorskip("scipy.stats")
    for count, total in ((0, 10), (3, 17), (129, 147), (5, 5)):
        share, reference = Share.of([True] * count + [False] * (total - count)), stats.binomtest(count, total)
        assert (share.low, share.high) == pytest.approx(tuple(reference.proportion_ci(method="wilson")), abs=1e-9)
        assert sign_test(count, total - count) == pytest.approx(reference.pvalue)
