"""Frozen experts in 8-bit integers, with a compiled forward and backward pass, for x86 processors.

Integer products are about twice as fast as floats. Activations and gradients are rounded row by row, much as llama.cpp
rounds activations when it serves the model. Attention stays in floats: its inputs have outliers, and rounding them
changes the loss.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import torch
from torch import Tensor, nn
from torch.nn.functional import silu

# Without VNNI, pairs of products are summed in 16 bits, which would overflow if the weights had all eight.
_LARGEST_WEIGHT, _LARGEST_INPUT = 63, 127
_ZERO = 128  # The processor multiplies unsigned bytes by signed ones.
_Step = TypeVar("_Step", bound=Callable[..., object])


def _fused(step: _Step) -> _Step:
    """Unfused, the steps between the products take longer than the products."""
    return cast(_Step, torch.compile(step, dynamic=True, fullgraph=True))


def compile_experts(model: Any) -> None:
    for layer in model.model.layers:
        block = layer.block_sparse_moe
        block.experts = _FrozenExperts(block.experts.gate_up_proj.data, block.experts.down_proj.data)
        for part in (layer.self_attn, layer.input_layernorm, layer.post_attention_layernorm):
            part.compile(dynamic=True)


def _rounded(rows: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    """The rows in whole units, and for each the value of one unit."""
    unit = rows.abs().amax(-1, keepdim=True).float().clamp(min=1e-30) / largest
    return (rows * unit.reciprocal()).round(), unit


def _bytes(rows: Tensor) -> tuple[Tensor, Tensor]:
    whole, unit = _rounded(rows, _LARGEST_INPUT)
    return (whole + _ZERO).to(torch.uint8), unit


class _Linear:
    """A weight matrix as oneDNN packs it. `torch._int_mm` will not do: without VNNI it is a plain loop."""

    def __init__(self, weight: Tensor) -> None:
        whole, unit = _rounded(weight, _LARGEST_WEIGHT)
        self._packed = torch.ops.onednn.qlinear_prepack(whole.to(torch.int8).contiguous(), None)
        self._units, self._zeros = unit.flatten(), torch.zeros(len(weight), dtype=torch.long)
        self._bias = -_ZERO * whole.sum(1) * self._units  # Quicker than giving oneDNN a zero point.

    def __call__(self, rows: Tensor) -> Tensor:
        product: Tensor = torch.ops.onednn.qlinear_pointwise(
            rows, 1.0, 0, self._packed, self._units, self._zeros, self._bias, 1.0, 0, torch.float32, "none", [], ""
        )
        return product


@_fused
def _activated(inner: Tensor, units: Tensor) -> tuple[Tensor, Tensor]:
    gate, up = (inner * units).chunk(2, -1)
    return _bytes(silu(gate) * up)


@_fused
def _before_activation(of_active: Tensor, inner: Tensor, units: Tensor) -> tuple[Tensor, ...]:
    """The gradient of the first product's output, rounded, and that of the expert's share."""
    gate, up = (inner * units).chunk(2, -1)
    of_up = silu(gate) * of_active
    of_gate = torch.ops.aten.silu_backward(of_active * up, gate)
    return *_bytes(torch.cat([of_gate, of_up], -1)), (of_up * up).sum(-1, keepdim=True)


_fused_bytes = _fused(_bytes)


class _FrozenExperts(nn.Module):  # type: ignore[misc]
    """Stands in for transformers' gated experts."""

    def __init__(self, gate_up: Tensor, down: Tensor) -> None:
        super().__init__()
        self.gate_up, self.gate_up_back = [_Linear(one) for one in gate_up], [_Linear(one.T) for one in gate_up]
        self.down, self.down_back = [_Linear(one) for one in down], [_Linear(one.T) for one in down]

    def forward(self, hidden: Tensor, chosen: Tensor, shares: Tensor) -> Tensor:
        mixed: Tensor = _Experts.apply(hidden.float(), shares.float(), chosen, self)
        return mixed.to(hidden.dtype)


class _Experts(torch.autograd.Function):  # type: ignore[misc]
    """One expert at a time, so that what lies between its two products stays in the processor's cache."""

    @staticmethod
    def forward(context: Any, hidden: Tensor, shares: Tensor, chosen: Tensor, experts: _FrozenExperts) -> Tensor:
        rows, unit = _fused_bytes(hidden.detach())
        mixed = torch.zeros_like(hidden)
        counts = chosen.flatten().bincount(minlength=len(experts.down)).tolist()
        context.experts, context.shape, context.visits = experts, shares.shape, []
        for expert, places in enumerate(chosen.flatten().argsort(stable=True).split(counts)):
            if not len(places):
                continue
            tokens, share = places // chosen.shape[1], shares.flatten()[places, None]
            inner, units = experts.gate_up[expert](rows.index_select(0, tokens)), unit[tokens]
            active, active_unit = _activated(inner, units)
            mixed.index_add_(0, tokens, experts.down[expert](active).mul_(active_unit * share))
            context.visits.append((expert, places, tokens, share, inner, units))
        return mixed

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None, None]:
        experts, of_hidden, of_shares = context.experts, torch.zeros_like(gradient), gradient.new_zeros(context.shape)
        rows, unit = _fused_bytes(gradient)
        while context.visits:
            expert, places, tokens, share, inner, units = context.visits.pop()
            of_active = experts.down_back[expert](rows.index_select(0, tokens))
            of_inner, inner_unit, of_share = _before_activation(of_active, inner, units)
            of_shares.view(-1, 1)[places] = of_share * unit[tokens]
            of_input = experts.gate_up_back[expert](of_inner)
            of_hidden.index_add_(0, tokens, of_input.mul_(inner_unit * unit[tokens] * share))
        return of_hidden, of_shares, None, None
