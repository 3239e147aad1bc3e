"""Whole jobs: which step failed, whether any did, and what is shown of it."""

import io
import json
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from agent import AgentError
from training import jobs
from training.jobs import Step

seeded = settings(
    derandomize=True, max_examples=60, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
TIME = "2025-03-04T10:11:12.1234567Z "
NOISY = Step(
    "Install",
    "npm ci",
    ["npm error Error: EACCES: permission denied, mkdir '/opt/cache'", "##[warning]cannot cache", "added 12 packages"],
)
ERROR = "src/sum.c:4:9: error: expected ';' before 'return'"
BROKEN = Step("Compile", "make all", ["cc -c src/sum.c", ERROR, "make: *** [Makefile:3: all] Error 1"], 2)
FINE = Step("Compile", "make all", ["cc -c src/sum.c"])
OTHER = Step("Lint", "npm run lint", ["src/a.js:1:1: error: 'x' is not defined"], 1)
UPLOAD = Step("Upload", "actions/upload-artifact@v4", ["##[error]No files were found with the provided path"], 1)
each_runner = pytest.mark.parametrize("runner", jobs.RUNNERS, ids=lambda runner: runner.__name__)


def github(*steps):
    return "\n".join(jobs.github(steps))


def said(diagnosis):
    return [each.text for each in diagnosis.evidence]


@each_runner
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_the_failed_step_is_named_and_only_its_lines_are_read(scripted, runner, ending):
    lines = runner([NOISY, BROKEN])
    diagnosis = scripted.diagnose(ending.join(lines))
    assert (diagnosis.step.command, diagnosis.step.exit_code, diagnosis.also_failed) == ("make all", 2, [])
    assert diagnosis.step.name == {"github": "Run make all", "gitlab": "step_script"}.get(runner.__name__, "Compile")
    assert diagnosis.evidence[0].text == ERROR and lines[diagnosis.evidence[0].line - 1].endswith(ERROR)
    *shown, notes = scripted.prompt.split("\n")
    assert shown[0] == "$ make all" and set(shown[1:]) <= set(BROKEN.lines) and "exit: 2" in notes


@each_runner
def test_a_green_job_is_none_whatever_it_printed(scripted, runner):
    scripted.says("permission_denied", "npm ci")
    diagnosis = scripted.diagnose("\n".join(runner([NOISY, FINE])))
    assert (diagnosis.cause, diagnosis.actions, diagnosis.step, scripted.prompt) == ("none", [], None, None)


@each_runner
def test_a_red_job_is_never_none(scripted, runner):
    scripted.says("none", "npm ci")
    diagnosis = scripted.diagnose("\n".join(runner([NOISY, Step("Check", "./check", ["checking", "all done"], 1)])))
    assert (diagnosis.cause, diagnosis.actions, said(diagnosis)[:2]) == ("unknown", [], ["all done", "checking"])


@each_runner
def test_a_log_that_is_cut_off_anywhere_is_not_taken_for_a_pass(scripted, runner):
    lines = runner([NOISY, BROKEN])
    for kept in [*(lines[:end] for end in range(1, len(lines))), *(lines[start:] for start in range(len(lines)))]:
        diagnosis = scripted.diagnose("\n".join(kept))
        assert diagnosis.cause == "permission_denied", kept
        assert (ERROR in said(diagnosis)) == any(ERROR in line for line in kept), kept


@pytest.mark.parametrize(("exit_code", "cause"), [(0, "none"), (3, "unknown")])
def test_the_callers_exit_code_counts_for_more_than_the_log_and_the_model(scripted, exit_code, cause):
    scripted.says("none" if exit_code else "code_error")
    log = github(FINE if exit_code else BROKEN)
    assert scripted.diagnose(log, exit_code=exit_code).cause == cause
    assert json.loads(scripted.cli("--json", "--exit-code", exit_code, input=log.encode()).stdout)["cause"] == cause


@pytest.mark.parametrize(("code", "meaning"), [(124, "timed out"), (127, "command not found"), (137, "killed")])
def test_some_exit_codes_are_evidence(scripted, code, meaning):
    scripted.says("unknown")
    diagnosis = scripted.diagnose(github(Step("Build", "./build", ["bundling", "minifying"], code)))
    assert said(diagnosis)[0] == f"Process completed with exit code {code}." and meaning in diagnosis.summary
    assert scripted.diagnose("", command="./build", exit_code=code).step.exit_code == code
    assert scripted.prompt == f"$ ./build\n# exit: {code} ({meaning})"


@pytest.mark.parametrize(
    ("steps", "also"),
    [
        pytest.param([BROKEN, UPLOAD], ["Run actions/upload-artifact@v4"], id="a report that fails after it"),
        pytest.param([BROKEN, OTHER], ["Run npm run lint"], id="two failures"),
        pytest.param([OTHER, NOISY, BROKEN], ["Run npm run lint"], id="after one that was allowed to fail"),
        pytest.param([OTHER, Step("Lint", "npm run lint", []), BROKEN], [], id="after a retry that passed"),
        pytest.param([BROKEN, NOISY, Step("Gate", "exit 1", [], 1)], ["Run exit 1"], id="a gate acts on it"),
        pytest.param([Step("a", "npx tsc", ["##[error]a.ts(1,1): error TS1"]), BROKEN], [], id="after an annotation"),
    ],
)
def test_of_several_failures_the_one_that_stopped_the_job_is_diagnosed(scripted, steps, also):
    diagnosis = scripted.diagnose(github(*steps))
    assert (said(diagnosis)[0], [step.name for step in diagnosis.also_failed]) == (ERROR, also)


def test_a_step_that_the_job_went_on_after_gets_no_plan(scripted):
    scripted.says("missing_dependency", "npm ci")
    diagnosis = scripted.diagnose(log := github(BROKEN, NOISY))
    assert (diagnosis.step.command, diagnosis.actions) == ("make all", []) and "went on" in diagnosis.advice
    saved = "Post job cleanup.\nCache hit occurred on the primary key node-cache, not saving cache."
    assert scripted.diagnose(log.replace("Post job cleanup.", saved)).cause == "none"
    assert scripted.diagnose(github(BROKEN, FINE)).cause == "none"


def test_retries_inside_a_job_that_went_on_to_pass_are_no_failure(scripted):
    retry = "##[warning]RetryHelper encountered task failure, will retry (attempt #: 1 out of 3) after 1000 ms"
    azure = jobs.azure([Step("Fetch", "./fetch", ["reset", "##[error]Bash exited with code '1'.", retry, "fetched"])])
    assert scripted.diagnose("\n".join(azure)).cause == "none"
    flaky = Step("Fetch", "./fetch", ["curl: (56) reset", "ERROR: script returned exit code 56", "Retrying"])
    diagnosis = scripted.diagnose("\n".join(jobs.jenkins([flaky, BROKEN])))
    assert (diagnosis.step.name, diagnosis.also_failed) == ("Compile", [])


def test_the_step_before_is_read_only_when_the_failed_one_points_there(scripted):
    masked = Step("Compile", "make all || true", BROKEN.lines)
    for message, points in (("Failed: see the previous step", True), ("Failed: the tree is dirty", False)):
        assert (ERROR in said(scripted.diagnose(github(masked, Step("Check", "./check", [message], 1))))) == points


def test_an_action_fails_by_its_annotation_and_a_container_action_may_leave_none(scripted):
    diagnosis = scripted.diagnose(github(NOISY, UPLOAD))
    assert said(diagnosis) == ["No files were found with the provided path"]
    silent = Step("Spell", "acme/spell@v1", ["##[command]/usr/bin/docker run --name a1 --rm", "fatal: bad revision"])
    assert said(scripted.diagnose(github(NOISY, silent))) == ["fatal: bad revision"]


@pytest.mark.parametrize(
    "printed",
    [
        "##[group]Run the slow tests",
        "##[endgroup]",
        "Finished: SUCCESS",
        "Job succeeded",
        f"{TIME}Cleaning up orphan processes",
        f"{TIME}##[error]Process completed with exit code 7.",
    ],
)
def test_a_mark_that_a_step_prints_is_only_output(scripted, printed):
    diagnosis = scripted.diagnose(github(Step("Compile", "make all", [ERROR, printed, "linking", printed, "over"], 2)))
    assert (diagnosis.step.name, diagnosis.step.exit_code) == ("Run make all", 2) and ERROR in said(diagnosis)


def test_a_passing_step_that_prints_the_runners_last_word_has_not_failed(scripted):
    quoting = Step("Test", "./test", ["##[error]Process completed with exit code 7.", *"abcde", "ok"])
    assert scripted.diagnose(github(quoting, BROKEN)).step.exit_code == 2


@pytest.mark.parametrize("quoted", [github(FINE), "Finished: SUCCESS", "Post job cleanup.", "[Pipeline] sh"])
def test_a_program_that_quotes_a_job_is_still_diagnosed(scripted, quoted):
    assert said(scripted.diagnose(f"testing the parser\n{quoted}\n{ERROR}\n"))[0] == ERROR


MISSING = "/bin/sh: 1: cargo: not found"
PROCESS = 'process "/bin/sh -c cargo build" did not complete successfully: exit code: 127'
BUILDKIT = [
    '#0 building with "default" instance using docker driver',
    "#3 ERROR: failed to configure registry cache importer: not found",
    "#5 [web 2/3] RUN npm ci",
    "#6 [api 2/3] RUN cargo build",
    f"#6 0.21 {MISSING}",
    "#5 0.33 npm error network request failed, reason: ECONNRESET",
    f"#6 ERROR: {PROCESS}",
    "#5 CANCELED",
    f"ERROR: failed to build: failed to solve: {PROCESS}",
]
NESTED = {
    "[api 2/3] RUN cargo build": BUILDKIT,
    "[2/3] RUN cargo build": [
        " => [1/3] FROM debian    1.0s",
        " => ERROR [2/3] RUN cargo build    0.3s",
        "------",
        " > [2/3] RUN cargo build:",
        f"0.21 {MISSING}",
        "------",
        f"ERROR: failed to solve: {PROCESS}",
    ],
    "Step 3/4 RUN cargo build": [
        "Step 2/4 : RUN npm ci",
        *NOISY.lines,
        "Step 3/4 : RUN cargo build",
        " ---> Running in 0123456789ab",
        MISSING,
        "The command '/bin/sh -c cargo build' returned a non-zero code: 127",
    ],
    "STEP 3/4 RUN cargo build": [
        "STEP 3/4: RUN cargo build",
        MISSING,
        'Error: building at STEP "RUN cargo build": while running runtime: exit status 127',
    ],
    "postCreateCommand": [
        "Running the onCreateCommand from devcontainer.json...",
        *NOISY.lines,
        "\x1b[1mRunning the postCreateCommand from devcontainer.json...\x1b[0m",
        "[812 ms] Start: Run in container: /bin/sh -c cargo build",
        MISSING,
        "[900 ms] postCreateCommand from devcontainer.json failed with exit code 127. Skipping any further commands.",
    ],
    "service api": [
        "db-1   | FATAL:  role is cached",
        f"api-1  | {MISSING}",
        "api-1 exited with code 127",
        "Aborting on container exit...",
        "db-1 exited with code 137",
    ],
}


@pytest.mark.parametrize("name", NESTED)
@pytest.mark.parametrize("inside", [[], ["Run make image"]])
def test_a_step_inside_a_step_is_found(scripted, name, inside):
    log = github(NOISY, Step("Image", "make image", NESTED[name], 2)) if inside else "\n".join(NESTED[name])
    scripted.says("none")
    assert scripted.diagnose(log).cause == "unknown"
    scripted.says("missing_command")
    diagnosis = scripted.diagnose(log)
    assert (diagnosis.step.name, diagnosis.step.within, diagnosis.step.exit_code) == (name, inside, 127)
    assert said(diagnosis)[0] == MISSING and MISSING in log.split("\n")[diagnosis.evidence[0].line - 1]
    assert "npm" not in scripted.prompt


def test_a_build_that_passed_is_not_the_failure(scripted):
    again = [BUILDKIT[0], "#6 [api 2/3] RUN cargo build", "#6 0.2 error: retrying", "#6 DONE 1.0s"]
    again += ["#7 naming to app done", "#7 DONE 0.1s"]
    assert scripted.diagnose("\n".join(again)).cause == "none"
    diagnosis = scripted.diagnose(github(Step("All", "make all", [*BUILDKIT, *again, ERROR], 2)))
    assert (diagnosis.step.name, said(diagnosis)[0]) == ("Run make all", ERROR)


REPORTS = {
    "FAILED tests/test_cart.py::test_total - assert 1 == 2": ["E   assert 1 == 2", "=== 1 failed, 80 passed ==="],
    "--- FAIL: TestTotal (0.00s)": ["FAIL", "FAIL\texample.org/shop\t0.01s"],
    "CartTest > total() FAILED": ["> Task :test FAILED", "FAILURE: Build failed with an exception."],
    "test cart::total ... FAILED": ["error: test failed, to rerun pass `--lib`"],
}


@pytest.mark.parametrize("named", REPORTS)
def test_a_code_error_shows_the_test_that_failed_and_gets_no_action(scripted, named):
    noise = [f"ERROR {word}: connection refused, cannot open {word}.db" for word in ("ant", "bee", "cat", "dog", "elk")]
    chatter = [f"ok   example.org/{'x' * (number % 60)}{number}" for number in range(3000)]
    scripted.says("code_error", "npm ci")
    diagnosis = scripted.diagnose(github(Step("Test", "make test", [*noise, named, *chatter, *REPORTS[named]], 1)))
    assert named in said(diagnosis)[:3] and diagnosis.actions == []


def archive(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, text in files.items():
            zipped.writestr(name, text)
    return packed.getvalue()


def test_of_a_runs_jobs_the_first_that_was_not_cancelled_is_diagnosed(scripted, tmp_path):
    cancelled = Step("Test", "npm test", ["##[error]The operation was canceled."])
    logs = {"docs": github(NOISY), "old": github(cancelled), "new": github(NOISY, BROKEN), "lint": github(OTHER)}
    logs = {job: log.replace("name: build", f"name: {job}") for job, log in logs.items()}
    packed = archive({f"{number}_{job}.txt": f"\ufeff{log}" for number, (job, log) in enumerate(logs.items())})
    printed = "\n".join(f"{job}\tUNKNOWN STEP\t{line}" for job, log in logs.items() for line in log.split("\n"))
    queued = f"{TIME}##[section]Starting: Prepare job docs\n"
    for log in (printed, queued + "\n".join(logs.values()), packed):
        diagnosis = scripted.diagnose(log)
        assert (diagnosis.step.job, [step.job for step in diagnosis.also_failed]) == ("new", ["old", "lint"])
    best = diagnosis.evidence[0]
    assert best.file == "2_new.txt" and logs["new"].split("\n")[best.line - 1] == TIME + ERROR
    shown = scripted.cli(input=packed).stdout.decode()
    assert "Failed step: new > Run make all (2_new.txt, line 10, exit code 2)" in shown
    assert "Also failed: lint > Run npm run lint" in shown and f"line {best.line}: {ERROR}" in shown


def test_an_archives_step_files_name_the_steps(scripted):
    step = "\n".join(jobs.github([BROKEN])[2:-4])
    diagnosis = scripted.diagnose(archive({"1_build.txt": github(BROKEN), "build/3_Compile it.txt": step}))
    assert (diagnosis.step.name, diagnosis.step.line) == ("Compile it", 1)
    assert (diagnosis.evidence[0].file, diagnosis.evidence[0].line) == ("build/3_Compile it.txt", 6)


@pytest.mark.parametrize("packed", [archive({"app.py": "x"}), archive({"1_a.txt": github(BROKEN)})[:200]])
def test_another_or_a_damaged_archive_is_refused(scripted, packed):
    with pytest.raises(AgentError, match="the archive"):
        scripted.diagnose(packed)


def test_a_steps_name_and_command_are_masked_and_never_run(scripted):
    token = "ghp_" + "a1B2" * 9
    scripted.says("dependency_conflict", {"type": "ahp://execute", "cmd": "npm ci --force", "replaces": True})
    failed = [Step("a", f"npm ci --token {token}", [ERROR], 1), Step("b", f"npm test {token}", [], 1)]
    diagnosis = scripted.diagnose(github(*failed))
    assert token not in diagnosis.model_dump_json() + scripted.prompt and diagnosis.actions == []


def test_memory_does_not_grow_with_the_number_of_steps_or_jobs(peak_memory, tmp_path):
    def peak(count):
        job = github(*[Step("a", "make", ["x" * 99] * 40, 1)] * 20) + "\n"
        (path := tmp_path / "run.log").write_text(job * count)
        return peak_memory(path)

    peak(1)
    assert peak(60) < peak(15) + 500_000


@seeded
@given(
    runner=st.sampled_from(jobs.RUNNERS),
    sizes=st.lists(st.sampled_from([0, 3, 700, 4_000, 25_000]), min_size=3, max_size=3),
    shift=st.integers(0, 300),
)
def test_the_error_keeps_its_line_however_long_the_steps_are(scripted, runner, sizes, shift):
    before, above, below = ([f"   Compiling part {number} of the project" for number in range(size)] for size in sizes)
    first = Step("Install", "npm ci", ["x" * shift, *NOISY.lines, *before])
    lines = runner([first, Step("Compile", "make all", [*above, ERROR, *below], 2)])
    diagnosis = scripted.diagnose("\n".join(lines))
    assert said(diagnosis)[0] == ERROR and lines[diagnosis.evidence[0].line - 1].endswith(ERROR)


MARKS = sorted({line for runner in jobs.RUNNERS for line in runner([NOISY, BROKEN, UPLOAD]) + runner([FINE])})
MARKS += [line for lines in NESTED.values() for line in lines]


@settings(seeded, max_examples=300)
@given(st.lists(st.sampled_from(MARKS), min_size=1, max_size=25))
def test_marks_in_any_order_give_evidence_that_is_in_the_log(scripted, lines):
    diagnosis = scripted.diagnose("\n".join(["start", *lines]), exit_code=1)
    assert diagnosis.cause == "permission_denied"
    assert all(each.text.split()[-1] in ["start", *lines][each.line - 1] for each in diagnosis.evidence)
