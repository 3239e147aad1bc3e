import json
import shutil

import numpy as np
import pytest

from agent.model.adapters import WEIGHTS, find_adapter
from agent.model.download import sha256_of

safetensors = pytest.importorskip("safetensors.numpy")
pytest.importorskip("peft")
SHIPPED = find_adapter("1.3b").folder


def changed_copy(folder, change):
    shutil.copytree(SHIPPED, folder)
    weights = safetensors.load_file(folder / WEIGHTS)
    safetensors.save_file({name: change(weight) for name, weight in weights.items()}, folder / WEIGHTS)
    return folder


def test_the_mean_of_two_stages_is_an_adapter_with_the_mean_of_their_weights(training, tmp_path):
    later = changed_copy(tmp_path / "later", lambda weight: weight * 2)
    done = training("average", "1.3b", later, "--out", tmp_path / "mean")
    assert done.returncode == 0, done.stderr
    mean = find_adapter(str(tmp_path / "mean"))
    weights = safetensors.load_file(mean.folder / WEIGHTS)
    for name, weight in safetensors.load_file(SHIPPED / WEIGHTS).items():
        assert np.allclose(weights[name], weight * 1.5, rtol=1e-3, atol=1e-7)
    assert mean.manifest.weights_sha256 == sha256_of(mean.folder / WEIGHTS)
    assert json.loads((mean.folder / "adapter_config.json").read_text())["r"] == mean.manifest.settings["rank"]


def test_adapters_that_were_trained_apart_are_refused(training, tmp_path):
    stranger = changed_copy(tmp_path / "stranger", np.random.default_rng(0).permutation)
    done = training("average", "1.3b", stranger, "--out", tmp_path / "mean")
    assert (done.returncode, "too unlike" in done.stderr) == (2, True)
    assert not (tmp_path / "mean").exists()


def test_adapters_of_two_bases_are_refused(training, tmp_path):
    done = training("average", "1.3b", "cpu", "--out", tmp_path / "mean")
    assert (done.returncode, "differ in their base" in done.stderr) == (2, True)


def test_a_stage_is_never_overwritten_by_the_mean(training, tmp_path):
    later = changed_copy(tmp_path / "later", lambda weight: weight * 2)
    before = sha256_of(later / WEIGHTS)
    assert training("average", "1.3b", later, "--out", later).returncode == 2
    assert sha256_of(later / WEIGHTS) == before
