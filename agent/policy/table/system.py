"""System packages, and the machine's limits."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from agent.policy.handler import Handler, Invocation
from agent.policy.slots import Slot
from agent.policy.table.installs import Install
from agent.policy.table.rule import Rule

if TYPE_CHECKING:
    from agent.policy.site import Site

APT_FLAGS = ("-y|--yes|-q|-qq|-yq|-qy|-yqq|--no-install-recommends|--reinstall", "-o DPkg::Lock::Timeout=60")


class Apt(Handler):
    """Waits for apt's lock, and asks no question."""

    def words(self, site: Site) -> list[str]:
        program, *words = super().words(site)
        if program == "dpkg":
            return [program, *words]
        return [program, "-o", "DPkg::Lock::Timeout=60", *words, *([] if "-y" in words else ["-y"])]


class AptInstall(Apt, Install):
    def invocation(self, site: Site) -> Invocation:
        """Images ship with apt's lists deleted, and then no package can be found."""
        invocation = super().invocation(site)
        trial = ["apt-get", "--simulate", "install", *site.verdict.values(Slot.APT_PACKAGE)]
        is_stale = site.target.run(trial, env=site.environment, inherit=False).exit_code != 0
        return invocation._replace(first="sudo apt-get update" if is_stale else None)


def _as_root(name: str, purpose: str, **more: Any) -> Rule:
    return Rule(name, "elevated", purpose, root=True, **more)


RULES = (
    _as_root(
        "apt-update",
        "Refresh apt's package lists.",
        offered=("sudo apt-get update", "sudo apt-get update --allow-releaseinfo-change"),
        variants=("apt-get * update *",),
        flags=("-y|-q|-qq|--allow-releaseinfo-change|--fix-missing", "-o DPkg::Lock::Timeout=60"),
        accepted=("apt update",),
        refused=(
            "sudo apt-get update -o APT::Update::Pre-Invoke::=sh",
            "sudo apt-get update --allow-insecure-repositories",
        ),
    ),
    _as_root(
        "apt-install",
        "Install Debian packages.",
        offered=("sudo apt-get install -y APT_PACKAGE [APT_PACKAGE] [APT_PACKAGE]",),
        variants=("apt-get * install * APT_PACKAGE... *",),
        flags=APT_FLAGS,
        accepted=("apt-get -y install --no-install-recommends libpq-dev g++",),
        refused=(
            "sudo apt-get install -y curl-",
            "sudo apt-get install -y ./x.deb",
            "sudo apt-get install -y --allow-unauthenticated curl",
        ),
        installs=True,
        handler=AptInstall(),
    ),
    _as_root(
        "apt-repair",
        "Finish an interrupted installation.",
        offered=("sudo apt-get install -f -y", "sudo dpkg --configure -a"),
        variants=("apt-get * -f|--fix-broken * install *", "apt-get * install * -f|--fix-broken *"),
        flags=APT_FLAGS,
        accepted=("sudo apt --fix-broken install -y",),
        refused=("sudo dpkg -i x.deb", "sudo apt-get remove -y curl"),
        handler=Apt(),
    ),
    _as_root(
        "apt-wait",
        "Wait until another process lets go of apt's lock.",
        offered=("sudo apt-get check -o DPkg::Lock::Timeout=300",),
        refused=("sudo apt-get check -o APT::Update::Pre-Invoke::=id",),
    ),
    _as_root(
        "apk-update",
        "Refresh apk's package lists.",
        offered=("sudo apk update",),
        accepted=("apk update",),
        refused=("apk update --allow-untrusted",),
    ),
    _as_root(
        "apk-add",
        "Install Alpine packages.",
        offered=("sudo apk add APK_PACKAGE [APK_PACKAGE] [APK_PACKAGE]",),
        variants=("apk * add * APK_PACKAGE... *",),
        flags=("--no-cache|--update|--update-cache|-U|-q|--quiet",),
        accepted=("apk add --no-cache build-base",),
        refused=("apk add --repository https://example.com x",),
        installs=True,
        handler=Install(),
    ),
    _as_root(
        "dnf-install",
        "Install RPM packages.",
        offered=("sudo dnf install -y DNF_PACKAGE [DNF_PACKAGE] [DNF_PACKAGE]",),
        variants=("dnf * install * DNF_PACKAGE... *",),
        flags=("-y|--assumeyes|-q|--quiet|--nodocs|--setopt=install_weak_deps=False",),
        accepted=("sudo yum -y install gcc-c++",),
        refused=("sudo dnf install -y --nogpgcheck x", "sudo dnf install -y x.rpm"),
        installs=True,
        handler=Install(),
    ),
    _as_root(
        "dnf-makecache",
        "Refresh dnf's package lists.",
        offered=("sudo dnf makecache",),
        accepted=("yum makecache",),
        refused=("sudo dnf makecache -c other.conf",),
    ),
    Rule(
        "brew-install",
        "elevated",
        "Install Homebrew formulae.",
        offered=("brew install BREW_PACKAGE",),
        variants=("brew install BREW_PACKAGE...",),
        accepted=("brew install postgresql@16",),
        refused=("brew install someone/tap/x", "sudo brew install jq"),
        installs=True,
        handler=Install(),
    ),
    _as_root(
        "system-caches",
        "Rebuild the list of certificates or of shared libraries.",
        offered=("sudo update-ca-certificates", "sudo ldconfig"),
        variants=("update-ca-trust [extract]",),
        refused=("sudo ldconfig /tmp/lib",),
    ),
)

LIMITS = (
    _as_root(
        "sysctl",
        "Raise a kernel limit on file watches or memory maps.",
        offered=(
            "sudo sysctl -w fs.inotify.max_user_watches=524288",
            "sudo sysctl -w fs.inotify.max_user_instances=512",
            "sudo sysctl -w vm.max_map_count=262144",
        ),
        variants=(
            "sysctl [-w] fs.inotify.max_user_watches=524288|fs.inotify.max_user_watches=1048576",
            "sysctl [-w] fs.inotify.max_user_instances=512|fs.inotify.max_user_instances=1024",
            "sysctl [-w] vm.max_map_count=262144|vm.max_map_count=524288",
        ),
        accepted=("sudo sysctl fs.inotify.max_user_watches=524288",),
        refused=("sudo sysctl -w kernel.core_pattern=x", "sudo sysctl -w vm.max_map_count=0"),
    ),
    Rule(
        "docker-prune",
        "manual",
        "Remove Docker's stopped containers, unused networks or build cache.",
        offered=("docker system prune -f", "docker network prune -f"),
        variants=("docker system|network|builder|image prune -f|--force",),
        accepted=("docker builder prune -f",),
        refused=("docker system prune -f --volumes", "docker volume prune -f"),
        sudo=True,
        either_side=True,
    ),
)
