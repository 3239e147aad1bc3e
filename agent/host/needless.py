"""Installs that the failure does not call for. Each is shown, and is left to a person."""

import os
import re
from collections.abc import Iterator

from agent.diagnosis.context import providers, speaks_of_absence
from agent.host.targets import Target
from agent.policy import knowledge
from agent.policy.commands import near_name
from agent.policy.slots import Slot, package_name
from agent.policy.verdict import Verdict
from agent.types import Facts

_INSTALLS = re.compile(
    r"pip-|(?:npm|node)-(?:install|add)|python-sync|(?:bundle|gem|composer|apt|dnf|brew)-install|apk-add"
)
_MISSING = re.compile(r"""(?:No module named|Cannot find (?:module|package)|cannot load such file --) ['"]?([\w-]+)""")
_ASSERTION = re.compile(r"AssertionError|assert |expect\(|[Aa]ssertion (?:`.*` )?failed|Failure/Error")
_PACKAGES = (Slot.PY_PACKAGE, Slot.NPM_PACKAGE, Slot.GEM)
_ENDINGS = ("py", "js", "mjs", "cjs", "jsx", "ts", "tsx", "rb")
_SKIPPED = ("node_modules", "vendor", "site-packages", ".*", "dist", "build")


def doubts_about_install(verdict: Verdict, evidence: str, target: Target, facts: Facts) -> Iterator[str]:
    if not _INSTALLS.match(verdict.rule or ""):
        return
    if _ASSERTION.search(evidence) and not speaks_of_absence(evidence):
        yield "A test's assertion failed, and nothing shows that a package is missing."
    declared = {_plain(name) for name in facts.declared}
    named = [package_name(slot, value) for slot, value in verdict.slots if slot in _PACKAGES]
    missing = [name for name in _MISSING.findall(evidence) if name not in facts.local_modules]
    # The manifest's own install is harmless, and is in doubt only for a name that no registry is known to have.
    suspects = [*named, *missing] if named else [name for name in missing if not _is_a_package(name)]
    suspects = [name for name in suspects if not declared & set(map(_plain, [name, *providers(name)]))]
    own = [*facts.local_modules, *_modules(target)] if suspects else []
    for name in suspects:
        if module := near_name(name, own):
            yield f"No manifest declares `{name}`, which may be a slip for the project's own `{module}`."
            return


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
