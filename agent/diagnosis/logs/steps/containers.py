"""The steps inside a step: a dev container's hooks, an image build's instructions and compose's services.

Each reader takes a step's output, and gives it back without the lines of the work that passed.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from agent.diagnosis.logs.steps.markers import END, LEAD, Finder, Marker, unstamped
from agent.diagnosis.logs.wrappers import service_of

_CODE = r"(?P<code>\d{1,3})"
_HOOK = r"(?P<name>(?:initialize|onCreate|updateContent|postCreate|postStart|postAttach)Command)"


@dataclass
class Inner:
    """What a reader found. `text` has as many lines as it had, and offsets are into the text as it was."""

    text: bytes
    start: int = 1  # Nothing before this is the step's.
    name: str | None = None
    command: str | None = None
    passed: bool | None = None
    exit_code: int | None = None
    closing: Marker | None = None
    in_build: bool = False
    container: str | None = None
    heading: int | None = None  # Where the step is first named, if that is not at `start`.


class _Marks:
    def __init__(self, **patterns: str) -> None:
        self._finder = Finder(patterns.values(), stamps=2)
        self._patterns = {kind: re.compile(pattern) for kind, pattern in patterns.items()}

    def __call__(self, text: bytes) -> list[tuple[str, re.Match[str], Marker]]:
        return [(*kind, marker) for marker in self._finder.all(text) if (kind := next(self._kinds(marker), None))]

    def _kinds(self, marker: Marker) -> Iterator[tuple[str, re.Match[str]]]:
        return ((kind, found) for kind, pattern in self._patterns.items() if (found := pattern.match(marker.text)))


def _emptied(text: bytes, *spans: tuple[int, int]) -> bytes:
    pieces, at = [], 0
    for start, end in sorted(spans):
        pieces += [text[at:start], b"\n" * text.count(b"\n", max(start, at), end)]
        at = max(at, end)
    return b"".join([*pieces, text[at:]])


def _span(marker: Marker) -> tuple[int, int]:
    return marker.start, marker.end


def _is_blank(text: bytes) -> bool:
    return not any(unstamped(line[0]) for line in re.finditer(rb"[^\n]+", text))


_HOOK_MARKS = _Marks(
    start=rf"Running the {_HOOK} from ",
    failed=rf"(?:\S.{{0,80}}? of )?{_HOOK} (?:from .{{1,300}}? )?failed with exit code {_CODE}",
    command=r"(?:Start: Run in container:|(?:Error: )?Command failed:) /bin/sh -c (?P<command>.+)",
    recovery=r"(?:Creating|Running) recovery container",
    passed=r'\{"outcome":"success"',
)


def _hooks(text: bytes) -> Inner:
    inner, marks = Inner(text), []
    for kind, found, marker in _HOOK_MARKS(text):
        if kind == "recovery" and not _is_blank(text[: marker.start]):  # What follows is about another container.
            inner.text = _emptied(text, (marker.end, len(text)))
            break
        if kind == "start" and not inner.closing:
            inner.start, inner.name, inner.command, marks = marker.start, found["name"], None, [marker]
        elif kind == "failed" and not inner.closing:
            inner.name, inner.exit_code, inner.closing, inner.passed = found["name"], int(found["code"]), marker, False
            marks.append(marker)
        elif kind == "command" and inner.name and (inner.closing or not inner.command):
            inner.command = found["command"]
            marks.append(marker)
        elif kind == "passed" and not inner.closing and _is_blank(text[marker.end :]):
            return Inner(text, passed=True)
    if inner.name == "initializeCommand" and not inner.closing:  # It runs before all else.
        return Inner(inner.text)
    inner.text = _emptied(inner.text, *map(_span, marks))
    return inner


_CLASSIC_MARKS = _Marks(
    start=r"(?:\[\d+/\d+\] )?(?P<name>Step \d+(?:/\d+)?|STEP \d+(?:/\d+)?) ?: (?P<instruction>[A-Za-z]{3,11} .+)",
    exited=rf"(?:ERROR: )?(?:Service \S+ failed to build ?: )?The command '.* returned a non-zero code: {_CODE}",
    stopped=rf"(?:Error: )?(?:error )?building at STEP .*exit status {_CODE}",
    noise=rf" ---> (?:Running in )?[0-9a-f]{{12}}{END}|(?: ---> )?Remov(?:ing|ed) intermediate container ",
    passed=r"Successfully (?:built [0-9a-f]{12}|tagged \S+)" + END,
)


def _classic_build(text: bytes) -> Inner:
    """Docker's older builder, and Podman's. Each stops at the first step that fails."""
    inner, marks, first = Inner(text), list[tuple[int, int]](), 0
    for kind, found, marker in _CLASSIC_MARKS(text):
        if kind == "start":
            first, marks = first or marker.start, []
            inner = _instruction(text, marker.start, found["name"], found["instruction"])
        elif kind == "passed" and first:
            inner = Inner(text, passed=True)
            marks = [(first, marker.end)]
        elif kind in ("exited", "stopped"):
            inner.exit_code, inner.closing, inner.passed, inner.in_build = int(found["code"]), marker, False, True
            if not inner.command and (quoted := re.search(r"'/bin/sh -c (.*)' returned", marker.text)):
                inner.command = quoted[1]
        marks.append(_span(marker))
    inner.text = _emptied(text, *marks)
    if inner.passed and not _is_blank(re.sub(rb".*Sending build context.*", b"", inner.text[:65536])):
        inner.passed = None
    return inner


def _instruction(text: bytes, start: int, label: str, instruction: str) -> Inner:
    keyword, _, rest = instruction.partition(" ")
    runs = keyword.upper() == "RUN"
    return Inner(text, start, f"{label} {instruction}", rest if runs else instruction, in_build=runs)


_FAILED_PROCESS = r"(?:did not complete successfully|executor failed running \[.*\]): exit code: "
_BUILDKIT_MARKS = _Marks(
    build=r"#0 building with |#1 \[[^\]\n]*internal\] load (?:build definition|local bake)",
    start=r"#(?P<step>\d+) (?P<label>\[[^\]\n]{1,200}\]) (?P<instruction>.+)",
    error=r"#(?P<step>\d+) ERROR: (?P<message>.+)",
    done=rf"#(?P<step>\d+) (?:DONE [\d.]+s|CACHED|CANCELED){END}",
    image=r"#\d+ (?:naming to|writing image|exporting manifest) ",
    recap=r" > (?P<label>\[[^\]\n]{1,200}\]) (?P<instruction>.+):" + END,
    failed=r"(?:##\[error\])?(?:buildx failed with: )?(?:(?:ERROR|[Ee]rror|target \S+|failed to build): )*"
    r"(?:failed to solve|executor failed running)\b.*",
    listing=r" {0,4}\d{1,4} \| (?:>>>|   )| => (?!ERROR|=> #)",
)
_NUMBERED = re.compile(rf"^{LEAD}#(?P<step>\d+) [^\n]*".encode(), re.MULTILINE)


def _buildkit(text: bytes) -> Inner:
    """Its steps run side by side, so each line starts with its step's number. The numbers start again in each build."""
    marks = _BUILDKIT_MARKS(text)
    if not {"start", "recap", "failed", "error"} & {kind for kind, _, _ in marks}:
        return Inner(text)
    builds = [marker.start for kind, _, marker in marks if kind == "build"]
    endings = [marker for kind, _, marker in marks if kind == "failed"]
    images = [marker.start for kind, _, marker in marks if kind == "image"]
    # A build that was made again, and then gave an image, did not fail.
    again = bool(endings) and any(endings[-1].start < build < max(images, default=0) for build in builds)
    begun = max((build for build in builds if again or not endings or build < endings[-1].start), default=1)
    marks = [mark for mark in marks if mark[2].start >= begun]
    ending = None if again else next((marker for marker in endings if marker.start >= begun), None)
    # A cache that cannot be read is an error too, and the build goes on.
    errors = [(found, marker) for kind, found, marker in marks if kind == "error"]
    fatal = [error for error in errors if ending and error[0]["message"][:200] in ending.text]
    fatal = fatal or [error for error in errors if ending or re.search(_FAILED_PROCESS, error[0]["message"])][-1:]
    step = fatal[0][0]["step"] if fatal else None
    headings = [mark for mark in marks if mark[0] == "start" and mark[1]["step"] == step][:1]
    headings = headings or [mark for mark in marks if mark[0] == "recap" and (ending or fatal)][-1:]

    inner = Inner(text)
    if headings:
        _, found, marker = headings[0]
        inner = _instruction(text, begun, found["label"], found["instruction"])
        inner.heading = marker.start
    dropped = [marker for kind, _, marker in marks if kind in ("start", "recap") or (kind == "listing" and headings)]
    if last := ending or (fatal[0][1] if fatal else None):
        inner.passed = False
        if exited := re.search(_FAILED_PROCESS + _CODE, last.text):
            inner.exit_code, inner.closing, inner.in_build = int(exited["code"]), last, True
            quoted = re.search(r'/bin/sh -c (.*?)"? ?(?:did not complete|\]: exit code)', last.text)
            inner.command = inner.command or (quoted[1] if quoted else None)
            closers = (marker for kind, _, marker in marks if kind in ("error", "failed"))
            dropped += [marker for marker in closers if re.search(_FAILED_PROCESS, marker.text)]
    over = {found["step"].encode() for kind, found, _ in marks if kind == "done" or (kind == "error" and images)}
    over -= {step.encode()} if step else set()
    others = [line.span() for line in _NUMBERED.finditer(text, begun) if line["step"] in over]
    earlier = [line.span() for line in _NUMBERED.finditer(text, 0, begun)]
    retried = [(builds[0], begun)] if again else []
    inner.text = _emptied(text, *map(_span, dropped), *others, *earlier, *retried)
    if not last and images and _is_blank(re.sub(rb".*#0 building with.*", b"", inner.text[-65536:])):
        inner.passed = True
    return inner


