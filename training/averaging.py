"""The mean of one adapter's stages of training, which keeps what each learned and drops much of their noise."""

import shutil
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor

from agent.core.errors import InputError
from agent.model.adapters import WEIGHTS, Adapter
from agent.model.download import sha256_of
from training.export import PEFT_CONFIG, write_manifest, write_weights

# LoRA's second factors start at zero, so two runs point the same way there only if one went on from the other.
_MIN_COSINE = 0.5


def average(adapters: Sequence[Adapter], folder: Path) -> None:
    """The settings, the prompt format and the calibration are the last adapter's."""
    if len(adapters) < 2:
        raise InputError("give at least two adapters to average")
    if any(folder.resolve() == adapter.folder.resolve() for adapter in adapters):
        raise InputError(f"{folder} is one of the adapters to average; choose another --out")
    last, stages = adapters[-1], [_weights(adapter) for adapter in adapters]
    for adapter, weights in zip(adapters, stages, strict=True):
        if _layout(adapter, weights) != _layout(last, stages[-1]):
            raise InputError(f"{adapter.name} and {last.name} differ in their base or rank")
        if torch.cosine_similarity(_learned(weights), _learned(stages[-1]), dim=0) < _MIN_COSINE:
            raise InputError(f"{adapter.name} and {last.name} are too unlike to average; train one --from the other")
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(last.folder / PEFT_CONFIG, folder / PEFT_CONFIG)
    write_weights({name: torch.stack([stage[name] for stage in stages]).mean(0) for name in stages[-1]}, folder)
    settings = {name: value for name, value in last.manifest.settings.items() if name != "held_out"}
    settings["mean_of"] = [adapter.manifest.weights_sha256 for adapter in adapters]
    changes = {"weights_sha256": sha256_of(folder / WEIGHTS), "settings": settings}
    write_manifest(last.manifest.model_copy(update=changes), folder)


def _weights(adapter: Adapter) -> dict[str, Tensor]:
    try:
        return {name: weight.float() for name, weight in load_file(adapter.folder / WEIGHTS).items()}
    except SafetensorError as error:
        raise InputError(f"{adapter.folder / WEIGHTS} is damaged: {error}") from None


def _layout(adapter: Adapter, weights: dict[str, Tensor]) -> object:
    manifest = adapter.manifest
    return manifest.base, manifest.scale, {name: one.shape for name, one in weights.items()}


def _learned(weights: dict[str, Tensor]) -> Tensor:
    return torch.cat([weights[name].flatten() for name in sorted(weights) if "lora_B" in name])
