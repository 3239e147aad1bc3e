import stat
import subprocess
import sys

import pytest

from agent.core.actions import Execute
from agent.core.errors import AgentError
from agent.host.executor import Executor
from agent.journal.store import Journal, digest, journal_file, read_entries
from agent.journal.undo import undo


def test_undo_reverses_what_it_can_and_names_the_rest(bench):
    script = bench.write("run.sh", "a\r\nb\r\n", 0o640)
    bench.write(".env.example", "A=1")
    bench.program("npm", "")
    plan = ["chmod +x run.sh", "sed -i 's/\\r$//' run.sh", "cp .env.example .env", "mkdir -p a/b", "npm ci"]
    assert all(result.ok for result in Executor(bench.host()).perform_all([Execute(cmd=each) for each in plan]))
    assert script.read_bytes() == b"a\nb\n" and script.stat().st_mode & stat.S_IXUSR

    done = bench.cli("undo")
    assert done.returncode == 0 and "cannot undo: `npm ci`" in done.stdout
    assert (script.read_bytes(), stat.S_IMODE(script.stat().st_mode)) == (b"a\r\nb\r\n", 0o640)
    assert sorted(path.name for path in bench.workspace.iterdir()) == [".env.example", "run.sh"]
    with pytest.raises(AgentError, match="nothing to undo"):
        undo(str(bench.workspace))


def test_edits_are_undone_newest_run_first_and_later_work_is_kept(bench):
    dockerfile = bench.write("Dockerfile", "one")
    (first := bench.host()).edit_file("Dockerfile", b"two")
    bench.host().edit_file(".gitattributes", b"* text")
    bench.write(".gitattributes", "the user's own")
    assert "changed since" in undo(str(bench.workspace)).left[0]
    undo(str(bench.workspace), first.journal.run)
    assert dockerfile.read_text() == "one" and (bench.workspace / ".gitattributes").read_text() == "the user's own"


@pytest.mark.parametrize("path", ["../outside", ".git/config"])
def test_an_edit_stays_in_the_project(bench, path):
    with pytest.raises(AgentError, match="protected, or outside"):
        bench.host().edit_file(path, b"")


def test_a_torn_line_costs_only_itself(bench):
    journal = Journal("/w", "cli")
    journal.record("notice", {"text": "before"})
    with journal_file().open("ab") as file:
        file.write(b'{"version":1,"ti\xc3')
    journal.record("notice", {"text": "after"})
    assert [entry.data["text"] for entry in read_entries()] == ["before", "after"]
    assert stat.S_IMODE(journal_file().stat().st_mode) == 0o600


def test_two_processes_write_at_once(bench):
    code = "from agent.journal.store import Journal\n"
    code += "for _ in range(200): Journal('/w', 'x').record('a', {'b': 'c' * 9000})"
    assert [each.wait() for each in [subprocess.Popen([sys.executable, "-c", code]) for _ in range(2)]] == [0, 0]
    assert sum(1 for _ in read_entries()) == 400


def test_history_shows_a_run_and_its_proven_fix(bench):
    bench.repair("ls out # \x1b[2J", {"out": bench.answer("mkdir -p out")}, caller="mcp")
    shown = bench.cli("history").stdout
    assert all(part in shown for part in ("mcp", "mkdir -p out [low]", "approved   by --yes", "outcome    fixed"))
    assert "\x1b" not in shown
    assert bench.cli("history", "--fixes").stdout.count('"kind":"proven_fix"') == 1


def two_runs(bench):
    files = [bench.write(name, "old") for name in "ab"]
    for file in files:
        (host := bench.host()).edit_file(file.name, b"new")
    return *files, host.journal.run


def test_an_undo_that_was_refused_can_be_made_later(bench):
    a, b, _ = two_runs(bench)
    b.write_text("by hand")
    assert undo(str(bench.workspace)).left
    b.write_text("new")
    undo(str(bench.workspace))
    assert (a.read_text(), b.read_text()) == ("new", "old")


def test_a_run_that_was_undone_from_elsewhere_is_passed_over(bench):
    a, _, last = two_runs(bench)
    undo(str(bench.bin), last)
    assert undo(str(bench.workspace)).run != last and a.read_text() == "old"


def test_a_damaged_copy_is_not_restored(bench):
    _, b, _ = two_runs(bench)
    (journal_file().with_name("saved") / digest(b"old")).write_text("ol")
    assert "is damaged" in undo(str(bench.workspace)).left[0] and b.read_text() == "new"


@pytest.mark.parametrize("cut", [20, 100])
def test_undo_stops_at_a_torn_line(bench, cut):
    a, _, _ = two_runs(bench)
    journal_file().write_bytes(journal_file().read_bytes()[:-cut])
    with pytest.raises(AgentError, match=r"line 2 of .* is torn"):
        undo(str(bench.workspace))
    assert a.read_text() == "new"


def test_the_journal_is_trimmed_and_keeps_what_is_still_offered(bench):
    a, b, _ = two_runs(bench)
    undo(str(bench.workspace))
    Journal("/w", "cli").record("proven_fix", {"cause": "network"})
    for _ in range(50):
        Journal("/w", "cli").record("notice", {"text": "x" * 1_000_000})
    assert journal_file().stat().st_size < 22 << 20
    assert [entry.data for entry in read_entries() if entry.kind == "proven_fix"] == [{"cause": "network"}]
    undo(str(bench.workspace))
    assert (a.read_text(), b.read_text()) == ("old", "old")


def test_the_oldest_saved_copies_go_once_they_pass_their_bound(bench, monkeypatch):
    from agent.journal import retention
    from agent.journal import store as journal

    for module in (journal, retention):
        monkeypatch.setattr(module, "SAVED_BYTES", 2500)
    file = bench.write("a", "0" * 1000)
    for number in "1234":
        bench.host().edit_file("a", number.encode() * 1000)
    assert sum(each.stat().st_size for each in journal_file().with_name("saved").iterdir()) <= 2500
    assert undo(str(bench.workspace)).reversed and undo(str(bench.workspace)).reversed
    assert file.read_text() == "2" * 1000
