"""Reading logs: how they are saved, wrapped and sized does not change what is found."""

import codecs
import gzip
import io
import json
import os
import random
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from agent import AgentError

FAILURE = "npm ERR! Error: EACCES: permission denied, mkdir '/workspaces/café/node_modules/left-pad'"
LINES = ["> shop@1.0.0 install", "", "added 12 packages in 3s", "npm ERR! code EACCES", FAILURE, "npm ERR! errno -13"]
LOG = "\n".join(LINES) + "\n"
TIME = "2025-03-04T10:11:12.1234567Z"
seeded = settings(
    derandomize=True, max_examples=80, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


def numbers(diagnosis):
    return [evidence.line for evidence in diagnosis.evidence]


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(LOG.encode("utf-8-sig"), id="byte order mark"),
        pytest.param(LOG.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(LOG.replace("\n", "\r\r\n"), id="CRLF through a terminal"),
        pytest.param(LOG.replace("\n", "\r"), id="CR"),
        pytest.param(LOG.rstrip(), id="no last newline"),
        pytest.param(codecs.BOM_UTF16_LE + LOG.replace("\n", "\r\n").encode("utf-16-le"), id="PowerShell"),
        pytest.param(codecs.BOM_UTF16_BE + LOG.encode("utf-16-be"), id="UTF-16 BE"),
    ],
)
def test_a_log_saved_another_way_gives_the_same_diagnosis(scripted, saved):
    plain, prompt = scripted.diagnose(LOG), scripted.prompt
    assert (plain.evidence[0].line, plain.evidence[0].text) == (5, FAILURE)
    assert scripted.diagnose(saved) == plain
    assert scripted.prompt == prompt


def test_text_bytes_a_path_a_stream_and_the_command_line_agree(scripted, tmp_path):
    (path := tmp_path / "build.log").write_bytes(LOG.encode())
    expected = scripted.diagnose(LOG)
    assert [scripted.diagnose(log) for log in (LOG.encode(), path, io.BytesIO(LOG.encode()))] == [expected] * 3
    for done in (scripted.cli(path, "--json"), scripted.cli("--json", input=LOG.encode())):
        assert (done.returncode, json.loads(done.stdout)) == (0, expected.model_dump(mode="json"))


WRAPPERS = {
    "colours": "\x1b[1;31m{}\x1b[0m".format,
    "BuildKit": "#9 1.234 {}".format,
    "BuildKit on a terminal": " => => # {}".format,
    "BuildKit's recap": "12.34 {}".format,
    "compose": "web-1  | {}".format,
    "compose v1": "shop_web_1  | {}".format,
    "compose with times": f"web-1  | {TIME} {{}}".format,
    "GitHub Actions": f"{TIME} {{}}".format,
    "gh run view": f"build\tRun npm ci\t{TIME} {{}}".format,
    "GitLab": f"{TIME} 01E \x1b[0K{{}}\x1b[0;m".format,
    "GitLab sections": "section_start:1741083072:step_script\r\x1b[0K{}".format,
    "Dev Containers": "[1234 ms] {}".format,
    "Dev Containers CLI": f"[{TIME}] {{}}".format,
    "Dev Containers JSON": lambda line: json.dumps({"type": "raw", "level": 3, "text": f"{line}\r\n"}),
    "json-file": lambda line: json.dumps({"log": f"{line}\n", "stream": "stderr", "time": TIME}),
    "BuildKit in GitHub Actions": f"{TIME} #9 1.2 \x1b[91m{{}}\x1b[0m".format,
}


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_a_wrapper_changes_neither_the_evidence_nor_the_lines_that_the_model_reads(scripted, wrapper):
    plain, prompt = scripted.diagnose(LOG), scripted.prompt
    wrapped = scripted.diagnose("\n".join(map(WRAPPERS[wrapper], LINES)))
    assert numbers(wrapped) == numbers(plain)
    assert wrapped.evidence[0].text.endswith(FAILURE)
    assert scripted.prompt.partition("\n# ")[0] == prompt


@pytest.mark.parametrize(("wrapper", "place"), [("BuildKit", "image build"), ("compose", "compose service")])
def test_the_model_is_told_where_the_failure_happened(scripted, wrapper, place):
    scripted.diagnose("\n".join(map(WRAPPERS[wrapper], LINES)))
    assert scripted.prompt.endswith(f"# in: {place}")


@pytest.mark.parametrize(
    ("log", "reason"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(b" \r\n\n\x1b[0m\n", "empty", id="blank"),
        pytest.param(codecs.BOM_UTF16_LE, "empty", id="empty from PowerShell"),
        pytest.param(random.Random(0).randbytes(600_000), "not text", id="binary"),
        pytest.param(gzip.compress(LOG.encode(), mtime=0), "not text", id="gzip"),
        pytest.param(LOG.encode("utf-16-le"), "byte order mark", id="UTF-16 unmarked"),
    ],
)
def test_what_is_not_a_log_is_refused_before_the_model_is_asked(scripted, log, reason):
    with pytest.raises(AgentError, match=reason):
        scripted.diagnose(log)
    assert scripted.prompt is None


