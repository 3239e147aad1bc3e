"""Git."""

from __future__ import annotations

from typing import TYPE_CHECKING

from agent.policy import paths
from agent.policy.handler import OnCheckedPaths
from agent.policy.slots import Slot
from agent.policy.table.rule import Rule
from agent.policy.words import Refused

if TYPE_CHECKING:
    from agent.policy.site import Site

GIT_SECRETS = ("GH_TOKEN", "GITHUB_TOKEN", "GIT_ASKPASS", "SSH_AUTH_SOCK")


class SafeDirectory(OnCheckedPaths):
    def check_path(self, site: Site, slot: Slot, written: str, real: str) -> None:
        root = site.target.root
        if not paths.within(real, root) and not (paths.within(root, real) and site.target.kind(f"{real}/.git")):
            raise Refused(f"{real} is not this workspace's repository")


RULES = (
    Rule(
        "git-safe-directory",
        "elevated",
        "Let git use a repository that another user owns.",
        offered=("git config --global --add safe.directory PATH",),
        accepted=("git config --global --add safe.directory /workspaces/app",),
        refused=("git config --global --add safe.directory '*'", "git config --global core.pager sh"),
        handler=SafeDirectory(),
    ),
    Rule(
        "git-download",
        "low",
        "Fetch the submodules, large files, history or tags that a checkout lacks.",
        offered=(
            "git submodule update --init --recursive",
            "git lfs pull",
            "git fetch --unshallow",
            "git fetch --tags",
        ),
        dictated=("git fetch",),
        variants=("git submodule update --init", "git submodule init", "git fetch * [origin] *"),
        flags=("--all|--tags|--unshallow|-q|--quiet",),
        accepted=("git fetch origin --tags",),
        refused=("git fetch --upload-pack=sh", "git submodule foreach sh", "git -c core.pager=sh fetch"),
        secrets=GIT_SECRETS,
    ),
    Rule(
        "git-lfs",
        "elevated",
        "Set up Git LFS for this user.",
        offered=("git lfs install",),
        variants=("git lfs install --local",),
        refused=("git lfs install --system",),
    ),
)
