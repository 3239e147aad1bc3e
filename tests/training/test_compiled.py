import json

import pytest

from agent.model.machine import vector_features

pytestmark = pytest.mark.skipif("avx2" not in vector_features(), reason="needs an x86 processor with AVX2")


@pytest.fixture
def arguments(tiny_base, tmp_path):
    row = {"version": 1, "family": "widget", "opening": '{"cause":"network"', "plan": ',"actions":[]}'}
    rows = [row | {"prompt": f"widget {at}: " + "no reply " * at, "held_out": at % 4 == 0} for at in range(1, 17)]
    (tmp_path / "data.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return ["-m", "training", "--base", tiny_base, "--data", tmp_path / "data.jsonl", "--device", "cpu"]


def test_integer_experts_give_the_output_and_gradients_of_float_ones(tiny_base):
    import torch
    from transformers import AutoModelForCausalLM

    from training.experts import compile_experts

    model = AutoModelForCausalLM.from_pretrained(tiny_base.parent, dtype=torch.float32, experts_implementation="eager")
    torch.manual_seed(0)
    hidden, shares = torch.randn(40, 64, requires_grad=True), torch.rand(40, 2, requires_grad=True)
    chosen, wanted = torch.rand(40, 3).argsort()[:, :2], torch.randn(40, 64)  # The fourth expert gets no token.

    def results():
        mixed = model.model.layers[0].block_sparse_moe.experts(hidden, chosen, shares)
        return mixed, *torch.autograd.grad(mixed, (hidden, shares), wanted)

    exact = results()
    compile_experts(model)
    with torch.compiler.set_stance("force_eager"):
        for rounded, expected in zip(results(), exact, strict=True):
            assert 0 < (rounded - expected).norm() < expected.norm() / 20


def test_two_compiled_processes_learn_what_one_plain_process_does(python, arguments, tmp_path):
    arguments += ["--step-examples", 4, "--epochs", 4, "--rank", 8]
    launcher = ["-m", "torch.distributed.run", "--standalone", "--local-addr", "127.0.0.1", "--nproc-per-node", 2]

    def loss(name, *command):
        done = python(*command, "--out", tmp_path / name)
        assert done.returncode == 0, done.stderr
        assert done.stderr.count("Training on") == 1
        return json.loads((tmp_path / name / "manifest.json").read_text())["settings"]["held_out"]["loss"]

    untrained = loss("untrained", *arguments, "--learning-rate", 0)
    plain = loss("plain", *arguments, "--learning-rate", 0.02)
    compiled = loss("compiled", *launcher, *arguments, "--learning-rate", 0.02, "--compile")
    assert abs(compiled - plain) < (untrained - plain) / 5


def test_compiled_experts_cannot_be_adapted(python, arguments, tmp_path):
    done = python(*arguments, "--compile", "--feed-forward-rank", 2, "--out", tmp_path / "adapter")
    assert done.returncode == 2
    assert "leaves the experts as they are" in done.stderr
