import json
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from agent.model.download import fetch_base, sha256_of


@pytest.fixture(scope="session")
def python():
    def run(*arguments):
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)

    return run


@pytest.fixture(scope="session")
def training(python):
    return partial(python, "-m", "training")


@pytest.fixture(scope="session")
def tiny_base(tmp_path_factory):
    """A random mixture of experts with the default base's tokenizer, described as `--base` takes it."""
    torch = pytest.importorskip("torch")
    from safetensors.torch import save_file
    from transformers import AutoConfig, AutoModelForCausalLM

    from training.bases import find_base

    real, folder = find_base("1.3b"), tmp_path_factory.mktemp("tiny")
    small_files = {name: digest for name, digest in real.files.items() if name.endswith(".json")}
    source = fetch_base(real.model_copy(update={"files": small_files}), print)
    shape = {"hidden_size": 64, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4}
    shape |= {"num_key_value_heads": 2, "num_local_experts": 4, "num_experts_per_tok": 2, "initializer_range": 0.2}
    (folder / "config.json").write_text(json.dumps(json.loads((source / "config.json").read_text()) | shape))
    (folder / "tokenizer.json").write_bytes((source / "tokenizer.json").read_bytes())
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(AutoConfig.from_pretrained(folder), dtype=torch.float32)
    published = {"experts.gate_up_proj": "input_linear.weight", "experts.down_proj": "output_linear.weight"}
    published["router.weight"] = "router.layer.weight"
    weights = {}
    for name, weight in model.named_parameters():
        for loaded, stored in published.items():
            name = name.replace(loaded, stored)
        weights[name] = weight.detach().to(torch.bfloat16)
    save_file(weights, folder / "model.safetensors")
    files = {name: sha256_of(folder / name) for name in real.files}
    quantization = dict.fromkeys(real.quantization, "F16")
    base = real.model_copy(update={"repository": str(folder), "files": files, "quantization": quantization})
    (folder / "base.json").write_text(base.model_dump_json())
    return folder / "base.json"
