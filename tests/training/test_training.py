import json
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).parents[2]
FAMILIES = """
version: 1
families:
- id: closed
  origin: recalled
  cause: permission_denied
  command: widget build
  log: |
    widget {{ver}} is starting
    »widget: cannot write {{ws}}/out/a.bin: Permission denied
  fix: ["sudo chown -R $USER {{ws}}/out"]
- id: broken
  origin: recalled
  cause: code_error
  log: "»widget: assertion {{n}} == {{n2}} does not hold"
"""


def build(training, tmp_path, text, *more):
    (tmp_path / "widget.yaml").write_text(text)
    return training("data", "--sources", tmp_path, "--out", tmp_path / "data.jsonl", *more)


@pytest.fixture(scope="module")
def data(training, tmp_path_factory):
    pytest.importorskip("datasets")
    folder = tmp_path_factory.mktemp("data")
    own = {"log": "gadget: lock held", "cause": "network", "retry": True}
    (folder / "own.jsonl").write_text("\ufeff" + json.dumps(own) + "\r\n\r\n")
    built = build(training, folder, FAMILIES, "--add", folder / "own.jsonl")
    assert built.returncode == 0, built.stderr
    return folder / "data.jsonl"


def test_examples_vary_and_hold_the_values_of_their_plans(data):
    rows = [json.loads(line) for line in data.read_text().splitlines()]
    closed = [row for row in rows if row["family"] == "closed"]
    assert len({row["plan"] for row in closed}) > 3
    for row in closed:
        assert json.loads(row["opening"] + row["plan"])["actions"][0]["cmd"].split()[-1] in row["prompt"]
    assert any(row["prompt"] == "gadget: lock held" and "retry" in row["plan"] for row in rows)


@pytest.mark.parametrize("rehearsed", [0, 1, 2])
def test_a_rehearsal_takes_all_that_is_added_and_so_many_of_the_rest_once(training, tmp_path, rehearsed):
    pytest.importorskip("datasets")
    added = tmp_path / "added" / "gadget.yaml"
    added.parent.mkdir()
    family = {"id": "gadget", "origin": "recalled", "cause": "code_error", "log": "»gadget: slot {{n}} is out of range"}
    added.write_text(json.dumps({"version": 1, "families": [family]}))
    built = build(training, tmp_path, FAMILIES, "--add", added, "--variants", 4, "--rehearse", rehearsed)
    assert built.returncode == 0, built.stderr
    counts = Counter(json.loads(line)["family"] for line in (tmp_path / "data.jsonl").read_text().splitlines())
    assert counts.pop("gadget") == 4
    assert list(counts.values()) == [1] * rehearsed


def test_a_label_that_the_validator_refuses_fails_the_build(training, tmp_path):
    pytest.importorskip("datasets")
    built = build(training, tmp_path, FAMILIES.replace("sudo chown -R $USER", "rm -rf"))
    assert built.returncode == 2
    assert "closed" in built.stderr


def test_a_near_copy_of_an_evaluation_case_fails_the_build(training, tmp_path):
    pytest.importorskip("datasets")
    case = json.loads((ROOT / "data/eval/reports.jsonl").read_text().splitlines()[0])
    family = {"id": "copy", "origin": "recalled", "cause": "unknown", "log": "one more line\n" + case["log"]}
    built = build(training, tmp_path, json.dumps({"version": 1, "families": [family]}))
    assert built.returncode == 2
    assert "too close" in built.stderr


def test_the_sources_are_sound():
    from agent.core.types import CAUSES
    from training.dataset import problems_in
    from training.leaks import EVALUATION, LeakCheck
    from training.sources import SOURCES, read_families

    families = read_families([SOURCES])
    assert problems_in(families, LeakCheck(EVALUATION.glob("*.jsonl"))) == []
    assert {family.cause for family in families} == set(CAUSES)


@pytest.mark.model
def test_a_stopped_run_resumes_and_its_gguf_computes_what_was_trained(training, tiny_base, data, tmp_path, monkeypatch):
    import peft
    import torch
    from tokenizers import Tokenizer
    from transformers import AutoModelForCausalLM

    from agent import diagnose
    from agent.model import store
    from agent.model.embedded import EmbeddedBackend

    adapter = tmp_path / "adapter"
    arguments = ["--base", tiny_base, "--data", data, "--out", adapter, "--device", "cpu", "--step-examples", 8]
    arguments += ["--learning-rate", 0.02, "--epochs", 2, "--quantized-base", "--rank", 8, "--feed-forward-rank", 2]
    stopped = training(*arguments, "--minutes", 0)
    assert "run this again" in stopped.stderr, stopped.stderr
    resumed = training(*arguments)
    assert resumed.returncode == 0, resumed.stderr
    assert json.loads((adapter / "manifest.json").read_text())["settings"]["finished"]

    monkeypatch.setattr(store, "cache_folder", lambda: tmp_path / "cache")
    backend = EmbeddedBackend(str(adapter), print)
    prompt = "widget 12.345: can't write /srv/é_x/a.bin:  Permission denied"
    tokens = backend.prompt_tokens(prompt)
    tokenizer = Tokenizer.from_file(str(tiny_base.parent / "tokenizer.json"))
    assert tokens == tokenizer.encode(backend.manifest.base.template.replace("{prompt}", prompt)).ids

    bare = AutoModelForCausalLM.from_pretrained(tiny_base.parent, dtype=torch.float32)
    with torch.no_grad():
        untrained = bare(torch.tensor([tokens])).logits[0, -1].numpy()
        trained = peft.PeftModel.from_pretrained(bare, adapter)(torch.tensor([tokens])).logits[0, -1].numpy()
    converted = backend.engine.logits(tokens)
    assert np.abs(converted - trained).mean() < np.abs(converted - untrained).mean() / 20
    assert diagnose(prompt, model=str(adapter)).model == str(adapter)


def test_a_run_that_must_fit_its_time_ends_there(training, tiny_base, data, tmp_path):
    done = training("--base", tiny_base, "--data", data, "--out", tmp_path, "--epochs", 9, "--minutes", 0, "--fit-time")
    assert done.returncode == 0, done.stderr
    settings = json.loads((tmp_path / "manifest.json").read_text())["settings"]
    assert (settings["steps"], settings["finished"]) == (1, True)


@pytest.mark.model
def test_a_gguf_that_is_used_alone_has_the_calibration(training, tiny_base, data, tmp_path, monkeypatch):
    from agent.model import store
    from agent.model.adapters import find_adapter
    from agent.model.embedded import EmbeddedBackend
    from agent.model.engine import Engine
    from training.calibration import calibrate

    folder, held_out = tmp_path / "adapter", tmp_path / "held-out.jsonl"
    done = training("--base", tiny_base, "--data", data, "--out", folder, "--minutes", 0, "--fit-time")
    assert done.returncode == 0, done.stderr
    manifest = folder / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"temperature": 9}))
    held_out.write_text(json.dumps(json.loads(data.read_text().splitlines()[0]) | {"held_out": True}))

    monkeypatch.setattr(store, "cache_folder", lambda: tmp_path / "cache")
    passes, logits_after = [], Engine.logits_after
    monkeypatch.setattr(Engine, "logits_after", lambda *given: passes.append(given[1:]) or logits_after(*given))
    calibrate(folder, held_out, print)
    assert len(passes) == len(set(passes))
    adapter = find_adapter(str(folder))
    assert adapter.manifest.temperature != 9
    assert EmbeddedBackend(str(store.ensure_model(adapter, print)), print).manifest == adapter.manifest
