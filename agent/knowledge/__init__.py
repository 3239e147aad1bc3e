"""Tables of facts about packages and services. They say what provides a thing, never what a message means."""

from agent.knowledge.packages import distribution_for, gem_for, is_known, known_names, normalise, npm_package_for
from agent.knowledge.services import SERVICES, Service, service_of_image, service_on_port
from agent.knowledge.system import ThingKind, system_package_for, thing_kind, translate_package

__all__ = [
    "SERVICES",
    "Service",
    "ThingKind",
    "distribution_for",
    "gem_for",
    "is_known",
    "known_names",
    "near_name",
    "normalise",
    "npm_package_for",
    "providers",
    "service_of_image",
    "service_on_port",
    "system_package_for",
    "thing_kind",
    "translate_package",
]
