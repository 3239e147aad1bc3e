import os
import sys

import pytest

from agent.core.errors import InputError
from agent.workspace import creation_logs as logs

EXTENSION = "ms-vscode-remote.remote-containers/remoteContainers-2026-01-01T00-00-00.000Z.log"


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    monkeypatch.setenv("WSL_DISTRO_NAME", "Ubuntu")
    monkeypatch.setattr(logs, "CODESPACES_LOG", tmp_path / "creation.log")
    monkeypatch.setattr(logs, "WINDOWS_PROFILES", tmp_path / "Users")


def write(path, written, text="Start: Resolving Remote\n"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    os.utime(path, (written, written))
    return path


@pytest.mark.parametrize(("platform", "settings"), [("linux", ".config"), ("darwin", "Library/Application Support")])
def test_the_log_that_was_written_last_is_found(tmp_path, monkeypatch, platform, settings):
    monkeypatch.setattr(sys, "platform", platform)
    write(tmp_path / f"{settings}/Code/logs/3/window1/exthost/{EXTENSION}", 999, "")
    write(tmp_path / f"{settings}/Code/logs/3/window1/exthost/exthost.log", 999)
    names = [
        f"{settings}/Code/logs/2/window1/exthost/{EXTENSION}",
        f"{settings}/Code - Insiders/logs/1/exthost2/{EXTENSION}",
        f"Users/A Name/AppData/Roaming/Code/logs/1/window3/exthost/{EXTENSION}",
        "creation.log",
    ]
    for written, name in enumerate(names, start=100):
        newest = write(tmp_path / name, written)
        assert logs.newest_creation_log() == newest


def test_with_no_log_it_says_where_it_looked():
    with pytest.raises(InputError, match=r"looked in .*Code/logs, .*creation\.log$"):
        logs.newest_creation_log()
