"""Tables of facts about packages and services. They say what provides a thing, never what a message means."""

from agent.knowledge.packages import distribution_for, gem_for, is_known, known_names, normalise, npm_package_for
from agent.knowledge.services import SERVICES, service_of_image, service_on_port
from agent.knowledge.system import system_package_for, thing_kind, translate_package

__all__ = [
    "SERVICES",
    "distribution_for",
    "gem_for",
    "is_known",
    "known_names",
    "normalise",
    "npm_package_for",
    "service_of_image",
    "service_on_port",
    "system_package_for",
    "thing_kind",
    "translate_package",
]
