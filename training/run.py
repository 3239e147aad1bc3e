"""One training run, from a training set to an adapter folder."""

import json
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path

from accelerate import PartialState

from agent.core.errors import InputError
from agent.model.adapters import WEIGHTS, Adapter, Base
from agent.model.cache import ensure
from agent.model.download import fetch_base
from agent.model.machine import vector_features
from agent.model.runtime import ensure_runtime
from training.batches import encode
from training.devices import Device, find_device
from training.export import export
from training.lora import Settings, train, validate, with_adapter
from training.weights import load_base

_CPU_VALIDATION_EXAMPLES = 100


def run(
    base: Base,
    data: Path,
    settings: Settings,
    folder: Path,
    *,
    start: Adapter | None,
    device_name: str | None,
    seconds: float,
    quantized: bool,
    compiled: bool,
    report: Callable[[str], None],
) -> None:
    if start:
        shape = {name: start.manifest.settings[name] for name in ("rank", "feed_forward_rank", "scale")}
        base, settings = start.manifest.base, replace(settings, **shape)
    device = find_device(device_name)
    base_folder = fetch_base(base, report)
    if compiled:
        _check_compilable(base_folder, settings, device)
        # Each expert gets a quarter of a pass, and its products are quick only when they are large.
        device = replace(device, pass_tokens=2 * device.pass_tokens)
    folder.mkdir(parents=True, exist_ok=True)
    examples, held_out = encode(data, base, base_folder)
    report(f"Training on {len(examples)} examples, on {device.name} in {device.dtype}")
    bare = _quantized_base(base, base_folder, folder, report) if quantized else None
    model = load_base(base_folder, device, bare)
    if compiled:
        from training.experts import compile_experts  # Importing it loads PyTorch's compiler.

        compile_experts(model)
    model = with_adapter(model, settings, start.folder / WEIGHTS if start else None)
    steps, finished = train(model, examples, settings, device, folder, seconds, report)
    if not PartialState().is_main_process:
        return
    stride = len(held_out) // _CPU_VALIDATION_EXAMPLES + 1 if device.name == "cpu" else 1
    figures = validate(model, held_out[::stride], device)
    record = {**asdict(settings), "quantized_base": quantized, "examples": len(examples), "device": device.name}
    record |= {"compiled": compiled}
    record |= {"started_from": start.manifest.weights_sha256 if start else None, "steps": steps, "finished": finished}
    export(model, base, data, {**record, "held_out": figures}, folder)
    report(f"Held-out families: {figures}")
    report(f"Wrote {folder}; use it with --model {folder}" + ("" if finished else ", or run this again to go on"))


def _check_compilable(base_folder: Path, settings: Settings, device: Device) -> None:
    if device.name != "cpu" or "avx2" not in vector_features():
        raise InputError("--compile is for training on an x86 processor with AVX2")
    if settings.feed_forward_rank or "num_local_experts" not in json.loads((base_folder / "config.json").read_bytes()):
        raise InputError("--compile is for a base with experts, and an adapter that leaves the experts as they are")


def _quantized_base(base: Base, base_folder: Path, folder: Path, report: Callable[[str], None]) -> Path:
    def build(scratch: Path) -> Path:
        from agent.model.convert import write_gguf

        ensure_runtime(report)
        write_gguf(base, base_folder, {}, 1, {}, scratch / "base.gguf")
        return scratch / "base.gguf"

    return ensure(folder / "base.gguf", build)
