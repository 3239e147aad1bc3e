"""The handlers that installs share. One that the failure does not call for is left to a person."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from agent import knowledge
from agent.core.mentions import missing_modules, speaks_of_absence
from agent.knowledge.packages import near_name, providers
from agent.policy.handler import Concern, Handler
from agent.policy.slots import Slot, package_name

if TYPE_CHECKING:
    from agent.policy.site import Site
    from agent.targets.target import Target

_ASSERTION = re.compile(r"AssertionError|assert |expect\(|[Aa]ssertion (?:`.*` )?failed|Failure/Error")
_PACKAGES = (Slot.PY_PACKAGE, Slot.NPM_PACKAGE, Slot.GEM)
_ENDINGS = ("py", "js", "mjs", "cjs", "jsx", "ts", "tsx", "rb")
_SKIPPED = ("node_modules", "vendor", "site-packages", ".*", "dist", "build")
_STALE_LOCK = re.compile(r"(?i)lock ?file|[.-]lock\b|in sync")


class Install(Handler):
    def concerns(self, site: Site) -> Iterator[Concern]:
        evidence, facts = site.failure.evidence, site.facts
        if _ASSERTION.search(evidence) and not speaks_of_absence(evidence):
            yield Concern("manual", "A test's assertion failed, and nothing shows that a package is missing.")
        declared = {_plain(name) for name in facts.declared}
        named = [package_name(slot, value) for slot, value in site.verdict.slots if slot in _PACKAGES]
        missing = [name for name in missing_modules(evidence) if name.partition(".")[0] not in facts.local_modules]
        # The manifest's own install is harmless, and is in doubt only for a name that no registry is known to have.
        suspects = [*named, *missing] if named else [name for name in missing if not _is_a_package(name)]
        suspects = [name for name in suspects if not declared & set(map(_plain, [name, *providers(name)]))]
        own = [*facts.local_modules, *_modules(site.target)] if suspects else []
        for name in suspects:
            if module := near_name(name, own):
                yield Concern(
                    "manual", f"No manifest declares `{name}`, which may be a slip for the project's own `{module}`."
                )
                return


class LockingInstall(Install):
    """Installs from a lock file, and writes it again if it is out of date."""

    def concerns(self, site: Site) -> Iterator[Concern]:
        yield from super().concerns(site)
        if "ci" not in site.words and _STALE_LOCK.search(site.failure.evidence):
            yield Concern("elevated", "It may rewrite the lock file.")


def _plain(name: str) -> str:
    return knowledge.normalise("pypi", name)


def _is_a_package(name: str) -> bool:
    return bool(providers(name)) or any(knowledge.is_known(kind, name) for kind in ("pypi", "npm", "gem"))


def _modules(target: Target) -> list[str]:
    skipped = [word for name in _SKIPPED for word in ("-o", "-name", name)][1:]
    wanted = [word for ending in _ENDINGS for word in ("-o", "-name", f"*.{ending}")][1:]
    find = ["find", ".", "-mindepth", "1", "-maxdepth", "6", "(", *skipped, ")", "-prune", "-o", "(", *wanted, ")"]
    paths = target.run([*find, "-print"]).text.splitlines()
    return list({part for path in paths for part in os.path.splitext(path)[0].split("/")[1:]})
