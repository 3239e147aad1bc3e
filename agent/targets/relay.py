"""Running a script through a client that alters what comes back, as DevPod's and gh's do.

Both turn any failing exit code into 1 and add lines to stderr, where DevPod also puts a prefix on each line. So the
far side sends its stderr and its exit code inside stdout, behind a mark, and this program takes them out again.
It is run as a file, and imports nothing of ours, so that it starts quickly.
"""

import os
import shlex
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator

UNREACHABLE = 255  # As ssh has it.
# The exit code travels with stderr, so it arrives after all of that, and does not wait for a server left running.
_FRAMED = """mark=$1; printf '%sbegin\\n' "$mark"
{ { sh -c "$2" 3>&-; printf '%sexit%d\\n' "$mark" $? >&2; } 2>&1 >&3 | while IFS= read -r line; do
  case $line in
    *"$mark"exit*) printf '%slast%s\\n%sexit%s\\n' "$mark" "${line%"$mark"*}" "$mark" "${line##*exit}"
      exec cat >/dev/null;;
    *) printf '%sline%s\\n' "$mark" "$line";;
  esac
done; } 3>&1"""


def relayed(client: Callable[[str], list[str]], script: str) -> list[str]:
    """The local command for a script. `client` gives the command that hands one string to the far side's shell."""
    mark = f"<{os.urandom(8).hex()}>"
    return [sys.executable, "-IS", __file__, mark, *client(shlex.join(["sh", "-c", _FRAMED, "sh", mark, script]))]


def _pieces(stream: int, mark: bytes) -> Iterator[tuple[bool, bytes]]:
    """Each frame, and the output between them, as soon as it can be told which of the two it is."""
    pending = b""
    while data := os.read(stream, 65536):
        pending += data
        while (start := pending.find(mark)) >= 0 and (end := pending.find(b"\n", start)) >= 0:
            yield False, pending[:start]
            yield True, pending[start + len(mark) : end]
            pending = pending[end + 1 :]
        if start < 0:  # Its end may be the beginning of a mark.
            start = len(pending) - max(size for size in range(len(mark)) if pending.endswith(mark[:size]))
        yield False, pending[:start]
        pending = pending[start:]


def main(mark: str, *argv: str) -> int:
    with tempfile.TemporaryFile() as complaints:
        client, has_begun = subprocess.Popen(argv, stdout=subprocess.PIPE, stderr=complaints), False
        assert client.stdout
        for is_frame, data in _pieces(client.stdout.fileno(), mark.encode()):
            if is_frame and data.startswith(b"exit"):
                client.terminate()
                return int(data[4:])
            if has_begun:  # A login shell may print a banner before that.
                stream = sys.stderr.buffer if is_frame else sys.stdout.buffer
                stream.write(data[4:] + b"\n" * data.startswith(b"line") if is_frame else data)
                stream.flush()
            has_begun = has_begun or is_frame
        client.wait()
        sys.stderr.buffer.write(os.pread(complaints.fileno(), 1 << 16, 0))
        return UNREACHABLE


if __name__ == "__main__":
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(main(*sys.argv[1:]))
