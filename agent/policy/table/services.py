"""System services, and the ports that they hold."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from agent import knowledge
from agent.core.mentions import ports_named
from agent.policy.handler import Concern, Finding, Handler
from agent.policy.slots import Slot
from agent.policy.table.rule import Rule

if TYPE_CHECKING:
    from agent.policy.site import Site
    from agent.policy.verdict import Verdict
    from agent.targets.target import Target


class KnownService(Handler):
    def concerns(self, site: Site) -> Iterator[Concern]:
        evidence, (name,) = site.failure.evidence, site.verdict.values(Slot.SYSTEM_SERVICE)
        ports = ports_named(evidence)
        service = next((each for each in knowledge.SERVICES if name in each.system_services), None)
        is_configured = any(probe.answer == "stopped" and probe.value == name for probe in site.failure.probes)
        if service and ports and not is_configured and not set(ports) & set(service.ports):
            yield Concern("manual", f"The step tried port {ports[0]}, and {name} listens on {service.ports[0]}.")
        elif service and evidence and name not in site.facts.system_services:
            yield Concern("manual", f"Nothing shows that {name} is installed on this machine.")


class ServiceStart(KnownService):
    def words(self, site: Site) -> list[str]:
        program, *words = super().words(site)
        if program != "service" or site.which("service"):
            return [program, *words]
        return ["rc-service", *words] if site.which("rc-service") else ["systemctl", *reversed(words)]


class PortHolder(Handler):
    only_explains = True

    def finding(self, verdict: Verdict, target: Target) -> Finding:
        """On this machine that needs no program, and so no approval."""
        from agent.targets.system import describe_holder

        port = "".join(verdict.values(Slot.PORT)[:1]).lstrip(":")
        if port and target.is_local:
            return Finding(describe_holder(int(port)), complete=True)
        return Finding(f"port {port} is taken" if port else "a port is taken", complete=False)


RULES = (
    Rule(
        "service-start",
        "elevated",
        "Start a system service.",
        offered=("sudo service SYSTEM_SERVICE start",),
        variants=("systemctl start SYSTEM_SERVICE", "rc-service SYSTEM_SERVICE start"),
        accepted=("sudo systemctl start postgresql",),
        refused=("sudo service ssh start", "sudo service postgresql stop"),
        root=True,
        handler=ServiceStart(),
    ),
    Rule(
        "brew-service",
        "elevated",
        "Start a Homebrew service.",
        variants=("brew services start SYSTEM_SERVICE",),
        accepted=("brew services start postgresql@16",),
        refused=("brew services stop redis",),
        handler=KnownService(),
    ),
    Rule(
        "port-holder",
        "low",
        "Show which process holds a port.",
        offered=("lsof -i PORT",),
        variants=("lsof * -i PORT *", "ss -ltnp|-tlnp|-tulpn"),
        flags=("-n|-P|-nP|-t|-sTCP:LISTEN",),
        accepted=("lsof -nP -i :3000",),
        refused=("lsof -i :70000", "fuser -k 3000/tcp"),
        sudo=True,
        either_side=True,
        read_only=True,
        handler=PortHolder(),
    ),
)
