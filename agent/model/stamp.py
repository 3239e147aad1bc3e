"""The copy of its adapter's manifest that a built GGUF carries, so that the file also works alone."""

from pathlib import Path

from pydantic import ValidationError

from agent.core.errors import ModelError
from agent.model.adapters import Adapter, Manifest

MANIFEST_KEY = "devcontainer_agent.manifest"
_HEAD_BYTES = 1 << 20


def metadata_of(adapter: Adapter) -> dict[str, str]:
    return {"general.name": adapter.name, MANIFEST_KEY: adapter.manifest.model_dump_json()}


def is_stamped(path: Path, adapter: Adapter) -> bool:
    """Our metadata is written first, and parsing the vocabulary behind it takes seconds."""
    with path.open("rb") as file:
        return metadata_of(adapter)[MANIFEST_KEY].encode() in file.read(_HEAD_BYTES)


def manifest_in(path: Path) -> Manifest:
    import gguf

    try:
        return Manifest.model_validate_json(gguf.GGUFReader(path).fields[MANIFEST_KEY].contents())
    except (ValidationError, ValueError, LookupError):
        raise ModelError("that is not a model which `setup --export` wrote") from None


def copy_stamped(source: Path, adapter: Adapter, target: Path) -> None:
    """The same weights, with this adapter's manifest."""
    import gguf

    reader, ours = gguf.GGUFReader(source), metadata_of(adapter)
    writer = gguf.GGUFWriter(target, reader.fields[gguf.Keys.General.ARCHITECTURE].contents())
    for name, field in reader.fields.items():
        if name != gguf.Keys.General.ARCHITECTURE and not name.startswith("GGUF."):
            inner = field.types[1] if len(field.types) > 1 else None
            writer.add_key_value(name, ours.get(name) or field.contents(), field.types[0], sub_type=inner)
    for tensor in reader.tensors:
        writer.add_tensor(tensor.name, tensor.data, raw_dtype=tensor.tensor_type)
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    finally:
        writer.close()
