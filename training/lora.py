"""The training loop."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import peft
import torch
from accelerate import PartialState
from accelerate.utils import reduce, set_seed
from safetensors.torch import load_file

from agent.core.errors import InputError
from training.batches import CAUSE_WEIGHT, Batch, Encoded, passes_of, steps_of
from training.devices import Device

CHECKPOINT = "checkpoint.pt"
_CHECKPOINT_SECONDS, _REPORT_SECONDS = 300, 15
_WARM_UP = 0.04
_ATTENTION = ["q_proj", "k_proj", "v_proj", "o_proj"]


@dataclass(frozen=True)
class Settings:
    rank: int = 64
    feed_forward_rank: int = 0  # For each expert, where the base has them. Zero leaves these layers as they are.
    scale: float = 2.0
    learning_rate: float = 5e-4
    epochs: float = 1.0
    step_examples: int = 64
    label_smoothing: float = 0.0
    token_dropout: float = 0.0  # The share of prompt tokens blanked, so that no one word decides an answer.
    fit_time: bool = False  # The time limit ends the run, so the learning rate runs down by the clock.
    seed: int = 0


def with_adapter(model: Any, settings: Settings, start: Path | None) -> Any:
    set_seed(settings.seed)
    dense = [] if hasattr(model.config, "num_local_experts") else ["gate_proj", "up_proj", "down_proj"]
    feed_forward = (dense or ["experts.gate_up_proj", "experts.down_proj"]) if settings.feed_forward_rank else []
    config = peft.LoraConfig(
        r=settings.rank,
        lora_alpha=settings.rank * settings.scale,
        target_modules=_ATTENTION + (feed_forward if dense else []),
        target_parameters=None if dense else feed_forward or None,
        rank_pattern=dict.fromkeys(feed_forward, settings.feed_forward_rank),
        alpha_pattern=dict.fromkeys(feed_forward, settings.feed_forward_rank * settings.scale),
    )
    adapted = peft.get_peft_model(model, config)
    for layer in adapted.modules():
        if isinstance(layer, peft.tuners.lora.LoraLayer):
            layer.cast_input_dtype_enabled = False  # Autocast would only cast it back.
    if start:
        peft.set_peft_model_state_dict(adapted, load_file(start))
    return adapted


def _answer_logits(model: Any, batch: Batch, device: Device, dropout: float = 0) -> tuple[Any, Any, Any]:
    """Logits, targets and weights at the answers' positions. The output head is too costly to run on the prompts."""
    tokens, weights = batch.tokens.to(model.device), batch.weights.to(model.device)
    inner, taught = model.get_base_model(), weights > 0
    with torch.autocast(device.name, device.dtype, enabled=device.dtype != torch.float32):
        embedded = inner.get_input_embeddings()(tokens)
        if dropout:
            blank = (torch.rand_like(weights) < dropout) & (weights.cumsum(1) == 0)
            blank[:, :3] = False  # Attention rests on the first tokens.
            embedded = embedded.masked_fill(blank[..., None], 0)
        hidden = inner.model(inputs_embeds=embedded, use_cache=False).last_hidden_state
        logits = inner.lm_head(hidden[taught]).float() / getattr(inner.config, "logits_scaling", 1)
    return logits, tokens.roll(-1, 1)[taught], weights[taught]


def validate(model: Any, examples: Sequence[Encoded], device: Device) -> dict[str, float]:
    """Loss for each example, and the shares whose cause, and whose whole answer, is right token by token."""
    loss = causes = answers = 0.0
    for batch in passes_of(examples, device.pass_tokens):
        with torch.no_grad():
            logits, targets, weights = _answer_logits(model, batch, device)
        loss += torch.nn.functional.cross_entropy(logits, targets, reduction="sum").item()
        rows = (batch.weights > 0).nonzero()[:, 0]
        wrong = (logits.argmax(-1) != targets).cpu()
        causes += len(batch.tokens) - len(rows[wrong & (weights.cpu() == CAUSE_WEIGHT)].unique())
        answers += len(batch.tokens) - len(rows[wrong].unique())
    totals = {"loss": loss, "cause": causes, "answer": answers}
    return {name: round(total / max(len(examples), 1), 4) for name, total in totals.items()}


def train(
    model: Any,
    examples: Sequence[Encoded],
    settings: Settings,
    device: Device,
    folder: Path,
    seconds: float,
    report: Callable[[str], None],
) -> tuple[int, bool]:
    """Go on from the folder's checkpoint, if it has one. Returns the steps done, and whether the run has ended."""
    processes = PartialState(cpu=device.name == "cpu")
    model.to(processes.device)
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(trained, settings.learning_rate, betas=(0.9, 0.99), fused=device.name == "cuda")
    identity = {**asdict(settings), "examples": len(examples)}
    total = math.ceil(settings.epochs * len(examples) / settings.step_examples)
    first = done = _resume(model, optimizer, folder / CHECKPOINT, identity)
    started = saved = reported = time.monotonic()
    losses, spent = [], 0.0
    for step in islice(steps_of(examples, settings.step_examples, settings.seed), first, total):
        progress = max((done + 0.5) / total, spent if settings.fit_time else 0)
        optimizer.param_groups[0]["lr"] = settings.learning_rate * min(progress / _WARM_UP, 1 - progress)
        torch.manual_seed(settings.seed * total + done)
        for batch in passes_of(step[processes.process_index :: processes.num_processes], device.pass_tokens):
            logits, targets, weights = _answer_logits(model, batch, device, settings.token_dropout)
            each = torch.nn.functional.cross_entropy(
                logits, targets, reduction="none", label_smoothing=settings.label_smoothing
            )
            loss = each @ weights / settings.step_examples
            loss.backward()
            losses.append(loss.detach())
        spent = (time.monotonic() - started) / max(seconds, 1e-9)
        if processes.num_processes > 1:
            for parameter in trained:
                parameter.grad = reduce(
                    torch.zeros_like(parameter) if parameter.grad is None else parameter.grad, "sum"
                )
            spent = float(reduce(torch.tensor(spent, device=processes.device), "mean"))
        torch.nn.utils.clip_grad_norm_(trained, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        done, now, late = done + 1, time.monotonic(), spent >= 1
        if processes.is_main_process and (now - reported > _REPORT_SECONDS or done == total):
            left = min((now - started) / (done - first) * (total - done), max(started + seconds - now, 0))
            report(f"step {done}/{total}, loss {torch.stack(losses).mean():.3f}, {left / 60:.1f} minutes left")
            reported, losses = now, []
        if processes.is_main_process and (now - saved > _CHECKPOINT_SECONDS or late or done == total):
            state = {"adapter": peft.get_peft_model_state_dict(model), "optimizer": optimizer.state_dict()}
            torch.save({"version": 1, "run": identity, "done": done, **state}, folder / f"{CHECKPOINT}.partial")
            (folder / f"{CHECKPOINT}.partial").replace(folder / CHECKPOINT)
            saved = now
        if late:
            break
    return done, done == total or settings.fit_time


def _resume(model: Any, optimizer: Any, path: Path, identity: dict[str, Any]) -> int:
    if not path.exists():
        return 0
    checkpoint = torch.load(path, map_location="cpu")
    if checkpoint["run"] != identity:
        raise InputError(f"{path} is from a run with other data or settings; choose another folder")
    peft.set_peft_model_state_dict(model, checkpoint["adapter"])
    optimizer.load_state_dict(checkpoint["optimizer"])
    return int(checkpoint["done"])
