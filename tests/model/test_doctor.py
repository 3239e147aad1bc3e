import pytest


def problems(done):
    found = dict(
        line.removeprefix("problem ").split(": ", 1) for line in done.stdout.splitlines() if line[:7] == "problem"
    )
    assert (done.returncode, done.stderr) == (1 if found else 0, "")
    return found


def test_a_bare_machine_is_told_what_to_do_and_is_left_as_it_was(bare_machine, tmp_path):
    bare_machine.environment |= {"PATH": str(tmp_path), "CXX": "c++"}
    found = problems(bare_machine.run("doctor"))
    assert "build-essential" in found["compiler"]
    assert "devcontainer-agent setup" in found["model"]
    assert not bare_machine.home.exists()
    assert bare_machine.hub.downloads == []


def test_a_cache_that_cannot_be_made(bare_machine):
    bare_machine.home.write_text("a file, where the folder should be")
    assert "DEVCONTAINER_AGENT_HOME" in problems(bare_machine.run("doctor"))["cache"]


@pytest.mark.model
def test_a_sound_machine_and_then_a_damaged_model(machine):
    assert machine.run("setup").returncode == 0
    sound = machine.run("doctor")
    assert problems(sound) == {}
    assert "runtime: runs on" in sound.stdout
    (built,) = machine.models()
    built.write_bytes(built.read_bytes()[:20_000])
    assert "damaged" in problems(machine.run("doctor"))["model"]


@pytest.mark.model
def test_a_runtime_that_does_not_suit_the_processor(machine):
    assert machine.run("setup").returncode == 0
    machine.runtime.unlink()
    machine.runtime.mkdir()
    (machine.runtime / "llama_cpp.py").write_text(
        "import resource, signal\nresource.setrlimit(resource.RLIMIT_CORE, (0, 0))\nsignal.raise_signal(signal.SIGILL)"
    )
    assert "died with SIGILL; delete" in problems(machine.run("doctor"))["runtime"]
