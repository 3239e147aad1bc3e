import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.model
def test_the_shipped_model_stays_above_its_floor(real_model, tmp_path):
    """The floors leave room for a few answers that another processor's rounding may turn."""
    result = tmp_path / "run.json"
    command = [sys.executable, "-m", "eval", "--model", real_model, "--sample", "30", "--json", result]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True, capture_output=True)
    figures = json.loads(result.read_text())["figures"]
    assert figures["cause"]["value"] >= 0.83
    assert figures["fix"]["value"] >= 0.55
    assert figures["evidence"]["value"] >= 0.9


@pytest.mark.model
@pytest.mark.skipif(not shutil.which("ollama"), reason="needs ollama")
def test_stock_ollama_is_scored_on_raw_logs(real_model, tmp_path):
    case = {"id": "script", "log": "sh: 1: ./start.sh: Permission denied", "command": "./start.sh", "act": True}
    case |= {"causes": ["not_executable"], "evidence": ["denied"], "fix": [r"chmod \+x"]}
    (tmp_path / "cases.jsonl").write_text(json.dumps(case))
    command = [sys.executable, "-m", "eval", "stock", tmp_path / "cases.jsonl", "--model", real_model]
    printed = subprocess.run(command, cwd=Path(__file__).parents[2], check=True, capture_output=True, text=True).stdout
    assert re.search(r"(?m)^cause +1\.000", printed) and re.search(r"(?m)^fix +1\.000", printed)
