"""Patches to a Dockerfile."""

import re

from agent.patches.builds import Build, Spot, failing_instruction, service_build
from agent.patches.case import Case, shell_word
from agent.patches.dockerfile_syntax import Dockerfile, Stage
from agent.patches.edits import Fix, Unsure
from agent.patches.images import assume_yes, install_commands, installed_by, translate, wanted_packages

_SETTINGS = ("FROM", "ARG", "ENV", "LABEL", "MAINTAINER", "WORKDIR", "SHELL")
_APT_INSTALL = re.compile(
    r"(?P<before>(?:^\s*(?i:RUN)(?:\s++--\S+|\s++\\\n)*+|&&|;|\n)(?:\s|\\\n)*+)"
    r"(?P<sudo>sudo )?(?:\w+=\S+ +)*apt(?:-get)?(?: +-\S+)* +install\b"
)
_APT_UPDATE = re.compile(r"\bapt(?:-get)?(?: +-\S+)* +update\b")
_RELEASE_CHANGE = "--allow-releaseinfo-change"


def edit_build(case: Case) -> Fix | None:
    if case.place.kind != "build":
        return None
    cause, wanted = case.diagnosis.cause, wanted_packages(case)
    refreshes = [command.words for command in case.plan if command.words[:2] == ["apt-get", "update"]]
    owned = case.operands("chown", "-R", "$USER")
    runnable = case.operands("chmod", "+x")
    if not (wanted or refreshes or runnable or cause in ("needs_input", "permission_denied")):
        return None
    if (spot := failing_instruction(case)) is None:
        raise Unsure("The fix belongs in the Dockerfile, but the log does not single out one of its instructions.")
    if cause == "needs_input":
        return _rewrite(spot, assume_yes(_text_of(spot)), "Add -y to the package command")
    if wanted:
        return _install(spot.file, spot.stage, spot.instruction.first, wanted)
    if refreshes:
        return _refresh(spot, release_change=_RELEASE_CHANGE in refreshes[0])
    if runnable:
        return _run_first(spot, f"chmod +x {' '.join(map(shell_word, runnable))}")
    user = spot.stage.user(spot.instruction.first)
    if user is None or _is_root(user):
        return None
    if installed_by(spot.instruction.script) and "sudo" not in spot.instruction.script:
        return _as_root(spot, user)
    paths = " ".join(map(shell_word, owned))
    # As root, $HOME would be another folder. A path that the failing line was to create is not there yet.
    return _run_first(spot, f"mkdir -p {paths} && chown -R {user} {paths}") if _are_folders(owned) else None


def edit_service_image(case: Case) -> Fix | None:
    if case.place.kind != "service" or not (wanted := wanted_packages(case)):
        return None
    if not case.service or (build := service_build(case, case.service)) is None:
        raise Unsure(f"The service needs {', '.join(wanted)}: build its image from a Dockerfile that installs it.")
    return install_in_image(case, build, wanted)


def install_in_image(case: Case, build: Build, wanted: dict[str, str]) -> Fix:
    """For what a running container lacks. It goes early in the last stage, so that changed sources do not repeat it."""
    file, stage = build.load(case)
    installs = [each for each in stage.instructions if each.keyword == "RUN" and installed_by(each.script)]
    after = installs[-1].first if installs else -1
    following = (
        each for each in stage.instructions if each.first > after and (installs or each.keyword not in _SETTINGS)
    )
    line = next((each.first for each in following), stage.instructions[-1].end)
    return _install(file, stage, line, wanted)


