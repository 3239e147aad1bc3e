"""The inference runtime: llama-cpp-python, compiled for this processor into the cache.

It is not an ordinary dependency because pip's own build of it takes three times as long, dies with SIGILL on AMX
processors under GCC 12, and would run before the download instead of beside it.
"""

import hashlib
import os
import platform
import shlex
import shutil
import signal
import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from agent.core.errors import ON_WINDOWS, ModelError
from agent.core.folders import cache_folder
from agent.core.guard import ending_group, if_we_die
from agent.model.cache import Progress, ensure, require_space
from agent.model.machine import usable_cores, vector_features

REQUIREMENT = "llama-cpp-python==0.3.38"
TUNING = Path(__file__).with_name("runtime.cmake")
BUILD_BYTES = 600_000_000
COMPILER_ADVICE = (
    "setup needs a C++ compiler: install build-essential (Debian), build-base (Alpine), gcc-c++ (Fedora) "
    "or Xcode's command line tools"
)
_CANNOT_FETCH = "fetch llama.cpp (it needs the network once)"
# With the first, llama.cpp leaves out all vector instructions. The others send pip's install elsewhere.
_IN_THE_WAY = ("SOURCE_DATE_EPOCH", "PIP_PREFIX", "PIP_ROOT")


def _cmake_arguments() -> list[str]:
    cuda = ["-DGGML_CUDA=ON"] if shutil.which("nvcc") and shutil.which("nvidia-smi") else []
    return ["-DLLAVA_BUILD=OFF", *cuda, *shlex.split(os.environ.get("CMAKE_ARGS", ""))]


def runtime_folder() -> Path:
    """Named after all that the binary depends on, as a cache may be restored on another machine."""
    traits = [REQUIREMENT, sys.platform, platform.machine(), _c_library(), *vector_features(), *_cmake_arguments()]
    return cache_folder() / "runtimes" / hashlib.sha256(" ".join(traits).encode()).hexdigest()[:12]


def _c_library() -> str:
    return "".join(platform.libc_ver())


def compiler() -> str | None:
    return next(filter(None, map(shutil.which, [os.environ.get("CXX", "c++"), "g++", "clang++"])), None)


def ensure_runtime(report: Progress, *, thorough: bool = False) -> Path:
    def build(scratch: Path) -> Path:
        if sys.platform == "win32":
            raise ModelError(ON_WINDOWS)
        if not compiler():
            raise ModelError(COMPILER_ADVICE)
        require_space(scratch, BUILD_BYTES)
        report("Compiling llama.cpp for this processor (a few minutes, once)")
        log = scratch.parent / "build.log"
        built = _compile(scratch, log, _cmake_arguments())
        # GCC 12 on Arm rejects its own vector intrinsics under the flags that llama.cpp detects.
        if not built and platform.machine() in ("aarch64", "arm64") and b"Building wheel" in log.read_bytes():
            report("Compiling again, without tuning for this processor")
            built = _compile(scratch, log, [*_cmake_arguments(), "-DGGML_NATIVE=OFF"])
        if not built:
            failed = "compile llama.cpp" if b"Building wheel" in log.read_bytes() else _CANNOT_FETCH
            raise ModelError(f"cannot {failed}; pip's output is in {log}")
        report("Compiled llama.cpp")
        return scratch / "site"

    return ensure(runtime_folder(), build, report, thorough=thorough)


def _compile(scratch: Path, log: Path, cmake_arguments: list[str]) -> bool:
    environment = {
        **{name: value for name, value in os.environ.items() if name not in _IN_THE_WAY},
        **dict.fromkeys(("PIP_USER", "PIP_REQUIRE_VIRTUALENV", "PIP_REQUIRE_HASHES", "PIP_QUIET"), "0"),
        "CMAKE_ARGS": shlex.join(cmake_arguments),
        "CMAKE_BUILD_PARALLEL_LEVEL": str(usable_cores()),
        "SKBUILD_CMAKE_DEFINE": f"CMAKE_PROJECT_llama.cpp_INCLUDE={TUNING}",
        "TMPDIR": str(scratch),
    }
    # pip's wheel cache knows nothing of the processor or of our flags.
    install = [sys.executable, "-P", "-m", "pip", "install", "--no-deps", "--no-cache-dir", "--no-input", "--retries=1"]
    install += ["--no-binary=llama-cpp-python", "--target", str(scratch / "site"), REQUIREMENT]
    with log.open("wb") as output:
        pip = subprocess.Popen(
            install, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True
        )
    try:
        with if_we_die(ending_group(pip.pid)):
            return pip.wait() == 0
    finally:
        if pip.poll() is None:
            os.killpg(pip.pid, signal.SIGKILL)
            pip.wait()


@cache
def load_runtime() -> ModuleType:
    """Import the built `llama_cpp`, with its messages turned off."""
    # Threads that spin for long at each barrier starve each other as soon as another process wants a core.
    os.environ.setdefault("GOMP_SPINCOUNT", "3000")
    sys.path.insert(0, str(runtime_folder()))
    try:
        llama = import_module("llama_cpp")
    except (ImportError, OSError, RuntimeError) as error:
        raise ModelError(f"cannot load llama.cpp ({error}); delete {runtime_folder()} and run setup") from None
    finally:
        del sys.path[0]
    _callbacks.append(llama.llama_log_callback(lambda level, text, data: None))
    llama.llama_log_set(_callbacks[0], None)
    llama.llama_backend_init()
    return llama


_callbacks: list[object] = []  # Native code holds these, so they must never be collected.