@pytest.mark.parametrize(
    ("name", "reason"), [("-", "empty"), ("absent", "cannot read"), (".", "cannot read"), ("huge", "larger than 1 GB")]
)
def test_the_command_line_says_in_one_line_what_is_wrong_with_its_input(scripted, tmp_path, name, reason):
    with (tmp_path / "huge").open("wb") as sparse:
        sparse.truncate(2**30 + 1)
    done = scripted.cli(name, input=b"", cwd=tmp_path)
    (message,) = done.stderr.decode().splitlines()
    assert (done.returncode, done.stdout) == (2, b"")
    assert reason in message


@pytest.mark.parametrize("filler", ["x", "word ", "error "])
@pytest.mark.parametrize("share_before", [0, 0.5, 1])
def test_a_failure_is_found_in_one_line_of_ten_megabytes(scripted, filler, share_before):
    count = 10_000_000 // len(filler)
    before = int(count * share_before)
    diagnosis = scripted.diagnose(f"{filler * before} {FAILURE} {filler * (count - before)}")
    assert set(numbers(diagnosis)) == {1}
    assert any("EACCES: permission denied" in evidence.text for evidence in diagnosis.evidence)
    assert len(diagnosis.model_dump_json()) < 10_000
    assert len(scripted.prompt) < 2_000


@pytest.mark.parametrize("redraws", [50, 50_000])
def test_a_progress_bar_is_one_line_and_is_read_once(scripted, redraws):
    bar = "".join(f"\rDownloading {100 * step / redraws:.2f}% [===>  ]" for step in range(redraws))
    diagnosis = scripted.diagnose(f"{bar}\nresolved 12 packages\n{bar}\r{FAILURE}\n")
    assert (diagnosis.evidence[0].line, diagnosis.evidence[0].text) == (3, FAILURE)
    assert scripted.prompt.count("Downloading") <= 2


@pytest.mark.parametrize("ending", ["", "\n", "\r\n", "\r"])
def test_a_carriage_return_that_is_the_fault_is_shown_to_the_model(scripted, ending):
    scripted.diagnose(f"env: bash\r: No such file or directory{ending}")
    assert scripted.prompt == r"env: bash\r: No such file or directory"


NOISE = {
    "quiet": "   Compiling {word} v1.{number}.0",
    "one error repeated": "ERROR: worker {number} failed to flush metrics, will retry",
    "errors that all differ": "warning: error handler {word} in src/{word}.c is unused",
    "several alarming words": "WARN cannot cache {word}: not found, error ignored",
}


@cache
def noise(kind, count=50_000):
    chance = random.Random(0)
    words = ("".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=7)) for _ in range(count))
    return [NOISE[kind].format(word=word, number=number) for number, word in enumerate(words)]


@pytest.mark.parametrize("kind", NOISE)
@pytest.mark.parametrize("before", [0, 27_123, 50_000])
@pytest.mark.parametrize("failure", [FAILURE, "ModuleNotFoundError: No module named 'yaml'"], ids=["npm", "python"])
def test_a_failure_keeps_its_line_number_in_megabytes_of_noise(scripted, kind, before, failure):
    lines = [*noise(kind)[:before], failure, *noise(kind)[before:]]
    diagnosis = scripted.diagnose("\n".join(lines))
    assert (diagnosis.evidence[0].line, diagnosis.evidence[0].text) == (before + 1, failure)
    assert all(evidence.text == lines[evidence.line - 1].strip() for evidence in diagnosis.evidence)
    assert failure in scripted.prompt


def test_line_numbers_hold_in_a_large_log_from_powershell(scripted):
    lines = [*noise("quiet")[:30_000], FAILURE, *noise("quiet")[30_000:]]
    best = scripted.diagnose("\r\n".join(lines).encode("utf-16")).evidence[0]
    assert (best.line, best.text) == (30_001, FAILURE)


def test_memory_does_not_grow_with_the_log(scripted, peak_memory, tmp_path):
    def peak(copies):
        (path := tmp_path / "large.log").write_text("\n".join(noise("errors that all differ") * copies))
        try:
            return peak_memory(path)
        finally:
            path.unlink()

    scripted.diagnose(LOG)  # Imports and tables are not counted.
    assert peak(8) < peak(1) + 1_000_000


PIECES = [
    *LINES,
    "\n",
    "\r",
    "\r\n",
    "\x1b[31m",
    "\x1b]8;;",
    "#9 1.2 ",
    "web-1  | ",
    TIME,
    '{"type":"raw","text":"',
    '"}',
]
PIECES += ["<|end_of_text|>", "\0", "\ud800", "\u2028", "error: ", "/", "'", "x" * 1500, "https://", "password="]


