import signal

import pytest

pytest_plugins = ["tests.support.bench", "tests.support.scripted_model"]


@pytest.fixture(autouse=True)
def _own_state_folder(tmp_path_factory, monkeypatch):
    """No test reads or writes the real journal, trust list or token."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
    monkeypatch.delenv("CI", raising=False)  # It changes what counts as fixed, so a test that means it sets it.


@pytest.fixture(scope="session")
def real_model():
    """The default model's name, once it is built in the user's cache."""
    from agent.model.adapters import find_adapter
    from agent.model.store import ensure_model

    adapter = find_adapter(None)
    ensure_model(adapter, print)
    return adapter.name


@pytest.fixture(scope="session", autouse=True)
def children_hear_ctrl_c():
    """A script's background job ignores SIGINT. Children inherit that, but not a handler."""
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: None)