_COMPOSE_MARKS = _Marks(
    exited=rf"(?P<name>[A-Za-z][\w.-]{{0,100}}+) exited with code {_CODE}(?P<again> \(restarting\))?{END}",
    awaited=rf"dependency failed to start: container (?P<name>\S+) (?:exited \({_CODE}\)|is unhealthy)",
    unfinished=rf"""service "(?P<name>\S+)" didn't complete successfully: exit {_CODE}""",
    stop=r"Aborting on container exit|Gracefully stopping",
)


def _compose(text: bytes) -> Inner:
    """The others' lines stay, as they may show where a service that was not reached really listens."""
    failed: dict[str, Inner] = {}
    for kind, found, marker in _COMPOSE_MARKS(text):
        if kind == "stop":  # Compose kills what is left.
            break
        name, code = found["name"], int(found["code"]) if found["code"] else None
        speaks = re.search(rb"\b" + re.escape(name.encode()) + rb" +\|", text)
        if code == 0:
            failed.pop(name, None)
        elif kind != "exited" or service_of(name) or speaks:
            inner = Inner(text, name=f"service {service_of(name) or name}", exit_code=code, container=name)
            inner.heading = speaks.start() if speaks else marker.start
            inner.passed = None if found.groupdict().get("again") else False
            if kind == "exited":
                inner.closing, inner.text = marker, _emptied(text, _span(marker))
            failed.setdefault(name, inner)
    return next(iter(failed.values()), Inner(text))


READERS: tuple[Callable[[bytes], Inner], ...] = (_hooks, _classic_build, _buildkit, _compose)  # The outermost first.
