"""The cache of built models."""

import hashlib
import threading
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from agent.core.errors import ModelError
from agent.core.folders import cache_folder
from agent.model.adapters import WEIGHTS, Adapter, Manifest
from agent.model.cache import Progress, ensure, replace, require_space
from agent.model.download import fetch_base, sha256_of
from agent.model.runtime import ensure_runtime
from agent.model.stamp import copy_stamped, is_stamped, metadata_of


def weights_id(manifest: Manifest) -> str:
    """It covers all that goes into the weights, so that a changed adapter is built again."""
    ingredients = manifest.model_dump_json(include={"base", "weights_sha256", "scale"})
    return hashlib.sha256(ingredients.encode()).hexdigest()[:12]


def gguf_path(adapter: Adapter) -> Path:
    return cache_folder() / "models" / f"{weights_id(adapter.manifest)}.gguf"


def ensure_model(adapter: Adapter, report: Progress, *, thorough: bool = False) -> Path:
    """Build whatever is missing or damaged of the runtime and the GGUF."""

    def build(scratch: Path) -> Path:
        from safetensors.numpy import load_file

        from agent.model.convert import write_gguf

        manifest, weights = adapter.manifest, adapter.folder / WEIGHTS
        if sha256_of(weights) != manifest.weights_sha256:
            raise ModelError(f"{weights} does not match its manifest; install or export it again")
        download = _fetch_in_background(adapter, report)
        ensure_runtime(report)
        base_folder = download.result()
        require_space(scratch, (base_folder / "model.safetensors").stat().st_size // 2)
        report(f"Merging and quantizing {adapter.name}")
        metadata = metadata_of(adapter)
        write_gguf(manifest.base, base_folder, load_file(weights), manifest.scale, metadata, scratch / "model.gguf")
        return scratch / "model.gguf"

    def restamp(scratch: Path) -> Path:
        copy_stamped(built, adapter, scratch / "model.gguf")
        return scratch / "model.gguf"

    built = ensure(gguf_path(adapter), build, report, thorough=thorough)
    if thorough and not is_stamped(built, adapter):  # Only `setup` hands the file out, and others use the adapter's.
        replace(built, restamp, report)
    ensure_runtime(report, thorough=thorough)
    return built


def _fetch_in_background(adapter: Adapter, report: Progress) -> Future[Path]:
    download: Future[Path] = Future()

    def fetch() -> None:
        try:
            download.set_result(fetch_base(adapter.manifest.base, report))
        except Exception as error:
            download.set_exception(error)

    # A daemon, unlike a pool's thread, does not hold up Ctrl-C until gigabytes have arrived.
    threading.Thread(target=fetch, daemon=True).start()
    with suppress(TimeoutError):
        download.result(timeout=2)  # With no network, say so now and not after the compiler has run.
    return download
