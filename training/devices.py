"""Finding the device, and the settings that suit it."""

import os
from dataclasses import dataclass

import torch

from agent.core.errors import InputError
from agent.model.machine import usable_cores, vector_features


@dataclass(frozen=True)
class Device:
    name: str
    dtype: "torch.dtype"
    pass_tokens: int  # How many tokens go through at once. A step is the same size everywhere, in more passes or fewer.
    experts: str  # transformers' implementation of a mixture of experts.
    attention: str = "sdpa"


def find_device(wanted: str | None) -> Device:
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    name = wanted or next(name for name, found in present.items() if found)
    if not present.get(name):
        raise InputError(
            f"device {name!r} is not available; this machine has {', '.join(filter(present.get, present))}"
        )
    if name == "cuda":
        gigabytes = torch.cuda.get_device_properties(0).total_memory >> 30
        modern = torch.cuda.get_device_capability() >= (8, 0)
        dtype = torch.bfloat16 if modern else torch.float32
        return Device(name, dtype, max(gigabytes - 6, 2) * 256, "grouped_mm" if modern else "eager")
    if name == "mps":
        return Device(name, torch.bfloat16, 1024, "eager")  # Metal has no grouped matrix product.
    torch.set_num_threads(max(usable_cores() // int(os.environ.get("LOCAL_WORLD_SIZE", 1)), 1))
    # Emulated bfloat16 is several times slower than float32.
    native_bf16 = {"amx_bf16", "avx512_bf16", "bf16"} & set(vector_features())
    # On examples this short, the fused attention kernel's backward pass is slower than plain products.
    return Device(name, torch.bfloat16 if native_bf16 else torch.float32, 768, "grouped_mm", "eager")
