"""The product with parts taken out, to show what each is worth."""

import hashlib
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from agent.api import LocalDiagnoser
from agent.core.errors import InputError
from agent.core.folders import cache_folder
from agent.core.types import DiagnoseRequest, Diagnosis, FailedStep, Project
from agent.diagnosis.logs.distil import distil
from agent.diagnosis.prompt import build_prompt
from agent.frontends.common.terminal import progress
from agent.model.adapters import WEIGHTS, find_adapter
from agent.model.backend import Backend, Question, Reply
from agent.model.cache import ensure
from agent.model.download import fetch_base
from agent.model.embedded import EmbeddedBackend
from agent.model.runtime import ensure_runtime
from agent.model.stamp import MANIFEST_KEY
from agent.workspace.facts import read_facts

PARTS = ("adapter", "grammar", "distilling", "quantizing", "probes")
RAW_CHARS = 3000
_FREE_TOKENS = 160


class _Ungrammatical(LocalDiagnoser):
    @property
    def backend(self) -> Backend:
        return _Unconstrained(super().backend)


class Answerer:
    def __init__(self, model: str | None, without: Collection[str]) -> None:
        self._raw, self._blind = "distilling" in without, "probes" in without
        self._original = find_adapter(model).name if {"adapter", "quantizing"} & set(without) else None
        kind = _Ungrammatical if "grammar" in without else LocalDiagnoser
        self._diagnoser = kind(str(_variant(model, without)) if self._original else model, progress)

    @property
    def name(self) -> str:
        return self._original or self._diagnoser.name

    def warm(self) -> None:
        self._diagnoser.warm()

    def diagnose(self, log: str, *, command: str | None = None, workspace: str | None = None) -> Diagnosis:
        if not self._raw:
            # Facts that name a project already are taken as they are.
            unprobed = (
                read_facts(workspace).model_copy(update={"project": Project()}) if workspace and self._blind else None
            )
            return self._diagnoser.diagnose(DiagnoseRequest(log, command, facts=unprobed, workspace=workspace))
        distilled = distil(log)
        unread = replace(distilled.log, passed=None, step=FailedStep(), closing=None)
        whole = replace(distilled, log=unread, command=None, shown=log[-RAW_CHARS:].splitlines())
        return self._diagnoser.decide(whole, build_prompt(whole, command, None))


class _Unconstrained:
    """Greedy decoding of any text, with the confidence that the grammar gives.

    The calibration holds among allowed tokens only. Over the whole vocabulary it would withhold most good plans.
    """

    def __init__(self, backend: Backend) -> None:
        if not isinstance(backend, EmbeddedBackend):
            raise InputError("only the embedded model can run without its grammar")
        self.name, self.prompt_format, self._backend = backend.name, backend.prompt_format, backend

    def replies(self, question: Question) -> Iterator[Reply]:
        engine, tokens = self._backend.engine, self._backend.prompt_tokens(question.prompt)
        text = b""
        for _ in range(_FREE_TOKENS):
            tokens.append(int(engine.logits(tokens).argmax()))
            if not (piece := engine.piece(tokens[-1])):
                break
            text += piece
        confidence = next(self._backend.replies(question)).confidence
        yield Reply(text.decode(errors="replace"), confidence, confidence >= self._backend.manifest.min_confidence)


def _variant(model: str | None, without: Collection[str]) -> Path:
    adapter = find_adapter(model)
    manifest = adapter.manifest.model_copy(deep=True)
    if "quantizing" in without:
        manifest.base.quantization = dict.fromkeys(manifest.base.quantization, "F16")
    if "adapter" in without:
        manifest = manifest.model_copy(update={"weights_sha256": "", "temperature": 1.0})

    def build(scratch: Path) -> Path:
        from safetensors.numpy import load_file

        from agent.model.convert import write_gguf

        ensure_runtime(progress)
        lora = {} if "adapter" in without else load_file(adapter.folder / WEIGHTS)
        metadata = {MANIFEST_KEY: manifest.model_dump_json()}
        write_gguf(manifest.base, fetch_base(manifest.base, progress), lora, manifest.scale, metadata, scratch / "m")
        return scratch / "m"

    digest = hashlib.sha256(manifest.model_dump_json().encode()).hexdigest()[:12]
    return ensure(cache_folder() / "ablations" / f"{digest}.gguf", build)


def open_answerer(model: str | None, without: Collection[str]) -> Answerer:
    if unknown := set(without) - set(PARTS):
        raise InputError(f"cannot leave out {min(unknown)!r}; the parts are {', '.join(PARTS)}")
    return Answerer(model, without)
