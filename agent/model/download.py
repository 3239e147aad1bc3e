"""Fetching a base model's files and checking them."""

import hashlib
import logging
import warnings
from pathlib import Path

from agent.core.errors import ModelError
from agent.model.adapters import Base
from agent.model.cache import Progress, explain_write_failure


def sha256_of(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def fetch_base(base: Base, report: Progress) -> Path:
    """The folder that holds the base's files. Downloads go to Hugging Face's own cache, which other tools share."""
    local = Path(base.repository)
    if not local.is_absolute():
        report(f"Fetching {base.repository}")
    for name, expected in base.files.items():
        path = local / name if local.is_absolute() else _download(base, name)
        if sha256_of(path) != expected:
            raise ModelError(f"{path.resolve()} is not the file that this model was trained on; delete it and retry")
    return path.parent


def _download(base: Base, name: str) -> Path:
    from huggingface_hub import constants, hf_hub_download

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # It logs each retry, and we report the outcome.
    warnings.filterwarnings("ignore", "Not enough free disk space", module="huggingface_hub")
    try:
        return Path(hf_hub_download(base.repository, name, revision=base.revision))
    except Exception as error:  # The hub client passes on its transport's errors, which share no base class.
        if isinstance(error, OSError) and error.errno:
            raise ModelError(explain_write_failure(error, Path(constants.HF_HUB_CACHE), "HF_HOME")) from None
        raise ModelError(
            f"cannot download {base.repository} ({type(error).__name__}); the first use needs the network, "
            "or a complete cache in DEVCONTAINER_AGENT_HOME"
        ) from None
