"""Writing an adapter folder, which `--model` takes and the package ships."""

import json
from pathlib import Path
from typing import Any

import peft
from safetensors.torch import save_file

from agent.model.adapters import MANIFEST, WEIGHTS, Base, Manifest
from agent.model.download import sha256_of
from training.batches import prompt_format_of

PEFT_CONFIG = "adapter_config.json"  # So that other tools can load the adapter.


def export(model: Any, base: Base, data: Path, settings: dict[str, Any], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_weights(peft.get_peft_model_state_dict(model, save_embedding_layers=False), folder)
    config = model.peft_config["default"].to_dict() | {"base_model_name_or_path": base.repository}
    (folder / PEFT_CONFIG).write_text(json.dumps(config, indent=2, default=sorted) + "\n", "utf-8")
    manifest = Manifest(
        base=base,
        prompt_format=prompt_format_of(data),
        weights_sha256=sha256_of(folder / WEIGHTS),
        scale=settings["scale"],
        data_sha256=sha256_of(data),
        settings=settings,
    )
    write_manifest(manifest, folder)


def write_weights(weights: dict[str, Any], folder: Path) -> None:
    save_file({name: weight.half().cpu().contiguous() for name, weight in weights.items()}, folder / WEIGHTS)
    (folder / WEIGHTS).chmod(0o644)  # safetensors writes a private file.


def write_manifest(manifest: Manifest, folder: Path) -> None:
    (folder / MANIFEST).write_text(manifest.model_dump_json(indent=2) + "\n", "utf-8")
