"""Building something once in the cache, safely under interruption and a second process."""

import errno
import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from agent.core.errors import ModelError
from agent.model.seal import damage, seal, unseal

Progress = Callable[[str], None]


def ensure(
    product: Path, build: Callable[[Path], Path], report: Progress = lambda message: None, *, thorough: bool = False
) -> Path:
    """Return `product`, first calling `build` if it is absent or damaged.

    `build` takes a scratch folder and names its result. `thorough` reads all of the product to look for damage.
    """
    damaged = damage(product, thorough=thorough) if product.exists() else None
    if product.exists() and not damaged:
        return product  # No lock and no needed write, so that a complete cache may be read-only.
    scratch = product.with_name(f"{product.name}.partial")
    try:
        product.parent.mkdir(parents=True, exist_ok=True)
        with _turn_at(FileLock(product.with_name(f"{product.name}.lock")), report):
            if damaged and product.exists() and damage(product, thorough=True):
                report(f"{damaged} is damaged, so it is built again")
                shutil.rmtree(product) if product.is_dir() else product.unlink()
            if not product.exists():
                unseal(product)
                shutil.rmtree(scratch, ignore_errors=True)
                scratch.mkdir()
                try:
                    built = build(scratch)
                    seal(built, product)
                    built.replace(product)
                finally:
                    shutil.rmtree(scratch, ignore_errors=True)
    except OSError as error:
        raise ModelError(
            f"{damaged} is damaged; " * bool(damaged) + explain_write_failure(error, product.parent)
        ) from None
    return product


def _turn_at(lock: BaseFileLock, report: Progress) -> AbstractContextManager[object]:
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        report("Waiting for another process that is building the model")
        return lock.acquire()


def explain_write_failure(error: OSError, folder: Path, variable: str = "DEVCONTAINER_AGENT_HOME") -> str:
    problem = "the disk is full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else error.strerror or str(error)
    return f"cannot write to {folder}: {problem}; set {variable} to a writable folder with 4 GB free"


def require_space(folder: Path, needed_bytes: int) -> None:
    if shutil.disk_usage(folder).free < needed_bytes:
        raise OSError(errno.ENOSPC, "No space left on device")