def _install(file: Dockerfile, stage: Stage, line: int, wanted: dict[str, str]) -> Fix:
    manager, earlier = stage.image.manager, stage.scripts(line)
    names = translate(wanted, "dnf" if manager in ("yum", "microdnf") else manager)
    missing = [name for name in names if name not in installed_by(earlier)]
    if not missing or manager is None:
        raise Unsure(f"{file.source.name} already installs {', '.join(names)}: rebuild the image.")
    commands = install_commands(manager, missing)
    if manager != "apt":
        commands += [] if manager == "apk" else [f"{manager} clean all"]
    elif not _APT_UPDATE.search(earlier) or "/var/lib/apt/lists" in earlier:  # Later lines may rely on kept lists.
        commands.append("rm -rf /var/lib/apt/lists/*")
    return _insert(file, stage, line, " && ".join(commands))


def _run_first(spot: Spot, script: str) -> Fix | None:
    done = script in spot.stage.scripts(spot.instruction.first)
    return None if done else _insert(spot.file, spot.stage, spot.instruction.first, script)


def _insert(file: Dockerfile, stage: Stage, line: int, script: str) -> Fix:
    advice = f"In {file.source.name}, run `{script}` as root before line {line + 1}."
    user = stage.user(line)
    if user is None:
        raise Unsure(f"{advice} There is no patch, because the base image's user is not known.")
    added = [f"RUN {script}\n"] if _is_root(user) else ["USER root\n", f"RUN {script}\n", f"USER {user}\n"]
    line = _above_comments(file, stage, line)
    return Fix([file.source.edited("".join([*file.lines[:line], *added, *file.lines[line:]]))], advice)


def _above_comments(file: Dockerfile, stage: Stage, line: int) -> int:
    """A comment, such as a linter's exception, belongs to the instruction below it."""
    floor = max(each.end for each in stage.instructions if each.first < line)
    while line > floor and file.lines[line - 1].lstrip().startswith("#"):
        line -= 1
    return line


def _as_root(spot: Spot, user: str) -> Fix:
    file, stage, run = spot
    advice = f"In {file.source.name}, run the package command of line {run.first + 1} as root."
    programs = re.findall(r"(?:^|&&|;|\|+|\n) *(?:\w+=\S+ +)*(\S+)", run.heredoc or run.script)
    if not set(programs) <= {"apt-get", "apt", "apk", "dnf", "yum", "rm", "set", "export"}:
        raise Unsure(f"{advice} There is no patch, because the rest of that line may have to run as {user}.")
    first = _above_comments(file, stage, run.first)
    lines = [*file.lines[:first], "USER root\n", *file.lines[first : run.end], f"USER {user}\n", *file.lines[run.end :]]
    return Fix([file.source.edited("".join(lines))], advice)


def _refresh(spot: Spot, *, release_change: bool) -> Fix | None:
    text = _text_of(spot)
    update = f"apt-get update {_RELEASE_CHANGE}" if release_change else "apt-get update"
    if _APT_UPDATE.search(spot.instruction.script):
        if release_change and _RELEASE_CHANGE not in text:
            return _rewrite(spot, _APT_UPDATE.sub(rf"\g<0> {_RELEASE_CHANGE}", text), f"Use `{update}`")
        return None
    text = _APT_INSTALL.sub(
        lambda found: f"{found['before']}{found['sudo'] or ''}{update} && {found[0][len(found['before']) :]}", text, 1
    )
    return _rewrite(spot, text, f"Put `{update} &&` before the install")


def _text_of(spot: Spot) -> str:
    return "".join(spot.file.lines[spot.instruction.first : spot.instruction.end])


def _rewrite(spot: Spot, text: str, what: str) -> Fix | None:
    file, _, run = spot
    if text == _text_of(spot) or run.arguments.startswith("["):
        return None
    edit = file.source.edited("".join([*file.lines[: run.first], text, *file.lines[run.end :]]))
    return Fix([edit], f"{what} on line {run.first + 1} of {file.source.name}.")


def _is_root(user: str) -> bool:
    return user.partition(":")[0] in ("root", "0")


def _are_folders(paths: list[str]) -> bool:
    return bool(paths) and not any(path.startswith("$") or re.search(r"[^/]\.\w+$", path) for path in paths)
