"""The servers that a project commonly depends on."""

from typing import NamedTuple

from agent.knowledge.packages import read_table


class Service(NamedTuple):
    name: str
    title: str
    ports: tuple[int, ...]  # The main one first.
    system_services: tuple[str, ...]  # Debian's name first.
    images: tuple[str, ...]  # Without registry or tag.
    words: tuple[str, ...]  # Lower-case words that name it, or a driver for it, in a log.
    hosts: tuple[str, ...]


SERVICES: tuple[Service, ...] = tuple(
    Service(
        name=row["name"],
        title=row["title"],
        ports=tuple(int(port) for port in row["ports"].split()),
        system_services=tuple(row["system_services"].split()),
        images=tuple(row["images"].split()),
        words=tuple(row["words"].split()),
        hosts=tuple(row["hosts"].split()),
    )
    for row in read_table("services")
)


def service_on_port(port: int) -> Service | None:
    """The service that listens on this port by default."""
    return next((service for service in SERVICES if port in service.ports), None)


def service_of_image(image: str) -> Service | None:
    """The service that an image runs, whatever its registry, tag or digest."""
    *folders, last = image.partition("@")[0].lower().split("/")
    path = "/".join(["", *folders, last.partition(":")[0]])
    return next((service for service in SERVICES for known in service.images if path.endswith(f"/{known}")), None)