@seeded
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=20), max_size=40).map("".join) | st.binary(max_size=200))
def test_any_input_gets_a_small_prompt_or_a_one_line_error(scripted, log):
    try:
        diagnosis = scripted.diagnose(log)
    except AgentError as error:
        assert str(error).startswith(("the log is empty", "the log is not text", "the archive cannot be read"))
        return
    assert len(scripted.prompt) < 2_000
    assert not set(scripted.prompt) & set("\0\x1b\r")
    assert "<|end_of_text|>" not in scripted.prompt
    assert all(1 <= number <= len(log) for number in numbers(diagnosis))
    assert json.loads(diagnosis.model_dump_json())["cause"] == "permission_denied"


WORDS = ["error:", "cannot", "open", "build", "done", "é", "日本語", "42", "src/main.c", "denied", "warning"]


@settings(seeded, max_examples=30)
@given(
    lines=st.lists(st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join), max_size=12),
    gap=st.sampled_from([0, 1, 900, 7_000]),
    ending=st.sampled_from(["\n", "\r\n"]),
)
def test_evidence_is_the_whole_line_that_its_number_names(scripted, lines, gap, ending):
    spread = [each for line in [*lines, "stopped"] for each in (line, *noise("quiet")[:gap])]
    diagnosis = scripted.diagnose(ending.join(spread).encode())
    assert diagnosis.evidence
    assert all(evidence.text == spread[evidence.line - 1].strip() for evidence in diagnosis.evidence)


def test_a_terminal_that_cannot_show_a_character_gets_an_escape(scripted):
    done = scripted.cli(input=LOG.encode(), env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 0, done.stderr
    assert rb"caf\xe9" in done.stdout


def test_the_model_reads_how_the_step_ended_and_not_how_the_runner_tidied_up(scripted):
    warnings = [f"npm warn fetch {name} failed: ECONNRESET, retrying" for name in ("ms", "debug", "chalk")]
    quiet = [f"npm http cache {'a' * size}" for size in range(1, 12)]
    tidying = ["Post job cleanup.", "git version 2.47.1", "Cleaning up orphan processes"]
    scripted.diagnose("\n".join([*warnings, *quiet, "added 212 packages in 9s", *tidying]))
    assert "added 212 packages" in scripted.prompt


@pytest.mark.parametrize(("verdict", "blamed"), [("PASS", False), (" PASS  web", False), ("FAIL", True)])
def test_what_a_test_file_logged_counts_only_if_it_failed(scripted, verdict, blamed):
    logged = [f"{verdict} cart.spec.ts", "  ● Console", "    Error: connect ECONNREFUSED 127.0.0.1:6379"]
    failed = ["FAIL sum.spec.ts", "  ● adds", "    expect(received).toBe(expected)", "Test Suites: 1 failed, 2 total"]
    assert ("ECONNREFUSED" in scripted.diagnose("\n".join([*logged, *failed])).evidence[0].text) == blamed


def test_the_model_reads_the_command_once(scripted):
    scripted.diagnose(f"##[group]Run npm ci\nnpm ci\n+ npm ci\n{FAILURE}\n", command="npm ci")
    assert scripted.prompt.count("npm ci") == 1


def test_a_line_that_only_points_to_a_report_is_not_the_evidence(scripted):
    said = [
        "code ERESOLVE",
        "ERESOLVE unable to resolve dependency tree",
        "While resolving: gallery@0.3.0",
        "Fix the upstream dependency conflict, or retry",
        "For a full report see:",
        "/root/.npm/_logs/2025-03-04T10_11_12_123Z-eresolve-report.txt",
        "A complete log of this run can be found in:",
        "    /root/.npm/_logs/2025-03-04T10_11_12_123Z-debug-0.log",
    ]
    diagnosis = scripted.diagnose("".join(f"npm ERR! {line}\n" for line in said))
    assert set(numbers(diagnosis)[:2]) <= {1, 2, 3, 4}


@pytest.mark.parametrize(
    ("log", "reason"),
    [
        ("build\r\n".encode("utf-16") + b"sh: 1: jq: not found anywhere\n", "goes on in UTF-8"),
        ("ошибка: отказано в доступе".encode("cp1251"), "convert it"),
    ],
)
def test_a_log_in_another_encoding_is_named_as_such(scripted, log, reason):
    with pytest.raises(AgentError, match=reason):
        scripted.diagnose(log)


@pytest.mark.parametrize("failure", ["./build.sh: line 3: 81 Killed node x.js", "mkdir: out: Keine Berechtigung"])
def test_a_signal_or_another_language_is_found_far_from_the_end(scripted, failure):
    diagnosis = scripted.diagnose("\n".join([failure, *(f"copied {number} files" for number in range(9000))]))
    assert failure in [each.text for each in diagnosis.evidence] and failure in scripted.prompt
