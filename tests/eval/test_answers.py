import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from eval.results import load_run

STORED = Path(__file__).with_name("answers.json")
MAY_DIFFER = 3  # Another processor's rounding turns an answer that is near a tie, or near the confidence bound.


@pytest.mark.model
def test_the_shipped_model_gives_its_stored_answers(real_model, tmp_path):
    result, new = tmp_path / "run.json", tmp_path / STORED.name
    command = [sys.executable, "-m", "eval", "--model", real_model, "--sample", "30", "--json", result]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True, capture_output=True)
    given = {each.case.id: [each.cause, *each.plan] for each in load_run(result).results}
    new.write_text(json.dumps(given, indent=1) + "\n")
    stored = json.loads(STORED.read_text())
    changed = {name: (stored.get(name), answer) for name, answer in given.items() if stored.get(name) != answer}
    assert len(changed) <= MAY_DIFFER, f"{changed}\nIf these are meant, copy {new} to {STORED}"


@pytest.mark.model
@pytest.mark.skipif(not shutil.which("ollama"), reason="needs ollama")
def test_stock_ollama_is_scored_on_raw_logs(real_model, tmp_path):
    case = {"id": "script", "log": "sh: 1: ./start.sh: Permission denied", "command": "./start.sh", "act": True}
    case |= {"causes": ["not_executable"], "evidence": ["denied"], "fix": [r"chmod \+x"]}
    (tmp_path / "cases.jsonl").write_text(json.dumps(case))
    command = [sys.executable, "-m", "eval", "stock", tmp_path / "cases.jsonl", "--model", real_model]
    printed = subprocess.run(command, cwd=Path(__file__).parents[2], check=True, capture_output=True, text=True).stdout
    assert re.search(r"(?m)^cause +1\.000", printed) and re.search(r"(?m)^fix +1\.000", printed)
