"""Noticing that something in the cache has changed since it was built."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path

_SECOND = 10**9


def seal(built: Path, product: Path) -> None:
    """Record what is in `built`, which is about to become `product`."""
    files = sorted(built.rglob("*")) if built.is_dir() else [built]
    kept = (file for file in files if file.is_file() and "__pycache__" not in file.parts and file.name != ".seal")
    _write(built if built.is_dir() else product, {os.path.relpath(file, built): _record(file) for file in kept})


def unseal(product: Path) -> None:
    _seal_of(product).unlink(missing_ok=True)


def damage(product: Path, *, thorough: bool = False) -> Path | None:
    """A file that differs from its seal. Unless `thorough`, one whose size and time are unchanged is not read."""
    try:
        sealed: dict[str, tuple[int, int, str]] = json.loads(_seal_of(product).read_bytes())
    except (OSError, ValueError):  # It was copied without one, and there is nothing to hold it to.
        with suppress(OSError):
            if os.access(product.parent, os.W_OK):
                seal(product, product)
        return None
    current = {name: (size, time, digest) for name, (size, time, digest) in sealed.items()}
    before = dict(current)
    for name, (size, time, digest) in before.items():
        file = Path(os.path.normpath(product / name))
        if not file.is_file() or (status := file.stat()).st_size != size:
            return file
        # An image's layer keeps whole seconds.
        if thorough or status.st_mtime_ns not in (time, time // _SECOND * _SECOND):
            current[name] = _record(file)
            if current[name][2] != digest:
                return file
    if current != before:
        with suppress(OSError):
            _write(product, current)
    return None


def _record(file: Path) -> tuple[int, int, str]:
    with file.open("rb") as stream:
        status = os.fstat(stream.fileno())
        return status.st_size, status.st_mtime_ns, hashlib.file_digest(stream, "sha256").hexdigest()


def _seal_of(product: Path) -> Path:
    return product / ".seal" if product.is_dir() else product.with_name(f"{product.name}.seal")


def _write(product: Path, records: dict[str, tuple[int, int, str]]) -> None:
    _seal_of(product).write_text(json.dumps(records), "utf-8")
