"""An adapter folder: LoRA weights as peft saves them, and a manifest that says what they were trained on."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from agent.core.actions import first_problem
from agent.core.errors import ModelError

SHIPPED = Path(__file__).with_name("shipped")
MANIFEST = "manifest.json"
WEIGHTS = "adapter_model.safetensors"
FAMILY = "devcontainer-agent"
PROMPT_FORMAT = 2  # The newest. An adapter is asked in the one that it was trained on.
DEFAULT_TAG = "1.3b"
DEFAULT_MODEL = f"{FAMILY}:{DEFAULT_TAG}"


class Base(BaseModel):
    """A pretrained model, as a hub repository or a local folder, and how it is to be quantized."""

    repository: str
    revision: str | None = None
    files: dict[str, str] = Field(description="The SHA-256 of each file.")
    template: str = Field(description="The text around a prompt, which stands at {prompt}.")
    end: str = Field(description="The token that ends an answer.")
    pretokenizer: str
    quantization: dict[str, str] = Field(description="The GGUF type for `attention`, `feed_forward` and `embedding`.")


class Manifest(BaseModel):
    version: Literal[1] = 1
    base: Base
    prompt_format: int
    weights_sha256: str
    scale: float = Field(description="LoRA's alpha over its rank.")
    data_sha256: str
    settings: dict[str, Any] = {}
    temperature: float = Field(default=1.0, gt=0, description="Divides the logits, so that confidence is calibrated.")
    min_confidence: float = Field(default=0.5, description="Below this, an answer has no actions.")
    plan_weights: list[float] | None = Field(
        default=None, min_length=5, max_length=5, description="They give a plan's confidence from its signals."
    )
    min_plan_confidence: float = Field(default=0.0, description="Below this, a plan is only advice.")


@dataclass(frozen=True)
class Adapter:
    name: str
    folder: Path
    manifest: Manifest


def shipped_names() -> list[str]:
    return sorted(f"{FAMILY}:{path.parent.name}" for path in SHIPPED.glob(f"*/{MANIFEST}"))


def find_adapter(model: str | None) -> Adapter:
    """The adapter that a shipped model's name, or the path of a trained one's folder, stands for."""
    tag = (model or "").removeprefix(FAMILY).removeprefix(":")
    name = f"{FAMILY}:{DEFAULT_TAG if tag in ('', 'latest') else tag}"
    if name in shipped_names():
        folder = SHIPPED / name.partition(":")[2]
    elif model and (Path(model) / MANIFEST).is_file():
        name, folder = model, Path(model)
    else:
        raise ModelError(
            f"unknown model {model!r}: give {', '.join(shipped_names())}, an adapter folder, a GGUF file, "
            "ollama:NAME or a server's URL"
        )
    try:
        return Adapter(name, folder, Manifest.model_validate_json((folder / MANIFEST).read_text("utf-8-sig")))
    except (ValidationError, UnicodeError) as error:
        problem = first_problem(error) if isinstance(error, ValidationError) else error
        raise ModelError(f"{folder / MANIFEST} is not an adapter manifest: {problem}") from None
